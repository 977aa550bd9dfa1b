"""RIS, with the types and tags that Zotero reads. scripts/cite/ris.js writes the same text in the browser."""

import re
from collections.abc import Iterator

from generator.exports import citation
from generator.model.collection import Catalog
from generator.model.name import Name
from generator.model.paper import Paper, WorkKind

_PAGE_RANGE = re.compile(r"(\w+)[-–]+(\w+)")


def write(catalog: Catalog) -> Iterator[str]:
    for paper in catalog.papers:
        for tag, value in _tags(paper):
            if value:
                one_line = " ".join(value.split())  # A second line could pass for a tag.
                yield f"{tag}  - {one_line}\r\n"
        yield "ER  - \r\n\r\n"


def _tags(paper: Paper) -> Iterator[tuple[str, str | None]]:
    """A paper's tags in order, including those that have no value."""
    kind = citation.kind_of(paper)
    yield "TY", citation.WORK_TYPES[kind].ris
    yield "ID", citation.key_of(paper)
    yield "TI", paper.title.plain
    for author in citation.cited_authors(paper):
        yield "AU", _name(author)
    editor_tag = "A3" if kind == "book" else "A2"
    for editor in paper.editors:
        yield editor_tag, _name(editor)

    yield from _publication_tags(paper, kind)
    yield "DO", paper.doi
    fallback_type = "Preprint" if kind == "preprint" else None
    yield "M3", citation.work_type_of(paper) or paper.status or fallback_type

    for link in citation.web_links(paper):
        link_tag = "L1" if link.kind == "pdf" else "UR"
        yield link_tag, link.url
    for keyword in paper.keywords:
        yield "KW", keyword
    yield "AB", paper.abstract.plain
    yield "N1", ". ".join(citation.remarks(paper))


def _publication_tags(paper: Paper, kind: WorkKind) -> Iterator[tuple[str, str | None]]:
    """Where and when the work appeared."""
    secondary_title = citation.outlet_of(paper)
    proceedings = None
    publisher = paper.publisher
    if kind == "conference" and secondary_title:
        # RIS has one tag for the conference's name, and another for the title of its proceedings.
        proceedings = secondary_title
        secondary_title = paper.venue
    elif kind in ("thesis", "report"):
        # The school or institution is the publisher.
        publisher = secondary_title or publisher
        secondary_title = None

    yield "T2", secondary_title
    if proceedings != secondary_title:
        yield "C3", proceedings
    if paper.book_series != secondary_title:
        yield "T3", paper.book_series

    date = citation.cited_date(paper)
    if date:
        yield "PY", date[0]
    if len(date) > 1:
        yield "DA", "/".join(date)

    yield "VL", paper.volume
    yield "IS", paper.issue
    page_range = _PAGE_RANGE.fullmatch(paper.pages or "")
    if page_range:
        yield "SP", page_range[1]
        yield "EP", page_range[2]
    else:
        yield "SP", paper.pages
    yield "PB", publisher or paper.issuing_body
    yield "CY", paper.publisher_place
    yield "ET", paper.book_edition
    yield "SE", paper.book_chapter
    yield "SN", paper.book_isbn


def _name(name: Name) -> str:
    parts = (citation.family_name(name), name.given, name.suffix)
    return ", ".join(part for part in parts if part)
