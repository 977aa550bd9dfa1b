"""Marked text as the inside of a BibTeX field that LaTeX can compile, given amsmath, amssymb and hyperref."""

import re
import unicodedata
from functools import lru_cache

from generator.text import marks
from generator.text.latex_scanner import ACCENTS
from generator.text.maths import LABEL, LOST_BRACES, MACROS, mathml
from generator.text.patterns import regex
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
_SPECIAL = regex(
    "\x15([^\x16]*)\x16(?:([^\x01-\x17]*)\x17)?|[%&#$_\\\\{}<>~^`*\x01-\x08\x0e-\x11\x17]|-(?=-)|'(?=')|](?= ?[(])"
)
_FIT_FOR_URL_COMMAND = regex(r"[^\s{}\\]+")


def as_bibtex(marked: str) -> str:
    """It reads back as the same text."""
    return written(marked, _escaped)


def for_latex(marked: str, is_title: bool) -> str:
    """With repairs. Styles print no abstract, so only a title's symbols become commands."""
    tex = as_bibtex(repaired(marked))
    return with_symbols_spelt(tex) if is_title else tex


def tex_for_browser(marked: str, is_title: bool) -> str | None:
    """The TeX, where the browser could not work it out from the plain text and the HTML."""
    if is_title:
        tex = for_latex(marked, is_title)
        return None if marks.is_one_run(marked) and tex == _escaped(marked) else tex
    return None if repaired(marked) == marked else for_latex(marked, is_title)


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


# pdfLaTeX reads accented letters, dashes and quotes as UTF-8, but stops at these.
SYMBOLS = {_greek_letter(name): f"\\{name}" for name in _GREEK.split()} | {
    "ε": r"\varepsilon", "ϵ": r"\epsilon", "φ": r"\varphi", "ϕ": r"\phi", "ℓ": r"\ell", "∞": r"\infty", "≤": r"\leq",
    "≥": r"\geq", "≠": r"\neq", "≈": r"\approx", "∼": r"\sim", "≲": r"\lesssim", "≳": r"\gtrsim", "−": "-",
    "∗": r"\ast", "⋆": r"\star", "√": r"\surd", "∇": r"\nabla", "∂": r"\partial", "∈": r"\in", "∑": r"\sum",
    "⊕": r"\oplus", "⊗": r"\otimes", "⊙": r"\odot", "↔": r"\leftrightarrow", "⇒": r"\Rightarrow", "′": "'",
    "∘": r"\circ", "⋅": r"\cdot", "∀": r"\forall", "∃": r"\exists", "∆": r"\triangle", "ℝ": r"\mathbb{R}",
    "ϑ": r"\vartheta", "∪": r"\cup", "∩": r"\cap", "⊂": r"\subset", "⊆": r"\subseteq", "≪": r"\ll", "≫": r"\gg",
    "∨": r"\vee", "∧": r"\wedge", "⊤": r"\top", "⊥": r"\perp", "∝": r"\propto", "≡": r"\equiv", "∫": r"\int",
    **{digit: f"^{unicodedata.digit(digit)}" for digit in "⁰⁴⁵⁶⁷⁸⁹"},
    **{digit: f"_{unicodedata.digit(digit)}" for digit in "₀₁₂₃₄₅₆₇₈₉"},
}  # fmt: skip
_SYMBOL = regex(f"[{''.join(SYMBOLS)}]")
_SYMBOL_OF = {command: symbol for symbol, command in SYMBOLS.items()}
_SPELT_SYMBOL = regex(r"\\ensuremath\{([^{}]+(?:\{\w\})?)\}\{\}")
ACCENT_COMMANDS = {mark: command for command, mark in ACCENTS.items()}
LETTER_COMMANDS = {"Ø": r"\O", "Ł": r"\L", "Đ": r"\DJ", "Æ": r"\AE", "Þ": r"\TH"}
_INITIAL = regex(r"(?<![^ .-])[À-ž]")


def with_symbols_spelt(tex: str) -> str:
    """For text outside formulas."""
    if tex.isascii():
        return tex
    tex = tex.replace("\ufffc", "")  # What is left of a picture in text that was copied from a PDF.
    return _SYMBOL.sub(lambda found: f"\\ensuremath{{{SYMBOLS[found[0]]}}}{{}}", tex)


def with_maths_symbols_spelt(formula: str) -> str:
    return formula if formula.isascii() else _SYMBOL.sub(lambda found: f"{SYMBOLS[found[0]]} ", formula)


def with_symbols_restored(tex: str) -> str:
    return _SPELT_SYMBOL.sub(lambda found: _SYMBOL_OF.get(found[1], found[0]), tex) if "}{}" in tex else tex


