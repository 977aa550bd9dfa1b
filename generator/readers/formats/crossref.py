"""Where a work appeared, in the ways that Crossref's JSON has and CSL-JSON has not."""

from typing import Any

from generator.readers.entry import Fields
from generator.readers.normalise.values import text_of
from generator.text.patterns import regex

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


def adjust(work: dict[str, Any], fields: Fields) -> None:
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
