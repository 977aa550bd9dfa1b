"""Atom and RSS feeds, above all arXiv's. A feed's categories are its own classes, so they become keywords."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry
from generator.readers.formats.conventions import without_html
from generator.readers.formats.withdrawals import note_withdrawal
from generator.readers.formats.xml.tree import all_texts, entry_at, first_text, line_of, plain_fields
from generator.text.patterns import regex

_ANNOUNCEMENT = regex(r"^arXiv:\S+\s+Announce Type: \S+\s+Abstract: ?")
_ID_IN_TITLE = regex(r"\.? \(arXiv:\S+ \[([\w.-]+)\][A-Z ]*\)$")  # In arXiv's RSS before 2024.


def read_atom(feed: Element, document: Document) -> Iterator[Entry]:
    for entry in feed.iter("entry"):
        address = first_text(entry, "id")
        if "arxiv.org/api/errors" in address:
            raise document.refusal(line_of(entry), f"is arXiv's error message: {first_text(entry, 'summary')}")
        is_arxiv = "arxiv.org" in address.lower()
        links = [link for link in entry.iterfind("link") if link.get("title") != "doi"]
        paper = entry_at(
            entry,
            title=first_text(entry, "title"),
            abstract=_abstract(first_text(entry, "summary")),
            authors=all_texts(entry, "author/name") or first_text(entry, "creator"),
            venue=is_arxiv and "arXiv",
            date=first_text(entry, "published", "updated"),
            arxiv=is_arxiv and address,
            doi=first_text(entry, "doi", "DOI"),
            keywords=[category.get("term", "") for category in entry.iterfind("category")],
            links=[("pdf" if "pdf" in link.get("type", "") else "url", link.get("href", "")) for link in links],
        )
        if is_arxiv:
            note_withdrawal(paper.fields, first_text(entry, "comment"))
        yield paper


def read_rss(feed: Element, document: Document) -> Iterator[Entry]:
    for item in feed.iter("item"):
        address, title = first_text(item, "link"), first_text(item, "title")
        is_arxiv = "arxiv.org/abs/" in address
        in_title = _ID_IN_TITLE.search(title)
        creators = all_texts(item, "creator") or all_texts(item, "author")
        own = {
            "title": title[: in_title.start()] if in_title else title,
            "abstract": _abstract(first_text(item, "abstract", "description")),
            "authors": creators[0] if len(creators) == 1 else creators,
            "venue": "arXiv" if is_arxiv else first_text(item, "publicationName"),
            "date": first_text(item, "pubDate", "date", "publicationDate") or first_text(feed, "channel/date"),
            "keywords": [in_title[1]] if in_title else all_texts(item, "category") or all_texts(item, "subject"),
            "categories": None,
        }
        if is_arxiv:
            note_withdrawal(own)
            own["abstract"] = own["abstract"] or None  # An empty one would let the notice back in below.
        # Journals add volume, pages and DOI under their usual names, and the owner may name other elements.
        plain = plain_fields(item, document)
        chosen = {name: plain[name] for name in document.columns if name in plain}
        yield entry_at(item, **plain | {name: value for name, value in own.items() if value != ""} | chosen)


def _abstract(summary: str) -> str:
    return without_html(_ANNOUNCEMENT.sub("", summary))
