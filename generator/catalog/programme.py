"""The papers of each session, their places in the programme, and the events that must be left out of it."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from generator.catalog.ledger.assignment import Ledger
from generator.catalog.ledger.fingerprints import title_key
from generator.catalog.merging.comparable import words
from generator.catalog.merging.precedence import combine
from generator.model.addresses import session_path
from generator.model.collection import Catalog, Event, Programme, Slot, Timetable
from generator.model.paper import Paper, Record
from generator.model.problem import Problem, nearest_choice
from generator.text import RichText
from generator.text.folding import fold

Sessions = Mapping[str, list[Paper]]

_SUBTITLE = re.compile(r"\s*(?:[:：(]|\s[-–—]\s)")
_NUMBERED_SESSION = re.compile(r"(?i)\bsession\s+[a-z]?\d")

_TITLE_BREAK = re.compile(r"[:：()\[\]|\"“”]|\s(?:[-–—]|by)\s")
_BEFORE_SUBTITLE = re.compile(r"[:：?!(—]|\s[-–]\s")
_STOCK_EVENT = re.compile(
    r"(?:(?:coffee|tea|lunch|break|dinner|reception|registration|welcome|opening|closing|remark|keynote|invited|talk"
    r"|panel|discussion|poster|demo|tutorial|workshop|session|award)s? ?)+"
)
_QUOTABLE_WORDS = 3  # A shorter title may occur in another text by chance.
_MISSPELT = 0.8  # The least similarity between a title and a misspelling of it.


def papers_by_session(papers: Sequence[Paper], files: Sequence[str]) -> dict[str, list[Paper]]:
    """List each session's papers, in the order of the source files and of the records that put them in it."""
    place_of_file = {file: place for place, file in enumerate(files)}
    mentions = []
    for paper in papers:
        names = {session_path(name): name for name in paper.sessions}
        for path, name in names.items():
            origins = [record.origin for record in _records_in(name, paper)]
            place = min((place_of_file.get(file, len(files)), line) for file, line in origins)
            mentions.append((place, path, name, paper))
    spellings: dict[str, str] = {}  # Those that differ only in case share an address, so they share a page.
    sessions = defaultdict(list)
    for _, path, name, paper in sorted(mentions, key=lambda mention: mention[0]):
        sessions[spellings.setdefault(path, name)].append(paper)
    return dict(sessions)


def _records_in(session: str, paper: Paper) -> Sequence[Record]:
    """The records that put a paper in a session. Where a correction did, all of them."""
    return [record for record in paper.records if session in record.sessions] or paper.records


def arrange(timetable: Timetable, catalog: Catalog) -> tuple[Programme, list[Problem]]:
    """Give each event its papers. One that bears a paper's title is its talk, and any other may be a session."""
    sessions = catalog.sessions
    rooms = list(dict.fromkeys(event.room for event in timetable.events))
    events = sorted(timetable.events, key=lambda event: (event.start, rooms.index(event.room), event.line))
    slots = list(_slots(events))
    by_title = {_letters(paper.title.readable()): paper for paper in catalog.papers}
    by_title |= {_letters(paper.short_title.readable()): paper for paper in catalog.papers if paper.short_title}
    names = _SessionNames(sessions)
    for slot in slots:
        paper = by_title.get(_letters(_readable(slot.event.title)))
        session = names.meant_by(slot.event)
        if paper and not names.exactly(slot.event.title):
            slot.papers, slot.is_talk = [paper], True
        elif session:
            slot.session, slot.papers = session, list(sessions[session])
    outer = _with_talks_inside(slots)

    problems = list(timetable.problems)
    misspelt = _misspelt_talks(slots, sessions)
    for slot, title in misspelt.items():
        slot.session, slot.papers = "", []
        message = f"no paper is called '{slot.event.title}'; is it '{title}'?"
        problems.append(Problem(timetable.file, slot.event.line, message))
    problems += _mismatches(timetable.file, [slot for slot in slots if slot not in misspelt], sessions)
    problems += _overlaps(timetable.file, outer)
    return Programme(timetable.zone, [room for room in rooms if room], outer), problems


def _slots(events: Sequence[Event]) -> Iterator[Slot]:
    """Give each event a key that stays the same when it moves to another time or room."""
    seen: Counter[str] = Counter()
    for event in events:
        name = event.key or event.title.casefold()
        seen[name] += 1
        yield Slot(event, hashlib.sha256(f"{seen[name]} {name}".encode()).hexdigest()[:10])


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text)) or text


