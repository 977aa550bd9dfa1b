"""Text as numbers. Each distinct word is split, stemmed and given its key once, however many blocks have it."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np

from generator.search.shards import Numbers
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, stem, tokenize

IMPLIED = "~"  # Marks a word that the text does not hold but spells out: llm for "large language model".
PLAIN, STOP_WORD, BOUND_PREFIX, UNWRITTEN = range(4)

_KINDS = dict.fromkeys(STOP_WORDS, STOP_WORD) | dict.fromkeys(BOUND_PREFIXES, BOUND_PREFIX)
_END = array("i", [0]).tobytes()
# Lower-cases ASCII, and makes a space of each character that `tokenize` treats like one.
_SPACED = bytes(code if code > 127 or chr(code).isalnum() or code in b"+#*" else 32 for code in range(256)).lower()


class Lexicon(dict[bytes, bytes]):
    """From a run of text without spaces to the packed numbers of its words. Zero is the end of a text."""

    def __init__(self) -> None:
        self.keys_by_number = [" "]  # Each is "stem word".
        self.stem_numbers = defaultdict[str, int](count(1).__next__)
        self.stems, self.kinds = array("i", [0]), array("b", [UNWRITTEN])
        self._numbers: dict[str, int] = {}

    def __missing__(self, run: bytes) -> bytes:
        words = tokenize(run.decode("utf-8", "surrogatepass"))
        numbers = [self._number(stem(word), word, _KINDS.get(word, PLAIN)) for word in words]
        packed = self[run] = array("i", numbers).tobytes()
        return packed

    def numbered(self, texts: Iterable[str]) -> Numbers:
        """The words that `tokenize` finds in each text, and a zero after each."""
        packed = [
            b"".join(map(self.__getitem__, text.encode("utf-8", "surrogatepass").translate(_SPACED).split()))
            for text in texts
        ]
        return np.frombuffer(_END.join([*packed, b""]), np.int32)

    def implied(self, short: str, long: Iterable[str]) -> int:
        """The number for a short spelling where the text has only the stems of the long one."""
        return self._number(stem(short), IMPLIED + " ".join(long), UNWRITTEN)

    def _number(self, word_stem: str, word: str, kind: int) -> int:
        key = f"{word_stem} {word}"
        number = self._numbers.setdefault(key, len(self.keys_by_number))
        if number == len(self.keys_by_number):
            self.keys_by_number.append(key)
            self.stems.append(self.stem_numbers[word_stem])
            self.kinds.append(kind)
        return number
