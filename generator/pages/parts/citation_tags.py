"""What a paper's page tells Google Scholar, Zotero and search engines. It says what the exports say."""

from hashlib import sha256
from pathlib import PurePosixPath

from generator.exports.citation import cited_authors, cited_date, kind_of, outlet_of, work_type_of
from generator.model.link import is_on_site
from generator.model.name import Name
from generator.model.paper import Paper, WorkKind
from generator.pages.parts.feeds import one_paragraph
from generator.pages.parts.field_values import LONGEST_BYLINE

# For each kind of work: where Google Scholar and Zotero look for its outlet, its type in schema.org, and the
# property and type that its outlet has there.
_KINDS: dict[WorkKind, tuple[str, str, str, str]] = {
    "conference": ("conference_title", "ScholarlyArticle", "isPartOf", "CreativeWork"),
    "journal": ("journal_title", "ScholarlyArticle", "isPartOf", "Periodical"),
    "preprint": ("publisher", "ScholarlyArticle", "publisher", "Organization"),
    "book": ("series_title", "Book", "isPartOf", "BookSeries"),
    "chapter": ("inbook_title", "Chapter", "isPartOf", "Book"),
    "thesis": ("dissertation_institution", "Thesis", "publisher", "Organization"),
    "report": ("technical_report_institution", "Report", "publisher", "Organization"),
    "other": ("publisher", "CreativeWork", "isPartOf", "CreativeWork"),
}


def citation_tags(paper: Paper, title: str, abstract: str, site_url: str) -> list[tuple[str, str]]:
    first_page, _, last_page = (paper.pages or "").replace("–", "-").partition("-")
    kind, outlet = kind_of(paper), outlet_of(paper)
    outlets = {"publisher": paper.publisher}
    if outlet:
        outlets[_KINDS[kind][0]] = outlet
    tags = [
        ("title", None if paper.title_derived else title),
        *[("author", name.text) for name in cited_authors(paper)[:LONGEST_BYLINE]],
        *[("editor", name.text) for name in paper.editors[:LONGEST_BYLINE] if kind in ("book", "chapter")],
        ("publication_date", "/".join(cited_date(paper))),
        *outlets.items(),
        ("dissertation_name", kind == "thesis" and work_type_of(paper)),
        ("volume", paper.volume),
        ("technical_report_number" if kind == "report" else "issue", paper.issue),
        ("firstpage", first_page.strip()),
        ("lastpage", last_page.strip("- ")),
        ("doi", paper.doi),
        ("arxiv_id", paper.arxiv),
        ("isbn", paper.book_isbn),
        ("pdf_url", _address(pdf_beside_page(paper) or own_link(paper, "pdf"), site_url)),
        ("abstract", one_paragraph(abstract)),
    ]
    return [(name, str(value)) for name, value in tags if value]


def linked_data(paper: Paper, title: str, site_url: str) -> dict[str, object]:
    kind, outlet = kind_of(paper), outlet_of(paper)
    _, work_type, relation, outlet_type = _KINDS[kind]
    data = {
        "@context": "https://schema.org",
        "@type": work_type if paper.kind else "ScholarlyArticle",
        "alternativeHeadline" if paper.title_derived else "headline": title,
        "author": list(map(_agent, cited_authors(paper)[:LONGEST_BYLINE])),
        "editor": kind in ("book", "chapter") and list(map(_agent, paper.editors[:LONGEST_BYLINE])),
        "datePublished": "-".join(cited_date(paper)),
        relation: outlet and {"@type": outlet_type, "name": outlet},
        "sameAs": _address(own_link(paper, "paper"), site_url),
    }
    return {name: value for name, value in data.items() if value}


def _agent(name: Name) -> dict[str, str]:
    return {"@type": "Organization" if name.is_group else "Person", "name": name.text}


def own_link(paper: Paper, kind: str) -> str | None:
    """The address of the paper's link of this kind. A link with a label, such as Slides, is not the paper itself."""
    return next((link.url for link in paper.links if link.kind == kind and not link.label), None)


def pdf_beside_page(paper: Paper) -> str | None:
    """Where the owner's PDF of a paper is copied to. Google Scholar takes one only from its page's own folder."""
    url = own_link(paper, "pdf")
    if not (url and is_on_site(url) and url.lower().endswith(".pdf")):
        return None
    return f"papers/{PurePosixPath(url).stem}-{sha256(url.encode()).hexdigest()[:8]}.pdf"


def _address(url: str | None, site_url: str) -> str | None:
    return (site_url or "../") + url if url and is_on_site(url) else url
