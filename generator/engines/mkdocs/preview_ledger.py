"""The addresses that a preview gives out."""

import tempfile
from dataclasses import replace
from pathlib import Path

from generator.model.project import Project
from generator.runtime.files import Stamp, stamp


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
