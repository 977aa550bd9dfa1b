"""Paragraphs of plain text whose lines say what they are, as in "Title: Owls"."""

from generator.readers.entry import Document, Fields
from generator.readers.formats.text_blocks import WIDEST_WRAP, Block, unmarked
from generator.readers.headings import plan_for
from generator.text.patterns import regex

_LABEL = regex(r"\*{0,2}([^\W\d][\w ()]{1,24}?)\*{0,2} ?[:：]\*{0,2}\s*")
_LABELLED_FIELDS = {
    "title", "abstract", "authors", "venue", "year", "date", "keywords", "doi", "arxiv", "status", "decision", "volume",
    "issue", "pages", "publisher",
}  # fmt: skip
_UNREAD = "unread"
_PRIVATE_LABEL = regex(r"(?i)(my |private )?(notes?|comments?|reviews?|e-?mail|todo)$")


def label_of(line: str, document: Document) -> tuple[str, str] | None:
    """The field that a line such as "Title: Owls" starts, and the rest of the line. A private one has no field."""
    if not (label := _LABEL.match(line)) or line[label.end() :].startswith("//"):
        return None
    name = next(iter(plan_for([label[1]], document.columns).fields), "")
    if name in _LABELLED_FIELDS or (name in ("url", "pdf", "code") and " " not in line[label.end() :]):
        return name, line[label.end() :]
    return ("", "") if _PRIVATE_LABEL.match(label[1]) else None


def is_labelled(block: Block, document: Document) -> bool:
    """A record may open with a label that means nothing to us, such as "Record Number"."""
    first = unmarked(block.lines[0])
    if label_of(first, document):
        return True
    later = (label_of(line, document) for line in block.lines[1:])
    return bool(_LABEL.match(first)) and any(label and label[0] == "title" for label in later)


def labelled_fields(block: Block, document: Document) -> Fields | None:
    if not is_labelled(block, document):
        return None
    lines = [unmarked(block.lines[0]), *block.lines[1:]]
    parts: dict[str, list[str]] = {}
    cells: list[tuple[str, str, str]] = []
    name = _UNREAD
    for line in lines:
        if any_label := _LABEL.match(line):
            cells += plan_for([any_label[1]], document.columns).cells([line[any_label.end() :]])
        if label := label_of(line, document):
            name, line = label
        elif name in ("title", "authors") and len(line) > WIDEST_WRAP:
            name = "abstract"
        elif name not in ("abstract", "") and (other := _LABEL.match(line)) and line[other.end() - 1] == " ":
            name = _UNREAD  # Inside an abstract, "Results:" is part of it.
        parts.setdefault(name, []).append(line)
    if "" in parts:
        document.report(block.line, "a private note was left out", "note")
    values = {name: Block(0, lines).text.strip() for name, lines in parts.items() if name not in ("", _UNREAD)}
    fields = plan_for(list(values), {}).pick(list(values.values()))
    return fields | {"cells": tuple(cells)} if fields else fields
