"""BibTeX and BibLaTeX, with the fields that PMLR, al-folio, DBLP and arXiv add."""

from collections.abc import Iterator

from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.bibtex_fields import fields_of
from generator.readers.formats.bibtex_syntax import BibEntry, parse

_VOLUME_TYPES = ("proceedings", "mvproceedings", "xdata", "set", "control", "ieeetranbstctl")
_INHERITED = (
    "booktitle", "journal", "journaltitle", "eventtitle", "year", "month", "date", "publisher", "volume", "abbr",
    "editor", "series",
)  # fmt: skip


def read(document: Document) -> Iterator[Entry | Skipped]:
    found = list(parse(document))
    entries = [entry for entry in found if isinstance(entry, BibEntry)]
    by_key = {entry.key.lower(): entry for entry in reversed(entries)}
    volumes = [entry for entry in entries if entry.kind == "proceedings"]
    # PMLR names a volume once, for all the papers after it.
    volume = volumes[0] if len(volumes) == 1 else None
    for entry in found:
        if isinstance(entry, Skipped):
            yield entry
        elif entry.kind in _VOLUME_TYPES:
            volume = entry if "shortname" in entry.fields else volume
            what = "a volume" if entry.kind.endswith("proceedings") else f"@{entry.kind}"
            yield Skipped(entry.line, f"{what}, not a paper", "note")
        else:
            _inherit(entry, by_key, volume, document)
            yield Entry(entry.line, fields_of(entry, document))


def _inherit(entry: BibEntry, by_key: dict[str, BibEntry], volume: BibEntry | None, document: Document) -> None:
    own = entry.fields
    keys = [key.strip() for key in (own.get("crossref", ""), *own.get("xdata", "").split(",")) if key.strip()]
    parents = [by_key[key.lower()] for key in keys if key.lower() in by_key]
    has_venue = any(own.get(name) for name in ("booktitle", "journal", "journaltitle"))
    if keys and not parents and not has_venue:
        document.report(entry.line, f"the crossref '{keys[0][:60]}' names no entry in this file")
    if volume and not keys and not has_venue and entry.kind == "inproceedings":
        parents = [volume]
    for parent in parents:
        given = {name: parent.fields.get(name, "") for name in _INHERITED}
        given["abbr"] = given["abbr"] or parent.fields.get("shortname", "")
        given["booktitle"] = given["booktitle"] or parent.fields.get("title") or parent.fields.get("name", "")
        if entry.kind in ("inbook", "bookinbook"):
            given["author"] = parent.fields.get("author", "")
        own.update({name: text for name, text in given.items() if text and not own.get(name)})
