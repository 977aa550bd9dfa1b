"""Unpacking a source, and tidying its text. runtime/encodings.py turns its bytes into that text."""

import bz2
import gzip
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from generator.model.problem import InputError
from generator.readers import limits

COMPRESSED_SUFFIXES = (".gz", ".xz", ".bz2")
_UNPACKERS: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"\xfd7zXZ\x00": lzma.open,
    rb"BZh\d1AY&SY": bz2.open,
}


def inner_name(path: Path) -> Path:
    """papers.csv, for papers.csv.gz."""
    return Path(path.stem if path.suffix.lower() in COMPRESSED_SUFFIXES else path.name)


def read_unpacked(path: Path, shown_as: str) -> bytes:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise InputError(
                shown_as, None, f"is over the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB; split it"
            )
        with path.open("rb") as file:
            start = file.peek(16)
            unpack = next((unpack for mark, unpack in _UNPACKERS.items() if re.match(mark, start)), None)
            if unpack is None:
                return file.read()
            with unpack(file) as unpacked:
                content = bytearray()
                while chunk := unpacked.read(limits.MEGABYTE):
                    content += chunk
                    check_unpacked_size(len(content), shown_as)
                return bytes(content)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"the compressed data is damaged or cut off ({error})"
        raise InputError(shown_as, None, f"cannot be read: {cause}") from None


def check_unpacked_size(size: int, shown_as: str) -> None:
    if size > limits.UNPACKED_BYTES:
        limit = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise InputError(shown_as, None, f"unpacks to more than the limit of {limit} MB; split it")


def tidied(text: str) -> str:
    """Give the text plain line ends, and remove what other programs leave round it."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files joined with `cat` have byte-order marks inside, and DOS tools end a file with Ctrl-Z.
    return _without_fence(text.replace("\ufeff", "").rstrip("\x1a\0"))


def _without_fence(text: str) -> str:
    """Text copied from a chat or a README may still be inside its code fence. Line numbers are kept."""
    opening = re.match(r"(\n*)```\w*(?=\n)", text)
    if opening and text[-20:].rstrip().endswith("\n```"):
        return opening[1] + text[opening.end() : text.rindex("```")]
    return text


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """One line at a time. Unlike `splitlines`, only a line feed ends one."""
    start = number = 0
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        number += 1
        yield number, text[start:end]
        start = end + 1
