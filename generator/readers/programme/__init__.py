"""Reading a conference's programme. An event whose time is in doubt stops the build."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from generator.model.collection import Event, Timetable
from generator.model.live import FETCHED
from generator.model.options import ProgrammeSource
from generator.model.problem import InputError, suggestion
from generator.model.project import Project
from generator.readers.decoding import read_unpacked
from generator.readers.entry import Document
from generator.readers.formats import FORMAT_NAMED, fetched
from generator.readers.formats.records.conference_systems import conference_in, zone_named
from generator.readers.formats.records.json_file import values_in
from generator.readers.normalise.venues import VenueTable
from generator.readers.programme.columns import (
    HEADINGS,
    Cells,
    events_of,
    read_delimited,
    read_export,
    read_json,
    read_workbook,
)
from generator.readers.programme.events import EventTexts, RawEvent, UnreadableEvent, about, span_in, zone_in_file
from generator.runtime.files import list_files
from generator.runtime.inventory import read_inventory

_JSON_OPENING = re.compile(r"(?:\s|(?://|#).*\n)*+(?:\{|\[\s*[\[\]{/#])")  # After any comments.
_SAVED_VERSION = 1  # Of the programme that a file in fetched/ holds.
_NOT_FETCHED = "the programme has not been fetched yet; run `paperindex fetch`"


class _Contents(NamedTuple):
    events: list[RawEvent]
    zone: ZoneInfo | None = None  # If the file declares one.
    rooms: Sequence[str] = ()  # If the file gives them an order.


def read_programme(project: Project, pages_folder: Path | None = None) -> Timetable | None:
    """Read the programme, if there is one. Its relative links may lead to the owner's files in `pages_folder`."""
    source = project.options.programme
    if not source:
        return None
    document = _open(source, project)
    raw_events, declared_zone, rooms = _contents(document, source)
    if not raw_events:
        raise document.refusal(None, "has no events")
    zone = source.time_zone or zone_in_file(raw_events, declared_zone, document)
    texts = EventTexts(document, source, _own_files(pages_folder), project.options.private_links)
    events: dict[Event, Event] = {}  # By all that they say, without their line.
    for raw in raw_events:
        event = _event(raw, texts.of(raw), zone, document)
        first = events.setdefault(replace(event, line=0), event)
        if first is not event:
            document.report(raw.line, about(event.title, f"repeats line {first.line}, and is shown once"), "note")
    texts.finish()
    stated_rooms = (*source.rooms, *rooms)
    return Timetable(document.file, getattr(zone, "key", ""), list(events.values()), document.problems, stated_rooms)


def programme_to_save(document: Document, project: Project, published: Set[str | None]) -> dict[str, Any]:
    """Give the programme in a download as plain JSON for fetched/, without whatever a build would leave out.

    `published` are the keys of the papers that passed the gate.
    """
    source = project.options.programme
    assert source
    (value, *_) = values_in(document)
    conference = conference_in(value, document)
    assert conference
    conference.items = [item for item in conference.items if not item.paper or item.paper.get("key") in published]
    texts = EventTexts(document, source, set(), project.options.private_links)
    rows = []
    for raw in read_export(conference, value, document, source):
        words = {name: text for name, text in texts.of(raw).items() if text}
        rows.append(words | {"start": raw.start.isoformat(), "end": raw.end.isoformat()})
    used = {row.get("room") for row in rows}
    rooms = [room for room in conference.rooms if room in used]
    return {"version": _SAVED_VERSION, "zone": getattr(conference.zone, "key", ""), "rooms": rooms, "events": rows}


def _open(source: ProgrammeSource, project: Project) -> Document:
    for name in sorted(source.columns.keys() - HEADINGS.keys()):
        message = f"unknown programme column '{name}'; {suggestion(name, HEADINGS)}"
        raise InputError(project.config_name, project.line_of("programme", name), message)
    path = project.root / source.path
    if not path.is_file() and source.path.startswith(f"{FETCHED}/"):
        raise InputError(project.config_name, project.line_of("programme"), _NOT_FETCHED)
    if not path.is_file():
        raise InputError(project.config_name, project.line_of("programme"), f"there is no file {source.path}")
    file = project.display(path)
    return Document(file, read_unpacked(path, file), VenueTable(), encoding=source.encoding)


def _event(raw: RawEvent, words: dict[str, str], zone: tzinfo, document: Document) -> Event:
    if not words.get("title"):
        raise document.refusal(raw.line, "this event has no title")
    try:
        start, end = span_in(raw, zone)
    except UnreadableEvent as fault:
        raise document.refusal(raw.line, about(words["title"], fault)) from None
    return Event(line=raw.line, start=start, end=end, all_day=not isinstance(raw.start, datetime), **words)


def _contents(document: Document, source: ProgrammeSource) -> _Contents:
    """Read the file in the format that its content shows."""
    if document.content.startswith(FORMAT_NAMED["xlsx"].magic):
        return _Contents(list(read_workbook(document, source)))
    if re.match(r"(?i)\s*BEGIN:VCALENDAR", document.text):
        from generator.readers.programme.ical import read_calendar  # Its library is slow to load.

        return _Contents(*read_calendar(document))
    if not document.text.strip():
        return _Contents([])
    if re.match(str(FORMAT_NAMED["fetched"].opening), document.text):
        return _saved_contents(document, source)
    if not _JSON_OPENING.match(document.text):
        return _Contents(list(read_delimited(document, source)))
    values = values_in(document)
    conference = conference_in(values[0], document)
    if conference:
        return _Contents(list(read_export(conference, values[0], document, source)), conference.zone, conference.rooms)
    return _Contents(list(read_json(values, document, source)))


def _saved_contents(document: Document, source: ProgrammeSource) -> _Contents:
    """Read what `programme_to_save` gave."""
    header, _ = fetched.parse(document.text, document.file)
    saved = fetched.state_of(header).get("programme")
    if not saved:
        raise document.refusal(None, _NOT_FETCHED)
    try:
        if saved["version"] > _SAVED_VERSION:
            raise document.refusal(1, f"its programme is version {saved['version']}, which needs a newer paperindex")
        rows = [Cells(1, {name: str(row[name]) for name in HEADINGS if name in row}) for row in saved["events"]]
        zone, rooms = zone_named(saved["zone"]), list(map(str, saved["rooms"]))
    except (LookupError, TypeError):
        raise fetched.damaged(document.file, 1) from None
    return _Contents(list(events_of(rows, document, source)), zone, rooms)


def _own_files(folder: Path | None) -> set[str]:
    if not (folder and folder.is_dir()):
        return set()
    return set(list_files(folder)) - set(read_inventory(folder) or ())
