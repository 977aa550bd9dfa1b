"""Recognising the lists of papers that a folder already has."""

from pathlib import Path

from generator.model.collection import SourceFile
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers import read_sources
from generator.runtime import Workers

_FEWEST_PAPERS = 3  # Any README may cite one or two.


def adoptable_readme(folder: Path) -> Path | None:
    for file in sorted(folder.glob("*")):
        if file.name.lower() in ("readme.md", "readme.markdown"):
            (read,) = _read(folder, file.name)
            if read.format == "markdown-list" and len(read.records) >= _FEWEST_PAPERS:
                return file
    return None


def adoptable_papers(folder: Path) -> list[str]:
    """The sources for the lists in papers/: that folder, or its readable files if a build would refuse others."""
    files = _read(folder, "papers")
    lists = [file.file for file in files if file.records and not file.error]
    return ["papers"] if lists and not any(file.error for file in files) else lists


def _read(folder: Path, source: str) -> list[SourceFile]:
    return read_sources(Project(folder.resolve(), Options(sources=(Source(source),))), Workers())
