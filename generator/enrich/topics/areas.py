"""Grouping discovered topics into areas, by the papers that they share."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from generator.enrich.related.pairs import Pairs
from generator.enrich.words.forms import telling_stems

AREAS, MOST_AREAS = 0.8, 10  # The first is multiplied by the root of the number of topics.
FEWEST_TOPICS, LEAST_REACH = 8, 0.2  # Fewer topics, or topics of a smaller share of the papers, make one area.
NEAREST = 5  # Titles have few topics each, so those of a paper's nearest papers count too, and as much in all.
ONE_AREA = "Found in This Collection"


def group_into_areas(topics_of_papers: Sequence[Collection[str]], pairs: Pairs) -> dict[str, str]:
    """Each topic's area. The largest area comes first, and in each area the largest topic."""
    sizes = Counter(chain.from_iterable(topics_of_papers))
    names = sorted(sizes, key=lambda name: (-sizes[name], name))
    shared = [name for name in names if sizes[name] > 1]
    if len(shared) < FEWEST_TOPICS or sum(map(bool, topics_of_papers)) < LEAST_REACH * len(topics_of_papers):
        return dict.fromkeys(names, ONE_AREA)
    count = min(MOST_AREAS, round(AREAS * sqrt(len(shared))))
    groups = _communities(_links(shared, topics_of_papers, pairs), count)
    groups.sort(key=lambda group: -sum(sizes[names[topic]] for topic in group))
    areas: dict[str, str] = {}
    for group in groups:
        own = [names[topic] for topic in sorted(group)]
        areas |= dict.fromkeys(own, _area_name(own))
    strays = [name for name in names if name not in areas]
    return areas | dict.fromkeys(strays, ONE_AREA)


def _area_name(topics: Sequence[str]) -> str:
    """The largest topic, and the next that is not just a wider or narrower form of it."""
    stems = telling_stems(topics[0])
    others = [name for name in topics[1:] if not (telling_stems(name) <= stems or stems <= telling_stems(name))]
    return " & ".join([topics[0], *others[:1]])


def _links(names: Sequence[str], topics_of_papers: Sequence[Collection[str]], pairs: Pairs) -> NDArray[np.float64]:
    """For each two topics, how many papers have both, and a little for each two like papers that have one each."""
    total, numbers = len(topics_of_papers), {name: number for number, name in enumerate(names)}
    entries = [(paper, numbers[name]) for paper, own in enumerate(topics_of_papers) for name in own if name in numbers]
    papers, topics = np.array(entries, np.int32).T
    tags = Pairs(papers, topics, np.ones(len(papers), np.float32))
    everyone = np.arange(total, dtype=np.int32)
    nearest = pairs.best(NEAREST)
    links = np.zeros((len(names), len(names)))
    for firsts, seconds, worth in ((everyone, everyone, NEAREST), (nearest.papers, nearest.others, 1)):
        pair, ours = tags.of_each(firsts, tags.offsets(total))
        tag, theirs = tags.of_each(seconds[pair], tags.offsets(total))
        np.add.at(links, (ours.others[tag], theirs.others), worth)
    np.fill_diagonal(links, 0)
    return links + links.T


def _communities(links: NDArray[np.float64], count: int) -> list[list[int]]:
    """Keep joining the lightest group to the one that its links favour most, until so many are left.

    A topic with no links joins none.
    """
    groups = {topic: [topic] for topic in np.flatnonzero(links.any(axis=1)).tolist()}
    weights = links.sum(axis=1)
    while len(groups) > count:
        lightest = min(groups, key=lambda group: weights[group] * len(groups[group]))
        topics = groups.pop(lightest)
        closest = max(groups, key=lambda group: links[lightest, group] / weights[group])
        groups[closest] += topics
        links[closest] += links[lightest]
        links[:, closest] += links[:, lightest]
        weights[closest] += weights[lightest]
    return list(groups.values())
