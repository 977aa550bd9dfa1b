"""Many papers: those of one source file, and the finished catalog."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.model.fields import FieldTable
from generator.model.paper import BUILT_IN, Paper, Record
from generator.model.person import Team
from generator.model.problem import Problem
from generator.model.programme import Programme


@dataclass(slots=True)
class SourceFile:
    """Everything read from one file. Each entry in it is either a record or skipped."""

    file: str
    format: str
    records: list[Record] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # About records that were kept, or about the whole file.
    error: Problem | None = None  # Set when the file could not be read at all.
    files: dict[str, Path] = field(default_factory=dict)  # The local files that its records name, by path in the site.
    decision_columns: list[str] = field(default_factory=list)  # Their headings.
    ids_to_look_up: list[str] = field(default_factory=list)  # Whether or not they have been.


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
