"""Files that we do not read: what each looks like, and what its owner can do."""

import re

EXPORT_INSTEAD = "export the papers as BibTeX, RIS or CSV instead"
_LEAVE_OUT = "take it out of the sources"
_NO_LIST = f"not a list of papers; {_LEAVE_OUT}"

_BY_FIRST_BYTES = {
    b"%PDF-": "is a PDF, and paperindex reads lists of papers, not the papers themselves",
    b"{\\rtf": "is rich text; save it as plain text",
    b"version https://git-lfs": "is a Git LFS pointer, not the file itself; run 'git lfs pull'",
    b"SQLite format 3": f"is a database, such as a reference manager's own; {EXPORT_INSTEAD}",
    b"PAR1": "is a Parquet table; save it as CSV or JSON Lines",
    b"\x80\x04\x95": "is a Python pickle; save it as CSV or JSON",
    b"\x80\x05\x95": "is a Python pickle; save it as CSV or JSON",
    b"\x89PNG": f"is a picture, {_NO_LIST}",
    b"\xff\xd8\xff": f"is a picture, {_NO_LIST}",
}
# Openings that no list of papers has, whatever the file is called.
_BY_OPENING = {
    r"(?i:(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html|head|body)\b)": (
        "is a web page; download the export itself, such as its BibTeX or CSV"
    ),
    r"BEGIN:VCALENDAR": f"looks like a calendar, {_NO_LIST}",
    r"BEGIN:VCARD": f"looks like an address book, {_NO_LIST}",
    r"#!/": f"looks like a program, {_NO_LIST}",
    r"@(?:prefix|base) ": f"looks like RDF in Turtle, which is not read; {EXPORT_INSTEAD}",
    r'\{\s*"cells": ?\[': f"looks like a Jupyter notebook, {_NO_LIST}",
    r"\[\[[\w.-]+\]\] *\n[\w-]+ ?=": "looks like TOML, which is read only as front matter; save it as YAML or JSON",
}
# Plain text that is something else. Each has a pattern for a line, and the share of the lines that must match it.
# With a share of 0, one line is enough.
_BY_LINES = (
    (r"PMID: \d+(?: +\[.*\])?$", 0, "PubMed's summaries or abstracts; save them from PubMed in the format 'PubMed'"),
    (r"keywords: ?\{", 0, f"IEEE Xplore's plain text; {EXPORT_INSTEAD}"),
    (r"<1>$", 0, f"Ovid's plain text; {EXPORT_INSTEAD}"),
    (r"EXPORT DATE: ?\d", 0, f"Scopus's plain text; {EXPORT_INSTEAD}"),
    (r"\\(?:documentclass|bibitem|begin\{(?:document|thebibliography)\})", 0, "LaTeX; name its .bib file instead"),
    (r"(?:Message-ID|MIME-Version|Return-Path): |From: .*@", 0, f"an e-mail, {_NO_LIST}"),
    (r"\d\d:\d\d[:.\d,]* --> ", 0, f"subtitles, {_NO_LIST}"),
    (r"(?i:permission is hereby granted|.{0,40}(?:apache|general public) licen[cs]e$)", 0, f"a licence, {_NO_LIST}"),
    (r"\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d|\[?(?:INFO|DEBUG|WARN(?:ING)?|ERROR)\b", 0.5, f"a log, {_NO_LIST}"),
    (r"\W{0,3}\d\d?[:.]\d\d\b", 0.4, f"a timetable, {_NO_LIST}"),
    (r"\[[\w. -]+\]$|[\w.-]+ ?[=<>~]?= ?\S", 0.6, f"a file of settings, {_NO_LIST}"),
    (r"(?:def|class|import|from|function|const|return|#include|SELECT|INSERT) .*[^a-z.]$|.*[{};]$", 0.4,
     f"a program, {_NO_LIST}"),
    (r"</?[a-zA-Z][\w:-]*[ >/]", 0.4, f"a piece of HTML or XML; {EXPORT_INSTEAD}"),
    (r"(?:[A-Z][A-Z0-9]{1,3}(?: +-)? |%\S |\{[\w ]+\}: |[\w/]+-[^\W\d]+: |=?\d{3}  )", 0.6,
     f"tagged records of a kind that is not read; {EXPORT_INSTEAD}"),
    (r"\W{0,2}(?:https?://|(?:doi:)?10\.\d{4}|(?:arXiv:)?\d{4}\.\d{4})\S*$", 0.7,
     "a list of links or ids with no titles; put them in a table with a title column"),
)  # fmt: skip
_CHARACTERS_JUDGED = 100_000
_LINES_JUDGED = 400
_LONGEST_LINE = 300


def by_first_bytes(content: bytes) -> str | None:
    return next((message for mark, message in _BY_FIRST_BYTES.items() if content.startswith(mark)), None)


def by_opening(start: str) -> str | None:
    return next((message for opening, message in _BY_OPENING.items() if re.match(opening, start)), None)


def by_lines(text: str) -> str | None:
    lines = [line.strip()[:_LONGEST_LINE] for line in text[:_CHARACTERS_JUDGED].split("\n")]
    lines = list(filter(None, lines))[:_LINES_JUDGED]
    for pattern, share, what in _BY_LINES:
        matching = sum(1 for line in lines if re.match(pattern, line))
        harmless = max(share * len(lines), 1) if share else 0
        if matching > harmless:
            return f"looks like {what}"
    return None
