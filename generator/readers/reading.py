"""Reading every source, so that each entry ends as a record or as a reason why not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from generator.model.collection import SourceFile
from generator.model.options import SideTable, Source
from generator.model.paper import Origin, Record, unpack
from generator.model.problem import InputError, Problem, suggestion
from generator.model.project import Project
from generator.readers import limits
from generator.readers.decoding import inner_name, read_entries, read_unpacked
from generator.readers.discovery import DiscoveredFile, find_files
from generator.readers.entry import Cell, Document, Entry, Fields, FlatLine, Skipped, SourceDefaults
from generator.readers.formats.records.json_file import flat_line_fields
from generator.readers.headings import LINK_FIELDS, OWN, with_own_fields
from generator.readers.local_files import attach_files
from generator.readers.lookups import add_fetched, may_be_empty, nothing_fetched
from generator.readers.normalise.columns import settle_numbers, split_at_commas
from generator.readers.normalise.normaliser import CleanedEntry, Normaliser, with_patterns
from generator.readers.normalise.texts import short_text
from generator.readers.normalise.venues import VenueTable, venue_in_file_name
from generator.readers.plausibility import check_plausibility, unfilled_fields, unread_note
from generator.readers.publication.gate import Candidate, admit
from generator.readers.publication.verdicts import verdict_in_names
from generator.runtime import Workers, digest

_ABOUT_THE_FILE = ("title", "latex", "inverted", "context", "key", "unread", "cells")


@dataclass(slots=True)
class _Reading:
    """A file on its way from entries, through candidates, to the records that are published."""

    file: SourceFile
    source: Source
    defaults: SourceDefaults = field(default_factory=SourceDefaults)
    entries: list[Entry | FlatLine] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    unread: dict[str, None] = field(default_factory=dict)  # Headings, in order.
    size: int = 0  # Of its text.


class SideTableJoin:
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
        for heading, name, value in row.fields.get("cells", ()):
            self._blank_cells[heading, name, "", self.file] = None
            self._cells[key].append((heading, name, value, self.file, row.line))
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


def read_sources(project: Project, workers: Workers) -> list[SourceFile]:
    """One SourceFile for each file, in the order of the sources. One that cannot be used has its `error` set."""
    venues = VenueTable(project.options.venues)
    readings = list(_find_entries(project, venues))
    if not readings:
        return [SourceFile("mkdocs.yml", "unknown", error=Problem("mkdocs.yml", None, "names no sources", "error"))]
    _make_records(readings, project, venues, workers)
    _pass_the_gate(readings, project)
    files = [reading.file for reading in readings]
    add_fetched([(reading.file, reading.source) for reading in readings], project, workers)
    _unify_venue_spellings([each for file in files for own in file.records for each in (own, own.as_given) if each])
    anything_read = any(file.records for file in files)
    for reading, file in zip(readings, files, strict=True):
        if file.format != "fetched":  # That had its look when it was downloaded.
            check_plausibility(file, reading.size, reading.unread, reading.source.columns)
        attach_files(file, reading.source, project)
        file.problems += filter(None, [unread_note(file.file, reading.unread)])
        file.skipped.sort(key=lambda problem: problem.line or 0)
        unfetched = nothing_fetched(file, reading.source, project)
        if anything_read and may_be_empty(file, reading.source):
            file.problems += filter(None, [unfetched])
        elif not (file.records or file.error):
            cause = unfetched or _nothing_to_publish(file, anything_read)
            file.error = cause and replace(cause, severity="error", awaits_fetch=False)
    if not any(file.error for file in files):
        files[0].problems += unfilled_fields(files, [name for each in readings for name in each.unread], project)
    return files


def read_download(source: Source, project: Project) -> SourceFile:
    """One file by itself, with its bare ids left as they are. It may be empty."""
    venues = VenueTable(project.options.venues)
    (reading,) = _find_entries(replace(project, options=replace(project.options, sources=(source,))), venues)
    _make_records([reading], project, venues, Workers())
    _pass_the_gate([reading], project)
    check_plausibility(reading.file, reading.size, reading.unread, source.columns)
    reading.file.problems += filter(None, [unread_note(reading.file.file, reading.unread)])
    return reading.file


def _find_entries(project: Project, venues: VenueTable) -> Iterator[_Reading]:
    room = limits.ENTRIES
    for source, run in groupby(find_files(project), lambda found: found.source):
        joins: list[SideTableJoin] = []
        for found in run:
            name = found.error.file if found.error else project.display(found.path)
            reading = _Reading(SourceFile(name, "unknown", problems=list(found.notes), error=found.error), source)
            try:
                if not found.error and (found.path.exists() or not source.live):
                    columns = _columns(source, project)
                    joins = joins or [SideTableJoin(table, project, venues) for table in source.join]
                    _read_file(found, reading, columns, joins, venues, room, project)
            except InputError as error:
                reading.file.error, reading.file.skipped, reading.entries = error.problem, [], []
            entries = [entry for entry in reading.entries if isinstance(entry, Entry)]
            split_at_commas([entry.fields for entry in entries], project.fields)
            settle_numbers(entries, project.fields, reading.file)
            room -= len(reading.entries)
            yield reading
        reading.file.problems += [problem for join in joins for problem in join.finish()]


def _columns(source: Source, project: Project) -> dict[str, str]:
    """Also checks the field names in the source's options, which the options cannot know."""
    links = {*LINK_FIELDS, *(field.name for field in project.fields.addresses if not field.own)}
    tables: list[Source | SideTable] = [source, *source.join]
    for table in tables:
        try:
            with_own_fields(table.columns, project.fields)
        except ValueError as error:
            raise InputError(project.config_name, project.line_of("columns"), str(error)) from None
        for name in table.urls.keys() - links:
            message = f"unknown link field '{name}' in urls; {suggestion(name, links)}"
            raise InputError(project.config_name, project.line_of("urls"), message)
    return with_own_fields(source.columns, project.fields)


