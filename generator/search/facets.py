"""How papers are numbered, filtered and sorted on the search page."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, Literal, NamedTuple

import numpy as np

from generator.model.addresses import NESTING, lineage
from generator.model.collection import Catalog
from generator.model.fields import CODECS, Field, FieldTable
from generator.model.paper import Paper
from generator.search.tables import Table
from generator.search.tokens import in_browser_order
from generator.text import fold

_LEADING_MARKS = re.compile(r"[\W_]*")
_STATUS_RANKS = {"Oral": 0, "Spotlight": 1}

# Papers are numbered by the "grouped" ones. The "listed" ones are in the table of facets. The "exact" ones have
# very many values, and each has a table of its own.
FacetKind = Literal["grouped", "listed", "exact"]

_EXACT = ("authors", "shown_keywords")
# These come first, and the manifest has their values, so that they can be suggested and shown with nothing else loaded.
_SUBJECTS = ("categories", "topics")


class PaperGroup(NamedTuple):
    """Papers that agree on these get consecutive numbers, so that their filters need no data for each paper."""

    year: int | None
    venue: str | None
    status: str | None
    code: bool

    def rank(self) -> tuple[Any, ...]:
        venue, status = self.venue or "", self.status or ""
        status_rank = _STATUS_RANKS.get(status, len(_STATUS_RANKS))
        return (-(self.year or 0), fold(venue), venue, status_rank, status, not self.code)


class Numbering:
    """By year from the newest, then by venue, status and title: the order of papers that tie in a search."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        by_title = sorted(papers, key=lambda paper: (_title_key(paper), paper.id))
        group_of = [PaperGroup(paper.year, paper.venue, paper.status, bool(paper.code_url)) for paper in by_title]
        self.groups = sorted(set(group_of), key=PaperGroup.rank)
        numbers = {group: number for number, group in enumerate(self.groups)}
        self.group_by_title = np.array([numbers[group] for group in group_of], np.int32)
        self.papers = [by_title[at] for at in np.argsort(self.group_by_title, kind="stable").tolist()]

    def manifest(self) -> dict[str, Any]:
        """Each group is its values, as a filter would name them, and then its size."""
        sizes = np.bincount(self.group_by_title).tolist()
        groups = [[*map(filter_value, group), size] for group, size in zip(self.groups, sizes, strict=True)]
        return {"groupedBy": PaperGroup._fields, "groups": groups}

    def title_table(self) -> Table:
        """The order by title, as the group that supplies each next title. Within a group, papers are in that order."""
        return Table(["order"], np.array([len(self.papers)]), [self.group_by_title])


def _title_key(paper: Paper) -> str:
    title = paper.title.readable() if "$" in paper.title.plain else paper.title.plain
    return _LEADING_MARKS.sub("", fold(title), count=1)


def filter_value(value: object) -> str:
    """A value as the search page's address has it. It is empty when unknown, or when a flag is not set."""
    if value is None or value is False:
        return ""
    if value is True:
        return "1"
    return str(value)


def values_of(field: Field, paper: Paper) -> Sequence[Any]:
    """The items of a field that holds a list, or else its one value."""
    value = field.as_json(paper)
    is_list = CODECS[field.type].empty == ()
    return list(value) if is_list else [value]


class Facets:
    """The filters that the field table asks for."""

    def __init__(self, catalog: Catalog, papers: Sequence[Paper]) -> None:
        """`papers` are in order of number."""
        self.catalog = catalog
        subjects = [catalog.fields[name] for name in _SUBJECTS]
        others = [field for field in catalog.fields if field.name not in _SUBJECTS]
        self.fields = [field for field in subjects + others if field.filter]
        listed = [field for field in self.fields if _kind(field) == "listed"]
        self.values = {field: [_filter_values(field, paper) for paper in papers] for field in listed}

    def keys(self) -> list[list[str]]:
        """For each paper, its keys in the table of facets: a filter's name, a tab and a value."""
        keys: list[list[str]] = [[] for _ in self.catalog.papers]
        for field, values in self.values.items():
            for own, found in zip(keys, values, strict=True):
                own += [f"{field.filter}\t{value}" for value in found]
        return keys

    def manifest(self) -> list[dict[str, Any]]:
        """The filters, in the order of the search page. The first, for papers with code, has no field."""
        return [{"name": "code", "kind": "grouped", "isFlag": True}, *map(self._entry, self.fields)]

    def _entry(self, field: Field) -> dict[str, Any]:
        entry = {
            "name": field.filter,
            "field": field.name,
            "kind": _kind(field),
            "isFlag": field.type == "flag",
            "isUnused": not self._is_useful(field),
            "nesting": field.name == "categories" and NESTING,
            "totals": field.name in _SUBJECTS and self._totals(field),
        }
        return {trait: value for trait, value in entry.items() if value}

    def _is_useful(self, field: Field) -> bool:
        papers = self.catalog.papers
        if field.name == "shown_keywords":  # A column of categories gives keywords too, which would only repeat them.
            return any(not {*paper.keywords} <= {*paper.categories} for paper in papers)
        return any(map(field.is_known, papers))

    def _totals(self, field: Field) -> list[tuple[str, int]]:
        counts = Counter(chain.from_iterable(self.values[field]))
        curated = self.catalog.categories if field.name == "categories" else ()
        return [(value, counts[value]) for value in dict.fromkeys([*curated, *sorted(counts)]) if counts[value]]


def _kind(field: Field) -> FacetKind:
    if field.name in _EXACT:
        return "exact"
    if field.filter in PaperGroup._fields:
        return "grouped"
    return "listed"


def _filter_values(field: Field, paper: Paper) -> Sequence[str]:
    if not field.is_known(paper):
        return ()
    values = values_of(field, paper)
    if field.name == "categories":  # A paper in a category is in its parents too.
        return sorted({path for category in values for path in lineage(category)})
    return list(map(filter_value, values))


def sorted_fields(table: FieldTable) -> list[Field]:
    """The fields that a reader can sort by, less those that papers are numbered by already."""
    return [field for field in table if field.sort and field.name not in PaperGroup._fields]


def rank_table(table: FieldTable, papers: Sequence[Paper]) -> Table:
    """Under each field's name, every paper's rank: 1 for the lowest value, and 0 for none."""
    names = in_browser_order(field.name for field in sorted_fields(table))
    ranks = []
    for name in names:
        ranks += _ranks([_sort_value(table[name], paper) for paper in papers])
    return Table(names, np.full(len(names), len(papers)), [np.array(ranks, np.int32)])


def _sort_value(field: Field, paper: Paper) -> Any:
    if field.name == "date" and (paper.year or paper.date):  # A paper has a date only where that says more than a year.
        return paper.year or 0, paper.date or ""
    if field.is_known(paper):
        return field.as_json(paper)
    return None


def _ranks(values: Sequence[Any]) -> list[int]:
    rank_of = {value: rank for rank, value in enumerate(sorted(set(values) - {None}), 1)}
    return [rank_of.get(value, 0) for value in values]
