"""Following a programme's events from build to build, so that schedules and calendars keep to the same event.

Where it is in doubt which event an old line is, it is none: a cancellation is better than the wrong room.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from difflib import SequenceMatcher
from itertools import chain, count
from operator import attrgetter

from generator.catalog.ledger.file import EventLine, EventTraits, LedgerContents
from generator.catalog.ledger.fingerprints import short_hash
from generator.catalog.merging.comparable import words
from generator.catalog.programme import SUBTITLE, hashed_key
from generator.model.addresses import slug
from generator.model.collection import Cancellation, Programme, Slot

_NEXT_EDITION = timedelta(days=300)  # An event so far from the programme's days is another year's.
_MOST_COMPARED = 40  # Where more are left on either side, they are not compared each with each.
_RESPELT = 0.8
_PLACEHOLDERS = {"tba", "tbd", "tbc"}
_PARTICULARS = ("speakers", "description")  # What tells events apart when their names do not.
_TITLE_KEPT = 200  # Characters.


@dataclass(eq=False)
class _Sighting:
    """An event of an earlier build or of this one, as the matching sees it."""

    traits: EventTraits
    start: date
    title: str  # Empty for a talk, and for an event that is gone.
    key: str
    has_namesake: bool = False

    @property
    def day(self) -> date:
        return _instant(self.start).date()


_Test = Callable[[_Sighting, _Sighting], bool]
_ByTrait = dict[tuple[str, Hashable], list[_Sighting]]


class EventLedger:
    """The ledger's lines for events, and the order of the rooms."""

    def __init__(self, copies: Sequence[LedgerContents]) -> None:
        """Where copies disagree on which event a key is, the first is trusted."""
        self._copies = [copy.events for copy in copies]
        self.rooms = list(dict.fromkeys(chain.from_iterable(copy.rooms for copy in copies)))
        self._versions: dict[str, list[EventLine]] = defaultdict(list)
        for copy in self._copies:
            for line in sorted(copy, key=lambda line: -line.sequence):
                self._versions[line.key].append(line)
        # Until `follow` finds them, they are gone. So a site that drops its programme keeps no title.
        self.lines = {key: _gone(versions) for key, versions in self._versions.items()}

    def follow(self, programme: Programme, site_name: str) -> Programme:
        """Give each slot its key, UID and sequence, and the programme its cancellations and its order of rooms."""
        if not programme.slots:
            return programme._replace(cancellations=self._cancellations(list(self.lines)))
        today = {}
        for outer in programme.slots:
            for slot in (outer, *outer.talks.values()):
                today[_sighting(slot, outer.event.room)] = slot
        first, last = programme.slots[0].event.start, programme.slots[-1].event.start
        earlier = [
            versions[0]
            for versions in self._versions.values()
            if first - _NEXT_EDITION < _instant(versions[0].start) < last + _NEXT_EDITION
        ]
        # The year and the name keep one conference's Opening from replacing another's in a calendar.
        ending = f"@{first.year}.{slug(site_name)}.paperindex"
        matcher = _EventMatcher(list(today), _count_rows([slot.event.key for slot in today.values()]))
        trusted = {line.key for copy in self._copies[:1] for line in copy}
        matcher.match([line for line in earlier if line.key in trusted])
        matcher.match([line for line in earlier if line.key not in trusted])

        for sighting, slot in today.items():
            if sighting in matcher.keys:
                versions = self._versions[matcher.keys[sighting]]
                slot.key, slot.uid = versions[0].key, versions[0].uid
                content = sighting.traits.content
                slot.sequence = max(line.sequence + (line.traits.content != content) for line in versions)
            else:
                slot.key = next(key for key in _keys_from(slot.key) if key not in self.lines)
                slot.uid = slot.key + ending
            self.lines[slot.key] = EventLine(slot.uid, slot.sequence, sighting.start, sighting.traits, sighting.title)
        cancellations = self._cancellations([line.key for line in earlier])
        return self._with_rooms_in_order(programme)._replace(cancellations=cancellations)

    def _cancellations(self, keys: Sequence[str]) -> tuple[Cancellation, ...]:
        gone = [self.lines[key] for key in sorted(keys) if self.lines[key].is_gone]
        return tuple(Cancellation(line.key, line.uid, line.sequence, line.start) for line in gone)

    def _with_rooms_in_order(self, programme: Programme) -> Programme:
        """Rooms keep their places when rows are moved. A new room comes last."""
        stated = map(short_hash, programme.stated_rooms)
        by_hash = {short_hash(room): room for room in programme.rooms}
        self.rooms = [each for each in dict.fromkeys([*stated, *self.rooms, *by_hash]) if each in by_hash]
        places = {by_hash[each]: place for place, each in enumerate(self.rooms)}
        slots = sorted(programme.slots, key=lambda slot: (slot.event.start, places.get(slot.event.room, len(places))))
        return programme._replace(rooms=list(places), slots=slots)


