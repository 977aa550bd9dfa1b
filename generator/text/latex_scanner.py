"""The LaTeX half of the scanner: what commands mean, and how groups, accents and formulae are read."""

import unicodedata
from abc import ABC, abstractmethod
from functools import cache, lru_cache
from typing import Any, TypeVar

from generator.text import marks
from generator.text.marks import CODE, EMPHASIS, PARAGRAPH, STRONG, SUBSCRIPT, SUPERSCRIPT, UNDERLINE, Style
from generator.text.maths import formula_at, mathml, normal_tex, spelt_out
from generator.text.patterns import regex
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
MATHS_COMMAND = regex(r"sqrt|[dt]?frac$|math(?:cal|bb|bf|rm|sf|it|tt|frak)|(?:wide)?(?:tilde|hat)|bar$|boldsymbol$")
LOST_BRACES = regex(r"emph|text(?:bf|it|tt|sc|sf|rm)")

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


def accented(accent: str, letter: str) -> str:
    return unicodedata.normalize("NFC", letter + ACCENTS[accent])


@lru_cache(maxsize=1024)
def symbol_text(name: str) -> str | None:
    """The text for a command that takes no argument."""
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    if name.startswith(("text", "guil", "cyr", "CYR")):
        text = getattr(_text_symbols().get_macro_spec(name), "simplify_repl", None)
        return text if isinstance(text, str) and len(text) == 1 else None
    return (spelt_out(f"\\{name}") or None) if len(name) > 1 and mathml(f"\\{name}") else None


def is_part_of_word(name: str) -> bool:
    r"""Whether the space after a command only ends its name, as in "Stra\ss e"."""
    return name in _SYMBOLS and name not in _WHOLE_WORDS and _SYMBOLS[name].isalpha()


@cache
def _text_symbols() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()


_DEPTH = 12  # How far braces may nest in an argument that is read whole. A bound keeps unclosed ones cheap.
_BRACED = r"\{(" + r"(?:[^{}]++|\{" * _DEPTH + "[^{}]*+" + r"\})*+" * _DEPTH + r")\}"
_ARGUMENT = regex(rf" ?{_BRACED}")
_OPTIONS = regex(r"\*?(?:\[[^][]{0,80}+\]){0,2}")
_MATHS_ARGUMENTS = regex(rf"(?: [A-Za-z]\b)?(?:[_^]?{_BRACED}|[_^]\w){{0,4}}")
_COMMAND = regex(r"\\([A-Za-z]{1,60}?)(?:(?![A-Za-z])|(?=https?://))")
_ACCENT = regex(
    r"""\\([`'^~=."]|[uvHckrd](?![A-Za-z]))"""
    r"""(?: ?\{\\?([A-Za-z]) ?\}|\\([ij])(?![A-Za-z])(?:\{\}| )?|(?:(?<=[a-zH]) )?([A-Za-z]))"""
)
_LATEX_GROUP = regex(
    rf"""\{{ ?\\(?:(?:{"|".join([*DECLARATIONS, *WRAPPERS, "color", "url", "href"])})(?![A-Za-z])"""
    r"""|[A-Za-z]+\}|[%&#$_]\}|[`'^~=."uvHckrd][ {\\]{0,2}[A-Za-z]\})"""
    r"|(?<=\w)\{[-,'À-ž–—]\}"
)
_WINDOWS_PATH = regex(r"(?<=\b[A-Z]:)(?:\\[\w.-]+)+")
_WORDS = r"(?:[^\W_]|[ ,.:'!?/+*()-]|\\[%&_ ])"
_TEXT_COMMAND = r"\\(?:text(?:bf|it|tt|sc|sf|rm)?|emph)"
_ONLY_TEXT = regex(
    rf"(?:(?:\\underline\{{)?{_TEXT_COMMAND} ?\{{(?:{_WORDS}|(?:{_TEXT_COMMAND}|\\underline)\{{)++\}}++[ -]?)++"
)


