"""The things that flow through the pipeline."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.model.problem import Problem
from generator.text import RichText

LinkKind = Literal["code", "project", "data", "paper", "pdf", "video", "other"]
WorkKind = Literal["conference", "journal", "preprint", "book", "chapter", "thesis", "report", "other"]
NO_TEXT = RichText()


class Link(NamedTuple):
    url: str
    kind: LinkKind


class Origin(NamedTuple):
    """Where a record was read. Never published."""

    file: str
    line: int


@dataclass(slots=True, kw_only=True)
class Work:
    """What the sources say about a paper. An empty value means unknown."""

    title: RichText = NO_TEXT
    abstract: RichText = NO_TEXT
    authors: tuple[str, ...] = ()  # "Given Family"
    venue: str | None = None
    year: int | None = None
    status: str | None = None  # "Oral", "Spotlight", "Poster", ...
    kind: WorkKind | None = None
    keywords: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    doi: str | None = None  # bare and lower-case
    arxiv: str | None = None  # bare, without a version
    openreview: str | None = None
    volume: str | None = None
    issue: str | None = None
    pages: str | None = None
    publisher: str | None = None


@dataclass(slots=True, kw_only=True)
class Record(Work):
    """One entry of one source, cleaned. It has a title, an abstract or both."""

    origin: Origin
    source_key: str | None = None  # The source's own name for it, such as a BibTeX key.
    digest: bytes = b""  # Equal digests mean equal fields, wherever the record stands: a cache key.


@dataclass(slots=True)
class SourceFile:
    """Everything read from one file. Each entry in it is either a record or skipped."""

    file: str
    format: str
    records: list[Record] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # About records that were kept, or about the whole file.
    error: Problem | None = None  # Set when the file could not be read at all.


@dataclass(slots=True, kw_only=True)
class Paper(Work):
    """One published page: merged records, then corrections, then what we add."""

    records: tuple[Record, ...] = ()
    digest: bytes = b""  # Covers every Work field after merging and corrections: a cache key.
    added_topics: tuple[str, ...] = ()  # From corrections.
    removed_topics: tuple[str, ...] = ()
    fixed_topics: tuple[str, ...] | None = None

    title_derived: bool = False
    id: str = ""  # Such as "flashfftconv-k3x9a2". Also the citation key.
    former_ids: tuple[str, ...] = ()  # Published ids that now lead here.
    added: str = ""  # The ISO date of its first build.
    topics: tuple[str, ...] = ()  # Strongest first.
    evidence: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The phrases that earned each topic.
    tags: tuple[str, ...] = ()  # The keywords, each in the spelling shared by the whole collection.
    related: tuple[str, ...] = ()  # Ids, nearest first.

    @property
    def path(self) -> str:
        return paper_path(self.id)

    @property
    def code_url(self) -> str | None:
        return next((link.url for link in self.links if link.kind == "code"), None)


def paper_path(paper_id: str) -> str:
    return f"papers/{paper_id}.html"


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    area: str
    description: str
    discovered: bool = False  # Found in the collection, not in a vocabulary.


@dataclass(slots=True)
class Catalog:
    """The finished collection, from which every page and export is made."""

    papers: list[Paper]  # In order of id.
    topics: list[Topic]  # Those in use, in the vocabulary's order.
    synonyms: list[tuple[str, str]]  # Acronyms with their long forms, for search.
