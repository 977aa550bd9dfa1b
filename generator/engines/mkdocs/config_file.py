"""Finding and reading the mkdocs.yml of a folder. Every command starts here, so libraries load only when needed."""

import os
from pathlib import Path
from typing import Any

from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.reporting.problems import log
from generator.site.setup import DOCS_DIR, PLUGIN, UNNAMED, Invocation, Setup, named_entries

_DEFAULTS = {"site_name": UNNAMED, "docs_dir": DOCS_DIR, "theme": {"name": "material"}, "plugins": [PLUGIN]}


def find_setup(root: Path, sources: tuple[str, ...] = ()) -> Setup:
    """`sources` are those on the command line."""
    for file in (root / "mkdocs.yml", root / "mkdocs.yaml"):
        if not file.is_file():
            continue
        settings = read_settings(file)
        plugins = named_entries(settings.get("plugins"))
        if PLUGIN in plugins:
            invocation = Invocation(sources)
            return Setup(invocation.project(parse_options(plugins[PLUGIN], file), file), invocation, settings)
        log.info(f"{file.name} does not list paperindex under 'plugins', so it is not used.")
    invocation = Invocation(sources, bare_root=root)
    project = invocation.project(parse_options({}), root / "mkdocs.yml")
    settings = _DEFAULTS | _settings_from_list(root, sources)
    if os.environ.get("SITE_URL"):
        settings["site_url"] = os.environ["SITE_URL"]
    return Setup(project, invocation, settings)


def _settings_from_list(root: Path, sources: tuple[str, ...]) -> dict[str, str]:
    """The site's name and welcome, if a Markdown list is among the sources."""
    lists = [source for source in sources if source.lower().endswith((".md", ".markdown"))]
    if not lists:
        return {}
    from generator.readers.formats.lists.recognition import site_settings

    return site_settings(root / lists[0])


def read_settings(file: Path) -> dict[str, Any]:
    """Read mkdocs.yml as MkDocs does, but name the line of a mistake."""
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
