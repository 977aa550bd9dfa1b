"""The ways in which the map can be coloured: by the curator's categories, and by the areas of topics."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.enrich.map.regions import PERVASIVE
from generator.model.addresses import leaf_of, lineage
from generator.model.collection import Catalog
from generator.model.paper import Paper

COLOURS = 12  # As in the stylesheet. Readers can tell no more apart.
DOMINANT = 0.8  # A group with this share of the papers tells few of them apart, so its parts are coloured instead.
ENOUGH_CATEGORISED = 0.5  # With this share of papers in categories, those are the first way.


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
