"""The command line. Each command's own module loads only when it runs, so that --help is quick."""

import io
import os
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import click

from generator.exports import FORMATS, REFERENCES
from generator.model.problem import InputError
from generator.reporting import github
from generator.reporting.console import Console
from generator.reporting.problems import AlreadyReported, as_input_error
from generator.runtime.processes import collect_garbage_seldom

INTERRUPTED = 130  # The status that shells give for Ctrl-C.

PURPOSES = ("list", "lab", "conference")
_PATH = click.Path(path_type=Path, readable=False)
_ABOUT_SOURCES = "A SOURCE is a file, folder or glob. Default: the sources in mkdocs.yml, or papers/."
_ABOUT_WAITING = "An ID is one that `paperindex inbox --format jsonl` prints, an arXiv id or a DOI."

_ids = click.argument("ids", nargs=-1, required=True, metavar="ID...")
_sources = click.argument("sources", nargs=-1, metavar="[SOURCE]...")
_strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")


@contextmanager
def explaining_console() -> Iterator[Console]:
    """Whatever the user can put right ends a command with a message, not a traceback."""
    console = Console()
    console.listen()
    try:
        yield console
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (InputError, OSError, BrokenExecutor) as error:
        problem = as_input_error(error).problem
        console.say(f"error: {problem}")
        github.annotate([problem])
        sys.exit(1)
    except AlreadyReported:
        sys.exit(1)
    finally:
        console.clear()


@click.group(no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="paperindex", message="paperindex %(version)s")
def app() -> None:
    """Turn lists of research papers into a fast, searchable site."""


@app.command(epilog=_ABOUT_SOURCES)
@_sources
@click.option("--out", type=_PATH, metavar="DIR", help="Where the site goes. Default: site/.")
@click.option("--zip", "zip_file", type=_PATH, metavar="FILE", help="Also pack the site for offline use.")
@_strict
def build(sources: tuple[str, ...], out: Path | None, zip_file: Path | None, strict: bool) -> None:
    """Generate the pages, then build the site with MkDocs."""
    with explaining_console() as console:
        from generator.cli import building

        building.build(console, sources, out, strict, zip_file)


@app.command(epilog=_ABOUT_SOURCES)
@_sources
@click.option("--standalone", is_flag=True, help="Also write mkdocs.standalone.yml, which builds without our plugin.")
@_strict
def generate(sources: tuple[str, ...], standalone: bool, strict: bool) -> None:
    """Write the Markdown pages and assets only."""
    with explaining_console() as console:
        from generator.cli import building

        building.generate(console, sources, strict, standalone)


@app.command(epilog=_ABOUT_SOURCES)
@_sources
@click.option("--dev-addr", "-a", "address", metavar="HOST:PORT", help="Default: 127.0.0.1:8000.")
@click.option("--open", "open_browser", is_flag=True, help="Open the site in a browser.")
def serve(sources: tuple[str, ...], address: str | None, open_browser: bool) -> None:
    """Preview the site, and follow edits to the sources."""
    with explaining_console() as console:
        from generator.cli import building

        building.serve(console, sources, address, open_browser)


@app.command(epilog=_ABOUT_SOURCES, short_help="Account for every record, and try a build.")
@_sources
@click.option("--since", metavar="COMMIT", help="Also list the papers added, changed and removed since then.")
@_strict
def check(sources: tuple[str, ...], since: str | None, strict: bool) -> None:
    """Account for every record and try a build, without changing any file."""
    with explaining_console() as console:
        from generator.cli import checking

        if not checking.check(console, sources, strict, since):
            sys.exit(1)


@app.command(epilog=_ABOUT_SOURCES)
@_sources
@click.option(
    "--format", "format_name", type=click.Choice([*FORMATS, REFERENCES]), default="jsonl", help="Default: jsonl."
)
@click.option("--out", type=_PATH, metavar="FILE", help="Write a file. References may be .docx, .html, .md or .tex.")
@click.option("--style", metavar="STYLE", help="For references: a CSL style's name or file. Default: the project's.")
@click.option("--group-by", type=click.Choice(["kind", "year"]), help="For references: put them under headings.")
@click.option("--year", multiple=True, metavar="YEARS", help="Only this year, or years such as 2020-2024.")
@click.option("--author", multiple=True, metavar="NAME", help="Only this author's papers.")
@click.option("--kind", multiple=True, metavar="KIND", help="Only this kind of work, such as journal or conference.")
@click.option("--category", multiple=True, metavar="PATH", help="Only this category.")
@click.option("--venue", multiple=True, metavar="VENUE", help="Only this venue. Any filter may be repeated.")
@click.option(
    "--citation-keys", "keys", type=click.Choice(["id", "source"]), help="Cite by id, or by the keys in the sources."
)
@_strict
def export(
    sources: tuple[str, ...],
    format_name: str,
    out: Path | None,
    style: str | None,
    group_by: str | None,
    keys: Literal["id", "source"] | None,
    strict: bool,
    **filters: tuple[str, ...],
) -> None:
    """Print the catalog, or formatted references."""
    with explaining_console() as console:
        from generator.cli import exporting

        request = exporting.ExportRequest(format_name, filters, keys, style, group_by, out)
        exporting.export(console, sources, request, strict)


