"""YAML lists of records."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from generator.readers import limits
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.records.nested import RecordFinder

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null")


def read(document: Document) -> Iterator[Entry | Skipped]:
    return entries_in(document, document.text)


def entries_in(document: Document, text: str) -> Iterator[Entry | Skipped]:
    builder = _Builder(document)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.add(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        hint = _hint("\n".join(text.split("\n")[max((line or 1) - 2, 0) : line]), str(error.problem))
        raise document.refusal(line, f"is not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise document.refusal(None, f"is not valid YAML: {getattr(error, 'reason', error)}") from None
    finder = RecordFinder(document, builder.lines)
    for value in builder.documents:
        yield from finder.entries(value)
    yield from finder.finish()


def _hint(nearby: str, problem: str) -> str:
    if re.search(r"(?m)^[- ]*\t", nearby):
        return "; indent with spaces, not tabs"
    if ":\xa0" in nearby:
        return "; there is a no-break space after a colon"
    return '; put quotes around a value that holds ": "' if "mapping values" in problem else ""


class _Builder:
    """Builds values from parser events, where `safe_load` would not do.

    Every scalar stays text, so the title "No" and the arXiv id 2401.10000 survive. Lines are kept. Nesting and
    aliases are counted as they come, before they can overflow the stack or fill memory.
    """

    def __init__(self, document: Document) -> None:
        self.documents: list[Any] = []
        self.lines: dict[int, int] = {}
        self._document = document
        self._open: list[tuple[Any, list[Any], int]] = []  # The opening event, the children, and the count then.
        self._anchors: dict[str, tuple[Any, int]] = {}  # The value, and how many values it stands for.
        self._count = self._repeats = 0

    def add(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.CollectionStartEvent):
            self._open.append((event, [], self._count))
            if len(self._open) > limits.NESTING:
                raise self._document.refusal(line, limits.TOO_DEEP)
        elif isinstance(event, yaml.CollectionEndEvent):
            start, children, count = self._open.pop()
            value = self._mapping(children, start) if isinstance(event, yaml.MappingEndEvent) else children
            self._finish(value, start.anchor, self._count - count + 1)
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            self._count += size
            self._finish(None if not event.style and event.value in _NOTHING else event.value, event.anchor, size)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._document.refusal(line, "is not valid YAML: put quotes around a value that starts with *")
            value, size = self._anchors[str(event.anchor)]
            self._count += size
            self._repeats += size
            if self._repeats > limits.YAML_REPEATS:
                raise self._document.refusal(
                    line, f"its aliases repeat over the limit of {limits.YAML_REPEATS:,} values"
                )
            self._finish(value, None, size)

    def _finish(self, value: Any, anchor: str | None, size: int) -> None:
        if anchor:
            self._anchors[anchor] = value, size
        (self._open[-1][1] if self._open else self.documents).append(value)

    def _mapping(self, children: list[Any], start: Any) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        line = start.start_mark.line + 1
        if children[::2].count("title") > 1:
            self._document.report(line, "this record has two titles and the last is used; is a '- ' missing?")
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    mapping = merged | mapping if isinstance(merged, dict) else mapping
            elif isinstance(key, str):
                mapping[key] = value
        self.lines[id(mapping)] = line
        return mapping
