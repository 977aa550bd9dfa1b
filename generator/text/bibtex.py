"""Marked text as the inside of a BibTeX field that LaTeX can compile, given amsmath, amssymb and hyperref."""

import re
import unicodedata
from functools import lru_cache

from generator.text import marks
from generator.text.latex_scanner import ACCENTS
from generator.text.maths import MACROS, mathml, mended
from generator.text.rich_text import written
from generator.text.urls import web_url

SPELLINGS = {
    **{character: f"\\{character}" for character in "%&#$_"},
    **{style.start: f"\\{style.command}{{" for style in marks.STYLES},
    **{style.end: "}" for style in marks.STYLES},
    marks.LINK_END: "}",
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",  # BibTeX counts braces even after a backslash.
    "}": r"\textbraceright{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "*": "{*}",
    "-": "-{}",  # The rest are escaped only where they would join what follows.
    "'": "'{}",
    "]": "]{}",
}
_SPECIAL = re.compile(
    "\x15([^\x16]*)\x16(?:([^\x01-\x17]*)\x17)?|[%&#$_\\\\{}<>~^`*\x01-\x08\x0e-\x11\x17]|-(?=-)|'(?=')|](?= ?[(])"
)
_FIT_FOR_URL_COMMAND = re.compile(r"[^\s{}\\]+")


def as_bibtex(marked: str) -> str:
    """Marked text as TeX that reads back as the same text."""
    return written(marked, _escaped)


def for_latex(marked: str, is_title: bool) -> str:
    """Marked text as TeX that compiles. Styles print no abstract, so only a title's symbols become commands."""
    tex = as_bibtex(_repaired(marked))
    return _with_symbols_spelt(tex) if is_title else tex


def tex_for_browser(marked: str, is_title: bool) -> str | None:
    """The TeX, or None where the browser can work it out from the plain text and the HTML."""
    if not is_title and _repaired(marked) == marked:
        return None
    tex = for_latex(marked, is_title)
    if is_title and marks.is_one_run(marked) and tex == _escaped(marked):
        return None
    return tex


def _escaped(text: str) -> str:
    return _SPECIAL.sub(_spelling, text)


def _spelling(special: re.Match[str]) -> str:
    url, label = special.groups()
    if url is None:
        return SPELLINGS[special[0]]
    if label is None:
        return f"\\href{{{url}}}{{"
    if web_url(label) == url and _FIT_FOR_URL_COMMAND.fullmatch(label):
        return f"\\url{{{label}}}"
    return f"\\href{{{url}}}{{{_escaped(label)}}}"


_GREEK = """Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega alpha beta gamma delta zeta eta theta iota kappa
lambda mu nu xi pi rho sigma tau upsilon chi psi omega"""


def _greek_letter(name: str) -> str:
    case = "SMALL" if name.islower() else "CAPITAL"
    return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")


# TeX has no commands for the letters that look like Latin ones.
_LIKE_LATIN = {
    "Alpha": "A", "Beta": "B", "Epsilon": "E", "Zeta": "Z", "Eta": "H", "Iota": "I", "Kappa": "K", "Mu": "M", "Nu": "N",
    "Omicron": "O", "Rho": "P", "Tau": "T", "Chi": "X",
}  # fmt: skip
_GREEK_LETTERS = {
    **{_greek_letter(name): f"\\{name}" for name in _GREEK.split()},
    **{_greek_letter(name): f"\\mathrm{{{latin}}}" for name, latin in _LIKE_LATIN.items()},
    _greek_letter("omicron"): r"\mathit{o}",
    "ε": r"\varepsilon", "ϵ": r"\epsilon", "φ": r"\varphi", "ϕ": r"\phi", "ς": r"\varsigma", "ϑ": r"\vartheta",
    "ϖ": r"\varpi", "ϱ": r"\varrho", "ϰ": r"\varkappa", "ϝ": r"\digamma",
}  # fmt: skip
_GREEK_ACCENTS = {
    "\u0300": r"\grave", "\u0301": r"\acute", "\u0304": r"\bar", "\u0306": r"\breve", "\u0308": r"\ddot",
    "\u0313": r"\overset{,}", "\u0314": r"\overset{c}", "\u0342": r"\tilde", "\u0345": r"\underset{\iota}",
}  # fmt: skip


