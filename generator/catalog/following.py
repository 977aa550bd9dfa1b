"""Which of today's papers each address in the ledger belongs to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.catalog.fingerprints import (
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
)
from generator.catalog.ledger_file import GONE, LIVE, Entry
from generator.catalog.publication import differ
from generator.catalog.wording import likeness

# Points for and against being the same paper.
ENOUGH = 3.0
CONTAINED = 20.0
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
        for position, (_, packed) in enumerate(self.papers):
            # An unchanged paper can have gained no address, unless one ledger knows it under another id.
            owner = self.owners.get(position)
            if not owner or not all(owner.id in known for known in self.ids_by_ledger):
                for mark in _search_marks(self.unpack(packed)):
                    self.by_mark[mark].append(position)
        if not self.by_mark:
            return
        claims = [(entry, found) for entry in entries if (found := self.claims(entry))]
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
        hits = Counter(at for mark, found in lists if len(found) <= COMMON for at in found)
        exact = {at for mark, found in lists if mark in old.keys and len(found) <= COMMON for at in found}
        positions = exact | {at for at, count in hits.items() if count > 1}
        if entry.state in self.found:
            positions.add(self.found[entry.state])
        claims = [Claim(self.points(entry, old, self.unpack(self.papers[at][1])), at) for at in positions]
        return sorted((claim for claim in claims if claim.points >= ENOUGH), key=lambda c: (-c.points, c.paper))

    def choose(self, entry: Entry, claims: list[Claim]) -> int | None:
        if parts := [claim.paper for claim in claims if claim.points >= CONTAINED]:
            # After a split, the address goes to a part that has none, and best to the one that it was named after.
            return min(parts, key=lambda at: (at in self.owners, not entry.id.startswith(self.papers[at][0])))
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
        if any(key[0] == RECORD for key in shared) and (old.keys <= new.keys or new.keys <= old.keys):
            return CONTAINED + likeness(old.keys, new.keys)
        kinds = {key[0] for key in shared}
        telling = {key[0] for key in shared if key[0] in _IDS + ABSTRACT + HANDLE and self.is_rare(key)}
        same_title = TITLE in kinds or (GENERIC_TITLE in kinds and old.place == new.place)
        if not (same_title or telling & set(_IDS + ABSTRACT)) and (
            GENERIC_TITLE in kinds or differ(old.of_kind(NUMBERING), new.of_kind(NUMBERING))
        ):
            return 0
        points = 2 * (RECORD in kinds) + 2 * (HANDLE in telling) + _author_points(old, new)
        points += 4 * bool(telling & set(_IDS))
        points -= 2 * any(old.of_kind(kind) and new.of_kind(kind) and kind not in kinds for kind in _IDS)
        if same_title:
            return points + 3 + 4 * (ABSTRACT in telling) + likeness(old.sketch, new.sketch)
        if ABSTRACT in kinds:
            points += 4 * (ABSTRACT in telling)
        else:
            points += self.abstract_points(old, new)
        # A likeness this slight counts only when one paper left in the very build that brought the other.
        return points + self.circumstantial_points(old, new) if entry.state == LIVE else points

    def abstract_points(self, old: Fingerprint, new: Fingerprint) -> float:
        size = min(len(old.sketch), len(new.sketch))
        if size < 3:
            return 0
        shared = len(old.sketch & new.sketch) / size
        if shared < 0.2:
            return -2
        if sum(self.shingle_counts[shingle] > 2 for shingle in old.sketch & new.sketch) > shared * size / 2:
            return 0  # Boilerplate.
        return 3 + shared if shared >= 0.5 else 1.5

    def circumstantial_points(self, old: Fingerprint, new: Fingerprint) -> float:
        alike = likeness(old.title_words, new.title_words)
        shorter, longer = sorted((old.title_words, new.title_words), key=len)
        points = 3 if alike >= 0.7 or (len(shorter) > 1 and shorter <= longer) else 1.5 if alike >= 0.5 else 0
        byline = old.authors, old.place
        return points + (bool(old.authors) and byline == (new.authors, new.place) and self.is_rare(_byline(old)))

    def is_rare(self, mark: str) -> bool:
        """Whether it is one paper's alone, today and in each ledger."""
        return all(counts[mark] <= 1 for counts in self.mark_counts)

    @cached_property
    def mark_counts(self) -> list[Counter[str]]:
        live = [{entry.id: entry.fingerprint for entry in ledger if entry.state == LIVE} for ledger in self.ledgers]
        collections = [[packed for _, packed in self.papers], *(by_id.values() for by_id in live)]
        unpacked = [map(self.unpack, collection) for collection in collections]
        return [Counter(mark for one in each for mark in (*one.keys, _byline(one))) for each in unpacked]

    @cached_property
    def shingle_counts(self) -> Counter[str]:
        return Counter(shingle for _, packed in self.papers for shingle in self.unpack(packed).sketch)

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


def _byline(fingerprint: Fingerprint) -> str:
    return f"{''.join(sorted(fingerprint.authors))} {fingerprint.place}"


def _search_marks(fingerprint: Fingerprint) -> Iterable[str]:
    """A key finds a candidate by itself; the rest do in twos."""
    byline = (_byline(fingerprint), f"{_byline(fingerprint)} ") if fingerprint.authors else ()
    return (*fingerprint.keys, *fingerprint.title_words, *fingerprint.sketch, *byline)
