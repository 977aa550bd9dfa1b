"""Telling formats apart: by content where that is sure, and otherwise by the file's suffix."""

import re
from collections.abc import Iterator

from generator.readers import strangers
from generator.readers.entry import Document, Entry, FlatLine, Skipped
from generator.readers.formats import FORMAT_NAMED, FORMAT_OF_SUFFIX, FORMATS, Format, load

_SAMPLE = 100_000


def read_entries(document: Document, suffix: str) -> Iterator[Entry | FlatLine | Skipped]:
    format = _by_magic(document) or _by_text(document, suffix.lower())
    document.format = format.name
    entries: Iterator[Entry | FlatLine | Skipped] = load(format.reader)(document)
    return entries


def _by_magic(document: Document) -> Format | None:
    return next((format for format in FORMATS if document.content.startswith(format.magic)), None)


def _by_text(document: Document, suffix: str) -> Format:
    start = _start_of_text(document)
    if claimant := _by_shape(document, start, [format for format in FORMATS if suffix in format.shares]):
        return claimant
    if message := strangers.by_opening(start):
        raise document.refusal(None, message)
    named = FORMAT_OF_SUFFIX.get(suffix)
    if named and named.magic:
        named = FORMAT_NAMED["csv"]  # Web sites call their tables of text ".xls".
    for format in FORMATS:
        if format.opening and re.match(format.opening, start):
            return named if named and format.name in named.may_open_like else format
    signed = _by_signature(start, anywhere=not (named and named.may_quote))
    if named and not named.vague_suffixes:
        return signed or named
    shaped = _by_shape(document, start, [format for format in FORMATS if not format.shares])
    return shaped or signed or named or FORMAT_NAMED["text"]


def _start_of_text(document: Document) -> str:
    if message := strangers.by_first_bytes(document.content):
        raise document.refusal(None, message)
    if not document.text or document.text.isspace():
        raise document.refusal(None, "is empty")
    start = document.text[:_SAMPLE].lstrip()
    if len(re.findall(r"[\0-\x08\x0e-\x1f]", start)) > 2 + len(start) / 50:
        raise document.refusal(None, f"is not a text file or a workbook; {strangers.EXPORT_INSTEAD}")
    return start


def _by_shape(document: Document, start: str, formats: list[Format]) -> Format | None:
    return next((format for format in formats if format.shape and load(format.shape)(document, start)), None)


def _by_signature(start: str, anywhere: bool) -> Format | None:
    """The format whose signature comes first."""
    find = re.search if anywhere else re.match
    places = {
        format: found.start()
        for format in FORMATS
        if format.signature and (found := find(format.signature, start, re.MULTILINE))
    }
    return min(places, key=places.__getitem__, default=None)
