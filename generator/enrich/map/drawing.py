"""A catalog's map, from start to finish."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from generator.enrich.map.layout import Points, nearest, place_papers
from generator.enrich.map.regions import (
    HeadingPhrases,
    MapRegion,
    heading_phrases,
    in_order_of_claim,
    patches,
    phrase_candidates,
    regions_from,
    shared_phrases,
    subject_candidates,
)
from generator.enrich.words.corpus import Corpus, cached_batches
from generator.enrich.words.texts import PaperText
from generator.model.addresses import leaf_of, lineage
from generator.model.collection import Catalog, Likeness
from generator.model.fields import NO_TEXT
from generator.model.paper import Paper
from generator.runtime import Workers, digest

NEIGHBOURS, CLOSE_NEIGHBOURS = 12, 6  # How many must be looked at to find a subject's patches, and a phrase's.


class PaperMap(NamedTuple):
    points: Points  # In the order of the catalog's papers. Neighbours are about 1 apart.
    regions: list[MapRegion]


def draw_map(catalog: Catalog, workers: Workers) -> PaperMap:
    """The map, which is cached until something changes that could move a paper or rename a region."""
    papers, likeness = catalog.papers, catalog.likeness
    assert likeness
    texts = [(paper.title.source, paper.title_derived, paper.abstract.source, paper.keywords) for paper in papers]
    subjects = [(paper.id, paper.topics, paper.categories) for paper in papers]
    key = digest(texts, subjects, likeness.digest)
    points, regions = workers.cache.result("Drawing the map", key, lambda: _draw(papers, likeness, workers))
    return PaperMap(np.frombuffer(points, np.complex64), list(map(MapRegion._make, regions)))


def _draw(papers: list[Paper], likeness: Likeness, workers: Workers) -> tuple[bytes, list[tuple[Any, ...]]]:
    """The points and the regions, as plain data for the cache."""
    headings = _headings(papers, likeness.corpus, workers)
    categories, filed = _memberships([paper.categories for paper in papers])
    points = place_papers(likeness, [paper.id for paper in papers], categories, filed)
    regions = _regions(papers, headings, likeness.words, points)
    return points.tobytes(), list(map(tuple, regions))


def _headings(papers: list[Paper], corpus: Corpus, workers: Workers) -> list[HeadingPhrases]:
    def heading_at(at: int) -> PaperText:
        return PaperText(papers[at].title, NO_TEXT, papers[at].keywords)

    keys = [paper.digest + paper.title.source.encode() for paper in papers]
    return cached_batches(workers, "Reading titles", heading_phrases, keys, heading_at, corpus)


def _regions(
    papers: list[Paper], headings: list[HeadingPhrases], words: list[bytes], points: Points
) -> list[MapRegion]:
    near = nearest(points, NEIGHBOURS)
    categories, in_category = _memberships([chain.from_iterable(map(lineage, paper.categories)) for paper in papers])
    topics, in_topic = _memberships([paper.topics for paper in papers])
    phrases = shared_phrases(headings, words)
    candidates = in_order_of_claim(
        subject_candidates(patches(in_category, near), list(map(leaf_of, categories))),
        subject_candidates(patches(in_topic, near), topics),
        phrase_candidates(patches(phrases.users, near[:, :CLOSE_NEIGHBOURS]), phrases.keys, headings),
        len(points),
    )
    return regions_from(candidates, points)


def _memberships(names_of_papers: Sequence[Iterable[str]]) -> tuple[list[str], csr_matrix]:
    """All the names in order, and a matrix of papers by names."""
    owned = [sorted(set(own)) for own in names_of_papers]
    names = sorted(set(chain.from_iterable(owned)))
    columns = {name: column for column, name in enumerate(names)}
    indices = np.array([columns[name] for own in owned for name in own], np.int32)
    offsets = np.cumsum([0, *map(len, owned)])
    return names, csr_matrix((np.ones(len(indices), np.float32), indices, offsets), (len(owned), len(names)))
