"""What a paper's page tells Google Scholar, Zotero and search engines."""

from generator.model.link import is_on_site
from generator.model.paper import Paper
from generator.pages.excerpts import one_paragraph

# Where Google Scholar and Zotero look for the venue of each kind of work.
_VENUE_TAGS = {
    "journal": "journal_title",
    "chapter": "inbook_title",
    "thesis": "dissertation_institution",
    "report": "technical_report_institution",
    "preprint": "publisher",
    "book": "publisher",
}


def citation_tags(paper: Paper, title: str, abstract: str, site_url: str) -> list[tuple[str, str]]:
    first_page, _, last_page = (paper.pages or "").replace("–", "-").partition("-")
    tags = [
        ("title", None if paper.title_derived else title),
        *[("author", name.text) for name in paper.authors],
        ("publication_date", paper.date.replace("-", "/") if paper.date else paper.year),
        (_VENUE_TAGS.get(paper.kind or "", "conference_title"), _published_in(paper)),
        ("volume", paper.volume),
        ("issue", paper.issue),
        ("firstpage", first_page.strip()),
        ("lastpage", last_page.strip("- ")),
        ("doi", paper.doi),
        ("arxiv_id", paper.arxiv),
        ("pdf_url", _the_paper_itself(paper, "pdf", site_url)),
        ("abstract", one_paragraph(abstract)),
    ]
    return [(name, str(value)) for name, value in tags if value]


def linked_data(paper: Paper, title: str, site_url: str) -> dict[str, object]:
    data = {
        "@context": "https://schema.org",
        "@type": "ScholarlyArticle",
        "alternativeHeadline" if paper.title_derived else "headline": title,
        "author": [
            {"@type": "Organization" if name.is_group else "Person", "name": name.text} for name in paper.authors
        ],
        "datePublished": paper.date or (paper.year and str(paper.year)),
        "isPartOf": (venue := _published_in(paper)) and {"@type": "CreativeWork", "name": venue},
        "sameAs": _the_paper_itself(paper, "paper", site_url),
    }
    return {name: value for name, value in data.items() if value}


def _published_in(paper: Paper) -> str | None:
    """In the source's words: `venue` may be a short name that is only for display, such as "PhD"."""
    by_kind = {"journal": paper.journal, "thesis": paper.school or paper.institution, "report": paper.institution}
    return by_kind.get(paper.kind or "", paper.booktitle) or paper.venue


def _the_paper_itself(paper: Paper, kind: str, site_url: str) -> str | None:
    """A link with a label, such as Slides, only goes with the paper."""
    url = next((link.url for link in paper.links if link.kind == kind and not link.label), None)
    return (site_url or "../") + url if url and is_on_site(url) else url
