"""The changes since an earlier version, for a terminal and for a job summary."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from generator.catalog.changes import Changes
from generator.model.paper import Origin, Paper
from generator.reporting.github import as_text

_MOST_LISTED = 100  # In each part of a job summary, which GitHub cuts off at 1 MB.


def changes_as_text(changes: Changes, categories: Iterable[str]) -> str:
    parts = _parts(changes, categories)
    return "\n".join([*(f"{label}: {line}" for label, lines in parts.items() for line in lines), _totals(parts)])


def changes_as_markdown(changes: Changes, categories: Iterable[str]) -> str:
    parts = _parts(changes, categories)
    lines = ["## Changes", "", _totals(parts), ""]
    for label, entries in parts.items():
        if entries:
            more = [f"and {len(entries) - _MOST_LISTED:,} more"] if entries[_MOST_LISTED:] else []
            listed = (f"- {as_text(entry)}" for entry in (*entries[:_MOST_LISTED], *more))
            lines += [f"### {label.capitalize()}", "", *listed, ""]
    return "\n".join(lines)


def _parts(changes: Changes, categories: Iterable[str]) -> dict[str, list[str]]:
    return {
        "added": [f"{_place(paper.records[0].origin)}: {_title(paper)}" for paper in changes.added],
        "changed": [
            f"{_place(paper.records[0].origin)}: {_title(paper)} ({', '.join(names)})"
            for paper, names in changes.changed
        ],
        "removed": list(map(_title, changes.removed)),
        "repeated": [f"{_place(origin)}: {_title(paper)} {_also(origin, paper)}" for origin, paper in changes.repeats],
        "new categories": list(_new_categories(changes.new_categories, categories)),
    }


def _new_categories(new: list[str], every: Iterable[str]) -> Iterator[str]:
    known = [category for category in every if category not in new]
    for category in new:
        alike = get_close_matches(category, known, n=1, cutoff=0.8)
        yield f"{category} (did you mean '{alike[0]}'?)" if alike else category


def _totals(parts: dict[str, list[str]]) -> str:
    return "; ".join(f"{label}: {len(lines):,}" for label, lines in parts.items()).capitalize() + "."


def _also(origin: Origin, paper: Paper) -> str:
    others = [record.origin for record in paper.records if record.origin != origin] or [origin]
    return f"is also at {_place(min(others))}"


def _place(origin: Origin) -> str:
    return f"{origin.file}:{origin.line}"


def _title(paper: Paper) -> str:
    return paper.title.readable()[:200]
