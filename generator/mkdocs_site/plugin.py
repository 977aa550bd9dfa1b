"""The MkDocs plugin: `mkdocs build`, `serve` and `gh-deploy` do the whole job through it."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import jinja2
from mkdocs.config.base import ConfigErrors, ConfigWarnings
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from generator.mkdocs_site.defaults import apply_theme
from generator.mkdocs_site.invocation import CURRENT, Invocation
from generator.mkdocs_site.material_frame import borrowed_templates
from generator.mkdocs_site.other_plugins import check_plugins, plugin_at_fault
from generator.mkdocs_site.preview import PreviewLedger, surviving
from generator.mkdocs_site.site_build import SiteBuild
from generator.mkdocs_site.watcher import Snapshot, Watcher, snapshot_inputs, snapshot_owners_files
from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.pages.markdown_pages import template_problem
from generator.pages.site import Generated
from generator.reporting.problems import as_input_error

log = logging.getLogger("mkdocs.plugins.paperindex")


class PaperIndexPlugin(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    def __init__(self) -> None:
        self.given: dict[str, Any] = {}
        self.build: SiteBuild | None = None
        self.site_config: MkDocsConfig | None = None
        self.files = Files([])
        self.preview = False
        self.last_good: Generated | None = None
        self.ledger: PreviewLedger | None = None
        self.watcher: Watcher | None = None
        self.seen: tuple[Snapshot, Snapshot] = ({}, {})
        self.idle = threading.Event()

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """The options are defined and checked in generator.model.options, which the other commands share."""
        self.given = options
        return [], []

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.preview = command == "serve"
        self.ledger = PreviewLedger() if self.preview else None

    @event_priority(200)
    def _begin(self, config: MkDocsConfig) -> None:
        self.build, self.site_config = None, config

    def _configure(self, config: MkDocsConfig) -> MkDocsConfig:
        with _explained():
            file = Path(config.config_file_path).resolve()
            invocation = CURRENT.get() or Invocation()
            project = invocation.project(parse_options(self.given, file), file)
            project = self.ledger.applied_to(project) if self.ledger else project
            apply_theme(config)
            check_plugins(config)
            self.build = SiteBuild(project, config, invocation, self.preview)
        return config

    # An earlier plugin may fail between the two.
    on_config = CombinedEvent(_begin, _configure)

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        assert self.build
        self.idle.clear()
        with _explained():
            inputs = snapshot_inputs(self.build.project, config.theme.custom_dir) if self.preview else {}
            self.build.start()
            try:
                self.build.generate()
            except InputError as error:
                if not (self.preview and self.last_good):
                    raise
                log.error(f"{error}\nThe preview keeps the papers of the last good build.")
                self.build.generated = self.last_good
            if self.ledger:
                self.ledger.save(self.build.generated.ledger)
                self.last_good = self.build.generated
                self.seen = inputs, snapshot_owners_files(self.last_good)
            self.build.configure()

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        assert self.build
        return self.build.divide(files)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> Navigation:
        assert self.build
        self.build.nav, self.files = nav, files
        return nav

    @event_priority(200)
    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> jinja2.Environment:
        assert self.build and env.loader
        with _explained():
            self.build.report(self.build.loop.lists.problems)
            env.loader = jinja2.ChoiceLoader([env.loader, jinja2.DictLoader(borrowed_templates())])
        self.build.templates = env
        return env

    @event_priority(200)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        assert self.build
        self.build.loop.before_plugins(markdown, page)
        return markdown

    @event_priority(200)
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        assert self.build
        return self.build.loop.content(html, page)

    @event_priority(200)  # Before a minifier drops the comments.
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        assert self.build
        return self.build.loop.lists.fill(output, "../" * page.url.count("/"), self.build.templates, config)

    @event_priority(100)
    def _complete(self, *, config: MkDocsConfig) -> None:
        assert self.build
        with _explained():
            self.build.complete(self.files)

    @event_priority(-100)
    def _publish(self, *, config: MkDocsConfig) -> None:
        assert self.build
        with _explained():
            summary = self.build.publish()
        self._finish()
        if (invocation := CURRENT.get()) and not self.preview:
            invocation.summary = summary
        elif summary:
            log.info(f"paperindex: {summary}")

    # Other plugins find the whole site in site_dir, and finish with it before it replaces the old one.
    on_post_build = CombinedEvent(_complete, _publish)

    def on_build_error(self, *, error: Exception) -> None:
        self._finish()
        # MkDocs would show these with a traceback.
        cause = self.site_config and plugin_at_fault(error, self.site_config)
        if not cause and isinstance(error, jinja2.TemplateError | OSError):
            cause = _explanation(error)
        if cause:
            log.error(cause)
            raise Abort("Aborted with a BuildError!")

    @event_priority(-100)  # Other plugins may name the server's builder when they add a folder to watch.
    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> LiveReloadServer:
        server.builder = surviving(builder, Path(config.config_file_path))
        server.unwatch(config.docs_dir)
        self.watcher = Watcher(self._inputs_have_changed)
        server.watch(str(self.watcher.trigger))
        return server

    def on_shutdown(self) -> None:
        if self.watcher:
            self.watcher.stop()
        if self.ledger:
            self.ledger.close()
        self._finish()

    def _finish(self) -> None:
        if self.build:
            self.build.close()
        self.idle.set()

    def _inputs_have_changed(self) -> bool:
        build, last_good, seen = self.build, self.last_good, self.seen
        if not (build and last_good and self.idle.is_set()):
            return False
        now = snapshot_inputs(build.project, build.config.theme.custom_dir), snapshot_owners_files(last_good)
        if now == seen or self.build is not build:  # A build that began meanwhile makes its own snapshot.
            return False
        self.seen = now
        return True


@contextmanager
def _explained() -> Iterator[None]:
    """MkDocs shows a PluginError without a traceback."""
    try:
        yield
    except (jinja2.TemplateError, InputError, OSError, BrokenExecutor) as error:
        raise PluginError(_explanation(error)) from None


def _explanation(error: jinja2.TemplateError | InputError | OSError | BrokenExecutor) -> str:
    return str(template_problem(error) if isinstance(error, jinja2.TemplateError) else as_input_error(error))
