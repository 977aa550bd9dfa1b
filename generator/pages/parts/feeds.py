"""Atom feeds of the papers added most recently, and the excerpts that they and descriptions use."""

import heapq
import re
from html import escape
from uuid import NAMESPACE_URL, uuid5

from generator.model.addresses import venue_label
from generator.model.paper import Paper
from generator.pages.locale.strings import Locale
from generator.pages.outputs import Output, SiteIdentity
from generator.pages.parts.field_values import LONGEST_BYLINE
from generator.pages.parts.listings import Listing
from generator.pages.parts.rows import Rows
from generator.runtime import digest

SUMMARY_LENGTH, LISTING_FEED_SIZE = 400, 20
_NEVER = "1970-01-01T00:00:00Z"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def feed_output(
    path: str, title: str, page: str, papers: list[Paper], size: int, site: SiteIdentity, rows: Rows
) -> Output:
    newest = heapq.nlargest(size, papers, key=lambda paper: paper.arrival)
    key = digest(title, site.name, site.url, [(rows.keys[paper.id], paper.arrival) for paper in newest])
    return Output(path, key, lambda: _feed(path, title, page, newest, site))


def listing_feed(listing: Listing, site: SiteIdentity, rows: Rows) -> Output:
    title = f"{listing.title} – {site.name}"
    return feed_output(listing.feed_path, title, listing.path, listing.papers, LISTING_FEED_SIZE, site, rows)


def former_feed(address: str, site: SiteIdentity, rows: Rows) -> Output:
    """The empty feed of a listing that has gone."""
    title = f"{site.locale('redirect.title')} – {site.name}"
    return feed_output(address.removesuffix(".html") + ".xml", title, address, [], 0, site, rows)


def _feed(path: str, title: str, page: str, papers: list[Paper], site: SiteIdentity) -> bytes:
    root = escape(site.url or "../" * path.count("/"))
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<feed xmlns="http://www.w3.org/2005/Atom">',
        f"<title>{escape(title)}</title>",
        f"<id>{_urn((site.url or site.name) + path)}</id>",
        f'<link rel="self" href="{root}{path}"/><link href="{root}{page}"/>',
        f"<updated>{_time_added(papers[0]) if papers else _NEVER}</updated>",
        f"<author><name>{escape(site.name)}</name></author>",
        *(_entry(paper, root, site.locale) for paper in papers),
        "</feed>\n",
    ]
    return _NOT_XML.sub("", "\n".join(lines)).encode()


def _entry(paper: Paper, root: str, text: Locale) -> str:
    summary = [
        venue_label(paper.venue, paper.year),
        text("feeds.derived") if paper.title_derived else "",
        shortened(paper.abstract.readable(), SUMMARY_LENGTH),
    ]
    return "".join(
        [
            f"<entry><title>{escape(paper.title.readable())}</title>",
            f'<id>{_urn(paper.id)}</id><link href="{root}{paper.path}"/><updated>{_time_added(paper)}</updated>',
            *(f"<author><name>{escape(name.text)}</name></author>" for name in paper.authors[:LONGEST_BYLINE]),
            *(f'<category term="{escape(term)}"/>' for term in (*paper.categories, *paper.topics)),
            f"<summary>{escape('. '.join(filter(None, summary)))}</summary></entry>",
        ]
    )


def _time_added(paper: Paper) -> str:
    """Only the day is known. Each later batch of that day gets one more second, since feed readers sort by time."""
    minutes, seconds = divmod(min(paper.batch, 3599), 60)
    return f"{paper.added}T00:{minutes:02}:{seconds:02}Z"


def _urn(name: str) -> str:
    return uuid5(NAMESPACE_URL, f"paperindex:{name}").urn


def shortened(text: str, length: int) -> str:
    text = one_paragraph(text[: 2 * length])
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def one_paragraph(text: str) -> str:
    return text.replace("\n\n", " ") if "\n" in text else text  # One character is far quicker to find than two.
