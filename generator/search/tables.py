"""The index's tables, and how they are cut into shards: files that a <script> tag can load, even from disk."""

import base64
import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
import orjson
from zlib_ng import zlib_ng as zlib

from generator.enrich.words.arrays import Numbers, offsets_of
from generator.search.tokens import in_browser_order

_FINAL_BYTES = 224  # A byte below this ends a number. Each of the other 32 values carries five more bits of it.
_KEY_BYTES, _ROW_BYTES = 6, 1.4  # About what a key and a row cost once compressed.

ShardContent = tuple[bytes, list[bytes]]  # A shard's keys and its columns, before compression.
PackedTable = tuple[list[str], list[bytes]]  # Where each shard's keys begin, and the shards.


@dataclass(frozen=True)
class Table:
    """Sorted keys, each with some rows of numbers."""

    keys: Sequence[str]
    counts: Numbers  # How many rows of each column belong to each key.
    columns: Sequence[Numbers] = ()


def list_table(lists: Mapping[str, Sequence[int]]) -> Table:
    """A table of ascending paper numbers."""
    keys = in_browser_order(lists)
    rows = [lists[key] for key in keys]
    counts = np.fromiter(map(len, rows), np.int64)
    papers = np.fromiter(chain.from_iterable(rows), np.int32)
    return Table(keys, counts, [gaps(papers, offsets_of(counts)[:-1])])


def counted_table(counts: Mapping[str, int]) -> Table:
    """A table that has only a number for each key."""
    keys = in_browser_order(counts)
    return Table(keys, np.array([counts[key] for key in keys], np.int64))


def gaps(numbers: Numbers, starts: Numbers) -> Numbers:
    """Each number less the one before it, beginning afresh at each start."""
    differences = np.diff(numbers, prepend=np.zeros(1, numbers.dtype))
    differences[starts] = numbers[starts]
    return differences


def shards_of(contents: list[ShardContent]) -> list[bytes]:
    return [shard(*content) for content in contents]


def pack_table(
    table: Table, shard_bytes: int, compress: Callable[[list[ShardContent]], list[bytes]] = shards_of
) -> PackedTable:
    """Cut a table by key range into shards of about this size."""
    cuts = _cuts(table, shard_bytes)
    columns = [pack_numbers(table.counts, np.array(cuts))]
    columns += [pack_numbers(column, offsets_of(table.counts)[cuts]) for column in table.columns]
    starts, contents = [], []
    for number, (start, end) in enumerate(pairwise(cuts)):
        starts.append(_boundary(table.keys[start - 1], table.keys[start]) if start else "")
        keys = "\n".join(table.keys[start:end]).replace("\0", " ")
        contents.append((keys.encode("utf-8", "replace") + b"\0", [column[number] for column in columns]))
    return starts, compress(contents)


def _cuts(table: Table, shard_bytes: int) -> list[int]:
    """Where shards begin, then the end. A key too large to share gets a shard to itself."""
    row_bytes = _ROW_BYTES if table.columns else 0
    ends = offsets_of(_KEY_BYTES + table.counts * row_bytes)
    cuts = [0]
    while cuts[-1] < len(table.keys):
        fitting = int(np.searchsorted(ends, ends[cuts[-1]] + shard_bytes, "right")) - 1
        cuts.append(max(fitting, cuts[-1] + 1))
    return cuts


def _boundary(before: str, key: str) -> str:
    """The shortest text that sorts after one key and not after the next."""
    prefixes = (key[:length] for length in range(1, len(key) + 1))
    return next(prefix for prefix in prefixes if not before.startswith(prefix))


def pack_numbers(numbers: Numbers, cuts: Numbers) -> list[bytes]:
    """Code numbers in as few bytes as they need, and give the bytes between each two cuts."""
    packed = numbers.astype(np.uint8)
    large = np.flatnonzero(numbers >= _FINAL_BYTES)
    high, packed[large] = np.divmod(numbers[large], _FINAL_BYTES)

    # The high part of a large number goes before its final byte, five bits at a time.
    widest_shift = int(high.max(initial=1)).bit_length() // 5 * 5
    shifted = high[:, None] >> np.arange(widest_shift, -1, -5)
    needed = shifted > 0
    inserted_at = np.repeat(large, needed.sum(axis=1))
    content = np.insert(packed, inserted_at, _FINAL_BYTES + (shifted[needed] & 0b11111)).tobytes()

    offsets = (cuts + np.searchsorted(inserted_at, cuts)).tolist()
    return [content[start:end] for start, end in pairwise(offsets)]


def as_json(value: object) -> bytes:
    return orjson.dumps(value)


def shard(text: bytes, columns: Sequence[bytes] = ()) -> bytes:
    """A script that hands over text, then columns of numbers, as one raw deflate stream."""
    stream = b""
    for number, part in enumerate([text, *columns]):
        # Each column gets its own Huffman code. Searching numbers for long repeats would only waste time.
        packer = zlib.compressobj(6, wbits=-15, strategy=zlib.Z_RLE if number else zlib.Z_DEFAULT_STRATEGY)
        stream += packer.compress(part)
        stream += packer.flush(zlib.Z_FINISH if number == len(columns) else zlib.Z_SYNC_FLUSH)
    return b'document.currentScript.data="' + base64.b64encode(stream) + b'"\n'


def name_shards(kind: str, shards: Iterable[bytes], files: dict[str, bytes]) -> str:
    """Add a set of shards to the files under a hash of their content, and give that hash."""
    contents = list(shards)
    digest = hashlib.sha256(b"".join(contents)).hexdigest()[:10]
    for number, content in enumerate(contents):
        files[f"search/{kind}-{digest}-{number}.js"] = content
    return digest
