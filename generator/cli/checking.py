"""The `check` command."""

import os
import subprocess
import tempfile
from copy import copy
from dataclasses import replace
from pathlib import Path

from generator import pipeline
from generator.catalog import Assembly
from generator.catalog.changes import Changes, compare
from generator.catalog.ledger.assignment import Ledger
from generator.engines.mkdocs import commands
from generator.engines.mkdocs.config_file import find_setup
from generator.enrich.titles import add_titles
from generator.enrich.topics.vocabulary import load_vocabulary
from generator.model.problem import InputError
from generator.pages.locale.files import check_locales
from generator.reporting import github, summary
from generator.reporting.console import Console
from generator.reporting.problems import failures
from generator.reporting.summary import changes_as_markdown, changes_as_text
from generator.runtime import Workers
from generator.runtime.clock import today
from generator.site.setup import Setup
from generator.site.trial import try_building


def check(console: Console, sources: tuple[str, ...], strict: bool, since: str | None) -> bool:
    """True if a build would go ahead."""
    setup = find_setup(Path.cwd(), sources)
    workers = Workers.for_project(setup.project, console.progress, keeps_results=False)
    with workers:
        assembly = pipeline.take_in(setup.project, workers)
        if since and not failures(assembly.problems, strict=False):
            _report_changes(changes_since(since, setup, assembly, workers), since, assembly)
    problems = [replace(each, severity="note") if each.awaits_fetch else each for each in assembly.problems]
    problems += check_locales(setup.project)
    for load in (load_vocabulary, Ledger.load):  # A build would stop at the first fault.
        try:
            load(setup.project)
        except InputError as error:
            problems.append(error.problem)
    if not failures(problems, strict=False):
        problems += try_building(setup, assembly, workers, commands.build)
    fatal = set(failures(problems, strict))
    console.clear()
    for problem in sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line or 0)):
        if problem.severity == "note":
            print(f"note: {problem}")
        else:
            console.say(f"{'error' if problem in fatal else 'warning'}: {problem}")
    parts = [summary.describe_reading(assembly.accounts), summary.accounts_table(assembly.accounts)]
    print(*filter(None, parts), summary.describe_problems(problems), sep="\n")
    github.annotate(problems, strict)
    github.add_to_summary(summary.job_summary(assembly.accounts, problems))
    return not fatal


def _report_changes(changes: Changes | None, since: str, assembly: Assembly) -> None:
    unreadable = f"The papers of {since} cannot be read, so there is nothing to compare with."
    print(changes_as_text(changes, assembly.categories) if changes else unreadable)
    github.add_to_summary(changes_as_markdown(changes, assembly.categories) if changes else github.as_text(unreadable))


def changes_since(commit: str, setup: Setup, assembly: Assembly, workers: Workers) -> Changes | None:
    """None if the papers of that commit cannot be read, as when the change mends them."""
    with tempfile.TemporaryDirectory(prefix="paperindex-") as scratch:
        root = _check_out(commit, setup.project.root, Path(scratch).resolve())
        try:
            before = pipeline.take_in(find_setup(root, setup.invocation.sources).project, workers)
            ledger = Ledger.load(setup.project)
        except InputError:
            return None
    if any(problem.severity == "error" for problem in before.problems):
        return None
    # The build gives the real ones their ids.
    after = replace(assembly, papers=list(map(copy, assembly.papers)), hidden=list(map(copy, assembly.hidden)))
    for each in (before, after):
        add_titles([*each.papers, *each.hidden], workers)
        ledger.assign(each.papers, today(), workers, each.hidden)
    return compare(before, after, setup.project.fields)


def _check_out(commit: str, root: Path, scratch: Path) -> Path:
    """Gives the project's folder in the copy. An index of our own leaves the repository untouched."""
    top, files = Path(_git(root, "rev-parse", "--show-toplevel")), scratch / "files"
    tree = _git(root, "rev-parse", "--verify", "--end-of-options", f"{commit}^{{tree}}")
    for command in (("read-tree", tree), ("checkout-index", "--all", f"--prefix={files.as_posix()}/")):
        _git(top, *command, GIT_INDEX_FILE=str(scratch / "index"))
    return files / root.resolve().relative_to(top.resolve())


def _git(folder: Path, *arguments: str, **variables: str) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=os.environ | variables, capture_output=True, encoding="utf-8"
        )
    except OSError:
        raise InputError("", None, "--since needs git") from None
    if done.returncode:
        raise InputError("", None, f"--since needs a commit of this repository; git says: {done.stderr.strip()}")
    return done.stdout.strip()
