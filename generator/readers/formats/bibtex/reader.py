"""BibTeX and BibLaTeX, with the fields that PMLR, al-folio, DBLP and arXiv add."""

import re
from collections.abc import Iterator, Mapping

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.bibtex.syntax import BibEntry, parse
from generator.readers.formats.conventions import read_citation_note
from generator.readers.headings import OWN, plan_for, squash
from generator.readers.normalise.status import is_plain_status, state_in
from generator.text.bibtex import with_symbols_restored
from generator.text.urls import ARXIV_ID

_NOT_PAPERS = ("proceedings", "mvproceedings", "xdata", "set", "control", "ieeetranbstctl")
_INHERITED = (
    "booktitle", "journal", "journaltitle", "eventtitle", "year", "month", "date", "publisher", "volume", "abbr",
    "editor", "series", "address", "organization", "isbn",
)  # fmt: skip
# Here these hold the owner's notes, a sort key or a label, whatever they mean in a table.
_PRIVATE = ("description", "summary", "type", "key", "name", "venue", "comment", "subject", "category")
_KEY_HEADINGS = ("key", "id", "citekey", "citationkey", "bibkey", "bibtexkey")
_PRIVATE_PREFIX = "private:"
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
# Fields that a citation keeps in the source's own words, each with its names here.
_OUTLETS = {
    "booktitle": ("booktitle",),
    "journal": ("journaltitle", "journal"),
    "school": ("school",),
    "institution": ("institution",),
    "book_series": ("series",),
}
_ADDRESS = re.compile(r"\\(?:url|href)\{([^{}]+)\}|(https?://[^\s{}]+)")
_AND_OTHERS = re.compile(r"\sand\s+others\s*$")
_ARXIV_EPRINT = re.compile(rf"(?i)arxiv:|(?=\d){ARXIV_ID}(v\d+)?$")
_JOURNAL_COMMANDS = {
    r"\aap": "Astronomy & Astrophysics",
    r"\aapr": "The Astronomy and Astrophysics Review",
    r"\aaps": "Astronomy and Astrophysics Supplement Series",
    r"\actaa": "Acta Astronomica",
    r"\aj": "The Astronomical Journal",
    r"\ao": "Applied Optics",
    r"\apj": "The Astrophysical Journal",
    r"\apjl": "The Astrophysical Journal Letters",
    r"\apjs": "The Astrophysical Journal Supplement Series",
    r"\apss": "Astrophysics and Space Science",
    r"\araa": "Annual Review of Astronomy and Astrophysics",
    r"\baas": "Bulletin of the American Astronomical Society",
    r"\gca": "Geochimica et Cosmochimica Acta",
    r"\grl": "Geophysical Research Letters",
    r"\icarus": "Icarus",
    r"\jcap": "Journal of Cosmology and Astroparticle Physics",
    r"\jcp": "The Journal of Chemical Physics",
    r"\jgr": "Journal of Geophysical Research",
    r"\jqsrt": "Journal of Quantitative Spectroscopy and Radiative Transfer",
    r"\memsai": "Memorie della Società Astronomica Italiana",
    r"\mnras": "Monthly Notices of the Royal Astronomical Society",
    r"\na": "New Astronomy",
    r"\nar": "New Astronomy Reviews",
    r"\nat": "Nature",
    r"\nphysa": "Nuclear Physics A",
    r"\pasa": "Publications of the Astronomical Society of Australia",
    r"\pasj": "Publications of the Astronomical Society of Japan",
    r"\pasp": "Publications of the Astronomical Society of the Pacific",
    r"\physrep": "Physics Reports",
    r"\physscr": "Physica Scripta",
    r"\planss": "Planetary and Space Science",
    **{rf"\pr{part}": f"Physical Review {part.upper()}" for part in "abcde"},
    r"\prl": "Physical Review Letters",
    r"\procspie": "Proceedings of SPIE",
    r"\psj": "The Planetary Science Journal",
    r"\rmxaa": "Revista Mexicana de Astronomía y Astrofísica",
    r"\solphys": "Solar Physics",
    r"\ssr": "Space Science Reviews",
}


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
        elif entry.kind in _NOT_PAPERS:
            if "shortname" in entry.fields:
                volume = entry
            what = "a volume" if entry.kind.endswith("proceedings") else f"@{entry.kind}"
            yield Skipped(entry.line, f"{what}, not a paper", "note")
        else:
            for parent in _parents(entry, by_key, volume, document):
                _inherit(entry, parent)
            yield Entry(entry.line, _fields_of(entry, document))


