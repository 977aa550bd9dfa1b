"""What BibTeX, RIS and CSL need alike: a kind of work, names in parts, and a note of what is not known."""

import re
from typing import NamedTuple

from generator.model.paper import LinkKind, Paper, WorkKind

DERIVED_TITLE = "Title derived from the abstract"
NO_AUTHORS = "Authors unknown"

_SUFFIX = re.compile(r"(Jr|Sr)\.?|II|III|IV")
_GROUP_WORDS = frozenset(
    ("and", "Team", "Group", "Consortium", "Collaboration", "Committee", "Institute", "University", "Laboratory",
     "Organisation", "Organization", "Association", "Society", "Foundation", "Project", "Inc", "Ltd")
)  # fmt: skip
_GROUP = re.compile(rf"[,;&()]|\b(?:{'|'.join(sorted(_GROUP_WORDS))})\b")


class Name(NamedTuple):
    family: str
    given: str = ""
    suffix: str = ""


def two_word_name(name: str) -> tuple[str, str] | None:
    """The family and given name, in the commonest case: two words of letters."""
    given, _, family = name.partition(" ")
    is_person = given.isalpha() and family.isalpha() and given not in _GROUP_WORDS and family not in _GROUP_WORDS
    return (family, given) if is_person else None


def split_name(name: str) -> Name:
    """The family name starts at the first lower-case word, or is the last word. A group's name stays whole."""
    if plain := two_word_name(name):
        return Name(*plain)
    words = name.split(" ")
    suffix = words.pop() if len(words) > 2 and _SUFFIX.fullmatch(words[-1]) else ""
    if suffix:
        words[-1] = words[-1].removesuffix(",")
    if len(words) < 2 or words[-1] == "." or _GROUP.search(" ".join(words)):
        return Name(name)
    start = next((at for at in range(1, len(words) - 1) if words[at].islower()), len(words) - 1)
    return Name(" ".join(words[start:]), " ".join(words[:start]), suffix)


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
    for url, kind in paper.links:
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
