"""What two records have in common, and where they differ. evidence.py weighs it."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import ComparableByline, Kinship
from generator.catalog.merging.comparable import TextSignature, notice, reads_like_a_notice
from generator.catalog.merging.publication import (
    differ,
    first_page,
    identifiers,
    is_preprint,
    own_pages,
    published_venue,
    publisher_doi,
)
from generator.model.paper import Work

UNRELATED = 0.03  # The overlap of two abstracts.
FULL_ABSTRACT = 150  # Letters. A shorter text may be a placeholder, or a fragment.
ALIKE_TITLES = 0.5  # The share of their words.
RESPELT_TITLES = 0.93  # The share of their letters.
SHORT_TITLE = 3  # Words.
YEARS_TO_PUBLISH = 3


@dataclass
class RecordFeatures:
    """One record of a pair, with what is known from the whole collection."""

    record: Work
    signature: TextSignature
    files: set[str]  # Those that hold a record of its title.
    boilerplate: bool  # Whether its abstract is on many papers.

    @cached_property
    def title_words(self) -> set[str]:
        return comparable.main_words(self.record.title.readable())

    @cached_property
    def numbering(self) -> str:
        return comparable.numbering(self.record.title.readable())

    @cached_property
    def letters(self) -> bytes:
        return comparable.letters(self.record.abstract.readable())

    @cached_property
    def byline(self) -> ComparableByline:
        return ComparableByline(self.record.authors)

    @cached_property
    def notice(self) -> str:
        return notice(self.record.title.readable())

    @cached_property
    def abstract_words(self) -> set[str]:
        return comparable.main_words(self.record.abstract.readable())

    @property
    def abstract_fits_title(self) -> bool:
        return comparable.is_about(self.title_words, self.abstract_words)

    @property
    def has_stock_abstract(self) -> bool:
        return not self.abstract_fits_title and reads_like_a_notice(self.abstract_words)


class PairFeatures:
    """Compares two records. `first` and `second` are their features, and `a` and `b` the records themselves."""

    def __init__(self, first: RecordFeatures, second: RecordFeatures) -> None:
        self.first, self.second = first, second
        self.a, self.b = first.record, second.record

    @property
    def same_title(self) -> bool:
        return self.first.signature.title == self.second.signature.title

    @property
    def titles_alike(self) -> bool:
        return self.titles_nest or comparable.likeness(self.first.title_words, self.second.title_words) >= ALIKE_TITLES

    @property
    def titles_nest(self) -> bool:
        """Whether one title is the other with more words, such as a subtitle."""
        shorter, longer = sorted((self.first, self.second), key=lambda side: len(side.title_words))
        if len(shorter.title_words) == 1:  # As "OwlNet" is of "OwlNet: Counting Owls".
            return shorter.title_words == comparable.main_words(longer.record.title.readable().partition(":")[0])
        return bool(shorter.title_words) and shorter.title_words <= longer.title_words

    @property
    def titles_vary(self) -> bool:
        """Whether they are one title, but for a slip of the pen or a part left off."""
        one, other = sorted(comparable.letters(work.title.readable()) for work in (self.a, self.b))
        return self.titles_nest or SequenceMatcher(None, one, other).ratio() >= RESPELT_TITLES

    @property
    def generic_title(self) -> bool:
        return comparable.is_generic(self.a.title.readable())

    @property
    def both_titled(self) -> bool:
        return bool(self.a.title and self.b.title)

    @property
    def numbers_differ(self) -> bool:
        return differ(self.first.numbering, self.second.numbering)

    @property
    def short_title(self) -> bool:
        return len(comparable.words(self.a.title.readable())) <= SHORT_TITLE

    @cached_property
    def kinship(self) -> Kinship:
        return self.first.byline.kinship(self.second.byline)

    @property
    def authors_agree(self) -> bool:
        return self.kinship >= Kinship.INITIAL

    @property
    def authors_disagree(self) -> bool:
        return self.kinship == Kinship.STRANGERS

    @property
    def ids_differ(self) -> bool:
        return differ(publisher_doi(self.a), publisher_doi(self.b)) or differ(self.a.arxiv, self.b.arxiv)

    @property
    def shared_ids(self) -> list[str]:
        return sorted(identifiers(self.a) & identifiers(self.b))

    @property
    def same_page(self) -> bool:
        return not own_pages(self.a).isdisjoint(own_pages(self.b))

    @property
    def side_by_side(self) -> bool:
        """Whether one list has both titles, so its keeper may well take them for two papers."""
        return bool(self.first.files & self.second.files) and not self.one_preprint

    @property
    def years_apart(self) -> bool:
        return bool(self.a.year and self.b.year and abs(self.a.year - self.b.year) > YEARS_TO_PUBLISH)

    @property
    def pages_differ(self) -> bool:
        return differ(first_page(self.a), first_page(self.b))

    @property
    def same_abstract(self) -> bool:
        return bool(self.first.signature.abstract) and self.first.signature.abstract == self.second.signature.abstract

    @property
    def one_preprint(self) -> bool:
        return is_preprint(self.a) != is_preprint(self.b)

    @property
    def same_venue(self) -> bool:
        return published_venue(self.a) is not None and published_venue(self.a) == published_venue(self.b)

    @property
    def same_place(self) -> bool:
        return self.same_venue and not differ(self.a.year, self.b.year)

    @property
    def places_differ(self) -> bool:
        both_published = not (is_preprint(self.a) or is_preprint(self.b))
        venues = published_venue(self.a), published_venue(self.b)
        return both_published and (differ(*venues) or differ(self.a.year, self.b.year))

    @property
    def slots_differ(self) -> bool:
        """Whether one venue has them in different years, volumes, issues or pages, as it has a yearly report."""
        a, b = self.a, self.b
        slots = ((a.year, b.year), (a.volume, b.volume), (a.issue, b.issue), (first_page(a), first_page(b)))
        return self.same_venue and any(differ(*slot) for slot in slots)

    @property
    def kinds_differ(self) -> bool:
        """Whether only one is a thesis or book. That is not the paper that it is named after."""
        kinds = {self.a.kind, self.b.kind} - {None, "other", "preprint"}
        return len(kinds) == 2 and bool(kinds & {"thesis", "book"})

    @property
    def full_abstracts(self) -> bool:
        return min(len(self.first.letters), len(self.second.letters)) >= FULL_ABSTRACT

    @property
    def abstracts_unrelated(self) -> bool:
        return self.full_abstracts and self.overlap < UNRELATED

    @property
    def is_boilerplate(self) -> bool:
        """Whether the abstract is on many papers, or on these two and about neither."""
        first, second = self.first, self.second
        if first.boilerplate or second.boilerplate or (first.has_stock_abstract and second.has_stock_abstract):
            return True
        fits_one = first.abstract_fits_title or second.abstract_fits_title
        return self.same_abstract and not (fits_one or self.same_title or self.titles_vary)

    def abstracts_share(self, least: float) -> bool:
        """Whether both have real abstracts, with at least this overlap."""
        return self.full_abstracts and self.overlap >= least and not self.is_boilerplate

    @cached_property
    def overlap(self) -> float:
        return 1.0 if self.same_abstract else comparable.overlap(self.first.letters, self.second.letters)
