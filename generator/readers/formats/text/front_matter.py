"""A Markdown page that describes one paper in YAML or TOML front matter, as in Hugo and Jekyll sites."""

import re
import tomllib
from collections.abc import Iterator

from generator.model.problem import InputError
from generator.readers import limits
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.records.nested import RecordFinder
from generator.readers.formats.records.yaml_file import entries_in
from generator.readers.formats.text.reader import read as read_text
from generator.readers.normalise.values import text_of
from generator.text.patterns import regex

_UNPUBLISHED = regex(r"(?im)^(?:draft ?[:=] *true|published ?[:=] *false)\b")
# The Academic theme for Hugo numbers its kinds of publication.
_NUMBERED_KINDS = {
    "1": "conference", "2": "journal", "3": "preprint", "4": "report", "5": "book", "6": "chapter", "7": "thesis",
    "8": "other",
}  # fmt: skip
_SIGNS_OF_A_PAPER = {"abstract", "authors", "venue", "year", "date", "doi", "arxiv", "links"}


def read(document: Document) -> Iterator[Entry | Skipped]:
    opening = re.match(r"\s*(\+\+\+|---)", document.text)
    is_toml = bool(opening and opening[1] == "+++")
    start = opening.end() if opening else 0
    closing = re.compile(r"\n\+\+\+ *$" if is_toml else r"\n(?:---|\.\.\.) *$", re.MULTILINE).search(
        document.text, start
    )
    # The opening mark is left out and its line kept, so that errors name the right one.
    matter = "\n" * document.text.count("\n", 0, start) + document.text[start : closing.start() if closing else None]
    for entry in _toml_entries(document, matter) if is_toml else entries_in(document, matter):
        if isinstance(entry, Skipped):
            yield entry
        elif _UNPUBLISHED.search(matter):
            yield Skipped(entry.line, "a draft", "note")
        elif _SIGNS_OF_A_PAPER.isdisjoint(entry.fields):
            reason = "a page with a title, but no authors, abstract, venue or date"
            yield from _papers_below(document, closing) or [Skipped(entry.line, reason, "note")]
        else:
            if kind := _NUMBERED_KINDS.get(text_of(entry.fields.get("kind"))):
                entry.fields["kind"] = kind
            yield entry


def _papers_below(document: Document, closing: re.Match[str] | None) -> list[Entry | Skipped]:
    """The front matter may only name a page of abstracts."""
    if not closing:
        return []
    document.text = "\n" * document.text.count("\n", 0, closing.end()) + document.text[closing.end() :]
    try:
        return list(read_text(document))
    except InputError:
        return []


def _toml_entries(document: Document, matter: str) -> Iterator[Entry | Skipped]:
    try:
        record = tomllib.loads(matter + "\n")
    except RecursionError:
        raise document.refusal(None, limits.TOO_DEEP) from None
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        message = f"its front matter is not valid TOML: {cause[:1].lower()}{cause[1:]}"
        raise document.refusal(int(line[1]) if line else None, message) from None
    for name in ("extra", "params", "taxonomies"):  # Where Zola and Hugo keep a page's own keys.
        if isinstance(record.get(name), dict):
            record = record.pop(name) | record
    finder = RecordFinder(document)
    yield from finder.entries(_as_plain_data(record), line=1)
    yield from finder.finish()


def _as_plain_data(value: object, depth: int = 0) -> object:
    """TOML has dates of its own."""
    if depth > limits.NESTING:
        return None
    if isinstance(value, dict):
        return {key: _as_plain_data(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_plain_data(item, depth + 1) for item in value]
    return value if isinstance(value, str | int | float) else str(value)
