"""JSON and JSON Lines, whichever the extension says."""

import json
import re
from collections.abc import Iterator
from typing import Any

from generator.readers import limits
from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.nested import RecordFinder

_DECODER = json.JSONDecoder(strict=False)  # Hand-edited files have raw line breaks and tabs in strings.
_GAP = re.compile(r"[\s,]*")


def read(document: Document) -> Iterator[Entry | Skipped]:
    finder = RecordFinder(document)
    if _has_a_value_on_each_line(document):
        document.format = "jsonl"
        for number, line in numbered_lines(document.text):
            yield from _read_line(line.strip().removesuffix(","), number, finder)
    else:
        document.format = "json"
        for value in _values(document):
            yield from finder.entries(value)
    yield from finder.finish()


def _has_a_value_on_each_line(document: Document) -> bool:
    first, second = ([line for line in document.text[:2_000_000].split("\n", 50) if line.strip()] + ["", ""])[:2]
    if first.strip() in ("[", "{") or first.lstrip().startswith("["):
        return False
    whole_line = re.compile(r"\{.*\},?")
    if document.format == "jsonl":
        return True
    return bool(whole_line.fullmatch(first.strip())) and second.startswith("{")


def _read_line(line: str, number: int, finder: RecordFinder) -> Iterator[Entry | Skipped]:
    if not line or line.startswith(("#", "//")):
        return
    try:
        value = _DECODER.decode(line)
    except (ValueError, RecursionError) as error:
        yield Skipped(number, f"this line {_fault(error)}")
    else:
        yield from finder.entries(value, number)


def _values(document: Document) -> Iterator[Any]:
    """Usually one value, but `jq` and paged downloads write several in a row."""
    text, position = document.text, 0
    while (gap := _GAP.match(text, position)) and gap.end() < len(text):
        try:
            value, position = _DECODER.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            raise document.refusal(getattr(error, "lineno", None), _fault(error)) from None
        yield value


def _fault(error: ValueError | RecursionError) -> str:
    if isinstance(error, RecursionError):
        return limits.TOO_DEEP
    if not isinstance(error, json.JSONDecodeError):
        return "holds a number that is too long"
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return "is not valid JSON: it ends in the middle of a value, as if cut off"
    return f"is not valid JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at column {error.colno}"
