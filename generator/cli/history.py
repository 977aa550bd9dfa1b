"""A project as an earlier commit has it, and what has changed since."""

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
from generator.enrich.titles import add_titles
from generator.mkdocs_site.config_file import Setup, find_setup
from generator.model.problem import InputError
from generator.runtime import Workers
from generator.runtime.clock import today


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
