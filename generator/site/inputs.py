"""The files that a build reads, for telling whether another build is needed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.model.collection import Catalog
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers import source_files
from generator.readers.local_files import Shelf
from generator.runtime.files import list_files
from generator.runtime.resources import TEMPLATES


def paper_inputs(project: Project) -> list[Path]:
    """Those that say what is in the catalog."""
    files = [project.corrections_file, project.vocabulary_file, project.people_file]
    files += [project.root / programme.path] if (programme := project.options.programme) else []
    with suppress(InputError, OSError):
        files += source_files(project)
    return list(filter(None, files))


def other_inputs(project: Project, custom_dir: str | Path | None) -> list[Path]:
    """Settings, templates and translations, and the folders in which a file that a paper names may yet arrive."""
    named = project.options.page_templates
    folders = [TEMPLATES / "theme", TEMPLATES / "pages", TEMPLATES / "locales", project.locales_dir]
    folders += [project.root / folder for folder in (custom_dir, named) if folder]
    files = _files_in([*folders, *Shelf.of_every_source(project).places])
    return [project.config_file, *files] if project.config_file else files


def published_inputs(catalog: Catalog) -> list[Path]:
    """The PDFs and pictures that papers and people name."""
    return [*catalog.files.values(), *(each.photo for each in catalog.team.people if isinstance(each.photo, Path))]


def _files_in(folders: Iterable[Path]) -> list[Path]:
    return [folder / path for folder in folders if folder.is_dir() for path in list_files(folder)]
