"""Reading a programme from each format."""

import io
import json
from datetime import date, datetime, time

import openpyxl
import pytest

from generator.model.problem import InputError
from tests.readers.test_more_exports import opendocument, row

HEAD = "Title,Date,Start,End\n"


def spans(timetable):
    return [f"{event.start:%Y-%m-%d %H:%M%z} {event.end:%d %H:%M%z}" for event in timetable.events]


def said(timetable, severity="warning"):
    return [str(problem) for problem in timetable.problems if problem.severity == severity]


def calendar(*events, head=""):
    body = "".join(f"BEGIN:VEVENT\n{event.replace(' | ', chr(10))}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{head}{body}END:VCALENDAR\n".replace("\n", "\r\n")


@pytest.mark.parametrize(
    "cells",
    [
        "2027-05-13,13:00,14:30",
        "13/5/2027,1pm,2:30 PM",
        "5/13/2027,13.00,14h30",
        '"Thursday, May 13th, 2027",1:00–2:30 pm,',
        "Thu 13 May 2027,13:00-14:30,",
        "2027年5月13日,13：00,14:30:00",
        ",2027-05-13T11:00:00Z,2027-05-13T08:30-04:00",
        ",13-May-27 13:00,14:30",
    ],
)
def test_spellings_of_one_time(read, cells):
    assert spans(read(f"{HEAD}Owls,{cells}\n")) == ["2027-05-13 13:00+0200 13 14:30+0200"]


@pytest.mark.parametrize(("start", "length"), [("13:00", "90"), ("13:00", "1:30"), ("13:00-14:30", "1h 30m")])
def test_durations(read, start, length):
    timetable = read(f"Event;Day;Time;Duration (min)\nOwls;2027-05-13;{start};{length}")
    assert spans(timetable) == ["2027-05-13 13:00+0200 13 14:30+0200"]


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("03/04/2027,9:00,10:00", "more than one way.*date_order"),
        ("13/05/27,9:00,10:00", "more than one way"),
        ("2027-02-30,9:00,10:00", "no such date"),
        ("Monday 13 May 2027,9:00,10:00", "is a Thursday"),
        ("2027-03-28,02:30,04:00", "no 02:30 on 2027-03-28 in Europe/Vienna"),
        ("2026-10-25,02:30,04:00", r"comes twice.*02:30\+02:00 or .*02:30\+01:00"),
        ("2027-05-13,11:30,1:00", "before it starts"),
        ("2027-05-13,25:00,26:00", "no such time"),
        ("2027-05-13,,", "no start time"),
        (",9:00,10:00", "no date"),
        ("2027-05-13,9:00Z,10:00", "only one of"),
    ],
)
def test_a_doubtful_time_is_refused(read, cells, cause):
    with pytest.raises(InputError, match=f"programme:3: 'Owls': .*{cause}"):
        read(f"Our workshop\n{HEAD}Owls,{cells}\n")


def test_the_order_of_a_date_comes_from_the_option_or_from_another_date(read):
    rows = f"{HEAD}Owls,03/04/2027,9:00,10:00\n"
    assert read(rows, date_order="month-first").events[0].start.date() == date(2027, 3, 4)
    assert read(rows + "Bats,13/04/2027,9:00,10:00").events[0].start.date() == date(2027, 4, 3)


def test_day_headings_nights_and_whole_days(read):
    rows = f"{HEAD}Saturday 24 October 2026\nWalk,,23:00,04:00\nShow,2026-10-25,All day,\nTalk,,2:00 pm,24:00\n"
    assert spans(read(rows)) == [
        "2026-10-24 23:00+0200 25 04:00+0100",
        "2026-10-25 00:00+0200 26 00:00+0100",
        "2026-10-25 14:00+0100 26 00:00+0100",
    ]
    assert "add 'pm'" in said(read(f"{HEAD}Owls,2027-05-13,2:00,3:00"))[0]


