"""Workbooks: every visible sheet that has a title or abstract column."""

import io
import posixpath
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.model.problem import InputError
from generator.readers import limits
from generator.readers.decoding import check_unpacked_size
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.sheets.table import (
    HEADER_SEARCH_ROWS,
    Row,
    Sheet,
    cell_text,
    find_header,
    no_header_message,
    table_entries,
)
from generator.readers.formats.xml.tree import parse

_WORD_PROCESSOR = "looks like a word processor's document; save it as plain text, or its table as CSV"
Hyperlinks = dict[int, dict[int, str]]  # Targets by row and column.


def read(document: Document) -> Iterator[Entry | Skipped]:
    sheets = _sheets(document)
    tables = [(name, rows, find_header(rows[:HEADER_SEARCH_ROWS], document.columns)) for name, rows in sheets]
    if not any(header for _, _, header in tables):
        first_rows = sheets[0][1][:HEADER_SEARCH_ROWS] if sheets else []
        raise document.refusal(None, no_header_message(first_rows, document.columns) if sheets else "is empty")
    for name, rows, header in tables:
        if header is None:
            document.report(None, f"sheet '{name}' was passed over: it has no title or abstract column", "note")
            continue
        for entry in table_entries(document, header, rows, [name]):
            is_unplaced = isinstance(entry, Skipped) and len(tables) > 1
            yield Skipped(entry[0], f"sheet '{name}': {entry[1]}", *entry[2:]) if is_unplaced else entry


def _sheets(document: Document) -> list[tuple[str, list[Row]]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = list(_all_sheets(document))
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BadZipFile:
        raise document.refusal(None, "is a damaged or cut-off workbook; save it again") from None
    except BaseException as error:  # Whatever a damaged part happens to cause, even a panic in compiled code.
        advice = "save it as .xlsx or CSV, with no password"
        raise document.refusal(None, f"cannot be read as a workbook ({str(error)[:120]}); {advice}") from None
    for sheet in sheets:
        if not sheet.is_visible:
            document.report(None, f"sheet '{sheet.name}' was passed over: it is hidden", "note")
    return [(sheet.name, sheet.rows) for sheet in sheets if sheet.rows]


def _all_sheets(document: Document) -> Iterator[Sheet]:
    if not document.content.startswith(b"PK"):
        if "WordDocument".encode("utf-16-le") in document.content:
            raise document.refusal(None, _WORD_PROCESSOR)
        document.format = "xls"
        yield from _other_sheets(None, document)
        return
    with ZipFile(io.BytesIO(document.content)) as archive:
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.file)
        names = archive.namelist()
        media_type = archive.read("mimetype") if "mimetype" in names else b""
        if any(name.startswith("xl/") for name in names):
            yield from _xlsx_sheets(archive, document)
        elif b"opendocument.spreadsheet" in media_type:
            document.format = "ods"
            yield from _other_sheets(archive, document)
        elif "word/document.xml" in names or b"opendocument.text" in media_type:
            raise document.refusal(None, _WORD_PROCESSOR)
        else:
            raise document.refusal(None, "is a zip archive but not a workbook; unpack it, and name the files inside")


def _xlsx_sheets(archive: ZipFile, document: Document) -> Iterator[Sheet]:
    workbook = openpyxl.load_workbook(io.BytesIO(document.content), read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        is_visible = sheet.sheet_state == "visible"
        rows = list(_rows(sheet, _hyperlinks(archive, sheet, document), document)) if is_visible else []
        yield Sheet(sheet.title, rows, is_visible)


def _rows(sheet: Any, hyperlinks: dict[int, dict[int, str]], document: Document) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs write a wrong size.
    count = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        count += len(values) + 10
        if count > limits.SHEET_CELLS:
            raise document.refusal(number, f"has a sheet past the limit of {limits.SHEET_CELLS:,} cells")
        if values.count(None) < len(values):
            yield Row(number, [_cell_text(value) for value in values], hyperlinks.get(number, {}))


def _cell_text(value: object) -> str:
    return unescape(value) if isinstance(value, str) and "_x" in value else cell_text(value)


def _hyperlinks(archive: ZipFile, sheet: Any, document: Document) -> dict[int, dict[int, str]]:
    """Targets by row and column. openpyxl reads them only when it holds the whole workbook in memory."""
    folder, name = posixpath.split(sheet._worksheet_path)
    relations = f"{folder}/_rels/{name}.rels"
    if relations not in archive.namelist() or b"/hyperlink" not in archive.read(relations):
        return {}
    targets = {item.get("Id"): item.get("Target") for item in parse(archive.read(relations), document)}
    found: dict[int, dict[int, str]] = {}
    for link in parse(archive.read(sheet._worksheet_path), document).iter("hyperlink"):
        if target := targets.get(link.get("id")):
            row, column = coordinate_to_tuple(link.get("ref", "").partition(":")[0])
            found.setdefault(row, {})[column - 1] = target
    return found


def _other_sheets(archive: ZipFile | None, document: Document) -> Iterator[Sheet]:
    """An .xls file is no archive."""
    tables = parse(archive.read("content.xml"), document).iterfind("body/*/table") if archive else ()
    hyperlinks = {table.get("name"): _ods_hyperlinks(table, document) for table in tables}
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(document.content))
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield Sheet(about.name, [], is_visible=False)
        elif about.typ == SheetTypeEnum.WorkSheet:
            values = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            targets = hyperlinks.get(about.name, {})
            rows = [Row(n, list(map(cell_text, cells)), targets.get(n, {})) for n, cells in enumerate(values, 1)]
            yield Sheet(about.name, [row for row in rows if any(row.cells)], is_visible=True)


def _ods_hyperlinks(table: Element, document: Document) -> Hyperlinks:
    """The library gives none. This also measures the sheet first, since a few bytes can repeat a cell without end."""
    found: Hyperlinks = {}
    line, width = 1, 0
    for row in table.iter("table-row"):
        repeats, column = int(row.get("number-rows-repeated", 1)), 0
        for cell in row:
            if (link := cell.find("p//a")) is not None:
                found.setdefault(line, {})[column] = link.get("href", "")
            column += int(cell.get("number-columns-repeated", 1))
            if len(cell) or cell.get("value-type"):
                width = max(width, column)
                if (line + repeats) * width > limits.SHEET_CELLS:
                    raise document.refusal(line, f"has a sheet past the limit of {limits.SHEET_CELLS:,} cells")
        line += repeats
    return found
