"""How a line of the ledger compares with one of today's papers. matching.py weighs it."""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from enum import Enum, IntEnum, auto
from functools import cached_property, lru_cache
from itertools import product
from string import ascii_lowercase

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
    text_key,
    word_hashes,
)
from generator.catalog.ledger.ids import slug
from generator.catalog.ledger.marks import Rarity
from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import is_about, letters, likeness, main_words, reads_like_a_notice
from generator.catalog.merging.pairs import FULL_ABSTRACT, YEARS_TO_PUBLISH
from generator.catalog.merging.publication import is_preprint, own_pages, published_venue
from generator.model.paper import Paper, Record

_LONGEST_RESPELT = 200  # Letters.
_TITLE_BREAK = re.compile(r"[:?.(\[–—]| - ")
# A number of two digits or more, other than a year, that counts the word after it.
_COUNT = re.compile(r"(?<![\w.-])(?!(?:19|20)\d\d\b)\d[\d,.]+(?:%|[ -](?=[^\W\d]))")
_ORDINAL_WORDS = comparable.ORDINALS[2].split()
_ORDINAL = re.compile(rf"\b(?:(\d+)(?:st|nd|rd|th)|{'|'.join(_ORDINAL_WORDS)})\b", re.I)

IDS = DOI + ARXIV + OPENREVIEW
_BEFORE_PUBLICATION = (None, "arXiv", "CoRR", "bioRxiv", "medRxiv", "SSRN", "Preprint")
_SEQUELS = {key_of(NUMBERING, str(mark)) for mark in ("++", *range(2, 13))}


class CurrentPaper:
    def __init__(self, short_id: str, packed: str, paper: Paper | Callable[[], Paper]) -> None:
        """Few papers are ever looked at, so the paper may be given as a way to make it."""
        self.short_id, self.packed, self._paper = short_id, packed, paper

    @cached_property
    def paper(self) -> Paper:
        return self._paper if isinstance(self._paper, Paper) else self._paper()

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return Fingerprint.unpack(self.packed)

    @cached_property
    def title(self) -> str:
        return self.paper.records[0].title.readable()

    @cached_property
    def misspellings(self) -> set[str]:
        """The keys of the titles that are one slip away."""
        spelling = comparable.letters(self.title)
        return {text_key(TITLE, slip) for slip in _slips(spelling)} if len(spelling) <= _LONGEST_RESPELT else set()

    @cached_property
    def title_parts(self) -> set[str]:
        """The keys of the title without its subtitle, and of the subtitle."""
        cuts = _TITLE_BREAK.finditer(self.title)
        return _keys(part for cut in cuts for part in (self.title[: cut.start()], self.title[cut.end() :]))

    @cached_property
    def other_editions(self) -> set[str]:
        """The keys of the title with a neighbouring ordinal: the Second Owl Census has the First."""
        if not (found := _ORDINAL.search(self.title)):
            return set()
        numbers = range(max(1, int(found[1][:4]) - 5), int(found[1][:4]) + 6) if found[1] else range(1, 13)
        others = [*_ORDINAL_WORDS, *(f"{number}{ending}" for number in numbers for ending in ("st", "nd", "rd", "th"))]
        return _keys(self.title[: found.start()] + other + self.title[found.end() :] for other in others)

    @property
    def is_numbered(self) -> bool:
        """Whether a number in its title places it in a series, and does not count something."""
        return bool(comparable.numbering(_COUNT.sub(" ", self.title)))

    def record_titled(self, keys: Set[str]) -> Record | None:
        """Of a merged paper's records, the first whose title is among the keys."""
        records = self.paper.records if len(self.paper.records) > 1 else ()
        titles = ((record, comparable.letters(record.title.readable())) for record in records)
        return next((record for record, title in titles if text_key(TITLE, title) in keys), None)

    @cached_property
    def first_names(self) -> frozenset[str]:
        names = (comparable.words(name.western) for name in self.paper.authors[:AUTHORS])
        return frozenset(word_hashes(name[0] for name in names if name))

    @property
    def own_pages(self) -> set[str]:
        return {url for record in self.paper.records for url in own_pages(record)}

    @cached_property
    def abstracts(self) -> dict[str, str]:
        """Those of its records, by key."""
        texts = (record.abstract.readable() for record in self.paper.records if record.abstract)
        return {text_key(ABSTRACT, comparable.letters(text)): text for text in texts}


def _keys(titles: Iterable[str]) -> set[str]:
    return {text_key(TITLE, comparable.letters(title)) for title in titles if title}


