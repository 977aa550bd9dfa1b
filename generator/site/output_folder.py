"""The site's folder. A build happens beside it and takes its place in one step, or not at all.

It gets a sitemap, split as the protocol asks, and can be packed into an archive for offline use.
"""

import ctypes
import os
import shutil
import stat
import sys
import zipfile
from contextlib import suppress
from html import escape
from pathlib import Path
from urllib.parse import quote

from generator.model.problem import InputError
from generator.runtime.files import Stamp, blamed_on, link_or_copy, list_files, stamps_in
from generator.runtime.inventory import INVENTORY, read_inventory, write_inventory

KEPT = (".git", "CNAME", ".nojekyll")  # The owner's, yet at home in a published site.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # File managers leave these in any folder they show.
_ARCHIVE_COMMENT = b"Made by paperindex. Unzip, then open index.html."
_FIXED_TIME = (1980, 1, 1, 0, 0, 0)  # So that equal sites give equal archives.

ADDRESSES_PER_FILE = 50_000


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        # A mounted folder cannot be renamed, so the work is done inside it.
        self.in_place = os.path.ismount(self.path) or not _can_write_beside(self.path)
        home = self.path if self.in_place else self.path.parent
        self.staging = home / f".{self.path.name}.paperindex-new"
        self.retired = home / f".{self.path.name}.paperindex-old"
        self.lock = home / f".{self.path.name}.paperindex-lock"
        self.stamps: dict[str, Stamp] = {}  # Of the new site's files, once it is sealed.

    def prepare(self) -> None:
        """Call with the folder's lock held."""
        if self.retired.is_dir() and not self.path.exists():  # Killed between two renames.
            self.retired.rename(self.path)
        self._clear_up(self.retired)
        self._clear_up(self.staging)
        self.refuse_foreign_files()
        self.staging.mkdir(parents=True)

    def refuse_foreign_files(self) -> None:
        if self.path.exists() and not self.path.is_dir():
            raise InputError(str(self.path), None, "the output folder is a file; choose another with --out")
        files = [path for path in list_files(self.path) if not self._is_scaffolding(path)]
        allowed = {INVENTORY, *KEPT, *_listed(self.path)}
        foreign = sorted(path for path in files if path not in allowed and path.rpartition("/")[2] not in _LITTER)
        if foreign:
            named = ", ".join(foreign[:3]) + (f" and {len(foreign) - 3:,} more" if len(foreign) > 3 else "")
            raise InputError(
                str(self.path),
                None,
                f"the output folder holds files that paperindex did not generate ({named}). Nothing was changed. "
                "Name an empty folder with site_dir in mkdocs.yml, or move them away; "
                "files in site_src/ are copied into the site",
            )

    def seal(self) -> None:
        """List what has been built."""
        self.stamps = stamps_in(self.staging)
        write_inventory(self.staging, self.stamps)

    def replace(self) -> None:
        if self.in_place:
            self._move_in()
        elif not self.path.exists():
            self.staging.rename(self.path)
        else:
            self._carry_over()
            if not _exchange(self.staging, self.path):
                self._rename_in()
        with suppress(OSError):  # The build has succeeded, and the next one clears up what this one cannot.
            self._clear_up(self.retired)
            self._clear_up(self.staging)

    def abandon(self) -> None:
        self._clear_up(self.staging)

    def _carry_over(self) -> None:
        """Give the new site the owner's files before the swap, so that at no moment is the site without them."""
        for name in set(KEPT) - _listed(self.path):
            old, new = self.path / name, self.staging / name
            if old.is_dir() and not old.is_symlink():
                shutil.copytree(old, new, symlinks=True, copy_function=link_or_copy, dirs_exist_ok=True)
            elif os.path.lexists(old) and not os.path.lexists(new):
                shutil.copy2(old, new, follow_symlinks=False)

    def _rename_in(self) -> None:
        try:
            self.path.rename(self.retired)
        except PermissionError:  # Windows will not rename a folder that a server or a shell has open.
            self._move_in()
        else:
            self.staging.rename(self.path)

    def _move_in(self) -> None:
        new, old = _listed(self.staging), _listed(self.path)
        write_inventory(self.path, new | old)
        for path in new:
            (self.path / path).parent.mkdir(parents=True, exist_ok=True)
            (self.staging / path).replace(self.path / path)
        for path in (old - new).intersection(list_files(self.path)):
            (self.path / path).unlink()
        write_inventory(self.path, new)

    def _clear_up(self, leftover: Path) -> None:
        """Delete a former or unfinished site, after handing back what belongs to the owner."""
        if not leftover.is_dir():
            return
        for name in set(KEPT) - _listed(leftover):
            if os.path.lexists(leftover / name) and self.path.is_dir() and not os.path.lexists(self.path / name):
                (leftover / name).rename(self.path / name)
        _remove_tree(leftover)

    def _is_scaffolding(self, path: str) -> bool:
        return self.in_place and path.startswith((f"{self.staging.name}/", f"{self.retired.name}/", self.lock.name))


