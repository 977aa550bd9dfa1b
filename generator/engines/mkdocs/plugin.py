"""The MkDocs plugin: `mkdocs build`, `serve` and `gh-deploy` do the whole job through it."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import jinja2
from mkdocs.config.base import ConfigErrors, ConfigWarnings
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from generator.engines.mkdocs.defaults import apply_theme
from generator.engines.mkdocs.invocation import CURRENT, Invocation
from generator.engines.mkdocs.material_frame import borrowed_templates
from generator.engines.mkdocs.other_plugins import check_plugins, may_change_templates, plugin_at_fault
from generator.engines.mkdocs.site_build import SiteBuild
from generator.model.options import parse_options
from generator.model.problem import InputError
from generator.pages.template_errors import blamed_on_templates, template_problem
from generator.reporting.problems import as_input_error
from generator.site.inputs import published_inputs

if TYPE_CHECKING:  # Only `serve` loads these.
    from mkdocs.livereload import LiveReloadServer

    from generator.engines.mkdocs.preview import Preview

log = logging.getLogger("mkdocs.plugins.paperindex")


class PaperIndexPlugin(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    def __init__(self) -> None:
        self.given: dict[str, Any] = {}
        self.build: SiteBuild | None = None
        self.site_config: MkDocsConfig | None = None
        self.files = Files([])
        self.preview: Preview | None = None

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """The options are defined and checked in generator.model.options, which the other commands share."""
        self.given = options
        return [], []

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        if command == "serve":
            from generator.engines.mkdocs.preview import Preview

            self.preview = Preview(can_defer=CURRENT.get() is not None)

    @event_priority(200)
    def _begin(self, config: MkDocsConfig) -> None:
        self.build, self.site_config = None, config

    def _configure(self, config: MkDocsConfig) -> MkDocsConfig:
        with _explained():
            file = Path(config.config_file_path).resolve()
            invocation = CURRENT.get() or Invocation()
            project = invocation.project(parse_options(self.given, file), file)
            apply_theme(config)
            check_plugins(config)
            self.build = SiteBuild(
                project, config, invocation, self.preview.workers_for(project, invocation) if self.preview else None
            )
        return config

    # An earlier plugin may fail between the two.
    on_config = CombinedEvent(_begin, _configure)

    @event_priority(100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        assert self.build
        build, preview = self.build, self.preview
        with _explained():
            build.start()
            if not may_change_templates(config):
                build.compiled.compile_ahead(config.theme, build.workers)
            build.configure(preview.plan(build) if preview else build.plan(build.project))
            if preview:
                preview.begun(build)
            build.write_for_loop()

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        assert self.build
        return self.build.loop_files.among(files)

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
        self.build.templates, env.bytecode_cache = env, self.build.compiled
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
            self.build.complete(self.files, may_defer=bool(self.preview and self.preview.can_defer))

    @event_priority(-100)
    def _publish(self, *, config: MkDocsConfig) -> None:
        assert self.build
        with _explained():
            summary = self.build.publish()
        self._finish()
        if self.preview and summary:
            self.preview.finished(self.build, self.files)
        if (invocation := CURRENT.get()) and not self.preview:
            tree, invocation.summary = self.build.tree, summary
            invocation.retired_addresses = self.build.site.retires_addresses
            invocation.owners_files = [*map(tree.folder.joinpath, tree.owned), *published_inputs(tree.plan.catalog)]
            invocation.source_stamps = {path: stamp for path, (_, stamp) in tree.intact.items()}
            invocation.site_stamps = self.build.output.stamps
        elif summary:
            log.info(f"paperindex: {summary}")

    # Other plugins find the whole site in site_dir, and finish with it before it replaces the old one.
    on_post_build = CombinedEvent(_complete, _publish)

    def on_build_error(self, *, error: Exception) -> None:
        self._finish()
        # MkDocs would show these with a traceback.
        by_plugin = self.site_config and plugin_at_fault(error, self.site_config)
        if cause := by_plugin or template_problem(error) or (isinstance(error, OSError) and as_input_error(error)):
            log.error(str(cause))
            raise Abort("Aborted with a BuildError!")

    @event_priority(-100)  # Other plugins may name the server's builder when they add a folder to watch.
    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> "LiveReloadServer":
        if self.preview:
            server.unwatch(config.docs_dir)
            self.preview.attach(server, builder, Path(config.config_file_path))
        return server

    def on_shutdown(self) -> None:
        if self.preview:
            self.preview.close()
        self._finish()

    def _finish(self) -> None:
        if self.build:
            self.build.close()


@contextmanager
def _explained() -> Iterator[None]:
    """MkDocs shows a PluginError without a traceback."""
    try:
        with blamed_on_templates():
            yield
    except (InputError, OSError, BrokenExecutor) as error:
        raise PluginError(str(as_input_error(error))) from None
