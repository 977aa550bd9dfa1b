"""The words by which papers are compared, hashed so that they store compactly."""

import sys
from functools import cache
from zlib import crc32

import Stemmer

from generator.enrich.analysis.common_words import COMMON_WORDS

_STEMMER = Stemmer.Stemmer("english", 0)
NO_TERM = bytes(4)  # Stands for a common word, and ends each text.


@cache
def stem(base: str) -> str:
    return str(_STEMMER.stemWord(base))


def hashed(base: str) -> bytes:
    """A 31-bit hash of a base form's stem."""
    if base in COMMON_WORDS or base.isdecimal():
        return NO_TERM
    return (crc32(_STEMMER.stemWord(base).encode()) % (2**31 - 1) + 1).to_bytes(4, sys.byteorder)
