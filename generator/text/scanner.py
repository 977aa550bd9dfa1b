"""One pass over a mix of Markdown, LaTeX and HTML that leaves marked text. What is not markup stays as typed."""

import html
from collections import defaultdict
from html.entities import html5

from generator.text import marks
from generator.text.cleaning import printable
from generator.text.latex_scanner import TAGS, LatexScanner
from generator.text.patterns import regex
from generator.text.urls import find_addresses, web_url

# Every branch starts with a literal, which lets the regex engine skip ordinary text quickly.
_TOKEN = regex(r"""\\|\$|\{|\}|~|<|&|\[|\*\**|__*|``*|---*|''+""")
_ENTITY = regex(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,30}));")
_TAG = regex(r"""<(/?)((?:jats:|mml:)?[a-zA-Z][a-zA-Z0-9-]{0,20}+)((?: [\w:-]++=(?:"[^"<>]*+"|'[^'<>]*+'))*+) ?/?>""")
_ANCHOR = regex(r"""<(a|ext-link|jats:ext-link) [^<>]{0,200}?href=["']([^"'<>]++)["'][^<>]*+>([^<]*+)</\1>""")
_AUTOLINK = regex(r"<(https?://[^\s<>]++)>")
_MARKDOWN_LINK = regex(
    r"""\[((?:[^][\n]|\[[^][\n]*+\])*+)\] ?\( ?((?:[^\s()\[]|\([^\s()]*+\))++)(?: "[^"\[]*+")? ?\)"""
)
_CODE = regex(r"`(?![ '])((?:[^`'’\n]|'(?=\w)(?<=\w')){1,200}+)(?<! )`(?!\w{2})")
_SINGLE_QUOTED = regex(r"`(?! )(?:[^`'’\n]|'(?=\w)){1,200}+(?=['’])")
_STRAIGHT_CLOSING_QUOTE = regex(r"""[^`"“”\n]{0,300}?(?="|'')""")
_BEFORE_TIE = regex(r"(?:\S[^\W\d]|\S[.,;:)}$'’”]|--)~[^\s\d~]|(?:[A-Z][a-z]+|\.)~\d")
_STAR_NAME = regex(r"[ (][A-Z]\*")
_DUNDER = regex(r"__[a-z]+__")


def scanned(text: str, latex: bool) -> str:
    """`latex` is for a BibTeX field, where all braces group and ~ is a space."""
    if _TOKEN.search(text) or any(find_addresses(text)):
        return marks.well_nested(Scanner(text, latex).run())
    return text


