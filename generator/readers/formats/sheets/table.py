"""Rows of cells, from a text file or a workbook, become entries."""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.model.identifiers import bare_id
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.conventions import (
    NOT_PUBLIC,
    WEB_OF_SCIENCE,
    conference_site,
    is_private,
    without_arxiv_classes,
)
from generator.readers.headings import Plan, missing_column, plan_for
from generator.readers.normalise.values import text_of
from generator.readers.publication.private_text import fit_for_logs
from generator.text.patterns import regex

HEADER_SEARCH_ROWS = 50
_FORMULA_GUARD = regex(r"'+\s*[=+\-@＝＋－＠]")
_HYPERLINK = regex(r'(?i)=HYPERLINK\("([^"]+)".*\)')
_FOOTER = regex(r"(?i)(grand )?totals?\b[\s:\d]{0,12}(rows|records|papers)?|\(?\d+ (rows|records|papers)\)?")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    addresses: Mapping[int, str] = {}  # Hyperlinks, by column.


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    is_visible: bool


class Header(NamedTuple):
    position: int  # Among the rows searched.
    headings: Sequence[str]
    plan: Plan


def cell_text(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return value if isinstance(value, str) else text_of(value)


def find_header(rows: Sequence[Row], columns: Mapping[str, str]) -> Header | None:
    """The first of the rows that name the most fields, a title or abstract among them."""
    best = None
    for position, row in enumerate(rows):
        headings = [cell.strip()[:200] for cell in row.cells]
        if {"TI", "AB"} & set(headings) and sum(heading in WEB_OF_SCIENCE for heading in headings) > 1:
            headings = [cell if cell in columns.values() else WEB_OF_SCIENCE.get(cell, "") for cell in headings]
        plan = plan_for(headings, columns)
        if plan.fields & {"title", "abstract"} and (not best or len(plan.fields) > len(best.plan.fields)):
            best = Header(position, headings, plan)
    if best or (best := _header_of_ids(rows, columns)):
        return best
    # Under a caption, the headings of ids are those just above the first id.
    first = next((at for at, row in enumerate(rows) if any(map(bare_id, row.cells))), 0)
    header = _header_of_ids(rows[first - 1 :], columns) if first else None
    return header._replace(position=first - 1) if header else None


def _header_of_ids(rows: Sequence[Row], columns: Mapping[str, str]) -> Header | None:
    """A table may name its papers by id alone, for `paperindex fetch` to look up. With authors, it lacks a title."""
    headings = [cell.strip()[:200] for cell in rows[0].cells] if rows else []
    plan = plan_for(headings, columns)
    if lone := next((each for each in headings if each.lower() in ("id", "identifier")), None):
        cells = [row.cells[headings.index(lone)] for row in rows[1:] if len(row.cells) == len(headings)]
        if 2 * sum(bare_id(cell) is not None for cell in cells) > len(cells):
            return Header(0, headings, plan_for(headings, {**columns, "title": lone}))
    has_ids = plan.fields & {"doi", "arxiv"} or (plan.fields & {"url", "paper"} and "unread" not in plan.constants)
    return Header(0, headings, plan) if has_ids and "authors" not in plan.fields else None


def no_header_message(rows: Sequence[Row], columns: Mapping[str, str]) -> str:
    widest = max((row.cells for row in rows), key=lambda cells: sum(map(bool, cells)), default=())
    headings = [fit_for_logs(cell).strip()[:30] for cell in widest if cell.strip() and "@" not in cell][:12]
    return missing_column(columns, headings) or (
        f"has no title or abstract column (found {', '.join(headings) or 'no headings'}); "
        "name one 'title', or say which it is with the source's columns option"
    )


def table_entries(
    document: Document, header: Header, rows: Iterable[Row], context: Sequence[str] = ()
) -> Iterator[Entry | Skipped]:
    """`rows` starts at the top of the table, with any caption above the header."""
    rows = iter(rows)
    *captions, header_row = (next(rows) for _ in range(header.position + 1))
    if message := missing_column(document.columns, header.headings):
        raise document.refusal(header_row.line, message)
    context = [*context, *filter(None, (" ".join(row.cells).strip()[:300] for row in captions))]
    _report_unread_columns(document, header, header_row.line)
    width, has_readers = len(header.headings), "readers" in header.headings
    for line, cells, addresses in rows:
        filled = [cell for cell in cells if cell.strip()]
        if not filled:
            continue
        if cells == header_row.cells:
            yield Skipped(line, "the header, repeated", "note")
        elif width > 1 and _is_footer(filled):
            yield Skipped(line, "a total or comment, not a paper", "note")
        elif has_readers and is_private(dict(zip(header.headings, cells, strict=False))):
            yield Skipped(line, NOT_PUBLIC, "note")
        elif any(cell.strip() for cell in cells[width:]):
            yield Skipped(
                line, f"the row has {len(cells)} cells under {width} headings; quote cells that hold the separator"
            )
        else:
            values = [_unguarded(cell.strip()) for cell in cells] + [""] * (width - len(cells))
            fields = header.plan.pick(values)
            if addresses:
                fields["links"] = _with_hyperlinks(header.plan, values, addresses)
            if context:
                fields["context"] = context
            if "categories" in fields and "categories" not in document.columns:
                without_arxiv_classes(fields)
            conference_site(fields)
            yield Entry(line, fields)


def _report_unread_columns(document: Document, header: Header, line: int) -> None:
    """An odd heading would otherwise cost every paper its title or authors, without a word."""
    read = {position for position, _ in header.plan.steps}
    unread = [heading[:30] for position, heading in enumerate(header.headings) if heading and position not in read]
    lacking = [field for field in ("title", "authors") if field not in header.plan.fields]
    if lacking and unread and header.plan.fields & {"title", "abstract"}:
        message = (
            f"no column is read as {' or '.join(lacking)}. If one of {', '.join(unread[:12])} holds that, "
            "rename it or name it in the source's columns option"
        )
        # Whoever has set that option has looked at the columns.
        document.report(line, message, "warning" if "title" in lacking and not document.columns else "note")


def _is_footer(cells: list[str]) -> bool:
    if len(cells) == 1 and cells[0].startswith("# "):
        return True
    return bool(_FOOTER.fullmatch(cells[0].strip())) and not re.search(r"[^\W\d]", "".join(cells[1:]))


def _unguarded(cell: str) -> str:
    """Without the marks that keep a spreadsheet from taking the cell for a formula or a number."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    if cell.startswith("=") and (hyperlink := _HYPERLINK.fullmatch(cell)):
        return hyperlink[1]
    return cell[1:] if cell.startswith("'") and _FORMULA_GUARD.match(cell) else cell


def _with_hyperlinks(plan: Plan, values: list[str], addresses: Mapping[int, str]) -> list[tuple[str, str]]:
    """A link cell's target replaces its text, and a linked title gives the paper's address."""
    links: list[tuple[str, str]] = plan.pick([addresses.get(n, value) for n, value in enumerate(values)]).get(
        "links", []
    )
    return links + [("url", addresses[n]) for n, field in plan.steps if field == "title" and n in addresses]
