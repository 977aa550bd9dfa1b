"""A document as a tree of blocks whose lines are styled text, and the builder that makes one from tags."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Style = Literal["bold", "italic", "code", "link", "image", "span"]
# Stands where something was taken out of a line, so that positions stay right. It counts as white space.
GAP = "\x1f"
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W\u3040-\u9fff][^\s\u3040-\u9fff]*")
UNFINISHED = re.compile(r"(?:[,&]|\b(?:and|of|for|the|in|on|with|to|a|an|via|from|using)|['’]s) ?$")

DEEPEST = 40  # Levels of lists, items and quotations. A little deeper, Markdown's parser drops the rest of the file.

BlockKind = Literal[
    "file", "heading", "paragraph", "item", "details", "table", "row", "cell", "rule", "code", "comment"
]
_STYLES: dict[str, Style] = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "code": "code", "tt": "code",
    "kbd": "code", "a": "link", "span": "span",
}  # fmt: skip
_CONTAINERS: dict[str, BlockKind] = {
    "li": "item", "details": "details", "table": "table", "tr": "row", "td": "cell", "th": "cell",
    "h1": "heading", "h2": "heading", "h3": "heading", "h4": "heading", "h5": "heading", "h6": "heading",
}  # fmt: skip
_BREAKS = {
    "p", "div", "ul", "ol", "dl", "dt", "dd", "blockquote", "center", "caption", "figure", "section", "article", "pre",
}  # fmt: skip
_FOOTNOTE_MARK = re.compile(r"[\d\s,*†‡§#+✉]*")
_MOST_OPEN_DETAILS = 5
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,60}?---\n")


def without_front_matter(text: str) -> str:
    """Blanks a page's settings, and keeps the numbers of its lines."""
    return _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)


def word_count(text: str) -> int:
    """Counts words. Two characters of Chinese or Japanese count as one."""
    return len(_WORD.findall(text))


class Span(NamedTuple):
    start: int
    end: int
    style: Style
    url: str = ""
    alt: str = ""

    @property
    def leaves_page(self) -> bool:
        return bool(self.url) and not self.url.startswith("#")


