"""Which of today's papers each address in the ledger belongs to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from generator.catalog.ledger.file import GONE, LIVE, Entry
from generator.catalog.ledger.fingerprints import RECORD, Fingerprint
from generator.catalog.ledger.marks import MarkIndex, Rarity
from generator.catalog.ledger.resemblance import Resemblance
from generator.catalog.ledger.sightings import Sighting
from generator.catalog.ledger.succession import CONTAINED, claim

TURNOVER = 20  # Where more papers than this both came and went, some will look alike by chance.


class Claim(NamedTuple):
    points: float
    paper: int


class Follower:
    def __init__(self, ledgers: Sequence[Sequence[Entry]], papers: Sequence[Sighting]) -> None:
        self.ledgers, self.papers = ledgers, papers
        self.entries = list(dict.fromkeys(entry for ledger in ledgers for entry in ledger))
        self.rarity = Rarity(ledgers, [paper.packed for paper in papers])
        self.found: dict[str, int] = {}
        self.owners: dict[int, Entry] = {}  # The entry that fits each paper best.
        self.unpack = cache(Fingerprint.unpack)

    def follow(self, asked: Mapping[str, int] | None = None) -> dict[str, int]:
        """For each id that has a paper today, that paper's position. `asked` is for ids that would have none."""
        self.take_unchanged()
        if rest := [entry for entry in self.entries if entry.id not in self.found]:
            self.take_changed(rest)
            for entry in rest:
                if asked and entry.id in asked:
                    self.found.setdefault(entry.id, asked[entry.id])
            self.take_redirects(rest)
        return self.found

    def parts_of(self, entry: Entry) -> list[int]:
        """After `follow`, the papers with no address that may have come out of this merged one."""
        old = self.unpack(entry.fingerprint)
        if len(old.of_kind(RECORD)) < 2:
            return []
        pairs = {at: Resemblance(entry.id, old, self.papers[at], self.rarity) for at in self.newcomers.candidates(old)}
        return [at for at, pair in pairs.items() if claim(pair, just_left=True)]

    @cached_property
    def newcomers(self) -> MarkIndex:
        return MarkIndex((at, paper.fingerprint) for at, paper in enumerate(self.papers) if at not in self.owners)

    def take_unchanged(self) -> None:
        counts = Counter(paper.packed for paper in self.papers)
        positions = {paper.packed: at for at, paper in enumerate(self.papers) if counts[paper.packed] == 1}
        for entry in self.entries:
            if entry.state == LIVE and entry.fingerprint in positions and entry.id not in self.found:
                self.give(entry, positions[entry.fingerprint])

    def take_changed(self, entries: list[Entry]) -> None:
        in_every_ledger = set.intersection(*self.ids_by_ledger)
        # An unchanged paper can have gained no address, unless one ledger knows it under another id.
        settled = {position for position, owner in self.owners.items() if owner.id in in_every_ledger}
        if len(settled) == len(self.papers):
            return
        index = MarkIndex((at, paper.fingerprint) for at, paper in enumerate(self.papers) if at not in settled)
        claims = [(entry, found) for entry in entries if (found := self.claims(entry, index, True))]
        left = {entry.id for entry in entries if entry.state == LIVE} - {entry.id for entry, _ in claims}
        if min(len(left), len(self.papers) - len(self.owners) - len(claims)) > TURNOVER:
            claims = [(entry, found) for entry, _ in claims if (found := self.claims(entry, index, False))]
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

    def claims(self, entry: Entry, index: MarkIndex, is_small_change: bool) -> list[Claim]:
        """The papers that it may be, best first."""
        old = self.unpack(entry.fingerprint)
        positions = index.candidates(old)
        if entry.state in self.found:
            positions.add(self.found[entry.state])
        pairs = {at: Resemblance(entry.id, old, self.papers[at], self.rarity) for at in positions}
        if any(RECORD in pair.kinds for pair in pairs.values()):  # Those with no key in common cannot beat that.
            pairs = {at: pair for at, pair in pairs.items() if pair.shared}
        just_left = entry.state == LIVE and is_small_change
        claims = (Claim(claim(pair, just_left), at) for at, pair in pairs.items())
        return sorted((each for each in claims if each.points), key=lambda each: (-each.points, each.paper))

    def choose(self, entry: Entry, claims: list[Claim]) -> int | None:
        namesakes = [each.paper for each in claims if entry.id.startswith(self.papers[each.paper].short_id)]
        if parts := [each.paper for each in claims if each.points >= CONTAINED]:
            # After a split, the address goes to a part that has none, and best to the one that it was named after.
            if len(self.unpack(entry.fingerprint).of_kind(RECORD)) > 1:
                parts += namesakes
            return min(parts, key=lambda at: (at in self.owners, at not in namesakes))
        best = [each.paper for each in claims if each.points == claims[0].points]
        best = [at for at in best if at not in self.owners or self.has_joined(entry, at)]
        best = [at for at in best if at in namesakes] or best
        return best[0] if len(best) == 1 else None

    def has_joined(self, entry: Entry, position: int) -> bool:
        """Whether a paper that has its address took this one in, rather than merely being like it."""
        owner = self.owners[position]
        were_one = entry.state in {owner.id, owner.state} - {LIVE, GONE}
        if were_one or not any(entry.id in ids and owner.id in ids for ids in self.ids_by_ledger):
            return True
        old, new = self.unpack(entry.fingerprint), self.papers[position].fingerprint
        return bool(old.keys & (new.keys - self.unpack(owner.fingerprint).keys))

    @cached_property
    def ids_by_ledger(self) -> list[set[str]]:
        return [{entry.id for entry in ledger} for ledger in self.ledgers if ledger]
