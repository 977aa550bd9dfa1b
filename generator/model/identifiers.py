"""DOIs, arXiv ids and OpenReview ids: found in fields and addresses, and written as "doi:10.1234/owl" for look-ups."""

import re
from urllib.parse import unquote

from generator.text.urls import ARXIV_ID, DOI_PREFIX, unescaped

# The page that each kind of id stands for.
ID_ADDRESSES = {
    "doi": "https://doi.org/{}",
    "arxiv": "https://arxiv.org/abs/{}",
    "openreview": "https://openreview.net/forum?id={}",
}
_NOT_IN_PATH = re.compile('[<>#?" ]')
_DOI = re.compile(rf"(?<![\d.]){DOI_PREFIX}[^\s\"{{}}]+")
_ARXIV = re.compile(
    rf"(?:^(?:abs/)?(?=\S+(?: \[\S+\])?$)|arxiv(?:\.org/(?:abs|pdf|html)/|\.org:|[:.]? ?))({ARXIV_ID})", re.I
)
_OPENREVIEW = re.compile(r"openreview\.net/(?:forum|pdf|attachment)\?(?:[^\s&]{1,80}&){0,5}id=([\w-]+)", re.I)

_BARE_ARXIV = re.compile(
    r"(?i:arxiv: ?|(?:https?://)?(?:\w+\.)?arxiv\.org/(?:abs|pdf|html)/)?"
    rf"({ARXIV_ID})(?:v\d+)?(?:\.pdf)?/?(?:[?#]\S*)?"
)
_BARE_DOI = re.compile(rf"(?i)(?:doi:? ?|(?:dx\.)?doi\.org/|https?://[^\s?#]+?/)?{DOI_PREFIX[:-1]}(?:/|%2F)\S+")
# A field that is meant to hold an arXiv id need not prove it by a real month and archive.
_ARXIV_FIELD = re.compile(r"(?i)(?:arxiv:\s?|abs/)?(\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?/\d{7})(?:v\d+)?(?: ?\[.*\])?")
_ARXIV_CITATION = re.compile(r"(?i)(?:arxiv[: ]{1,2}|abs/)(\d{4}\.\d{4,5}|[a-z-]{2,20}/\d{7})")
_LAST_MONTH_OF_FOUR_DIGITS = 1500  # arXiv's numbers have had five digits since January 2015.
ARXIV_DOI = "10.48550/arxiv."
_LONGEST_BARE_ID = 400


def id_address(kind: str, identifier: str) -> str:
    return ID_ADDRESSES[kind].format(_NOT_IN_PATH.sub(lambda found: f"%{ord(found[0]):02X}", identifier))


def find_doi(text: str) -> str | None:
    """The first DOI in a field or URL, bare and in lower case."""
    if "10." not in text:
        return None
    found = _DOI.search(unquote(unescaped(text)))
    if not found:
        return None
    doi = found[0]
    if "://" in text[: found.start()]:
        doi = re.split("[?#&]", doi)[0]
        doi = re.sub(r"(?:\.pdf|/(?:full|abstract|pdf|epdf|meta))$", "", doi)
    doi = doi.rstrip(".,;:'/")
    for opening, closing in ("()", "[]", "<>"):
        if doi.endswith(closing) and doi.count(closing) > doi.count(opening):
            doi = doi[:-1].rstrip(".,;")
    return doi.lower() if doi.partition("/")[2] else None


def find_arxiv(text: str) -> str | None:
    """The arXiv id, without its version, in a URL, a DOI, "arXiv:…" or a field that holds nothing else."""
    found = _ARXIV.search(text.strip())
    return found[1] if found else None


def arxiv_in_field(text: str) -> str | None:
    """Read a field that holds an arXiv id and nothing else, and drop the id's version."""
    found = _ARXIV_FIELD.fullmatch(text)
    return found[1] if found else None


def arxiv_in_citation(text: str) -> str | None:
    """Find the id in a venue or volume, such as Google Scholar's "arXiv preprint arXiv:…" and DBLP's "abs/…"."""
    found = _ARXIV_CITATION.search(text)
    return found[1] if found else None


def arxiv_month(identifier: str) -> str | None:
    """The month in which arXiv gave out an id, as in "2024-05"."""
    found = re.match(r"(\d\d)(0[1-9]|1[0-2])", identifier.rpartition("/")[2])
    if not found:
        return None
    century = "19" if "/" in identifier and found[1].startswith("9") else "20"
    return f"{century}{found[1]}-{found[2]}"


def with_lost_zeros(arxiv_id: str) -> str:
    """Restore the outer zeros of an arXiv id, which a spreadsheet drops when it takes the id for a number."""
    found = re.fullmatch(r"(\d{3,4})\.(\d{1,4})", arxiv_id)
    if not found:
        return arxiv_id
    month, number = found.groups()
    digits = 5 if int(month) > _LAST_MONTH_OF_FOUR_DIGITS else 4
    return f"{month:0>4}.{number.ljust(digits, '0')}"


def find_openreview(text: str) -> str | None:
    found = _OPENREVIEW.search(text)
    return found[1] if found else None


def bare_id(text: str) -> str | None:
    """The id, if the text is nothing but an arXiv id, a DOI or the address of one."""
    if len(text) > _LONGEST_BARE_ID:
        return None
    text = text.strip()
    arxiv = _BARE_ARXIV.fullmatch(text)
    if arxiv:
        return arxiv_lookup_id(arxiv[1])
    doi = find_doi(text) if _BARE_DOI.fullmatch(text) else None
    if not doi:
        return None
    if doi.startswith(ARXIV_DOI):
        return arxiv_lookup_id(doi.removeprefix(ARXIV_DOI))
    return f"doi:{doi}"


def arxiv_lookup_id(identifier: str) -> str:
    """An arXiv id as it is looked up. The subject class goes, since arXiv gives math.GT/0309136 as math/0309136."""
    return "arxiv:" + re.sub(r"\.[A-Za-z]{2}/", "/", identifier)
