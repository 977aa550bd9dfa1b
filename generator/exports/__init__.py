"""The catalog in the formats that other tools read. Each also reads back as a source.

A format is a module here with a function `write(catalog)`, and an entry in FORMATS. The command line reads FORMATS
when it starts, so a format's module is imported only when it is used.
"""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from generator.model.collection import Catalog


class ExportFormat(NamedTuple):
    label: str
    suffix: str
    module: str

    def write(self, catalog: "Catalog") -> Iterator[str]:
        """Yield the text of a whole file, in pieces. Write it as UTF-8, and leave its line ends as they are."""
        yield from import_module(f"{__name__}.{self.module}").write(catalog)


REFERENCES = "references"  # Not among FORMATS: it needs a style, and does not read back.

FORMATS = {
    "jsonl": ExportFormat("JSON Lines", suffix="jsonl", module="jsonl"),
    "bibtex": ExportFormat("BibTeX", suffix="bib", module="bibtex"),
    "csv": ExportFormat("CSV", suffix="csv", module="csv"),
    "csl-json": ExportFormat("CSL-JSON", suffix="json", module="csl"),
    "ris": ExportFormat("RIS", suffix="ris", module="ris"),
    "markdown": ExportFormat("Markdown", suffix="md", module="markdown"),
}
