"""The exports of pretalx, frab and Indico, each of which holds both a conference's papers and its programme.

Values are picked by name, so that answers to the organisers' questions and contact details are never read.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import without_html
from generator.readers.normalise.values import as_object, objects_in

FRAB, INDICO = "frab-schedule", "indico"  # As `check` names the formats. pretalx writes frab's.
_NO_TALK = re.compile(r"(?i)(?:\w+ )?(?:break|lunch|pause)")
_DAYS_HOURS_MINUTES = re.compile(r"(\d{1,2}):(\d\d):(\d\d)")
Table = dict[str, Any]


class ExportedItem(NamedTuple):
    """A talk, a session or a break."""

    written: Table  # The object in the file, by which its line is found.
    cells: dict[str, str]  # As a row of a programme has them. The start is blank if it has no time yet.
    paper: Fields | None = None


@dataclass
class ExportedConference:
    format: str
    title: str
    zone: ZoneInfo | None
    rooms: list[str] = field(default_factory=list)  # In the organisers' order, if the file gives one.
    items: list[ExportedItem] = field(default_factory=list)


def conference_in(value: Any, document: Document) -> ExportedConference | None:
    """Read a parsed JSON value, if it is such an export."""
    if not isinstance(value, dict):
        return None
    schedule = as_object(value.get("schedule"))
    if "days" in as_object(schedule.get("conference")):
        return _read_frab(schedule, document)
    events = [each for each in objects_in(value.get("results")) if each.get("_type") == "Conference"]
    if any("contributions" in event for event in events):
        return _read_indico(events, document)
    return None


def entries_of(conference: ExportedConference) -> Iterator[Entry | Skipped]:
    for number, item in enumerate(conference.items, 1):
        if item.paper:
            yield Entry(number, item.paper)
        elif "private" in item.cells:
            yield Skipped(number, "an event that is not public or not confirmed; it is never published", "note")
        else:
            yield Skipped(number, "a session or another event of the programme, not a talk", "note")


def zone_named(name: object) -> ZoneInfo | None:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(_text(name))
    return None


def _read_frab(schedule: Table, document: Document) -> ExportedConference:
    if "version" in schedule and schedule["version"] in (None, "wip"):
        remedy = "release the schedule and export it again, or give its version a name in the file"
        raise document.refusal(None, f"is the organisers' draft of the schedule, which is not public; {remedy}")
    about = schedule["conference"]
    rooms = [_text(room.get("name")) for room in objects_in(about.get("rooms"))]
    conference = ExportedConference(FRAB, _text(about.get("title")), zone_named(about.get("time_zone_name")), rooms)
    for day in objects_in(about["days"]):
        for room, events in as_object(day.get("rooms")).items():
            if not isinstance(events, list) or len(objects_in(events)) != len(events):
                raise document.refusal(None, f"the room '{room[:60]}' should hold a list of events")
            for event in events:
                conference.items.append(_frab_item(event, room, schedule))
    if not all(_agrees_with(conference.zone, item.cells["start"]) for item in conference.items):
        conference.zone = None  # The system was left at its default zone.
    return conference


def _frab_item(event: Table, room: str, schedule: Table) -> ExportedItem:
    about = schedule["conference"]
    speakers = _names(event.get("persons"))
    texts = [_text(event.get(name)) for name in ("subtitle", "abstract", "description")]
    abstract = without_html("\n\n".join(dict.fromkeys(filter(None, texts))))
    own_id = _text(event.get("id"))
    cells = {
        "key": _text(event.get("guid")) or (own_id and f"event-{own_id}"),
        "title": _text(event.get("title")),
        "start": _text(event.get("date")) or _text(event.get("start")),
        "duration": _hours_and_minutes(_text(event.get("duration"))),
        "room": _text(event.get("room")) or room,
        "type": _text(event.get("type")),
        "speakers": ", ".join(speakers),
    }
    if not _is_public(event):
        return ExportedItem(event, cells | {"private": "yes"})
    if _NO_TALK.fullmatch(cells["type"]) or not (speakers or abstract):
        return ExportedItem(event, cells | {"description": abstract})
    paper = _paper(event, cells, speakers, abstract, about.get("title"), about.get("start"))
    for link in (*objects_in(event.get("links")), *objects_in(event.get("attachments"))):
        with suppress(ValueError):
            if _text(link.get("url")):
                paper["links"].append(("other", urljoin(_text(schedule.get("base_url")), _text(link["url"]))))
    return ExportedItem(event, cells, paper)


def _is_public(event: Table) -> bool:
    """A released schedule says nothing of this. One that was exported from behind the scenes may."""
    flags = [event[name] for name in ("public", "is_public", "is_visible") if name in event]
    return all(flag is True for flag in flags) and event.get("state", "confirmed") in ("confirmed", "scheduled")


def _hours_and_minutes(duration: str) -> str:
    found = _DAYS_HOURS_MINUTES.fullmatch(duration)
    if not found:
        return duration
    return f"{int(found[1]) * 24 + int(found[2])}:{found[3]}"


def _agrees_with(zone: ZoneInfo | None, start: str) -> bool:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(start)
        return not moment.tzinfo or moment.utcoffset() == moment.astimezone(zone).utcoffset()
    return True


def _read_indico(events: list[Table], document: Document) -> ExportedConference:
    conference = ExportedConference(INDICO, _text(events[0].get("title")), zone_named(events[0].get("timezone")))
    for event in events:
        if event.get("hasAnyProtection"):
            cause = "Indico restricts access to this event or to a part of it, so its talks may not be public"
            remedy = "export it again once it is public, or set hasAnyProtection to false in the file"
            raise document.refusal(None, f"{cause}; {remedy}")
        for block in objects_in(event.get("sessions")):
            session = as_object(block.get("session"))
            name = _text(session.get("title")) or _text(block.get("title"))
            talks = objects_in(block.get("contributions"))
            cells = _indico_cells(block, "session", event, conference.zone)
            cells["chair"] = ", ".join(_names(block.get("conveners") or block.get("sessionConveners")))
            cells["session"] = name if talks else ""
            conference.items.append(ExportedItem(block, cells))
            conference.items += [_indico_talk(talk, name, event, conference.zone) for talk in talks]
        for talk in objects_in(event.get("contributions")):
            conference.items.append(_indico_talk(talk, _text(talk.get("session")), event, conference.zone))
    return conference


def _indico_talk(talk: Table, session: str, event: Table, zone: ZoneInfo | None) -> ExportedItem:
    speakers = _names(talk.get("speakers"))
    authors = [*_names(talk.get("primaryauthors")), *_names(talk.get("coauthors"))] or speakers
    cells = _indico_cells(talk, "talk", event, zone)
    cells |= {"type": _text(talk.get("type")), "speakers": ", ".join(speakers), "session": session}
    abstract = without_html(_text(talk.get("description")))
    paper = _paper(talk, cells, authors, abstract, event.get("title"), as_object(event.get("startDate")).get("date"))
    if session:
        paper["sessions"] = [session]
    if isinstance(talk.get("keywords"), list):
        paper["keywords"] = list(map(_text, talk["keywords"]))
    return ExportedItem(talk, cells, paper)


def _indico_cells(item: Table, kind: str, event: Table, zone: ZoneInfo | None) -> dict[str, str]:
    own_id = _text(item.get("id"))
    return {
        "key": own_id and f"{kind}-{_text(event.get('id'))}-{own_id}",
        "title": _text(item.get("title")),
        "start": _indico_time(item.get("startDate"), zone),
        "end": _indico_time(item.get("endDate"), zone),
        "room": _text(item.get("room")) or _text(item.get("roomFullname")),
    }


def _indico_time(value: Any, event_zone: ZoneInfo | None) -> str:
    """Write a time with its offset. One that is damaged stays as it is, for the programme's reader to refuse."""
    parts = as_object(value)
    written = f"{_text(parts.get('date'))} {_text(parts.get('time'))}"
    zone = zone_named(parts.get("tz"))
    with suppress(ValueError, OverflowError):
        if zone:
            return datetime.fromisoformat(written).replace(tzinfo=zone).astimezone(event_zone or zone).isoformat()
    return f"{written} {_text(parts.get('tz'))}".strip()


def _paper(talk: Table, cells: dict[str, str], authors: list[str], abstract: str, venue: Any, day: Any) -> Fields:
    fields: Fields = {
        "key": cells["key"],
        "title": cells["title"],
        "abstract": abstract,
        "authors": list(dict.fromkeys(authors)),
        "venue": _text(venue),
        "year": _text(day)[:4],
        "categories": list(filter(None, [_text(talk.get("track"))])),
    }
    links = [("url", url) for url in [_text(talk.get("url"))] if url]
    return {name: value for name, value in fields.items() if value} | {"links": links}


def _names(people: Any) -> list[str]:
    names = []
    for person in objects_in(people):
        in_parts = f"{_text(person.get('first_name'))} {_text(person.get('last_name'))}".strip()
        family, _, given = _text(person.get("fullName")).partition(", ")
        chosen = _text(person.get("public_name")) or _text(person.get("full_public_name"))
        names.append(chosen or in_parts or f"{given} {family}".strip() or _text(person.get("name")))
    return list(filter(None, names))


def _text(value: Any) -> str:
    return str(value).strip() if type(value) in (str, int) else ""
