"""Which of today's papers each address in the ledger belongs to. docs/addresses.md states these rules.

A paper that leaves in the very build that brings one like it was most likely edited: the rules call that `just_left`.
Once an address has been without a page, it takes about as much to claim it as it takes to merge two records.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from generator.catalog.ledger.file import LIVE, LedgerEntry
from generator.catalog.ledger.fingerprints import (
    ARXIV,
    GENERIC_TITLE,
    HANDLE,
    IDS,
    OPENREVIEW,
    RECORD,
    TITLE,
    CollectionStatistics,
    Fingerprint,
    FingerprintIndex,
)
from generator.catalog.ledger.resemblance import AuthorOverlap, CurrentPaper, Resemblance, TitleLikeness, VenueChange
from generator.catalog.merging.comparable import likeness

TURNOVER = 20  # Where more papers than this both came and went, some will look alike by chance.

# The points of a claim on an address.
_SAME_RECORD = 20.0  # At most its abstract, links or keywords changed.
_CONTAINED = 24.0  # One holds all of the other's records.

# The share of an abstract that is left.
_MOST_OF_ABSTRACT = 0.7
_MUCH_OF_ABSTRACT = 0.4


class _Claim(NamedTuple):
    points: float
    paper: int


class AddressMatcher:
    """Matches the lines of one or more ledgers with today's papers, which it knows by their positions."""

    def __init__(self, ledgers: Sequence[Sequence[LedgerEntry]], papers: Sequence[CurrentPaper]) -> None:
        self.papers = papers
        self.entries = list(dict.fromkeys(entry for ledger in ledgers for entry in ledger))
        self._ledgers = ledgers
        self._found: dict[str, int] = {}
        self._owners: dict[int, LedgerEntry] = {}  # The entry that fits each paper best.
        self._unpack = cache(Fingerprint.unpack)

    def match(self, asked: Mapping[str, int] | None = None) -> dict[str, int]:
        """For each id that has a paper today, give that paper's position. `asked` is for ids that would have none."""
        self._match_unchanged()
        rest = [entry for entry in self.entries if entry.id not in self._found]
        if rest:
            self._match_changed(rest)
            for entry in rest:
                if asked and entry.id in asked:
                    self._found.setdefault(entry.id, asked[entry.id])
            self._match_redirects(rest)
        return self._found

    def parts_of(self, entry: LedgerEntry) -> list[int]:
        """After `match`, the papers with no address that may have come out of this merged one."""
        old = self._unpack(entry.fingerprint)
        if not old.is_merged:
            return []
        pairs = self.compare(entry, self._newcomers.candidates(old))
        return [position for position, pair in pairs.items() if _points(pair, just_left=True)]

    def compare(self, entry: LedgerEntry, positions: Iterable[int]) -> dict[int, Resemblance]:
        old = self._unpack(entry.fingerprint)
        return {position: Resemblance(entry.id, old, self.papers[position], self._statistics) for position in positions}

    def index_of(self, positions: Iterable[int]) -> FingerprintIndex:
        return FingerprintIndex((position, self.papers[position].fingerprint) for position in positions)

    def _match_unchanged(self) -> None:
        counts = Counter(paper.packed for paper in self.papers)
        positions = {paper.packed: at for at, paper in enumerate(self.papers) if counts[paper.packed] == 1}
        for entry in self.entries:
            if entry.state == LIVE and entry.fingerprint in positions and entry.id not in self._found:
                self._give(entry, positions[entry.fingerprint])

    def _match_changed(self, entries: list[LedgerEntry]) -> None:
        # An unchanged paper can have gained no address, unless one ledger knows it under another id.
        in_every_ledger = set.intersection(*self._ids_by_ledger)
        settled = {position for position, owner in self._owners.items() if owner.id in in_every_ledger}
        if len(settled) == len(self.papers):
            return
        index = self.index_of(position for position in range(len(self.papers)) if position not in settled)
        claims = self._claims_of_each(entries, index, is_small_change=True)
        departures = {entry.id for entry in entries if entry.state == LIVE} - {entry.id for entry in claims}
        arrivals = len(self.papers) - len(self._owners) - len(claims)
        if min(len(departures), arrivals) > TURNOVER:
            claims = self._claims_of_each(claims, index, is_small_change=False)

        surest_first = sorted(claims, key=lambda entry: (-claims[entry][0].points, entry.state != LIVE, entry.id))
        for entry in surest_first:
            if entry.id in self._found:
                continue
            chosen = self._choose(entry, claims[entry])
            if chosen is not None:
                self._give(entry, chosen)

    def _match_redirects(self, entries: list[LedgerEntry]) -> None:
        """An id that redirects goes to the paper at the end of its chain."""
        targets = {entry.id: entry.state for entry in reversed(entries) if entry.redirects}
        for start in targets:
            current, visited = start, set()
            while current in targets and current not in self._found and current not in visited:
                visited.add(current)
                current = targets[current]
            if current in self._found:
                self._found[start] = self._found[current]

    def _give(self, entry: LedgerEntry, position: int) -> None:
        self._found[entry.id] = position
        self._owners.setdefault(position, entry)

    def _claims_of_each(
        self, entries: Iterable[LedgerEntry], index: FingerprintIndex, is_small_change: bool
    ) -> dict[LedgerEntry, list[_Claim]]:
        claims = {entry: self._claims(entry, index, is_small_change) for entry in entries}
        return {entry: found for entry, found in claims.items() if found}

    def _claims(self, entry: LedgerEntry, index: FingerprintIndex, is_small_change: bool) -> list[_Claim]:
        """The papers that an entry may be, best first."""
        positions = index.candidates(self._unpack(entry.fingerprint))
        if entry.state in self._found:
            positions.add(self._found[entry.state])
        pairs = self.compare(entry, positions)
        # Those with no key in common cannot beat one that has a record of the old paper.
        if any(RECORD in pair.shared_kinds for pair in pairs.values()):
            pairs = {position: pair for position, pair in pairs.items() if pair.shared_keys}
        just_left = entry.state == LIVE and is_small_change
        claims = [_Claim(_points(pair, just_left), position) for position, pair in pairs.items()]
        return sorted((claim for claim in claims if claim.points), key=lambda claim: (-claim.points, claim.paper))

    def _choose(self, entry: LedgerEntry, claims: list[_Claim]) -> int | None:
        """The one paper that gets the address. Where two are equally likely, neither does."""
        namesakes = [claim.paper for claim in claims if entry.id.startswith(self.papers[claim.paper].short_id)]
        parts = [claim.paper for claim in claims if claim.points >= _CONTAINED]
        if parts:
            # After a split, the address goes to a part that has none, and best to the one that it was named after.
            if self._unpack(entry.fingerprint).is_merged:
                parts += namesakes
            return min(parts, key=lambda position: (position in self._owners, position not in namesakes))
        best = [claim.paper for claim in claims if claim.points == claims[0].points]
        best = [position for position in best if position not in self._owners or self._has_joined(entry, position)]
        best = [position for position in best if position in namesakes] or best
        return best[0] if len(best) == 1 else None

    def _has_joined(self, entry: LedgerEntry, position: int) -> bool:
        """Whether a paper that has its address took this one in, rather than merely being like it."""
        owner = self._owners[position]
        were_one = entry.redirects and entry.state in (owner.id, owner.state)
        stood_side_by_side = any(entry.id in ids and owner.id in ids for ids in self._ids_by_ledger)
        if were_one or not stood_side_by_side:
            return True
        gained_keys = self.papers[position].fingerprint.keys - self._unpack(owner.fingerprint).keys
        return not gained_keys.isdisjoint(self._unpack(entry.fingerprint).keys)

    @cached_property
    def _ids_by_ledger(self) -> list[set[str]]:
        return [{entry.id for entry in ledger} for ledger in self._ledgers if ledger]

    @cached_property
    def _newcomers(self) -> FingerprintIndex:
        return self.index_of(position for position in range(len(self.papers)) if position not in self._owners)

    @cached_property
    def _statistics(self) -> CollectionStatistics:
        last_builds = []
        for ledger in self._ledgers:
            live = {entry.id: entry.fingerprint for entry in ledger if entry.state == LIVE}
            last_builds.append(list(live.values()))
        return CollectionStatistics([paper.packed for paper in self.papers], last_builds)


