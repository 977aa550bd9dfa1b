"""CSL-JSON, for Pandoc, Zotero and citation processors."""

from collections.abc import Iterator, Mapping

from generator.exports import citation
from generator.exports.citation import listed, urls_by_field
from generator.exports.jsonl import json_line
from generator.model.collection import Catalog
from generator.model.fields import FieldTable
from generator.model.name import Name
from generator.model.paper import Paper

# For each kind of work, its type and the variable that names where it appeared.
_TYPES = {
    "conference": ("paper-conference", "container-title"),
    "journal": ("article-journal", "container-title"),
    "preprint": ("article", "publisher"),
    "book": ("book", "collection-title"),
    "chapter": ("chapter", "container-title"),
    "thesis": ("thesis", "publisher"),
    "report": ("report", "publisher"),
    "other": ("document", "container-title"),
}
_PLACED = frozenset(
    ("title", "abstract", "authors", "editors", "status", "keywords", "links", "doi", "arxiv", "openreview", "volume",
     "issue", "pages")
)  # fmt: skip


def write(catalog: Catalog) -> Iterator[str]:
    yield "["
    for position, paper in enumerate(catalog.papers):
        yield f"{',' if position else ''}\n{json_line(_item(paper, catalog.fields))}"
    yield "\n]\n"


def _item(paper: Paper, table: FieldTable) -> dict[str, object]:
    kind, links = citation.kind_of(paper), citation.web_links(paper)
    item_type, outlet_variable = _TYPES[kind]
    is_on_arxiv = kind == "preprint" and paper.arxiv and paper.venue in ("arXiv", None)
    item = {
        "id": citation.key_of(paper),
        "citation-key": paper.citation_key,
        "type": item_type,
        "title": paper.title.plain,
        "author": list(map(_name, citation.cited_authors(paper))),
        "editor": list(map(_name, paper.editors)),
        "collection-title": paper.book_series,
        "publisher": paper.publisher,
        **_known({outlet_variable: "arXiv" if is_on_arxiv else citation.outlet_of(paper)}),
        "genre": citation.work_type_of(paper),
        "number": is_on_arxiv and f"arXiv:{paper.arxiv}",
        "issued": paper.year and {"date-parts": [list(map(int, citation.cited_date(paper)))]},
        "volume": paper.volume,
        "issue": paper.issue,
        "page": paper.pages,
        "DOI": paper.doi,
        "URL": urls_by_field(links).get("url"),
        "keyword": listed(paper.keywords),
        "abstract": paper.abstract.plain,
        "note": citation.caveats(paper),
        # The schema allows no other keys, and keeps this one for what it has no place for.
        "custom": _known(
            {"status": paper.status, "arxiv": paper.arxiv, "links": [_known(link._asdict()) for link in links]}
        )
        | {"paperindex": _further(paper, table)},
    }
    return _known(item)


def _further(paper: Paper, table: FieldTable) -> dict[str, object]:
    """Under the names that JSON Lines uses."""
    fields = [field for field, _ in citation.further_values(paper, table, _PLACED)]
    own = {field.name: field.as_json(paper) for field in fields if field.own}
    return {field.name: field.as_json(paper) for field in fields if not field.own} | _known({"fields": own})


def _name(name: Name) -> dict[str, object]:
    parts = {"family": name.family, "given": name.given, "non-dropping-particle": name.particle, "suffix": name.suffix}
    return _known(parts) if name.given else {"literal": name.text}


def _known(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
