"""What the command line adds to mkdocs.yml. MkDocs makes the plugin, so this is how the two meet."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.model.options import Options, Source
from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime.files import Stamp
from generator.runtime.workers import Progress

if TYPE_CHECKING:  # A build with nothing to do never loads it.
    from generator.catalog import Assembly


@dataclass
class Invocation:
    sources: tuple[str, ...] = ()
    bare_root: Path | None = None  # Set when the folder has no mkdocs.yml of its own.
    progress: Progress | None = None
    # Given the finished site just before it replaces the old one. If this fails, nothing has changed.
    before_publishing: Callable[[Path], None] | None = None
    trial: "Assembly | None" = None  # Set by `check`: build these papers, and keep nothing.
    problems: list[Problem] = field(default_factory=list)  # Those that a trial finds.
    # The plugin fills these in.
    summary: str = ""
    retired_addresses: bool = False
    owners_files: list[Path] = field(default_factory=list)  # Their pages, and the files that papers name.
    source_stamps: dict[str, Stamp] = field(default_factory=dict)  # Of our files in site_src/, as we left them.
    site_stamps: dict[str, Stamp] = field(default_factory=dict)

    def project(self, options: Options, config_file: Path) -> Project:
        root = self.bare_root or config_file.parent
        if self.sources:
            # A source that mkdocs.yml also names keeps the options given there.
            known = {root / source.path: source for source in options.sources}
            options = replace(options, sources=tuple(known.get(root / path, Source(path)) for path in self.sources))
        return Project(root, options, None if self.bare_root else config_file)


CURRENT: ContextVar[Invocation | None] = ContextVar("invocation", default=None)