def _parents(
    entry: BibEntry, by_key: dict[str, BibEntry], volume: BibEntry | None, document: Document
) -> list[BibEntry]:
    """Find the entries that this one names in `crossref` and `xdata`, or else the volume that it stands in."""
    named = [entry.fields.get("crossref", ""), *entry.fields.get("xdata", "").split(",")]
    keys = [key.strip() for key in named if key.strip()]
    parents = [by_key[key.lower()] for key in keys if key.lower() in by_key]
    has_venue = any(entry.fields.get(name) for name in ("booktitle", "journal", "journaltitle"))
    if parents or has_venue:
        return parents
    if keys:
        document.report(entry.line, f"the crossref '{keys[0][:60]}' names no entry in this file")
    elif volume and entry.kind == "inproceedings":
        return [volume]
    return []


def _inherit(entry: BibEntry, parent: BibEntry) -> None:
    inherited = {name: parent.fields.get(name, "") for name in _INHERITED}
    inherited["abbr"] = inherited["abbr"] or parent.fields.get("shortname", "")
    inherited["booktitle"] = inherited["booktitle"] or parent.fields.get("title") or parent.fields.get("name", "")
    if entry.kind in ("inbook", "bookinbook"):
        inherited["author"] = parent.fields.get("author", "")
    for name, text in inherited.items():
        if text and not entry.fields.get(name):
            entry.fields[name] = text


class _EntryFields:
    """An entry's filled fields, with a note of which have been read."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.texts = {name: text for name, text in fields.items() if text}
        self.read = {"crossref", "xdata"}

    def take(self, *names: str) -> str:
        """Give the first of these fields that is filled, and mark it as read."""
        for name in names:
            if name in self.texts:
                self.read.add(name)
                return self.texts[name]
        return ""


def _fields_of(entry: BibEntry, document: Document) -> Fields:
    given = _EntryFields(entry.fields)
    if "title" in given.texts:
        given.texts["title"] = with_symbols_restored(given.texts["title"])
    journal = given.texts.get("journal", "").strip("{} ")
    if journal in _JOURNAL_COMMANDS:
        given.texts["journal"] = _JOURNAL_COMMANDS[journal]

    fields = _by_heading(given, document.columns) | {"latex": True, "inverted": True}
    _add_venue(entry.kind, given, fields, is_chosen="venue" in document.columns and "venue" in fields)
    _add_eprint(given, fields)
    citation = _citation_fields(entry, given, fields)
    fields = {name: value for name, value in citation.items() if value} | fields
    for field, heading in document.columns.items():
        is_join_column = " " in field  # Only the columns that a side table joins on have a space in their names.
        if is_join_column and squash(heading) in _KEY_HEADINGS:
            fields[field] = entry.key
    _add_notes(entry.kind, given, fields, document.columns)

    for name, warning in entry.warnings.items():
        if name in given.read:
            document.report(entry.line, warning)
    spare = {name: text for name, text in given.texts.items() if name not in given.read}
    unread = tuple(spare)
    spare.pop("file", None)  # Attachments are private, whatever their addresses look like.
    return fields | {"unread": unread, "spare": spare}


def _by_heading(given: _EntryFields, columns: Mapping[str, str]) -> Fields:
    """Read the fields as a table's columns. A private one gets a prefix, so that only `columns` gives it a meaning."""

    def prefixed(heading: str) -> str:
        return _PRIVATE_PREFIX + heading if squash(heading) in _PRIVATE else heading

    names = list(given.texts)
    plan = plan_for(list(map(prefixed, names)), {field: prefixed(heading) for field, heading in columns.items()})
    given.read.update(names[position] for position, _ in plan.steps)
    return plan.pick(list(given.texts.values()))