@dataclass(slots=True)
class StyledText:
    """A line as a reader sees it: its text, and the stretches of it that are bold, linked and so on."""

    number: int
    text: str = ""
    spans: list[Span] = field(default_factory=list)

    def styled(self, style: Style) -> list[Span]:
        return [span for span in self.spans if span.style == style]

    def overlapping(self, style: Style, start: int, end: int) -> list[Span]:
        return [span for span in self.styled(style) if span.start < end and span.end > start]

    def text_of(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def is_wholly(self, style: Style) -> bool:
        """Whether one span of the style holds all the words."""
        return any(word_count(self.text_of(span)) == word_count(self.text) for span in self.styled(style))


@dataclass(slots=True)
class Line(StyledText):
    label: str = ""  # The heading of its table column, or what a web page calls it.

    def part(self, start: int, end: int) -> "Line":
        inside = [span for span in self.spans if start <= span.start and span.end <= end]
        spans = [span._replace(start=span.start - start, end=span.end - start) for span in inside]
        return Line(self.number, self.text[start:end], spans, self.label)


class LineWriter:
    """Collects the lines of one block."""

    def __init__(self) -> None:
        self.number = 1
        self.label = ""  # For the lines that end while it is set.
        self._lines: list[Line] = []
        self._parts: list[str] = []
        self._length = 0
        self._spans: list[Span] = []
        self._open: dict[Style, tuple[int, str]] = {}
        self._first_number = 1
        self._is_wrapped = False

    def write(self, text: str) -> None:
        if self._is_wrapped and text.strip():
            self._is_wrapped = False
            if not (UNFINISHED.search(self._ending) or self._runs_on(text)):
                self.end_line()
        if not self._length:
            text, self._first_number = text.lstrip(), self.number
        if text:
            self._parts.append(text)
            self._length += len(text)

    def open(self, style: Style, url: str = "") -> None:
        if self._is_wrapped and not UNFINISHED.search(self._ending):
            self.end_line()
        self._open.setdefault(style, (self._length, url))

    def close(self, style: Style) -> None:
        start, url = self._open.pop(style, (self._length, ""))
        if start < self._length:
            self._spans.append(Span(start, self._length, style, url))

    def toggle(self, style: Style) -> None:
        if style in self._open:
            self.close(style)
        else:
            self.open(style)

    def image(self, url: str, alt: str) -> None:
        self.write("\ufffc")
        self._spans.append(Span(self._length - 1, self._length, "image", url, alt))

    def wrap(self) -> None:
        """Notes a line end in the source. What comes next decides whether it ends the line that a reader sees."""
        self.write(" ")
        self._is_wrapped = bool(self._length) and not self._open

    def end_line(self) -> None:
        still_open = dict(self._open)
        for style in still_open:
            self.close(style)
        if self._length:
            text = "".join(self._parts).replace(GAP, " ")
            self._lines.append(Line(self._first_number, text, sorted(self._spans), self.label))
        self._parts, self._length, self._spans, self._is_wrapped = [], 0, [], False
        self._open = {style: (0, url) for style, (_, url) in still_open.items()}

    def take(self) -> list[Line]:
        self.end_line()
        lines, self._lines, self._open = self._lines, [], {}
        return lines

    @property
    def _ending(self) -> str:
        return "".join(part[-12:] for part in self._parts[-2:])

    def _runs_on(self, text: str) -> bool:
        starts_small = re.match(r" ?(?!arxiv|https?:|by |in [A-Z])[a-z]+\b(?! ?:)", text)
        ends_styled = self._spans and self._spans[-1].end >= self._length - 2
        return bool(starts_small) and not ends_styled and self._ending.rstrip()[-1:] not in ".)]"


class NestingError(Exception):
    """Blocks are nested too deeply to read. The argument is the line."""


@dataclass(slots=True, eq=False)
class TextBlock:
    kind: BlockKind
    number: int
    lines: list[Line] = field(default_factory=list)  # Of a <details>, its summary.
    children: list["TextBlock"] = field(default_factory=list)
    tag: str = ""
    indent: int = 0  # Of a list item, in the source.
    attributes: dict[str, str] = field(default_factory=dict)
    unread: tuple[str, ...] = ()  # Of a row, the headings of the columns that give nothing.
    cells: tuple[tuple[str, str, str], ...] = ()  # Of a row, those that may hold a decision.
    given: dict[str, Any] | None = None  # Of an entry that fits the keeper's pattern, its fields.

    def all_lines(self) -> list[Line]:
        return [*self.lines, *(line for child in self.children for line in child.all_lines())]


class TreeBuilder:
    """Builds the tree from HTML's tags and the text between them."""

    def __init__(self) -> None:
        self.writer = LineWriter()
        self._open = [TextBlock("file", 1)]
        self._lists: list[int] = []  # How many blocks were open where each open list began.
        self._in_superscript = False

    @property
    def innermost(self) -> TextBlock:
        return self._open[-1]

    def finish(self) -> TextBlock:
        self.flush()
        return self._open[0]

    def text(self, text: str) -> None:
        if not (self._in_superscript and _FOOTNOTE_MARK.fullmatch(text)):
            self.writer.write(text)

    def tag(self, name: str, closes: bool, attributes: dict[str, str]) -> None:
        writer = self.writer
        style = _STYLES.get(name)
        kind = _CONTAINERS.get(name)
        if style:
            if closes:
                writer.close(style)
            elif style != "link" or "href" in attributes:
                writer.open(style, attributes.get("href", "").strip())
        elif name == "img":
            writer.image(attributes.get("src", ""), attributes.get("alt", ""))
        elif name == "br":
            writer.end_line()
        elif name == "sup":
            self._in_superscript = not closes
        elif name == "hr":
            self.add(TextBlock("rule", writer.number))
        elif name == "summary" and closes and self._open[-1].kind == "details":
            self._open[-1].lines += writer.take()
        elif kind:
            self.flush()
            if closes:
                self._close(kind)
            else:
                self._start(TextBlock(kind, writer.number, tag=name, attributes=attributes))
        elif name in _BREAKS:
            self.flush()
            if name in ("ul", "ol") and not closes:
                self._lists.append(len(self._open))
            elif name in ("ul", "ol") and self._lists:
                self._end_item(self._lists.pop())

    def _start(self, block: TextBlock) -> None:
        # HTML lets an item, a cell or a row end where the next begins, and a <details> is often left open.
        ended = {"cell": ("cell",), "row": ("cell", "row")}.get(block.kind, ())
        while self._open[-1].kind in (*ended, "heading"):
            self._open.pop()
        if block.kind == "item":
            self._end_item(self._lists[-1] if self._lists else len(self._open) - 1)
        elif block.kind == "details" and sum(each.kind == "details" for each in self._open) >= _MOST_OPEN_DETAILS:
            self._close("details")
        if len(self._open) > DEEPEST:
            raise NestingError(block.number)
        self._open[-1].children.append(block)
        self._open.append(block)

    def _end_item(self, depth: int) -> None:
        if depth < len(self._open) and self._open[depth].kind == "item":
            del self._open[depth:]

    def _close(self, kind: BlockKind) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].kind == kind:
                del self._open[depth:]
                return

    def add(self, block: TextBlock) -> None:
        self.flush()
        self._open[-1].children.append(block)

    def flush(self) -> None:
        self._in_superscript = False
        lines = self.writer.take()
        if not lines:
            return
        parent = self._open[-1]
        if parent.kind == "heading" or (parent.kind in ("item", "cell") and not (parent.lines or parent.children)):
            parent.lines += lines
        else:
            parent.children.append(TextBlock("paragraph", lines[0].number, lines))
