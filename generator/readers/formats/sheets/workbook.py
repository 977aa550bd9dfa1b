"""Workbooks in the formats of Excel and OpenDocument: their sheets of cells, and the papers on those sheets."""

import io
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from generator.model.problem import InputError
from generator.readers import limits
from generator.readers.decoding import check_unpacked_size
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.sheets.table import (
    HEADER_SEARCH_ROWS,
    Hyperlinks,
    Row,
    Sheet,
    cell_text,
    find_header,
    header_of_references,
    no_header_message,
    table_entries,
)
from generator.readers.headings import plan_for

_WORD_PROCESSOR = "looks like a word processor's document; save it as plain text, or its table as CSV"
_TOO_MANY_CELLS = f"has a sheet past the limit of {limits.SHEET_CELLS:,} cells"


class Workbook(NamedTuple):
    sheets: list[Sheet]  # The visible ones.
    hidden_names: list[str]


def read(document: Document) -> Iterator[Entry | Skipped]:
    """Read the papers on every visible sheet that has a title or abstract column."""
    workbook = open_workbook(document, keep_errors=True)
    for name in workbook.hidden_names:
        document.report(None, f"sheet '{name}' was passed over: it is hidden", "note")
    tables = {sheet.name: list(_text_rows(sheet, document)) for sheet in workbook.sheets}
    tables = {name: rows for name, rows in tables.items() if rows}
    if not tables:
        raise document.refusal(None, "is empty")
    headers = {name: find_header(rows[:HEADER_SEARCH_ROWS], document.columns) for name, rows in tables.items()}
    if not any(header and header.has_titles for header in headers.values()):
        for name, rows in tables.items():
            headers[name] = header_of_references(rows[:HEADER_SEARCH_ROWS], document.columns) or headers[name]
    if not any(headers.values()):
        first_table = next(iter(tables.values()))
        raise document.refusal(None, no_header_message(first_table[:HEADER_SEARCH_ROWS], document.columns))
    for name, header in headers.items():
        if header is None:
            _report_passed_over(name, tables[name], document)
            continue
        for entry in table_entries(document, header, tables[name], [name]):
            if isinstance(entry, Skipped) and len(tables) > 1:
                entry = entry._replace(reason=f"sheet '{name}': {entry.reason}")
            yield entry


def _report_passed_over(name: str, rows: list[Row], document: Document) -> None:
    """Name a sheet that has no header, with a warning if its other headings are those of a list of papers."""
    message = f"sheet '{name}' was passed over: it has no title or abstract column"
    for position, row in enumerate(rows[:HEADER_SEARCH_ROWS], 1):
        fields = plan_for(row.cells, {}).fields
        if "authors" in fields and fields & {"year", "date", "venue", "doi"}:
            advice = "head its titles 'title', or hide the sheet"
            document.report(
                row.line, f"{message}, though its {len(rows) - position:,} rows seem to be papers; {advice}"
            )
            return
    document.report(None, message, "note")


def _text_rows(sheet: Sheet, document: Document) -> Iterator[Row]:
    for index, values in enumerate(sheet.values):
        if values.count("") == len(values):
            continue
        cells = [value.value if isinstance(value, CellError) else cell_text(value) for value in values]
        if document.format == "xlsx":
            # There a row ends at its last value, so one that runs past the header is noticed, as in CSV.
            while cells and not cells[-1]:
                cells.pop()
        yield Row(index + 1, cells, sheet.hyperlinks.get(index, {}))


def open_workbook(document: Document, keep_errors: bool = False) -> Workbook:
    """Load the cells of a workbook's sheets, and set the document's format.

    A cell that shows an error such as #REF! is empty, except that `keep_errors` makes it a CellError in .xlsx files.
    """
    try:
        return _load(document, keep_errors)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BadZipFile:
        raise document.refusal(None, "cannot be read as a workbook: it is damaged or cut off; save it again") from None
    except BaseException as error:  # A damaged part can cause any error, even a panic in compiled code.
        advice = "save it as .xlsx or CSV, with no password"
        raise document.refusal(None, f"cannot be read as a workbook ({str(error)[:120]}); {advice}") from None


