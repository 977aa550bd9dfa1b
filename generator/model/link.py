"""A paper's links: found in its text or given by a source, each with a kind."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, cast
from urllib.parse import unquote

from generator.model.identifiers import find_arxiv, find_doi, id_address
from generator.text import RichText
from generator.text.marks import LINKED, unstyled
from generator.text.urls import DOI_PREFIX, web_url

LinkKind = Literal["code", "project", "data", "paper", "pdf", "video", "other"]

# Links that go with a paper but are not the paper, whatever kind of file they lead to.
LABELLED_KINDS: dict[str, LinkKind] = {"Slides": "other", "Poster": "other", "Talk": "video", "Supplement": "other"}


class Link(NamedTuple):
    url: str  # An http(s) address, or the path of a published file from the site's root.
    kind: LinkKind
    label: str = ""  # What the curator calls it, where that says more than its kind.


def is_on_site(url: str) -> bool:
    return "://" not in url


def _sites(names: str) -> str:
    return rf"(?:[\w-]++\.)*?(?:{'|'.join(map(re.escape, names.split()))})(?![\w.-])"


# The first rule that matches an address, less its scheme, gives its kind.
_KIND_BY_ADDRESS: dict[LinkKind, str] = {
    "code": _sites(
        "github.com gitlab.com bitbucket.org codeberg.org gitee.com 4open.science sourceforge.net git.io "
        "codeocean.com colab.research.google.com"
    )
    + r"|git(?:lab|hub)?\.[\w-]+\.",
    "pdf": r"[^?#]*(?:\.pdf(?:[?#]|$)|/pdf(?:[/?]|$))",
    "video": _sites("youtube.com youtu.be vimeo.com slideslive.com bilibili.com videolectures.net")
    + r"|[^?#]*\.(?:mp4|webm|mov)$",
    "data": _sites("zenodo.org figshare.com kaggle.com osf.io datadryad.org physionet.org data.mendeley.com")
    + r"|(?:huggingface|hf)\.co/datasets/|dataverse\.|(?:dx\.)?doi\.org/10\.(?:5281|6084|5061|7910)/",
    "paper": _sites(
        "arxiv.org doi.org openreview.net aclanthology.org aclweb.org mlr.press jmlr.org papers.nips.cc biorxiv.org "
        "proceedings.neurips.cc openaccess.thecvf.com ieeexplore.ieee.org dl.acm.org link.springer.com ojs.aaai.org "
        "sciencedirect.com nature.com medrxiv.org semanticscholar.org pubmed.ncbi.nlm.nih.gov ijcai.org ssrn.com"
    ),
    "project": _sites("github.io gitlab.io sites.google.com readthedocs.io netlify.app vercel.app pages.dev")
    + r"|(?:huggingface|hf)\.co/spaces/",
}
_KIND_BY_WORD: dict[LinkKind, str] = {
    "project": r"project|web ?(?:site|page)|home ?page|demos?\b|项目",
    "code": r"code|implementation|software|library|toolkit|toolbox|package|repository|open.source|代码",
    "data": r"data(?:sets?|base)?\b|corpus|corpora|benchmark|annotations|数据",
    "video": r"videos?\b|视频",
    "paper": r"(?:full|extended) (?:version|paper)|preprint|technical report",
}
_ADDRESS_RULES = re.compile("|".join(f"(?P<{kind}>{rule})" for kind, rule in _KIND_BY_ADDRESS.items()), re.I)
_WORD_RULES = [(kind, re.compile(rf"(?<![a-z])(?:{rule})", re.I)) for kind, rule in _KIND_BY_WORD.items()]
# "Code" as something on offer, not as a subject: "code and videos", but neither "code generation" nor "latent codes".
_CODE_ON_OFFER = re.compile(
    r"(?i)(?<!latent )(?<!sparse )(?<!generated )(?<![\w-])(?:code(?:s|base)?|implementations?)"
    r"(?= ?[,:&/(\x15.]| ?$"
    r"| (?:and|is|are|at|on|in|to|for|of|can|may|will|has|have|here|available|released?|publicly)\b)"
    r"|代码"
)
_PROJECT_PAGE = re.compile(
    r"(?i)\b(?:project|our|accompanying|companion)(?:['’]s)? (?:web|home)? ?(?:page|site)|项目主页"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s(?=[A-Z])|[。\n]")
_VAGUE_KINDS = ("other", "paper", "project")  # Where a source says no more, the address may.


def make_link(url: str, hint: LinkKind | None = None) -> Link | None:
    """A link from a URL, DOI or "arXiv:" id; None unless it leads to the web. `hint` is what the source calls it."""
    address = web_url(url) or _url_of_id(url.strip())
    if not address:
        return None
    kind = hint or "other"
    if kind in _VAGUE_KINDS:
        found = _kind_by_address(address)
        # Zenodo, OSF and the like hold papers as well as data.
        if found and (kind, found) != ("paper", "data"):
            kind = found
    return Link(address, kind)


def labelled(link: Link, label: str) -> Link:
    return Link(link.url, LABELLED_KINDS.get(label, link.kind), label)


def links_in(text: RichText) -> tuple[Link, ...]:
    """The links of a paper that has only those in this text."""
    return with_code_on_project_page(mentioned_in(text), text)


def mentioned_in(text: RichText) -> tuple[Link, ...]:
    """The links in a text. Where the address does not tell the kind, the words that lead up to it do."""
    found = [Link(url, _kind_by_address(url) or _kind_by_words(words)) for url, words in text.links()]
    return unique_links(found) if found else ()


def with_code_on_project_page(links: tuple[Link, ...], text: RichText) -> tuple[Link, ...]:
    """Make a project page the paper's code link, if it has no other and the text says that the code is there."""
    pages = [link for link in links if link.kind == "project" and not link.label]
    if not pages or any(link.kind == "code" for link in links):
        return links
    for sentence in filter(_CODE_ON_OFFER.search, _SENTENCE_END.split(unstyled(text.source))):
        places = {place_of(link[1]) for link in LINKED.finditer(sentence)}
        meant = [page for page in pages if place_of(page.url) in places]
        if not meant and _PROJECT_PAGE.search(sentence):
            meant = pages
        if meant:
            return tuple(link._replace(kind="code") if link is meant[0] else link for link in links)
    return links


