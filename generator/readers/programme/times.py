"""The times of events: as people type them, and then in the programme's time zone."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from generator.model.options import DateOrder
from generator.readers.entry import Document
from generator.readers.normalise.dates import AmbiguousDate, order_shown_by, split_day
from generator.readers.programme.events import RawEvent, UnreadableEvent
from generator.text.patterns import regex

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = regex(rf"\b({'|'.join(_WEEKDAYS)})(?:s|r|rs|day|sday|nesday|rsday|urday)?\b\.?")
_CLOCK = regex(
    r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|h|(?= ?[ap]))"
    r" ?(?:(?P<half>[ap])\.? ?m\b\.?)?"
    r" ?(?P<zone>z|utc|gmt)?(?:(?P<sign>[-+−])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?"
)
_RANGE = regex(r" ?(?:[-–—~−]+|\bto\b) ?")
_LENGTH = regex(r"(?:(\d{1,3}) ?(?::|h[a-z]*) ?)?(?:(\d{1,4})(?:\.0|:00)? ?(?:m|mins?|minutes?)?)?")
_LONGEST_NIGHT = timedelta(hours=10)  # 11:30 to 1:00 is a missing "pm", and no night's work.
_FIX = "write the option as 'programme: {path: FILE, time_zone: Europe/Vienna}', with the event's own zone"


class Moment(NamedTuple):
    day: date | None = None
    clock: timedelta | None = None  # Since midnight, so that it can be 24:00.
    zone: timezone | None = None

    def on(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone) + (self.clock or timedelta())


def date_order_of(cells: Iterable[str]) -> DateOrder | None:
    return order_shown_by(map(_tidied, cells))


def read_moment(typed: str, order: DateOrder | None) -> Moment:
    """A date, a time of day, or both."""
    text = _tidied(typed)
    try:
        day, rest = split_day(text, order)
    except AmbiguousDate as written:
        fix = "write it as year-month-day, or set the programme's date_order to day-first or month-first"
        raise UnreadableEvent(f"the date '{written}' can be read in more than one way; {fix}") from None
    except ValueError:
        raise UnreadableEvent(f"there is no such date as '{typed}'") from None
    if day and (weekday := _WEEKDAY.search(typed.lower())) and weekday[1] != _WEEKDAYS[day.weekday()]:
        raise UnreadableEvent(f"'{typed}' is a {day:%A}")
    if not (rest := re.sub(r"^(?:[ ,t]|at )+", "", rest)) and (day or not typed.strip()):
        return Moment(day)
    if not (clock := _CLOCK.fullmatch("12:00" if rest == "noon" else rest)):
        example = "2026-07-09, 14:30 or 2026-07-09 14:30"
        raise UnreadableEvent(f"cannot read '{typed[:60]}' as a date or time; write it as {example}")
    return Moment(day, *_clock(clock, typed))


def span_of(cells: Mapping[str, str], day: date | None, order: DateOrder | None) -> tuple[date, date]:
    """The start and end of a row, as a RawEvent has them. `day` is that of its date column."""
    start_cell, end_cell, length = (cells.get(name, "") for name in ("start", "end", "duration"))
    if start_cell.lower().replace("-", " ") in ("all day", "全天"):
        start_cell = ""
    elif not start_cell:
        raise UnreadableEvent("has no start time; give it one, or write 'all day'")
    elif not (end_cell or (length and read_moment(start_cell, order).day)):  # Or else -04:00 is an offset.
        start_cell, end_cell = _split_range(start_cell)
    start, end = read_moment(start_cell, order), read_moment(end_cell, order)
    if not (day := start.day or day):
        raise UnreadableEvent("has no date")
    last_day = end.day or read_moment(cells.get("end_date", ""), order).day
    if start.clock is None and end.clock is None and not length:
        return day, last_day or day
    if start.clock is None:
        raise UnreadableEvent("has no start time")
    if end.clock is None:
        return start.on(day), start.on(day) + _length(length)
    if bool(start.zone) != bool(end.zone):
        raise UnreadableEvent("has an offset from UTC on only one of its start and end")
    begins, ends = start.on(day), end.on(last_day or day)
    if ends < begins and not last_day and ends + timedelta(days=1) - begins <= _LONGEST_NIGHT:
        ends += timedelta(days=1)
    return begins, ends


def _tidied(typed: str) -> str:
    return " ".join(_WEEKDAY.sub(" ", typed.lower().replace("：", ":")).replace("( )", "").split()).strip(" ,")


def _clock(found: re.Match[str], typed: str) -> tuple[timedelta, timezone | None]:
    hour, minute, second, hours, minutes = (
        int(found[part] or 0) for part in ("hour", "minute", "second", "hours", "minutes")
    )
    latest = (12, 59) if found["half"] else (24, 0)
    if (hour, minute) > latest or max(minute, second, minutes) > 59 or hours > 14:
        raise UnreadableEvent(f"there is no such time as '{typed}'")
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    offset = timedelta(hours=hours, minutes=minutes) * (1 if found["sign"] == "+" else -1)
    zone = timezone(offset) if found["zone"] or found["sign"] else None
    return timedelta(hours=hour, minutes=minute, seconds=second), zone


def _split_range(cell: str) -> tuple[str, str]:
    """In "1:00–2:30 pm" both times are in the afternoon, and in "11–12:30 pm" only the second."""
    text = " ".join(cell.lower().split())
    mark = next(reversed(list(_RANGE.finditer(text))), None)
    if not mark or not (end := _CLOCK.fullmatch(text[mark.end() :])) or re.search(r"\dt\d", text):
        return cell, ""
    start = text[: mark.start()]
    if end["half"] and (bare := re.search(r"(?:^| )(\d\d?)(?:[:.]\d\d)?$", start)):
        is_same_half = int(bare[1]) % 12 <= int(end["hour"]) % 12
        start += " pm" if is_same_half == (end["half"] == "p") else " am"
    return start, end[0]


def _length(typed: str) -> timedelta:
    if not typed:
        raise UnreadableEvent("has no end time")
    if not (found := _LENGTH.fullmatch(typed.lower())):
        raise UnreadableEvent(f"cannot read the duration '{typed[:60]}'; write it in minutes, or as 1:30")
    return timedelta(hours=int(found[1] or 0), minutes=int(found[2] or 0))


def zone_in_file(drafts: Sequence[RawEvent], declared: ZoneInfo | None, document: Document) -> tzinfo:
    """For want of the option: the one zone or offset that the file's times all have. The owner is told."""
    times = [(draft.line, each) for draft in drafts for each in (draft.start, draft.end) if isinstance(each, datetime)]
    starts = [draft.start for draft in drafts if isinstance(draft.start, datetime)]
    named = {start.tzinfo for start in starts if isinstance(start.tzinfo, ZoneInfo) and start.tzinfo.key != "UTC"}
    zone: tzinfo | None = named.pop() if len(named) == 1 else declared
    for line, moment in times:
        if not (moment.tzinfo or declared):
            raise document.refusal(line, f"the time {moment:%Y-%m-%d %H:%M} is in no time zone; {_FIX}")
        if not zone and moment.utcoffset() != times[0][1].utcoffset():
            raise document.refusal(line, f"the times differ in their offsets from UTC; {_FIX}")
    zone = zone or timezone((times[0][1].utcoffset() if times else None) or timedelta())
    # Exports are often in UTC wherever the event is.
    is_doubtful = times and str(zone) in ("UTC", "Etc/UTC")
    message = f"times are shown in {zone}, as the file has them; to choose, {_FIX}"
    document.report(None, message, "warning" if is_doubtful else "note")
    return zone


