"""What went wrong with the user's input, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

Severity = Literal["note", "warning", "error"]


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    message: str
    # A note accounts for something done on purpose, so --strict lets it pass.
    severity: Severity = "warning"
    awaits_fetch: bool = False  # A warning that the next `fetch` clears. Pull requests are checked before that.

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """Something the user can put right. It is shown without a traceback."""

    def __init__(self, file: str, line: int | None, message: str) -> None:
        super().__init__(file, line, message)
        self.problem = Problem(file, line, message, "error")

    def __str__(self) -> str:
        return str(self.problem)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a misspelt name: the nearest right one, or else all of them."""
    known = sorted(choices)
    nearest = get_close_matches(word, known, n=1, cutoff=0.5)
    return f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(known)}"
