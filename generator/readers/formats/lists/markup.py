"""Parses Markdown, and the HTML in it, into one tree of blocks whose lines are styled text."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.text.gfm import FORMULA

Style = Literal["bold", "italic", "code", "link", "image"]
# Stands where something was taken out of a line, so that positions stay right. It counts as white space.
GAP = "\x1f"
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W\u3040-\u9fff][^\s\u3040-\u9fff]*")
_UNFINISHED = re.compile(r"(?:[,&]|\b(?:and|of|for|the|in|on|with|to|a|an|via|from|using)) ?$")

_TAG_NAMES = (
    "a|b|i|u|s|p|em|strong|code|tt|kbd|br|hr|img|sub|sup|span|div|font|center|small|big|mark|ins|del|strike|cite|nobr|"
    "details|summary|table|thead|tbody|tfoot|caption|tr|td|th|ul|ol|li|dl|dt|dd|h[1-6]|blockquote|pre|picture|source|"
    "video|figure|figcaption|section|html|head|body|script|style|iframe|col|colgroup|g-emoji"
)
# Anything else between angle brackets, such as <unk>, is text.
TAG = re.compile(rf"<(/?)({_TAG_NAMES})((?:[\s/][^<>]*+)?)>", re.I)
_HEADING_WITHOUT_SPACE = re.compile(r"(?m)(?:^(#{2,6})|(?<=\n\n)(#))(?=[^#\s!])")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,60}?---\n")
DEEPEST = 40  # Levels of lists, items and quotations. A little deeper, the parser drops the rest of the file.
_DEEPEST_INLINE = 8
_LONGEST_PARAGRAPH = 5_000  # The parser's time grows with the square of a paragraph's length.

BlockKind = Literal[
    "file", "heading", "paragraph", "item", "details", "table", "row", "cell", "rule", "code", "comment"
]
_STYLES: dict[str, Style] = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "code": "code", "tt": "code",
    "kbd": "code", "a": "link",
}  # fmt: skip
_CONTAINERS: dict[str, BlockKind] = {
    "li": "item", "details": "details", "table": "table", "tr": "row", "td": "cell", "th": "cell",
    "h1": "heading", "h2": "heading", "h3": "heading", "h4": "heading", "h5": "heading", "h6": "heading",
}  # fmt: skip
_BREAKS = {"p", "div", "ul", "ol", "dl", "dt", "dd", "blockquote", "center", "caption", "figure", "section", "pre"}
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")
_MARKUP = re.compile(rf"{TAG.pattern}|<!--.*?(?:-->|\Z)", re.I | re.S)
_UNSEEN = re.compile(r"(?is)<(script|style)\b.*?(?:</\1>|\Z)")
_FOOTNOTE_MARK = re.compile(r"[\d\s,*†‡§#+✉]*")
_MOST_OPEN_DETAILS = 5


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
    label: str = ""  # The heading of the table column that it stands in.

    def part(self, start: int, end: int) -> "Line":
        inside = [span for span in self.spans if start <= span.start and span.end <= end]
        spans = [span._replace(start=span.start - start, end=span.end - start) for span in inside]
        return Line(self.number, self.text[start:end], spans, self.label)


class LineWriter:
    """Collects the lines of one block."""

    def __init__(self) -> None:
        self.number = 1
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
            if not (_UNFINISHED.search(self._ending) or self._runs_on(text)):
                self.end_line()
        if not self._length:
            text, self._first_number = text.lstrip(), self.number
        if text:
            self._parts.append(text)
            self._length += len(text)

    def open(self, style: Style, url: str = "") -> None:
        if self._is_wrapped and not _UNFINISHED.search(self._ending):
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
            self._lines.append(Line(self._first_number, text, sorted(self._spans)))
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


class MarkdownSource:
    """The tokens of a file. Those inside a block are made on demand, which keeps a long file's memory low."""

    def __init__(self, text: str) -> None:
        self._references: dict[str, Any] = {}
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ")  # Pasted from a page, it would hide a heading.
        self.lines = text.split("\n")
        self.blocks = _parser(DEEPEST + 4).parse(_HEADING_WITHOUT_SPACE.sub(r"\1\2 ", text), self._references)

    def inline(self, text: str) -> Iterator[Token]:
        parser, start = _parser(_DEEPEST_INLINE), 0
        while start < len(text):
            end = start + _LONGEST_PARAGRAPH
            if end < len(text):
                end = (text.rfind("\n", start, end) + 1) or (text.rfind(" ", start, end) + 1) or end
            yield from parser.inline.parse(text[start:end], parser, self._references, [])
            start = end


