"""JSON Lines: the fullest export."""

import json

from generator.model.paper import Paper

_WHEN_KNOWN = ("status", "kind", "doi", "arxiv", "openreview", "volume", "issue", "pages", "publisher")
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_line(value: object) -> str:
    """JSON on one line, also for tools that split at Unicode's other line breaks."""
    text = _encode(value)
    if text.isascii():
        return text
    return text.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def entry(paper: Paper, with_sources: bool) -> str:
    record = {
        "id": paper.id,
        "path": paper.path,
        "title": paper.title.plain,
        "title_derived": paper.title_derived,
        "abstract": paper.abstract.plain,
        "authors": paper.authors,
        "venue": paper.venue,
        "year": paper.year,
        "topics": paper.topics,
        "keywords": paper.keywords,
        "links": [{"url": url, "kind": kind} for url, kind in paper.links],
        "related": paper.related,
    }
    record |= {name: value for name in _WHEN_KNOWN if (value := getattr(paper, name))}
    if with_sources:
        record["sources"] = [{"file": file, "line": line} for file, line in sorted(r.origin for r in paper.records)]
    return json_line(record) + "\n"
