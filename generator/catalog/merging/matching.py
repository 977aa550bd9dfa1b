"""Whether what a search of some service found is a paper that we already have."""

from collections.abc import Sequence
from typing import TypeVar

from generator.catalog.merging.grouping import Grouper, Rulings
from generator.catalog.merging.signatures import signature_of
from generator.model.paper import Work

Found = TypeVar("Found", bound=Work)


def matches(paper: Work, results: Sequence[Found]) -> list[Found]:
    """The results that merging would join to the paper, in their order. Where two different ones fit it, none."""
    works: list[Work] = [paper, *results]
    files = [[str(position)] for position in range(len(works))]
    grouper = Grouper(works, [signature_of(work) for work in works], files)
    group = next(members for members in grouper.group(Rulings()) if 0 in members)
    # In one person's list, a short title is one paper's. In the whole literature it is many papers'.
    if all(grouper.comparison(0, position).rests_on_a_short_title for position in group if position):
        return []
    return [results[position - 1] for position in sorted(group) if position]
