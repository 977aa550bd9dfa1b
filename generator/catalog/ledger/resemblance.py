"""How a line of the ledger compares with one of today's papers. matching.py weighs it.

The ledger has only hashes. So we guess from today's paper what it may once have said, hash that, and look for it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from enum import Enum, IntEnum, auto
from functools import cached_property, lru_cache
from itertools import product
from string import ascii_lowercase

from generator.catalog.ledger.fingerprints import (
    ABSTRACT,
    AUTHORS,
    GENERIC_TITLE,
    HANDLE,
    IDS,
    NOTICE,
    NUMBERING,
    TITLE,
    CollectionStatistics,
    Fingerprint,
    key_of,
    place_hash,
    text_key,
    title_key,
    word_hashes,
)
from generator.catalog.ledger.ids import id_stem, stem_in
from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.pairs import FULL_ABSTRACT, SHORT_TITLE, YEARS_TO_PUBLISH
from generator.catalog.merging.publication import is_preprint, own_pages, published_venue
from generator.model.paper import Paper, Record, Work

CLOSE_TITLES, NEAR_TITLES = 0.7, 0.5  # The likeness of their words.
RELATED_ABSTRACTS = 0.2  # The share of their sketches.

_FEWEST_SHINGLES = 3  # A smaller sketch says nothing.
_LONGEST_RESPELT = 200  # Letters.
_TITLE_BREAK = re.compile(r"[:?.(\[–—]| - ")
# A number of two digits or more, other than a year, that counts the word after it.
_COUNT = re.compile(r"(?<![\w.-])(?!(?:19|20)\d\d\b)\d[\d,.]+(?:%|[ -](?=[^\W\d]))")
_ORDINAL = re.compile(rf"\b(?:(\d+)(?:st|nd|rd|th)|{'|'.join(comparable.ORDINAL_WORDS)})\b", re.I)
_ENDING = re.compile(r"(?:e|ed|ing|y|ie)$")
_BEFORE_PUBLICATION = (None, "arXiv", "CoRR", "bioRxiv", "medRxiv", "SSRN", "Preprint")
_SEQUELS = {key_of(NUMBERING, str(mark)) for mark in ("++", *range(2, 13))}


class CurrentPaper:
    """One of today's papers, with the keys that it may have had before an edit."""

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
        if len(spelling) > _LONGEST_RESPELT:
            return set()
        return {text_key(TITLE, slip) for slip in _slips(spelling)}

    @cached_property
    def title_parts(self) -> set[str]:
        """The keys of the title without its subtitle, and of the subtitle."""
        parts = []
        for cut in _TITLE_BREAK.finditer(self.title):
            parts += [self.title[: cut.start()], self.title[cut.end() :]]
        return {title_key(part) for part in parts if part}

    @cached_property
    def other_editions(self) -> set[str]:
        """The keys of the title with a neighbouring ordinal: the Second Owl Census has the First."""
        found = _ORDINAL.search(self.title)
        if not found:
            return set()
        numbers = range(1, 13)
        if found[1]:
            own = int(found[1][:4])
            numbers = range(max(1, own - 5), own + 6)
        figures = [f"{number}{ending}" for number, ending in product(numbers, ("st", "nd", "rd", "th"))]
        before, after = self.title[: found.start()], self.title[found.end() :]
        return {title_key(before + ordinal + after) for ordinal in (*comparable.ORDINAL_WORDS, *figures)}

    @property
    def is_numbered(self) -> bool:
        """Whether a number in its title places it in a series, and does not count something."""
        return bool(comparable.numbering(_COUNT.sub(" ", self.title)))

    def record_titled(self, keys: Set[str]) -> Record | None:
        """Of a merged paper's records, the first whose title is among the keys."""
        if len(self.paper.records) == 1:
            return None
        return next((record for record in self.paper.records if title_key(record.title.readable()) in keys), None)

    @cached_property
    def first_names(self) -> frozenset[str]:
        names = (comparable.words(name.western) for name in self.paper.authors[:AUTHORS])
        return frozenset(word_hashes(name[0] for name in names if name))

    @cached_property
    def abstracts(self) -> dict[str, str]:
        """Its records' abstracts, by key."""
        texts = (record.abstract.readable() for record in self.paper.records if record.abstract)
        return {text_key(ABSTRACT, comparable.letters(text)): text for text in texts}


