"""Getting text out of a value of any shape: a cell, a number, a list or a nested object."""

import ast
import json
import math
import re
import warnings
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from generator.readers import limits
from generator.text.cleaning import printable

# The keys under which services put the text of an object.
_TEXT_KEYS = (
    "value", "name", "display_name", "text", "#text", "url", "URL", "tag", "term", "date-parts", "raw", "literal",
)  # fmt: skip
_BLANKS = frozenset((
    "", "-", "--", "–", "—", "?", "n/a", "n.a.", "na", "#n/a", "nan", "none", "null", "\\n", "tbd", "tba", "unknown",
    "[]", "no abstract", "no abstract available", "no abstract available.", "[no abstract available]", "n.d.",
    "[no author name available]", "[no title available]", "not available", "#ref!", "#value!", "#name?",
))  # fmt: skip
_DEEPEST_TEXT = 9  # The levels of lists and objects that may wrap a text.
_LONGEST_BLANK = max(map(len, _BLANKS))
_PRINTED_LIST = re.compile(r"""\s*[\[(]\s*['"{]""")
_YES = frozenset((
    "true", "yes", "y", "1", "1.0", "x", "✓", "✔", "✅", "☑", "√", "checked", "wahr", "ja", "vrai", "oui", "sí", "sì",
    "si", "sim", "да", "是", "はい",
))  # fmt: skip
_NO = frozenset((
    "false", "no", "n", "0", "0.0", "✗", "✘", "❌", "☐", "unchecked", "falsch", "nein", "nee", "faux", "falso", "non",
    "não", "нет", "否", "いいえ",
))  # fmt: skip


def as_object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def objects_in(value: Any) -> list[dict[str, Any]]:
    if not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, dict)]


def text_of(value: Any) -> str:
    """Give the text of a value, or of a list's first item that has any."""
    if value is None:
        return ""
    if isinstance(value, str):
        if value.isascii() and value.isprintable():
            return value.strip()
        return normalize("NFC", printable(demangled(value))).strip()
    if isinstance(value, list):
        return next(filter(None, map(text_of, value)), "")
    if isinstance(value, dict):
        return text_of([value[key] for key in _TEXT_KEYS if key in value])
    if isinstance(value, float) and not math.isfinite(value):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def shallow_text(value: Any) -> str:
    """Like `text_of`, for a value whose nesting has not been checked. One that is wrapped too deep has no text."""
    return "" if is_too_deep(value, _DEEPEST_TEXT) else text_of(value)


def demangled(text: str) -> str:
    """Undo what a spreadsheet does to UTF-8 when it opens it as Windows-1252: "JÃ¶rg" becomes "Jörg"."""
    if "Ã" in text or "â€" in text:
        with suppress(UnicodeError):
            return b"".join(c.encode("latin-1" if c <= "\xff" else "cp1252") for c in text).decode()
    return text


def filled(value: Any) -> str:
    """Like `text_of`, but "N/A" and the like count as nothing."""
    text = text_of(value)
    return "" if is_blank(text) else text


def is_blank(text: str) -> bool:
    return len(text) <= _LONGEST_BLANK and text.lower() in _BLANKS


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_zero_decimal(text: str) -> str:
    """Turn "12.0" into "12". pandas writes whole numbers so in a column that has empty cells."""
    return re.sub(r"^(\d+)\.0$", r"\1", text)


def as_flag(text: str) -> bool | None:
    word = text.lower().removesuffix("\ufe0f")  # That asks for a tick to be drawn as an emoji.
    if word in _YES:
        return True
    if word in _NO:
        return False
    return None


def is_true(value: Any) -> bool:
    return value is not None and as_flag(text_of(value)) is True


def is_too_deep(value: Any, room: int) -> bool:
    if not isinstance(value, (list, dict, tuple)):
        return False
    for child in value.values() if isinstance(value, dict) else value:
        if type(child) is not str and (room <= 1 or is_too_deep(child, room - 1)):
            return True
    return False


def as_list(value: Any) -> list[Any] | None:
    """Give a list, also one that pandas or a script has printed into a cell. Anything else gives None."""
    if isinstance(value, dict):
        value = value.get("value")
    if isinstance(value, list):
        return value
    if not (isinstance(value, str) and _PRINTED_LIST.match(value)):
        return None
    # NumPy prints arrays without commas, and Python would join such items into one.
    printed = re.sub(r"""(?<=[^\s,:\[(]['"])\s+(?=['"])""", ", ", value.strip())
    for parse, text in ((json.loads, value), (ast.literal_eval, printed)):
        try:
            with warnings.catch_warnings(action="ignore"):
                parsed = parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        if isinstance(parsed, list | tuple) and not is_too_deep(parsed, limits.NESTING):
            return list(parsed)
    return None
