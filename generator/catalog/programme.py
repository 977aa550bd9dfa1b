"""The papers of each session, and their places in the programme."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from generator.model.addresses import session_path
from generator.model.collection import Catalog, Event, Programme, Slot, Timetable
from generator.model.paper import Paper, Record
from generator.model.problem import Problem, nearest_choice
from generator.text import RichText
from generator.text.folding import fold

Sessions = Mapping[str, list[Paper]]

_SUBTITLE = re.compile(r"\s*(?:[:：(]|\s[-–—]\s)")
_NUMBERED_SESSION = re.compile(r"(?i)\bsession\s+[a-z]?\d")
MISSPELT = 0.8  # The least similarity between a title and a misspelling of it.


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
    names = SessionNames(sessions)
    for slot in slots:
        paper = by_title.get(_letters(readable(slot.event.title)))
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


def readable(text: str) -> str:
    return RichText.parse(text).readable()


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text)) or text


class SessionNames:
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
            title = nearest_choice(slot.event.title, titles, MISSPELT)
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
