"""The event's time zone, and every time expressed in it."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from generator.readers.entry import Document
from generator.readers.programme.draft import Draft, Unreadable

_FIX = "write the option as 'programme: {path: FILE, time_zone: Europe/Vienna}', with the event's own zone"


def zone_in_file(drafts: Sequence[Draft], declared: ZoneInfo | None, document: Document) -> tzinfo:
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


def span_in(draft: Draft, zone: tzinfo) -> tuple[datetime, datetime]:
    if isinstance(draft.start, datetime) and isinstance(draft.end, datetime):
        start, end = _placed(draft.start, zone), _placed(draft.end, zone)
    else:
        start, end = _midnight(draft.start, zone), _midnight(draft.end + timedelta(days=1), zone)
    if end < start or (end == start and not isinstance(draft.start, datetime)):
        raise Unreadable(f"ends ({end:%Y-%m-%d %H:%M}) before it starts ({start:%Y-%m-%d %H:%M})")
    return start, end


def _placed(moment: datetime, zone: tzinfo) -> datetime:
    local = moment if moment.tzinfo else moment.replace(tzinfo=zone)
    if local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset():
        typed = f"{local:%H:%M} on {local:%Y-%m-%d}"
        if local.astimezone(UTC).astimezone(local.tzinfo).time() != local.time():
            raise Unreadable(f"there is no {typed} in {local.tzinfo}, since the clocks go forward then")
        if not moment.tzinfo:  # For a time that names its zone, iCalendar says that the first is meant.
            first, second = (local.replace(fold=fold).isoformat(timespec="minutes") for fold in (0, 1))
            raise Unreadable(f"{typed} comes twice in {zone}, since the clocks go back; write {first} or {second}")
    return _fixed(local, zone)


def _midnight(day: date, zone: tzinfo) -> datetime:
    return _fixed(datetime.combine(day, time(), zone), zone)


def _fixed(moment: datetime, zone: tzinfo) -> datetime:
    local = moment.astimezone(UTC).astimezone(zone)
    return local.replace(tzinfo=timezone(local.utcoffset() or timedelta()), fold=0)
