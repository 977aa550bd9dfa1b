"""Turning the bytes of an owner's file into text."""

import re
from itertools import islice
from typing import NamedTuple

import chardet

from generator.model.problem import InputError, Problem

SAVE_AS_UTF8 = "save the file as UTF-8"

_HEAD = 100  # Bytes, enough for an XML declaration.
_CONTEXT = 30  # Bytes on each side of those that are not ASCII.
_MOST_PASSAGES = 2000
_LONGEST_EXCERPT = 120  # Characters.
_NOT_ASCII = re.compile(rb"[\x80-\xff](?:[\0-\x7f]{0,%d}[\x80-\xff])*+" % (2 * _CONTEXT))
_ERAS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO


class Decoded(NamedTuple):
    text: str
    warning: Problem | None = None  # Set if the encoding was a guess.


def decode(content: bytes, file: str, encoding: str | None = None, remedy: str = SAVE_AS_UTF8) -> Decoded:
    """Read a file in the encoding that chardet detects, or in the one that the owner has named.

    A named encoding does not apply to a file with UTF-8 characters, since a folder's files may differ.
    """
    passages = _telling_passages(content)
    detected = chardet.detect(passages, encoding_era=_ERAS, prefer_superset=True)
    guess = (detected["encoding"] or "").lower()
    if encoding and not (passages and guess.startswith("utf-8")):
        return Decoded(_decode_as(encoding, content, file, remedy))
    if not guess:
        raise InputError(file, None, "is not a text file")
    if not guess.startswith("utf") and _is_damaged_utf8(passages):
        guess = "utf-8"  # Naming the stray byte is better than garbling every other accent.
    text = _decode_as(guess, content, file, remedy)
    is_certain = guess.startswith("utf") or detected["mime_type"] == "text/xml"  # XML declares its encoding.
    return Decoded(text, None if is_certain else _guess_warning(text, guess, file, remedy))


def _telling_passages(content: bytes) -> bytes:
    """The passages that are not plain ASCII. Among pages of English, chardet would overlook a few Czech names."""
    if b"\0" in content[:_HEAD]:  # UTF-16 and UTF-32 cannot be cut at any byte.
        return content
    if content.isascii():
        return b""
    passages = [content[:_HEAD].partition(b"?>")[0] + b"?>"] if content.startswith(b"<?xml") else []
    for passage in islice(_NOT_ASCII.finditer(content), _MOST_PASSAGES):
        passages.append(content[max(0, passage.start() - _CONTEXT) : passage.end() + _CONTEXT])
    return b"\n".join(passages)


def _is_damaged_utf8(passages: bytes) -> bool:
    text = passages.decode(errors="replace")
    not_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 0 < text.count("\ufffd") < not_ascii / 2


def _decode_as(encoding: str, content: bytes, file: str, remedy: str) -> str:
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        message = f"the byte 0x{error.object[error.start]:02X} is not valid in {encoding}; retype it, or {remedy}"
        raise InputError(file, _last_line(before), message) from None


def _guess_warning(text: str, encoding: str, file: str, remedy: str) -> Problem | None:
    """Show the first line that depends on the guess. Its plain words are left out, since they may be private."""
    first = re.search(r"[^\0-\x7f]", text)
    if not first:
        return None
    before = text[: first.start()]
    line = re.split(r"[\r\n]", before[-_CONTEXT:])[-1]
    line += re.split(r"[\r\n]", text[first.start() : first.start() + _LONGEST_EXCERPT])[0]
    word = r"\w*[^\0-\x7f](?:\w|[^\0-\x7f])*"
    excerpt = " ... ".join(re.findall(rf"{word}(?:[ ,;]+{word})*", line))
    message = f"the file is not UTF-8, so it was read as {encoding}, in which this line has {excerpt!r}"
    return Problem(file, _last_line(before), f"{message}; to settle it, {remedy}")


def _last_line(text: str) -> int:
    return len(re.findall(r"\r*\n|\r", text)) + 1
