"""Telling formats apart: by content where that is sure, and otherwise by the file's extension."""

import re
from collections.abc import Iterator
from importlib import import_module

from generator.readers.entry import Document, Entry, FlatLine, Skipped

FORMAT_OF_SUFFIX = {
    suffix: name
    for name, suffixes in {
        "bibtex": ".bib .bibtex .biblatex",
        "json": ".json .csljson",
        "jsonl": ".jsonl .ndjson",
        "yaml": ".yml .yaml",
        "csv": ".csv .tsv .tab .psv",
        "xlsx": ".xlsx .xlsm .xls .ods",
        "ris": ".ris",
        "medline": ".nbib .medline",
        "wos": ".ciw .isi",
        "endnote": ".enw",
        "xml": ".xml .atom",
        "text": ".txt .text .md .markdown",
    }.items()
    for suffix in suffixes.split()
}
_MODULE_OF_FORMAT = {
    "bibtex": "bibtex",
    "json": "json_file",
    "jsonl": "json_file",
    "yaml": "yaml_file",
    "csv": "delimited",
    "xlsx": "workbook",
    "ris": "tagged",
    "medline": "tagged",
    "wos": "tagged",
    "endnote": "tagged",
    "xml": "xml_file",
    "text": "text",
}
_OPENINGS = {
    "json": r"""\[\s*[{\["\]]|\{\s*["}]""",
    "xml": r"<\?xml|<!--|(?i:<!doctype)|<(?:feed|collection|volume|dblp|xml|html|PubmedArticleSet)\b",
    "bibtex": r"@[A-Za-z]+\s*[{(]",
}
# These may follow a preamble, but a table or YAML file may also quote them.
_SIGNATURES = {
    "bibtex": r"^ {0,8}@[A-Za-z]+ ?[{(][^\n=]{0,200}\s{0,40}[\w-]{1,40} {0,20}=",
    "ris": r"^TY\s{1,3}[-–]\s{0,3}\w",
    "medline": r"^PMID- ?\d",
    "wos": r"^PT [A-Z] *\n[A-Z]{2} ",
    "endnote": r"^%0 \w",
}
_OTHER_KINDS = {
    b"%PDF-": "is a PDF, and paperindex reads lists of papers, not the papers themselves",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file; save it as .xlsx or CSV, with no password",
    b"{\\rtf": "is rich text; save it as plain text",
    b"version https://git-lfs": "is a Git LFS pointer, not the file itself; run 'git lfs pull'",
}
_SAMPLE = 100_000


def read_entries(document: Document, suffix: str) -> Iterator[Entry | FlatLine | Skipped]:
    document.format = _detect(document, FORMAT_OF_SUFFIX.get(suffix.lower()))
    # Imported by name, so that a format's library loads only when such a file is read.
    reader = import_module(f"generator.readers.formats.{_MODULE_OF_FORMAT[document.format]}")
    entries: Iterator[Entry | FlatLine | Skipped] = reader.read(document)
    return entries


def _detect(document: Document, named: str | None) -> str:
    if document.content.startswith(b"PK\x03\x04"):
        return "xlsx"
    for mark, message in _OTHER_KINDS.items():
        if document.content.startswith(mark):
            raise document.refusal(None, message)
    if not document.text or document.text.isspace():
        raise document.refusal(None, "is empty")
    start = document.text[:_SAMPLE].lstrip()
    if len(re.findall(r"[\0-\x08\x0e-\x1f]", start)) > 2 + len(start) / 50:
        raise document.refusal(None, "is not a text file or an .xlsx workbook")
    for name, opening in _OPENINGS.items():
        if re.match(opening, start):
            return named if name == "json" and named in ("jsonl", "yaml") else name
    signed = [(found.start(), name) for name, mark in _SIGNATURES.items() if (found := re.search(mark, start, re.M))]
    if named not in (None, "text", "csv", "xlsx", "json", "jsonl", "yaml"):
        return min(signed)[1] if signed else str(named)
    if named in ("json", "jsonl", "yaml") and not (signed and min(signed)[0] == 0):
        return str(named)
    from generator.readers.formats.delimited import looks_like_table

    if looks_like_table(start, document.columns):
        return "csv"
    if signed:
        return min(signed)[1]
    if named in ("csv", "xlsx"):
        return "csv"
    return "yaml" if re.match(r"(?:---\n)?(?:\w+:\n *)?- [a-z_]+: ", start) else "text"
