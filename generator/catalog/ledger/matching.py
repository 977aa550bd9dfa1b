"""Which of today's papers each address in the ledger belongs to. docs/addresses.md states these rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from generator.catalog.ledger.file import GONE, LIVE, LedgerEntry
from generator.catalog.ledger.fingerprints import ARXIV, GENERIC_TITLE, HANDLE, OPENREVIEW, RECORD, TITLE, Fingerprint
from generator.catalog.ledger.marks import MarkIndex, Rarity
from generator.catalog.ledger.resemblance import (
    IDS,
    AuthorOverlap,
    CurrentPaper,
    Resemblance,
    TitleLikeness,
    VenueChange,
)
from generator.catalog.merging.comparable import likeness

TURNOVER = 20  # Where more papers than this both came and went, some will look alike by chance.

SAME_RECORD = 20.0  # At most its abstract, links or keywords changed.
CONTAINED = 24.0  # One holds all of the other's records.


class AddressClaim(NamedTuple):
    points: float
    paper: int


class AddressMatcher:
    def __init__(self, ledgers: Sequence[Sequence[LedgerEntry]], papers: Sequence[CurrentPaper]) -> None:
        self.ledgers, self.papers = ledgers, papers
        self.entries = list(dict.fromkeys(entry for ledger in ledgers for entry in ledger))
        self.rarity = Rarity(ledgers, [paper.packed for paper in papers])
        self.found: dict[str, int] = {}
        self.owners: dict[int, LedgerEntry] = {}  # The entry that fits each paper best.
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

    def parts_of(self, entry: LedgerEntry) -> list[int]:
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

    def take_changed(self, entries: list[LedgerEntry]) -> None:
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

    def take_redirects(self, entries: list[LedgerEntry]) -> None:
        targets = {entry.id: entry.state for entry in reversed(entries) if entry.state not in (LIVE, GONE)}
        for start in targets:
            trail = [start]
            while trail[-1] not in self.found and targets.get(trail[-1], start) not in trail:
                trail.append(targets[trail[-1]])
            if trail[-1] in self.found:
                self.found[start] = self.found[trail[-1]]

    def give(self, entry: LedgerEntry, position: int) -> None:
        self.found[entry.id] = position
        self.owners.setdefault(position, entry)

    def claims(self, entry: LedgerEntry, index: MarkIndex, is_small_change: bool) -> list[AddressClaim]:
        """The papers that it may be, best first."""
        old = self.unpack(entry.fingerprint)
        positions = index.candidates(old)
        if entry.state in self.found:
            positions.add(self.found[entry.state])
        pairs = {at: Resemblance(entry.id, old, self.papers[at], self.rarity) for at in positions}
        if any(RECORD in pair.kinds for pair in pairs.values()):  # Those with no key in common cannot beat that.
            pairs = {at: pair for at, pair in pairs.items() if pair.shared}
        just_left = entry.state == LIVE and is_small_change
        claims = (AddressClaim(claim(pair, just_left), at) for at, pair in pairs.items())
        return sorted((each for each in claims if each.points), key=lambda each: (-each.points, each.paper))

    def choose(self, entry: LedgerEntry, claims: list[AddressClaim]) -> int | None:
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

    def has_joined(self, entry: LedgerEntry, position: int) -> bool:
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


def claim(pair: Resemblance, just_left: bool) -> float:
    """Zero if they are different papers. Otherwise, the higher the surer."""
    old, new = pair.old, pair.new
    if RECORD in pair.kinds and (just_left or new.authors or not _only_a_stock_title(pair)):
        contained = old.keys <= new.keys or new.keys <= old.keys
        return (CONTAINED if contained else SAME_RECORD) + likeness(old.keys | old.sketch, new.keys | new.sketch)
    rules = (_by_id, _by_abstract, _by_title, _by_like_title, _by_circumstance)
    if any(rule(pair, just_left) for rule in rules) and not pair.one_is_a_notice:
        return closeness(pair)
    return 0


def closeness(pair: Resemblance) -> float:
    """Above zero and below SAME_RECORD."""
    texts = 0.7 * pair.titles + 5 * (pair.abstract_share or 0) + likeness(pair.old.title_words, pair.new.title_words)
    return 0.1 + texts + 5 * pair.shares(IDS) + 0.5 * pair.authors + pair.same_handle + (pair.place == VenueChange.SAME)


def _only_a_stock_title(pair: Resemblance) -> bool:
    return pair.short_title and pair.abstracts_differ and not pair.shares(IDS)


def _by_id(pair: Resemblance, just_left: bool) -> bool:
    """An id may be a whole volume's, or copied from another row."""
    if not (pair.shares(IDS) or (just_left and pair.same_page and not pair.differs_in(IDS))):
        return False
    if TITLE in pair.kinds and pair.shares(IDS):
        return True
    if pair.authors == AuthorOverlap.STRANGERS or (pair.next_in_series and not (just_left and pair.shares(IDS))):
        return False
    doubts = pair.abstracts_differ + pair.has_moved + (pair.authors == AuthorOverlap.SOME)
    if not pair.shares(IDS):
        return doubts <= (pair.titles >= TitleLikeness.NEAR and pair.authors >= AuthorOverlap.MOST)
    if just_left:
        return doubts <= 1 + (pair.titles >= TitleLikeness.NEAR)
    if pair.titles >= TitleLikeness.NESTED or pair.titles == TitleLikeness.UNKNOWN:
        return not pair.abstracts_differ or pair.authors >= AuthorOverlap.MOST
    return not doubts and pair.shares(ARXIV + OPENREVIEW) and (pair.same_team or pair.titles >= TitleLikeness.CLOSE)


