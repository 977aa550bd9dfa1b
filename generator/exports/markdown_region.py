"""Rewrites the list between the markers of a README, and leaves the rest of the file as it is."""

import hashlib
import re
import shutil
from pathlib import Path

from generator.exports import markdown
from generator.model.collection import Catalog
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.formats.lists import layout
from generator.runtime.files import blamed_on, replacing

_NOTICE = "Each build rewrites this list, so edit its sources."
_HEADER = re.compile(rf"\s*<!-- {layout.LIST_MARK} \d+ (\w+) [^\n]*?-->")


def region_text(catalog: Catalog, project: Project) -> str | None:
    """The text that belongs between the markers. None if the project has no `readme` option."""
    if not project.options.readme:
        return None
    _read_checked(project)  # A fault should stop the build before anything is published.
    body = "".join(markdown.body(catalog, _path(project).parent))
    return f"<!-- {layout.LIST_MARK} {layout.VERSION} {_checksum(body)} {_NOTICE} -->\n{body}\n"


def refresh(project: Project, region: str) -> bool:
    """Put the text between the markers, and return whether that changed the file.

    The file is read again, since its owner may have edited it during the build.
    """
    old, marked = _read_checked(project)
    before, after = old[: marked.start], old[marked.end :]
    marker_line_end = re.search(r"(?:\r\n|\r|\n)\Z", before)
    if marker_line_end:
        region = region.replace("\n", marker_line_end[0])
    new = before + region + after
    if new == old:
        return False
    path = _path(project).resolve()  # If the README is a symbolic link, replace its target.
    with blamed_on(path), replacing(path) as partial:
        partial.write_bytes(new.encode("utf-8"))
        shutil.copymode(path, partial)
    return True


def _read_checked(project: Project) -> tuple[str, layout.Region]:
    """Read the README and find its region. Fail if rewriting the region would lose someone's text."""
    name = project.display(_path(project))
    if not _path(project).is_file():
        raise InputError(project.config_name, project.line_of("readme"), f"the readme '{name}' is not a file")
    try:
        text = _path(project).read_bytes().decode("utf-8")
    except UnicodeDecodeError:
        raise InputError(name, None, "is not UTF-8, so its list cannot be refreshed; save it as UTF-8") from None
    region = layout.region_in(text, name)
    inside = text[region.start : region.end]
    header = _HEADER.match(inside)
    is_ours = header and header[1] == _checksum(inside[header.end() :])
    if inside.strip() and not is_ours:
        message = "the marked region holds text that a build did not write, and would lose; "
        raise InputError(name, region.line, message + "move that to a source, then delete all between the markers")
    return text, region


def _path(project: Project) -> Path:
    return project.root / str(project.options.readme)


def _checksum(body: str) -> str:
    """A hash that ignores white space, which editors and git may change."""
    return hashlib.sha256("".join(body.split()).encode()).hexdigest()[:8]
