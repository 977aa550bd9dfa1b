"""Whatever the user can put right ends a command with a message, not a traceback."""

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager

from generator.model.problem import InputError
from generator.reporting import github
from generator.reporting.console import Console
from generator.reporting.problems import AlreadyReported, as_input_error

INTERRUPTED = 130  # The status that shells give for Ctrl-C.


@contextmanager
def explaining_console() -> Iterator[Console]:
    console = Console()
    console.listen()
    try:
        yield console
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (InputError, OSError, BrokenExecutor) as error:
        problem = as_input_error(error).problem
        console.say(f"error: {problem}")
        github.annotate([problem])
        sys.exit(1)
    except AlreadyReported:
        sys.exit(1)
    finally:
        console.clear()
