"""A paper's values as the formats need them: what to cite, and lists and links as plain text.

scripts/cite/citation.js does the same in the browser, and tests/exports/test_browser_agrees.py compares the two.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from generator.model.fields import Field, FieldTable, FieldType
from generator.model.identifiers import arxiv_month
from generator.model.link import Link, LinkKind, is_on_site
from generator.model.name import Name
from generator.model.paper import Paper, WorkKind


class WorkType(NamedTuple):
    """How the formats describe one kind of work."""

    outlet: str  # The field that usually names where it appeared.
    bibtex: str
    ris: str
    csl: str
    csl_outlet: str  # The CSL variable that names where it appeared.


WORK_TYPES: dict[WorkKind, WorkType] = {
    "conference": WorkType("booktitle", "inproceedings", "CPAPER", "paper-conference", "container-title"),
    "journal": WorkType("journal", "article", "JOUR", "article-journal", "container-title"),
    # RIS has no preprint, and Zotero takes UNPB for a journal article.
    "preprint": WorkType("how_published", "misc", "MANSCPT", "article", "publisher"),
    "book": WorkType("book_series", "book", "BOOK", "book", "collection-title"),
    "chapter": WorkType("booktitle", "incollection", "CHAP", "chapter", "container-title"),
    "thesis": WorkType("school", "phdthesis", "THES", "thesis", "publisher"),
    "report": WorkType("institution", "techreport", "RPRT", "report", "publisher"),
    "other": WorkType("how_published", "misc", "GEN", "document", "container-title"),
}
# The fields that can name where a work appeared, each with its name in BibTeX.
OUTLETS = {
    "booktitle": "booktitle",
    "journal": "journal",
    "school": "school",
    "institution": "institution",
    "how_published": "howpublished",
    "book_series": "series",
}
# The finer details of a publication, each with its name in BibTeX.
DETAILS = {
    "book_edition": "edition",
    "book_chapter": "chapter",
    "issuing_body": "organization",
    "publisher_place": "address",
    "book_isbn": "isbn",
}
THESIS_TYPES = {"phdthesis": "PhD thesis", "mastersthesis": "Master's thesis"}
# The column or field that holds each kind of link.
LINK_FIELDS: dict[LinkKind, str] = {
    "paper": "paper_url",
    "pdf": "pdf",
    "code": "code",
    "project": "website",
    "data": "data",
    "video": "video",
    "other": "links",
}
# Fields that describe the site, and not the work.
NEVER_CITED = frozenset(("id", "citation_key", "title_derived", "topics", "related", "fields"))
# Warnings in a citation's note. They are in English whatever the site's language.
DERIVED_TITLE = "Title derived from the abstract"
NO_AUTHORS = "Authors unknown"

_ENTRY_TYPE = re.compile("(?!comment|preamble|string)[a-z]+")


def key_of(paper: Paper) -> str:
    return paper.citation_key or paper.id


def family_name(name: Name) -> str:
    return f"{name.particle} {name.family}".lstrip()


def kind_of(paper: Paper) -> WorkKind:
    """The kind of work. A list that names a venue but no kind is nearly always a conference's."""
    if paper.kind:
        return paper.kind
    if paper.venue == "arXiv" or (paper.arxiv and not paper.venue):
        return "preprint"
    if not paper.venue or paper.venue_is_label:
        return "other"
    return "journal" if paper.issue else "conference"


def entry_type_of(paper: Paper) -> str | None:
    """The entry type that the source gave, if it is valid in BibTeX."""
    if paper.entry_type and _ENTRY_TYPE.fullmatch(paper.entry_type):
        return paper.entry_type
    return None


def outlet_of(paper: Paper) -> str | None:
    """The name to cite for where the work appeared: the source's own words, or else the venue."""
    usual_field = WORK_TYPES[kind_of(paper)].outlet
    other_fields = [field for field in OUTLETS if field != "book_series"]  # Only a book is cited by its series.
    for field in (usual_field, *other_fields):
        name: str | None = getattr(paper, field)
        if name:
            return name
    return None if paper.venue_is_label else paper.venue


