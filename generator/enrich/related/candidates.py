"""The nearest papers in a collection too large for every pair to be compared."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy.sparse import csc_matrix, csr_matrix

from generator.enrich.related.pairs import Floats, Indices, Pairs, TermVectors
from generator.enrich.words.arrays import offsets_of

# A paper looks for candidates with its weightiest terms, among the papers in which each of those weighs most.
QUERY_TERMS, POSTINGS, CANDIDATES = 32, 120, 24
# In a smaller collection close papers are scarcer, and there is time to look this many times as widely.
WIDER_SEARCH = ((2000, 4), (6000, 2))
_DENSE_VALUES, _PAPERS_AT_ONCE = 4_000_000, 1000
_QUERIES_AT_ONCE = 200
_GROUPS = 256  # More than any paper has candidates.


class CandidateSearch:
    def __init__(self, vectors: TermVectors, total: int) -> None:
        offsets = offsets_of(vectors.frequencies)
        by_term = csc_matrix((vectors.weights, vectors.papers, offsets), shape=(total, len(vectors.frequencies)))
        breadth = next((times for most, times in WIDER_SEARCH if total <= most), 1)
        self.vectors = by_term.tocsr()
        self.queries = _heaviest(self.vectors, QUERY_TERMS * breadth)
        self.postings = _heaviest(by_term.T, POSTINGS)
        self.count = CANDIDATES * breadth + 1  # A paper finds itself too.

    def pairs(self, cores: int) -> Pairs:
        """Every paper's candidates, with their exact cosines."""
        total = self.vectors.shape[0]
        batches = np.array_split(np.arange(total, dtype=np.int32), total // _QUERIES_AT_ONCE + 1)
        with ThreadPoolExecutor(cores) as threads:  # SciPy and NumPy let other threads run meanwhile.
            found = threads.map(self._candidates, batches)
            papers, others = map(np.concatenate, zip(*found, strict=True))
            shares = np.array_split(papers, cores), np.array_split(others, cores)
            cosines = threads.map(partial(_dot_products, self.vectors), *shares)
            return Pairs(papers, others, np.concatenate(list(cosines)))

    def _candidates(self, asking: Indices) -> tuple[Indices, Indices]:
        """Each of a few papers, with the others that have the largest sums in its row of `queries @ postings`."""
        sums = self.queries[asking] @ self.postings
        lengths = np.diff(sums.indptr)

        # Sorting every sum would be slow. So deal each row's sums into groups, and take each group's largest.
        # The `count`-th of those is a bar that the best sums all reach.
        groups = np.zeros((len(asking), lengths.max(initial=0) // _GROUPS + 1, _GROUPS), np.float32)
        slots = np.arange(groups.shape[1] * _GROUPS).reshape(-1, _GROUPS)
        groups[slots < lengths[:, None, None]] = sums.data
        bars = np.partition(groups.max(axis=1), -self.count)[:, -self.count]

        places = np.flatnonzero(sums.data >= np.repeat(bars, lengths))
        rows = (np.searchsorted(sums.indptr, places, "right") - 1).astype(np.int32)
        rows, others, _ = Pairs(rows, sums.indices[places], sums.data[places]).best(self.count)
        is_another = asking[rows] != others
        return asking[rows[is_another]], others[is_another]


def _dot_products(vectors: csr_matrix, papers: Indices, others: Indices) -> Floats:
    """The dot product of each pair of vectors, for pairs in order of paper."""
    products = np.zeros(len(papers), np.float32)
    if not len(papers):
        return products
    width, lengths = vectors.shape[1], np.diff(vectors.indptr)
    step = max(1, min(_DENSE_VALUES // width, _PAPERS_AT_ONCE))
    dense = np.zeros(step * width, np.float32)
    for first in range(papers[0], papers[-1] + 1, step):
        # Spread a few papers end to end in one dense vector.
        offsets = vectors.indptr[first : first + step + 1]
        own = slice(offsets[0], offsets[-1])
        places = vectors.indices[own] + np.repeat(np.arange(len(offsets) - 1) * width, np.diff(offsets))
        dense[places] = vectors.data[own]

        # Shift each other's row to the stretch of the paper that it is paired with, so one product does them all.
        pairs = slice(*np.searchsorted(papers, np.array([first, first + step], np.int32)))
        rows = vectors[others[pairs]]
        rows.indices += np.repeat((papers[pairs] - first) * width, lengths[others[pairs]])
        rows.resize(rows.shape[0], len(dense))
        products[pairs] = rows @ dense
        dense[places] = 0
    return products


def _heaviest(matrix: csr_matrix, count: int) -> csr_matrix:
    """The largest values in each row."""
    lengths = np.diff(matrix.indptr)
    rows = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    _, columns, values = Pairs(rows, matrix.indices, matrix.data).best(count)
    offsets = offsets_of(np.minimum(lengths, count))
    return csr_matrix((values, columns, offsets), shape=matrix.shape)
