"""The gate between the records that were read and those that are published. Every source passes through it."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from generator.model.collection import SourceFile
from generator.model.options import Options, Source
from generator.model.paper import Record
from generator.model.problem import Problem
from generator.readers.entry import Cell
from generator.readers.headings import squash
from generator.readers.normalise.status import status_in
from generator.readers.normalise.values import as_flag
from generator.readers.publication.decision_columns import Column, Heading, TableKind, decision_columns, is_blank
from generator.readers.publication.other_files import heed_other_files
from generator.readers.publication.verdicts import (
    ACCEPTED,
    IN_REVIEW,
    OWN_WORK,
    PRIVATE,
    REFUSALS,
    REJECTED,
    SUBMITTED_TO,
    UNDECIDED,
    UNDER_REVIEW,
    Candidate,
    is_own_word,
    verdict_in,
    verdict_in_group,
    weightiest,
)
from generator.runtime import digest

_FORMATS_OF_SEVERAL_TABLES = ("xlsx", "xls", "ods", "markdown-list", "html-list")
_MOST_VALUES_SHOWN = 6
_MOST_VENUES_OF_ONE_EVENT = 2

ColumnKey = tuple[str, str]  # A heading, and the side table that it is in, if any.
Table = Sequence[Candidate]


def admit(sources: Iterable[tuple[Source, Sequence[Table]]], options: Options) -> None:
    """Give each file of each source its records, or the reasons why they are left out, or an error."""
    candidates: list[Candidate] = []
    for source, files in sources:
        _judge(files, source)
        for file in files:
            candidates += file
    passing, held = [], []
    for candidate in candidates:
        if _passes(candidate, options):
            passing.append(candidate)
        else:
            held.append(candidate)
    if held and any(candidate.file is not held[0].file for candidate in candidates):
        heed_other_files(passing, held)
    for candidate in candidates:
        if not candidate.file.error:
            _settle(candidate, options)


def may_publish(verdict: str | None, options: Options) -> bool:
    if verdict in (UNDECIDED, IN_REVIEW):
        return options.include_undecided or options.include_rejected
    if verdict in REFUSALS:
        return options.include_rejected
    return verdict != PRIVATE


def _passes(candidate: Candidate, options: Options) -> bool:
    verdict = candidate.verdict
    return may_publish(verdict, options) or (verdict == UNDECIDED and candidate.is_in_open_review)


def _judge(files: Sequence[Table], source: Source) -> None:
    """Give each candidate of one source the verdicts of its groups and its cells."""
    tables = list(_judged_together(files))
    columns = [_columns(table, source) for table in tables]
    kinds = [_kind_of(table, own.values()) for table, own in zip(tables, columns, strict=True)]
    values_in_source: dict[str, Counter[str]] = defaultdict(Counter)
    for table, own_columns, kind in zip(tables, columns, kinds, strict=True):
        for column in own_columns.values():
            values_in_source[squash(column.heading)].update(column.values)
        for candidate in table:
            candidate.is_in_bibliography = kind == TableKind.BIBLIOGRAPHY
    _read_groups(files)
    for table, own_columns, kind in zip(tables, columns, kinds, strict=True):
        _read_own_submissions(table)
        _read_privacy(table, own_columns, kind)
        if source.decisions is not None:
            _read_decisions(table, own_columns, values_in_source, kind)
        _mark_submitted(table)
        if not _any_accepted(table):
            for candidate in table:
                candidate.is_in_open_review = _everyone_may_read(candidate)


def _judged_together(files: Sequence[Table]) -> Iterator[Table]:
    """Each table is judged alone, unless it is one of many files of its format that hold a submission each."""
    singles = defaultdict(list)
    for candidates in files:
        if len(candidates) == 1:
            singles[candidates[0].file.format].append(candidates[0])
        elif candidates:
            yield from _tables(candidates)
    yield from singles.values()


def _tables(candidates: Table) -> Iterator[Table]:
    """A key that one JSON record lacks is a blank, but a column that one sheet lacks is not."""
    if candidates[0].file.format not in _FORMATS_OF_SEVERAL_TABLES:
        yield candidates
        return
    for _, rows in groupby(candidates, lambda candidate: [cell.heading for cell in candidate.cells]):
        yield list(rows)


def _columns(table: Table, source: Source) -> dict[ColumnKey, Column]:
    is_named = "decision" in source.columns or any("decision" in side.columns for side in source.join)
    is_from_openreview = all(candidate.record.openreview for candidate in table)
    columns: dict[ColumnKey, Column] = {}
    for cell, count in Counter(cell for candidate in table for cell in candidate.cells).items():
        key = (cell.heading, cell.side_table)
        if key not in columns:
            is_chosen = is_named and cell.field == "decision"
            columns[key] = Column(cell.heading, cell.field, source.decisions or {}, is_chosen, is_from_openreview)
        if not is_blank(cell.value):
            columns[key].values[cell.value] += count
    for column in columns.values():
        column.has_blanks = column.values.total() < len(table)
    return columns


def _kind_of(table: Table, columns: Iterable[Column]) -> TableKind:
    """Tell a bibliography by its many venues or years, its citations, or a status such as "In press"."""
    records = [candidate.record for candidate in table]
    venues = {(record.venue or "").removeprefix(SUBMITTED_TO) for record in records}
    years = {record.year for record in records} - {None}
    if len(venues) == 1 and all(venues) and len(years) <= 1:
        return TableKind.ONE_EVENT
    places = max(len(venues - {""}), len(years))
    has_many_places = places > _MOST_VENUES_OF_ONE_EVENT or (places > 1 and 2 * places >= len(records))
    cited = sum(bool(record.doi or record.journal or record.booktitle) for record in records)
    statuses = (value for column in columns if column.rank == Heading.STATUS for value in column.values)
    if has_many_places or 2 * cited > len(records) or any(map(is_own_word, statuses)):
        return TableKind.BIBLIOGRAPHY
    return TableKind.UNKNOWN


def _read_groups(files: Sequence[Table]) -> None:
    """Give each candidate the verdict in the name of its file, sheet or section.

    "Under review" is a lab's own word, unless the groups beside it show that they are sorted by decision.
    """
    of_files = {verdict_in_group(name) for file in files if file for name in file[0].file_names}
    for file in files:
        names = {name for candidate in file for name in candidate.groups}
        beside = of_files | set(map(verdict_in_group, names))
        if beside <= {None, ACCEPTED, OWN_WORK}:
            continue
        has_refusals = not beside.isdisjoint(REFUSALS)
        for candidate in file:
            verdicts = [verdict_in_group(name) for name in (*candidate.groups, *candidate.file_names)]
            is_sorted = ACCEPTED in beside or (has_refusals and not candidate.is_in_bibliography)
            if IN_REVIEW in verdicts and is_sorted and OWN_WORK not in beside:
                verdicts.append(UNDECIDED)
            held_back = [verdict for verdict in verdicts if verdict in (*REFUSALS, UNDECIDED)]
            candidate.stated_verdict = weightiest([candidate.stated_verdict, *held_back])


def _read_own_submissions(table: Table) -> None:
    """Settle whether "Under review for OwlConf 2027" is a lab's own word, or the state of a venue's submission."""
    waiting = [candidate for candidate in table if candidate.stated_verdict == IN_REVIEW]
    if not waiting:
        return
    decided = {(each.record.venue, each.record.year) for each in table if not each.stated_verdict and each.record.venue}
    for candidate in waiting:
        record = candidate.record
        is_venues = candidate.is_listed or record.openreview or (record.venue, record.year) in decided
        if candidate.is_in_bibliography and not is_venues:
            candidate.stated_verdict = None
            _set_status(record, UNDER_REVIEW)
        else:
            candidate.stated_verdict = UNDECIDED


def _read_privacy(table: Table, columns: Mapping[ColumnKey, Column], kind: TableKind) -> None:
    """Hold back the papers that say "Private: yes" or "Publish: no"."""
    for key, column in columns.items():
        private = column.private_values(kind)
        if private is None:
            continue
        for candidate in table:
            _note_column(candidate.file, column.heading)
            values = [cell.value for cell in _filled_cells(candidate, key)] or [""]
            if not private.isdisjoint(values):
                candidate.verdicts.append(PRIVATE)


def _read_decisions(
    table: Table,
    columns: Mapping[ColumnKey, Column],
    values_in_source: Mapping[str, Counter[str]],
    kind: TableKind,
) -> None:
    """Give each candidate the verdict of its cells. A value that is not understood is an error of its file."""
    deciding = decision_columns(list(columns.values()), values_in_source, kind)
    for key, column in columns.items():
        if column in deciding or column.is_veto:
            _read_column(table, key, column)
        else:
            _read_stray_refusals(table, key, column.stray_refusals(kind, has_decisions=bool(deciding)))


def _filled_cells(candidate: Candidate, key: ColumnKey) -> list[Cell]:
    """There are several where a heading is repeated, or a side table has two rows for one record."""
    return [cell for cell in candidate.cells if (cell.heading, cell.side_table) == key and not is_blank(cell.value)]


def _read_column(table: Table, key: ColumnKey, column: Column) -> None:
    verdicts = {value: column.verdict(value) for value in column.values}
    has_only_refusals = bool(verdicts) and ACCEPTED not in verdicts.values()
    is_guess = column.rank < Heading.DECISION and column.read_as != "withdrawn"
    for candidate in table:
        _note_column(candidate.file, column.heading, is_guess)
        cells = _filled_cells(candidate, key)
        for cell in cells:
            verdict = verdicts[cell.value]
            if verdict is None:
                _refuse(candidate, cell, verdicts)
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


def _read_stray_refusals(table: Table, key: ColumnKey, refusals: Mapping[str, str | None]) -> None:
    if not refusals:
        return
    for candidate in table:
        for cell in _filled_cells(candidate, key):
            if refusals.get(cell.value):
                candidate.verdicts.append(refusals[cell.value])
            elif cell.value in refusals:
                _refuse(candidate, cell, refusals)


def _note_column(file: SourceFile, heading: str, is_guess: bool = False) -> None:
    if heading in file.decision_columns:
        return
    file.decision_columns.append(heading)
    if is_guess:
        advice = "if it holds none, give the source the option decisions: false"
        file.problems.append(Problem(file.file, None, f"'{heading}' is read as decisions; {advice}", "note"))


def _refuse(candidate: Candidate, cell: Cell, verdicts: Mapping[str, str | None]) -> None:
    """Make an error of a file's first value that is not understood, and show how to map such values."""
    if candidate.file.error:
        return
    others = sorted(value for value, verdict in verdicts.items() if verdict is None and value != cell.value)
    mapping = _mapping([cell.value, *others][:_MOST_VALUES_SHOWN])
    message = (
        f"the decision '{cell.value}' under '{cell.heading}' is not understood. Say what it means with the source's "
        f"option, as in decisions: {mapping}; the lists are accepted, rejected, withdrawn and undecided. "
        "If the source holds no decisions, set decisions: false"
    )
    file, line = (cell.side_table, cell.line) if cell.side_table else candidate.record.origin
    candidate.file.error = Problem(file, line, message, "error")


