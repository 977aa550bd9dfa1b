"""Reading a vocabulary file, with a file, line and cause for each mistake."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator.enrich.vocabulary.definition import Definition, most_spellings
from generator.problems import InputError, suggestion

VOCABULARY_VERSION = 1
MAX_BYTES = 5_000_000
MAX_SPELLINGS = 1000
MAX_PHRASE_LENGTH = 300
OWN_TOPIC_WEIGHT = 2  # An owner's phrases are chosen for one collection, so they are seldom said in passing.
DEFAULT_AREA = "Other Topics"
FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_FILE_KEYS = ("version", "builtin", "discover", "ignore", "area", "remove", "topics")
_TOPIC_KEYS = (
    "area",
    "description",
    "phrases",
    "title_phrases",
    "hints",
    "acronyms",
    "exclude",
    "weight",
    "replace",
    "rename",
)
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class VocabularyFile(NamedTuple):
    topics: tuple[Definition, ...]
    discover: bool
    ignore: tuple[str, ...]


def read_builtin_file(path: Path) -> tuple[Definition, ...]:
    topics = _Reader(path.name, default_weight=1).read(_parse(path, path.name, FAST_LOADER), ()).topics
    return tuple(topic._replace(needs_field=True) for topic in topics)


def read_own_file(path: Path, shown_as: str, builtin: Iterable[Definition]) -> VocabularyFile:
    """The built-in topics with the file's changes applied."""
    # Only the pure-Python loader survives deep nesting.
    return _Reader(shown_as, OWN_TOPIC_WEIGHT).read(_parse(path, shown_as, yaml.SafeLoader), builtin)


