"""The headings of a programme, and its rows as events. The rows are those of CSV, a workbook or JSON."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any, NamedTuple
from unicodedata import normalize
from urllib.parse import unquote_plus

from generator.model.options import DateOrder, ProgrammeSource
from generator.model.problem import InputError
from generator.readers.entry import Document
from generator.readers.formats.records.conference_systems import ExportedConference
from generator.readers.formats.sheets.delimited import SEPARATORS, rows_in
from generator.readers.formats.sheets.table import (
    HEADER_SEARCH_ROWS,
    Row,
    Sheet,
    cell_text,
    headings_to_name,
    overflow_message,
)
from generator.readers.normalise.values import as_flag
from generator.readers.programme.events import RawEvent, UnreadableEvent, about, date_order_of, read_moment, span_of
from generator.readers.publication.private_text import fit_for_logs
from generator.readers.publication.verdicts import is_marked_private, refusal_in
from generator.text.folding import fold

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
    "internal": "internal, is internal, internal only, staff only, intern, interne, interno, 内部",
    "public": "public, is public, publish, published, visible, is visible, öffentlich, público, 公开",
    "visibility": "visibility, privacy, sensitivity, sichtbarkeit, visibilité, visibilidad",
    "status": "status, event status, state, statut, estado, 状态",
    "cancelled": "cancelled, canceled, is cancelled, is canceled, abgesagt, annulé, cancelado, 取消",
}
TIMES = ("date", "start", "end", "end_date", "duration")
_MARKS = ("private", "internal", "public", "visibility", "status", "cancelled")  # Whether an event is published.
_PUBLIC_WORDS = ("", "public", "published", "visible", "everyone", "all", "default", "normal", "öffentlich", "公开")
_UNPUBLISHED_STATUS = re.compile(
    r"(?i)\b(?:private|internal|confidential|hidden|draft|unpublished|postponed|deleted)\b"
)
_NIGHT_HOURS = range(1, 6)
_EVENING_EVENT = re.compile(
    r"(?i)(?:\w+ ){0,2}(?:banquet|dinner|gala|supper|drinks|(?:welcome|evening|cocktail) reception)"
    r"(?: (?:at|in|and|&) .*| ?[:(].*)?|晚宴"
)
_CERTAIN_TIME = re.compile(r"(?i)\d ?a\.? ?m\b")
_TIME_OF_DAY = re.compile(r"T?\d\d?:\d\d.*")
_UNIT = re.compile(r"(?i)\((?:min|mins|minutes|local|local time|s)\)")
_ZONE = re.compile(r"\((.+)\)")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"|(?://|#).*|[{\n]')
_SESSION_LINK = re.compile(r"papers\.html\?(?:[^#]*&)?session=([^&#]+)")
_DISPLAYS = ("time", "allday", "milestone", "task")  # What MiniConf's `category` holds: how to draw the event.


class Cells(NamedTuple):
    line: int
    values: dict[str, str]  # By the names in HEADINGS.


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", fold(heading))


def positions_in(headings: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    """Find each of our columns among these headings. What a heading says in brackets is passed over."""
    whole = [_plain(heading) for heading in headings]
    unbracketed = [_plain(_ZONE.sub("", heading)) for heading in headings]
    found = {name: whole.index(_plain(heading)) for name, heading in chosen.items() if _plain(heading) in whole}
    for name, spellings in HEADINGS.items():
        if name in chosen:
            continue
        for spelling in map(_plain, spellings.split(",")):
            if spelling in unbracketed and unbracketed.index(spelling) not in found.values():
                found[name] = unbracketed.index(spelling)
                break
    if "title" not in found and "session" in found:
        found["title"] = found.pop("session")
    return found


def is_enough(positions: Mapping[str, int]) -> bool:
    return "title" in positions and "start" in positions


def lacking(headings: Sequence[str], chosen: Mapping[str, str]) -> str:
    """Say which needed columns these headings lack, if any."""
    positions = positions_in(headings, chosen)
    missing = [f"'{heading}'" for name, heading in chosen.items() if name not in positions]
    missing = missing or [name for name in ("title", "start") if name not in positions]
    if not missing:
        return ""
    found = ", ".join(headings_to_name(map(fit_for_logs, headings))) or "no headings"
    fix = "rename one, or say which it is with the programme's columns option"
    return f"has no {' or '.join(missing)} column (found {found}); {fix}"


def report_headings(document: Document, line: int, headings: Sequence[str], positions: Mapping[str, int]) -> None:
    unread = headings_to_name(heading for at, heading in enumerate(headings) if at not in positions.values())
    if unread:
        document.report(line, f"these columns were not read: {', '.join(unread)}", "note")
    heading = headings[positions["start"]]
    aside = _ZONE.search(_UNIT.sub("", heading))
    if aside:
        message = f"'{aside[1]}' in the heading '{heading}' is not read: times with no offset are in the time_zone"
        document.report(line, message, "note")


def events_of(rows: Sequence[Cells], document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """Turn rows into events. A blank date is that of the row above, and a row with only a date heads that day."""
    order = source.date_order or date_order_of(row.values.get(name, "") for row in rows for name in TIMES)
    has_public_ticks = any(as_flag(row.values.get("public", "")) for row in rows)
    day: date | None = None
    for line, values in rows:
        title = values.get("title") or values.get("session", "")
        marks = {name: normalize("NFKC", values.pop(name, "")) for name in _MARKS}
        if as_flag(values.pop("all_day", "")):  # Calendars export a time for these too.
            values["start"] = _TIME_OF_DAY.sub("", values.get("start", "")) or "all day"
            values["end"] = _TIME_OF_DAY.sub("", values.get("end", ""))
        heading = _day_heading(values, source.date_order)
        if heading:
            day = heading
            continue
        reason = _reason_to_withhold(marks, has_public_ticks)
        if reason:
            document.report(line, f"this event is {reason}, and was left out", "note")
            day = _day_of_withheld(values, day, order)
            continue

        try:
            day = read_moment(values.get("date", ""), order).day or day
            start, end = span_of(values, day, order)
        except UnreadableEvent as fault:
            raise document.refusal(line, about(title, fault)) from None
        day = _day_of(start)
        if _may_lack_pm(values, start):
            document.report(line, about(title, f"starts at {start:%H:%M} in the morning; add 'pm', or 'am' if it does"))
        texts = {name: value for name, value in values.items() if name not in TIMES}
        if not values.get("title"):
            texts |= {"title": title, "session": ""}
        yield RawEvent(line, start, end, texts)


def _day_of(start: date) -> date:
    return start.date() if isinstance(start, datetime) else start


def _day_of_withheld(values: Mapping[str, str], day: date | None, order: DateOrder | None) -> date | None:
    """Find the day of a row that is left out, since the rows below may leave their date to it."""
    try:
        day = read_moment(values.get("date", ""), order).day or day
    except UnreadableEvent:
        return None
    with suppress(UnreadableEvent):  # Its times need not be settled.
        return _day_of(span_of({"start": values.get("start", "")}, day, order)[0])
    with suppress(UnreadableEvent):
        return read_moment(values.get("start", ""), order).day or day
    return day


def _reason_to_withhold(marks: Mapping[str, str], has_public_ticks: bool) -> str:
    """Say why an event is not to be published, if it is not. Where others are ticked as public, a blank is a no."""
    if is_marked_private(marks["private"]) or is_marked_private(marks["internal"]):
        return "marked as private"
    is_public = all(
        as_flag(marks[name]) or marks[name].casefold() in _PUBLIC_WORDS for name in ("public", "visibility")
    )
    if not is_public or (has_public_ticks and not marks["public"]):
        return "not marked as public"
    if is_marked_private(marks["cancelled"]) or refusal_in(marks["status"]):
        return "cancelled"
    if _UNPUBLISHED_STATUS.search(marks["status"]):
        return "held back by its status"
    return ""


def _day_heading(values: dict[str, str], order: DateOrder | None) -> date | None:
    """Give the day, if a row says nothing else. A merged cell may repeat it in every column."""
    texts = set(filter(None, values.values()))
    if len(texts) != 1:
        return None
    try:
        moment = read_moment(texts.pop(), order)
    except UnreadableEvent:
        return None
    return None if moment.clock else moment.day


def _may_lack_pm(values: Mapping[str, str], start: date) -> bool:
    """Whether a start looks like an hour after noon on a twelve-hour clock. One with an offset is a machine's."""
    typed = values.get("start", "")
    if not isinstance(start, datetime) or start.tzinfo or _CERTAIN_TIME.search(typed):
        return False
    if any(_EVENING_EVENT.fullmatch(values.get(name, "")) for name in ("title", "type")):
        return 1 <= start.hour <= 10
    return start.hour in _NIGHT_HOURS or typed.startswith(("6:", "6."))


