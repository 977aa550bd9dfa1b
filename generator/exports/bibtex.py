"""BibTeX, in UTF-8. scripts/cite/bibtex.js writes the same text in the browser."""

import re
from collections.abc import Iterator
from typing import Any

from generator.exports import citation
from generator.exports.citation import DETAILS, OUTLETS, WORK_TYPES
from generator.model.collection import Catalog
from generator.model.fields import Field, FieldTable
from generator.model.link import LABELLED_KINDS
from generator.model.name import Name
from generator.model.paper import Paper
from generator.text.bibtex import SPELLINGS, for_latex, with_initials_spelt
from generator.text.months import MONTH_ABBREVIATIONS

# The fields that `_standard_fields` writes. Any other follows them, under its own name.
STANDARD_FIELDS = frozenset(
    ("title", "abstract", "authors", "editors", "et_al_after", "venue", "venue_is_label", "year", "date", "status",
     "kind", "entry_type", "work_type", "keywords", "links", "doi", "arxiv", "openreview", "volume", "issue", "pages",
     "publisher", "citation_note", "publication_state", *OUTLETS, *DETAILS)
)  # fmt: skip
# Styles would print a `note`, and `categories` would be read back as keywords too.
RENAMED_FIELDS = {"note": "curator_note", "categories": "category_paths"}

_SPECIAL = re.compile(r"[%&#_${}\\~^]|-(?=-)")
_SPLITS_A_NAME = re.compile(r"(?i),|(?:^| )and(?: |$)")
_PLAIN_NAME = re.compile(r"(?ai)(?!and,)[a-z]+, (?!and$)[a-z]+")


def write(catalog: Catalog) -> Iterator[str]:
    for paper in catalog.papers:
        yield entry(paper, catalog.fields)


def entry(paper: Paper, table: FieldTable, with_abstract: bool = True) -> str:
    entry_type, outlets = _type_and_outlets(paper)
    fields = _standard_fields(paper, outlets, with_abstract)
    for field, value in citation.extra_values(paper, table, STANDARD_FIELDS):
        if field.name.isascii():  # Few BibTeX parsers take any other name.
            fields.setdefault(_extra_name(field), _extra_text(field, value))

    lines = [f"@{entry_type}{{{citation.key_of(paper)},\n"]
    for name, text in fields.items():
        if not text:
            continue
        # A month is a macro, which each style spells in its own way.
        written = text if name == "month" else f"{{{text}}}"
        lines.append(f"  {name} = {written},\n")
    return "".join(lines) + "}\n\n"


def _type_and_outlets(paper: Paper) -> tuple[str, dict[str, str | None]]:
    """The entry's type, and the fields that name where the work appeared.

    Those that a BibTeX source gave are kept. Otherwise they are the usual ones for the kind of work.
    """
    source_type = citation.entry_type_of(paper)
    source_outlets = {field: getattr(paper, field) for field in OUTLETS if getattr(paper, field)}
    source_names_outlet = bool(source_outlets.keys() - {"book_series"})
    if source_type and (source_names_outlet or paper.venue_is_label):
        return source_type, source_outlets

    kind = citation.kind_of(paper)
    usual = WORK_TYPES[kind]
    outlets = {usual.outlet: citation.outlet_of(paper)}
    outlets.setdefault("book_series", paper.book_series)
    # A conference or journal that came from elsewhere, such as the options, overrides the source's @misc.
    if source_type and kind not in ("conference", "journal"):
        return source_type, outlets
    return usual.bibtex, outlets


def _standard_fields(paper: Paper, outlets: dict[str, str | None], with_abstract: bool) -> dict[str, str | None]:
    """BibTeX's fields in the order that they are written, including empty ones."""
    year, month, day = [*citation.cited_date(paper), "", "", ""][:3]
    return {
        # The inner braces keep styles from lower-casing it.
        "title": f"{{{for_latex(paper.title.source, is_title=True)}}}",
        "author": _authors(paper),
        "editor": _names(paper.editors),
        **{OUTLETS[field]: _escape(name) for field, name in outlets.items()},
        "type": _escape(paper.work_type),
        "year": year or _escape(paper.publication_state),
        "month": month and MONTH_ABBREVIATIONS[int(month) - 1],
        "day": day.lstrip("0"),
        "volume": _escape(paper.volume),
        "number": _escape(paper.issue),
        "pages": paper.pages and _page_range(paper.pages),
        "publisher": _escape(paper.publisher),
        **{name: _escape(getattr(paper, field)) for field, name in DETAILS.items()},
        "doi": paper.doi and _escape_url(paper.doi),
        "eprint": paper.arxiv,
        "archiveprefix": paper.arxiv and "arXiv",
        **_link_fields(paper),
        "abbr": "" if paper.venue in outlets.values() else _escape(paper.venue),
        "date_published": "" if month else paper.date,
        "status": _escape(paper.status),
        "keywords": _escape(citation.join_items(paper.keywords, ", ")),
        "abstract": for_latex(paper.abstract.source, is_title=False) if with_abstract else "",
        "note": _escape(". ".join(citation.remarks(paper, with_state=bool(year)))),
    }


def _page_range(pages: str) -> str:
    with_single_hyphens = re.sub("[-–]+", "-", pages)
    return _escape(with_single_hyphens).replace("-", "--")


def _link_fields(paper: Paper) -> dict[str, str]:
    """The fields for a paper's links. Slides and the like go under their own names, as al-folio has them."""
    named: dict[str, str] = {}
    others = []
    for link in citation.web_links(paper):
        if LABELLED_KINDS.get(link.label) == link.kind and link.label.lower() not in named:
            named[link.label.lower()] = link.url
        else:
            others.append(link)
    urls = citation.urls_by_field(others) | named
    fields = {name: _escape_url(text) for name, text in urls.items()}
    fields["link_labels"] = _escape(citation.link_labels(others))
    return fields


def _extra_name(field: Field) -> str:
    if field.own:
        return f"own_{field.name.lower()}"
    return RENAMED_FIELDS.get(field.name, field.name)


def _extra_text(field: Field, value: Any) -> str:
    if field.type == "rich":
        return for_latex(value.source, is_title=False)
    if field.type == "names":
        return _names(value)
    if field.type == "link":
        return _escape_url(value)
    return _escape(citation.as_text(field, value))


def _authors(paper: Paper) -> str:
    authors = citation.cited_authors(paper)
    if authors and paper.et_al_after == len(authors):
        return f"{_names(authors)} and others"
    return _names(authors)


def _names(names: tuple[Name, ...]) -> str:
    return " and ".join(map(_name, names))


def _name(name: Name) -> str:
    """A name as "Family, Suffix, Given". Braces keep BibTeX from splitting a group's name, or a part with a comma."""
    if not name.given:
        return f"{{{_escape(name.text)}}}"
    # Most names need no escaping, and this is quicker.
    plain = f"{name.family}, {name.given}"
    if not name.particle and not name.suffix and _PLAIN_NAME.fullmatch(plain):
        return plain

    family = _escape(citation.family_name(name))
    given = with_initials_spelt(_escape(name.given))
    parts = [part for part in (family, _escape(name.suffix), given) if part]
    return ", ".join([f"{{{part}}}" if _SPLITS_A_NAME.search(part) else part for part in parts])


def _escape(text: str | None) -> str:
    if not text:
        return ""
    return _SPECIAL.sub(lambda special: SPELLINGS[special[0]], text)


def _escape_url(url: str) -> str:
    return url.replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C")