def test_a_zone_is_never_guessed(read):
    with pytest.raises(InputError, match=r"programme:2: .*no time zone.*time_zone"):
        read(f"{HEAD}Owls,2027-05-13,9:00,10:00", time_zone=None)
    rows = f"{HEAD}Owls,,2026-10-24T09:00+02:00,2026-10-24T10:00+02:00\n"
    assert "shown in UTC+02:00" in said(read(rows, time_zone=None), "note")[0]
    assert "shown in UTC," in said(read(rows.replace("+02:00", "Z"), time_zone=None))[0]
    with pytest.raises(InputError, match=r"programme:3: .*differ"):
        read(rows + "Bats,,2026-10-25T09:00+01:00,2026-10-25T10:00+01:00", time_zone=None)
    for name, hint in (("Vienna", "did you mean 'Europe/Vienna'"), ("EST", "name a region and city")):
        with pytest.raises(InputError, match=hint):
            read(rows, time_zone=name)


def test_columns_can_be_named(read):
    rows = "Punkt,Start,End,Notes\nOwls,2027-05-13 9:00,10:00,unpaid"
    with pytest.raises(InputError, match=r"programme:1: has no title column \(found Punkt"):
        read(rows)
    with pytest.raises(InputError, match="did you mean 'title'"):
        read(rows, columns={"titel": "Punkt"})
    timetable = read(rows, columns={"title": "Punkt"})
    assert timetable.events[0].title == "Owls" and "unpaid" not in repr(timetable.events)
    assert "not read: Notes" in said(timetable, "note")[0]


def test_a_workbook_with_typed_and_merged_cells(read):
    book = openpyxl.Workbook()
    book.active.append(["Title", "Authors"])
    sheet = book.create_sheet("Times")
    sheet.append(["Date", "Start", "End", "Session"])
    sheet.append([date(2027, 5, 13), time(22, 59, 59, 900_000), datetime(2027, 5, 14), "Owls"])
    sheet.append([None, None, datetime(2027, 5, 13, 23, 30), "Bats"])
    sheet.merge_cells("B2:B3")
    book.save(file := io.BytesIO())
    assert spans(read(file.getvalue())) == [
        "2027-05-13 23:00+0200 14 00:00+0200",
        "2027-05-13 23:00+0200 13 23:30+0200",
    ]
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        read(file.getvalue()[:500])


def test_an_opendocument_spreadsheet_with_merged_cells(read):
    merged = row("Owls", "2027-05-13 13:00-14:30").replace(
        "><text:p>2027", ' table:number-rows-spanned="2"><text:p>2027'
    )
    timetable = read(opendocument(row("Title", "Start") + merged + row("Bats")))
    assert [event.title for event in timetable.events] == ["Owls", "Bats"]
    assert spans(timetable) == ["2027-05-13 13:00+0200 13 14:30+0200"] * 2


def test_miniconf(read):
    usual = {"start": "2027-05-13T07:00:00-04:00", "end": "2027-05-13T08:00:00-04:00", "category": "time"}
    events = [
        usual | {"title": "Open {Problems}", "location": "papers.html?session=Session+OP", "calendarId": "session"},
        usual | {"title": "Keynote", "location": "speaker_1.html", "link": "speaker_1.html", "category": "allday"},
    ]
    timetable = read(json.dumps(events, indent=1))
    assert [(each.line, each.session, each.room, each.link, each.type, each.all_day) for each in timetable.events] == [
        (2, "Session OP", "", "", "session", False),
        (10, "", "", "", "", True),
    ]
    assert spans(timetable)[0] == "2027-05-13 13:00+0200 13 14:00+0200"
    assert "speaker_1.html" in said(timetable, "note")[0]
    wrapped = read(json.dumps({"events": events}), base_url="https://example.org/2027/")
    assert wrapped.events[1].link == "https://example.org/2027/speaker_1.html"
    with pytest.raises(InputError, match="programme:10: 'Keynote'"):
        read(json.dumps([events[0], events[1] | {"start": "soon"}], indent=1))


