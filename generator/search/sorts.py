"""The orders that the field table asks for."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from generator.model.fields import Field, FieldTable
from generator.model.paper import Paper
from generator.search.numbering import Group
from generator.search.tables import Table
from generator.search.tokens import in_browser_order


def sorted_fields(table: FieldTable) -> list[Field]:
    """Those that papers are not numbered by already."""
    return [field for field in table if field.sort and field.name not in Group._fields]


def rank_table(table: FieldTable, papers: Sequence[Paper]) -> Table:
    """Under each field's name, every paper's rank: 1 for the lowest value, and 0 for none."""
    names = in_browser_order(field.name for field in sorted_fields(table))
    ranks = [rank for name in names for rank in _ranks([_value(table[name], paper) for paper in papers])]
    return Table(names, np.full(len(names), len(papers)), [np.array(ranks, np.int32)])


def _value(field: Field, paper: Paper) -> Any:
    if field.is_known(paper):
        return field.as_json(paper)
    # A paper has a date only where that says more than its year.
    return f"{paper.year:04}" if field.name == "date" and paper.year else None


def _ranks(values: Sequence[Any]) -> list[int]:
    rank_of = {value: rank for rank, value in enumerate(sorted(set(values) - {None}), 1)}
    return [rank_of.get(value, 0) for value in values]
