"""Which files the sources stand for."""

import glob
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from generator.model.live import FETCHED, LOOKUPS
from generator.model.options import Source
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.decoding import inner_name
from generator.readers.formats import FORMAT_OF_SUFFIX
from generator.readers.formats.fetched import is_fetched
from generator.text.patterns import regex

_NOT_A_SOURCE = regex(
    r"(?i)(readme|licen[cs]e|changelog|makefile)(\..*)?|mkdocs\.ya?ml|requirements\.txt"
    r"|(\.|~\$|#).*|.*~"  # Hidden files, and editors' lock and backup files.
)
_TOOL_FOLDERS = {"node_modules", "__pycache__", "__MACOSX", "site_src"}
_WILDCARD = regex(r"[*?[]")


@dataclass
class DiscoveredFile:
    """A file to read, or with an error, a source that stands for none."""

    path: Path
    source: Source
    notes: list[Problem] = field(default_factory=list)  # About the files beside it that were passed over.
    error: Problem | None = None
    is_scanned: bool = False  # A folder or glob led to it, and no source names it.


def source_files(project: Project) -> list[Path]:
    """What the sources expand to now."""
    found = [each.path for each in find_files(project) if not each.error]
    return [*found, *_side_tables(project), *project.root.glob(LOOKUPS)]


def find_files(project: Project) -> list[DiscoveredFile]:
    """In the order of the sources. A file named twice is read once, with options if either naming has them."""
    files: dict[str, DiscoveredFile] = {}
    for source in project.options.sources:
        try:
            expansion = _expand(source, project)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            place = getattr(error, "filename", None)
            name = project.display(Path(place)) if place else source.path
            expansion = [
                DiscoveredFile(Path(name), source, error=Problem(name, None, f"cannot be read: {cause}", "error"))
            ]
        for found in expansion:
            first = files.setdefault(str(found.path) if found.error else os.path.realpath(found.path), found)
            first.is_scanned = first.is_scanned and found.is_scanned
            if first.source == Source(first.source.path):
                first.source = source
    return list(files.values())


def _expand(source: Source, project: Project) -> list[DiscoveredFile]:
    path = _full_path(source, project)
    if path.is_file() or source.live:
        return [DiscoveredFile(path, source)]
    is_glob = not path.exists() and bool(_WILDCARD.search(source.path))
    if is_glob:
        pattern = os.path.expanduser(source.path)  # noqa: PTH111
        # Unlike Path.glob, this takes absolute patterns and passes over hidden names.
        names = glob.glob(pattern, root_dir=project.root, recursive=True)  # noqa: PTH207
        paths = (Path(os.path.normpath(project.root / name)) for name in sorted(names, key=len, reverse=True))
        shortest_ways = {os.path.realpath(path): path for path in paths}.values()
        top = _before_wildcards(path)
        starts = [start for start in sorted(shortest_ways, key=_in_order) if not _inside_output(start, top)]
    else:
        starts = [path] if path.is_dir() else []
    own = _own_files(project)
    visited: set[Path] = set()
    files = [file for start in starts for file in _walk(start, visited) if file not in own]
    named_kind = path.suffix.lower() if is_glob else None  # "*.dat" asks for those files, whatever they are.
    found, notes = [], []
    for file in files:
        if inner_name(file).suffix.lower() in FORMAT_OF_SUFFIX or file.suffix.lower() == named_kind:
            found.append(DiscoveredFile(file, source, is_scanned=True))
        else:
            notes.append(Problem(project.display(file), None, "passed over: not a kind of file we read", "note"))
    if not found:
        error = Problem(project.display(path), None, _why_nothing(path, is_glob, bool(starts)), "error")
        found = [DiscoveredFile(path, source, error=error)]
    found[0].notes = notes
    return found


def _why_nothing(path: Path, is_glob: bool, exists: bool) -> str:
    if exists:
        return "holds no files of papers; add one, such as a .bib, .csv, .json, .ris or .txt file"
    if is_glob:
        return "no file matches this pattern"
    if path.exists():
        return "is not an ordinary file or folder"
    beside = [file.name for file in path.parent.glob("[!.]*")] if path.parent.is_dir() else []
    hint = suggestion(path.name, beside)
    return f"no such file or folder; {hint}" if hint.endswith("?") else "no such file or folder"


def _walk(path: Path, visited: set[Path]) -> Iterator[Path]:
    if not path.is_dir():
        # A broken link is kept, so that it is reported.
        if not _NOT_A_SOURCE.fullmatch(path.name) and (path.is_file() or not path.exists()):
            yield path
    elif path.resolve() not in visited:
        visited.add(path.resolve())
        for child in sorted(path.iterdir(), key=_in_order):
            if not (child.is_dir() and _is_output(child)):
                yield from _walk(child, visited)


def _in_order(path: Path) -> tuple[str, ...]:
    """Windows would sort paths without regard to case, and so let another source win a merge."""
    return path.parts


def _is_output(folder: Path) -> bool:
    """Hidden folders, tools' folders and built sites hold no sources."""
    marks = ("assets/paperindex.js", "pyvenv.cfg")
    return folder.name.startswith(".") or folder.name in _TOOL_FOLDERS or any((folder / m).exists() for m in marks)


def _inside_output(path: Path, top: Path) -> bool:
    return any(_is_output(folder) for folder in (path, *path.parents) if top in folder.parents and folder.is_dir())


def _own_files(project: Project) -> set[Path]:
    own = (project.config_file, project.corrections_file, project.vocabulary_file, project.ledger_file)
    fetched = filter(is_fetched, (project.root / FETCHED).glob("*.jsonl"))
    return {
        Path(os.path.normpath(file)) for file in (*own, project.people_file, *fetched, *_side_tables(project)) if file
    }


def _side_tables(project: Project) -> list[Path]:
    return [project.root / table.path for source in project.options.sources for table in source.join]


def _full_path(source: Source, project: Project) -> Path:
    return Path(os.path.normpath(project.root / os.path.expanduser(source.path)))  # noqa: PTH111


def _before_wildcards(path: Path) -> Path:
    return Path(*takewhile(lambda part: not _WILDCARD.search(part), path.parts))