def _accented_greek() -> dict[str, str]:
    spelt = {}
    for letter in map(chr, (*range(0x0386, 0x03CF), *range(0x1F00, 0x1FFD))):
        base, *accents = list(unicodedata.normalize("NFD", letter))
        if accents and base in _GREEK_LETTERS:
            spelt[letter] = _GREEK_LETTERS[base]
            for accent in accents:
                spelt[letter] = f"{_GREEK_ACCENTS[accent]}{{{spelt[letter]}}}"
    return spelt


# pdfLaTeX reads accented Latin letters, dashes and quotes as UTF-8, but stops at these.
SYMBOLS = _GREEK_LETTERS | _accented_greek() | {
    "ℓ": r"\ell", "∞": r"\infty", "≤": r"\leq",
    "≥": r"\geq", "≠": r"\neq", "≈": r"\approx", "∼": r"\sim", "≲": r"\lesssim", "≳": r"\gtrsim", "−": "-",
    "∗": r"\ast", "⋆": r"\star", "√": r"\surd", "∇": r"\nabla", "∂": r"\partial", "∈": r"\in", "∑": r"\sum",
    "⊕": r"\oplus", "⊗": r"\otimes", "⊙": r"\odot", "↔": r"\leftrightarrow", "⇒": r"\Rightarrow", "′": "'",
    "∘": r"\circ", "⋅": r"\cdot", "∀": r"\forall", "∃": r"\exists", "∆": r"\triangle", "ℝ": r"\mathbb{R}",
    "∪": r"\cup", "∩": r"\cap", "⊂": r"\subset", "⊆": r"\subseteq", "≪": r"\ll", "≫": r"\gg",
    "∨": r"\vee", "∧": r"\wedge", "⊤": r"\top", "⊥": r"\perp", "∝": r"\propto", "≡": r"\equiv", "∫": r"\int",
    **{digit: f"^{unicodedata.digit(digit)}" for digit in "⁰⁴⁵⁶⁷⁸⁹"},
    **{digit: f"_{unicodedata.digit(digit)}" for digit in "₀₁₂₃₄₅₆₇₈₉"},
}  # fmt: skip
_SYMBOL = re.compile(f"[{''.join(SYMBOLS)}]")
_SYMBOL_OF = {command: unicodedata.normalize("NFC", symbol) for symbol, command in SYMBOLS.items()}
_SPELT_SYMBOL = re.compile(r"\\ensuremath\{(\S{1,80}?)\}\{\}")
ACCENT_COMMANDS = {mark: command for command, mark in ACCENTS.items()}
LETTER_COMMANDS = {"Ø": r"\O", "Ł": r"\L", "Đ": r"\DJ", "Æ": r"\AE", "Þ": r"\TH"}
_INITIAL = re.compile(r"(?<![^ .-])[À-ž]")


def _with_symbols_spelt(tex: str) -> str:
    """Text outside formulae, with a command for each symbol that pdfLaTeX stops at."""
    if tex.isascii():
        return tex
    tex = tex.replace("\ufffc", "")  # What is left of a picture in text that was copied from a PDF.
    return _SYMBOL.sub(lambda found: f"\\ensuremath{{{SYMBOLS[found[0]]}}}{{}}", tex)


def with_symbols_restored(tex: str) -> str:
    """Undo `_with_symbols_spelt`, for reading our own exports."""
    return _SPELT_SYMBOL.sub(lambda found: _SYMBOL_OF.get(found[1], found[0]), tex)


def with_initials_spelt(given_names: str) -> str:
    """Write accented initials as commands. BibTeX abbreviates to the first byte, which would cut one in half."""
    if given_names.isascii():
        return given_names
    return _INITIAL.sub(lambda found: _letter(found[0]), given_names)


