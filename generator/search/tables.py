"""The index's tables, and how they are cut into shards: files that a <script> tag can load, even from disk."""

import base64
import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
import orjson
from numpy.typing import NDArray
from zlib_ng import zlib_ng as zlib

from generator.enrich.words.arrays import offsets_of
from generator.search.tokens import in_browser_order

Numbers = NDArray[np.integer]

_LAST_BYTES = 224  # A byte below this ends a number; each of the other 32 carries five more bits.


def as_json(value: object) -> bytes:
    return orjson.dumps(value)


def pack_numbers(numbers: Numbers, cuts: Numbers) -> list[bytes]:
    """Code numbers in as few bytes as they need, and give the bytes between each two cuts."""
    large = np.flatnonzero(numbers >= _LAST_BYTES)
    packed = numbers.astype(np.uint8)
    high, packed[large] = np.divmod(numbers[large], _LAST_BYTES)
    shifted = high[:, None] >> np.arange(int(high.max(initial=1)).bit_length() // 5 * 5, -1, -5)
    needed = shifted > 0
    before = np.repeat(large, needed.sum(axis=1))
    content = np.insert(packed, before, _LAST_BYTES + (shifted[needed] & 31)).tobytes()
    offsets = (cuts + np.searchsorted(before, cuts)).tolist()
    return [content[start:end] for start, end in pairwise(offsets)]


def shard(text: bytes, columns: Sequence[bytes] = ()) -> bytes:
    """A script that hands over text, then columns of numbers, as one raw deflate stream."""
    return b'document.currentScript.data="' + base64.b64encode(_deflated([text, *columns])) + b'"\n'


def _deflated(parts: Sequence[bytes]) -> bytes:
    stream = b""
    for number, part in enumerate(parts):
        # Each column gets its own Huffman code. Searching numbers for long repeats would only waste time.
        packer = zlib.compressobj(6, wbits=-15, strategy=zlib.Z_RLE if number else zlib.Z_DEFAULT_STRATEGY)
        stream += packer.compress(part) + packer.flush(zlib.Z_FINISH if number == len(parts) - 1 else zlib.Z_SYNC_FLUSH)
    return stream


def name_shards(kind: str, shards: Iterable[bytes], files: dict[str, bytes]) -> str:
    """Add a set of shards to the files under a hash of their content, and give that hash."""
    contents = list(shards)
    digest = hashlib.sha256(b"".join(contents)).hexdigest()[:10]
    files.update((f"search/{kind}-{digest}-{number}.js", content) for number, content in enumerate(contents))
    return digest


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
