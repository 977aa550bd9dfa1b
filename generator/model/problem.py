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


def nearest_choice(word: str, choices: Iterable[str], cutoff: float = 0.5) -> str | None:
    """The choice that is most like the word, if its similarity reaches the cutoff."""
    found = get_close_matches(word, list(choices), n=1, cutoff=cutoff)
    return found[0] if found else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a misspelt name: the nearest right one, or else all of them."""
    known = sorted(choices)
    nearest = nearest_choice(word, known)
    return f"did you mean '{nearest}'?" if nearest else f"choose from {', '.join(known)}"
