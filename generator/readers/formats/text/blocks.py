"""Plain text as paragraphs, and the labels in them, as in "Title: Owls"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Fields
from generator.readers.headings import plan_for

_RULE = re.compile(r"[-=*_~#\s]{3,}")
LIST_MARK = re.compile(r"(?:\d{1,5}[.)]|\[\d{1,5}\]|[-*+•])\s+|\d{1,5}(?:\t| {2})\s*")
SENTENCE_END = re.compile(r"""[.!?。！？…]["'”’)\]}*$]{0,3}$|(?:://|\.com/|\.io)\S{0,300}$""")
MARKDOWN_LINK = re.compile(r"\[([^\[\]]{1,400})\]\((\S{1,500})\)")
LONGEST_HEADING = 200
WIDEST_WRAP = 200
_LABEL = re.compile(r"\*{0,2}([^\W\d][\w ()]{1,24}?)\*{0,2} ?[:：]\*{0,2}\s*")
_LABELLED_FIELDS = {
    "title", "abstract", "authors", "venue", "year", "date", "keywords", "doi", "arxiv", "status", "decision", "volume",
    "issue", "pages", "publisher",
}  # fmt: skip
_UNREAD = "unread"
_PRIVATE_LABEL = re.compile(r"(?i)(my |private )?(notes?|comments?|reviews?|e-?mail|todo)$")
_PRIVATE = "private"
_LINK_FIELDS = ("url", "pdf", "code")
# Chinese takes no space at a line's end, and nor does a word broken at its hyphen.
_BREAK_WITHOUT_SPACE = re.compile(r"(?<=[\u3000-\u9fff，])\n(?=[\u3000-\u9fff])|(?<=\w-)\n(?!and |or )")
_SENTENCE_BOUNDARY = re.compile(r"[a-z]{3}\. [A-Z]")


class Paragraph(NamedTuple):
    line: int
    lines: list[str]

    @property
    def text(self) -> str:
        return _unwrapped(self.lines)

    @property
    def is_short_line(self) -> bool:
        return len(self.lines) == 1 and is_short_line(self.lines[0])


def _unwrapped(lines: list[str]) -> str:
    return _BREAK_WITHOUT_SPACE.sub("", "\n".join(lines)).replace("\n", " ")


def is_short_line(line: str) -> bool:
    """Tell whether a line has the shape of a heading or a title, and not of a sentence."""
    if len(line) > LONGEST_HEADING:
        return False
    if line.startswith("#") or MARKDOWN_LINK.fullmatch(without_list_mark(line)):
        return True
    return not (SENTENCE_END.search(line) or _SENTENCE_BOUNDARY.search(line))


def paragraphs_in(text: str) -> Iterator[Paragraph]:
    """Cut text at blank lines and rules."""
    paragraph = None
    for number, line in numbered_lines(text + "\n\n"):
        line = line.strip()
        if line and not _RULE.fullmatch(line):
            paragraph = paragraph or Paragraph(number, [])
            paragraph.lines.append(line)
        elif paragraph:
            yield paragraph
            paragraph = None


def without_list_mark(text: str) -> str:
    mark = LIST_MARK.match(text)
    return text[mark.end() :] if mark else text


def label_of(line: str, document: Document) -> tuple[str, str] | None:
    """Split a line such as "Title: Owls" into the field that it starts and the rest. A private note has no rest."""
    label = _LABEL.match(line)
    if not label:
        return None
    rest = line[label.end() :]
    if rest.startswith("//"):
        return None
    field = next(iter(plan_for([label[1]], document.columns).fields), "")
    if field in _LABELLED_FIELDS or (field in _LINK_FIELDS and " " not in rest):
        return field, rest
    if _PRIVATE_LABEL.match(label[1]):
        return _PRIVATE, ""
    return None


def is_labelled(paragraph: Paragraph, document: Document) -> bool:
    """Tell whether a paragraph opens with a label. One that we do not know counts only if "Title:" follows."""
    first = without_list_mark(paragraph.lines[0])
    if label_of(first, document):
        return True
    if not _LABEL.match(first):
        return False
    later = (label_of(line, document) for line in paragraph.lines[1:])
    return any(label and label[0] == "title" for label in later)


def labelled_fields(paragraph: Paragraph, document: Document) -> Fields | None:
    """Read a paragraph by its labels, or give None if it has none."""
    if not is_labelled(paragraph, document):
        return None
    lines_by_field: dict[str, list[str]] = {}
    cells: list[tuple[str, str, str]] = []
    field = _UNREAD
    for line in [without_list_mark(paragraph.lines[0]), *paragraph.lines[1:]]:
        any_label = _LABEL.match(line)
        if any_label:
            cells += plan_for([any_label[1]], document.columns).cells([line[any_label.end() :]])
        known_label = label_of(line, document)
        if known_label:
            field, line = known_label
        elif field in ("title", "authors") and len(line) > WIDEST_WRAP:
            field = "abstract"
        elif any_label and any_label[0].endswith(" ") and field not in ("abstract", _PRIVATE):
            field = _UNREAD  # Inside an abstract or a note, "Results:" is part of it.
        lines_by_field.setdefault(field, []).append(line)
    lines_by_field.pop(_UNREAD, None)
    if lines_by_field.pop(_PRIVATE, None):
        document.report(paragraph.line, "a private note was left out", "note")
    values = [_unwrapped(lines).strip() for lines in lines_by_field.values()]
    fields = plan_for(list(lines_by_field), {}).pick(values)
    if not fields:
        return fields
    return fields | {"cells": tuple(cells)}
