"""Reading a project's own vocabulary file, with a file, line and cause for each mistake."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from yaml import MappingNode, Node

from generator.enrich.topics.vocabulary.definition import Definition, most_spellings
from generator.model.problem import suggestion
from generator.runtime.strict_yaml import YamlFile, is_blank, line_of

VOCABULARY_VERSION = 1
MAX_SPELLINGS = 1000
MAX_PHRASE_LENGTH = 300
OWN_TOPIC_WEIGHT = 2  # An owner's phrases are chosen for one collection, so they are seldom said in passing.
DEFAULT_AREA = "Other Topics"

_FILE_NAMES = ("version", "builtin", "discover", "ignore", "area", "remove", "topics")
_PHRASE_LISTS = ("phrases", "title_phrases", "hints", "exclude")
_TOPIC_NAMES = (*_PHRASE_LISTS, "area", "description", "acronyms", "weight", "replace", "rename")


class OwnVocabulary(NamedTuple):
    topics: tuple[Definition, ...]
    discover: bool
    ignore: tuple[str, ...]


def read_own_vocabulary(path: Path, shown_as: str, builtin: Iterable[Definition]) -> OwnVocabulary:
    """The built-in topics with the file's changes applied."""
    return _VocabularyFile(path, shown_as, VOCABULARY_VERSION).read(builtin)


class _VocabularyFile(YamlFile):
    def read(self, builtin: Iterable[Definition]) -> OwnVocabulary:
        given = self.given(self.root, _FILE_NAMES, "the vocabulary")
        keeps_builtin, discover = (
            name not in given or self.switch(given[name], f"'{name}'") for name in ("builtin", "discover")
        )
        topics = {topic.name.casefold(): topic for topic in builtin if keeps_builtin}
        known = {key: topic.name for key, topic in topics.items()}
        for node in self.items(given.get("remove")):
            name = self.text(node, "a topic to remove")
            if known and name.casefold() not in known:
                self.refuse(
                    node, f"cannot remove '{name}', which is not a built-in topic; {suggestion(name, known.values())}"
                )
            topics.pop(name.casefold(), None)

        area = self.text(given["area"], "'area'") if "area" in given else DEFAULT_AREA
        defined: dict[str, Node] = {}
        for name, key, body in self.pairs(given.get("topics"), "'topics'"):
            if earlier := defined.get(name.casefold()):
                self.refuse(key, f"topic '{name}' is already given on line {line_of(earlier)}")
            defined[name.casefold()] = key
            topics[name.casefold()] = self.topic(name, body, topics.get(name.casefold()), area)

        owners: dict[str, str] = {}
        for former, topic in topics.items():
            if (other := owners.setdefault(topic.name.casefold(), former)) != former:
                self.refuse(defined.get(former) or defined[other], f"two topics would be named '{topic.name}'")
        ignore = self.phrases(given.get("ignore")) + self.phrases(given.get("remove"))
        return OwnVocabulary(tuple(topics.values()), discover, ignore)

    def topic(self, name: str, body: Node, builtin: Definition | None, area: str) -> Definition:
        """A list in place of a table is the topic's phrases."""
        given = (
            self.given(body, _TOPIC_NAMES, f"topic '{name}'") if isinstance(body, MappingNode) else {"phrases": body}
        )
        old = builtin or Definition(name, area, weight=OWN_TOPIC_WEIGHT)
        if self.switch(given.get("replace"), "'replace'"):
            old = Definition(old.name, old.area, old.description, weight=OWN_TOPIC_WEIGHT)
        texts = {key: self.text(given[key], f"'{key}'") for key in ("area", "description", "rename") if key in given}
        lists = {key: self.phrases(given.get(key)) for key in _PHRASE_LISTS}
        acronyms = self.acronyms(given.get("acronyms"))
        new_name = texts.get("rename", old.name)
        # The learnt wording knows nothing of the owner's words, and would count against papers that use them.
        widened = acronyms or any(lists[key] for key in ("phrases", "title_phrases", "hints"))
        return Definition(
            name=new_name,
            area=texts.get("area", old.area),
            description=texts.get("description", old.description),
            phrases=old.phrases + lists["phrases"] or (self.phrase(new_name, body),),
            title_phrases=old.title_phrases + lists["title_phrases"],
            hints=old.hints + lists["hints"],
            acronyms=old.acronyms + acronyms,
            exclude=old.exclude + lists["exclude"],
            weight=self.weight(given["weight"]) if "weight" in given else old.weight,
            needs_field=old.needs_field and not (lists["phrases"] or acronyms),
            wording=() if widened else old.wording,
            usual_wording=old.usual_wording,
        )

    def given(self, node: Node | None, known: tuple[str, ...], what: str) -> dict[str, Node]:
        return {name: value for name, value in self.table(node, known, what).items() if not is_blank(value)}

    def phrases(self, node: Node | None) -> tuple[str, ...]:
        return tuple(self.phrase(self.text(item, "a phrase"), item) for item in self.items(node))

    def phrase(self, phrase: str, node: Node) -> str:
        if len(phrase) > MAX_PHRASE_LENGTH or most_spellings(phrase) > MAX_SPELLINGS:
            self.refuse(node, f"the phrase starting '{phrase[:30]}' is too long or has too many alternatives; split it")
        if not any(map(str.isalnum, phrase)):
            self.refuse(node, f"the phrase '{phrase}' has no letter or digit, so it cannot match")
        return phrase

    def acronyms(self, node: Node | None) -> tuple[tuple[str, str], ...]:
        if not isinstance(node, MappingNode):
            return tuple((acronym, "") for acronym in self.phrases(node))
        return tuple(
            (self.phrase(short, key), self.phrase(self.text(long, f"the long form of '{short}'"), long))
            for short, key, long in self.pairs(node, "'acronyms'")
        )

    def weight(self, node: Node) -> float:
        text = self.text(node, "'weight'")
        if not (re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,9}", text) and 0 < float(text) <= 10):
            self.refuse(node, f"'weight' must be a number above 0 and at most 10, not '{text}'")
        return float(text)
