"""Text with an arXiv id, a DOI or the address of one on each line."""

import re
from collections.abc import Iterator

from generator.model.identifiers import bare_id
from generator.readers.decoding import numbered_lines
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.normalise.venues import venue_in_heading
from generator.readers.publication.private_text import shown
from generator.text.patterns import regex

_AROUND = regex(r"^(?:[-*•]|\d{1,5}[.)])\s+|\s+#.*")  # A list's mark, and a comment.
_COLUMN_HEADING = regex(r"[A-Za-z_ ]{1,20}")
_SHORTEST_TITLE = 3  # Words.


def is_id_list(document: Document, start: str) -> bool:
    lines = [text for _, text in _lines(start)]
    if lines[1:] and _COLUMN_HEADING.fullmatch(lines[0]):
        del lines[0]
    ids = sum(bare_id(line) is not None for line in lines)
    is_table = bool(lines) and not bare_id(lines[0]) and re.search(r"[,;\t|]", lines[0])
    return ids > 0 and ids * 2 >= len(lines) and not is_table and all(len(line) < 400 for line in lines)


def read(document: Document) -> Iterator[Entry | Skipped]:
    shared: Fields = {}
    for position, (line, text) in enumerate(_lines(document.text)):
        if bare_id(text):
            yield Entry(line, shared | {"title": text})
        elif " " in text and len(text.split()) <= 5 and (venue := venue_in_heading(text, document.venues)).year:
            shared = {"venue": venue.name, "year": venue.year}
        elif position == 0 and _COLUMN_HEADING.fullmatch(text):
            document.report(line, "the first line was taken for a heading", "note")
        elif len(text.split()) >= _SHORTEST_TITLE and not bare_id(text.split()[0]):
            yield Entry(line, shared | {"title": text})
        else:
            yield Skipped(line, f"this line{shown(text)} is not an arXiv id or a DOI")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in numbered_lines(text):
        if (bare := _AROUND.sub("", line.strip()).strip('",')) and not bare.startswith("#"):
            yield number, bare
