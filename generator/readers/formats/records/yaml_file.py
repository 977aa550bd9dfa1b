"""YAML lists of records."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from generator.readers import limits
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.records.nested import RecordFinder

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null")
_CHARACTERS_PER_VALUE = 100  # A long text counts as several values towards the limit on aliases.


def read(document: Document) -> Iterator[Entry | Skipped]:
    return entries_in(document, document.text)


def entries_in(document: Document, text: str) -> Iterator[Entry | Skipped]:
    builder = _ValueBuilder(document)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.add(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        hint = _hint(text, line or 1, str(error.problem))
        raise document.refusal(line, f"is not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise document.refusal(None, f"is not valid YAML: {getattr(error, 'reason', error)}") from None
    finder = RecordFinder(document, builder.lines)
    for value in builder.documents:
        yield from finder.entries(value)
    yield from finder.finish()


def _hint(text: str, line: int, problem: str) -> str:
    """Suggest a remedy for the usual slips, looking at the faulty line and the one above it."""
    nearby = "\n".join(text.split("\n")[max(line - 2, 0) : line])
    if re.search(r"(?m)^[- ]*\t", nearby):
        return "; indent with spaces, not tabs"
    if ":\xa0" in nearby:
        return "; there is a no-break space after a colon"
    if "mapping values" in problem:
        return '; put quotes around a value that holds ": "'
    return ""


class _OpenCollection(NamedTuple):
    line: int
    anchor: str | None
    children: list[Any]  # In a mapping, keys and values take turns.
    count_before: int


class _ValueBuilder:
    """Builds values from parser events, where `safe_load` would not do.

    Every scalar stays text, so the title "No" and the arXiv id 2401.10000 survive. Lines are kept. Nesting and
    aliases are counted as they come, before they can overflow the stack or fill memory.
    """

    def __init__(self, document: Document) -> None:
        self.documents: list[Any] = []
        self.lines: dict[int, int] = {}  # By the id() of a mapping.
        self._document = document
        self._open: list[_OpenCollection] = []
        self._anchors: dict[str, tuple[Any, int]] = {}  # The value, and how many values it stands for.
        self._count = 0  # Of all values so far.
        self._repeats = 0  # Of those that aliases stand for.

    def add(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // _CHARACTERS_PER_VALUE
            self._count += size
            is_null = not event.style and event.value in _NOTHING
            self._store(None if is_null else event.value, event.anchor, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._open.append(_OpenCollection(line, event.anchor, [], self._count))
            if len(self._open) > limits.NESTING:
                raise self._document.refusal(line, limits.TOO_DEEP)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            value = self._mapping(closed) if isinstance(event, yaml.MappingEndEvent) else closed.children
            self._store(value, closed.anchor, self._count - closed.count_before + 1)
        elif isinstance(event, yaml.AliasEvent):
            self._repeat(str(event.anchor), line)

    def _repeat(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            raise self._document.refusal(line, "is not valid YAML: put quotes around a value that starts with *")
        value, size = self._anchors[anchor]
        self._count += size
        self._repeats += size
        if self._repeats > limits.YAML_REPEATS:
            raise self._document.refusal(line, f"its aliases repeat over the limit of {limits.YAML_REPEATS:,} values")
        self._store(value, None, size)

    def _store(self, value: Any, anchor: str | None, size: int) -> None:
        if anchor:
            self._anchors[anchor] = value, size
        if self._open:
            self._open[-1].children.append(value)
        else:
            self.documents.append(value)

    def _mapping(self, closed: _OpenCollection) -> dict[str, Any]:
        keys, values = closed.children[::2], closed.children[1::2]
        if keys.count("title") > 1:
            self._document.report(closed.line, "this record has two titles and the last is used; is a '- ' missing?")
        mapping: dict[str, Any] = {}
        for key, value in zip(keys, values, strict=True):
            if key == "<<":
                mapping = _with_merged(mapping, value)
            elif isinstance(key, str):
                mapping[key] = value
        self.lines[id(mapping)] = closed.line
        return mapping


def _with_merged(mapping: dict[str, Any], merged: Any) -> dict[str, Any]:
    """Add what YAML's merge key gives, which is a mapping or a list of them. Keys that are there already win."""
    if not isinstance(merged, list):
        merged = [merged]
    for defaults in merged:
        if isinstance(defaults, dict):
            mapping = defaults | mapping
    return mapping
