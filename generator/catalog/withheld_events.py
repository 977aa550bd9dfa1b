"""Taking hidden and removed papers out of a conference's programme."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from generator.catalog.ledger.assignment import Ledger
from generator.catalog.ledger.fingerprints import TITLE, text_key
from generator.catalog.merging.comparable import letters, words
from generator.catalog.sessions import SessionNames, papers_by_session
from generator.model.addresses import session_path
from generator.model.collection import Catalog
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.programme import Event, Timetable
from generator.text import RichText

_TITLE_BREAK = re.compile(r"[:：()\[\]|\"“”]|\s(?:[-–—]|by)\s")
_QUOTABLE_WORDS = 3  # A shorter title may occur in another text by chance.
_MISSPELT = 0.8  # The least similarity between a title and a misspelling of it.


def without_withheld(timetable: Timetable, catalog: Catalog, hidden: Sequence[Paper], ledger: Ledger) -> Timetable:
    """Leave out the talks of hidden and removed papers, and the sessions that only hidden papers had."""
    ledger_lines = ledger.titles_without_pages()
    if not (hidden or ledger_lines):
        return timetable
    finder = _HiddenPaperFinder(timetable.events, catalog, hidden)
    events, problems = [], list(timetable.problems)
    for event in timetable.events:
        title = _readable(event.title)
        line = None if finder.is_public(title) else ledger_lines.get(text_key(TITLE, letters(title)))
        if finder.is_for_hidden(event) or (line and line.hidden_as):
            problems.append(Problem(timetable.file, event.line, "left out, since its paper is hidden", "note"))
        elif line:
            advice = "delete it, or reword its title if it is another event"
            message = f"this event is left out, since its paper is no longer published; {advice}"
            problems.append(Problem(timetable.file, event.line, message))
        elif finder.quotes_hidden(_readable(event.description)):
            message = "the description is left out, since it names a hidden paper"
            problems.append(Problem(timetable.file, event.line, message, "note"))
            events.append(replace(event, description=""))
        else:
            events.append(event)
    return timetable._replace(events=events, problems=problems)


class _HiddenPaperFinder:
    """Tells whether an event names a hidden paper. It is less exact than placing a talk, since a miss is a leak."""

    def __init__(self, events: Sequence[Event], catalog: Catalog, hidden: Sequence[Paper]) -> None:
        self.public_titles = _titles(catalog.papers)
        self.hidden_titles = _titles(hidden) - self.public_titles
        self.quotable = [title for title in self.hidden_titles if len(title.split()) >= _QUOTABLE_WORDS]
        self.public_sessions = SessionNames(catalog.sessions)
        public_paths = set(map(session_path, catalog.sessions))
        sessions = papers_by_session(hidden, [])
        self.hidden_sessions = {name: each for name, each in sessions.items() if session_path(name) not in public_paths}
        self.all_sessions = SessionNames(catalog.sessions | self.hidden_sessions)

        public_keys = {key: paper for paper in catalog.papers for key in _keys([paper])}
        self.hidden_keys = _keys(hidden) - public_keys.keys()
        # Both files may just number their rows. Numbers are the papers' keys only if some talk shows them to be.
        keyed = [(event, public_keys[event.key.casefold()]) for event in events if event.key.casefold() in public_keys]
        self.numbers_are_keys = any(_bare(_readable(event.title)) in _titles([paper]) for event, paper in keyed)

    def is_public(self, title: str) -> bool:
        """Whether this is exactly the title of a published paper or of a session that has one."""
        return _bare(title) in self.public_titles or bool(self.public_sessions.exactly(title))

    def is_for_hidden(self, event: Event) -> bool:
        title = _readable(event.title)
        if self.is_public(title):
            return False
        if event.key.casefold() in self.hidden_keys and (self.numbers_are_keys or not event.key.isdigit()):
            return True
        if _bare(title) in self.hidden_titles or title.casefold() in self.hidden_keys or self.quotes_hidden(title):
            return True
        if self.all_sessions.meant_by(event) in self.hidden_sessions:
            return True
        if self.public_sessions.meant_by(replace(event, session="")):
            return False
        parts = map(_bare, _TITLE_BREAK.split(title))
        return not self.hidden_titles.isdisjoint(parts) or self._is_near_hidden(_bare(title))

    def quotes_hidden(self, text: str) -> bool:
        padded = f" {_bare(text)} "
        return any(f" {title} " in padded for title in self.quotable)

    def _is_near_hidden(self, title: str) -> bool:
        """Whether it is the start of a hidden title, or more like one than like any other."""
        if len(title.split()) >= _QUOTABLE_WORDS and any(each.startswith(title) for each in self.hidden_titles):
            return True
        near = get_close_matches(title, self.hidden_titles, n=1, cutoff=_MISSPELT)
        return bool(near) and get_close_matches(title, [*near, *self.public_titles], n=1, cutoff=_MISSPELT) == near


def _readable(text: str) -> str:
    return RichText.parse(text).readable()


def _bare(title: str) -> str:
    return " ".join(words(title))


def _titles(papers: Iterable[Paper]) -> set[str]:
    """Every title that the papers go by: shown, short and as each source gives it."""
    titles: set[str] = set()
    for paper in papers:
        forms = [paper.title, paper.short_title, *(record.title for record in paper.records)]
        titles.update(_bare(form.readable()) for form in forms if form)
    return titles - {""}


def _keys(papers: Iterable[Paper]) -> set[str]:
    """The papers' ids, and their keys in the sources."""
    keys: list[str | None] = []
    for paper in papers:
        keys += [paper.id, *paper.former_ids, paper.doi, paper.arxiv, paper.openreview]
        for record in paper.records:
            keys += [record.source_key, record.cite_as]
    return {key.casefold() for key in keys if key}
