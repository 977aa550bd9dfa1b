"""CSV, safe to open in a spreadsheet. scripts/cite/csv.js mirrors it."""

import json
from functools import lru_cache
from typing import Any

from generator.exports.citation import LINK_FIELDS, as_text, link_labels, urls_by_field
from generator.exports.jsonl import name_parts
from generator.model.fields import Field, FieldTable
from generator.model.paper import Paper
from generator.text.patterns import regex

# People's formulas refer to these by position. Every other field follows them, in the order of the table.
_FIRST = (
    "id", "title", "title_derived", "authors", "venue", "year", "status", "kind", "topics", "keywords",
    "doi", "arxiv", "volume", "issue", "pages", "publisher", "url", *LINK_FIELDS.values(), "abstract",
    "link_labels", "name_parts",
)  # fmt: skip
_TAKEN = (*_FIRST, "category_paths", "my_note")
_SEPARATOR = regex("[;；|]")
# Apostrophes already in front get one more, so that a reader can always take exactly one off.
_FORMULA = regex(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def header(table: FieldTable) -> str:
    return "\ufeff" + ",".join(_blank_row(table)) + "\r\n"  # Excel needs the byte order mark to read it as UTF-8.


def entry(paper: Paper, table: FieldTable) -> str:
    columns, cells = _columns(table), _blank_row(table).copy()
    for name, value in table.known(paper).items():
        if name in columns:
            heading, field = columns[name]
            cells[heading] = _cell(_text(field, value))
    given = urls_by_field(paper.links) | {
        "title_derived": "true" if paper.title_derived else "false",
        "link_labels": link_labels(paper.links),
        "name_parts": _json(parts) if (parts := name_parts(paper)) else "",
    }
    cells |= {heading: _cell(text) for heading, text in given.items() if text}
    return ",".join(cells.values()) + "\r\n"


@lru_cache(maxsize=4)
def _columns(table: FieldTable) -> dict[str, tuple[str, Field]]:
    """Each exported field by its name, with its heading."""
    return {
        field.name: (f"fields.{field.name}" if field.own and field.name in _TAKEN else field.name, field)
        for field in table
        if field.exported != "never" and field.name not in ("fields", "links", "related")
    }


@lru_cache(maxsize=4)
def _blank_row(table: FieldTable) -> dict[str, str]:
    return dict.fromkeys([*_FIRST, *(heading for heading, _ in _columns(table).values())], "")


def _text(field: Field, value: Any) -> str:
    if field.name == "topics":
        return "; ".join(value)
    if field.type == "choices" and field.name != "keywords" and any(map(_SEPARATOR.search, value)):
        return _json(value)
    return as_text(field, value)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _cell(text: str) -> str:
    if not text:
        return ""
    guard = "'" if not text[0].isalnum() and _FORMULA.match(text) else ""
    escaped = text.replace('"', '""') if '"' in text else text
    return f'"{guard}{escaped}"'
