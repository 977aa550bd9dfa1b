"""Reading a text with one look-up for each word: there are millions of words, and look-ups are most of their cost."""

from collections.abc import Container, Sequence
from itertools import compress, count
from typing import NamedTuple

from generator.enrich.analysis.terms import NO_TERM, hashed
from generator.enrich.analysis.words import base_form, split_words


class Reading(NamedTuple):
    words: list[str]
    bases: Sequence[str]
    terms: bytes  # The words' hashes, then `NO_TERM`.
    starts: list[int]  # Where a phrase may begin.


_NOTHING = Reading([], (), NO_TERM, [])


class Reader(dict[str, tuple[str, bytes, bool]]):
    """Keeps each word's base form, its hash, and whether it is the first word of a phrase."""

    def __init__(self, first_words: Container[str]) -> None:
        self._first_words = first_words

    def __missing__(self, word: str) -> tuple[str, bytes, bool]:
        base = base_form.__wrapped__(word)
        facts = self[word] = base, hashed(base), base in self._first_words
        return facts

    def read(self, text: str) -> Reading:
        if not text or not (words := split_words(text)):
            return _NOTHING
        bases, terms, is_start = zip(*map(self.__getitem__, words), strict=True)
        return Reading(words, bases, b"".join(terms) + NO_TERM, list(compress(count(), is_start)))
