"""A whole build in a temporary folder, which is how `check` knows that a real one would work."""

import logging
import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from generator.catalog import Assembly
from generator.model.problem import InputError, Problem
from generator.model.project import Project
from generator.reporting.problems import ENGINE_LOG, AlreadyReported
from generator.runtime import Workers
from generator.site.build import Build, StartBuild
from generator.site.output_folder import OutputFolder
from generator.site.setup import Setup, SiteSettings

# Runs the engine on a folder of Markdown and an output folder, with a function that makes the build.
RunEngine = Callable[[Setup, Path, Path, StartBuild], object]

_ABOUT_A_LINK = re.compile(r"Doc file '(?P<page>.+?)' (?P<cause>contains .*?'(?P<link>.+?)'.*)", re.S)
_WITH_A_PLACE = re.compile(r"(?P<file>[^\s:]+\.\w+)(?::(?P<line>\d+))?: (?P<cause>.*)", re.S)


def try_building(setup: Setup, assembly: Assembly, workers: Workers, run_engine: RunEngine) -> list[Problem]:
    """What a build would say, other than of the sources. Nothing in the project changes."""
    listener = _ProblemListener(setup)

    def start_build(project: Project, settings: SiteSettings) -> Build:
        return _TrialBuild(project, replace(settings, strict=False), workers, assembly, listener.problems)

    handlers, ENGINE_LOG.handlers = ENGINE_LOG.handlers, [listener]
    try:
        OutputFolder(setup.site_dir).refuse_foreign_files()
        with tempfile.TemporaryDirectory(prefix="paperindex-") as scratch:
            run_engine(setup, _copy_of_docs(setup, Path(scratch)), Path(scratch, "built"), start_build)
    except InputError as error:
        listener.problems.append(error.problem)
    except AlreadyReported:
        pass
    finally:
        ENGINE_LOG.handlers = handlers
    return listener.problems


def _copy_of_docs(setup: Setup, scratch: Path) -> Path:
    copy = scratch / "source" / setup.docs_dir.name
    if setup.project.config_file and setup.docs_dir.is_dir():
        shutil.copytree(setup.docs_dir, copy, ignore_dangling_symlinks=True)
    copy.mkdir(parents=True, exist_ok=True)
    return copy


class _TrialBuild(Build):
    """It builds papers that are already read, collects its problems, and writes none of the project's files."""

    def __init__(
        self, project: Project, settings: SiteSettings, workers: Workers, assembly: Assembly, problems: list[Problem]
    ) -> None:
        super().__init__(project, settings, workers)
        self._assembly = assembly
        self._problems = problems

    def report(self, problems: list[Problem]) -> None:
        self._problems += problems

    def _read_papers(self, project: Project) -> Assembly:
        return self._assembly

    def _lock_project(self) -> None:
        pass

    def _refresh_readme(self) -> None:
        pass

    def _save_ledger(self) -> None:
        pass


class _ProblemListener(logging.Handler):
    """Turns what the engine logs into problems with a file and a line."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(logging.WARNING)
        self.setup = setup
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        file, line, cause = self._placed(record.getMessage())
        self.problems.append(Problem(file, line, cause, "error" if record.levelno >= logging.ERROR else "warning"))

    def _placed(self, message: str) -> tuple[str, int | None, str]:
        found = _ABOUT_A_LINK.fullmatch(message)
        if found and (self.setup.docs_dir / found["page"]).is_file():
            page = self.setup.docs_dir / found["page"]
            lines = page.read_text("utf-8", "replace").split("\n")
            line = next((number for number, text in enumerate(lines, 1) if found["link"] in text), None)
            return self.setup.project.display(page), line, found["cause"]
        found = _WITH_A_PLACE.fullmatch(message)
        if found:
            return found["file"], int(found["line"]) if found["line"] else None, found["cause"]
        return "", None, message
