"""Reading a value by its field's type. This is all that a new field needs, in sources and in corrections."""

import math
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from generator.model.addresses import NESTING
from generator.model.fields import Field, FieldType
from generator.readers.normalise.dates import AmbiguousDate, read_date
from generator.readers.normalise.names import split_authors
from generator.readers.normalise.texts import plain_text, rich_text
from generator.readers.normalise.values import as_flag, as_list, filled, is_blank, without_zero_decimal
from generator.readers.publication.private_text import has_address, is_local, shown

SEPARATORS = re.compile(r"[;；|\n]")
_LONGEST_CHOICE = 200
_LARGEST_EXACT_NUMBER = 2**53  # That a float, and so the browser, can hold.


class UnreadableValue(ValueError):
    """A value that does not fit its field's type. The argument says why."""


def read_value(field: Field, value: Any, is_latex: bool = False) -> Any:
    """Read a value of any type but a link, which `RecordLinks` reads. A blank gives None. Raises UnreadableValue."""
    if not isinstance(value, list | dict) and not filled(value):
        return None
    try:
        return _READERS[field.type](value, is_latex)
    except UnreadableValue as error:
        raise UnreadableValue(f"the {field.name}{shown(filled(value))} {error}") from None


def in_pattern(pattern: str | None, value: Any) -> Any:
    """Put a value into a pattern for an address, unless it is an address already or must stay private."""
    text = without_zero_decimal(filled(value))
    if not (pattern and text) or re.match("https?://", text) or is_local(text) or has_address(text):
        return value
    return pattern.replace("{}", quote(text, safe=""))


def _text(value: Any, is_latex: bool) -> str | None:
    texts = [plain_text(item, is_latex) for item in as_list(value) or [value]]
    return ", ".join(filter(None, texts)) or None


def _choice(value: Any, is_latex: bool) -> str | None:
    items = as_list(value) or [value]
    if len(items) > 1:
        raise UnreadableValue("is one of several values; give the field 'several: true'")
    return next(iter(_choices(items, is_latex)), None)


def _choices(value: Any, is_latex: bool) -> tuple[str, ...]:
    items = as_list(value)
    if items is None:
        items = SEPARATORS.split(plain_text(filled(value).replace("\n", ";"), is_latex))
        is_latex = False
    labels = []
    for item in items:
        label = re.sub(r" [>›] | ?-> ?", NESTING, plain_text(item, is_latex))
        if any(len(name) > _LONGEST_CHOICE for name in label.split(NESTING)):
            raise UnreadableValue(f"is longer than the {_LONGEST_CHOICE} characters that a label may have")
        if not is_blank(label):
            labels.append(without_zero_decimal(label))
    return tuple(dict.fromkeys(labels))


def _number(value: Any, is_latex: bool) -> int | float:
    text = compact_number(plain_text(value, is_latex))
    if "," in text and is_ambiguous_number(text):
        raise UnreadableValue("could have a decimal comma or a thousands separator; write it without the comma")
    by_mark = number_readings(text)
    number = by_mark.get(".", by_mark.get(","))
    if number is None or not math.isfinite(number) or len(as_list(value) or ()) > 1:
        raise UnreadableValue("is not a number")
    return int(number) if number.is_integer() and abs(number) < _LARGEST_EXACT_NUMBER else number


def _date(value: Any, is_latex: bool) -> str:
    try:
        return read_date(value)
    except AmbiguousDate:
        raise UnreadableValue("could have its day or its month first; write it as 2024-05-17") from None
    except ValueError:
        raise UnreadableValue("is not a date; write it as 2024-05-17") from None


def _flag(value: Any, is_latex: bool) -> bool:
    flag = as_flag(plain_text(value, is_latex))
    if flag is None:
        raise UnreadableValue("is neither yes nor no")
    return flag


def compact_number(text: str) -> str:
    """Remove the spaces, apostrophes and per cent signs, which leave no doubt."""
    return re.sub(r"[\s'’%]", "", text).replace("−", "-")


def number_readings(text: str) -> dict[str, float]:
    """Give the value of a compact number under each decimal mark that it can be read with."""
    found = {}
    for decimal, thousands in ((".", ","), (",", ".")):
        whole = rf"\d+|[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+"
        if re.fullmatch(rf"[+-]?(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][+-]?\d+)?", text):
            found[decimal] = float(text.replace(thousands, "").replace(decimal, "."))
    return found


def is_ambiguous_number(text: str) -> bool:
    return len(set(number_readings(text).values())) > 1


_READERS: dict[FieldType, Callable[[Any, bool], Any]] = {
    "rich": rich_text,
    "names": lambda value, is_latex: split_authors(value, is_latex, is_latex),
    "text": _text,
    "choice": _choice,
    "choices": _choices,
    "number": _number,
    "date": _date,
    "flag": _flag,
}
