"""A record on its way through the gate."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.model.collection import SourceFile
from generator.model.paper import Record
from generator.model.problem import Problem
from generator.readers.entry import Cell
from generator.readers.publication.verdicts import weightiest


@dataclass(slots=True)
class Candidate:
    """A record that has yet to pass the gate."""

    file: SourceFile
    record: Record
    problems: list[Problem]  # They are told only if it is published.
    cells: Sequence[Cell]
    stated_verdict: str | None  # What its status, venue or group says.
    is_listed: bool  # Its venue lists it, as OpenReview and a conference's own site do.
    groups: Sequence[str] = ()  # The names of the sheet, sections or keys that it stands under.
    file_names: Sequence[str] = ()  # Those of its file and folder, unless the owner has named the file as a source.
    verdicts: list[str | None] = field(default_factory=list)  # What its cells say.
    is_in_bibliography: bool = False
    is_in_open_review: bool = False  # Anyone may read it, and its venue has yet to decide on any paper.
    held_by: Problem | None = None  # What to tell the owner, if a record in another file holds it back.

    @property
    def verdict(self) -> str | None:
        """None for a paper on which nobody had to decide."""
        return weightiest([self.stated_verdict, *self.verdicts])
