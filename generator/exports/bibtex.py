"""BibTeX, in UTF-8. scripts/cite/bibtex.js mirrors it."""

import re
from typing import Any

from generator.exports import citation
from generator.exports.citation import KINDS, OUTLETS, as_text, link_labels, listed, urls_by_field
from generator.model.fields import Field, FieldTable
from generator.model.link import LABELLED_KINDS
from generator.model.name import Name
from generator.model.paper import Paper
from generator.text.bibtex import for_latex, with_initials_spelt
from generator.text.patterns import regex

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_PLACED = frozenset(
    ("title", "abstract", "authors", "editors", "et_al_after", "venue", "venue_is_label", "year", "date", "status",
     "kind", "entry_type", "work_type", "keywords", "links", "doi", "arxiv", "openreview", "volume", "issue", "pages",
     "publisher", *OUTLETS)
)  # fmt: skip
# Styles would print a `note`, and `categories` would be read back as keywords too.
_RENAMED = {"note": "curator_note", "categories": "category_paths"}
# BibTeX counts even escaped braces, so they are written as commands.
_SPELLINGS = {character: f"\\{character}" for character in "%&#_$"} | {
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "-": "-{}",
}
_SPECIAL = regex(r"[%&#_${}\\~^]|-(?=-)")
_SPLITS_A_NAME = regex(r"(?i),|(?:^| )and(?: |$)")
_PLAIN_NAME = regex(r"(?ai)(?!and,)[a-z]+, (?!and$)[a-z]+")


def entry(paper: Paper, table: FieldTable, with_abstract: bool = True) -> str:
    entry_type, outlets = _type_and_outlets(paper)
    year, month, day = [*citation.cited_date(paper), "", "", ""][:3]
    authors = list(map(_name, citation.cited_authors(paper)))
    fields = {
        # The inner braces keep styles from lower-casing it.
        "title": f"{{{for_latex(paper.title.source, is_title=True)}}}",
        "author": " and ".join([*authors, "others"] if authors and paper.et_al_after == len(authors) else authors),
        "editor": " and ".join(map(_name, paper.editors)),
        **{OUTLETS[field]: _text(name) for field, name in outlets.items()},
        "type": _text(paper.work_type),
        "year": year,
        "month": month and _MONTHS[int(month) - 1],
        "day": day.lstrip("0"),
        "volume": _text(paper.volume),
        "number": _text(paper.issue),
        "pages": paper.pages and _text(re.sub("[-–]+", "-", paper.pages)).replace("-", "--"),
        "publisher": _text(paper.publisher),
        "doi": paper.doi and _verbatim(paper.doi),
        "eprint": paper.arxiv,
        "archiveprefix": paper.arxiv and "arXiv",
        **_links(paper),
        "abbr": "" if paper.venue in outlets.values() else _text(paper.venue),
        "date_published": "" if month else paper.date,
        "status": _text(paper.status),
        "keywords": _text(listed(paper.keywords, ", ")),
        "abstract": for_latex(paper.abstract.source, is_title=False) if with_abstract else "",
        "note": citation.caveats(paper),
    }
    for field, value in citation.further_values(paper, table, _PLACED):
        if field.name.isascii():  # Few BibTeX parsers take any other name.
            name = f"own_{field.name.lower()}" if field.own else _RENAMED.get(field.name, field.name)
            fields.setdefault(name, _value(field, value))
    # A month is a macro, which each style spells in its own way.
    lines = [f"  {name} = {text if name == 'month' else f'{{{text}}}'},\n" for name, text in fields.items() if text]
    return f"@{entry_type}{{{citation.key_of(paper)},\n{''.join(lines)}}}\n\n"


def _type_and_outlets(paper: Paper) -> tuple[str, dict[str, str | None]]:
    """As a BibTeX source wrote them. Otherwise those that the kind of work calls for."""
    kind, own_type = citation.kind_of(paper), citation.entry_type_of(paper)
    outlets = {field: name for field in OUTLETS if (name := getattr(paper, field))}
    if own_type and (outlets.keys() - {"book_series"} or paper.venue_is_label):
        return own_type, outlets
    usual_type, field = KINDS[kind]
    # Here a venue came from elsewhere, such as the owner's options, and knows better than @misc does.
    entry_type = usual_type if not own_type or kind in ("conference", "journal") else own_type
    series = {"book_series": paper.book_series} if field != "book_series" else {}
    return entry_type, {field: citation.outlet_of(paper), **series}


def _links(paper: Paper) -> dict[str, str]:
    """Slides and the like go under their own names, as al-folio has them."""
    named: dict[str, str] = {}
    others = []
    for link in citation.web_links(paper):
        if LABELLED_KINDS.get(link.label) == link.kind and link.label.lower() not in named:
            named[link.label.lower()] = link.url
        else:
            others.append(link)
    fields = {name: _verbatim(urls) for name, urls in (urls_by_field(others) | named).items()}
    return fields | {"link_labels": _text(link_labels(others))}


def _value(field: Field, value: Any) -> str:
    if field.type == "rich":
        return for_latex(value.source, is_title=False)
    if field.type == "names":
        return " and ".join(map(_name, value))
    return (_verbatim if field.type == "link" else _text)(as_text(field, value))


def _text(text: str | None) -> str:
    return _SPECIAL.sub(_spelling, text) if text else ""


def _spelling(special: re.Match[str]) -> str:
    return _SPELLINGS[special[0]]


def _verbatim(url: str) -> str:
    return url.replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C")


def _name(name: Name) -> str:
    if not name.given:
        return f"{{{_text(name.text)}}}"
    if not (name.particle or name.suffix) and _PLAIN_NAME.fullmatch(usual := f"{name.family}, {name.given}"):
        return usual
    parts = filter(
        None, (_text(citation.family_name(name)), _text(name.suffix), with_initials_spelt(_text(name.given)))
    )
    return ", ".join([f"{{{part}}}" if _SPLITS_A_NAME.search(part) else part for part in parts])
