"""What passes from a format's reader to the rest: an event whose times have no zone yet, and whose text is raw."""

from dataclasses import dataclass, field
from datetime import date

from generator.readers.publication.private_text import fit_for_logs


class Unreadable(Exception):
    """The argument says what is wrong with an event. Whoever knows its line adds that."""


@dataclass
class Draft:
    line: int
    # Datetimes, with a zone only if the file gives one. Or else the first and last of some whole days.
    start: date
    end: date
    texts: dict[str, str] = field(default_factory=dict)  # Under the names of Event's attributes.


def about(title: str, fault: object) -> str:
    """A JSON file may be one long line, so a message also names the event."""
    name, cause = " ".join(fit_for_logs(title).split())[:60], fit_for_logs(str(fault))
    return f"'{name}': {cause}" if name else cause
