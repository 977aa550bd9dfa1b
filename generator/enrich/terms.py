"""The words by which papers are compared, hashed so that they store compactly."""

import sys
from collections.abc import Iterable
from functools import cache
from zlib import crc32

import Stemmer

from generator.enrich.common_words import COMMON_WORDS

_STEMMER = Stemmer.Stemmer("english", 0)
_ZERO = bytes(4)


@cache
def stem(base: str) -> str:
    return str(_STEMMER.stemWord(base))


class _Hashes(dict[str, bytes]):
    def __missing__(self, base: str) -> bytes:
        if base in COMMON_WORDS or base.isdecimal():
            return self.setdefault(base, _ZERO)
        number = crc32(_STEMMER.stemWord(base).encode()) % (2**31 - 1) + 1
        return self.setdefault(base, number.to_bytes(4, sys.byteorder))


_HASHES = _Hashes()


def hash_words(bases: Iterable[str]) -> bytes:
    """A 31-bit hash of each base form's stem, in order. Zero stands for a common word, and ends the text."""
    return b"".join(map(_HASHES.__getitem__, bases)) + _ZERO
