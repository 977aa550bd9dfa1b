"""One raw entry in, one clean record or a reason out."""

import re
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
from generator.readers.headings import OWN, entry_key
from generator.readers.normalise.by_type import UnreadableValue, in_pattern, read_value
from generator.readers.normalise.names import split_authors
from generator.readers.normalise.placement import PLACEMENT_FIELDS, Placement, placement_of
from generator.readers.normalise.record_links import LONGEST_LABEL, RecordLinks
from generator.readers.normalise.texts import abstract_of, keywords_of, pages_of, plain_text, short_text, title_of
from generator.readers.normalise.values import as_flag, as_list, one_line, text_of
from generator.readers.normalise.venues import VenueTable
from generator.readers.publication.meetings import ADVICE, fields_without_meeting_details, meeting_details_in
from generator.readers.publication.private_text import fit_for_logs, without_private
from generator.runtime import digest

_LENGTH_LIMITS = {"title": limits.TITLE_CHARACTERS, "authors": limits.AUTHOR_CHARACTERS}
_NEXT_LINK = re.compile(r"; (?=https?://|files/)")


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
    groups: tuple[str, ...] = ()

    @classmethod
    def skipped(cls, reason: str) -> "CleanedEntry":
        return cls(remarks=((reason, "warning"),))


def _volume(fields: Fields) -> str:
    volume = short_text(fields, "volume")
    return "" if volume.startswith("abs/") else volume  # DBLP keeps the arXiv id there.


def _award(fields: Fields) -> str:
    """Read an award's name, or a column that only says whether there is one."""
    award = short_text(fields, "award")
    has_award = as_flag(award)
    if has_award is None:
        return award
    return "Award" if has_award else ""


def _names(fields: Fields, role: str) -> tuple[Name, ...]:
    if role not in fields:
        return ()
    return split_authors(fields[role], "inverted" in fields, "latex" in fields)


# The fields that take more than their type to read. Those of a placement and of the links are read together.
_OWN_READERS: dict[str, Callable[[Fields], Any]] = {
    "title": title_of,
    "abstract": abstract_of,
    "authors": lambda fields: _names(fields, "authors"),
    "editors": lambda fields: _names(fields, "editors"),
    "keywords": keywords_of,
    "volume": _volume,
    "issue": lambda fields: short_text(fields, "issue"),
    "pages": pages_of,
    "publisher": lambda fields: short_text(fields, "publisher"),
    "award": _award,
}


class Normaliser:
    """Cleans the entries of every format, under one project's options."""

    def __init__(self, table: FieldTable, venues: VenueTable, options: Options) -> None:
        self.venues, self.private_links = venues, options.meeting_links
        self.table = {entry_key(field): field for field in table.given}
        self._placements: dict[tuple[str, SourceDefaults], Placement] = {}

    def clean(self, fields: Fields, defaults: SourceDefaults) -> CleanedEntry:
        excess = _past_limits(fields)
        if excess:
            return CleanedEntry.skipped(excess)
        withheld: list[str] = []
        if not self.private_links:
            fields, withheld = fields_without_meeting_details(fields)
        fields = _with_bare_id(fields)

        placement = self._placement(fields, defaults)
        values = {name: read(fields) for name, read in _OWN_READERS.items()} | placement.values
        links = RecordLinks(with_patterns(fields, defaults.urls), values["abstract"], defaults)
        can_be_looked_up = "doi" in links.ids or "arxiv" in links.ids
        if not (values["title"] or values["abstract"] or can_be_looked_up):
            return CleanedEntry.skipped("no title or abstract")
        values |= {"links": links.links, "doi": None, "arxiv": None, "openreview": None} | links.ids
        _restore_exported_details(values, fields)
        if fields.get("withdrawn_from_arxiv"):
            values["status"] = "Withdrawn"
        remarks = self._add_other_fields(values, fields, links)

        if not self.private_links:
            passed = [] if withheld else [value for _, value in fields.get("links", ())]
            withheld += self._drop_built_meeting_links(values, passed)
        if withheld and self.private_links is None:
            places = " and ".join(dict.fromkeys(name.removeprefix(OWN) for name in withheld))
            remarks.append((f"left a meeting link or password out of its {places}; {ADVICE}", "warning"))
        if placement.overruled:
            values |= {name: None for name, field in self.table.items() if field.follows in placement.overruled}

        packed = pack_values(sorted(values.items()))
        source_key = without_private(text_of(fields.get("key"))) or None
        return CleanedEntry(
            remarks=(*placement.remarks, *links.remarks, *remarks),
            packed=packed,
            source_key=source_key,
            digest=digest(packed, source_key),
            unread=fields.get("unread", ()),
            cells=tuple(map(_clean_cell, fields.get("cells", ()))),
            stated_verdict=placement.verdict,
            is_listed="is_listed" in fields or "venue_id" in fields,
            groups=tuple(map(_clean_group, (*fields.get("context", ()), *fields.get("groups", ())))),
        )

    def _drop_built_meeting_links(self, values: dict[str, Any], passed: list[Any]) -> list[str]:
        """Drop the meeting links that a pattern or a base_url has made of an id, and name the fields that had any.

        `passed` are the entry's own links, which need no second look.
        """
        public = tuple(link for link in values["links"] if link.url in passed or not meeting_details_in(link.url))
        names = ["links"] if len(public) < len(values["links"]) else []
        values["links"] = public
        for name, value in list(values.get("fields", {}).items()):
            if isinstance(value, str) and meeting_details_in(value):
                del values["fields"][name]
                names.append(name)
        return names

    def _add_other_fields(self, values: dict[str, Any], fields: Fields, links: RecordLinks) -> list[Remark]:
        """Read the fields that need only their type, the owner's among them."""
        exported = fields.get("fields")
        if isinstance(exported, dict):  # As in our own JSON Lines.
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
            if value in (None, ()):
                continue
            if field.own:
                values.setdefault("fields", {})[field.name] = value
            else:
                values[field.name] = value
        return remarks

    def _placement(self, fields: Fields, defaults: SourceDefaults) -> Placement:
        key = repr([*map(fields.get, PLACEMENT_FIELDS)]), defaults
        if key not in self._placements:
            self._placements[key] = placement_of(fields, defaults, self.venues)
        return self._placements[key]


