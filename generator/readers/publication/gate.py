"""The gate between the records that were read and those that are published. Every source passes through it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from generator.model.collection import SourceFile
from generator.model.options import Options, Source
from generator.model.paper import Record
from generator.model.problem import Problem
from generator.readers.entry import Cell
from generator.readers.headings import squash
from generator.readers.normalise.status import status_in
from generator.readers.publication.decision_columns import Column, Heading, decision_columns, is_blank
from generator.readers.publication.verdicts import (
    ACCEPTED,
    REFUSALS,
    REJECTED,
    SUBMITTED_TO,
    UNDECIDED,
    UNDER_REVIEW,
    WITHDRAWN,
    bare_verdict_in,
    weightiest,
)
from generator.runtime import digest

_FORMATS_OF_SEVERAL_TABLES = ("xlsx", "xls", "ods", "markdown-list")
_MOST_VALUES_SHOWN = 6
_MOST_VENUES_OF_ONE_EVENT = 2

ColumnKey = tuple[str, str]  # A heading, and the side table that it is in, if any.


@dataclass(slots=True)
class Candidate:
    """A record that has yet to pass the gate."""

    file: SourceFile
    record: Record
    problems: list[Problem]  # They are told only if it is published.
    cells: Sequence[Cell]
    stated_verdict: str | None  # What its status, venue or group says.
    is_listed: bool  # Its venue lists it, as OpenReview and a conference's own site do.
    verdicts: list[str | None] = field(default_factory=list)  # What its cells say.

    @property
    def verdict(self) -> str | None:
        """None for a paper on which nobody had to decide."""
        return weightiest([self.stated_verdict, *self.verdicts])


def admit(files: Sequence[Sequence[Candidate]], source: Source, options: Options) -> None:
    """Gives each file of one source its records, or the reasons why they are left out, or an error."""
    groups = list(_judged_together(files))
    columns = [_columns(group, source) for group in groups]
    values_in_source: dict[str, set[str]] = defaultdict(set)
    for column in (column for each in columns for column in each.values()):
        values_in_source[squash(column.heading)] |= column.values
    for group, own_columns in zip(groups, columns, strict=True):
        _read_decisions(group, own_columns, values_in_source)
        _mark_submitted(group)
        is_review_open = not _any_accepted(group)
        for candidate in group:
            if not candidate.file.error:
                _settle(candidate, options, is_review_open)


def may_publish(verdict: str | None, options: Options) -> bool:
    if verdict == UNDECIDED:
        return options.include_undecided or options.include_rejected
    return verdict not in REFUSALS or options.include_rejected


def _judged_together(files: Sequence[Sequence[Candidate]]) -> Iterator[Sequence[Candidate]]:
    """Each table is judged alone, unless it is one of many files of its format that hold a submission each."""
    singles = defaultdict(list)
    for candidates in files:
        if len(candidates) == 1:
            singles[candidates[0].file.format].append(candidates[0])
        elif candidates:
            yield from _tables(candidates)
    yield from singles.values()


def _tables(candidates: Sequence[Candidate]) -> Iterator[Sequence[Candidate]]:
    """A key that one JSON record lacks is a blank, but a column that one sheet lacks is not."""
    if candidates[0].file.format not in _FORMATS_OF_SEVERAL_TABLES:
        yield candidates
        return
    for _, rows in groupby(candidates, lambda candidate: [cell.heading for cell in candidate.cells]):
        yield list(rows)


def _columns(group: Sequence[Candidate], source: Source) -> dict[ColumnKey, Column]:
    if source.decisions is None:
        return {}
    is_named = "decision" in source.columns or any("decision" in table.columns for table in source.join)
    columns: dict[ColumnKey, Column] = {}
    for candidate in group:
        for cell in candidate.cells:
            key = (cell.heading, cell.side_table)
            if key not in columns:
                is_chosen = is_named and cell.field == "decision"
                columns[key] = Column(cell.heading, cell.field, set(), source.decisions, is_chosen)
            if not is_blank(cell.value):
                columns[key].values.add(cell.value)
    return columns


def _read_decisions(
    group: Sequence[Candidate], columns: dict[ColumnKey, Column], values_in_source: dict[str, set[str]]
) -> None:
    """Gives each candidate the verdict of its cells. A value that is not understood is an error of its file."""
    is_bibliography = len({candidate.record.venue for candidate in group} - {None}) > _MOST_VENUES_OF_ONE_EVENT
    deciding = decision_columns(list(columns.values()), values_in_source, is_bibliography)
    for key, column in columns.items():
        if column in deciding or column.is_veto:
            _read_column(group, key, column)
        elif column.field != "status":  # The normaliser has read that.
            _read_stray_refusals(group, key, column, has_decisions=bool(deciding))


def _filled_cells(candidate: Candidate, key: ColumnKey) -> list[Cell]:
    """There are several where a heading is repeated, or a side table has two rows for one record."""
    return [cell for cell in candidate.cells if (cell.heading, cell.side_table) == key and not is_blank(cell.value)]


def _read_column(table: Sequence[Candidate], key: ColumnKey, column: Column) -> None:
    verdicts = {value: column.verdict(value) for value in column.values}
    unknown = sorted(value for value, verdict in verdicts.items() if verdict is None)
    has_only_refusals = bool(verdicts) and ACCEPTED not in verdicts.values()
    for candidate in table:
        _note_column(candidate.file, column)
        cells = _filled_cells(candidate, key)
        for cell in cells:
            verdict = verdicts[cell.value]
            if verdict is None:
                candidate.file.error = candidate.file.error or _not_understood(candidate, cell, unknown)
            elif not (column.is_veto and verdict == ACCEPTED):
                _decide(candidate, verdict, cell.value)
        # Where only refusals are written down, a status such as Poster shows an acceptance.
        is_presented = has_only_refusals and status_in(candidate.record.status or "")
        if not (cells or column.is_veto or candidate.is_listed or is_presented):
            candidate.verdicts.append(column.mapped.get("", UNDECIDED))


def _decide(candidate: Candidate, verdict: str, decision: str) -> None:
    record = candidate.record
    candidate.verdicts.append(verdict)
    if candidate.stated_verdict == UNDECIDED:  # A decision is later than a venue or status that says "Submitted".
        candidate.stated_verdict = None
    if verdict == ACCEPTED and record.status in (None, UNDER_REVIEW):
        _set_status(record, status_in(decision))


def _read_stray_refusals(table: Sequence[Candidate], key: ColumnKey, column: Column, has_decisions: bool) -> None:
    """A cell that only says "Withdrawn" counts in any column. So does "Reject", unless it may be one reviewer's."""
    heeded = (WITHDRAWN,) if has_decisions else (WITHDRAWN, REJECTED, UNDECIDED)
    refusals = {value for value in column.values if bare_verdict_in(value) in heeded}
    if not refusals:
        return
    for candidate in table:
        values = (cell.value for cell in _filled_cells(candidate, key))
        candidate.verdicts += [bare_verdict_in(value) for value in values if value in refusals]


