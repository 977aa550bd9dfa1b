"""How a line of the ledger compares with one of today's papers. succession.py weighs it."""

from collections.abc import Iterable
from enum import Enum, IntEnum, auto
from functools import cached_property, lru_cache
from itertools import product

from generator.catalog.ledger.fingerprints import (
    ABSTRACT,
    ARXIV,
    AUTHORS,
    DOI,
    GENERIC_TITLE,
    HANDLE,
    NOTICE,
    NUMBERING,
    OPENREVIEW,
    TITLE,
    Fingerprint,
    key_of,
    place_hash,
    word_hashes,
)
from generator.catalog.ledger.ids import slug
from generator.catalog.ledger.marks import Rarity
from generator.catalog.ledger.sightings import Sighting
from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import is_about, letters, likeness, main_words
from generator.catalog.merging.notices import reads_like_a_notice
from generator.catalog.merging.pairs import FULL_ABSTRACT, YEARS_TO_PUBLISH
from generator.catalog.merging.publication import is_preprint, published_venue
from generator.model.paper import Record

IDS = DOI + ARXIV + OPENREVIEW
_BEFORE_PUBLICATION = (None, "arXiv", "CoRR", "bioRxiv", "medRxiv", "SSRN", "Preprint")
_SEQUELS = {key_of(NUMBERING, str(mark)) for mark in ("++", *range(2, 13))}


class Titles(IntEnum):
    UNRELATED = 0
    UNKNOWN = 1  # One was derived.
    NEAR = 2  # Half their words.
    CLOSE = 3
    NESTED = 4  # One is the other with more words.
    SAME = 5  # But for one letter, at most.


class Authors(IntEnum):
    STRANGERS = 0
    SOME = 1
    UNKNOWN = 2
    MOST = 3
    SAME = 4


class Place(Enum):
    SAME = auto()
    UNKNOWN = auto()
    PUBLISHED = auto()  # It was a preprint, or had no venue.
    OTHER_YEAR = auto()
    ELSEWHERE = auto()


