"""The records of particular services: CSL-JSON, Zotero, Crossref, DataCite, OpenAlex, DBLP and conference sites."""

from collections.abc import Container, Mapping
from typing import Any

from generator.model.paper import WORK_FIELDS
from generator.readers import limits
from generator.readers.entry import Fields
from generator.readers.formats.conventions import (
    CITATION_KEY,
    DERIVED_TITLE_NOTE,
    ISSUERS,
    conference_site,
    mark_as_read,
    settle,
    without_arxiv_classes,
    without_full_stop,
    without_html,
)
from generator.readers.formats.withdrawals import note_withdrawal
from generator.readers.normalise.status import kind_in
from generator.readers.normalise.values import is_too_deep, text_of
from generator.text.patterns import regex

_CITATION_KEYS = frozenset(("issued", "container-title", "itemType", "custom"))
_TELLING_KEYS = _CITATION_KEYS | {"note", "virtualsite_url", "abstract_inverted_index", "ee"}
_READ_HERE = frozenset(
    ("id", "custom", "sourceurl", "abstract_inverted_index", "display_name", "university", "institution")
)
_CSL_TYPES = {"article": "preprint", "document": "other"}
_CONFERENCE_GROUP = regex(r"\?id=(\w{1,20})\.cc/(\d{4})/")
_CONTAINERS = ("container-title", "publicationTitle", "bookTitle")
_NAMES = frozenset(field.name for field in WORK_FIELDS)
_PARTS_OF_BOOKS = ("book-chapter", "book-part", "book-section", "proceedings-article", "reference-entry")
_WHOLE_BOOKS = ("book", "edited-book", "monograph", "reference-book", "proceedings")
_SERIES_NAME = regex(r"(?i)^lecture notes (?:in|on|of) |^communications in computer and information|\bseries$")
_SERVER_NAME = regex(r"(?i)rxiv$|^ssrn|preprints$")
# These servers' records name only the publisher behind them.
_SERVER_OF_PREFIX = {
    "10.2139": "SSRN",
    "10.20944": "Preprints.org",
    "10.21203": "Research Square",
    "10.22541": "Authorea",
    "10.26434": "ChemRxiv",
    "10.36227": "TechRxiv",
}


def is_csl(record: dict[str, Any]) -> bool:
    return "issued" in record or "container-title" in record


def adjust(record: dict[str, Any], fields: Fields, columns: Container[str] = ()) -> None:
    if "categories" in fields and "categories" not in columns:
        without_arxiv_classes(fields)
    if not _TELLING_KEYS.isdisjoint(record):
        _follow_habits(record, fields)
        mark_as_read(fields, record if "indexed" in record else _READ_HERE)  # Crossref's other keys are bookkeeping.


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
    adjust_csl(record, fields)
    adjust_crossref(record, fields)


def _from_inverted_index(index: dict[str, Any]) -> str:
    """OpenAlex gives each word with its positions."""
    lists = ((word, places) for word, places in index.items() if isinstance(places, list))
    return " ".join(word for _, word in sorted((n, word) for word, places in lists for n in places if type(n) is int))


def adjust_csl(record: Mapping[str, Any], fields: Fields) -> None:
    """Also for Zotero's own JSON and Crossref's, which are much alike."""
    custom = record.get("custom")
    ours = custom.get("paperindex") if isinstance(custom, dict) else None
    kind = kind_in(text_of(fields.get("kind")))
    if isinstance(ours, dict) and not is_too_deep(ours, limits.NESTING):
        for name in ("publisher", "venue", "unread"):
            fields.pop(name, None)
        fields.update({name: value for name, value in ours.items() if name in _NAMES})
        settle(fields, None if kind in ISSUERS else kind)
        return
    outlet = {"journal": "journal", "conference": "booktitle", "chapter": "booktitle"}.get(kind or "")
    if outlet and (name := text_of([record.get(key) for key in _CONTAINERS])):
        fields.setdefault(outlet, name)
    if kind in ISSUERS and isinstance(genre := record.get("genre"), str):
        fields["work_type"] = genre
    if kind in ISSUERS and (issuer := text_of([record.get("university"), record.get("institution")])):
        fields.setdefault("venue", issuer)
        fields[ISSUERS[kind]] = issuer
    settle(fields, kind)


