"""`paperindex add`: papers are looked up, and their ids appended to a list that the owner may edit."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.model.addresses import NESTING, leaf_of
from generator.model.identifiers import bare_id
from generator.model.live import ADDED
from generator.model.options import Options, Source
from generator.model.paper import Record, ids_of
from generator.model.problem import InputError, Problem, suggestion
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime.files import write_atomically
from generator.services.finder import PaperFinder
from generator.services.session import Session
from generator.services.update import reading_workers
from generator.text import RichText

_HEADINGS = ("doi", "arxiv", "category")


def add(session: Session, given: Sequence[str], categories: Sequence[str]) -> Iterator[str]:
    """Adds papers by id, and yields a line for each. Ids that could not be added are in the session's problems."""
    project = session.project
    ids = list(dict.fromkeys(map(_id, given)))
    categories = [_category(name, project) for name in categories]
    _AddedList(project)  # A list that cannot be added to is refused before any service is asked.
    finder = PaperFinder(session)
    held = _papers_held(project)
    lacking = {each: _not_among(categories, held.get(each, [])) for each in ids}
    new = [each for each in ids if each not in held or lacking[each]]
    remembered = set(finder.rows)
    try:
        finder.look_up(new, despite_memory=True)
    finally:  # A mistyped id leaves no trace.
        finder.keep_only([each for each, row in finder.rows.items() if each in remembered or "paper" in row])
        finder.save()
    added = _AddedList(project)  # Read again, since its owner may have saved an edit during the look-ups.
    lines = []
    for each in ids:
        paper = finder.rows.get(each, {}).get("paper")
        if each not in new:
            lines.append(f"Already here: {each} {held[each][0].title.readable()}")
        elif paper:
            added.append(each, lacking[each])
            lines.append(f"Added to {added.file}: {each} {RichText.parse(paper.get('title', '')).readable()}")
        else:
            cause = "no service knows it" if finder.was_answered(each) else "it could not be looked up"
            session.problems.append(Problem("", None, f"{each} was not added: {cause}", "error"))
    added.save()
    yield from lines


def _id(text: str) -> str:
    found = bare_id(text)
    if found:
        return found
    message = f"{text[:200]!r} is not an arXiv id such as 2401.12345, a DOI such as 10.1234/abc, or the address of one"
    raise InputError("", None, message)


def _category(name: str, project: Project) -> str:
    name = NESTING.join(" ".join(part.split()) for part in name.split(NESTING))
    allowed = project.options.categories
    known = {*allowed, *map(leaf_of, allowed)}
    if not name:
        raise InputError("", None, "a category needs a name")
    if allowed and name.casefold() not in map(str.casefold, known):
        raise InputError("", None, f"unknown category '{name}'; {suggestion(name, known)}")
    return name


def _papers_held(project: Project) -> dict[str, list[Record]]:
    """The records that the sources have for each id."""
    held: dict[str, list[Record]] = {}
    for file in read_sources(project, reading_workers(project)):
        for record in file.records:
            for each in ids_of(record):
                held.setdefault(each, []).append(record)
    return held


def _not_among(categories: Sequence[str], records: list[Record]) -> list[str]:
    present = {name.casefold() for record in records for name in record.categories}
    return [name for name in categories if name.casefold() not in present]


class _AddedList:
    """The list that `add` keeps. Rows are appended in the file's own layout, and no byte of it is changed."""

    def __init__(self, project: Project) -> None:
        self._path = _list_path(project)
        self.file = project.display(self._path)
        before = self._path.read_bytes() if self._path.exists() else b""
        self._before = before if before.strip() else ",".join(_HEADINGS).encode() + b"\n"
        header = re.split("[\r\n]", self._before.decode("utf-8-sig", errors="replace"))[0]
        self._separator = max(",;\t", key=header.count)
        self._headings = [cell.strip().lower() for cell in next(csv.reader([header], delimiter=self._separator))]
        if not set(_HEADINGS) <= set(self._headings) or "\ufffd" in self._before.decode(errors="replace"):
            message = f"to be added to, this must be UTF-8 with the columns {', '.join(_HEADINGS)} in its first line"
            raise InputError(self.file, 1, message)
        self._rows: list[list[str]] = []

    def append(self, identifier: str, categories: list[str]) -> None:
        kind, _, value = identifier.partition(":")
        # As a list, a name is neither split at its commas nor taken for a formula.
        is_plain = len(categories) < 2 and all(re.fullmatch(r"\w[^,;|]*", name) for name in categories)
        cells = {
            kind: f"arXiv:{value}" if kind == "arxiv" else value,  # A spreadsheet would round a bare id.
            "category": "".join(categories) if is_plain else json.dumps(categories, ensure_ascii=False),
        }
        self._rows.append([cells.get(heading, "") for heading in self._headings])

    def save(self) -> None:
        if not self._rows:
            return
        line_end = "\r\n" if b"\r\n" in self._before else "\n"
        text = io.StringIO()
        if not self._before.endswith(b"\n"):
            text.write(line_end)
        csv.writer(text, delimiter=self._separator, lineterminator=line_end).writerows(self._rows)
        write_atomically(self._path.resolve(), self._before + text.getvalue().encode(), durable=True)


def _list_path(project: Project) -> Path:
    """Finds the list of added papers, or a place for it: the first source folder with no options, or else the root."""
    places = []
    for source in project.options.sources:
        folder = project.root / source.path
        has_no_options = source == Source(source.path)
        is_folder = folder.is_dir() or source in Options().sources
        if has_no_options and is_folder and folder.resolve().is_relative_to(project.root.resolve()):
            places.append(folder / ADDED)
    places.append(project.root / ADDED)
    return next(filter(Path.is_file, places), places[0])
