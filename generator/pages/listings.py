"""Paginated lists of papers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from generator.model.addresses import page_path
from generator.model.paper import Paper
from generator.pages.front_matter import as_markup
from generator.pages.outputs import MarkdownPage, Output, markdown_path
from generator.pages.rows import Rows
from generator.runtime import digest


@dataclass
class Listing:
    path: str
    title: str
    papers: list[Paper]
    search: str  # The same list on the search page.
    section: str  # The entry of the navigation that it belongs under.
    description: str = ""
    first_page: dict[str, Any] = field(default_factory=dict)  # Charts and the like.


def listing_outputs(listing: Listing, rows: Rows, page_size: int, every_abstract: bool) -> Iterator[Output]:
    """Without `every_abstract` only the first page carries them, and the others load one when it is opened."""
    total = len(listing.papers)
    count = max(1, -(-total // page_size))
    for number in range(1, count + 1):
        papers = listing.papers[(number - 1) * page_size : number * page_size]
        front_matter = {
            "template": "paperindex/listing.html",
            "title": as_markup(listing.title + (f", page {number}" if number > 1 else "")),
            "description": as_markup(listing.description or f"Papers: {listing.title}."),
            "section": listing.section,
            "count": counted(total, "paper") + (f" · page {number} of {count}" if count > 1 else ""),
            "search_path": listing.search,
            "pagination": _pagination(listing.path, number, count),
            **(listing.first_page if number == 1 else {}),
        }
        context = {"title": listing.title, "description": listing.description}
        with_abstracts = every_abstract or number == 1
        key = digest(front_matter, context, with_abstracts, [rows.keys[paper.id] for paper in papers])
        make = partial(_page, front_matter, context, papers, rows, with_abstracts)
        yield Output(markdown_path(page_path(listing.path, number)), key, make)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _page(
    front_matter: dict[str, Any], context: dict[str, Any], papers: list[Paper], rows: Rows, with_abstracts: bool
) -> MarkdownPage:
    listed = [rows.row(paper, with_abstracts) for paper in papers]
    return MarkdownPage.of("section.md.j2", front_matter | {"papers": listed}, context)


def _pagination(first_page: str, current: int, count: int) -> list[dict[str, Any]]:
    """Previous, the first, nearby and last pages with gaps between them, and Next."""
    if count == 1:
        return []
    links: list[dict[str, Any]] = []
    if current > 1:
        links.append({"label": "Previous", "path": page_path(first_page, current - 1), "rel": "prev"})
    shown = sorted({1, count, *range(max(1, current - 2), min(count, current + 2) + 1)})
    for before, number in zip([0, *shown], shown, strict=False):
        if number > before + 1:
            links.append({"label": "…"})
        links.append({"label": str(number), "path": page_path(first_page, number), "current": number == current})
    if current < count:
        links.append({"label": "Next", "path": page_path(first_page, current + 1), "rel": "next"})
    return links
