"""A paper's own page."""

import re
from typing import Any
from urllib.parse import quote_plus

from generator.model.addresses import topic_path
from generator.model.link import Link
from generator.model.paper import Paper
from generator.pages.front_matter import as_markup, as_script_data
from generator.pages.outputs import MarkdownPage, Output, markdown_path
from generator.pages.rows import Rows, edition
from generator.runtime import digest

PAPER_TEMPLATE = "paperindex/paper.html"
DESCRIPTION_LENGTH = 155
_HOST = re.compile(r"\w+://(?:[^/?#]*@)?(?:www\.|dx\.)?([^/?#:]+)")
_BUTTONS = {
    "pdf": "PDF", "paper": "Paper", "code": "Code", "project": "Project", "data": "Data", "video": "Video", "other": "",
}  # fmt: skip
_BUTTON_ORDER = {kind: place for place, kind in enumerate(_BUTTONS)}
_SITES = {"arxiv.org": "arXiv", "openreview.net": "OpenReview", "doi.org": "DOI", "aclanthology.org": "ACL Anthology"}
# Where Google Scholar and Zotero look for the venue of each kind of work.
_VENUE_TAGS = {
    "journal": "journal_title",
    "chapter": "inbook_title",
    "thesis": "dissertation_institution",
    "report": "technical_report_institution",
    "preprint": "publisher",
    "book": "publisher",
}


def paper_output(paper: Paper, papers: dict[str, Paper], rows: Rows) -> Output:
    key = digest(
        rows.keys[paper.id], paper.evidence, paper.shown_keywords, [rows.keys[other] for other in paper.related]
    )
    return Output(
        markdown_path(paper.path), key, lambda: _page(paper, [rows.mention(papers[other]) for other in paper.related])
    )


def shortened(text: str, length: int) -> str:
    text = _one_paragraph(text[: 2 * length])
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def _one_paragraph(text: str) -> str:
    return text.replace("\n\n", " ") if "\n" in text else text  # One character is far quicker to find than two.


def _page(paper: Paper, related: list[dict[str, Any]]) -> MarkdownPage:
    title, abstract = paper.title.readable(), paper.abstract.readable()
    venue, venue_path = edition(paper.venue, paper.year)
    summary = abstract or ", ".join(filter(None, [*(name.text for name in paper.authors), venue])) or title
    front_matter = {
        "template": PAPER_TEMPLATE,
        "id": paper.id,
        "former_ids": " ".join(paper.former_ids),
        "title": as_markup(title),
        "title_derived": paper.title_derived,
        "description": as_markup(shortened(summary, DESCRIPTION_LENGTH)),
        "authors": [{"name": name.text, "query": _query(name.text)} for name in paper.authors],
        "venue": venue,
        "venue_path": venue_path,
        "status": paper.status,
        "tags": paper.topics,
        "topics": [
            {"name": name, "path": topic_path(name), "evidence": paper.evidence.get(name, ())} for name in paper.topics
        ],
        "keywords": [{"name": name, "query": _query(name)} for name in paper.shown_keywords],
        "links": _buttons(paper.links),
        "related": related,
        "citation": _citation_tags(paper, title, abstract),
        "linked_data_html": as_script_data(_linked_data(paper, title)),
    }
    return MarkdownPage.of("paper.md.j2", front_matter, {"title": paper.title, "abstract": paper.abstract})


def _buttons(links: tuple[Link, ...]) -> list[dict[str, str]]:
    """In a fixed order of kinds. Where two would read the same, each also names its site."""
    buttons = [
        {"url": url, "kind": kind, "label": _label(url, kind)}
        for url, kind, _ in sorted(links, key=lambda link: _BUTTON_ORDER[link.kind])
    ]
    labels = [button["label"] for button in buttons]
    for button in buttons:
        if labels.count(button["label"]) > 1 and button["label"] != (host := _host(button["url"])):
            button["label"] += f" ({host})"
    return buttons


def _label(url: str, kind: str) -> str:
    return (kind == "paper" and _SITES.get(_host(url))) or _BUTTONS[kind] or _host(url)


def _host(url: str) -> str:
    found = _HOST.match(url)
    return found[1].lower() if found else "link"


def _query(text: str) -> str:
    """Most names need no quoting, which is slow."""
    return text.replace(" ", "+") if text.isascii() and text.replace(" ", "").isalnum() else quote_plus(text)


def _citation_tags(paper: Paper, title: str, abstract: str) -> list[tuple[str, str]]:
    first_page, _, last_page = (paper.pages or "").replace("–", "-").partition("-")
    tags = [
        ("title", None if paper.title_derived else title),
        *[("author", name.text) for name in paper.authors],
        ("publication_date", paper.year),
        (_VENUE_TAGS.get(paper.kind or "", "conference_title"), paper.venue),
        ("volume", paper.volume),
        ("issue", paper.issue),
        ("firstpage", first_page.strip()),
        ("lastpage", last_page.strip("- ")),
        ("doi", paper.doi),
        ("arxiv_id", paper.arxiv),
        ("pdf_url", next((link.url for link in paper.links if link.kind == "pdf"), None)),
        ("abstract", _one_paragraph(abstract)),
    ]
    return [(name, str(value)) for name, value in tags if value]


def _linked_data(paper: Paper, title: str) -> dict[str, object]:
    data = {
        "@context": "https://schema.org",
        "@type": "ScholarlyArticle",
        "alternativeHeadline" if paper.title_derived else "headline": title,
        "author": [{"@type": "Person", "name": name.text} for name in paper.authors],
        "datePublished": paper.year and str(paper.year),
        "isPartOf": paper.venue and {"@type": "CreativeWork", "name": paper.venue},
        "sameAs": next((link.url for link in paper.links if link.kind == "paper"), None),
    }
    return {name: value for name, value in data.items() if value}
