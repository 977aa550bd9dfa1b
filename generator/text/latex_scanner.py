"""The LaTeX half of the scanner: what commands mean, and how groups, accents and formulae are read."""

import re
import unicodedata
from abc import ABC, abstractmethod
from functools import cache, lru_cache
from typing import Any, TypeVar

from generator.text import marks
from generator.text.marks import CODE, EMPHASIS, PARAGRAPH, STRONG, SUBSCRIPT, SUPERSCRIPT, UNDERLINE, Style
from generator.text.maths import formula_at, mathml, normal_tex, spelt_out
from generator.text.urls import unescaped, web_url

Meaning = TypeVar("Meaning")


def _each(names: str, meaning: Meaning) -> dict[str, Meaning]:
    return dict.fromkeys(names.split(), meaning)


def _around(style: Style) -> tuple[str, str]:
    return style.start, style.end


# What goes before and after the argument of \name{...}.
WRAPPERS: dict[str, tuple[str, str]] = {
    **_each("emph textit textsl mkbibemph mkbibitalic", _around(EMPHASIS)),
    **_each("textbf mkbibbold", _around(STRONG)),
    **_each("texttt code path", _around(CODE)),
    **_each("underline uline ul", _around(UNDERLINE)),
    **_each("text textsc textsf textrm textup textmd textnormal mbox hbox makebox hl NoCaseChange", ("", "")),
    **_each("footnote thanks", (" (", ")")),
    **_each("enquote mkbibquote say", ("“", "”")),
    **_each("section subsection paragraph", (PARAGRAPH + STRONG.start, STRONG.end + " ")),
    "keywords": (PARAGRAPH + "Keywords: ", ""),
    "textsuperscript": _around(SUPERSCRIPT),
    "textsubscript": _around(SUBSCRIPT),
}
# The same for {\name ...}.
DECLARATIONS: dict[str, tuple[str, str]] = {
    **_each("em it sl itshape slshape", _around(EMPHASIS)),
    **_each("bf bfseries", _around(STRONG)),
    **_each("tt ttfamily", _around(CODE)),
    **_each("sc sf rm cal scshape sffamily rmfamily upshape normalfont", ("", "")),
    **_each("tiny scriptsize footnotesize small normalsize large Large", ("", "")),
}
CITATIONS = frozenset(("cite", "citep", "citet", "citealp", "citealt", "citeauthor", "parencite", "textcite"))
# Their first argument is not text to show.
SETTINGS = frozenset(("label", "vspace", "hspace", "color", "textcolor", "hyperlink", "noopsort", "index"))
LAYOUT_ENVIRONMENTS = frozenset(("itemize", "enumerate", "description", "compactitem", "abstract", "center", "quote"))
# These take an argument, so outside dollars they start a formula.
MATHS_COMMAND = re.compile(
    r"sqrt|[dt]?frac$|math(?:cal|bb|bf|rm|sf|it|tt|frak)|(?:wide)?(?:tilde|hat)|bar$|boldsymbol$"
)
LOST_BRACES = re.compile(r"emph|text(?:bf|it|tt|sc|sf|rm)")

