"""RIS, as Zotero, EndNote and Mendeley import it."""

import re

from generator.exports.citation import family_name, kind_of, note
from generator.model.paper import Paper

_TYPES = {
    "conference": "CPAPER",
    "journal": "JOUR",
    "preprint": "UNPB",
    "book": "BOOK",
    "chapter": "CHAP",
    "thesis": "THES",
    "report": "RPRT",
    "other": "GEN",
}


def entry(paper: Paper) -> str:
    page_range = re.fullmatch(r"(\w+)[-–]+(\w+)", paper.pages or "")
    fields = [
        ("TY", _TYPES[kind_of(paper)]),
        ("ID", paper.id),
        ("TI", paper.title.plain),
        *(("AU", ", ".join(filter(None, (family_name(name), name.given, name.suffix)))) for name in paper.authors),
        ("T2", paper.venue),
        ("PY", paper.year),
        ("VL", paper.volume),
        ("IS", paper.issue),
        ("SP", page_range[1] if page_range else paper.pages),
        ("EP", page_range and page_range[2]),
        ("PB", paper.publisher),
        ("DO", paper.doi),
        ("M3", paper.status),
        *(("L1" if kind == "pdf" else "UR", url) for url, kind, _ in paper.links),
        *(("KW", keyword) for keyword in paper.keywords),
        ("AB", paper.abstract.plain),
        ("N1", note(paper)),
    ]
    # A value stays on one line, or its next line could pass for a tag.
    return "".join(f"{tag}  - {' '.join(str(value).split())}\r\n" for tag, value in fields if value) + "ER  - \r\n\r\n"
