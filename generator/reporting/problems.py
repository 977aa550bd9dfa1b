"""Showing problems, and stopping when they are too serious to go on."""

import errno
import logging
from concurrent.futures import BrokenExecutor

from generator.model.problem import InputError, Problem
from generator.reporting import github

ENGINE_LOG = logging.getLogger("mkdocs")  # It has MkDocs' messages and ours, which MkDocs counts under --strict.
log = logging.getLogger("mkdocs.plugins.paperindex")
MOST_SHOWN = 20


class AlreadyReported(Exception):
    """A build has stopped, and its cause has been logged."""


def failures(problems: list[Problem], strict: bool) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error" or (strict and problem.severity != "note")]


def report_problems(problems: list[Problem], strict: bool) -> None:
    """Log the first warnings, and raise if there are errors. `check` is the command that shows everything."""
    fatal = failures(problems, strict)
    warnings = [] if strict else [problem for problem in problems if problem.severity == "warning"]
    github.annotate(warnings)
    for line in _first(warnings):
        log.warning(line)
    if fatal:
        github.annotate(fatal, strict)
        raise InputError("", None, "\n".join(_first(fatal)))


def _first(problems: list[Problem]) -> list[str]:
    lines = [str(problem) for problem in problems[:MOST_SHOWN]]
    if len(problems) > MOST_SHOWN:
        lines.append(f"… and {len(problems) - MOST_SHOWN:,} more; `paperindex check` lists them all")
    return lines


def as_input_error(error: InputError | OSError | BrokenExecutor) -> InputError:
    """Trouble with the machine, in the same form as trouble with the input."""
    if isinstance(error, InputError):
        return error
    if isinstance(error, BrokenExecutor):
        return InputError("", None, "a worker process was killed, perhaps for lack of memory; try 'workers: 1'")
    cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or str(error)
    return InputError(str(error.filename or ""), None, cause)
