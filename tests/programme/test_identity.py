"""An event stays itself through the organiser's edits, and is never taken for another."""

import hashlib
import random
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from generator.catalog.ledger.assignment import Ledger
from generator.catalog.ledger.file import read_ledger
from generator.model.collection import Event, Timetable
from generator.model.problem import InputError
from tests.programme.events import PROGRAMME, arranged, build, events_in

PAPERS = {"Owls": "P1", "Bats": "P2", "Voles": "P3", "Moths at Lamps": ""}


def event(title, hour, room="Hall", **more):
    start = datetime(2027, 5, 13, tzinfo=UTC) + timedelta(hours=hour)
    return Event(line=0, title=title, start=start, end=start + timedelta(hours=1), room=room, **more)


class Organiser:
    """Builds one programme after another, with nothing between them but the ledger's text."""

    def __init__(self, folder):
        self.file = folder / "addresses.tsv"

    def build(self, *events, published=None, name="Owls", rooms=()):
        """The slots, in the order of the events."""
        numbered = [replace(each, line=line) for line, each in enumerate(events)]
        programme, _ = arranged(Timetable("programme", "UTC", numbered, [], rooms), PAPERS)
        ledger = Ledger(*(read_ledger(file, "ledger") for file in (published or self.file.with_name("no"), self.file)))
        self.programme = ledger.events.follow(programme, name)
        self.file.write_text(ledger.text(), "utf-8")
        slots = [slot for outer in self.programme.slots for slot in (outer, *outer.talks.values())]
        return sorted(slots, key=lambda slot: slot.event.line)

    def uids(self, *events, **options):
        return [slot.uid for slot in self.build(*events, **options)]


@pytest.fixture
def organiser(tmp_path):
    return Organiser(tmp_path)


def posters(*hours):
    return [event("Poster Session", hour, session=f"P{number}") for number, hour in enumerate(hours, 1)]


def test_a_session_moves_past_its_namesake(organiser):
    before = organiser.uids(*posters(9, 11, 15))
    after = organiser.build(*posters(13, 11, 15))
    assert [(slot.uid, slot.sequence) for slot in after] == list(zip(before, [1, 0, 0], strict=True))


@pytest.mark.parametrize(
    ("before", "after", "is_same"),
    [
        (event("Keynote 2", 9), event("Keynote 2: Ann Roe", 9), True),
        (event("Keynote 2", 9), event("Keynote 2: Ann Roe", 34, "Attic"), True),
        (event("Keynote: TBA", 9), event("Keynote: Ann Roe", 9), True),
        (event("Nigth Walk", 21), event("Night Walk", 22), True),
        (event("Keynote", 9, speakers="Ann Roe"), event("What the Night Says", 9, speakers="Ann Roe"), True),
        (event("Dinner", 19, key="d"), event("Boat Trip", 44, "Pier", key="d"), True),
        (event("Listening", 9, session="P1"), event("Hearing", 14, "Attic", session="P1"), True),
        (event("Tutorial: Owls", 9), event("Tutorial: Bats", 9), False),
        (event("Keynote", 9, speakers="TBA"), event("Keynote", 14, speakers="Bo Ek"), True),
        (event("Keynote", 9, speakers="Ann Roe"), event("Keynote", 14, speakers="Bo Ek"), False),
        (event("Keynote 1", 9), event("Keynote 2", 9), False),
        (event("Workshop", 9), event("Workshop Dinner", 19), False),
        (event("Posters", 9, session="P1"), event("Posters", 9, session="P2"), False),
        (event("Opening", 9), event("Opening", 9 + 24 * 364), False),
    ],
)
def test_what_an_edit_keeps(organiser, before, after, is_same):
    assert (organiser.uids(before) == organiser.uids(after)) == is_same


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"speakers": "Ann Roe", "description": "Nets"}, {"speakers": "Bo Ek", "description": "Rings"}),
        ({"speakers": "Ann Roe"}, {"speakers": "Bo Ek"}),
        ({"description": "Nets"}, {"description": "Rings"}),
        ({"speakers": "Ann Roe", "description": "Nets"}, {"speakers": "Ann Roe", "description": "Rings"}),
        ({"speakers": "Ann Roe", "description": "Bring boots"}, {"speakers": "Bo Ek", "description": "Bring boots"}),
    ],
)
def test_a_letter_that_passes_to_another_event_takes_no_uid_along(organiser, first, second):
    both = event("Lab A", 9, "Attic", **first), event("Lab B", 9, **second)
    a, b = organiser.uids(*both)
    assert organiser.uids(event("Lab A", 9, **second)) == [b]
    assert organiser.uids(*both) == [a, b]
    assert organiser.uids(event("Lab A", 9, "Cellar", **second)) != [a]