def _keys_from(key: str) -> Iterator[str]:
    yield key
    for number in count(1):
        yield hashed_key(number, key)


def _gone(versions: list[EventLine]) -> EventLine:
    sequence = max(line.sequence + (not line.is_gone) for line in versions)
    line = versions[0]
    return line._replace(sequence=sequence, traits=line.traits._replace(content=""), title="")


def _instant(start: date) -> datetime:
    if isinstance(start, datetime):
        return start
    return datetime(start.year, start.month, start.day, tzinfo=UTC)


def _sighting(slot: Slot, room: str) -> _Sighting:
    event = slot.event
    titles = [paper.title.readable() for paper in slot.papers]
    shown = [event.title, room, event.type, event.speakers, event.chair, event.description, event.link, *titles]
    times = [moment.astimezone(UTC).isoformat() for moment in (event.start, event.end)]
    texts = EventTraits(
        own_id=event.key,
        subject=slot.papers[0].id if slot.is_talk else (slot.session or event.session).casefold(),
        papers=" ".join(sorted(paper.id for paper in slot.papers)),
        name=event.title.casefold(),
        speakers=" ".join(_settled_words(event.speakers)),
        description=event.description,
        room=room,
        content=repr([*shown, *times, event.all_day, slot.session or event.session]),
    )
    traits = EventTraits._make(text and short_hash(text) for text in texts)
    start = event.start.date() if event.all_day else event.start
    return _Sighting(traits, start, "" if slot.is_talk else event.title[:_TITLE_KEPT].rstrip(), slot.key)


