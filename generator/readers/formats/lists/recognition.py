"""Telling a list of papers from a file of abstracts, which the text reader takes."""

import re
from itertools import islice
from pathlib import Path

from generator.model.problem import InputError
from generator.readers.decoding import read_unpacked
from generator.readers.entry import Document
from generator.readers.formats import FORMAT_NAMED
from generator.readers.formats.markup.blocks import without_front_matter, word_count
from generator.readers.formats.markup.plain_text import entries_in
from generator.readers.formats.text.blocks import Paragraph, is_labelled, paragraphs_in, without_list_mark
from generator.readers.normalise.venues import VenueTable

_DESCRIBES_A_PAPER = re.compile(r"(?im)^\s*(?:abstract|authors?|date|year|venue|doi|publication\w*) ?[:=]")
_LINK = r"(?:\]\(|\]\[|https?://|<a\s)"
_SIGN = re.compile(
    rf"""(?x)
    ^\s*(?:[-*+]\s|\d+[.)]\s|\#|\*\*|__|\[\d+\]).{{0,300}}?(?:{_LINK}|\b(?:19|20)\d\d\b.{{0,60}}$|arXiv:)
    | ^\W{{0,9}}\[[^\]]{{12,300}}\]\( | \|.{{0,400}}?(?:\]\(|<a\s) | (?i:\[\W{{0,4}}(?:paper|pdf|arxiv)\W{{0,2}}\])
    | <(?:tr|li|details)\b | <!--\ paperindex | ^.{{0,200}}(?:et\ al\.|,\ [A-Z]\.).{{0,300}}\b(?:19|20)\d\d\b.{{0,60}}$
    """
)
_TITLE_BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+[^\sa-z\[]\S*(?: +\S+){3,30}\s*$")
_OPENING_HEADING = re.compile(r"(?m)^#.*")
NAMES_PAPERS = re.compile(r"(?i)paper|publication|articles|reading|literature|bibliograph|references|[论論]文|文献")
_TAG = re.compile(r"(?i)</?(?:html|body|div|p|li|ul|ol|tr|td|br|h\d|span)\b[^<>]{0,300}>")
_CHARACTERS_PER_TAG = 1000
_OWN_VOICE = re.compile(r"\b(?:[Ww]e|[Oo]ur|This|I)\s[a-z]")
_PART = re.compile(r"(?:^|[.,:?”\"] )(?=[^\sa-z])")
_LONGEST_REFERENCE = 1000
_START = 20_000  # Characters in which a list's name and description are looked for.
_FEW = 9  # More lines than this must look like entries in a file with front matter.
_PROSE = 300  # Characters in a paragraph, not counting addresses.


def site_settings(path: Path) -> dict[str, str]:
    """Returns the site's name and description if the file is a list. A faulty file is reported when it is read."""
    try:
        document = Document(path.name, read_unpacked(path, path.name), VenueTable())
        start = document.text[:_START]
    except (InputError, OSError):
        return {}
    if not looks_like_list(document, start):
        return {}
    from generator.readers.formats.lists.reader import name_and_description  # Only a list should load the reader.

    return name_and_description(start)


def looks_like_list(document: Document, start: str) -> bool:
    """Whether the lines that look like entries outweigh the paragraphs that look like abstracts."""
    if document.patterns:
        return True
    # Front matter with a title describes one paper, unless it is only the name of a page that lists many.
    has_front_matter = re.match(str(FORMAT_NAMED["markdown"].opening), start)
    if has_front_matter and _DESCRIBES_A_PAPER.search(re.split(r"\n(?:---|\+\+\+)", start)[0]):
        return False
    heading = _OPENING_HEADING.search(start)
    may_have_bare_titles = heading and NAMES_PAPERS.search(heading[0])
    signs = prose = 0
    for paragraph in re.split(r"\n\s*\n", document.text):
        lines = [line[:1000] for line in paragraph.split("\n") if not _is_heading_alone(line)]
        found = sum(bool(_SIGN.search(line) or (may_have_bare_titles and _TITLE_BULLET.match(line))) for line in lines)
        is_long = len(re.sub(r"https?://\S+", "", paragraph)) > _PROSE * max(found, 1)
        is_abstract = is_long and not re.search(r"\]\(|<a |<details", paragraph[:_PROSE])
        is_passing_mention = is_abstract and found < 2 and "\n" not in paragraph.strip()
        if not is_passing_mention:
            signs += found
        prose += is_abstract
    return signs > (_FEW if has_front_matter else 0) and 2 * signs > prose


def _is_heading_alone(line: str) -> bool:
    """Whether a line is only a short heading. A venue and a year there head files of abstracts too."""
    return line.startswith(("#", "**")) and "](" not in line and len(line.split()) < 7


def is_web_page(document: Document, start: str) -> bool:
    """Whether it is HTML, whole or a piece, and not text that has a tag here and there."""
    text = without_front_matter(start).lstrip()
    if document.file.lower().endswith((".html", ".htm")):
        return bool(_TAG.search(document.text))
    return text.startswith("<") and len(_TAG.findall(text)) * _CHARACTERS_PER_TAG > len(text)


def looks_like_references(document: Document, start: str) -> bool:
    """Whether most entries of a plain text name authors, and are neither abstracts nor labelled."""
    if document.patterns:
        return True
    entries = [entry for entry in entries_in(list(paragraphs_in(start[:_START]))) if word_count(entry.text) > 5]
    brief = [entry for entry in entries if len(entry.text) < _LONGEST_REFERENCE and not _OWN_VOICE.search(entry.text)]
    if 2 * len(brief) <= len(entries) or any(is_labelled(entry, document) for entry in entries[:_FEW]):
        return False
    return 2 * sum(map(_has_title_and_authors, brief)) > len(entries)


def _has_title_and_authors(entry: Paragraph) -> bool:
    from generator.readers.formats.lists.bylines import byline_at  # A file of abstracts has no need of it.

    lines = without_list_mark("\t".join(entry.lines)).split("\t")
    for line in lines:
        for part in islice(_PART.finditer(line), _FEW):
            byline = byline_at(line, part.end(), len(line))
            if byline and byline.is_sure:
                return word_count(" ".join(lines)) - word_count(line[part.end() : byline.end]) > 2
    return False
