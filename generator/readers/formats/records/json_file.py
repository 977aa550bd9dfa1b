"""JSON and JSON Lines, whichever the extension says."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

from generator.readers import limits
from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Fields, FlatLine, Skipped
from generator.readers.formats.records.nested import RecordFinder
from generator.readers.formats.records.services import adjust
from generator.readers.headings import plan_for
from generator.readers.normalise.values import is_too_deep
from generator.text.patterns import regex

Value = TypeVar("Value")
_DECODER = json.JSONDecoder(strict=False)  # Hand-edited files have raw line breaks and tabs in strings.
_SLIPS = regex(r'(?P<string>"(?:[^"\\]++|\\.?)*+"?)|(?://|#).*|,(?=\s{0,400}[\]}])')
_GAP = regex(r"[\s,]*")


def read(document: Document) -> Iterator[Entry | FlatLine | Skipped]:
    finder = RecordFinder(document)
    if _has_a_value_on_each_line(document):
        document.format = "jsonl"
        for number, line in numbered_lines(document.text):
            if line.rfind("{") == 0 and not document.columns and '"readers"' not in line:
                yield FlatLine(number, line)
            elif line.strip() and not line.lstrip().startswith(("#", "//")):
                try:
                    value = _line_value(line)
                except ValueError as error:
                    yield Skipped(number, str(error))
                else:
                    yield from finder.entries(value, number)
    else:
        document.format = "json"
        for value in values_in(document):
            yield from finder.entries(value)
    yield from finder.finish()


def flat_line_fields(text: str) -> Fields:
    """Raises ValueError with the reason to skip the line."""
    record = _line_value(text)
    if text.count("[") >= limits.NESTING and is_too_deep(record, limits.NESTING):
        raise ValueError(f"this line {limits.TOO_DEEP}")
    fields = plan_for(tuple(record), {}).pick(tuple(record.values()))
    adjust(record, fields)
    return fields


def _has_a_value_on_each_line(document: Document) -> bool:
    lines = (line.strip() for _, line in numbered_lines(document.text))
    first, second = islice(chain((line for line in lines if line and not line.startswith(("#", "//"))), ["", ""]), 2)
    if first == "{" or first.startswith("["):
        return False
    return document.format == "jsonl" or (first.endswith(("}", "},")) and second.startswith("{"))


def _line_value(line: str) -> Any:
    try:
        return _decode(_DECODER.decode, line.strip().removesuffix(","))
    except (ValueError, RecursionError) as error:
        raise ValueError(f"this line {_fault(error)}") from None


def values_in(document: Document) -> list[Any]:
    try:
        return _decode(_decode_all, document.text)
    except (ValueError, RecursionError) as error:
        raise document.refusal(getattr(error, "lineno", None), _fault(error)) from None


def _decode_all(text: str) -> list[Any]:
    """Usually one value, but `jq` and paged downloads write several in a row."""
    values, position = [], 0
    while (gap := _GAP.match(text, position)) and gap.end() < len(text):
        value, position = _DECODER.raw_decode(text, gap.end())
        values.append(value)
    return values


def _decode(decode: Callable[[str], Value], text: str) -> Value:
    """Forgives the comments and trailing commas of files edited by hand. Blanking them keeps lines and columns."""
    try:
        return decode(text)
    except json.JSONDecodeError:
        return decode(_SLIPS.sub(lambda found: found["string"] or re.sub(".", " ", found[0]), text))


def _fault(error: ValueError | RecursionError) -> str:
    if isinstance(error, RecursionError):
        return limits.TOO_DEEP
    if not isinstance(error, json.JSONDecodeError):
        return "holds a number that is too long"
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return "is not valid JSON: it ends in the middle of a value, as if cut off"
    return f"is not valid JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at column {error.colno}"
