"""A new paper's id: a few readable letters, and a hash of its title."""

import re
from collections.abc import Iterator
from hashlib import blake2b

from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import MINOR_WORDS, letters, text_hash
from generator.catalog.merging.publication import first_page
from generator.model.paper import Paper, Work
from generator.text import RichText, fold

SLUG_LENGTH = 16
CODE_LENGTH = 6
EXTENSION_LENGTH = 4
ID_PATTERN = r"[a-z0-9][a-z0-9-]*-[a-z2-7]{6,}"

_BASE_32 = "abcdefghijklmnopqrstuvwxyz234567"
_SLUG_WORD = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def code(hashed: bytes) -> str:
    bits = int.from_bytes(hashed[:4])
    return "".join([_BASE_32[bits >> shift & 31] for shift in range(27, 27 - 5 * CODE_LENGTH, -5)])


def code_in(paper_id: str) -> str:
    """The hashed end of an id, which has no word of the title."""
    return paper_id.rpartition("-")[2]


def text_code(text: RichText) -> str:
    return code(text_hash(letters(text.readable())))


def slug(title: str) -> str:
    """The name before a colon, or else the leading words that matter."""
    name, colon, _ = title.partition(":")
    if not (colon and (found := _slug_words(name))):
        found = _slug_words(title) or ["paper"]
    text = found[0][:SLUG_LENGTH]
    for word in found[1:]:
        if len(text) + len(word) >= SLUG_LENGTH:
            break
        text += f"-{word}"
    return text


def _slug_words(text: str) -> list[str]:
    # A hyphenated word keeps its parts: the "a" of Ring-A-Bell is no article.
    found = _SLUG_WORD.findall(fold(text).replace("'", "").replace("’", ""))
    return "-".join([word for word in found if word not in MINOR_WORDS] or found).split("-") if found else []


def extension(work: Work) -> str:
    """Tells apart papers of one title by who wrote them and where, which editing the abstract does not change."""
    facts = (family_names(work.authors), work.venue, work.year, work.volume, work.issue, first_page(work), work.doi)
    return _hashed(facts, work.arxiv, work.openreview)


def longer_ids(short_id: str, paper: Paper) -> Iterator[str]:
    """Ids to try, in order, when the short one is not this paper's alone. They never run out."""
    extended = short_id + extension(paper.records[0])
    while True:
        yield extended
        extended += _hashed(extended, paper.abstract.plain)


def _hashed(*facts: object) -> str:
    return code(blake2b(repr(facts).encode()).digest())[:EXTENSION_LENGTH]
