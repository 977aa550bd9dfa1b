"""The filters that the field table asks for, and the table of papers by value that they read."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, Literal

from generator.model.category import NESTING, lineage
from generator.model.collection import Catalog
from generator.model.fields import CODECS, Field
from generator.model.paper import Paper
from generator.search.numbering import Group, filter_value

# Papers are numbered by the "grouped" ones. The "listed" ones are in the table of facets. The "exact" ones have
# too many values to tick, and each has a table of its own.
FacetKind = Literal["grouped", "listed", "exact"]

_EXACT = ("authors", "shown_keywords")
# These come first, and the manifest has their values, so that they can be suggested and shown with nothing else loaded.
_SUBJECTS = ("categories", "topics")


class Facets:
    def __init__(self, catalog: Catalog, papers: Sequence[Paper]) -> None:
        """`papers` are in order of number."""
        self.catalog = catalog
        others = [field for field in catalog.fields if field.name not in _SUBJECTS]
        self.fields = [field for field in (*map(catalog.fields.__getitem__, _SUBJECTS), *others) if field.filter]
        self.values = {
            field: [_values(field, paper) for paper in papers] for field in self.fields if _kind(field) == "listed"
        }

    def keys(self) -> list[list[str]]:
        """For each paper, its keys in the table of facets: a filter's name, a tab and a value."""
        keys: list[list[str]] = [[] for _ in self.catalog.papers]
        for field, values in self.values.items():
            for own, found in zip(keys, values, strict=True):
                own += [f"{field.filter}\t{value}" for value in found]
        return keys

    def manifest(self) -> list[dict[str, Any]]:
        """In the order of the search page. Having code is no field, but it is a filter."""
        return [{"name": "code", "kind": "grouped", "isFlag": True}, *map(self._entry, self.fields)]

    def _entry(self, field: Field) -> dict[str, Any]:
        entry = {
            "name": field.filter,
            "field": field.name,
            "kind": _kind(field),
            "isFlag": field.type == "flag",
            "isUnused": not any(map(field.is_known, self.catalog.papers)),
            "nesting": field.name == "categories" and NESTING,
            "totals": field.name in _SUBJECTS and self._totals(field),
        }
        return {trait: value for trait, value in entry.items() if value}

    def _totals(self, field: Field) -> list[tuple[str, int]]:
        counts = Counter(chain.from_iterable(self.values[field]))
        curated = self.catalog.categories if field.name == "categories" else ()
        return [(value, counts[value]) for value in dict.fromkeys([*curated, *sorted(counts)]) if counts[value]]


def _kind(field: Field) -> FacetKind:
    return "exact" if field.name in _EXACT else "grouped" if field.filter in Group._fields else "listed"


def _values(field: Field, paper: Paper) -> Sequence[str]:
    """A paper in a category is in its parents too."""
    if not field.is_known(paper):
        return ()
    value = field.as_json(paper)
    if field.name == "categories":
        return sorted({path for category in value for path in lineage(category)})
    return list(map(filter_value, value if CODECS[field.type].empty == () else [value]))