def work_type_of(paper: Paper) -> str | None:
    return paper.work_type or THESIS_TYPES.get(paper.entry_type or "")


def cited_authors(paper: Paper) -> tuple[Name, ...]:
    """The authors to cite. Pages list an edited book under its editors, but a citation must not call them authors."""
    if paper.kind == "book" and paper.authors == paper.editors:
        return ()
    return paper.authors


def cited_date(paper: Paper) -> list[str]:
    """The year, then month and day if known. A date in another year, or a preprint's, is not the one to cite."""
    if paper.date and paper.date[:4] == str(paper.year) and not _is_dated_as_preprint(paper):
        return paper.date.split("-")
    return [str(paper.year)] if paper.year else []


def _is_dated_as_preprint(paper: Paper) -> bool:
    """Lists and services date a conference paper by any of its versions on arXiv. BibTeX gives the conference's."""
    kind = kind_of(paper)
    if not (paper.arxiv and paper.date) or kind not in ("conference", "journal", "chapter"):
        return False
    if kind == "conference" and paper.entry_type != "inproceedings":
        return True
    return paper.date[:7] == arxiv_month(paper.arxiv)


def web_links(paper: Paper) -> list[Link]:
    """The links that work outside the site, where a citation is read."""
    return [link for link in paper.links if not is_on_site(link.url)]


def remarks(paper: Paper, with_state: bool = True) -> list[str]:
    """A citation's note: a retraction, our warnings, a state such as "In press", and the source's own note."""
    sentences = [paper.editorial_notice] if paper.editorial_notice else []
    if paper.title_derived:
        sentences.append(DERIVED_TITLE)
    if not paper.authors:
        sentences.append(NO_AUTHORS)
    if paper.publication_state and with_state:
        sentences.append(paper.publication_state[0].upper() + paper.publication_state[1:])
    if paper.citation_note:
        sentences.append(paper.citation_note)
    return sentences


def extra_values(paper: Paper, table: FieldTable, standard: frozenset[str]) -> Iterator[tuple[Field, Any]]:
    """The paper's known values, other than those of the `standard` fields, which the format writes in its own way."""
    extra_fields = _extra_fields(table, standard)
    for name, value in table.known(paper).items():
        field = extra_fields.get(name)
        if field and not (field.type == "link" and is_on_site(value)):
            yield field, value


@lru_cache(maxsize=8)
def _extra_fields(table: FieldTable, standard: frozenset[str]) -> dict[str, Field]:
    left_out = standard | NEVER_CITED
    return {field.name: field for field in table if field.exported != "never" and field.name not in left_out}


def join_items(items: Sequence[str], separator: str = "; ") -> str:
    """Join a list into one text.

    If an item has a comma, semicolons show that the comma separates nothing. So even a lone item may end with one.
    """
    if "," not in "".join(items):
        return separator.join(items)
    if len(items) == 1:
        return f"{items[0]};"
    return "; ".join(items)


def urls_by_field(links: Iterable[Link]) -> dict[str, str]:
    """Sort links into fields. Other tools expect one address in `url`; the rest may hold several, between spaces."""
    fields: dict[str, str] = {}
    for link in links:
        name = "url" if link.kind == "paper" and "url" not in fields else LINK_FIELDS[link.kind]
        fields[name] = f"{fields[name]} {link.url}" if name in fields else link.url
    return fields


def link_labels(links: Iterable[Link]) -> str:
    return "; ".join([f"{link.url} {link.label}" for link in links if link.label])


_TEXT_WRITERS: dict[FieldType, Callable[[Any], str]] = {
    "rich": lambda text: text.plain,
    "names": lambda names: "; ".join([name.text for name in names]),
    "choices": join_items,
    "number": lambda number: format(Decimal(repr(number)).normalize(), "f"),
    "flag": lambda _: "true",
    "links": lambda links: " ".join([link.url for link in links]),
}


def as_text(field: Field, value: Any) -> str:
    """A known value as plain text, for formats that have no lists or objects."""
    return _TEXT_WRITERS.get(field.type, str)(value)
