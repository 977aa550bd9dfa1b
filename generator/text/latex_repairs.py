"""Making text that a page can show into text that LaTeX can compile, given amsmath, amssymb and hyperref."""

import re
import unicodedata
from functools import lru_cache

from generator.text import marks
from generator.text.maths import LABEL, LOST_BRACES, MACROS, mathml

# The page's converter lacks these, but LaTeX has them.
_IN_LATEX = frozenset(
    ("smash", "ensuremath", "lowercase", "mbox", "hbox", "textnormal", "allowbreak", "nonumber", "protect", "dotsc",
     "dotso", "pmb", "emph")
)  # fmt: skip
# It knows these, which LaTeX does not, or only with a further package.
_NOT_IN_LATEX = {
    "lt": "<", "gt": ">", "bm": r"\boldsymbol{#1}", "mathscr": r"\mathcal{#1}", "coloneqq": ":=", "infin": r"\infty",
    "argmax": r"\operatorname{argmax}", "argmin": r"\operatorname{argmin}", "sgn": r"\operatorname{sgn}",
}  # fmt: skip
_MEANINGS = {name: meaning for name, meaning in MACROS.items() if name not in _IN_LATEX} | _NOT_IN_LATEX
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_TOKEN = re.compile(r" *(\\[A-Za-z]+|\\.|.|$)")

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
}  # fmt: skip
_SYMBOL = re.compile(f"[{''.join(SYMBOLS)}]")
_SYMBOL_OF = {command: symbol for symbol, command in SYMBOLS.items()}
_SPELT_SYMBOL = re.compile(r"\\ensuremath\{([^{}]+(?:\{\w\})?)\}\{\}")


def repaired(marked: str) -> str:
    """Each formula as the page takes it. One that the page cannot convert is code, there and here."""
    return (
        marks.FORMULA.sub(lambda found: _formula(found[1], found[2]), marked) if marks.MATHS_END in marked else marked
    )


def with_symbols_spelt(tex: str) -> str:
    """The command works inside and outside a formula."""
    return tex if tex.isascii() else _SYMBOL.sub(lambda found: f"\\ensuremath{{{SYMBOLS[found[0]]}}}{{}}", tex)


def with_symbols_restored(tex: str) -> str:
    return _SPELT_SYMBOL.sub(lambda found: _SYMBOL_OF.get(found[1], found[0]), tex) if "}{}" in tex else tex


@lru_cache(maxsize=4096)
def _formula(kind: str, tex: str) -> str:
    is_display = kind == marks.DISPLAY_MATHS
    if not mathml(tex, is_display):
        return marks.styled(marks.CODE, tex)
    mended = _expanded(LOST_BRACES.sub(r"\\\1{\2}", LABEL.sub("", tex))).strip()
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
