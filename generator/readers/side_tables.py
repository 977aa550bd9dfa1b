"""The `join` option: a second file whose rows add columns to a source's records, matched by a key."""

from collections import defaultdict
from typing import Any

from generator.model.options import SideTable
from generator.model.problem import InputError, Problem
from generator.model.project import Project
from generator.readers.decoding import inner_name, read_unpacked
from generator.readers.detection import read_entries
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.headings import OWN, with_own_fields
from generator.readers.normalise.normaliser import with_patterns
from generator.readers.normalise.texts import short_text
from generator.readers.normalise.venues import VenueTable

_ABOUT_THE_FILE = ("title", "latex", "inverted", "context", "key", "unread", "cells")


class Join:
    def __init__(self, table: SideTable, project: Project, venues: VenueTable) -> None:
        path = project.root / table.path
        self.file, self.table = project.display(path), table
        self.problems: list[Problem] = []
        self.key_column = {f"{OWN}key of {table.path}": table.source_key or table.key}  # For the source to read.
        self._rows: dict[str, Entry] = {}
        self._blank_cells: dict[tuple[str, str, str, str], None] = {}  # For a record that has no row here.
        self._cells: dict[str, list[tuple[Any, ...]]] = defaultdict(list)  # A repeated row may take a decision back.
        self._used: set[str] = set()
        self._keyed = False
        # Every reader looks for a title, so the key stands in for one.
        columns = with_own_fields(table.columns, project.fields) | {"title": table.key}
        document = Document(self.file, read_unpacked(path, self.file), venues, columns, problems=self.problems)
        document.encoding = table.encoding
        try:
            for entry in read_entries(document, inner_name(path).suffix):
                if isinstance(entry, Skipped):
                    self.problems.append(Problem(self.file, *entry))
                elif isinstance(entry, Entry):
                    self._add(entry)
        except InputError as error:
            message = error.problem.message.replace("to read as title", "to join by")
            raise InputError(self.file, error.problem.line, message) from None

    def _add(self, row: Entry) -> None:
        key = short_text(row.fields, "title")
        for heading, field, value in row.fields.get("cells", ()):
            self._blank_cells[heading, field, "", self.file] = None
            self._cells[key].append((heading, field, value, self.file, row.line))
        if not key:
            self.problems.append(Problem(self.file, row.line, f"this row has no {self.table.key}, and was left out"))
        elif (first := self._rows.setdefault(key, row)) is not row:
            message = f"line {first.line} has the same {self.table.key}, so this row was left out"
            self.problems.append(Problem(self.file, row.line, message))

    def joined(self, fields: Fields) -> Fields:
        """The record's own values win. Links are added."""
        (name,) = self.key_column
        key = short_text(fields, name)
        self._keyed |= bool(key)
        own = {field: value for field, value in fields.items() if field != name}
        if key not in self._rows:
            return own | {"cells": (*own.get("cells", ()), *self._blank_cells)}
        self._used.add(key)
        row = with_patterns(self._rows[key].fields, self.table.urls.items())
        added = {field: value for field, value in row.items() if field not in _ABOUT_THE_FILE}
        own["cells"] = (*own.get("cells", ()), *self._cells[key])
        return added | own | {"links": [*own.get("links", ()), *added.get("links", ())]}

    def finish(self) -> list[Problem]:
        """Call once every record has been joined."""
        (heading,) = self.key_column.values()
        if not self._used:
            cause = f"no row's {self.table.key} is a record's" if self._keyed else "the source has no values under"
            return [*self.problems, Problem(self.file, None, f"joins nothing: {cause} '{heading}'")]
        unused = (row for key, row in self._rows.items() if key not in self._used)
        return self.problems + [Problem(self.file, row.line, f"no record has this {heading}", "note") for row in unused]