def _slips(text: bytes) -> Iterator[bytes]:
    for at in range(len(text) + 1):
        head, tail = text[:at], text[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter.encode() + tail
            yield head + letter.encode() + tail[1:]


class TitleLikeness(IntEnum):
    UNRELATED = 0
    UNKNOWN = 1  # One was derived.
    NEAR = 2  # Half their words.
    CLOSE = 3
    NESTED = 4  # One is the other with more words.
    SAME = 5  # But for one letter, at most.


class AuthorOverlap(IntEnum):
    STRANGERS = 0
    SOME = 1
    UNKNOWN = 2
    MOST = 3
    SAME = 4


class VenueChange(Enum):
    SAME = auto()
    UNKNOWN = auto()
    PUBLISHED = auto()  # It was a preprint, or had no venue.
    OTHER_YEAR = auto()
    ELSEWHERE = auto()


class Resemblance:
    """The ledger has only hashes, so a guess at what a paper once said is made from today's, hashed and looked for."""

    def __init__(self, old_id: str, old: Fingerprint, today: CurrentPaper, rarity: Rarity) -> None:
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
    def titles(self) -> TitleLikeness:
        old, new = self.old, self.new
        if TITLE in self.kinds or GENERIC_TITLE in self.kinds:
            return TitleLikeness.SAME
        if not (old.of_kind(TITLE + GENERIC_TITLE) and new.of_kind(TITLE + GENERIC_TITLE)):
            return TitleLikeness.UNKNOWN
        shorter, longer = sorted((old.title_words, new.title_words), key=len)
        if len(longer - shorter) <= 2 and not self.numbers_differ and not old.keys.isdisjoint(self.today.misspellings):
            return TitleLikeness.SAME
        is_most_of_it = len(shorter) > 2 or (len(shorter) == 2 and len(longer) <= 4)
        within = shorter <= longer and (is_most_of_it or self.old_slug == slug(self.today.title))
        if within or not old.keys.isdisjoint(self.today.title_parts):
            return TitleLikeness.NESTED
        alike = likeness(shorter, longer)
        return TitleLikeness.CLOSE if alike >= 0.7 else TitleLikeness.NEAR if alike >= 0.5 else TitleLikeness.UNRELATED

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
        is_sequel = bool((old or new) & _SEQUELS) or self.place == VenueChange.OTHER_YEAR
        return is_sequel and self.titles >= TitleLikeness.NEAR

    @property
    def one_is_a_notice(self) -> bool:
        return self.titles != TitleLikeness.SAME and self.old.of_kind(NOTICE) != self.new.of_kind(NOTICE)

    @cached_property
    def namesake(self) -> Record | None:
        """A correction may merge works by different people, so the one with the old title speaks for the paper."""
        return self.today.record_titled(self.shared) if TITLE in self.kinds else None

    @cached_property
    def authors(self) -> AuthorOverlap:
        old, new = self.old.authors, self.new.authors
        if self.namesake and self.namesake.authors:
            new = frozenset(word_hashes(family_names(self.namesake.authors)[:AUTHORS]))
        if not (old and new):
            return AuthorOverlap.UNKNOWN
        if old == new or old == self.today.first_names:  # Which name is the family's may have been misread.
            return AuthorOverlap.SAME
        shared = len(old & new)
        if shared == min(len(old), len(new)) or shared > 1:
            return AuthorOverlap.MOST
        return AuthorOverlap.SOME if shared else AuthorOverlap.STRANGERS

    @property
    def same_team(self) -> bool:
        return self.authors >= AuthorOverlap.MOST and min(len(self.old.authors), len(self.new.authors)) > 1

    @cached_property
    def place(self) -> VenueChange:
        work = self.namesake if self.namesake and (self.namesake.venue or self.namesake.year) else self.today.paper
        venue, year = work.venue, work.year
        old, new = self.old.place, place_hash(venue, year) if work is self.namesake else self.new.place
        if not (old and new):
            return VenueChange.UNKNOWN
        if old == new:
            return VenueChange.SAME
        if old in (place_hash(venue, None), place_hash(None, year)):
            return VenueChange.UNKNOWN
        earlier = [None, *range(year - YEARS_TO_PUBLISH, year + 1)] if year else [None]
        was_unpublished = any(place_hash(*place) == old for place in product(_BEFORE_PUBLICATION, earlier))
        if was_unpublished and published_venue(work):
            return VenueChange.PUBLISHED
        if old in _in_any_year(venue):  # A preprint's year is that of its latest version.
            return VenueChange.UNKNOWN if not year or (venue and is_preprint(work)) else VenueChange.OTHER_YEAR
        if self.rarity.is_replaced(old, new) and self.rarity.titles_moved(old, new) - self.shared:
            return VenueChange.SAME  # Its neighbours went with it, so the venue is only respelt.
        return VenueChange.ELSEWHERE

    @property
    def has_moved(self) -> bool:
        return self.place in (VenueChange.OTHER_YEAR, VenueChange.ELSEWHERE)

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
        return (
            len(letters(text)) >= FULL_ABSTRACT
            and not reads_like_a_notice(words)
            and self.place != VenueChange.ELSEWHERE
        )


@lru_cache(maxsize=256)
def _in_any_year(venue: str | None) -> frozenset[str]:
    return frozenset(place_hash(venue, year) for year in range(1900, 2100))
