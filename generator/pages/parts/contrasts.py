"""The topics that are commoner in one set of papers than in another, by more than chance would explain."""

from collections import Counter
from math import exp, lgamma
from typing import NamedTuple

FALSE_ALARMS = 0.05  # At most this share of comparisons between two like sets shows any topic at all.
FEWEST_PAPERS = 5
LEAST_RATIO = 1.25  # In very large sets, even a slight difference is beyond chance.


class Tally(NamedTuple):
    papers: int
    topics: Counter[str]

    def share(self, topic: str) -> float:
        return self.topics[topic] / self.papers


def commoner_in(here: Tally, there: Tally) -> list[str]:
    """The clearest case first."""
    tags_here, tags_there = here.topics.total(), there.topics.total()
    if not (tags_here and tags_there):
        return []
    limit = FALSE_ALARMS / 2 / len(here.topics.keys() | there.topics.keys())  # For every topic, in both directions.
    chances = {}
    for topic, count in here.topics.items():
        # Papers with abstracts or keywords get more topics of every kind, so its share of the tags must be higher too.
        sizes = ((here.papers, there.papers), (tags_here, tags_there))
        other = there.topics[topic]
        if count >= FEWEST_PAPERS and all(count / ours >= LEAST_RATIO * other / theirs for ours, theirs in sizes):
            chances[topic] = max(chance_of_as_many(count, ours, other, theirs) for ours, theirs in sizes)
    return sorted((topic for topic in chances if chances[topic] < limit), key=lambda topic: (chances[topic], topic))


def chance_of_as_many(count: int, size: int, other_count: int, other_size: int) -> float:
    """Fisher's exact test, one-sided. SciPy's takes longer to import than a small site takes to build."""
    total = count + other_count
    term = exp(_log_ways(size, count) + _log_ways(other_size, other_count) - _log_ways(size + other_size, total))
    chance = term
    for ours in range(count, min(size, total)):
        term *= (size - ours) * (total - ours) / ((ours + 1) * (other_size - total + ours + 1))
        chance += term
    return chance


def _log_ways(among: int, chosen: int) -> float:
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)
