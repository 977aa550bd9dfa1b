"""Excel workbooks: every visible sheet that has a title or abstract column."""

import datetime
import io
import posixpath
import warnings
from collections.abc import Iterator
from typing import Any
from zipfile import BadZipFile, ZipFile

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from generator.model.problem import InputError
from generator.readers import limits
from generator.readers.decoding import check_unpacked_size
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats import xml_file
from generator.readers.formats.table import HEADER_SEARCH_ROWS, Row, find_header, no_header_message, table_entries
from generator.readers.normalise.values import text_of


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
        with ZipFile(io.BytesIO(document.content)) as archive, warnings.catch_warnings(action="ignore"):
            check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.file)
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise document.refusal(None, "is a zip archive but not an .xlsx workbook; save it as .xlsx or CSV")
            workbook = openpyxl.load_workbook(io.BytesIO(document.content), read_only=True, data_only=True)
            sheets = []
            for sheet in workbook.worksheets:
                if sheet.sheet_state != "visible":
                    document.report(None, f"sheet '{sheet.title}' was passed over: it is hidden", "note")
                elif rows := list(_rows(sheet, _hyperlinks(archive, sheet, document), document)):
                    sheets.append((sheet.title, rows))
            return sheets
    except InputError:
        raise
    except BadZipFile:
        raise document.refusal(None, "is a damaged or cut-off workbook; save it again") from None
    except Exception as error:  # openpyxl raises whatever a damaged part happens to cause.
        raise document.refusal(None, f"cannot be read as a workbook ({str(error)[:120]}); save it again") from None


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
    if isinstance(value, str):
        return unescape(value) if "_x" in value else value
    return value.isoformat()[:10] if isinstance(value, datetime.date) else text_of(value)


def _hyperlinks(archive: ZipFile, sheet: Any, document: Document) -> dict[int, dict[int, str]]:
    """Targets by row and column. openpyxl reads them only when it holds the whole workbook in memory."""
    folder, name = posixpath.split(sheet._worksheet_path)
    relations = f"{folder}/_rels/{name}.rels"
    if relations not in archive.namelist() or b"/hyperlink" not in archive.read(relations):
        return {}
    targets = {item.get("Id"): item.get("Target") for item in xml_file.parse(archive.read(relations), document)}
    found: dict[int, dict[int, str]] = {}
    for link in xml_file.parse(archive.read(sheet._worksheet_path), document).iter("hyperlink"):
        if target := targets.get(link.get("id")):
            row, column = coordinate_to_tuple(link.get("ref", "").partition(":")[0])
            found.setdefault(row, {})[column - 1] = target
    return found
