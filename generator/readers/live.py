"""What a build does about live sources and bare ids. It only reads fetched/."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from generator.model.collection import SourceFile
from generator.model.live import ADDED
from generator.model.options import Source
from generator.model.paper import Record, SourceRank, fill_gaps, ids_of
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.lookups import Lookups
from generator.runtime import Workers, digest

_ADVICE = "run `paperindex fetch`"
_CURATED = ("url", "zotero")  # People keep these lists, so their values come before a service's.


def add_fetched(files: Sequence[tuple[SourceFile, Source]], project: Project, workers: Workers) -> None:
    """Say of each record how far it is the owner's, and fill in those that are only an id."""
    lookups = None
    for file, source in files:
        service = source.live.service if source.live else None
        if file.format == "fetched":
            for record in file.records:
                record.rank = SourceRank.CURATOR if service in _CURATED else SourceRank.SERVICE
        records, file.records = file.records, []
        for record in records:
            # ORCID lists works without their authors.
            if (record.title or record.abstract) and not (service == "orcid" and ids_of(record)):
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
    if waiting := next((each for each in ids if "missing" not in lookups.row(each)), None):
        return Problem(*record.origin, f"{waiting} has not been looked up yet; {_ADVICE}", awaits_fetch=True)
    day = lookups.row(ids[0])["missing"]
    return Problem(*record.origin, f"no service knew {ids[0]} on {day}; check the id, or give the paper a title")


def may_be_empty(file: SourceFile, source: Source) -> bool:
    """Whether a file may be without records for now. That must not stop the rest of the site from being built."""
    return bool(source.live or file.ids_to_look_up) or (PurePosixPath(file.file).name == ADDED and not file.skipped)


def nothing_fetched(file: SourceFile, source: Source, project: Project) -> Problem | None:
    """Why a live source has no entries at all."""
    if not source.live or file.records or file.skipped or file.error:
        return None
    place, name = ("sources", source.live.service), f"the source '{source.live.label}'"
    if file.format == "fetched":
        return replace(project.option_problem(f"{name} had no papers when last fetched", *place), severity="note")
    return replace(project.option_problem(f"{name} has never been fetched; {_ADVICE}", *place), awaits_fetch=True)