ACCENTS = {
    "`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307",
    '"': "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323", "c": "\u0327", "k": "\u0328",
}  # fmt: skip
ESCAPES = {
    **{character: character for character in "%&#$_{}*[]|`\"'~^"},
    **dict.fromkeys(" \n,;:\\", " "),
    **dict.fromkeys("-/!@", ""),
}
_SYMBOLS = {
    "ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ",
    "i": "ı", "j": "ȷ", "dj": "đ", "DJ": "Đ", "dh": "ð", "DH": "Ð", "th": "þ", "TH": "Þ", "S": "§", "P": "¶",
    "ie": "i.e.", "eg": "e.g.", "etal": "et al.", "etc": "etc.", "vs": "vs.", "wrt": "w.r.t.", "iid": "i.i.d.",
    "LaTeX": "LaTeX", "TeX": "TeX", "BibTeX": "BibTeX", "ldots": "…", "dots": "…", "slash": "/", "pounds": "£",
    "sqrt": "√", "euro": "€", "copyright": "©", "textbackslash": "\\", "textbraceleft": "{", "textbraceright": "}",
    "textless": "<", "textgreater": ">", "textasciitilde": "~", "textasciicircum": "^", "textasciigrave": "`",
    "textunderscore": "_", "textbar": "|", "textdollar": "$", "textquotesingle": "'", "textquotedbl": '"',
    "par": PARAGRAPH, "item": PARAGRAPH + "• ", "newline": " ", "quad": " ", "qquad": " ", "linebreak": " ",
    **_each("noindent xspace relax protect centering smallskip medskip bigskip left right big Big bigg", ""),
}  # fmt: skip
_WHOLE_WORDS = frozenset(("ie", "eg", "etal", "etc", "vs", "wrt", "iid", "LaTeX", "TeX", "BibTeX"))

# What a pair of HTML or JATS tags becomes. Any other tag, and any of these without its partner, shows as typed.
TAGS: dict[str, tuple[str, str]] = {
    **_each("i em italic", _around(EMPHASIS)),
    **_each("b strong bold", _around(STRONG)),
    **_each("tt code monospace", _around(CODE)),
    **_each("u underline", _around(UNDERLINE)),
    **_each("span sc scp fixed-case inline-formula list ul ol", ("", "")),
    **_each("p sec div list-item", (PARAGRAPH, PARAGRAPH)),
    **_each("jats:title h3 h4", (PARAGRAPH + STRONG.start, STRONG.end + PARAGRAPH)),
    **_each("sub inf", _around(SUBSCRIPT)),
    "sup": _around(SUPERSCRIPT),
    "li": (PARAGRAPH + "• ", PARAGRAPH),
}


@lru_cache(maxsize=1024)
def symbol_text(name: str) -> str | None:
    """The text for a command that takes no argument."""
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    if name.startswith(("text", "guil", "cyr", "CYR")):
        text = getattr(_text_symbols().get_macro_spec(name), "simplify_repl", None)
        return text if isinstance(text, str) and len(text) == 1 else None
    if len(name) > 1 and mathml(f"\\{name}"):
        return spelt_out(f"\\{name}") or None
    return None


def is_part_of_word(name: str) -> bool:
    r"""Whether the space after a command only ends its name, as in "Stra\ss e"."""
    return name in _SYMBOLS and name not in _WHOLE_WORDS and _SYMBOLS[name].isalpha()


@cache
def _text_symbols() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()


_DEPTH = 12  # How far braces may nest in an argument that is read whole. A bound keeps unclosed ones cheap.
_BRACED = r"\{(" + r"(?:[^{}]++|\{" * _DEPTH + "[^{}]*+" + r"\})*+" * _DEPTH + r")\}"
_ARGUMENT = re.compile(rf" ?{_BRACED}")
_OPTIONS = re.compile(r"\*?(?:\[[^][]{0,80}+\]){0,2}")
_MATHS_ARGUMENTS = re.compile(rf"(?: [A-Za-z]\b)?(?:[_^]?{_BRACED}|[_^]\w){{0,4}}")
_COMMAND = re.compile(r"\\([A-Za-z]{1,60}?)(?:(?![A-Za-z])|(?=https?://))")
_ACCENT = re.compile(
    r"""\\([`'^~=."]|[uvHckrd](?![A-Za-z]))"""
    r"""(?: ?\{\\?([A-Za-z]) ?\}|\\([ij])(?![A-Za-z])(?:\{\}| )?|(?:(?<=[a-zH]) )?([A-Za-z]))"""
)
_LATEX_GROUP = re.compile(
    rf"""\{{ ?\\(?:(?:{"|".join([*DECLARATIONS, *WRAPPERS, "color", "url", "href"])})(?![A-Za-z])"""
    r"""|[A-Za-z]+\}|[%&#$_]\}|[`'^~=."uvHckrd][ {\\]{0,2}[A-Za-z]\})"""
    r"|(?<=\w)\{[-,'À-ž–—]\}"
)
_WINDOWS_PATH = re.compile(r"(?<=\b[A-Z]:)(?:\\[\w.-]+)+")
_WORDS = r"(?:[^\W_]|[ ,.:'!?/+*()-]|\\[%&_ ])"
_TEXT_COMMAND = r"\\(?:text(?:bf|it|tt|sc|sf|rm)?|emph)"
_ONLY_TEXT = re.compile(
    rf"(?:(?:\\underline\{{)?{_TEXT_COMMAND} ?\{{(?:{_WORDS}|(?:{_TEXT_COMMAND}|\\underline)\{{)++\}}++[ -]?)++"
)


