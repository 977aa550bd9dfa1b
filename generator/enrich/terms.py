"""The words by which papers are compared, hashed so that they store compactly."""

from array import array
from collections.abc import Iterable
from functools import cache
from zlib import crc32

import Stemmer

from generator.enrich.common_words import COMMON_WORDS

_STEMMER = Stemmer.Stemmer("english", 0)


@cache
def stem(base: str) -> str:
    return str(_STEMMER.stemWord(base))


@cache
def _hash(base: str) -> int:
    if base in COMMON_WORDS or base.isdecimal():
        return 0
    return crc32(stem(base).encode()) % (2**31 - 1) + 1


def hash_words(texts: Iterable[list[str]]) -> bytes:
    """A 31-bit hash of each base form's stem, in order. Zero stands for a common word, and ends each text."""
    hashes: list[int] = []
    for bases in texts:
        hashes += map(_hash, bases)
        hashes.append(0)
    return array("I", hashes).tobytes()