class Resemblance:
    """The ledger has only hashes, so a guess at what a paper once said is made from today's, hashed and looked for."""

    def __init__(self, old_id: str, old: Fingerprint, today: Sighting, rarity: Rarity) -> None:
        self.old, self.today, self.new, self.rarity = old, today, today.fingerprint, rarity
        self.old_slug = old_id.rpartition("-")[0]
        self.shared = old.keys & self.new.keys
        self.kinds = {key[0] for key in self.shared}

    def shares(self, kinds: str) -> bool:
        """Whether they have a key of these kinds that no other paper has."""
        return any(key[0] in kinds and self.rarity.is_rare(key) for key in self.shared)

    def differs_in(self, kinds: str) -> bool:
        return any(self.old.of_kind(kind) and self.new.of_kind(kind) and kind not in self.kinds for kind in kinds)

    @property
    def has_lost_its_ids(self) -> bool:
        return bool(self.old.of_kind(IDS)) and not self.new.of_kind(IDS)

    @cached_property
    def titles(self) -> Titles:
        old, new = self.old, self.new
        if TITLE in self.kinds or GENERIC_TITLE in self.kinds:
            return Titles.SAME
        if not (old.of_kind(TITLE + GENERIC_TITLE) and new.of_kind(TITLE + GENERIC_TITLE)):
            return Titles.UNKNOWN
        shorter, longer = sorted((old.title_words, new.title_words), key=len)
        if len(longer - shorter) <= 2 and not self.numbers_differ and not old.keys.isdisjoint(self.today.misspellings):
            return Titles.SAME
        is_most_of_it = len(shorter) > 2 or (len(shorter) == 2 and len(longer) <= 4)
        within = shorter <= longer and (is_most_of_it or self.old_slug == slug(self.today.title))
        if within or not old.keys.isdisjoint(self.today.title_parts):
            return Titles.NESTED
        alike = likeness(shorter, longer)
        return Titles.CLOSE if alike >= 0.7 else Titles.NEAR if alike >= 0.5 else Titles.UNRELATED

    @property
    def short_title(self) -> bool:
        """Short enough for other people to have thought of it too."""
        return len(self.new.title_words) <= 3

    @property
    def numbers_differ(self) -> bool:
        return self.old.of_kind(NUMBERING) != self.new.of_kind(NUMBERING)

    @property
    def next_in_series(self) -> bool:
        """Part II after Part I, or this year's census after last year's, but not 120 owls after 100."""
        if TITLE in self.kinds:
            return False
        if not self.numbers_differ:
            return not self.old.keys.isdisjoint(self.today.other_editions)
        old, new = self.old.of_kind(NUMBERING), self.new.of_kind(NUMBERING)
        if old and new:
            return self.today.is_numbered
        is_sequel = bool((old or new) & _SEQUELS) or self.place == Place.OTHER_YEAR
        return is_sequel and self.titles >= Titles.NEAR

    @property
    def one_is_a_notice(self) -> bool:
        return self.titles != Titles.SAME and self.old.of_kind(NOTICE) != self.new.of_kind(NOTICE)

    @cached_property
    def namesake(self) -> Record | None:
        """A correction may merge works by different people, so the one with the old title speaks for the paper."""
        return self.today.record_titled(self.shared) if TITLE in self.kinds else None

    @cached_property
    def authors(self) -> Authors:
        old, new = self.old.authors, self.new.authors
        if self.namesake and self.namesake.authors:
            new = frozenset(word_hashes(family_names(self.namesake.authors)[:AUTHORS]))
        if not (old and new):
            return Authors.UNKNOWN
        if old == new or old == self.today.first_names:  # Which name is the family's may have been misread.
            return Authors.SAME
        shared = len(old & new)
        if shared == min(len(old), len(new)) or shared > 1:
            return Authors.MOST
        return Authors.SOME if shared else Authors.STRANGERS

    @property
    def same_team(self) -> bool:
        return self.authors >= Authors.MOST and min(len(self.old.authors), len(self.new.authors)) > 1

    @cached_property
    def place(self) -> Place:
        work = self.namesake if self.namesake and (self.namesake.venue or self.namesake.year) else self.today.paper
        venue, year = work.venue, work.year
        old, new = self.old.place, place_hash(venue, year) if work is self.namesake else self.new.place
        if not (old and new):
            return Place.UNKNOWN
        if old == new:
            return Place.SAME
        if old in (place_hash(venue, None), place_hash(None, year)):
            return Place.UNKNOWN
        earlier = [None, *range(year - YEARS_TO_PUBLISH, year + 1)] if year else [None]
        was_unpublished = any(place_hash(*place) == old for place in product(_BEFORE_PUBLICATION, earlier))
        if was_unpublished and published_venue(work):
            return Place.PUBLISHED
        if old in _in_any_year(venue):  # A preprint's year is that of its latest version.
            return Place.UNKNOWN if not year or (venue and is_preprint(work)) else Place.OTHER_YEAR
        if self.rarity.is_replaced(old, new) and self.rarity.titles_moved(old, new) - self.shared:
            return Place.SAME  # Its neighbours went with it, so the venue is only respelt.
        return Place.ELSEWHERE

    @property
    def has_moved(self) -> bool:
        return self.place in (Place.OTHER_YEAR, Place.ELSEWHERE)

    @property
    def same_page(self) -> bool:
        """They have one link, which is not a home page or the like."""
        return self._rare_among(key_of(HANDLE, url) for url in self.today.own_pages)

    @property
    def same_handle(self) -> bool:
        keys = (key_of(HANDLE, record.source_key) for record in self.today.paper.records if record.source_key)
        return self.same_page or self._rare_among(keys)

    def _rare_among(self, keys: Iterable[str]) -> bool:
        return HANDLE in self.kinds and any(key in self.shared and self.rarity.is_rare(key) for key in keys)

    @cached_property
    def abstract_share(self) -> float | None:
        """How much of the abstract is left. None where there is none to compare, or it is on other papers too."""
        if ABSTRACT in self.kinds:
            return 1.0 if self.shares(ABSTRACT) else None
        size, shared = min(len(self.old.sketch), len(self.new.sketch)), self.old.sketch & self.new.sketch
        return None if size < 3 or self.rarity.are_stock_phrases(shared) else len(shared) / size

    @property
    def abstracts_differ(self) -> bool:
        return self.abstract_share is not None and self.abstract_share < 0.2

    @property
    def abstract_is_its_own(self) -> bool:
        """A placeholder or a publisher's notice takes up the words of neither title."""
        abstracts = self.today.abstracts
        text = " ".join([abstracts[key] for key in abstracts.keys() & self.shared] or abstracts.values())
        words = main_words(text)
        hashes = frozenset(word_hashes(words))
        if any(is_about(title, hashes) for title in (self.old.title_words, self.new.title_words)):
            return True
        return len(letters(text)) >= FULL_ABSTRACT and not reads_like_a_notice(words) and self.place != Place.ELSEWHERE


@lru_cache(maxsize=256)
def _in_any_year(venue: str | None) -> frozenset[str]:
    return frozenset(place_hash(venue, year) for year in range(1900, 2100))
