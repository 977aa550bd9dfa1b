"""The catalog in the formats that other tools read. Each also reads back as a source."""

from collections.abc import Iterable, Iterator

from generator.exports import bibtex, csl, jsonl, ris, table
from generator.model.paper import Paper

FORMATS = ("jsonl", "bibtex", "csv", "csl-json", "ris")
_WRITERS = {"bibtex": bibtex.entry, "csv": table.entry, "csl-json": csl.entry, "ris": ris.entry}


def header(format: str) -> str:
    """What comes before the first entry."""
    return table.HEADER if format == "csv" else ""


def entry(paper: Paper, format: str, with_sources: bool = False) -> str:
    """One paper's text. Only JSON Lines can name the source files, which are never for publishing."""
    return jsonl.entry(paper, with_sources) if format == "jsonl" else _WRITERS[format](paper)


def export(papers: Iterable[Paper], format: str, with_sources: bool = False) -> Iterator[str]:
    """The pieces of a whole file. They hold their own line ends: write them as UTF-8, untranslated."""
    entries = (entry(paper, format, with_sources) for paper in papers)
    if format == "csl-json":
        yield "["
        yield from (f"{',' if position else ''}\n{text}" for position, text in enumerate(entries))
        yield "\n]\n"
    else:
        yield header(format)
        yield from entries
