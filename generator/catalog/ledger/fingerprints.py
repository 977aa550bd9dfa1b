"""What the ledger knows of a paper: short hashes, enough to recognise it after a change and no more.

Published ledgers hold these hashes, so changing how any is made needs a new version of the ledger.
"""

import re
from binascii import b2a_base64
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property, lru_cache
from hashlib import blake2b
from struct import iter_unpack
from typing import NamedTuple, Self
from zlib import crc32

from generator.catalog.ledger import ids
from generator.catalog.merging import comparable
from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import TextSignature, signature_of, text_hash
from generator.catalog.merging.publication import publisher_doi
from generator.model.paper import Paper, Record
from generator.runtime import Workers, digest

# A key is one of these letters and a hash. All come from the records, so corrections change none.
TITLE = "t"
GENERIC_TITLE = "g"  # Such as "Preface".
NUMBERING = "n"
NOTICE = "e"  # The kind of notice that the title announces, such as an erratum.
ABSTRACT = "a"
RECORD = "r"  # A record's title, authors, place of publication and ids together.
HANDLE = "h"  # Its link, or its key in the source.
DOI = "d"
ARXIV = "x"
OPENREVIEW = "o"
IDS = DOI + ARXIV + OPENREVIEW
HIDING_NAME = "c"  # No fingerprint has this kind: it is a name under which the corrections hide a paper.

# How many characters each hash takes, and how many hashes a fingerprint keeps.
KEY_WIDTH, WORD_WIDTH, SHINGLE_WIDTH, PLACE_WIDTH = 8, 2, 3, 3
TITLE_WORDS, AUTHORS, SHINGLES = 10, 5, 10

NOTHING = "."  # An empty column.
_WIDTHS = (KEY_WIDTH, WORD_WIDTH, WORD_WIDTH, PLACE_WIDTH, SHINGLE_WIDTH)
PATTERN = "\t".join(rf"(?:\.|(?:[A-Za-z0-9+/]{{{width}}})++)" for width in _WIDTHS)

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_DIGIT_PAIRS = [first + second for first in _DIGITS for second in _DIGITS]
_SKETCH_BYTES = 4 * SHINGLES
_MOST_HOLDERS = 25  # A hash that more papers than this have finds no candidates.
_ENOUGH_WEIGHT = 2


class Fingerprint(NamedTuple):
    """Five columns of the ledger, unpacked."""

    keys: frozenset[str]
    title_words: frozenset[str]
    authors: frozenset[str]
    place: str  # The venue and year.
    sketch: frozenset[str]  # A sample of the abstract's shingles.
    byline: str  # The authors, in order, and the place. Empty without authors.

    @classmethod
    def unpack(cls, packed: str) -> Self:
        keys, title_words, authors, place, sketch = _columns(packed)
        return cls(
            _cut(keys, KEY_WIDTH),
            _cut(title_words, WORD_WIDTH),
            _cut(authors, WORD_WIDTH),
            place,
            _cut(sketch, SHINGLE_WIDTH),
            f"{authors} {place}" if authors else "",
        )

    def of_kind(self, kinds: str) -> set[str]:
        return {key for key in self.keys if key[0] in kinds}

    @property
    def is_merged(self) -> bool:
        return len(self.of_kind(RECORD)) > 1


def _columns(packed: str) -> list[str]:
    return packed.replace(NOTHING, "").split("\t")


def _cut(column: str, width: int) -> frozenset[str]:
    return frozenset([column[start : start + width] for start in range(0, len(column), width)])


def identify(papers: Sequence[Paper], workers: Workers) -> list[tuple[str, str]]:
    """Give each paper's short id and packed fingerprint."""

    def described(position: int) -> tuple[str, str]:
        paper = papers[position]
        sources = [(record, signature_of(record)) for record in paper.records]
        lead, lead_signature = sources[0]
        if paper.title is lead.title:
            code = ids.code(lead_signature.title)
        elif paper.title_derived:
            code = ids.text_code(paper.abstract)
        else:
            code = ids.text_code(paper.title)
        title = (paper.short_title or paper.title).readable()
        return f"{ids.id_stem(title)}-{code}", pack_fingerprint(sources, title)

    keys = [_cache_key(paper) for paper in papers]
    return workers.sharing_memory().cached_map("Finding addresses", described, keys, int)


