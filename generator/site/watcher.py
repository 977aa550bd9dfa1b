"""Telling the preview when an input has changed.

MkDocs would watch all of site_src/, where every build writes, and so rebuild for ever.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from generator.model.project import Project
from generator.runtime.files import Stamp, is_partial, list_files, stamp
from generator.site.inputs import other_inputs, paper_inputs, published_inputs
from generator.site.inventory import INVENTORY
from generator.site.source_tree import SourceTree

INTERVAL = 0.04  # Seconds between looks at the sources.
ROUNDS_PER_FULL_LOOK = 12  # The other inputs are many more files.
_BOOKKEEPING = (INVENTORY, ".gitignore")


class _Snapshot:
    """Some files as they were. `find` lists them anew each time, since files come and go."""

    def __init__(self, find: Callable[[], Iterable[Path]] = tuple) -> None:
        self._find = find
        self.then = self.now()

    def now(self) -> dict[Path, Stamp]:
        return {file: stamp(file) for file in self._find()}

    def has_changed(self) -> bool:
        return self.now() != self.then


class Watcher:
    """A build notes each kind of input before it reads it."""

    def __init__(self) -> None:
        self._papers = self._settings = self._owners = _Snapshot()
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def note_papers(self, project: Project) -> None:
        self._papers = _Snapshot(lambda: paper_inputs(project))

    def note_settings(self, project: Project, config: MkDocsConfig) -> None:
        self._settings = _Snapshot(lambda: other_inputs(project, config.theme.custom_dir))

    def note_owners_files(self, tree: SourceTree) -> None:
        def find() -> list[Path]:
            paths = (path for path in list_files(tree.folder) if path not in tree.ours and path not in tree.generated)
            pages = [tree.folder / path for path in paths if not is_partial(path) and path not in _BOOKKEEPING]
            return [*pages, *published_inputs(tree.plan.catalog)]

        self._owners = _Snapshot(find)

    def papers_changed(self) -> bool:
        return self._papers.has_changed()

    def rest_changed(self) -> bool:
        return self._settings.has_changed() or self._owners.has_changed()

    def start(self, building: AbstractContextManager[object], on_change: Callable[[], None]) -> None:
        self._thread = threading.Thread(target=self._run, args=(building, on_change), daemon=True)
        self._thread.start()

    def _run(self, building: AbstractContextManager[object], on_change: Callable[[], None]) -> None:
        reported: dict[int, dict[Path, Stamp]] = {}  # So that a change whose build fails is reported once.
        for rounds in count():
            if self._stopped.wait(INTERVAL):
                return
            with building:
                snapshots = [self._papers, self._settings, self._owners]
                for kind, snapshot in enumerate(snapshots[: 1 if rounds % ROUNDS_PER_FULL_LOOK else None]):
                    if (now := snapshot.now()) != reported.setdefault(kind, snapshot.then):
                        reported[kind] = now
                        if now != snapshot.then:
                            on_change()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join()
