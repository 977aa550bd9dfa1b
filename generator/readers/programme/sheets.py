"""A programme in a spreadsheet: CSV with any separator, or a workbook's visible sheets."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice

from generator.model.options import ProgrammeSource
from generator.model.problem import InputError
from generator.readers.entry import Document
from generator.readers.formats.sheets.delimited import SEPARATORS, rows_in
from generator.readers.formats.sheets.table import HEADER_SEARCH_ROWS, Row, Sheet, cell_text, overflow_message
from generator.readers.programme.columns import Cells, events_of, is_enough, lacking, positions_in, report_headings
from generator.readers.programme.events import RawEvent


def read_delimited(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """Read text with the separator whose header names the most columns."""
    headings = {each: _header(rows_in(document.text, each), source).cells for each in SEPARATORS}
    separator = max(headings, key=lambda each: len(positions_in(headings[each], source.columns)))
    width = len(headings[separator])
    rows = list(rows_in(document.text, separator, width if width > 1 else 0, document))
    return events_of(list(_cells(rows, document, source)), document, source)


def read_workbook(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """Read every visible sheet that has titles and times. The others may hold the papers."""
    from generator.readers.formats.sheets.workbook import open_workbook  # Only workbooks need its library.

    sheets = {sheet.name: _rows(sheet) for sheet in open_workbook(document).sheets}
    timed = [name for name, rows in sheets.items() if not lacking(_header(rows, source).cells, source.columns)]
    if not timed:
        first_sheet = next(iter(sheets.values()), [])
        raise document.refusal(None, lacking(_header(first_sheet, source).cells, source.columns))
    for name, rows in sheets.items():
        if name not in timed:
            document.report(None, f"sheet '{name}' was passed over: it has no title and start columns", "note")
            continue
        try:
            yield from events_of(list(_cells(rows, document, source)), document, source)
        except InputError as error:
            raise document.refusal(error.problem.line, f"sheet '{name}': {error.problem.message}") from None


def _header(rows: Iterable[Row], source: ProgrammeSource) -> Row:
    def merit(row: Row) -> tuple[bool, int]:
        positions = positions_in(row.cells, source.columns)
        return is_enough(positions), len(positions)

    return max(islice(rows, HEADER_SEARCH_ROWS), key=merit, default=Row(1, []))


def _cells(rows: Sequence[Row], document: Document, source: ProgrammeSource) -> Iterator[Cells]:
    header = _header(rows, source)
    message = lacking(header.cells, source.columns)
    if message:
        raise document.refusal(header.line, message)
    positions = positions_in(header.cells, source.columns)
    report_headings(document, header.line, header.cells, positions)
    for line, cells, _ in rows[rows.index(header) + 1 :]:
        overflow = overflow_message(cells, len(header.cells))
        if overflow:
            raise document.refusal(line, overflow)
        values = {name: cells[at].strip() for name, at in positions.items() if at < len(cells)}
        if cells != header.cells and any(values.values()):
            yield Cells(line, values)


def _rows(sheet: Sheet) -> list[Row]:
    """Write a sheet as text. A cell merged downwards, as the time of parallel sessions often is, counts in each row."""
    time_columns = set()
    for values in sheet.values:
        time_columns |= {column for column, value in enumerate(values) if isinstance(value, datetime)}
    table = []
    for values in sheet.values:
        table.append([_text(value, column in time_columns) for column, value in enumerate(values)])
    for (top, left), (bottom, _) in sheet.merged:
        for cells in table[top + 1 : bottom + 1]:
            cells[left : left + 1] = table[top][left : left + 1]  # As slices, since the range may lie past the cells.
    return [Row(line, cells) for line, cells in enumerate(table, 1) if any(cells)]


def _text(value: object, is_among_times: bool) -> str:
    """Write a cell as text. Times are rounded, since one made by a formula may be a moment short of its minute."""
    if isinstance(value, datetime):
        return f"{value + timedelta(seconds=30):%Y-%m-%d %H:%M}"
    if isinstance(value, date) and is_among_times:  # The library gives midnight as a date alone.
        return f"{value} 00:00"
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours:02}:{minutes:02}"
    if isinstance(value, bool):
        return str(value).lower()
    return cell_text(value)
