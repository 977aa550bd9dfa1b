"""Conventions of services and publishers that turn up in more than one format."""

import re
from collections.abc import Container, Mapping
from typing import Any

from generator.readers.entry import Fields
from generator.readers.normalise.values import as_list, text_of
from generator.text.patterns import regex

DERIVED_TITLE_NOTE = "Title derived from the abstract"
NOT_PUBLIC = "an OpenReview note that not everyone may read; it is never published"
CITATION_KEY = regex(r"(?!ITEM-)[^\W\d][\w:+-]*")  # Not an address or a row number.
_ARXIV_CLASS = regex(
    r"(?:cs|math|stat|eess|econ|q-bio|q-fin|physics|nlin)\.[A-Za-z-]+|[A-K]\.\d[\d.m]*|\d\d[A-Z]\d\d"
    r"|(?:astro-ph|cond-mat|gr-qc|hep-[a-z]+|math-ph|nucl-[a-z]+|quant-ph)(?:\.[A-Za-z-]+)?"
)
_EMPHASIS = regex(r"<(i|em|b|strong)>([^<>*]{1,300})</\1>")
_STYLE_TAG = regex(r"</?(?:i|em|b|strong|sub|sup|sc|scp|span)(?: [^<>]{1,100})?>")
_CONFERENCE_SITE = regex(r"(?i)(https?://(?:www\.)?([a-z]+)\.[\w.]+)/+virtual/(\d{4})/")
WEB_OF_SCIENCE = {
    "TI": "title", "AB": "abstract", "AF": "author full names", "AU": "authors", "CA": "creators", "SO": "source title",
    "CT": "conference title", "PY": "year", "EA": "date", "DT": "document type", "PT": "type", "DE": "author keywords",
    "ID": "keywords plus", "DI": "doi", "PM": "pmid", "VL": "volume", "IS": "issue", "BP": "start page",
    "EP": "end page", "PU": "publisher", "UT": "key", "BE": "editors", "PD": "month",
}  # fmt: skip
ISSUERS = {"thesis": "school", "report": "institution"}


def is_private(record: Mapping[str, Any]) -> bool:
    """Whether an OpenReview note, whole or flattened into a row, is for some readers only."""
    readers = record.get("readers")
    is_note = "content" in record or not record.keys().isdisjoint(("forum", "invitation", "invitations", "signatures"))
    names = as_list(readers)
    if names is None:
        if not isinstance(readers, str) or not readers.strip():
            return False
        names = re.split(r"[\s,;|]+", readers.strip())
    is_openreview = is_note or any(isinstance(name, str) and re.match(r"~\w|[\w.]+/\w", name) for name in names)
    return is_openreview and "everyone" not in names


def without_arxiv_classes(fields: Fields) -> None:
    """They stay keywords. Categories are the curator's own."""
    given = fields["categories"]
    words = re.split(r"[\s,;|]+", " ".join(map(text_of, as_list(given) or [given])).strip())
    if all(map(_ARXIV_CLASS.fullmatch, words)):
        del fields["categories"]
        if fields.get("keywords") == given:
            fields["keywords"] = words


def mark_as_read(fields: Fields, headings: Container[str]) -> None:
    """Keeps `check` from naming them among the columns that nothing reads."""
    if unread := tuple(heading for heading in fields.pop("unread", ()) if heading not in headings):
        fields["unread"] = unread


def conference_site(fields: Fields) -> None:
    """An event's address, such as icml.cc/virtual/2024/poster/1, names the conference and the year."""
    for _, value in fields.get("links", ()):
        if isinstance(value, str) and (site := _CONFERENCE_SITE.match(value)):
            fields["context"] = [*fields.get("context", ()), f"{site[2]} {site[3]}"]
            fields["base_url"] = site[1]
            fields["is_listed"] = True
            return


def without_full_stop(title: str) -> str:
    """DBLP and PubMed end every title with one."""
    return title[:-1] if title.endswith(".") and not re.search(r"\.\.$|\b[A-Z]\.$", title) else title


def without_html(text: str) -> str:
    """CSL, Zotero and Crossref mark up text with a few HTML tags."""
    if "</" not in text:
        return text
    text = re.sub(r"(?i)</?p>|<br ?/?>", "\n\n", text)
    return _STYLE_TAG.sub("", _EMPHASIS.sub(lambda found: emphasised(found[2], found[1] in ("b", "strong")), text))


def emphasised(text: str, bold: bool = False) -> str:
    words = text.strip()
    command = "textbf" if bold else "emph"
    return text.replace(words, f"\\{command}{{{words}}}") if words and not re.search(r"[{}\\$%]", words) else text


def settle(fields: Fields, kind: str | None) -> None:
    if kind == "book" and fields.get("editors"):
        fields.setdefault("authors", fields["editors"])  # As every citation style lists an edited book.
    if kind in ISSUERS and "publisher" in fields and "venue" not in fields:
        fields["venue"] = fields[ISSUERS[kind]] = fields.pop("publisher")