def _add_venue(kind: str, given: _EntryFields, fields: Fields, is_chosen: bool) -> None:
    """Find the venue where this type of entry keeps it, unless the owner's `columns` has chosen it."""
    usual = given.take(*_VENUE_BY_TYPE.get(kind, ()))
    if not is_chosen:
        if usual and (kind.startswith("in") or "venue" not in fields):
            fields["venue"] = usual
        else:
            booktitle = given.take("booktitle")
            if booktitle and fields.get("venue") != booktitle:
                fields.setdefault("event", booktitle)

    published = given.take("howpublished") if kind != "unpublished" else ""
    address = _ADDRESS.search(published)
    if address:
        fields.setdefault("links", []).append(("url", address[1] or address[2]))
    elif published:
        fields.setdefault("venue", published)
        fields.setdefault("how_published", published)
        if kind == "misc":
            fields.setdefault("kind", "other")
    elif "venue" in given.texts and "venue" not in fields and "eventtitle" not in given.texts:
        fields["venue"] = given.take("venue")  # In BibLaTeX this is a town, but people use it for the conference.


def _add_eprint(given: _EntryFields, fields: Fields) -> None:
    archive = given.take("archiveprefix", "eprinttype").lower().strip("{}")
    eprint = given.texts.get("eprint", "")
    if not archive and _ARXIV_EPRINT.match(eprint):
        archive = "arxiv"
    if eprint and archive == "arxiv":
        fields.setdefault("arxiv", given.take("eprint"))
    elif eprint and archive in ("pubmed", "pmid"):
        fields.setdefault("pmid", given.take("eprint"))
    elif eprint.startswith("http"):
        fields.setdefault("links", []).append(("url", given.take("eprint")))
    if given.take("primaryclass", "eprintclass") or given.texts.get("publisher", "").strip("{}") == "arXiv":
        fields.setdefault("venue", "arXiv")


def _citation_fields(entry: BibEntry, given: _EntryFields, fields: Fields) -> Fields:
    """Collect what a citation of the work needs, in the source's own words. Some of the values are empty."""
    citation: Fields = {field: given.take(*names) for field, names in _OUTLETS.items()}
    if entry.kind not in _VENUE_BY_TYPE and (citation["booktitle"] or citation["journal"]):
        citation |= {"school": "", "institution": ""}  # Beside a journal, these say where the authors work.
    has_outlet = any(citation.values()) or "how_published" in fields
    if "abbr" in fields and not has_outlet:
        # The abbreviation will replace the venue, so the citation keeps the full name.
        full_name = fields.get("venue") or fields.get("event")
        citation[_usual_outlet(entry.kind)] = full_name
        citation["venue_is_label"] = not full_name
    citation |= {"kind": entry.kind, "entry_type": entry.kind, "key": entry.key, "cite_as": entry.key}
    citation["issue"] = given.take("number")
    citation["publication_state"] = state_in(given.take("pubstate"))
    citation["book_chapter"] = given.take("chapter")
    if entry.kind != "article":  # No style prints these for an article, where databases put the authors' own.
        citation["publisher_place"] = given.take("address", "location")
        citation["issuing_body"] = given.take("organization")
    if entry.kind.endswith(("thesis", "report")):
        citation["work_type"] = given.take("type")
    if entry.kind in ("book", "collection") and "title" in given.texts:
        citation["authors"] = given.take("editor")  # As every citation style lists an edited book.
    authors = fields.get("authors", "")
    if _AND_OTHERS.search(authors):
        citation["et_al_after"] = _count_names(authors) - 1
    return citation


def _usual_outlet(kind: str) -> str:
    """Name the field that says where this type of entry appeared."""
    if kind == "article":
        return "journal"
    if kind == "book":
        return "book_series"
    if kind in _VENUE_BY_TYPE:
        return _VENUE_BY_TYPE[kind][0]
    return "how_published"


def _count_names(authors: str) -> int:
    without_groups = re.sub(r"\{[^{}]*\}", "x", authors)  # An "and" in braces is part of a name.
    return len(re.split(r"\sand\s", without_groups))


def _add_notes(kind: str, given: _EntryFields, fields: Fields, columns: Mapping[str, str]) -> None:
    """Read a `note` that is a status or describes an unpublished work, and what our own export writes.

    Other notes are private.
    """
    note = given.texts.get("note", "")
    if is_plain_status(note) and note != fields.get("editorial_notice"):
        fields.setdefault("status", given.take("note"))
    else:
        rest = read_citation_note(note, fields)
        if kind == "unpublished" and "note" not in given.read:
            fields["citation_note"] = rest
        if kind == "unpublished" or rest != note:
            given.take("note")
    exported = {"note": "curator_note"}
    for field in columns:
        if field.startswith(OWN):
            exported[field] = "own_" + field.removeprefix(OWN).lower()
    for field, name in exported.items():
        if name in given.texts:
            fields[field] = given.take(name)