class _Parser(MarkdownIt):
    """Addresses stay as typed. They are checked where every format's are."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@cache
def _parser(nesting: int) -> MarkdownIt:
    parser = _Parser("commonmark", {"maxNesting": nesting}).enable(["table", "strikethrough"]).disable("inline")
    parser.inline.ruler.at("html_inline", _tag)
    parser.inline.ruler.before("escape", "formula", _formula)
    return parser


def _tag(state: StateInline, silent: bool) -> bool:
    if state.src.startswith("<!--", state.pos):
        end = state.src.find("-->", state.pos, state.posMax)
        return end > 0 and _take(state, silent, "html_inline", end + 3)
    found = TAG.match(state.src, state.pos, state.posMax)
    return found is not None and _take(state, silent, "html_inline", found.end())


def _formula(state: StateInline, silent: bool) -> bool:
    found = FORMULA.match(state.src, state.pos, state.posMax)
    return found is not None and _take(state, silent, "formula", found.end())


def _take(state: StateInline, silent: bool, kind: str, end: int) -> bool:
    if not silent:
        state.push(kind, "", 0).content = state.src[state.pos : end]
    state.pos = end
    return True


class NestingError(Exception):
    """Blocks are nested too deeply to read. The argument is the line."""


@dataclass(slots=True, eq=False)
class MarkdownBlock:
    kind: BlockKind
    number: int
    lines: list[Line] = field(default_factory=list)  # Of a <details>, its summary.
    children: list["MarkdownBlock"] = field(default_factory=list)
    tag: str = ""
    indent: int = 0  # Of a list item, in the source.
    attributes: dict[str, str] = field(default_factory=dict)
    unread: tuple[str, ...] = ()  # Of a row, the headings of the columns that give nothing.
    cells: tuple[tuple[str, str, str], ...] = ()  # Of a row, those that may hold a decision.

    def all_lines(self) -> list[Line]:
        return [*self.lines, *(line for child in self.children for line in child.all_lines())]


def parse_blocks(text: str) -> MarkdownBlock:
    return _TreeBuilder(MarkdownSource(text)).build()


class _TreeBuilder:
    """Builds the tree. Markdown's tokens count as the tags that they stand for, so the two can mix as on GitHub."""

    def __init__(self, source: MarkdownSource) -> None:
        self._source = source
        self._open = [MarkdownBlock("file", 1)]
        self._writer = LineWriter()
        self._lists: list[int] = []  # How many blocks were open where each open list began.
        self._in_superscript = False

    def build(self) -> MarkdownBlock:
        tokens = self._source.blocks
        tokens.reverse()
        while tokens:
            self._block(tokens.pop())
        self._flush()
        return self._open[0]

    def _block(self, token: Token) -> None:
        if token.map:
            self._writer.number = token.map[0] + 1
        if token.level > DEEPEST:
            raise NestingError(self._writer.number)
        if token.type == "inline":
            self._inline(token.content)
        elif token.type == "html_block" or (token.type == "code_block" and TAG.match(token.content.lstrip())):
            self._html(token.content)
            self._flush()
        elif token.type == "code_block":  # In a list of papers, more often a slip of indentation than code.
            self._inline(re.sub(r"(?m)^\s*[-*+] ", "", token.content))
            self._flush()
        elif token.type == "fence":
            self._add(MarkdownBlock("code", self._writer.number))
        else:
            self._tag(token.tag, token.nesting < 0, {})
            if token.type == "list_item_open":
                line = self._source.lines[self._writer.number - 1]
                self._open[-1].indent = len(line) - len(line.lstrip())

    def _inline(self, text: str) -> None:
        writer = self._writer
        for token in self._source.inline(text):
            if token.type == "text":
                self._text(token.content)
            elif token.type in ("text_special", "formula"):
                writer.write(token.content)
            elif token.type == "softbreak":
                writer.wrap()
                writer.number += 1
            elif token.type == "hardbreak":
                writer.end_line()
                writer.number += 1
            elif token.type == "code_inline":
                writer.open("code")
                writer.write(token.content)
                writer.close("code")
            elif token.type == "html_inline":
                self._html(token.content)
            else:
                attributes = {name: str(value) for name, value in token.attrs.items()} | {"alt": token.content}
                self._tag(token.tag, token.nesting < 0, attributes)

    def _text(self, text: str) -> None:
        if self._in_superscript and _FOOTNOTE_MARK.fullmatch(text):
            return
        # Stars that CommonMark leaves, as in "**Title. **", were still meant as bold.
        for index, part in enumerate(re.sub(r"&nbsp;?", " ", text).split("**")):
            if index:
                self._writer.toggle("bold")
            self._writer.write(part)

    def _html(self, text: str) -> None:
        text = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), text)
        position = 0
        for found in _MARKUP.finditer(text):
            self._between_tags(text[position : found.start()])
            if found[2]:
                given = {name.lower(): html.unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(found[3])}
                self._tag(found[2].lower(), bool(found[1]), given)
            elif found[0].startswith("<!-- paperindex"):
                self._add(MarkdownBlock("comment", self._writer.number, tag=found[0][4:-3].strip()))
            self._writer.number += found[0].count("\n")
            position = found.end()
        self._between_tags(text[position:])

    def _between_tags(self, text: str) -> None:
        last = self._writer.number + text.count("\n")
        self._writer.number = last - text.lstrip().count("\n")
        if text.strip():
            self._inline(re.sub(r"\s+", " ", text))
        elif text:
            self._writer.write(" ")
        self._writer.number = last

    def _tag(self, name: str, closes: bool, attributes: dict[str, str]) -> None:
        writer = self._writer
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
            self._add(MarkdownBlock("rule", writer.number))
        elif name == "summary" and closes and self._open[-1].kind == "details":
            self._open[-1].lines += writer.take()
        elif kind:
            self._flush()
            if closes:
                self._close(kind)
            else:
                self._start(MarkdownBlock(kind, writer.number, tag=name, attributes=attributes))
        elif name in _BREAKS:
            self._flush()
            if name in ("ul", "ol") and not closes:
                self._lists.append(len(self._open))
            elif name in ("ul", "ol") and self._lists:
                self._end_item(self._lists.pop())

    def _start(self, block: MarkdownBlock) -> None:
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

    def _add(self, block: MarkdownBlock) -> None:
        self._flush()
        self._open[-1].children.append(block)

    def _flush(self) -> None:
        self._in_superscript = False
        lines = self._writer.take()
        if not lines:
            return
        parent = self._open[-1]
        if parent.kind == "heading" or (parent.kind in ("item", "cell") and not (parent.lines or parent.children)):
            parent.lines += lines
        else:
            parent.children.append(MarkdownBlock("paragraph", lines[0].number, lines))
