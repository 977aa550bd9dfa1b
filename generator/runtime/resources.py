"""Where our own templates are, and a digest of everything that shapes the output."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from generator.runtime.files import list_files, read_file

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ inside the package; a checkout keeps it beside the package.
TEMPLATES = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"

OUTPUT_LIBRARIES = (
    "mkdocs", "mkdocs-material", "markdown", "pymdown-extensions", "jinja2", "math-core", "pylatexenc",
    "PyStemmer", "bibtexparser", "numpy", "orjson", "zlib-ng", "pillow", "babel", "markdown-it-py",
    "mkdocs-ng", "mkdocs-ng-material",  # Forks that an owner may have in place of the first two.
)  # fmt: skip


def folder_digest(*folders: Path) -> str:
    """A digest of the names and contents of the files under some folders."""
    digest = hashlib.sha256()
    for folder in folders:
        for steps in sorted(name.split("/") for name in list_files(folder)):
            name = "/".join(steps)
            file = f"{folder}/{name}"
            if "__pycache__" not in steps and os.path.isfile(file):  # noqa: PTH113 - Path is slow
                digest.update(name.encode() + b"\0" + read_file(file))
    return digest.hexdigest()


@cache
def software_digest() -> str:
    """Changes with our code and data, Python, or a library that shapes the output. Part of every cache key."""
    versions = [sys.version, *(found.version for name in OUTPUT_LIBRARIES for found in distributions(name=name))]
    return hashlib.sha256(f"{folder_digest(PACKAGE)}{versions}".encode()).hexdigest()
