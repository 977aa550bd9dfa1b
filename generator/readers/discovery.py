"""Which files the sources stand for.

A build with nothing to do stops after listing them, so this imports neither a format's reader nor the normaliser.
"""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from generator.model.live import CITATIONS, FETCHED, LOOKUPS
from generator.model.options import Source
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.formats import FORMAT_OF_SUFFIX

FETCHED_MARK = "paperindex_fetched"  # The first key in each file that `fetch` writes.
COMPRESSED_SUFFIXES = (".gz", ".xz", ".bz2")

_NOT_A_SOURCE = re.compile(
    r"(?i)(readme|licen[cs]e|changelog|makefile)(\..*)?|mkdocs\.ya?ml|requirements\.txt"
    r"|(\.|~\$|#).*|.*~"  # Hidden files, and editors' lock and backup files.
)
_TOOL_FOLDERS = {"node_modules", "__pycache__", "__MACOSX", "site_src"}
_WILDCARD = re.compile(r"[*?[]")


@dataclass
class DiscoveredFile:
    """A file to read, or with an error, a source that stands for none."""

    path: Path
    source: Source
    notes: list[Problem] = field(default_factory=list)  # About the files beside it that were passed over.
    error: Problem | None = None
    is_scanned: bool = False  # A folder or glob led to it, and no source names it.


def source_files(project: Project) -> list[Path]:
    """List every file that reading the sources would open."""
    found = [each.path for each in find_files(project) if not each.error]
    answers = [*project.root.glob(LOOKUPS), *project.root.glob(CITATIONS)]
    return [*found, *author_profiles(found), *_side_tables(project), *answers]


def author_profiles(pages: Iterable[Path], user: str = "*") -> list[Path]:
    """List the profiles in which a Hugo site gives the names of these pages' authors, or of one of them."""
    above = {folder for page in pages if page.suffix == ".md" for folder in page.parents}
    profiles: list[Path] = []
    for folder in sorted(above, reverse=True):
        if "content" in (folder.name, folder.parent.name):  # Each language may have a folder of its own.
            profiles += sorted(folder.glob(f"authors/{user}/_index.md"))
        if folder.name == "content":
            profiles += sorted(folder.parent.glob(f"data/authors/{user}.yaml"))
    return profiles


def find_files(project: Project) -> list[DiscoveredFile]:
    """Find the files in the order of the sources. One named twice is read once, with options if either has them."""
    files: dict[str, DiscoveredFile] = {}
    for source in project.options.sources:
        try:
            expansion = _expand(source, project)
        except (OSError, ValueError) as error:
            expansion = [_unreadable(source, error, project)]
        for found in expansion:
            identity = str(found.path) if found.error else os.path.realpath(found.path)
            first = files.setdefault(identity, found)
            if _takes_over(found, first):
                first.source = source
            first.is_scanned = first.is_scanned and found.is_scanned
    return list(files.values())


def _takes_over(later: DiscoveredFile, first: DiscoveredFile) -> bool:
    """Tell whether the second source of a file gives it its options. `review` yields only to the file's own name."""
    if later.source.review == first.source.review:
        return first.source == Source(first.source.path)
    if later.is_scanned == first.is_scanned:
        return later.source.review
    return first.is_scanned


def inner_name(path: Path) -> Path:
    """Give a file's name without its compression: papers.csv, for papers.csv.gz."""
    return Path(path.stem if path.suffix.lower() in COMPRESSED_SUFFIXES else path.name)


def is_fetched(path: Path) -> bool:
    """Tell whether `fetch` wrote a file. The owner may keep others in a folder called fetched."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return FETCHED_MARK.encode() in file.read(40)


def _unreadable(source: Source, error: Exception, project: Project) -> DiscoveredFile:
    cause = getattr(error, "strerror", None) or error
    place = getattr(error, "filename", None)
    name = project.display(Path(place)) if place else source.path
    return DiscoveredFile(Path(name), source, error=Problem(name, None, f"cannot be read: {cause}", "error"))


def _expand(source: Source, project: Project) -> list[DiscoveredFile]:
    path = _full_path(source, project)
    if path.is_file() or source.live:
        return [DiscoveredFile(path, source)]
    is_glob = not path.exists() and bool(_WILDCARD.search(source.path))
    starts, named_suffix = [], None
    if is_glob:
        starts = _matches(source, project)
        named_suffix = path.suffix.lower()  # "*.dat" asks for those files, whatever they are.
    elif path.is_dir():
        starts = [path]

    own = _own_files(project)
    visited: set[Path] = set()
    files = [file for start in starts for file in _walk(start, visited) if file not in own]
    found, notes = [], []
    for file in files:
        if inner_name(file).suffix.lower() in FORMAT_OF_SUFFIX or file.suffix.lower() == named_suffix:
            found.append(DiscoveredFile(file, source, is_scanned=True))
        else:
            is_page = file.suffix.lower() in (".html", ".htm")
            reason = "a web page is read only if a source names it" if is_page else "not a kind of file we read"
            notes.append(Problem(project.display(file), None, f"passed over: {reason}", "note"))
    if not found:
        error = Problem(project.display(path), None, _why_nothing(path, is_glob, bool(starts)), "error")
        found = [DiscoveredFile(path, source, error=error)]
    found[0].notes = notes
    return found


def _matches(source: Source, project: Project) -> list[Path]:
    """List what a glob matches. Of several ways to one file through links, the shortest is kept."""
    pattern = os.path.expanduser(source.path)  # noqa: PTH111
    # Unlike Path.glob, this takes absolute patterns and passes over hidden names.
    names = glob.glob(pattern, root_dir=project.root, recursive=True)  # noqa: PTH207
    shortest = {}
    for name in sorted(names, key=len, reverse=True):
        path = Path(os.path.normpath(project.root / name))
        shortest[os.path.realpath(path)] = path
    top = _before_wildcards(_full_path(source, project))
    return [path for path in sorted(shortest.values(), key=_in_order) if not _inside_output(path, top)]


def _why_nothing(path: Path, is_glob: bool, exists: bool) -> str:
    if exists:
        return "holds no files of papers; add one, such as a .bib, .csv, .json, .ris or .txt file, or name a web page"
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
    """Sort by case on every system. Windows would ignore it, and so let another source win a merge."""
    return path.parts


def _is_output(folder: Path) -> bool:
    """Tell whether a folder holds no sources, because it is hidden, a tool's, a built site or a virtual environment."""
    if folder.name.startswith(".") or folder.name in _TOOL_FOLDERS:
        return True
    return (folder / "assets/paperindex.js").exists() or (folder / "pyvenv.cfg").exists()


def _inside_output(path: Path, top: Path) -> bool:
    return any(_is_output(folder) for folder in (path, *path.parents) if top in folder.parents and folder.is_dir())


def _own_files(project: Project) -> set[Path]:
    """List the project's files that a scan must not take for sources."""
    own = [project.config_file, project.corrections_file, project.vocabulary_file, project.ledger_file]
    own += [project.people_file, project.decisions_file, *_side_tables(project)]
    own += [file for file in (project.root / FETCHED).glob("*.jsonl") if is_fetched(file)]
    return {Path(os.path.normpath(file)) for file in own if file}


def _side_tables(project: Project) -> list[Path]:
    return [project.root / table.path for source in project.options.sources for table in source.join]


def _full_path(source: Source, project: Project) -> Path:
    return Path(os.path.normpath(project.root / os.path.expanduser(source.path)))  # noqa: PTH111


def _before_wildcards(path: Path) -> Path:
    return Path(*takewhile(lambda part: not _WILDCARD.search(part), path.parts))
