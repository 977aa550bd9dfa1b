"""CSV, safe to open in a spreadsheet. scripts/cite/csv.js writes the same text in the browser."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from generator.exports.citation import LINK_FIELDS, as_text, link_labels, urls_by_field
from generator.exports.jsonl import name_parts
from generator.model.collection import Catalog
from generator.model.fields import Field, FieldTable
from generator.model.paper import Paper

# People's formulas refer to these by position. Every other field follows them, in the order of the table.
FIRST_COLUMNS = (
    "id", "title", "title_derived", "authors", "venue", "year", "status", "kind", "topics", "keywords",
    "doi", "arxiv", "volume", "issue", "pages", "publisher", "url", *LINK_FIELDS.values(), "abstract",
    "link_labels", "name_parts",
)  # fmt: skip
# New fields follow the owner's own, so that an upgrade moves no column.
LAST_COLUMNS = (
    "editorial_notice", "notice_doi", "notice_date", "book_edition", "book_chapter", "book_isbn", "publisher_place",
    "issuing_body", "citation_note", "publication_state",
)  # fmt: skip
# An owner's field with one of these names, or a first column's, gets the heading fields.NAME.
RESERVED_HEADINGS = ("category_paths", "my_note")

_BYTE_ORDER_MARK = "\ufeff"  # Excel needs it to read the file as UTF-8.
_SEPARATOR = re.compile("[;；|]")
# Text that a spreadsheet would run as a formula. It may follow apostrophes, so that reading always takes one off.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def write(catalog: Catalog) -> Iterator[str]:
    yield header(catalog.fields)
    for paper in catalog.papers:
        yield entry(paper, catalog.fields)


def header(table: FieldTable) -> str:
    return _BYTE_ORDER_MARK + ",".join(_blank_row(table)) + "\r\n"


def entry(paper: Paper, table: FieldTable) -> str:
    columns = _columns(table)
    cells = _blank_row(table).copy()
    for name, value in table.known(paper).items():
        if name in columns:
            heading, field = columns[name]
            cells[heading] = _quote(_text(field, value))
    for heading, text in _computed_cells(paper).items():
        if text:
            cells[heading] = _quote(text)
    return ",".join(cells.values()) + "\r\n"


def _computed_cells(paper: Paper) -> dict[str, str]:
    """The cells that do not simply hold a field's known value."""
    cells = urls_by_field(paper.links)
    cells["title_derived"] = "true" if paper.title_derived else "false"
    cells["link_labels"] = link_labels(paper.links)
    parts = name_parts(paper)
    if parts:
        cells["name_parts"] = _json(parts)
    return cells


@lru_cache(maxsize=4)
def _columns(table: FieldTable) -> dict[str, tuple[str, Field]]:
    """Each exported field by its name, with its heading."""
    columns = {}
    earlier = [field for field in table if field.name not in LAST_COLUMNS]
    for field in (*earlier, *(table[name] for name in LAST_COLUMNS)):
        if field.exported == "never" or field.name in ("fields", "links", "related"):
            continue
        is_taken = field.own and field.name in (*FIRST_COLUMNS, *RESERVED_HEADINGS)
        heading = f"fields.{field.name}" if is_taken else field.name
        columns[field.name] = (heading, field)
    return columns


@lru_cache(maxsize=4)
def _blank_row(table: FieldTable) -> dict[str, str]:
    headings = [heading for heading, _ in _columns(table).values()]
    return dict.fromkeys([*FIRST_COLUMNS, *headings], "")


def _text(field: Field, value: Any) -> str:
    if field.name == "topics":
        return "; ".join(value)
    if field.type == "choices" and field.name != "keywords" and any(map(_SEPARATOR.search, value)):
        return _json(value)  # Joined as text, such a choice would be read back as two.
    return as_text(field, value)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _quote(text: str) -> str:
    """Make a cell, with an apostrophe before anything that looks like a formula."""
    if not text:
        return ""
    if not text[0].isalnum() and _FORMULA.match(text):
        text = f"'{text}"
    escaped = text.replace('"', '""')
    return f'"{escaped}"'
