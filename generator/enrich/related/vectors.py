"""Papers as TF-IDF vectors of their words and word pairs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.related.pairs import Floats, Indices
from generator.enrich.words.arrays import changes, paper_of_each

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