def test_row_numbers_are_not_taken_for_ids(organiser):
    def numbered(*titles):
        return [event(title, 9 + number, key=str(number)) for number, title in enumerate(titles)]

    before = organiser.uids(*numbered("Opening", "Panel", "Closing"))
    opening, added, *others = organiser.uids(*numbered("Opening", "Quiz", "Panel", "Closing"))
    assert [opening, *others] == before and added not in before


def test_namesakes_follow_a_day_that_starts_later(organiser):
    before = organiser.uids(event("Coffee", 10), event("Coffee", 15))
    assert organiser.uids(event("Coffee", 10.5), event("Coffee", 15.5)) == before


def test_a_removed_event_is_cancelled_and_may_return(organiser):
    opening, meeting = event("Opening", 9), event("Hush Meeting", 11, "Hush Room", speakers="Hush")
    _, uid = organiser.uids(opening, meeting)
    for _ in range(2):
        organiser.build(opening)
        assert [(each.uid, each.sequence) for each in organiser.programme.cancellations] == [(uid, 1)]
    assert "hush" not in organiser.file.read_text("utf-8").lower()
    _, back = organiser.build(opening, meeting)
    assert (back.uid, back.sequence, organiser.programme.cancellations) == (uid, 2, ())


def test_a_site_that_drops_its_programme_keeps_no_title(organiser):
    organiser.build(event("Hush Meeting", 11))
    assert "Hush" not in Ledger(read_ledger(organiser.file, "ledger")).text()


def test_last_years_events_are_not_cancelled(organiser):
    organiser.build(event("Opening", 9))
    organiser.build(event("Welcome", 9 + 24 * 364))
    assert organiser.programme.cancellations == ()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_uids_from_before_the_ledger_had_events_stay(organiser, version):
    organiser.file.write_text(f"# paperindex addresses, version {version}\n# end\n")
    events = [event("Coffee", 15), event("Coffee", 10), event("Panel", 11, key="X7")]
    keys = [hashlib.sha256(name).hexdigest()[:10] for name in (b"2 coffee", b"1 coffee", b"1 X7")]
    assert organiser.uids(*events) == [f"{key}@2027.owls.paperindex" for key in keys]
    assert organiser.uids(*events, name="Renamed") == [f"{key}@2027.owls.paperindex" for key in keys]


def test_the_published_ledger_comes_before_a_stale_one(organiser, tmp_path):
    before, stale = organiser.uids(*posters(9, 11)), organiser.file.read_text("utf-8")
    organiser.build(*posters(13, 11))
    published = organiser.file.rename(tmp_path / "published")
    organiser.file.write_text(stale, "utf-8")
    for _ in range(2):
        after = organiser.build(*posters(14, 11), published=published)
        assert [(slot.uid, slot.sequence) for slot in after] == list(zip(before, [2, 0], strict=True))


def test_a_damaged_line_stops_the_build(organiser):
    organiser.build(event("Opening", 9))
    organiser.file.write_text(organiser.file.read_text("utf-8").replace("2027-05-13", "2027-15-13"), "utf-8")
    with pytest.raises(InputError, match="ledger:3: the address ledger has a damaged line"):
        organiser.build(event("Opening", 9))


def test_rooms_keep_their_order_unless_another_is_asked_for(organiser):
    organiser.build(event("A", 9, "Hall"), event("B", 9, "Attic"), event("C", 33, "Hall"), event("D", 33, "Attic"))
    events = [event("B", 9, "Attic"), event("A", 9, "Cellar"), event("D", 33, "Attic"), event("C", 33, "Hall")]
    organiser.build(*events)
    assert organiser.programme.rooms == ["Hall", "Attic", "Cellar"]
    assert [slot.event.title for slot in organiser.programme.slots] == ["B", "A", "C", "D"]
    organiser.build(*events, rooms=("Cellar", "Roof"))
    assert organiser.programme.rooms == ["Cellar", "Hall", "Attic"]


def test_when_only_ci_builds(workshop, tmp_path):
    (tmp_path / ".paperindex").mkdir()
    shutil.copy(workshop / "addresses.tsv", tmp_path / ".paperindex/published-addresses.tsv")
    edited = PROGRAMME.replace("Exhibition,", "Exhibition: Feathers,").replace("Link\n", "Link,Private\n")
    site = build(tmp_path, edited.replace("Owl Walk,,,", "Owl Walk,,,,yes"))
    before, after = (events_in((each / "programme.ics").read_bytes()) for each in (workshop, site))
    for old, new, sequence in [
        ("Exhibition", "Exhibition: Feathers", 1),
        ("Owl Walk", "Cancelled", 1),
        ("Coffee",) * 2 + (0,),
    ]:
        assert (after[new]["UID"], after[new]["SEQUENCE"]) == (before[old]["UID"], sequence)
    assert after["Cancelled"]["STATUS"] == "CANCELLED"
    assert not any(b"owl walk" in file.read_bytes().lower() for file in site.rglob("*") if file.is_file())


