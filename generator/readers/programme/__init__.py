"""Reading a conference's programme. An event whose time is in doubt stops the build."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from generator.model.collection import Event, Timetable
from generator.model.options import ProgrammeSource
from generator.model.problem import InputError, suggestion
from generator.model.project import Project
from generator.readers.decoding import read_unpacked
from generator.readers.entry import Document
from generator.readers.normalise.venues import VenueTable
from generator.readers.programme.columns import HEADINGS, read_json
from generator.readers.programme.events import EventTexts, RawEvent, UnreadableEvent, about
from generator.readers.programme.sheets import read_delimited, read_workbook
from generator.readers.programme.times import span_in, zone_in_file
from generator.runtime.files import list_files
from generator.runtime.inventory import read_inventory

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_programme(project: Project, pages_folder: Path) -> Timetable | None:
    """Relative links may lead to the owner's files in `pages_folder`."""
    if not (source := project.options.programme):
        return None
    for name in sorted(source.columns.keys() - HEADINGS.keys()):
        message = f"unknown programme column '{name}'; {suggestion(name, HEADINGS)}"
        raise InputError(project.config_name, project.line_of("programme", name), message)
    path = project.root / source.path
    if not path.is_file():
        raise InputError(project.config_name, project.line_of("programme"), f"there is no file {source.path}")
    document = Document(project.display(path), read_unpacked(path, project.display(path)), VenueTable({}))
    document.encoding = source.encoding
    drafts, declared_zone = _drafts(document, source)
    if not drafts:
        raise document.refusal(None, "has no events")
    zone = source.time_zone or zone_in_file(drafts, declared_zone, document)
    texts = EventTexts(document, source, _own_files(pages_folder), project.options.private_links)
    events: dict[Event, Event] = {}
    for draft in drafts:
        words = texts.of(draft)
        try:
            if not words.get("title"):
                raise UnreadableEvent("this event has no title")
            start, end = span_in(draft, zone)
        except UnreadableEvent as fault:
            raise document.refusal(draft.line, about(words.get("title", ""), fault)) from None
        event = Event(line=draft.line, start=start, end=end, all_day=not isinstance(draft.start, datetime), **words)
        if (first := events.setdefault(replace(event, line=0), event)) is not event:
            document.report(draft.line, about(event.title, f"repeats line {first.line}, and is shown once"), "note")
    texts.finish()
    return Timetable(document.file, getattr(zone, "key", ""), list(events.values()), document.problems)


def _drafts(document: Document, source: ProgrammeSource) -> tuple[list[RawEvent], ZoneInfo | None]:
    """The content tells the format."""
    if document.content.startswith(_WORKBOOK_MARKS):
        return list(read_workbook(document, source)), None
    if re.match(r"(?i)\s*BEGIN:VCALENDAR", document.text):
        from generator.readers.programme.ical import read_calendar  # Its library is slow to load.

        return read_calendar(document)
    if not document.text.strip():
        return [], None
    is_json = re.match(r"(?:\s|(?://|#).*\n)*+(?:\{|\[\s*[\[\]{/#])", document.text)
    return list((read_json if is_json else read_delimited)(document, source)), None


def _own_files(folder: Path) -> set[str]:
    return set(list_files(folder)) - set(read_inventory(folder) or ()) if folder.is_dir() else set()
