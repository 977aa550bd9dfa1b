"""The files in fetched/: a line that describes the file, then a line for each paper. docs/live.md has the format."""

import json
import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator.model.fields import Field, FieldTable
from generator.model.name import Name
from generator.model.paper import EDITORIAL_NOTICES, Record
from generator.model.problem import InputError
from generator.readers.discovery import FETCHED_MARK
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import note_withdrawal
from generator.runtime.encodings import decode
from generator.text import RichText, marks
from generator.text.rich_text import written

VERSION = 1
Row = dict[str, Any]
RETRACTED, WITHDRAWN, CONCERN, CORRECTED = EDITORIAL_NOTICES
ISO_DATE = re.compile(r"[12]\d{3}(?:-(?:0[1-9]|1[0-2])(?:-[0-3]\d)?)?")
_STYLE_COMMANDS = {ord(style.start): f"\\{style.command}{{" for style in marks.STYLES}
_STYLE_COMMANDS |= {ord(style.end): "}" for style in marks.STYLES}
_NEVER_SAVED = ("context", "groups", "unread", "base_url", "cells", "stage")
_REMEDY = "restore it from git, or delete it and run `paperindex fetch`"
_KEY_DIGITS = 10


def read(document: Document) -> Iterator[Entry]:
    header, rows = parse(document.text, document.file)
    keys = state_of(header).get("refused", [])
    if not isinstance(keys, list):
        raise damaged(document.file, 1)
    document.refusal_keys += map(str, keys)
    return (Entry(line, fields_of(row)) for line, row in rows)


def values_by_line(text: str) -> Iterator[tuple[int, Any]]:
    """Give the JSON value of each line that is not blank, or None where it is damaged."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            value = None
        yield number, value


def parse(text: str, file: str) -> tuple[Row, list[tuple[int, Row]]]:
    """Give the header, and each later row with its line."""
    rows: list[tuple[int, Row]] = []
    for number, row in values_by_line(text):
        if not isinstance(row, dict):
            raise damaged(file, number)
        version = row.get(FETCHED_MARK)
        if not rows and type(version) is int and version > VERSION:
            raise InputError(file, number, f"is version {version}, which needs a newer paperindex")
        rows.append((number, row))
    header = rows[0][1] if rows else {}
    if header.get(FETCHED_MARK) != VERSION:
        raise InputError(file, 1, f"was not written by paperindex, or has lost its first line; move it, or {_REMEDY}")
    return header, rows[1:]


def damaged(file: str, line: int) -> InputError:
    return InputError(file, line, f"this line is damaged, perhaps by a merge; {_REMEDY}")


def load(path: Path, file: str) -> tuple[Row, list[tuple[int, Row]]]:
    """As `parse`. A file that is not there has an empty header."""
    if not path.exists():
        return {}, []
    return parse(decode(path.read_bytes(), file, "utf-8-sig", _REMEDY).text, file)


def state_of(header: Row) -> Row:
    """What a source's last fetch noted beside its papers."""
    state = header.get("state")
    return state if isinstance(state, dict) else {}


def file_content(header: Row, rows: Iterable[Row]) -> bytes:
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in ({FETCHED_MARK: VERSION} | header, *rows))
    return "".join(lines).encode(errors="replace")


def row_of(record: Record, table: FieldTable) -> Row:
    """Store a record's fields as the normaliser left them, so without e-mail addresses or local paths."""
    row: Row = {}
    # The ledger follows a retitled paper by its source's key. That is not public, so a hash stands for it.
    key = record.source_key
    if key and not key.isdigit():
        row["key"] = "k" + sha256(key.encode(errors="replace")).hexdigest()[:_KEY_DIGITS]
    for field in table.given:
        if field.is_known(record):
            holder = row.setdefault("fields", {}) if field.own else row
            holder[field.name] = _stored(field, record)
    plain: Row = json.loads(json.dumps(row))  # With lists for tuples, so that it equals the same row read back.
    return plain


def fields_of(row: Row) -> Fields:
    """Turn a row back into raw fields. They are cleaned again at each build, since anyone may have edited the file."""
    fields = {name: value for name, value in row.items() if name not in _NEVER_SAVED}
    if row.get("venue") == "arXiv":
        note_withdrawal(fields)
        if row.get("status") == "Withdrawn":  # As a status, it would be taken for a submission's, and be left out.
            fields |= {"status": None, "withdrawn_from_arxiv": True}
    fields["links"] = [("links", row["links"])] if row.get("links") else []
    fields["exact_status"] = True
    return fields


def gravest(notices: Iterable[Row]) -> Row | None:
    """Of equally grave notices, the first that can be linked to. Words of the owner's own come before all."""

    def rank(each: Row) -> tuple[int, bool]:
        name = each["editorial_notice"]
        return EDITORIAL_NOTICES.index(name) if name in EDITORIAL_NOTICES else -1, not each.get("notice_doi")

    return min(notices, key=rank, default=None)


def _stored(field: Field, record: Record) -> Any:
    if field.type == "names":
        return [_name_parts(name) for name in field.of(record)]
    if field.type == "rich":
        return _markup(field.of(record))
    return field.as_json(record)


def _name_parts(name: Name) -> dict[str, Any]:
    return {part: value for part, value in name._asdict().items() if value}


def _markup(text: RichText) -> str:
    """Write text with its italics and the labels of its links if they read back the same, and otherwise plain."""
    if marks.has_styles(text.source) or marks.LINK in text.source:
        linked = marks.LINKED.sub(_link_markup, written(text.source, str))
        styled = linked.translate(_STYLE_COMMANDS)
        if RichText.parse(styled).source == text.source:
            return styled
    return text.plain


def _link_markup(link: re.Match[str]) -> str:
    return link[1] if link[1] == link[2] else f"[{link[2]}]({link[1]})"
