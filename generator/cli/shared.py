"""What the commands start from. Each is in a module that loads only when it runs."""

from pathlib import Path

from generator.engines.mkdocs.config_file import Setup, find_setup
from generator.reporting.console import Console
from generator.runtime import Cache, Workers


def setup_for(console: Console, sources: tuple[str, ...]) -> Setup:
    setup = find_setup(Path.cwd(), sources)
    setup.invocation.progress = console.progress
    return setup


def read_only_workers(setup: Setup) -> Workers:
    project = setup.project
    return Workers(project.options.workers, Cache(project.cache_dir, read_only=True), setup.invocation.progress)
