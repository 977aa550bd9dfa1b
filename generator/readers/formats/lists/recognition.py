"""Telling a Markdown list of papers from a Markdown file of abstracts, which the text reader takes."""

import re
from pathlib import Path

from generator.model.problem import InputError
from generator.readers.decoding import read_unpacked
from generator.readers.entry import Document
from generator.readers.formats import FORMAT_NAMED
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
    # Front matter with a title describes one paper, unless it is only the name of a page that lists many.
    has_front_matter = re.match(str(FORMAT_NAMED["markdown"].opening), start)
    if has_front_matter and _DESCRIBES_A_PAPER.search(re.split(r"\n(?:---|\+\+\+)", start)[0]):
        return False
    signs = prose = 0
    for paragraph in re.split(r"\n\s*\n", document.text):
        found = sum(bool(_SIGN.search(line[:1000])) for line in paragraph.split("\n") if not _is_heading_alone(line))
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
