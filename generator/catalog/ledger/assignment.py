"""Every address that was ever published, so that each goes on leading to its paper."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from heapq import nsmallest
from itertools import chain
from typing import NamedTuple, Self

from generator.catalog.ledger.file import (
    GONE,
    LIVE,
    LedgerContents,
    LedgerEntry,
    ListingLine,
    ids_with_pages,
    ledger_text,
    read_ledger,
)
from generator.catalog.ledger.fingerprints import TITLE, Fingerprint, identify
from generator.catalog.ledger.ids import code_in, longer_ids
from generator.catalog.ledger.marks import MarkIndex, Rarity
from generator.catalog.ledger.matching import TURNOVER, AddressMatcher, closeness
from generator.catalog.ledger.resemblance import IDS, AuthorOverlap, CurrentPaper, Resemblance, TitleLikeness
from generator.catalog.merging.comparable import likeness
from generator.model.addresses import paper_path
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime import Workers

MOST_NOTED = 20

WITNESSES = 3  # How many of a listing's papers the ledger remembers.


class Retirement(NamedTuple):
    id: str
    successor: Paper | None = None
    is_likely: bool = False  # The successor is new, and enough like it for this to look like an edit.


def report(retired: Sequence[Retirement], ledger: str, corrections: str, separated_ids: Set[str]) -> list[Problem]:
    """A warning for each that looks like an edit, and a note for the first of the others."""
    warnings, notes = [], []
    for paper_id, successor, is_likely in sorted(retired, key=lambda each: not each.successor):
        message = f"{paper_path(paper_id)} no longer has a page"
        if not successor or paper_id in separated_ids:
            notes.append(f"{message}; its address is kept for the paper's return")
            continue
        message += f". If that paper is now '{successor.title.plain}', add `- [{paper_id}, {successor.id}]` to "
        if is_likely:
            advice = f"{corrections} under 'merge'; if not, under 'separate'"
            warnings.append(Problem(*successor.records[0].origin, message + advice))
        else:
            notes.append(f"{message}{corrections} under 'merge'")
    if len(notes) > MOST_NOTED + 1:
        notes[MOST_NOTED:] = [
            f"{len(notes) - MOST_NOTED:,} more addresses no longer have a page, and are marked 'gone'"
        ]
    return warnings + [Problem(ledger, None, note, "note") for note in notes]


def retirements(
    left: Sequence[LedgerEntry], papers: Sequence[CurrentPaper], new: Sequence[int], rarity: Rarity
) -> Iterator[Retirement]:
    """`new` has the positions of the papers that had no page before."""
    if not left:
        return
    new = [at for at in new if not papers[at].paper.hidden_as]
    is_small_change = min(len(left), len(new)) <= TURNOVER
    newcomers = MarkIndex((at, papers[at].fingerprint) for at in new)
    everyone = MarkIndex((at, paper.fingerprint) for at, paper in enumerate(papers if len(left) <= TURNOVER else ()))
    arrived = set(new)
    for entry in sorted(left):
        old = Fingerprint.unpack(entry.fingerprint)
        candidates = newcomers.candidates(old) | everyone.candidates(old)
        if len(left) <= TURNOVER and len(new) <= TURNOVER:  # So few that each can be compared with each.
            candidates |= arrived
        found = sorted(at for at in candidates if not papers[at].paper.hidden_as)
        pairs = {at: Resemblance(entry.id, old, papers[at], rarity) for at in found}
        alike = [at for at, pair in pairs.items() if _is_like(pair, at in arrived)]
        if not alike and len(left) == len(new) == 1:
            yield Retirement(entry.id, papers[new[0]].paper)
        elif alike:
            best = max(alike, key=lambda at: (at in arrived, closeness(pairs[at])))
            is_likely = is_small_change and best in arrived and _looks_edited(pairs[best])
            yield Retirement(entry.id, papers[best].paper, is_likely)
        else:
            yield Retirement(entry.id)


def _is_like(pair: Resemblance, is_new: bool) -> bool:
    """A paper that already had a page may be a repeat of the one that left."""
    if pair.one_is_a_notice:
        return False
    if not is_new:
        return pair.titles >= TitleLikeness.CLOSE and pair.authors >= AuthorOverlap.UNKNOWN and not pair.next_in_series
    return _shares_much(pair) or pair.authors >= AuthorOverlap.MOST


def _shares_much(pair: Resemblance) -> bool:
    """For a mere suggestion, the words of a derived title count too."""
    titles_alike = pair.titles >= TitleLikeness.NEAR or likeness(pair.old.title_words, pair.new.title_words) >= 0.5
    return titles_alike or pair.shares(IDS) or pair.same_handle or (pair.abstract_share or 0) >= 0.2


def _looks_edited(pair: Resemblance) -> bool:
    plainly_another = pair.next_in_series or pair.abstracts_differ or pair.differs_in(IDS)
    if plainly_another or (pair.authors == AuthorOverlap.STRANGERS and pair.titles != TitleLikeness.SAME):
        return False
    return _shares_much(pair) or (
        (pair.authors == AuthorOverlap.SAME or pair.same_team) and pair.old.place == pair.new.place
    )


class Ledger:
    """Kept in memory: the caller saves `text()` once a build has succeeded."""

    def __init__(self, *copies: LedgerContents) -> None:
        """Where copies disagree, the first is trusted most."""
        self.copies = [copy.entries for copy in copies]
        self.listings = _by_path(line for copy in copies for line in copy.listings)
        self.retired: list[Retirement] = []

    @classmethod
    def load(cls, project: Project) -> Self:
        files = (project.published_ledger_file, project.ledger_file)
        copies = (read_ledger(file, project.display(file)) for file in files)
        return cls(*copies)

    def assign(self, papers: list[Paper], today: str, workers: Workers, hidden: Sequence[Paper] = ()) -> None:
        """Set each paper's id, former ids and date of addition, and sort the papers by id.

        A paper that comes with former ids, from the corrections, gets those of them that no other paper has.
        Hidden papers are followed like the others.
        """
        everything = sorted([*papers, *hidden], key=lambda paper: paper.digest)
        identities = identify(everything, workers)
        current = [CurrentPaper(*identity, paper) for identity, paper in zip(identities, everything, strict=True)]
        matcher = AddressMatcher(self.copies, current)
        asked = {paper_id: at for at, paper in enumerate(everything) for paper_id in paper.former_ids}
        found = matcher.follow(asked)
        known = self._by_id()
        lines: dict[int, list[LedgerEntry]] = defaultdict(list)
        for paper_id, position in found.items():
            lines[position].append(known[paper_id])
        addresses = {at: _addresses_among(lines[at], paper) for at, paper in enumerate(everything)}

        new = [at for at, entries in addresses.items() if not entries]
        new_entries = _new_entries([current[at] for at in new], today, taken=set(known))
        addresses.update((at, [entry]) for at, entry in zip(new, new_entries, strict=True))

        left = (entry for entry in known.values() if entry.id not in found)
        entries = {entry.id: entry._replace(state=GONE) if entry.state == LIVE else entry for entry in left}
        trusted = {entry.id for copy in self.copies[:1] for entry in copy}
        for position, (paper, (short_id, fingerprint)) in enumerate(zip(everything, identities, strict=True)):
            main, *former = _best_first(addresses[position], short_id, trusted)
            paper.id, paper.added = main.id, min(entry.added for entry in (main, *former))
            paper.former_ids = tuple(sorted(entry.id for entry in former))
            hidden_as = _hidden_as(paper, fingerprint, lines[position])
            entries[main.id] = LedgerEntry(main.id, LIVE, fingerprint, paper.added, hidden_as)
            entries.update((entry.id, entry._replace(hidden_as=())) for entry in _redirects(former, main.id))
        # Where one copy has it as gone or hidden already, the owner knows.
        settled = found.keys() | {entry.id for entry in matcher.entries if entry.state == GONE or entry.hidden_as}
        retired = [entry for entry in known.values() if entry.state == LIVE and entry.id not in settled]
        self.copies = [list(entries.values())]
        papers.sort(key=lambda paper: paper.id)
        self.retired = list(retirements(retired, current, new, matcher.rarity))

    def titles_without_pages(self) -> dict[str, LedgerEntry]:
        """The line of each hidden or removed paper, by the keys of its titles."""
        entries = self._by_id()
        titles = {}
        for paper_id in sorted(entries.keys() - ids_with_pages(entries)):
            entry = entries[paper_id]
            titles.update(dict.fromkeys(_title_keys(entry), entry))
        return titles

    def retirement_problems(self, project: Project, separated_ids: Set[str]) -> list[Problem]:
        """About the addresses that `assign` left without a page. The papers must still have their records."""
        return report(self.retired, project.display(project.ledger_file), project.corrections_name, separated_ids)

    def note_listings(self, current: Mapping[str, Sequence[Paper]], may_redirect: Callable[[str], bool]) -> list[str]:
        """Record today's listings, and return the earlier ones that are to redirect.

        A listing whose papers are all hidden or removed is forgotten instead, since its path says something of them.
        """
        entries = self._by_id()
        public_ids = ids_with_pages(entries)
        public_codes = set(map(code_in, public_ids))

        def is_public(witnesses: frozenset[str] | None) -> bool:
            if witnesses is None:  # An old ledger does not say whose it was, so it may be any withdrawn paper's.
                return len(public_ids) == len(entries)
            return not witnesses or not witnesses.isdisjoint(public_codes)

        earlier = (line for line in self.listings.values() if line.path not in current)
        redirects = {line.path: line for line in earlier if is_public(line.witnesses) and may_redirect(line.path)}
        self.listings = dict(redirects)
        for path, papers in current.items():
            witnesses = nsmallest(WITNESSES, (code_in(paper.id) for paper in papers))
            self.listings[path] = ListingLine(path, frozenset(witnesses))
        return sorted(redirects)

    def text(self) -> str:
        return ledger_text(self._by_id(), self.listings.values())

    def _by_id(self) -> dict[str, LedgerEntry]:
        known: dict[str, LedgerEntry] = {}
        for entry in chain(*self.copies):
            first = known.setdefault(entry.id, entry)
            if entry.added < first.added:
                known[entry.id] = first._replace(added=entry.added)
        return known


def _by_path(lines: Iterable[ListingLine]) -> dict[str, ListingLine]:
    """One line for each listing: the first that has witnesses, if any has."""
    found: dict[str, ListingLine] = {}
    for line in lines:
        if found.setdefault(line.path, line).witnesses is None:
            found[line.path] = line
    return found


def _addresses_among(lines: list[LedgerEntry], paper: Paper) -> list[LedgerEntry]:
    """Drop the stand-in line of a paper that was never shown, once the paper has an address or needs one."""
    published = [entry for entry in lines if entry.added]
    if published or not paper.hidden_as:
        return published
    return sorted(lines)[:1]


def _hidden_as(paper: Paper, fingerprint: str, lines: list[LedgerEntry]) -> tuple[str, ...]:
    """The names that hide a paper, and its former titles, which the programme may still use."""
    if not paper.hidden_as:
        return ()
    former_titles = {key for entry in lines for key in _title_keys(entry)} - Fingerprint.unpack(fingerprint).keys
    return tuple(sorted(former_titles.union(paper.hidden_as)))


def _title_keys(entry: LedgerEntry) -> set[str]:
    keys = Fingerprint.unpack(entry.fingerprint).keys.union(entry.hidden_as)
    return {key for key in keys if key.startswith(TITLE)}


def _new_entries(papers: Sequence[CurrentPaper], today: str, taken: set[str]) -> Iterator[LedgerEntry]:
    """A hidden paper gets a stand-in, with no word of its title and no date, until it is first shown."""
    short_ids = [f"hidden-{code_in(each.short_id)}" if each.paper.hidden_as else each.short_id for each in papers]
    new_ids = _new_ids([(short_id, each.paper) for short_id, each in zip(short_ids, papers, strict=True)], taken)
    for new_id, each in zip(new_ids, papers, strict=True):
        yield LedgerEntry(new_id, LIVE, "", "" if each.paper.hidden_as else today)


def _best_first(entries: list[LedgerEntry], short_id: str, trusted: set[str]) -> list[LedgerEntry]:
    """A page stays where it is. Of two pages that merge, the one named after today's title does, or the older."""
    return sorted(entries, key=lambda e: (e.state != LIVE, e.id not in trusted, e.id != short_id, e.added, e.id))


def _redirects(former: list[LedgerEntry], page: str) -> Iterable[LedgerEntry]:
    """One that led to another of these goes on naming that one, so that it follows it if the papers part again."""
    direct = {entry.id for entry in former if entry.state in (LIVE, GONE, page)}
    return (entry if entry.state in direct else entry._replace(state=page) for entry in former)


def _new_ids(papers: Sequence[tuple[str, Paper]], taken: set[str]) -> Iterable[str]:
    """Papers that would share a short id all get longer ones, so that none depends on which came first."""
    wanted = Counter(short_id for short_id, _ in papers)
    for short_id, paper in papers:
        choice = short_id
        if wanted[short_id] > 1 or short_id in taken:
            choice = next(longer for longer in longer_ids(short_id, paper) if longer not in taken)
        taken.add(choice)
        yield choice
