"""The catalog in the formats that other tools read. Each also reads back as a source."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.exports import bibtex, csl, csv, jsonl, markdown, ris
from generator.model.collection import Catalog
from generator.model.fields import FieldTable
from generator.model.paper import Paper

EntryWriter = Callable[[Paper, FieldTable], str]


class Format(NamedTuple):
    """Its text holds its own line ends: write it as UTF-8, untranslated."""

    label: str
    suffix: str
    write: Callable[[Catalog], Iterator[str]]  # The pieces of a whole file.
    # Set where a file is a header and then each paper's entry, so that it can be made in parts.
    entry: EntryWriter | None = None
    header: Callable[[FieldTable], str] = lambda fields: ""


def _by_entry(
    label: str, suffix: str, entry: EntryWriter, header: Callable[[FieldTable], str] = lambda _: ""
) -> Format:
    def write(catalog: Catalog) -> Iterator[str]:
        yield header(catalog.fields)
        yield from (entry(paper, catalog.fields) for paper in catalog.papers)

    return Format(label, suffix, write, entry, header)


FORMATS = {
    # Only the whole file names the source files, which are never for publishing.
    "jsonl": Format("JSON Lines", "jsonl", jsonl.write, jsonl.entry),
    "bibtex": _by_entry("BibTeX", "bib", bibtex.entry),
    "csv": _by_entry("CSV", "csv", csv.entry, csv.header),
    "csl-json": Format("CSL-JSON", "json", csl.write),
    "ris": _by_entry("RIS", "ris", ris.entry),
    "markdown": Format("Markdown", "md", markdown.write),
}


def header(format: str, fields: FieldTable) -> str:
    return FORMATS[format].header(fields)


def entry(paper: Paper, format: str, fields: FieldTable) -> str:
    write = FORMATS[format].entry
    assert write, f"{format} is only written whole"
    return write(paper, fields)
