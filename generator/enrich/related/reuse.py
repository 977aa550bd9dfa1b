"""Taking over the last build's pairs for each paper whose search would read just what it read then.

A mark is a 64-bit hash. None depends on the numbers of papers or terms, which shift when one is added.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.related.pairs import Indices, Pairs
from generator.enrich.words.arrays import IntLookup

if TYPE_CHECKING:  # SciPy is slow to load.
    from scipy.sparse import csr_matrix

    from generator.enrich.related.candidates import CandidateSearch

Marks = NDArray[np.uint64]


class Neighbours(NamedTuple):
    """A small collection has no marks, since all its pairs are compared at once."""

    pairs: Pairs
    vector_marks: Marks = np.zeros(0, np.uint64)  # Of each paper's id and vector.
    search_marks: Marks = np.zeros(0, np.uint64)  # Of that, and of the vector of every paper that its query reaches.

    def packed(self) -> list[bytes]:
        return [column.tobytes() for column in (*self.pairs, self.vector_marks, self.search_marks)]

    @classmethod
    def unpack(cls, packed: Sequence[bytes]) -> "Neighbours":
        papers, others, scores, *marks = packed
        pairs = Pairs(np.frombuffer(papers, np.int32), np.frombuffer(others, np.int32), np.frombuffer(scores, "f4"))
        return cls(pairs, *(np.frombuffer(each, np.uint64) for each in marks))


def neighbours(search: "CandidateSearch", ids: Sequence[str], before: Neighbours | None, cores: int) -> Neighbours:
    """The pairs are those that searching for every paper would give."""
    id_marks = np.frombuffer(b"".join([blake2b(each.encode(), digest_size=8).digest() for each in ids]), np.uint64)
    vector_marks = _mixed(id_marks + _row_marks(search.vectors, search.terms.astype(np.uint64) << np.uint64(32)))
    reached = _row_marks(search.queries, _row_marks(search.postings, vector_marks))
    search_marks = _mixed(vector_marks + reached + np.uint64(search.count))
    if not (before and len(before.search_marks)):
        return Neighbours(search.pairs(np.arange(len(ids), dtype=np.int32), cores), vector_marks, search_marks)

    # Papers are in order of id, so those that stay keep their order, and ties fall as they did.
    same_search = _renumbering(before.search_marks, search_marks)
    same_vector = _renumbering(before.vector_marks, vector_marks)
    old = before.pairs.only(same_search[before.pairs.papers] >= 0)
    kept = Pairs(same_search[old.papers], same_vector[old.others], old.scores)
    fresh = search.pairs(np.setdiff1d(np.arange(len(ids), dtype=np.int32), same_search), cores)
    both = Pairs.joined([kept, fresh])
    return Neighbours(both.only(np.argsort(both.papers, kind="stable")), vector_marks, search_marks)


def _row_marks(matrix: "csr_matrix", column_marks: Marks) -> Marks:
    """Each covers a row's values and the marks of their columns."""
    sums = np.zeros(matrix.nnz + 1, np.uint64)
    np.cumsum(_mixed(column_marks[matrix.indices] + matrix.data.view(np.uint32)), out=sums[1:])
    return np.asarray(np.diff(sums[matrix.indptr]))


def _mixed(marks: Marks) -> Marks:
    """SplitMix64's last steps, in place. Sums of the results do not collide as sums of similar numbers would."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        marks ^= marks >> np.uint64(shift)
        marks *= np.uint64(factor)
    marks ^= marks >> np.uint64(31)
    return marks


def _renumbering(old: Marks, new: Marks) -> Indices:
    """For each old mark, its place among the new ones, or -1."""
    numbers = np.full(len(old), -1, np.int32)
    found, places = IntLookup(new.view(np.int64)).among(old.view(np.int64))
    numbers[found] = places
    return numbers
