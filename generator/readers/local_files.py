"""The PDFs and pictures that records name, found in the folders of the `files` option and nowhere else."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urljoin

from generator.model.addresses import slug
from generator.model.collection import SourceFile
from generator.model.fields import FieldTable
from generator.model.link import is_on_site, unique_links
from generator.model.options import Source
from generator.model.paper import Record, Work, pack
from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime import digest

SITE_FOLDER = "files"
# A browser runs nothing from these under the site's name. HTML, SVG and scripts are therefore not among them.
_PUBLISHED = frozenset(
    (".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".mp4", ".ppt", ".pptx", ".key", ".doc", ".docx", ".ps", ".zip")
)


class UnpublishableFile(Exception):
    """Why a name leads to no file that we may publish."""


class PublishedFolders:
    """Folders of the `files` option, each with its place in the site."""

    def __init__(self, project: Project, names: Iterable[str]) -> None:
        self.names = list(dict.fromkeys(names))
        every_place = _places_in_site(project)
        folders = [_folder(project, name) for name in self.names]
        self.places = {folder: every_place[folder] for folder in folders}

    @classmethod
    def of_every_source(cls, project: Project) -> "PublishedFolders":
        return cls(project, _folder_names(project))

    def find(self, name: str) -> tuple[str, Path]:
        """Give a file's path in the site, and on disk."""
        if PurePosixPath(name).suffix.lower() not in _PUBLISHED:
            kinds = "PDFs, pictures, slides and archives"
            raise UnpublishableFile(f"is not a kind of file that is published; those are {kinds}")
        if not self.names:
            raise UnpublishableFile("needs the source's files option")
        for folder, place in self.places.items():
            for parts in _ways_into(folder, place, name):
                file = folder.joinpath(*parts)
                if not os.path.isfile(file):  # noqa: PTH113 - unlike Path's, this never raises
                    continue
                if any(part.startswith(".") for part in parts) or not file.resolve().is_relative_to(folder):
                    raise UnpublishableFile(f"is hidden or leads outside {' and '.join(self.names)}")
                return "/".join((SITE_FOLDER, place, *map(_safe, parts))), file
        raise UnpublishableFile(f"is not in {' or '.join(self.names)}")


def _folder_names(project: Project) -> list[str]:
    return [name for source in project.options.sources for name in source.files]


def _places_in_site(project: Project) -> dict[Path, str]:
    """Name each folder in the site. The second of two with one name gets a number."""
    folders = dict.fromkeys(_folder(project, name) for name in _folder_names(project))
    places: dict[Path, str] = {}
    for number, folder in enumerate(folders, 1):
        place = _safe(folder.name or "root")
        if place.lower() in map(str.lower, places.values()):
            place += f"-{number}"
        places[folder] = place
    return places


def _folder(project: Project, name: str) -> Path:
    return (project.root / os.path.expanduser(name)).resolve()  # noqa: PTH111


def _safe(name: str) -> str:
    """Give a name that is the same in an address and on any disk."""
    if re.fullmatch(r"\w[\w.-]{0,100}", name, re.ASCII):
        return name
    stem, suffix = os.path.splitext(name)  # noqa: PTH122
    return slug(stem) + re.sub(r"[^\w.]", "", suffix)


def _ways_into(folder: Path, place: str, name: str) -> Iterator[tuple[str, ...]]:
    """Give the paths in a folder that a name may mean. In assets/pdf, "pdf/a.pdf" and "/assets/pdf/a.pdf" are a.pdf."""
    for spelling in dict.fromkeys((name, unquote(name))):
        parts = PurePosixPath(spelling.replace("\\", "/").lstrip("/")).parts
        yield parts
        for depth in range(1, len(parts)):
            if parts[:depth] in (folder.parts[-depth:], (SITE_FOLDER, place)):
                yield parts[depth:]


def addresses_in(work: Work, table: FieldTable) -> Iterator[str]:
    yield from (link.url for link in work.links)
    yield from filter(None, (field.of(work) for field in table.addresses))


def attach_files(file: SourceFile, source: Source, project: Project) -> None:
    """Turn the file names in records into paths in the site, and note in `file.files` where each file is."""
    table = project.fields
    folders = PublishedFolders(project, source.files)
    unpublished = []
    for name in source.files:
        if not _folder(project, name).is_dir():
            file.problems.append(project.option_problem(f"the folder '{name}' does not exist", "files"))

    def published(url: str, record: Record) -> str | None:
        if not is_on_site(url):
            return url
        try:
            path, on_disk = folders.find(url)
        except UnpublishableFile as reason:
            if source.base_url:
                return urljoin(source.base_url.rstrip("/") + "/", quote(url, safe="/%"))
            if source.files:
                file.problems.append(Problem(*record.origin, f"the file {url[:80]!r} {reason}, and was left out"))
            else:
                unpublished.append(record)
            return None
        file.files[path] = on_disk
        return path

    for record in file.records:
        if any(map(is_on_site, addresses_in(record, table))):
            found = [(published(link.url, record), link) for link in record.links]
            record.links = unique_links(link._replace(url=url) for url, link in found if url)
            for field in table.addresses:
                field.set(record, field.of(record) and published(field.of(record), record))
            record.digest = digest(pack(record), record.source_key)
    if unpublished:
        message = f"local files are named ({len(unpublished):,}); to publish them, give the source 'files: [FOLDER]'"
        file.problems.append(Problem(*unpublished[0].origin, message, "note"))
