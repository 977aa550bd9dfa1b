"""BibTeX and BibLaTeX, with the fields that PMLR, al-folio, DBLP and arXiv add."""

import re
from collections.abc import Iterator

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.bibtex_syntax import BibEntry, parse
from generator.readers.formats.services import DERIVED_TITLE_NOTE
from generator.readers.headings import plan_for
from generator.readers.normalise.status import is_plain_status

_VOLUME_TYPES = ("proceedings", "mvproceedings", "xdata", "set", "control", "ieeetranbstctl")
_INHERITED = ("booktitle", "journal", "journaltitle", "eventtitle", "year", "date", "publisher", "volume", "abbr")
# Here these hold the owner's notes, a sort key or a label, whatever they mean in a table.
_NOT_PUBLISHED = ("description", "summary", "type", "key", "name", "venue", "comment", "subject", "category")
_VENUE_BY_TYPE = {
    "inproceedings": ("booktitle",),
    "incollection": ("booktitle",),
    "inbook": ("booktitle",),
    "book": ("series",),
    "phdthesis": ("school", "institution"),
    "mastersthesis": ("school", "institution"),
    "thesis": ("school", "institution"),
    "techreport": ("institution",),
    "report": ("institution",),
}
_ADDRESS = re.compile(r"\\(?:url|href)\{([^{}]+)\}|(https?://[^\s{}]+)")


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
            yield Entry(entry.line, _fields(entry, document))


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


def _fields(entry: BibEntry, document: Document) -> Fields:
    own = {name: text for name, text in entry.fields.items() if text}
    known = {
        name: text for name, text in own.items() if name not in _NOT_PUBLISHED or name in document.columns.values()
    }
    plan = plan_for(tuple(known), document.columns)
    fields = plan.pick(tuple(known.values())) | {"latex": True, "inverted": True}
    used = {name for position, name in enumerate(known) if any(step[0] == position for step in plan.steps)}
    for name, doubt in entry.doubts.items():
        if name in used:
            document.report(entry.line, doubt)

    _add_venue(entry.kind, own, fields)
    _add_eprint(own, fields)
    defaults = {"kind": entry.kind, "key": entry.key, "cite_as": entry.key, "issue": own.get("number")}
    if entry.kind in ("book", "collection") and own.get("title"):
        defaults["authors"] = own.get("editor")  # As every citation style lists an edited book.
    if is_plain_status(note := own.get("note", "")):
        defaults["status"] = note
    if note.startswith(DERIVED_TITLE_NOTE):
        fields["title_derived"] = True
    return {name: value for name, value in defaults.items() if value} | fields


def _add_venue(kind: str, own: dict[str, str], fields: Fields) -> None:
    usual = next(filter(None, map(own.get, _VENUE_BY_TYPE.get(kind, ()))), None)
    if usual and (kind.startswith("in") or "venue" not in fields):
        fields["venue"] = usual
    elif "booktitle" in own and fields.get("venue") != own["booktitle"]:
        fields.setdefault("event", own["booktitle"])
    published = own.get("howpublished", "") if kind != "unpublished" else ""
    if address := _ADDRESS.search(published):
        fields.setdefault("links", []).append(("url", address[1] or address[2]))
    # In BibLaTeX `venue` is a town, but people use it for the conference.
    elif other := published or (None if "eventtitle" in own else own.get("venue")):
        fields.setdefault("venue", other)
        if published and kind == "misc":
            fields.setdefault("kind", "other")


def _add_eprint(own: dict[str, str], fields: Fields) -> None:
    archive = (own.get("archiveprefix") or own.get("eprinttype") or "").lower().strip("{}")
    eprint = own.get("eprint", "")
    if eprint and (archive == "arxiv" or (not archive and re.match(r"(?i)arxiv:|\d{4}\.\d{4,5}(v\d+)?$", eprint))):
        fields.setdefault("arxiv", eprint)
    elif eprint and archive == "pubmed":
        fields.setdefault("pmid", eprint)
    elif eprint.startswith("http"):
        fields.setdefault("links", []).append(("url", eprint))
    if "primaryclass" in own or "eprintclass" in own or own.get("publisher", "").strip("{}") == "arXiv":
        fields.setdefault("venue", "arXiv")