def _by_abstract(pair: Resemblance, just_left: bool) -> bool:
    """An abstract may be a placeholder, a publisher's notice, or its neighbour's."""
    share = pair.abstract_share or 0
    if share < (0.4 if just_left else 0.7):
        return False
    if pair.titles == TitleLikeness.UNKNOWN:
        return pair.authors != AuthorOverlap.STRANGERS and (share >= 0.7 or not pair.has_moved)
    if not pair.abstract_is_its_own:
        return False
    if share < 0.7 and (pair.next_in_series or pair.differs_in(IDS) or pair.place == VenueChange.OTHER_YEAR):
        return False  # A follow-up, or a yearly report, may keep half of the last one's abstract.
    if pair.titles == TitleLikeness.SAME:
        return GENERIC_TITLE not in pair.kinds and (just_left or not (pair.differs_in(IDS) and pair.has_moved))
    if pair.authors == AuthorOverlap.STRANGERS:
        return False
    if pair.differs_in(IDS) or pair.next_in_series:
        return just_left and pair.titles >= TitleLikeness.NEAR and not (pair.differs_in(IDS) and pair.next_in_series)
    return just_left or pair.titles >= TitleLikeness.NEAR or pair.authors >= AuthorOverlap.UNKNOWN


def _by_title(pair: Resemblance, just_left: bool) -> bool:
    """A title may be a yearly report's, or a common one."""
    if pair.titles != TitleLikeness.SAME:
        return False
    other_text = pair.abstracts_differ + pair.differs_in(IDS)
    agree, strangers = pair.authors >= AuthorOverlap.MOST, pair.authors == AuthorOverlap.STRANGERS
    if GENERIC_TITLE in pair.kinds:
        return _is_at_its_venue(pair, just_left) and not (strangers or other_text)
    if other_text and (strangers or pair.place == VenueChange.OTHER_YEAR):
        return False
    if not just_left:
        doubts = pair.abstracts_differ + pair.has_moved + (pair.authors == AuthorOverlap.SOME)
        allowed = agree + (pair.same_team and not pair.short_title) + pair.same_page
        return not (strangers or pair.differs_in(IDS) or pair.place == VenueChange.OTHER_YEAR) and doubts <= allowed
    if strangers and pair.short_title and not (pair.place == VenueChange.SAME or pair.same_handle):
        return False
    doubts = other_text + pair.has_moved + (strangers or (pair.authors == AuthorOverlap.SOME and pair.short_title))
    return doubts <= 1 + pair.same_handle + (pair.same_team or (agree and not pair.short_title))


def _is_at_its_venue(pair: Resemblance, just_left: bool) -> bool:
    """Whether the venue is the same, perhaps in a new spelling. Nothing else tells one preface from another."""
    if pair.old.place == pair.new.place:
        return True
    if not just_left:
        return False
    if pair.place == VenueChange.ELSEWHERE:
        is_theirs = pair.authors >= AuthorOverlap.MOST or pair.same_handle
        return is_theirs and pair.rarity.is_replaced(pair.old.place, pair.new.place)
    return pair.place == VenueChange.SAME


def _by_like_title(pair: Resemblance, just_left: bool) -> bool:
    if not TitleLikeness.NEAR <= pair.titles < TitleLikeness.SAME or not just_left:
        return False
    if pair.next_in_series or pair.differs_in(IDS) or pair.authors == AuthorOverlap.STRANGERS:
        return False
    agree = pair.authors >= AuthorOverlap.MOST
    if pair.place == VenueChange.PUBLISHED and agree:
        return pair.titles >= TitleLikeness.CLOSE or not pair.abstracts_differ
    if pair.abstracts_differ:
        return False
    if pair.same_handle:
        return agree or not pair.has_moved
    if pair.titles == TitleLikeness.NESTED:
        return agree or not (pair.has_moved or pair.differs_in(HANDLE))
    if pair.differs_in(HANDLE) or pair.has_lost_its_ids or pair.place == VenueChange.OTHER_YEAR:
        return False
    if pair.place == VenueChange.ELSEWHERE:
        return agree and pair.titles == TitleLikeness.CLOSE
    if pair.titles == TitleLikeness.CLOSE:
        return agree or pair.authors == AuthorOverlap.UNKNOWN
    # A team's papers are often on one subject, so two words in common prove nothing.
    kept = pair.old.title_words & pair.new.title_words
    only_a_number_differs = pair.numbers_differ and len(pair.old.title_words - kept) <= 1
    return agree and (len(kept) > 2 or only_a_number_differs)


def _by_circumstance(pair: Resemblance, just_left: bool) -> bool:
    """A whole new title, on an entry that keeps its key or some of its abstract. Authors and venue are not enough."""
    if not just_left or pair.authors < AuthorOverlap.MOST or pair.has_moved:
        return False
    if pair.abstracts_differ or pair.differs_in(IDS) or pair.next_in_series or GENERIC_TITLE in pair.kinds:
        return False
    return pair.same_handle or pair.abstract_share not in (None, 1)
