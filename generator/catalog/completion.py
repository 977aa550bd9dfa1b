"""Fetched values fill a paper's gaps, and never replace the owner's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from operator import attrgetter

from generator.catalog.merging.comparable import is_generic, letters, words
from generator.catalog.merging.grouping import matches
from generator.catalog.merging.precedence import combine, work_digest
from generator.model.fields import FieldTable
from generator.model.paper import Paper, Record, SourceRank, Work, fill_gaps, has_gaps, ids_of
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.lookups import Lookups
from generator.runtime import Workers
from generator.text import RichText

SEARCH = "search:"
_NICKNAME = 3  # Words.


def combine_by_rank(records: Sequence[Record], table: FieldTable) -> Paper:
    """Make one paper of its records. The owner's are merged first, and those that were fetched only fill gaps."""
    whole = combine(records, table)
    if len(records) == 1:
        return whole
    by_rank: dict[SourceRank, list[Record]] = defaultdict(list)
    for record in [*records, *(record.as_given for record in records if record.as_given)]:
        by_rank[record.rank].append(record)
    if len(by_rank) == 1:
        return whole
    paper, *others = [combine(by_rank[rank], table) for rank in sorted(by_rank)]
    for other in others:
        fill_gaps(paper, other, table)
    paper.records = tuple(sorted(whole.records, key=attrgetter("rank")))
    paper.digest = work_digest(paper)
    return paper


def search_id(record: Record) -> str:
    """The name under which the result of searching for a paper is kept. No correction changes it."""
    return SEARCH + sha256(letters((record.title or record.abstract).readable())).hexdigest()[:16]


def to_search_for(papers: Sequence[Paper]) -> dict[str, Paper]:
    """The papers that have gaps and no id, by `search_id`. Those that a title cannot single out are left out."""
    wanted: dict[str, list[Paper]] = defaultdict(list)
    for paper in papers:
        # A correction that empties an id says not to look for one.
        if has_gaps(paper) and not (ids_of(paper) or has_corrected_id(paper)):
            wanted[search_id(paper.records[0])].append(paper)
    searches = {}
    for name, (paper, *namesakes) in wanted.items():
        if not (namesakes or is_generic(paper.title.readable())):
            searches[name] = paper
    return searches


def has_corrected_id(paper: Work) -> bool:
    return isinstance(paper, Paper) and bool(paper.corrected & {"doi", "arxiv"})


def is_same_paper(paper: Work, found: Work) -> bool:
    """Whether the record that a paper's id leads to is that paper. The id may have been copied from the row above."""
    if has_corrected_id(paper) or paper.title.plain.lower() == found.title.plain.lower():
        return True
    # Lists also call a paper by a nickname, with just a link.
    is_nickname = len(words(paper.title.readable())) <= _NICKNAME and not (paper.authors or paper.abstract)
    return is_nickname or bool(matches(paper, [found]))


class Completion:
    """Carries out `complete: true` with what `paperindex fetch` has saved. A paper keeps its records and address."""

    def __init__(self, project: Project, workers: Workers) -> None:
        self._table, self._lookups = project.fields, Lookups(project, workers)
        self._venues: dict[str, str] = {}  # A venue keeps the spelling that the sources have.

    def found_titles(self, records: Sequence[Record]) -> Iterator[tuple[RichText, int]]:
        """The title that each record without one will be shown under, with that record's position."""
        for position, record in enumerate(records):
            if not record.title:
                for found in self._records(ids_of(record) or self._found_for(search_id(record))):
                    yield found.title, position

    def apply(self, papers: Sequence[Paper]) -> list[Problem]:
        # These three are as the sources have them, before anything is filled in.
        searched = to_search_for(papers)
        self._venues.update((paper.venue.lower(), paper.venue) for paper in papers if paper.venue)
        holders = {identifier: paper for paper in papers for identifier in ids_of(paper)}
        return [*self._fill_by_id(papers), *self._fill_by_search(searched, holders)]

    def _fill_by_id(self, papers: Sequence[Paper]) -> Iterator[Problem]:
        for paper in filter(has_gaps, papers):
            for found in self._records(ids_of(paper)):
                if is_same_paper(paper, found):
                    self._fill(paper, found)
                else:
                    message = f"this paper's id is that of '{found.title.readable()}', so nothing was filled in from it"
                    yield Problem(*paper.records[0].origin, message)

    def _fill_by_search(self, searched: dict[str, Paper], holders: dict[str, Paper]) -> Iterator[Problem]:
        """`holders` has the paper of each id."""
        for name, paper in searched.items():
            for found in self._records(self._found_for(name)):
                self._fill(paper, found)
            for identifier in ids_of(paper):
                holder = holders.setdefault(identifier, paper)
                if holder is not paper:
                    file, line = holder.records[0].origin
                    message = f"a search shows this to be the paper at {file}:{line}"
                    yield Problem(*paper.records[0].origin, f"{message}; a 'merge' correction would join them", "note")
                    break

    def _found_for(self, search: str) -> list[str]:
        return list(self._lookups.row(search).get("found", ()))

    def _records(self, ids: list[str]) -> list[Record]:
        return list(filter(None, map(self._lookups.records.get, ids)))

    def _fill(self, paper: Paper, found: Record) -> None:
        had_venue = bool(paper.venue)
        fill_gaps(paper, found, self._table, paper.corrected)
        if paper.venue and not had_venue:
            paper.venue = self._venues.setdefault(paper.venue.lower(), paper.venue)
        paper.digest = work_digest(paper)