def _listed(folder: Path) -> set[str]:
    return set(read_inventory(folder) or ())


def _remove_tree(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except PermissionError:  # Windows will not delete read-only files, such as git's.
        for path in folder.rglob("*"):
            if not path.is_symlink():
                path.chmod(path.stat().st_mode | stat.S_IWRITE)
        shutil.rmtree(folder)


def _can_write_beside(path: Path) -> bool:
    return not path.parent.exists() or os.access(path.parent, os.W_OK)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders atomically, where the system can."""
    if sys.platform == "win32":
        return False
    system, paths = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    if hasattr(system, "renameat2"):  # Linux: AT_FDCWD and RENAME_EXCHANGE.
        return bool(system.renameat2(-100, paths[0], -100, paths[1], 2) == 0)
    return hasattr(system, "renamex_np") and bool(system.renamex_np(*paths, 2) == 0)  # macOS: RENAME_SWAP.


def refuse_unsafe_archive(file: Path, site: Path) -> None:
    if file.resolve().is_relative_to(site.resolve()):
        raise InputError(str(file), None, "the archive cannot be inside the site's folder")
    if file.exists() and not _is_our_archive(file):
        raise InputError(str(file), None, "this exists and was not made by paperindex; choose another name")


def pack_site(site: Path, partial: Path, file: Path) -> None:
    """Write the archive into `partial`, which will become `file` once the site is published."""
    with blamed_on(file), zipfile.ZipFile(partial, "w") as archive:
        archive.comment = _ARCHIVE_COMMENT
        for path in sorted(read_inventory(site) or ()):
            entry = zipfile.ZipInfo(path, _FIXED_TIME)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, (site / path).read_bytes(), zipfile.ZIP_DEFLATED)


def _is_our_archive(file: Path) -> bool:
    if not zipfile.is_zipfile(file):
        return file.is_file() and not file.stat().st_size
    with zipfile.ZipFile(file) as archive:
        return archive.comment == _ARCHIVE_COMMENT


def sitemap_files(site_url: str, paths: list[str]) -> dict[str, str]:
    """A sitemap takes only full addresses, so without a site_url it is empty."""
    paths = sorted(paths) if site_url else []
    if len(paths) <= ADDRESSES_PER_FILE:
        return {"sitemap.xml": _document("urlset", "url", site_url, paths)}
    parts = {
        f"sitemap-{number}.xml": _document("urlset", "url", site_url, paths[start : start + ADDRESSES_PER_FILE])
        for number, start in enumerate(range(0, len(paths), ADDRESSES_PER_FILE), 1)
    }
    return parts | {"sitemap.xml": _document("sitemapindex", "sitemap", site_url, list(parts))}


def _document(root: str, item: str, site_url: str, paths: list[str]) -> str:
    base = escape(site_url)
    lines = "".join(f"<{item}><loc>{base}{quote(path)}</loc></{item}>\n" for path in paths)
    opening = f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{opening}\n{lines}</{root}>\n'
