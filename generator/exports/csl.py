"""CSL-JSON, for Pandoc, Zotero and citation processors."""

from collections.abc import Iterator, Mapping

from generator.exports import citation
from generator.exports.jsonl import json_line
from generator.model.collection import Catalog
from generator.model.fields import FieldTable
from generator.model.name import Name
from generator.model.paper import NUMBERED_KINDS, Paper

# The fields that have a variable of their own. Any other goes under `custom.paperindex`.
_STANDARD_FIELDS = frozenset(
    ("title", "abstract", "authors", "editors", "status", "keywords", "links", "doi", "arxiv", "openreview", "volume",
     "issue", "pages")
)  # fmt: skip


def write(catalog: Catalog) -> Iterator[str]:
    yield "["
    separator = "\n"
    for paper in catalog.papers:
        yield separator + json_line(_item(paper, catalog.fields))
        separator = ",\n"
    yield "\n]\n"


def _item(paper: Paper, table: FieldTable) -> dict[str, object]:
    described = {
        "keyword": citation.join_items(paper.keywords),
        "abstract": paper.abstract.plain,
        "note": ". ".join(citation.remarks(paper, with_state=False)),
        "custom": _custom(paper, table),
    }
    return cited_variables(paper) | _without_empty(described)


def cited_variables(paper: Paper) -> dict[str, object]:
    """Those that a reference is made from."""
    kind = citation.kind_of(paper)
    work_type = citation.WORK_TYPES[kind]
    is_on_arxiv = kind == "preprint" and paper.arxiv and paper.venue in ("arXiv", None)
    outlet = "arXiv" if is_on_arxiv else citation.outlet_of(paper)
    is_manuscript = paper.entry_type == "unpublished" and kind == "preprint" and not outlet
    is_numbered = kind in NUMBERED_KINDS and paper.entry_type != "article" and not is_on_arxiv
    date_parts = [int(part) for part in citation.cited_date(paper)]
    item = {
        "id": citation.key_of(paper),
        "citation-key": paper.citation_key,
        "type": "manuscript" if is_manuscript else work_type.csl,
        "title": paper.title.plain,
        "author": [name_variables(name) for name in citation.cited_authors(paper)],
        "editor": [name_variables(name) for name in paper.editors],
        "collection-title": paper.book_series,
        "publisher": paper.publisher or paper.issuing_body,
        **_without_empty({work_type.csl_outlet: outlet}),  # It may replace one of the two above.
        "genre": citation.work_type_of(paper),
        "number": f"arXiv:{paper.arxiv}" if is_on_arxiv else None,
        "issued": {"date-parts": [date_parts]} if paper.year else None,
        "volume": paper.volume,
        "number" if is_numbered else "issue": paper.issue,
        "page": paper.pages,
        "edition": paper.book_edition,
        "chapter-number": paper.book_chapter,
        "publisher-place": paper.publisher_place,
        "status": paper.publication_state,
        "ISBN": paper.book_isbn,
        "DOI": paper.doi,
        "URL": _cited_url(paper),
    }
    return _without_empty(item)


def _cited_url(paper: Paper) -> str | None:
    """The paper's own page, or else its PDF."""
    links = citation.web_links(paper)
    return next((link.url for kind in ("paper", "pdf") for link in links if link.kind == kind), None)


def _custom(paper: Paper, table: FieldTable) -> dict[str, object]:
    """The values that CSL has no variable for. Its schema allows them only under `custom`."""
    links = [_without_empty(link._asdict()) for link in citation.web_links(paper)]
    custom = _without_empty({"status": paper.status, "arxiv": paper.arxiv, "links": links})
    custom["paperindex"] = _extra_values(paper, table)
    return custom


def _extra_values(paper: Paper, table: FieldTable) -> dict[str, object]:
    """The remaining values, under the names that JSON Lines uses."""
    built_in: dict[str, object] = {}
    own: dict[str, object] = {}
    for field, _ in citation.extra_values(paper, table, _STANDARD_FIELDS):
        values = own if field.own else built_in
        values[field.name] = field.as_json(paper)
    if own:
        built_in["fields"] = own
    return built_in


def name_variables(name: Name) -> dict[str, object]:
    if not name.given:
        return {"literal": name.text}
    parts = {"family": name.family, "given": name.given, "non-dropping-particle": name.particle, "suffix": name.suffix}
    return _without_empty(parts)


def _without_empty(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
