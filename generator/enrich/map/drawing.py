"""A catalog's map from start to finish, and the ways of colouring it: by categories, and by the areas of topics."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from generator.enrich.map.layout import Points, nearest, place_papers
from generator.enrich.map.regions import (
    PERVASIVE,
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

COLOURS = 12  # As in the stylesheet. Readers can tell no more apart.
DOMINANT = 0.8  # A group with this share of the papers tells few of them apart, so its parts are coloured instead.
ENOUGH_CATEGORISED = 0.5  # With this share of papers in categories, those are the first way.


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


class Colouring(NamedTuple):
    by: str  # "category", "area" or "topic".
    names: list[str]
    groups: list[int]  # For each paper, the place of its name. One past the last means any other, or none.


def colourings(catalog: Catalog, papers: Sequence[Paper]) -> list[Colouring]:
    """The colourings that a reader can choose from, starting with the default."""
    by_subject = _by_subject(catalog, papers)
    ways = [by_subject, _by_category(catalog, papers)]
    if sum(bool(paper.categories) for paper in papers) >= ENOUGH_CATEGORISED * len(papers):
        ways.reverse()
    return [way for way in ways if len(way.names) > 1] or [by_subject]


def _by_category(catalog: Catalog, papers: Sequence[Paper]) -> Colouring:
    paths = [lineage(paper.categories[0]) if paper.categories else [] for paper in papers]
    sizes = Counter(category for path in paths for category in path)
    too_many = DOMINANT * sum(map(bool, paths))

    def widest_telling(path: Sequence[str]) -> str | None:
        for category in path:
            if sizes[category] < too_many or category == path[-1]:
                return category
        return None

    colouring = _largest("category", list(map(widest_telling, paths)), catalog.categories)
    leaves = Counter(map(leaf_of, colouring.names))
    names = [leaf_of(name) if leaves[leaf_of(name)] == 1 else name for name in colouring.names]
    return colouring._replace(names=names)


def _by_subject(catalog: Catalog, papers: Sequence[Paper]) -> Colouring:
    area_of = {topic.name: topic.area for topic in catalog.topics}
    areas = [area_of[paper.topics[0]] if paper.topics else None for paper in papers]
    sizes = Counter(filter(None, areas))
    if max(sizes.values(), default=0) >= DOMINANT * sizes.total():
        return _largest("topic", _telling_topics(papers), area_of)
    return _largest("area", areas, area_of.values())


def _telling_topics(papers: Sequence[Paper]) -> list[str | None]:
    """Each paper's strongest topic, passing over those that most papers have if it has another."""
    sizes = Counter(topic for paper in papers for topic in paper.topics)
    pervasive = {topic for topic, size in sizes.items() if size > PERVASIVE * len(papers)}
    return [min(paper.topics, key=pervasive.__contains__, default=None) for paper in papers]


def _largest(by: str, values: list[str | None], order: Iterable[str]) -> Colouring:
    """Give colours to the commonest values, in the order given."""
    sizes = Counter(values)
    used = [name for name in dict.fromkeys(order) if sizes[name]]
    kept = set(sorted(used, key=lambda name: -sizes[name])[:COLOURS])
    names = [name for name in used if name in kept]
    places: dict[str | None, int] = {name: place for place, name in enumerate(names)}
    return Colouring(by, names, [places.get(value, len(names)) for value in values])
