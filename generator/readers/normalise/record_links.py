"""A record's links and its own identifiers."""

import re
from collections.abc import Iterator
from typing import Any, get_args
from urllib.parse import unquote, urljoin

from generator.model.identifiers import ID_ADDRESSES, find_arxiv, find_doi, find_openreview, id_address
from generator.model.link import (
    LABELLED_KINDS,
    Link,
    LinkKind,
    labelled,
    make_link,
    mentioned_in,
    unique_links,
    with_code_on_project_page,
)
from generator.readers.entry import Fields, Remark, SourceDefaults
from generator.readers.normalise.texts import plain_text, short_text
from generator.readers.normalise.values import as_list, filled, text_of
from generator.readers.publication.private_text import has_address, is_local, shown
from generator.text import RichText
from generator.text.patterns import regex

_KINDS: dict[str, LinkKind] = {kind: kind for kind in get_args(LinkKind)} | {"url": "paper"}
_LABELS = {label.lower(): label for label in LABELLED_KINDS}
_ARXIV_ID = regex(r"(?i)(?:arxiv:\s?|abs/)?(\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?/\d{7})(?:v\d+)?(?: ?\[.*\])?")
_ARXIV_CITATION = regex(r"(?i)(?:arxiv[: ]{1,2}|abs/)(\d{4}\.\d{4,5}|[a-z-]{2,20}/\d{7})")
_ARXIV_DOI = "10.48550/arxiv."
_ONE_ADDRESS = regex(r"https?://(?:[!#-+\--:=?-\[\]-z~]++|,(?!http))++")
_NEXT_ADDRESS = regex(r"[\s;,|]{1,5}(?=https?://|www\.|github\.com/|files/)")
_FILE_NAME = regex(r"(?i)[^/]*\.(pdf|html?|zip|pptx?|key|mp4|png|jpe?g|gif|webp|svg|txt|md|py|ps|gz|ipynb|docx?)")
_HOST = regex(r"(?i)(https?:)?//|([a-z0-9-]+\.)+[a-z]{2,}(/|$)")
_LONGEST_LABEL = 60
_OPENREVIEW_FILE = regex(r"/(pdf|attachment)[/?]")


