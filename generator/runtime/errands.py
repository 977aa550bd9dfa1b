"""A long job that another process can get on with, before its result is needed."""

import mmap
import pickle
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from multiprocessing import connection, get_context
from multiprocessing.process import BaseProcess
from typing import IO, Generic, TypeVar, cast

Result = TypeVar("Result")


class Errand(Generic[Result]):
    """It only saves time. If it was never started, or has failed, whoever asks for the result does the job."""

    def __init__(self, job: Callable[[], Result]) -> None:
        self._job = job
        self._running: tuple[BaseProcess, IO[bytes]] | None = None

    def start(self, prepare: Callable[[], None]) -> bool:
        """Call only where a fork is safe. `prepare` runs first in the new process."""
        with suppress(OSError):
            file = tempfile.TemporaryFile()  # noqa: SIM115 - `stop` closes it
            process = get_context("fork").Process(target=self._run, args=(prepare, file))
            process.start()
            self._running = process, file
        return bool(self._running)

    def stop(self) -> None:
        if self._running:
            (process, file), self._running = self._running, None
            process.kill()
            process.join()
            file.close()

    @cached_property
    def result(self) -> Result:
        """A worker that was forked after the start may ask too."""
        if self._running:
            process, file = self._running
            connection.wait([process.sentinel])
            # The file may be empty or cut short. It is mapped, since all processes share one position in it.
            with suppress(ValueError, EOFError, pickle.UnpicklingError), mmap.mmap(file.fileno(), 0) as content:
                return cast(Result, pickle.loads(content))
        return self._job()

    def _run(self, prepare: Callable[[], None], file: IO[bytes]) -> None:
        prepare()
        with suppress(Exception), file:  # A fault in the job shows when it is done again.
            pickle.dump(self._job(), file, pickle.HIGHEST_PROTOCOL)
