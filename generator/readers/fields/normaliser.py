"""One raw entry in, one clean record or a reason out."""

import html
import re
import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.model import NO_TEXT, Link, Origin, Record
from generator.readers import limits
from generator.readers.entry import Fields, Severity
from generator.readers.fields.names import split_authors
from generator.readers.fields.privacy import without_private
from generator.readers.fields.record_links import RecordLinks
from generator.readers.fields.status import is_plain_status, kind_in, refusal_in, status_in
from generator.readers.fields.values import as_list, filled, is_true, one_line, text_of
from generator.readers.fields.venue_context import venue_in_context
from generator.readers.fields.venues import Venue, VenueTable
from generator.text import RichText
from generator.work import digest

Remark = tuple[str, Severity]
Packed = tuple[Any, ...]  # A record as plain data, which the cache loads fastest.

_SHORT_FIELD = 500  # No venue, keyword or page range is longer.
_PUBLISHER_TAG = re.compile(r"</?(?:jats|mml):[^<>]{1,300}>")
_MAJOR_TOPIC_MARK = re.compile(r"(?:^|(?<=/))\*(?=[A-Za-z]{2})")  # As in MeSH's "*Owls/*physiology".
_ARXIV_CITATION = re.compile(r"(?i)(?:arxiv[: ]{1,2}|abs/)(\d{4}\.\d{4,5}|[a-z-]{2,20}/\d{7})")
_ABSTRACT_LABEL = re.compile(r"(?:Abstract|ABSTRACT)(?: ?[:.—]\s*|\s*\n\s*)|摘要[:：]\s*")


class Setting(NamedTuple):
    """What a source's options and a file's name say about every record in it."""

    venue: str | None = None
    year: int | None = None
    base_url: str | None = None
    file_venue: str | None = None
    file_year: int | None = None


@dataclass
class Normaliser:
    venues: VenueTable
    include_rejected: bool = False

    def __call__(self, item: tuple[Fields, Setting]) -> tuple[Packed | None, tuple[Remark, ...]]:
        """The packed record with remarks on it, or None with the one reason why it is skipped."""
        fields, setting = item
        if excess := _past_limits(fields):
            return None, ((excess, "warning"),)
        refusal = _refusal(fields)
        if refusal and not self.include_rejected:
            return None, ((f"{refusal.lower()} submission; set include_rejected to publish it", "note"),)
        title, abstract = _title(fields), _abstract(fields)
        if not (title or abstract):
            return None, (("no title or abstract", "warning"),)

        if "arxiv" not in fields and (
            cited := _ARXIV_CITATION.search(repr([fields.get("venue"), fields.get("volume")]))
        ):
            fields = fields | {"arxiv": cited[1]}
        links = RecordLinks(fields, abstract, setting.base_url)
        remarks = list(links.remarks)
        venue = self._venue(fields, setting, remarks)
        kind = kind_in(_short(fields, "kind"))
        if venue.kind and (kind in (None, "journal") or venue.kind == "preprint"):
            kind = venue.kind  # Google Scholar makes an @article of anything.
        packed = (
            *_pack_text(title),
            *_pack_text(abstract),
            split_authors(fields.get("authors"), bool(fields.get("inverted")), bool(fields.get("latex"))),
            venue.name,
            venue.year,
            refusal or _status(fields) or venue.status,
            kind,
            _keywords(fields),
            tuple(map(tuple, links.links)),
            *map(links.ids.get, ("doi", "arxiv", "openreview")),
            None if (volume := _short(fields, "volume")).startswith("abs/") else volume or None,
            _short(fields, "issue") or None,
            _pages(fields),
            _short(fields, "publisher") or None,
            without_private(text_of(fields.get("key"))) or None,
        )
        return (*packed, digest(packed)), tuple(remarks)

    def _venue(self, fields: Fields, setting: Setting, remarks: list[Remark]) -> Venue:
        """The source's option, then the record, then its heading, then the file's name."""
        named = [self.venues.parse(text) for name in ("venue", "event", "abbr") if (text := _short(fields, name))]
        # A name from the table is best, but a paper's real venue comes before arXiv.
        own = max(named, key=lambda venue: (venue.kind != "preprint", venue.is_known), default=Venue())
        if not own.is_known and "abbr" in fields and named:
            own = named[-1] if named[-1].kind != "preprint" else own
        year = _year(fields, "year", remarks) or next((venue.year for venue in named if venue.year), None)
        found = own._replace(year=year or _year(fields, "date", remarks))

        fallbacks = [venue_in_context(text, self.venues) for text in reversed(fields.get("context", ()))]
        if setting.file_venue or setting.file_year:
            fallbacks.append(self.venues.parse(setting.file_venue or "")._replace(year=setting.file_year))
        for other in fallbacks:
            if not (found.name and other.name) or found.name == other.name:
                base = found if found.name else other
                found = base._replace(year=found.year or other.year, status=found.status or other.status)
        if setting.venue:
            chosen = self.venues.parse(setting.venue)
            found = chosen._replace(year=chosen.year or found.year, status=chosen.status or found.status)
        return found._replace(year=setting.year) if setting.year else found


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
        limit = limits.TITLE_CHARACTERS if name == "title" else limits.FIELD_CHARACTERS
        if name == "authors":
            limit = limits.AUTHOR_CHARACTERS
        if len(value if isinstance(value, str) else repr(value)) > limit:
            return f"the {name} field is longer than the limit of {limit:,} characters"
    return None


