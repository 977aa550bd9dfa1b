"""Reading a conference's programme. An event whose time is in doubt stops the build."""

import re
from dataclasses import replace
from datetime import datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from generator.model.collection import Event, Timetable
from generator.model.options import ProgrammeSource
from generator.model.problem import InputError, suggestion
from generator.model.project import Project
from generator.readers.decoding import read_unpacked
from generator.readers.entry import Document
from generator.readers.formats import FORMAT_NAMED
from generator.readers.normalise.venues import VenueTable
from generator.readers.programme.columns import HEADINGS, read_delimited, read_json, read_workbook
from generator.readers.programme.events import EventTexts, RawEvent, UnreadableEvent, about, span_in, zone_in_file
from generator.runtime.files import list_files
from generator.runtime.inventory import read_inventory

_JSON_OPENING = re.compile(r"(?:\s|(?://|#).*\n)*+(?:\{|\[\s*[\[\]{/#])")  # After any comments.


def read_programme(project: Project, pages_folder: Path | None = None) -> Timetable | None:
    """Read the programme, if there is one. Its relative links may lead to the owner's files in `pages_folder`."""
    source = project.options.programme
    if not source:
        return None
    document = _open(source, project)
    raw_events, declared_zone = _raw_events(document, source)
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
    return Timetable(document.file, getattr(zone, "key", ""), list(events.values()), document.problems)


def _open(source: ProgrammeSource, project: Project) -> Document:
    for name in sorted(source.columns.keys() - HEADINGS.keys()):
        message = f"unknown programme column '{name}'; {suggestion(name, HEADINGS)}"
        raise InputError(project.config_name, project.line_of("programme", name), message)
    path = project.root / source.path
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


def _raw_events(document: Document, source: ProgrammeSource) -> tuple[list[RawEvent], ZoneInfo | None]:
    """Read the events in the format that the content shows, and the time zone if the file declares one."""
    if document.content.startswith(FORMAT_NAMED["xlsx"].magic):
        return list(read_workbook(document, source)), None
    if re.match(r"(?i)\s*BEGIN:VCALENDAR", document.text):
        from generator.readers.programme.ical import read_calendar  # Its library is slow to load.

        return read_calendar(document)
    if not document.text.strip():
        return [], None
    if _JSON_OPENING.match(document.text):
        return list(read_json(document, source)), None
    return list(read_delimited(document, source)), None


def _own_files(folder: Path | None) -> set[str]:
    if not (folder and folder.is_dir()):
        return set()
    return set(list_files(folder)) - set(read_inventory(folder) or ())
