"""Results kept between builds. A missing, stale or damaged cache file counts as empty."""

import hashlib
import marshal
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.runtime.files import write_atomically
from generator.runtime.resources import software_digest


def digest(*parts: object) -> bytes:
    """A cache key for plain data: text, bytes, numbers, None, and exact tuples, lists and dicts of them."""
    # Version 2 has no back-references, so equal values always give equal bytes.
    return hashlib.blake2b(marshal.dumps(parts, 2), digest_size=16).digest()  # type: ignore[arg-type]


class Cache:
    """Named tables of plain data, one file each. Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None = None, read_only: bool = False) -> None:
        self.folder = folder
        self.read_only = read_only

    def load(self, name: str) -> dict[Any, Any]:
        if self.folder:
            with suppress(OSError):
                content = memoryview((self.folder / name).read_bytes())
                if content[:4] == _checksum(content[4:]):
                    table: dict[Any, Any] = marshal.loads(content[4:])
                    return table
        return {}

    def save(self, name: str, table: dict[Any, Any]) -> None:
        if self.folder and not self.read_only:
            body = marshal.dumps(table)
            with suppress(OSError):  # A cache that cannot be written costs only time.
                write_atomically(self.folder / name, _checksum(body) + body)


def _checksum(body: bytes | memoryview) -> bytes:
    """Fails both for damage and for a table written by other software."""
    return zlib.crc32(body, zlib.crc32(software_digest().encode())).to_bytes(4)
