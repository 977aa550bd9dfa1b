"""What every process of a build has in common."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import parent_process

_PARENT_WATCHER = "paperindex-parent-watcher"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """A fork is unsafe on macOS, and beside threads such as the preview server's."""
    return sys.platform == "linux" and sum(thread.name != _PARENT_WATCHER for thread in threading.enumerate()) == 1


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the end. During a fork, Python would lose it, or leave a pool half made."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def collect_garbage_seldom() -> None:
    """A build makes millions of objects and few cycles; looking for them often takes a fifth of its time."""
    gc.set_threshold(2_000_000)


def prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    collect_garbage_seldom()
    threading.Thread(target=_exit_with_parent, name=_PARENT_WATCHER, daemon=True).start()


def _exit_with_parent() -> None:
    """A killed build must leave nothing behind that still writes files."""
    parent = parent_process()
    if parent:
        parent.join()
        os._exit(1)
