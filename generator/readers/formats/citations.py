"""What RIS and CSL-JSON say about where a work appeared. A tag's meaning there depends on the type of work."""

from collections.abc import Callable, Mapping
from typing import Any

from generator.model.paper import WORK_FIELDS
from generator.readers import limits
from generator.readers.entry import Fields
from generator.readers.normalise.status import is_plain_status, kind_in
from generator.readers.normalise.values import is_too_deep, text_of

_ISSUERS = {"thesis": "school", "report": "institution"}
_CONTAINERS = ("container-title", "publicationTitle", "bookTitle")
_NAMES = frozenset(field.name for field in WORK_FIELDS)


def adjust_ris(texts: Callable[..., list[str]], fields: Fields) -> None:
    """`texts` gives the values of some tags."""
    if texts("TY") == ["MANSCPT"]:
        fields["kind"] = "preprint"
    kind = kind_in(text_of(fields.get("kind")))
    # A journal's abbreviation stands in for its name only where there is no name.
    if kind == "journal" and (names := texts("JF", "T2")):
        fields["journal"] = names[0]
    elif kind in ("conference", "chapter") and (names := texts("C3", "BT", "T2")):
        fields["booktitle"] = names[0]
    if series := texts("T3"):
        fields["book_series"] = series[0]
    if kind in _ISSUERS and (types := [text for text in texts("M3") if not is_plain_status(text) and "/" not in text]):
        fields["work_type"] = types[0]
    _settle(fields, kind)


def adjust_csl(record: Mapping[str, Any], fields: Fields) -> None:
    """Also for Zotero's own JSON and Crossref's, which are much alike."""
    custom = record.get("custom")
    ours = custom.get("paperindex") if isinstance(custom, dict) else None
    kind = kind_in(text_of(fields.get("kind")))
    if isinstance(ours, dict) and not is_too_deep(ours, limits.NESTING):
        for name in ("publisher", "venue", "unread"):
            fields.pop(name, None)
        fields.update({name: value for name, value in ours.items() if name in _NAMES})
        _settle(fields, None if kind in _ISSUERS else kind)
        return
    outlet = {"journal": "journal", "conference": "booktitle", "chapter": "booktitle"}.get(kind or "")
    if outlet and (name := text_of([record.get(key) for key in _CONTAINERS])):
        fields.setdefault(outlet, name)
    if kind in _ISSUERS and isinstance(genre := record.get("genre"), str):
        fields["work_type"] = genre
    if kind in _ISSUERS and (issuer := text_of([record.get("university"), record.get("institution")])):
        fields.setdefault("venue", issuer)
        fields[_ISSUERS[kind]] = issuer
    _settle(fields, kind)


def _settle(fields: Fields, kind: str | None) -> None:
    if kind == "book" and fields.get("editors"):
        fields.setdefault("authors", fields["editors"])  # As every citation style lists an edited book.
    if kind in _ISSUERS and "publisher" in fields and "venue" not in fields:
        fields["venue"] = fields[_ISSUERS[kind]] = fields.pop("publisher")