def _note_column(file: SourceFile, column: Column) -> None:
    if column.heading in file.decision_columns:
        return
    file.decision_columns.append(column.heading)
    if column.rank < Heading.DECISION and column.field != "withdrawn":
        advice = "if it holds none, give the source the option decisions: false"
        file.problems.append(Problem(file.file, None, f"'{column.heading}' is read as decisions; {advice}", "note"))


def _not_understood(candidate: Candidate, cell: Cell, unknown: list[str]) -> Problem:
    others = [value for value in unknown if value != cell.value]
    listed = json.dumps([cell.value, *others][:_MOST_VALUES_SHOWN], ensure_ascii=False)
    message = (
        f"the decision '{cell.value}' under '{cell.heading}' is not understood. Say what it means with the source's "
        f"option, as in decisions: {{accepted: {listed}}}; the other lists are rejected, withdrawn and undecided. "
        "If the source holds no decisions, set decisions: false"
    )
    file, line = (cell.side_table, cell.line) if cell.side_table else candidate.record.origin
    return Problem(file, line, message, "error")


def _mark_submitted(group: Sequence[Candidate]) -> None:
    """A venue of "Submitted to ..." is OpenReview's state, or else a lab's own word on its paper, which stays."""
    decided = (candidate.record for candidate in group if candidate.verdict in (None, ACCEPTED))
    programmes = {(record.venue, record.year) for record in decided if record.status}
    for candidate in group:
        record = candidate.record
        if record.venue and record.venue.startswith(SUBMITTED_TO) and not (record.journal or record.booktitle):
            venue = record.venue.removeprefix(SUBMITTED_TO)
            if candidate.verdict or record.openreview or (venue, record.year) in programmes:
                record.venue, record.digest = venue, digest(record.digest, venue)
                if candidate.verdict is None:
                    candidate.stated_verdict = UNDECIDED


def _any_accepted(group: Sequence[Candidate]) -> bool:
    """OpenReview also holds papers imported from elsewhere, which say nothing of a venue's decisions."""
    reviewing = {candidate.record.venue for candidate in group if candidate.verdict == UNDECIDED}
    for candidate in group:
        record = candidate.record
        is_accepted_there = record.status or record.venue in reviewing or not record.openreview
        if candidate.verdict == ACCEPTED or (candidate.verdict is None and is_accepted_there):
            return True
    return False


def _settle(candidate: Candidate, options: Options, is_review_open: bool) -> None:
    """Publishes a record or accounts for it. Once a venue has decided, whatever still waits was passed over."""
    file, record, verdict = candidate.file, candidate.record, candidate.verdict
    is_in_open_review = verdict == UNDECIDED and is_review_open and _everyone_may_read(candidate)
    if is_in_open_review or may_publish(verdict, options):
        if verdict not in (None, ACCEPTED):
            _set_status(record, UNDER_REVIEW if verdict == UNDECIDED else verdict)
        file.records.append(record)
        file.problems += candidate.problems
        return
    if verdict == UNDECIDED:
        reason = "a submission that was not accepted, or not yet; set include_undecided to publish it"
    else:
        reason = f"{str(verdict).lower()} submission; set include_rejected to publish it"
    file.skipped.append(Problem(*record.origin, reason, "note"))
    file.refused.append(record)


def _everyone_may_read(candidate: Candidate) -> bool:
    """OpenReview marks a public note so, also in a table that was made of its notes."""
    return any(cell.heading == "readers" and "everyone" in cell.value for cell in candidate.cells)


def _set_status(record: Record, status: str | None) -> None:
    if record.status != status:
        record.status, record.digest = status, digest(record.digest, status)