class Scanner(LatexScanner):
    """Each method reads the construct at `start`, adds its pieces and returns where it ends."""

    def __init__(self, text: str, latex: bool, in_link: bool = False) -> None:
        super().__init__(text, latex, in_link)
        self.waiting: dict[str, list[tuple[int, int]]] = defaultdict(list)  # Unpaired openings: piece and position.
        self.quote_open = False
        self.closing_quotes: dict[int, str] = {}

    def run(self) -> str:
        text, position = self.text, 0
        addresses = find_addresses("" if self.in_link else text)
        address = next(addresses, None)
        while True:
            while address and address.start < position:
                address = next(addresses, None)
            token = _TOKEN.search(text, position, address.start if address else len(text))
            start = token.start() if token else address.start if address else len(text)
            self._ordinary(position, start)
            if token:
                position = self._token(token[0], start)
            elif address:
                position = self.add(marks.link(address.url, address.label), address.end)
            else:
                return "".join(self.pieces)

    def inner(self, text: str, latex: bool) -> str:
        return Scanner(text, latex, in_link=True).run()

    def _ordinary(self, start: int, end: int) -> None:
        """A quotation that TeX's backticks opened may end with a straight quote."""
        for position, quote in sorted(self.closing_quotes.items()):
            if position < end:
                del self.closing_quotes[position]
                if position >= start:
                    start = self.add(self.text[start:position] + quote, position + 1)
        self.pieces.append(self.text[start:end])

    def _token(self, token: str, start: int) -> int:
        end = start + len(token)
        match token[0]:
            case "\\":
                return self.backslash(start)
            case "$":
                return self.formula(start) or self.add("$", end)
            case "{":
                return self.open_group(start)
            case "}":
                return self.close_group(start)
            case "*" | "_":
                return self._emphasis(token, start, end)
            case "`" | "'":
                return self._quote(token, start, end)
            case "-":
                return self.add(self._dash(token, start, end), end)
            case "~":
                return self.add(" " if self._is_tie(start) else "~", end)
            case "<":
                return self._tag(start) or self.add("<", end)
            case "[" if found := _MARKDOWN_LINK.match(self.text, start):
                return self.link(found[2], found[1], found.end()) or self.add("[", end)
            case "&" if (found := _ENTITY.match(self.text, start)) and (not found[1] or f"{found[1]};" in html5):
                return self.add(printable(html.unescape(found[0])), found.end())
        return self.add(token, end)

    def _emphasis(self, run: str, start: int, end: int) -> int:
        before, after = self.text[start - 1 : start] or " ", self.text[end : end + 1] or " "
        if dunder := _DUNDER.match(self.text, start):
            return self.add(dunder[0], dunder.end())
        if len(run) > 3:
            return self.add(run, end)
        if not before.isspace() and not (run[0] == "_" and after.isalnum()):
            run = self._close_emphasis(run, start)
        # Inside a word only ** may open, as in "Mar**k**down": a*b and snake_case are not emphasis.
        inside_word = before.isalnum() or before in "^)]}\\/"
        between_letters = run == "**" and before.isalpha() and after.isalpha()
        if run and not after.isspace() and after not in ".,;:)]}-/=" and (between_letters or not inside_word):
            for part in (run[:2], run[2:]):
                self.waiting[part].append((len(self.pieces), end))
                self.pieces.append(part)
            return end
        return self.add(run, end)

    def _close_emphasis(self, run: str, start: int) -> str:
        """Pair what can be paired, and return the rest of the run."""
        is_name = start > 1 and run == "*" and _STAR_NAME.match(self.text, start - 2)
        for part, style in ((run[0] * 2, marks.STRONG), (run[0], marks.EMPHASIS)):
            if run.startswith(part) and self.waiting[part] and not is_name:
                piece, opened = self.waiting[part].pop()
                if start - opened < 1000 and self.text.find("\n", opened, start) < 0:
                    self.pieces[piece] = style.start
                    self.pieces.append(style.end)
                    run = run[len(part) :]
        return run

    def _quote(self, run: str, start: int, end: int) -> int:
        text = self.text
        if run == "`" and (code := _CODE.match(text, start)):
            address = next(find_addresses("" if self.in_link else code[1]), None)
            is_url = address and address.label == code[1]
            inside = marks.link(address.url, code[1]) if address and is_url else code[1]
            return self.add(marks.styled(marks.CODE, inside), code.end())
        if run == "`" and (quoted := _SINGLE_QUOTED.match(text, start)):
            self.closing_quotes[quoted.end()] = "’"
            return self.add("‘", end)
        starts_word = text[start - 1 : start] in " \n(" and text[end : end + 1].isalnum()
        if run == "``" or (run == "''" and starts_word):
            self.quote_open = True
            if (quoted := _STRAIGHT_CLOSING_QUOTE.match(text, end)) and text[quoted.end()] == '"':
                self.closing_quotes[quoted.end()] = "”"
                self.quote_open = False
            return self.add("“", end)
        is_derivative = not self.quote_open and not text[max(0, start - 2) : start].strip(".,?!").isalpha()
        if run in ("''", "'''") and not is_derivative and start > 1:
            self.quote_open = False
            return self.add("’”"[-len(run) + 1 :], end)
        return self.add(run, end)

    def _dash(self, run: str, start: int, end: int) -> str:
        before, after = self.text[max(0, start - 2) : start].rjust(2), self.text[end : end + 1]
        is_option = before[1] in " (\n" and after.islower()
        is_decrement = not before[0].isalnum() and before[1].isalpha() and not after.isalnum()
        if after == ">" or before[1] in "<!" or (run == "--" and (is_option or is_decrement)):
            return run
        return {"--": "–", "---": "—"}.get(run, run)

    def _is_tie(self, start: int) -> bool:
        """Otherwise it means "about", or a range."""
        if self.latex:
            before, after = self.text[start - 1 : start], self.text[start + 1 : start + 2]
            return not (after.isdigit() and (before in " (" or before.isdigit()))
        near = self.text[max(0, start - 12) : start].rpartition("~")[2] + self.text[start : start + 2]
        return bool(_BEFORE_TIE.search(near)) or self.text.startswith("\\", start + 1)

    def _tag(self, start: int) -> int | None:
        if (found := _AUTOLINK.match(self.text, start)) and web_url(found[1]):
            return self.link(found[1], "", found.end())
        if found := _ANCHOR.match(self.text, start):
            return self.link(html.unescape(found[2]), found[3], found.end())
        if not (found := _TAG.match(self.text, start)):
            return None
        name = found[2].lower()
        if name == "br":
            return self.add("\n", found.end())
        meaning = TAGS.get(name) or TAGS.get(name.removeprefix("jats:")) or (("", "") if ":" in name else None)
        if not meaning:
            return None
        if not found[1]:
            self.waiting[name].append((len(self.pieces), start))
        elif self.waiting[name]:
            self.pieces[self.waiting[name].pop()[0]] = meaning[0]
            return self.add(meaning[1], found.end())
        return self.add(found[0], found.end())
