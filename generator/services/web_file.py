"""A file at any http(s) address, such as a published spreadsheet. Only its published fields are kept."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from generator.catalog.withheld_events import refusal_keys
from generator.model.collection import SourceFile
from generator.model.problem import InputError
from generator.readers.discovery import COMPRESSED_SUFFIXES
from generator.readers.entry import Document
from generator.readers.formats import FORMAT_OF_SUFFIX
from generator.readers.formats.records.conference_systems import FRAB, INDICO
from generator.readers.headings import squash
from generator.readers.normalise.venues import VenueTable
from generator.readers.programme import programme_to_save, read_programme
from generator.services.client import Reply, Request, Service, ServiceError
from generator.services.session import Session
from generator.services.store import SourceStore

# For an address that does not end in a file's name. Other formats are known by their content.
_SUFFIX_OF_TYPE = {"csv": ".csv", "tab-separated-values": ".tsv", "markdown": ".md", "yaml": ".yml"}


def fetch(store: SourceStore, session: Session) -> None:
    address = urlsplit(store.live.target)
    reply = session.client.ask(Service(address.hostname or "", 1.0), Request(store.live.target), lambda reply: reply)
    file = session.read(reply.content, _file_name(address.path, reply), store.source)
    if file.error:
        raise ServiceError(f"the file{_at(file.error.line)} {file.error.message}")
    if not file.records:
        raise ServiceError("the file has no paper" + (f" ({file.skipped[0].message})" if file.skipped else ""))
    # An error in plain words, sent with status 200, could pass for an abstract.
    if store.state.get("format", file.format) != file.format:
        message = f"the file was {store.state['format']} and is now {file.format}"
        raise ServiceError(f"{message}; if that is right, run `paperindex fetch --refresh`")
    _require_decisions(store, file.decision_columns)
    state: dict[str, object] = {"format": file.format}
    if file.decision_columns:
        state["decisions"] = file.decision_columns
    programme = session.project.options.programme
    if programme and programme.path == store.source.path:
        state["programme"] = _programme_in(reply, file, store, session)
    elif programme and file.refused:
        timetable = read_programme(session.project)
        assert timetable
        state["refused"] = refusal_keys(file.refused, timetable)
    store.replace(file.records, state)  # In the file's order, which is the curator's.
    for problem in (*file.skipped, *file.problems):
        place = f"line {problem.line}: " if problem.line else ""
        session.report(store.source, place + problem.message, problem.severity != "note")


def _programme_in(reply: Reply, file: SourceFile, store: SourceStore, session: Session) -> dict[str, object]:
    """Reads the programme of a conference system's export, to be saved beside its papers."""
    if file.format not in (FRAB, INDICO):
        raise ServiceError(f"the file is {file.format}; a followed programme must come from pretalx, frab or Indico")
    document = Document(file.file, reply.content, VenueTable(), encoding=store.source.encoding)
    try:
        saved = programme_to_save(document, session.project, {record.source_key for record in file.records})
    except InputError as error:
        raise ServiceError(f"the programme{_at(error.problem.line)} {error.problem.message}") from None
    file.problems += [problem for problem in document.problems if problem not in file.problems]
    return saved


def _require_decisions(store: SourceStore, headings: list[str]) -> None:
    """Stops at a file that has lost a column of decisions. Under a new heading, 1 and 0 could mean anything."""
    before = store.saved_state.get("decisions", ())
    named = store.source.columns.get("decision")
    is_newly_named = named is not None and squash(named) not in map(squash, before)
    if len(headings) < len(before) and store.source.decisions is not None and not is_newly_named:
        raise ServiceError(
            f"the file had decisions under {', '.join(before)}, and some are no longer found; name their column with "
            "the source's option columns: {decision: HEADING}, or if the file holds no decisions, set decisions: false"
        )


def _at(line: int | None) -> str:
    return f", at line {line}:" if line else ""


def _file_name(path: str, reply: Reply) -> str:
    """Chooses the name under which the download is read. It tells the format, and may tell the venue and year."""
    name = re.sub(r"[^\w. -]", "_", PurePosixPath(unquote(path)).name, flags=re.ASCII)[-100:]
    if PurePosixPath(name).suffix.lower() in (*FORMAT_OF_SUFFIX, *COMPRESSED_SUFFIXES):
        return name
    kind = reply.headers.get("content-type", "").partition(";")[0].strip().rpartition("/")[2]
    return "download" + _SUFFIX_OF_TYPE.get(kind.removeprefix("x-"), ".txt")