class LatexScanner(ABC):
    """A method that reads a construct adds its pieces and returns where it ends, or None if it is not there."""

    def __init__(self, text: str, latex: bool, in_link: bool) -> None:
        self.text = text
        self.latex = latex
        self.in_link = in_link
        self.pieces: list[str] = []
        self.groups: list[list[str]] = []  # For each open brace, what its end adds.

    @abstractmethod
    def inner(self, text: str, latex: bool) -> str:
        """The marked text of a link's label, in which no link can start."""

    def add(self, piece: str, end: int) -> int:
        self.pieces.append(piece)
        return end

    def link(self, target: str, label: str, end: int) -> int | None:
        url = web_url(target)
        if self.in_link or not url:
            return None
        shown = ""
        if web_url(label) != url:
            shown = " ".join(self.inner(label, self.latex).split())
        if not marks.unstyled(shown).strip():
            shown = unescaped(target.strip())
        return self.add(marks.link(url, shown), end)

    def formula(self, start: int) -> int | None:
        found = formula_at(self.text, start)
        if not found:
            return None
        return self._add_formula(found.tex, found.display, start, found.end)

    def open_group(self, start: int) -> int:
        if self.latex or _LATEX_GROUP.match(self.text, start):
            self.groups.append([])
            return start + 1
        self.groups.append(["}"])
        return self.add("{", start + 1)

    def close_group(self, start: int) -> int:
        ending = self.groups.pop() if self.groups else ["}"]
        return self.add("".join(ending), start + 1)

    def backslash(self, start: int) -> int:
        path = not self.latex and _WINDOWS_PATH.match(self.text, start)
        if path:
            return self.add(path[0], path.end())
        return self.formula(start) or self._accent(start) or self._command(start) or self._escape(start)

    def _after(self, optional: str, position: int) -> int:
        """The position after some text, if that stands there."""
        return position + len(optional) if self.text.startswith(optional, position) else position

    def _escape(self, start: int) -> int:
        if self.text.startswith(("\\\\$", "\\\\%"), start):  # Escaped twice, for Markdown and for TeX.
            return self.add(self.text[start + 2], start + 3)
        character = self.text[start + 1 : start + 2]
        if character in ("~", "^"):
            return self.add(character, self._after("{}", start + 2))
        if character in ESCAPES:
            return self.add(ESCAPES[character], start + 2)
        return self.add("\\", start + 1)

    def _add_formula(self, typed: str, display: bool, start: int, end: int) -> int:
        tex = normal_tex(typed)
        if tex is None:
            return self.add(marks.styled(marks.CODE, self.text[start:end]), end)
        if _ONLY_TEXT.fullmatch(tex):  # Some submission forms allow bold and italics only inside dollars.
            return self.add(self.inner(tex, latex=True), end)
        return self.add(marks.formula(tex, display) if tex else " ", end)

    def _accent(self, start: int) -> int | None:
        found = _ACCENT.match(self.text, start)
        if not found:
            return None
        accent, braced, dotless, bare = found.groups()
        letter = unicodedata.normalize("NFC", (braced or dotless or bare) + ACCENTS[accent])
        if bare and not self.latex:  # \"a word\" and it\'s are only over-escaped quotes.
            before, after = self.text[start - 1 : start], self.text[found.end() : found.end() + 1]
            starts_quote = accent == '"' and not (before.isalpha() or before == "{")
            is_apostrophe = letter == "ś" and not (after.isalpha() or after == "}")
            if len(letter) > 1 or starts_quote or is_apostrophe:
                return None
        return self.add(letter, found.end())

    def _command(self, start: int) -> int | None:
        command = _COMMAND.match(self.text, start)
        if not command:
            return None
        name, end = command[1], command.end()
        return (
            self._style(name, end)
            or self._with_raw_argument(name, start, end)
            or self._bare_formula(name, start, end)
            or self._symbol(name, end)
            or self._style_without_braces(name, end)
            or self._unknown(command[0], end)
        )

    def _style(self, name: str, end: int) -> int | None:
        if name not in WRAPPERS and name not in DECLARATIONS:
            return None
        end = self._after(" ", end)
        if name in WRAPPERS and self.text.startswith("{", end):
            before, after = WRAPPERS[name]
            self.groups.append([after])
            return self.add(before, end + 1)
        if name in DECLARATIONS and self.groups:
            before, after = DECLARATIONS[name]
            self.groups[-1].append(after)
            return self.add(before, end)
        return end

    def _bare_formula(self, name: str, start: int, end: int) -> int | None:
        r"""Read maths that was typed without dollars, such as \sqrt{n}."""
        arguments = MATHS_COMMAND.match(name) and _MATHS_ARGUMENTS.match(self.text, end)
        if not arguments:
            return None
        tex = normal_tex(self.text[start : arguments.end()])
        if not tex or not mathml(tex):
            return None
        return self.add(marks.formula(tex), arguments.end())

    def _symbol(self, name: str, end: int) -> int | None:
        symbol = symbol_text(name)
        if symbol is None:
            return None
        if is_part_of_word(name) and self.text.startswith(" ", end):
            return self.add(symbol, end + 1)
        return self.add(symbol, self._after("{}", end))

    def _style_without_braces(self, name: str, end: int) -> int | None:
        r"""Read \emphword, which is left when a publisher strips the braces."""
        style = LOST_BRACES.match(name)
        if not style:
            return None
        before, after = WRAPPERS[style[0]]
        return self.add(before + name[style.end() :] + after, end)

    def _with_raw_argument(self, name: str, start: int, end: int) -> int | None:
        """Read a command whose argument is not running text."""
        options = _OPTIONS.match(self.text, end)
        argument = options and _ARGUMENT.match(self.text, options.end())
        if not argument:
            return None
        inside, end = argument[1], argument.end()
        if name in ("url", "doi"):
            target = inside if name == "url" or "://" in inside else f"https://doi.org/{inside}"
            return self.link(target, "", end) or self.add(unescaped(inside), end)
        if name == "href":
            label = _ARGUMENT.match(self.text, end)
            if label:
                return self.link(inside, label[1], label.end())
            return self.link(inside, "", end)
        if name == "ensuremath":
            return self._add_formula(inside, False, start, end)
        if name in CITATIONS:
            gap = " " if self.text[start - 1 : start].isalnum() else ""
            keys = ", ".join(key.strip() for key in inside.split(","))
            return self.add(f"{gap}[{keys}]", end)
        if name in ("begin", "end") and inside in LAYOUT_ENVIRONMENTS:
            return self.add(marks.PARAGRAPH, end)
        if name not in SETTINGS:
            return None
        if name in ("textcolor", "hyperlink") and self.text.startswith("{", end):
            self.groups.append([])
            return end + 1
        return end

    def _unknown(self, command: str, end: int) -> int:
        """An author's own macro shows as typed, with its argument."""
        if command == r"\url" and self.text.startswith(("http", " http"), end):
            return end
        if self.text.startswith("{}", end):
            return self.add(command, end + 2)
        if self.text.startswith("{", end):
            self.groups.append(["}"])
            return self.add(command + "{", end + 1)
        return self.add(command, end)
