"""What BibTeX, RIS and CSL need alike. scripts/cite/citation.js mirrors it, and a test holds the two together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from generator.model.fields import Field, FieldTable, FieldType
from generator.model.link import Link, LinkKind, is_on_site
from generator.model.name import Name
from generator.model.paper import Paper, WorkKind
from generator.text.patterns import regex

DERIVED_TITLE = "Title derived from the abstract"
NO_AUTHORS = "Authors unknown"

# The fields that can name where a work appeared, each with its name in BibTeX.
OUTLETS = {
    "booktitle": "booktitle",
    "journal": "journal",
    "school": "school",
    "institution": "institution",
    "how_published": "howpublished",
    "book_series": "series",
}
# For each kind of work, its BibTeX type and the outlet that it usually has.
KINDS: dict[WorkKind, tuple[str, str]] = {
    "conference": ("inproceedings", "booktitle"),
    "journal": ("article", "journal"),
    "preprint": ("misc", "how_published"),
    "book": ("book", "book_series"),
    "chapter": ("incollection", "booktitle"),
    "thesis": ("phdthesis", "school"),
    "report": ("techreport", "institution"),
    "other": ("misc", "how_published"),
}
_NEVER_FURTHER = {"id", "citation_key", "title_derived", "topics", "related", "fields"}
_ENTRY_TYPE = regex("(?!comment|preamble|string)[a-z]+")


def key_of(paper: Paper) -> str:
    return paper.citation_key or paper.id


def family_name(name: Name) -> str:
    return f"{name.particle} {name.family}".lstrip()


def kind_of(paper: Paper) -> WorkKind:
    """Lists that name a venue but no kind of work are nearly always a conference's."""
    if paper.kind:
        return paper.kind
    if paper.venue == "arXiv" or (paper.arxiv and not paper.venue):
        return "preprint"
    if not paper.venue or paper.venue_is_label:
        return "other"
    return "journal" if paper.issue else "conference"


def entry_type_of(paper: Paper) -> str | None:
    """The source's own, if BibTeX can take it."""
    return paper.entry_type if paper.entry_type and _ENTRY_TYPE.fullmatch(paper.entry_type) else None


def outlet_of(paper: Paper) -> str | None:
    """The name to cite for where it appeared: the source's own words, or else the venue."""
    usual = KINDS[kind_of(paper)][1]
    names = (getattr(paper, field) for field in (usual, *OUTLETS) if field == usual or field != "book_series")
    return next(filter(None, names), None if paper.venue_is_label else paper.venue)


def work_type_of(paper: Paper) -> str | None:
    return paper.work_type or {"phdthesis": "PhD thesis", "mastersthesis": "Master's thesis"}.get(
        paper.entry_type or ""
    )


def cited_authors(paper: Paper) -> tuple[Name, ...]:
    """Pages list an edited book under its editors, but a citation must not call them authors."""
    return () if paper.kind == "book" and paper.authors == paper.editors else paper.authors


def cited_date(paper: Paper) -> list[str]:
    """The year, then month and day if known. A date in another year, such as a preprint's, is not the one to cite."""
    if paper.date and paper.date[:4] == str(paper.year):
        return paper.date.split("-")
    return [str(paper.year)] if paper.year else []


def web_links(paper: Paper) -> list[Link]:
    """A citation travels without the site, so a path inside the site would lead nowhere."""
    return [link for link in paper.links if not is_on_site(link.url)]


def further_values(paper: Paper, table: FieldTable, placed: frozenset[str]) -> Iterator[tuple[Field, Any]]:
    """Those that the paper has and a format has no place of its own for."""
    unplaced = _unplaced(table, placed)
    for name, value in table.known(paper).items():
        if (field := unplaced.get(name)) and not (field.type == "link" and is_on_site(value)):
            yield field, value


@lru_cache(maxsize=8)
def _unplaced(table: FieldTable, placed: frozenset[str]) -> dict[str, Field]:
    left_out = placed | _NEVER_FURTHER
    return {field.name: field for field in table if field.exported != "never" and field.name not in left_out}


def caveats(paper: Paper) -> str:
    found = ((DERIVED_TITLE, paper.title_derived), (NO_AUTHORS, not paper.authors))
    return ". ".join(caveat for caveat, applies in found if applies)


LINK_FIELDS: dict[LinkKind, str] = {
    "paper": "paper_url",
    "pdf": "pdf",
    "code": "code",
    "project": "website",
    "data": "data",
    "video": "video",
    "other": "links",
}


def as_text(field: Field, value: Any) -> str:
    """Of a value that is known."""
    return _WRITERS.get(field.type, str)(value)


def listed(items: Sequence[str], separator: str = "; ") -> str:
    """A semicolon shows a reader that the commas are inside the items, so even a lone item may need one."""
    if "," not in "".join(items):
        return separator.join(items)
    return "; ".join(items) + (";" if len(items) == 1 else "")


def urls_by_field(links: Iterable[Link]) -> dict[str, str]:
    """Other tools expect one address in `url`. The rest may hold several, between spaces."""
    found: dict[str, str] = {}
    for url, kind, _ in links:
        name = "url" if kind == "paper" and "url" not in found else LINK_FIELDS[kind]
        found[name] = f"{found[name]} {url}" if name in found else url
    return found


def link_labels(links: Iterable[Link]) -> str:
    return "; ".join([f"{link.url} {link.label}" for link in links if link.label])


_WRITERS: dict[FieldType, Callable[[Any], str]] = {
    "rich": lambda text: text.plain,
    "names": lambda names: "; ".join([name.text for name in names]),
    "choices": listed,
    "number": lambda number: format(Decimal(repr(number)).normalize(), "f"),
    "flag": lambda _: "true",
    "links": lambda links: " ".join([link.url for link in links]),
}
