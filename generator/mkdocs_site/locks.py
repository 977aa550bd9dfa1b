"""Making a second build wait for the first."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

log = logging.getLogger("mkdocs.plugins.paperindex")


@contextmanager
def locked(file: Path, guarded: Path) -> Iterator[None]:
    """The lock file is near what it guards, where every build sees it. The system frees it if the process dies."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with _hold(file, f"Waiting for another build of {guarded}"):
        yield


if sys.platform == "win32":

    @contextmanager
    def _hold(file: Path, waiting: str) -> Iterator[None]:
        from filelock import FileLock, Timeout

        lock = FileLock(file)
        try:
            held = lock.acquire(timeout=0)
        except Timeout:
            log.info(waiting)
            held = lock.acquire()
        with held:
            yield

else:

    @contextmanager
    def _hold(file: Path, waiting: str) -> Iterator[None]:
        """Unlike filelock, this leaves no file behind in the owner's folders."""
        import fcntl

        while True:
            with os.fdopen(os.open(file, os.O_RDONLY | os.O_CREAT, 0o666)) as opened:
                try:
                    fcntl.flock(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    log.info(waiting)
                    fcntl.flock(opened, fcntl.LOCK_EX)
                if os.fstat(opened.fileno()).st_nlink:  # Otherwise the build before us has just removed it.
                    try:
                        yield
                    finally:
                        with suppress(OSError):
                            file.unlink()
                    return
