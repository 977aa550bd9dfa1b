"""CSL-JSON, for Pandoc and citation processors."""

from collections.abc import Mapping

from generator.exports.citation import family_name, keyword_list, kind_of, note, urls_by_field
from generator.exports.jsonl import json_line
from generator.model.name import Name
from generator.model.paper import Paper

_TYPES = {
    "conference": "paper-conference",
    "journal": "article-journal",
    "preprint": "article",
    "book": "book",
    "chapter": "chapter",
    "thesis": "thesis",
    "report": "report",
    "other": "document",
}


def entry(paper: Paper) -> str:
    links = [_known(link._asdict()) for link in paper.links]
    item = {
        "id": paper.id,
        "type": _TYPES[kind_of(paper)],
        "title": paper.title.plain,
        "author": [_name(name) for name in paper.authors],
        "container-title": paper.venue,
        "issued": paper.year and {"date-parts": [[paper.year]]},
        "volume": paper.volume,
        "issue": paper.issue,
        "page": paper.pages,
        "publisher": paper.publisher,
        "DOI": paper.doi,
        "URL": urls_by_field(paper).get("url"),
        "keyword": keyword_list(paper.keywords),
        "abstract": paper.abstract.plain,
        "note": note(paper),
        # The schema allows no other keys, and keeps this one for what it has no place for.
        "custom": _known({"status": paper.status, "arxiv": paper.arxiv, "links": links}),
    }
    return json_line(_known(item))


def _name(name: Name) -> dict[str, object]:
    parts = {"family": family_name(name), "given": name.given, "suffix": name.suffix}
    return _known(parts) if name.given else {"literal": name.text}


def _known(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
