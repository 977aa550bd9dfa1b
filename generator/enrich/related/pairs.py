"""Sparse tables in plain NumPy: papers' scores with other papers or topics, and their TF-IDF vectors.

SciPy takes longer to import than a small collection takes to tag.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.words.arrays import Flags, IntLookup, Numbers, changes, offsets_of, paired, paper_of_each, ranges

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


PAIR_WEIGHT = 0.9
_PAIR_BIT = 1 << 31  # Clear in the hash of every single word.


class TermVectors(NamedTuple):
    """Term by term, the papers that have it and its weight in each. A paper's vector has unit length."""

    frequencies: Indices  # How many papers have each term.
    papers: Indices
    weights: Floats

    def dense(self, total: int) -> NDArray[np.float64]:
        rows = np.zeros((total, len(self.frequencies)))
        rows[self.papers, np.repeat(np.arange(len(self.frequencies)), self.frequencies)] = self.weights
        return rows


def rarity(frequencies: NDArray[np.integer], total: int) -> Floats:
    """Inverse document frequency in coarse steps, so that editing one paper leaves most other vectors as they were."""
    steps = np.ceil(2 * np.log2(total + 1)) - np.floor(2 * np.log2(np.maximum(frequencies, 1)))
    return np.asarray(steps / 2, np.float32)


def term_vectors(hashed_words: Sequence[bytes]) -> TermVectors:
    """The papers' vectors. A term is a word or word pair that two or more papers share."""
    entries = _occurrences(hashed_words)
    firsts, counts = _runs(entries)
    entries = entries[firsts]  # One for each term in each paper.
    terms = (entries >> np.uint64(32)).astype(np.uint32)
    firsts, frequencies = _runs(terms)

    is_shared = frequencies > 1
    kept = np.repeat(is_shared, frequencies)
    papers = entries.astype(np.int32)[kept]
    frequencies = frequencies[is_shared]
    is_pair = terms[firsts[is_shared]] >= _PAIR_BIT

    term_weights = rarity(frequencies, len(hashed_words)) * np.where(is_pair, PAIR_WEIGHT, 1)
    weights = 1 + np.log(counts[kept], dtype=np.float32)
    weights *= np.repeat(term_weights, frequencies)
    weights /= np.sqrt(np.bincount(papers, weights**2)).astype(np.float32)[papers]
    return TermVectors(frequencies, papers, weights)


def _occurrences(hashed_words: Sequence[bytes]) -> NDArray[np.uint64]:
    """Term and paper as one number, sorted: that is several times faster than sorting indices."""
    words = np.frombuffer(b"".join(hashed_words), np.uint32)
    papers = paper_of_each(hashed_words).view(np.uint32)
    is_word = words != 0
    starts_pair = np.flatnonzero(is_word[:-1] & is_word[1:])
    pairs = (words[starts_pair] * np.uint32(31) + words[starts_pair + 1]) | np.uint32(_PAIR_BIT)
    entries = np.concatenate([words[is_word], pairs], dtype=np.uint64)
    entries <<= np.uint64(32)
    entries |= np.concatenate([papers[is_word], papers[starts_pair]])
    entries.sort()
    return entries


def _runs(values: NDArray[np.unsignedinteger]) -> tuple[Indices, Indices]:
    """Where each run of equal values starts, and how long it is."""
    starts = np.flatnonzero(changes(values)).astype(np.int32)
    return starts, np.diff(starts, append=np.int32(len(values)))
