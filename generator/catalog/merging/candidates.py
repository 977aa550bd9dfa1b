"""The few pairs of records worth comparing, found in linear time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.catalog.merging.comparable import TextSignature
from generator.catalog.merging.publication import identifiers
from generator.model.paper import Work

NEIGHBOURS = 12  # In a larger set with one mark, a record is compared only with this many that sort beside it.
SHARED_SHINGLES = 5  # Of a sketch's 32. Abstracts that have 30% in common share about 13.
MANY_TITLES = 3
MANY_UNTITLED = 4

Pair = tuple[int, int]


class CandidatePairs(NamedTuple):
    pairs: list[Pair]
    crowded_ids: set[str]  # On many titles, as a volume's DOI is.
    boilerplate: set[int]  # Records whose abstract, or one like it, is on many papers.


def find_candidates(records: Sequence[Work], signatures: Sequence[TextSignature]) -> CandidatePairs:
    by_id: dict[str, list[int]] = defaultdict(list)
    for index, record in enumerate(records):
        if record.doi or record.arxiv or record.openreview:
            for identifier in identifiers(record):
                by_id[identifier].append(index)
    shared_ids = {identifier: group for identifier, group in by_id.items() if len(group) > 1}
    crowded = {key for key, group in shared_ids.items() if _titles(group, signatures) >= MANY_TITLES}

    def order(index: int) -> tuple[object, ...]:
        record = records[index]
        return (
            signatures[index].title,
            record.authors,
            record.venue or "",
            record.year or 0,
            signatures[index].abstract,
            index,
        )

    def pairs_within(groups: Iterable[list[int]]) -> Iterator[Pair]:
        for group in groups:
            members = sorted(group, key=order)
            for at, first in enumerate(members):
                yield from ((min(first, other), max(first, other)) for other in members[at + 1 : at + 1 + NEIGHBOURS])

    alike = {*pairs_within(_repeats(each.abstract for each in signatures)), *_overlapping(signatures)}
    pairs = alike.union(
        pairs_within(shared_ids.values()),
        pairs_within(_repeats(each.title for each in signatures)),
        pairs_within(_repeats(each.opening for each in signatures)),
    )
    return CandidatePairs(sorted(pairs), crowded, _boilerplate(alike, signatures))


def _repeats(keys: Iterable[bytes]) -> Iterable[list[int]]:
    """The positions of each key that occurs more than once."""
    first_at: dict[bytes, int] = {}
    groups: dict[int, list[int]] = {}
    for index, key in enumerate(keys):
        if key and (first := first_at.setdefault(key, index)) != index:
            groups.setdefault(first, [first]).append(index)
    return groups.values()


def _overlapping(signatures: Sequence[TextSignature]) -> Iterator[Pair]:
    """Pairs whose sketches share several shingles. A shingle that many have is a stock phrase, and is passed over."""
    shingles = np.frombuffer(b"".join([each.sketch for each in signatures]), "<u4").astype(np.uint64)
    owners = np.repeat(np.arange(len(signatures), dtype=np.uint64), [len(each.sketch) // 4 for each in signatures])
    entries = np.sort(shingles << np.uint64(32) | owners)
    _, counts = np.unique(entries >> np.uint64(32), return_counts=True)
    entries = entries[np.repeat((counts > 1) & (counts <= NEIGHBOURS), counts)]
    shingles, owners = entries >> np.uint64(32), entries & np.uint64(0xFFFFFFFF)
    found = []
    for gap in range(1, NEIGHBOURS):
        same = shingles[:-gap] == shingles[gap:]
        found.append(owners[:-gap][same] << np.uint64(32) | owners[gap:][same])
    pairs, shared = np.unique(np.concatenate(found), return_counts=True)
    return (divmod(pair, 1 << 32) for pair in pairs[shared >= SHARED_SHINGLES].tolist())


def _titles(group: Iterable[int], signatures: Sequence[TextSignature]) -> int:
    return len({signatures[index].title for index in group} - {b""})


def _boilerplate(alike: Iterable[Pair], signatures: Sequence[TextSignature]) -> set[int]:
    circles: dict[int, list[int]] = {}
    for first, second in alike:
        circles.setdefault(first, [first]).append(second)
        circles.setdefault(second, [second]).append(first)
    return {
        index
        for index, circle in circles.items()
        if _titles(circle, signatures) >= MANY_TITLES
        or len({signatures[other].abstract for other in circle if not signatures[other].title}) >= MANY_UNTITLED
    }
