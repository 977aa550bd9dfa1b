"""One pass over a mix of Markdown, LaTeX and HTML that leaves marked text. What is not markup stays as typed."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from html.entities import html5

from generator.text import marks
from generator.text.cleaning import printable
from generator.text.latex_scanner import TAGS, LatexScanner
from generator.text.urls import FoundAddress, find_addresses

# Every branch starts with a literal, which lets the regex engine skip ordinary text quickly.
_TOKEN = re.compile(r"""\\|\$|\{|\}|~|<|&|\[|\*\**|__*|``*|---*|''+""")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,30}));")
_TAG = re.compile(
    r"""<(/?)((?:jats:|mml:)?[a-zA-Z][a-zA-Z0-9-]{0,20}+)((?: [\w:-]++=(?:"[^"<>]*+"|'[^'<>]*+'))*+) ?/?>"""
)
_ANCHOR = re.compile(r"""<(a|ext-link|jats:ext-link) [^<>]{0,200}?href=["']([^"'<>]++)["'][^<>]*+>([^<]*+)</\1>""")
_AUTOLINK = re.compile(r"<(https?://[^\s<>]++)>")
_MARKDOWN_LINK = re.compile(
    r"""\[((?:[^][\n]|\[[^][\n]*+\])*+)\] ?\( ?((?:[^\s()\[]|\([^\s()]*+\))++)(?: "[^"\[]*+")? ?\)"""
)
_CODE = re.compile(r"`(?![ '])((?:[^`'’\n]|'(?=\w)(?<=\w')){1,200}+)(?<! )`(?!\w{2})")
_SINGLE_QUOTED = re.compile(r"`(?! )(?:[^`'’\n]|'(?=\w)){1,200}+(?=['’])")
_STRAIGHT_CLOSING_QUOTE = re.compile(r"""[^`"“”\n]{0,300}?(?="|'')""")
_BEFORE_TIE = re.compile(r"(?:\S[^\W\d]|\S[.,;:)}$'’”]|--)~[^\s\d~]|(?:[A-Z][a-z]+|\.)~\d")
_STAR_NAME = re.compile(r"[ (][A-Z]\*")
_DUNDER = re.compile(r"__[a-z]+__")
# Longer than this, emphasis is more likely two stray asterisks.
_LONGEST_EMPHASIS = 1000
_DASHES = {"--": "–", "---": "—"}
_CLOSING_QUOTES = {"''": "”", "'''": "’”"}


def scanned(text: str, latex: bool) -> str:
    """Typed text as marked text. `latex` is for a BibTeX field, where all braces group and ~ is a space."""
    if _TOKEN.search(text) or any(find_addresses(text)):
        return marks.well_nested(Scanner(text, latex).run())
    return text


class Scanner(LatexScanner):
    """Adds Markdown, HTML and addresses to what `LatexScanner` reads."""

    def __init__(self, text: str, latex: bool, in_link: bool = False) -> None:
        super().__init__(text, latex, in_link)
        self.waiting: dict[str, list[tuple[int, int]]] = defaultdict(list)  # Unpaired openings: piece and position.
        self.quote_open = False
        self.closing_quotes: dict[int, str] = {}  # Straight quotes ahead that close what TeX's backticks opened.

    def run(self) -> str:
        position = 0
        for address in self._addresses(self.text):
            position = self._read_tokens(position, address.start)
            if position <= address.start:  # Otherwise it was part of a construct.
                self._add_ordinary(position, address.start)
                position = self.add(marks.link(address.url, address.label), address.end)
        position = self._read_tokens(position, len(self.text))
        self._add_ordinary(position, len(self.text))
        return "".join(self.pieces)

    def inner(self, text: str, latex: bool) -> str:
        return Scanner(text, latex, in_link=True).run()

    def _addresses(self, text: str) -> Iterator[FoundAddress]:
        if not self.in_link:
            yield from find_addresses(text)

    def _read_tokens(self, position: int, limit: int) -> int:
        """Read each construct that starts before the limit, and return where the last one ends."""
        while token := _TOKEN.search(self.text, position, limit):
            self._add_ordinary(position, token.start())
            position = self._token(token[0], token.start()) or self.add(token[0], token.end())
        return position

    def _add_ordinary(self, start: int, end: int) -> None:
        for position, quote in sorted(self.closing_quotes.items()):
            if position < end:
                del self.closing_quotes[position]
                if position >= start:
                    start = self.add(self.text[start:position] + quote, position + 1)
        self.pieces.append(self.text[start:end])

    def _token(self, token: str, start: int) -> int | None:
        end = start + len(token)
        match token[0]:
            case "\\":
                return self.backslash(start)
            case "$":
                return self.formula(start)
            case "{":
                return self.open_group(start)
            case "}":
                return self.close_group(start)
            case "*" | "_":
                return self._emphasis(token, start, end)
            case "`" | "'":
                return self._code(token, start) or self._quote(token, start, end)
            case "-":
                return self._dash(token, start, end)
            case "~" if self._is_tie(start):
                return self.add(" ", end)
            case "<":
                return self._angle_bracket(start)
            case "[":
                return self._markdown_link(start)
            case "&":
                return self._entity(start)
        return None

    def _markdown_link(self, start: int) -> int | None:
        found = _MARKDOWN_LINK.match(self.text, start)
        if not found:
            return None
        label, target = found.groups()
        return self.link(target, label, found.end())

    def _entity(self, start: int) -> int | None:
        found = _ENTITY.match(self.text, start)
        if not found or (found[1] and f"{found[1]};" not in html5):
            return None
        return self.add(printable(html.unescape(found[0])), found.end())

    def _emphasis(self, run: str, start: int, end: int) -> int | None:
        dunder = _DUNDER.match(self.text, start)
        if dunder:
            return self.add(dunder[0], dunder.end())
        if len(run) > 3:
            return None
        before = self.text[start - 1 : start] or " "
        after = self.text[end : end + 1] or " "
        if not before.isspace() and not (run[0] == "_" and after.isalnum()):
            run = self._close_emphasis(run, start)
        # Inside a word only ** may open, as in "Mar**k**down": a*b and snake_case are not emphasis.
        inside_word = before.isalnum() or before in "^)]}\\/"
        between_letters = run == "**" and before.isalpha() and after.isalpha()
        precedes_text = not after.isspace() and after not in ".,;:)]}-/="
        if run and precedes_text and (between_letters or not inside_word):
            for part in (run[:2], run[2:]):
                self.waiting[part].append((len(self.pieces), end))
                self.pieces.append(part)
            return end
        return self.add(run, end)

    def _close_emphasis(self, run: str, start: int) -> str:
        """Pair what can be paired, and return the rest of the run."""
        if start > 1 and run == "*" and _STAR_NAME.match(self.text, start - 2):
            return run
        for part, style in ((run[0] * 2, marks.STRONG), (run[0], marks.EMPHASIS)):
            if run.startswith(part) and self.waiting[part]:
                piece, opened = self.waiting[part].pop()
                if start - opened < _LONGEST_EMPHASIS and "\n" not in self.text[opened:start]:
                    self.pieces[piece] = style.start
                    self.pieces.append(style.end)
                    run = run[len(part) :]
        return run

    def _code(self, run: str, start: int) -> int | None:
        code = run == "`" and _CODE.match(self.text, start)
        if not code:
            return None
        inside = code[1]
        address = next(self._addresses(inside), None)
        if address and address.label == inside:
            inside = marks.link(address.url, inside)
        return self.add(marks.styled(marks.CODE, inside), code.end())

    def _quote(self, run: str, start: int, end: int) -> int | None:
        text = self.text
        quoted = run == "`" and _SINGLE_QUOTED.match(text, start)
        if quoted:
            self.closing_quotes[quoted.end()] = "’"
            return self.add("‘", end)
        starts_word = text[start - 1 : start] in " \n(" and text[end : end + 1].isalnum()
        if run == "``" or (run == "''" and starts_word):
            self.quote_open = True
            quoted = _STRAIGHT_CLOSING_QUOTE.match(text, end)
            if quoted and text[quoted.end()] == '"':
                self.closing_quotes[quoted.end()] = "”"
                self.quote_open = False
            return self.add("“", end)
        follows_word = text[max(0, start - 2) : start].strip(".,?!").isalpha()  # Unlike the derivative f''.
        if run in _CLOSING_QUOTES and (self.quote_open or follows_word) and start > 1:
            self.quote_open = False
            return self.add(_CLOSING_QUOTES[run], end)
        return None

    def _dash(self, run: str, start: int, end: int) -> int | None:
        before = self.text[max(0, start - 2) : start].rjust(2)
        after = self.text[end : end + 1]
        is_arrow = after == ">" or before[1] in "<!"
        is_option = before[1] in " (\n" and after.islower()
        is_decrement = not before[0].isalnum() and before[1].isalpha() and not after.isalnum()
        if run not in _DASHES or is_arrow or (run == "--" and (is_option or is_decrement)):
            return None
        return self.add(_DASHES[run], end)

    def _is_tie(self, start: int) -> bool:
        """Whether a tilde is TeX's unbreakable space. Otherwise it means "about", or a range."""
        if self.latex:
            before, after = self.text[start - 1 : start], self.text[start + 1 : start + 2]
            return not (after.isdigit() and (before in " (" or before.isdigit()))
        near = self.text[max(0, start - 12) : start].rpartition("~")[2] + self.text[start : start + 2]
        return bool(_BEFORE_TIE.search(near)) or self.text.startswith("\\", start + 1)

    def _angle_bracket(self, start: int) -> int | None:
        found = _AUTOLINK.match(self.text, start)
        if found:
            return self.link(found[1], "", found.end())
        found = _ANCHOR.match(self.text, start)
        if found:
            return self.link(html.unescape(found[2]), found[3], found.end())
        return self._tag(start)

    def _tag(self, start: int) -> int | None:
        found = _TAG.match(self.text, start)
        if not found:
            return None
        is_closing, name = found[1], found[2].lower()
        if name == "br":
            return self.add("\n", found.end())
        meaning = TAGS.get(name) or TAGS.get(name.removeprefix("jats:"))
        if not meaning and ":" not in name:
            return None
        before, after = meaning or ("", "")  # Other tags of JATS and MathML are dropped.
        if not is_closing:
            self.waiting[name].append((len(self.pieces), start))
        elif self.waiting[name]:
            piece, _ = self.waiting[name].pop()
            self.pieces[piece] = before
            return self.add(after, found.end())
        return self.add(found[0], found.end())