def _parse(path: Path, shown_as: str, loader: Any) -> Node | None:
    """Nodes, not values: they know their lines, and a phrase such as "no" or "1e3" stays text."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(shown_as, None, f"a vocabulary may not be over {MAX_BYTES // 1_000_000} MB")
        content = path.read_bytes()
        try:
            text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
        root: Node | None = yaml.compose(text, loader)
    except OSError as error:
        raise InputError(shown_as, None, f"cannot read the vocabulary: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(shown_as, line, f"not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise InputError(shown_as, None, "not valid YAML: it holds control characters") from error
    except RecursionError as error:
        raise InputError(shown_as, None, "not a vocabulary: it is nested too deeply") from error
    return root


def _is_empty(node: Node | None) -> bool:
    return node is None or (isinstance(node, ScalarNode) and not node.value)


class _Reader:
    def __init__(self, file: str, default_weight: float) -> None:
        self.file = file
        self.default_weight = default_weight

    def read(self, root: Node | None, builtin: Iterable[Definition]) -> VocabularyFile:
        self.check_version(root)
        settings = self.settings(root, _FILE_KEYS, "the vocabulary")
        inherited = builtin if self.switch(settings, "builtin", True) else ()
        topics = {topic.name.casefold(): topic for topic in inherited}
        names = [topic.name for topic in topics.values()]
        for node in self.items(settings.get("remove")):
            name = self.text(node, "a topic to remove")
            if names and not topics.pop(name.casefold(), None):
                self.refuse(node, f"cannot remove '{name}', which is not a built-in topic; {suggestion(name, names)}")

        area = self.text(settings["area"], "'area'") if "area" in settings else DEFAULT_AREA
        defined: dict[str, Node] = {}
        for key, body in self.pairs(settings.get("topics"), "'topics'"):
            name = self.text(key, "a topic's name")
            if name.casefold() in defined:
                self.refuse(key, f"topic '{name}' is already on line {defined[name.casefold()].start_mark.line + 1}")
            defined[name.casefold()] = key
            topics[name.casefold()] = self.topic(name, body, topics.get(name.casefold()), area)

        owners: dict[str, str] = {}
        for former, topic in topics.items():
            if (other := owners.setdefault(topic.name.casefold(), former)) != former:
                self.refuse(defined.get(former) or defined[other], f"two topics would be named '{topic.name}'")
        ignore = self.phrases(settings.get("ignore")) + self.phrases(settings.get("remove"))
        return VocabularyFile(tuple(topics.values()), self.switch(settings, "discover", True), ignore)

    def check_version(self, root: Node | None) -> None:
        """First of all, since a later version may have settings that this one would call misspelt."""
        for key, node in self.pairs(root, "the vocabulary"):
            if key.value == "version":
                version = self.text(node, "'version'")
                if not version.isdecimal() or len(version) > 9 or int(version) < 1:
                    self.refuse(node, f"'version' must be a whole number such as {VOCABULARY_VERSION}")
                if int(version) > VOCABULARY_VERSION:
                    self.refuse(node, f"this vocabulary is version {version}, which needs a newer paperindex")

    def topic(self, name: str, body: Node, builtin: Definition | None, area: str) -> Definition:
        short_form = not isinstance(body, MappingNode)
        settings = {"phrases": body} if short_form else self.settings(body, _TOPIC_KEYS, f"topic '{name}'")
        if builtin is None:
            topic = Definition(name, area, weight=self.default_weight)
        elif self.switch(settings, "replace", False):
            topic = Definition(builtin.name, builtin.area, builtin.description, weight=self.default_weight)
        else:
            topic = builtin
        phrases, acronyms = self.phrases(settings.get("phrases")), self.acronyms(settings.get("acronyms"))
        texts = {
            key: self.text(settings[key], f"'{key}'") for key in ("area", "description", "rename") if key in settings
        }
        topic = Definition(
            name=texts.get("rename", topic.name),
            area=texts.get("area", topic.area),
            description=texts.get("description", topic.description),
            phrases=topic.phrases + phrases,
            title_phrases=topic.title_phrases + self.phrases(settings.get("title_phrases")),
            hints=topic.hints + self.phrases(settings.get("hints")),
            acronyms=topic.acronyms + acronyms,
            exclude=topic.exclude + self.phrases(settings.get("exclude")),
            weight=self.weight(settings["weight"]) if "weight" in settings else topic.weight,
            needs_field=topic.needs_field and not (phrases or acronyms),
        )
        return topic if topic.phrases else topic._replace(phrases=(self.phrase(topic.name, body),))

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
            (self.phrase(self.text(key, "an acronym"), key), self.phrase(self.text(value, "a long form"), value))
            for key, value in node.value
        )

    def weight(self, node: Node) -> float:
        try:
            weight = float(self.text(node, "'weight'"))
        except ValueError:
            weight = 0
        if not 0 < weight <= 10:
            self.refuse(node, f"'weight' must be a number above 0 and at most 10, not '{node.value}'")
        return weight

    def switch(self, settings: dict[str, Node], key: str, default: bool) -> bool:
        if key not in settings:
            return default
        word = self.text(settings[key], f"'{key}'")
        if word.lower() not in _SWITCHES:
            self.refuse(settings[key], f"'{key}' must be true or false, not '{word}'")
        return _SWITCHES[word.lower()]

    def settings(self, node: Node | None, known: Collection[str], owner: str) -> dict[str, Node]:
        settings: dict[str, Node] = {}
        for key, value in self.pairs(node, owner):
            name = self.text(key, "a setting's name")
            if name not in known:
                self.refuse(key, f"unknown setting '{name}' in {owner}; {suggestion(name, known)}")
            if name in settings:
                self.refuse(key, f"'{name}' is set twice in {owner}")
            settings[name] = value
        return {name: value for name, value in settings.items() if not _is_empty(value)}

    def pairs(self, node: Node | None, what: str) -> list[tuple[Node, Node]]:
        if node is None or _is_empty(node):
            return []
        if not isinstance(node, MappingNode):
            self.refuse(node, f"{what} must be made of 'name: value' lines")
        return list(node.value)

    def items(self, node: Node | None) -> list[Node]:
        if node is None or _is_empty(node):
            return []
        return list(node.value) if isinstance(node, SequenceNode) else [node]

    def text(self, node: Node, what: str) -> str:
        if not isinstance(node, ScalarNode):
            self.refuse(node, f"{what} must be text, not a list or table; put quotes round text that has a colon")
        if not (text := " ".join(node.value.split())):
            self.refuse(node, f"{what} is empty")
        if not text.isprintable():
            self.refuse(node, f"{what} holds a character that cannot be shown")
        return text

    def refuse(self, node: Node, message: str) -> NoReturn:
        raise InputError(self.file, node.start_mark.line + 1, message)
