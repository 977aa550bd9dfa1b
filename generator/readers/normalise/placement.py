"""Where, when and how a paper appeared."""

import re
from typing import Any, NamedTuple

from generator.model.paper import WorkKind
from generator.readers.entry import Fields, Remark, SourceDefaults
from generator.readers.normalise.dates import date_of, year_in
from generator.readers.normalise.status import is_plain_status, kind_in, state_in, status_in
from generator.readers.normalise.texts import short_text
from generator.readers.normalise.venues import Venue, VenueTable, venue_in_context
from generator.readers.publication.verdicts import ACCEPTED, SUBMITTED_TO, UNDER_REVIEW, stated_verdict, verdict_in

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
_DATE_WITH_SHORT_YEAR = re.compile(r"\d\d?[-/.]\w{1,3}[-/.]\d\d")
_SUBMITTED = re.compile(r"(?i)submitted to ")
# A column called "Source" may say where the record was found, not where the paper appeared.
_CATALOGUE = re.compile(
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
    overruled = set()
    if own.name and own.name != venue.name:
        overruled.add("venue")
    if own.year and own.year != venue.year:
        overruled.add("year")

    kind = kind_in(short_text(fields, "kind"))
    if venue.kind and (kind in (None, "journal") or venue.kind == "preprint"):
        kind = venue.kind  # Google Scholar makes an @article of anything.
    verdict = stated_verdict(fields)
    status = _status(fields) or venue.status
    name = venue.name
    if not (status or verdict or defaults.venue) and _SUBMITTED.match(short_text(fields, "venue")):
        name = SUBMITTED_TO + _SUBMITTED.sub("", name or "")
    values = {"venue": name, "year": venue.year, "date": date_of(fields, own.year), "status": status, "kind": kind}
    state = state_in(short_text(fields, "year"), is_year=True) or state_in(short_text(fields, "status"))
    if state:
        values["publication_state"] = state

    has_appeared = not verdict and verdict_in(short_text(fields, "decision")) in (None, ACCEPTED)
    if has_appeared and not own.status:
        values |= _citation_details(fields, kind, own)
    return Placement(values, overruled, verdict, tuple(remarks))


def _citation_details(fields: Fields, kind: WorkKind | None, venue: Venue) -> dict[str, str]:
    """Give the venue's full name to the field that a citation of this kind of work uses.

    Many formats have one place for any container's name, and call a thesis's school its publisher.
    """
    is_cited_already = "latex" in fields or any(name in fields for name in _CITED_AS.values())
    if is_cited_already or "kind" not in fields or kind not in _CITED_AS:
        return {}
    text = short_text(fields, "publisher" if kind in ("thesis", "report") else "venue")
    if not text or text == venue.name:
        return {}
    return {_CITED_AS[kind]: text}


def _own_venue(fields: Fields, venues: VenueTable, remarks: list[Remark]) -> Venue:
    """Read the venue and year that the record itself gives."""
    named = {}
    for name in ("venue", "event", "abbr"):
        text = short_text(fields, name)
        if text:
            named[name] = venues.parse(text)
    source = short_text(fields, "source")
    if source and not named and not _CATALOGUE.fullmatch(source):
        named["venue"] = venues.parse(source)

    def merit(name: str) -> tuple[bool, ...]:
        """Prefer a real venue to arXiv, then a name from the table, then the owner's abbreviation."""
        venue = named[name]
        return bool(venue.name), venue.kind != "preprint", venue.is_known, name == "abbr" and not venue.is_known

    best = named[max(named, key=merit)] if named else Venue()
    year_in_venue = next((venue.year for venue in named.values() if venue.year), None)
    return best._replace(year=_year(fields, "year", remarks) or year_in_venue or _year(fields, "date", remarks))


def _with_fallbacks(found: Venue, fields: Fields, defaults: SourceDefaults, venues: VenueTable) -> Venue:
    """Settle venue and year: the source's option wins, then the record, its caption or group, and the file's name."""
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
    if not is_plain_status(kind):
        kind = ""
    return status_in(f"{given} {short_text(fields, 'decision')} {kind}")


def _year(fields: Fields, name: str, remarks: list[Remark]) -> int | None:
    text = short_text(fields, name)
    year = year_in(text, may_be_serial=name == "date")
    is_meant_as_year = (name == "year" and re.search("[1-9]", text)) or _DATE_WITH_SHORT_YEAR.fullmatch(text)
    if is_meant_as_year and not year:
        remarks.append((f"the {name} {text[:40]!r} has no four-digit year, and was left out", "warning"))
    return year
