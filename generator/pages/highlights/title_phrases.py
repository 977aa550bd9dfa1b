"""Every phrase of up to three words in every title. "In-Context" is one word."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from generator.enrich.words.arrays import Numbers, grouped, ranges
from generator.enrich.words.corpus import Corpus, Words
from generator.enrich.words.forms import COMMON_WORDS, GENERIC_WORDS, base_form
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, stem, tokenize

LONGEST = 3
BREAK = ";"
_CLAUSE_END = re.compile(r"[:;,.?!()\"“”]|^[-–—]+$")
_BASE, _MODULUS = 0x9E3779B97F4A7C15, 2**64


class Phrase(NamedTuple):
    """As some titles use it."""

    name: str  # Its commonest spelling.
    spellings: list[str]
    titles: int
    titles_in_all: int
    endings: int  # In how many it ends a run of telling words, as a noun does.


class TitlePhrases:
    """Two phrases are one if their stems have the same letters, as "Code-Switching" and "Codeswitching" do."""

    def __init__(self, titles: Sequence[str], corpus: Corpus) -> None:
        self._words = words = corpus.runs(titles).divided(_words_and_breaks)
        is_telling = words.where(_is_telling)
        starts, ends, hashes = _spans(words)
        phrases = grouped(hashes)[1]
        last_uses = len(starts) - 1 - grouped((words.texts[starts] << 32 | phrases)[::-1])[0]
        self._starts, self._ends, self._phrases = starts[last_uses], ends[last_uses], phrases[last_uses]
        self._is_ending = ~is_telling[self._ends]
        self._totals = np.bincount(self._phrases)
        self._cuts = np.searchsorted(words.texts[self._starts], np.arange(len(titles) + 1))

    def shared_by(self, titles: Numbers, fewest: int) -> list[Phrase]:
        """Those that at least so many of these titles use."""
        uses = ranges(self._cuts[titles], self._cuts[titles + 1] - self._cuts[titles])
        groups = grouped(self._phrases[uses])[1]
        uses = uses[np.bincount(groups)[groups] >= fewest]
        spellings = self._words.joined(self._starts[uses], self._ends[uses], " ".join)
        written: defaultdict[int, list[str]] = defaultdict(list)
        for phrase, spelling in zip(self._phrases[uses].tolist(), spellings, strict=True):
            written[phrase].append(spelling)
        endings = np.bincount(self._phrases[uses], self._is_ending[uses])
        return [
            Phrase(_commonest(own), sorted(set(own)), len(own), int(self._totals[each]), int(endings[each]))
            for each, own in written.items()
        ]


def _commonest(spellings: list[str]) -> str:
    return max(sorted(set(spellings)), key=spellings.count)


def _spans(words: Words) -> tuple[Numbers, Numbers, Numbers]:
    """Start, end and hash of each run of telling words, with "of" inside it or not, that has a specific one."""
    is_telling, is_specific, is_of = words.where(_is_telling), words.where(_is_specific), words.where(_is_of)
    letters, shifts = words.values(_hash, np.uint64), words.values(_shift, np.uint64)
    starts = np.flatnonzero(is_telling)
    hashes, specific, found = np.zeros(len(starts), np.uint64), np.zeros(len(starts), np.bool_), []
    for length in range(1, LONGEST + 1):
        last = starts + length - 1
        hashes, specific = hashes * shifts[last] + letters[last], specific | is_specific[last]
        whole = is_telling[last] & specific
        found.append((starts[whole], last[whole] + 1, hashes[whole]))
        going = (is_telling | is_of)[last]
        starts, hashes, specific = starts[going], hashes[going], specific[going]
    starts, ends, hashes = map(np.concatenate, zip(*found, strict=True))
    return starts, ends, hashes


@cache
def stems_of(written: str) -> tuple[str, ...]:
    """The same for "Pre-trained" as for "Pretrained", and for "Vision-and-Language" as for "Vision-Language"."""
    parts = _parts(written)
    if len(parts) > 1 and parts[0] in BOUND_PREFIXES:
        parts = [parts[0] + parts[1], *parts[2:]]
    return tuple([stem(part) for part in parts if part != "and" or len(parts) == 1])


_parts = cache(tokenize)


def _words_and_breaks(run: str) -> list[str]:
    return [run] if run.isalnum() else _CLAUSE_END.sub(f" {BREAK} ", run).split()


@cache
def _telling_parts(written: str) -> list[str]:
    return [part for part in _parts(written) if part not in STOP_WORDS and base_form(part) not in COMMON_WORDS]


def _is_telling(written: str) -> bool:
    return bool(_telling_parts(written))


def _is_specific(written: str) -> bool:
    """Whether it can be a theme alone."""
    parts = _telling_parts(written)
    return any(len(part) > 2 and not part.isdigit() and base_form(part) not in GENERIC_WORDS for part in parts)


def _is_of(written: str) -> bool:
    return _parts(written) == ["of"]


def _hash(written: str) -> int:
    """With `_shift`, the hash of several words' letters follows from those of each."""
    hashed = 0
    for letter in "".join(stems_of(written)):
        hashed = (hashed * _BASE + ord(letter)) % _MODULUS
    return hashed


def _shift(written: str) -> int:
    return pow(_BASE, sum(map(len, stems_of(written))), _MODULUS)
