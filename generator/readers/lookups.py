"""fetched/lookups.jsonl: what the services have said about single papers."""

from functools import cached_property, partial
from typing import Any

from generator.model.live import LOOKUPS
from generator.model.paper import Origin, Record, SourceRank, unpack
from generator.model.project import Project
from generator.readers.entry import Setting
from generator.readers.formats import fetched
from generator.readers.formats.fetched import Row
from generator.readers.normalise.normaliser import Normaliser
from generator.readers.normalise.venues import VenueTable
from generator.readers.publication.gate import may_publish
from generator.runtime import Workers, digest

_PARTS = {"id": str, "from": str, "paper": dict, "found": list, "missing": str, "abstract_withheld": bool}


def read_lookups(project: Project) -> dict[str, tuple[int, Row]]:
    """By id, with its line. A row has a `paper`, the ids that a search `found`, or the day that it was `missing`."""
    rows = fetched.load(project.root / LOOKUPS, LOOKUPS)[1]
    for line, row in rows:
        is_whole = "id" in row and all(isinstance(value, _PARTS.get(name, object)) for name, value in row.items())
        if not (is_whole and all(isinstance(each, str) for each in row.get("found", ()))):
            raise fetched.damaged(LOOKUPS, line)
    return {row["id"]: (line, row) for line, row in rows}


def as_allowed(row: Row, project: Project) -> Row:
    """Crossref's abstracts may belong to their publishers, so taking them is the owner's choice."""
    if row.get("from") != "crossref" or project.options.publisher_abstracts or "abstract" not in row.get("paper", ()):
        return row
    paper = {name: value for name, value in row["paper"].items() if name != "abstract"}
    return row | {"paper": paper, "abstract_withheld": True}


class Lookups:
    def __init__(self, project: Project, workers: Workers) -> None:
        self._project, self._workers = project, workers
        self._rows = read_lookups(project)

    def row(self, identifier: str) -> Row:
        return self._rows[identifier][1] if identifier in self._rows else {}

    @cached_property
    def records(self) -> dict[str, Record]:
        project, options = self._project, self._project.options
        rows = [(line, as_allowed(row, project)) for line, row in self._rows.values() if "paper" in row]
        salt = digest(dict(options.venues), options.meeting_links)
        keys = [digest(salt, row["paper"]) for _, row in rows]
        job = partial(_clean, Normaliser(project.fields, VenueTable(options.venues), options))
        cleaned = self._workers.cached_map("Reading look-ups", job, keys, lambda at: rows[at][1]["paper"])
        return {
            row["id"]: Record(**unpack(packed), origin=Origin(LOOKUPS, line), digest=key, rank=SourceRank.SERVICE)
            for (line, row), (packed, key, verdict) in zip(rows, cleaned, strict=True)
            if packed and packed.keys() & {"title", "abstract"} and may_publish(verdict, options)
        }


def _clean(normaliser: Normaliser, paper: Row) -> tuple[Any, bytes, str | None]:
    outcome = normaliser.clean(fetched.fields_of(paper), Setting())
    return outcome.packed, outcome.digest, outcome.stated_verdict
