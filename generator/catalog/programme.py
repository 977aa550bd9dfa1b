"""The papers of each session, and their places in the programme."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from generator.catalog.programme_problems import (
    POSTERS,
    Sessions,
    mismatches,
    misspelt_talks,
    overlaps,
    records_in,
    talks_left_behind,
)
from generator.model.addresses import session_path
from generator.model.collection import Catalog, Event, Programme, Slot, Timetable
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.text import RichText
from generator.text.folding import fold

SUBTITLE = re.compile(r"\s*(?:[:：(]|\s[-–—]\s)")
_CONTINUATION = re.compile(r"(?i)\b(?:cont(?:inued|['.]?d)?|(?:part|day) \w+)\W*$")
_PART_OF_SESSION = re.compile(
    r"(?i)(?:\w+ )?(?:discussion|q ?& ?a|questions|introduction|remarks|wrap-?up|break|set-?up)(?: .*)?|讨论"
)
_KINDS_OF_SESSION = {"paper", "papers", "technical", "parallel"}  # As in "Paper Session 1".
_MOST_SUBTITLES = 3
_LONGEST_PAUSE = timedelta(hours=1)  # Between two talks of one sitting.


def papers_by_session(papers: Sequence[Paper], files: Sequence[str]) -> dict[str, list[Paper]]:
    """List each session's papers, in the order of the source files and of the records that put them in it."""
    place_of_file = {file: place for place, file in enumerate(files)}
    mentions = []
    for paper in papers:
        names = {session_path(name): name for name in paper.sessions}
        for path, name in names.items():
            origins = [record.origin for record in records_in(name, paper)]
            place = min((place_of_file.get(file, len(files)), line) for file, line in origins)
            mentions.append((place, path, name, paper))
    spellings: dict[str, str] = {}  # Those that differ only in case share an address, so they share a page.
    sessions = defaultdict(list)
    for _, path, name, paper in sorted(mentions, key=lambda mention: mention[0]):
        sessions[spellings.setdefault(path, name)].append(paper)
    return dict(sessions)


def arrange(timetable: Timetable, catalog: Catalog) -> tuple[Programme, list[Problem]]:
    """Give each event its papers. One that bears a paper's title is its talk, and any other may be a session."""
    file, sessions, names = timetable.file, catalog.sessions, SessionNames(catalog.sessions)
    rooms = {room: place for place, room in enumerate(dict.fromkeys(event.room for event in timetable.events))}
    slots = list(_slots(sorted(timetable.events, key=lambda event: (event.start, rooms[event.room], event.line))))
    _give_papers(slots, catalog, names)
    asides = _asides(slots, names)
    _take_papers_from(asides)
    outer = _with_talks_inside(slots)

    problems = list(timetable.problems)
    misspelt = misspelt_talks(slots, sessions)
    _take_papers_from(list(misspelt))
    for slot, title in misspelt.items():
        problems.append(Problem(file, slot.event.line, f"no paper is called '{slot.event.title}'; is it '{title}'?"))
    parts = _parts_of_sessions(outer, names)
    sessions_with_parts = {slot.session for slot in parts}
    _take_papers_from(parts)

    named = {slot: names.called(slot.event.session) for slot in outer if slot.is_talk and slot.event.session}
    implied = _implied_sessions(outer, named, sessions, sessions_with_parts)
    inside = {talk for slot in implied for talk in slot.talks.values()}
    outer = [slot for slot in (*outer, *implied) if slot not in inside]
    outer.sort(key=lambda slot: (slot.event.start, rooms[slot.event.room]))
    _order_papers(outer)

    explained = {*asides, *misspelt, *parts}
    problems += mismatches(file, [slot for slot in (*slots, *implied) if slot not in explained], sessions)
    problems += talks_left_behind(file, outer, named)
    problems += overlaps(file, outer)
    return Programme(timetable.zone, [room for room in rooms if room], outer, timetable.stated_rooms), problems


def _slots(events: Sequence[Event]) -> Iterator[Slot]:
    """Give each event the key that it keeps if the ledger does not know it. Calendars hold these: never change them."""
    seen: Counter[str] = Counter()
    for event in events:
        name = event.key or event.title.casefold()
        seen[name] += 1
        yield Slot(event, hashed_key(seen[name], name))


def hashed_key(number: int, name: str) -> str:
    return hashlib.sha256(f"{number} {name}".encode()).hexdigest()[:10]


def readable(text: str) -> str:
    return RichText.parse(text).readable()


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text)) or text


