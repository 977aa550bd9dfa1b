"""What a build starts from: the project, the command's own arguments, and the engine's settings."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.model.options import Options, Source
from generator.model.project import Project

PLUGIN = "paperindex"
DOCS_DIR = "site_src"
UNNAMED = "Paper index"  # What a site with no mkdocs.yml is called until its papers have been read.


@dataclass(frozen=True)
class Invocation:
    """What the command line adds to mkdocs.yml."""

    sources: tuple[str, ...] = ()
    bare_root: Path | None = None  # Set when the folder has no mkdocs.yml of its own.

    def project(self, options: Options, config_file: Path) -> Project:
        root = self.bare_root or config_file.parent
        if self.sources:
            # A source that mkdocs.yml also names keeps the options given there.
            known = {root / source.path: source for source in options.sources}
            sources = tuple(known.get(root / path, Source(path)) for path in self.sources)
            options = replace(options, sources=sources)
        return Project(root, options, None if self.bare_root else config_file)


@dataclass(frozen=True)
class Setup:
    """A project with all of its mkdocs.yml, as read before the engine has checked it."""

    project: Project
    invocation: Invocation
    settings: dict[str, Any]

    @property
    def docs_dir(self) -> Path:
        """The folder of Markdown. Where it is not named, a project that has MkDocs' usual docs/ uses that."""
        home = self.project.root if self.project.config_file else self.project.work_dir
        usual = "docs" if (home / "docs").is_dir() else DOCS_DIR
        return home / str(self.settings.get("docs_dir") or usual)

    @property
    def site_dir(self) -> Path:
        return Path(os.path.normpath(self.project.root / str(self.settings.get("site_dir") or "site")))


@dataclass(frozen=True)
class SiteSettings:
    """What a build needs to know of the engine's settings, once it has checked them and filled in its defaults."""

    name: str
    url: str
    repository: str  # The address in `repo_url`.
    language: str
    docs_dir: Path
    site_dir: Path
    custom_dir: Path | None  # The owner's HTML templates.
    navigation: str  # The owner's `nav` as text, which is searched for the names of our pages.
    strict: bool
    loops_over_every_page: bool  # If so, the quick renderer makes none.


def named_entries(entries: object) -> dict[str, Any]:
    """Plugins or Markdown extensions by name. mkdocs.yml may have a table, or a list of names and one-entry tables."""
    if isinstance(entries, dict):
        return dict(entries)
    table: dict[str, Any] = {}
    for entry in entries if isinstance(entries, list) else []:
        table.update(entry if isinstance(entry, dict) else {str(entry): None})
    return table
