"""What the preview server keeps from one build to the next, and how it outlives a build that fails."""

import logging
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from mkdocs.exceptions import MkDocsException

from generator.mkdocs_site.config_file import read_settings
from generator.model.problem import InputError
from generator.model.project import Project
from generator.runtime.files import Stamp, stamp

log = logging.getLogger("mkdocs.plugins.paperindex")


class PreviewLedger:
    """A preview publishes nothing, so its addresses are kept outside the project until the server stops."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="paperindex-")
        self._file = Path(self._folder.name, "addresses.tsv")
        self._origin: tuple[Path, Stamp] | None = None

    def applied_to(self, project: Project) -> Project:
        """If the real ledger has changed, as after a pull or a build, the preview starts from that again."""
        origin = project.ledger_file, stamp(project.ledger_file)
        if origin != self._origin:
            self._origin = origin
            self._file.unlink(missing_ok=True)
        if not self._file.exists():
            return project
        return replace(project, options=replace(project.options, ledger=str(self._file)))

    def save(self, text: str) -> None:
        self._file.write_bytes(text.encode())

    def close(self) -> None:
        self._folder.cleanup()


def surviving(rebuild: Callable[[], None], config_file: Path) -> Callable[[], None]:
    """After an exception, MkDocs' server would answer no request until a build succeeds."""

    def attempt() -> None:
        try:
            read_settings(config_file)  # For the line of a mistake, which MkDocs buries.
            rebuild()
            return
        except (InputError, OSError) as error:
            log.error(str(error))
        except MkDocsException as error:
            if "BuildError" not in error.message:  # That one has been logged, with its cause.
                log.error(f"{config_file.name}: {error.message}")
        except Exception as error:  # Options of the wrong shape can cause any error, in MkDocs or in a plugin.
            log.error(f"The build failed with {type(error).__name__}: {error}")
            log.debug("Its traceback:", exc_info=True)
        log.info("The preview keeps the last good build.")

    return attempt
