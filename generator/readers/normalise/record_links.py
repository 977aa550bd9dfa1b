"""A record's links and its own identifiers."""

import re
from collections.abc import Iterator
from typing import Any, get_args
from urllib.parse import unquote, urljoin

from generator.model.identifiers import (
    ARXIV_DOI,
    ID_ADDRESSES,
    arxiv_in_citation,
    arxiv_in_field,
    find_arxiv,
    find_doi,
    find_openreview,
    id_address,
    with_lost_zeros,
)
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
from generator.text.urls import DOI_PREFIX

LONGEST_LABEL = 60

_KINDS: dict[str, LinkKind] = {kind: kind for kind in get_args(LinkKind)} | {"url": "paper"}
_LABELS = {label.lower(): label for label in LABELLED_KINDS}
_ONE_ADDRESS = re.compile(r"https?://(?:[!#-+\--:=?-\[\]-z~]++|,(?!http))++")
_NEXT_ADDRESS = re.compile(r"[\s;,|]{1,5}(?=https?://|www\.|github\.com/|files/)")
_FILE_NAME = re.compile(r"(?i)[^/]*\.(pdf|html?|zip|pptx?|key|mp4|png|jpe?g|gif|webp|svg|txt|md|py|ps|gz|ipynb|docx?)")
_HOST = re.compile(r"(?i)(https?:)?//|([a-z0-9-]+\.)+[a-z]{2,}(/|$)")
_OPENREVIEW_FILE = re.compile(r"/(pdf|attachment)[/?]")


