"""A project: its options, and where its files are."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.model.fields import FieldTable
from generator.model.options import Options, line_of_option
from generator.model.paper import BUILT_IN
from generator.model.problem import Problem


@dataclass(frozen=True)
class Project:
    """Options, and the folder that their paths are relative to."""

    root: Path
    options: Options = field(default_factory=Options)
    config_file: Path | None = None

    @cached_property
    def fields(self) -> FieldTable:
        return FieldTable((*BUILT_IN, *self.options.fields))

    @property
    def config_name(self) -> str:
        return self.config_file.name if self.config_file else "mkdocs.yml"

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
    def decisions_file(self) -> Path:
        return self.root / "inbox-decisions.jsonl"

    @property
    def corrections_file(self) -> Path | None:
        return self._named_or_usual(self.options.corrections, "corrections")

    @property
    def corrections_name(self) -> str:
        return self.display(self.corrections_file) if self.corrections_file else "corrections.yml"

    @property
    def vocabulary_file(self) -> Path | None:
        return self._named_or_usual(self.options.vocabulary, "topics")

    @property
    def people_file(self) -> Path | None:
        return self.root / self.options.people if self.options.people else None

    @property
    def locales_dir(self) -> Path:
        return self.root / (self.options.locales or "locales")

    def line_of(self, *trail: str) -> int | None:
        """The line of the option that these names lead to."""
        return line_of_option(self.config_file, trail)

    def option_problem(self, message: str, *trail: str) -> Problem:
        return Problem(self.config_name, self.line_of(*trail), message)

    def _named_or_usual(self, named: str | None, usual: str) -> Path | None:
        if named:
            return self.root / named
        files = (self.root / f"{usual}.yml", self.root / f"{usual}.yaml")
        return next(filter(Path.is_file, files), None)

    def display(self, path: Path) -> str:
        """A path as messages show it: relative to the project, if it is inside."""
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
