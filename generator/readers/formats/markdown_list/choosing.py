"""The `sections` and `skip_sections` options."""

from collections.abc import Iterable, Sequence

from generator.model.addresses import names_in
from generator.model.problem import suggestion
from generator.readers.entry import Document
from generator.readers.headings import squash


class Choice:
    def __init__(self, document: Document) -> None:
        self._document = document

    def is_asked_for(self, headings: Sequence[str]) -> bool:
        """Whether the owner names this very section, which is then read whatever it looks like."""
        return any(_ends_with(headings, name) for name in self._document.sections)

    def reason_to_skip(self, headings: Sequence[str]) -> str | None:
        if name := next((name for name in self._document.skip_sections if _is_under(headings, name)), None):
            return f"skip_sections leaves out '{name}'"
        if self._document.sections and not any(_is_under(headings, name) for name in self._document.sections):
            return "it is under no heading that the sections option names"
        return None

    def report_unknown(self, paths: Iterable[Sequence[str]]) -> None:
        """A misspelt name would otherwise publish what was to be left out, without a word."""
        known = set(map(tuple, paths))
        for option in ("sections", "skip_sections"):
            for name in getattr(self._document, option):
                if not any(_is_under(path, name) for path in known):
                    hint = suggestion(name, {heading for path in known for heading in path})
                    message = f"has no entries under a heading '{name}', which {option} names"
                    self._document.report(None, f"{message}; {hint}" if hint.endswith("?") else message)


def _is_under(headings: Sequence[str], name: str) -> bool:
    return any(_ends_with(headings[:depth], name) for depth in range(1, len(headings) + 1))


def _ends_with(headings: Sequence[str], name: str) -> bool:
    wanted = [squash(part) or part for part in names_in(name)]
    return [squash(heading) or heading for heading in headings[-len(wanted) :]] == wanted
