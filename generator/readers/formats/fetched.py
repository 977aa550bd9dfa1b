"""The files in fetched/: a line that describes the file, then a line for each paper. docs/live.md has the format."""

import json
import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator.model.fields import Field, FieldTable
from generator.model.paper import Record
from generator.model.problem import InputError
from generator.readers.discovery import FETCHED_MARK
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.withdrawals import note_withdrawal
from generator.runtime.encodings import decode
from generator.text import RichText, marks
from generator.text.rich_text import written

VERSION = 1
Row = dict[str, Any]

_STYLE_COMMANDS = {ord(style.start): f"\\{style.command}{{" for style in marks.STYLES}
_STYLE_COMMANDS |= {ord(style.end): "}" for style in marks.STYLES}
_NEVER_SAVED = ("context", "unread", "base_url", "cells", "stage")
_REMEDY = "restore it from git, or delete it and run `paperindex fetch`"


def read(document: Document) -> Iterator[Entry]:
    _, rows = parse(document.text, document.file)
    return (Entry(line, fields_of(row)) for line, row in rows)


def parse(text: str, file: str) -> tuple[Row, list[tuple[int, Row]]]:
    """The header, and each later row with its line."""
    rows: list[tuple[int, Row]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise damaged(file, number)
        if not rows and type(version := row.get(FETCHED_MARK)) is int and version > VERSION:
            raise InputError(file, number, f"is version {version}, which needs a newer paperindex")
        rows.append((number, row))
    if not rows or rows[0][1].get(FETCHED_MARK) != VERSION:
        raise InputError(file, 1, f"was not written by paperindex, or has lost its first line; move it, or {_REMEDY}")
    return rows[0][1], rows[1:]


def damaged(file: str, line: int) -> InputError:
    return InputError(file, line, f"this line is damaged, perhaps by a merge; {_REMEDY}")


def load(path: Path, file: str) -> tuple[Row, list[tuple[int, Row]]]:
    """As `parse`. A file that is not there has an empty header."""
    if not path.exists():
        return {}, []
    return parse(decode(path.read_bytes(), file, "utf-8-sig", _REMEDY).text, file)


def file_content(header: Row, rows: Iterable[Row]) -> bytes:
    lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in ({FETCHED_MARK: VERSION} | header, *rows))
    return "".join(lines).encode(errors="replace")


def row_of(record: Record, table: FieldTable) -> Row:
    """Only what is in the field table, and as the normaliser left it: without e-mail addresses or local paths."""
    key = record.source_key  # Not published, so a hash stands for it. The ledger follows a retitled paper by it.
    row: Row = {"key": f"k{sha256(key.encode(errors='replace')).hexdigest()[:10]}"} if key and not key.isdigit() else {}
    for field in table.given:
        if field.is_known(record):
            (row.setdefault("fields", {}) if field.own else row)[field.name] = _stored(field, record)
    plain: Row = json.loads(json.dumps(row))  # With lists for tuples, so that it equals the same row read back.
    return plain


def fields_of(row: Row) -> Fields:
    """A row is cleaned again at each build, since anyone may have edited the file."""
    fields = {name: value for name, value in row.items() if name not in _NEVER_SAVED}
    if row.get("venue") == "arXiv":
        note_withdrawal(fields)
        if row.get("status") == "Withdrawn":  # As a status, it would be taken for a submission's, and be left out.
            fields |= {"status": None, "withdrawn_from_arxiv": True}
    return fields | {"links": [("links", row.get("links"))] if row.get("links") else [], "exact_status": True}


def _stored(field: Field, record: Record) -> Any:
    if field.type == "names":
        return [{part: value for part, value in name._asdict().items() if value} for name in field.of(record)]
    return _typed(field.of(record)) if field.type == "rich" else field.as_json(record)


def _typed(text: RichText) -> str:
    """With its italics and the labels of its links, wherever they read back the same."""
    if marks.has_styles(text.source) or marks.LINK in text.source:
        styled = marks.LINKED.sub(_typed_link, written(text.source, str)).translate(_STYLE_COMMANDS)
        if RichText.parse(styled).source == text.source:
            return styled
    return text.plain


def _typed_link(link: re.Match[str]) -> str:
    return link[1] if link[1] == link[2] else f"[{link[2]}]({link[1]})"
