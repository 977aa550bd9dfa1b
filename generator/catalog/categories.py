"""The curator's categories: one spelling each, checked against the allowed ones, and in the curator's order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from generator.catalog.merging.precedence import work_digest
from generator.model.addresses import NESTING, leaf_of, lineage, names_in
from generator.model.collection import SourceFile
from generator.model.paper import Paper, Record
from generator.model.problem import Problem, suggestion


class CategoryTree:
    """All the categories that the options allow or the sources mention, in order of first mention."""

    def __init__(self, files: Sequence[SourceFile], allowed: Sequence[str]) -> None:
        self._place_of_file = {file.file: place for place, file in enumerate(files)}
        self._spellings: dict[str, str] = {}  # In order of first mention.
        for category in allowed:
            self._register(category)
        self._allowed = dict(self._spellings)
        self._allowed_by_leaf: dict[str, list[str]] = defaultdict(list)
        for category in self._allowed.values():
            self._allowed_by_leaf[leaf_of(category).casefold()].append(category)
        for file in files:
            for record in file.records:
                for category in record.categories:
                    self._spelling(category)

    def settle(self, papers: Iterable[Paper]) -> list[Problem]:
        """Give each paper's categories their one spelling, and report those that are not allowed."""
        problems = []
        for paper in papers:
            if self._allowed:
                unknown = (each for each in paper.categories if self._spelling(each).casefold() not in self._allowed)
                problems += [self._unknown(category, paper) for category in unknown]
            settled = tuple(dict.fromkeys(map(self._spelling, paper.categories)))
            if settled != paper.categories:
                paper.categories = settled
                paper.digest = work_digest(paper)
        return problems

    def papers_in_each(self, papers: Iterable[Paper]) -> dict[str, list[Paper]]:
        """Each category's papers, with those of its subcategories. Both are in the curator's order."""
        members: dict[str, list[Paper]] = defaultdict(list)
        for paper in papers:
            for category in {ancestor for own in paper.categories for ancestor in lineage(own)}:
                members[category].append(paper)
        place = {category: at for at, category in enumerate(self._spellings.values())}
        in_order = sorted(members, key=lambda category: [place[each] for each in lineage(category)])
        return {
            category: sorted(members[category], key=partial(self._first_mention, category)) for category in in_order
        }

    def _spelling(self, category: str) -> str:
        """A category's one spelling. A subcategory may go by its last name, if only one allowed category has that."""
        if category.casefold() in self._spellings:
            return self._spellings[category.casefold()]
        namesakes = self._allowed_by_leaf.get(category.casefold(), [])
        return namesakes[0] if len(namesakes) == 1 else self._register(category)

    def _register(self, category: str) -> str:
        path = ""
        for name in names_in(category):
            path = f"{path}{NESTING}{name}" if path else name
            path = self._spellings.setdefault(path.casefold(), path)
        return path

    def _first_mention(self, category: str, paper: Paper) -> tuple[int, int]:
        records = [record for record in paper.records if self._is_in(record, category)] or paper.records
        return min((self._place_of_file[record.origin.file], record.origin.line) for record in records)

    def _is_in(self, record: Record, category: str) -> bool:
        return any(category in lineage(self._spelling(own)) for own in record.categories)

    def _unknown(self, category: str, paper: Paper) -> Problem:
        record = next((record for record in paper.records if category in record.categories), None)
        namesakes = self._allowed_by_leaf.get(category.casefold())
        if namesakes:
            hint = f"write {' or '.join(map(repr, namesakes))}"
        else:
            hint = suggestion(category, {*self._allowed.values(), *map(leaf_of, self._allowed.values())})
        given = "" if record else ", which a correction gives this paper"
        return Problem(*(record or paper.records[0]).origin, f"unknown category '{category}'{given}; {hint}")
