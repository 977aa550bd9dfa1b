"""What the last build read, made and said. While none of that has changed, building again would change nothing."""

import logging
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.exports.csl_style import StyleError, is_style_file, style_file
from generator.model.collection import Catalog
from generator.model.live import ADDED, ISSUE_FORM
from generator.model.problem import InputError
from generator.model.project import Project
from generator.readers.discovery import find_files, source_files
from generator.readers.local_files import PublishedFolders
from generator.reporting.console import CHATTER, HOW_READ
from generator.reporting.problems import ENGINE_LOG, log
from generator.runtime import Cache, digest
from generator.runtime.clock import today
from generator.runtime.files import Stamp, checksum, list_files, stamp, stamps_in
from generator.runtime.resources import TEMPLATES
from generator.site.setup import PLUGIN, Setup, named_entries

if TYPE_CHECKING:  # With nothing to do, the steps of a build are never loaded.
    from generator.site.build import Build

_NAME = "receipt"
_NOT_REPEATED = (*CHATTER, HOW_READ, "Waiting for another build")
# Python-Markdown's own extensions, and those of PyMdown that read no files.
_SELF_CONTAINED = re.compile(
    r"(markdown\.extensions\.)?(abbr|admonition|attr_list|def_list|extra|fenced_code|footnotes|md_in_html|meta|nl2br|"
    r"sane_lists|smarty|tables|toc)|pymdownx\.(?!snippets|b64)\w+"
)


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
    files += [project.root / ISSUE_FORM, *_reference_inputs(project)]
    if not project.config_file:
        return files
    # The first `paperindex add` makes this file, and so adds a source to the options.
    is_source = any(source.path == ADDED for source in project.options.sources)
    return [project.config_file, *files] if is_source else [project.config_file, project.root / ADDED, *files]


def _reference_inputs(project: Project) -> list[Path]:
    """The citation style, any beside it that it may depend on, and Pandoc itself."""
    style = project.options.citation_style
    if not style:
        return []
    program = shutil.which("pandoc")
    files = [Path(program)] if program else []
    with suppress(StyleError):
        file = style_file(style, project.root)
        files.append(file)
        if is_style_file(style):
            files += sorted(file.parent.glob("*.csl"))
    return files


def published_inputs(catalog: Catalog) -> list[Path]:
    """The PDFs and pictures that papers and people name."""
    return [*catalog.files.values(), *(each.photo for each in catalog.team.people if isinstance(each.photo, Path))]


def _files_in(folders: Iterable[Path]) -> list[Path]:
    return [folder / path for folder in folders if folder.is_dir() for path in list_files(folder)]


class Receipt:
    """Make it before the build, so that it holds the inputs as the build found them."""

    def __init__(self, setup: Setup, site_dir: Path, strict: bool) -> None:
        self._setup = setup
        self._site_dir = site_dir
        self._cache = Cache(setup.project.cache_dir)
        self._started = time.time_ns()
        theme = setup.settings.get("theme")
        custom_dir = theme.get("custom_dir") if isinstance(theme, dict) else None
        self._setting_files = setting_inputs(setup.project, custom_dir and str(custom_dir))
        self._inputs = self._digest_of_inputs(strict) if _reads_only_known_files(setup.settings) else None

    def repeat_or_build(self, run_build: Callable[[], "Build"]) -> str:
        """Give a build's summary. If the site is up to date, that and its messages are the last build's."""
        kept = self._cache.load(_NAME)
        if self._is_up_to_date(kept):
            for level, message in kept["messages"]:
                log.log(level, message)
            return str(kept["summary"])
        listener = _MessageListener()
        ENGINE_LOG.addHandler(listener)
        try:
            build = run_build()
        finally:
            ENGINE_LOG.removeHandler(listener)
        self._keep(build, listener.messages)
        return build.summary

    def _is_up_to_date(self, kept: dict[str, Any]) -> bool:
        if not (self._inputs and kept and kept["inputs"] == self._inputs):
            return False
        return bool(kept["results"] == self._digest_of_results(kept["owners_files"], {}, {}))

    def _keep(self, build: "Build", messages: list[tuple[int, str]]) -> None:
        tree = build.tree
        owners_files = [*map(tree.folder.joinpath, tree.owned), *published_inputs(tree.plan.catalog)]
        was_edited_meanwhile = any(stamp(file)[1] >= self._started for file in owners_files)
        # A link to a folder counts as one file, so an edit inside it would go unseen.
        has_linked_folder = any(file.is_dir() for file in (*owners_files, *self._setting_files))
        # Only one build tells of a retired address, and GitHub's annotations need more than the words.
        cannot_repeat = build.site.retires_addresses or (messages and "GITHUB_ACTIONS" in os.environ)
        if not self._inputs or was_edited_meanwhile or has_linked_folder or cannot_repeat:
            return
        names = list(map(str, owners_files))
        source_stamps = {path: record[1] for path, record in tree.records.items()}
        results = self._digest_of_results(names, source_stamps, build.output.stamps)
        kept = {"inputs": self._inputs, "results": results, "owners_files": names}
        self._cache.save(_NAME, kept | {"messages": messages, "summary": build.summary})

    def _digest_of_inputs(self, strict: bool) -> bytes:
        project = self._setup.project
        return digest(
            re.sub(r" at 0x\w+", "", repr([self._setup.settings, project.options, self._site_dir, strict])),
            today(),
            repr([(found.error, found.notes) for found in find_files(project)]),
            [(str(file), _checksum(file)) for file in (*paper_inputs(project), project.published_ledger_file)],
            [(str(file), stamp(file)) for file in self._setting_files],
        )

    def _digest_of_results(
        self, owners_files: list[str], source_stamps: Mapping[str, Stamp], site_stamps: Mapping[str, Stamp]
    ) -> bytes:
        """The stamps are those that a build has just taken, for which the disk need not be asked again."""
        project = self._setup.project
        rewritten = [project.ledger_file, project.root / ".gitignore", project.root / (project.options.readme or "-")]
        folders = [
            sorted(stamps_in(folder, stamps).items()) if folder.is_dir() else []
            for folder, stamps in ((self._setup.docs_dir, source_stamps), (self._site_dir, site_stamps))
        ]
        return digest(list(map(_checksum, rewritten)), list(map(stamp, owners_files)), folders)


class _MessageListener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self.messages: list[tuple[int, str]] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if not message.startswith(_NOT_REPEATED):
            self.messages.append((record.levelno, message))


def _reads_only_known_files(settings: dict[str, Any]) -> bool:
    """Another plugin, a hook or a Markdown extension could read anything."""
    extensions = named_entries(settings.get("markdown_extensions"))
    is_alone = list(named_entries(settings.get("plugins"))) == [PLUGIN] and not settings.get("hooks")
    return is_alone and all(_SELF_CONTAINED.fullmatch(str(name)) for name in extensions)


def _checksum(file: Path) -> str | None:
    with suppress(OSError):
        return checksum(file)
    return None