def _read_file(
    found: DiscoveredFile,
    reading: _Reading,
    columns: Mapping[str, str],
    joins: list[SideTableJoin],
    venues: VenueTable,
    room: int,
    project: Project,
) -> None:
    file, source, inner = reading.file, found.source, inner_name(found.path)
    columns = {**columns, **{name: heading for join in joins for name, heading in join.key_column.items()}}
    document = Document(file.file, read_unpacked(found.path, file.file), venues, columns, problems=file.problems)
    document.encoding = None if source.live else source.encoding  # For a live source, it is that of the download.
    document.sections, document.skip_sections = source.sections, source.skip_sections
    document.is_scanned = found.is_scanned
    readme = project.options.readme
    document.is_refreshed = bool(readme) and found.path.resolve() == (project.root / str(readme)).resolve()
    try:
        for count, entry in enumerate(read_entries(document, inner.suffix), 1):
            if count > room:
                raise document.refusal(entry.line, f"takes the sources past the limit of {limits.ENTRIES:,} records")
            if isinstance(entry, Skipped):
                file.skipped.append(Problem(file.file, *entry))
                continue
            for join in joins:
                entry = Entry(entry.line, join.joined(entry.fields)) if isinstance(entry, Entry) else entry
            reading.entries.append(entry)
    finally:
        file.format = document.format
    reading.size = 0 if document.content else len(document.text)  # A workbook has no text.
    named = (None, None) if file.format == "fetched" else venue_in_file_name(inner.stem, venues)
    urls = tuple(source.urls.items())
    verdict = verdict_in_names(inner.stem, Path(file.file).parent.name) if found.is_scanned else None
    reading.defaults = SourceDefaults(
        source.venue, source.year, source.base_url, *named, urls, bool(source.files), verdict
    )


def _make_records(readings: list[_Reading], project: Project, venues: VenueTable, workers: Workers) -> None:
    """The entries of all files are cleaned in one go, so that many small files keep the workers busy too."""
    options = project.options
    shared = digest(dict(options.venues), options.meeting_links, project.fields.signature)
    keys = []
    for reading in readings:
        salt = digest(shared, tuple(reading.defaults))
        keys += [digest(salt, raw) for _, raw in reading.entries]
    items = [(raw, reading.defaults) for reading in readings for _, raw in reading.entries]
    job = partial(_clean, Normaliser(project.fields, venues, options))
    outcomes = map(CleanedEntry._make, workers.cached_map("Reading records", job, keys, items.__getitem__))
    for reading in readings:
        file = reading.file
        for (line, _), outcome in zip(reading.entries, outcomes, strict=False):
            problems = [Problem(file.file, line, message, severity) for message, severity in outcome.remarks]
            if not outcome.packed:
                file.skipped += problems
                continue
            origin, values = Origin(file.file, line), unpack(outcome.packed)
            record = Record(**values, origin=origin, source_key=outcome.source_key, digest=outcome.digest)
            cells = [Cell(*cell) for cell in outcome.cells]
            candidate = Candidate(file, record, problems, cells, outcome.stated_verdict, outcome.is_listed)
            reading.candidates.append(candidate)
            reading.unread.update(dict.fromkeys(outcome.unread))
        reading.entries = []


def _pass_the_gate(readings: list[_Reading], project: Project) -> None:
    for source, run in groupby(readings, lambda reading: reading.source):
        admit([reading.candidates for reading in run], source, project.options)
    for reading in readings:
        reading.candidates = []
        for heading in reading.file.decision_columns:
            reading.unread.pop(heading, None)


def _clean(normaliser: Normaliser, item: tuple[Fields | str, SourceDefaults]) -> tuple[Any, ...]:
    """An CleanedEntry as a plain tuple, which the cache can hold."""
    raw, defaults = item
    try:
        fields = flat_line_fields(raw) if isinstance(raw, str) else raw
    except ValueError as error:
        return tuple(CleanedEntry(((str(error), "warning"),)))
    return tuple(normaliser.clean(fields, defaults))


def _nothing_to_publish(file: SourceFile, others_read: bool) -> Problem | None:
    faults = [problem for problem in file.skipped if problem.severity != "note"]
    if file.skipped and not faults and others_read:
        return None  # A folder with a file for each submission has files that are wholly left out on purpose.
    first = next(iter(faults or file.skipped), None)
    if first is None:
        return Problem(file.file, None, "has nothing to publish: found no record with a title or an abstract", "error")
    which = "its only entry is" if len(file.skipped) == 1 else f"all {len(file.skipped):,} entries are"
    return replace(first, message=f"has nothing to publish: {which} skipped ({first.message})", severity="error")


def _unify_venue_spellings(records: list[Record]) -> None:
    """NATURE PHYSICS, Nature physics and Nature Physics are one venue, shown in the last spelling."""
    spellings = defaultdict(list)
    for venue in {record.venue for record in records if record.venue}:
        spellings[venue.lower()].append(venue)
    better = {}
    for names in spellings.values():
        best = max(names, key=lambda name: (not name.isupper(), sum(map(str.isupper, name)), name))
        better.update({name: best for name in names if name != best})
    for record in records:
        if record.venue in better:
            record.venue = better[record.venue]
            record.digest = digest(record.digest, record.venue)
