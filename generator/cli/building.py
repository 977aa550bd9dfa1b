"""The `build`, `generate` and `serve` commands. MkDocs and the pipeline load only once there is work for them."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from generator.engines.mkdocs.config_file import find_setup
from generator.reporting import github
from generator.reporting.console import Console
from generator.site.receipt import Receipt

if TYPE_CHECKING:
    from generator.site.build import Build


def build(console: Console, sources: tuple[str, ...], out: Path | None, strict: bool, zip_file: Path | None) -> None:
    setup = find_setup(Path.cwd(), sources)
    site_dir = out.absolute() if out else setup.site_dir

    def run() -> "Build":
        from generator.engines.mkdocs import commands
        from generator.site.build import Build

        start = partial(Build.with_own_workers, progress=console.progress, archive=zip_file)
        return commands.build(setup, setup.docs_dir, site_dir, start, strict or None)

    summary = run().summary if zip_file else Receipt(setup, site_dir, strict).repeat_or_build(run)
    console.say(f"Built {summary}")
    packed = f", or unzip {zip_file} anywhere" if zip_file else ""
    console.say(f"Done in {_seconds(console)}. Open {setup.project.display(site_dir / 'index.html')}{packed}")
    github.add_to_summary(f"Built {summary}")


def generate(console: Console, sources: tuple[str, ...], strict: bool, standalone: bool) -> None:
    from generator.engines.mkdocs import commands
    from generator.engines.standalone import write_standalone
    from generator.site.build import Build

    setup = find_setup(Path.cwd(), sources)
    run, config = commands.generate(setup, partial(Build.with_own_workers, progress=console.progress), strict or None)
    if standalone:
        write_standalone(setup, config, run.tree)
    console.say(f"Generated {run.summary}")
    console.say(f"Done in {_seconds(console)}. The pages are in {setup.project.display(run.settings.docs_dir)}")


def serve(console: Console, sources: tuple[str, ...], address: str | None, open_browser: bool) -> None:
    from generator.engines.mkdocs import commands

    commands.serve(find_setup(Path.cwd(), sources), address, open_browser, console.progress)


def _seconds(console: Console) -> str:
    return f"{time.monotonic() - console.started:.1f} s"
