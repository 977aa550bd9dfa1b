"""A sparse table of scores, in plain NumPy: SciPy takes longer to import than a small collection takes to tag."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.words.arrays import Flags, IntLookup, Numbers, offsets_of, ranges

_LARGEST = 2**31 - 1

Floats = NDArray[np.float32]
Indices = NDArray[np.int32]


class Pairs(NamedTuple):
    """Papers with other papers or with topics, by their numbers, in order of paper."""

    papers: Indices
    others: Indices
    scores: Floats

    @classmethod
    def joined(cls, parts: Iterable["Pairs"]) -> "Pairs":
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))

    def best(self, count: int) -> "Pairs":
        """Each paper's best few, in order. Of equals, the lower number comes first."""
        # One number is sorted, made of paper, score and other. The bits of a positive float rise with its value.
        other_bits, paper_bits = (int(column.max(initial=0)).bit_length() for column in (self.others, self.papers))
        score_bits = min(31, 63 - other_bits - paper_bits)
        keys = self.papers.astype(np.int64) << score_bits
        keys |= (_LARGEST - self.scores.astype(np.float32, copy=False).view(np.int32)) >> (31 - score_bits)
        keys <<= other_bits
        keys |= self.others
        keys.sort()
        sizes = np.bincount(self.papers)
        keys = keys[np.arange(len(keys)) - np.repeat(np.cumsum(sizes) - sizes, sizes) < count]
        papers, others = keys >> (score_bits + other_bits), keys & ((1 << other_bits) - 1)
        scores = _LARGEST - (((keys >> other_bits) & ((1 << score_bits) - 1)) << (31 - score_bits))
        return Pairs(papers.astype(np.int32), others.astype(np.int32), scores.astype(np.int32).view(np.float32))

    def only(self, chosen: Flags | Numbers | slice) -> "Pairs":
        return Pairs(self.papers[chosen], self.others[chosen], self.scores[chosen])

    def within(self, first: int, end: int) -> "Pairs":
        """Those of a range of papers."""
        return self.only(slice(*np.searchsorted(self.papers, np.array([first, end], self.papers.dtype))))

    def offsets(self, total: int) -> Numbers:
        """Where the pairs of each of so many papers start, and where the last end."""
        return offsets_of(np.bincount(self.papers, minlength=total))

    def of_each(self, papers: Numbers, offsets: Numbers) -> tuple[Numbers, "Pairs"]:
        """The pairs of each of these papers in turn, after the place in `papers` that each one is for."""
        sizes = offsets[papers + 1] - offsets[papers]
        return np.repeat(np.arange(len(papers)), sizes), self.only(ranges(offsets[papers], sizes))

    def places_of(self, papers: Numbers, others: Numbers) -> tuple[Numbers, Numbers]:
        """Which of these pairs are here too, and where."""
        own = IntLookup(self.papers.astype(np.int64) << 32 | self.others)
        return own.among(papers.astype(np.int64) << 32 | others)

    def agreement(self, pairs: "Pairs") -> Floats:
        """For each pair of papers, the dot product of their scores here."""
        pair, theirs = self.of_each(pairs.others, self.offsets(pairs.others.max(initial=0) + 1))
        shared, own = self.places_of(pairs.papers[pair], theirs.others)
        return np.bincount(pair[shared], theirs.scores[shared] * self.scores[own], len(pairs.papers)).astype(np.float32)
