"""Steps that recur in working on arrays of word numbers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]
Flags = NDArray[np.bool_]

_SCRAMBLER = np.uint64(0x9E3779B97F4A7C15)


def paired(first: Numbers, second: Numbers) -> Numbers:
    """Each two numbers of 32 bits as one of 64, so that pairs can be sorted and looked up as numbers."""
    return first.astype(np.int64, copy=False) << 32 | second


def unpaired(pairs: Numbers) -> tuple[Numbers, Numbers]:
    return pairs >> 32, pairs & 0xFFFFFFFF


def offsets_of(counts: Numbers) -> Numbers:
    """Where each of some runs of these lengths starts, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(counts, dtype=np.int64)))


def ranges(starts: Numbers, sizes: Numbers) -> Numbers:
    """The numbers of each range in turn."""
    numbers = np.repeat(starts - (np.cumsum(sizes) - sizes), sizes)
    numbers += np.arange(len(numbers))
    return numbers


def paper_of_each(packed: Sequence[bytes]) -> NDArray[np.int32]:
    """Given some 32-bit values for each paper, the number of the paper that each value belongs to."""
    return np.repeat(np.arange(len(packed), dtype=np.int32), [len(own) // 4 for own in packed])


def changes(values: NDArray[Any]) -> Flags:
    """Whether each value differs from the one before it. The first does."""
    differs = np.ones(len(values), np.bool_)
    differs[1:] = values[1:] != values[:-1]
    return differs


def tally(values: Numbers) -> tuple[Numbers, Numbers]:
    """The distinct values in order, and how often each occurs."""
    ordered = np.sort(values)
    firsts = np.flatnonzero(changes(ordered))
    return ordered[firsts], np.diff(firsts, append=len(ordered))


def first_places(values: Numbers) -> Numbers:
    """Where each distinct value first occurs, in order of value."""
    return np.unique(values, return_index=True)[1]


def grouped(values: Numbers) -> tuple[Numbers, Numbers]:
    """The `first_places` of the values, and for each value the number of its group."""
    _, firsts, groups = np.unique(values, return_index=True, return_inverse=True)
    return firsts, groups


class IntLookup:
    """Distinct numbers, to be looked for among many others."""

    def __init__(self, numbers: Sequence[int] | Numbers) -> None:
        given = np.asarray(numbers, np.int64)
        self._order = np.argsort(given)
        self._sorted = given[self._order]
        # Most of the others fail a look at their hash, which is many times quicker than a search.
        self._bits = len(given).bit_length() + 5
        self._sieve = np.zeros(1 << self._bits, np.bool_)
        self._sieve[self._hashes(given)] = True

    def _hashes(self, numbers: Numbers) -> Numbers:
        hashes = numbers.astype(np.int64, copy=False).view(np.uint64) * _SCRAMBLER
        hashes >>= np.uint64(64 - self._bits)
        return hashes.view(np.int64)

    def among(self, others: Numbers) -> tuple[Numbers, Numbers]:
        """The places in `others` at which one of these numbers occurs, and which of them it is."""
        likely = np.flatnonzero(self._sieve[self._hashes(others)])
        found = np.searchsorted(self._sorted[:-1], others[likely])
        right = self._sorted[found] == others[likely]
        return likely[right], self._order[found[right]]

    def includes(self, others: Numbers) -> Flags:
        found = np.zeros(len(others), np.bool_)
        found[self.among(others)[0]] = True
        return found
