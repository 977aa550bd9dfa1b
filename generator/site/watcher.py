"""Noticing that one of a preview's inputs has changed.

The engine's own watcher would look at all of site_src/, where every build writes, and so rebuild for ever.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

from generator.model.project import Project
from generator.runtime.files import Stamp, is_partial, list_files, stamp
from generator.runtime.inventory import INVENTORY
from generator.site.receipt import paper_inputs, published_inputs, setting_inputs
from generator.site.source_tree import SourceTree

INTERVAL = 0.04  # Seconds between looks at the sources.
ROUNDS_PER_FULL_LOOK = 12  # The other inputs are many more files.
_BOOKKEEPING = (INVENTORY, ".gitignore")


class _Snapshot:
    """Some files as they last were. `find` lists them anew each time, since files come and go."""

    def __init__(self, find: Callable[[], Iterable[Path]] = tuple) -> None:
        self._find = find
        self._stamps = self._now()

    def _now(self) -> dict[Path, Stamp]:
        return {file: stamp(file) for file in self._find()}

    def has_changed(self) -> bool:
        """True once for each change, so that one whose build fails is not tried again."""
        before, self._stamps = self._stamps, self._now()
        return before != self._stamps


class Watcher:
    """A build notes each kind of input just before it reads it."""

    def __init__(self) -> None:
        self._papers = self._settings = self._owners_files = _Snapshot()
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def note_papers(self, project: Project) -> None:
        self._papers = _Snapshot(lambda: paper_inputs(project))

    def note_settings(self, project: Project, custom_dir: Path | None) -> None:
        self._settings = _Snapshot(lambda: setting_inputs(project, custom_dir))

    def note_owners_files(self, tree: SourceTree) -> None:
        def find() -> list[Path]:
            paths = set(list_files(tree.folder)).difference(tree.ours, tree.generated, _BOOKKEEPING)
            files = [tree.folder / path for path in paths if not is_partial(path)]
            return [*files, *published_inputs(tree.plan.catalog)]

        self._owners_files = _Snapshot(find)

    def changes(self, look_at_all: bool = True) -> tuple[bool, bool]:
        """Whether the papers have changed, and whether anything else has."""
        papers = self._papers.has_changed()
        if not (papers or look_at_all):
            return False, False
        others = [self._settings.has_changed(), self._owners_files.has_changed()]
        return papers, any(others)

    def start(self, building: AbstractContextManager[object], on_change: Callable[[bool], None]) -> None:
        """Call `on_change`, with `building` held, and tell it whether only the papers have changed."""
        self._thread = threading.Thread(target=self._watch, args=(building, on_change), daemon=True)
        self._thread.start()

    def _watch(self, building: AbstractContextManager[object], on_change: Callable[[bool], None]) -> None:
        for rounds in count():
            if self._stopped.wait(INTERVAL):
                return
            with building:
                papers, others = self.changes(look_at_all=rounds % ROUNDS_PER_FULL_LOOK == 0)
                if papers or others:
                    on_change(not others)

    def stop(self) -> None:
        """Does not wait for a rebuild that is under way."""
        self._stopped.set()