def _points(pair: Resemblance, just_left: bool) -> float:
    """Score a paper's claim on an address. Zero means that they are different papers, and higher is surer."""
    old, new = pair.old, pair.new
    if RECORD in pair.shared_kinds and (just_left or not _shares_only_a_stock_title(pair)):
        is_contained = old.keys <= new.keys or new.keys <= old.keys
        points = _CONTAINED if is_contained else _SAME_RECORD
        return points + likeness(old.keys | old.sketch, new.keys | new.sketch)
    rules = (_by_id, _by_page, _by_abstract, _by_title, _by_like_title, _by_circumstance)
    if any(rule(pair, just_left) for rule in rules) and not pair.one_is_a_notice:
        return closeness(pair)
    return 0


def closeness(pair: Resemblance) -> float:
    """Rank the papers that resemble an old one. The result is above zero, and below the points for a same record."""
    texts = 0.7 * pair.titles + 5 * (pair.abstract_share or 0) + pair.word_likeness
    same_place = pair.place == VenueChange.SAME
    return 0.1 + texts + 5 * pair.shares(IDS) + 0.5 * pair.authors + pair.same_handle + same_place


def _shares_only_a_stock_title(pair: Resemblance) -> bool:
    return not pair.new.authors and pair.short_title and pair.abstracts_differ and not pair.shares(IDS)