def _load(document: Document, keep_errors: bool) -> Workbook:
    document.format = _workbook_format(document)
    ods_layouts = _ods_layouts(document) if document.format == "ods" else {}
    source = CalamineWorkbook.from_filelike(io.BytesIO(document.content))
    workbook = Workbook([], [])
    for about in source.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        if about.visible != SheetVisibleEnum.Visible:
            workbook.hidden_names.append(about.name)
        elif document.format == "ods":
            values = source.get_sheet_by_name(about.name, load_merged_cells=False).to_python(skip_empty_area=False)
            workbook.sheets.append(ods_layouts[about.name]._replace(values=values))
        else:
            workbook.sheets.append(_excel_sheet(source, about.name, document, keep_errors))
    return workbook


def _workbook_format(document: Document) -> str:
    """Tell "xls", "xlsx" and "ods" apart, and refuse the other files that start with the same bytes."""
    if not document.content.startswith(b"PK"):
        if "WordDocument".encode("utf-16-le") in document.content:
            raise document.refusal(None, _WORD_PROCESSOR)
        return "xls"
    with ZipFile(io.BytesIO(document.content)) as archive:
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.file)
        names = archive.namelist()
        media_type = archive.read("mimetype") if "mimetype" in names else b""
    if any(name.startswith("xl/") for name in names):
        return "xlsx"
    if b"opendocument.spreadsheet" in media_type:
        return "ods"
    if "word/document.xml" in names or b"opendocument.text" in media_type:
        raise document.refusal(None, _WORD_PROCESSOR)
    raise document.refusal(None, "is a zip archive but not a workbook; unpack it, and name the files inside")


def _excel_sheet(source: CalamineWorkbook, name: str, document: Document, keep_errors: bool) -> Sheet:
    is_xlsx = document.format == "xlsx"  # The library gives no hyperlinks of an .xls file.
    sheet = source.get_sheet_by_name(name, load_merged_cells=True, load_hyperlinks=is_xlsx)
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > limits.SHEET_CELLS:
        raise document.refusal(last_row + 1, _TOO_MANY_CELLS)
    hyperlinks: Hyperlinks = {}
    if is_xlsx:
        for link in sheet.hyperlinks:
            (row, column), _ = link.range
            if link.target:
                hyperlinks.setdefault(row, {})[column] = link.target
    values = sheet.to_python(skip_empty_area=False, preserve_errors=keep_errors and is_xlsx)
    return Sheet(name, values, hyperlinks, sheet.merged_cell_ranges)


def _ods_layouts(document: Document) -> dict[str, Sheet]:
    """Read the hyperlinks and merged cells of each OpenDocument sheet, which the library does not give."""
    from generator.readers.formats.xml.tree import parse  # No other workbook needs an XML parser.

    with ZipFile(io.BytesIO(document.content)) as archive:
        content = parse(archive.read("content.xml"), document)
    sheets = [_ods_layout(table, document) for table in content.iterfind("body/*/table")]
    return {sheet.name: sheet for sheet in sheets}


def _ods_layout(table: Element, document: Document) -> Sheet:
    """Read a sheet without its values, and check its size, since a few bytes can repeat a cell without end."""
    sheet = Sheet(table.get("name", ""), values=[], hyperlinks={}, merged=[])
    row = width = 0
    for cells in table.iter("table-row"):
        next_row = row + int(cells.get("number-rows-repeated", 1))
        column = 0
        for cell in cells:
            link = cell.find("p//a")
            if link is not None:
                sheet.hyperlinks.setdefault(row, {})[column] = link.get("href", "")
            if "number-rows-spanned" in cell.attrib:
                last_row = row + int(cell.attrib["number-rows-spanned"]) - 1
                last_column = column + int(cell.get("number-columns-spanned", 1)) - 1
                sheet.merged.append(((row, column), (last_row, last_column)))
            column += int(cell.get("number-columns-repeated", 1))
            if len(cell) or cell.get("value-type"):
                width = max(width, column)
                if next_row * width > limits.SHEET_CELLS:
                    raise document.refusal(row + 1, _TOO_MANY_CELLS)
        row = next_row
    return sheet