WORDS = ["Amber", "Birch", "Cloud", "Dune", "Ember", "Fjord", "Grove", "Heath", "Islet", "Jetty", "Knoll", "Larch"]


class RandomEditor:
    """Edits events whose true identities it knows. Namesakes differ in their session or their speakers."""

    def __init__(self, seed):
        self.random, self.count, self.removed = random.Random(seed), 0, {}
        self.ids = self.random.choice(["none", "none", "lasting", "row numbers"])
        self.events = dict(enumerate(posters(9, 33, 57), -3)) | {-4: event("Moths at Lamps", 12)}
        for _ in range(8):
            self.add(None)
        for number, room in enumerate(["Shed", "Barn", "Loft"]):
            lab = event(f"Lab {'ABC'[number]}", 14, room, speakers=f"{room} Team", description=f"In the {room}")
            self.events[-5 - number] = lab

    def placed(self, each):
        """At a free time and room."""
        taken = {(other.start, other.room) for other in self.events.values()}
        while True:
            place = event("", self.random.randrange(8, 60), self.random.choice(["Hall", "Attic"]))
            if (place.start, place.room) not in taken:
                return replace(each, start=place.start, end=place.end, room=place.room)

    def add(self, _):
        self.count += 1
        name = " ".join([*self.random.sample(WORDS, 2), str(self.count)])
        kinds = [event(name, 0), event(f"Tutorial: {name}", 0), event("Keynote", 0, speakers=name)]
        kinds.append(event(f"Lab {self.count}", 0, speakers=name, description=f"On {name}"))
        self.events[self.count] = self.placed(self.random.choice(kinds))

    def reletter(self, _):
        """One lab takes the name of another, which is removed or takes the first one's name."""
        labs = [which for which, each in self.events.items() if each.description]
        if len(labs) > 1:
            taker, giver = self.random.sample(labs, 2)
            first, second = self.events[taker], self.events[giver]
            self.events[taker] = replace(first, title=second.title)
            if self.random.random() < 0.5:
                self.remove(giver)
            else:
                self.events[giver] = replace(second, title=first.title)

    def move(self, which):
        self.events[which] = self.placed(self.events[which])

    def swap(self, which):
        other = self.random.choice(list(self.events))
        first, second = self.events[which], self.events[other]
        self.events[which] = replace(first, start=second.start, end=second.end, room=second.room)
        self.events[other] = replace(second, start=first.start, end=first.end, room=first.room)

    def retitle(self, which):
        if which != -4:
            self.events[which] = replace(self.events[which], title=f"{self.events[which].title}: Part {self.count}")

    def remove(self, which):
        self.removed[which] = self.events.pop(which)

    def restore(self, _):
        if self.removed:
            which, each = self.removed.popitem()
            self.events[which] = self.placed(each)

    def edit(self):
        edits = [self.add, self.add, self.move, self.swap, self.retitle, self.remove, self.restore, self.reletter]
        self.random.choice(edits)(self.random.choice(list(self.events)))

    def rows(self):
        rows = sorted(self.events.items(), key=lambda row: row[1].start)
        keys = {
            "none": lambda *_: "",
            "lasting": lambda _, which: f"e{which}",
            "row numbers": lambda line, _: str(line),
        }
        return {which: replace(each, key=keys[self.ids](line, which)) for line, (which, each) in enumerate(rows)}


@pytest.mark.parametrize("seed", range(40))
def test_no_schedule_changes_to_another_event(organiser, seed):
    editor, owners, last = RandomEditor(seed), {}, {}
    for step in range(10):
        for _ in range(1 + step % 2 * 3):
            editor.edit()
        rows = editor.rows()
        slots = dict(zip(rows, organiser.build(*rows.values()), strict=True))
        for which, slot in slots.items():
            assert owners.setdefault(slot.uid, which) == which
            before = last.get(which)
            if before and (step % 2 == 0 or editor.ids == "lasting"):  # One edit never loses an event.
                assert slot.uid == before.uid
            if before and slot.uid == before.uid:
                is_changed = replace(slot.event, line=0, key="") != replace(before.event, line=0, key="")
                assert slot.sequence == before.sequence + is_changed
        cancelled = {each.uid for each in organiser.programme.cancellations}
        assert cancelled == owners.keys() - {slot.uid for slot in slots.values()}
        text, last = organiser.file.read_text("utf-8"), slots
        organiser.build(*rows.values())
        assert organiser.file.read_text("utf-8") == text
