"""The figures at the end of a command."""

from collections import Counter

from generator.catalog import Account
from generator.model.problem import Problem
from generator.reporting.github import as_text

PAGES_LIMIT = 1_000_000_000  # Bytes.
NEAR_LIMIT = 0.8 * PAGES_LIMIT
_COLUMNS = ("read", "published", "merged", "skipped")
_MOST_IN_JOB_SUMMARY = 200


def describe_intake(accounts: list[Account]) -> str:
    read, _, merged, skipped = _totals(accounts)
    return f"Records read: {read:,}; merged: {merged:,}; skipped: {skipped:,}."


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
