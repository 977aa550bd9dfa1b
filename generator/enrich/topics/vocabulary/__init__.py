"""The topics that papers can be given: the built-in ones, as changed by the project's own file."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from generator.enrich.topics.vocabulary.definition import Definition
from generator.enrich.topics.vocabulary.file import read_own_vocabulary
from generator.model.project import Project
from generator.runtime import digest

BUILTIN_FOLDER = Path(__file__).parent / "builtin"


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

    @property
    def phrases(self) -> dict[str, list[str]]:
        return {topic.name: [*topic.phrases, *topic.title_phrases, *topic.hints] for topic in self.topics}

    @cached_property
    def digest(self) -> bytes:
        return digest([tuple(topic) for topic in self.topics], self.field_phrases)


@cache
def builtin_vocabulary() -> Vocabulary:
    """Read on every build, so without the checks on an owner's file: the tests put these files through those."""
    topics = []
    wordings = _load(BUILTIN_FOLDER / "wording.yml")
    for file in sorted(BUILTIN_FOLDER.glob("[0-9]*.yml")):
        content = _load(file)
        for name, topic in content["topics"].items():
            topic = {key: tuple(value) if isinstance(value, list) else value for key, value in topic.items()}
            topic["acronyms"] = tuple(topic.get("acronyms", {}).items())
            if learnt := wordings.get(name):
                topic |= {"wording": tuple(learnt["words"].items()), "usual_wording": learnt["usual"]}
            topics.append(Definition(name, content["area"], **topic, needs_field=True))
    return Vocabulary(tuple(topics), tuple(_load(BUILTIN_FOLDER / "field.yml")))


def _load(file: Path) -> Any:
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def load_vocabulary(project: Project) -> Vocabulary:
    builtin, file = builtin_vocabulary(), project.vocabulary_file
    if file is None:
        return builtin
    own = read_own_vocabulary(file, project.display(file), builtin.topics)
    return Vocabulary(own.topics, builtin.field_phrases, own.discover, own.ignore)
