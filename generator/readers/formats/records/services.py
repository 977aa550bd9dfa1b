"""The records of particular services: CSL-JSON, Zotero, Crossref, DataCite, OpenAlex, DBLP and conference sites."""

import re
from collections.abc import Container, Iterable
from typing import Any

from generator.model.identifiers import ARXIV_DOI, find_doi
from generator.model.paper import NUMBERED_KINDS, WORK_FIELDS
from generator.readers import limits
from generator.readers.entry import Fields
from generator.readers.formats.conventions import (
    CITATION_KEY,
    DERIVED_TITLE_NOTE,
    ISSUER_FIELDS,
    add_conference_site,
    complete_citation,
    drop_arxiv_classes,
    mark_as_read,
    note_withdrawal,
    without_full_stop,
    without_html,
)
from generator.readers.formats.fetched import CONCERN, CORRECTED, ISO_DATE, RETRACTED, WITHDRAWN, gravest
from generator.readers.normalise.status import kind_in
from generator.readers.normalise.values import as_object, is_too_deep, objects_in, text_of

_CITATION_KEYS = frozenset(("issued", "container-title", "itemType", "custom"))
_SERVICE_KEYS = _CITATION_KEYS | {"note", "virtualsite_url", "abstract_inverted_index", "ee"}
_READ_HERE = frozenset(
    ("id", "custom", "sourceurl", "abstract_inverted_index", "display_name", "university", "institution")
)
_CSL_TYPES = {"article": "preprint", "document": "other"}
_OUTLET_FIELDS = {"journal": "journal", "conference": "booktitle", "chapter": "booktitle"}  # By kind of work.
_CONFERENCE_GROUP = re.compile(r"\?id=(\w{1,20})\.cc/(\d{4})/")
_CONTAINERS = ("container-title", "publicationTitle", "bookTitle")
_WORK_FIELD_NAMES = frozenset(field.name for field in WORK_FIELDS)
_PARTS_OF_BOOKS = ("book-chapter", "book-part", "book-section", "proceedings-article", "reference-entry")
_WHOLE_BOOKS = ("book", "edited-book", "monograph", "reference-book", "proceedings")
_SERIES_NAME = re.compile(r"(?i)^lecture notes (?:in|on|of) |^communications in computer and information|\bseries$")
_SERVER_NAME = re.compile(r"(?i)rxiv$|^ssrn|preprints$")
_NOTICE_OF_UPDATE = {
    "retraction": RETRACTED,
    "removal": WITHDRAWN,
    "withdrawal": WITHDRAWN,
    "expression_of_concern": CONCERN,
    "partial_retraction": CONCERN,
    "correction": CORRECTED,
    "corrigendum": CORRECTED,
    "erratum": CORRECTED,
}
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


def adjust_for_service(record: dict[str, Any], fields: Fields, columns: Container[str] = ()) -> None:
    """Correct the fields that were picked by heading, where the record's keys show which service wrote it."""
    drop_arxiv_classes(fields, columns)
    if _SERVICE_KEYS.isdisjoint(record):
        return
    if record.get("is_retracted") is True:  # OpenAlex's flag.
        fields["editorial_notice"] = RETRACTED
    note = record.get("note")
    if isinstance(note, str) and note.startswith(DERIVED_TITLE_NOTE):
        fields["title_derived"] = True
    if not _CITATION_KEYS.isdisjoint(record):
        _adjust_citation_record(record, fields)
    if "virtualsite_url" in record:
        _adjust_conference_event(record, fields)
    if isinstance(record.get("abstract_inverted_index"), dict):
        fields.setdefault("abstract", _from_inverted_index(record["abstract_inverted_index"]))
    is_dblp = "ee" in record and "key" in record
    if is_dblp:
        fields["title"] = without_full_stop(text_of(fields.get("title")))
    is_crossref = "indexed" in record  # The keys that we do not read there are bookkeeping.
    mark_as_read(fields, record if is_crossref else _READ_HERE)