def _doubts(pair: Resemblance) -> int:
    """Count what speaks against the two being one paper: the abstract, the venue and the authors."""
    return pair.abstracts_differ + pair.has_moved + (pair.authors == AuthorOverlap.SOME)


def _by_id(pair: Resemblance, just_left: bool) -> bool:
    """Follow a paper by its id. That may be a whole volume's, or copied from another row."""
    if not pair.shares(IDS):
        return False
    if TITLE in pair.shared_kinds:
        return True
    if pair.are_strangers:
        return False
    if just_left:
        return _doubts(pair) <= 1 + (pair.titles >= TitleLikeness.NEAR)
    if pair.next_in_series:
        return False
    if pair.titles >= TitleLikeness.NESTED or pair.titles == TitleLikeness.UNKNOWN:
        return pair.authors_agree or not pair.abstracts_differ
    if _doubts(pair) or not pair.shares(ARXIV + OPENREVIEW):
        return False
    return pair.same_team or pair.titles >= TitleLikeness.CLOSE


def _by_page(pair: Resemblance, just_left: bool) -> bool:
    """Follow a paper by its link, where no id settles the matter."""
    if not (just_left and pair.same_page) or pair.shares(IDS) or pair.differs_in(IDS):
        return False
    if pair.are_strangers or pair.next_in_series:
        return False
    allowed = int(pair.titles >= TitleLikeness.NEAR and pair.authors_agree)
    return _doubts(pair) <= allowed


def _by_abstract(pair: Resemblance, just_left: bool) -> bool:
    """Follow a paper by its abstract. That may be a placeholder, a publisher's notice, or its neighbour's."""
    share = pair.abstract_share or 0
    has_most = share >= _MOST_OF_ABSTRACT
    if not (has_most or (just_left and share >= _MUCH_OF_ABSTRACT)):
        return False
    if pair.titles == TitleLikeness.UNKNOWN:
        return not pair.are_strangers and (has_most or not pair.has_moved)
    if not pair.abstract_is_its_own:
        return False
    other_id = pair.differs_in(IDS)
    # A follow-up, or a yearly report, may keep half of the last one's abstract.
    if not has_most and (pair.next_in_series or other_id or pair.place == VenueChange.OTHER_YEAR):
        return False
    if pair.titles == TitleLikeness.SAME:
        return GENERIC_TITLE not in pair.shared_kinds and (just_left or not (other_id and pair.has_moved))
    if pair.are_strangers or (other_id and pair.next_in_series):
        return False
    if other_id or pair.next_in_series:
        return just_left and pair.titles >= TitleLikeness.NEAR
    return just_left or pair.titles >= TitleLikeness.NEAR or pair.authors >= AuthorOverlap.UNKNOWN


