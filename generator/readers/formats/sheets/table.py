"""Rows of cells, from a text file or a workbook, become entries."""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from generator.model.identifiers import bare_id
from generator.readers.column_contents import announces_authors, is_private_heading
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import (
    NOT_PUBLIC,
    WEB_OF_SCIENCE,
    add_conference_site,
    drop_arxiv_classes,
    is_private,
)
from generator.readers.headings import Plan, missing_column, plan_for
from generator.readers.normalise.values import text_of
from generator.readers.publication.private_text import fit_for_logs
from generator.readers.publication.verdicts import verdict_in_group
from generator.readers.reference_columns import may_be_reference, parse_references

Position = tuple[int, int]  # A row and a column, counted from zero.
Hyperlinks = dict[int, dict[int, str]]  # Targets by row and column, counted from zero.

HEADER_SEARCH_ROWS = 50
_LONGEST_HEADING = 200
_LONGEST_CAPTION = 300
_HEADINGS_IN_MESSAGE = 12
_HEADING_LENGTH_IN_MESSAGE = 30
_FORMULA_GUARD = re.compile(r"'+\s*[=+\-@＝＋－＠]")
_HYPERLINK = re.compile(r'(?i)=HYPERLINK\("([^"]+)".*\)')
_FOOTER = re.compile(r"(?i)(grand )?totals?\b[\s:\d]{0,12}(rows|records|papers)?|\(?\d+ (rows|records|papers)\)?")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    hyperlinks: Mapping[int, str] = {}  # Targets by column.


class Sheet(NamedTuple):
    name: str
    values: Sequence[Sequence[object]]  # Every row from the first. An empty cell is "".
    hyperlinks: Hyperlinks
    merged: list[tuple[Position, Position]]  # The first and last cell of each merged range.


class Header(NamedTuple):
    position: int  # Among the rows searched.
    headings: Sequence[str]
    plan: Plan

    @property
    def has_titles(self) -> bool:
        return not self.plan.fields.isdisjoint(("title", "abstract"))


def cell_text(value: object) -> str:
    """Write a workbook's value as text. A date loses its time of day."""
    if isinstance(value, str):
        return value
    if isinstance(value, datetime.date):
        return value.isoformat().partition("T")[0]
    return text_of(value)


def find_header(rows: Sequence[Row], columns: Mapping[str, str]) -> Header | None:
    """Find the first of the rows that name the most fields, a title or abstract among them, or else a header of ids."""
    headers = []
    for position, row in enumerate(rows):
        headings = _spell_out_tags(_headings_in(row), columns)
        plan = plan_for(headings, columns)
        if plan.fields & {"title", "abstract"}:
            headers.append(Header(position, headings, plan))
    if headers:
        return max(headers, key=lambda header: len(header.plan.fields))
    if not rows:
        return None
    return _header_of_ids(rows, 0, columns) or _header_above_first_id(rows, columns)


def _headings_in(row: Row) -> list[str]:
    return [cell.strip()[:_LONGEST_HEADING] for cell in row.cells]


def _spell_out_tags(headings: list[str], columns: Mapping[str, str]) -> list[str]:
    """Replace Web of Science's two-letter headings with words, except those that the owner's options name."""
    if "TI" not in headings and "AB" not in headings:
        return headings
    if sum(heading in WEB_OF_SCIENCE for heading in headings) < 2:
        return headings
    words = WEB_OF_SCIENCE | {heading: heading for heading in columns.values()}
    return [words.get(heading, "") for heading in headings]


