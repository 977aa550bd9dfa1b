"""Telling the preview server when an input has changed.

MkDocs would watch all of site_src/, where every build writes, and so rebuild for ever.
"""

import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from generator.model.problem import InputError
from generator.model.project import Project
from generator.pages.assets import THEME
from generator.pages.site import Generated
from generator.readers import source_files
from generator.readers.local_files import Shelf
from generator.runtime.files import Stamp, is_partial, list_files, stamp
from generator.runtime.inventory import INVENTORY
from generator.runtime.resources import TEMPLATES

INTERVAL = 0.5  # Seconds.
Snapshot = dict[Path, Stamp]


def snapshot_inputs(project: Project, custom_dir: str | None) -> Snapshot:
    named = project.options.page_templates
    folders = [THEME, TEMPLATES / "pages", custom_dir and Path(custom_dir), named and project.root / named]
    folders += [project.locales_dir, TEMPLATES / "locales"]
    # A file that a paper names may yet arrive in one of these.
    folders += Shelf.of_every_source(project).places
    files = [project.corrections_file, project.vocabulary_file, project.people_file]
    files += [project.root / programme.path] if (programme := project.options.programme) else []
    files += [folder / path for folder in folders if folder and folder.is_dir() for path in list_files(folder)]
    with suppress(InputError, OSError):
        files += source_files(project)
    return _stamps(filter(None, files))


def snapshot_owners_files(generated: Generated) -> Snapshot:
    tree = generated.tree
    paths = (path for path in list_files(tree.folder) if path not in tree.generated and path != INVENTORY)
    photos = [person.photo for person in generated.materials.catalog.team.people if isinstance(person.photo, Path)]
    pages = [tree.folder / path for path in paths if not is_partial(path)]
    return _stamps([*pages, *generated.published.values(), *photos])


def _stamps(files: Iterable[Path]) -> Snapshot:
    return {file: stamp(file) for file in files}


class Watcher:
    """Rewrites `trigger`, which the server watches, whenever `has_changed` says so."""

    def __init__(self, has_changed: Callable[[], bool]) -> None:
        self.trigger = Path(tempfile.mkdtemp(prefix="paperindex-"), "inputs")
        self.trigger.touch()
        self._has_changed, self._stopped = has_changed, threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        while not self._stopped.wait(INTERVAL):
            if self._has_changed():
                with self.trigger.open("a") as file:
                    file.write(".")

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()
        shutil.rmtree(self.trigger.parent, ignore_errors=True)
