"""Times as pages write them. scripts/pages/programme/clock.js writes them the same way in the reader's zone."""

from datetime import date, datetime, timedelta

from babel.dates import format_date, format_skeleton

from generator.model.collection import Event
from generator.pages.locale import Locale, conventions


def stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="minutes")


def offset_name(moment: datetime) -> str:
    """Such as UTC−4 or UTC+5:30."""
    total = int((moment.utcoffset() or timedelta()).total_seconds()) // 60
    hours, minutes = divmod(abs(total), 60)
    return f"UTC{'+' if total > 0 else '−'}{hours}{f':{minutes:02}' if minutes else ''}" if total else "UTC"


def long_day(day: date, text: Locale) -> str:
    return format_date(day, "full", conventions(text.language))


def short_day(day: date, text: Locale) -> str:
    return format_skeleton("MMMEd", day, locale=conventions(text.language))


def hours_of(event: Event, text: Locale) -> str:
    """An end in the small hours needs no date. Any other end on a later day has one."""
    start, end = event.start, event.end
    if event.all_day:
        last = end.date() - timedelta(days=1)
        return text("programme.all_day") if last == start.date() else text("programme.until", day=short_day(last, text))
    if end == start:
        return f"{start:%H:%M}"
    is_long = end.date() != start.date() and end - start >= timedelta(hours=12)
    return f"{start:%H:%M}–{short_day(end.date(), text) + ' ' if is_long else ''}{end:%H:%M}"


def time_of(event: Event, text: Locale) -> dict[str, str]:
    """For the macro that writes a <time>. Whole days are the same in every zone, so a script gets no end for them."""
    if event.all_day:
        return {"start": event.start.date().isoformat(), "text": hours_of(event, text)}
    return {"start": stamp(event.start), "end": stamp(event.end), "text": hours_of(event, text)}
