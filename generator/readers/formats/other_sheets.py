"""The sheets of an OpenDocument spreadsheet or of an old .xls workbook."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.readers import limits
from generator.readers.entry import Document
from generator.readers.formats import xml_file
from generator.readers.formats.table import Row, Sheet, cell_text

Hyperlinks = dict[int, dict[int, str]]  # Targets by row and column.


def sheets_in(archive: ZipFile | None, document: Document) -> Iterator[Sheet]:
    """An .xls file is no archive."""
    tables = xml_file.parse(archive.read("content.xml"), document).iterfind("body/*/table") if archive else ()
    hyperlinks = {table.get("name"): _hyperlinks(table, document) for table in tables}
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(document.content))
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield Sheet(about.name, [], is_visible=False)
        elif about.typ == SheetTypeEnum.WorkSheet:
            values = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            targets = hyperlinks.get(about.name, {})
            rows = [Row(n, list(map(cell_text, cells)), targets.get(n, {})) for n, cells in enumerate(values, 1)]
            yield Sheet(about.name, [row for row in rows if any(row.cells)], is_visible=True)


def _hyperlinks(table: Element, document: Document) -> Hyperlinks:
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
