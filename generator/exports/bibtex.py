"""BibTeX, in UTF-8, keyed by the paper's id."""

import re

from generator.exports.citation import family_name, keyword_list, kind_of, note, urls_by_field
from generator.model.name import Name
from generator.model.paper import Paper

# The entry type, and the field that holds the venue.
_TYPES = {
    "conference": ("inproceedings", "booktitle"),
    "journal": ("article", "journal"),
    "preprint": ("misc", "howpublished"),
    "book": ("book", "series"),
    "chapter": ("incollection", "booktitle"),
    "thesis": ("phdthesis", "school"),
    "report": ("techreport", "institution"),
    "other": ("misc", "howpublished"),
}
# BibTeX counts even escaped braces, so they are written as commands.
_SPELLINGS = {character: f"\\{character}" for character in "%&#_$"} | {
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
}
_ESCAPES = str.maketrans(_SPELLINGS)
_SPECIAL = re.compile(r"[%&#_${}\\~^]")


def entry(paper: Paper) -> str:
    entry_type, venue_field = _TYPES[kind_of(paper)]
    fields = {
        "title": f"{{{paper.title.bibtex()}}}",  # The inner braces keep styles from lower-casing it.
        "author": " and ".join(map(_name, paper.authors)),
        venue_field: _text(paper.venue),
        "year": paper.year,
        "volume": _text(paper.volume),
        "number": _text(paper.issue),
        "pages": paper.pages and re.sub("[-–]+", "--", _text(paper.pages)),
        "publisher": _text(paper.publisher),
        "doi": paper.doi and _verbatim(paper.doi),
        "eprint": paper.arxiv,
        "archiveprefix": paper.arxiv and "arXiv",
        **{name: _verbatim(urls) for name, urls in urls_by_field(paper).items()},
        "status": _text(paper.status),
        "keywords": _text(keyword_list(paper.keywords, ", ")),
        "abstract": paper.abstract.bibtex(),
        "note": note(paper),
    }
    lines = "".join([f"  {name} = {{{value}}},\n" for name, value in fields.items() if value])
    return f"@{entry_type}{{{paper.id},\n{lines}}}\n\n"


def _text(text: str | None) -> str:
    return text.translate(_ESCAPES) if text and _SPECIAL.search(text) else text or ""


def _verbatim(url: str) -> str:
    return url.replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C")


def _name(name: Name) -> str:
    parts = filter(None, (family_name(name), name.suffix, name.given))
    return _text(", ".join(parts)) if name.given else f"{{{_text(name.text)}}}"
