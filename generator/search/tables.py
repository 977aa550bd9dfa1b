"""A table maps sorted keys to rows of numbers, and is cut into shards by key range."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np

from generator.enrich.analysis.arrays import offsets_of
from generator.search.shards import Numbers, pack_numbers, shard
from generator.search.tokens import in_browser_order

_KEY_BYTES = 6  # About what a key costs once compressed.

Content = tuple[bytes, list[bytes]]  # A shard's keys and its columns, before compression.
PackedTable = tuple[list[str], list[bytes]]  # Where each shard's keys begin, and the shards.


@dataclass(frozen=True)
class Table:
    keys: Sequence[str]
    counts: Numbers  # How many rows of each column belong to each key.
    columns: Sequence[Numbers] = ()


def gaps(numbers: Numbers, starts: Numbers) -> Numbers:
    """Each number less the one before it, beginning afresh at each start."""
    differences = np.diff(numbers, prepend=np.zeros(1, numbers.dtype))
    differences[starts] = numbers[starts]
    return differences


def list_table(lists: Mapping[str, Sequence[int]]) -> Table:
    """A table of ascending paper numbers."""
    keys = in_browser_order(lists)
    rows = [lists[key] for key in keys]
    counts = np.fromiter(map(len, rows), np.int64)
    return Table(keys, counts, [gaps(np.fromiter(chain.from_iterable(rows), np.int32), offsets_of(counts)[:-1])])


def counted_table(counts: Mapping[str, int]) -> Table:
    """A table that has only a number for each key."""
    keys = in_browser_order(counts)
    return Table(keys, np.fromiter(map(counts.__getitem__, keys), np.int64))


def shards_of(contents: list[Content]) -> list[bytes]:
    return [shard(*content) for content in contents]


def pack_table(
    table: Table, shard_bytes: int, compress: Callable[[list[Content]], list[bytes]] = shards_of
) -> PackedTable:
    cuts = _cuts(table, shard_bytes)
    columns = [pack_numbers(table.counts, np.array(cuts))]
    columns += [pack_numbers(column, offsets_of(table.counts)[cuts]) for column in table.columns]
    contents = [
        ("\n".join(table.keys[start:end]).replace("\0", " ").encode("utf-8", "replace") + b"\0", parts)
        for (start, end), *parts in zip(pairwise(cuts), *columns, strict=True)
    ]
    starts = [_boundary(table.keys[cut - 1], table.keys[cut]) if cut else "" for cut in cuts[:-1]]
    return starts, compress(contents)


def _cuts(table: Table, shard_bytes: int) -> list[int]:
    """Where shards begin, then the end. A key too large to share gets a shard to itself."""
    ends = offsets_of(_KEY_BYTES + table.counts * (1.4 if table.columns else 0))
    cuts = [0]
    while cuts[-1] < len(table.keys):
        fitting = int(np.searchsorted(ends, ends[cuts[-1]] + shard_bytes, "right")) - 1
        cuts.append(max(fitting, cuts[-1] + 1))
    return cuts


def _boundary(before: str, key: str) -> str:
    """The shortest text that sorts after one key and not after the next."""
    return next(key[:length] for length in range(1, len(key) + 1) if not before.startswith(key[:length]))