def _mapping(values: Collection[str]) -> str:
    """Write an example of the `decisions` option. Of the values that give no hint, only the first is accepted."""
    lists: dict[str, list[str]] = defaultdict(list)
    for value in values:
        hint = {True: ACCEPTED, False: REJECTED, None: verdict_in(value)}[as_flag(value)]
        verdict = hint or (UNDECIDED if lists else ACCEPTED)
        lists[verdict.lower()].append(value)
    parts = [f"{name}: {json.dumps(lists[name], ensure_ascii=False)}" for name in sorted(lists)]
    return "{" + ", ".join(parts) + "}"


def _mark_submitted(table: Table) -> None:
    """A venue of "Submitted to ..." is OpenReview's state, or else a lab's own word on its paper, which stays."""
    decided = (candidate.record for candidate in table if candidate.verdict in (None, ACCEPTED))
    programmes = {(record.venue, record.year) for record in decided if record.status}
    for candidate in table:
        record = candidate.record
        if record.venue and record.venue.startswith(SUBMITTED_TO) and not (record.journal or record.booktitle):
            venue = record.venue.removeprefix(SUBMITTED_TO)
            if candidate.verdict or record.openreview or (venue, record.year) in programmes:
                record.venue, record.digest = venue, digest(record.digest, venue)
                if candidate.verdict is None:
                    candidate.stated_verdict = UNDECIDED


