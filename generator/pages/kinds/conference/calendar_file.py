"""programme.ics. scripts/pages/programme/calendar-file.js writes the reader's own, with the same UIDs."""

from datetime import UTC, datetime

import icalendar

from generator.model.collection import Cancellation, Programme, Slot
from generator.model.link import is_on_site
from generator.pages.kinds.conference.timetable import page_of, title_of
from generator.pages.outputs import SiteIdentity

# Every event must say when it was written. The day of the build would change the file each time.
_WRITTEN = datetime(2000, 1, 1, tzinfo=UTC)


def calendar_file(programme: Programme, identity: SiteIdentity) -> bytes:
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//paperindex//programme//EN")
    calendar.add("x-wr-calname", icalendar.vText(identity.name))
    for outer in programme.slots:
        for slot in (outer, *outer.talks.values()):
            calendar.add_component(_entry(slot, outer.event.room, identity))
    for cancellation in programme.cancellations:
        calendar.add_component(_cancelled_entry(cancellation, identity))
    return bytes(calendar.to_ical())


def _entry(slot: Slot, room: str, identity: SiteIdentity) -> icalendar.Event:
    event, entry = slot.event, _opened(slot, "CONFIRMED")
    start, end = (moment.date() if event.all_day else moment.astimezone(UTC) for moment in (event.start, event.end))
    link = (identity.url and identity.url + event.link) if event.link and is_on_site(event.link) else event.link
    chair = event.chair and identity.locale("programme.chair", name=event.chair)
    papers = "\n".join(f"• {paper.title.readable()}" for paper in slot.papers) if slot.session else ""
    values = {
        "dtstart": start,
        "dtend": end > start and end,
        "summary": title_of(slot),
        "location": room,
        "categories": event.type and [event.type],
        "description": "\n\n".join(filter(None, [event.speakers, chair, event.description, link, papers])),
        "url": identity.url + page_of(slot) if identity.url else link,
    }
    for name, value in values.items():
        if value:
            entry.add(name, value)
    return entry


def _cancelled_entry(cancellation: Cancellation, identity: SiteIdentity) -> icalendar.Event:
    """It has none of the event's words, since the event may now be private."""
    entry, start = _opened(cancellation, "CANCELLED"), cancellation.start
    entry.add("dtstart", start.astimezone(UTC) if isinstance(start, datetime) else start)
    entry.add("summary", identity.locale("programme.cancelled"))
    return entry


def _opened(event: Slot | Cancellation, status: str) -> icalendar.Event:
    entry = icalendar.Event()
    for name, value in {"uid": event.uid, "sequence": event.sequence, "dtstamp": _WRITTEN, "status": status}.items():
        entry.add(name, value)
    return entry
