"""A paper as plain data, which reaches another process several times sooner than its objects do."""

from operator import attrgetter
from typing import Any

from generator.model.paper import Link, Paper
from generator.text import RichText

Parcel = tuple[Any, ...]

_PLAIN_FIELDS = attrgetter(
    "title.source", "title.plain", "abstract.source", "abstract.plain", "authors", "venue", "year", "status", "kind",
    "keywords", "doi", "arxiv", "openreview", "volume", "issue", "pages", "publisher", "title_derived", "id",
    "former_ids", "added", "topics", "evidence", "tags", "related",
)  # fmt: skip


def pack(paper: Paper) -> Parcel:
    """All that may be published. The records, the digest and the corrections' fields stay behind."""
    return _PLAIN_FIELDS(paper) + tuple(map(tuple, paper.links))


def unpack(parcel: Parcel) -> Paper:
    (title, plain_title, abstract, plain_abstract, authors, venue, year, status, kind,
     keywords, doi, arxiv, openreview, volume, issue, pages, publisher, title_derived, paper_id,
     former_ids, added, topics, evidence, tags, related, *links) = parcel  # fmt: skip
    return Paper(
        title=RichText(title, plain_title), abstract=RichText(abstract, plain_abstract), authors=authors, venue=venue,
        year=year, status=status, kind=kind, keywords=keywords, doi=doi, arxiv=arxiv, openreview=openreview,
        volume=volume, issue=issue, pages=pages, publisher=publisher, title_derived=title_derived, id=paper_id,
        former_ids=former_ids, added=added, topics=topics, evidence=evidence, tags=tags, related=related,
        links=tuple(map(Link._make, links)),
    )  # fmt: skip
