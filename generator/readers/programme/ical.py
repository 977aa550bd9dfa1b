"""An iCalendar file, as Google Calendar, Outlook and conference systems export it."""

import html
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr
from icalendar import Calendar

from generator.readers.entry import Document
from generator.readers.formats.records.conference_systems import zone_named
from generator.readers.programme.events import RawEvent, UnreadableEvent, about
from generator.readers.publication.verdicts import is_marked_private

MOST_REPEATS = 100
_TEXTS = {"title": "SUMMARY", "room": "LOCATION", "description": "DESCRIPTION", "link": "URL", "key": "UID"}
_TIMES = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
_LINK_TAG = re.compile(r"""(?is)<a\s[^<>]*?href=["']([^"']+)["'][^<>]*>(.{0,500}?)</a>""")
_BLOCK_TAG = re.compile(r"(?i)</?(?:p|br|div|li)\b")
_TAG = re.compile(r"(?i)</?(?:b|i|u|p|br|em|strong|span|div|ul|ol|li|html-blob)\b[^<>]*>")


def read_calendar(document: Document) -> tuple[list[RawEvent], ZoneInfo | None]:
    """Read the events, and the zone that the calendar as a whole is kept in."""
    calendars = _parse(document)
    lines = [at for at, line in enumerate(document.text.split("\n"), 1) if line.strip().upper() == "BEGIN:VEVENT"]
    events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
    changed = [(event.get("UID"), event["RECURRENCE-ID"]) for event in events if "RECURRENCE-ID" in event]
    raw_events: list[RawEvent] = []
    for at, event in enumerate(events):
        line = lines[min(at, len(lines) - 1)] if lines else 1
        title = _text(event, "SUMMARY")
        if is_marked_private(_text(event, "CLASS")):
            document.report(line, "this event is marked as private, and was left out", "note")
        elif _text(event, "STATUS").upper() == "CANCELLED":
            document.report(line, about(title, "is cancelled, and was left out"), "note")
        else:
            try:
                replaced = [when.dt for uid, when in changed if uid == event.get("UID") and "RRULE" in event]
                raw_events += _occurrences(_first_occurrence(event, line), event, replaced)
            except UnreadableEvent as fault:
                raise document.refusal(line, about(title, fault)) from None
            except (ValueError, TypeError, AttributeError, OverflowError) as error:
                raise document.refusal(line, about(title, f"its times cannot be read ({error})")) from None
    return raw_events, zone_named(_text(calendars[0], "X-WR-TIMEZONE"))


def _parse(document: Document) -> list[Any]:
    if not re.search(r"(?i)END:VCALENDAR\s*\Z", document.text):
        raise document.refusal(document.text.count("\n") + 1, "does not end with END:VCALENDAR; it may be cut off")
    # Spaces at the end of a line are a slip, unless the next line continues it.
    text = re.sub(r"(?<![ \t])[ \t]+(?=\n\S)", "", document.text.strip())
    try:
        with warnings.catch_warnings(action="ignore"):
            calendars = Calendar.from_ical(text.encode("utf-8", "replace"), multiple=True)
    except Exception as error:  # The library raises many kinds for a damaged file.
        raise document.refusal(None, f"is not valid iCalendar: {str(error)[:120]}") from None
    if not calendars:
        raise document.refusal(None, "is not valid iCalendar: a BEGIN has no END")
    return list(calendars)


def _text(component: Any, name: str) -> str:
    value = component.get(name, "")
    return str(value[0] if isinstance(value, list) else value)


def _first_occurrence(event: Any, line: int) -> RawEvent:
    for name, cause in event.errors:
        if name is None or name in _TIMES:
            what = f"its {name}" if name else "one of its lines"
            raise UnreadableEvent(f"cannot read {what} ({str(cause)[:100]})")
    start = _moment(event, "DTSTART")
    is_whole_days = not isinstance(start, datetime)
    if "DTEND" in event:
        end = _moment(event, "DTEND")
    elif "DURATION" in event:
        end = _later(start, event["DURATION"].dt)
    else:
        end = start
    if isinstance(end, datetime) == is_whole_days:
        raise UnreadableEvent("has a time of day on only one of its start and end")
    texts = {name: _text(event, written) for name, written in _TEXTS.items()}
    texts["description"] = _without_markup(texts["description"])
    texts["type"] = str(next(iter(getattr(event.get("CATEGORIES"), "cats", ())), ""))
    if is_whole_days:  # The end is written as the day after.
        end = max(start, end - timedelta(days=1))
    return RawEvent(line, start, end, texts)


def _moment(event: Any, name: str) -> date:
    if name not in event:
        raise UnreadableEvent(f"has no {name}")
    value, zone = event[name].dt, event[name].params.get("TZID")
    if not isinstance(value, date):
        raise UnreadableEvent(f"its {name} is not a date")
    if zone and isinstance(value, datetime) and not value.tzinfo:
        raise UnreadableEvent(f"the time zone '{zone}' is unknown, and the file does not describe it")
    return value


def _later(start: date, length: timedelta) -> date:
    """Add a duration. Hours are counted as they pass, whatever the clocks do meanwhile. Days are the calendar's."""
    if isinstance(start, datetime) and start.tzinfo:
        return (start + timedelta(days=length.days)).astimezone(UTC) + timedelta(seconds=length.seconds)
    return start + length


def _occurrences(first: RawEvent, event: Any, replaced: list[date]) -> Iterator[RawEvent]:
    starts = [first.start, *_repeats(first.start, event.get("RRULE")), *_dates(event, "RDATE")]
    skipped = {*_dates(event, "EXDATE"), *replaced}
    for start in dict.fromkeys(starts):
        if start in skipped:
            continue
        if start == first.start:
            yield first
        else:
            yield replace(first, start=start, end=start + (first.end - first.start))


def _repeats(start: date, rule: Any) -> list[date]:
    """List the starts that a rule gives, in local time, so that a daily break stays put when daylight saving ends."""
    if not rule:
        return []
    if not isinstance(start, datetime):
        return [each.date() for each in _repeated_times(datetime.combine(start, time()), rule)]
    return [*_repeated_times(start, rule)]


def _repeated_times(start: datetime, rule: Any) -> list[datetime]:
    zone = start.tzinfo
    written = rule.to_ical().decode()
    last = next(iter(rule.get("UNTIL", ())), None)
    if last:
        if not isinstance(last, datetime):
            last = datetime.combine(last, time.max)
        if zone and last.tzinfo:
            last = last.astimezone(zone)
        written = re.sub(r"UNTIL=\w+", f"UNTIL={last:%Y%m%dT%H%M%S}", written)
    found = list(islice(rrulestr(written, dtstart=start.replace(tzinfo=None)), MOST_REPEATS + 1))
    if len(found) > MOST_REPEATS:
        raise UnreadableEvent(f"repeats more than {MOST_REPEATS} times; give it a last day")
    return [each.replace(tzinfo=zone) for each in found]


def _dates(event: Any, name: str) -> list[date]:
    groups = event.get(name, [])
    if not isinstance(groups, list):
        groups = [groups]
    return [each.dt for group in groups for each in group.dts]


def _without_markup(text: str) -> str:
    """Turn a description into plain text. Google Calendar writes them in HTML."""
    if not (_TAG.search(text) or _LINK_TAG.search(text)):
        return text
    text = _LINK_TAG.sub(lambda link: link[1] if "://" in link[2] else f"{link[2]} ({link[1]})", text)
    text = _TAG.sub(lambda tag: " " if _BLOCK_TAG.match(tag[0]) else "", text)
    return html.unescape(text)
