"""Telling our files in site_src/ from the owner's. Without proof that we wrote a file, it is the owner's."""

import hashlib
from enum import Enum, auto
from pathlib import Path

from generator.model.problem import InputError
from generator.pages import front_matter
from generator.pages.outputs import Output
from generator.runtime.files import is_partial
from generator.runtime.inventory import INVENTORY, read_inventory

# The site works only with this build's own, so these are mended when damaged, and no other file can stand in.
_MACHINERY = ("search/", "assets/paperindex.")


class Author(Enum):
    PAPERINDEX = auto()
    OWNER = auto()
    BOTH = auto()  # We wrote the file, and someone has changed it since.


class Ownership:
    def __init__(self, folder: Path, is_private: bool) -> None:
        """A private folder is one of our working folders."""
        self.folder, self.is_private = folder, is_private
        listed = read_inventory(folder)
        self.has_inventory, self.checksums = listed is not None, listed or {}
        self._has_our_pages = False

    def author_of(self, path: str) -> Author:
        if is_partial(path):
            return Author.PAPERINDEX
        if path.endswith(".md"):
            return self._author_of_page(path)
        if path in self.checksums:
            return Author.BOTH if self._has_changed(path) and not self.is_private else Author.PAPERINDEX
        return Author.PAPERINDEX if self.is_private and not self.has_inventory else Author.OWNER

    def _author_of_page(self, path: str) -> Author:
        """A page is the owner's once they delete the comment that it starts with."""
        with (self.folder / path).open(encoding="utf-8-sig", errors="replace") as page:
            start = page.read(len(front_matter.OPENING))
        if start == front_matter.OPENING:
            self._has_our_pages = True
            return Author.BOTH if self._has_changed(path) else Author.PAPERINDEX
        was_cut_short = path in self.checksums and front_matter.OPENING.startswith(start)
        return Author.PAPERINDEX if was_cut_short else Author.OWNER

    def _has_changed(self, path: str) -> bool:
        noted = self.checksums.get(path)
        return bool(noted) and noted != checksum_of(path, (self.folder / path).read_bytes())

    def is_doubtful(self, path: str) -> bool:
        """Whether a file that we cannot prove to be ours may still be one that an earlier build left."""
        has_lost_inventory = self._has_our_pages and not self.has_inventory
        return not path.endswith(".md") and (path.startswith(_MACHINERY) or has_lost_inventory)

    def demand_copy(self, output: Output) -> None:
        """Refuse a doubtful file in an output's place, unless it is a copy of the output."""
        content, file = output.make(), self.folder / output.path
        if file.read_bytes() == (content.read_bytes() if isinstance(content, Path) else content):
            return
        raise InputError(
            f"{self.folder.name}/{output.path}",
            None,
            f"paperindex needs to write this file, but {INVENTORY} does not show that it wrote the one that is there. "
            "Move it away if it is yours. If an earlier build left it, delete it and the other generated files",
        )

    def note(self, path: str) -> None:
        """Remember what one of our files holds, so that a change to it is noticed."""
        if not (path.startswith(_MACHINERY) or self.checksums.get(path)):
            self.checksums[path] = checksum_of(path, (self.folder / path).read_bytes())


def checksum_of(path: str, content: bytes) -> str:
    """Git may change a page's line ends, which is no edit."""
    if path.endswith(".md"):
        content = content.replace(b"\r", b"")
    return hashlib.sha256(content).hexdigest()[:16]
