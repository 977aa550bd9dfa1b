"""The habits of particular JSON sources that a table of headings cannot express."""

import re
from collections.abc import Container, Mapping
from typing import Any

from generator.readers.entry import Fields
from generator.readers.formats import citations, crossref
from generator.readers.normalise.values import as_list, text_of
from generator.text.patterns import regex

DERIVED_TITLE_NOTE = "Title derived from the abstract"
_CITATION_KEYS = frozenset(("issued", "container-title", "itemType", "custom"))
_TELLING_KEYS = _CITATION_KEYS | {"note", "virtualsite_url", "abstract_inverted_index", "ee"}
_READ_HERE = frozenset(
    ("id", "custom", "sourceurl", "abstract_inverted_index", "display_name", "university", "institution")
)
_CSL_TYPES = {"article": "preprint", "document": "other"}
NOT_PUBLIC = "an OpenReview note that not everyone may read; it is never published"
CITATION_KEY = regex(r"(?!ITEM-)[^\W\d][\w:+-]*")  # Not an address or a row number.
_ARXIV_CLASS = regex(
    r"(?:cs|math|stat|eess|econ|q-bio|q-fin|physics|nlin)\.[A-Za-z-]+|[A-K]\.\d[\d.m]*|\d\d[A-Z]\d\d"
    r"|(?:astro-ph|cond-mat|gr-qc|hep-[a-z]+|math-ph|nucl-[a-z]+|quant-ph)(?:\.[A-Za-z-]+)?"
)
_EMPHASIS = regex(r"<(i|em|b|strong)>([^<>*]{1,300})</\1>")
_STYLE_TAG = regex(r"</?(?:i|em|b|strong|sub|sup|sc|scp|span)(?: [^<>]{1,100})?>")
_CONFERENCE_GROUP = regex(r"\?id=(\w{1,20})\.cc/(\d{4})/")
_CONFERENCE_SITE = regex(r"(?i)(https?://(?:www\.)?([a-z]+)\.[\w.]+)/+virtual/(\d{4})/")


def is_csl(record: dict[str, Any]) -> bool:
    return "issued" in record or "container-title" in record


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


def adjust(record: dict[str, Any], fields: Fields, columns: Container[str] = ()) -> None:
    if "categories" in fields and "categories" not in columns:
        without_arxiv_classes(fields)
    if not _TELLING_KEYS.isdisjoint(record):
        _follow_habits(record, fields)
        mark_as_read(fields, record if "indexed" in record else _READ_HERE)  # Crossref's other keys are bookkeeping.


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


def _follow_habits(record: dict[str, Any], fields: Fields) -> None:
    if isinstance(note := record.get("note"), str) and note.startswith(DERIVED_TITLE_NOTE):
        fields["title_derived"] = True
    if not _CITATION_KEYS.isdisjoint(record):
        _citation_record(record, fields)
    if "virtualsite_url" in record:
        fields["is_listed"] = True
        conference_site(fields)
        # The site's own data file has relative addresses, and names the conference by its OpenReview group.
        if isinstance(source := record.get("sourceurl"), str) and (group := _CONFERENCE_GROUP.search(source)):
            fields.setdefault("context", [f"{group[1]} {group[2]}"])
            fields.setdefault("base_url", f"https://{group[1].lower()}.cc")
    if isinstance(index := record.get("abstract_inverted_index"), dict):
        fields.setdefault("abstract", _from_inverted_index(index))
    if "ee" in record and "key" in record:
        fields["title"] = without_full_stop(text_of(fields.get("title")))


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


def _citation_record(record: dict[str, Any], fields: Fields) -> None:
    fields.pop("source", None)  # The catalogue that the record came from.
    for name in ("title", "abstract"):
        if name in fields:
            fields[name] = without_html(text_of(fields[name]))
    if isinstance(kind := fields.get("kind"), str):
        fields["kind"] = _CSL_TYPES.get(kind, kind)
    if isinstance(record.get("custom"), dict):
        fields["exact_status"] = True
    if isinstance(key := record.get("id"), str):
        fields.setdefault("key", key)
        if CITATION_KEY.fullmatch(key):
            fields.setdefault("cite_as", key)
    if "venue" not in fields and "arXiv" in (record.get("publisher"), record.get("repository")):
        fields["venue"] = "arXiv"
    _add_citation_details(record, fields)
    # Crossref's "link" lists addresses for text mining, which readers cannot open.
    if isinstance(record.get("link"), list):
        fields["links"] = [pair for pair in fields.get("links", ()) if pair[1] is not record["link"]]


def _add_citation_details(record: dict[str, Any], fields: Fields) -> None:
    """What Zotero and Crossref keep under names that would mean something else in a table."""
    if isinstance(creators := record.get("creators"), list):
        editors = [person for person in creators if isinstance(person, dict) and person.get("creatorType") == "editor"]
        if editors:
            fields["editors"] = [person | {"creatorType": "author"} for person in editors]
    citations.adjust_csl(record, fields)
    crossref.adjust(record, fields)


def _from_inverted_index(index: dict[str, Any]) -> str:
    """OpenAlex gives each word with its positions."""
    lists = ((word, places) for word, places in index.items() if isinstance(places, list))
    return " ".join(word for _, word in sorted((n, word) for word, places in lists for n in places if type(n) is int))