def span_in(draft: RawEvent, zone: tzinfo) -> tuple[datetime, datetime]:
    if isinstance(draft.start, datetime) and isinstance(draft.end, datetime):
        start, end = _placed(draft.start, zone), _placed(draft.end, zone)
    else:
        start, end = _midnight(draft.start, zone), _midnight(draft.end + timedelta(days=1), zone)
    if end < start or (end == start and not isinstance(draft.start, datetime)):
        raise UnreadableEvent(f"ends ({end:%Y-%m-%d %H:%M}) before it starts ({start:%Y-%m-%d %H:%M})")
    return start, end


def _placed(moment: datetime, zone: tzinfo) -> datetime:
    local = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    if local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset():
        typed = f"{local:%H:%M} on {local:%Y-%m-%d}"
        if local.astimezone(UTC).astimezone(local.tzinfo).time() != local.time():
            raise UnreadableEvent(f"there is no {typed} in {local.tzinfo}, since the clocks go forward then")
        if not moment.tzinfo:  # For a time that names its zone, iCalendar says that the first is meant.
            first, second = (local.replace(fold=fold).isoformat(timespec="minutes") for fold in (0, 1))
            raise UnreadableEvent(f"{typed} comes twice in {zone}, since the clocks go back; write {first} or {second}")
    return _fixed(local, zone)


def _midnight(day: date, zone: tzinfo) -> datetime:
    return _fixed(datetime.combine(day, time(), zone), zone)


def _fixed(moment: datetime, zone: tzinfo) -> datetime:
    local = moment.astimezone(UTC).astimezone(zone)
    return local.replace(tzinfo=timezone(local.utcoffset() or timedelta()), fold=0)
