"""Making a second build wait for the first."""

import hashlib
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

log = logging.getLogger("mkdocs.plugins.paperindex")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock lives outside the folder, which may be replaced. The system frees it if the process dies."""
    name = hashlib.sha256(bytes(folder.resolve())).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir(), f"paperindex-{name}.lock"), mode=0o666)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        log.info(f"Waiting for another build of {folder}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
