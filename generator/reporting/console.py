"""Messages and progress on stderr."""

import logging
import os
import sys
import time
from typing import TextIO

QUIET_START = 1.0  # Seconds. Short work shows no progress.
LOG_INTERVAL = 5.0  # Seconds between progress lines where they cannot be redrawn.
# MkDocs' own running commentary would name our staging folder and repeat the summary.
CHATTER = ("Cleaning site", "Building documentation", "Documentation built", "Watching paths")
HOW_READ = "Read from"  # Opens the account of a source, which only a first build gives.


def write_to_stderr(text: str) -> None:
    """That nobody is listening, or that the log's disk is full, is no reason for a build to fail."""
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """For a stream that cannot be written. Python would try again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Console(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self.started = self.last_shown = time.monotonic()
        self.redraws = sys.stderr.isatty()
        self.drawn = 0

    def listen(self) -> None:
        logger = logging.getLogger("mkdocs")
        logger.handlers = [self]
        logger.setLevel(logging.INFO)
        logger.propagate = False

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno >= logging.WARNING:
            self.say(f"{record.levelname.lower()}: {message}")
        elif not message.startswith(CHATTER):
            self.say(message)

    def say(self, message: str) -> None:
        self.clear()
        write_to_stderr(message + "\n")

    def clear(self) -> None:
        self._draw("")

    def progress(self, label: str, done: int, total: int) -> None:
        now = time.monotonic()
        if now - self.started < QUIET_START:
            return
        if self.redraws:
            filled = 24 * done // total
            self._draw(f"{label:<24} [{'#' * filled}{'.' * (24 - filled)}] {done:,}/{total:,}")
        elif now - self.last_shown >= LOG_INTERVAL:
            self.last_shown = now
            self.say(f"{label}: {done:,} of {total:,}")

    def _draw(self, line: str) -> None:
        if line or self.drawn:
            write_to_stderr(f"\r{line:<{self.drawn}}\r")
            self.drawn = len(line)
