"""A sparse table of scores, in plain NumPy: SciPy takes longer to import than a small collection takes to tag."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.words.arrays import Flags, IntLookup, Numbers, offsets_of, paired, ranges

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
        # Paper, score and other are sorted as one number. The bits of a positive float rise with its value.
        paper_bits = int(self.papers.max(initial=0)).bit_length()
        other_bits = int(self.others.max(initial=0)).bit_length()
        score_bits = min(31, 63 - other_bits - paper_bits)
        lost_bits = 31 - score_bits
        keys = self.papers.astype(np.int64) << score_bits
        keys |= (_LARGEST - self.scores.astype(np.float32, copy=False).view(np.int32)) >> lost_bits
        keys <<= other_bits
        keys |= self.others
        keys.sort()

        sizes = np.bincount(self.papers)
        ranks = np.arange(len(keys)) - np.repeat(offsets_of(sizes)[:-1], sizes)
        keys = keys[ranks < count]

        others = keys & ((1 << other_bits) - 1)
        keys >>= other_bits
        scores = _LARGEST - ((keys & ((1 << score_bits) - 1)) << lost_bits)
        papers = keys >> score_bits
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
        return IntLookup(paired(self.papers, self.others)).among(paired(papers, others))

    def dot_products(self, pairs: "Pairs") -> Floats:
        """For each pair of papers, the dot product of their scores here."""
        pair, theirs = self.of_each(pairs.others, self.offsets(pairs.others.max(initial=0) + 1))
        shared, own = self.places_of(pairs.papers[pair], theirs.others)
        products = theirs.scores[shared] * self.scores[own]
        return np.bincount(pair[shared], products, len(pairs.papers)).astype(np.float32)