class RecordLinks:
    """The links and ids of one record. Ids come only from id and link fields, since an abstract may cite any paper."""

    def __init__(self, fields: Fields, abstract: RichText, defaults: SourceDefaults) -> None:
        self.remarks: list[Remark] = []
        self.ids: dict[str, str] = {}
        self._base_url = defaults.base_url or fields.get("base_url")
        self._has_files = defaults.has_files
        self._is_in_prose = "in_prose" in fields
        self._is_latex = bool(fields.get("latex"))

        fields = _with_page_as_link(fields)
        self._read_id_fields(fields)
        mentioned = mentioned_in(abstract) if abstract else ()
        links = self._read_link_fields(fields, {link.url for link in mentioned})
        links += self._links_of_ids(fields)
        links += mentioned
        public = unique_links([link for link in links if not has_address(link.url)])
        self.links = with_code_on_project_page(public, abstract)

    def address(self, name: str, value: Any, quietly: bool) -> str | None:
        """Read a field that holds one link. A file's name is kept for local_files.py to look for."""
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
            text = re.sub(r"\\href\{([^{}]*)\}.*", r"\1", text)
            text = re.sub(r"\\url\b|\\(?=[_%&#~$])|[{}]", "", text)
        return text

    def _read_id_fields(self, fields: Fields) -> None:
        for name in ID_ADDRESSES:
            if name in fields:
                self._read_id(name, self._text(fields[name]))
        for name in ("venue", "volume"):
            if isinstance(fields.get(name), str):
                self._keep_id("arxiv", arxiv_in_citation(fields[name]))

    def _read_link_fields(self, fields: Fields, mentioned_urls: set[str]) -> list[Link]:
        """Read the links, the paper's own first. One to the paper itself may give its id."""
        links = []
        for name, value in sorted(fields.get("links", ()), key=lambda pair: pair[0] != "url"):
            for kind, link in self._read_links(name, value):
                links.append(link)
                if kind in ("url", "links", "paper", "pdf") and not link.label and link.url not in mentioned_urls:
                    self._read_ids_in(link.url)
        return links

    def _links_of_ids(self, fields: Fields) -> list[Link]:
        addresses = [id_address(name, value) for name, value in self.ids.items()]
        pmid = short_text(fields, "pmid")
        if pmid.isdecimal() and pmid.strip("0"):
            addresses.append(f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/")
        links = [make_link(address, "paper") for address in addresses]
        return [link for link in links if link]

    def _read_id(self, name: str, text: str) -> None:
        if not text or text == "0":  # Some databases write 0 for none.
            return
        if name == "arxiv":
            found = arxiv_in_field(with_lost_zeros(text)) or find_arxiv(text)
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
            if value.startswith(ARXIV_DOI):
                name, value = "arxiv", value.removeprefix(ARXIV_DOI)
        if value:
            self.ids.setdefault(name, value)

    def _read_links(self, name: str, value: Any) -> Iterator[tuple[str, Link]]:
        """Give each link in one field, with the kind that the source gives it."""
        is_one_address = type(value) is str and _ONE_ADDRESS.fullmatch(value)
        link = make_link(value, _KINDS.get(name)) if is_one_address else None
        if link:
            if name in _LABELS:
                link = labelled(link, _LABELS[name])
            yield name, link
            return
        items = as_list(value)
        if isinstance(value, dict) and not text_of(value):
            items = [{"kind": kind, "url": url} for kind, url in value.items() if name == "links"]
        if items is None:
            items = [value]
        for item in items:
            yield from self._read_item(name, item)

    def _read_item(self, name: str, item: Any) -> Iterator[tuple[str, Link]]:
        """Read a text of addresses, or an object that gives one with its kind and label."""
        parts = item if isinstance(item, dict) else {}
        given = text_of([parts.get("kind"), parts.get("name")]).lower()
        kind = given if given in _KINDS or given in _LABELS else name
        label = plain_text(parts.get("label"), self._is_latex)[:LONGEST_LABEL] or _LABELS.get(kind)
        text = self._text(parts.get("url") or parts.get("href") or item)
        is_one_address = " " not in text and text.count("//") == 1
        addresses = [text] if is_one_address else _NEXT_ADDRESS.split(text)
        for address in addresses:
            for link in self._links_in(address.strip(" ;,<>"), kind):
                if label:
                    link = labelled(link, label)
                if given in _KINDS:
                    link = link._replace(kind=_KINDS[given])
                yield kind, link

    def _links_in(self, text: str, name: str) -> list[Link]:
        if not text:
            return []
        hint = _KINDS.get(name)
        if not _ONE_ADDRESS.fullmatch(text):
            if is_local(text) or has_address(text):
                self.remarks.append((f"the {name} field is a local path or e-mail address, and was left out", "note"))
                return []
            if self._has_files and _is_relative_file(text) and not _OPENREVIEW_FILE.match(text):
                if name in ("url", "links") and text.endswith(".pdf"):
                    hint = "pdf"
                return [Link(text, hint or "other")]
            address = self._absolute(text)
            if address is None:
                return self._links_in_prose(text, name)
            text = address
        link = make_link(text, hint)
        if link is None:
            self._report_unusable(text, name)
            return []
        return [link]

    def _absolute(self, text: str) -> str | None:
        """Give the address that a field holding one link, id or relative path stands for."""
        if re.match(rf"(?i)(doi: ?)?{DOI_PREFIX}", text):
            return id_address("doi", find_doi(text) or "")
        arxiv = arxiv_in_field(text)
        if arxiv:
            return id_address("arxiv", arxiv)
        if _HOST.match(text) and not _FILE_NAME.fullmatch(text):
            if " " in text and not text.lower().endswith(".pdf"):
                return None
            return f"https:{text}" if text.startswith("//") else text.replace(" ", "%20")
        is_path = _FILE_NAME.fullmatch(text.rpartition("/")[2]) or ("/" in text and " " not in text)
        if not is_path or ":" in text or "](" in text:
            return None
        if "openreview" in self.ids and _OPENREVIEW_FILE.match(text):
            return f"https://openreview.net{text}"
        if not self._base_url:
            return None
        try:
            return urljoin(self._base_url.rstrip("/") + "/", text.replace(" ", "%20"))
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


def _with_page_as_link(fields: Fields) -> Fields:
    """Make a link of a publisher's page that stands in for the DOI."""
    doi = fields.get("doi")
    if not isinstance(doi, str) or find_doi(doi) or not _ONE_ADDRESS.fullmatch(doi) or "doi.org" in doi:
        return fields
    return fields | {"doi": None, "links": [*fields.get("links", ()), ("url", doi)]}


def _is_relative_file(text: str) -> bool:
    if not _FILE_NAME.fullmatch(text.rpartition("/")[2]) or ":" in text or "](" in text:
        return False
    has_host = "/" in text and _HOST.match(text)
    return not (has_host or is_local(text) or has_address(text))