def read_export(
    conference: ExportedConference, value: Any, document: Document, source: ProgrammeSource
) -> Iterator[RawEvent]:
    """Read the events of a conference system's export that have a time. `value` is the whole parsed file."""
    line_of = _lines_by_object([value], document)
    timed = [item for item in conference.items if item.cells["start"]]
    return events_of([Cells(line_of.get(id(item.written), 1), dict(item.cells)) for item in timed], document, source)


def read_json(values: list[Any], document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    line_of = _lines_by_object(values, document)
    events = [event for value in values for event in _events(value)]
    if not all(isinstance(event, dict) for event in events):
        raise document.refusal(None, 'expected a list of events, each such as {"title": ..., "start": ..., "end": ...}')
    rows = [Cells(line_of.get(id(event), 1), _values(event, source)) for event in events]
    keys = dict.fromkeys(key for event in events for key in event)
    message = lacking(list(keys), source.columns)
    if rows and message:
        raise document.refusal(rows[0].line, message)
    return events_of(rows, document, source)


def _lines_by_object(values: list[Any], document: Document) -> dict[int, int]:
    return dict(zip(map(id, _objects(values)), _lines_of_objects(document.text), strict=False))


def _lines_of_objects(text: str) -> Iterator[int]:
    line = 1
    for found in _STRING_OR_BRACE.finditer(text):
        if found[0] == "{":
            yield line
        line += found[0].count("\n")


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    """Give every object in a value, in the order in which they open."""
    if isinstance(value, dict):
        yield value
        yield from _objects(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _objects(item)


def _events(value: Any) -> list[Any]:
    """Find the list of events, which may be wrapped in objects, as in {"events": [...]}."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or "start" in positions_in(list(value), {}):
        return [value]
    listed, deeper = [], []
    for item in value.values():
        if isinstance(item, list) and item and isinstance(item[0], dict):
            listed += item
        elif isinstance(item, dict):
            deeper += [event for event in _events(item) if event is not item]
    return listed or deeper or [value]


def _values(event: dict[str, Any], source: ProgrammeSource) -> dict[str, str]:
    cells = list(event.values())
    values = {name: _text(cells[at]) for name, at in positions_in(list(event), source.columns).items()}
    if event.get("category") == "allday":
        values["all_day"] = "true"
    if values.get("type") in _DISPLAYS:
        del values["type"]
    for name in ("link", "room"):
        found = _SESSION_LINK.match(values.get(name, ""))
        if found:
            values |= {name: "", "session": values.get("session") or unquote_plus(found[1])}
    return values


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        return _text(value.get("name"))
    return "" if value is None else str(value).strip()


def read_delimited(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """Read text with the separator whose header names the most columns."""
    headings = {each: _header(rows_in(document.text, each), source).cells for each in SEPARATORS}
    separator = max(headings, key=lambda each: len(positions_in(headings[each], source.columns)))
    width = len(headings[separator])
    rows = list(rows_in(document.text, separator, width if width > 1 else 0, document))
    return events_of(list(_cells(rows, document, source)), document, source)


def read_workbook(document: Document, source: ProgrammeSource) -> Iterator[RawEvent]:
    """Read every visible sheet that has titles and times. The others may hold the papers."""
    from generator.readers.formats.sheets.workbook import open_workbook  # Only workbooks need its library.

    sheets = {sheet.name: _rows(sheet) for sheet in open_workbook(document).sheets}
    timed = [name for name, rows in sheets.items() if not lacking(_header(rows, source).cells, source.columns)]
    if not timed:
        first_sheet = next(iter(sheets.values()), [])
        raise document.refusal(None, lacking(_header(first_sheet, source).cells, source.columns))
    for name, rows in sheets.items():
        if name not in timed:
            document.report(None, f"sheet '{name}' was passed over: it has no title and start columns", "note")
            continue
        try:
            yield from events_of(list(_cells(rows, document, source)), document, source)
        except InputError as error:
            raise document.refusal(error.problem.line, f"sheet '{name}': {error.problem.message}") from None


def _header(rows: Iterable[Row], source: ProgrammeSource) -> Row:
    def merit(row: Row) -> tuple[bool, int]:
        positions = positions_in(row.cells, source.columns)
        return is_enough(positions), len(positions)

    return max(islice(rows, HEADER_SEARCH_ROWS), key=merit, default=Row(1, []))


def _cells(rows: Sequence[Row], document: Document, source: ProgrammeSource) -> Iterator[Cells]:
    header = _header(rows, source)
    message = lacking(header.cells, source.columns)
    if message:
        raise document.refusal(header.line, message)
    positions = positions_in(header.cells, source.columns)
    report_headings(document, header.line, header.cells, positions)
    for line, cells, _ in rows[rows.index(header) + 1 :]:
        overflow = overflow_message(cells, len(header.cells))
        if overflow:
            raise document.refusal(line, overflow)
        values = {name: cells[at].strip() for name, at in positions.items() if at < len(cells)}
        if cells != header.cells and any(values.values()):
            yield Cells(line, values)


def _rows(sheet: Sheet) -> list[Row]:
    """Write a sheet as text. A cell merged downwards, as the time of parallel sessions often is, counts in each row."""
    time_columns = set()
    for values in sheet.values:
        time_columns |= {column for column, value in enumerate(values) if isinstance(value, datetime)}
    table = []
    for values in sheet.values:
        table.append([_workbook_text(value, column in time_columns) for column, value in enumerate(values)])
    for (top, left), (bottom, _) in sheet.merged:
        for cells in table[top + 1 : bottom + 1]:
            cells[left : left + 1] = table[top][left : left + 1]  # As slices, since the range may lie past the cells.
    return [Row(line, cells) for line, cells in enumerate(table, 1) if any(cells)]


def _workbook_text(value: object, is_among_times: bool) -> str:
    """Write a cell as text. Times are rounded, since one made by a formula may be a moment short of its minute."""
    if isinstance(value, datetime):
        return f"{value + timedelta(seconds=30):%Y-%m-%d %H:%M}"
    if isinstance(value, date) and is_among_times:  # The library gives midnight as a date alone.
        return f"{value} 00:00"
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours:02}:{minutes:02}"
    if isinstance(value, bool):
        return str(value).lower()
    return cell_text(value)