class SessionNames:
    """Finds Session 1A by "1a" or "Session 1A: Bandits" too, unless that would be a choice between two."""

    def __init__(self, sessions: Sessions) -> None:
        self._exact = {name.casefold(): name for name in sessions}
        self._loose, self._looser = defaultdict(list), defaultdict(list)
        for name in sessions:
            self._loose[self._bare(name)].append(name)
            self._looser[self._without_kind(name)].append(name)

    def exactly(self, name: str) -> str | None:
        return self._exact.get(name.casefold())

    def called(self, name: str) -> str | None:
        """The session that has the whole of this name."""
        found = self.exactly(name)
        if found or not name:
            return found
        alike = self._loose.get(self._bare(name)) or self._looser.get(self._without_kind(name), [])
        return alike[0] if len(alike) == 1 else None

    def in_title(self, title: str) -> str | None:
        """The session that a title names, with or without its subtitles."""
        ends = [found.start() for found in SUBTITLE.finditer(title)][:_MOST_SUBTITLES]
        return next(filter(None, (self.called(title[:end]) for end in (len(title), *reversed(ends)))), None)

    def meant_by(self, event: Event) -> str | None:
        return self.called(event.session) or self.in_title(event.title)

    @staticmethod
    def _bare(name: str) -> tuple[str, ...]:
        parts = re.findall(r"\d+|[^\W\d_]+|[+#]", fold(name))
        return tuple(word for word in parts if word != "session") or (name,)

    @classmethod
    def _without_kind(cls, name: str) -> tuple[str, ...]:
        parts = cls._bare(name)
        if parts[1:] and parts[0] in _KINDS_OF_SESSION and "session" in name.casefold():
            return parts[1:]
        return parts


def _give_papers(slots: list[Slot], catalog: Catalog, names: SessionNames) -> None:
    by_title = {_letters(paper.title.readable()): paper for paper in catalog.papers}
    by_title |= {_letters(paper.short_title.readable()): paper for paper in catalog.papers if paper.short_title}
    # A conference system's export gives a talk and its paper one id, which tells namesakes apart and outlasts a
    # correction of the title.
    by_key = defaultdict(list)
    for paper in catalog.papers:
        for record in paper.records:
            by_key[record.source_key].append((record.title, paper))
    for slot in slots:
        event = slot.event
        title = _letters(readable(event.title))
        keyed = [paper for given, paper in by_key.get(event.key, ()) if _letters(given.readable()) == title]
        talk_of = keyed[0] if keyed else by_title.get(title)
        session = names.meant_by(event)
        if talk_of and (keyed or not names.exactly(event.title)):
            slot.papers, slot.is_talk = [talk_of], True
        elif session:
            slot.session, slot.papers = session, list(catalog.sessions[session])


def _take_papers_from(slots: list[Slot]) -> None:
    for slot in slots:
        slot.session, slot.papers = "", []


def _asides(slots: list[Slot], names: SessionNames) -> list[Slot]:
    """Find events such as "Posters (setup)", which only start with the name of a session that has its own row."""
    sessions = [slot for slot in slots if slot.session]
    whole = {slot for slot in sessions if names.called(slot.event.session) or names.called(slot.event.title)}
    settled = {slot.session for slot in sessions if names.called(slot.event.title) == slot.session}
    others = [slot for slot in sessions if slot not in whole and slot.session in settled]
    return [slot for slot in others if not _CONTINUATION.search(slot.event.title)]


def _with_talks_inside(slots: list[Slot]) -> list[Slot]:
    """Move each talk into the session of its paper during which it is given, and return the slots that are left."""
    hosts = defaultdict(list)
    for slot, until in _latest_ends(slots).items():
        for paper in slot.papers:
            hosts[paper.id].append((slot, until))
    outer = []
    for slot in slots:
        paper_id = slot.papers[0].id if slot.is_talk else ""
        fitting = [host for host, until in hosts[paper_id] if _is_within(slot.event, host.event, until)]
        if fitting and paper_id not in fitting[0].talks:
            fitting[0].talks[paper_id] = slot
        else:
            outer.append(slot)
    for slot in outer:
        if slot.talks and slot.event.end == slot.event.start:
            slot.event = replace(slot.event, end=_end_of(list(slot.talks.values()), slot.event.start))
    return outer


def _latest_ends(slots: list[Slot]) -> dict[Slot, datetime]:
    """When each session ends. One with no end may go on until the next event in its room, or else until midnight."""
    ends = {}
    next_start: dict[str, datetime] = {}  # By room.
    for slot in reversed(slots):
        event = slot.event
        if slot.is_talk:
            continue
        if slot.session and event.end > event.start:
            ends[slot] = event.end
        elif slot.session:
            midnight = event.start.replace(hour=0, minute=0, second=0) + timedelta(days=1)
            following = next_start.get(event.room, midnight)
            ends[slot] = min(following, midnight) if following > event.start else midnight
        next_start[event.room] = event.start
    return dict(reversed(ends.items()))


