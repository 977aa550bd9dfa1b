"""Where, when and how a paper appeared."""

import re
from typing import Any, NamedTuple

from generator.model.paper import WorkKind
from generator.readers.entry import Fields, Remark, SourceDefaults
from generator.readers.normalise.dates import date_of, year_in
from generator.readers.normalise.status import is_plain_status, kind_in, status_in
from generator.readers.normalise.texts import short_text
from generator.readers.normalise.venues import Venue, VenueTable, venue_in_context
from generator.readers.publication.verdicts import ACCEPTED, SUBMITTED_TO, UNDER_REVIEW, stated_verdict, verdict_in
from generator.text.patterns import regex

# A placement depends on no other field, so papers that agree on these share one.
PLACEMENT_FIELDS = (
    "venue", "event", "abbr", "year", "date", "month", "day", "status", "decision", "withdrawn", "kind", "context",
    "exact_status", "latex", "source", "venue_id", "journal", "booktitle", "school", "institution", "publisher",
    "stage",
)  # fmt: skip
_CITED_AS: dict[WorkKind | None, str] = {
    "journal": "journal", "conference": "booktitle", "chapter": "booktitle", "thesis": "school",
    "report": "institution",
}  # fmt: skip
_SUBMITTED = regex(r"(?i)submitted to ")
# A column called "Source" may say where the record was found, not where the paper appeared.
_CATALOGUE = regex(
    r"(?i)(?:google |semantic )?scholar|scopus|web of science|wos|pubmed|medline|embase|crossref|dblp|openalex|zotero"
    r"|openreview|ieee xplore|acm dl|cnki|manual|web|twitter|blog|github|\S*[/.]\S+"
)


class Placement(NamedTuple):
    values: dict[str, Any]  # Of venue, year, date, status and kind, and of what a citation calls the venue.
    overruled: set[str]  # Those of them that the source's options have replaced.
    verdict: str | None  # A refusal or UNDECIDED, if the record states one outside any decision column.
    remarks: tuple[Remark, ...]


def placement_of(fields: Fields, defaults: SourceDefaults, venues: VenueTable) -> Placement:
    remarks: list[Remark] = []
    own = _own_venue(fields, venues, remarks)
    venue = _with_fallbacks(own, fields, defaults, venues)
    chosen = {"venue": venue.name, "year": venue.year}
    kind = kind_in(short_text(fields, "kind"))
    if venue.kind and (kind in (None, "journal") or venue.kind == "preprint"):
        kind = venue.kind  # Google Scholar makes an @article of anything.
    verdict = stated_verdict(fields) or defaults.file_verdict
    has_appeared = not verdict and verdict_in(short_text(fields, "decision")) in (None, ACCEPTED)
    status = _status(fields) or venue.status
    if not (status or verdict or defaults.venue) and _SUBMITTED.match(short_text(fields, "venue")):
        venue = venue._replace(name=SUBMITTED_TO + _SUBMITTED.sub("", venue.name or ""))
    values = {
        "venue": venue.name,
        "year": venue.year,
        "date": date_of(fields, own.year),
        "status": status,
        "kind": kind,
        **(_citation_details(fields, kind, own) if has_appeared and not own.status else {}),
    }
    overruled = {name for name, given in (("venue", own.name), ("year", own.year)) if given and given != chosen[name]}
    return Placement(values, overruled, verdict, tuple(remarks))


def _citation_details(fields: Fields, kind: WorkKind | None, venue: Venue) -> dict[str, str]:
    """Many formats have one place for any container's name, and call a thesis's school its publisher."""
    if "latex" in fields or "kind" not in fields or not fields.keys().isdisjoint(_CITED_AS.values()):
        return {}
    text = short_text(fields, "publisher" if kind in ("thesis", "report") else "venue")
    return {_CITED_AS[kind]: text} if kind in _CITED_AS and text and text != venue.name else {}


def _own_venue(fields: Fields, venues: VenueTable, remarks: list[Remark]) -> Venue:
    named = {name: venues.parse(text) for name in ("venue", "event", "abbr") if (text := short_text(fields, name))}
    if not named and (source := short_text(fields, "source")) and not _CATALOGUE.fullmatch(source):
        named["venue"] = venues.parse(source)

    def merit(name: str) -> tuple[bool, ...]:
        """A real venue before arXiv, then a name from the table, then the owner's abbreviation."""
        venue = named[name]
        return bool(venue.name), venue.kind != "preprint", venue.is_known, name == "abbr" and not venue.is_known

    best = named[max(named, key=merit)] if named else Venue()
    year = _year(fields, "year", remarks) or next((venue.year for venue in named.values() if venue.year), None)
    return best._replace(year=year or _year(fields, "date", remarks))


def _with_fallbacks(found: Venue, fields: Fields, defaults: SourceDefaults, venues: VenueTable) -> Venue:
    """The source's option, then the record, then its caption or group, then the file's name."""
    fallbacks = [venue_in_context(text, venues) for text in reversed(fields.get("context", ()))]
    fallbacks.append(venues.parse(defaults.file_venue or "")._replace(year=defaults.file_year))
    for other in fallbacks:
        if not (found.name and other.name) or found.name == other.name:
            base = found if found.name else other
            found = base._replace(year=found.year or other.year, status=found.status or other.status)
    if defaults.venue:
        chosen = venues.parse(defaults.venue)
        found = chosen._replace(year=chosen.year or found.year, status=chosen.status or found.status)
    return found._replace(year=defaults.year or found.year)


def _status(fields: Fields) -> str | None:
    given = short_text(fields, "status")
    if given and fields.get("exact_status"):
        return given
    if given.lower() in ("under review", "in review", "submitted") or _SUBMITTED.match(given):
        return UNDER_REVIEW  # A lab's own word on its paper.
    if " " in given and is_plain_status(given) and given.istitle():
        return given
    # Conference sites give the type "Poster" or "Oral" where others say "journal article".
    kind = short_text(fields, "kind")
    return status_in(f"{given} {short_text(fields, 'decision')} {kind if is_plain_status(kind) else ''}")


def _year(fields: Fields, name: str, remarks: list[Remark]) -> int | None:
    text = short_text(fields, name)
    year = year_in(text, may_be_serial=name == "date")
    if year:
        return year
    if (name == "year" and re.search("[1-9]", text)) or re.fullmatch(r"\d\d?[-/.]\w{1,3}[-/.]\d\d", text):
        remarks.append((f"the {name} {text[:40]!r} has no four-digit year, and was left out", "warning"))
    return None
