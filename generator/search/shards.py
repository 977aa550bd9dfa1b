"""How data becomes a file that a <script> tag can load, which works from disk where fetch() does not."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import orjson
from numpy.typing import NDArray
from zlib_ng import zlib_ng as zlib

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
