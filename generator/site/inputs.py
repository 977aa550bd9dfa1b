"""The files that a build reads, for telling whether another build is needed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.model.collection import Catalog
from generator.model.live import ADDED
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.discovery import source_files
from generator.readers.local_files import PublishedFolders
from generator.runtime.files import list_files
from generator.runtime.resources import TEMPLATES


def paper_inputs(project: Project) -> list[Path]:
    """Those that say what is in the catalog."""
    files = [project.corrections_file, project.vocabulary_file, project.people_file]
    if project.options.programme:
        files.append(project.root / project.options.programme.path)
    with suppress(InputError, OSError):
        files += source_files(project)
    return list(filter(None, files))


def setting_inputs(project: Project, custom_dir: str | Path | None) -> list[Path]:
    """Settings, templates and translations, and the folders in which a file that a paper names may yet arrive."""
    named = project.options.page_templates
    folders = [TEMPLATES / name for name in ("theme", "pages", "bundles", "locales")] + [project.locales_dir]
    folders += [project.root / folder for folder in (custom_dir, named) if folder]
    files = _files_in([*folders, *PublishedFolders.of_every_source(project).places])
    if not project.config_file:
        return files
    # The first `paperindex add` makes this file, and so adds a source to the options.
    is_source = any(source.path == ADDED for source in project.options.sources)
    return [project.config_file, *files] if is_source else [project.config_file, project.root / ADDED, *files]


def published_inputs(catalog: Catalog) -> list[Path]:
    """The PDFs and pictures that papers and people name."""
    return [*catalog.files.values(), *(each.photo for each in catalog.team.people if isinstance(each.photo, Path))]


def _files_in(folders: Iterable[Path]) -> list[Path]:
    return [folder / path for folder in folders if folder.is_dir() for path in list_files(folder)]
