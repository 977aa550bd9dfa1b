"""Workbooks: every visible sheet that has a title or abstract column."""

import io
import warnings
from collections.abc import Iterator
from zipfile import BadZipFile, ZipFile

from generator.model.problem import InputError
from generator.readers.decoding import check_unpacked_size
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats import load
from generator.readers.formats.table import (
    HEADER_SEARCH_ROWS,
    Row,
    Sheet,
    find_header,
    no_header_message,
    table_entries,
)

_WORD_PROCESSOR = "looks like a word processor's document; save it as plain text, or its table as CSV"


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
        yield from load("other_sheets.sheets_in")(None, document)
        return
    with ZipFile(io.BytesIO(document.content)) as archive:
        check_unpacked_size(sum(part.file_size for part in archive.infolist()), document.file)
        names = archive.namelist()
        media_type = archive.read("mimetype") if "mimetype" in names else b""
        if any(name.startswith("xl/") for name in names):
            yield from load("xlsx_sheets.sheets_in")(archive, document)
        elif b"opendocument.spreadsheet" in media_type:
            document.format = "ods"
            yield from load("other_sheets.sheets_in")(archive, document)
        elif "word/document.xml" in names or b"opendocument.text" in media_type:
            raise document.refusal(None, _WORD_PROCESSOR)
        else:
            raise document.refusal(None, "is a zip archive but not a workbook; unpack it, and name the files inside")
