"""CSV, TSV and Markdown tables, with any separator."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice

from generator.readers import limits
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.sheets.table import (
    HEADER_SEARCH_ROWS,
    Header,
    Row,
    find_header,
    header_of_references,
    no_header_message,
    table_entries,
)

SEPARATORS = ",\t;|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\n')
_QUOTED_COLUMN = re.compile(r'"?[\w ]{1,30}"?\n"[^\n]*"(?:\n|$)')
_MARKDOWN_RULE = re.compile(r"[-:| ]*")
_SAMPLE_CHARACTERS = 200_000
_LONGEST_LIKELY_HEADING = 80
_ROWS_COMPARED_WITH_HEADER = 5
_MOST_LINES_IN_FAULTY_ROW = 200
csv.field_size_limit(max(csv.field_size_limit(), limits.UNPACKED_BYTES))  # Our own limit gives a better message.


def looks_like_table(document: Document, start: str) -> bool:
    """Tell whether text has a header, over rows of the same width."""
    if _QUOTED_COLUMN.match(start):
        return _best_header(start, document.columns) is not None
    # Looking up what headings mean is slow, and most prose has no row that could hold any.
    rows = chain.from_iterable(_first_rows(start, separator) for separator in _separators(start))
    if not any(_could_be_headings(row.cells) for row in rows):
        return False
    found = _best_header(start, document.columns)
    if not found:
        return False
    separator, header = found
    if not _could_be_headings(header.headings):
        return False
    # Prose may hold "title, abstract" by chance, but its next lines do not have as many commas.
    below = _first_rows(start, separator)[header.position + 1 :][:_ROWS_COMPARED_WITH_HEADER]
    width = len(header.headings)
    return sum(len(row.cells) in (width, width + 1) for row in below) > len(below) / 2


def read(document: Document) -> Iterator[Entry | Skipped]:
    sample = document.text[:_SAMPLE_CHARACTERS]
    found = _best_header(sample, document.columns)
    if not found:
        first_line = sample.partition("\n")[0]
        rows = _first_rows(sample, max(SEPARATORS, key=first_line.count))
        raise document.refusal(None, no_header_message(rows, document.columns))
    separator, header = found
    document.format = "tsv" if separator == "\t" else "csv"
    yield from table_entries(document, header, rows_in(document.text, separator, len(header.headings), document))


def _could_be_headings(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and all(len(cell.strip()) <= _LONGEST_LIKELY_HEADING for cell in cells)


def _separators(sample: str) -> str:
    """List the separators to try. Excel lets a first line such as "sep=;" declare one."""
    declared = _DECLARED_SEPARATOR.match(sample)
    if declared and declared[1] != '"':
        return declared[1]
    return SEPARATORS


def _best_header(sample: str, columns: Mapping[str, str]) -> tuple[str, Header] | None:
    """Find the separator that gives the header with the most fields, and that header."""
    tables = {separator: _first_rows(sample, separator) for separator in _separators(sample)}
    headers: dict[str, Header] = {}
    for find in (find_header, header_of_references):
        found = {separator: find(rows, columns) for separator, rows in tables.items()}
        headers |= {separator: header for separator, header in found.items() if header}
        if any(header.has_titles for header in headers.values()):
            break
    return max(headers.items(), key=lambda pair: (len(pair[1].plan.fields), len(pair[1].headings)), default=None)


def _first_rows(sample: str, separator: str) -> list[Row]:
    return list(islice(rows_in(sample, separator), HEADER_SEARCH_ROWS))


def rows_in(text: str, separator: str, width: int = 0, document: Document | None = None) -> Iterator[Row]:
    """Rows that are not blank. Faults are reported only when there is a document to report them to."""
    lines = [line + "\n" for line in text.split("\n")]
    position = 0
    while position < len(lines):
        line = lines[position]
        if separator == "|" and line.startswith("|"):
            cells, used = _markdown_cells(line), 1
        elif '"' not in line:
            cells, used = line[:-1].split(separator), 1
        else:
            cells, used = _quoted_cells(lines, position, separator, width, document)
        if width == 1 and separator in line and len(cells) > 1:
            cells = [line.strip()]  # A single column needs no quotes around its commas.
        if any(cell.strip() for cell in cells):
            yield Row(position + 1, cells)
        position += used


def _markdown_cells(line: str) -> list[str]:
    line = line.strip()
    if _MARKDOWN_RULE.fullmatch(line):
        return []
    cells = re.split(r"(?<!\\)\|", line[1:].removesuffix("|"))
    return [cell.replace("\\|", "|") for cell in cells]


def _quoted_cells(
    lines: list[str], start: int, separator: str, width: int, document: Document | None
) -> tuple[list[str], int]:
    """Read the row that starts at a line, and count the lines that it takes. A stray quote must not swallow rows."""

    def parse(end: int, strict: bool, escape: str | None = None) -> tuple[list[str], int]:
        rest = (lines[position] for position in range(start, min(end, len(lines))))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=strict, escapechar=escape)
        return next(reader, []), reader.line_num

    unquoted = lines[start][:-1].split(separator)
    # Web of Science and other tab-separated exports quote nothing, so their quotes are text.
    could_be_unquoted = separator == "\t" and len(unquoted) >= max(width, 2)
    try:
        cells, used = parse(len(lines), strict=True)
    except csv.Error as error:
        is_unclosed = "end of data" in str(error)
    else:
        if could_be_unquoted and used > 1 and width and len(cells) != width:
            return unquoted, 1
        return cells, used

    if could_be_unquoted:
        return unquoted, 1
    if '\\"' in lines[start]:
        with suppress(csv.Error):
            return parse(len(lines), strict=True, escape="\\")
    if document and is_unclosed:
        raise document.refusal(start + 1, "a quote opened in this row is never closed; the file may be cut off")

    cells, used = parse(start + _MOST_LINES_IN_FAULTY_ROW, strict=False)
    swallows_rows = any(line.count(separator) >= width - 1 for line in lines[start + 1 : start + used])
    if len(cells) != width or swallows_rows:
        cells, used = parse(start + 1, strict=False)
    has_space_after_quote = re.search(rf'" +({re.escape(separator)}|$)', lines[start])  # A harmless fault.
    if document and not has_space_after_quote:
        document.report(start + 1, 'a quote in this row is not closed, or not doubled as ""; check how it was read')
    return cells, used