def _is_within(talk: Event, session: Event, until: datetime) -> bool:
    return session.start <= talk.start and talk.end <= until and talk.room in ("", session.room)


def _end_of(talks: list[Slot], start: datetime) -> datetime:
    """The end of a session that these talks make up. It has none if the last talk has none."""
    if talks[-1].event.end == talks[-1].event.start:
        return start
    return max(talk.event.end for talk in talks)


def _length(slot: Slot) -> timedelta:
    return slot.event.end - slot.event.start


def _parts_of_sessions(outer: list[Slot], names: SessionNames) -> list[Slot]:
    """Find events such as "Discussion", whose rows name a session but which are only a part of it."""
    rows = defaultdict(list)
    loose_talks: dict[str, timedelta] = defaultdict(timedelta)  # Their whole length, by session.
    for slot in outer:
        if slot.session:
            rows[session_path(slot.session)].append(slot)
        elif slot.is_talk:
            for name in slot.papers[0].sessions:
                loose_talks[session_path(name)] += _length(slot)
    parts = []
    for path, slots in rows.items():
        longest = max(slots, key=_length)
        for slot in slots:
            if slot.talks or names.in_title(slot.event.title) == slot.session:
                continue
            is_minor = bool(_PART_OF_SESSION.fullmatch(slot.event.title))
            if len(slots) == 1 and path not in loose_talks:
                continue
            is_inside = _length(slot) < _length(longest) and _is_within(slot.event, longest.event, longest.event.end)
            is_too_short = timedelta() < _length(slot) < loose_talks.get(path, timedelta())
            if is_minor or is_inside or (is_too_short and not POSTERS.search(slot.event.title)):
                parts.append(slot)
    return parts


def _implied_sessions(
    outer: list[Slot], named: Mapping[Slot, str | None], sessions: Sessions, with_parts: set[str]
) -> list[Slot]:
    """Make a session that has no row of its own out of each run of its talks."""
    placed = {slot.session for slot in outer}
    spellings = {session_path(name): name for name in sessions}
    session_of = {}
    for slot in outer:
        own = [spellings[session_path(name)] for name in slot.papers[0].sessions] if slot.is_talk else []
        if slot not in named:
            own = [name for name in own if not POSTERS.search(name)]
        candidates = [name for name in own if name not in placed and named.get(slot, name) == name]
        if len(candidates) == 1:
            session_of[slot] = candidates[0]
    timed = {talk.papers[0].id for talk in session_of}
    implied = []
    seen: Counter[str] = Counter()
    for run in _runs_of_talks(outer, session_of):
        name, first = session_of[run[0]], run[0].event
        if len(run) == 1 and name not in with_parts:
            continue
        chair = next(filter(None, (talk.event.chair for talk in run)), "")
        end = _end_of(run, first.start)
        event = Event(line=first.line, title=name, start=first.start, end=end, room=first.room, chair=chair)
        talks = {talk.papers[0].id: talk for talk in run}
        papers = [paper for paper in sessions[name] if paper.id in talks or paper.id not in timed]
        seen[name] += 1
        implied.append(Slot(event, hashed_key(seen[name], f"talks of {name.casefold()}"), name, papers, talks))
    return implied


def _runs_of_talks(outer: list[Slot], session_of: Mapping[Slot, str]) -> list[list[Slot]]:
    """Group the talks of one session that follow each other in one room, with no other event between them."""
    runs: list[list[Slot]] = []
    open_runs: dict[tuple[str, str], list[Slot]] = {}  # By session and room.
    latest: dict[str, Event] = {}  # By room. An event with no room, such as lunch, interrupts every room.
    for slot in outer:
        event = slot.event
        if slot in session_of and not event.all_day:
            run = open_runs.get((session_of[slot], event.room))
            others = [latest[room] for room in (event.room, "") if room in latest]
            if not (run and _continues(run, slot, others)):
                run = open_runs[session_of[slot], event.room] = []
                runs.append(run)
            run.append(slot)
        if event.room or not slot.is_talk:
            latest[event.room] = event
    return runs


def _continues(run: list[Slot], talk: Slot, others: list[Event]) -> bool:
    last, start = run[-1].event, talk.event.start
    if start - last.end > _LONGEST_PAUSE or any(each.papers[0] is talk.papers[0] for each in run):
        return False
    return not any(last.end <= other.start < start and other.end <= start for other in others if other is not last)


def _order_papers(outer: list[Slot]) -> None:
    """Put a session's timed papers first. Of several sittings with timed talks, a paper is only in its own."""
    timed = {(slot.session, paper_id) for slot in outer for paper_id in slot.talks}
    for slot in outer:
        if slot.talks:
            untimed = [paper for paper in slot.papers if (slot.session, paper.id) not in timed]
            slot.papers = [talk.papers[0] for talk in slot.talks.values()] + untimed
