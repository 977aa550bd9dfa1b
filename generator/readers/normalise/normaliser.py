"""One raw entry in, one clean record or a reason out."""

from dataclasses import dataclass, field
from typing import Any

from generator.model.paper import Link, Origin, Record
from generator.readers import limits
from generator.readers.entry import Fields, Remark, Setting
from generator.readers.normalise.names import split_authors
from generator.readers.normalise.placement import PLACEMENT_FIELDS, Placement, placement_of
from generator.readers.normalise.privacy import without_private
from generator.readers.normalise.record_links import RecordLinks
from generator.readers.normalise.texts import abstract_of, keywords_of, pages_of, short_text, title_of
from generator.readers.normalise.values import text_of
from generator.readers.normalise.venues import VenueTable
from generator.runtime import digest
from generator.text import RichText

Packed = tuple[Any, ...]  # A record as plain data, which the cache loads fastest.
Outcome = tuple[Packed | None, tuple[Remark, ...]]  # A record with remarks on it, or None with the reason why.

_LENGTH_LIMITS = {"title": limits.TITLE_CHARACTERS, "authors": limits.AUTHOR_CHARACTERS}


@dataclass
class Normaliser:
    venues: VenueTable
    include_rejected: bool = False
    _placements: dict[tuple[str, Setting], Placement] = field(default_factory=dict)

    def clean(self, fields: Fields, setting: Setting) -> Outcome:
        if excess := _past_limits(fields):
            return None, ((excess, "warning"),)
        venue, year, status, kind, refusal, remarks = self._placement(fields, setting)
        if refusal and not self.include_rejected:
            return None, ((f"{refusal.lower()} submission; set include_rejected to publish it", "note"),)
        title, abstract = title_of(fields), abstract_of(fields)
        if not (title or abstract):
            return None, (("no title or abstract", "warning"),)

        links = RecordLinks(fields, abstract, setting.base_url)
        volume = short_text(fields, "volume")
        packed = (
            *_pack_text(title),
            *_pack_text(abstract),
            split_authors(fields.get("authors"), "inverted" in fields, "latex" in fields),
            venue,
            year,
            status,
            kind,
            keywords_of(fields),
            tuple(map(tuple, links.links)),
            *map(links.ids.get, ("doi", "arxiv", "openreview")),
            None if volume.startswith("abs/") else volume or None,  # DBLP keeps the arXiv id there.
            short_text(fields, "issue") or None,
            pages_of(fields) or None,
            short_text(fields, "publisher") or None,
            without_private(text_of(fields.get("key"))) or None,
        )
        return (*packed, digest(packed)), (*remarks, *links.remarks)

    def _placement(self, fields: Fields, setting: Setting) -> Placement:
        key = repr([*map(fields.get, PLACEMENT_FIELDS)]), setting
        if key not in self._placements:
            self._placements[key] = placement_of(fields, setting, self.venues)
        return self._placements[key]


def _pack_text(text: RichText) -> tuple[str, str | None]:
    return text.source, None if text.plain == text.source else text.plain


def unpack_record(packed: Packed, origin: Origin) -> Record:
    (title, plain_title, abstract, plain_abstract, authors, venue, year, status, kind, keywords, links,
     doi, arxiv, openreview, volume, issue, pages, publisher, source_key, fields_digest) = packed  # fmt: skip
    return Record(
        title=RichText(title, title if plain_title is None else plain_title),
        abstract=RichText(abstract, abstract if plain_abstract is None else plain_abstract),
        authors=authors,
        venue=venue,
        year=year,
        status=status,
        kind=kind,
        keywords=keywords,
        links=tuple(map(Link._make, links)),
        doi=doi,
        arxiv=arxiv,
        openreview=openreview,
        volume=volume,
        issue=issue,
        pages=pages,
        publisher=publisher,
        origin=origin,
        source_key=source_key,
        digest=fields_digest,
    )


def _past_limits(fields: Fields) -> str | None:
    for name, value in fields.items():
        length = len(value if type(value) is str else repr(value))
        if length > limits.TITLE_CHARACTERS and length > (limit := _LENGTH_LIMITS.get(name, limits.FIELD_CHARACTERS)):
            return f"the {name} field is longer than the limit of {limit:,} characters"
    return None
