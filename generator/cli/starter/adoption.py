"""Recognising the repository of an existing list of papers."""

from pathlib import Path

from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers import read_sources
from generator.runtime import Workers

_FEWEST_PAPERS = 3  # Any README may cite one or two.


def adoptable_readme(folder: Path) -> Path | None:
    for file in sorted(folder.glob("*")):
        if file.name.lower() in ("readme.md", "readme.markdown"):
            (read,) = read_sources(Project(folder.resolve(), Options(sources=(Source(file.name),))), Workers())
            if read.format == "markdown-list" and len(read.records) >= _FEWEST_PAPERS:
                return file
    return None
