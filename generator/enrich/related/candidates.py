"""The nearest papers in a collection too large for every pair to be compared."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy.sparse import csc_matrix, csr_matrix

from generator.enrich.related.pairs import Floats, Indices, Pairs
from generator.enrich.related.vectors import TermVectors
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
        self.terms, self.vectors = vectors.terms, by_term.tocsr()
        self.queries, self.postings = _heaviest(self.vectors, QUERY_TERMS * breadth), _heaviest(by_term.T, POSTINGS)
        self.count = CANDIDATES * breadth + 1  # A paper finds itself too.

    def pairs(self, asking: Indices, cores: int) -> Pairs:
        """The candidates of these papers, which are in order, with their exact cosines."""
        with ThreadPoolExecutor(cores) as threads:  # SciPy and NumPy let other threads run meanwhile.
            found = threads.map(self._leaders, np.array_split(asking, len(asking) // _QUERIES_AT_ONCE + 1))
            papers, others = map(np.concatenate, zip(*found, strict=True))
            shares = np.array_split(papers, cores), np.array_split(others, cores)
            cosines = threads.map(partial(_dot_products, self.vectors), *shares)
            return Pairs(papers, others, np.concatenate(list(cosines)))

    def _leaders(self, asking: Indices) -> tuple[Indices, Indices]:
        """Each of a few papers, with the others that have the largest sums in its row of `queries @ postings`."""
        sums = self.queries[asking] @ self.postings
        lengths = np.diff(sums.indptr)
        groups = np.zeros((len(asking), lengths.max(initial=0) // _GROUPS + 1, _GROUPS), np.float32)
        groups[np.arange(groups.shape[1] * _GROUPS).reshape(-1, _GROUPS) < lengths[:, None, None]] = sums.data
        # If that many groups of a row's sums each have one this large, no smaller sum can be among the best.
        bars = np.partition(groups.max(axis=1), -self.count)[:, -self.count]
        places = np.flatnonzero(sums.data >= np.repeat(bars, lengths))
        rows = (np.searchsorted(sums.indptr, places, "right") - 1).astype(np.int32)
        rows, others, _ = Pairs(rows, sums.indices[places], sums.data[places]).best(self.count)
        is_another = asking[rows] != others
        return asking[rows[is_another]], others[is_another]


def _dot_products(vectors: csr_matrix, papers: Indices, others: Indices) -> Floats:
    """For pairs in order of paper. A few papers at a time are spread end to end in one dense vector."""
    width, lengths = vectors.shape[1], np.diff(vectors.indptr)
    step = max(1, min(_DENSE_VALUES // width, _PAPERS_AT_ONCE))
    dense, products = np.zeros(step * width, np.float32), np.zeros(len(papers), np.float32)
    for first in range(papers[0], papers[-1] + 1, step) if len(papers) else ():
        offsets = vectors.indptr[first : first + step + 1]
        own = slice(offsets[0], offsets[-1])
        places = vectors.indices[own] + np.repeat(np.arange(len(offsets) - 1) * width, np.diff(offsets))
        pairs = slice(*np.searchsorted(papers, np.array([first, first + step], np.int32)))
        dense[places] = vectors.data[own]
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