class LatexScanner(ABC):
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
        if self.in_link or not (url := web_url(target)):
            return None
        shown = " ".join(self.inner(label, self.latex).split()) if web_url(label) != url else ""
        is_blank = not marks.STYLE_MARKS.sub("", shown).strip()
        return self.add(marks.link(url, unescaped(target.strip()) if is_blank else shown), end)

    def formula(self, start: int) -> int | None:
        found = formula_at(self.text, start)
        return self._add_formula(found.tex, found.display, start, found.end) if found else None

    def open_group(self, start: int) -> int:
        is_latex = self.latex or _LATEX_GROUP.match(self.text, start)
        self.groups.append([] if is_latex else ["}"])
        return self.add("" if is_latex else "{", start + 1)

    def close_group(self, start: int) -> int:
        return self.add("".join(self.groups.pop()) if self.groups else "}", start + 1)

    def backslash(self, start: int) -> int:
        text = self.text
        if not self.latex and (path := _WINDOWS_PATH.match(text, start)):
            return self.add(path[0], path.end())
        if end := self.formula(start) or self._accent(start):
            return end
        if command := _COMMAND.match(text, start):
            return self._command(command[1], start, command.end()) or self._unknown(command[0], command.end())
        if text.startswith(("\\\\$", "\\\\%"), start):  # Escaped twice, for Markdown and for TeX.
            return self.add(text[start + 2], start + 3)
        character = text[start + 1 : start + 2]
        if character in ESCAPES:
            has_empty_group = character in "~^" and text.startswith("{}", start + 2)
            return self.add(ESCAPES[character], start + (4 if has_empty_group else 2))
        return self.add("\\", start + 1)

    def _add_formula(self, typed: str, display: bool, start: int, end: int) -> int:
        tex = normal_tex(typed)
        if tex is None:
            return self.add(marks.styled(marks.CODE, self.text[start:end]), end)
        if _ONLY_TEXT.fullmatch(tex):  # Some submission forms allow bold and italics only inside dollars.
            return self.add(self.inner(tex, latex=True), end)
        return self.add(marks.formula(tex, display) if tex else " ", end)

    def _accent(self, start: int) -> int | None:
        if not (found := _ACCENT.match(self.text, start)):
            return None
        letter = accented(found[1], found[2] or found[3] or found[4])
        if found[4] and not self.latex:  # \"a word\" and it\'s are only over-escaped quotes.
            before, after = self.text[start - 1 : start], self.text[found.end() : found.end() + 1]
            starts_quote = found[1] == '"' and not (before.isalpha() or before == "{")
            if len(letter) > 1 or starts_quote or (letter == "ś" and not after.isalpha() and after != "}"):
                return None
        return self.add(letter, found.end())

    def _command(self, name: str, start: int, end: int) -> int | None:
        text = self.text
        if name in WRAPPERS and text.startswith(("{", " {"), end):
            before, after = WRAPPERS[name]
            self.groups.append([after])
            return self.add(before, text.index("{", end) + 1)
        if meaning := DECLARATIONS.get(name) or WRAPPERS.get(name):
            if self.groups and name in DECLARATIONS:
                self.groups[-1].append(meaning[1])
                self.pieces.append(meaning[0])
            return end + text.startswith(" ", end)
        if after_argument := self._with_raw_argument(name, start, end):
            return after_argument
        if MATHS_COMMAND.match(name) and (arguments := _MATHS_ARGUMENTS.match(text, end)):
            tex = normal_tex(text[start : arguments.end()])
            if tex and mathml(tex):
                return self.add(marks.formula(tex), arguments.end())
        if (symbol := symbol_text(name)) is not None:
            if text.startswith("{}", end):
                return self.add(symbol, end + 2)
            return self.add(symbol, end + (text.startswith(" ", end) and is_part_of_word(name)))
        if glued := LOST_BRACES.match(name):
            before, after = WRAPPERS[glued[0]]
            return self.add(before + name[glued.end() :] + after, end)
        return None

    def _with_raw_argument(self, name: str, start: int, end: int) -> int | None:
        options = _OPTIONS.match(self.text, end)
        if not (argument := _ARGUMENT.match(self.text, options.end() if options else end)):
            return None
        inside, end = argument[1], argument.end()
        if name in ("url", "doi"):
            target = inside if name == "url" or "://" in inside else f"https://doi.org/{inside}"
            return self.link(target, "", end) or self.add(unescaped(inside), end)
        if name == "href":
            label = _ARGUMENT.match(self.text, end)
            return self.link(inside, label[1], label.end()) if label else self.link(inside, "", end)
        if name == "ensuremath":
            return self._add_formula(inside, False, start, end)
        if name in CITATIONS:
            gap = " " if self.text[start - 1 : start].isalnum() else ""
            return self.add(f"{gap}[{', '.join(key.strip() for key in inside.split(','))}]", end)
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
