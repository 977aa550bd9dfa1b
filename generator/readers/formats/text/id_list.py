"""Text with an arXiv id, a DOI or the address of one on each line."""

import re
from collections.abc import Iterator

from generator.model.identifiers import bare_id
from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.normalise.venues import venue_in_heading
from generator.readers.publication.private_text import shown

_LIST_MARK_OR_COMMENT = re.compile(r"^(?:[-*•]|\d{1,5}[.)])\s+|\s+#.*")
_FEWEST_TITLE_WORDS = 3
_MOST_HEADING_WORDS = 5
_LONGEST_LINE = 400
_COLUMN_HEADING = re.compile(r"[A-Za-z_ ]{1,20}")


def is_id_list(document: Document, start: str) -> bool:
    """Tell whether at least half of the lines are bare ids."""
    lines = [text for _, text in _lines(start)]
    if len(lines) > 1 and _COLUMN_HEADING.fullmatch(lines[0]):
        del lines[0]
    if not lines or any(len(line) >= _LONGEST_LINE for line in lines):
        return False
    is_table = not bare_id(lines[0]) and re.search(r"[,;\t|]", lines[0])
    return not is_table and sum(bare_id(line) is not None for line in lines) >= len(lines) / 2


def read(document: Document) -> Iterator[Entry | Skipped]:
    shared: Fields = {}
    for position, (line, text) in enumerate(_lines(document.text)):
        if bare_id(text):
            yield Entry(line, shared | {"title": text})
            continue
        words = text.split()
        heading = _heading_fields(text, document)
        if heading:
            shared = heading
        elif position == 0 and _COLUMN_HEADING.fullmatch(text):
            document.report(line, "the first line was taken for a heading", "note")
        elif len(words) >= _FEWEST_TITLE_WORDS and not bare_id(words[0]):
            yield Entry(line, shared | {"title": text})
        else:
            yield Skipped(line, f"this line{shown(text)} is not an arXiv id or a DOI")


def _heading_fields(text: str, document: Document) -> Fields:
    """Give the venue and year of a line such as "ICML 2024", or nothing."""
    if " " not in text or len(text.split()) > _MOST_HEADING_WORDS:
        return {}
    venue = venue_in_heading(text, document.venues)
    if not venue.year:
        return {}
    return {"venue": venue.name, "year": venue.year}


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in numbered_lines(text):
        bare = _LIST_MARK_OR_COMMENT.sub("", line.strip()).strip('",')
        if bare and not bare.startswith("#"):
            yield number, bare
