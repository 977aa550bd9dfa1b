"""Markdown and the HTML in it, as one tree of headings, paragraphs, list items and tables."""

import html
import re
from dataclasses import dataclass, field
from typing import Literal

from markdown_it.token import Token

from generator.readers.formats.markdown_list.lines import Line, LineWriter, Style
from generator.readers.formats.markdown_list.syntax import DEEPEST, TAG, Source
from generator.text.patterns import regex

Kind = Literal["file", "heading", "paragraph", "item", "details", "table", "row", "cell", "rule", "code", "comment"]
_STYLES: dict[str, Style] = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "code": "code", "tt": "code",
    "kbd": "code", "a": "link",
}  # fmt: skip
_CONTAINERS: dict[str, Kind] = {
    "li": "item", "details": "details", "table": "table", "tr": "row", "td": "cell", "th": "cell",
}  # fmt: skip
_BREAKS = {"p", "div", "ul", "ol", "dl", "dt", "dd", "blockquote", "center", "caption", "figure", "section", "pre"}
_ATTRIBUTE = regex(r"""(?<![\w-])([\w-]++)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")
_MARKUP = regex(rf"{TAG.pattern}|<!--.*?(?:-->|\Z)", re.I | re.S)
_UNSEEN = regex(r"(?is)<(script|style)\b.*?(?:</\1>|\Z)")
_FOOTNOTE_MARK = regex(r"[\d\s,*†‡§#+✉]*")
_MOST_OPEN_DETAILS = 5


class TooDeep(Exception):
    """The argument is the line."""


@dataclass(slots=True, eq=False)
class Block:
    kind: Kind
    number: int
    lines: list[Line] = field(default_factory=list)  # Of a <details>, its summary.
    children: list["Block"] = field(default_factory=list)
    tag: str = ""
    indent: int = 0  # Of a list item, in the source.
    attributes: dict[str, str] = field(default_factory=dict)
    unread: tuple[str, ...] = ()  # Of a row, the headings of the columns that give nothing.
    cells: tuple[tuple[str, str, str], ...] = ()  # Of a row, those that may hold a decision.

    def all_lines(self) -> list[Line]:
        return [*self.lines, *(line for child in self.children for line in child.all_lines())]


def parse(text: str) -> Block:
    return _Builder(Source(text)).build()


class _Builder:
    """Markdown's tokens are treated as the tags that they stand for, so the two can be mixed as on GitHub."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._open = [Block("file", 1)]
        self._writer = LineWriter()
        self._lists: list[int] = []  # How many blocks were open where each open list began.
        self._is_raised = False

    def build(self) -> Block:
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
            raise TooDeep(self._writer.number)
        if token.type == "inline":
            self._inline(token.content)
        elif token.type == "html_block" or (token.type == "code_block" and TAG.match(token.content.lstrip())):
            self._html(token.content)
            self._flush()
        elif token.type == "code_block":  # In a list of papers, more often a slip of indentation than code.
            self._inline(re.sub(r"(?m)^\s*[-*+] ", "", token.content))
            self._flush()
        elif token.type == "fence":
            self._add(Block("code", self._writer.number))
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
            elif token.type in ("softbreak", "hardbreak"):
                (writer.wrap if token.type == "softbreak" else writer.end_line)()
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
        if self._is_raised and _FOOTNOTE_MARK.fullmatch(text):
            return
        # Stars that CommonMark leaves, as in "**Title. **", were still meant as bold.
        for index, part in enumerate(re.sub(r"&nbsp;?", " ", text).split("**")):
            if index:
                self._writer.toggle("bold")
            self._writer.write(part)

    def _html(self, text: str) -> None:
        text, position = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), text), 0
        for found in _MARKUP.finditer(text):
            self._between_tags(text[position : found.start()])
            if found[2]:
                given = {name.lower(): html.unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(found[3])}
                self._tag(found[2].lower(), bool(found[1]), given)
            elif found[0].startswith("<!-- paperindex"):
                self._add(Block("comment", self._writer.number, tag=found[0][4:-3].strip()))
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
        if style := _STYLES.get(name):
            if closes:
                writer.close(style)
            elif style != "link" or "href" in attributes:
                writer.open(style, attributes.get("href", "").strip())
        elif name == "img":
            writer.image(attributes.get("src", ""), attributes.get("alt", ""))
        elif name == "br":
            writer.end_line()
        elif name == "sup":
            self._is_raised = not closes
        elif name == "hr":
            self._add(Block("rule", writer.number))
        elif name == "summary" and closes and self._open[-1].kind == "details":
            self._open[-1].lines += writer.take()
        elif kind := "heading" if re.fullmatch(r"h\d", name) else _CONTAINERS.get(name):
            self._flush()
            self._close(kind) if closes else self._start(Block(kind, writer.number, tag=name, attributes=attributes))
        elif name in _BREAKS:
            self._flush()
            if name in ("ul", "ol") and not closes:
                self._lists.append(len(self._open))
            elif name in ("ul", "ol") and self._lists:
                self._end_item(self._lists.pop())

    def _start(self, block: Block) -> None:
        # HTML lets an item, a cell or a row end where the next begins, and a <details> is often left open.
        ended = {"cell": ("cell",), "row": ("cell", "row")}.get(block.kind, ())
        while self._open[-1].kind in (*ended, "heading"):
            self._open.pop()
        if block.kind == "item":
            self._end_item(self._lists[-1] if self._lists else len(self._open) - 1)
        elif block.kind == "details" and sum(each.kind == "details" for each in self._open) >= _MOST_OPEN_DETAILS:
            self._close("details")
        if len(self._open) > DEEPEST:
            raise TooDeep(block.number)
        self._open[-1].children.append(block)
        self._open.append(block)

    def _end_item(self, depth: int) -> None:
        if depth < len(self._open) and self._open[depth].kind == "item":
            del self._open[depth:]

    def _close(self, kind: Kind) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].kind == kind:
                del self._open[depth:]
                return

    def _add(self, block: Block) -> None:
        self._flush()
        self._open[-1].children.append(block)

    def _flush(self) -> None:
        self._is_raised = False
        if not (lines := self._writer.take()):
            return
        parent = self._open[-1]
        if parent.kind == "heading" or (parent.kind in ("item", "cell") and not (parent.lines or parent.children)):
            parent.lines += lines
        else:
            parent.children.append(Block("paragraph", lines[0].number, lines))