class _SessionNames:
    """Finds Session 1A by "1a" or "Session 1A: Bandits" too, unless that would be a choice between two."""

    def __init__(self, sessions: Sessions) -> None:
        self._exact = {name.casefold(): name for name in sessions}
        self._loose = defaultdict(list)
        for name in sessions:
            self._loose[self._bare(name)].append(name)

    def exactly(self, name: str) -> str | None:
        return self._exact.get(name.casefold())

    def meant_by(self, event: Event) -> str | None:
        for name in filter(None, (event.session, event.title, _SUBTITLE.split(event.title)[0])):
            found = self.exactly(name)
            if found:
                return found
            alike = self._loose.get(self._bare(name), [])
            if len(alike) == 1:
                return alike[0]
        return None

    @staticmethod
    def _bare(name: str) -> tuple[str, ...]:
        parts = re.findall(r"\d+|[^\W\d_]+|[+#]", fold(name))
        return tuple(word for word in parts if word != "session") or (name,)


def _with_talks_inside(slots: list[Slot]) -> list[Slot]:
    """Move each talk into the session of its paper during which it is given, and return the slots that are left."""
    hosts = defaultdict(list)
    for slot in slots:
        if slot.session:
            for paper in slot.papers:
                hosts[paper.id].append(slot)
    outer = []
    for slot in slots:
        paper_id = slot.papers[0].id if slot.is_talk else ""
        host = next((each for each in hosts[paper_id] if _is_within(slot.event, each.event)), None)
        if host and paper_id not in host.talks:
            host.talks[paper_id] = slot
        else:
            outer.append(slot)
    for slot in outer:
        timed = [talk.papers[0] for talk in slot.talks.values()]
        slot.papers = timed + [paper for paper in slot.papers if paper.id not in slot.talks]
    return outer


def _is_within(talk: Event, session: Event) -> bool:
    return session.start <= talk.start and talk.end <= session.end and talk.room in ("", session.room)


def _misspelt_talks(slots: list[Slot], sessions: Sessions) -> dict[Slot, str]:
    """Find events that nearly bear the title of a paper with no time, in a session whose other papers have theirs."""
    timed = _papers_with_talks(slots)
    titles = []
    for papers in sessions.values():
        if any(paper.id in timed for paper in papers):
            titles += [paper.title.readable() for paper in papers if paper.id not in timed]
    misspelt = {}
    for slot in slots:
        if not (slot.is_talk or slot.talks):
            title = nearest_choice(slot.event.title, titles, _MISSPELT)
            if title:
                misspelt[slot] = title
    return misspelt


def _papers_with_talks(slots: list[Slot]) -> set[str]:
    return {slot.papers[0].id for slot in slots if slot.is_talk}


def _mismatches(file: str, slots: list[Slot], sessions: Sessions) -> Iterator[Problem]:
    """Report the sessions that only the papers have, and those that only the programme has."""
    placed = {slot.session for slot in slots}
    timed = _papers_with_talks(slots)
    unplaced = []
    for name, papers in sessions.items():
        if name not in placed and any(paper.id not in timed for paper in papers):
            unplaced.append(name)
    empty = [slot.event for slot in slots if not slot.papers]
    for name in unplaced:
        hint = _hint(name, [event.session or event.title for event in empty])
        origin = _records_in(name, sessions[name][0])[0].origin
        yield Problem(*origin, f"the session '{name}' is not in {file}, so its papers have no time{hint}")
    for event in empty:
        if event.session or event.type.lower() == "session" or _NUMBERED_SESSION.search(event.title):
            name = event.session or event.title
            message = f"no paper is in the session '{name}'{_hint(name, unplaced)}"
            yield Problem(file, event.line, message, "warning" if event.session else "note")


def _hint(name: str, others: Sequence[str]) -> str:
    nearest = nearest_choice(name, others, cutoff=0.7)
    return f"; is it '{nearest}'?" if nearest else ""


def _overlaps(file: str, slots: list[Slot]) -> Iterator[Problem]:
    """Note each event with papers that starts before the last one in its room has ended."""
    last_in_room: dict[str, Event] = {}
    for slot in slots:
        event = slot.event
        if not (slot.papers and event.room):
            continue
        before = last_in_room.get(event.room)
        if before and event.start < before.end:
            message = f"'{event.title}' starts in {event.room} before '{before.title}' ends there"
            yield Problem(file, event.line, message, "note")
        last_in_room[event.room] = event


