"""The order in which papers are numbered, and the tables that filters and look-ups by name use."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from generator.model import Paper
from generator.search.tables import Table, list_table
from generator.search.tokens import name_key
from generator.text import fold

_LEADING_MARKS = re.compile(r"[\W_]*")
_CONTROL = re.compile(r"[\0-\x1f]")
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


def name_tables(papers: Sequence[Paper]) -> dict[str, Table]:
    ids: dict[str, list[int]] = {}
    topics, keywords, authors = (defaultdict[str, list[int]](list) for _ in range(3))
    for number, paper in enumerate(papers):
        ids[paper.id] = [number]
        for former_id in paper.former_ids:
            ids.setdefault(former_id, [number])
        for topic in paper.topics:
            topics[topic].append(number)
        for tag in paper.tags:
            keywords[tag].append(number)
        for author in paper.authors:
            authors[author].append(number)
    return {
        "ids": list_table(ids),
        "topics": list_table({_one_line(topic): numbers for topic, numbers in topics.items()}),
        "keywords": list_table(_by_folded_keyword(keywords)),
        "authors": list_table(_by_filed_name(authors)),
    }


def _one_line(name: str) -> str:
    return name if name.isprintable() else _CONTROL.sub(" ", name)


def _by_folded_keyword(keywords: dict[str, list[int]]) -> dict[str, list[int]]:
    merged: dict[str, list[int]] = {}
    for keyword, numbers in keywords.items():
        key = fold(_one_line(keyword))
        merged[key] = sorted(merged[key] + numbers) if key in merged else numbers
    return merged


def _by_filed_name(authors: dict[str, list[int]]) -> dict[str, list[int]]:
    """Keys are the filed name, a tab, and the name as written unless capitals and word order alone give it."""
    filed = {}
    for author, numbers in authors.items():
        name = _one_line(author)
        key = name_key(name)
        family, _, given = key.partition(" ")
        is_regular = name.isascii() and f"{given} {family}".title() == name
        filed[f"{key}\t{'' if is_regular else name}"] = numbers
    return filed
