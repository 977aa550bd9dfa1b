"""The ways in which labs keep their own papers: ORCID, researchmap, Manubot, Hugo Blox and academicpages."""

import re
from collections.abc import Mapping
from typing import Any

from generator.readers import limits
from generator.readers.entry import Fields
from generator.readers.formats.conventions import fill_gaps_of, id_fields, mark_as_read
from generator.readers.headings import LANGUAGES
from generator.readers.normalise.values import as_list, is_too_deep, shallow_text
from generator.readers.normalise.venues import names_a_publisher

_MANUBOT_ID = re.compile(r"(?i)(?:doi|arxiv|pubmed|pmid|pmcid|pmc|isbn|url):\S")
_SHORT_DOI = re.compile(r"https://doi\.org/\w+")
_RESEARCHMAP_KEYS = {
    "number": "issue", "starting_page": "first_page", "ending_page": "last_page", "published_paper_type": "kind",
}  # fmt: skip
_UNDISCLOSED = ("closed", "researchers_only")
# The Academic theme for Hugo numbered its kinds of publication. Hugo Blox takes CSL's, where an article is a preprint.
_HUGO_KINDS = {
    "1": "conference", "2": "journal", "3": "preprint", "4": "report", "5": "book", "6": "chapter", "7": "thesis",
    "8": "other", "article": "preprint", "article-preprint": "preprint",
}  # fmt: skip
_SHORTEST_ABSTRACT = 200  # In characters. A shorter excerpt is a remark.


