"""What a record says about where it appeared."""

import re
from functools import lru_cache

from generator.model.paper import Work

# arXiv, SSRN, Research Square, Preprints.org, ChemRxiv, TechRxiv, Zenodo, OSF's servers, figshare, PeerJ Preprints,
# Authorea, and bioRxiv with medRxiv under their new prefix and their old.
_PREPRINT_DOI = re.compile(
    r"10\.(?:(?:48550|2139|21203|20944|26434|36227|5281|31219|31234|31235|6084|7287|22541|64898)/|1101/\d)"
)
_PREPRINT_SERVER = re.compile(r"rxiv\b|^corr\b|^ssrn\b|preprint|^research square$", re.I)
_HOME_PAGE = re.compile(r"://[^/]+(?:/~[^/]*)?/?$")
# The last part of a list's address has only such words, as in accepted-papers-2025.html.
_NAME_OF_LIST = re.compile(
    r"(?:publications?|papers|pubs|research|home|index|proceedings|program(?:me)?|accepted|schedule|agenda|posters"
    r"|talks|orals|abstracts|articles|preprints|contributions|submissions|awards|archive|bibliography|contents|toc"
    r"|list|all|of|technical|conference|workshops?|(?:main|research)[-_]?track|(?:session|day|track)s?[-_]?\d?"
    r"|(?:19|20)\d\d|[-_])++(?:\.[a-z]+)?"
)


def is_preprint(work: Work) -> bool:
    if work.venue:
        return _is_preprint_server(work.venue)
    return work.kind == "preprint" or (bool(work.arxiv or work.doi) and not publisher_doi(work))


@lru_cache(maxsize=1024)
def _is_preprint_server(venue: str) -> bool:
    return bool(_PREPRINT_SERVER.search(venue))


def is_workshop(work: Work) -> bool:
    return "workshop" in f"{work.venue} {work.status}".lower()


def published_venue(work: Work) -> str | None:
    return None if not work.venue or is_preprint(work) else work.venue.casefold()


def publisher_doi(work: Work) -> str | None:
    """The DOI, unless it is a preprint server's or a repository's. A paper has one such DOI at most."""
    is_deposited_copy = work.publisher and not (work.venue or work.kind)
    return None if not work.doi or is_deposited_copy or is_preprint_doi(work.doi) else work.doi


def is_preprint_doi(doi: str) -> bool:
    return bool(_PREPRINT_DOI.match(doi))


def identifiers(work: Work) -> set[str]:
    """Its ids as messages name them, such as "DOI 10.5555/owls"."""
    named = (("DOI", work.doi), ("arXiv id", work.arxiv), ("OpenReview id", work.openreview))
    return {f"{kind} {value}" for kind, value in named if value}


def own_pages(work: Work) -> set[str]:
    """The links that may be this paper's alone: not its code, nor a home page or a list of publications."""
    urls = (link.url for link in work.links if link.kind not in ("code", "data"))
    return {url for url in urls if not _is_home_page_or_list(url, work.venue or "")}


def _is_home_page_or_list(url: str, venue: str) -> bool:
    name = url.lower().rstrip("/").rpartition("/")[2]
    if _HOME_PAGE.search(url) or _NAME_OF_LIST.fullmatch(name):
        return True
    return name == venue.lower() or bool(_NAME_OF_LIST.fullmatch(name.removeprefix(venue.lower())))


def first_page(work: Work) -> str | None:
    return re.split("[-–]", work.pages)[0].strip() if work.pages else None


def differ(first: object, second: object) -> bool:
    """Whether both values are known, and not the same."""
    return bool(first and second) and first != second
