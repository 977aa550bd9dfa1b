"""RIS, with the types and tags that Zotero's translator reads. scripts/cite/ris.js mirrors it."""

import re

from generator.exports import citation
from generator.model.fields import FieldTable
from generator.model.name import Name
from generator.model.paper import Paper

_TYPES = {
    "conference": "CPAPER",
    "journal": "JOUR",
    "preprint": "MANSCPT",  # RIS has no preprint, and Zotero takes UNPB for a journal article.
    "book": "BOOK",
    "chapter": "CHAP",
    "thesis": "THES",
    "report": "RPRT",
    "other": "GEN",
}


def entry(paper: Paper, table: FieldTable) -> str:
    kind, outlet, date = citation.kind_of(paper), citation.outlet_of(paper), citation.cited_date(paper)
    is_issued_by_outlet = kind in ("thesis", "report")
    # A conference paper has both the conference's name and the title of its proceedings.
    name = paper.venue if kind == "conference" and outlet else None if is_issued_by_outlet else outlet
    page_range = re.fullmatch(r"(\w+)[-–]+(\w+)", paper.pages or "")
    fields = [
        ("TY", _TYPES[kind]),
        ("ID", citation.key_of(paper)),
        ("TI", paper.title.plain),
        *(("AU", _name(author)) for author in citation.cited_authors(paper)),
        *(("A3" if kind == "book" else "A2", _name(editor)) for editor in paper.editors),
        ("T2", name),
        ("C3", kind == "conference" and outlet != name and outlet),
        ("T3", paper.book_series != name and paper.book_series),
        ("PY", paper.year),
        ("DA", len(date) > 1 and "/".join(date)),
        ("VL", paper.volume),
        ("IS", paper.issue),
        ("SP", page_range[1] if page_range else paper.pages),
        ("EP", page_range and page_range[2]),
        ("PB", (is_issued_by_outlet and outlet) or paper.publisher),
        ("DO", paper.doi),
        ("M3", citation.work_type_of(paper) or paper.status or (kind == "preprint" and "Preprint")),
        *(("L1" if link.kind == "pdf" else "UR", link.url) for link in citation.web_links(paper)),
        *(("KW", keyword) for keyword in paper.keywords),
        ("AB", paper.abstract.plain),
        ("N1", citation.caveats(paper)),
    ]
    # A value stays on one line, or its next line could pass for a tag.
    return "".join(f"{tag}  - {' '.join(str(value).split())}\r\n" for tag, value in fields if value) + "ER  - \r\n\r\n"


def _name(name: Name) -> str:
    return ", ".join(filter(None, (citation.family_name(name), name.given, name.suffix)))