def _cache_key(paper: Paper) -> bytes:
    if paper.digest == paper.records[0].digest and not paper.title_derived:
        return paper.digest
    return digest(paper.digest, paper.title.source, [record.digest for record in paper.records])


def pack_fingerprint(sources: Sequence[tuple[Record, TextSignature]], shown_title: str) -> str:
    """Make the fingerprint of a paper's records, which are in order of precedence."""
    keys: set[str] = set()
    byline: list[str] = []
    place, sketch = "", b""
    for record, signature in sources:
        families = family_names(record.authors)
        keys.update(_keys(record, signature, families))
        byline = byline or families
        place = place or place_hash(record.venue, record.year)
        sketch = max(sketch, signature.sketch[:_SKETCH_BYTES], key=len)
    title_words = sorted(word_hashes(comparable.main_words(shown_title)))[:TITLE_WORDS]
    # A shingle's lowest 18 bits, as three digits.
    shingles = [_DIGIT_PAIRS[value & 4095] + _DIGITS[value >> 12 & 63] for (value,) in iter_unpack("<I", sketch)]
    columns = (sorted(keys), title_words, word_hashes(byline[:AUTHORS]), [place], shingles)
    return "\t".join(["".join(hashes) or NOTHING for hashes in columns])


def _keys(record: Record, signature: TextSignature, families: list[str]) -> Iterator[str]:
    title = record.title.readable()
    text = signature.title or signature.abstract
    yield key_of(RECORD, repr((text, ids.citation_facts(record, families), record.arxiv, record.openreview)))
    if signature.title:
        kind = GENERIC_TITLE if comparable.is_generic(title) else TITLE
        yield kind + _shortened(signature.title)
    if signature.abstract:
        yield ABSTRACT + _shortened(signature.abstract)
    page = next((link.url for link in record.links if link.kind in ("paper", "pdf")), None)
    values = (
        (NUMBERING, comparable.numbering(title)),
        (NOTICE, comparable.notice(title)),
        (DOI, publisher_doi(record)),
        (ARXIV, record.arxiv),
        (OPENREVIEW, record.openreview),
        (HANDLE, page),
    )
    for kind, value in values:
        if value:
            yield key_of(kind, value)
    # A bare number is likely a row's, and moves to another paper when the rows do.
    if record.source_key and not record.source_key.isdigit():
        yield key_of(HANDLE, record.source_key)


def key_of(kind: str, value: str) -> str:
    return kind + short_hash(value)


def text_key(kind: str, letters: bytes) -> str:
    """The key of a title or abstract, given as `comparable.letters` gives it."""
    return kind + _shortened(text_hash(letters))


def title_key(title: str) -> str:
    return text_key(TITLE, comparable.letters(title))


@lru_cache(maxsize=1024)
def place_hash(venue: str | None, year: int | None) -> str:
    return short_hash(f"{venue} {year}")[:PLACE_WIDTH] if venue or year else ""


def word_hashes(words: Iterable[str]) -> list[str]:
    return [_DIGIT_PAIRS[crc32(word.encode()) % len(_DIGIT_PAIRS)] for word in words]


def short_hash(text: str) -> str:
    return _shortened(blake2b(text.encode(errors="replace"), digest_size=6).digest())


def _shortened(hashed: bytes) -> str:
    return b2a_base64(hashed[:6])[: KEY_WIDTH - 1].decode()


