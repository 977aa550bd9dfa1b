"""Each paper's nearest papers by TF-IDF cosine, and the five of them that are shown as related."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice

import numpy as np

from generator.enrich.related.pairs import Pairs
from generator.enrich.related.reuse import Neighbours, neighbours
from generator.enrich.related.vectors import TermVectors, term_vectors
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


def _search(vectors: TermVectors, ids: Sequence[str], before: Neighbours | None, cores: int) -> Neighbours:
    if not len(vectors.papers):
        return Neighbours(Pairs(vectors.papers, vectors.papers, vectors.weights))
    if len(ids) <= SMALL_COLLECTION:
        return Neighbours(_nearest_of_all(vectors, len(ids)))
    from generator.enrich.related.candidates import CandidateSearch  # SciPy is slow to load.

    return neighbours(CandidateSearch(vectors, len(ids)), ids, before, cores)


def _nearest_of_all(vectors: TermVectors, total: int) -> Pairs:
    rows = vectors.dense(total)
    cosines = (rows @ rows.T).astype(np.float32)  # Rounding hides the order in which a machine adds.
    np.fill_diagonal(cosines, 0)
    papers, others = np.array(cosines.nonzero(), np.int32)
    return Pairs(papers, others, cosines[papers, others]).best(NEIGHBOURS)


RELATED_COUNT = 5
# A cosine is multiplied by (1 + TOPIC_BOOST * the number of topics central to both papers) ** TOPIC_POWER.
TOPIC_BOOST, TOPIC_POWER = 8, 2
FAINT_TOPIC, CENTRAL_TOPIC = 0.5, 3.0  # Between these scores a topic counts in part.


def related_papers(pairs: Pairs, topic_scores: Pairs, topics: Sequence[Sequence[str]]) -> list[list[int]]:
    """Papers' numbers, nearest first."""
    agreement = topic_vectors(topic_scores).agreement(pairs)
    best = pairs._replace(scores=pairs.scores * (1 + TOPIC_BOOST * agreement) ** TOPIC_POWER).best(RELATED_COUNT)
    related: list[list[int]] = [[] for _ in topics]
    for paper, other in zip(best.papers.tolist(), best.others.tolist(), strict=True):
        related[paper].append(other)
    _fill_from_topics(related, topics)
    return related


def topic_vectors(scores: Pairs) -> Pairs:
    papers, topics, own = scores.only(scores.scores > FAINT_TOPIC)
    return Pairs(papers, topics, np.minimum((own - FAINT_TOPIC) / (CENTRAL_TOPIC - FAINT_TOPIC), 1))


def _fill_from_topics(related: list[list[int]], topics: Sequence[Sequence[str]]) -> None:
    """A paper with few words, such as a bare title, may share them with fewer than five others."""
    short = [paper for paper, others in enumerate(related) if len(others) < RELATED_COUNT]
    members = defaultdict(list)
    for paper, names in enumerate(topics if short else ()):
        for name in names:
            members[name].append(paper)
    for paper in short:
        others = related[paper]
        peers = chain.from_iterable(members[name] for name in topics[paper])
        for peer in islice(
            (peer for peer in peers if peer != paper and peer not in others), RELATED_COUNT - len(others)
        ):
            others.append(peer)
