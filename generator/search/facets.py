"""The order in which papers are numbered, and the tables that filters and look-ups by name use."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, groupby
from typing import Any, NamedTuple

import numpy as np

from generator.model.paper import Paper
from generator.search.tables import Table, list_table
from generator.search.tokens import name_key
from generator.text import fold

_LEADING_MARKS = re.compile(r"[\W_]*")
_STATUS_RANKS = {"Oral": 0, "Spotlight": 1}


class Group(NamedTuple):
    """Papers that agree on these get consecutive numbers, so that counting them needs no data for each paper."""

    year: int | None
    venue: str | None
    status: str | None
    has_code: bool

    def rank(self) -> tuple[Any, ...]:
        venue, status = self.venue or "", self.status or ""
        return (-(self.year or 0), fold(venue), venue, _STATUS_RANKS.get(status, 2), status, not self.has_code)


class Numbering:
    """Newest first, then by venue, status and title: the order of browsing with no query."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        by_title = sorted(papers, key=lambda paper: (_title_key(paper), paper.id))
        group_of = [Group(paper.year, paper.venue, paper.status, bool(paper.code_url)) for paper in by_title]
        self.groups = sorted(set(group_of), key=Group.rank)
        numbers = {group: number for number, group in enumerate(self.groups)}
        self.group_by_title = np.array([numbers[group] for group in group_of], np.int32)
        self.papers = [by_title[at] for at in np.argsort(self.group_by_title, kind="stable").tolist()]

    def manifest(self) -> list[Any]:
        """[year, venue, [status, has code, size], ...] for each venue and year."""
        sized = zip(self.groups, np.bincount(self.group_by_title).tolist(), strict=True)
        return [
            [*edition, *([group.status, int(group.has_code), size] for group, size in groups)]
            for edition, groups in groupby(sized, lambda pair: pair[0][:2])
        ]

    def title_table(self) -> Table:
        """Each group is in order of title already, so naming the group that supplies each next title is enough."""
        return Table(["order"], np.array([len(self.papers)]), [self.group_by_title])


def _title_key(paper: Paper) -> str:
    title = paper.title.readable() if "$" in paper.title.plain else paper.title.plain
    return _LEADING_MARKS.sub("", fold(title), count=1)


def names_by_table(papers: Sequence[Paper]) -> dict[str, list[tuple[str, ...]]]:
    """For each table of names, the names of each paper."""
    return {
        "ids": [(paper.id, *paper.former_ids) for paper in papers],
        "topics": [paper.topics for paper in papers],
        "keywords": [paper.shown_keywords for paper in papers],
        "authors": [tuple(name.text for name in paper.authors) for paper in papers],
    }


def name_table(table: str, names: Sequence[Sequence[str]]) -> Table:
    key_of = {"keywords": fold, "authors": _author_key}.get(table, str)
    keys = {name: key_of(name.replace("\n", " ")) for name in set(chain.from_iterable(names))}
    lists = defaultdict(list)
    for number, own in enumerate(names):
        for key in set(map(keys.__getitem__, own)):
            lists[key].append(number)
    return list_table(lists)


def _author_key(name: str) -> str:
    """The filed name, a tab, and the name as written unless capitals and word order alone give it."""
    filed = name_key(name)
    family, _, given = filed.partition(" ")
    is_regular = name.isascii() and f"{given} {family}".title() == name
    return f"{filed}\t{'' if is_regular else name}"
