"""The headings of a programme, and its rows as drafts of events. JSON's keys are headings too."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from urllib.parse import unquote_plus

from generator.model.options import ProgrammeSource
from generator.readers.entry import Document
from generator.readers.formats.records.json_file import values_in
from generator.readers.normalise.by_type import as_flag
from generator.readers.programme.events import RawEvent, UnreadableEvent, about
from generator.readers.programme.times import date_order_of, read_moment, span_of
from generator.readers.publication.private_text import fit_for_logs
from generator.readers.publication.verdicts import is_marked_private
from generator.text.folding import fold
from generator.text.patterns import regex

# The best heading comes first.
HEADINGS = {
    "title": "title, event title, event, event name, subject, summary, name, session title, activity, what, 标题, 名称",
    "session": "session, session name, session id, session code, 分会, 场次",
    "date": "date, start date, day, 日期",
    "start": "start time, start, starts, starts at, start at, begin, begins, from, time, times, when, 开始时间, 时间",
    "end": "end time, end, ends, ends at, end at, finish, until, to, 结束时间",
    "end_date": "end date",
    "duration": "duration, length, minutes",
    "room": "room, room name, location, place, where, hall, venue, 地点, 会场",
    "type": "calendar id, type, event type, session type, kind, category, 类型",
    "speakers": "speakers, speaker, presenters, presenter, 报告人",
    "chair": "chair, chairs, session chair, session chairs, moderator, 主持人",
    "description": "description, abstract, details, body, 简介",
    "link": "link, url, website, stream, meeting link, zoom link, zoom, 链接",
    "all_day": "all day, all day event, is all day",
    "key": "id, uid",
    "private": "private, is private, private event, confidential, hidden, privat, privé, privado, 私密, 不公开",
}
TIMES = ("date", "start", "end", "end_date", "duration")
_TIME_OF_DAY = regex(r"T?\d\d?:\d\d.*")
_UNIT = regex(r"(?i)\((?:min|mins|minutes|local|local time|s)\)")
_ZONE = regex(r"\((.+)\)")
_STRING_OR_BRACE = regex(r'"(?:[^"\\]++|\\.)*+"|(?://|#).*|[{\n]')
_SESSION_LINK = regex(r"papers\.html\?(?:[^#]*&)?session=([^&#]+)")
_DISPLAYS = ("time", "allday", "milestone", "task")  # What MiniConf's `category` holds: how to draw the event.


class Cells(NamedTuple):
    line: int
    values: dict[str, str]  # By the names in HEADINGS.


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", fold(heading))


def positions_in(headings: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    """Where each of our columns is among these headings. What a heading says in brackets is passed over."""
    whole, plain = list(map(_plain, headings)), [_plain(_ZONE.sub("", heading)) for heading in headings]
    found = {name: whole.index(_plain(heading)) for name, heading in chosen.items() if _plain(heading) in whole}
    for name, spellings in HEADINGS.items():
        places = (plain.index(each) for each in map(_plain, spellings.split(",")) if each in plain)
        if name not in chosen and (place := next((at for at in places if at not in found.values()), None)) is not None:
            found[name] = place
    if "title" not in found and "session" in found:
        found["title"] = found.pop("session")
    return found


def is_enough(positions: Mapping[str, int]) -> bool:
    return "title" in positions and "start" in positions


def lacking(headings: Sequence[str], chosen: Mapping[str, str]) -> str:
    positions = positions_in(headings, chosen)
    missing = [f"'{heading}'" for name, heading in chosen.items() if name not in positions]
    missing = missing or [name for name in ("title", "start") if name not in positions]
    found = (
        ", ".join([fit_for_logs(heading).strip()[:30] for heading in headings if heading.strip()][:12]) or "no headings"
    )
    fix = "rename one, or say which it is with the programme's columns option"
    return f"has no {' or '.join(missing)} column (found {found}); {fix}" if missing else ""


def report_headings(document: Document, line: int, headings: Sequence[str], positions: Mapping[str, int]) -> None:
    if unread := [
        each.strip()[:30] for at, each in enumerate(headings) if each.strip() and at not in positions.values()
    ]:
        document.report(line, f"these columns were not read: {', '.join(unread[:12])}", "note")
    heading = headings[positions["start"]]
    if aside := _ZONE.search(_UNIT.sub("", heading)):
        message = f"'{aside[1]}' in the heading '{heading}' is not read: times with no offset are in the time_zone"
        document.report(line, message, "note")


def drafts_of(rows: Sequence[Cells], document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """A blank date is that of the row above, and a row with only a date heads the rows of that day."""
    order = source.date_order or date_order_of(row.values.get(name, "") for row in rows for name in TIMES)
    day: date | None = None
    for line, values in rows:
        title = values.get("title") or values.get("session", "")
        if is_marked_private(values.pop("private", "")):
            document.report(line, "this event is marked as private, and was left out", "note")
            try:  # The rows below may leave their date to this one.
                day = read_moment(values.get("date", ""), order).day or day
            except UnreadableEvent:
                day = None
            continue
        if as_flag(values.pop("all_day", "")):  # Calendars export a time for these too.
            values |= {name: _TIME_OF_DAY.sub("", values.get(name, "")) for name in ("start", "end")}
            values["start"] = values["start"] or "all day"
        try:
            alone = set(filter(None, values.values()))
            if len(alone) == 1 and (heading := _day_heading(alone.pop(), source)):
                day = heading
                continue
            day = read_moment(values.get("date", ""), order).day or day
            start, end = span_of(values, day, order)
        except UnreadableEvent as fault:
            raise document.refusal(line, about(title, fault)) from None
        if _may_lack_pm(values.get("start", ""), start):
            document.report(line, about(title, f"starts at {start:%H:%M} at night; write that, or add 'pm'"))
        texts = {name: value for name, value in values.items() if name not in TIMES}
        if not values.get("title"):
            texts |= {"title": title, "session": ""}
        yield RawEvent(line, start, end, texts)


def _day_heading(text: str, source: ProgrammeSource) -> date | None:
    try:
        moment = read_moment(text, source.date_order)
    except UnreadableEvent:
        return None
    return moment.day if moment.clock in (None, timedelta()) else None


def _may_lack_pm(typed: str, start: date) -> bool:
    is_early = isinstance(start, datetime) and 1 <= start.hour <= 6
    return is_early and bool(re.match(r"\d[:.]", typed)) and "m" not in typed.lower()


def read_json(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    values = values_in(document)
    line_of = dict(zip(map(id, _objects(values)), _lines_of_objects(document.text), strict=False))
    events = [event for value in values for event in _events(value)]
    if not all(isinstance(event, dict) for event in events):
        raise document.refusal(None, 'expected a list of events, each such as {"title": ..., "start": ..., "end": ...}')
    rows = [Cells(line_of.get(id(event), 1), _values(event, source)) for event in events]
    if rows and (message := lacking(list({key: None for event in events for key in event}), source.columns)):
        raise document.refusal(rows[0].line, message)
    return drafts_of(rows, document, source)


def _lines_of_objects(text: str) -> Iterator[int]:
    line = 1
    for found in _STRING_OR_BRACE.finditer(text):
        if found[0] == "{":
            yield line
        line += found[0].count("\n")


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    """In the order in which they open."""
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _objects(item)


def _events(value: Any) -> list[Any]:
    """The list may be wrapped in an object, as in {"events": [...]}."""
    if not isinstance(value, dict) or "start" in positions_in(list(value), {}):
        return value if isinstance(value, list) else [value]
    lists = [item for item in value.values() if isinstance(item, list) and item and isinstance(item[0], dict)]
    inner = [event for item in value.values() if isinstance(item, dict) for event in _events(item) if event is not item]
    return [event for items in lists for event in items] or inner or [value]


def _values(event: dict[str, Any], source: ProgrammeSource) -> dict[str, str]:
    cells = list(event.values())
    values = {name: _text(cells[at]) for name, at in positions_in(list(event), source.columns).items()}
    if event.get("category") == "allday":
        values["all_day"] = "true"
    if values.get("type") in _DISPLAYS:
        del values["type"]
    for name in ("link", "room"):
        if found := _SESSION_LINK.match(values.get(name, "")):
            values |= {name: "", "session": values.get("session") or unquote_plus(found[1])}
    return values


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        return _text(value.get("name"))
    return "" if value is None else str(value).strip()
