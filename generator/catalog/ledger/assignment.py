"""Giving papers their addresses, so that every address that was ever published goes on leading to its paper."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from heapq import nsmallest
from itertools import chain
from typing import NamedTuple, Self

from generator.catalog.ledger.events import EventLedger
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
from generator.catalog.ledger.fingerprints import IDS, TITLE, Fingerprint, identify
from generator.catalog.ledger.ids import code_in, longer_ids
from generator.catalog.ledger.matching import TURNOVER, AddressMatcher, closeness
from generator.catalog.ledger.resemblance import (
    NEAR_TITLES,
    RELATED_ABSTRACTS,
    AuthorOverlap,
    CurrentPaper,
    Resemblance,
    TitleLikeness,
)
from generator.model.addresses import paper_path
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime import Workers

_WITNESSES = 3  # How many of a listing's papers the ledger remembers.
_MOST_NOTED = 20


class Retirement(NamedTuple):
    """An address that this build leaves without a page."""

    id: str
    successor: Paper | None = None
    is_likely: bool = False  # The successor is new, and enough like it for this to look like an edit.


class Ledger:
    """The addresses of a site. It is kept in memory: the caller saves `text()` once a build has succeeded."""

    def __init__(self, *copies: LedgerContents) -> None:
        """Where copies disagree, the first is trusted most."""
        self.copies = [copy.entries for copy in copies]
        self.retired: list[Retirement] = []
        self.events = EventLedger(copies)
        self._entries = _by_id(chain(*self.copies))
        self._listings = _by_path(line for copy in copies for line in copy.listings)

    @classmethod
    def load(cls, project: Project) -> Self:
        files = (project.published_ledger_file, project.ledger_file)
        return cls(*(read_ledger(file, project.display(file)) for file in files))

    def assign(self, papers: list[Paper], today: str, workers: Workers, hidden: Sequence[Paper] = ()) -> None:
        """Set each paper's id, former ids and date of addition, and sort the papers by id.

        A paper that comes with former ids, from the corrections, gets those of them that no other paper has.
        Hidden papers are followed like the others.
        """
        everything = sorted([*papers, *hidden], key=lambda paper: paper.digest)
        identities = identify(everything, workers)
        current = [CurrentPaper(*identity, paper) for identity, paper in zip(identities, everything, strict=True)]
        matcher = AddressMatcher(self.copies, current)
        asked = {paper_id: position for position, paper in enumerate(everything) for paper_id in paper.former_ids}
        found = matcher.match(asked)

        old_lines: dict[int, list[LedgerEntry]] = defaultdict(list)
        for paper_id, position in found.items():
            old_lines[position].append(self._entries[paper_id])
        addresses = [_addresses_among(old_lines[position], paper) for position, paper in enumerate(everything)]
        new = [position for position, lines in enumerate(addresses) if not lines]
        batch = max((entry.batch + 1 for entry in self._entries.values() if entry.added == today), default=0)
        new_entries = _new_entries([current[position] for position in new], today, batch, taken=set(self._entries))
        for position, entry in zip(new, new_entries, strict=True):
            addresses[position] = [entry]

        unmatched = [entry for entry in self._entries.values() if entry.id not in found]
        entries = [entry._replace(state=GONE) if entry.state == LIVE else entry for entry in unmatched]
        trusted = {entry.id for copy in self.copies[:1] for entry in copy}
        for position, paper in enumerate(current):
            entries += _settle(paper, addresses[position], old_lines[position], trusted)
        self.copies, self._entries = [entries], _by_id(entries)
        papers.sort(key=lambda paper: paper.id)
        self.retired = list(_retirements(unmatched, new, matcher))

    def titles_without_pages(self) -> dict[str, LedgerEntry]:
        """The line of each hidden or removed paper, by the keys of its titles."""
        titles = {}
        for paper_id in sorted(self._entries.keys() - ids_with_pages(self._entries)):
            entry = self._entries[paper_id]
            titles.update(dict.fromkeys(_title_keys(entry), entry))
        return titles

    def note_listings(self, current: Mapping[str, Sequence[Paper]], may_redirect: Callable[[str], bool]) -> list[str]:
        """Record today's listings, and return the earlier ones that are to redirect.

        A listing whose papers are all hidden or removed is forgotten instead, since its path says something of them.
        """
        earlier = [line for line in self._listings.values() if line.path not in current and may_redirect(line.path)]
        redirects = self._still_public(earlier) if earlier else []
        self._listings = _by_path(redirects)
        for path, papers in current.items():
            witnesses = nsmallest(_WITNESSES, [code_in(paper.id) for paper in papers])
            self._listings[path] = ListingLine(path, frozenset(witnesses))
        return sorted(line.path for line in redirects)

    def _still_public(self, listings: list[ListingLine]) -> list[ListingLine]:
        """Those that had no papers, or that had one which is still published."""
        public_ids = ids_with_pages(self._entries)
        public_codes = set(map(code_in, public_ids))

        def is_public(witnesses: frozenset[str] | None) -> bool:
            if witnesses is None:  # An old ledger does not say whose it was, so it may be any withdrawn paper's.
                return len(public_ids) == len(self._entries)
            return not witnesses or not witnesses.isdisjoint(public_codes)

        return [line for line in listings if is_public(line.witnesses)]

    def text(self) -> str:
        return ledger_text(self._entries, self._listings.values(), self.events.lines.values(), self.events.rooms)

    def retirement_problems(self, project: Project, separated_ids: Set[str]) -> list[Problem]:
        """Report the addresses that `assign` left without a page. The papers must still have their records.

        Each that looks like an edit is a warning, and the first of the others are notes.
        """
        corrections = project.corrections_name
        warnings, notes = [], []
        for paper_id, successor, is_likely in sorted(self.retired, key=lambda each: not each.successor):
            message = f"{paper_path(paper_id)} no longer has a page"
            if not successor or paper_id in separated_ids:
                notes.append(f"{message}; its address is kept for the paper's return")
                continue
            entry = f"`- [{paper_id}, {successor.id}]`"
            message += f". If that paper is now '{successor.title.plain}', add {entry} to {corrections} under 'merge'"
            if is_likely:
                warnings.append(Problem(*successor.records[0].origin, f"{message}; if not, under 'separate'"))
            else:
                notes.append(message)
        unnamed = len(notes) - _MOST_NOTED
        if unnamed > 1:
            notes[_MOST_NOTED:] = [f"{unnamed:,} more addresses no longer have a page, and are marked 'gone'"]
        return warnings + [Problem(project.display(project.ledger_file), None, note, "note") for note in notes]


def _by_id(entries: Iterable[LedgerEntry]) -> dict[str, LedgerEntry]:
    """One line for each id: the first, with the earliest date that any has."""
    found: dict[str, LedgerEntry] = {}
    for entry in entries:
        first = found.setdefault(entry.id, entry)
        if entry.arrival < first.arrival:
            found[entry.id] = first._replace(added=entry.added, batch=entry.batch)
    return found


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


def _new_entries(papers: Sequence[CurrentPaper], today: str, batch: int, taken: set[str]) -> Iterator[LedgerEntry]:
    """Make a line for each new paper. Those that would share an id all get longer ones, so that order does not count.

    A hidden paper gets a stand-in, with no word of its title and no date, until it is first shown.
    """
    short_ids = [f"hidden-{code_in(each.short_id)}" if each.paper.hidden_as else each.short_id for each in papers]
    counts = Counter(short_ids)
    for short_id, each in zip(short_ids, papers, strict=True):
        paper_id = short_id
        if counts[short_id] > 1 or short_id in taken:
            paper_id = next(longer for longer in longer_ids(short_id, each.paper) if longer not in taken)
        taken.add(paper_id)
        if each.paper.hidden_as:
            yield LedgerEntry(paper_id, LIVE, each.packed, "")
        else:
            yield LedgerEntry(paper_id, LIVE, each.packed, today, batch=batch)


def _settle(
    current: CurrentPaper, addresses: list[LedgerEntry], old_lines: list[LedgerEntry], trusted: Set[str]
) -> list[LedgerEntry]:
    """Make one of a paper's addresses its page, and give the paper's new lines."""

    def rank(entry: LedgerEntry) -> tuple[object, ...]:
        # A page stays where it is. Of two pages that merge, the one named after today's title does, or the older.
        return entry.state != LIVE, entry.id not in trusted, entry.id != current.short_id, entry.arrival, entry.id

    main, *former = sorted(addresses, key=rank)
    paper = current.paper
    paper.id = main.id
    paper.added, paper.batch = min([entry.arrival for entry in addresses])
    paper.former_ids = tuple(sorted([entry.id for entry in former]))
    lines = [LedgerEntry(main.id, LIVE, current.packed, paper.added, _hidden_as(current, old_lines), paper.batch)]

    # One that led to another of these goes on naming that one, so that it follows it if the papers part again.
    direct = {entry.id for entry in former if entry.state in (LIVE, GONE, main.id)}
    for entry in former:
        target = entry.state if entry.state in direct else main.id
        lines.append(entry._replace(state=target, hidden_as=()))
    return lines


def _hidden_as(current: CurrentPaper, old_lines: list[LedgerEntry]) -> tuple[str, ...]:
    """The keys of the names that hide a paper, and of its former titles, which the programme may still use."""
    if not current.paper.hidden_as:
        return ()
    former_titles = {key for entry in old_lines for key in _title_keys(entry)} - current.fingerprint.keys
    return tuple(sorted(former_titles.union(current.paper.hidden_as)))


def _title_keys(entry: LedgerEntry) -> set[str]:
    keys = Fingerprint.unpack(entry.fingerprint).keys.union(entry.hidden_as)
    return {key for key in keys if key.startswith(TITLE)}


def _retirements(unmatched: list[LedgerEntry], new: list[int], matcher: AddressMatcher) -> Iterator[Retirement]:
    """Name the likeliest successor of each address that has just lost its page. `new` are the papers that had none."""
    # Where one copy has it as gone or hidden already, the owner knows.
    known = {entry.id for entry in matcher.entries if entry.state == GONE or entry.hidden_as}
    left = sorted(entry for entry in unmatched if entry.state == LIVE and entry.id not in known)
    if not left:
        return
    shown = {position for position, each in enumerate(matcher.papers) if not each.paper.hidden_as}
    arrived = shown.intersection(new)
    is_small_change = min(len(left), len(arrived)) <= TURNOVER
    are_few = max(len(left), len(arrived)) <= TURNOVER  # Then each can be compared with each.
    newcomers = matcher.index_of(arrived)
    everyone = matcher.index_of(shown if len(left) <= TURNOVER else ())
    for entry in left:
        old = Fingerprint.unpack(entry.fingerprint)
        candidates = arrived if are_few else newcomers.candidates(old)
        pairs = matcher.compare(entry, sorted(candidates | everyone.candidates(old)))
        alike = [position for position, pair in pairs.items() if _is_like(pair, position in arrived)]
        if alike:
            best = max(alike, key=lambda position: (position in arrived, closeness(pairs[position])))
            is_likely = is_small_change and best in arrived and _looks_edited(pairs[best])
            yield Retirement(entry.id, matcher.papers[best].paper, is_likely)
        elif len(left) == len(arrived) == 1:
            yield Retirement(entry.id, matcher.papers[min(arrived)].paper)
        else:
            yield Retirement(entry.id)


def _is_like(pair: Resemblance, is_new: bool) -> bool:
    """Whether a paper is worth suggesting. One that already had a page may be a repeat of the one that left."""
    if pair.one_is_a_notice:
        return False
    if is_new:
        return _shares_much(pair) or pair.authors_agree
    return pair.titles >= TitleLikeness.CLOSE and pair.authors >= AuthorOverlap.UNKNOWN and not pair.next_in_series


def _shares_much(pair: Resemblance) -> bool:
    # For a mere suggestion, the words of a derived title count too.
    titles_alike = pair.titles >= TitleLikeness.NEAR or pair.word_likeness >= NEAR_TITLES
    abstracts_alike = (pair.abstract_share or 0) >= RELATED_ABSTRACTS
    return titles_alike or abstracts_alike or pair.shares(IDS) or pair.same_handle


def _looks_edited(pair: Resemblance) -> bool:
    if pair.next_in_series or pair.abstracts_differ or pair.differs_in(IDS):
        return False
    if pair.are_strangers and pair.titles != TitleLikeness.SAME:
        return False
    same_people = pair.authors == AuthorOverlap.SAME or pair.same_team
    return _shares_much(pair) or (same_people and pair.old.place == pair.new.place)
