"""The topics that papers can be given: the built-in ones, as changed by the project's own file."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml

from generator.config import Project
from generator.enrich.vocabulary.definition import Definition
from generator.enrich.vocabulary.file import FAST_LOADER, read_builtin_file, read_own_file
from generator.work import digest

_BUILTIN = Path(__file__).parent / "builtin"


@dataclass(frozen=True)
class Vocabulary:
    topics: tuple[Definition, ...] = ()
    field_phrases: tuple[str, ...] = ()  # Signs that a paper is one the built-in topics were written for.
    discover: bool = True  # Whether papers that no topic fits get topics from their own words.
    ignore: tuple[str, ...] = ()  # Phrases that never become discovered topics.

    @property
    def synonyms(self) -> list[tuple[str, str]]:
        """Each acronym with its long form."""
        return sorted({pair for topic in self.topics for pair in topic.acronyms if pair[1]})

    @cached_property
    def digest(self) -> bytes:
        return digest([tuple(topic) for topic in self.topics], self.field_phrases)


@cache
def builtin_vocabulary() -> Vocabulary:
    topics = [topic for file in sorted(_BUILTIN.glob("[0-9]*.yml")) for topic in read_builtin_file(file)]
    return Vocabulary(tuple(topics), tuple(yaml.load((_BUILTIN / "field.yml").read_bytes(), FAST_LOADER)))


def load_vocabulary(project: Project) -> Vocabulary:
    builtin, file = builtin_vocabulary(), project.vocabulary_file
    if file is None:
        return builtin
    own = read_own_file(file, project.display(file), builtin.topics)
    return Vocabulary(own.topics, builtin.field_phrases, own.discover, own.ignore)
