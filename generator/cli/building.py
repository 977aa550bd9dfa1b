"""The `build`, `generate` and `serve` commands. MkDocs and the pipeline load only once there is work for them."""

import time
from pathlib import Path

from generator.cli.shared import setup_for
from generator.engines.mkdocs.config_file import Setup
from generator.reporting import github
from generator.reporting.console import Console
from generator.runtime.files import replacing
from generator.site.receipt import Receipt


def build(console: Console, sources: tuple[str, ...], out: Path | None, strict: bool, zip_file: Path | None) -> None:
    setup = setup_for(console, sources)
    site = out.absolute() if out else setup.site_dir
    figures = _build_and_pack(setup, site, strict, zip_file) if zip_file else _build_if_needed(setup, site, strict)
    console.say(f"Built {figures}")
    packed = f", or unzip {zip_file} anywhere" if zip_file else ""
    console.say(f"Done in {_seconds(console)}. Open {setup.project.display(site / 'index.html')}{packed}")
    github.add_to_summary(f"Built {figures}")


def _build_if_needed(setup: Setup, site: Path, strict: bool) -> str:
    receipt = Receipt(setup, site, strict)
    if figures := receipt.repeat():
        return figures
    from generator.engines.mkdocs import driver

    with receipt.listening():
        figures = driver.build(setup, site, strict)
    receipt.keep(figures)
    return figures


def _build_and_pack(setup: Setup, site: Path, strict: bool, zip_file: Path) -> str:
    from generator.engines.mkdocs import driver
    from generator.site import output_folder

    output_folder.refuse_unsafe_target(zip_file, site)
    with replacing(zip_file) as partial:
        setup.invocation.before_publishing = lambda built: output_folder.pack(built, partial, zip_file)
        return driver.build(setup, site, strict)


def generate(console: Console, sources: tuple[str, ...], strict: bool, standalone: bool) -> None:
    from generator.engines.mkdocs import driver

    setup = setup_for(console, sources)
    folder, figures = driver.generate(setup, strict, standalone)
    console.say(f"Generated {figures}\nDone in {_seconds(console)}. The pages are in {setup.project.display(folder)}")


def serve(console: Console, sources: tuple[str, ...], address: str | None, open_browser: bool) -> None:
    from generator.engines.mkdocs import driver

    driver.serve(setup_for(console, sources), address, open_browser)


def _seconds(console: Console) -> str:
    return f"{time.monotonic() - console.started:.1f} s"