def _letter(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    base, accent = parts[0], parts[1:]
    if accent in ACCENT_COMMANDS:
        return f"{{\\{ACCENT_COMMANDS[accent]}{{{base}}}}}"
    if letter in LETTER_COMMANDS:
        return f"{{{LETTER_COMMANDS[letter]}}}"
    return letter


# The page's converter lacks these, but LaTeX has them.
_IN_LATEX = frozenset(
    ("smash", "ensuremath", "lowercase", "mbox", "hbox", "textnormal", "allowbreak", "nonumber", "protect", "dotsc",
     "dotso", "pmb", "emph")
)  # fmt: skip
# The page's converter knows these, which LaTeX does not, or only with a further package.
_NOT_IN_LATEX = {
    "lt": "<", "gt": ">", "bm": r"\boldsymbol{#1}", "mathscr": r"\mathcal{#1}", "coloneqq": ":=", "infin": r"\infty",
    "argmax": r"\operatorname{argmax}", "argmin": r"\operatorname{argmin}", "sgn": r"\operatorname{sgn}",
    "real": r"\Re", "reals": r"\mathbb{R}", "set": r"\{#1\}",
}  # fmt: skip
_MEANINGS = {name: meaning for name, meaning in MACROS.items() if name not in _IN_LATEX} | _NOT_IN_LATEX
_COLOUR = re.compile(r"\\(?:text)?color\{[^{}]*\}")
# TeX takes only the command itself for the argument in \tilde\mathcal{O} and in x^\max.
_BARE_ARGUMENT = re.compile(
    r"(?:\\(?:(?:wide)?(?:tilde|hat)|bar) ?(?=\\(?:math[a-z]+|boldsymbol)\b)"
    r"|(?:[_^]|\\sqrt) ?(?=\\(?:sqrt|log|ln|max|min)\b))(\\[a-z]+)"
)
_AWAITS_ARGUMENT = re.compile(r"(?:[_^]|\\(?:wide)?(?:tilde|hat|bar) ?)$")
_OPERATORS = (r"\log", r"\ln", r"\max", r"\min")
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_TOKEN = re.compile(r" *(\\[A-Za-z]+|\\.|.|$)")


def _repaired(marked: str) -> str:
    """Rewrite each formula so that LaTeX takes it as the page does. One that the page cannot convert becomes code."""
    if marks.MATHS_END not in marked:
        return marked
    return marks.FORMULA.sub(lambda found: _repaired_formula(found[1], found[2]), marked)


@lru_cache(maxsize=4096)
def _repaired_formula(kind: str, tex: str) -> str:
    is_display = kind == marks.DISPLAY_MATHS
    if not mathml(tex, is_display):
        return marks.styled(marks.CODE, tex)
    tex = _COLOUR.sub("", mended(tex))
    tex = _with_arguments_braced(_expanded(tex))
    tex = _SYMBOL.sub(lambda found: f"{SYMBOLS[found[0]]} ", tex)
    tex = " ".join(tex.split())
    return marks.formula(tex, is_display) if tex else ""


def _expanded(tex: str) -> str:
    """Replace each command that LaTeX lacks by its meaning."""
    position = 0
    while command := _COMMAND.search(tex, position):
        position = command.end()
        if command[1] not in _MEANINGS:
            continue
        text, *parts = re.split(r"#\d", _MEANINGS[command[1]])  # Each argument is used once, and in order.
        for part in parts:
            argument, position = _argument(tex, position)
            text += argument + part
        before, after = tex[: command.start()], tex[position:]
        if _AWAITS_ARGUMENT.search(before):
            text = f"{{{text}}}"
        if text[-1].isalpha() and after[:1].isalpha():
            text += " "
        tex = before + text + after
        position = len(before)
    return tex


def _with_arguments_braced(tex: str) -> str:
    while bare := _BARE_ARGUMENT.search(tex):
        start, end = bare.span(1)
        if bare[1] not in _OPERATORS:
            _, end = _argument(tex, end)
        tex = f"{tex[:start]}{{{tex[start:end]}}}{tex[end:]}"
    return tex


def _argument(tex: str, start: int) -> tuple[str, int]:
    """The next token or the inside of the next group, and where it ends."""
    depth, end = 0, start
    for token in _TOKEN.finditer(tex, start):
        depth += (token[1] == "{") - (token[1] == "}")
        end = token.end()
        if depth <= 0:
            break
    if depth < 0:
        return "", start
    text = tex[start:end].strip()
    if text.startswith("{"):
        text = text[1:-1]
    return text, end