def adjust_crossref(work: dict[str, Any], fields: Fields) -> None:
    kind, containers = work.get("type"), work.get("container-title")
    if kind in (*_PARTS_OF_BOOKS, *_WHOLE_BOOKS) and isinstance(containers, list):
        _separate_series([name for name in map(text_of, containers) if name], kind in _WHOLE_BOOKS, fields)
    if kind == "posted-content" and not text_of(fields.get("venue")):
        fields["venue"] = _preprint_server(work)
    if work.get("article-number") and not text_of(fields.get("pages")):
        fields["pages"] = work["article-number"]  # Citations give it in the place of the pages.


def _separate_series(containers: list[str], is_whole_book: bool, fields: Fields) -> None:
    """Keep a series out of the venue. It comes before the book or proceedings, unless its name gives it away."""
    series = next(filter(_SERIES_NAME.search, containers), None)
    if not series and containers and (is_whole_book or len(containers) > 1):
        series = containers[0]
    if not series:
        return
    fields["book_series"] = series
    book = next((name for name in containers if name != series), "")
    for name in ("venue", "booktitle"):
        if text_of(fields.get(name)) in containers:  # Otherwise the owner's `columns` chose it.
            fields[name] = book


def _preprint_server(work: dict[str, Any]) -> str:
    """Name the server. The group's title may be that, but is more often a subject."""
    institution = text_of(work.get("institution"))
    if institution:
        return institution
    group = text_of(work.get("group-title"))
    if _SERVER_NAME.search(group):
        return group
    prefix = text_of(work.get("DOI")).partition("/")[0]
    return _SERVER_OF_PREFIX.get(prefix, "")


def is_datacite(value: dict[str, Any]) -> bool:
    titles = _objects(value, "titles")
    return bool(titles) and "title" in titles[0]


def datacite_fields(record: dict[str, Any]) -> Fields:
    container, types = (value if isinstance(value := record.get(key), dict) else {} for key in ("container", "types"))
    titles = _objects(record, "titles")
    doi = text_of(record.get("doi"))
    is_arxiv = doi.lower().startswith("10.48550/")
    dates = [date for kind in ("Issued", "Available", "Submitted") for date in _typed(record, "date", kind)]
    year = text_of(record.get("publicationYear"))
    fields = {
        "title": without_html(text_of(_typed(record, "title", None) or [title.get("title") for title in titles])),
        "subtitle": _typed(record, "title", "Subtitle"),
        "abstract": without_html(text_of(_typed(record, "description", "Abstract"))),
        "authors": _objects(record, "creators"),
        "editors": [person for person in _objects(record, "contributors") if person.get("contributorType") == "Editor"],
        "venue": "arXiv" if is_arxiv else container.get("title"),
        "year": year,
        "date": next((date for date in dates if len(date) > len(year) and year in date), None),
        "kind": " ".join(text_of(types.get(key)) for key in ("resourceTypeGeneral", "resourceType")).strip(),
        "keywords": [text_of(subject.get("subject")) for subject in _objects(record, "subjects")],
        "doi": doi,
        "volume": container.get("volume"),
        "issue": container.get("issue"),
        "first_page": container.get("firstPage"),
        "last_page": container.get("lastPage"),
        "publisher": record.get("publisher"),
        "links": [("url", address)] if (address := text_of(record.get("url"))) else None,
        "inverted": True,
    }
    if is_arxiv:
        note_withdrawal(fields, text_of(_typed(record, "description", "Other")))
    return {name: value for name, value in fields.items() if value}


def _objects(record: dict[str, Any], key: str) -> list[dict[str, Any]]:
    items = record.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _typed(record: dict[str, Any], name: str, kind: str | None) -> list[str]:
    """The texts in a list such as `dates` whose `dateType` is `kind`."""
    items = _objects(record, f"{name}s")
    return [text_of(item.get(name)) for item in items if (item.get(f"{name}Type") or None) == kind]
