"""Finding and reading the mkdocs.yml of the current folder."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.engines.mkdocs.invocation import Invocation
from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.model.project import Project

log = logging.getLogger("mkdocs.plugins.paperindex")
PLUGIN = "paperindex"
DOCS_DIR = "site_src"
DEFAULTS = {"site_name": "Paper index", "docs_dir": DOCS_DIR, "theme": {"name": "material"}, "plugins": [PLUGIN]}


@dataclass
class Setup:
    project: Project
    invocation: Invocation
    settings: dict[str, Any]  # All of mkdocs.yml.

    @property
    def docs_dir(self) -> Path:
        """Where it is not named, a project that has MkDocs' usual docs/ uses that."""
        home = self.project.root if self.project.config_file else self.project.work_dir
        return home / str(self.settings.get("docs_dir") or ("docs" if (home / "docs").is_dir() else DOCS_DIR))

    @property
    def site_dir(self) -> Path:
        return Path(os.path.normpath(self.project.root / str(self.settings.get("site_dir") or "site")))


def find_setup(root: Path, sources: tuple[str, ...]) -> Setup:
    for file in (root / "mkdocs.yml", root / "mkdocs.yaml"):
        if file.is_file():
            settings = read_settings(file)
            plugins = plugin_table(settings)
            if PLUGIN in plugins:
                invocation = Invocation(sources)
                return Setup(invocation.project(parse_options(plugins[PLUGIN], file), file), invocation, settings)
            log.info(f"{file.name} does not list paperindex under 'plugins', so it is not used.")
    invocation = Invocation(sources, bare_root=root)
    return Setup(
        invocation.project(parse_options({}), root / "mkdocs.yml"), invocation, DEFAULTS | _told_by(root, sources)
    )


def _told_by(root: Path, sources: tuple[str, ...]) -> dict[str, str]:
    """A Markdown list brings the site's name and welcome."""
    lists = [source for source in sources if source.lower().endswith((".md", ".markdown"))]
    if not lists:
        return {}
    from generator.readers.formats.lists.reader import site_settings

    return site_settings(root / lists[0])


def read_settings(file: Path) -> dict[str, Any]:
    import yaml
    from mkdocs.exceptions import ConfigurationError
    from mkdocs.utils.yaml import yaml_load

    try:
        with file.open("rb") as text:
            settings = yaml_load(text)
    except ConfigurationError as error:
        cause = error.__context__
        if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
            hint = "; put quotes around a value that has a colon" if "mapping values" in str(cause.problem) else ""
            raise InputError(file.name, cause.problem_mark.line + 1, f"not valid YAML: {cause.problem}{hint}") from None
        raise InputError(file.name, None, error.message) from None
    except TypeError:  # MkDocs takes for granted that it has read a table.
        settings = None
    if not isinstance(settings, dict):
        raise InputError(file.name, 1, "expected settings as 'name: value' lines")
    return settings


def plugin_table(settings: dict[str, Any]) -> dict[str, Any]:
    """MkDocs takes plugins as a table, or as a list of names and one-entry tables."""
    plugins = settings.get("plugins")
    if isinstance(plugins, dict):
        return dict(plugins)
    table: dict[str, Any] = {}
    for entry in plugins if isinstance(plugins, list) else []:
        table.update(entry if isinstance(entry, dict) else {str(entry): None})
    return table
