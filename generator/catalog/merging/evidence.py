"""Whether two records are one paper. A missed merge is a repeat but a wrong one loses a paper: doubt keeps apart."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import Byline
from generator.catalog.merging.publication import (
    differ,
    first_page,
    identifiers,
    is_preprint,
    published_venue,
    publisher_doi,
)
from generator.catalog.merging.signatures import OPENING_LETTERS, Signature
from generator.model.paper import Work

# The share of two abstracts' shingles that both have. Follow-ups by the same authors reach 0.5.
NEAR_IDENTICAL = 0.8
RETITLED = 0.65
REVISED = 0.55
RELATED = 0.3
UNRELATED = 0.03
FULL_ABSTRACT = 150  # Letters. A shorter text may be a placeholder, or a fragment.
TELLING_OPENING = 90  # Letters that two different papers hardly ever begin with.
ALIKE_TITLES = 0.5
SHORT_TITLE = 3  # Words.
YEARS_TO_PUBLISH = 3


class Strength(IntEnum):
    """Merges are made in this order. From SAME_ABSTRACT on, a record of the pair has no title."""

    ID = 0
    TITLE_AND_MORE = 1
    TITLE = 2
    RETITLED = 3
    SAME_ABSTRACT = 4
    NEAR_ABSTRACT = 5
    REVISED_ABSTRACT = 6
    RELATED_ABSTRACT = 7
    NONE = 8  # Nothing links the two, but a third record may.
    APART = 9  # Something shows that they are different papers.


class Verdict(NamedTuple):
    strength: Strength
    reason: str = ""


NO_EVIDENCE, APART = Verdict(Strength.NONE), Verdict(Strength.APART)


@dataclass
class Side:
    """One record of a pair, with what is known from the whole collection."""

    record: Work
    signature: Signature
    files: set[str]  # Those that hold a record of its title.
    boilerplate: bool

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
    def byline(self) -> Byline:
        return Byline(self.record.authors)


class Comparison:
    def __init__(self, first: Side, second: Side, crowded_ids: set[str]) -> None:
        self.first, self.second = first, second
        self.a, self.b = first.record, second.record
        self.crowded_ids = crowded_ids

    def verdict(self) -> Verdict:
        a, b = self.a, self.b
        if differ(publisher_doi(a), publisher_doi(b)) or differ(a.arxiv, b.arxiv):
            return APART
        for identifier in sorted(identifiers(a) & identifiers(b)):
            if self.bears_out(identifier):
                return Verdict(Strength.ID, f"same {identifier.rpartition(' ')[0]}")
        # OpenReview gives a new id to a preprint's listing and to each resubmission.
        if differ(a.openreview, b.openreview) and not (
            self.authors_agree and (self.places_differ or self.one_preprint)
        ):
            return APART
        if not (a.title and b.title):
            return APART if self.authors_disagree else self.by_abstract_alone()
        return self.by_title() if self.same_title else self.despite_titles()

    def bears_out(self, identifier: str) -> bool:
        """An id may be a whole volume's, or copied from the row above."""
        crowded = identifier in self.crowded_ids
        if not (self.a.title and self.b.title):
            return not crowded and not (self.abstracts_unrelated and not (self.a.title or self.b.title))
        if self.same_title:
            return not (crowded and self.authors_disagree)
        if self.authors_disagree or differ(self.first.numbering, self.second.numbering):
            return False
        if crowded:
            same_text = self.authors_agree and self.overlap >= RELATED and not self.first.boilerplate
            return (same_text or self.titles_nest) and not differ(first_page(self.a), first_page(self.b))
        if self.authors_agree and not identifier.startswith("DOI"):
            return True
        return self.titles_alike or not (self.abstracts_unrelated or differ(first_page(self.a), first_page(self.b)))

    def by_title(self) -> Verdict:
        a, b = self.a, self.b
        title = a.title.readable()
        if comparable.is_generic(title):
            same = (self.authors_agree or self.same_place) and not (self.places_differ or self.slots_differ)
            same = same and not (self.authors_disagree or self.abstracts_unrelated or differ(a.year, b.year))
            return Verdict(Strength.TITLE, "same title and venue or authors") if same else APART
        if self.full_abstracts and self.overlap >= REVISED and not self.first.boilerplate:
            short = len(comparable.words(title)) <= SHORT_TITLE
            return APART if short and self.authors_disagree else Verdict(Strength.TITLE_AND_MORE, "same title")
        if self.authors_disagree or self.slots_differ or self.kinds_differ:
            return APART
        if self.authors_agree:
            return Verdict(Strength.TITLE_AND_MORE, "same title")
        doubts = self.abstracts_unrelated + self.places_differ
        years_apart = abs(a.year - b.year) if a.year and b.year else 0
        if doubts > (len(comparable.words(title)) > SHORT_TITLE) or years_apart > YEARS_TO_PUBLISH:
            return APART
        return Verdict(Strength.TITLE_AND_MORE if self.same_place else Strength.TITLE, "same title")

    def despite_titles(self) -> Verdict:
        """Lists do put one paper's abstract on its neighbour, so an abstract alone does not overrule two titles."""
        first, second = self.first, self.second
        if self.authors_disagree or differ(first.numbering, second.numbering):
            return APART
        if not self.full_abstracts or first.boilerplate or second.boilerplate or self.kinds_differ:
            return NO_EVIDENCE
        side_by_side = bool(first.files & second.files) and not self.one_preprint
        if self.slots_differ or (first.numbering != second.numbering and not self.one_preprint):
            return NO_EVIDENCE
        if self.authors_agree:
            same = self.titles_alike or not (side_by_side and self.same_place)
            needed = REVISED if self.one_preprint else RETITLED if self.titles_alike else NEAR_IDENTICAL
            same = same and self.overlap >= needed
        else:
            same = self.overlap >= NEAR_IDENTICAL and (self.titles_alike or not side_by_side)
        return Verdict(Strength.RETITLED, "near-identical abstract") if same else NO_EVIDENCE

    def by_abstract_alone(self) -> Verdict:
        first, second = self.first, self.second
        if not (first.signature.abstract and second.signature.abstract):
            return NO_EVIDENCE
        if first.signature.abstract == second.signature.abstract:
            return Verdict(Strength.SAME_ABSTRACT, "same abstract")
        if first.boilerplate or second.boilerplate:
            return NO_EVIDENCE
        shorter, longer = sorted((first.letters, second.letters), key=len)
        if self.full_abstracts and self.overlap >= NEAR_IDENTICAL:
            return Verdict(Strength.NEAR_ABSTRACT, "near-identical abstract")
        if longer.startswith(shorter) and len(shorter) >= (OPENING_LETTERS if self.same_place else TELLING_OPENING):
            return Verdict(Strength.REVISED_ABSTRACT, "one abstract is the start of the other")
        if self.full_abstracts and not (first.files & second.files and not (self.a.title or self.b.title)):
            if self.overlap >= REVISED:
                return Verdict(Strength.REVISED_ABSTRACT, "a revision of its abstract")
            if self.overlap >= RELATED and self.same_place:
                return Verdict(Strength.RELATED_ABSTRACT, "a revision of its abstract, at the same venue")
        return NO_EVIDENCE

    @property
    def rests_on_a_short_title(self) -> bool:
        return self.verdict().strength == Strength.TITLE and len(self.first.title_words) <= SHORT_TITLE

    @property
    def same_title(self) -> bool:
        return self.first.signature.title == self.second.signature.title

    @property
    def titles_alike(self) -> bool:
        return self.titles_nest or comparable.likeness(self.first.title_words, self.second.title_words) >= ALIKE_TITLES

    @property
    def titles_nest(self) -> bool:
        """One is the other with more words, such as a subtitle."""
        shorter, longer = sorted((self.first.title_words, self.second.title_words), key=len)
        return len(shorter) > 1 and shorter <= longer

    @cached_property
    def authors_agree(self) -> bool:
        return self.first.byline.agrees_with(self.second.byline)

    @cached_property
    def authors_disagree(self) -> bool:
        return self.first.byline.contradicts(self.second.byline)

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
        """One venue holds both, at different places: a column or a yearly report, say."""
        a, b = self.a, self.b
        slots = ((a.year, b.year), (a.volume, b.volume), (a.issue, b.issue), (first_page(a), first_page(b)))
        return self.same_venue and any(differ(*slot) for slot in slots)

    @property
    def kinds_differ(self) -> bool:
        """A thesis or book is not the paper that it is named after."""
        kinds = {self.a.kind, self.b.kind} - {None, "other", "preprint"}
        return len(kinds) == 2 and bool(kinds & {"thesis", "book"})

    @property
    def full_abstracts(self) -> bool:
        return min(len(self.first.letters), len(self.second.letters)) >= FULL_ABSTRACT

    @property
    def abstracts_unrelated(self) -> bool:
        return self.full_abstracts and self.overlap < UNRELATED

    @cached_property
    def overlap(self) -> float:
        """Jaccard's index of the abstracts' shingles."""
        if self.first.signature.abstract == self.second.signature.abstract:
            return float(bool(self.first.signature.abstract))
        first, second = comparable.shingles(self.first.letters), comparable.shingles(self.second.letters)
        shared = len(np.intersect1d(first, second, assume_unique=True))
        return shared / max(1, len(first) + len(second) - shared)