class _EventMatcher:
    """Pairs earlier events with today's in rounds, from the surest sign to the least sure."""

    def __init__(self, today: list[_Sighting], ids_count_rows: bool) -> None:
        self.keys: dict[_Sighting, str] = {}  # Of those of today's that have been recognised.
        self._today, self._ids_count_rows = today, ids_count_rows
        self._earlier_by_trait: _ByTrait = {}
        self._today_by_trait = _by_trait(today)
        self._paired: set[_Sighting] = set()
        self._trusts_ids = False

    def match(self, lines: list[EventLine]) -> None:
        earlier = [_Sighting(line.traits, line.start, line.title, line.key) for line in lines]
        self._earlier_by_trait = _by_trait(earlier)
        live = [each for each in earlier if each.traits.content]
        gone = [each for each in earlier if not each.traits.content]
        shared_names = _repeated_names(earlier) | _repeated_names(self._today)
        for each in (*earlier, *self._today):
            each.has_namesake = each.traits.name in shared_names
        ids_are_kept = _ids_are_kept(live, self._today)
        self._trusts_ids = ids_are_kept and not self._ids_count_rows

        self._round(live, "content own_id", _is_anything, may_be_blank=True)
        if self._trusts_ids:
            for signs in ("own_id name start", "own_id start", "own_id name", "own_id"):
                self._round(live, signs, _is_anything)
            for signs in ("own_id name start", "own_id name"):
                self._round(gone, signs, _is_anything)
        for signs in _SURE_SIGNS:
            self._round(live, signs, self._may_be_one)
        self._round(live, "start room", self._is_relettered, may_be_blank=True)
        for signs in _SIGNS_WITH_NAME:
            self._round(live, signs, self._may_be_one)
        if ids_are_kept:
            self._round(live, "own_id name", self._may_be_one)
        # One of several namesakes was given a fuller title where it stands.
        self._round(live, "start room", lambda old, new: old.has_namesake and self._is_retitled(old, new), True)
        for signs in ("name day room", "name day", "name"):
            self._round(live, signs, self._may_be_one)
        for signs in ("subject start", "subject", "name start room", "name speakers", "name start", "name"):
            self._round(gone, signs, self._has_returned)
        self._round(live, "start room", self._is_retitled, may_be_blank=True)
        if ids_are_kept:
            self._round(live, "own_id start room", self._keeps_its_speakers)
        for signs in ("speakers", "description"):
            self._round(live, signs, lambda old, new: self._may_be_one(old, new) and _are_alike(old.title, new.title))
        for signs in ("start", "heading", ""):
            self._round(live, signs, self._is_retitled_and_moved)

    def _round(self, earlier: list[_Sighting], signs: str, test: _Test, may_be_blank: bool = False) -> None:
        """Pair those that are left, agree in these signs and pass the test, wherever that leaves no choice."""
        groups: dict[Hashable, tuple[list[_Sighting], list[_Sighting]]] = defaultdict(lambda: ([], []))
        readers = [_SIGNS[name] for name in signs.split()]
        for side, sightings in enumerate((earlier, self._today)):
            for each in sightings:
                if each not in self._paired:
                    values = tuple(read(each) for read in readers)
                    if may_be_blank or all(values):
                        groups[values][side].append(each)
        for olds, news in groups.values():
            for old, new in _sure_pairs(olds, news, test):
                self.keys[new] = old.key
                self._paired |= {old, new}

    def _may_be_one(self, old: _Sighting, new: _Sighting) -> bool:
        if self._trusts_ids and _differ(old, new, "own_id"):
            return False
        has_same_papers = old.traits.papers and old.traits.papers == new.traits.papers
        if _differ(old, new, "subject") and not has_same_papers:
            return False
        if not (has_same_papers or _agree(old, new, "subject")) and self._has_likelier_match(old, new):
            return False
        if _is_in_place(old, new) or _agree(old, new, "subject") or _agree(old, new, "speakers"):
            return True
        if old.has_namesake:
            return not (_differ(old, new, "speakers") or _differ(old, new, "description"))
        return old.start == new.start or _agree(old, new, "description") or not _differ(old, new, "speakers")

    def _rivals(self, old: _Sighting, new: _Sighting, sign: str) -> Iterator[tuple[_Sighting, _Sighting]]:
        """The other pairs that either of these could still be in, and that agree in this sign."""
        for each in self._earlier_by_trait.get((sign, _SIGNS[sign](new)), ()):
            if each is not old and each not in self._paired:
                yield each, new
        for each in self._today_by_trait.get((sign, _SIGNS[sign](old)), ()):
            if each is not new and each not in self._paired:
                yield old, each

    def _has_likelier_match(self, old: _Sighting, new: _Sighting) -> bool:
        """Whether the speakers or description have changed because they are another event's."""
        if not any(_differ(old, new, sign) for sign in _PARTICULARS):
            return False
        to_beat = max(_likeness(old, new), int(_is_in_place(old, new)))
        return any(_likeness(*pair) > to_beat for sign in _PARTICULARS for pair in self._rivals(old, new, sign))

    def _is_relettered(self, old: _Sighting, new: _Sighting) -> bool:
        """Whether an event has stayed as it was, while a name such as "Tutorial A" has passed to it or from it."""
        if _agree(old, new, "name") or not any(_agree(old, new, sign) for sign in _PARTICULARS):
            return False
        namesakes = self._rivals(old, new, "name")
        by_name = [_likeness(before, after) for before, after in namesakes if before.traits.content]
        return bool(by_name) and _likeness(old, new) > max(by_name) and self._may_be_one(old, new)

    def _keeps_its_speakers(self, old: _Sighting, new: _Sighting) -> bool:
        return self._may_be_one(old, new) and old.traits.speakers in ("", new.traits.speakers)

    def _has_returned(self, old: _Sighting, new: _Sighting) -> bool:
        if not self._may_be_one(old, new):
            return False
        if _agree(old, new, "subject") or _agree(old, new, "speakers"):
            return True
        return not _differ(old, new, "speakers") and (not old.has_namesake or _is_in_place(old, new))

    def _is_retitled(self, old: _Sighting, new: _Sighting) -> bool:
        """Whether the event that now has an old one's time and room is that one."""
        if not self._may_be_one(old, new) or _differ(old, new, "speakers"):
            return False
        return _agree(old, new, "speakers") or _agree(old, new, "description") or _are_alike(old.title, new.title)

    def _is_retitled_and_moved(self, old: _Sighting, new: _Sighting) -> bool:
        if not (old.title and new.title and self._may_be_one(old, new)) or _differ(old, new, "speakers"):
            return False
        if old.has_namesake and old.start != new.start:
            return False
        before, after = _settled_words(old.title), _settled_words(new.title)
        return before == _heading(new) or after == _heading(old) or _is_respelt(set(before), set(after))


def _by_trait(sightings: list[_Sighting]) -> _ByTrait:
    found: _ByTrait = defaultdict(list)
    for each in sightings:
        for sign in ("name", *_PARTICULARS):
            if _SIGNS[sign](each):
                found[sign, _SIGNS[sign](each)].append(each)
    return found


def _settled_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in words(text) if word not in _PLACEHOLDERS)


def _heading(sighting: _Sighting) -> tuple[str, ...]:
    return _settled_words(SUBTITLE.split(sighting.title)[0])


