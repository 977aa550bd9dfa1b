"""TeX formulae: where they start and end, and how they read as MathML and as plain characters."""

import html
import re
import string
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

_ENVIRONMENTS = r"(?:equation|align|eqnarray|gather|multline|displaymath|math)\*?"
# Each body stops at the next opening too, so a long run of openings is read once.
_DOLLARS = re.compile(r"\$((?:[^$\\]|\\.)++)\$", re.S)
_DOLLARS_AROUND_TEXT = re.compile(r"\$((?:[^$\\{]|\\.|\{(?:[^{}\\]|\\.|\{[^{}]{0,200}+\}){0,200}+\}){1,200}+)\$", re.S)
_DOUBLE_DOLLARS = re.compile(r"\$\$((?:[^$\\]|\\.)++)\$\$", re.S)
_PARENTHESES = re.compile(r"\\\(((?:[^\\]|\\[^()])++)\\\)")
_BRACKETS = re.compile(r"\\\[((?:[^\\]|\\[^][])++)\\\]")
_ENVIRONMENT = re.compile(
    rf"\\begin\{{({_ENVIRONMENTS})\}}((?:(?!\\begin\{{{_ENVIRONMENTS}\}}).)*?)\\end\{{\1\}}", re.S
)

_TEX = re.compile(r"\\[A-Za-z]|[\^_=$]")
_PRICE = re.compile(r"\d[\d,.]*+[kKMB]?(?:[-–/+]$|[-–/ ,.;:)]++(?:[A-Za-z]{2}|$|\($))")
_WORD = re.compile(r"(?<![\\\w{])(?!log|exp|min|max|sin|cos|ln|poly)[A-Za-z]{2,}+(?![({^_])|[\u3040-\u9fff]")
_PROSE = re.compile(r"(?: [A-Za-z]{2,}+[,.]?){4}")
_ESCAPE_OR_BRACE = re.compile(r"\\.|[{}]", re.S)
_ESCAPE_OR_SPECIAL = re.compile(r"\\.?|[%#]", re.S)
_SAFE_IN_BIBTEX = {"%": r"\%", "#": r"\#", "\\": ""}

LONGEST_FORMULA = 2000

