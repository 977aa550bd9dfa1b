"""The preview. After an edit to the papers it only plans the site anew, and makes each page when it is asked for.

Whatever fails, the last good pages stay in place.
"""

import gc
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from pathlib import Path

from generator.model.problem import InputError
from generator.model.project import Project
from generator.pages.outputs import built_path, markdown_path
from generator.pages.plan import Site, SitePlan
from generator.reporting.problems import AlreadyReported, as_input_error, log
from generator.runtime import Workers
from generator.runtime.cache import RememberingCache
from generator.runtime.files import Stamp, list_files, replacing, stamp
from generator.runtime.inventory import add_to_inventory
from generator.runtime.workers import Progress
from generator.site.build import Build
from generator.site.setup import SiteSettings
from generator.site.source_tree import PendingFile, put_file
from generator.site.watcher import Watcher

_COLLECT_AFTER = 1.0  # Seconds.


class Preview:
    def __init__(self, progress: Progress | None = None, sees_requests: bool = False) -> None:
        """Pages can wait until they are asked for only if the server will call `supply`."""
        self.sees_requests = sees_requests
        self.watcher = Watcher()
        self.revision = 0  # Rises whenever files may have left the served folder.
        self._progress = progress
        self._scratch = tempfile.TemporaryDirectory(prefix="paperindex-")
        self._ledger = _PreviewLedger(Path(self._scratch.name, "addresses.tsv"))
        # The server watches this one file, and we change it to have the server call `rebuild` and reload its pages.
        self.signal_file = Path(self._scratch.name, "changes")
        self.signal_file.touch()
        self._lock = threading.RLock()  # Held while anything is built.
        self._workers: Workers | None = None
        self._run_engine: Callable[[], None] = lambda: None
        self._build: Build | None = None  # The last one that succeeded.
        self._site: Site | None = None  # The last good plan, which may be newer than that build.
        self._loop_is_behind = False  # Whether the pages that the engine built are older than that plan.
        self._has_followed = False  # Whether the change that the server is about to report has been dealt with.

    def start_build(self, project: Project, settings: SiteSettings) -> Build:
        """All builds share their workers, which keep the cache in memory."""
        if not self._workers:
            self._workers = Workers(project.options.workers, RememberingCache(project.cache_dir), self._progress)
        return _PreviewBuild(project, settings, self._workers, self)

    def watch(self, run_engine: Callable[[], None]) -> None:
        """Start following edits. `run_engine` reads the settings afresh and makes a whole build."""
        self.sees_requests = True
        self._run_engine = run_engine
        gc.disable()  # A collection takes as long as half a rebuild, so it waits until the edit has shown.
        self.watcher.start(self._lock, self._on_change)

    def close(self) -> None:
        self.watcher.stop()
        if self._workers:
            self._workers.close()
        self._scratch.cleanup()

    def _on_change(self, only_papers: bool) -> None:
        """The server takes up to half a second to see the signal, so an edit to the papers is followed meanwhile."""
        with self.signal_file.open("ab") as signal:
            signal.write(b".")
        self._has_followed = False
        if only_papers:
            _survive(self._follow_papers)

    def rebuild(self) -> None:
        """For the server, which reloads the open pages afterwards."""
        with self._lock:
            if not self._has_followed:
                self._loop_is_behind = False
                _survive(self._run_engine)
            self._has_followed = False
        collection = threading.Timer(_COLLECT_AFTER, gc.collect)
        collection.daemon = True
        collection.start()

    def _follow_papers(self) -> None:
        """Plan anew, and drop the generated files. Where that is not enough, `rebuild` runs the engine."""
        build, before = self._build, self._site
        if not (build and before) or build.loop.has_every_page:
            return
        site = self._plan_afresh(build)
        self._has_followed = site.navigation == build.site.navigation
        if site is before:
            return
        self._loop_is_behind = True
        self.revision += 1
        folder = build.output.path
        for address in list(list_files(folder)):
            if _source_of(address, before.plan, build) or _source_of(address, site.plan, build):
                (folder / address).unlink()

    def supply(self, address: str) -> None:
        """Bring the file at an address up to date, before the server sends it."""
        with self._lock:
            _survive(lambda: self._supply(address))

    def _supply(self, address: str) -> None:
        build, site = self._build, self._site
        if not (build and site):
            return
        file = build.output.path / address
        path = _source_of(address, site.plan, build)
        if path:
            output = None if file.exists() else site.plan.output_at(path)
            if output:
                add_to_inventory(build.output.path, [address])
                with replacing(file) as partial:  # Another request may be reading it.
                    put_file(str(partial), PendingFile(output, build.tree.renderer).built(build.renderer))
        elif self._loop_is_behind and address.endswith((".html", ".xml")):  # The owner's pages may list papers.
            try:
                self._run_engine()
            finally:
                self._loop_is_behind = False

    def site_for(self, build: Build) -> Site:
        """The plan for a whole build. One that only brings the engine's pages up to date keeps the last plan."""
        is_current = self._loop_is_behind and not any(self.watcher.changes())
        if self._site and is_current:
            return self._site
        self.watcher.note_settings(build.project, build.settings.custom_dir)
        return self._plan_afresh(build)

    def _plan_afresh(self, build: Build) -> Site:
        self.watcher.note_papers(build.project)
        try:
            site = build.plan(self._ledger.applied_to(build.project))
        except InputError as error:
            if not self._site:
                raise
            log.error(f"{error}\nThe preview keeps the papers of the last good build.")
            return self._site
        self._ledger.save(site.plan.ledger)
        self._site = site
        return site

    def note_success(self, build: Build) -> None:
        self._build = build
        self.revision += 1


