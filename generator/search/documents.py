"""What the browser knows of each paper: all that a row, a citation or a recommendation needs."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from generator.model.addresses import category_path, session_path, topic_path, venue_label, venue_path
from generator.model.collection import Catalog
from generator.model.fields import CODECS, Field, FieldTable
from generator.model.name import Name
from generator.model.paper import Paper
from generator.search.shards import as_json, shard
from generator.text import RichText
from generator.text.bibtex import tex_for_browser

PAPERS_PER_SHARD = 7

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
    if path_of := _LISTING_PATHS.get(field.name):
        return {value: path_of(value) for value in {value for paper in papers for value in field.of(paper)}}
    return {}


def documents(fields: Sequence[Field], papers: Iterable[Paper]) -> list[list[Any]]:
    return [[field.of(paper) for field in fields] for paper in papers]


def document_shard(fields: Sequence[Field], batch: Sequence[list[Any]]) -> bytes:
    """An unknown value is null, and those at the end of a document are left out."""
    rows = []
    for values in batch:
        row = [
            _stored(field, value) if value or type(value) in (int, float) else None
            for field, value in zip(fields, values, strict=True)
        ]
        while row[-1] is None:
            row.pop()
        rows.append(row)
    return shard(as_json(rows))


def _stored(field: Field, value: Any) -> Any:
    if field.type == "rich":
        return _renderings(value, is_title=field.name == "title")
    if field.type == "names":
        return list(map(_stored_name, value))
    return CODECS[field.type].as_json(value)


def _renderings(text: RichText, is_title: bool) -> str | dict[str, str]:
    """Text is stored once when its HTML has no markup, and its TeX only where the browser cannot work that out."""
    marked_up = text.html(links=not is_title)  # A title is a link already.
    if (tex := tex_for_browser(text.source, is_title)) is not None:
        return {"plain": text.plain, "html": marked_up, "tex": tex}
    is_plain = html.unescape(marked_up) == text.plain and "<" not in marked_up
    return text.plain if is_plain else {"plain": text.plain, "html": marked_up}


def _stored_name(name: Name) -> str | dict[str, Any]:
    """Most names are one word of family name after the given names, and for those the text says everything."""
    text = name.text
    given, _, family = text.rpartition(" ")
    if name == Name(family, given):
        return text
    return {"text": text} | {part: value for part, value in name._asdict().items() if value}
