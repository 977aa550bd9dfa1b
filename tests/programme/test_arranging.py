"""Matching events with sessions and papers, and setting them out."""

import pytest

from generator.catalog import programme_problems
from generator.pages.kinds.conference.timetable import blocks_of, places_in
from tests.programme import events

PAIR = {"Owls at Dusk": "A", "Bats at Dawn": "A"}
TALKS = "9:00-9:20,Owls at Dusk,Hall,A\n9:20-9:40,Bats at Dawn,Hall,A\n"


def arranged(read, rows, sessions):
    return events.arranged(read(f"Time,Title,Room,Session\n2027-05-13\n{rows}"), sessions)


def outline(programme):
    return [
        (f"{slot.event.start:%H:%M}-{slot.event.end:%H:%M}", slot.event.title, len(slot.papers), len(slot.talks))
        for slot in programme.slots
    ]


def test_sessions_that_one_side_lacks_are_reported(read):
    rows = "9:00-10:00,Hearing,,Listning\n10:00-11:00,Session 7\n11:00-12:00,Lunch\n12:00-13:00,SESSION 1a: Bats"
    programme, problems = arranged(read, rows, {"Owls": "Listening", "Voles": "1A", "Bats": "1a"})
    assert problems == [
        "warning papers.csv:1: the session 'Listening' is not in programme, so its papers have no time; "
        "is it 'Listning'?",
        "warning programme:3: no paper is in the session 'Listning'; is it 'Listening'?",
        "note programme:4: no paper is in the session 'Session 7'",
    ]
    assert [paper.id for paper in programme.slots[-1].papers] == ["Voles", "Bats"]


def test_similar_names_stay_apart(read):
    programme, _ = arranged(read, "9:00-10:00,Session 1.11\n9:00-10:00,Session 11.1", {"A": "11.1", "B": "1.11"})
    assert [slot.session for slot in programme.slots] == ["1.11", "11.1"]


def test_a_misspelt_talk_does_not_stand_for_its_session(read):
    rows = "9:00-9:30,Owls at dusk,Hall,A\n9:30-10:00,Bats at Dwan,Hall,A"
    programme, problems = arranged(read, rows, {"Owls at Dusk": "A", "Bats at Dawn": "A"})
    assert [len(slot.papers) for slot in programme.slots] == [1, 0]
    assert problems[0] == "warning programme:4: no paper is called 'Bats at Dwan'; is it 'Bats at Dawn'?"


def test_rooms_keep_their_columns_and_a_long_event_stands_apart(read):
    rows = "9:30-10:00,B,Hall\n9:00-10:00,C,Attic\n9:00-9:30,A,Hall\n8:00-18:00,Desk,Foyer\n10:00-11:00,D,Hall"
    programme, _ = arranged(read, rows, {})
    blocks = blocks_of(programme.slots)
    assert [[slot.event.title for slot in block] for block in blocks] == [["Desk"], ["A", "C", "B"], ["D"]]
    assert places_in(blocks[1], programme.rooms) == [(1, 1, 1), (2, 1, 2), (1, 2, 1)]


@pytest.mark.parametrize("session", ["15:00-16:00,Hearing,Hall,A", "9:00-10:00,Session A,Attic,"])
def test_talks_that_their_session_left_behind_are_reported(read, session):
    _, problems = arranged(read, TALKS + session, PAIR)
    assert len(problems) == 2
    assert problems[0].startswith("warning programme:3: 'Owls at Dusk' is outside the time or room of its session")


def test_a_paper_may_be_presented_twice(read):
    rows = "9:00-9:20,Owls,Hall,\n9:20-9:40,Bats,Hall,Prizes\n15:00-16:00,Posters,Foyer\n16:00-17:00,Session A,Hall"
    _, problems = arranged(read, rows, {"Owls": "Posters", "Bats": "A"})
    assert [problem.split()[0] for problem in problems] == ["note"]


@pytest.mark.parametrize("talks", [TALKS, TALKS.replace(",A\n", ",\n")])
@pytest.mark.parametrize("title", ["Discussion", "Prize Giving"])
def test_a_session_with_no_row_spans_its_talks(read, talks, title):
    programme, problems = arranged(read, f"{talks}9:40-10:00,{title},Hall,A", PAIR)
    assert outline(programme) == [("09:00-09:40", "A", 2, 2), ("09:40-10:00", title, 0, 0)]
    assert problems == []


def test_a_discussion_within_a_session_is_not_a_second_one(read):
    programme, problems = arranged(read, "9:00-10:00,Hearing,Hall,A\n9:40-10:00,Open Floor,Hall,A", PAIR)
    assert ([slot.session for slot in programme.slots], problems) == (["A", ""], [])


def test_a_break_parts_a_session_and_each_paper_is_in_one_sitting(read):
    rows = f"{TALKS}9:40-10:00,Coffee\n10:00-10:20,Voles,Hall,A\n10:20-10:40,Moths,Hall,A\n"
    papers = PAIR | {"Voles": "A", "Moths": "A"}
    assert [each[2:] for each in outline(arranged(read, rows, papers)[0])] == [(2, 2), (0, 0), (2, 2)]
    rows += "9:00-9:40,Session A,Hall\n10:00-10:40,Session A (continued),Hall"
    assert [each[2:] for each in outline(arranged(read, rows, papers)[0])] == [(2, 2), (0, 0), (2, 2)]


def test_an_exact_name_wins(read):
    programme, problems = arranged(read, "8:00-9:00,Posters (setup)\n9:00-10:00,Posters", {"Owls": "Posters"})
    assert ([slot.session for slot in programme.slots], problems) == (["", "Posters"], [])


@pytest.mark.parametrize(
    ("title", "name", "is_found"),
    [
        ("Paper Session - 1", "1", True),
        ("Paper Session – 1: Owls", "Session 1", True),
        ("Session 1", "Paper Session - 1", True),
        ("Paper Session - 2", "1", False),
        ("Poster Session - 1", "1", False),
    ],
)
def test_a_numbered_session(read, title, name, is_found):
    programme, _ = arranged(read, f"9:00-10:00,{title}", {"Owls": name})
    assert bool(programme.slots[0].session) == is_found


def test_a_session_with_no_end_holds_its_talks(read):
    programme, problems = arranged(read, f"9:00,Session A,Hall\n{TALKS}19:00,Banquet,Hall", PAIR)
    assert (outline(programme), problems) == (
        [("09:00-09:40", "Session A", 2, 2), ("19:00-19:00", "Banquet", 0, 0)],
        [],
    )


def test_unmatched_sessions_are_not_compared_each_with_each(read, monkeypatch):
    compared = []
    nearest = programme_problems.nearest_choice

    def counting(text, names, cutoff):
        compared.extend(names)
        return nearest(text, names, cutoff)

    monkeypatch.setattr(programme_problems, "nearest_choice", counting)
    rows = "".join(f"9:00-10:00,Event {number},,Trak {number}\n" for number in range(300))
    _, problems = arranged(read, rows, {f"Paper {number}": f"Track {number}" for number in range(300)})
    assert len(problems) == 600 and len(compared) <= 3 * 600
    assert problems[123].endswith("is it 'Trak 123'?")