def _by_title(pair: Resemblance, just_left: bool) -> bool:
    """Follow a paper by its title. That may be a yearly report's, or a common one."""
    if pair.titles != TitleLikeness.SAME:
        return False
    other_texts = pair.abstracts_differ + pair.differs_in(IDS)
    if GENERIC_TITLE in pair.shared_kinds:
        return _is_at_its_venue(pair, just_left) and not (pair.are_strangers or other_texts)
    if other_texts and (pair.are_strangers or pair.place == VenueChange.OTHER_YEAR):
        return False
    if not just_left:
        if pair.are_strangers or pair.differs_in(IDS) or pair.place == VenueChange.OTHER_YEAR:
            return False
        allowed = pair.authors_agree + (pair.same_team and not pair.short_title) + pair.same_page
        return _doubts(pair) <= allowed
    if pair.are_strangers and pair.short_title and not (pair.place == VenueChange.SAME or pair.same_handle):
        return False
    authors_count_against = pair.are_strangers or (pair.authors == AuthorOverlap.SOME and pair.short_title)
    authors_count_for = pair.same_team or (pair.authors_agree and not pair.short_title)
    return other_texts + pair.has_moved + authors_count_against <= 1 + pair.same_handle + authors_count_for


def _is_at_its_venue(pair: Resemblance, just_left: bool) -> bool:
    """Whether the venue is the same, perhaps in a new spelling. Nothing else tells one preface from another."""
    if pair.old.place == pair.new.place:
        return True
    if not just_left:
        return False
    if pair.place == VenueChange.ELSEWHERE:
        is_theirs = pair.authors_agree or pair.same_handle
        return is_theirs and pair.statistics.is_replaced(pair.old.place, pair.new.place)
    return pair.place == VenueChange.SAME


def _by_like_title(pair: Resemblance, just_left: bool) -> bool:
    """Follow a paper whose title was reworded."""
    if not (just_left and TitleLikeness.NEAR <= pair.titles < TitleLikeness.SAME):
        return False
    if pair.next_in_series or pair.differs_in(IDS) or pair.are_strangers:
        return False
    if pair.place == VenueChange.PUBLISHED and pair.authors_agree:
        return pair.titles >= TitleLikeness.CLOSE or not pair.abstracts_differ
    if pair.abstracts_differ:
        return False
    if pair.same_handle:
        return pair.authors_agree or not pair.has_moved
    if pair.titles == TitleLikeness.NESTED:
        return pair.authors_agree or not (pair.has_moved or pair.differs_in(HANDLE))
    if pair.has_replaced_word:  # A survey of owls and a survey of eels are two papers.
        return False
    if pair.differs_in(HANDLE) or pair.has_lost_its_ids or pair.place == VenueChange.OTHER_YEAR:
        return False
    if pair.place == VenueChange.ELSEWHERE:
        return pair.authors_agree and pair.titles == TitleLikeness.CLOSE
    if pair.titles == TitleLikeness.CLOSE:
        return pair.authors >= AuthorOverlap.UNKNOWN
    # A team's papers are often on one subject, so two words in common prove nothing.
    kept = pair.old.title_words & pair.new.title_words
    only_a_number_differs = pair.numbers_differ and len(pair.old.title_words - kept) <= 1
    return pair.authors_agree and (len(kept) > 2 or only_a_number_differs)


def _by_circumstance(pair: Resemblance, just_left: bool) -> bool:
    """Follow a paper with a whole new title by its key or some of its abstract. Authors and venue are not enough."""
    if not (just_left and pair.authors_agree) or pair.has_moved:
        return False
    if pair.abstracts_differ or pair.differs_in(IDS) or pair.next_in_series or GENERIC_TITLE in pair.shared_kinds:
        return False
    # An identical abstract that `_by_abstract` did not accept is a placeholder.
    has_part_of_abstract = pair.abstract_share is not None and pair.abstract_share < 1
    return pair.same_handle or has_part_of_abstract
