"""Packing a built site for offline use."""

import zipfile
from pathlib import Path

from generator.model.problem import InputError
from generator.runtime.files import blamed_on
from generator.runtime.inventory import read_inventory

_COMMENT = b"Made by paperindex. Unzip, then open index.html."
_FIXED_TIME = (1980, 1, 1, 0, 0, 0)  # So that equal sites give equal archives.


def refuse_unsafe_target(file: Path, site: Path) -> None:
    if file.resolve().is_relative_to(site.resolve()):
        raise InputError(str(file), None, "the archive cannot be inside the site's folder")
    if file.exists() and not _is_ours(file):
        raise InputError(str(file), None, "this exists and was not made by paperindex; choose another name")


def pack(site: Path, partial: Path, file: Path) -> None:
    """`partial` will become `file` once the site is published."""
    with blamed_on(file), zipfile.ZipFile(partial, "w") as archive:
        archive.comment = _COMMENT
        for path in sorted(read_inventory(site) or ()):
            entry = zipfile.ZipInfo(path, _FIXED_TIME)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, (site / path).read_bytes(), zipfile.ZIP_DEFLATED)


def _is_ours(file: Path) -> bool:
    if not zipfile.is_zipfile(file):
        return file.is_file() and not file.stat().st_size
    with zipfile.ZipFile(file) as archive:
        return archive.comment == _COMMENT
