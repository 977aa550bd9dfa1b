"""What the ledger knows of a paper: short hashes, enough to recognise it after a change and no more."""

import re
from binascii import b2a_base64
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from struct import iter_unpack
from typing import NamedTuple
from zlib import crc32

from generator.catalog.ledger import ids
from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import TextSignature, notice, signature_of, text_hash
from generator.catalog.merging.publication import first_page, publisher_doi
from generator.model.paper import Paper, Record
from generator.runtime import Workers, digest

# A key is one of these letters and a hash. All come from the records, so corrections change none.
TITLE, GENERIC_TITLE, NUMBERING, ABSTRACT, RECORD, HANDLE, DOI, ARXIV, OPENREVIEW, NOTICE = "tgnarhdxoe"
HIDING_NAME = "c"  # No fingerprint has this kind: it is a name under which the corrections hide a paper.
KEY_WIDTH, WORD_WIDTH, SHINGLE_WIDTH = 8, 2, 3
TITLE_WORDS, AUTHORS, SHINGLES = 10, 5, 10

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_PAIRS = [first + second for first in _DIGITS for second in _DIGITS]
NOTHING = "."
_CELL = "[A-Za-z0-9+/]"
PATTERN = "\t".join(
    rf"(?:\.|(?:{_CELL}{{{width}}})++)" for width in (KEY_WIDTH, WORD_WIDTH, WORD_WIDTH, SHINGLE_WIDTH, SHINGLE_WIDTH)
)


class Fingerprint(NamedTuple):
    """Five columns of the ledger, unpacked."""

    keys: frozenset[str]
    title_words: frozenset[str]
    authors: frozenset[str]
    place: str
    sketch: frozenset[str]
    byline: str  # The authors, in order, and the place.

    @classmethod
    def unpack(cls, packed: str) -> "Fingerprint":
        keys, title_words, authors, place, sketch = packed.replace(NOTHING, "").split("\t")
        words = _cut(title_words, WORD_WIDTH), _cut(authors, WORD_WIDTH)
        return cls(_cut(keys, KEY_WIDTH), *words, place, _cut(sketch, SHINGLE_WIDTH), authors and f"{authors} {place}")

    def of_kind(self, kinds: str) -> set[str]:
        return {key for key in self.keys if key[0] in kinds}


def count_marks(fingerprints: Iterable[str]) -> Counter[str]:
    """How many packed fingerprints have each key and each byline. Far quicker than unpacking them all."""
    rows = [packed.replace(NOTHING, "").split("\t") for packed in fingerprints]
    keys = re.findall("." * KEY_WIDTH, "".join([row[0] for row in rows]))
    return Counter(keys + [f"{row[2]} {row[3]}" for row in rows])


def place_in(packed: str) -> str:
    return packed.split("\t")[3]


def places_by_title(fingerprints: Iterable[str]) -> dict[str, str]:
    """The place of each packed fingerprint, by the keys of its titles."""
    unpacked = map(Fingerprint.unpack, fingerprints)
    return {key: each.place for each in unpacked for key in each.of_kind(TITLE)}


def count_shingles(fingerprints: Iterable[str]) -> Counter[str]:
    sketches = "".join([packed.rpartition("\t")[2] for packed in fingerprints]).replace(NOTHING, "")
    return Counter(re.findall("." * SHINGLE_WIDTH, sketches))


def _cut(column: str, width: int) -> frozenset[str]:
    return frozenset([column[start : start + width] for start in range(0, len(column), width)])


def identify(papers: Sequence[Paper], workers: Workers) -> list[tuple[str, str]]:
    """Each paper's short id and packed fingerprint."""
    keys = [paper.digest if _is_as_read(paper) else _full_digest(paper) for paper in papers]

    def described(index: int) -> tuple[str, str]:
        paper = papers[index]
        sources = [(record, signature_of(record)) for record in paper.records]
        if paper.title is paper.records[0].title:
            code = ids.code(sources[0][1].title)
        else:
            code = ids.text_code(paper.abstract if paper.title_derived else paper.title)
        title = (paper.short_title or paper.title).readable()
        return f"{ids.slug(title)}-{code}", packed(sources, title)

    return workers.sharing_memory().cached_map("Finding addresses", described, keys, int)


def _is_as_read(paper: Paper) -> bool:
    return paper.digest == paper.records[0].digest and not paper.title_derived


def _full_digest(paper: Paper) -> bytes:
    return digest(paper.digest, paper.title.source, [record.digest for record in paper.records])


def packed(sources: Sequence[tuple[Record, TextSignature]], shown_title: str) -> str:
    """The fingerprint of a paper's records, which are in order of precedence."""
    keys: set[str] = set()
    byline: list[str] = []
    place, sketch = "", b""
    for record, signatures in sources:
        families = family_names(record.authors)
        keys.update(_keys(record, signatures, families))
        byline = byline or families
        place = place or place_hash(record.venue, record.year)
        if len(sketch) < min(len(signatures.sketch), 4 * SHINGLES):
            sketch = signatures.sketch[: 4 * SHINGLES]
    columns = (
        "".join(sorted(keys)),
        "".join(sorted(word_hashes(comparable.main_words(shown_title)))[:TITLE_WORDS]),
        "".join(word_hashes(byline[:AUTHORS])),
        place,
        "".join([_PAIRS[shingle & 4095] + _DIGITS[shingle >> 12 & 63] for (shingle,) in iter_unpack("<I", sketch)]),
    )
    return "\t".join([column or NOTHING for column in columns])


def _keys(record: Record, signatures: TextSignature, families: list[str]) -> Iterable[str]:
    title = record.title.readable()
    facts = (families, record.venue, record.year, record.volume, record.issue, first_page(record), record.doi)
    yield RECORD + _hash(repr((signatures.title or signatures.abstract, facts, record.arxiv, record.openreview)))
    if signatures.title:
        yield (GENERIC_TITLE if comparable.is_generic(title) else TITLE) + _short(signatures.title)
    if signatures.abstract:
        yield ABSTRACT + _short(signatures.abstract)
    page = next((link.url for link in record.links if link.kind in ("paper", "pdf")), None)
    named = (
        (NUMBERING, comparable.numbering(title)),
        (NOTICE, notice(title)),
        (DOI, publisher_doi(record)),
        (ARXIV, record.arxiv),
        (OPENREVIEW, record.openreview),
        (HANDLE, page),
        # A bare number is likely a row's, and moves to another paper when the rows do.
        (HANDLE, None if not record.source_key or record.source_key.isdigit() else record.source_key),
    )
    for kind, value in named:
        if value:
            yield key_of(kind, value)


def key_of(kind: str, value: str) -> str:
    return kind + _hash(value)


def text_key(kind: str, letters: bytes) -> str:
    return kind + _short(text_hash(letters))


@lru_cache(maxsize=1024)
def place_hash(venue: str | None, year: int | None) -> str:
    return _hash(f"{venue} {year}")[:SHINGLE_WIDTH] if venue or year else ""


def word_hashes(words: Iterable[str]) -> list[str]:
    return [_PAIRS[crc32(word.encode()) % len(_PAIRS)] for word in words]


def _hash(text: str) -> str:
    return _short(blake2b(text.encode(errors="replace"), digest_size=6).digest())


def _short(hashed: bytes) -> str:
    return b2a_base64(hashed[:6])[: KEY_WIDTH - 1].decode()
