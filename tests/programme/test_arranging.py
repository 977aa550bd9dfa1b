"""Matching events with sessions and papers, and setting them out."""

from generator.catalog.programme import arrange, papers_by_session
from generator.model.collection import Catalog
from generator.model.paper import Origin, Paper, Record
from generator.pages.kinds.conference.timetable import blocks_of, places_in
from generator.text import RichText


def arranged(read, rows, sessions):
    papers = []
    for line, (title, session) in enumerate(sessions.items(), 1):
        values = {"title": RichText.parse(title), "sessions": (session,)}
        papers.append(Paper(id=title, records=(Record(origin=Origin("papers.csv", line), **values),), **values))
    catalog = Catalog(papers, [], [], sessions=papers_by_session(papers[::-1], ["papers.csv"]))
    programme, problems = arrange(read(f"Time,Title,Room,Session\n2027-05-13\n{rows}"), catalog)
    return programme, [f"{problem.severity} {problem}" for problem in problems]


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
