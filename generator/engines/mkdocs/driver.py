"""Running MkDocs for our own commands."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from generator.engines.mkdocs.config_file import Setup
from generator.engines.mkdocs.defaults import apply_theme
from generator.engines.mkdocs.invocation import CURRENT
from generator.engines.mkdocs.site_build import SiteBuild
from generator.engines.standalone import write_standalone
from generator.runtime.files import holds, write_atomically


def build(setup: Setup, site_dir: Path, strict: bool) -> str:
    """Returns a summary."""
    run_mkdocs(setup, _arguments(setup) | {"site_dir": str(site_dir), "strict": strict or None})
    return setup.invocation.summary


def run_mkdocs(setup: Setup, arguments: dict[str, Any]) -> None:
    with _invoked(setup):
        config = load_config(**arguments)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()


def generate(setup: Setup, strict: bool, standalone: bool) -> tuple[Path, str]:
    """Returns the folder of Markdown and a summary."""
    with _invoked(setup):
        config = load_config(**_arguments(setup), strict=strict or None)
    apply_theme(config)
    run = SiteBuild(setup.project, config, setup.invocation)
    try:
        run.start(with_site=False)
        run.configure(run.plan(setup.project))
        run.tree.write()
        run.tree.remove_unwanted()
        run.tree.save_record()
        run.save_ledger()
        if standalone:
            write_standalone(setup, config, run.tree)
    finally:
        run.close()
    return Path(config.docs_dir), f"{run.site.summary}. {run.intake_summary}"


def serve(setup: Setup, address: str | None, open_browser: bool) -> None:
    from mkdocs.commands.serve import serve as mkdocs_serve

    with _invoked(setup):
        mkdocs_serve(**_arguments(setup), dev_addr=address, open_in_browser=open_browser)


def _arguments(setup: Setup) -> dict[str, Any]:
    """The arguments with which MkDocs loads this project."""
    file = setup.project.config_file or setup.project.work_dir / "mkdocs.yml"
    if not setup.project.config_file and not holds(file, content := yaml.safe_dump(setup.settings).encode()):
        # Two builds may get here at once, before either holds the lock.
        write_atomically(private := file.with_suffix(f".{os.getpid()}"), content)
        private.replace(file)
    setup.docs_dir.mkdir(parents=True, exist_ok=True)
    # The preview reads mkdocs.yml afresh for each build, so what that file says is not repeated here.
    return {"config_file": str(file)} | ({} if "docs_dir" in setup.settings else {"docs_dir": str(setup.docs_dir)})


@contextmanager
def _invoked(setup: Setup) -> Iterator[None]:
    token = CURRENT.set(setup.invocation)
    try:
        yield
    finally:
        CURRENT.reset(token)
