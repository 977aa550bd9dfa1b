"""Many papers: those of one source file, and the finished catalog with its lab's members and its programme."""

from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.addresses import person_path
from generator.model.fields import FieldTable
from generator.model.paper import BUILT_IN, Paper, Record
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


@dataclass(frozen=True, kw_only=True)
class Event:
    """Its times are the event's own, with fixed offsets, so that they compare rightly across a change of the clocks."""

    line: int
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    key: str = ""  # The file's own id for it.
    session: str = ""  # The papers' name for it, where the file gives that apart from the title.
    room: str = ""
    type: str = ""  # Such as "keynote" or "break".
    speakers: str = ""
    chair: str = ""
    description: str = ""
    link: str = ""  # An http(s) address, or one of the owner's pages from the site's root.


class Timetable(NamedTuple):
    """What the programme's file says."""

    file: str
    zone: str  # Its IANA name. Empty if only an offset is known.
    events: list[Event]  # In the file's order.
    problems: list[Problem]
    stated_rooms: tuple[str, ...] = ()  # The order that the options or the file ask for.


@dataclass(eq=False)
class Slot:
    """An event with its papers."""

    event: Event
    key: str  # Unique. The ledger keeps it through a change of time, room or title.
    session: str = ""  # As the papers spell it.
    papers: list[Paper] = field(default_factory=list)
    talks: dict[str, "Slot"] = field(default_factory=dict)  # By id, for its papers that have times of their own.
    is_talk: bool = False  # It is one paper's, and bears its title.
    uid: str = ""  # For calendars. The ledger gives this and the next.
    sequence: int = 0  # Rises with each change.


class Cancellation(NamedTuple):
    """An event that was published and is no longer. It has none of the event's words."""

    key: str
    uid: str
    sequence: int
    start: date  # A datetime, unless the event took whole days.


class Programme(NamedTuple):
    zone: str
    rooms: list[str]  # From left to right.
    slots: list[Slot]  # In order of time, without the talks inside sessions.
    stated_rooms: tuple[str, ...] = ()
    cancellations: tuple[Cancellation, ...] = ()


@dataclass(slots=True)
class SourceFile:
    """Everything read from one file. Each entry in it is either a record or skipped."""

    file: str
    format: str
    records: list[Record] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    refused: list[Record] = field(default_factory=list)  # The skipped records that the gate held back.
    refusal_keys: list[str] = field(default_factory=list)  # Hashed titles of some that `fetch` held back.
    problems: list[Problem] = field(default_factory=list)  # About records that were kept, or about the whole file.
    error: Problem | None = None  # Set when the file could not be read at all.
    files: dict[str, Path] = field(default_factory=dict)  # The local files that its records name, by path in the site.
    decision_columns: list[str] = field(default_factory=list)  # Their headings.
    source: str = ""  # The path or glob that led to it.
    wordings: dict[int, str] = field(default_factory=dict)  # Of a list's entries, by line.
    ids_to_look_up: list[str] = field(default_factory=list)  # Whether or not they have been.
    for_review: "SourceFile | None" = None  # What a source with `review` holds. Only the inbox may look at it.


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    area: str
    description: str
    discovered: bool = False  # Found in the collection, not in a vocabulary.


@dataclass(frozen=True, slots=True)
class Likeness:
    """What was learnt in finding topics and related papers, for drawing the map. Rows are a catalog's papers."""

    words: list[bytes]  # Each paper's, hashed.
    pairs: tuple[Any, Any, Any]  # Arrays of papers, the papers that are like them, and their cosines.
    topic_scores: tuple[Any, Any, Any]  # Arrays of papers, their `scored_topics`, and the scores.
    scored_topics: list[Topic]
    digest: bytes  # Covers all that this depends on besides the papers.
    corpus: Any  # The texts that were split on the way, which search and themes need not split again.


@dataclass(slots=True)
class Catalog:
    """The finished collection, from which every page and export is made."""

    papers: list[Paper]  # In order of id.
    topics: list[Topic]  # Those in use, in the vocabulary's order.
    synonyms: list[tuple[str, str]]  # Acronyms with their long forms, for search.
    fields: FieldTable = field(default_factory=lambda: FieldTable(BUILT_IN))
    # Both the categories and their papers are in the curator's order. A parent comes before its children,
    # and has their papers too.
    categories: dict[str, list[Paper]] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)  # The local files that papers name, by path in the site.
    likeness: Likeness | None = None
    sessions: dict[str, list[Paper]] = field(default_factory=dict)  # Their papers are in the curator's order.
    programme: Programme | None = None
    team: Team = field(default_factory=Team)
    topic_phrases: dict[str, list[str]] = field(default_factory=dict)  # What each topic goes by, for search.
