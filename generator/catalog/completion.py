"""Fetched values fill a paper's gaps, and never replace the owner's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from operator import attrgetter

from generator.catalog.merging.comparable import is_generic, letters, words
from generator.catalog.merging.grouping import matches
from generator.catalog.merging.precedence import combine, work_digest
from generator.model.fields import FieldTable
from generator.model.paper import Paper, Record, fill_gaps, has_gaps, ids_of
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.lookups import Lookups
from generator.runtime import Workers
from generator.text import RichText

SEARCH = "search:"
_NICKNAME = 3  # Words.


def combine_by_rank(records: Sequence[Record], table: FieldTable) -> Paper:
    """Merge the owner's records, and only then those that were fetched."""
    whole = combine(records, table)
    if len(records) == 1:
        return whole
    accounts = [*records, *(record.as_given for record in records if record.as_given)]
    ranks = sorted({record.rank for record in accounts})
    if len(ranks) == 1:
        return whole
    paper, *others = (combine([each for each in accounts if each.rank == rank], table) for rank in ranks)
    for other in others:
        fill_gaps(paper, other, table)
    paper.records = tuple(sorted(whole.records, key=attrgetter("rank")))
    paper.digest = work_digest(paper)
    return paper


def search_id(record: Record) -> str:
    """The name under which the result of searching for a paper is kept. No correction changes it."""
    return SEARCH + sha256(letters((record.title or record.abstract).readable())).hexdigest()[:16]


def to_search_for(papers: Sequence[Paper]) -> dict[str, Paper]:
    """Papers of one title could not be told apart. A correction that empties an id says not to look for one."""
    wanted = [
        (search_id(paper.records[0]), paper)
        for paper in papers
        if has_gaps(paper) and not (ids_of(paper) or paper.corrected & {"doi", "arxiv"})
    ]
    counts = Counter(name for name, _ in wanted)
    return {name: paper for name, paper in wanted if counts[name] == 1 and not is_generic(paper.title.readable())}


def _is_same(paper: Paper, found: Record) -> bool:
    """An id may have been copied from the row above. But lists also call papers by a nickname, with just a link."""
    if paper.corrected & {"doi", "arxiv"} or paper.title.plain.lower() == found.title.plain.lower():
        return True
    is_nickname = len(words(paper.title.readable())) <= _NICKNAME and not (paper.authors or paper.abstract)
    return is_nickname or bool(matches(paper, [found]))


class Completion:
    """`complete: true`, from what `paperindex fetch` has saved. A paper keeps its records, and so its address."""

    def __init__(self, project: Project, workers: Workers) -> None:
        self._table, self._lookups = project.fields, Lookups(project, workers)
        self._venues: dict[str, str] = {}  # A venue keeps the spelling that the sources have.

    def found_titles(self, records: Sequence[Record]) -> Iterator[tuple[RichText, set[int]]]:
        """The title that each record without one will be shown under, so that a correction can name it so."""
        for position, record in enumerate(records):
            if not record.title:
                for found in self._records(ids_of(record) or self._found_for(search_id(record))):
                    yield found.title, {position}

    def apply(self, papers: Sequence[Paper]) -> list[Problem]:
        problems = []
        searched = to_search_for(papers)
        self._venues.update((paper.venue.lower(), paper.venue) for paper in papers if paper.venue)
        holders = {identifier: paper for paper in papers for identifier in ids_of(paper)}
        for paper in filter(has_gaps, papers):
            for found in self._records(ids_of(paper)):
                if _is_same(paper, found):
                    self._fill(paper, found)
                else:
                    message = f"this paper's id is that of '{found.title.readable()}', so nothing was filled in from it"
                    problems.append(Problem(*paper.records[0].origin, message))
        for name, paper in searched.items():
            for found in self._records(self._found_for(name)):
                self._fill(paper, found)
            if twin := next(
                (holders[each] for each in ids_of(paper) if holders.setdefault(each, paper) is not paper), None
            ):
                file, line = twin.records[0].origin
                message = f"a search shows this to be the paper at {file}:{line}; a 'merge' correction would join them"
                problems.append(Problem(*paper.records[0].origin, message, "note"))
        return problems

    def _found_for(self, search: str) -> list[str]:
        return list(self._lookups.row(search).get("found", ()))

    def _records(self, ids: list[str]) -> list[Record]:
        return list(filter(None, map(self._lookups.records.get, ids)))

    def _fill(self, paper: Paper, found: Record) -> None:
        venue = paper.venue
        fill_gaps(paper, found, self._table, paper.corrected)
        if paper.venue and not venue:
            paper.venue = self._venues.setdefault(paper.venue.lower(), paper.venue)
        paper.digest = work_digest(paper)