def header_of_references(rows: Sequence[Row], columns: Mapping[str, str]) -> Header | None:
    """Find the header above a column of whole references, which stands in for the titles until it is split.

    This is slow, so ask only where `find_header` has found no titles.
    """
    first = next((position for position, row in enumerate(rows) if any(map(may_be_reference, row.cells))), 0)
    if first == 0 or "title" in columns:
        return None
    headings = _headings_in(rows[first - 1])
    below = [row.cells for row in rows[first:] if len(row.cells) <= len(headings)]
    for column, heading in enumerate(headings):
        texts = [cells[column] for cells in below if column < len(cells) and may_be_reference(cells[column])]
        is_candidate = heading and not is_private_heading(heading) and len(texts) > len(rows[first:]) / 2
        if is_candidate and sum(map(bool, parse_references(texts))) > len(texts) / 2:
            return Header(first - 1, headings, plan_for(headings, {**columns, "title": heading}))
    return None


def _header_above_first_id(rows: Sequence[Row], columns: Mapping[str, str]) -> Header | None:
    """Find the header of a table of ids that stands under a caption."""
    first = next((position for position, row in enumerate(rows) if any(map(bare_id, row.cells))), 0)
    if first == 0:
        return None
    return _header_of_ids(rows, first - 1, columns)


def _header_of_ids(rows: Sequence[Row], position: int, columns: Mapping[str, str]) -> Header | None:
    """Take a row as the header of a table that names papers by id alone, for `paperindex fetch` to look up."""
    headings = _headings_in(rows[position])
    id_heading = next((heading for heading in headings if heading.lower() in ("id", "identifier")), None)
    if id_heading:
        column = headings.index(id_heading)
        cells = [row.cells[column] for row in rows[position + 1 :] if len(row.cells) == len(headings)]
        if sum(bare_id(cell) is not None for cell in cells) > len(cells) / 2:
            return Header(position, headings, plan_for(headings, {**columns, "title": id_heading}))
    plan = plan_for(headings, columns)
    if "authors" in plan.fields:
        return None  # Such a table is meant to have titles, and their heading was not understood.
    has_only_links = plan.fields & {"url", "paper"} and "unread" not in plan.constants
    if plan.fields & {"doi", "arxiv"} or has_only_links:
        return Header(position, headings, plan)
    return None


def headings_to_name(headings: Iterable[str]) -> list[str]:
    """Pick the first few filled headings for a message, and cut the long ones."""
    filled = filter(None, map(str.strip, headings))
    return [heading[:_HEADING_LENGTH_IN_MESSAGE] for heading in islice(filled, _HEADINGS_IN_MESSAGE)]


def no_header_message(rows: Sequence[Row], columns: Mapping[str, str]) -> str:
    """Say that no header was found, and list the cells of the fullest row in its place."""
    fullest = max((row.cells for row in rows), key=lambda cells: sum(map(bool, cells)), default=())
    headings = headings_to_name(fit_for_logs(cell) for cell in fullest if "@" not in cell)
    return missing_column(columns, headings) or (
        f"has no title or abstract column (found {', '.join(headings) or 'no headings'}); "
        "name one 'title', or say which it is with the source's columns option"
    )


def overflow_message(cells: Sequence[str], width: int) -> str | None:
    """Describe a row that has filled cells beyond the header's width."""
    if any(cell.strip() for cell in cells[width:]):
        return f"the row has {len(cells)} cells under {width} headings; quote cells that hold the separator"
    return None


def table_entries(
    document: Document, header: Header, rows: Iterable[Row], context: Sequence[str] = ()
) -> Iterator[Entry | Skipped]:
    """Read the rows under a header. `rows` starts at the top of the table, with any caption above the header."""
    rows = iter(rows)
    *captions, header_row = islice(rows, header.position + 1)
    message = missing_column(document.columns, header.headings)
    if message:
        raise document.refusal(header_row.line, message)
    caption_texts = [" ".join(row.cells).strip()[:_LONGEST_CAPTION] for row in captions]
    context = [*context, *filter(None, caption_texts)]
    _report_unread_columns(document, header, header_row.line)
    width = len(header.headings)
    has_readers = "readers" in header.headings
    group: Fields = {}
    for row in rows:
        filled = [cell for cell in row.cells if cell.strip()]
        if not filled:
            continue
        overflow = overflow_message(row.cells, width)
        if row.cells == header_row.cells:
            yield Skipped(row.line, "the header, repeated", "note")
        elif width > 1 and _is_footer(filled):
            yield Skipped(row.line, "a total or comment, not a paper", "note")
        elif len(filled) == 1 and _is_divider(row, header):
            group = {"groups": filled}
            yield Skipped(row.line, "the name of a group, not a paper", "note")
        elif has_readers and is_private(dict(zip(header.headings, row.cells, strict=False))):
            yield Skipped(row.line, NOT_PUBLIC, "note")
        elif overflow:
            yield Skipped(row.line, overflow)
        else:
            yield Entry(row.line, _row_fields(row, header, context, document.columns) | group)


