"""Keeping MkDocs' scan of site_src/ from the files that it will not build."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from mkdocs.structure import files


@contextmanager
def passing_over(paths: Collection[str]) -> Iterator[None]:
    """MkDocs has no event before the scan, and makes an object even for a file that it is told to exclude.

    With 10,000 papers that takes longer than all else that it does, so its `os.walk` is given fewer names.
    """

    def walk(top: str, **options: Any) -> Iterator[tuple[str, list[str], list[str]]]:
        for folder, below, names in os.walk(top, **options):
            prefix = "".join(f"{part}/" for part in Path(folder).relative_to(top).parts)
            yield folder, below, [name for name in names if prefix + name not in paths]

    vars(files)["os"] = SimpleNamespace(**vars(os) | {"walk": walk})
    try:
        yield
    finally:
        vars(files)["os"] = os
