"""Web addresses, DOIs and arXiv ids as people type them in running text."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

ARXIV_NUMBER = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"  # The form of its ids since 2007.
ARXIV_ID = rf"(?:{ARXIV_NUMBER}|[a-z]{{2,8}}(?:-[a-z]{{2,3}})?(?:\.[A-Z]{{2}})?/\d{{7}})(?!\d)"
DOI_PREFIX = r"10\.\d{4,9}/"

# Without a scheme, only these endings make a host: model.py, Node.js and paper.pdf are not addresses.
_COMMON_ENDINGS = "com|org|net|edu|gov|io|ai|dev|app|info|page|site|xyz|science|cc|co"
_ENDINGS = (
    f"{_COMMON_ENDINGS}|bio|blog|cloud|int|link|ml|online|pub|run|space|tech|tools|website|wiki|ar|at|au|be|br|ca|ch|cl"
    "|cn|cz|de|dk|ee|es|eu|fi|fm|fr|gd|gg|gl|gle|gr|gy|hk|hu|id|ie|il|in|ir|it|jp|kr|ly|me|ms|mx|nl|no|nz|pl|pt|ro|ru|sa"
    "|se|sg|si|sk|tr|tv|tw|ua|uk|us|vn|za"
)
_LABEL = r"[A-Za-z0-9][A-Za-z0-9-]{0,62}+"
_HOST = rf"(?:{_LABEL}\.){{1,8}}(?:{_ENDINGS})(?![A-Za-z0-9@-])"
_LETTER = r"A-Za-z0-9\u00c0-\u024f\u0370-\u052f"
_PIECE = rf"(?!(?<![=/])https?://)[{_LETTER}_.~:/?#@!&+=%-]|[,;](?!https?:|www\.)|\\[_%#&]|'(?=[a-z])"
_REST = rf"(?:{_PIECE}|\((?:{_PIECE}){{0,200}}+\))*+"

_CLUE = re.compile(rf"://|\.(?:(?:{_ENDINGS})(?![a-z])|(?<=www\.)|(?<=10\.)\d{{4,9}}/)|X[iI][vV][: ]|xiv[: ]")
_ADDRESS = re.compile(
    rf"(?P<full>(?i:https?)://{_REST})"
    rf"|(?<![A-Za-z0-9.@/\\-])(?:(?P<arxiv>(?i:arxiv)(?: preprint)?(?:: ?| )(?P<id>{ARXIV_ID})(?:v\d+)?)"
    rf"|(?P<doi>{DOI_PREFIX}{_REST})"
    rf"|(?P<bare>(?:www(?:\.{_LABEL}){{2,8}}|{_HOST})(?:(?::\d{{2,5}})?/{_REST})?))"
)
_SITE = re.compile(r"www\.|.*(?:/|\.git(?:hub|lab)\.io$|\.readthedocs\.io$)")
_LOWER_CASE_SITE = re.compile(rf"[a-z0-9.-]{{3,}}\.(?:{_COMMON_ENDINGS})")
_INVITATION = re.compile(r"(?:\b(?:at|see|visit|website|page|available (?:on|from))|:) [(\[]?$", re.I)
_GLUED_SENTENCE = re.compile(
    r"\.(?:[A-Z][a-z]++(?:[:,](?!\d)|(?= (?!and |or |for |with |to |under |which |in |on )[a-z]))"
    r"|(?:A|The|This|These|We|Our|In|It|To|For|All|Code|Keywords)(?= ))"
)
_TEX_ESCAPE = re.compile(r"\\(?=[_%#&~$])")
_WEB_ADDRESS = re.compile(
    r"(https?)://((?:[^\W_][\w-]*+\.)*+[^\W_][\w-]*+\.?(?::\d{1,5})?|\[[0-9a-f:]+\])([/?#].*)?", re.I
)
_SCHEMELESS = re.compile(rf"(?:www\.|{_HOST}(?:[:/?#]|$))")
_UNSAFE = re.compile(r"""[\s"<>\\^`{|}\x00-\x1f\x7f-\x9f\ud800-\udfff]""")


class FoundAddress(NamedTuple):
    start: int
    end: int
    label: str
    url: str


def web_url(typed: str) -> str | None:
    """The http(s) URL that was meant, safe to put in an attribute; None for any other scheme or a relative path."""
    url = unescaped(typed.strip())
    if url.startswith("//"):
        url = "https:" + url
    elif _SCHEMELESS.match(url):
        url = "https://" + url
    parts = _WEB_ADDRESS.fullmatch(url)
    if not parts:
        return None
    path = _UNSAFE.sub(lambda unsafe: quote(unsafe[0], errors="replace"), parts[3] or "")
    return f"{parts[1].lower()}://{parts[2]}{path}"


def is_name_of(label: str, url: str) -> bool:
    """Whether a link's label is its address, in one spelling or another."""
    return web_url(label) == url or any(address.url == url for address in find_addresses(label))


def unescaped(url: str) -> str:
    return _TEX_ESCAPE.sub("", url) if "\\" in url else url


def find_addresses(text: str) -> Iterator[FoundAddress]:
    """Each address in the text, without the punctuation around it."""
    clue = _CLUE.search(text)  # Far quicker than looking for a whole address.
    if not clue:
        return
    for found in _ADDRESS.finditer(text, text.rfind(" ", 0, clue.start()) + 1):
        start = found.start()
        if found["arxiv"]:
            yield FoundAddress(start, found.end(), found[0], f"https://arxiv.org/abs/{found['id']}")
            continue
        typed = _trimmed(text, start, found.end())
        label = unescaped(typed)
        before = text[max(0, start - 20) : start]
        url = None
        if found["doi"]:
            url = _doi_url(label, before)
        elif found["full"] or _is_site(label, before):
            url = web_url(label)
        if url:
            yield FoundAddress(start, start + len(typed), label, url)


def _doi_url(doi: str, before: str) -> str | None:
    is_ratio = not doi.partition("/")[2].strip("0123456789.") and "doi" not in before.lower()
    if is_ratio or doi.endswith("/"):
        return None
    return web_url(f"https://doi.org/{doi}")


def _is_site(label: str, before: str) -> bool:
    """Whether an address without a scheme is meant as one, and is not a company's name such as Amazon.com."""
    return bool(_SITE.match(label) or (_LOWER_CASE_SITE.fullmatch(label) and _INVITATION.search(before)))


def _trimmed(text: str, start: int, end: int) -> str:
    """An address without the punctuation, or the start of the next sentence, that is stuck to its end."""
    last_step = max(start, text.rfind("/", start, end))
    glued = _GLUED_SENTENCE.search(text, last_step, end + 8)
    if glued:
        end = min(end, glued.start())
    punctuation = ".,;:!?&#\\"
    if text[start - 1 : start] == "_":  # It stands in emphasis.
        punctuation += "_"
    return text[start:end].rstrip(punctuation).removesuffix("---").removesuffix("--")
