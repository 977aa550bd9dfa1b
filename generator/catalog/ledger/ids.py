"""A new paper's id: a few readable letters, and a hash of its title."""

import re
from collections.abc import Iterator
from hashlib import blake2b

from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import MINOR_WORDS, letters, text_hash
from generator.catalog.merging.publication import first_page
from generator.model.paper import Paper, Work
from generator.text import RichText, fold

STEM_LENGTH = 16
CODE_LENGTH = 6
EXTENSION_LENGTH = 4
CODE_PATTERN = r"[a-z2-7]{6,}"
ID_PATTERN = rf"[a-z0-9][a-z0-9-]*-{CODE_PATTERN}"

_BASE_32 = "abcdefghijklmnopqrstuvwxyz234567"
_SHIFTS = range(27, 27 - 5 * CODE_LENGTH, -5)  # Five bits to a character, from the top of 32.
_STEM_WORD = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def code(hashed: bytes) -> str:
    bits = int.from_bytes(hashed[:4])
    return "".join([_BASE_32[bits >> shift & 31] for shift in _SHIFTS])


def code_in(paper_id: str) -> str:
    """The hashed end of an id, which has no word of the title."""
    return paper_id.rpartition("-")[2]


def stem_in(paper_id: str) -> str:
    return paper_id.rpartition("-")[0]


def text_code(text: RichText) -> str:
    return code(text_hash(letters(text.readable())))


def id_stem(title: str) -> str:
    """The name before a colon, or else the leading words that matter."""
    name, colon, _ = title.partition(":")
    name_words = _stem_words(name) if colon else []
    first, *others = name_words or _stem_words(title) or ["paper"]
    text = first[:STEM_LENGTH]
    for word in others:
        if len(text) + len(word) >= STEM_LENGTH:
            break
        text += f"-{word}"
    return text


def _stem_words(text: str) -> list[str]:
    # A hyphenated word keeps its parts: the "a" of Ring-A-Bell is no article.
    found = _STEM_WORD.findall(fold(text).replace("'", "").replace("’", ""))
    main_words = [word for word in found if word not in MINOR_WORDS] or found
    return [part for word in main_words for part in word.split("-")]


def citation_facts(work: Work, families: list[str]) -> tuple[object, ...]:
    """Who wrote a work and where it appeared. Ids and ledgers are made from this: never change it."""
    return families, work.venue, work.year, work.volume, work.issue, first_page(work), work.doi


def extension(work: Work) -> str:
    """Four more characters, which tell apart papers of one title. Editing the abstract does not change them."""
    return _hashed(citation_facts(work, family_names(work.authors)), work.arxiv, work.openreview)


def longer_ids(short_id: str, paper: Paper) -> Iterator[str]:
    """Ids to try, in order, when the short one is not this paper's alone. They never run out."""
    extended = short_id + extension(paper.records[0])
    while True:
        yield extended
        extended += _hashed(extended, paper.abstract.plain)


def _hashed(*facts: object) -> str:
    return code(blake2b(repr(facts).encode()).digest())[:EXTENSION_LENGTH]
