"""Reading every source, so that each entry ends as a record or as a reason why not."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from generator.model.options import Project
from generator.model.paper import Origin, Record, SourceFile
from generator.model.problem import InputError, Problem
from generator.readers import limits
from generator.readers.decoding import inner_name, read_unpacked
from generator.readers.detection import read_entries
from generator.readers.discovery import Found, find_files
from generator.readers.entry import Document, Entry, Fields, FlatLine, Setting, Skipped
from generator.readers.formats.json_file import flat_line_fields
from generator.readers.headings import check_columns
from generator.readers.normalise.normaliser import Normaliser, Outcome, unpack_record
from generator.readers.normalise.venue_context import venue_in_file_name
from generator.readers.normalise.venues import VenueTable
from generator.runtime import Workers, digest


@dataclass(slots=True)
class _Batch:
    """The entries of all files side by side, to be cleaned in one go."""

    keys: list[bytes]
    items: list[tuple[Fields | str, Setting]]
    places: list[tuple[SourceFile, int]]


def read_sources(project: Project, workers: Workers) -> list[SourceFile]:
    """One SourceFile for each file, in the order of the sources. One that cannot be used has its `error` set."""
    options = project.options
    venues = VenueTable(options.venues)
    batch = _Batch([], [], [])
    files = [_read_file(found, project, venues, batch) for found in find_files(project)]
    if not files:
        return [SourceFile("mkdocs.yml", "unknown", error=Problem("mkdocs.yml", None, "names no sources", "error"))]

    normaliser = Normaliser(venues, options.include_rejected)
    results = workers.cached_map("Reading records", partial(_clean, normaliser), batch.keys, batch.items.__getitem__)
    batch.items.clear()
    for (file, line), (packed, remarks) in zip(batch.places, results, strict=True):
        if packed:
            file.records.append(unpack_record(packed, Origin(file.file, line)))
        for message, severity in remarks:
            (file.problems if packed else file.skipped).append(Problem(file.file, line, message, severity))

    _unify_venue_spellings([record for file in files for record in file.records])
    anything_read = any(file.records for file in files)
    for file in files:
        file.skipped.sort(key=lambda problem: problem.line or 0)
        if not (file.records or file.error):
            file.error = _nothing_to_publish(file, anything_read)
    return files


def _clean(normaliser: Normaliser, item: tuple[Fields | str, Setting]) -> Outcome:
    raw, setting = item
    try:
        fields = flat_line_fields(raw) if isinstance(raw, str) else raw
    except ValueError as error:
        return None, ((str(error), "warning"),)
    return normaliser.clean(fields, setting)


def _read_file(found: Found, project: Project, venues: VenueTable, batch: _Batch) -> SourceFile:
    name = found.error.file if found.error else project.display(found.path)
    file = SourceFile(name, "unknown", problems=list(found.notes), error=found.error)
    if found.error:
        return file
    source, inner = found.source, inner_name(found.path)
    document = Document(name, b"", venues, source.columns, problems=file.problems)
    entries: list[Entry | FlatLine] = []
    skipped: list[Skipped] = []
    try:
        check_columns(source.columns, project.config_file.name if project.config_file else name)
        document.content = read_unpacked(found.path, name)
        room = limits.ENTRIES - len(batch.keys)
        for count, entry in enumerate(read_entries(document, inner.suffix), 1):
            if count > room:
                raise document.refusal(entry.line, f"takes the sources past the limit of {limits.ENTRIES:,} records")
            if isinstance(entry, Skipped):
                skipped.append(entry)
            else:
                entries.append(entry)
    except InputError as error:
        file.error = error.problem
    file.format = document.format
    if file.error:
        return file

    file.skipped = [Problem(name, *entry) for entry in skipped]
    setting = Setting(source.venue, source.year, source.base_url, *venue_in_file_name(inner.stem, venues))
    salt = digest(tuple(setting), dict(project.options.venues), project.options.include_rejected)
    for line, raw in entries:
        batch.keys.append(digest(salt, raw))
        batch.items.append((raw, setting))
        batch.places.append((file, line))
    return file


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
