"""Running MkDocs for our own commands."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import yaml
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from generator.engines.mkdocs.config import apply_defaults, describe_site_to, site_settings
from generator.engines.mkdocs.plugin import PaperIndexPlugin
from generator.model.problem import InputError
from generator.reporting.problems import AlreadyReported
from generator.runtime.files import holds, write_atomically
from generator.runtime.workers import Progress
from generator.site.build import Build, StartBuild
from generator.site.setup import PLUGIN, Setup


def build(setup: Setup, docs_dir: Path, site_dir: Path, start_build: StartBuild, strict: bool | None = None) -> Build:
    """Run a whole build, and give it back. Where `strict` is None, mkdocs.yml decides."""
    with translated_errors():
        config = _load(setup, docs_dir, site_dir=str(site_dir), strict=strict)
        plugin = _plugin_of(config, setup)
        plugin.start_build, plugin.logs_summary = start_build, False
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()
    return plugin.build


def generate(setup: Setup, start_build: StartBuild, strict: bool | None) -> tuple[Build, MkDocsConfig]:
    """Write site_src/, and give back the build with the settings that it needs."""
    with translated_errors():
        config = _load(setup, setup.docs_dir, strict=strict)
    apply_defaults(config)
    with closing(start_build(setup.project, site_settings(config, setup.project.options, builds_html=False))) as run:
        run.generate()
    describe_site_to(config, run)
    return run, config


def serve(setup: Setup, address: str | None, open_browser: bool, progress: Progress) -> None:
    from mkdocs.commands.serve import serve as mkdocs_serve

    from generator.engines.mkdocs.server import PreviewServer
    from generator.site.preview import Preview

    with translated_errors():
        config = _load(setup, setup.docs_dir)
        _plugin_of(config, setup).server = PreviewServer(Preview(progress, sees_requests=True))
        # The preview reads mkdocs.yml afresh for each build, so what that file says is not repeated here.
        unnamed: dict[str, Any] = {} if "docs_dir" in setup.settings else {"docs_dir": config.docs_dir}
        mkdocs_serve(config.config_file_path, dev_addr=address, open_in_browser=open_browser, **unnamed)


def _load(setup: Setup, docs_dir: Path, **overrides: Any) -> MkDocsConfig:
    """A folder with no mkdocs.yml gets one, beside its folder of Markdown."""
    docs_dir.mkdir(parents=True, exist_ok=True)
    file = setup.project.config_file or docs_dir.parent / "mkdocs.yml"
    content = b"" if setup.project.config_file else yaml.safe_dump(setup.settings).encode()
    if content and not holds(file, content):
        private = file.with_suffix(f".{os.getpid()}")  # Two builds may get here at once, before either has the lock.
        write_atomically(private, content)
        private.replace(file)
    return load_config(str(file), docs_dir=str(docs_dir), **overrides)


def _plugin_of(config: MkDocsConfig, setup: Setup) -> PaperIndexPlugin:
    plugin = config.plugins.get(PLUGIN)
    if not isinstance(plugin, PaperIndexPlugin):
        raise InputError(setup.project.config_name, None, "the paperindex plugin is not enabled")
    plugin.invocation = setup.invocation
    return plugin


@contextmanager
def translated_errors() -> Iterator[None]:
    """Raise our own errors in place of MkDocs'."""
    try:
        yield
    except MkDocsException as error:
        if "BuildError" in error.message:
            raise AlreadyReported from None
        raise InputError("mkdocs.yml" if "config" in error.message.lower() else "", None, error.message) from None
