"""The formats that we read. Detection, folder scans and the list in docs/sources.md all follow `FORMATS`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any


@dataclass(frozen=True)
class Format:
    """How a kind of file is recognised, and what reads it. The signs are listed from the surest down."""

    name: str  # As `check` reports it, unless the reader makes it more exact.
    label: str  # Its row in docs/sources.md.
    reader: str  # "module.function" in this package, from a Document to its entries.
    suffixes: tuple[str, ...] = ()  # A folder's files are read only if they have one of these.
    magic: tuple[bytes, ...] = ()  # The first bytes of a binary file.
    opening: str | None = None  # A pattern for the very start of the text.
    signature: str | None = None  # A pattern for a line, which may follow a preamble.
    shape: str | None = None  # "module.function" of a Document and its start, asked when the suffix says little.
    shares: tuple[str, ...] = ()  # Others' suffixes. If it has any, its shape is asked only there, before all else.
    vague_suffixes: bool = False  # Services give its suffixes to files of any format.
    may_open_like: tuple[str, ...] = ()  # Formats whose opening proves nothing in a file with one of these suffixes.
    may_quote: bool = False  # Its values may hold other formats' signatures.


def load(function: str) -> Callable[..., Any]:
    """Imported by name, so that a format's library loads only when such a file is read."""
    module, _, name = function.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(f"{__name__}.{module}"), name)
    return found


# Where the signs of two formats fit equally well, the earlier wins.
FORMATS = (
    Format("fetched", "Files in `fetched/`", "fetched.read", opening=r'\{"paperindex_fetched":'),
    Format(
        "bibtex",
        "BibTeX, BibLaTeX",
        "bibtex.reader.read",
        (".bib", ".bibtex", ".biblatex"),
        opening=r"@[A-Za-z]+\s*[{(]",
        signature=r"^ {0,8}@[A-Za-z]+ ?[{(][^\n=]{0,200}\s{0,40}[\w-]{1,40} {0,20}=",
    ),
    Format(
        "csv",
        "CSV, TSV",
        "sheets.delimited.read",
        (".csv", ".tsv", ".tab", ".psv"),
        shape="sheets.delimited.looks_like_table",
        vague_suffixes=True,
    ),
    Format(
        "xlsx",
        "Workbooks",
        "sheets.workbook.read",
        (".xlsx", ".xlsm", ".xls", ".ods"),
        magic=(b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    ),
    Format(
        "json",
        "JSON",
        "records.json_file.read",
        (".json", ".csljson"),
        opening=r"""\[\s*[{\["\]]|\{\s*["}]""",
        may_quote=True,
    ),
    Format(
        "jsonl", "JSON Lines", "records.json_file.read", (".jsonl", ".ndjson"), may_open_like=("json",), may_quote=True
    ),
    Format(
        "yaml",
        "YAML",
        "records.yaml_file.read",
        (".yml", ".yaml"),
        signature=r"\A(?:---\n)?(?:\w+:\n *)?- [a-z_]+: ",
        may_open_like=("json", "markdown"),
        may_quote=True,
    ),
    Format(
        "markdown",
        "Front matter",
        "text.front_matter.read",
        opening=r"--- *\n(?!- )(?:(?!---).*\n){0,200}?(?i:title|abstract) ?:|\+\+\+ *\n",
    ),
    Format("ris", "RIS", "text.tagged.read", (".ris",), signature=r"^TY\s{1,3}[-–]\s{0,3}\w"),
    Format("medline", "MEDLINE", "text.tagged.read", (".nbib", ".medline"), signature=r"^PMID- ?\d"),
    Format("wos", "Web of Science", "text.tagged.read", (".ciw", ".isi"), signature=r"^PT [A-Z] *\n[A-Z]{2} "),
    Format("endnote", "EndNote tagged", "text.tagged.read", (".enw",), signature=r"^%0 \w"),
    Format("refworks", "RefWorks tagged", "text.tagged.read", signature=r"^RT [A-Z].{2,40}\n\n?(?:SR|ID|A1|T1) "),
    Format(
        "xml",
        "XML",
        "xml.reader.read",
        (".xml", ".atom", ".rss", ".rdf"),
        opening=r"<\?xml|<!--|(?i:<!doctype)|<(?:feed|rss|collection|volume|dblp|xml|PubmedArticleSet|\w+:\w+|\w+\s+xmlns)\b",
    ),
    Format(
        "ids",
        "Lists of ids",
        "text.id_list.read",
        shape="text.id_list.is_id_list",
        shares=(".txt", ".text", ".csv", ".tsv"),
    ),
    Format(
        "markdown-list",
        "Markdown lists",
        "lists.reader.read",
        shape="lists.recognition.looks_like_list",
        shares=(".md", ".markdown"),
    ),
    Format(
        "html-list",
        "Web pages",
        "lists.reader.read",
        shape="lists.recognition.is_web_page",
        shares=(".html", ".htm", ".txt", ".text"),
    ),
    Format(
        "text-list",
        "Reference lists",
        "lists.reader.read",
        shape="lists.recognition.looks_like_references",
    ),
    Format("text", "Text", "text.reader.read", (".txt", ".text", ".md", ".markdown"), vague_suffixes=True),
)
FORMAT_NAMED = {format.name: format for format in FORMATS}
FORMAT_OF_SUFFIX = {suffix: format for format in FORMATS for suffix in format.suffixes}
