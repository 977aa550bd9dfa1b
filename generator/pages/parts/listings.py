"""Paginated lists of papers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from generator.model.addresses import page_path
from generator.model.paper import Paper
from generator.pages.front_matter import as_markup
from generator.pages.locale.strings import Locale
from generator.pages.outputs import MarkdownPage, Output, markdown_path
from generator.pages.parts.field_values import legend
from generator.pages.parts.groups import search_path
from generator.pages.parts.rows import Rows, RowStyle
from generator.runtime import digest


class ListHeading(NamedTuple):
    label: str
    anchor: str

    @classmethod
    def of_year(cls, paper: Paper, text: Locale) -> "ListHeading":
        return cls(str(paper.year), f"year-{paper.year}") if paper.year else cls(text("listing.no_year"), "no-year")


@dataclass
class Listing:
    path: str
    title: str
    papers: list[Paper]
    filters: dict[str, object]  # Those that give the same list on the search page.
    section: str  # The address of the header's link that it belongs under.
    description: str = ""
    has_feed: bool = False
    style: RowStyle = "plain"
    page_size: int = 0  # The `page_size` option counts instead, if that is larger.
    heading_of: Callable[[Paper], ListHeading] | None = None  # Papers with the same heading must stand together.
    has_contents: bool = False  # Whether each page starts with a link to every heading.
    new_ids: frozenset[str] = frozenset()  # The papers that are marked as new.
    values: dict[str, Any] = field(default_factory=dict)  # They override the first page's front matter.

    @property
    def feed_path(self) -> str:
        return self.path.removesuffix(".html") + ".xml"


def listing_paths(listing: Listing, page_size: int) -> list[str]:
    count = max(1, ceil(len(listing.papers) / max(page_size, listing.page_size)))
    return [markdown_path(page_path(listing.path, number)) for number in range(1, count + 1)]


def listing_outputs(listing: Listing, first_page: dict[str, Any], rows: Rows, page_size: int) -> Iterator[Output]:
    """`first_page` is more front matter for that page alone."""
    text, total, page_size = rows.text, len(listing.papers), max(page_size, listing.page_size)
    paths = listing_paths(listing, page_size)
    count, size = len(paths), text("counts.papers", count=total)
    own = {"feed": listing.has_feed and listing.feed_path}
    first_page, contents = first_page | own | listing.values, _contents(listing, page_size)
    for number, path in enumerate(paths, 1):
        papers = listing.papers[(number - 1) * page_size : number * page_size]
        title = text("listing.later_page", title=listing.title, page=number) if number > 1 else listing.title
        front_matter = {
            "template": "paperindex/listing.html",
            "title": as_markup(title),
            "description": as_markup(listing.description or text("listing.description", title=listing.title)),
            "section": listing.section,
            "count": text("listing.place", papers=size, page=number, pages=count) if count > 1 else size,
            "search_path": listing.values.get("search_path", search_path(listing.filters)),
            "pagination": _pagination(listing.path, number, count, text),
            "contents": contents,
            "runs": _runs(papers, listing.heading_of),
            **(first_page if number == 1 else {}),
        }
        context = {"title": listing.title, "description": listing.description}
        with_abstracts = rows.every_abstract or number == 1
        marked = [paper.id for paper in papers if paper.id in listing.new_ids]
        key = digest(front_matter, context, with_abstracts, marked, rows.key_of(papers, listing.style))
        make = partial(_page, front_matter, context, listing, papers, rows, with_abstracts)
        yield Output(path, key, make)


def listed(
    papers: list[Paper],
    rows: Rows,
    style: RowStyle,
    with_abstracts: bool,
    heading_of: Callable[[Paper], ListHeading] | None = None,
    new_ids: frozenset[str] = frozenset(),
) -> dict[str, Any]:
    """What a template needs to show these papers."""
    made = [rows.in_style(paper, style, with_abstracts) for paper in papers]
    values: dict[str, Any] = {"papers": [row | {"is_new": True} if row["id"] in new_ids else row for row in made]}
    values["legend"] = legend([paper.authors for paper in papers], rows.text) if style != "brief" else []
    return values | {"runs": _runs(papers, heading_of)} if heading_of else values


def _page(
    front_matter: dict[str, Any],
    context: dict[str, Any],
    listing: Listing,
    papers: list[Paper],
    rows: Rows,
    with_abstracts: bool,
) -> MarkdownPage:
    values = listed(papers, rows, listing.style, with_abstracts, new_ids=listing.new_ids)
    values["papers"] = [_without_own_tag(row, listing.path) for row in values["papers"]]
    return MarkdownPage.of("section.md.j2", front_matter | values, context)


def _without_own_tag(row: dict[str, Any], path: str) -> dict[str, Any]:
    """On a category's or a topic's own page, its name in every row would say nothing."""
    group = path.partition("/")[0]
    if group not in ("categories", "topics") or group not in row:
        return row
    shown = row | {group: [tag for tag in row[group] if tag[1] != path]}
    return {name: value for name, value in shown.items() if value}


def _runs(papers: list[Paper], heading_of: Callable[[Paper], ListHeading] | None) -> list[dict[str, Any]]:
    """Each heading, with the slice of the papers that stands under it."""
    runs: list[dict[str, Any]] = []
    for heading, under in groupby(papers, heading_of) if heading_of else ():
        start = runs[-1]["end"] if runs else 0
        runs.append(heading._asdict() | {"start": start, "end": start + len(list(under))})
    return runs


def _contents(listing: Listing, page_size: int) -> list[dict[str, str]]:
    runs = _runs(listing.papers, listing.heading_of) if listing.has_contents else []
    return [
        {"label": run["label"], "path": f"{page_path(listing.path, run['start'] // page_size + 1)}#{run['anchor']}"}
        for run in runs
        if len(runs) > 1
    ]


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
