"""A long job that another process can get on with, before its result is needed."""

import mmap
import pickle
import tempfile
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import cached_property
from multiprocessing import connection, get_context
from multiprocessing.process import BaseProcess
from typing import IO, Generic, TypeVar

Result = TypeVar("Result")


class Errand(Generic[Result]):
    def __init__(self, job: Callable[[], Result]) -> None:
        self._job = job
        self._running: tuple[BaseProcess, IO[bytes]] | None = None

    def start(self, prepare: Callable[[], None]) -> None:
        """Call only where a fork is safe. `prepare` runs first in the new process."""
        file = tempfile.TemporaryFile()  # noqa: SIM115 - `stop` closes it
        process = get_context("fork").Process(target=self._run, args=(prepare, file))
        process.start()
        self._running = process, file

    def stop(self) -> None:
        if self._running:
            (process, file), self._running = self._running, None
            process.kill()
            process.join()
            file.close()

    @cached_property
    def result(self) -> Result:
        """A worker that was forked after the start may ask too. If the errand was never started, it is done here."""
        if not self._running:
            return self._job()
        process, file = self._running
        connection.wait([process.sentinel])
        try:
            with mmap.mmap(file.fileno(), 0) as content:  # Reading would move the position that all processes share.
                outcome: Result | Exception = pickle.loads(content)
        except (ValueError, EOFError, pickle.UnpicklingError):
            raise BrokenExecutor("a worker process ended before it had finished") from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _run(self, prepare: Callable[[], None], file: IO[bytes]) -> None:
        prepare()
        try:
            outcome: Result | Exception = self._job()
        except Exception as error:  # It is raised again wherever the result is asked for.
            error.add_note(traceback.format_exc())
            outcome = error
        pickle.dump(outcome, file, pickle.HIGHEST_PROTOCOL)
        file.flush()
