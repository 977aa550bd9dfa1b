"""The sheets of an Excel workbook, with their hyperlinks."""

import io
import posixpath
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from generator.readers import limits
from generator.readers.entry import Document
from generator.readers.formats import xml_file
from generator.readers.formats.table import Row, Sheet, cell_text


def sheets_in(archive: ZipFile, document: Document) -> Iterator[Sheet]:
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
    targets = {item.get("Id"): item.get("Target") for item in xml_file.parse(archive.read(relations), document)}
    found: dict[int, dict[int, str]] = {}
    for link in xml_file.parse(archive.read(sheet._worksheet_path), document).iter("hyperlink"):
        if target := targets.get(link.get("id")):
            row, column = coordinate_to_tuple(link.get("ref", "").partition(":")[0])
            found.setdefault(row, {})[column - 1] = target
    return found
