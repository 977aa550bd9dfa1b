"""Annotations and job summaries, written only inside GitHub Actions."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from generator.model.problem import Problem
from generator.reporting.console import write_to_stderr


def annotate(problems: Iterable[Problem], strict: bool = False) -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    for problem in problems:
        if problem.severity != "note" and problem.file:
            place = "file=" + _escaped(_in_repository(problem.file), "%\r\n:,")
            place += f",line={problem.line}" if problem.line else ""
            level = "error" if strict else problem.severity
            write_to_stderr(f"::{level} {place}::{_escaped(problem.message)}\n")


def add_to_summary(markdown: str) -> None:
    file = os.environ.get("GITHUB_STEP_SUMMARY")
    if file:
        try:
            with Path(file).open("a", encoding="utf-8") as summary:
                summary.write(markdown + "\n")
        except OSError as error:  # The command has done its work by now.
            write_to_stderr(f"warning: the job summary cannot be written: {error.strerror}\n")


def as_text(text: str) -> str:
    """Text that stays text in a Markdown table or list."""
    return re.sub(r"[\\`*_\[\]<>|&~$!#@]", r"\\\g<0>", " ".join(text.split()))


def _in_repository(file: str) -> str:
    """GitHub wants paths from the repository's root, which need not be the project's."""
    path, workspace = Path(file).absolute(), os.environ.get("GITHUB_WORKSPACE")
    return path.relative_to(workspace).as_posix() if workspace and path.is_relative_to(workspace) else file


def _escaped(text: str, special: str = "%\r\n") -> str:
    return "".join(f"%{ord(character):02X}" if character in special else character for character in text)
