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
    """Some folders, each with its place in the site."""

    def __init__(self, project: Project, folders: Iterable[str]) -> None:
        self.names = list(dict.fromkeys(folders))
        every = dict.fromkeys(_folder(project, name) for source in project.options.sources for name in source.files)
        places: dict[Path, str] = {}
        for number, folder in enumerate(every, 1):
            place = _safe(folder.name or "root")
            places[folder] = f"{place}-{number}" if place.lower() in map(str.lower, places.values()) else place
        self.places = {folder: places[folder] for folder in (_folder(project, name) for name in self.names)}

    @classmethod
    def of_every_source(cls, project: Project) -> "PublishedFolders":
        return cls(project, (name for source in project.options.sources for name in source.files))

    def find(self, name: str) -> tuple[str, Path]:
        """A file's path in the site, and on disk."""
        if PurePosixPath(name).suffix.lower() not in _PUBLISHED:
            raise UnpublishableFile(
                "is not a kind of file that is published; those are PDFs, pictures, slides and archives"
            )
        for folder, place in self.places.items():
            for parts in _ways_into(folder, place, name):
                file = folder.joinpath(*parts)
                if os.path.isfile(file):  # noqa: PTH113 - unlike Path's, this never raises
                    if any(part.startswith(".") for part in parts) or not file.resolve().is_relative_to(folder):
                        raise UnpublishableFile(f"is hidden or leads outside {' and '.join(self.names)}")
                    return "/".join((SITE_FOLDER, place, *map(_safe, parts))), file
        raise UnpublishableFile(
            f"is not in {' or '.join(self.names)}" if self.names else "needs the source's files option"
        )


def _folder(project: Project, name: str) -> Path:
    return (project.root / os.path.expanduser(name)).resolve()  # noqa: PTH111


def _safe(name: str) -> str:
    """A name that is the same in an address and on any disk."""
    stem, suffix = os.path.splitext(name)  # noqa: PTH122
    return name if re.fullmatch(r"\w[\w.-]{0,100}", name, re.ASCII) else slug(stem) + re.sub(r"[^\w.]", "", suffix)


def _ways_into(folder: Path, place: str, name: str) -> Iterator[tuple[str, ...]]:
    """A record may say "a.pdf", "pdf/a.pdf" or "/assets/pdf/a.pdf" for one file in assets/pdf."""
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
    table, folders, unpublished = project.fields, PublishedFolders(project, source.files), []
    for name in source.files:
        if not _folder(project, name).is_dir():
            file.problems.append(project.option_problem(f"the folder '{name}' does not exist", "files"))

    def published(url: str, record: Record) -> str | None:
        if not is_on_site(url):
            return url
        try:
            path, file.files[path] = folders.find(url)
        except UnpublishableFile as reason:
            if source.base_url:
                return urljoin(source.base_url.rstrip("/") + "/", quote(url, safe="/%"))
            if source.files:
                file.problems.append(Problem(*record.origin, f"the file {url[:80]!r} {reason}, and was left out"))
            else:
                unpublished.append(record)
            return None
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
