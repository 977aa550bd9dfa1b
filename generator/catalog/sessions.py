"""The papers of each session, and their places in the programme."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from generator.model.addresses import session_path
from generator.model.collection import Catalog
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.programme import Event, Programme, Slot, Timetable
from generator.text import RichText
from generator.text.folding import fold

Sessions = Mapping[str, list[Paper]]

_SUBTITLE = re.compile(r"\s*(?:[:：(]|\s[-–—]\s)")
_NUMBERED_SESSION = re.compile(r"(?i)\bsession\s+[a-z]?\d")


def papers_by_session(papers: Sequence[Paper], files: Sequence[str]) -> dict[str, list[Paper]]:
    """Each session's papers are in the order of the source files, and of the records that put them in it."""
    place_of_file = {file: place for place, file in enumerate(files)}
    mentions = []
    for paper in papers:
        for path, name in {session_path(name): name for name in paper.sessions}.items():
            records = [record for record in paper.records if name in record.sessions] or paper.records
            place = min((place_of_file.get(record.origin.file, len(files)), record.origin.line) for record in records)
            mentions.append((place, path, name, paper))
    spellings: dict[str, str] = {}  # Those that differ only in case share an address, so they share a page.
    sessions = defaultdict(list)
    for _, path, name, paper in sorted(mentions, key=lambda mention: mention[0]):
        sessions[spellings.setdefault(path, name)].append(paper)
    return dict(sessions)


def arrange(timetable: Timetable, catalog: Catalog) -> tuple[Programme, list[Problem]]:
    """An event is a paper's talk if it bears that paper's title, and otherwise perhaps a session."""
    sessions = catalog.sessions
    rooms = {room: at for at, room in enumerate(dict.fromkeys(event.room for event in timetable.events))}
    slots = list(_slots(sorted(timetable.events, key=lambda event: (event.start, rooms[event.room], event.line))))
    by_title = {_letters(paper.title.readable()): paper for paper in catalog.papers}
    by_title |= {_letters(paper.short_title.readable()): paper for paper in catalog.papers if paper.short_title}
    names = SessionNames(sessions)
    for slot in slots:
        paper = by_title.get(_letters(RichText.parse(slot.event.title).readable()))
        if paper and not names.exactly(slot.event.title):
            slot.papers, slot.is_talk = [paper], True
        elif session := names.meant_by(slot.event):
            slot.session, slot.papers = session, list(sessions[session])
    outer = _with_talks_inside(slots)
    misspelt = dict(_misspelt_talks(slots, sessions))
    problems = list(timetable.problems)
    for slot, title in misspelt.items():
        slot.session, slot.papers = "", []
        message = f"no paper is called '{slot.event.title}'; is it '{title}'?"
        problems.append(Problem(timetable.file, slot.event.line, message))
    problems += _mismatches(timetable.file, [slot for slot in slots if slot not in misspelt], outer, sessions)
    return Programme(timetable.zone, [room for room in rooms if room], outer), problems


def _slots(events: Sequence[Event]) -> Iterator[Slot]:
    seen: Counter[str] = Counter()
    for event in events:
        name = event.key or event.title.casefold()
        seen[name] += 1
        yield Slot(event, hashlib.sha256(f"{seen[name]} {name}".encode()).hexdigest()[:10])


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
            if found := self.exactly(name):
                return found
            if len(alike := self._loose.get(self._bare(name), [])) == 1:
                return alike[0]
        return None

    @staticmethod
    def _bare(name: str) -> tuple[str, ...]:
        words = re.findall(r"\d+|[^\W\d_]+|[+#]", fold(name))
        return tuple(word for word in words if word != "session") or (name,)


def _with_talks_inside(slots: list[Slot]) -> list[Slot]:
    """A talk moves into the session of its paper during which it is given."""
    hosts = defaultdict(list)
    for slot in slots:
        for paper in slot.papers if slot.session else ():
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


def _misspelt_talks(slots: list[Slot], sessions: Sessions) -> Iterator[tuple[Slot, str]]:
    """Events that nearly bear the title of a paper with no time, in a session whose other papers have theirs."""
    timed = {slot.papers[0].id for slot in slots if slot.is_talk}
    partly = [papers for papers in sessions.values() if any(paper.id in timed for paper in papers)]
    titles = [paper.title.readable() for papers in partly for paper in papers if paper.id not in timed]
    for slot in slots:
        if not (slot.is_talk or slot.talks) and (near := get_close_matches(slot.event.title, titles, n=1, cutoff=0.8)):
            yield slot, near[0]


def _mismatches(file: str, slots: list[Slot], outer: list[Slot], sessions: Sessions) -> Iterator[Problem]:
    placed = {slot.session for slot in slots}
    timed = {slot.papers[0].id for slot in slots if slot.is_talk}
    unplaced = [name for name in sessions if name not in placed and any(p.id not in timed for p in sessions[name])]
    empty = [slot.event for slot in slots if not slot.papers]
    for name in unplaced:
        hint = _nearest(name, [event.session or event.title for event in empty])
        paper = sessions[name][0]
        record = next((record for record in paper.records if name in record.sessions), paper.records[0])
        yield Problem(*record.origin, f"the session '{name}' is not in {file}, so its papers have no time{hint}")
    for event in empty:
        if event.session or event.type.lower() == "session" or _NUMBERED_SESSION.search(event.title):
            name = event.session or event.title
            message = f"no paper is in the session '{name}'{_nearest(name, unplaced)}"
            yield Problem(file, event.line, message, "warning" if event.session else "note")
    last_in: dict[str, Slot] = {}
    for slot in (slot for slot in outer if slot.papers and slot.event.room):
        event, before = slot.event, last_in.get(slot.event.room)
        if before and event.start < before.event.end:
            message = f"'{event.title}' starts in {event.room} before '{before.event.title}' ends there"
            yield Problem(file, event.line, message, "note")
        last_in[event.room] = slot


def _nearest(name: str, others: Sequence[str]) -> str:
    nearest = get_close_matches(name, others, n=1, cutoff=0.7)
    return f"; is it '{nearest[0]}'?" if nearest else ""
