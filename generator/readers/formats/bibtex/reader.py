"""BibTeX and BibLaTeX, with the fields that PMLR, al-folio, DBLP and arXiv add."""

import re
from collections.abc import Iterator, Mapping

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.bibtex.syntax import BibEntry, parse
from generator.readers.formats.conventions import DERIVED_TITLE_NOTE
from generator.readers.headings import OWN, plan_for, squash
from generator.readers.normalise.status import is_plain_status
from generator.text.bibtex import with_symbols_restored
from generator.text.patterns import regex

_VOLUME_TYPES = ("proceedings", "mvproceedings", "xdata", "set", "control", "ieeetranbstctl")
_INHERITED = (
    "booktitle", "journal", "journaltitle", "eventtitle", "year", "month", "date", "publisher", "volume", "abbr",
    "editor", "series",
)  # fmt: skip
# Here these hold the owner's notes, a sort key or a label, whatever they mean in a table.
_PRIVATE = ("description", "summary", "type", "key", "name", "venue", "comment", "subject", "category")
_KEYS = ("key", "id", "citekey", "citationkey", "bibkey", "bibtexkey")
_DISGUISE = "private:"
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
_ADDRESS = regex(r"\\(?:url|href)\{([^{}]+)\}|(https?://[^\s{}]+)")
_AND_OTHERS = regex(r"\sand\s+others\s*$")
JOURNAL_COMMANDS = {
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


class _Given:
    """An entry's filled fields, with a note of which have been read."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.texts = {name: text for name, text in fields.items() if text}
        self.read = {"crossref", "xdata"}

    def take(self, *names: str) -> str:
        """The first of these that is filled."""
        name = next((name for name in names if name in self.texts), "")
        self.read.add(name)
        return self.texts.get(name, "")


def fields_of(entry: BibEntry, document: Document) -> Fields:
    given = _Given(entry.fields)
    if title := given.texts.get("title"):
        given.texts["title"] = with_symbols_restored(title)
    if journal := JOURNAL_COMMANDS.get(given.texts.get("journal", "").strip("{} ")):
        given.texts["journal"] = journal
    fields = _by_heading(given, document.columns) | {"latex": True, "inverted": True}
    _add_venue(entry.kind, given, fields, is_chosen="venue" in document.columns and "venue" in fields)
    _add_eprint(given, fields)
    fields = {name: value for name, value in _for_citing(entry, given, fields).items() if value} | fields
    # A side table may join on the entry's own key.
    fields |= {field: entry.key for field, name in document.columns.items() if " " in field and squash(name) in _KEYS}
    _add_notes(given, fields, document.columns)

    for name, doubt in entry.doubts.items():
        if name in given.read:
            document.report(entry.line, doubt)
    return fields | {"unread": tuple(name for name in given.texts if name not in given.read)}


def _by_heading(given: _Given, columns: Mapping[str, str]) -> Fields:
    """Under another heading, a private field means what the owner's options say and nothing else."""

    def disguised(heading: str) -> str:
        return _DISGUISE + heading if squash(heading) in _PRIVATE else heading

    names = list(given.texts)
    plan = plan_for(list(map(disguised, names)), {field: disguised(heading) for field, heading in columns.items()})
    given.read.update(names[position] for position, _ in plan.steps)
    return plan.pick(list(given.texts.values()))


def _add_venue(kind: str, given: _Given, fields: Fields, is_chosen: bool) -> None:
    usual = given.take(*_VENUE_BY_TYPE.get(kind, ()))
    if usual and not is_chosen and (kind.startswith("in") or "venue" not in fields):
        fields["venue"] = usual
    elif not is_chosen and (booktitle := given.take("booktitle")) and fields.get("venue") != booktitle:
        fields.setdefault("event", booktitle)
    published = given.take("howpublished") if kind != "unpublished" else ""
    if address := _ADDRESS.search(published):
        fields.setdefault("links", []).append(("url", address[1] or address[2]))
    elif published:
        fields.setdefault("venue", published)
        fields.setdefault("how_published", published)
        if kind == "misc":
            fields.setdefault("kind", "other")
    # In BibLaTeX `venue` is a town, but people use it for the conference.
    elif "venue" not in fields and "eventtitle" not in given.texts and (venue := given.take("venue")):
        fields["venue"] = venue


def _add_eprint(given: _Given, fields: Fields) -> None:
    archive = given.take("archiveprefix", "eprinttype").lower().strip("{}")
    eprint = given.texts.get("eprint", "")
    if eprint and (archive == "arxiv" or (not archive and re.match(r"(?i)arxiv:|\d{4}\.\d{4,5}(v\d+)?$", eprint))):
        fields.setdefault("arxiv", given.take("eprint"))
    elif eprint and archive in ("pubmed", "pmid"):
        fields.setdefault("pmid", given.take("eprint"))
    elif eprint.startswith("http"):
        fields.setdefault("links", []).append(("url", given.take("eprint")))
    if given.take("primaryclass", "eprintclass") or given.texts.get("publisher", "").strip("{}") == "arXiv":
        fields.setdefault("venue", "arXiv")


def _for_citing(entry: BibEntry, given: _Given, fields: Fields) -> Fields:
    outlets = {field: given.take(*names) for field, names in _OUTLETS.items()}
    if entry.kind not in _VENUE_BY_TYPE and any(map(outlets.get, ("booktitle", "journal"))):
        outlets |= {"school": "", "institution": ""}  # Beside a journal, it is where the authors work.
    has_outlet = any(outlets.values()) or "how_published" in fields
    named = fields.get("venue") or fields.get("event")
    if "abbr" in fields and not has_outlet and named:  # The short name is about to take its place.
        usual = {"article": ("journal",), "book": ("book_series",)}.get(entry.kind) or _VENUE_BY_TYPE.get(entry.kind)
        outlets[usual[0] if usual else "how_published"] = named
    authors = fields.get("authors", "")
    is_edited_book = entry.kind in ("book", "collection") and "title" in given.texts
    return outlets | {
        "kind": entry.kind,
        "entry_type": entry.kind,
        "work_type": given.take("type") if entry.kind.endswith(("thesis", "report")) else None,
        "venue_is_label": "abbr" in fields and not has_outlet and not named,
        "key": entry.key,
        "cite_as": entry.key,
        "issue": given.take("number"),
        "authors": is_edited_book and given.take("editor"),  # As every citation style lists an edited book.
        "et_al_after": _AND_OTHERS.search(authors) and _names_in(authors) - 1,
    }


def _names_in(text: str) -> int:
    return len(re.split(r"\sand\s", re.sub(r"\{[^{}]*\}", "x", text)))


def _add_notes(given: _Given, fields: Fields, columns: Mapping[str, str]) -> None:
    """A `note` stays private unless it is a status. The rest is what our own export writes."""
    note = given.texts.get("note", "")
    if is_plain_status(note):
        fields.setdefault("status", given.take("note"))
    if note.startswith(DERIVED_TITLE_NOTE):
        fields["title_derived"] = bool(given.take("note"))
    exported = {field: f"own_{field.removeprefix(OWN).lower()}" for field in columns if field.startswith(OWN)}
    for field, name in {"note": "curator_note", **exported}.items():
        if text := given.take(name):
            fields[field] = text