def test_icalendar_repeats_by_the_wall_clock(read):
    times = "DTSTART;TZID=Europe/Vienna:20261023T090000 | DTEND;TZID=Europe/Vienna:20261023T093000"
    text = calendar(
        f"UID:a | SUMMARY:Coffee | {times} | RRULE:FREQ=DAILY;UNTIL=20261026T080000Z | EXDATE:20261023T070000Z",
        "UID:a | SUMMARY:Coffee | RECURRENCE-ID:20261026T080000Z | DTSTART:20261026T100000Z | DURATION:PT1H",
        "SUMMARY:Show | DTSTART;VALUE=DATE:20261024 | DTEND;VALUE=DATE:20261026 | DESCRIPTION:<b>Owls</b> &amp; bats",
        f"SUMMARY:Board | CLASS:PRIVATE | {times}",
        f"SUMMARY:Dinner | STATUS:CANCELLED | {times}",
    )
    timetable = read(text, time_zone=None)
    assert timetable.zone == "Europe/Vienna" and timetable.events[-1].description == "Owls & bats"
    assert spans(timetable) == [
        "2026-10-24 09:00+0200 24 09:30+0200",
        "2026-10-25 09:00+0100 25 09:30+0100",
        "2026-10-26 11:00+0100 26 12:00+0100",
        "2026-10-24 00:00+0200 26 00:00+0100",
    ]
    assert read(text.replace("\r", "  \r")).events == timetable.events


def test_an_export_in_utc_names_its_zone(read):
    text = calendar("SUMMARY:Owls | DTSTART:20270513T110000Z | DURATION:PT1H", head="X-WR-TIMEZONE:Asia/Tokyo\n")
    assert spans(read(text, time_zone=None)) == ["2027-05-13 20:00+0900 13 21:00+0900"]
    with pytest.raises(InputError, match="cut off"):
        read(text[:-30])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("DTSTART;TZID=Owl Time:20270513T090000", "'Owl Time' is unknown"),
        ("DTSTART;TZID=Europe/Vienna:20270328T023000", "clocks go forward"),
        ("DTSTART:tomorrow", "cannot read its DTSTART"),
        ("LOCATION:Hall", "no DTSTART"),
        ("DTSTART:20270513T090000Z | RRULE:FREQ=DAILY", "repeats more than"),
    ],
)
def test_faults_in_icalendar(read, lines, cause):
    with pytest.raises(InputError, match=f"programme:3: 'Owls': .*{cause}"):
        read(calendar(f"SUMMARY:Owls | {lines}"))


@pytest.mark.parametrize("column", ["Link", "Room", "Description"])
@pytest.mark.parametrize(
    "secret",
    ["https://x.zoom.us/j/8642", "https://example.org/live?pwd=8642", "https://me:8642@example.org", "Passcode: 8642"],
)
def test_ways_into_meetings_are_published_only_when_asked(read, column, secret):
    rows = f"Title,Start,End,{column}\nOwls,2027-05-13 9:00,10:00,{secret}"
    timetable = read(rows)
    assert "8642" not in repr(timetable) and "private_links" in said(timetable)[0]
    silent = read(rows, private_links=False)
    assert silent.events == timetable.events and not said(silent)
    if secret.startswith("https://x"):
        assert "8642" in repr(read(rows, private_links=True).events)


def test_a_wrapped_link_goes_and_a_talk_about_passwords_stays(read):
    wrapped = "https://www.google.com/url?q=https%3A%2F%2Fx.zoom.us%2Fj%2F8642"
    title, about = "Beyond the Password: Passkeys in Practice", "The most common password is 123456."
    [event] = read(f"Title,Start,End,Link,Description\n{title},2027-05-13 9:00,10:00,{wrapped},{about}").events
    assert (event.title, event.link, event.description) == (title, "", about)


def test_an_error_does_not_repeat_a_meeting_link(read):
    with pytest.raises(InputError) as refusal:
        read("Title,Start,End\nOwls https://x.zoom.us/j/8642,soon,10:00")
    assert "Owls" in str(refusal.value) and "8642" not in str(refusal.value)


