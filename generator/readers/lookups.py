"""What a build takes from fetched/: the papers of live sources, the answers to look-ups, and citations."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import PurePosixPath
from typing import Any

from generator.model.collection import SourceFile
from generator.model.identifiers import bare_id
from generator.model.live import ADDED, CITATIONS, LOOKUPS
from generator.model.options import Source
from generator.model.paper import EDITORIAL_NOTICES, Origin, Record, SourceRank, fill_gaps, ids_of, unpack
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.entry import SourceDefaults
from generator.readers.formats import fetched
from generator.readers.formats.conventions import without_html
from generator.readers.formats.fetched import Row
from generator.readers.normalise.normaliser import Normaliser
from generator.readers.normalise.values import one_line
from generator.readers.normalise.venues import VenueTable
from generator.readers.publication.gate import may_publish
from generator.readers.publication.private_text import without_private
from generator.runtime import Workers, digest
from generator.text import RichText

_PARTS = {"id": str, "from": str, "paper": dict, "found": list, "missing": str, "abstract_withheld": bool}
_CITATION_PARTS = {
    "id": str, "from": str, "asked": str, "title": str, "authors": list, "work": int, "count": int, "counted": str,
    "references": list, "notice": dict, "reinstated": bool, "published": str, "preprints": list,
}  # fmt: skip
_AUTHORS_KEPT = 10  # Enough to tell whose paper it is.
_ADVICE = "run `paperindex fetch`"


def read_lookups(project: Project) -> dict[str, tuple[int, Row]]:
    """Read the look-ups by id, each with its line.

    A row has a `paper`, the ids that a search `found`, or the day on which it was `missing`.
    """
    rows = fetched.load(project.root / LOOKUPS, LOOKUPS)[1]
    for line, row in rows:
        is_whole = "id" in row and all(isinstance(value, _PARTS.get(name, object)) for name, value in row.items())
        if not (is_whole and all(isinstance(each, str) for each in row.get("found", ()))):
            raise fetched.damaged(LOOKUPS, line)
    return {row["id"]: (line, row) for line, row in rows}


def read_citations(project: Project) -> tuple[Row, list[Row]]:
    """Read the state of fetched/citations.jsonl, and its rows: one for each id and each service that was asked.

    A row without a `title` says that the service did not know the id.
    """
    header, rows = fetched.load(project.root / CITATIONS, CITATIONS)
    for line, row in rows:
        if not _is_sound_citation(row):
            raise fetched.damaged(CITATIONS, line)
    return fetched.state_of(header), [row for _, row in rows]


def _is_sound_citation(row: Row) -> bool:
    needed = {"id", "from", "asked"}
    if "work" in row:
        needed |= {"count", "counted"}
    if not (needed <= row.keys() and all(type(value) is _CITATION_PARTS.get(name) for name, value in row.items())):
        return False
    notice = row.get("notice", {"editorial_notice": EDITORIAL_NOTICES[0]})
    versions = [*row.get("preprints", ()), *filter(None, [row.get("published")])]
    texts = [*row.get("authors", ()), *versions, *notice.values()]
    if not (set(map(type, texts)) <= {str} and set(map(type, row.get("references", ()))) <= {int}):
        return False
    dates = filter(None, (row["asked"], row.get("counted"), notice.get("notice_date")))
    return (
        row["from"] in ("openalex", "crossref")
        and notice.get("editorial_notice") in EDITORIAL_NOTICES
        and all(map(fetched.ISO_DATE.fullmatch, dates))
        and all(bare_id(each) for each in versions)
    )


def identity(title: str | None, names: Iterable[str | None]) -> Row:
    """The part of a row of citations by which a build checks that it is about the right paper."""
    authors = [one_line(without_private(name)) for name in names if name]
    return {"title": RichText.parse(one_line(without_html(title or ""))).plain, "authors": authors[:_AUTHORS_KEPT]}


def as_allowed(row: Row, project: Project) -> Row:
    """Withhold an abstract from Crossref, unless the owner asks for those. It may belong to its publisher."""
    if row.get("from") != "crossref" or project.options.publisher_abstracts or "abstract" not in row.get("paper", ()):
        return row
    paper = {name: value for name, value in row["paper"].items() if name != "abstract"}
    return row | {"paper": paper, "abstract_withheld": True}


class Lookups:
    """What the services have said about single papers, as fetched/lookups.jsonl has it."""

    def __init__(self, project: Project, workers: Workers) -> None:
        self._project, self._workers = project, workers
        self._rows = read_lookups(project)

    def row(self, identifier: str) -> Row:
        return self._rows[identifier][1] if identifier in self._rows else {}

    @cached_property
    def records(self) -> dict[str, Record]:
        project, options = self._project, self._project.options
        rows = [(line, as_allowed(row, project)) for line, row in self._rows.values() if "paper" in row]
        papers = [row["paper"] for _, row in rows]
        salt = digest(dict(options.venues), options.meeting_links)
        keys = [digest(salt, paper) for paper in papers]
        job = partial(_clean, Normaliser(project.fields, VenueTable(options.venues), options))
        cleaned = self._workers.cached_map("Reading look-ups", job, keys, papers.__getitem__)
        records = {}
        for (line, row), (packed, key, verdict) in zip(rows, cleaned, strict=True):
            has_text = packed and ("title" in packed or "abstract" in packed)
            if has_text and may_publish(verdict, options):
                origin = Origin(LOOKUPS, line)
                records[row["id"]] = Record(**unpack(packed), origin=origin, digest=key, rank=SourceRank.SERVICE)
        return records


def _clean(normaliser: Normaliser, paper: Row) -> tuple[Any, bytes, str | None]:
    entry = normaliser.clean(fetched.fields_of(paper), SourceDefaults())
    return entry.packed, entry.digest, entry.stated_verdict


def add_fetched(files: Sequence[tuple[SourceFile, Source]], project: Project, workers: Workers) -> None:
    """Rank the records of live sources, and fill in every record that is only an id."""
    lookups = None
    for file, source in files:
        service = source.live.entry if source.live else None
        if file.format == "fetched":
            rank = SourceRank.CURATOR if service and service.is_curated else SourceRank.SERVICE
            for record in file.records:
                record.rank = rank
        records, file.records = file.records, []
        for record in records:
            needs_lookup = service and service.needs_lookups and ids_of(record)
            if (record.title or record.abstract) and not needs_lookup:
                file.records.append(record)
                continue
            lookups = lookups or Lookups(project, workers)
            file.ids_to_look_up += ids_of(record)
            filled = _filled(record, lookups, project)
            if filled.title or filled.abstract:
                file.records.append(filled)
            else:
                file.skipped.append(_unknown(record, lookups))


def _filled(given: Record, lookups: Lookups, project: Project) -> Record:
    record = replace(given, rank=SourceRank.SERVICE, as_given=given)
    for found in filter(None, map(lookups.records.get, ids_of(given))):
        fill_gaps(record, found, project.fields)
        record.digest = digest(record.digest, found.digest)
    return record


def _unknown(record: Record, lookups: Lookups) -> Problem:
    ids = ids_of(record)
    for identifier in ids:
        if "missing" not in lookups.row(identifier):
            return Problem(*record.origin, f"{identifier} has not been looked up yet; {_ADVICE}", awaits_fetch=True)
    day = lookups.row(ids[0])["missing"]
    return Problem(*record.origin, f"no service knew {ids[0]} on {day}; check the id, or give the paper a title")


def may_be_empty(file: SourceFile, source: Source) -> bool:
    """Tell whether a file may be without records for now, which must not stop the build."""
    return bool(source.live or file.ids_to_look_up) or (PurePosixPath(file.file).name == ADDED and not file.skipped)


def nothing_fetched(file: SourceFile, source: Source, project: Project) -> Problem | None:
    """Say why a live source has no entries at all."""
    if not source.live or file.records or file.skipped or file.error:
        return None
    place, name = ("sources", source.live.service), f"the source '{source.live.label}'"
    if file.format == "fetched":
        return replace(project.option_problem(f"{name} had no papers when last fetched", *place), severity="note")
    return replace(project.option_problem(f"{name} has never been fetched; {_ADVICE}", *place), awaits_fetch=True)
