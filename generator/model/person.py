"""The members of a lab, as people.yml names them."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.model.addresses import person_path
from generator.model.problem import Problem


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    line: int = 0  # In people.yml.
    role: str = ""
    group: str = ""  # The heading that they stand under in the index.
    is_alumnus: bool = False
    about: str = ""
    photo: Path | str | None = None  # A file, or an http(s) address.
    url: str = ""
    email: str = ""
    links: tuple[tuple[str, str], ...] = ()  # Labels with their addresses.
    aliases: tuple[str, ...] = ()
    namesakes: tuple[str, ...] = ()  # Names in bylines that look like theirs, but are someone else's.

    @property
    def path(self) -> str:
        return person_path(self.name)


@dataclass(frozen=True, slots=True)
class Team:
    people: list[Person] = field(default_factory=list)  # In the file's order.
    by_spelling: dict[str, Person] = field(default_factory=dict)  # By each name in a byline that is surely theirs.
    problems: list[Problem] = field(default_factory=list)