@lru_cache(maxsize=4096)
def _clean_cell(cell: tuple[Any, ...]) -> tuple[Any, ...]:
    """Take what is private out of a cell, since the cache holds it and a message may quote it."""
    heading, field, value, *place = cell
    return fit_for_logs(heading), field, one_line(fit_for_logs(text_of(value))), *place


@lru_cache(maxsize=1024)
def _clean_group(name: str) -> str:
    return fit_for_logs(name)


def _read(field: Field, value: Any, is_latex: bool, links: RecordLinks) -> Any:
    if field.type == "link":
        return links.address(field.name, in_pattern(field.url, value), quietly=not field.own)
    return read_value(field, value, is_latex)


def with_patterns(fields: Fields, urls: Iterable[tuple[str, str]]) -> Fields:
    """Apply a `urls` option, which makes addresses of the values in its link columns."""
    patterns = dict(urls)
    if not patterns:
        return fields
    links = [(name, in_pattern(patterns.get(name), value)) for name, value in fields.get("links", ())]
    single = {name: in_pattern(pattern, fields[name]) for name, pattern in patterns.items() if name in fields}
    return fields | single | {"links": links}


def _past_limits(fields: Fields) -> str | None:
    for name, value in fields.items():
        if name == "cells":
            continue
        limit = _LENGTH_LIMITS.get(name, limits.FIELD_CHARACTERS)
        if len(str(value)) > limit:
            return f"the {name} field is longer than the limit of {limit:,} characters"
    return None


def _with_bare_id(fields: Fields) -> Fields:
    """Move an id that stands where the title should be to its own field, so that it is never shown as a title."""
    name = "title" if "title" in fields else "abstract"
    text = fields.get(name)
    found = isinstance(text, str) and bare_id(text)
    if not found:
        return fields
    kind, _, identifier = found.partition(":")
    return {kind: identifier} | {other: value for other, value in fields.items() if other != name}


def _restore_exported_details(values: dict[str, Any], fields: Fields) -> None:
    """Restore the parts of names and the labels of links, which our own exports give in fields of their own.

    A detail counts only while its name or address is still there, so an export can be edited without minding them.
    """
    if "name_parts" in fields:
        known = {name.text: name for name in map(_exported_name, as_list(fields["name_parts"]) or ())}
        for role in ("authors", "editors"):
            values[role] = tuple(known.get(name.text, name)._replace(marks=name.marks) for name in values[role])
    if "link_labels" in fields:
        labels = {}
        for text in _NEXT_LINK.split(plain_text(fields["link_labels"], "latex" in fields)):
            url, _, label = text.partition(" ")
            if label:
                labels[url] = label[:LONGEST_LABEL]
        links = values["links"]
        values["links"] = tuple(labelled(link, labels[link.url]) if link.url in labels else link for link in links)


def _exported_name(parts: Any) -> Name:
    if not isinstance(parts, dict):
        parts = {}
    texts = {name: value for name, value in parts.items() if isinstance(value, str)}
    family, given, particle, suffix = (texts.get(name, "") for name in ("family", "given", "particle", "suffix"))
    script: Script = "cjk" if parts.get("script") == "cjk" else ""
    return Name(family, given, particle, suffix, script=script, is_group=parts.get("is_group") is True)
