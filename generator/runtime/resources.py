"""Where our own templates are, and a digest of everything that shapes the output."""

import hashlib
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ inside the package; a checkout keeps it beside the package.
TEMPLATES = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"

OUTPUT_LIBRARIES = (
    "mkdocs", "mkdocs-material", "markdown", "pymdown-extensions", "jinja2", "math-core", "pylatexenc",
    "PyStemmer", "bibtexparser", "numpy", "orjson", "deflate", "pillow", "babel", "markdown-it-py",
)  # fmt: skip


def folder_digest(*folders: Path) -> str:
    """A digest of the names and contents of the files under some folders."""
    digest = hashlib.sha256()
    for folder in folders:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.relative_to(folder).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()


@cache
def software_digest() -> str:
    """Changes with our code and data, Python, or a library that shapes the output. Part of every cache key."""
    versions = [sys.version, *map(version, OUTPUT_LIBRARIES)]
    return hashlib.sha256(f"{folder_digest(PACKAGE)}{versions}".encode()).hexdigest()