class FingerprintIndex:
    """Finds the few papers that a line of the ledger is worth comparing with."""

    def __init__(self, fingerprints: Iterable[tuple[int, Fingerprint]]) -> None:
        self._holders: dict[str, dict[int, int]] = defaultdict(dict)  # By hash: each paper's position and weight.
        for position, fingerprint in fingerprints:
            for hashed, weight in _weights(fingerprint).items():
                self._holders[hashed][position] = weight

    def candidates(self, old: Fingerprint) -> set[int]:
        totals: Counter[int] = Counter()
        for hashed, weight in _weights(old).items():
            holders = self._holders.get(hashed, {})
            if len(holders) <= _MOST_HOLDERS:
                for position, own_weight in holders.items():
                    totals[position] += max(weight, own_weight)
        return {position for position, total in totals.items() if total >= _ENOUGH_WEIGHT}


def _weights(fingerprint: Fingerprint) -> dict[str, int]:
    """A key or a byline finds a candidate by itself. Shingles do in twos, and so do the words of a longer title."""
    weights = dict.fromkeys(fingerprint.sketch, 1)
    weights |= dict.fromkeys(fingerprint.title_words, 1 if len(fingerprint.title_words) > 2 else _ENOUGH_WEIGHT)
    weights |= dict.fromkeys(fingerprint.keys, _ENOUGH_WEIGHT)
    if fingerprint.byline:
        weights[fingerprint.byline] = _ENOUGH_WEIGHT
    return weights


class CollectionStatistics:
    """What all the packed fingerprints together show: which hashes tell one paper, and which venues were respelt."""

    def __init__(self, today: Sequence[str], ledgers: Sequence[Sequence[str]]) -> None:
        """Each ledger is given as the fingerprints of its last build. The first is trusted most."""
        self._today, self._ledgers = today, ledgers
        self._before = next(filter(None, ledgers), ())

    def is_rare(self, key: str) -> bool:
        """Whether a key is one paper's alone, today and in each ledger."""
        return all(counts[key] <= 1 for counts in self._key_counts)

    def are_stock_phrases(self, shingles: Set[str]) -> bool:
        # A sketch has few bits, so in a large collection each of its values is on some papers by chance.
        by_chance = 2 + len(self._today) // 10_000
        common = [shingle for shingle in shingles if self._shingle_counts[shingle] > by_chance]
        return len(common) > len(shingles) / 2

    def is_replaced(self, old_place: str, new_place: str) -> bool:
        """Whether one venue has left the collection just as the other has come."""
        before, today = self._places
        return old_place not in today and new_place not in before

    def titles_moved(self, old_place: str, new_place: str) -> set[str]:
        """The keys of the titles that were at one place and are now at the other."""
        return self._moves.get((old_place, new_place), set())

    @cached_property
    def _key_counts(self) -> list[Counter[str]]:
        return [_count_hashes(each, column=0) for each in (self._today, *self._ledgers)]

    @cached_property
    def _shingle_counts(self) -> Counter[str]:
        return _count_hashes(self._today, column=4)

    @cached_property
    def _places(self) -> tuple[Counter[str], Counter[str]]:
        return _count_hashes(self._before, column=3), _count_hashes(self._today, column=3)

    @cached_property
    def _moves(self) -> dict[tuple[str, str], set[str]]:
        before, today = set(self._before), set(self._today)
        old_places = _places_by_title(before - today)
        new_places = _places_by_title(today - before)
        moves = defaultdict(set)
        for key in old_places.keys() & new_places.keys():
            if self.is_rare(key):
                moves[old_places[key], new_places[key]].add(key)
        return moves


def _count_hashes(fingerprints: Iterable[str], column: int) -> Counter[str]:
    """Count the hashes in one column of packed fingerprints. This is far quicker than unpacking them all."""
    joined = "".join([_columns(packed)[column] for packed in fingerprints])
    return Counter(re.findall("." * _WIDTHS[column], joined))


def _places_by_title(fingerprints: Iterable[str]) -> dict[str, str]:
    places = {}
    for fingerprint in map(Fingerprint.unpack, fingerprints):
        places.update(dict.fromkeys(fingerprint.of_kind(TITLE), fingerprint.place))
    return places
