"""An invented workshop in Vienna, on the weekend when the clocks go back there."""

import icalendar

from generator.catalog.programme import arrange, papers_by_session
from generator.model.collection import Catalog
from generator.model.paper import Origin, Paper, Record
from generator.text import RichText
from tests.support import paperindex, write_config, write_records

NASTY = 'Q&A; "owls", <b>bats</b></script> \\n ' + "猫头鹰🦉" * 12
PAPERS = [
    {"title": "Zebra Finches at Dusk", "sessions": ["10", "Posters"], "talk": "https://youtu.be/abcdefghijk"},
    {"title": "Alder Woods by Ear", "sessions": ["10"], "talk": "https://example.org/talk"},
    {"title": "Counting Chicks", "sessions": ["2"], "clip": "12345"},
    {"title": "Thermal Cameras", "sessions": ["2"]},
    {"title": "Pellets and Voles", "sessions": ["3"]},
    {"title": "Nest Boxes", "sessions": ["4"]},
    {"title": "A Paper with No Session"},
]
PROGRAMME = f"""Date,Start,End,Title,Room,Type,Link
2026-10-24,09:00,10:00,"{NASTY.replace('"', '""')}",Hall,Keynote,keynotes.md#first
2026-10-24,10:00,11:00,Session 10: Listening,Hall,,https://example.zoom.us/j/123?pwd=sesame
2026-10-24,10:00,11:00,Session 2: Watching,Garden,,
2026-10-24,10:00,10:30,Thermal Cameras,Garden,,
2026-10-24,10:30,11:00,Counting Chicks,Garden,,
2026-10-24,10:00,10:30,Session 3,Attic,,
2026-10-24,10:30,11:00,Session 4,Attic,,
2026-10-24,11:00,11:30,Coffee,,,
2026-10-24,23:00,04:00,Owl Walk,,,
2026-10-25,all day,,Exhibition,Foyer,,
2026-10-25,09:00,10:00,Posters,Foyer,,
"""
OPTIONS = {
    "programme": {"path": "programme.csv", "time_zone": "Europe/Vienna", "private_links": False},
    "fields": {"clip": {"type": "link", "url": "https://vimeo.com/{}"}},
    "topics": False,
}


def arranged(timetable, sessions):
    """`sessions` has each paper's, by its title."""
    papers = []
    for line, (title, session) in enumerate(sessions.items(), 1):
        values = {"title": RichText.parse(title), "sessions": (session,) if session else ()}
        papers.append(Paper(id=title, records=(Record(origin=Origin("papers.csv", line), **values),), **values))
    catalog = Catalog(papers, [], [], sessions=papers_by_session(papers[::-1], ["papers.csv"]))
    programme, problems = arrange(timetable, catalog)
    return programme, [f"{problem.severity} {problem}" for problem in problems]


def build(root, programme=PROGRAMME, **settings):
    write_records(root, [paper | {"authors": ["Mira Example"]} for paper in PAPERS])
    write_config(root, OPTIONS, site_url="https://example.org/owls/", **settings)
    (root / "programme.csv").write_text(programme, "utf-8")
    (root / "site_src/keynotes.md").write_text("# Keynotes\n\n## First\n")
    paperindex("build", "--strict", cwd=root)
    return root / "site"


def page_of(site, word):
    return next(site.glob(f"papers/*{word}*.html")).relative_to(site).as_posix()


def events_in(content):
    """By title, once the file is known to keep to the format's rules for lines."""
    assert all(len(line) <= 75 and b"\n" not in line for line in content.split(b"\r\n"))
    events = icalendar.Calendar.from_ical(content.decode()).walk("VEVENT")
    assert not any(event.errors for event in events) and len({event["UID"] for event in events}) == len(events)
    return {str(event["SUMMARY"]): event for event in events}


def span_of(event):
    return tuple(event[name].to_ical().decode() for name in ("DTSTART", "DTEND"))
