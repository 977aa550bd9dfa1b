"""MiniConf's calendar, and any other JSON list of events whose keys are a spreadsheet's headings."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote_plus

from generator.model.options import ProgrammeSource
from generator.readers.entry import Document
from generator.readers.formats.records.json_file import values_in
from generator.readers.programme.columns import Cells, drafts_of, lacking, positions_in
from generator.readers.programme.draft import Draft
from generator.text.patterns import regex

_STRING_OR_BRACE = regex(r'"(?:[^"\\]++|\\.)*+"|(?://|#).*|[{\n]')
_SESSION_LINK = regex(r"papers\.html\?(?:[^#]*&)?session=([^&#]+)")
_DISPLAYS = ("time", "allday", "milestone", "task")  # What MiniConf's `category` holds: how to draw the event.


def read_json(document: Document, source: ProgrammeSource) -> Iterator[Draft]:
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
