"""Whether two records are one paper. A missed merge is a repeat but a wrong one loses a paper: doubt keeps apart."""

from enum import IntEnum
from typing import NamedTuple

from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import Kinship
from generator.catalog.merging.comparable import OPENING_LETTERS, WITH_THE_PAPERS_ABSTRACT
from generator.catalog.merging.pairs import SHORT_TITLE, PairFeatures, RecordFeatures
from generator.catalog.merging.publication import differ, first_page, identifiers, publisher_doi

# The share of two abstracts' shingles that both have. Follow-ups by the same authors reach 0.5.
NEAR_IDENTICAL = 0.8
RETITLED = 0.65
REVISED = 0.55
RELATED = 0.3
TELLING_OPENING = 90  # Letters that two different papers hardly ever begin with.


class EvidenceStrength(IntEnum):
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


class MergeVerdict(NamedTuple):
    strength: EvidenceStrength
    reason: str = ""


NO_EVIDENCE, APART = MergeVerdict(EvidenceStrength.NONE), MergeVerdict(EvidenceStrength.APART)
OUTWEIGHED_TITLE = MergeVerdict(EvidenceStrength.APART, "same title")  # Too close a call to make in silence.


class RecordPair(PairFeatures):
    def __init__(self, first: RecordFeatures, second: RecordFeatures, crowded_ids: set[str]) -> None:
        super().__init__(first, second)
        self.crowded_ids = crowded_ids

    def verdict(self) -> MergeVerdict:
        a, b = self.a, self.b
        if self.ids_differ or (a.title and b.title and self.first.notice != self.second.notice and not self.same_title):
            return APART
        for identifier in self.shared_ids:
            if self.bears_out(identifier):
                return MergeVerdict(EvidenceStrength.ID, f"same {identifier.rpartition(' ')[0]}")
        # OpenReview gives a new id to a preprint's listing and to each resubmission.
        if differ(a.openreview, b.openreview) and not (
            self.authors_agree and (self.places_differ or self.one_preprint)
        ):
            return APART
        if not (a.title and b.title):
            return APART if self.authors_disagree else self.by_abstract_alone()
        return self.by_title() if self.same_title else self.despite_titles()

    @property
    def ids_differ(self) -> bool:
        return differ(publisher_doi(self.a), publisher_doi(self.b)) or differ(self.a.arxiv, self.b.arxiv)

    @property
    def shared_ids(self) -> list[str]:
        return sorted(identifiers(self.a) & identifiers(self.b))

    @property
    def rests_on_a_short_title(self) -> bool:
        return self.verdict().strength == EvidenceStrength.TITLE and len(self.first.title_words) <= SHORT_TITLE

    def bears_out(self, identifier: str) -> bool:
        """An id may be a whole volume's, or copied from the row above, so something else has to agree with it."""
        crowded = identifier in self.crowded_ids
        if not (self.a.title and self.b.title):
            return not (crowded or self.authors_disagree or (self.abstracts_unrelated and not self.authors_agree))
        if self.same_title:
            stock = comparable.is_generic(self.a.title.readable())
            return not ((crowded or stock) and self.authors_disagree) and not (stock and self.slots_differ)
        if self.authors_disagree or differ(self.first.numbering, self.second.numbering):
            return False
        same_text = self.full_abstracts and self.overlap >= RELATED and not self.is_boilerplate
        if crowded:
            return ((same_text and self.authors_agree) or self.titles_nest) and not self.pages_differ
        if self.titles_vary or same_text:
            return not (self.pages_differ and (self.abstracts_unrelated or self.same_venue))
        if identifier.startswith("DOI"):  # One team may have two papers in a volume.
            same_slot = bool(first_page(self.a)) and first_page(self.a) == first_page(self.b)
            alike = self.titles_alike and not (self.pages_differ or self.side_by_side)
            return self.authors_agree and (same_slot or alike) and not self.abstracts_unrelated
        if self.titles_alike:
            return self.authors_agree or not (self.abstracts_unrelated or self.places_differ or self.side_by_side)
        return self.authors_agree and not (self.abstracts_unrelated or self.places_differ or self.side_by_side)

    def by_title(self) -> MergeVerdict:
        if comparable.is_generic(self.a.title.readable()):
            same = self.authors_agree or self.same_place or self.same_page
            same = same and not (self.places_differ or self.slots_differ or differ(self.a.year, self.b.year))
            same = same and not (self.authors_disagree or self.abstracts_unrelated)
            return MergeVerdict(EvidenceStrength.TITLE, "same title and venue, authors or link") if same else APART
        if self.full_abstracts and self.overlap >= REVISED and not self.is_boilerplate:
            namesakes = self.short_title and self.authors_disagree
            return APART if namesakes else MergeVerdict(EvidenceStrength.TITLE_AND_MORE, "same title")
        if self.slots_differ or self.kinds_differ:
            return APART
        if self.authors_disagree:
            return OUTWEIGHED_TITLE if self.same_place and not self.abstracts_unrelated else APART
        support = self.support_of_authors + self.same_page
        doubts = self.abstracts_unrelated + self.places_differ + self.years_apart
        too_late = self.years_apart and (support < 1 or (self.places_differ and not self.same_page))
        if too_late or doubts > support + (not self.short_title):
            return APART if self.kinship == Kinship.UNKNOWN else OUTWEIGHED_TITLE
        borne_out = self.authors_agree or self.same_place or self.same_page
        return MergeVerdict(EvidenceStrength.TITLE_AND_MORE if borne_out else EvidenceStrength.TITLE, "same title")

    @property
    def support_of_authors(self) -> int:
        """How many doubts about two records of one title their authors make up for."""
        if self.kinship == Kinship.TRACE:
            return 0 if self.same_place else -1
        if self.kinship == Kinship.INITIAL:
            return int(self.a.year == self.b.year)
        return {Kinship.TEAM: 2, Kinship.PERSON: 1}.get(self.kinship, 0)

    def despite_titles(self) -> MergeVerdict:
        """Lists do put one paper's abstract on its neighbour, so an abstract alone does not overrule two titles."""
        first, second = self.first, self.second
        if self.authors_disagree or differ(first.numbering, second.numbering):
            return APART
        if not self.full_abstracts or self.is_boilerplate or self.kinds_differ:
            return NO_EVIDENCE
        if self.slots_differ or (first.numbering != second.numbering and not self.one_preprint):
            return NO_EVIDENCE
        fits_both = first.abstract_fits_title and second.abstract_fits_title
        if self.titles_alike:
            same = True
        elif self.authors_agree:
            same = not (self.side_by_side and self.same_place) and (fits_both or not self.places_differ)
        else:
            same = fits_both and not (self.side_by_side or self.places_differ)
        needed = REVISED if self.one_preprint else RETITLED if self.titles_alike else NEAR_IDENTICAL
        same = same and self.overlap >= (needed if self.authors_agree else NEAR_IDENTICAL)
        return MergeVerdict(EvidenceStrength.RETITLED, "near-identical abstract") if same else NO_EVIDENCE

    @property
    def is_boilerplate(self) -> bool:
        """The abstract is on many papers, or on these two and about neither."""
        first, second = self.first, self.second
        if first.boilerplate or second.boilerplate or (first.has_stock_abstract and second.has_stock_abstract):
            return True
        fits_one = first.abstract_fits_title or second.abstract_fits_title
        return self.same_abstract and not (fits_one or self.same_title or self.titles_vary)

    def by_abstract_alone(self) -> MergeVerdict:
        first, second = self.first, self.second
        if not (first.signature.abstract and second.signature.abstract):
            return NO_EVIDENCE
        if {first.notice, second.notice} & WITH_THE_PAPERS_ABSTRACT:
            return NO_EVIDENCE
        if self.same_abstract:
            return MergeVerdict(EvidenceStrength.SAME_ABSTRACT, "same abstract")
        if first.boilerplate or second.boilerplate:
            return NO_EVIDENCE
        shorter, longer = sorted((first.letters, second.letters), key=len)
        if self.full_abstracts and self.overlap >= NEAR_IDENTICAL:
            return MergeVerdict(EvidenceStrength.NEAR_ABSTRACT, "near-identical abstract")
        if longer.startswith(shorter) and len(shorter) >= (OPENING_LETTERS if self.same_place else TELLING_OPENING):
            return MergeVerdict(EvidenceStrength.REVISED_ABSTRACT, "one abstract is the start of the other")
        if self.full_abstracts and not (first.files & second.files and not (self.a.title or self.b.title)):
            if self.overlap >= REVISED:
                return MergeVerdict(EvidenceStrength.REVISED_ABSTRACT, "a revision of its abstract")
            if self.overlap >= RELATED and self.same_place:
                return MergeVerdict(EvidenceStrength.RELATED_ABSTRACT, "a revision of its abstract, at the same venue")
        return NO_EVIDENCE