def _source_of(address: str, plan: SitePlan, build: Build) -> str | None:
    """The generated file that has this address. None if there is none, or if only the engine's loop can build it."""
    is_page = address.endswith(".html") and markdown_path(address) in plan.bundle_of
    path = markdown_path(address) if is_page else address
    if built_path(path) != address or path == "index.md" or build.tree.is_owners_place(path):
        return None
    if is_page and build.loop.has_every_page:
        return None
    return path if plan.number_of(path) is not None else None


def _survive(step: Callable[[], None]) -> None:
    """Log a step's failure. After an exception, the server would answer no request until a build succeeds."""
    try:
        step()
        return
    except (InputError, OSError, BrokenExecutor) as error:
        log.error(str(as_input_error(error)))
    except AlreadyReported:
        pass
    except Exception as error:  # Options of the wrong shape can cause any error, in the engine or in a plugin.
        log.error(f"The build failed with {type(error).__name__}: {error}")
        log.debug("Its traceback:", exc_info=True)
    log.info("The preview keeps the last good build.")


class _PreviewBuild(Build):
    """It leaves most files until they are asked for, and writes neither the ledger nor the README."""

    def __init__(self, project: Project, settings: SiteSettings, workers: Workers, preview: Preview) -> None:
        super().__init__(project, settings, workers)
        self._preview = preview

    def _current_site(self) -> Site:
        return self._preview.site_for(self)

    def _plan_and_survey(self) -> None:
        super()._plan_and_survey()
        self._preview.watcher.note_owners_files(self.tree)

    def _write_the_rest(self) -> None:
        if not self._preview.sees_requests:
            super()._write_the_rest()

    def publish(self) -> None:
        super().publish()
        self._preview.note_success(self)

    def _summarise(self) -> str:
        """Most of the files may not be made yet, so there is no size to give."""
        return f"{self.site.summary}. {self.intake_summary}".strip()

    def _relax_garbage_collection(self) -> None:
        pass

    def _refresh_readme(self) -> None:
        pass

    def _save_ledger(self) -> None:
        pass


class _PreviewLedger:
    """A preview publishes nothing, so its addresses are kept outside the project until the server stops."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._origin: tuple[Path, Stamp] | None = None

    def applied_to(self, project: Project) -> Project:
        """If the real ledger has changed, as after a pull or a build, the preview starts from that again."""
        origin = project.ledger_file, stamp(project.ledger_file)
        if origin != self._origin:
            self._origin = origin
            self._file.unlink(missing_ok=True)
        if not self._file.exists():
            return project
        return replace(project, options=replace(project.options, ledger=str(self._file)))

    def save(self, text: str) -> None:
        self._file.write_bytes(text.encode())
