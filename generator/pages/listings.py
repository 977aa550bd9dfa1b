"""Paginated lists of papers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from generator.model.addresses import page_path
from generator.model.paper import Paper
from generator.pages.bylines import legend
from generator.pages.front_matter import as_markup
from generator.pages.groups import search_path
from generator.pages.locale import Locale
from generator.pages.outputs import MarkdownPage, Output, markdown_path
from generator.pages.rows import Rows
from generator.runtime import digest


@dataclass
class Listing:
    path: str
    title: str
    papers: list[Paper]
    filters: dict[str, object]  # Those that give the same list on the search page.
    section: str  # The address of the header's link that it belongs under.
    description: str = ""
    has_feed: bool = False

    @property
    def feed_path(self) -> str:
        return self.path.removesuffix(".html") + ".xml"


def listing_outputs(listing: Listing, first_page: dict[str, Any], rows: Rows, page_size: int) -> Iterator[Output]:
    """`first_page` is more front matter for that page alone."""
    text, total = rows.text, len(listing.papers)
    count, size = max(1, -(-total // page_size)), text("counts.papers", count=total)
    first_page = first_page | {"feed": listing.has_feed and listing.feed_path}
    for number in range(1, count + 1):
        papers = listing.papers[(number - 1) * page_size : number * page_size]
        title = text("listing.later_page", title=listing.title, page=number) if number > 1 else listing.title
        front_matter = {
            "template": "paperindex/listing.html",
            "title": as_markup(title),
            "description": as_markup(listing.description or text("listing.description", title=listing.title)),
            "section": listing.section,
            "count": text("listing.place", papers=size, page=number, pages=count) if count > 1 else size,
            "search_path": search_path(listing.filters),
            "pagination": _pagination(listing.path, number, count, text),
            **(first_page if number == 1 else {}),
        }
        context = {"title": listing.title, "description": listing.description}
        with_abstracts = rows.every_abstract or number == 1
        key = digest(front_matter, context, with_abstracts, [rows.keys[paper.id] for paper in papers])
        make = partial(_page, front_matter, context, papers, rows, with_abstracts)
        yield Output(markdown_path(page_path(listing.path, number)), key, make)


def _page(
    front_matter: dict[str, Any], context: dict[str, Any], papers: list[Paper], rows: Rows, with_abstracts: bool
) -> MarkdownPage:
    listed = {
        "papers": [rows.row(paper, with_abstracts) for paper in papers],
        "legend": legend([paper.authors for paper in papers], rows.text),
    }
    return MarkdownPage.of("section.md.j2", front_matter | listed, context)


def _pagination(first_page: str, current: int, count: int, text: Locale) -> list[dict[str, Any]]:
    """Previous, the first, nearby and last pages with gaps between them, and Next."""
    if count == 1:
        return []
    links: list[dict[str, Any]] = []
    if current > 1:
        links.append({"label": text("listing.previous"), "path": page_path(first_page, current - 1), "rel": "prev"})
    shown = sorted({1, count, *range(max(1, current - 2), min(count, current + 2) + 1)})
    for before, number in zip([0, *shown], shown, strict=False):
        if number > before + 1:
            links.append({"label": "…"})
        links.append({"label": str(number), "path": page_path(first_page, number), "current": number == current})
    if current < count:
        links.append({"label": text("listing.next"), "path": page_path(first_page, current + 1), "rel": "next"})
    return links
