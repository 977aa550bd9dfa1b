"""Each paper's nearest papers by TF-IDF cosine, and the five of them that are shown as related."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np

from generator.enrich.related.pairs import Floats, Pairs, TermVectors, term_vectors
from generator.runtime import Workers, digest

SMALL_COLLECTION = 250  # Up to this many papers, every pair is compared.
NEIGHBOURS = 96  # How many pairs each of them then keeps.
RELATED_COUNT = 5
# A cosine is multiplied by (1 + TOPIC_BOOST * the number of topics central to both papers) ** TOPIC_POWER.
TOPIC_BOOST, TOPIC_POWER = 8, 2
FAINT_TOPIC, CENTRAL_TOPIC = 0.5, 3.0  # Between these scores a topic counts in part.


def similar_pairs(hashed_words: Sequence[bytes], ids: Sequence[str], workers: Workers) -> Pairs:
    """Each paper with those nearest to it in wording, for papers in order of id. It is cached until a word changes."""

    def search() -> list[bytes]:
        pairs = _search(term_vectors(hashed_words), len(ids), workers.count)
        return [column.tobytes() for column in pairs]

    papers, others, cosines = workers.cache.result("Comparing papers", digest(hashed_words, ids), search)
    return Pairs(np.frombuffer(papers, np.int32), np.frombuffer(others, np.int32), np.frombuffer(cosines, np.float32))


def _search(vectors: TermVectors, total: int, cores: int) -> Pairs:
    if not len(vectors.papers):  # No two papers share a word.
        return Pairs(vectors.papers, vectors.papers, vectors.weights)
    if total <= SMALL_COLLECTION:
        return _nearest_of_all(vectors, total)
    from generator.enrich.related.candidates import CandidateSearch  # SciPy is slow to load.

    return CandidateSearch(vectors, total).pairs(cores)


def _nearest_of_all(vectors: TermVectors, total: int) -> Pairs:
    rows = vectors.dense(total)
    cosines = (rows @ rows.T).astype(np.float32)  # Rounding hides the order in which a machine adds.
    np.fill_diagonal(cosines, 0)
    papers, others = np.array(cosines.nonzero(), np.int32)
    return Pairs(papers, others, cosines[papers, others]).best(NEIGHBOURS)


def related_papers(pairs: Pairs, topic_scores: Pairs, topics: Sequence[Sequence[str]]) -> list[list[int]]:
    """For each paper, the numbers of its related papers, nearest first. Shared topics decide among the nearest."""
    best = boosted(pairs, shared_topics(pairs, topic_scores), TOPIC_POWER).best(RELATED_COUNT)
    related: list[list[int]] = [[] for _ in topics]
    for paper, other in zip(best.papers.tolist(), best.others.tolist(), strict=True):
        related[paper].append(other)
    _fill_from_topics(related, topics)
    return related


def shared_topics(pairs: Pairs, topic_scores: Pairs) -> Floats:
    """For each pair of papers, how many topics are central to both."""
    papers, topics, scores = topic_scores.only(topic_scores.scores > FAINT_TOPIC)
    centrality = np.minimum((scores - FAINT_TOPIC) / (CENTRAL_TOPIC - FAINT_TOPIC), 1)
    return Pairs(papers, topics, centrality).dot_products(pairs)


def boosted(pairs: Pairs, shared: Floats, power: int) -> Pairs:
    """The pairs with their cosines raised for the subjects that they share."""
    return pairs._replace(scores=pairs.scores * (1 + TOPIC_BOOST * shared) ** power)


def _fill_from_topics(related: list[list[int]], topics: Sequence[Sequence[str]]) -> None:
    """Complete short lists with papers on the same topics. A bare title may share words with too few others."""
    short = [paper for paper, others in enumerate(related) if len(others) < RELATED_COUNT]
    if not short:
        return
    members = defaultdict(list)
    for paper, names in enumerate(topics):
        for name in names:
            members[name].append(paper)
    for paper in short:
        others = related[paper]
        for peer in chain.from_iterable(members[name] for name in topics[paper]):
            if len(others) == RELATED_COUNT:
                break
            if peer != paper and peer not in others:
                others.append(peer)
