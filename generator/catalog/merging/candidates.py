"""The few pairs of records worth comparing, found in linear time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.catalog.merging.comparable import TextSignature
from generator.catalog.merging.publication import identifiers
from generator.model.paper import Work

NEIGHBOURS = 12  # Where more records than this share a hash, each is compared only with this many beside it.
_SHARED_SHINGLES = 5  # Of a sketch's 32. Abstracts that have 30% in common share about 13.
_MANY_TITLES = 3
_MANY_UNTITLED = 4
_HIGH, _LOW = np.uint64(32), np.uint64(0xFFFFFFFF)  # For keeping two numbers in one.

Pair = tuple[int, int]


class CandidatePairs(NamedTuple):
    pairs: list[Pair]
    crowded_ids: set[str]  # On many titles, as a volume's DOI is.
    boilerplate: set[int]  # Records whose abstract, or one like it, is on many papers.


def find_candidates(records: Sequence[Work], signatures: Sequence[TextSignature]) -> CandidatePairs:
    """Pair the records that share an id, a title, or some of their abstracts. Records are given by position."""

    def order(position: int) -> tuple[object, ...]:
        record, signature = records[position], signatures[position]
        return signature.title, record.authors, record.venue or "", record.year or 0, signature.abstract, position

    def pairs_within(groups: Iterable[list[int]]) -> Iterator[Pair]:
        for group in groups:
            members = sorted(group, key=order)
            for after, first in enumerate(members, 1):
                for other in members[after : after + NEIGHBOURS]:
                    yield min(first, other), max(first, other)

    shared_ids = _shared_ids(records)
    crowded = {key for key, group in shared_ids.items() if _count_titles(group, signatures) >= _MANY_TITLES}
    like_abstracts = set(pairs_within(_repeats(each.abstract for each in signatures)))
    like_abstracts.update(_overlapping(signatures))
    pairs = like_abstracts.union(
        pairs_within(shared_ids.values()),
        pairs_within(_repeats(each.title for each in signatures)),
        pairs_within(_repeats(each.opening for each in signatures)),
    )
    return CandidatePairs(sorted(pairs), crowded, _boilerplate(like_abstracts, signatures))


def _shared_ids(records: Sequence[Work]) -> dict[str, list[int]]:
    """The positions of each id that occurs more than once."""
    by_id: dict[str, list[int]] = defaultdict(list)
    for position, record in enumerate(records):
        if record.doi or record.arxiv or record.openreview:
            for identifier in identifiers(record):
                by_id[identifier].append(position)
    return {identifier: group for identifier, group in by_id.items() if len(group) > 1}


def _repeats(keys: Iterable[bytes]) -> Iterable[list[int]]:
    """The positions of each key that occurs more than once."""
    first_at: dict[bytes, int] = {}
    groups: dict[int, list[int]] = {}
    for position, key in enumerate(keys):
        first = first_at.setdefault(key, position)
        if key and first != position:
            groups.setdefault(first, [first]).append(position)
    return groups.values()


def _overlapping(signatures: Sequence[TextSignature]) -> Iterator[Pair]:
    """Find the pairs whose sketches share several shingles."""
    # Sort every shingle with its record, so that the records of one shingle stand together.
    shingles = np.frombuffer(b"".join([each.sketch for each in signatures]), "<u4").astype(np.uint64)
    owners = np.repeat(np.arange(len(signatures), dtype=np.uint64), [len(each.sketch) // 4 for each in signatures])
    entries = np.sort(shingles << _HIGH | owners)
    # A shingle that one record has pairs nothing, and one that many have is a stock phrase.
    _, counts = np.unique(entries >> _HIGH, return_counts=True)
    entries = entries[np.repeat((counts > 1) & (counts <= NEIGHBOURS), counts)]
    shingles, owners = entries >> _HIGH, entries & _LOW
    # Note each pair of records once for each shingle that they share.
    found = []
    for gap in range(1, NEIGHBOURS):
        same = shingles[:-gap] == shingles[gap:]
        found.append(owners[:-gap][same] << _HIGH | owners[gap:][same])
    pairs, shared = np.unique(np.concatenate(found), return_counts=True)
    return (divmod(pair, 1 << 32) for pair in pairs[shared >= _SHARED_SHINGLES].tolist())


def _count_titles(group: Iterable[int], signatures: Sequence[TextSignature]) -> int:
    return len({signatures[position].title for position in group} - {b""})


def _boilerplate(like_abstracts: Iterable[Pair], signatures: Sequence[TextSignature]) -> set[int]:
    """The records whose abstract is like that of many different papers."""
    circles: dict[int, list[int]] = {}  # Each record, and those whose abstracts are like its own.
    for first, second in like_abstracts:
        circles.setdefault(first, [first]).append(second)
        circles.setdefault(second, [second]).append(first)
    found = set()
    for position, circle in circles.items():
        untitled = {signatures[other].abstract for other in circle if not signatures[other].title}
        if _count_titles(circle, signatures) >= _MANY_TITLES or len(untitled) >= _MANY_UNTITLED:
            found.add(position)
    return found