@pytest.mark.parametrize("mark", ["Y", "✓", "private", "是", "chairs only", "?"])
@pytest.mark.parametrize("no", ["", "No", "FALSE", "0", "否", "public"])
def test_anything_but_a_clear_no_makes_an_event_private(read, mark, no):
    rows = f"Title,Date,Start,End,Private\nEels,2027-05-12,9:00,10:00,\nBats,2027-05-13,8:00,9:00,{mark}\n"
    events = read(f"{rows}Owls,,9:00,10:00,{no}").events
    assert [(event.title, event.start.day) for event in events] == [("Eels", 12), ("Owls", 13)]
    listed = [{"title": title, "start": "2027-05-13 9:00", "end": "10:00"} for title in ("Bats", "Owls")]
    as_json = json.dumps([listed[0] | {"isPrivate": mark}, listed[1] | {"isPrivate": no}])
    assert [event.title for event in read(as_json).events] == ["Owls"]


@pytest.mark.parametrize(
    ("heading", "withheld", "shown"),
    [
        ("Visibility", "Private", ""),
        ("Visibility", "Chairs", "Public"),
        ("Public", "no", ""),
        ("Public?", "", "yes"),
        ("Internal", "yes", "no"),
        ("Status", "Cancelled", "Confirmed"),
        ("Status", "Draft", "Tentative"),
        ("Status", "Ｃａｎｃｅｌｌｅｄ", ""),
        ("Canceled", "x", ""),
    ],
)
def test_other_columns_withhold_an_event_too(read, heading, withheld, shown):
    rows = f",2027-05-13,,,\nBats,,8:00,9:00,{withheld}\nOwls,,9:00,10:00,{shown}\n"
    timetable = read(f"Title,Date,Start,End,{heading}\n{rows}")
    assert [(event.title, event.start.day) for event in timetable.events] == [("Owls", 13)]
    (note,) = said(timetable, "note")
    assert note.startswith("programme:3: this event is") and "Bats" not in note


def test_so_does_any_class_but_public_in_a_calendar(read):
    times = "DTSTART:20270513T090000Z | DURATION:PT1H"
    text = calendar(f"SUMMARY:Bats | CLASS:X-STAFF | {times}", f"SUMMARY:Owls | CLASS:PUBLIC | {times}")
    assert [event.title for event in read(text).events] == ["Owls"]


def test_other_links(read):
    rows = "Title,Start,End,Link\nOwls,2027-05-13 9:00,10:00,"
    for public in ("https://example.org/?p=123", "https://x.zoom.us/webinar/register/WN_1"):
        assert read(rows + public).events[0].link == public
    timetable = read(rows + "javascript:alert(1)", base_url="https://example.org/")
    assert timetable.events[0].link == "" and "not a web address" in said(timetable)[0]


@pytest.mark.parametrize("cells", ["2027-05-14,8:00,9:00", "2027-05-14,soon,", ",2027-05-14 8:00,9:00"])
@pytest.mark.parametrize("private", ["yes", ""])
def test_a_row_gives_its_day_to_those_below_even_if_it_is_private(read, cells, private):
    if "soon" in cells:
        private = "yes"
    rows = f"{HEAD.strip()},Private\nOwls,2027-05-13,9:00,10:00,\nCommittee,{cells},{private}\nBats,,11:00,12:00,\n"
    assert spans(read(rows))[-1] == "2027-05-14 11:00+0200 14 12:00+0200"


def test_an_event_needs_no_end(read):
    assert spans(read(f"{HEAD}Banquet,2027-05-13,19:00,\n")) == ["2027-05-13 19:00+0200 13 19:00+0200"]


@pytest.mark.parametrize(
    ("title", "start", "is_doubtful"),
    [
        ("Conference Banquet", "7:00", True),
        ("Dinner at the Mill", "08:30", True),
        ("Owls", "01:30", True),
        ("Owls", "1:30 am", False),
        ("Owls", "2027-05-13T01:30+02:00", False),
        ("Banquet", "19:00", False),
        ("Morning Run", "06:30", False),
        ("What Owls Have for Dinner", "9:00", False),
    ],
)
def test_an_hour_that_may_lack_its_pm(read, title, start, is_doubtful):
    assert ["add 'pm'" in each for each in said(read(f"{HEAD}{title},2027-05-13,{start},\n"))] == [True] * is_doubtful
