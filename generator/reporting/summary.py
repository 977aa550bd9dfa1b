"""What a command tells at its end: the figures, how the sources were read, and the changes since an earlier version."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from itertools import groupby

from generator.catalog import Account
from generator.catalog.changes import Changes
from generator.model.identifiers import arxiv_month
from generator.model.paper import Origin, Paper, Record
from generator.model.problem import Problem
from generator.readers.publication.private_text import fit_for_logs
from generator.reporting.console import HOW_READ
from generator.reporting.github import as_text

PAGES_LIMIT = 1_000_000_000  # Bytes.
NEAR_LIMIT = 0.8 * PAGES_LIMIT
_COLUMNS = ("read", "published", "merged", "skipped")
_MOST_IN_JOB_SUMMARY = 200
_WIDEST = 160  # Characters in a line of a sample.
_SHOWN: dict[str, Callable[[Record], object]] = {
    "authors": lambda record: "; ".join(name.text for name in record.authors[:20]),
    "venue": lambda record: record.venue,
    "year": lambda record: record.year or (arxiv_month(record.arxiv or "") or "")[:4],
    "link": lambda record: record.links and record.links[0].url,
}

_MOST_LISTED = 100  # In each part of a job summary, which GitHub cuts off at 1 MB.


def describe_intake(accounts: list[Account]) -> str:
    read, _, merged, skipped = _totals(accounts)
    return f"Records read: {read:,}; merged: {merged:,}; skipped: {skipped:,}."


def describe_reading(accounts: list[Account]) -> str:
    """Say how many of each source's papers have the main fields, and show its first, middle and last entries."""
    lines = []
    for source, run in groupby(accounts, lambda account: account.source):
        entries = [(record, account) for account in run for record in account.records]
        if not entries:
            continue
        counts = (f"{name} {sum(bool(value(record)) for record, _ in entries):,}" for name, value in _SHOWN.items())
        lines.append(f"{HOW_READ} {source}: papers {len(entries):,}; with {', '.join(counts)}")
        for position in sorted({0, len(entries) // 2, len(entries) - 1}):
            record, account = entries[position]
            lines.append(f"  {account.file}:{record.origin.line}  {account.wordings.get(record.origin.line, '')}")
            fields = {"title": record.title.plain} if record.title else {"abstract": record.abstract.plain}
            fields |= {name: str(value(record) or "-") for name, value in _SHOWN.items()}
            lines += [f"    {name:8} {text}" for name, text in fields.items()]
    return "\n".join(map(_fit_for_a_terminal, lines))


def _fit_for_a_terminal(line: str) -> str:
    line = "".join(filter(str.isprintable, fit_for_logs(line[: 2 * _WIDEST]))).rstrip()
    return line if len(line) <= _WIDEST else f"{line[: _WIDEST - 1]}…"


def size_advice(size: int) -> str | None:
    if size < NEAR_LIMIT:
        return None
    return (
        f"The site is {size / 1e6:,.0f} MB, {'over' if size > PAGES_LIMIT else 'near'} the 1 GB that GitHub Pages "
        "allows, and may outlast its ten-minute deploy. Split the sources into several sites (by year or by venue), "
        "leave 'inline_abstracts' off, or publish on another static host."
    )


def describe_problems(problems: list[Problem]) -> str:
    counts = Counter(problem.severity for problem in problems)
    return f"Errors: {counts['error']:,}; warnings: {counts['warning']:,}."


def accounts_table(accounts: list[Account]) -> str:
    rows = _rows(accounts)
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]))]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if column < 2 else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )


def job_summary(accounts: list[Account], problems: list[Problem]) -> str:
    heading, *rows = ["| " + " | ".join(map(as_text, row)) + " |" for row in _rows(accounts)]
    serious = [problem for problem in problems if problem.severity != "note"][:_MOST_IN_JOB_SUMMARY]
    listed = [f"- **{problem.severity}** {as_text(str(problem))}" for problem in serious]
    rule = "|---|---|" + "--:|" * len(_COLUMNS)
    return "\n".join(["## paperindex check", "", heading, rule, *rows, "", describe_problems(problems), "", *listed])


def _rows(accounts: list[Account]) -> list[list[str]]:
    rows = [["source", "format", *_COLUMNS]]
    rows += [[account.file, account.format, *map(str, _totals([account]))] for account in accounts]
    return [*rows, ["total", "", *map(str, _totals(accounts))]]


def _totals(accounts: list[Account]) -> list[int]:
    return [sum(getattr(account, column) for account in accounts) for column in _COLUMNS]


def changes_as_text(changes: Changes, categories: Iterable[str]) -> str:
    parts = _parts(changes, categories)
    return "\n".join([*(f"{label}: {line}" for label, lines in parts.items() for line in lines), _tally(parts)])


def changes_as_markdown(changes: Changes, categories: Iterable[str]) -> str:
    parts = _parts(changes, categories)
    lines = ["## Changes", "", _tally(parts), ""]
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


def _tally(parts: dict[str, list[str]]) -> str:
    return "; ".join(f"{label}: {len(lines):,}" for label, lines in parts.items()).capitalize() + "."


def _also(origin: Origin, paper: Paper) -> str:
    others = [record.origin for record in paper.records if record.origin != origin] or [origin]
    return f"is also at {_place(min(others))}"


def _place(origin: Origin) -> str:
    return f"{origin.file}:{origin.line}"


def _title(paper: Paper) -> str:
    return paper.title.readable()[:200]