def _refusal(fields: Fields) -> str | None:
    if is_true(fields.get("withdrawn")):
        return "Withdrawn"
    said = [text_of(fields[name]) for name in ("decision", "status") if name in fields]
    said += [text for text in fields.get("context", ()) if len(text.split()) < 3]
    venue = text_of(fields.get("venue"))
    if re.search(r"(?i)submission|\d{4}\W+(desk.)?(reject|withdraw)", venue):
        said.append(venue)
    return next(filter(None, map(refusal_in, said)), None)


def _rich(text: str, fields: Fields) -> RichText:
    if not text:
        return NO_TEXT
    text = without_private(text, stand_in=True)
    rich = RichText.from_latex(text) if fields.get("latex") else RichText.parse(text)
    # Markup may have hidden an address from the first pass.
    if rich.plain != text and (plain := without_private(rich.plain, stand_in=True)) != rich.plain:
        return RichText.parse(plain)
    return rich


def _title(fields: Fields) -> RichText:
    title, subtitle = one_line(text_of(fields.get("title"))), one_line(filled(fields.get("subtitle")))
    if not filled(title) and title not in ("Null", "None", "Unknown", "NaN"):  # These could be titles.
        return NO_TEXT
    if is_true(fields.get("title_derived")) and filled(fields.get("abstract")):
        return NO_TEXT
    if subtitle and subtitle.lower() not in title.lower() and len(subtitle) < _SHORT_FIELD:
        title += f" {subtitle}" if title.endswith((":", "?", "!", ".")) else f": {subtitle}"
    return _rich(title, fields)


def _abstract(fields: Fields) -> RichText:
    value = fields.get("abstract")
    text = "\n\n".join(map(filled, value)).strip() if isinstance(value, list) else filled(value)
    if "<jats:" in text:
        text = re.sub(r"(?i)<jats:title>(abstract|summary)</jats:title>", "", text)
        text = _PUBLISHER_TAG.sub("", text.replace("</jats:title>", ": ").replace("</jats:p>", "\n\n")).strip()
        text = re.sub(r": \s+", ": ", text)
    label = _ABSTRACT_LABEL.match(text)
    return _rich(text[label.end() :] if label else text, fields)


def _plain(text: str, fields: Fields) -> str:
    if fields.get("latex") and re.search(r"[\\{}~]|--", text):
        text = RichText.from_latex(text).readable()
    elif "&" in text:
        text = re.sub(r"&#?\w{1,10};", lambda entity: text_of(html.unescape(entity[0])) or " ", text)
    return one_line(without_private(text))


def _short(fields: Fields, name: str) -> str:
    return _plain(filled(fields[name])[:_SHORT_FIELD], fields).strip(" ,;") if name in fields else ""


def _status(fields: Fields) -> str | None:
    given = _short(fields, "status")
    if given and fields.get("exact_status"):
        return given
    if " " in given and is_plain_status(given):
        return given.title()
    kind = _short(fields, "kind")
    return status_in(f"{given} {_short(fields, 'decision')}") or (None if kind_in(kind) else _event_type(kind))


def _event_type(kind: str) -> str | None:
    """Conference sites say "Poster" or "Oral" where others say "journal article"."""
    return status_in(kind) if len(kind.split()) < 3 and not kind.lower().startswith(("short", "tech")) else None


def _year(fields: Fields, name: str, remarks: list[Remark]) -> int | None:
    if not (text := _short(fields, name)):
        return None
    if re.fullmatch(r"\d{12,13}|1\d{9}", text):  # A Unix time, in milliseconds or seconds.
        return time.gmtime(int(text) // (1000 if len(text) > 10 else 1)).tm_year
    grouped = re.sub(r"^([12])[,.' ](\d{3})(?!\d)", r"\1\2", text)
    if year := re.search(r"(?<!\d)(1[4-9]\d\d|2[01]\d\d)(?:[01]\d[0-3]\d)?(?!\d)", grouped):
        return int(year[1])
    if name == "year" and re.search("[1-9]", text) or re.fullmatch(r"\d\d?[-/.]\w{1,3}[-/.]\d\d", text):
        remarks.append((f"the {name} {text[:40]!r} has no four-digit year, and was left out", "warning"))
    return None


def _keywords(fields: Fields) -> tuple[str, ...]:
    words: list[str] = []
    for value in (fields[name] for name in ("keywords", "more_keywords") if name in fields):
        items = as_list(value)
        text = without_private(";".join(map(filled, items)) if items is not None else filled(value))
        text = _plain(text if re.search("[;,|]", text) else text.replace("\n", ";"), fields)
        words += re.split("[;；]" if items is not None else _keyword_separator(text), text)
    kept = (
        word
        for word in (_MAJOR_TOPIC_MARK.sub("", filled(word).strip(" ,")) for word in words)
        if 0 < len(word) < _SHORT_FIELD
    )
    spellings: dict[str, str] = {}
    for word in kept:
        spellings.setdefault(word.lower(), word)
    return tuple(spellings.values())


def _keyword_separator(text: str) -> str:
    return r"[;；|]| · " if re.search(r"[;；|]| · ", text) else r"[,，、](?![^()]{0,80}\))"


def _pages(fields: Fields) -> str | None:
    ends = dict.fromkeys(filter(None, (_short(fields, "first_page"), _short(fields, "last_page"))))
    return re.sub(r" ?[-‐‑–—−]+ ?", "-", _short(fields, "pages") or "-".join(ends)) or None