def is_keyed_by_language(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and all(re.split("[-_]", key)[0] in LANGUAGES for key in value)


def in_one_language(record: dict[str, Any]) -> dict[str, Any]:
    """Choose one of each value that is given in several languages: English, unless the title is only in another."""
    translated = {key: value for key, value in record.items() if is_keyed_by_language(value)}
    if not translated:
        return record
    title: dict[str, Any] = next((value for key, value in translated.items() if "title" in key.lower()), {})
    preferred = next((language for language in ("en", *title) if title.get(language)), "en")
    chosen = {}
    for key, value in translated.items():
        chosen[key] = next(filter(None, (value.get(preferred), value.get("en"), *value.values())), None)
    return record | chosen


def is_undisclosed(record: dict[str, Any]) -> bool:
    """Tell whether a record of researchmap is for its owner, or for other members only."""
    return record.get("display") in _UNDISCLOSED


def is_manubot(record: dict[str, Any]) -> bool:
    """Tell whether this is an entry of the Lab Website Template's citations.yaml or sources.yaml."""
    if "plugin" in record and "file" in record:
        return True
    identifier = record.get("id")
    return isinstance(identifier, str) and "issued" not in record and bool(_MANUBOT_ID.match(identifier))


def adjust_for_lab_site(record: dict[str, Any], fields: Fields, columns: Mapping[str, str]) -> None:
    """Add what the headings alone do not give, where the record's keys show which tool it was written for."""
    added: Fields = {}
    if "paper_title" in record and "publication_date" in record:
        added |= _from_researchmap(record, fields)
    if is_manubot(record):
        added |= _from_manubot(record, fields, columns)
    if "hugoblox" in record or "publication_types" in record:
        added |= _from_hugo(record, fields)
    if record.get("collection") == "publications" and record.get("excerpt"):
        is_abstract = len(shallow_text(record["excerpt"])) >= _SHORTEST_ABSTRACT
        added["abstract" if is_abstract else "note"] = record["excerpt"]
        mark_as_read(fields, ("excerpt",))
    if added and not is_too_deep(added, limits.NESTING):
        fill_gaps_of(fields, {name: value for name, value in added.items() if value and name not in columns})


def _from_researchmap(record: dict[str, Any], fields: Fields) -> Fields:
    mark_as_read(fields, (*_RESEARCHMAP_KEYS, "see_also"))
    pages = [
        shallow_text(_at(item, "@id")) for item in _items(record, "see_also") if _at(item, "label") in ("url", "arxiv")
    ]
    added = {field: record.get(key) for key, field in _RESEARCHMAP_KEYS.items()}
    return added | {"pmid": _at(record, "identifiers", "pm_id"), "links": [("url", page) for page in pages]}


def _from_manubot(record: dict[str, Any], fields: Fields, columns: Mapping[str, str]) -> Fields:
    mark_as_read(fields, ("id", "buttons", "plugin", "file"))
    links = []
    for button in _items(record, "buttons"):
        kind = shallow_text(_at(button, "type"))
        label = shallow_text(_at(button, "text")) or kind.capitalize()
        link = {"url": _at(button, "link"), "label": label}
        links.append(("code" if kind == "source" else "links", link))
    added = id_fields(shallow_text(record.get("id"))) | {"links": links}
    if "doi" in added:  # Its link is the same DOI, shortened.
        fields["links"] = [pair for pair in fields.get("links", ()) if not _SHORT_DOI.fullmatch(shallow_text(pair[1]))]
    # The publisher is the journal, unless the work is a repository's copy and has none.
    is_settled = fields.keys() & {"venue", "event"} or columns.keys() & {"venue", "publisher"}
    if not (is_settled or names_a_publisher(shallow_text(fields.get("publisher")))):
        added["venue"] = fields.pop("publisher", None)
    return added


def _from_hugo(record: dict[str, Any], fields: Fields) -> Fields:
    kind = shallow_text(record.get("publication_types"))
    if kind in _HUGO_KINDS and fields.get("kind") == record.get("publication_types"):
        fields["kind"] = _HUGO_KINDS[kind]
    mark_as_read(fields, ("hugoblox",))
    added = {name: _at(record, "hugoblox", "ids", name) for name in ("doi", "arxiv", "openreview")}
    return added | {name: _at(record, "publication", name) for name in ("volume", "issue", "pages", "publisher")}


def is_orcid_item(value: dict[str, Any]) -> bool:
    """Tell whether this is an item of an ORCID record, which may as well be a grant or a job."""
    return "put-code" in value or isinstance(value.get("work-summary"), list)


def orcid_works(item: dict[str, Any]) -> list[dict[str, Any]]:
    """Give the work that an item of an ORCID record is, if it is one. A group holds several versions of one work."""
    work = preferred_orcid_work(item) if "work-summary" in item else item
    if work.keys().isdisjoint(("publication-date", "journal-title")) and work is item:
        return []
    flat = flat_orcid_work(work, item)
    if shallow_text(work.get("visibility")).lower() not in ("", "public"):
        flat["display"] = "closed"
    return [flat]


def preferred_orcid_work(group: dict[str, Any]) -> dict[str, Any]:
    """Give the person's preferred version of a work, which has the highest index in its group."""

    def index(summary: dict[str, Any]) -> int:
        text = shallow_text(summary.get("display-index"))
        return int(text[:9]) if text.isdecimal() else 0

    return max(_items(group, "work-summary"), key=index, default={})


def flat_orcid_work(work: dict[str, Any], group: dict[str, Any] | None = None) -> dict[str, Any]:
    """Flatten a work under headings that we know. A summary has its ids from its `group` too."""
    ids = _own_ids(group or {}) | _own_ids(work)
    people = _items(work, "contributors", "contributor")
    authors = (each for each in people if _at(each, "contributor-attributes", "contributor-role") != "editor")
    date = [shallow_text(_at(work, "publication-date", part)) for part in ("year", "month", "day")]
    return {
        "title": shallow_text(_at(work, "title", "title")),
        "subtitle": shallow_text(_at(work, "title", "subtitle")),
        "abstract": work.get("short-description"),
        "authors": list(filter(None, (shallow_text(each.get("credit-name")) for each in authors))),
        "venue": shallow_text(work.get("journal-title")),
        "date": "-".join(filter(None, date)),
        "type": work.get("type"),
        "url": shallow_text(work.get("url")),
        "doi": ids.get("doi"),
        "arxiv": ids.get("arxiv"),
    }


def _own_ids(holder: dict[str, Any]) -> dict[str, str]:
    """Give a work's own ids by type. A chapter also lists the DOI of the book that it is part of."""
    ids: dict[str, str] = {}
    for each in _items(holder, "external-ids", "external-id"):
        if shallow_text(each.get("external-id-relationship")).lower() == "self":
            ids.setdefault(
                shallow_text(each.get("external-id-type")).lower(), shallow_text(each.get("external-id-value"))
            )
    return ids


def _at(value: Any, *keys: str) -> Any:
    """Follow a path of keys, at any depth of which there may be nothing."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _items(value: Any, *keys: str) -> list[dict[str, Any]]:
    """Give the objects in the list at a path."""
    return [item for item in as_list(_at(value, *keys)) or () if isinstance(item, dict)]