def with_initials_spelt(given_names: str) -> str:
    """BibTeX abbreviates a name to its first byte, which would cut an accented letter in half."""
    return given_names if given_names.isascii() else _INITIAL.sub(lambda found: _letter(found[0]), given_names)


def _letter(letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    if accent := ACCENT_COMMANDS.get(parts[1:]):
        return f"{{\\{accent}{{{parts[0]}}}}}"
    return f"{{{LETTER_COMMANDS[letter]}}}" if letter in LETTER_COMMANDS else letter


# The page's converter lacks these, but LaTeX has them.
_IN_LATEX = frozenset(
    ("smash", "ensuremath", "lowercase", "mbox", "hbox", "textnormal", "allowbreak", "nonumber", "protect", "dotsc",
     "dotso", "pmb", "emph")
)  # fmt: skip
# It knows these, which LaTeX does not, or only with a further package.
_NOT_IN_LATEX = {
    "lt": "<", "gt": ">", "bm": r"\boldsymbol{#1}", "mathscr": r"\mathcal{#1}", "coloneqq": ":=", "infin": r"\infty",
    "argmax": r"\operatorname{argmax}", "argmin": r"\operatorname{argmin}", "sgn": r"\operatorname{sgn}",
    "real": r"\Re", "reals": r"\mathbb{R}", "set": r"\{#1\}",
}  # fmt: skip
_MEANINGS = {name: meaning for name, meaning in MACROS.items() if name not in _IN_LATEX} | _NOT_IN_LATEX
_COLOUR = regex(r"\\(?:text)?color\{[^{}]*\}")
# TeX takes only the command itself for the argument in \tilde\mathcal{O} and in x^\max.
_BARE_ARGUMENT = regex(
    r"(?:\\(?:(?:wide)?(?:tilde|hat)|bar) ?(?=\\(?:math[a-z]+|boldsymbol)\b)"
    r"|(?:[_^]|\\sqrt) ?(?=\\(?:sqrt|log|ln|max|min)\b))(\\[a-z]+)"
)
_OPERATORS = (r"\log", r"\ln", r"\max", r"\min")
_COMMAND = regex(r"\\([A-Za-z]+|.)")
_TOKEN = regex(r" *(\\[A-Za-z]+|\\.|.|$)")


def repaired(marked: str) -> str:
    """Each formula as the page takes it. One that the page cannot convert is code, there and here."""
    return (
        marks.FORMULA.sub(lambda found: _formula(found[1], found[2]), marked) if marks.MATHS_END in marked else marked
    )


@lru_cache(maxsize=4096)
def _formula(kind: str, tex: str) -> str:
    is_display = kind == marks.DISPLAY_MATHS
    if not mathml(tex, is_display):
        return marks.styled(marks.CODE, tex)
    mended = _expanded(_COLOUR.sub("", LOST_BRACES.sub(r"\\\1{\2}", LABEL.sub("", tex))))
    mended = " ".join(with_maths_symbols_spelt(_with_arguments_braced(mended)).split())
    return marks.formula(mended, is_display) if mended else ""


def _expanded(tex: str) -> str:
    position = 0
    while command := _COMMAND.search(tex, position):
        position = command.end()
        if meaning := _MEANINGS.get(command[1]):
            parts = re.split(r"#\d", meaning)  # Each argument is used once, and in order.
            text = parts[0]
            for part in parts[1:]:
                argument, position = _argument(tex, position)
                text += argument + part
            before, after = tex[: command.start()], tex[position:]
            if before.endswith(("^", "_")) or re.search(r"\\(?:wide)?(?:tilde|hat|bar) ?$", before):
                text = f"{{{text}}}"
            tex, position = before + text + " " * (text[-1].isalpha() and after[:1].isalpha()) + after, len(before)
    return tex


def _with_arguments_braced(tex: str) -> str:
    while bare := _BARE_ARGUMENT.search(tex):
        start, end = bare.start(1), bare.end() if bare[1] in _OPERATORS else _argument(tex, bare.end())[1]
        tex = f"{tex[:start]}{{{tex[start:end]}}}{tex[end:]}"
    return tex


def _argument(tex: str, position: int) -> tuple[str, int]:
    """The next token or the inside of the next group, and where it ends."""
    depth, start = 0, position
    for token in _TOKEN.finditer(tex, position):
        depth += (token[1] == "{") - (token[1] == "}")
        position = token.end()
        if depth <= 0:
            break
    if depth < 0:
        return "", start
    text = tex[start:position].strip()
    return text[1:-1] if text.startswith("{") else text, position
