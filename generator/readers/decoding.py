"""Opening a source: unpacking it, telling its format, and handing it to that format's reader."""

import bz2
import gzip
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from generator.model.problem import InputError
from generator.readers import limits, unsupported_files
from generator.readers.column_contents import read_by_contents
from generator.readers.entry import Document, Entry, FlatLine, Skipped
from generator.readers.formats import FORMAT_NAMED, FORMAT_OF_SUFFIX, FORMATS, Format, load

_UNPACKERS: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"\xfd7zXZ\x00": lzma.open,
    rb"BZh\d1AY&SY": bz2.open,
}
_SAMPLE = 100_000  # The characters by which a text's format is told.
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x1f]")
_MOST_CONTROL_SHARE = 1 / 50  # With more of them, a file is binary.


def read_unpacked(path: Path, shown_as: str) -> bytes:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            limit = limits.FILE_BYTES // limits.MEGABYTE
            raise InputError(shown_as, None, f"is over the limit of {limit} MB; split it")
        with path.open("rb") as file:
            for mark, unpack in _UNPACKERS.items():
                if re.match(mark, file.peek()):
                    with unpack(file) as unpacked:
                        return _read_within_limit(unpacked, shown_as)
            return file.read()
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"the compressed data is damaged or cut off ({error})"
        raise InputError(shown_as, None, f"cannot be read: {cause}") from None


def _read_within_limit(unpacked: BinaryIO, shown_as: str) -> bytes:
    content = bytearray()
    for chunk in iter(partial(unpacked.read, limits.MEGABYTE), b""):
        content += chunk
        check_unpacked_size(len(content), shown_as)
    return bytes(content)


def check_unpacked_size(size: int, shown_as: str) -> None:
    if size > limits.UNPACKED_BYTES:
        limit = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise InputError(shown_as, None, f"unpacks to more than the limit of {limit} MB; split it")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Give one line at a time, with its number. Unlike in `splitlines`, only a line feed ends one."""
    start = number = 0
    while start < len(text):
        end = text.find("\n", start)
        if end < 0:
            end = len(text)
        number += 1
        yield number, text[start:end]
        start = end + 1


def read_entries(document: Document, suffix: str) -> Iterator[Entry | FlatLine | Skipped]:
    format = _by_magic(document) or _by_text(document, suffix.lower())
    document.format = format.name
    entries: Iterator[Entry | FlatLine | Skipped] = load(format.reader)(document)
    return _with_recognised_columns(entries, document)


def _with_recognised_columns(
    entries: Iterator[Entry | FlatLine | Skipped], document: Document
) -> Iterator[Entry | FlatLine | Skipped]:
    """Judge the unread columns, which takes all of a file's entries."""
    found = list(islice(entries, limits.ENTRIES + 1))  # The caller refuses a file that has more.
    if document.path:  # A side table has none. It shows too little of its papers to tell what they lack.
        if any(isinstance(entry, FlatLine) for entry in found):
            found = load("records.json_file.parsed_if_needed")(found, document)
        read_by_contents([entry for entry in found if isinstance(entry, Entry)], document)
    for entry in found:
        if isinstance(entry, Entry):
            entry.fields.pop("spare", None)
        yield entry


def _by_magic(document: Document) -> Format | None:
    return next((format for format in FORMATS if document.content.startswith(format.magic)), None)


def _by_text(document: Document, suffix: str) -> Format:
    """Tell the format by the content where that is sure, and otherwise by the file's suffix."""
    start = _start_of_text(document)
    sharing_the_suffix = _by_shape(document, start, [format for format in FORMATS if suffix in format.shares])
    if sharing_the_suffix:
        return sharing_the_suffix
    message = unsupported_files.by_opening(start)
    if message:
        raise document.refusal(None, message)

    named = FORMAT_OF_SUFFIX.get(suffix)
    if named and named.magic:
        named = FORMAT_NAMED["csv"]  # Web sites call their tables of text ".xls".
    for format in FORMATS:
        if format.opening and re.match(format.opening, start):
            if named and format.name in named.may_open_like:
                return named
            return format

    signed = _by_signature(start, anywhere=not (named and named.may_quote))
    if named and not named.vague_suffixes:
        return signed or named
    shaped = _by_shape(document, start, [format for format in FORMATS if not format.shares])
    return shaped or signed or named or FORMAT_NAMED["text"]


def _start_of_text(document: Document) -> str:
    message = unsupported_files.by_first_bytes(document.content)
    if message:
        raise document.refusal(None, message)
    if not document.text or document.text.isspace():
        raise document.refusal(None, "is empty")
    start = document.text[:_SAMPLE].lstrip()
    if len(_CONTROL_CHARACTER.findall(start)) > 2 + len(start) * _MOST_CONTROL_SHARE:
        raise document.refusal(None, f"is not a text file or a workbook; {unsupported_files.EXPORT_INSTEAD}")
    return start


def _by_shape(document: Document, start: str, formats: list[Format]) -> Format | None:
    return next((format for format in formats if format.shape and load(format.shape)(document, start)), None)


def _by_signature(start: str, anywhere: bool) -> Format | None:
    """Find the format whose signature comes first."""
    find = re.search if anywhere else re.match
    places = {}
    for format in FORMATS:
        found = format.signature and find(format.signature, start, re.MULTILINE)
        if found:
            places[format] = found.start()
    return min(places, key=places.__getitem__, default=None)
