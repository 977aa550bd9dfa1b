"""What the last build read, made and said. While none of that has changed, building again would change nothing."""

import logging
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.engines.mkdocs.config_file import PLUGIN, Setup, plugin_table
from generator.readers.discovery import find_files
from generator.reporting.console import CHATTER
from generator.runtime import Cache, digest
from generator.runtime.clock import today
from generator.runtime.files import checksum, stamp, stamps_in
from generator.site.inputs import other_inputs, paper_inputs

log = logging.getLogger("mkdocs.plugins.paperindex")
_NAME = "receipt"
_OF_THE_MOMENT = (*CHATTER, "Waiting for another build")
# Python-Markdown's own extensions, and those of PyMdown that read no files.
_SELF_CONTAINED = re.compile(r"(markdown\.extensions\.)?(abbr|admonition|attr_list|def_list|extra|fenced_code|"
                             r"footnotes|md_in_html|meta|nl2br|sane_lists|smarty|tables|toc)|"
                             r"pymdownx\.(?!snippets|b64)\w+")  # fmt: skip


@dataclass
class Receipt:
    """Make it before the build, so that it holds the inputs as the build found them."""

    setup: Setup
    site_dir: Path
    strict: bool
    said: list[tuple[int, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._cache, self._started = Cache(self.setup.project.cache_dir), time.time_ns()
        self._inputs = self._inputs_now() if _reads_only_known_files(self.setup.settings) else None

    def repeat(self) -> str | None:
        """If the site is up to date, say again what its build said, and give that build's summary."""
        kept = self._cache.load(_NAME)
        if not (self._inputs and kept and kept["inputs"] == self._inputs):
            return None
        if kept["results"] != self._results_now(kept["owners_files"]):
            return None
        for level, message in kept["said"]:
            log.log(level, message)
        return str(kept["summary"])

    @contextmanager
    def listening(self) -> Iterator[None]:
        listener = _Listener(self.said)
        logging.getLogger("mkdocs").addHandler(listener)
        try:
            yield
        finally:
            logging.getLogger("mkdocs").removeHandler(listener)

    def keep(self, summary: str) -> None:
        """Call once the build has succeeded."""
        owners_files = self.setup.invocation.owners_files
        was_edited_meanwhile = any(stamp(file)[1] >= self._started for file in owners_files)
        # A link to a folder counts as one file, so an edit inside it would go unseen.
        has_linked_folder = any(file.is_dir() for file in (*owners_files, *self._other_inputs))
        if self._inputs and not (was_edited_meanwhile or has_linked_folder) and self._may_be_said_again():
            files = list(map(str, owners_files))
            kept = {"inputs": self._inputs, "results": self._results_now(files), "owners_files": files}
            self._cache.save(_NAME, kept | {"said": self.said, "summary": summary})

    def _may_be_said_again(self) -> bool:
        """Only one build tells of a retired address, and GitHub's annotations need more than the words."""
        return not (self.setup.invocation.retired_addresses or (self.said and "GITHUB_ACTIONS" in os.environ))

    @cached_property
    def _other_inputs(self) -> list[Path]:
        custom_dir = theme.get("custom_dir") if isinstance(theme := self.setup.settings.get("theme"), dict) else None
        return other_inputs(self.setup.project, custom_dir and str(custom_dir))

    def _inputs_now(self) -> bytes:
        project, settings = self.setup.project, self.setup.settings
        return digest(
            re.sub(r" at 0x\w+", "", repr([settings, project.options, self.site_dir, self.strict])),
            today(),
            repr([(found.error, found.notes) for found in find_files(project)]),
            [(str(file), _checksum(file)) for file in (*paper_inputs(project), project.published_ledger_file)],
            [(str(file), stamp(file)) for file in self._other_inputs],
        )

    def _results_now(self, owners_files: list[str]) -> bytes:
        """After a build, most files have just been stamped."""
        project, invocation = self.setup.project, self.setup.invocation
        rewritten = [project.ledger_file, project.root / ".gitignore", project.root / (project.options.readme or "-")]
        known = ((self.setup.docs_dir, invocation.source_stamps), (self.site_dir, invocation.site_stamps))
        folders = [sorted(stamps_in(folder, stamps).items()) if folder.is_dir() else [] for folder, stamps in known]
        return digest(list(map(_checksum, rewritten)), list(map(stamp, owners_files)), folders)


class _Listener(logging.Handler):
    def __init__(self, said: list[tuple[int, str]]) -> None:
        super().__init__(logging.INFO)
        self.said = said

    def emit(self, record: logging.LogRecord) -> None:
        if not (message := record.getMessage()).startswith(_OF_THE_MOMENT):
            self.said.append((record.levelno, message))


def _reads_only_known_files(settings: dict[str, Any]) -> bool:
    """Another plugin, a hook or a Markdown extension could read anything."""
    extensions = plugin_table({"plugins": settings.get("markdown_extensions")})
    is_alone = list(plugin_table(settings)) == [PLUGIN] and not settings.get("hooks")
    return is_alone and all(_SELF_CONTAINED.fullmatch(str(name)) for name in extensions)


def _checksum(file: Path) -> str | None:
    with suppress(OSError):
        return checksum(file)
    return None
