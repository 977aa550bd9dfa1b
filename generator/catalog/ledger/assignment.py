"""Every address that was ever published, so that each goes on leading to its paper."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from heapq import nsmallest
from itertools import chain
from typing import Self

from generator.catalog.ledger.file import (
    FULL,
    GONE,
    LIVE,
    Contents,
    Entry,
    ListingLine,
    ids_with_pages,
    ledger_text,
    read_ledger,
)
from generator.catalog.ledger.fingerprints import TITLE, Fingerprint, identify
from generator.catalog.ledger.following import Follower
from generator.catalog.ledger.ids import code_in, longer_ids
from generator.catalog.ledger.kept_titles import renewal_notes, was_published_short
from generator.catalog.ledger.retirement import Retirement, report, retirements
from generator.catalog.ledger.sightings import Sighting
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime import Workers

WITNESSES = 3  # How many of a listing's papers the ledger remembers.


class Ledger:
    """Kept in memory: the caller saves `text()` once a build has succeeded."""

    def __init__(self, *copies: Contents, renews_titles: bool = False) -> None:
        """Where copies disagree, the first is trusted most."""
        self.copies = [copy.entries for copy in copies]
        self.listings = _by_path(line for copy in copies for line in copy.listings)
        self.renews_titles = renews_titles
        self.retired: list[Retirement] = []
        self.kept_titles: list[tuple[str, str]] = []  # Each short title that stays, and the full one.

    @classmethod
    def load(cls, project: Project) -> Self:
        files = (project.published_ledger_file, project.ledger_file)
        copies = (read_ledger(file, project.display(file)) for file in files)
        return cls(*copies, renews_titles=project.options.derived_titles == "renew")

    def assign(self, papers: list[Paper], today: str, workers: Workers, hidden: Sequence[Paper] = ()) -> None:
        """Set each paper's id, former ids and date of addition, and sort the papers by id.

        A paper that comes with former ids, from the corrections, gets those of them that no other paper has.
        One that was published under its short title gets that back. Hidden papers are followed like the others.
        """
        everything = sorted([*papers, *hidden], key=lambda paper: paper.digest)
        identities = identify(everything, workers)
        sightings = [Sighting(*identity, paper) for identity, paper in zip(identities, everything, strict=True)]
        follower = Follower(self.copies, sightings)
        asked = {paper_id: at for at, paper in enumerate(everything) for paper_id in paper.former_ids}
        found = follower.follow(asked)
        known = self._by_id()
        lines: dict[int, list[Entry]] = defaultdict(list)
        for paper_id, position in found.items():
            lines[position].append(known[paper_id])
        addresses = {at: _addresses_among(lines[at], paper) for at, paper in enumerate(everything)}

        new = [at for at, entries in addresses.items() if not entries]
        new_entries = _new_entries([sightings[at] for at in new], today, taken=set(known))
        addresses.update((at, [entry]) for at, entry in zip(new, new_entries, strict=True))

        left = (entry for entry in known.values() if entry.id not in found)
        entries = {entry.id: entry._replace(state=GONE) if entry.state == LIVE else entry for entry in left}
        self.kept_titles = []
        trusted = {entry.id for copy in self.copies[:1] for entry in copy}
        for position, (paper, (short_id, fingerprint)) in enumerate(zip(everything, identities, strict=True)):
            main, *former = _best_first(addresses[position], short_id, trusted)
            paper.id, paper.added = main.id, min(entry.added for entry in (main, *former))
            paper.former_ids = tuple(sorted(entry.id for entry in former))
            title_form = self._settle_title(paper, main, fingerprint)
            hidden_as = _hidden_as(paper, fingerprint, lines[position])
            entries[main.id] = Entry(main.id, LIVE, fingerprint, paper.added, title_form, hidden_as)
            entries.update((entry.id, entry._replace(hidden_as=())) for entry in _redirects(former, main.id))
        # Where one copy has it as gone or hidden already, the owner knows.
        settled = found.keys() | {entry.id for entry in follower.entries if entry.state == GONE or entry.hidden_as}
        retired = [entry for entry in known.values() if entry.state == LIVE and entry.id not in settled]
        self.copies = [list(entries.values())]
        papers.sort(key=lambda paper: paper.id)
        self.retired = list(retirements(retired, sightings, new, follower.rarity))

    def titles_without_pages(self) -> dict[str, Entry]:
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

    def title_problems(self, project: Project) -> list[Problem]:
        """About the derived titles that `assign` kept short, unless the owner has chosen that."""
        if project.options.derived_titles:
            return []
        return renewal_notes(self.kept_titles, project.display(project.ledger_file))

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

    def _settle_title(self, paper: Paper, entry: Entry, fingerprint: str) -> str:
        """Gives the form of title for the ledger to record."""
        if not paper.short_title:
            return ""
        if self.renews_titles or not was_published_short(entry, fingerprint):
            return FULL
        if paper.title != paper.short_title and not paper.hidden_as:
            self.kept_titles.append((paper.short_title.plain, paper.title.plain))
            paper.title = paper.short_title
        return ""

    def _by_id(self) -> dict[str, Entry]:
        known: dict[str, Entry] = {}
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


def _addresses_among(lines: list[Entry], paper: Paper) -> list[Entry]:
    """Drop the stand-in line of a paper that was never shown, once the paper has an address or needs one."""
    published = [entry for entry in lines if entry.added]
    if published or not paper.hidden_as:
        return published
    return sorted(lines)[:1]


def _hidden_as(paper: Paper, fingerprint: str, lines: list[Entry]) -> tuple[str, ...]:
    """The names that hide a paper, and its former titles, which the programme may still use."""
    if not paper.hidden_as:
        return ()
    former_titles = {key for entry in lines for key in _title_keys(entry)} - Fingerprint.unpack(fingerprint).keys
    return tuple(sorted(former_titles.union(paper.hidden_as)))


def _title_keys(entry: Entry) -> set[str]:
    keys = Fingerprint.unpack(entry.fingerprint).keys.union(entry.hidden_as)
    return {key for key in keys if key.startswith(TITLE)}


def _new_entries(papers: Sequence[Sighting], today: str, taken: set[str]) -> Iterator[Entry]:
    """A hidden paper gets a stand-in, with no word of its title and no date, until it is first shown."""
    short_ids = [f"hidden-{code_in(each.short_id)}" if each.paper.hidden_as else each.short_id for each in papers]
    new_ids = _new_ids([(short_id, each.paper) for short_id, each in zip(short_ids, papers, strict=True)], taken)
    for new_id, each in zip(new_ids, papers, strict=True):
        yield Entry(new_id, LIVE, "", "" if each.paper.hidden_as else today)


def _best_first(entries: list[Entry], short_id: str, trusted: set[str]) -> list[Entry]:
    """A page stays where it is. Of two pages that merge, the one named after today's title does, or the older."""
    return sorted(entries, key=lambda e: (e.state != LIVE, e.id not in trusted, e.id != short_id, e.added, e.id))


def _redirects(former: list[Entry], page: str) -> Iterable[Entry]:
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
