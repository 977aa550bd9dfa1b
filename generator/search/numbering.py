"""The order in which papers are numbered."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from generator.model.paper import Paper
from generator.search.tables import Table
from generator.text import fold

_LEADING_MARKS = re.compile(r"[\W_]*")
_STATUS_RANKS = {"Oral": 0, "Spotlight": 1}


class Group(NamedTuple):
    """Papers that agree on these get consecutive numbers, so that their filters need no data for each paper."""

    year: int | None
    venue: str | None
    status: str | None
    code: bool

    def rank(self) -> tuple[Any, ...]:
        venue, status = self.venue or "", self.status or ""
        return (-(self.year or 0), fold(venue), venue, _STATUS_RANKS.get(status, 2), status, not self.code)


class Numbering:
    """Newest first, then by venue, status and title: the order of browsing with no query."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        by_title = sorted(papers, key=lambda paper: (_title_key(paper), paper.id))
        group_of = [Group(paper.year, paper.venue, paper.status, bool(paper.code_url)) for paper in by_title]
        self.groups = sorted(set(group_of), key=Group.rank)
        numbers = {group: number for number, group in enumerate(self.groups)}
        self.group_by_title = np.array([numbers[group] for group in group_of], np.int32)
        self.papers = [by_title[at] for at in np.argsort(self.group_by_title, kind="stable").tolist()]

    def manifest(self) -> dict[str, Any]:
        """Each group is its values, as a filter would name them, and then its size."""
        sizes = np.bincount(self.group_by_title).tolist()
        groups = [[*map(filter_value, group), size] for group, size in zip(self.groups, sizes, strict=True)]
        return {"groupedBy": Group._fields, "groups": groups}

    def title_table(self) -> Table:
        """Each group is in order of title already, so naming the group that supplies each next title is enough."""
        return Table(["order"], np.array([len(self.papers)]), [self.group_by_title])


def _title_key(paper: Paper) -> str:
    title = paper.title.readable() if "$" in paper.title.plain else paper.title.plain
    return _LEADING_MARKS.sub("", fold(title), count=1)


def filter_value(value: object) -> str:
    """As the search page's address has it. It is empty when unknown, or when a flag is not set."""
    if isinstance(value, bool):
        return "1" if value else ""
    return "" if value is None else str(value)
