"""JSON Lines: the fullest export."""

import json

from generator.model.category import NESTING, leaf_of
from generator.model.paper import BUILT_IN, Paper

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_line(value: object) -> str:
    """JSON on one line, also for tools that split at Unicode's other line breaks."""
    text = _encode(value)
    if text.isascii():
        return text
    return text.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def entry(paper: Paper, with_sources: bool) -> str:
    record: dict[str, object] = {"id": paper.id, "path": paper.path}
    for field in BUILT_IN:
        if field.exported == "always" or (field.exported == "known" and field.is_known(paper)):
            record[field.name] = field.as_json(paper)
    if any(NESTING in category for category in paper.categories):
        record |= {
            "categories": list(dict.fromkeys(map(leaf_of, paper.categories))),
            "category_paths": paper.categories,
        }
    if with_sources:
        record["sources"] = [{"file": file, "line": line} for file, line in sorted(r.origin for r in paper.records)]
    return json_line(record) + "\n"
