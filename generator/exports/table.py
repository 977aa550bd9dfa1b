"""CSV, safe to open in a spreadsheet. scripts/cite/csv.js mirrors it."""

import json
import re
from functools import lru_cache

from generator.exports.flat_text import LINK_FIELDS, as_text, link_labels, urls_by_field
from generator.exports.jsonl import name_parts
from generator.model.fields import Field, FieldTable
from generator.model.paper import Paper

# People's formulas refer to these by position. Every other field follows them, in the order of the table.
_FIRST = (
    "id", "title", "title_derived", "authors", "venue", "year", "status", "kind", "topics", "keywords",
    "doi", "arxiv", "volume", "issue", "pages", "publisher", "url", *LINK_FIELDS.values(), "abstract",
    "link_labels", "name_parts",
)  # fmt: skip
_TAKEN = (*_FIRST, "category_paths", "my_note")
_SEPARATOR = re.compile("[;；|]")
# Apostrophes already in front get one more, so that a reader can always take exactly one off.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def header(table: FieldTable) -> str:
    return "\ufeff" + ",".join(_columns(table)) + "\r\n"  # Excel needs the byte order mark to read it as UTF-8.


def entry(paper: Paper, table: FieldTable) -> str:
    given = urls_by_field(paper.links) | {
        "title_derived": "true" if paper.title_derived else "false",
        "topics": "; ".join(paper.topics),
        "link_labels": link_labels(paper.links),
        "name_parts": _json(parts) if (parts := name_parts(paper)) else "",
    }
    cells = [given.get(heading) or (field and _text(field, paper)) for heading, field in _columns(table).items()]
    return ",".join([_cell(text) if text else "" for text in cells]) + "\r\n"


@lru_cache(maxsize=4)
def _columns(table: FieldTable) -> dict[str, Field | None]:
    columns: dict[str, Field | None] = dict.fromkeys(_FIRST)
    for field in table:
        if field.exported != "never" and field.name not in ("fields", "links", "related"):
            columns[f"fields.{field.name}" if field.own and field.name in _TAKEN else field.name] = field
    return columns


def _text(field: Field, paper: Paper) -> str:
    if field.type == "choices" and field.name != "keywords" and any(map(_SEPARATOR.search, field.of(paper))):
        return _json(field.of(paper))
    return as_text(field, paper)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _cell(text: str) -> str:
    guard = "'" if not text[0].isalnum() and _FORMULA.match(text) else ""
    escaped = text.replace('"', '""') if '"' in text else text
    return f'"{guard}{escaped}"'
