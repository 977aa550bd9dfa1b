"""JSON Lines: the fullest export."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import orjson

from generator.model.addresses import NESTING, leaf_of
from generator.model.collection import Catalog
from generator.model.fields import CODECS, FieldTable
from generator.model.paper import Paper

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_line(value: object) -> str:
    return _on_one_line(_encode(value))


def _on_one_line(text: str) -> str:
    """Escape the line breaks that JSON allows in a string, since some tools split lines at them."""
    if text.isascii():
        return text
    return text.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def write(catalog: Catalog) -> Iterator[str]:
    """Yield a line for each paper, with the files and lines that it came from."""
    for paper in catalog.papers:
        sources = [origin._asdict() for origin in sorted(record.origin for record in paper.records)]
        yield json_line(_record(paper, catalog.fields) | {"sources": sources}) + "\n"


def entry(paper: Paper, table: FieldTable) -> str:
    """A paper's line in the site's download, which must not name the source files.

    It has no spaces between values, because orjson writes none and is several times faster.
    """
    line = orjson.dumps(_record(paper, table), option=orjson.OPT_APPEND_NEWLINE)
    return _on_one_line(line.decode())


def name_parts(paper: Paper) -> list[dict[str, object]]:
    """The parts of each name that could not be split again from its text alone."""
    parts = []
    for name in (*paper.authors, *paper.editors):
        if not name.given or name.particle or name.suffix or name.script or " " in name.family:
            parts.append({part: value for part, value in name._asdict().items() if value and part != "marks"})
    return parts


def _record(paper: Paper, table: FieldTable) -> dict[str, object]:
    record: dict[str, object] = {"id": paper.id, "path": paper.path}
    known = table.known(paper)
    for name, is_always_written, as_json in _built_in_fields(table):
        if is_always_written or name in known:
            record[name] = as_json(getattr(paper, name))
    if paper.editorial_notice == "Retracted":
        record["retracted"] = True
    if paper.openalex_date:
        record |= {"citation_count": paper.openalex_count, "citation_count_date": paper.openalex_date}
    if paper.cited_papers:
        record["cites"] = paper.cited_papers
    if table.own:
        record["fields"] = {field.name: field.as_json(paper) for field in table.own if field.name in paper.fields}
    if any(NESTING in category for category in paper.categories):
        record["categories"] = list(dict.fromkeys(map(leaf_of, paper.categories)))
        record["category_paths"] = paper.categories
    parts = name_parts(paper)
    if parts:
        record["name_parts"] = parts
    return record


@lru_cache(maxsize=4)
def _built_in_fields(table: FieldTable) -> list[tuple[str, bool, Callable[[Any], Any]]]:
    """Each built-in field's name, whether it is written even when unknown, and what makes its JSON value."""
    exported = (field for field in table if not field.own and field.exported != "never")
    return [(field.name, field.exported == "always", CODECS[field.type].as_json) for field in exported]
