"""Whether two records are one paper. A missed merge is a repeat but a wrong one loses a paper: doubt keeps apart."""

from enum import IntEnum
from typing import NamedTuple

from generator.catalog.merging.bylines import Kinship
from generator.catalog.merging.comparable import OPENING_LETTERS, WITH_THE_PAPERS_ABSTRACT
from generator.catalog.merging.pairs import SHORT_TITLE, PairFeatures, RecordFeatures
from generator.catalog.merging.publication import differ, first_page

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
    """Weighs what two records have in common. docs/merging.md states these rules."""

    def __init__(self, first: RecordFeatures, second: RecordFeatures, crowded_ids: set[str]) -> None:
        super().__init__(first, second)
        self.crowded_ids = crowded_ids

    def verdict(self) -> MergeVerdict:
        one_is_a_notice = self.both_titled and not self.same_title and self.first.notice != self.second.notice
        if self.ids_differ or one_is_a_notice:
            return APART
        for identifier in self.shared_ids:
            if self._bears_out(identifier):
                return MergeVerdict(EvidenceStrength.ID, f"same {identifier.rpartition(' ')[0]}")
        if differ(self.a.openreview, self.b.openreview):
            # OpenReview gives a new id to a preprint's listing and to each resubmission.
            is_resubmitted = self.authors_agree and (self.places_differ or self.one_preprint)
            if not is_resubmitted:
                return APART
        if not self.both_titled:
            return APART if self.authors_disagree else self._by_abstract_alone()
        if not self.same_title:
            return self._despite_titles()
        return self._by_generic_title() if self.generic_title else self._by_title()

    @property
    def rests_on_a_short_title(self) -> bool:
        return self.verdict().strength == EvidenceStrength.TITLE and len(self.first.title_words) <= SHORT_TITLE

    def _bears_out(self, identifier: str) -> bool:
        """Whether something else agrees with a shared id. It may be a whole volume's, or copied from the row above."""
        is_crowded = identifier in self.crowded_ids
        if not self.both_titled:
            other_text = self.abstracts_unrelated and not self.authors_agree
            return not (is_crowded or self.authors_disagree or other_text)
        if self.same_title:
            if self.generic_title:
                return not (self.authors_disagree or self.slots_differ)
            return not (is_crowded and self.authors_disagree)
        if self.authors_disagree or self.numbers_differ:
            return False
        same_text = self.abstracts_share(RELATED)
        if is_crowded:
            return ((same_text and self.authors_agree) or self.titles_nest) and not self.pages_differ
        if self.titles_vary or same_text:
            return not (self.pages_differ and (self.abstracts_unrelated or self.same_venue))
        if identifier.startswith("DOI"):  # One team may have two papers in a volume.
            same_first_page = bool(first_page(self.a)) and first_page(self.a) == first_page(self.b)
            alike = self.titles_alike and not (self.pages_differ or self.side_by_side)
            return self.authors_agree and (same_first_page or alike) and not self.abstracts_unrelated
        nothing_against = not (self.abstracts_unrelated or self.places_differ or self.side_by_side)
        if self.titles_alike:
            return self.authors_agree or nothing_against
        return self.authors_agree and nothing_against

    @property
    def _has_more_than_a_title(self) -> bool:
        return self.authors_agree or self.same_place or self.same_page

    def _by_generic_title(self) -> MergeVerdict:
        is_elsewhere = self.places_differ or self.slots_differ or differ(self.a.year, self.b.year)
        if is_elsewhere or self.authors_disagree or self.abstracts_unrelated or not self._has_more_than_a_title:
            return APART
        return MergeVerdict(EvidenceStrength.TITLE, "same title and venue, authors or link")

    def _by_title(self) -> MergeVerdict:
        if self.abstracts_share(REVISED):
            are_namesakes = self.short_title and self.authors_disagree
            return APART if are_namesakes else MergeVerdict(EvidenceStrength.TITLE_AND_MORE, "same title")
        if self.slots_differ or self.kinds_differ:
            return APART
        if self.authors_disagree:
            return OUTWEIGHED_TITLE if self.same_place and not self.abstracts_unrelated else APART
        support = self._support_of_authors() + self.same_page
        doubts = self.abstracts_unrelated + self.places_differ + self.years_apart
        too_late = self.years_apart and (support < 1 or (self.places_differ and not self.same_page))
        if too_late or doubts > support + (not self.short_title):
            return APART if self.kinship == Kinship.UNKNOWN else OUTWEIGHED_TITLE
        strength = EvidenceStrength.TITLE_AND_MORE if self._has_more_than_a_title else EvidenceStrength.TITLE
        return MergeVerdict(strength, "same title")

    def _support_of_authors(self) -> int:
        """How many doubts about two records of one title their authors make up for."""
        if self.kinship == Kinship.TRACE:
            return 0 if self.same_place else -1
        if self.kinship == Kinship.INITIAL:
            return int(self.a.year == self.b.year)
        return {Kinship.TEAM: 2, Kinship.PERSON: 1}.get(self.kinship, 0)

    def _despite_titles(self) -> MergeVerdict:
        """Judge records of different titles. Lists do put one paper's abstract on its neighbour, so more is needed."""
        if self.authors_disagree or self.numbers_differ:
            return APART
        if self.kinds_differ or self.slots_differ:
            return NO_EVIDENCE
        if self.first.numbering != self.second.numbering and not self.one_preprint:
            return NO_EVIDENCE
        if self.abstracts_share(self._overlap_needed()) and self._may_be_retitled():
            return MergeVerdict(EvidenceStrength.RETITLED, "near-identical abstract")
        return NO_EVIDENCE

    def _overlap_needed(self) -> float:
        if self.authors_agree and self.one_preprint:
            return REVISED
        if self.authors_agree and self.titles_alike:
            return RETITLED
        return NEAR_IDENTICAL

    def _may_be_retitled(self) -> bool:
        if self.titles_alike:
            return True
        fits_both = self.first.abstract_fits_title and self.second.abstract_fits_title
        if self.authors_agree:
            are_neighbours = self.side_by_side and self.same_place
            return not are_neighbours and (fits_both or not self.places_differ)
        return fits_both and not (self.side_by_side or self.places_differ)

    def _by_abstract_alone(self) -> MergeVerdict:
        first, second = self.first, self.second
        if not (first.signature.abstract and second.signature.abstract):
            return NO_EVIDENCE
        if {first.notice, second.notice} & WITH_THE_PAPERS_ABSTRACT:
            return NO_EVIDENCE
        if self.same_abstract:
            return MergeVerdict(EvidenceStrength.SAME_ABSTRACT, "same abstract")
        if first.boilerplate or second.boilerplate:
            return NO_EVIDENCE
        if self.full_abstracts and self.overlap >= NEAR_IDENTICAL:
            return MergeVerdict(EvidenceStrength.NEAR_ABSTRACT, "near-identical abstract")
        shorter, longer = sorted((first.letters, second.letters), key=len)
        letters_needed = OPENING_LETTERS if self.same_place else TELLING_OPENING
        if longer.startswith(shorter) and len(shorter) >= letters_needed:
            return MergeVerdict(EvidenceStrength.REVISED_ABSTRACT, "one abstract is the start of the other")
        # Two bare abstracts in one file are more likely a paper and its follow-up than two versions.
        both_bare_in_one_file = not (self.a.title or self.b.title) and bool(first.files & second.files)
        if both_bare_in_one_file or not self.full_abstracts:
            return NO_EVIDENCE
        if self.overlap >= REVISED:
            return MergeVerdict(EvidenceStrength.REVISED_ABSTRACT, "a revision of its abstract")
        if self.overlap >= RELATED and self.same_place:
            return MergeVerdict(EvidenceStrength.RELATED_ABSTRACT, "a revision of its abstract, at the same venue")
        return NO_EVIDENCE
