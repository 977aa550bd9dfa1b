"""A programme in a spreadsheet: CSV with any separator, or a workbook's visible sheets."""

import io
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.model.options import ProgrammeSource
from generator.model.problem import InputError
from generator.readers.decoding import check_unpacked_size
from generator.readers.entry import Document
from generator.readers.formats.sheets.delimited import rows_in
from generator.readers.formats.sheets.table import HEADER_SEARCH_ROWS, Row, cell_text
from generator.readers.programme.columns import Cells, drafts_of, is_enough, lacking, positions_in, report_headings
from generator.readers.programme.events import RawEvent


def read_delimited(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    def columns_found(separator: str) -> int:
        return len(positions_in(_header(list(rows_in(document.text, separator)), source).cells, source.columns))

    separator = max(",\t;|", key=columns_found)
    width = len(_header(list(rows_in(document.text, separator)), source).cells)
    rows = list(rows_in(document.text, separator, width if width > 1 else 0, document))
    return drafts_of(list(_cells(rows, document, source)), document, source)


def read_workbook(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """The workbook may hold the papers too, so a sheet with no times is passed over."""
    sheets = _sheets(document)
    timed = [name for name, rows in sheets.items() if not lacking(_header(rows, source).cells, source.columns)]
    if not timed:
        raise document.refusal(None, lacking(_header(next(iter(sheets.values()), []), source).cells, source.columns))
    for name, rows in sheets.items():
        if name not in timed:
            document.report(None, f"sheet '{name}' was passed over: it has no title and start columns", "note")
            continue
        try:
            yield from drafts_of(list(_cells(rows, document, source)), document, source)
        except InputError as error:
            raise document.refusal(error.problem.line, f"sheet '{name}': {error.problem.message}") from None


def _header(rows: Sequence[Row], source: ProgrammeSource) -> Row:
    def merit(row: Row) -> tuple[bool, int]:
        positions = positions_in(row.cells, source.columns)
        return is_enough(positions), len(positions)

    return max(rows[:HEADER_SEARCH_ROWS], key=merit, default=Row(1, []))


def _cells(rows: Sequence[Row], document: Document, source: ProgrammeSource) -> Iterator[Cells]:
    header = _header(rows, source)
    if message := lacking(header.cells, source.columns):
        raise document.refusal(header.line, message)
    positions, width = positions_in(header.cells, source.columns), len(header.cells)
    report_headings(document, header.line, header.cells, positions)
    for line, cells, _ in rows[rows.index(header) + 1 :]:
        if any(cell.strip() for cell in cells[width:]):
            message = f"the row has {len(cells)} cells under {width} headings; quote cells that hold the separator"
            raise document.refusal(line, message)
        values = {name: cells[at].strip() for name, at in positions.items() if at < len(cells)}
        if cells != header.cells and any(values.values()):
            yield Cells(line, values)


def _sheets(document: Document) -> dict[str, list[Row]]:
    """The papers' reader of workbooks is no use here, since it keeps neither times of day nor merged cells."""
    try:
        if document.content.startswith(b"PK"):
            with ZipFile(io.BytesIO(document.content)) as archive:
                check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(document.content))
        return {
            sheet.name: _rows(workbook.get_sheet_by_name(sheet.name))
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Whatever a damaged part happens to cause, even a panic in compiled code.
        advice = "save it as .xlsx or CSV, with no password"
        raise document.refusal(None, f"cannot be read as a workbook ({str(error)[:120]}); {advice}") from None


def _rows(sheet: CalamineSheet) -> list[Row]:
    """A cell that is merged downwards, as the time of parallel sessions often is, counts in each of its rows."""
    values = sheet.to_python(skip_empty_area=False)
    timed = {at for cells in values for at, value in enumerate(cells) if isinstance(value, datetime)}
    table = [[_text(value, at in timed) for at, value in enumerate(cells)] for cells in values]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for cells in table[top + 1 : bottom + 1]:
            cells[left : left + 1] = table[top][left : left + 1]
    return [Row(line, cells) for line, cells in enumerate(table, 1) if any(cells)]


def _text(value: object, is_among_times: bool) -> str:
    """Times are stored as fractions of a day, so one made by a formula may be a moment short of its minute."""
    if isinstance(value, datetime):
        return f"{value + timedelta(seconds=30):%Y-%m-%d %H:%M}"
    if isinstance(value, date) and is_among_times:  # The library gives midnight as a date alone.
        return f"{value} 00:00"
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value).lower() if isinstance(value, bool) else cell_text(value)