def _adjust_conference_event(record: dict[str, Any], fields: Fields) -> None:
    fields["is_listed"] = True
    add_conference_site(fields)
    # The site's own data file has relative addresses, and names the conference by its OpenReview group.
    source = record.get("sourceurl")
    group = isinstance(source, str) and _CONFERENCE_GROUP.search(source)
    if group:
        conference, year = group.groups()
        fields.setdefault("context", [f"{conference} {year}"])
        fields.setdefault("base_url", f"https://{conference.lower()}.cc")


def _adjust_citation_record(record: dict[str, Any], fields: Fields) -> None:
    """Adjust a record of CSL-JSON, or of Zotero's or Crossref's JSON, which are much like it."""
    fields.pop("source", None)  # The catalogue that the record came from.
    for name in ("title", "abstract"):
        if name in fields:
            fields[name] = without_html(text_of(fields[name]))
    kind = fields.get("kind")
    if isinstance(kind, str):
        fields["kind"] = _CSL_TYPES.get(kind, kind)
    if isinstance(record.get("custom"), dict):
        fields["exact_status"] = True
    key = record.get("id")
    if isinstance(key, str):
        fields.setdefault("key", key)
        if CITATION_KEY.fullmatch(key):
            fields.setdefault("cite_as", key)
    if "arXiv" in (record.get("publisher"), record.get("repository")):
        fields.setdefault("venue", "arXiv")
    editors = [person for person in _objects(record, "creators") if person.get("creatorType") == "editor"]
    if editors:  # The normaliser keeps only authors from a list of Zotero's creators.
        fields["editors"] = [person | {"creatorType": "author"} for person in editors]
    _adjust_csl(record, fields)
    _adjust_crossref(record, fields)
    # Crossref's "link" lists addresses for text mining, which readers cannot open.
    if isinstance(record.get("link"), list):
        fields["links"] = [(name, value) for name, value in fields.get("links", ()) if value is not record["link"]]


def _from_inverted_index(index: dict[str, Any]) -> str:
    """Rebuild an abstract from OpenAlex's index, which gives each word with its positions."""
    words = []
    for word, positions in index.items():
        if isinstance(positions, list):
            words += [(position, word) for position in positions if type(position) is int]
    return " ".join(word for _, word in sorted(words))


def _adjust_csl(record: dict[str, Any], fields: Fields) -> None:
    """Say where the work appeared. Our own export has the exact fields under `custom`, and those win."""
    kind = kind_in(text_of(fields.get("kind")))
    number = text_of(record.get("number"))
    if kind in NUMBERED_KINDS and number and not number.lower().startswith("arxiv:"):
        fields.setdefault("issue", number)
        mark_as_read(fields, ("number",))
    custom = _object(record, "custom")
    exported = custom.get("paperindex")
    if isinstance(exported, dict) and not is_too_deep(exported, limits.NESTING):
        pdfs = [("url", link.get("url")) for link in _objects(custom, "links") if link.get("kind") == "pdf"]
        if pdfs:  # URL repeats one of them if the paper has no page.
            fields["links"] = [pair for pair in fields.get("links", ()) if pair not in pdfs]
        for name in ("publisher", "venue", "unread"):
            fields.pop(name, None)
        fields.update({name: value for name, value in exported.items() if name in _WORK_FIELD_NAMES})
        if kind not in ISSUER_FIELDS:
            complete_citation(fields, kind)
        return
    if kind in _OUTLET_FIELDS:
        container = text_of([record.get(key) for key in _CONTAINERS])
        if container:
            fields.setdefault(_OUTLET_FIELDS[kind], container)
    elif kind in ISSUER_FIELDS:
        if isinstance(record.get("genre"), str):
            fields["work_type"] = record["genre"]
        issuer = text_of([record.get("university"), record.get("institution")])
        if issuer:
            fields.setdefault("venue", issuer)
            fields[ISSUER_FIELDS[kind]] = issuer
    complete_citation(fields, kind)


