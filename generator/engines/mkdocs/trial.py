"""A whole build in a temporary folder, which is how `check` knows that a real one would work."""

import logging
import re
import shutil
import tempfile
from pathlib import Path

import yaml
from mkdocs.exceptions import MkDocsException

from generator.catalog import Assembly
from generator.engines.mkdocs.config_file import Setup
from generator.engines.mkdocs.driver import run_mkdocs
from generator.model.problem import InputError, Problem
from generator.site.output_folder import OutputFolder

_ABOUT_A_PAGE = re.compile(r"Doc file '(.+?)' (contains .*?'(.+?)'.*)", re.S)
_PLACED = re.compile(r"([^\s:]+\.\w+)(?::(\d+))?: (.*)", re.S)


def try_building(setup: Setup, assembly: Assembly) -> list[Problem]:
    """What a build would say, other than of the sources. Nothing in the project changes."""
    setup.invocation.trial = assembly
    log, listener = logging.getLogger("mkdocs"), _Listener(setup)
    handlers, log.handlers = log.handlers, [listener]
    try:
        OutputFolder(setup.site_dir).refuse_foreign_files()
        with tempfile.TemporaryDirectory(prefix="paperindex-") as scratch:
            run_mkdocs(setup, _arguments(setup, Path(scratch)))
    except InputError as error:
        listener.problems.append(error.problem)
    except MkDocsException as error:
        if "BuildError" not in error.message:  # That one has been logged, with its cause.
            listener.problems.append(Problem(setup.project.config_name, None, error.message, "error"))
    finally:
        log.handlers = handlers
    return [*setup.invocation.problems, *listener.problems]


def _arguments(setup: Setup, scratch: Path) -> dict[str, object]:
    docs_dir, file = scratch / setup.docs_dir.name, setup.project.config_file
    if file and setup.docs_dir.is_dir():
        shutil.copytree(setup.docs_dir, docs_dir, ignore_dangling_symlinks=True)
    docs_dir.mkdir(exist_ok=True)
    if not file:
        (file := scratch / "mkdocs.yml").write_text(yaml.safe_dump(setup.settings), "utf-8")
    return {"config_file": str(file), "docs_dir": str(docs_dir), "site_dir": str(scratch / "built"), "strict": False}


class _Listener(logging.Handler):
    """Turns what MkDocs logs into problems with a file and a line."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(logging.WARNING)
        self.setup = setup
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        file, line, message = self._placed(record.getMessage())
        self.problems.append(Problem(file, line, message, "error" if record.levelno >= logging.ERROR else "warning"))

    def _placed(self, message: str) -> tuple[str, int | None, str]:
        if (found := _ABOUT_A_PAGE.fullmatch(message)) and (page := self.setup.docs_dir / found[1]).is_file():
            lines = page.read_text("utf-8", "replace").split("\n")
            line = next((number for number, text in enumerate(lines, 1) if found[3] in text), None)
            return self.setup.project.display(page), line, found[2]
        if found := _PLACED.fullmatch(message):
            return found[1], int(found[2]) if found[2] else None, found[3]
        return "", None, message