def _is_divider(row: Row, header: Header) -> bool:
    """Tell whether a row's only cell names the rows below it, as "Rejected" does in the first or the title column."""
    position = next(position for position, cell in enumerate(row.cells) if cell.strip())
    fields = {field for place, field in header.plan.steps if place == position}
    is_in_place = "title" in fields or (position == 0 and fields.isdisjoint(("decision", "status")))
    return is_in_place and verdict_in_group(row.cells[position].strip()) is not None


def _row_fields(row: Row, header: Header, context: Sequence[str], columns: Mapping[str, str]) -> Fields:
    values = [_unguarded(cell.strip()) for cell in row.cells]
    values += [""] * (len(header.headings) - len(values))
    fields = header.plan.pick(values)
    fields["spare"] = header.plan.spare(values)
    if fields.get("title", "").startswith("{") and fields.get("year", "").startswith("{"):
        fields["latex"] = True  # A script has made the table from BibTeX.
    if row.hyperlinks:
        fields["links"] = _with_hyperlinks(header.plan, values, row.hyperlinks)
    if context:
        fields["context"] = context
    drop_arxiv_classes(fields, columns)
    add_conference_site(fields)
    return fields


def _report_unread_columns(document: Document, header: Header, line: int) -> None:
    """Name the unread columns if none gives the title or the authors, since one of them may under an odd heading."""
    read = {position for position, _ in header.plan.steps}
    unread = [heading for position, heading in enumerate(header.headings) if heading and position not in read]
    lacking = [field for field in ("title", "authors") if field not in header.plan.fields]
    if "authors" in lacking and any(map(announces_authors, unread)):
        lacking.remove("authors")
    if not (lacking and unread and header.has_titles):
        return
    listed = ", ".join(headings_to_name(unread))
    message = (
        f"no column is read as {' or '.join(lacking)}. If one of {listed} holds that, "
        "rename it or name it in the source's columns option"
    )
    # Whoever has set that option has looked at the columns.
    is_surprise = "title" in lacking and not document.columns
    document.report(line, message, "warning" if is_surprise else "note")


def _is_footer(cells: list[str]) -> bool:
    if len(cells) == 1 and cells[0].startswith("# "):
        return True
    return bool(_FOOTER.fullmatch(cells[0].strip())) and not re.search(r"[^\W\d]", "".join(cells[1:]))


def _unguarded(cell: str) -> str:
    """Remove the marks that keep a spreadsheet from taking the cell for a formula or a number."""
    if cell.startswith("="):
        if cell.startswith('="') and cell.endswith('"'):
            return cell[2:-1]
        hyperlink = _HYPERLINK.fullmatch(cell)
        if hyperlink:
            return hyperlink[1]
    elif cell.startswith("'") and _FORMULA_GUARD.match(cell):
        return cell[1:]
    return cell


def _with_hyperlinks(plan: Plan, values: list[str], hyperlinks: Mapping[int, str]) -> list[tuple[str, str]]:
    """List a row's links. A link cell's target replaces its text, and a linked title gives the paper's address."""
    targets = [hyperlinks.get(column, value) for column, value in enumerate(values)]
    links = list(plan.pick(targets).get("links", ()))
    for column, field in plan.steps:
        if field == "title" and column in hyperlinks:
            links.append(("url", hyperlinks[column]))
    return links
