"""What BibTeX, RIS and CSL need alike: a kind of work, names in parts, and a note of what is not known."""

from generator.model.link import LinkKind
from generator.model.name import Name
from generator.model.paper import Paper, WorkKind

DERIVED_TITLE = "Title derived from the abstract"
NO_AUTHORS = "Authors unknown"


def family_name(name: Name) -> str:
    return f"{name.particle} {name.family}".lstrip()


def kind_of(paper: Paper) -> WorkKind:
    """Lists that name a venue but no kind of work are nearly always a conference's."""
    if paper.kind:
        return paper.kind
    if paper.venue == "arXiv" or (paper.arxiv and not paper.venue):
        return "preprint"
    if not paper.venue:
        return "other"
    return "journal" if paper.issue else "conference"


def note(paper: Paper) -> str:
    if paper.authors and not paper.title_derived:
        return ""
    caveats = ((DERIVED_TITLE, paper.title_derived), (NO_AUTHORS, not paper.authors))
    return ". ".join(caveat for caveat, applies in caveats if applies)


def keyword_list(keywords: tuple[str, ...], separator: str = "; ") -> str:
    """A semicolon shows a reader that the commas are inside keywords, so even a lone keyword may need one."""
    if "," not in "".join(keywords):
        return separator.join(keywords)
    return "; ".join(keywords) + (";" if len(keywords) == 1 else "")


def urls_by_field(paper: Paper) -> dict[str, str]:
    """For BibTeX and CSV. Other tools expect one address in `url`; the rest may hold several, between spaces."""
    found: dict[str, str] = {}
    for url, kind, _ in paper.links:
        name = "url" if kind == "paper" and "url" not in found else LINK_FIELDS[kind]
        found[name] = f"{found[name]} {url}" if name in found else url
    return found


LINK_FIELDS: dict[LinkKind, str] = {
    "paper": "paper_url",
    "pdf": "pdf",
    "code": "code",
    "project": "website",
    "data": "data",
    "video": "video",
    "other": "links",
}
