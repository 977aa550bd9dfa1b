"""Each paper's nearest papers by TF-IDF cosine."""

from collections.abc import Sequence

import numpy as np

from generator.enrich.related.pairs import Pairs
from generator.enrich.related.reuse import Neighbours, neighbours
from generator.enrich.related.vectors import Vectors, term_vectors
from generator.runtime import Workers, digest

SMALL_COLLECTION, NEIGHBOURS = 250, 96
_CACHE = "similar-pairs"


def similar_pairs(hashed_words: Sequence[bytes], ids: Sequence[str], workers: Workers) -> Pairs:
    """For papers in order of id. An edit to a link, a name or an award changes no words, and then nothing is redone."""
    key, kept = digest(hashed_words, ids), workers.cache.load(_CACHE)
    before = next(map(Neighbours.unpack, kept.values()), None)
    if before and key in kept:
        return before.pairs
    found = _search(term_vectors(hashed_words), ids, before, workers.count)
    workers.cache.save(_CACHE, {key: found.packed()})
    return found.pairs


def _search(vectors: Vectors, ids: Sequence[str], before: Neighbours | None, cores: int) -> Neighbours:
    if not len(vectors.papers):
        return Neighbours(Pairs(vectors.papers, vectors.papers, vectors.weights))
    if len(ids) <= SMALL_COLLECTION:
        return Neighbours(_nearest_of_all(vectors, len(ids)))
    from generator.enrich.related.candidates import Search  # SciPy is slow to load.

    return neighbours(Search(vectors, len(ids)), ids, before, cores)


def _nearest_of_all(vectors: Vectors, total: int) -> Pairs:
    rows = vectors.dense(total)
    cosines = (rows @ rows.T).astype(np.float32)  # Rounding hides the order in which a machine adds.
    np.fill_diagonal(cosines, 0)
    papers, others = np.array(cosines.nonzero(), np.int32)
    return Pairs(papers, others, cosines[papers, others]).best(NEIGHBOURS)