_SIGNS: dict[str, Callable[[_Sighting], Hashable]] = {
    **{name: attrgetter(f"traits.{name}") for name in EventTraits._fields},
    "start": attrgetter("start"),
    "day": attrgetter("day"),
    "heading": _heading,
}
_SURE_SIGNS = (
    "content",
    *("subject name start", "subject name room", "subject name", "subject start", "subject", "papers"),
)
_SIGNS_WITH_NAME = (
    *("name speakers start", "name speakers", "name description start", "name description"),
    *("name start room", "name start"),
)


def _sure_pairs(olds: list[_Sighting], news: list[_Sighting], test: _Test) -> list[tuple[_Sighting, _Sighting]]:
    if not (olds and news):
        return []
    if len(olds) == len(news) > 1:
        in_order = list(zip(_by_time(olds), _by_time(news), strict=True))
        if _moved_together(in_order) and all(test(old, new) for old, new in in_order):
            return in_order
    if max(len(olds), len(news)) > _MOST_COMPARED:
        return []
    pairs = [(old, new) for old in olds for new in news if test(old, new)]
    uses = Counter(chain.from_iterable(pairs))
    return [(old, new) for old, new in pairs if uses[old] == uses[new] == 1]


def _by_time(sightings: list[_Sighting]) -> list[_Sighting]:
    return sorted(sightings, key=lambda each: (_instant(each.start), each.traits.room, each.key))


def _moved_together(pairs: list[tuple[_Sighting, _Sighting]]) -> bool:
    """Whether namesakes have all moved by the same time, as when a day starts later, and nothing else has changed."""
    shifts = {_instant(new.start) - _instant(old.start) for old, new in pairs}
    kept = attrgetter("name", "room", "speakers", "description")
    return len(shifts) == 1 and all(kept(old.traits) == kept(new.traits) for old, new in pairs)


def _repeated_names(sightings: list[_Sighting]) -> set[str]:
    return {name for name, uses in Counter(each.traits.name for each in sightings).items() if uses > 1}


def _count_rows(ids: list[str]) -> bool:
    """Whether ids are just numbers in a run. One of those may pass to another event, so it is never enough alone."""
    given = set(filter(None, ids))
    if not given or not all(re.fullmatch(r"[0-9]{1,6}", each) for each in given):
        return False
    numbers = sorted(map(int, given))
    return numbers[-1] - numbers[0] < 2 * len(numbers)  # Rows that are left out make gaps.


def _ids_are_kept(earlier: list[_Sighting], today: list[_Sighting]) -> bool:
    """Whether the file's own ids last. They do not if it has renumbered its rows, or makes new ids each time."""
    old_ids, new_ids = ({each.traits.own_id for each in side} - {""} for side in (earlier, today))
    by_name = {each.traits.name: each for each in earlier if each.traits.own_id and not each.has_namesake}
    by_id = {each.traits.own_id: each for each in earlier if each.traits.own_id}
    for each in today:
        named, numbered = by_name.get(each.traits.name), by_id.get(each.traits.own_id)
        if not named or named.traits.own_id == each.traits.own_id:
            continue
        if numbered and _likeness(numbered, each) > max(0, _likeness(named, each)):
            continue  # It is the name that has passed on.
        if numbered or named.traits.own_id in new_ids:
            return False
    return not old_ids.isdisjoint(new_ids)


def _is_anything(_old: _Sighting, _new: _Sighting) -> bool:
    return True


def _is_in_place(old: _Sighting, new: _Sighting) -> bool:
    return old.start == new.start and old.traits.room == new.traits.room


def _agree(old: _Sighting, new: _Sighting, sign: str) -> bool:
    before = _SIGNS[sign](old)
    return bool(before) and before == _SIGNS[sign](new)


def _differ(old: _Sighting, new: _Sighting, sign: str) -> bool:
    before, after = _SIGNS[sign](old), _SIGNS[sign](new)
    return bool(before and after) and before != after


def _likeness(old: _Sighting, new: _Sighting) -> int:
    return sum(_agree(old, new, sign) - _differ(old, new, sign) for sign in _PARTICULARS)


def _are_alike(old_title: str, new_title: str) -> bool:
    """Whether words were only added, only dropped or respelt."""
    if not (old_title and new_title):
        return False
    before, after = set(_settled_words(old_title)), set(_settled_words(new_title))
    return before <= after or after <= before or _is_respelt(before, after)


def _is_respelt(before: set[str], after: set[str]) -> bool:
    dropped, added = " ".join(sorted(before - after)), " ".join(sorted(after - before))
    if re.findall(r"\d+|\b[ivx]+\b", dropped) != re.findall(r"\d+|\b[ivx]+\b", added):
        return False
    return SequenceMatcher(None, dropped, added).ratio() >= _RESPELT
