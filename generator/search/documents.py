"""What the browser knows of each paper: all that a row, a citation or a recommendation needs."""

import html
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any

from generator.model.addresses import category_path, session_path, topic_path, venue_label, venue_path
from generator.model.collection import Catalog
from generator.model.fields import CODECS, Field, FieldTable
from generator.model.name import Name
from generator.model.paper import Paper
from generator.search.tables import as_json, shard
from generator.text import RichText
from generator.text.bibtex import tex_for_browser

PAPERS_PER_SHARD = 6

_LISTING_PATHS: dict[str, Callable[[str], str]] = {
    "topics": topic_path,
    "categories": category_path,
    "sessions": session_path,
}


def document_fields(table: FieldTable) -> list[Field]:
    """A document holds their values in this order, which the browser learns from the manifest."""
    wanted = (field for field in table if field.row or field.filter or field.sort or field.exported != "never")
    return [field for field in wanted if field.type != "table"]


def field_entry(field: Field, catalog: Catalog) -> dict[str, Any]:
    """A field as the manifest gives it, less what is false or unset."""
    entry = {trait: getattr(field, trait) for trait in ("name", "type", "own", "label", "row", "filter", "sort")}
    listings = sorted(_listings(field, catalog.papers).items()) if field.row else []
    folder = listings[0][1].partition("/")[0] if listings else None
    # The browser works out the other paths from the folder and the value.
    irregular = [
        (value, path) for value, path in listings if path != f"{folder}/{value.lower().replace(' ', '-')}.html"
    ]
    entry |= {"exported": field.exported, "folder": folder, "listings": irregular}
    return {trait: value for trait, value in entry.items() if value}


def _listings(field: Field, papers: Sequence[Paper]) -> dict[str, str]:
    """The static page that a row links each value to."""
    if field.name == "venue":
        editions = {(paper.venue, paper.year) for paper in papers}
        return {venue_label(*edition): venue_path(*edition) for edition in sorted(editions, key=str) if any(edition)}
    if field.name in _LISTING_PATHS:
        values = {value for paper in papers for value in field.of(paper)}
        return {value: _LISTING_PATHS[field.name](value) for value in values}
    return {}


def document_shard(table: FieldTable, papers: Iterable[Paper]) -> bytes:
    """A few papers as rows of values. An unknown value is null, and those at the end of a row are left out."""
    columns = _columns(table)
    rows = []
    for paper in papers:
        row: list[Any] = [None] * len(columns)
        for name, value in table.known(paper).items():
            if name in columns:
                place, stored = columns[name]
                row[place] = stored(value)
        while row[-1] is None:
            row.pop()
        rows.append(row)
    return shard(as_json(rows))


@lru_cache(maxsize=4)
def _columns(table: FieldTable) -> dict[str, tuple[int, Callable[[Any], Any]]]:
    return {field.name: (place, _storing(field)) for place, field in enumerate(document_fields(table))}


def _storing(field: Field) -> Callable[[Any], Any]:
    if field.type == "rich":
        return partial(_renderings, is_title=field.name == "title")
    if field.type == "names":
        return lambda names: list(map(_stored_name, names))
    return CODECS[field.type].as_json


def _renderings(text: RichText, is_title: bool) -> str | dict[str, str]:
    """Text is stored once when its HTML has no markup, and its TeX only where the browser cannot work that out."""
    marked_up = text.html(links=not is_title)  # A title is a link already.
    tex = tex_for_browser(text.source, is_title)
    if tex is not None:
        return {"plain": text.plain, "html": marked_up, "tex": tex}
    if html.unescape(marked_up) == text.plain and "<" not in marked_up:
        return text.plain
    return {"plain": text.plain, "html": marked_up}


def _stored_name(name: Name) -> str | dict[str, Any]:
    """Most names are one word of family name after the given names, and for those the text says everything."""
    text = name.text
    given, _, family = text.rpartition(" ")
    if name[:2] == (family, given) and not any(name[2:]):
        return text
    return {"text": text} | {part: value for part, value in name._asdict().items() if value}
