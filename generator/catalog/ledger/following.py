"""Which of today's papers each address in the ledger belongs to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.catalog.ledger.file import GONE, LIVE, Entry
from generator.catalog.ledger.fingerprints import (
    ABSTRACT,
    ARXIV,
    DOI,
    GENERIC_TITLE,
    HANDLE,
    NUMBERING,
    OPENREVIEW,
    RECORD,
    TITLE,
    Fingerprint,
    count_marks,
    count_shingles,
)
from generator.catalog.merging.comparable import likeness
from generator.catalog.merging.publication import differ

# Points for and against being the same paper.
ENOUGH = 3.0
SAME_RECORD = 16.0  # At most its abstract, links or keywords changed.
CONTAINED = 20.0  # One holds all of the other's records.
ALIKE = 0.7  # Titles.
TURNOVER = 20  # Where more papers than this both came and went, some will look alike by chance.
COMMON = 25  # A mark on more changed papers than this finds no candidates.

_IDS = DOI + ARXIV + OPENREVIEW


class Claim(NamedTuple):
    points: float
    paper: int


def follow(ledgers: Sequence[Sequence[Entry]], papers: Sequence[tuple[str, str]]) -> dict[str, int]:
    """For each id that has a paper today, that paper's position. A paper is its short id and its fingerprint."""
    return _Follower(ledgers, papers).follow()


