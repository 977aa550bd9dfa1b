"""Formats with a tag at the start of each line: RIS, PubMed's MEDLINE, Web of Science, EndNote and RefWorks."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import (
    CITATION_KEY,
    DERIVED_TITLE_NOTE,
    ISSUERS,
    WEB_OF_SCIENCE,
    settle,
    without_full_stop,
)
from generator.readers.headings import plan_for
from generator.readers.normalise.status import is_plain_status, kind_in
from generator.readers.normalise.values import text_of
from generator.text.patterns import regex

Tagged = dict[str, list[list[str]]]  # For each tag, the lines of each time that it occurs.
_LONGEST_PREAMBLE = 3000
_BARE_DOI = regex(r"(?i)(?:doi:? ?|https?://(?:dx\.)?doi\.org/)?10\.\d{4,9}/\S+$")
_COPYRIGHT_NOTICE = regex(r"Copyright of .{1,300} is the property of ")
RIS = {
    "TI": "title", "T1": "primary title", "CT": "item title", "AB": "abstract", "N2": "abstract note", "AU": "authors",
    "A1": "author", "T2": "venue", "JF": "journal", "BT": "booktitle", "JO": "source title", "JA": "journal name",
    "J2": "journal title", "J1": "publication", "C3": "conference name", "PY": "year", "Y1": "publication date",
    "DA": "date", "TY": "type", "KW": "keywords", "DO": "doi", "DI": "item doi", "UR": "url", "L1": "pdf", "L2": "link",
    "LK": "html", "VL": "volume", "IS": "issue", "SP": "start page", "EP": "end page", "PB": "publisher", "ID": "key",
    "ED": "editors", "A2": "editor",
}  # fmt: skip
MEDLINE = {
    "TI": "title", "BTI": "booktitle", "AB": "abstract", "FAU": "author full names", "AU": "authors", "CN": "creators",
    "JT": "journal", "TA": "source title", "DP": "date", "PT": "type", "OT": "keywords", "MH": "mesh terms",
    "PMID": "pmid", "VI": "volume", "IP": "issue", "PG": "pages", "PB": "publisher", "FED": "editors", "ED": "editor",
}  # fmt: skip
ENDNOTE = {
    "T": "title", "X": "abstract", "A": "authors", "J": "journal", "B": "booktitle", "D": "year", "8": "date",
    "0": "type", "K": "keywords", "R": "doi", "U": "url", "V": "volume", "N": "issue", "P": "pages", "I": "publisher",
    "F": "key", "E": "editors",
}  # fmt: skip
REFWORKS = {
    "RT": "type", "T1": "title", "AB": "abstract", "A1": "authors", "A2": "editors", "JF": "venue", "T2": "conference",
    "JO": "source title", "YR": "year", "FD": "date", "K1": "keywords", "DO": "doi", "UL": "url", "LK": "link",
    "VO": "volume", "vo": "vol", "IS": "issue", "SP": "start page", "OP": "end page", "PB": "publisher", "PMID": "pmid",
}  # fmt: skip
# Every tag is listed, since a wrapped line of an abstract may start with "AI " or "VR ". CNKI writes "vo".
REFWORKS_TAG = (
    r"A[1-6BDNV]|C[DLNR]|D[BOS]|ED|FD|I[DPS]|J[FO]|K1|L[AKL]|NO|O[LPT]|P[BP]|PMC?ID|R[DT]|S[FLNPRT]|T[1-3]|U\d\d?|UL"
    r"|VO|vo|W[PTV]|YR"
)


class Dialect(NamedTuple):
    line: str  # Matches the tag and its value.
    first_tag: str
    headings: Mapping[str, str]
    one_a_line: set[str]  # Tags whose further lines are further items, not the same text wrapped.
    adjust: Callable[[Tagged, Fields], None] | None = None


def read(document: Document) -> Iterator[Entry]:
    dialect = _DIALECTS[document.format]
    headings = {tag: heading for tag, heading in dialect.headings.items() if tag not in document.columns.values()}
    for line, tagged in _records(document, dialect):
        names = [headings.get(tag, tag) for tag in tagged if tag in headings or tag in document.columns.values()]
        values = [_items(tagged[tag], tag in dialect.one_a_line) for tag in tagged if headings.get(tag, tag) in names]
        fields = plan_for(names, document.columns).pick(values) | {"inverted": True}
        if dialect.adjust:
            dialect.adjust(tagged, fields)
        yield Entry(line, fields)


def _records(document: Document, dialect: Dialect) -> Iterator[tuple[int, Tagged]]:
    """A record ends at its end tag or where the next begins. Text between records is passed over."""
    pattern = re.compile(dialect.line)
    start = first_stray = stray_size = 0
    tagged: Tagged = defaultdict(list)
    lines: list[str] | None = None
    for number, line in numbered_lines(document.text):
        found = pattern.match(line.replace("\xa0", " "))
        if not found:
            if lines is not None and line.strip():
                lines.append(line.strip())
            elif line.strip():
                first_stray, stray_size = first_stray or number, stray_size + len(line)
            continue
        tag = found[1]
        if tagged and (tag == "ER" or (tag == dialect.first_tag and tag in tagged)):
            yield start, tagged
            tagged = defaultdict(list)
        lines = None
        if tag not in ("ER", "FN", "VR", "EF"):
            start = start if tagged else number
            lines = [line[found.end() :].strip()]
            tagged[tag].append(lines)
    if tagged:
        yield start, tagged
    if stray_size > max(_LONGEST_PREAMBLE, len(document.text) / 2):
        message = f"most of this file went unread, since it is not {document.format}; give each export its own file"
        document.report(first_stray, message)


def _items(occurrences: list[list[str]], one_a_line: bool) -> list[str]:
    items = [line for lines in occurrences for line in lines] if one_a_line else map(" ".join, occurrences)
    return [item.strip() for item in items if item.strip()]


def _texts(tagged: Tagged, *names: str) -> list[str]:
    return [" ".join(lines) for name in names for lines in tagged.get(name, ())]


def _adjust_ris(tagged: Tagged, fields: Fields) -> None:
    if any(note.startswith(DERIVED_TITLE_NOTE) for note in _texts(tagged, "N1")):
        fields["title_derived"] = True
    if status := next(filter(is_plain_status, _texts(tagged, "M3")), None):
        fields.setdefault("status", status)
    if "title" not in fields and (book := _texts(tagged, "BT")):
        fields["title"] = book[0]
        fields.pop("venue", None)
        fields.pop("booktitle", None)
    if fields.get("kind") not in (["CONF"], ["CPAPER"]):
        fields.pop("event", None)  # C3 names the proceedings only for these types.
    if key := next(filter(CITATION_KEY.fullmatch, _texts(tagged, "ID")), None):
        fields.setdefault("cite_as", key)
    if "AU" in tagged and "A1" in tagged:
        fields["authors"] = list(dict.fromkeys(_texts(tagged, "A1", "AU")))
    if fields.get("kind") in (["BOOK"], ["EDBOOK"]):  # There, A2 edits the series.
        fields["editors"] = _texts(tagged, "ED", "A3") or fields.get("editors")
    elif fields.get("kind") == ["THES"]:
        fields.pop("editors", None)  # The supervisors.
    # EBSCO and others keep the DOI under a tag that is meant for something else.
    if doi := next(filter(_BARE_DOI.match, _texts(tagged, "L3", "M3", "M1", "N1")), None):
        fields.setdefault("doi", doi)
    if len(parts := fields.get("abstract", ())) > 1:
        fields["abstract"] = [part for part in parts if not _COPYRIGHT_NOTICE.match(part)]
    _split_lone_keywords(fields)
    adjust_ris(partial(_texts, tagged), fields)
    # A reference manager's attachments are files on its owner's disk.
    fields["links"] = [
        (name, [url for url in urls if name != "pdf" or url.startswith("http")])
        for name, urls in fields.get("links", ())
    ]


def _split_lone_keywords(fields: Fields) -> None:
    """Some databases put all keywords under one tag."""
    keywords = fields.get("keywords", [])
    if len(keywords) == 1 and keywords[0].count(",") > 2:
        fields["keywords"] = keywords[0]


def _adjust_refworks(tagged: Tagged, fields: Fields) -> None:
    _split_lone_keywords(fields)
    if "thes" in (kind := "".join(fields.get("kind", ())).lower()) or "dissertation" in kind:
        fields.pop("editors", None)  # The supervisors.


def _adjust_medline(tagged: Tagged, fields: Fields) -> None:
    if doi := next((text for text in _texts(tagged, "LID", "AID") if text.endswith("[doi]")), None):
        fields["doi"] = doi.removesuffix("[doi]")
    if titles := fields.get("title") or _texts(tagged, "BTI"):
        fields["title"] = without_full_stop(titles[0])


def adjust_ris(texts: Callable[..., list[str]], fields: Fields) -> None:
    """`texts` gives the values of some tags."""
    if texts("TY") == ["MANSCPT"]:
        fields["kind"] = "preprint"
    kind = kind_in(text_of(fields.get("kind")))
    # A journal's abbreviation stands in for its name only where there is no name.
    if kind == "journal" and (names := texts("JF", "T2")):
        fields["journal"] = names[0]
    elif kind in ("conference", "chapter") and (names := texts("C3", "BT", "T2")):
        fields["booktitle"] = names[0]
    if series := texts("T3"):
        fields["book_series"] = series[0]
    if kind in ISSUERS and (types := [text for text in texts("M3") if not is_plain_status(text) and "/" not in text]):
        fields["work_type"] = types[0]
    settle(fields, kind)


_DIALECTS = {
    "ris": Dialect(
        r"[ \t]{0,2}([A-Z][A-Z0-9])(?:\s{1,3}[-–](?:\s|$)|  -|(?<=ER)\s*$)",
        "TY",
        RIS,
        {"KW", "AU", "A1", "UR"},
        _adjust_ris,
    ),
    "medline": Dialect(r"(?=.{4}[-–])([A-Z]{2,4}) {0,2}[-–] ?", "PMID", MEDLINE, set(), _adjust_medline),
    "wos": Dialect(r"([A-Z][A-Z0-9])(?: |$)", "PT", WEB_OF_SCIENCE, {"AU", "AF", "CA", "BE"}),
    "endnote": Dialect(r"%(\S)(?: |$)", "0", ENDNOTE, {"K", "U"}),
    "refworks": Dialect(rf"({REFWORKS_TAG})(?: |$)", "RT", REFWORKS, set(), _adjust_refworks),
}
