"""JSON and JSON Lines, whichever the extension says."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from generator.readers import limits
from generator.readers.column_contents import read_by_contents, spread
from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Fields, FlatLine, Skipped
from generator.readers.formats.conventions import add_spare
from generator.readers.formats.records.conference_systems import conference_in, entries_of
from generator.readers.formats.records.nested import RecordFinder
from generator.readers.formats.records.services import adjust_for_service
from generator.readers.headings import plan_for
from generator.readers.normalise.values import is_too_deep
from generator.readers.reference_columns import take_reference_as_title

Value = TypeVar("Value")
_DECODER = json.JSONDecoder(strict=False)  # Hand-edited files have raw line breaks and tabs in strings.
_STRING_OR_SLIP = re.compile(r'(?P<string>"(?:[^"\\]++|\\.?)*+"?)|(?://|#).*|,(?=\s{0,400}[\]}])')
_VALUE_START = re.compile(r"[^\s,]")


def read(document: Document) -> Iterator[Entry | FlatLine | Skipped]:
    finder = RecordFinder(document)
    if _has_a_value_on_each_line(document):
        document.format = "jsonl"
        yield from _read_lines(document, finder)
    else:
        document.format = "json"
        for value in values_in(document):
            conference = conference_in(value, document)
            if conference:
                document.format = conference.format
                yield from entries_of(conference)
            else:
                yield from finder.entries(value)
    yield from finder.finish()


def _read_lines(document: Document, finder: RecordFinder) -> Iterator[Entry | FlatLine | Skipped]:
    for number, line in _lines_with_values(document.text):
        is_one_flat_object = line.rfind("{") == 0
        if is_one_flat_object and not document.columns and '"readers"' not in line:
            yield FlatLine(number, line)
            continue
        try:
            value = _line_value(line)
        except ValueError as error:
            yield Skipped(number, str(error))
        else:
            yield from finder.entries(value, number)


def _lines_with_values(text: str) -> Iterator[tuple[int, str]]:
    for number, line in numbered_lines(text):
        content = line.lstrip()
        if content and not content.startswith(("#", "//")):
            yield number, line


def flat_line_fields(text: str) -> Fields:
    """Parse the text of a FlatLine. Raises ValueError with the reason to skip it."""
    return _flat_line(text)[1]


def parsed_if_needed(found: list[Entry | FlatLine | Skipped], document: Document) -> list[Entry | FlatLine | Skipped]:
    """Parse the flat lines now, if a sample of them has an unread column that is recognised by what it holds."""
    trial = Document(document.file, b"", document.venues, format=document.format)
    lines = map(_parsed, spread([entry for entry in found if isinstance(entry, FlatLine)]))
    sample = [entry for entry in lines if isinstance(entry, Entry)]
    before = [entry.fields.copy() for entry in sample]
    read_by_contents(sample, trial)
    if not trial.problems and before == [entry.fields for entry in sample]:
        return found
    return [_parsed(entry) if isinstance(entry, FlatLine) else entry for entry in found]


def _parsed(line: FlatLine) -> Entry | Skipped:
    try:
        record, fields = _flat_line(line.text)
    except ValueError as error:
        return Skipped(line.line, str(error))
    take_reference_as_title(fields, record)
    add_spare(fields, record)
    return Entry(line.line, fields)


def _flat_line(text: str) -> tuple[dict[str, Any], Fields]:
    record = _line_value(text)
    if text.count("[") >= limits.NESTING and is_too_deep(record, limits.NESTING):
        raise ValueError(f"this line {limits.TOO_DEEP}")
    fields = plan_for(tuple(record), {}).pick(tuple(record.values()))
    adjust_for_service(record, fields)
    return record, fields


def _has_a_value_on_each_line(document: Document) -> bool:
    lines = (line.strip() for _, line in _lines_with_values(document.text))
    first = next(lines, "")
    second = next(lines, "")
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
    """Decode every value in the text. There is usually one, but `jq` and paged downloads write several in a row."""
    values = []
    start = _VALUE_START.search(text)
    while start:
        value, end = _DECODER.raw_decode(text, start.start())
        values.append(value)
        start = _VALUE_START.search(text, end)
    return values


def _decode(decode: Callable[[str], Value], text: str) -> Value:
    """Decode text, forgiving the comments and trailing commas of files edited by hand."""
    try:
        return decode(text)
    except json.JSONDecodeError:
        return decode(_STRING_OR_SLIP.sub(_blank_slip, text))


def _blank_slip(found: re.Match[str]) -> str:
    """Keep a string, and turn a slip into spaces, so that later errors name the right column."""
    return found["string"] or " " * len(found[0])


def _fault(error: ValueError | RecursionError) -> str:
    if isinstance(error, RecursionError):
        return limits.TOO_DEEP
    if not isinstance(error, json.JSONDecodeError):
        return "holds a number that is too long"
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return "is not valid JSON: it ends in the middle of a value, as if cut off"
    return f"is not valid JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at column {error.colno}"