@app.command(epilog="An ID is an arXiv id, a DOI or the address of one.")
@_ids
@click.option(
    "--category", "-c", "categories", multiple=True, metavar="NAME", help="Put the papers in it. May be repeated."
)
def add(ids: tuple[str, ...], categories: tuple[str, ...]) -> None:
    """Look papers up, and add them to the project."""
    with explaining_console() as console:
        from generator.cli import fetching

        if not fetching.add(console, list(ids), list(categories)):
            sys.exit(1)


@app.command(short_help="Review the papers that are waiting.")
@click.option("--format", "format_name", type=click.Choice(["jsonl"]), help="Only print them all, likeliest first.")
def inbox(format_name: str | None) -> None:
    """Review the papers of the sources that have `review: true`, one at a time."""
    with explaining_console() as console:
        from generator.cli import reviewing

        if format_name:
            reviewing.print_waiting(console)
        else:
            reviewing.review(console)


@app.command(epilog=_ABOUT_WAITING)
@_ids
@click.option(
    "--category", "-c", "categories", multiple=True, metavar="PATH", help="May be repeated. Default: the one suggested."
)
def accept(ids: tuple[str, ...], categories: tuple[str, ...]) -> None:
    """Write waiting papers into your list."""
    with explaining_console() as console:
        from generator.cli import reviewing

        reviewing.accept(console, ids, categories)


@app.command(epilog=_ABOUT_WAITING)
@_ids
def reject(ids: tuple[str, ...]) -> None:
    """Turn waiting papers down for good."""
    with explaining_console() as console:
        from generator.cli import reviewing

        reviewing.reject(console, ids)


@app.command(short_help="Prepare a pull request with the best waiting papers.")
@click.option("--count", type=click.IntRange(min=1), default=5, metavar="N", help="Default: 5.")
@click.option("--earlier", type=_PATH, metavar="FILE", help="The decisions file of the last such pull request.")
@click.option("--closed", is_flag=True, help="That one was closed unmerged, so its papers are declined.")
def propose(count: int, earlier: Path | None, closed: bool) -> None:
    """Write the best waiting papers into your list, and print the text of a pull request. For the daily job."""
    with explaining_console() as console:
        from generator.cli import reviewing

        reviewing.propose(console, count, earlier, closed)


@app.command("answer-issue", short_help="Add the papers that an issue asks for.")
@click.argument("event", type=_PATH, envvar="GITHUB_EVENT_PATH")
def answer_issue(event: Path) -> None:
    """Add the papers that an "Add a paper" issue asks for, and print a reply. EVENT is GitHub's file about it."""
    with explaining_console() as console:
        from generator.cli import fetching

        fetching.answer_issue(console, event)


@app.command(short_help="Bring live sources up to date.")
@click.option("--refresh", is_flag=True, help="Ask for everything again, and accept a source that has shrunk.")
@click.option("--needed", is_flag=True, help="Only print whether the project has anything to fetch: true or false.")
def fetch(refresh: bool, needed: bool) -> None:
    """Bring live sources up to date in fetched/, and look up ids and gaps."""
    with explaining_console() as console:
        from generator.cli import fetching

        if needed:
            print(str(fetching.is_needed()).lower())
        elif not fetching.fetch(console, refresh):
            sys.exit(1)


@app.command()
@click.argument("folder", type=_PATH, default=".", metavar="[DIR]")
@click.option("--for", "purpose", type=click.Choice(PURPOSES), help="Start with an invented example of this kind.")
def init(folder: Path, purpose: str | None) -> None:
    """Start a project that is ready to publish. It goes into DIR or this folder, and no file is overwritten."""
    with explaining_console() as console:
        from generator.cli.starting import start_project

        console.say(start_project(folder, purpose=purpose))


def main() -> None:
    # We use processes for the cores; a pool of BLAS threads in each would only slow their start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_garbage_seldom()
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115 - it is None if the caller closed it
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="paperindex")