class _Follower:
    def __init__(self, ledgers: Sequence[Sequence[Entry]], papers: Sequence[tuple[str, str]]) -> None:
        self.ledgers, self.papers = ledgers, papers
        self.entries = list(dict.fromkeys(entry for ledger in ledgers for entry in ledger))
        self.found: dict[str, int] = {}
        self.owners: dict[int, Entry] = {}  # The entry that fits each paper best.
        self.small_change = True
        self.unpacked: dict[str, Fingerprint] = {}
        self.by_mark: dict[str, list[int]] = defaultdict(list)

    def follow(self) -> dict[str, int]:
        self.take_unchanged()
        if rest := [entry for entry in self.entries if entry.id not in self.found]:
            self.take_changed(rest)
            self.take_redirects(rest)
        return self.found

    def take_unchanged(self) -> None:
        counts = Counter(fingerprint for _, fingerprint in self.papers)
        positions = {fingerprint: at for at, (_, fingerprint) in enumerate(self.papers) if counts[fingerprint] == 1}
        for entry in self.entries:
            if entry.state == LIVE and entry.fingerprint in positions and entry.id not in self.found:
                self.give(entry, positions[entry.fingerprint])

    def take_changed(self, entries: list[Entry]) -> None:
        in_every_ledger = set.intersection(*self.ids_by_ledger)
        for position, (_, packed) in enumerate(self.papers):
            # An unchanged paper can have gained no address, unless one ledger knows it under another id.
            owner = self.owners.get(position)
            if not owner or owner.id not in in_every_ledger:
                for mark in _search_marks(self.unpack(packed)):
                    self.by_mark[mark].append(position)
        if not self.by_mark:
            return
        claims = [(entry, found) for entry in entries if (found := self.claims(entry))]
        left = {entry.id for entry in entries if entry.state == LIVE} - {entry.id for entry, _ in claims}
        if min(len(left), len(self.papers) - len(self.owners) - len(claims)) > TURNOVER:
            self.small_change = False
            claims = [(entry, found) for entry, _ in claims if (found := self.claims(entry))]
        claims.sort(key=lambda pair: (-pair[1][0].points, pair[0].state != LIVE, pair[0].id))
        for entry, found in claims:
            if entry.id not in self.found and (chosen := self.choose(entry, found)) is not None:
                self.give(entry, chosen)

    def take_redirects(self, entries: list[Entry]) -> None:
        targets = {entry.id: entry.state for entry in reversed(entries) if entry.state not in (LIVE, GONE)}
        for start in targets:
            trail = [start]
            while trail[-1] not in self.found and targets.get(trail[-1], start) not in trail:
                trail.append(targets[trail[-1]])
            if trail[-1] in self.found:
                self.found[start] = self.found[trail[-1]]

    def give(self, entry: Entry, position: int) -> None:
        self.found[entry.id] = position
        self.owners.setdefault(position, entry)

    def claims(self, entry: Entry) -> list[Claim]:
        """The papers that it may be, best first."""
        old = self.unpack(entry.fingerprint)
        lists = [(mark, self.by_mark.get(mark, ())) for mark in _search_marks(old)]
        hits: Counter[int] = Counter()
        for mark, found in lists:
            if len(found) <= COMMON:  # A key or a byline finds a candidate by itself; words and shingles do in twos.
                hits.update(dict.fromkeys(found, 2 if mark in old.keys or mark == old.byline else 1))
        positions = {at for at, count in hits.items() if count > 1}
        if entry.state in self.found:
            positions.add(self.found[entry.state])
        claims = [Claim(self.points(entry, old, self.unpack(self.papers[at][1])), at) for at in positions]
        return sorted((claim for claim in claims if claim.points >= ENOUGH), key=lambda c: (-c.points, c.paper))

    def choose(self, entry: Entry, claims: list[Claim]) -> int | None:
        if parts := [claim.paper for claim in claims if claim.points >= CONTAINED]:
            # After a split, the address goes to a part that has none, and best to the one that it was named after.
            namesakes = [claim.paper for claim in claims if entry.id.startswith(self.papers[claim.paper][0])]
            if len(self.unpack(entry.fingerprint).of_kind(RECORD)) > 1:
                parts += namesakes
            return min(parts, key=lambda at: (at in self.owners, at not in namesakes))
        best = [claim.paper for claim in claims if claim.points == claims[0].points]
        best = [at for at in best if at not in self.owners or self.has_joined(entry, at)]
        return best[0] if len(best) == 1 else None

    def has_joined(self, entry: Entry, position: int) -> bool:
        """Whether a paper that has its address took this one in, rather than merely being like it."""
        owner = self.owners[position]
        if entry.state == owner.id or not any(entry.id in ids and owner.id in ids for ids in self.ids_by_ledger):
            return True
        old, new = self.unpack(entry.fingerprint), self.unpack(self.papers[position][1])
        return bool(old.keys & (new.keys - self.unpack(owner.fingerprint).keys))

    def points(self, entry: Entry, old: Fingerprint, new: Fingerprint) -> float:
        shared = old.keys & new.keys
        kinds = {key[0] for key in shared}
        if RECORD in kinds:
            contained = old.keys <= new.keys or new.keys <= old.keys
            return (CONTAINED if contained else SAME_RECORD) + likeness(old.keys | old.sketch, new.keys | new.sketch)
        telling = {key[0] for key in shared if key[0] in _IDS + ABSTRACT + HANDLE and self.is_rare(key)}
        same_title = TITLE in kinds or (GENERIC_TITLE in kinds and old.place == new.place)
        next_in_series = GENERIC_TITLE in kinds or differ(old.of_kind(NUMBERING), new.of_kind(NUMBERING))
        if next_in_series and not same_title and telling.isdisjoint(_IDS + ABSTRACT):
            return 0
        points: float = 4 * (not telling.isdisjoint(_IDS)) + 2 * (HANDLE in telling)
        points -= 2 * any(old.of_kind(kind) and new.of_kind(kind) and kind not in kinds for kind in _IDS)
        authors = _author_points(old, new)
        # Slight evidence counts only when one paper left in the very build that brought the other to its place.
        just_left = entry.state == LIVE and self.small_change and not differ(old.place, new.place)
        abstract = 4 * (ABSTRACT in telling) if ABSTRACT in kinds else self.abstract_points(old, new, just_left)
        if not same_title and just_left:
            return points + authors + abstract + self.circumstantial_points(old, new)
        if not same_title:
            recent = entry.state == LIVE and self.small_change
            return points + authors + abstract + (recent and likeness(old.title_words, new.title_words) >= ALIKE)
        if just_left and TITLE in kinds and abstract >= 0 and (HANDLE in telling or (old.place and new.place)):
            authors = max(0, authors)  # They were put right.
        return points + 3 + authors + max(0, abstract)

    def abstract_points(self, old: Fingerprint, new: Fingerprint, just_left: bool) -> float:
        size, shared = min(len(old.sketch), len(new.sketch)), old.sketch & new.sketch
        if size < 3:
            return 0
        if (share := len(shared) / size) < 0.2:
            return -2
        # A sketch has few bits, so in a large collection each of its values is on some papers by chance.
        by_chance = 2 + len(self.papers) // 10_000
        if sum(self.shingle_counts[shingle] > by_chance for shingle in shared) > len(shared) / 2:
            return 0  # Boilerplate.
        return 3 + share if share >= (0.4 if just_left else 0.7) else 1.5 * just_left

    def circumstantial_points(self, old: Fingerprint, new: Fingerprint) -> float:
        alike = likeness(old.title_words, new.title_words)
        shorter, longer = sorted((old.title_words, new.title_words), key=len)
        points = 3 if alike >= ALIKE or (len(shorter) > 1 and shorter <= longer) else 1.5 if alike >= 0.5 else 0
        return points + (bool(old.byline) and old.byline == new.byline and self.is_rare(old.byline))

    def is_rare(self, mark: str) -> bool:
        """Whether it is one paper's alone, today and in each ledger."""
        return all(counts[mark] <= 1 for counts in self.mark_counts)

    @cached_property
    def mark_counts(self) -> list[Counter[str]]:
        live = [{entry.id: entry.fingerprint for entry in ledger if entry.state == LIVE} for ledger in self.ledgers]
        return [count_marks(packed for _, packed in self.papers), *(count_marks(by_id.values()) for by_id in live)]

    @cached_property
    def shingle_counts(self) -> Counter[str]:
        return count_shingles(packed for _, packed in self.papers)

    @cached_property
    def ids_by_ledger(self) -> list[set[str]]:
        return [{entry.id for entry in ledger} for ledger in self.ledgers if ledger]

    def unpack(self, packed: str) -> Fingerprint:
        if packed not in self.unpacked:
            self.unpacked[packed] = Fingerprint.unpack(packed)
        return self.unpacked[packed]


def _author_points(old: Fingerprint, new: Fingerprint) -> float:
    if not (old.authors and new.authors):
        return 0
    if old.authors == new.authors:
        return 2
    return 0.5 if old.authors & new.authors else -3


def _search_marks(fingerprint: Fingerprint) -> Iterable[str]:
    return filter(None, (*fingerprint.keys, fingerprint.byline, *fingerprint.title_words, *fingerprint.sketch))
