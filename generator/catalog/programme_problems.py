"""What looks like a slip between a programme and its papers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from generator.model.collection import Event, Slot
from generator.model.paper import Paper, Record
from generator.model.problem import Problem, nearest_choice

Sessions = Mapping[str, list[Paper]]

MISSPELT = 0.8  # The least similarity between a title and a misspelling of it.
POSTERS = re.compile(r"(?i)poster|\bdemos?\b|海报")
_NUMBERED_SESSION = re.compile(r"(?i)\bsession[\s#–—-]+[a-z]?\d")
_PIECE = 4  # Letters.
_MOST_HOLDERS = 30  # A piece that more names than this have finds no candidates.
_MOST_COMPARED = 3


class NearNames:
    """Finds the name that is most like a text. Among many, it compares only the few that share its rare pieces."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(dict.fromkeys(names))
        self._holders = defaultdict(list)
        for name in self._names:
            for piece in _pieces(name):
                self._holders[piece].append(name)

    def nearest(self, text: str, cutoff: float) -> str | None:
        if len(self._names) <= _MOST_HOLDERS:
            return nearest_choice(text, self._names, cutoff)
        shared: Counter[str] = Counter()
        for piece in _pieces(text):
            holders = self._holders.get(piece, ())
            if len(holders) <= _MOST_HOLDERS:
                shared.update(holders)
        return nearest_choice(text, [name for name, _ in shared.most_common(_MOST_COMPARED)], cutoff)


def _pieces(text: str) -> list[str]:
    padded = f" {text.casefold()} "
    return list(dict.fromkeys(padded[at : at + _PIECE] for at in range(len(padded) - _PIECE + 1)))


def records_in(session: str, paper: Paper) -> Sequence[Record]:
    """The records that put a paper in a session. Where a correction did, all of them."""
    return [record for record in paper.records if session in record.sessions] or paper.records


def misspelt_talks(slots: list[Slot], sessions: Sessions) -> dict[Slot, str]:
    """Find events that nearly bear the title of a paper with no time, in a session whose other papers have theirs."""
    timed = _papers_with_talks(slots)
    untimed = []
    for papers in sessions.values():
        if any(paper.id in timed for paper in papers):
            untimed += [paper.title.readable() for paper in papers if paper.id not in timed]
    titles = NearNames(untimed)
    misspelt = {}
    for slot in slots:
        if not (slot.is_talk or slot.talks):
            title = titles.nearest(slot.event.title, MISSPELT)
            if title:
                misspelt[slot] = title
    return misspelt


def _papers_with_talks(slots: list[Slot]) -> set[str]:
    return {slot.papers[0].id for slot in slots if slot.is_talk}


def mismatches(file: str, slots: list[Slot], sessions: Sessions) -> Iterator[Problem]:
    """Report the sessions that only the papers have, and those that only the programme has."""
    placed = {slot.session for slot in slots}
    timed = _papers_with_talks(slots)
    unplaced = []
    for name, papers in sessions.items():
        if name not in placed and any(paper.id not in timed for paper in papers):
            unplaced.append(name)
    empty = [slot.event for slot in slots if not slot.papers]
    empty_names, unplaced_names = NearNames(event.session or event.title for event in empty), NearNames(unplaced)
    for name in unplaced:
        origin = records_in(name, sessions[name][0])[0].origin
        message = f"the session '{name}' is not in {file}, so its papers have no time{_hint(name, empty_names)}"
        yield Problem(*origin, message)
    for event in empty:
        if event.session or event.type.lower() == "session" or _NUMBERED_SESSION.search(event.title):
            name = event.session or event.title
            message = f"no paper is in the session '{name}'{_hint(name, unplaced_names)}"
            yield Problem(file, event.line, message, "warning" if event.session else "note")


def _hint(name: str, others: NearNames) -> str:
    nearest = others.nearest(name, cutoff=0.7)
    return f"; is it '{nearest}'?" if nearest else ""


def talks_left_behind(file: str, outer: list[Slot], named: Mapping[Slot, str | None]) -> Iterator[Problem]:
    """Report each talk that stands by itself while a session lists its paper at another time or place.

    `named` has the session of each talk whose row names one.
    """
    listing = defaultdict(list)
    for slot in outer:
        if slot.session:
            for paper in slot.papers:
                listing[paper.id].append(slot)
    for talk in outer:
        if not talk.is_talk:
            continue
        paper_id = talk.papers[0].id
        hosts = [slot for slot in listing[paper_id] if named.get(talk, slot.session) == slot.session]
        if not hosts or any(paper_id in host.talks for host in hosts):
            continue
        # A poster is often presented in a talk as well.
        talk_hosts = [
            slot for slot in hosts if talk in named or not POSTERS.search(f"{slot.event.title} {slot.session}")
        ]
        session = (talk_hosts or hosts)[0].event
        message = (
            f"'{talk.event.title}' is outside the time or room of its session '{session.title}' (line {session.line}), "
            "so it is listed twice; move it, or give it another session if it is presented twice"
        )
        yield Problem(file, talk.event.line, message, "warning" if talk_hosts else "note")


def overlaps(file: str, slots: list[Slot]) -> Iterator[Problem]:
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
