"""Whether one of today's papers is the one that had an address. docs/addresses.md states these rules.

A paper that leaves in the very build that brings one like it was most likely edited. Once an address has been without
a page, it takes about as much to claim it as it takes to merge two records.
"""

from generator.catalog.ledger.fingerprints import ARXIV, GENERIC_TITLE, HANDLE, OPENREVIEW, RECORD, TITLE
from generator.catalog.ledger.resemblance import IDS, Authors, Place, Resemblance, Titles
from generator.catalog.merging.comparable import likeness

SAME_RECORD = 20.0  # At most its abstract, links or keywords changed.
CONTAINED = 24.0  # One holds all of the other's records.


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
    return 0.1 + texts + 5 * pair.shares(IDS) + 0.5 * pair.authors + pair.same_handle + (pair.place == Place.SAME)


def _only_a_stock_title(pair: Resemblance) -> bool:
    return pair.short_title and pair.abstracts_differ and not pair.shares(IDS)


def _by_id(pair: Resemblance, just_left: bool) -> bool:
    """An id may be a whole volume's, or copied from another row."""
    if not (pair.shares(IDS) or (just_left and pair.same_page and not pair.differs_in(IDS))):
        return False
    if TITLE in pair.kinds and pair.shares(IDS):
        return True
    if pair.authors == Authors.STRANGERS or (pair.next_in_series and not (just_left and pair.shares(IDS))):
        return False
    doubts = pair.abstracts_differ + pair.has_moved + (pair.authors == Authors.SOME)
    if not pair.shares(IDS):
        return doubts <= (pair.titles >= Titles.NEAR and pair.authors >= Authors.MOST)
    if just_left:
        return doubts <= 1 + (pair.titles >= Titles.NEAR)
    if pair.titles >= Titles.NESTED or pair.titles == Titles.UNKNOWN:
        return not pair.abstracts_differ or pair.authors >= Authors.MOST
    return not doubts and pair.shares(ARXIV + OPENREVIEW) and (pair.same_team or pair.titles >= Titles.CLOSE)


def _by_abstract(pair: Resemblance, just_left: bool) -> bool:
    """An abstract may be a placeholder, a publisher's notice, or its neighbour's."""
    share = pair.abstract_share or 0
    if share < (0.4 if just_left else 0.7):
        return False
    if pair.titles == Titles.UNKNOWN:
        return pair.authors != Authors.STRANGERS and (share >= 0.7 or not pair.has_moved)
    if not pair.abstract_is_its_own:
        return False
    if share < 0.7 and (pair.next_in_series or pair.differs_in(IDS) or pair.place == Place.OTHER_YEAR):
        return False  # A follow-up, or a yearly report, may keep half of the last one's abstract.
    if pair.titles == Titles.SAME:
        return GENERIC_TITLE not in pair.kinds and (just_left or not (pair.differs_in(IDS) and pair.has_moved))
    if pair.authors == Authors.STRANGERS:
        return False
    if pair.differs_in(IDS) or pair.next_in_series:
        return just_left and pair.titles >= Titles.NEAR and not (pair.differs_in(IDS) and pair.next_in_series)
    return just_left or pair.titles >= Titles.NEAR or pair.authors >= Authors.UNKNOWN


def _by_title(pair: Resemblance, just_left: bool) -> bool:
    """A title may be a yearly report's, or a common one."""
    if pair.titles != Titles.SAME:
        return False
    other_text = pair.abstracts_differ + pair.differs_in(IDS)
    agree, strangers = pair.authors >= Authors.MOST, pair.authors == Authors.STRANGERS
    if GENERIC_TITLE in pair.kinds:
        return _is_at_its_venue(pair, just_left) and not (strangers or other_text)
    if other_text and (strangers or pair.place == Place.OTHER_YEAR):
        return False
    if not just_left:
        doubts = pair.abstracts_differ + pair.has_moved + (pair.authors == Authors.SOME)
        allowed = agree + (pair.same_team and not pair.short_title) + pair.same_page
        return not (strangers or pair.differs_in(IDS) or pair.place == Place.OTHER_YEAR) and doubts <= allowed
    if strangers and pair.short_title and not (pair.place == Place.SAME or pair.same_handle):
        return False
    doubts = other_text + pair.has_moved + (strangers or (pair.authors == Authors.SOME and pair.short_title))
    return doubts <= 1 + pair.same_handle + (pair.same_team or (agree and not pair.short_title))


def _is_at_its_venue(pair: Resemblance, just_left: bool) -> bool:
    """Whether the venue is the same, perhaps in a new spelling. Nothing else tells one preface from another."""
    if pair.old.place == pair.new.place:
        return True
    if not just_left:
        return False
    if pair.place == Place.ELSEWHERE:
        is_theirs = pair.authors >= Authors.MOST or pair.same_handle
        return is_theirs and pair.rarity.is_replaced(pair.old.place, pair.new.place)
    return pair.place == Place.SAME


def _by_like_title(pair: Resemblance, just_left: bool) -> bool:
    if not Titles.NEAR <= pair.titles < Titles.SAME or not just_left:
        return False
    if pair.next_in_series or pair.differs_in(IDS) or pair.authors == Authors.STRANGERS:
        return False
    agree = pair.authors >= Authors.MOST
    if pair.place == Place.PUBLISHED and agree:
        return pair.titles >= Titles.CLOSE or not pair.abstracts_differ
    if pair.abstracts_differ:
        return False
    if pair.same_handle:
        return agree or not pair.has_moved
    if pair.titles == Titles.NESTED:
        return agree or not (pair.has_moved or pair.differs_in(HANDLE))
    if pair.differs_in(HANDLE) or pair.has_lost_its_ids or pair.place == Place.OTHER_YEAR:
        return False
    if pair.place == Place.ELSEWHERE:
        return agree and pair.titles == Titles.CLOSE
    if pair.titles == Titles.CLOSE:
        return agree or pair.authors == Authors.UNKNOWN
    # A team's papers are often on one subject, so two words in common prove nothing.
    kept = pair.old.title_words & pair.new.title_words
    only_a_number_differs = pair.numbers_differ and len(pair.old.title_words - kept) <= 1
    return agree and (len(kept) > 2 or only_a_number_differs)


def _by_circumstance(pair: Resemblance, just_left: bool) -> bool:
    """A whole new title, on an entry that keeps its key or some of its abstract. Authors and venue are not enough."""
    if not just_left or pair.authors < Authors.MOST or pair.has_moved:
        return False
    if pair.abstracts_differ or pair.differs_in(IDS) or pair.next_in_series or GENERIC_TITLE in pair.kinds:
        return False
    return pair.same_handle or pair.abstract_share not in (None, 1)
