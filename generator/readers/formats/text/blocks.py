"""Plain text as paragraphs, and the labels in them, as in "Title: Owls"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Fields
from generator.readers.headings import plan_for
from generator.text.patterns import regex

_RULE = regex(r"[-=*_~#\s]{3,}")
LIST_MARK = regex(r"(?:\d{1,5}[.)]|\[\d{1,5}\]|[-*•])\s+")
SENTENCE_END = regex(r"""[.!?。！？…]["'”’)\]}*$]{0,3}$|(?:://|\.com/|\.io)\S{0,300}$""")
MARKDOWN_LINK = regex(r"\[([^\[\]]{1,400})\]\((\S{1,500})\)")
LONGEST_HEADING = 200
WIDEST_WRAP = 200
_LABEL = regex(r"\*{0,2}([^\W\d][\w ()]{1,24}?)\*{0,2} ?[:：]\*{0,2}\s*")
_LABELLED_FIELDS = {
    "title", "abstract", "authors", "venue", "year", "date", "keywords", "doi", "arxiv", "status", "decision", "volume",
    "issue", "pages", "publisher",
}  # fmt: skip
_UNREAD = "unread"
_PRIVATE_LABEL = regex(r"(?i)(my |private )?(notes?|comments?|reviews?|e-?mail|todo)$")


class Block(NamedTuple):
    line: int
    lines: list[str]

    @property
    def text(self) -> str:
        """Unwrapped. Chinese takes no space at a line's end, and nor does a word broken at its hyphen."""
        text = "\n".join(self.lines)
        return re.sub(r"(?<=[\u3000-\u9fff，])\n(?=[\u3000-\u9fff])|(?<=\w-)\n(?!and |or )", "", text).replace(
            "\n", " "
        )

    @property
    def is_short_line(self) -> bool:
        """Of the shape of a heading or title, not of a sentence."""
        line = self.lines[0]
        if len(self.lines) > 1 or len(line) > LONGEST_HEADING:
            return False
        if line.startswith("#") or MARKDOWN_LINK.fullmatch(unmarked(line)):
            return True
        return not (SENTENCE_END.search(line) or re.search(r"[a-z]{3}\. [A-Z]", line))


def paragraphs_in(text: str) -> Iterator[Block]:
    block = None
    for number, line in numbered_lines(text + "\n\n"):
        line = line.strip()
        if line and not _RULE.fullmatch(line):
            block = block or Block(number, [])
            block.lines.append(line)
        elif block:
            yield block
            block = None


def unmarked(text: str) -> str:
    mark = LIST_MARK.match(text)
    return text[mark.end() :] if mark else text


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
