"""Getting text out of a value of any shape: a cell, a number, a list or a nested object."""

import ast
import json
import math
import re
import unicodedata
import warnings
from typing import Any

# The keys under which services put the text of an object.
_TEXT_KEYS = (
    "value",
    "name",
    "display_name",
    "text",
    "#text",
    "url",
    "URL",
    "tag",
    "term",
    "date-parts",
    "raw",
    "literal",
)
_BLANKS = frozenset((
    "", "-", "--", "–", "—", "?", "n/a", "n.a.", "na", "#n/a", "nan", "none", "null", "\\n", "tbd", "tba", "unknown",
    "[]", "no abstract", "no abstract available", "no abstract available.", "[no abstract available]", "n.d.",
    "[no author name available]", "[no title available]", "not available", "#ref!", "#value!", "#name?",
))  # fmt: skip
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Control characters that are what is left of \beta, \frac or \alpha when a program read them as escapes.
_EATEN_BACKSLASH = {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\v": r"\v"}
_EATEN_COMMAND = re.compile("\a(?=lpha|pprox)|\x08(?=eta|f|m|old|ar|ig)|\f(?=rac|orall)|\v(?=arepsilon|arphi|ec)")


def text_of(value: Any) -> str:
    """The text of a value, or of a list's first item that has any."""
    if isinstance(value, str):
        return _printable(value).strip()
    if isinstance(value, list):
        return next(filter(None, map(text_of, value)), "")
    if isinstance(value, dict):
        return text_of([value[key] for key in _TEXT_KEYS if key in value])
    if isinstance(value, float):
        return "" if not math.isfinite(value) else str(int(value) if value.is_integer() else value)
    return "" if value is None else str(value)


def filled(value: Any) -> str:
    """Like `text_of`, but "N/A" and the like count as nothing."""
    text = text_of(value)
    return "" if len(text) < 30 and text.lower() in _BLANKS else text


def one_line(text: str) -> str:
    return " ".join(text.split())


def is_true(value: Any) -> bool:
    return text_of(value).lower() in ("true", "yes", "y", "1", "x", "wahr", "vrai")


def as_list(value: Any) -> list[Any] | None:
    """A list, also one that pandas or a script has printed into a cell. None for anything else."""
    if isinstance(value, list):
        return value
    if not (isinstance(value, str) and re.match(r"""\s*[\[(]\s*['"{]""", value)):
        return None
    # NumPy prints arrays without commas, and Python would join such items into one.
    printed = re.sub(r"""(?<=[^\s,:\[(]['"])\s+(?=['"])""", ", ", value.strip())
    for parse, text in ((json.loads, value), (ast.literal_eval, printed)):
        try:
            with warnings.catch_warnings(action="ignore"):
                parsed = parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        if isinstance(parsed, list | tuple):
            return list(parsed)
    return None


def _printable(text: str) -> str:
    if not text.isprintable() and _UNPRINTABLE.search(text):
        text = _EATEN_COMMAND.sub(lambda found: _EATEN_BACKSLASH[found[0]], text)
        text = _UNPRINTABLE.sub(_stand_in, text)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _stand_in(found: re.Match[str]) -> str:
    if "\x80" <= found[0] <= "\x9f":  # Windows-1252 punctuation that something earlier read as Latin-1.
        return found[0].encode("latin-1").decode("cp1252", "ignore")
    return " " if found[0].isspace() else ""