def unique_links(links: Iterable[Link]) -> tuple[Link, ...]:
    """The first of each set of links that lead to the same place, with the first label or definite kind."""
    kept: dict[str, Link] = {}
    for link in links:
        place = place_of(link.url)
        first = kept.setdefault(place, link)
        if _says_more(link, first):
            kept[place] = link._replace(url=first.url)
    return tuple(kept.values())


def _says_more(link: Link, first: Link) -> bool:
    """Whether a second link to a place describes it better than the first did."""
    if first.label:
        return False
    if first.kind == "other" or (first.kind == "project" and link.kind == "code"):
        return True
    return bool(link.label) and first.kind != "paper"


def _url_of_id(text: str) -> str | None:
    if re.match(rf"(?i:doi:? *)?{DOI_PREFIX}", text):
        doi = find_doi(text)
        return doi and web_url(f"https://doi.org/{doi.replace('#', '%23').replace('?', '%3F')}")
    if text[:6].lower() == "arxiv:":
        arxiv = find_arxiv(text)
        return arxiv and id_address("arxiv", arxiv)
    return None


def _kind_by_address(url: str) -> LinkKind | None:
    found = _ADDRESS_RULES.match(url.partition("://")[2])
    return cast(LinkKind, found.lastgroup) if found else None


def _kind_by_words(words: str) -> LinkKind:
    return next((kind for kind, rule in _WORD_RULES if rule.search(words)), "other")


def place_of(url: str) -> str:
    """A key that is equal for addresses that lead to the same place."""
    if is_on_site(url):
        return url
    host, _, path = url.partition("://")[2].partition("/")
    host, path = host.lower().removeprefix("www.").removeprefix("dx."), path.rstrip("/")
    if host in ("github.com", "gitlab.com", "doi.org"):
        path = unquote(path).lower().removesuffix(".git").removesuffix("#readme")
    elif host == "arxiv.org":
        path = re.sub(r"(?:v\d+)?(?:\.pdf)?$", "", path)
    return f"{host}/{path}"