def _slips(text: bytes) -> Iterator[bytes]:
    """The text with one letter dropped, swapped with the next, added or replaced."""
    for at in range(len(text) + 1):
        head, tail = text[:at], text[at:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in ascii_lowercase:
            yield head + letter.encode() + tail
            yield head + letter.encode() + tail[1:]


def _spellings(word: str) -> set[str]:
    """The likeliest other spellings and forms of a word. They are few, since a word's hash is short."""
    stem = _ENDING.sub("", word)
    spellings = {stem + ending for ending in ("", "e", "ed", "ing", "y", "ie")}
    spellings |= {word.replace("z", "s"), word.replace("is", "iz"), word.replace("or", "our")}
    for at, letter in enumerate(word):
        head, tail = word[:at], word[at + 1 :]
        spellings |= {head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]}
    return spellings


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
    """What an old fingerprint and one of today's papers have in common, and where they differ."""

    def __init__(self, old_id: str, old: Fingerprint, today: CurrentPaper, statistics: CollectionStatistics) -> None:
        self.old_id, self.today, self.statistics = old_id, today, statistics
        self.old, self.new = old, today.fingerprint
        self.shared_keys = old.keys & self.new.keys
        self.shared_kinds = {key[0] for key in self.shared_keys}

    def shares(self, kinds: str) -> bool:
        """Whether they have a key of these kinds that no other paper has."""
        return any(key[0] in kinds and self.statistics.is_rare(key) for key in self.shared_keys)

    def differs_in(self, kinds: str) -> bool:
        """Whether both have a key of one of these kinds, but not the same one."""
        unshared = (kind for kind in kinds if kind not in self.shared_kinds)
        return any(self.old.of_kind(kind) and self.new.of_kind(kind) for kind in unshared)

    @property
    def has_lost_its_ids(self) -> bool:
        return bool(self.old.of_kind(IDS)) and not self.new.of_kind(IDS)

    @cached_property
    def titles(self) -> TitleLikeness:
        if TITLE in self.shared_kinds or GENERIC_TITLE in self.shared_kinds:
            return TitleLikeness.SAME
        if not (self.old.of_kind(TITLE + GENERIC_TITLE) and self.new.of_kind(TITLE + GENERIC_TITLE)):
            return TitleLikeness.UNKNOWN
        shorter, longer = sorted((self.old.title_words, self.new.title_words), key=len)
        may_be_a_slip = len(longer - shorter) <= 2 and not self.numbers_differ
        if may_be_a_slip and self._had_any(self.today.misspellings):
            return TitleLikeness.SAME
        if self._titles_nest(shorter, longer):
            return TitleLikeness.NESTED
        if self.word_likeness >= CLOSE_TITLES:
            return TitleLikeness.CLOSE
        if self.word_likeness >= NEAR_TITLES:
            return TitleLikeness.NEAR
        return TitleLikeness.UNRELATED

    def _titles_nest(self, shorter: Set[str], longer: Set[str]) -> bool:
        if shorter <= longer:
            is_most_of_it = len(shorter) > 2 or (len(shorter) == 2 and len(longer) <= 4)
            if is_most_of_it or stem_in(self.old_id) == id_stem(self.today.title):
                return True
        return self._had_any(self.today.title_parts)

    def _had_any(self, keys: Set[str]) -> bool:
        return not self.old.keys.isdisjoint(keys)

    @property
    def has_replaced_word(self) -> bool:
        """Whether a word of the title gave way to another. To respell, add or drop one is not that, nor is a count."""
        words = comparable.main_words(self.today.title)
        lost = self.old.title_words - set(word_hashes(words))
        gained = False
        for word in words:
            (hashed,) = word_hashes([word])
            if hashed in self.old.title_words or word.isdigit():
                continue
            respelt = lost.intersection(word_hashes(_spellings(word)))
            lost -= respelt
            gained = gained or not respelt
        return gained and bool(lost)

    @property
    def word_likeness(self) -> float:
        """How alike the words of the two titles are, derived or not."""
        return comparable.likeness(self.old.title_words, self.new.title_words)

    @property
    def short_title(self) -> bool:
        """Whether the title is short enough for other people to have thought of it too."""
        return len(self.new.title_words) <= SHORT_TITLE

    @property
    def numbers_differ(self) -> bool:
        return self.old.of_kind(NUMBERING) != self.new.of_kind(NUMBERING)

    @property
    def next_in_series(self) -> bool:
        """Whether this is Part II after Part I, or this year's census after last year's. 120 owls after 100 is not."""
        if TITLE in self.shared_kinds:
            return False
        if not self.numbers_differ:
            return self._had_any(self.today.other_editions)
        old, new = self.old.of_kind(NUMBERING), self.new.of_kind(NUMBERING)
        if old and new:
            return self.today.is_numbered
        is_sequel = bool((old | new) & _SEQUELS) or self.place == VenueChange.OTHER_YEAR
        return is_sequel and self.titles >= TitleLikeness.NEAR

    @property
    def one_is_a_notice(self) -> bool:
        return self.titles != TitleLikeness.SAME and self.old.of_kind(NOTICE) != self.new.of_kind(NOTICE)

    @cached_property
    def _namesake(self) -> Record | None:
        """The merged record that has the old title. It speaks for the paper, since a correction may merge anything."""
        return self.today.record_titled(self.shared_keys) if TITLE in self.shared_kinds else None

    @cached_property
    def authors(self) -> AuthorOverlap:
        old, new = self.old.authors, self.new.authors
        if self._namesake and self._namesake.authors:
            new = frozenset(word_hashes(family_names(self._namesake.authors)[:AUTHORS]))
        if not (old and new):
            return AuthorOverlap.UNKNOWN
        if old == new or old == self.today.first_names:  # Which name is the family's may have been misread.
            return AuthorOverlap.SAME
        shared = len(old & new)
        if shared == min(len(old), len(new)) or shared > 1:
            return AuthorOverlap.MOST
        return AuthorOverlap.SOME if shared else AuthorOverlap.STRANGERS

    @property
    def authors_agree(self) -> bool:
        return self.authors >= AuthorOverlap.MOST

    @property
    def are_strangers(self) -> bool:
        return self.authors == AuthorOverlap.STRANGERS

    @property
    def same_team(self) -> bool:
        return self.authors_agree and min(len(self.old.authors), len(self.new.authors)) > 1

    @cached_property
    def place(self) -> VenueChange:
        work: Work = self.today.paper
        old, new = self.old.place, self.new.place
        if self._namesake and (self._namesake.venue or self._namesake.year):
            work = self._namesake
            new = place_hash(work.venue, work.year)
        if not (old and new):
            return VenueChange.UNKNOWN
        if old == new:
            return VenueChange.SAME
        if old in (place_hash(work.venue, None), place_hash(None, work.year)):
            return VenueChange.UNKNOWN
        if published_venue(work) and old in _places_before_publication(work.year):
            return VenueChange.PUBLISHED
        if old in _places_in_any_year(work.venue):
            # A preprint's year is that of its latest version.
            year_says_nothing = not work.year or (work.venue and is_preprint(work))
            return VenueChange.UNKNOWN if year_says_nothing else VenueChange.OTHER_YEAR
        if self.statistics.is_replaced(old, new) and self.statistics.titles_moved(old, new) - self.shared_keys:
            return VenueChange.SAME  # Its neighbours went with it, so the venue is only respelt.
        return VenueChange.ELSEWHERE

    @property
    def has_moved(self) -> bool:
        return self.place in (VenueChange.OTHER_YEAR, VenueChange.ELSEWHERE)

    @property
    def same_page(self) -> bool:
        """Whether they have one link, which is not a home page or the like."""
        return self._shares_handle(url for record in self.today.paper.records for url in own_pages(record))

    @property
    def same_handle(self) -> bool:
        """Whether they have one link, or one key in the source."""
        source_keys = (record.source_key for record in self.today.paper.records if record.source_key)
        return self.same_page or self._shares_handle(source_keys)

    def _shares_handle(self, handles: Iterable[str]) -> bool:
        if HANDLE not in self.shared_kinds:
            return False
        keys = (key_of(HANDLE, handle) for handle in handles)
        return any(key in self.shared_keys and self.statistics.is_rare(key) for key in keys)

    @cached_property
    def abstract_share(self) -> float | None:
        """How much of the abstract is left. None where there is none to compare, or it is on other papers too."""
        if ABSTRACT in self.shared_kinds:
            return 1.0 if self.shares(ABSTRACT) else None
        size = min(len(self.old.sketch), len(self.new.sketch))
        shared = self.old.sketch & self.new.sketch
        if size < _FEWEST_SHINGLES or self.statistics.are_stock_phrases(shared):
            return None
        return len(shared) / size

    @property
    def abstracts_differ(self) -> bool:
        return self.abstract_share is not None and self.abstract_share < RELATED_ABSTRACTS

    @property
    def abstract_is_its_own(self) -> bool:
        """Whether the abstract is no placeholder or publisher's notice. Those take up the words of neither title."""
        abstracts = self.today.abstracts
        shared = [abstracts[key] for key in abstracts.keys() & self.shared_keys]
        text = " ".join(shared or abstracts.values())
        words = comparable.main_words(text)
        hashes = frozenset(word_hashes(words))
        if comparable.is_about(self.old.title_words, hashes) or comparable.is_about(self.new.title_words, hashes):
            return True
        if len(comparable.letters(text)) < FULL_ABSTRACT or comparable.reads_like_a_notice(words):
            return False
        return self.place != VenueChange.ELSEWHERE


@lru_cache(maxsize=256)
def _places_before_publication(year: int | None) -> frozenset[str]:
    years: list[int | None] = [None]
    if year:
        years += range(year - YEARS_TO_PUBLISH, year + 1)
    return frozenset(place_hash(*place) for place in product(_BEFORE_PUBLICATION, years))


@lru_cache(maxsize=256)
def _places_in_any_year(venue: str | None) -> frozenset[str]:
    return frozenset(place_hash(venue, year) for year in range(1900, 2100))