def without_withheld(
    timetable: Timetable, catalog: Catalog, hidden: Sequence[Paper], refused: Sequence[Record], ledger: Ledger
) -> Timetable:
    """Leave out the talks of hidden and removed papers, and the sessions that only hidden papers had.

    The submissions that the gate refused count as hidden.
    """
    hidden = [*hidden, *(combine([record], catalog.fields) for record in refused)]
    ledger_lines = ledger.titles_without_pages()
    if not (hidden or ledger_lines):
        return timetable
    finder = _HiddenPaperFinder(timetable.events, catalog, hidden)
    events, problems = [], list(timetable.problems)
    for event in timetable.events:
        title = _readable(event.title)
        line = None if finder.is_public(title) else ledger_lines.get(title_key(title))
        if finder.is_for_hidden(event) or (line and line.hidden_as):
            message = "left out, since its paper is hidden, withdrawn or not accepted"
            problems.append(Problem(timetable.file, event.line, message, "note"))
        elif line:
            advice = "delete it, or reword its title if it is another event"
            message = f"this event is left out, since its paper is no longer published; {advice}"
            problems.append(Problem(timetable.file, event.line, message))
        elif finder.quotes_hidden(_readable(event.description)):
            message = "the description is left out, since it names a paper that is not published"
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
        self.hidden_parts = _title_parts(hidden) - _title_parts(catalog.papers)
        self.public_sessions = _SessionNames(catalog.sessions)
        public_paths = set(map(session_path, catalog.sessions))
        sessions = papers_by_session(hidden, [])
        self.hidden_sessions = {name: each for name, each in sessions.items() if session_path(name) not in public_paths}
        self.all_sessions = _SessionNames(catalog.sessions | self.hidden_sessions)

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
        if not self.hidden_titles.isdisjoint(_parts(title)):
            return True
        return self._is_shortened(title) or self._is_near_hidden(_bare(title))

    def _is_shortened(self, title: str) -> bool:
        """Whether it bears a hidden title without its subtitle, or only the subtitle."""
        parts = _parts(title)
        if not self.public_titles.isdisjoint(parts):
            return False
        # One word of a longer title, as in "Panel: Owls", may be any event's.
        names = [_bare(title), *(part for part in parts if " " in part)]
        return any(name in self.hidden_parts and not _STOCK_EVENT.fullmatch(name) for name in names)

    def quotes_hidden(self, text: str) -> bool:
        padded = f" {_bare(text)} "
        return any(f" {title} " in padded for title in self.quotable)

    def _is_near_hidden(self, title: str) -> bool:
        """Whether it is the start of a hidden title, or more like one than like any other."""
        if len(title.split()) >= _QUOTABLE_WORDS and any(each.startswith(title) for each in self.hidden_titles):
            return True
        near = nearest_choice(title, self.hidden_titles, _MISSPELT)
        return near is not None and nearest_choice(title, [near, *self.public_titles], _MISSPELT) == near


def _readable(text: str) -> str:
    return RichText.parse(text).readable()


def _bare(title: str) -> str:
    return " ".join(words(title))


def _parts(title: str) -> set[str]:
    return {_bare(part) for part in _TITLE_BREAK.split(title)} - {""}


def _title_forms(papers: Iterable[Paper]) -> Iterator[str]:
    """Every title that the papers go by: shown, short and as each source gives it."""
    for paper in papers:
        forms = [paper.title, paper.short_title, *(record.title for record in paper.records)]
        yield from (form.readable() for form in forms if form)


def _titles(papers: Iterable[Paper]) -> set[str]:
    return set(map(_bare, _title_forms(papers))) - {""}


def _title_parts(papers: Iterable[Paper]) -> set[str]:
    """The main titles and the subtitles."""
    return {_bare(part) for title in _title_forms(papers) for part in _BEFORE_SUBTITLE.split(title, 1)} - {""}


def _keys(papers: Iterable[Paper]) -> set[str]:
    """The papers' ids, and their keys in the sources."""
    keys: list[str | None] = []
    for paper in papers:
        keys += [paper.id, *paper.former_ids, paper.doi, paper.arxiv, paper.openreview]
        for record in paper.records:
            keys += [record.source_key, record.cite_as]
    return {key.casefold() for key in keys if key}
