"""A catalog's map, from start to finish."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from generator.enrich.map.layout import (
    Points,
    category_places,
    gathered,
    homes,
    mean_place,
    nearest,
    spaced,
    ties_between,
    topic_places,
)
from generator.enrich.map.phrases import HeadingPhrases, heading_phrases, shared_phrases
from generator.enrich.map.regions import (
    MapRegion,
    in_order_of_claim,
    patches,
    phrase_candidates,
    regions_from,
    subject_candidates,
)
from generator.enrich.related.pairs import Pairs
from generator.enrich.words.corpus import Corpus, cached_batches
from generator.enrich.words.texts import PaperText
from generator.model.addresses import leaf_of, lineage
from generator.model.collection import Catalog, Likeness
from generator.model.fields import NO_TEXT
from generator.model.paper import Paper
from generator.runtime import Workers, digest

NEIGHBOURS, CLOSE_NEIGHBOURS = 12, 6  # Those that are asked about a subject, and about a phrase.


class PaperMap(NamedTuple):
    points: Points  # In the order of the catalog's papers. Neighbours are about 1 apart.
    regions: list[MapRegion]


class _Job(NamedTuple):
    likeness: Likeness
    ids: list[str]
    categories: list[tuple[str, ...]]
    topics: list[tuple[str, ...]]
    headings: list[HeadingPhrases]


def draw_map(catalog: Catalog, workers: Workers) -> PaperMap:
    papers, likeness = catalog.papers, catalog.likeness
    assert likeness
    texts = [(paper.title.source, paper.title_derived, paper.abstract.source, paper.keywords) for paper in papers]
    ids, topics = [paper.id for paper in papers], [paper.topics for paper in papers]
    categories = [paper.categories for paper in papers]

    def draw() -> tuple[bytes, list[tuple[Any, ...]]]:
        return _draw(_Job(likeness, ids, categories, topics, _headings(papers, likeness.corpus, workers)))

    key = digest(texts, ids, topics, categories, likeness.digest)  # An edit to a link or a name moves nothing.
    points, regions = workers.cache.result("Drawing the map", key, draw)
    return PaperMap(np.frombuffer(points, np.complex64), list(map(MapRegion._make, regions)))


def _headings(papers: list[Paper], corpus: Corpus, workers: Workers) -> list[HeadingPhrases]:
    def heading_at(at: int) -> PaperText:
        return PaperText(papers[at].title, NO_TEXT, papers[at].keywords)

    keys = [paper.digest + paper.title.source.encode() for paper in papers]
    return cached_batches(workers, "Reading titles", heading_phrases, keys, heading_at, corpus)


def _draw(job: _Job) -> tuple[bytes, list[tuple[Any, ...]]]:
    points = _places(job)
    return points.tobytes(), [tuple(region) for region in _regions(job, points)]


def _places(job: _Job) -> Points:
    likeness = job.likeness
    names, categories = _bearers(job.categories)
    papers, topics, scores = topic_scores = Pairs(*likeness.topic_scores)
    ties = ties_between(Pairs(*likeness.pairs), topic_scores, categories)
    weights = csr_matrix((scores**2, (papers, topics)), (len(job.ids), len(likeness.scored_topics)))
    by_topic = mean_place(weights, topic_places(likeness.scored_topics))
    by_category = mean_place(categories, category_places(names))
    return spaced(gathered(homes(by_topic + by_category, likeness.words, job.ids, ties), ties))


def _regions(job: _Job, points: Points) -> list[MapRegion]:
    near = nearest(points, NEIGHBOURS)
    categories, in_category = _bearers([chain.from_iterable(map(lineage, own)) for own in job.categories])
    topics, in_topic = _bearers(job.topics)
    phrases = shared_phrases(job.headings, job.likeness.words)
    candidates = in_order_of_claim(
        subject_candidates(patches(in_category, near), list(map(leaf_of, categories))),
        subject_candidates(patches(in_topic, near), topics),
        phrase_candidates(patches(phrases.users, near[:, :CLOSE_NEIGHBOURS]), phrases.keys, job.headings),
        len(points),
    )
    return regions_from(candidates, points)


def _bearers(names_of_papers: Sequence[Iterable[str]]) -> tuple[list[str], csr_matrix]:
    """The names, and papers by names."""
    owned = [sorted(set(own)) for own in names_of_papers]
    columns = {name: column for column, name in enumerate(sorted(set(chain.from_iterable(owned))))}
    indices = np.array([columns[name] for own in owned for name in own], np.int32)
    offsets = np.cumsum([0, *map(len, owned)])
    return list(columns), csr_matrix((np.ones(len(indices), np.float32), indices, offsets), (len(owned), len(columns)))
