"""Submissions that have no decision. Whether they are published depends on the papers beside them."""

from collections.abc import Sequence

from generator.model.collection import SourceFile
from generator.model.paper import Record
from generator.model.problem import Problem
from generator.readers.normalise.status import REFUSALS, SUBMITTED_TO, UNDECIDED, UNDER_REVIEW
from generator.runtime import digest


def settle_undecided(files: Sequence[SourceFile], include_rejected: bool) -> None:
    """For the files of one source. Each is judged alone, unless it is one of many that hold a submission each."""
    singles = [file for file in files if len(file.records) == 1]
    for group in (singles, *([file] for file in files if len(file.records) > 1)):
        records = [record for file in group for record in file.records]
        _mark_submitted(records)
        is_decided = _any_accepted(records)
        for file in group:
            waiting = [record for record in file.records if record.status == UNDECIDED]
            if waiting and is_decided and not include_rejected:
                reason = "a submission that was not accepted, or not yet; set include_rejected to publish it"
                file.skipped += [Problem(*record.origin, reason, "note") for record in waiting]
                file.records = [record for record in file.records if record.status != UNDECIDED]
            for record in waiting:
                record.status = UNDER_REVIEW
                record.digest = digest(record.digest, UNDER_REVIEW)


def _any_accepted(records: list[Record]) -> bool:
    """OpenReview also holds papers imported from elsewhere, which say nothing of a venue's decisions."""
    reviewing = {record.venue for record in records if record.status == UNDECIDED}
    others = (record for record in records if record.status not in (UNDECIDED, *REFUSALS))
    return any(record.status or record.venue in reviewing or not record.openreview for record in others)


def _mark_submitted(records: list[Record]) -> None:
    """A venue of "Submitted to ..." is OpenReview's state, or else a lab's own word on its paper, which stays."""
    programmes = {(record.venue, record.year) for record in records if record.status not in (None, UNDECIDED)}
    for record in records:
        if record.venue and record.venue.startswith(SUBMITTED_TO) and not (record.journal or record.booktitle):
            venue = record.venue.removeprefix(SUBMITTED_TO)
            if record.openreview or (venue, record.year) in programmes:
                record.venue, record.status = venue, UNDECIDED
