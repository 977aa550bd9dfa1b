"""The papers that a line such as {author: Ann Roe, year: 2020-2024} asks for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, get_args

import yaml

from generator.exports.citation import kind_of
from generator.model.addresses import leaf_of, lineage, venue_label
from generator.model.collection import Team
from generator.model.paper import Paper
from generator.model.problem import suggestion
from generator.pages.page_kind import PageContext
from generator.pages.parts.listings import listed
from generator.pages.parts.rows import RowStyle
from generator.text.folding import fold

EXAMPLE = "{author: Ann Roe, year: 2024}"
# For each filter, every value by which it finds a paper.
_VALUES: dict[str, Callable[[Paper], Iterable[str]]] = {
    "category": lambda paper: [
        name for each in paper.categories for path in lineage(each) for name in (path, leaf_of(path))
    ],
    "author": lambda paper: [text for name in paper.authors for text in (name.text, name.western)],
    "venue": lambda paper: [paper.venue, venue_label(paper.venue, paper.year)] if paper.venue else [],
    "year": lambda paper: [str(paper.year)] if paper.year else [],
    "kind": lambda paper: [kind_of(paper)],
    "id": lambda paper: [paper.id, *paper.former_ids],
    "topic": lambda paper: paper.topics,
    "session": lambda paper: paper.sessions,
}
_YEARS = re.compile(r"(\d{4})(?: ?[-–] ?(\d{4}))?")


class SelectionError(Exception):
    pass


class Selection:
    def __init__(self, papers: list[Paper], team: Team) -> None:
        self.papers, self.members = papers, team.by_spelling
        self._indexes: dict[str, dict[str, list[int]]] = {}

    def listed(self, request: str, context: PageContext) -> tuple[dict[str, Any], list[str]]:
        """The rows and their legend, and a warning for each value that finds nothing."""
        filters = _parsed(request)
        limit = _limit(filters.pop("limit")) if "limit" in filters else None
        style = _style(filters.pop("style", ["plain"]))
        rows, options = context.rows, context.project.options
        if style == "references" and not options.citation_style:
            raise SelectionError("a list of references needs the option 'citation_style'")
        papers, warnings = self.chosen(filters)
        papers = papers[:limit]
        return listed(papers, rows, style, rows.every_abstract or len(papers) <= options.page_size), warnings

    def chosen(self, filters: Mapping[str, Sequence[str]]) -> tuple[list[Paper], list[str]]:
        """The papers that have one of the values of every filter, and a warning for each value that finds nothing."""
        positions: Iterable[int] = range(len(self.papers))
        warnings = []
        for name, values in filters.items():
            found = {value: self._find(name, value) for value in values}
            warnings += [self._warning(name, value) for value in values if not found[value]]
            wanted = dict.fromkeys(position for each in found.values() for position in each)
            if name == "id":  # Ids keep the order that they were written in.
                so_far = set(positions)
                positions = [position for position in wanted if position in so_far]
            else:
                positions = [position for position in positions if position in wanted]
        papers = [self.papers[position] for position in positions]
        if not (papers or warnings):
            warnings.append("no paper meets all the conditions of this list")
        return papers, warnings

    def _find(self, name: str, value: str) -> list[int]:
        if name not in self._indexes:
            self._indexes[name] = defaultdict(list)
            for position, paper in enumerate(self.papers):
                for key in {_key(text) for text in self._values(name, paper)}:
                    self._indexes[name][key].append(position)
        keys = _years(value) if name == "year" else [_key(value)]
        return [position for key in keys for position in self._indexes[name].get(key, ())]

    def _values(self, name: str, paper: Paper) -> list[str]:
        """A member's name also finds the papers that spell it another way."""
        values = list(_VALUES[name](paper))
        return values + [self.members[text].name for text in values if name == "author" and text in self.members]

    def _warning(self, name: str, value: str) -> str:
        known = sorted({text for paper in self.papers for text in self._values(name, paper)})
        if name == "kind":
            return f"no paper has the kind '{value}'; these papers have {', '.join(known)}"
        nearest = [] if name == "year" else get_close_matches(value, known, n=1)
        return f"no paper has the {name} '{value}'" + (f"; did you mean '{nearest[0]}'?" if nearest else "")


def _parsed(request: str) -> dict[str, list[str]]:
    text = request.strip().removeprefix(":").strip()
    try:
        table = yaml.compose(text if text.startswith("{") else f"{{{text}}}", yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError):
        table = None
    if not isinstance(table, yaml.MappingNode):
        raise SelectionError(f"this list's conditions cannot be read; write them as in {EXAMPLE}")
    filters: dict[str, list[str]] = {}
    for key, node in table.value:
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        if not items or not all(isinstance(item, yaml.ScalarNode) and item.value for item in (key, *items)):
            raise SelectionError(f"write each condition as in {EXAMPLE}, with quotes round a value that has a comma")
        known = [*_VALUES, "limit", "style"]
        if key.value not in known:
            raise SelectionError(f"a list has no condition '{key.value}'; {suggestion(key.value, known)}")
        if key.value in filters:
            raise SelectionError(f"'{key.value}' is given twice; write several values as [one, another]")
        filters[key.value] = [item.value for item in items]
    return filters


def _limit(values: list[str]) -> int:
    text = ", ".join(values)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise SelectionError(f"'limit' must be a whole number such as 10, not '{text}'")
    return int(text)


def _style(values: list[str]) -> RowStyle:
    styles: dict[str, RowStyle] = {style: style for style in get_args(RowStyle)}
    text = ", ".join(values)
    if text not in styles:
        raise SelectionError(f"a list has no style '{text}'; {suggestion(text, styles)}")
    return styles[text]


def _years(value: str) -> list[str]:
    found = _YEARS.fullmatch(value)
    if not found:
        raise SelectionError(f"'{value}' is not a year such as 2024, or years such as 2020-2024")
    first, last = sorted((int(found[1]), int(found[2] or found[1])))
    return [str(year) for year in range(first, last + 1)]


def _key(text: str) -> str:
    return " ".join(fold(text).split())
