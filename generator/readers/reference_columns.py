"""Columns of whole references, which the reader of lists splits into fields."""

import html
import re
from collections.abc import Sequence
from typing import Any

from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats import load
from generator.readers.formats.conventions import fill_gaps_of, mark_as_read
from generator.readers.headings import chooses
from generator.readers.normalise.values import filled
from generator.readers.normalise.venues import YEAR

_LONGEST_REFERENCE = 3000
_FEWEST_WORDS = 6
# Whatever else is left over in a reference may be anything, and stays private.
_FACTS = (
    "title", "authors", "inverted", "et_al_after", "venue", "year", "date", "volume", "issue", "pages", "doi", "arxiv",
    "links",
)  # fmt: skip
_HEADING = re.compile(r"(?i)(?:full|formatted|apa)?[ _-]?(?:citation|reference|ref|cite)")


def may_be_reference(value: Any) -> bool:
    """Tell cheaply whether a value could be a whole reference, which has a year, punctuation and many words."""
    if not isinstance(value, str) or len(value) > _LONGEST_REFERENCE or not YEAR.search(value):
        return False
    return value.count(",") + value.count(".") > 1 and len(value.split()) >= _FEWEST_WORDS


def take_reference_as_title(fields: Fields, record: dict[str, Any]) -> None:
    """Let a whole reference stand in for the title that a record lacks, until `split_references` has seen it."""
    if "title" in fields or "abstract" in fields:
        return
    for key in filter(_HEADING.fullmatch, record):
        if may_be_reference(record[key]):
            fields["title"] = record[key]
            mark_as_read(fields, (key,))
            return


def parse_references(texts: Sequence[str], document: Document | None = None) -> list[Fields]:
    """Give the facts in each text, and nothing for one that is no reference."""
    venues = document.venues if document else None
    parsed = load("lists.reader.read_references")([html.unescape(text) for text in texts], venues)
    return [_facts_in(fields or {}) for fields in parsed]


def _facts_in(parsed: Fields) -> Fields:
    title = parsed.get("title", "")
    if title.isascii() and (" " not in title.lstrip("& ") or title.startswith("&")):
        return {}  # More likely a piece of the byline.
    return {name: parsed[name] for name in _FACTS if name in parsed}


def split_references(entries: Sequence[Entry], document: Document) -> None:
    """Split the titles of a data file's papers that have no authors, if most of those titles are whole references."""
    bare = [entry for entry in entries if "spare" in entry.fields and "authors" not in entry.fields]
    titled = [entry for entry in bare if may_be_reference(entry.fields.get("title"))]
    if len(titled) <= len(bare) / 2:
        return
    references = parse_references([entry.fields["title"] for entry in titled], document)
    if sum(map(bool, references)) <= len(titled) / 2:
        return
    for entry, reference in zip(titled, references, strict=True):
        if reference:
            del entry.fields["title"]
            fill_gaps_of(entry.fields, reference)
        else:
            advice = "write it as 'Authors (year). Title. Venue.'"
            document.report(entry.line, f"this reference was not understood, so all of it is the title; {advice}")


def read_own_references(heading: str, rows: Sequence[Entry], document: Document) -> bool:
    """Fill the papers' gaps from an unread column that cites each of them, and tell whether it is such a column."""
    is_announced = bool(_HEADING.fullmatch(heading))
    citing = []
    for row in rows:
        text = row.fields["spare"][heading]
        if _has_gaps(row.fields) and may_be_reference(text) and (is_announced or _has_title(text, row.fields)):
            citing.append(row)
    if not citing or (len(citing) <= len(rows) / 2 and not is_announced):
        return False
    references = parse_references([row.fields["spare"][heading] for row in citing], document)
    is_read = False
    for row, reference in zip(citing, references, strict=True):
        if _has_title(reference.get("title", ""), row.fields):
            _add_reference(row.fields, reference, document)
            mark_as_read(row.fields, (heading,))
            is_read = True
        elif is_announced and "authors" not in row.fields and not chooses(document.columns, "authors"):
            cause = f"the {heading} was not understood as this paper's, so it has no authors"
            document.report(row.line, f"{cause}; list them under 'authors'")
    return is_read


def _has_gaps(fields: Fields) -> bool:
    return "authors" not in fields or "venue" not in fields or fields.keys().isdisjoint(("year", "date"))


def _has_title(text: str, fields: Fields) -> bool:
    """Tell whether a text has most of the words of a paper's title, which may have changed a little in print."""
    title = set(re.findall(r"\w+", filled(fields.get("title")).lower()))
    return len(title & set(re.findall(r"\w+", text.lower()))) > len(title) / 2


def _add_reference(fields: Fields, reference: Fields, document: Document) -> None:
    settled = {name for name in reference if chooses(document.columns, name)}
    if "date" in fields or "year" in fields:
        settled |= {"year", "date"}
    if "authors" in fields:
        settled |= {"inverted", "et_al_after"}
    fill_gaps_of(fields, {name: value for name, value in reference.items() if name not in settled})
