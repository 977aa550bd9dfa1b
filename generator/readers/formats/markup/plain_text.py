"""Parses plain text that lists something: an item for each bullet or number, or else for each paragraph or line."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from generator.readers.formats.markup.blocks import UNFINISHED, LineWriter, TextBlock, word_count
from generator.readers.formats.text.blocks import LIST_MARK, Paragraph, paragraphs_in

_FEWEST_MARKS = 2
_LINES_PER_PARAGRAPH = 8  # With more, blank lines set sections apart, not entries.
_LONGEST_HEADING = 8  # words
_SMALL_START = re.compile(r"(?!https?:|doi|arXiv)[a-z]")
_WIDEST_WRAP = 100
_FULL_LINE = 0.85  # Of the widest line.


def parse_plain_text(text: str) -> TextBlock:
    paragraphs = list(paragraphs_in(unicodedata.normalize("NFC", text).replace("\xa0", " ")))
    width = _wrapping_width(paragraphs)
    root = TextBlock("file", 1)
    for entry in entries_in(paragraphs):
        if not _is_heading(entry):
            root.children.append(_item(entry, width))
            continue
        heading = _item(entry, width)
        heading.kind = "heading"
        heading.tag = "h2" if root.children else "h1"
        root.children.append(heading)
    return root


def _wrapping_width(paragraphs: list[Paragraph]) -> int | None:
    """The width of the text, if some line shows that it was wrapped."""
    pairs = [pair for paragraph in paragraphs for pair in pairwise(paragraph.lines)]
    width = max((len(line) for paragraph in paragraphs for line in paragraph.lines), default=0)
    is_wrapped = any(UNFINISHED.search(line) or _SMALL_START.match(following) for line, following in pairs)
    return width if is_wrapped and width <= _WIDEST_WRAP else None


def entries_in(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    lines = [line for paragraph in paragraphs for line in paragraph.lines]
    marks = sum(bool(LIST_MARK.match(line)) for line in lines)
    has_marks = marks >= max(_FEWEST_MARKS, len(lines) / _LINES_PER_PARAGRAPH)
    is_one_run = sum(len(paragraph.lines) > 1 for paragraph in paragraphs) == 1 and not _wrapping_width(paragraphs)
    for paragraph in paragraphs:
        if has_marks:
            starts = [index for index, line in enumerate(paragraph.lines) if not index or LIST_MARK.match(line)]
        elif is_one_run or _has_an_entry_on_each_line(paragraph):
            starts = list(range(len(paragraph.lines)))
        else:
            starts = [0]
        for start, end in pairwise([*starts, len(paragraph.lines)]):
            yield Paragraph(paragraph.line + start, paragraph.lines[start:end])


def _has_an_entry_on_each_line(paragraph: Paragraph) -> bool:
    """A reference gives its year once, so lines that mostly have one are not one entry."""
    dated = sum(bool(re.search(r"\b(?:19|20)\d\d\b", line)) for line in paragraph.lines)
    return len(paragraph.lines) > _LINES_PER_PARAGRAPH or (dated > 1 and dated > len(paragraph.lines) * 2 / 3)


def _is_heading(entry: Paragraph) -> bool:
    text = entry.text
    return not LIST_MARK.match(text) and word_count(text) <= _LONGEST_HEADING and not re.search(r"[,.]( |$)|\t", text)


def _item(entry: Paragraph, width: int | None) -> TextBlock:
    """Makes an item of an entry's lines. A line that fills the file's width was only wrapped."""
    writer = LineWriter()
    mark = LIST_MARK.match(entry.lines[0])
    lines = [entry.lines[0][mark.end() if mark else 0 :], *entry.lines[1:], ""]
    for offset, (line, following) in enumerate(pairwise(lines)):
        writer.number = entry.line + offset
        for position, cell in enumerate(line.split("\t")):
            if position:
                writer.end_line()
            writer.write(cell)
        room_needed = len(entry.lines[offset]) + len(following.partition(" ")[0])
        if width and room_needed >= _FULL_LINE * width:
            writer.write(" ")
        else:
            writer.wrap()
    return TextBlock("item", entry.line, writer.take())
