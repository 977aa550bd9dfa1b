"""The options under `plugins: - paperindex:` in mkdocs.yml, defined once."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, NoReturn

from generator.model.problem import InputError, suggestion

OPTIONS_VERSION = 1


@dataclass(frozen=True)
class Source:
    """A file, folder or glob, with what the files themselves do not say."""

    path: str
    venue: str | None = None
    year: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # Our field name -> the file's heading.
    base_url: str | None = None  # What relative links are relative to.


@dataclass(frozen=True)
class Options:
    version: int = OPTIONS_VERSION
    sources: tuple[Source, ...] = (Source("papers"),)
    corrections: str | None = None
    vocabulary: str | None = None
    venues: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Short name -> its other names.
    include_rejected: bool = False
    ledger: str | None = None
    page_size: int = 50
    inline_abstracts: bool | None = None
    page_templates: str | None = None
    fast_pages: bool | None = None
    workers: int | None = None


@dataclass(frozen=True)
class Project:
    """Options, and the folder that their paths are relative to."""

    root: Path
    options: Options = field(default_factory=Options)
    config_file: Path | None = None

    @property
    def work_dir(self) -> Path:
        return self.root / ".paperindex"

    @property
    def cache_dir(self) -> Path:
        return self.work_dir / "cache"

    @property
    def ledger_file(self) -> Path:
        if self.options.ledger:
            return self.root / self.options.ledger
        return (self.root if self.config_file else self.work_dir) / "addresses.tsv"

    @property
    def published_ledger_file(self) -> Path:
        """Where CI puts the live site's copy of the ledger before it builds."""
        return self.work_dir / "published-addresses.tsv"

    @property
    def corrections_file(self) -> Path | None:
        return self._named_or_usual(self.options.corrections, "corrections")

    @property
    def vocabulary_file(self) -> Path | None:
        return self._named_or_usual(self.options.vocabulary, "topics")

    def _named_or_usual(self, named: str | None, usual: str) -> Path | None:
        if named:
            return self.root / named
        return next(filter(Path.is_file, (self.root / f"{usual}.yml", self.root / f"{usual}.yaml")), None)

    def display(self, path: Path) -> str:
        """A path as messages show it: relative to the project, if it is inside."""
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_count(value: object) -> bool:
    return type(value) is int and value > 0


def _is_names(value: object) -> bool:
    return _is_text(value) or (isinstance(value, list) and all(map(_is_text, value)))


def _is_table(is_value: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda table: isinstance(table, dict) and all(_is_text(k) and is_value(v) for k, v in table.items())


_PATH = (_is_text, "a path")
_SWITCH = (lambda value: isinstance(value, bool), "true or false")
_COUNT = (_is_count, "a whole number above 0")
_RULES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "version": _COUNT,
    "sources": (lambda value: isinstance(value, str | list | dict), "a list of files, folders or globs"),
    "corrections": _PATH,
    "vocabulary": _PATH,
    "venues": (_is_table(_is_names), "a table from short names to lists of long names"),
    "include_rejected": _SWITCH,
    "ledger": _PATH,
    "page_size": _COUNT,
    "inline_abstracts": _SWITCH,
    "page_templates": _PATH,
    "fast_pages": _SWITCH,
    "workers": _COUNT,
    "path": _PATH,
    "venue": (_is_text, "a name"),
    "year": (lambda value: type(value) is int and 1000 <= value <= 2999, "a year such as 2024"),
    "columns": (_is_table(_is_text), "a table from field names to the file's headings"),
    "base_url": (lambda value: _is_text(value) and bool(re.match("https?://", value)), "an http(s) address"),
}


def parse_options(given: object, config_file: Path | None = None) -> Options:
    """Check the plugin's section of mkdocs.yml."""

    def refuse(name: str, message: str) -> NoReturn:
        raise InputError(config_file.name if config_file else "mkdocs.yml", _line_of(name, config_file), message)

    def checked(table: object, shape: type, what: str) -> dict[str, Any]:
        if not isinstance(table, Mapping):
            refuse("paperindex", f"expected {what}s as 'name: value' lines, found {table!r}")
        known = [option.name for option in fields(shape)]
        for name, value in table.items():
            if name not in known:
                refuse(str(name), f"unknown {what} '{name}'; {suggestion(str(name), known)}")
            is_valid, expected = _RULES[name]
            if value is not None and not is_valid(value):
                refuse(name, f"{what} '{name}' must be {expected}, not {value!r}")
        return {name: value for name, value in table.items() if value is not None}

    def source(entry: object) -> Source:
        settings = checked({"path": entry} if isinstance(entry, str) else entry, Source, "source option")
        if "path" not in settings:
            refuse("sources", "a source needs a 'path'")
        return Source(**settings)

    newest = given.get("version") if isinstance(given, Mapping) else None
    if isinstance(newest, int) and newest > OPTIONS_VERSION:
        refuse("version", f"these options are version {newest}, which needs a newer paperindex")
    values = checked(given or {}, Options, "option")
    if "sources" in values:
        values["sources"] = tuple(map(source, _as_list(values["sources"])))
    if "venues" in values:
        values["venues"] = {short: tuple(_as_list(names)) for short, names in values["venues"].items()}
    return Options(**values)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _line_of(name: str, config_file: Path | None) -> int | None:
    """The first line that sets a name, at or after the plugin's own line."""
    if not (config_file and config_file.is_file()):
        return None
    text = config_file.read_text("utf-8-sig", errors="replace")
    section = re.search(r"(?m)^[^#\n]*\bpaperindex\s*:", text)
    setting = re.compile(rf"(?m)^[^#\n]*(?<!\w){re.escape(name)}\s*:").search(text, section.start() if section else 0)
    return text.count("\n", 0, setting.start()) + 1 if setting else None
