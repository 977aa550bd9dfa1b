"""The preview. After an edit to the papers it only plans the site anew, and pages wait until they are asked for."""

import gc
import logging
import threading
from collections.abc import Callable
from contextvars import copy_context
from pathlib import Path

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files

from generator.engines.mkdocs import live_server
from generator.engines.mkdocs.config_file import read_settings
from generator.engines.mkdocs.invocation import Invocation
from generator.engines.mkdocs.on_demand import OnDemand
from generator.engines.mkdocs.preview_ledger import PreviewLedger
from generator.engines.mkdocs.site_build import SiteBuild
from generator.model.problem import InputError
from generator.model.project import Project
from generator.pages.plan import Site
from generator.reporting.problems import as_input_error
from generator.runtime import Workers
from generator.runtime.cache import RememberingCache
from generator.site.watcher import Watcher

log = logging.getLogger("mkdocs.plugins.paperindex")
_TIDY_AFTER = 1.0  # Seconds.


class Preview:
    def __init__(self, can_defer: bool) -> None:
        """Pages can wait only if we get to see the server's requests, which `--no-livereload` rules out."""
        self.can_defer = can_defer
        self._ledger, self._watcher = PreviewLedger(), Watcher()
        self._lock = threading.RLock()  # Held while anything is built.
        self._workers: Workers | None = None
        self._site: Site | None = None  # The last good one.
        self._build: SiteBuild | None = None  # The last that finished.
        self._on_demand: OnDemand | None = None
        self._is_ahead = False  # Whether the site has been planned since MkDocs last built the owner's pages.

    def workers_for(self, project: Project, invocation: Invocation) -> Workers:
        """The same for every build, since they keep the cache in memory."""
        if not self._workers:
            self._workers = Workers(project.options.workers, RememberingCache(project.cache_dir), invocation.progress)
        return self._workers

    def plan(self, build: SiteBuild) -> Site:
        """For a build by MkDocs."""
        is_current = self._is_ahead and not (self._watcher.papers_changed() or self._watcher.rest_changed())
        self._watcher.note_settings(build.project, build.config)
        return self._site if self._site and is_current else self._plan_afresh(build)

    def _plan_afresh(self, build: SiteBuild) -> Site:
        self._watcher.note_papers(build.project)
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

    def begun(self, build: SiteBuild) -> None:
        self._watcher.note_owners_files(build.tree)

    def finished(self, build: SiteBuild, files: Files) -> None:
        self._build, self._is_ahead = build, False
        self._on_demand = None if build.loop_files.has_every_page else OnDemand(build, files)

    def attach(self, server: LiveReloadServer, builder: Callable[..., None], config_file: Path) -> None:
        context = copy_context()  # The server's threads do not have the command line's.

        def build_all() -> None:
            read_settings(config_file)  # For the line of a mistake, which MkDocs buries.
            context.run(builder)

        self.can_defer, self._build_all = True, build_all
        gc.disable()  # A collection takes as long as half a rebuild, so it waits until the edit has shown.
        server.builder = self._rebuild
        live_server.supply_missing_files(server, self._supply)
        self._watcher.start(self._lock, lambda: live_server.ask_for_rebuild(server))

    def close(self) -> None:
        self._watcher.stop()
        if self._workers:
            self._workers.close()
        self._ledger.close()

    def _rebuild(self) -> None:
        with self._lock:
            _surviving(self._follow_papers if self._only_papers_changed() else self._build_all)
        tidying = threading.Timer(_TIDY_AFTER, gc.collect)
        tidying.daemon = True
        tidying.start()

    def _only_papers_changed(self) -> bool:
        return self._watcher.papers_changed() and not self._watcher.rest_changed()

    def _follow_papers(self) -> None:
        if self._build and self._on_demand:
            site = self._plan_afresh(self._build)
            self._is_ahead = True
            if site.navigation == self._build.site.navigation:
                self._on_demand.follow(site.plan)
                return
        self._build_all()

    def _supply(self, address: str) -> None:
        with self._lock:
            _surviving(lambda: self._make(address))

    def _make(self, address: str) -> None:
        if self._on_demand and not self._on_demand.make(address) and self._is_ahead:
            self._build_all()


def _surviving(step: Callable[[], None]) -> None:
    """After an exception, MkDocs' server would answer no request until a build succeeds."""
    try:
        step()
        return
    except (InputError, OSError) as error:
        log.error(str(as_input_error(error)))
    except MkDocsException as error:
        if "BuildError" not in error.message:  # That one has been logged, with its cause.
            log.error(f"mkdocs.yml: {error.message}")
    except Exception as error:  # Options of the wrong shape can cause any error, in MkDocs or in a plugin.
        log.error(f"The build failed with {type(error).__name__}: {error}")
        log.debug("Its traceback:", exc_info=True)
    log.info("The preview keeps the last good build.")