_OPERATORS = "poly polylog rank tr Tr trace diag opt OPT sign nnz supp conv Var Cov KL dist softmax err gap vol"
# Commands that math-core lacks, and those that authors commonly define and forget to expand.
MACROS = {
    **{name: rf"\operatorname{{{name}}}" for name in _OPERATORS.split()},
    **{
        name: rf"\mathcal{{{letter}}}"
        for letter in string.ascii_uppercase
        for name in (f"c{letter}", f"cal{letter}", f"{letter}cal")
    },
    **{name: rf"\mathbb{{{name[0]}}}" for name in ("R", "RR", "N", "NN", "Z", "ZZ", "E", "EE", "PP", "QQ", "CC")},
    **{name: rf"\mathbf{{{letter}}}" for letter in "uvwxyz" for name in (f"b{letter}", f"{letter}bf")},
    **dict.fromkeys(("bigO", "bigo", "calo"), r"\mathcal{O}"),
    **dict.fromkeys(("tO", "Ot", "Otil", "Otilde", "otilde", "bigOtil"), r"\tilde{O}"),
    **dict.fromkeys(("smash", "ensuremath", "lowercase"), "{#1}"),
    **dict.fromkeys(("mbox", "hbox", "textnormal"), r"\text{#1}"),
    **dict.fromkeys(("mathds", "mathbbm"), r"\mathbb{#1}"),
    **dict.fromkeys(("allowbreak", "xspace", "nonumber", "protect"), "{}"),
    **dict.fromkeys(("dotsc", "dotso"), r"\dots"),
    "eps": r"\epsilon",
    "veps": r"\varepsilon",
    "half": r"\frac{1}{2}",
    "Tilde": r"\tilde{#1}",
    "Hat": r"\hat{#1}",
    "Bar": r"\bar{#1}",
    "wt": r"\widetilde{#1}",
    "wh": r"\widehat{#1}",
    "mc": r"\mathcal{#1}",
    "pmb": r"\boldsymbol{#1}",
    "emph": r"\textit{#1}",
    "norm": r"\lVert #1\rVert",
    "abs": r"\lvert #1\rvert",
    "nicefrac": "{#1}/{#2}",
    "sfrac": "{#1}/{#2}",
    "textendash": "-",
    "mleft": r"\left",
    "mright": r"\right",
}
# Some publishers strip the braces from an abstract, leaving \mathcalO and \sqrtT.
_LOST_BRACES = re.compile(r"\\(math(?:cal|bb|bf|rm|sf)|widetilde|widehat|tilde|hat|sqrt)(?!it\b|m\b)([A-Za-z]+)")
_LABEL = re.compile(r"\\(?:label|tag)\{[^{}]*\}")
_DEFINITION = re.compile(r"\\(?:[egx]?def|let|(?:re)?newcommand|providecommand|DeclareMathOperator)(?![A-Za-z])")
_OUTSIDE_MATHML = re.compile(r"<(?!/?m[a-z]+[ />])|<[^<>]* (?:id|href|src|on\w+)=|[\x00-\x1f]")
_PIECE = re.compile(r"<(/?)(\w+)([^>]*)>|([^<]+)")
_TEX_SYNTAX = re.compile(r"\\(?:math|text)[a-z]*(?=\{)|[\\{}$]")
_INVISIBLE = re.compile("[\ufe00-\ufe0f\u2062-\u2064\u200b]")
_FUNCTION_APPLICATION = "\u2061"
_RAISABLE = "0123456789+−()n"
_RAISED = str.maketrans(_RAISABLE, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ")
_LOWERABLE = "0123456789+−()."
_LOWERED = str.maketrans(_LOWERABLE, "₀₁₂₃₄₅₆₇₈₉₊₋₍₎.")
_RAISED_ALREADY = "∗⋆′†∘"


class Formula(NamedTuple):
    tex: str
    display: bool
    end: int


def formula_at(text: str, start: int) -> Formula | None:
    """The formula whose opening delimiter is at `start`, if there is one."""
    if text[start] == "$":
        return _between_dollars(text, start)
    found = _PARENTHESES.match(text, start)
    if found:
        return Formula(found[1], False, found.end())
    found = _BRACKETS.match(text, start)
    if found and _TEX.search(found[1]):  # Otherwise they are Markdown's escaped brackets.
        return Formula(found[1], True, found.end())
    found = _ENVIRONMENT.match(text, start)
    if not found:
        return None
    environment, tex = found.groups()
    if "&" in tex or r"\\" in tex:
        tex = rf"\begin{{aligned}}{tex}\end{{aligned}}"
    return Formula(tex, environment != "math" and bool(_TEX.search(tex)), found.end())


@lru_cache(maxsize=4096)
def delimited(tex: str, display: bool, following: str) -> str:
    """A formula between dollars, unless it would not read back as one with that character after it."""
    typed = f"$${tex}$$" if display else f"${tex}$"
    if formula_at(typed + following, 0) == (tex, display, len(typed)):
        return typed
    return rf"\[{tex}\]" if display else rf"\({tex}\)"


@lru_cache(maxsize=4096)
def normal_tex(tex: str) -> str | None:
    """A formula as one line that is safe inside a BibTeX field, or None when its braces do not pair."""
    tex = " ".join(tex.split())
    tex = _ESCAPE_OR_SPECIAL.sub(lambda special: _SAFE_IN_BIBTEX.get(special[0], special[0]), tex)
    if not _paired(_ESCAPE_OR_BRACE.findall(tex)):
        return None
    if not _paired(re.findall("[{}]", tex)):  # BibTeX counts \{ as well.
        names = {r"\{": r"\lbrace ", r"\}": r"\rbrace "}
        tex = _ESCAPE_OR_BRACE.sub(lambda brace: names.get(brace[0], brace[0]), tex)
    tex = " ".join(tex.split())
    final_backslashes = len(tex) - len(tex.rstrip("\\"))
    if final_backslashes % 2:  # The last one has just lost the space that it escaped.
        return normal_tex(tex)
    return tex


def _paired(tokens: list[str]) -> bool:
    depth = 0
    for token in tokens:
        depth += (token == "{") - (token == "}")
        if depth < 0:
            return False
    return depth == 0


def _between_dollars(text: str, start: int) -> Formula | None:
    found = _DOUBLE_DOLLARS.match(text, start)
    if found:
        if found[1].isspace() or _is_prose(found[1].strip(), ""):
            return None
        return Formula(found[1], True, found.end())
    found = _DOLLARS.match(text, start)
    if found and found[1].count("{") > found[1].count("}"):
        found = _DOLLARS_AROUND_TEXT.match(text, start) or found  # As in $\text{a $k$-means step}$.
    if not found or _is_prose(found[1], text[found.end() : found.end() + 1]):
        return None
    return Formula(found[1], False, found.end())


def _is_prose(inside: str, following: str) -> bool:
    """Whether the two dollars round this text belong to prices, variables or different formulae."""
    second_opens = following.isdigit() or (inside[-1] in " (~\n" and following not in ".,;:) \n")
    is_price = bool(_PRICE.match(inside))
    if is_price and second_opens:
        return True
    if _TEX.search(inside):
        return "\n" in inside and bool(_PROSE.search(inside))
    if inside.isspace() or "\n" in inside or _PROSE.search(inside) or inside[0] in ",;)/，。":
        return True
    second_follows_amount = (inside[0] in " ." or is_price) and inside[-1].isdigit()
    return bool(_WORD.search(inside)) and (second_opens or second_follows_amount)


if TYPE_CHECKING:
    from math_core import LatexToMathML


@cache
def _converter() -> "LatexToMathML":
    from math_core import LatexToMathML

    return LatexToMathML(macros=MACROS, allow_unreliable_rendering=True, fancy_error=False)


@lru_cache(maxsize=4096)
def mathml(tex: str, display: bool = False) -> str | None:
    """One <math> element on one line, or None when the formula cannot be converted."""
    from math_core import LatexError

    if len(tex) > LONGEST_FORMULA or _DEFINITION.search(tex):  # A definition can expand without bound.
        return None
    try:
        converted = _converter().convert_with_local_state(mended(tex), displaystyle=display)
    except LatexError:
        return None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # How a Rust library's own fault arrives. It cannot be imported.
            raise
        return None
    return None if _OUTSIDE_MATHML.search(converted) else converted


def mended(tex: str) -> str:
    """A formula without labels, and with any braces that were stripped put back."""
    return _LOST_BRACES.sub(r"\\\1{\2}", _LABEL.sub("", tex))


@lru_cache(maxsize=4096)
def spelt_out(tex: str, with_subscripts: bool = False) -> str:
    """A formula in ordinary characters, such as O(n²) or √T. By default a subscript joins its word, as in CO2."""
    converted = mathml(tex)
    text = _text_of(converted, with_subscripts) if converted else _TEX_SYNTAX.sub("", tex.replace("\\", " \\"))
    return " ".join(text.split())


def _text_of(element: str, with_subscripts: bool) -> str:
    levels: list[list[str]] = [[]]  # The children, so far, of each element that is open.
    for closing, tag, attributes, text in _PIECE.findall(element):
        if text:
            levels[-1].append(unicodedata.normalize("NFKC", html.unescape(text)))
        elif attributes.endswith("/"):
            is_space = "width" in attributes and '"-' not in attributes
            levels[-1].append(" " if is_space else "")
        elif closing:
            children = levels.pop()
            if with_subscripts and tag in ("msub", "msubsup"):
                children[1] = _lowered(children[1])
            levels[-1].append(_joined(tag, children))
        else:
            levels.append([])
    return _INVISIBLE.sub("", "".join(levels[0]).replace(_FUNCTION_APPLICATION, " "))


def _joined(tag: str, children: list[str]) -> str:
    match tag, children:
        case "mfrac", [above, below]:
            return f"{_bracketed(above)}/{_bracketed(below)}"
        case "msqrt", _:
            return "√" + _bracketed("".join(children))
        case "msup", [base, power]:
            return base + _raised(power)
        case "msubsup", [base, index, power]:
            return base + index + _raised(power)
        case "mover" | "munder", [base, _]:
            return base
        case "mtr" | "mtable", _:
            return " ".join(children)
    return "".join(children)


def _raised(power: str) -> str:
    if not power.strip(_RAISABLE):
        return power.translate(_RAISED)
    if power in _RAISED_ALREADY:
        return power.replace("∗", "*")
    return "^" + _bracketed(power)


def _lowered(index: str) -> str:
    if not index.strip(_LOWERABLE):
        return index.translate(_LOWERED)
    return "_" + _bracketed(index)


def _bracketed(term: str) -> str:
    return term if len(term) < 2 or term.lstrip("√").isalnum() else f"({term})"