class RecordLinks:
    """Ids come only from id and link fields. An abstract may mention any paper."""

    def __init__(self, fields: Fields, abstract: RichText, defaults: SourceDefaults) -> None:
        self.remarks: list[Remark] = []
        self.ids: dict[str, str] = {}
        self._base_url = defaults.base_url or fields.get("base_url")
        self._has_files = defaults.has_files
        self._is_in_prose = "in_prose" in fields
        self._is_latex = bool(fields.get("latex"))
        for name in ID_ADDRESSES:
            if name in fields:
                self._read_id(name, self._text(fields[name]))

        for name in ("venue", "volume"):  # As in Google Scholar's "arXiv preprint arXiv:..." and DBLP's "abs/...".
            if isinstance(text := fields.get(name), str) and (cited := _ARXIV_CITATION.search(text)):
                self._keep_id("arxiv", cited[1])

        mentioned = mentioned_in(abstract) if abstract else ()
        links: list[Link] = []
        for name, value in sorted(fields.get("links", ()), key=lambda pair: pair[0] != "url"):
            for kind, link in self._read_links(name, value):
                links.append(link)
                is_only_mentioned = mentioned and any(link.url == other.url for other in mentioned)
                if kind in ("url", "links", "paper", "pdf") and not (is_only_mentioned or link.label):
                    self._read_ids_in(link.url)
        addresses = [id_address(name, value) for name, value in self.ids.items()]
        if (pmid := short_text(fields, "pmid")).isdecimal() and pmid.strip("0"):
            addresses.append(f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/")
        links += filter(None, [make_link(address, "paper") for address in addresses])
        public = unique_links([link for link in (*links, *mentioned) if not has_address(link.url)])
        self.links = with_code_on_project_page(public, abstract)

    def address(self, name: str, value: Any, quietly: bool) -> str | None:
        """The value of a field that holds one link. A file's name is kept for local_files.py to look for."""
        text = self._text(value)
        if _is_relative_file(text) and (self._has_files or not self._base_url):
            return text
        before, links = len(self.remarks), self._links_in(text, name)
        if quietly:
            self.remarks[before:] = [(message, "note") for message, _ in self.remarks[before:]]
        return links[0].url if links and not has_address(links[0].url) else None

    def _text(self, value: Any) -> str:
        text = filled(value)
        if self._is_latex and ("\\" in text or "{" in text):
            text = re.sub(r"\\url\b|\\(?=[_%&#~$])|[{}]", "", re.sub(r"\\href\{([^{}]*)\}.*", r"\1", text))
        return text

    def _read_id(self, name: str, text: str) -> None:
        if not text or text == "0":  # Some databases write 0 for none.
            return
        if name == "arxiv":
            bare = _ARXIV_ID.fullmatch(_with_zeros(text))
            found = bare[1] if bare else find_arxiv(text)
        elif name == "openreview":
            found = text if re.fullmatch(r"[\w-]{1,40}", text, re.ASCII) else find_openreview(text)
        else:
            found = find_doi(text)
        if found and not has_address(found):
            self._keep_id(name, found)
        else:
            self.remarks.append((f"the {name} field{shown(text)} is not a valid id, and was left out", "warning"))

    def _read_ids_in(self, url: str) -> None:
        if "doi" in url and re.search(r"doi\.org/10\.|/doi/(\w+/)?10\.", url):
            self._keep_id("doi", find_doi(unquote(re.split("[?#]", url)[0])))
        elif "arxiv.org" in url:
            self._keep_id("arxiv", find_arxiv(url))
        elif "openreview.net" in url:
            self._keep_id("openreview", find_openreview(url))

    def _keep_id(self, name: str, value: str | None) -> None:
        if value and name == "doi":
            value = value.lower()
            # arXiv's own DOI must not set a preprint apart from its published version.
            if value.startswith(_ARXIV_DOI):
                name, value = "arxiv", value.removeprefix(_ARXIV_DOI)
        if value:
            self.ids.setdefault(name, value)

    def _read_links(self, name: str, value: Any) -> Iterator[tuple[str, Link]]:
        """Each link, with the kind that the source gives it."""
        if type(value) is str and _ONE_ADDRESS.fullmatch(value) and (link := make_link(value, _KINDS.get(name))):
            yield name, labelled(link, _LABELS[name]) if name in _LABELS else link
            return
        items = as_list(value)
        if isinstance(value, dict) and not text_of(value):
            items = [{"kind": kind, "url": url} for kind, url in value.items() if name == "links"]
        for item in [value] if items is None else items:
            parts = item if isinstance(item, dict) else {}
            given = text_of([parts.get("kind"), parts.get("name")]).lower()
            kind = given if given in _KINDS or given in _LABELS else name
            label = plain_text(parts.get("label"), self._is_latex)[:_LONGEST_LABEL] or _LABELS.get(kind)
            text = self._text(parts.get("url") or parts.get("href") or item)
            for part in _NEXT_ADDRESS.split(text) if " " in text or text.count("//") != 1 else [text]:
                for found in self._links_in(part.strip(" ;,<>"), kind):
                    link = labelled(found, label) if label else found
                    yield kind, link._replace(kind=_KINDS[given]) if given in _KINDS else link

    def _links_in(self, text: str, name: str) -> list[Link]:
        hint = _KINDS.get(name)
        if not _ONE_ADDRESS.fullmatch(text):
            if not text:
                return []
            if is_local(text) or has_address(text):
                self.remarks.append((f"the {name} field is a local path or e-mail address, and was left out", "note"))
                return []
            if self._has_files and _is_relative_file(text) and not _OPENREVIEW_FILE.match(text):
                return [Link(text, "pdf" if name in ("url", "links") and text.endswith(".pdf") else hint or "other")]
            address = self._absolute(text, name)
            if address is None:
                return self._links_in_prose(text, name)
            text = address
        link = make_link(text, hint)
        if link is None:
            self._report_unusable(text, name)
        return [link] if link else []

    def _absolute(self, text: str, name: str) -> str | None:
        """The address that a field holding one link, id or relative path stands for."""
        if re.match(r"(?i)(doi: ?)?10\.\d{4,9}/", text):
            return id_address("doi", find_doi(text) or "")
        if arxiv := _ARXIV_ID.fullmatch(text):
            return id_address("arxiv", arxiv[1])
        if _HOST.match(text) and not _FILE_NAME.fullmatch(text):
            if " " in text and not text.lower().endswith(".pdf"):
                return None
            return f"https:{text}" if text.startswith("//") else text.replace(" ", "%20")
        is_path = _FILE_NAME.fullmatch(text.rpartition("/")[2]) or ("/" in text and " " not in text)
        if not is_path or ":" in text or "](" in text:
            return None
        if "openreview" in self.ids and _OPENREVIEW_FILE.match(text):
            return f"https://openreview.net{text}"
        if name == "code" and re.fullmatch(r"[\w-]+/[\w-]+", text) and not self._base_url:
            return None
        try:
            return urljoin(self._base_url.rstrip("/") + "/", text.replace(" ", "%20")) if self._base_url else None
        except ValueError:
            return None

    def _links_in_prose(self, text: str, name: str) -> list[Link]:
        found = mentioned_in(RichText.parse(text)) if not _FILE_NAME.fullmatch(text) else ()
        if not found and re.search(r"[/:]|\w\.[A-Za-z]", text):  # "Yes" or "on request" is no failed link.
            self._report_unusable(text, name)
        return [make_link(link.url, _KINDS.get(name)) or link for link in found]

    def _report_unusable(self, text: str, name: str) -> None:
        if ":" in text or " " in text or (_HOST.match(text) and not _FILE_NAME.fullmatch(text)):
            cause = "is not an http(s) address, and was left out"
        else:
            cause = "is relative, and was left out; set the source's files or base_url to resolve it"
        is_expected = self._is_in_prose or name == "talk"  # A column called Talk may as well hold a time.
        self.remarks.append((f"the {name} link{shown(text)} {cause}", "note" if is_expected else "warning"))


def _is_relative_file(text: str) -> bool:
    is_file = _FILE_NAME.fullmatch(text.rpartition("/")[2]) and not re.search(r":|\]\(", text)
    return bool(is_file) and not (is_local(text) or has_address(text) or ("/" in text and _HOST.match(text)))


def _with_zeros(arxiv_id: str) -> str:
    """A spreadsheet takes an id for a number and drops its outer zeros. Ids have had five digits since 2015."""
    number = re.fullmatch(r"(\d{3,4})\.(\d{1,4})", arxiv_id)
    if not number:
        return arxiv_id
    return f"{number[1]:0>4}.{number[2].ljust(5 if int(number[1]) > 1500 else 4, '0')}"
