"""One gzip stream from parts that were compressed apart. Several streams end to end would not do: browsers stop
after the first, when a host sends the file with Content-Encoding."""

import struct
from collections.abc import Sequence

from zlib_ng import zlib_ng as zlib

Part = tuple[bytes, int, int]  # Deflate blocks, with the checksum and the length of what they hold.

_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"  # No name and no time, so equal parts give equal files.
_LAST_BLOCK = b"\x03\0"


def compressed(content: bytes) -> Part:
    packer = zlib.compressobj(2, wbits=-15)
    return packer.compress(content) + packer.flush(zlib.Z_SYNC_FLUSH), zlib.crc32(content), len(content)


def joined(parts: Sequence[Part]) -> bytes:
    checksum = 0
    for _, own, length in parts:
        checksum = zlib.crc32_combine(checksum, own, length)
    ending = struct.pack("<II", checksum, sum(length for *_, length in parts) % 2**32)
    return b"".join([_HEADER, *(blocks for blocks, *_ in parts), _LAST_BLOCK, ending])
