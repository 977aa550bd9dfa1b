"""DataCite's records, which keep each field as a list of typed objects."""

from typing import Any

from generator.readers.entry import Fields
from generator.readers.formats.services import without_html
from generator.readers.formats.withdrawals import note_withdrawal
from generator.readers.normalise.values import text_of


def is_record(value: dict[str, Any]) -> bool:
    titles = _objects(value, "titles")
    return bool(titles) and "title" in titles[0]


def fields_of(record: dict[str, Any]) -> Fields:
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
