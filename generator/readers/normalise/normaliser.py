"""One raw entry in, one clean record or a reason out."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from generator.model.fields import Field, FieldTable
from generator.model.identifiers import bare_id
from generator.model.link import labelled
from generator.model.name import Name, Script
from generator.model.options import Options
from generator.model.paper import Packed, pack_values
from generator.readers import limits
from generator.readers.entry import Fields, Remark, SourceDefaults
from generator.readers.headings import OWN
from generator.readers.normalise.by_type import UnreadableValue, as_flag, in_pattern, read_value
from generator.readers.normalise.names import split_authors
from generator.readers.normalise.placement import PLACEMENT_FIELDS, Placement, placement_of
from generator.readers.normalise.record_links import RecordLinks
from generator.readers.normalise.texts import abstract_of, keywords_of, pages_of, plain_text, short_text, title_of
from generator.readers.normalise.values import as_list, one_line, text_of
from generator.readers.normalise.venues import VenueTable
from generator.readers.publication.meetings import ADVICE, fields_without_meeting_details, meeting_details_in
from generator.readers.publication.private_text import fit_for_logs, without_private
from generator.runtime import digest
from generator.text.patterns import regex

_LENGTH_LIMITS = {"title": limits.TITLE_CHARACTERS, "authors": limits.AUTHOR_CHARACTERS}
_LONGEST_LABEL = 60
_NEXT_LINK = regex(r"; (?=https?://|files/)")


class CleanedEntry(NamedTuple):
    """A record with remarks on it, or no record and the reason why."""

    remarks: tuple[Remark, ...]
    packed: Packed | None = None
    source_key: str | None = None
    digest: bytes = b""
    unread: tuple[str, ...] = ()
    # The rest is what the gate goes by: see Candidate.
    cells: tuple[tuple[Any, ...], ...] = ()
    stated_verdict: str | None = None
    is_listed: bool = False


def _volume(fields: Fields) -> str:
    volume = short_text(fields, "volume")
    return "" if volume.startswith("abs/") else volume  # DBLP keeps the arXiv id there.


def _award(fields: Fields) -> str:
    """The column may only say whether there is one."""
    award = short_text(fields, "award")
    return {True: "Award", False: "", None: award}[as_flag(award)]


# The fields that take more than their type to read. Those of a placement and of the links are read together.
_OWN_READERS: dict[str, Callable[[Fields], Any]] = {
    "title": title_of,
    "abstract": abstract_of,
    "authors": lambda fields: split_authors(fields.get("authors"), "inverted" in fields, "latex" in fields),
    "editors": lambda fields: (
        "editors" in fields and split_authors(fields["editors"], "inverted" in fields, "latex" in fields)
    ),
    "keywords": keywords_of,
    "volume": _volume,
    "issue": lambda fields: short_text(fields, "issue"),
    "pages": pages_of,
    "publisher": lambda fields: short_text(fields, "publisher"),
    "award": _award,
}


class Normaliser:
    def __init__(self, table: FieldTable, venues: VenueTable, options: Options) -> None:
        self.venues, self.private_links = venues, options.meeting_links
        self.table = {OWN + field.name if field.own else field.name: field for field in table.given}
        self._placements: dict[tuple[str, SourceDefaults], Placement] = {}

    def clean(self, fields: Fields, defaults: SourceDefaults) -> CleanedEntry:
        if excess := _past_limits(fields):
            return CleanedEntry(((excess, "warning"),))
        withheld: list[str] = []
        if not self.private_links:
            fields, withheld = fields_without_meeting_details(fields)
        fields = with_bare_id(fields)
        placement = self._placement(fields, defaults)
        values = {name: read(fields) for name, read in _OWN_READERS.items()} | placement.values
        links = RecordLinks(with_patterns(fields, defaults.urls), values["abstract"], defaults)
        if not (values["title"] or values["abstract"] or links.ids.keys() & {"doi", "arxiv"}):  # See readers/live.py.
            return CleanedEntry((("no title or abstract", "warning"),))
        values |= {"links": links.links, "doi": None, "arxiv": None, "openreview": None} | links.ids
        restore_details(values, fields)
        if fields.get("withdrawn_from_arxiv"):
            values["status"] = "Withdrawn"
        remarks = self._add_other_fields(values, fields, links)
        if not self.private_links:
            withheld += self._drop_built_meeting_links(values)
        if withheld and self.private_links is None:
            places = " and ".join(dict.fromkeys(name.removeprefix(OWN) for name in withheld))
            remarks.append((f"left a meeting link or password out of its {places}; {ADVICE}", "warning"))
        if placement.overruled:
            values |= {name: None for name, field in self.table.items() if field.follows in placement.overruled}
        packed = pack_values(sorted(values.items()))
        source_key = without_private(text_of(fields.get("key"))) or None
        remarks = [*placement.remarks, *links.remarks, *remarks]
        return CleanedEntry(
            tuple(remarks),
            packed,
            source_key,
            digest(packed, source_key),
            fields.get("unread", ()),
            cells=tuple(map(_clean_cell, fields.get("cells", ()))),
            stated_verdict=placement.verdict,
            is_listed="is_listed" in fields or "venue_id" in fields,
        )

    def _drop_built_meeting_links(self, values: dict[str, Any]) -> list[str]:
        """A URL pattern or a base_url can make one of a bare id. Returns the names of the fields that had any."""
        public = tuple(link for link in values["links"] if not meeting_details_in(link.url))
        names = ["links"] if len(public) < len(values["links"]) else []
        values["links"] = public
        for name, value in list(values.get("fields", {}).items()):
            if isinstance(value, str) and meeting_details_in(value):
                del values["fields"][name]
                names.append(name)
        return names

    def _add_other_fields(self, values: dict[str, Any], fields: Fields, links: RecordLinks) -> list[Remark]:
        if isinstance(exported := fields.get("fields"), dict):  # As in our own JSON Lines.
            fields = {OWN + name: value for name, value in exported.items()} | fields
        remarks: list[Remark] = []
        for name in sorted((fields.keys() & self.table.keys()) - values.keys()):
            field = self.table[name]
            try:
                value = _read(field, fields[name], "latex" in fields, links)
            except UnreadableValue as error:
                # Nobody has asked for a built-in field, and its heading may mean something else in this file.
                remarks.append((f"{error}. It was left out", "warning" if field.own else "note"))
                continue
            if value not in (None, ()):
                (values.setdefault("fields", {}) if field.own else values)[field.name] = value
        return remarks

    def _placement(self, fields: Fields, defaults: SourceDefaults) -> Placement:
        key = repr([*map(fields.get, PLACEMENT_FIELDS)]), defaults
        if key not in self._placements:
            self._placements[key] = placement_of(fields, defaults, self.venues)
        return self._placements[key]


@lru_cache(maxsize=4096)
def _clean_cell(cell: tuple[Any, ...]) -> tuple[Any, ...]:
    """The cache holds a cell and a message may quote it, so it keeps nothing private."""
    heading, field, value, *place = cell
    return fit_for_logs(heading), field, one_line(fit_for_logs(text_of(value))), *place


def _read(field: Field, value: Any, is_latex: bool, links: RecordLinks) -> Any:
    if field.type == "link":
        return links.address(field.name, in_pattern(field.url, value), quietly=not field.own)
    return read_value(field, value, is_latex)


def with_patterns(fields: Fields, urls: Iterable[tuple[str, str]]) -> Fields:
    """After a `urls` option has made addresses of the values in its link columns."""
    if not (patterns := dict(urls)):
        return fields
    links = [(name, in_pattern(patterns.get(name), value)) for name, value in fields.get("links", ())]
    single = {name: in_pattern(pattern, fields[name]) for name, pattern in patterns.items() if name in fields}
    return fields | single | {"links": links}


def _past_limits(fields: Fields) -> str | None:
    for name, value in fields.items():
        if name == "cells":
            continue
        length = len(value if type(value) is str else repr(value))
        if length > limits.TITLE_CHARACTERS and length > (limit := _LENGTH_LIMITS.get(name, limits.FIELD_CHARACTERS)):
            return f"the {name} field is longer than the limit of {limit:,} characters"
    return None


def with_bare_id(fields: Fields) -> Fields:
    name = "title" if "title" in fields else "abstract"
    if not (isinstance(text := fields.get(name), str) and (found := bare_id(text))):
        return fields
    kind, _, identifier = found.partition(":")
    return {kind: identifier} | {other: value for other, value in fields.items() if other != name}


def restore_details(values: dict[str, Any], fields: Fields) -> None:
    if "name_parts" in fields:
        known = {name.text: name for name in map(_name, as_list(fields["name_parts"]) or ())}
        for role in ("authors", "editors"):
            values[role] = tuple(known.get(name.text, name)._replace(marks=name.marks) for name in values[role] or ())
    if "link_labels" in fields:
        pairs = (text.partition(" ") for text in _NEXT_LINK.split(plain_text(fields["link_labels"], "latex" in fields)))
        labels = {url: label[:_LONGEST_LABEL] for url, _, label in pairs if label}
        values["links"] = tuple(
            labelled(link, labels[link.url]) if link.url in labels else link for link in values["links"]
        )


def _name(parts: Any) -> Name:
    parts = parts if isinstance(parts, dict) else {}
    family, given, particle, suffix = (
        text if isinstance(text := parts.get(part), str) else "" for part in ("family", "given", "particle", "suffix")
    )
    script: Script = "cjk" if parts.get("script") == "cjk" else ""
    return Name(family, given, particle, suffix, script=script, is_group=parts.get("is_group") is True)
