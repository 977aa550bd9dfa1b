"""Turning the bytes of an owner's file into text."""

import re
from typing import NamedTuple

from generator.model.problem import InputError, Problem

SAVE_AS_UTF8 = "save the file as UTF-8"

_HEAD = 100  # Bytes, enough for an XML declaration.
_CONTEXT = 30  # Bytes on each side of those that are not ASCII.
_LONGEST_EXCERPT = 120  # Characters.


class Decoded(NamedTuple):
    text: str
    warning: Problem | None = None  # Set if the encoding was a guess.


def decode(content: bytes, file: str, encoding: str | None = None, remedy: str = SAVE_AS_UTF8) -> Decoded:
    """Read a file as UTF-8 if it is that, or else in the encoding that the owner named or that chardet detects.

    UTF-8 comes first because no other text is valid UTF-8 by chance, and a folder's files may differ in encoding.
    """
    if encoding and content.isascii():  # Some encodings, such as ISO-2022-JP, use no other bytes.
        return Decoded(_decode_as(encoding, content, file, remedy))
    if _is_utf8(content):
        return Decoded(content.decode("utf-8-sig"))
    if encoding or _is_mostly_utf8(content):
        return Decoded(_decode_as(encoding or "UTF-8", content, file, remedy))

    import chardet  # Slow to load, and seldom needed.

    sample = _sample(content)
    eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO
    detected = chardet.detect(sample, encoding_era=eras, max_bytes=len(sample), prefer_superset=True)
    encoding = detected["encoding"]
    if not encoding:
        raise InputError(file, None, "is not a text file")
    text = _decode_as(encoding, content, file, remedy)
    is_declared = detected["mime_type"] == "text/xml"
    if is_declared or encoding.lower().startswith("utf"):
        return Decoded(text)
    return Decoded(text, _guess_warning(text, encoding, file, remedy))


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return b"\0" not in content[:4]  # English in UTF-16 or UTF-32 is valid UTF-8 too.


def _is_mostly_utf8(content: bytes) -> bool:
    """Tell UTF-8 with a few stray bytes. Naming those is better than garbling every other accent by a guess."""
    text = content.decode(errors="replace")
    not_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return text.count("\ufffd") < not_ascii / 2


def _sample(content: bytes) -> bytes:
    """Pick the passages that tell encodings apart. Among pages of English, chardet would overlook a few Czech names."""
    if b"\0" in content:  # UTF-16 and UTF-32 cannot be cut at any byte.
        return content
    passages = [content[:_HEAD]] if content.startswith(b"<?xml") else []
    for passage in re.finditer(rb"[\x80-\xff](?:[\0-\x7f]{0,%d}[\x80-\xff])*+" % (2 * _CONTEXT), content):
        start = max(0, passage.start() - _CONTEXT)
        passages.append(content[start : passage.end() + _CONTEXT])
    return b"\n".join(passages)


def _decode_as(encoding: str, content: bytes, file: str, remedy: str) -> str:
    try:
        return content.decode(encoding)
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