def _adjust_crossref(work: dict[str, Any], fields: Fields) -> None:
    kind, containers = work.get("type"), work.get("container-title")
    if kind in (*_PARTS_OF_BOOKS, *_WHOLE_BOOKS) and isinstance(containers, list):
        _separate_series([name for name in map(text_of, containers) if name], kind in _WHOLE_BOOKS, fields)
    if kind == "posted-content" and not text_of(fields.get("venue")):
        fields["venue"] = _preprint_server(work)
    if work.get("article-number") and not text_of(fields.get("pages")):
        fields["pages"] = work["article-number"]  # Citations give it in the place of the pages.
    fields.update(crossref_notice(_objects(work, "updated-by")) or {})


def crossref_notice(updates: Iterable[dict[str, Any]]) -> dict[str, str] | None:
    """Give the gravest of a work's updates as fields. A reinstatement cancels all before it but corrections."""
    notices: list[dict[str, str]] = []
    for update in sorted(updates, key=lambda update: (_update_date(update), is_reinstatement(update))):
        name = _NOTICE_OF_UPDATE.get(re.sub("[ -]", "_", text_of(update.get("type")).lower()))
        if is_reinstatement(update):
            notices = [each for each in notices if each["editorial_notice"] == CORRECTED]
        elif name:
            doi = find_doi(text_of(update.get("DOI")))
            notice = {"editorial_notice": name, "notice_doi": doi, "notice_date": _update_date(update)}
            notices.append({field: value for field, value in notice.items() if value})
    return gravest(notices)


def is_reinstatement(update: dict[str, Any]) -> bool:
    return update.get("type") == "reinstatement"


def _update_date(update: dict[str, Any]) -> str:
    parts = re.findall(r"\d+", str(_object(update, "updated").get("date-parts")))
    day = "-".join(part.zfill(2) for part in parts)
    return day if ISO_DATE.fullmatch(day) else ""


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
    """Read a DataCite record, which keeps each field as a list of typed objects."""
    container = _object(record, "container")
    types = _object(record, "types")
    any_titles = [title.get("title") for title in _objects(record, "titles")]
    year = text_of(record.get("publicationYear"))
    doi = text_of(record.get("doi"))
    address = text_of(record.get("url"))
    fields = {
        "title": without_html(text_of(_texts_of_type(record, "title", None) or any_titles)),
        "subtitle": _texts_of_type(record, "title", "Subtitle"),
        "abstract": without_html(text_of(_texts_of_type(record, "description", "Abstract"))),
        "authors": _objects(record, "creators"),
        "editors": [person for person in _objects(record, "contributors") if person.get("contributorType") == "Editor"],
        "venue": container.get("title"),
        "year": year,
        "date": _datacite_date(record, year),
        "kind": " ".join(text_of(types.get(key)) for key in ("resourceTypeGeneral", "resourceType")).strip(),
        "keywords": [text_of(subject.get("subject")) for subject in _objects(record, "subjects")],
        "doi": doi,
        "volume": container.get("volume"),
        "issue": container.get("issue"),
        "first_page": container.get("firstPage"),
        "last_page": container.get("lastPage"),
        "publisher": record.get("publisher"),
        "inverted": True,
    }
    if address:
        fields["links"] = [("url", address)]
    if doi.lower().startswith(ARXIV_DOI):
        fields["venue"] = "arXiv"
        note_withdrawal(fields, text_of(_texts_of_type(record, "description", "Other")))
    return {name: value for name, value in fields.items() if value}


def _datacite_date(record: dict[str, Any], year: str) -> str | None:
    """Find a date within the year of publication that says more than the year."""
    for kind in ("Issued", "Available", "Submitted"):
        for date in _texts_of_type(record, "date", kind):
            if year in date and date != year:
                return date
    return None


def _object(record: dict[str, Any], key: str) -> dict[str, Any]:
    return as_object(record.get(key))


def _objects(record: dict[str, Any], key: str) -> list[dict[str, Any]]:
    return objects_in(record.get(key))


def _texts_of_type(record: dict[str, Any], name: str, kind: str | None) -> list[str]:
    """The texts in a list such as `dates` whose `dateType` is `kind`."""
    items = _objects(record, f"{name}s")
    return [text_of(item.get(name)) for item in items if (item.get(f"{name}Type") or None) == kind]
