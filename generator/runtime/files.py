"""Listing files, noticing changes to them, locking them, and writing them so that a crash leaves the old one whole."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

_UNBUFFERED = 0
Stamp = tuple[int, int]  # Size and modification time.


def stamp(path: str | Path) -> Stamp:
    """Differs once a file has been edited or damaged; (-1, -1) if it is missing."""
    try:
        status = os.stat(path)  # noqa: PTH116 - making a Path costs more than the call
    except OSError:
        return -1, -1
    return status.st_size, status.st_mtime_ns


def list_files(folder: str | Path, prefix: str = "") -> Iterator[str]:
    """The paths under a folder, with forward slashes. A link, or a .git folder, counts as one file."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False) and entry.name != ".git":
                yield from list_files(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name


def stamps_in(folder: Path, known: Mapping[str, Stamp] | None = None) -> dict[str, Stamp]:
    """By the paths that `list_files` gives. The disk is not asked again for those that are `known`."""
    top = f"{folder}/"
    return {path: (known and known.get(path)) or stamp(top + path) for path in list_files(folder)}


def checksum(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def read_file(path: str) -> bytes:
    with open(path, "rb", _UNBUFFERED) as file:  # noqa: PTH123
        return file.read()


def holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content


def write_file(path: str, content: bytes) -> Stamp:
    try:
        with open(path, "wb", _UNBUFFERED) as file:  # noqa: PTH123 - making a Path costs more than the call
            remaining = memoryview(content)
            while remaining:
                remaining = remaining[file.write(remaining) :]
    except OSError as error:
        error.filename = path
        raise
    return stamp(path)


def link_or_copy(old: str | Path, new: str | Path) -> bool:
    """False, with nothing done, if there is a file in the way."""
    try:
        os.link(old, new)
    except FileExistsError:
        return False
    except OSError:  # Some file systems have no hard links.
        shutil.copy2(old, new)
    return True


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to fill, which takes the place of `path` in one step if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.paperindex-partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """A failed write names no file by itself."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """A durable write also survives a power cut."""
    with blamed_on(path), replacing(path) as partial, partial.open("wb") as file:
        file.write(content)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def is_partial(path: str) -> bool:
    """Is this what a killed `replacing` left?"""
    return path.endswith(".paperindex-partial")


@contextmanager
def locked(file: Path, when_busy: Callable[[], None]) -> Iterator[None]:
    """`when_busy` is called before any waiting, and may raise instead. The system frees a dead process's lock."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with _hold(file, when_busy):
        yield


if sys.platform == "win32":

    @contextmanager
    def _hold(file: Path, when_busy: Callable[[], None]) -> Iterator[None]:
        from filelock import FileLock, Timeout

        lock = FileLock(file)
        try:
            held = lock.acquire(timeout=0)
        except Timeout:
            when_busy()
            held = lock.acquire()
        with held:
            yield

else:

    @contextmanager
    def _hold(file: Path, when_busy: Callable[[], None]) -> Iterator[None]:
        """Unlike filelock, this leaves no file behind in the owner's folders."""
        import fcntl

        while True:
            with os.fdopen(os.open(file, os.O_RDONLY | os.O_CREAT, 0o666), "rb") as opened:
                try:
                    fcntl.flock(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    when_busy()
                    fcntl.flock(opened, fcntl.LOCK_EX)
                if os.fstat(opened.fileno()).st_nlink:  # Otherwise the process before us has just removed it.
                    try:
                        yield
                    finally:
                        with suppress(OSError):
                            file.unlink()
                    return
