"""What the browser knows of each paper: all that a row, a citation or a recommendation needs."""

import html
from collections.abc import Sequence
from typing import Any

from generator.model.paper import Paper
from generator.search.shards import as_json, shard
from generator.text import RichText

PAPERS_PER_SHARD = 7


def document_key(paper: Paper) -> tuple[object, ...]:
    """Covers everything in `document`. The digest stands for what the sources say."""
    added = (
        paper.title.source,
        paper.title_derived,
        paper.topics,
        paper.shown_keywords,
        paper.related,
        paper.former_ids,
    )
    return (paper.id, paper.digest, *added)


def document(paper: Paper) -> list[Any]:
    """The fields in the order that papers.js reads them."""
    return [
        paper.id, paper.title, paper.abstract, [name.text for name in paper.authors],
        paper.venue, paper.year, paper.status, paper.topics,
        [link[:2] for link in paper.links], paper.related, paper.shown_keywords, paper.kind, int(paper.title_derived),
        paper.former_ids, paper.doi, paper.arxiv, paper.volume, paper.issue, paper.pages, paper.publisher,
    ]  # fmt: skip


def _renderings(text: RichText, links: bool) -> str | list[str]:
    marked_up = text.html(links=links)
    return text.plain if html.unescape(marked_up) == text.plain and "<" not in marked_up else [text.plain, marked_up]


def document_shard(documents: Sequence[list[Any]]) -> bytes:
    rows = []
    for paper_id, title, abstract, *rest in documents:
        row = [paper_id, _renderings(title, links=False), _renderings(abstract, links=True), *rest]
        while len(row) > 3 and not row[-1]:
            row.pop()
        rows.append(row)
    return shard(as_json(rows))
