"""Formats with a tag at the start of each line: RIS, PubMed's MEDLINE, Web of Science, EndNote and RefWorks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import (
    CITATION_KEY,
    ISSUER_FIELDS,
    WEB_OF_SCIENCE,
    complete_citation,
    read_citation_note,
    without_full_stop,
)
from generator.readers.headings import plan_for
from generator.readers.normalise.status import is_plain_status, kind_in
from generator.readers.normalise.values import text_of
from generator.text.urls import DOI_PREFIX

Tagged = dict[str, list[list[str]]]  # For each tag, the lines of each time that it occurs.
_LONGEST_PREAMBLE = 3000
_BARE_DOI = re.compile(rf"(?i)(?:doi:? ?|https?://(?:dx\.)?doi\.org/)?{DOI_PREFIX}\S+$")
_ISBN = re.compile(r"(?:\d[- ]?){9}[\dXx]")
_END_TAG = "ER"
_FILE_TAGS = ("FN", "VR", "EF")  # Web of Science opens and closes a file with these.
_DATES_OF_ACCESS = ("Y2", "DA", "RD", "[")
_COPYRIGHT_NOTICE = re.compile(r"Copyright of .{1,300} is the property of ")
_RIS = {
    "TI": "title", "T1": "primary title", "CT": "item title", "AB": "abstract", "N2": "abstract note", "AU": "authors",
    "A1": "author", "T2": "venue", "JF": "journal", "BT": "booktitle", "JO": "source title", "JA": "journal name",
    "J2": "journal title", "J1": "publication", "C3": "conference name", "PY": "year", "Y1": "publication date",
    "DA": "date", "TY": "type", "KW": "keywords", "DO": "doi", "DI": "item doi", "UR": "url", "L1": "pdf", "L2": "link",
    "LK": "html", "VL": "volume", "IS": "issue", "SP": "start page", "EP": "end page", "PB": "publisher", "ID": "key",
    "ED": "editors", "A2": "editor",
}  # fmt: skip
_MEDLINE = {
    "TI": "title", "BTI": "booktitle", "AB": "abstract", "FAU": "author full names", "AU": "authors", "CN": "creators",
    "JT": "journal", "TA": "source title", "DP": "date", "PT": "type", "OT": "keywords", "MH": "mesh terms",
    "PMID": "pmid", "VI": "volume", "IP": "issue", "PG": "pages", "PB": "publisher", "FED": "editors", "ED": "editor",
}  # fmt: skip
_ENDNOTE = {
    "T": "title", "X": "abstract", "A": "authors", "J": "journal", "B": "booktitle", "D": "year", "8": "date",
    "0": "type", "K": "keywords", "R": "doi", "U": "url", "V": "volume", "N": "issue", "P": "pages", "I": "publisher",
    "F": "key", "E": "editors",
}  # fmt: skip
_REFWORKS = {
    "RT": "type", "T1": "title", "AB": "abstract", "A1": "authors", "A2": "editors", "JF": "venue", "T2": "conference",
    "JO": "source title", "YR": "year", "FD": "date", "K1": "keywords", "DO": "doi", "UL": "url", "LK": "link",
    "VO": "volume", "vo": "vol", "IS": "issue", "SP": "start page", "OP": "end page", "PB": "publisher", "PMID": "pmid",
}  # fmt: skip
# Every tag is listed, since a wrapped line of an abstract may start with "AI " or "VR ". CNKI writes "vo".
_REFWORKS_TAG = (
    r"A[1-6BDNV]|C[DLNR]|D[BOS]|ED|FD|I[DPS]|J[FO]|K1|L[AKL]|NO|O[LPT]|P[BP]|PMC?ID|R[DT]|S[FLNPRT]|T[1-3]|U\d\d?|UL"
    r"|VO|vo|W[PTV]|YR"
)


class _Dialect(NamedTuple):
    tag_pattern: str  # Matches the start of a line, up to the value. Its group is the tag.
    first_tag: str
    headings: Mapping[str, str]  # What each tag means, as a heading that `headings.toml` knows.
    list_tags: set[str]  # Tags whose further lines are further items, not the same text wrapped.
    adjust: Callable[[Tagged, Fields], None] | None = None


def read(document: Document) -> Iterator[Entry]:
    dialect = _DIALECTS[document.format]
    # A tag that the owner's options name is its own heading.
    headings = dict(dialect.headings) | {tag: tag for tag in document.columns.values()}
    for line, tagged in _records(document, dialect):
        tags = [tag for tag in tagged if tag in headings]
        plan = plan_for([headings[tag] for tag in tags], document.columns)
        values = [_items(tagged[tag], is_list=tag in dialect.list_tags) for tag in tags]
        fields = plan.pick(values) | {"inverted": True}
        if dialect.adjust:
            dialect.adjust(tagged, fields)
        unread = [tag for tag in tagged if tag not in headings and tag not in _DATES_OF_ACCESS]
        fields["spare"] = {tag: " ".join(tagged[tag][0]) for tag in unread}
        titles = [tag for tag in tags if headings[tag] == "title" and len(tagged[tag]) > 1]
        if titles and len(_texts(tagged, "PY", "DP", "D", "YR")) > 1:
            start = f"'{dialect.first_tag}'"
            document.report(line, f"this record has several titles and years; start each paper with its {start} line")
        yield Entry(line, fields)


def _records(document: Document, dialect: _Dialect) -> Iterator[tuple[int, Tagged]]:
    """Give each record with its line. It ends at its end tag or where the next begins."""
    pattern = re.compile(dialect.tag_pattern)
    start = 0
    tagged: Tagged = {}
    value_lines: list[str] = []  # Of the tag that an untagged line would continue.
    first_stray_line = stray_characters = 0
    for number, line in numbered_lines(document.text):
        if not line.strip():
            continue
        found = pattern.match(line.replace("\xa0", " "))
        if not found:
            if value_lines:
                value_lines.append(line.strip())
            else:
                first_stray_line = first_stray_line or number
                stray_characters += len(line)
            continue
        tag = found[1]
        starts_another = tag == dialect.first_tag and tag in tagged
        if tagged and (tag == _END_TAG or starts_another):
            yield start, tagged
            tagged = {}
        value_lines = []
        if tag == _END_TAG or tag in _FILE_TAGS:
            continue
        if not tagged:
            start = number
        value_lines.append(line[found.end() :].strip())
        tagged.setdefault(tag, []).append(value_lines)
    if tagged:
        yield start, tagged
    if stray_characters > max(_LONGEST_PREAMBLE, len(document.text) / 2):
        message = f"most of this file went unread, since it is not {document.format}; give each export its own file"
        document.report(first_stray_line, message)


def _items(occurrences: list[list[str]], is_list: bool) -> list[str]:
    items = chain.from_iterable(occurrences) if is_list else map(" ".join, occurrences)
    return [item.strip() for item in items if item.strip()]


def _texts(tagged: Tagged, *tags: str) -> list[str]:
    """List the values of these tags, in the order of the tags."""
    texts: list[str] = []
    for tag in tags:
        texts += map(" ".join, tagged.get(tag, ()))
    return texts


def _set_first(fields: Fields, name: str, candidates: Iterable[str]) -> None:
    """Set a field to the first of the candidates, if there is one."""
    first = next(iter(candidates), None)
    if first is not None:
        fields[name] = first


def _adjust_ris(tagged: Tagged, fields: Fields) -> None:
    for note in _texts(tagged, "N1"):
        read_citation_note(note, fields)
    if "status" not in fields:
        _set_first(fields, "status", filter(is_plain_status, _texts(tagged, "M3")))
    if "cite_as" not in fields:
        _set_first(fields, "cite_as", filter(CITATION_KEY.fullmatch, _texts(tagged, "ID")))
    if "doi" not in fields:  # EBSCO and others keep it under a tag that is meant for something else.
        _set_first(fields, "doi", filter(_BARE_DOI.match, _texts(tagged, "L3", "M3", "M1", "N1")))
    if "title" not in fields and "BT" in tagged:
        fields["title"] = _texts(tagged, "BT")[0]
        fields.pop("venue", None)
        fields.pop("booktitle", None)
    if fields.get("kind") not in (["CONF"], ["CPAPER"]):
        fields.pop("event", None)  # C3 names the proceedings only for these types.
    abstracts = fields.get("abstract", ())
    if len(abstracts) > 1:
        fields["abstract"] = [part for part in abstracts if not _COPYRIGHT_NOTICE.match(part)]
    fields["links"] = list(_without_local_pdfs(fields.get("links", ())))
    _split_lone_keywords(fields)
    _adjust_ris_people(tagged, fields)
    _add_ris_citation(tagged, fields)


def _without_local_pdfs(links: Iterable[tuple[str, list[str]]]) -> Iterator[tuple[str, list[str]]]:
    """Drop a reference manager's attachments, which are files on its owner's disk."""
    for name, addresses in links:
        if name == "pdf":
            addresses = [address for address in addresses if address.startswith("http")]
        yield name, addresses


def _adjust_ris_people(tagged: Tagged, fields: Fields) -> None:
    if "AU" in tagged and "A1" in tagged:
        fields["authors"] = list(dict.fromkeys(_texts(tagged, "A1", "AU")))
    if fields.get("kind") in (["BOOK"], ["EDBOOK"]):  # There, A2 edits the series.
        fields["editors"] = _texts(tagged, "ED", "A3") or fields.get("editors")
    elif fields.get("kind") == ["THES"]:
        fields.pop("editors", None)  # The supervisors.


def _add_ris_citation(tagged: Tagged, fields: Fields) -> None:
    """Say where the work appeared. What a tag means depends on the type of work."""
    if _texts(tagged, "TY") == ["MANSCPT"]:
        fields["kind"] = "preprint"
    kind = kind_in(text_of(fields.get("kind")))
    if kind == "journal":
        _set_first(fields, "journal", _texts(tagged, "JF", "T2"))  # The other tags hold abbreviations.
    elif kind in ("conference", "chapter"):
        _set_first(fields, "booktitle", _texts(tagged, "C3", "BT", "T2"))
    elif kind in ISSUER_FIELDS:
        types = [text for text in _texts(tagged, "M3") if not is_plain_status(text) and "/" not in text]
        _set_first(fields, "work_type", types)
    _set_first(fields, "book_series", _texts(tagged, "T3"))
    if kind != "journal":  # There, these tags hold an ISSN, the day it went online and the like.
        _set_first(fields, "publisher_place", _texts(tagged, "CY"))
        _set_first(fields, "book_isbn", filter(_ISBN.match, _texts(tagged, "SN")))
    if kind in ("book", "chapter", "report"):
        _set_first(fields, "book_edition", _texts(tagged, "ET"))
    if kind == "chapter":
        _set_first(fields, "book_chapter", _texts(tagged, "SE"))
    complete_citation(fields, kind)


def _split_lone_keywords(fields: Fields) -> None:
    """Pass on a list that some databases put under one tag as text, which the normaliser splits."""
    keywords = fields.get("keywords", [])
    if len(keywords) == 1 and keywords[0].count(",") > 2:
        fields["keywords"] = keywords[0]


def _adjust_refworks(tagged: Tagged, fields: Fields) -> None:
    _split_lone_keywords(fields)
    kind = "".join(fields.get("kind", ())).lower()
    if "thes" in kind or "dissertation" in kind:
        fields.pop("editors", None)  # The supervisors.


def _adjust_medline(tagged: Tagged, fields: Fields) -> None:
    dois = [text.removesuffix("[doi]") for text in _texts(tagged, "LID", "AID") if text.endswith("[doi]")]
    _set_first(fields, "doi", dois)
    titles = fields.get("title") or _texts(tagged, "BTI")
    _set_first(fields, "title", map(without_full_stop, titles))


_DIALECTS = {
    "ris": _Dialect(
        r"[ \t]{0,2}([A-Z][A-Z0-9])(?:\s{1,3}[-–](?:\s|$)|  -|(?<=ER)\s*$)",
        "TY",
        _RIS,
        {"KW", "AU", "A1", "UR"},
        _adjust_ris,
    ),
    "medline": _Dialect(r"(?=.{4}[-–])([A-Z]{2,4}) {0,2}[-–] ?", "PMID", _MEDLINE, set(), _adjust_medline),
    "wos": _Dialect(r"([A-Z][A-Z0-9])(?: |$)", "PT", WEB_OF_SCIENCE, {"AU", "AF", "CA", "BE"}),
    "endnote": _Dialect(r"%(\S)(?: |$)", "0", _ENDNOTE, {"K", "U"}),
    "refworks": _Dialect(rf"({_REFWORKS_TAG})(?: |$)", "RT", _REFWORKS, set(), _adjust_refworks),
}
