"""Atom and RSS feeds, above all arXiv's. A feed's categories are its own classes, so they become keywords."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import without_html
from generator.readers.formats.withdrawals import note_withdrawal
from generator.readers.formats.xml.tree import all_texts, entry_at, first_text, line_of, plain_fields

_ANNOUNCEMENT = re.compile(r"^arXiv:\S+\s+Announce Type: \S+\s+Abstract: ?")
_ID_IN_TITLE = re.compile(r"\.? \(arXiv:\S+ \[([\w.-]+)\][A-Z ]*\)$")  # In arXiv's RSS before 2024.


def read_atom(feed: Element, document: Document) -> Iterator[Entry]:
    for entry in feed.iter("entry"):
        address = first_text(entry, "id")
        if "arxiv.org/api/errors" in address:
            raise document.refusal(line_of(entry), f"is arXiv's error message: {first_text(entry, 'summary')}")
        paper = entry_at(
            entry,
            title=first_text(entry, "title"),
            abstract=_abstract(first_text(entry, "summary")),
            authors=all_texts(entry, "author/name") or first_text(entry, "creator"),
            date=first_text(entry, "published", "updated"),
            doi=first_text(entry, "doi", "DOI"),
            keywords=[category.get("term", "") for category in entry.iterfind("category")],
            links=list(_atom_links(entry)),
        )
        if "arxiv.org" in address.lower():
            paper.fields.update(venue="arXiv", arxiv=address)
            note_withdrawal(paper.fields, first_text(entry, "comment"))
        yield paper


def _atom_links(entry: Element) -> Iterator[tuple[str, str]]:
    for link in entry.iterfind("link"):
        if link.get("title") != "doi":
            kind = "pdf" if "pdf" in link.get("type", "") else "url"
            yield kind, link.get("href", "")


def read_rss(feed: Element, document: Document) -> Iterator[Entry]:
    for item in feed.iter("item"):
        # Journals add volume, pages and DOI under their usual names, and the owner may name other elements.
        plain = plain_fields(item, document)
        chosen = {name: plain[name] for name in document.columns if name in plain}
        yield entry_at(item, **(plain | _rss_fields(item, feed) | chosen))


def _rss_fields(item: Element, feed: Element) -> Fields:
    """Read the elements that RSS itself defines. None cancels what `plain_fields` finds under that name."""
    creators = all_texts(item, "creator") or all_texts(item, "author")
    title = first_text(item, "title")
    fields: Fields = {
        "title": title,
        "abstract": _abstract(first_text(item, "abstract", "description")),
        "authors": creators[0] if len(creators) == 1 else creators,  # A lone element may list everyone.
        "venue": first_text(item, "publicationName"),
        "date": first_text(item, "pubDate", "date", "publicationDate") or first_text(feed, "channel/date"),
        "keywords": all_texts(item, "category") or all_texts(item, "subject"),
        "categories": None,
    }
    id_in_title = _ID_IN_TITLE.search(title)
    if id_in_title:
        fields["title"] = title[: id_in_title.start()]
        fields["keywords"] = [id_in_title[1]]
    if "arxiv.org/abs/" in first_text(item, "link"):
        fields["venue"] = "arXiv"
        note_withdrawal(fields)
        fields["abstract"] = fields["abstract"] or None  # The description may be nothing but the notice.
    return {name: value for name, value in fields.items() if value != ""}


def _abstract(summary: str) -> str:
    return without_html(_ANNOUNCEMENT.sub("", summary))