def _any_accepted(table: Table) -> bool:
    """OpenReview also holds papers imported from elsewhere, which say nothing of a venue's decisions."""
    reviewing = {candidate.record.venue for candidate in table if candidate.verdict == UNDECIDED}
    for candidate in table:
        record = candidate.record
        is_accepted_there = record.status or record.venue in reviewing or not record.openreview
        if candidate.verdict == ACCEPTED or (candidate.verdict is None and is_accepted_there):
            return True
    return False


def _settle(candidate: Candidate, options: Options) -> None:
    """Publish a record or account for it."""
    file, record, verdict = candidate.file, candidate.record, candidate.verdict
    if _passes(candidate, options):
        if verdict not in (None, ACCEPTED):
            _set_status(record, UNDER_REVIEW if verdict == UNDECIDED else verdict)
        file.records.append(record)
        file.problems += candidate.problems
        return
    if verdict == PRIVATE:
        reason = "marked as private, or not as public"
    elif verdict == UNDECIDED:
        reason = "a submission that was not accepted, or not yet; set include_undecided to publish it"
    else:
        reason = f"{str(verdict).lower()} submission; set include_rejected to publish it"
    file.skipped.append(candidate.held_by or Problem(*record.origin, reason, "note"))
    file.refused.append(record)


def _everyone_may_read(candidate: Candidate) -> bool:
    """OpenReview marks a public note so, also in a table that was made of its notes."""
    return any(cell.heading == "readers" and "everyone" in cell.value for cell in candidate.cells)


def _set_status(record: Record, status: str | None) -> None:
    if record.status != status:
        record.status, record.digest = status, digest(record.digest, status)
