"""A table's rows as entries, once its columns are understood."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import mean

from generator.readers.formats.markdown_list import labels
from generator.readers.formats.markdown_list.blocks import Block
from generator.readers.formats.markdown_list.facts import Facts
from generator.readers.formats.markdown_list.furniture import Stripper, without_pictures
from generator.readers.formats.markdown_list.lines import Line, size
from generator.readers.formats.markdown_list.titles import candidates
from generator.readers.headings import plan_for
from generator.text.patterns import regex

SCORES = "scores"  # The tag of a row in a table of results.
_SCORE = regex(r"(?![12]\d\.(?:0\d|1[0-2])$)\d{1,3}\.\d+(?![\w.])")  # But not a date, as in 23.05.
UNNAMED = "?"  # The label of a column that has no heading.
_COPIED = ("doi", "arxiv", "status", "decision", "volume", "issue", "pages", "publisher", "sessions", "selected")
_LONGEST_CAPTION = 12  # words
_WIDEST = 60
_SAMPLE = 30
Row = list[list[Line]]


def rows_of(table: Block, stripper: Stripper, facts: Facts, columns: Mapping[str, str]) -> list[Block]:
    """Each row, with the lines of its title's cell first. A row of one cell heads the rows below it."""
    blocks = [row for row in table.children if row.kind == "row" and row.children]
    if not (grid := _grid(blocks)):
        return []
    has_header = _is_header(blocks[0], grid[0])
    headings = [_text(cell) for cell in grid[0]] if has_header else []
    headings += [""] * (max(map(len, grid)) - len(headings))
    whole_plan = plan_for(headings, columns)
    plan = whole_plan.steps
    meanings = [
        _meaning(heading, [name for at, name in plan if at == position], columns)
        for position, heading in enumerate(headings)
    ]
    if "title" not in map(labels.field_named, meanings):
        meanings = [
            "title" if name.lower().endswith(" title") else each for name, each in zip(headings, meanings, strict=True)
        ]
    copied = [
        (position, name) for position, name in plan if name in _COPIED or (name in columns and not _is_read(name))
    ]
    body = list(zip(blocks, grid, strict=True))[has_header:]
    first = _title_column(meanings, [row for _, row in body[:_SAMPLE]], stripper, facts)
    tag = SCORES if any(map(_holds_scores, zip(*(row for _, row in body[:_SAMPLE]), strict=False))) else ""
    read = {first, *(position for position, _ in copied)}
    unread = tuple(
        heading
        for at, heading in enumerate(headings)
        if at not in read
        and labels.words(heading)
        and _gives_nothing(meanings[at], [row[at] for _, row in body[:_SAMPLE] if at < len(row)], facts)
    )
    rows: list[Block] = []
    siblings = rows
    for block, row in body:
        filled = [cell for cell in row if cell]
        is_one_cell = len(filled) == 1 < len(headings) and not any(line.styled("link") for line in filled[0])
        if is_one_cell and siblings and size(_text(filled[0])) > _LONGEST_CAPTION:
            siblings[-1].lines += filled[0]
        elif is_one_cell and (
            len(block.children) == 1 or filled[0][0].styled("bold") or row[first : first + 1] != filled
        ):
            rows.append(Block("item", block.number, filled[0]))
            siblings = rows[-1].children
        else:
            lines = [line for cell in row[first : first + 1] for line in cell]
            if len(lines) == 1 and labels.field_named(meanings[first]) == "title":
                lines = [replace(lines[0], label=meanings[first])]
            lines += [
                replace(line, label=meanings[at] or UNNAMED)
                for at, cell in enumerate(row)
                if at != first
                for line in cell
            ]
            values = {name: _text(row[at]) for at, name in reversed(copied) if at < len(row) and row[at]}
            cells = whole_plan.cells([_text(cell) for cell in row] + [""] * (len(headings) - len(row)))
            siblings.append(Block("row", block.number, lines, tag=tag, attributes=values, unread=unread, cells=cells))
    return rows


def _gives_nothing(meaning: str, column: Sequence[list[Line]], facts: Facts) -> bool:
    """Links, pictures, venues and dates are read under any heading."""
    if _is_read(meaning) and labels.field_named(meaning) != "ignored":
        return False
    has_links = any(span.url for cell in column for line in cell for span in line.spans)
    return not (has_links or any(facts.is_place(text) and not text.isdecimal() for text in map(_text, column)))


def _holds_scores(column: Sequence[list[Line]]) -> bool:
    return 2 * sum(bool(_SCORE.match(_text(cell))) for cell in column) > len(column)


def _text(cell: list[Line]) -> str:
    return without_pictures(" ".join(line.text for line in cell))


def _is_read(heading: str) -> bool:
    return bool(labels.field_named(heading) or labels.is_link_label(heading))


def _grid(rows: list[Block]) -> list[Row]:
    """A cell that spans several rows stands in each."""
    grid = []
    spanning: dict[int, tuple[int, list[Line]]] = {}
    for number, block in enumerate(rows):
        row: Row = []
        for cell in block.children[:_WIDEST]:
            while spanning.get(len(row), (0,))[0] > number:
                row.append(spanning[len(row)][1])
            spanning[len(row)] = number + _span(cell, "rowspan"), cell.all_lines()
            row += [cell.all_lines(), *[[]] * (min(_span(cell, "colspan"), _WIDEST) - 1)]
        grid.append(row[:_WIDEST])
    return grid


def _span(cell: Block, name: str) -> int:
    given = cell.attributes.get(name, "")
    return max(int(given), 1) if given.isdecimal() and len(given) < 6 else 1


def _is_header(block: Block, row: Row) -> bool:
    """Markdown wants a header, so a table that has none puts its first paper there."""
    lines = [line for cell in row for line in cell]
    if any(link.url.startswith("http") and size(line.text) > 3 for line in lines for link in line.styled("link")):
        return False
    is_named = any(labels.field_named(line.text) == "title" for line in lines)
    return is_named or all(cell.tag == "th" for cell in block.children)


def _meaning(heading: str, planned: list[str], columns: Mapping[str, str]) -> str:
    """The owner's word for a column, then its own heading, then the field that any table's would give."""
    chosen = [name for name in planned if name in columns]
    if heading.lower() == "name":  # As often a method's or a data set's, so its cells must show that it is the title.
        planned = []
    opening = [word for word in labels.words(heading)[:1] if labels.field_named(word) in ("title", "venue", "date")]
    return next(filter(_is_read, (*chosen, heading, *planned, *opening)), heading)


def _title_column(headings: list[str], sample: list[Row], stripper: Stripper, facts: Facts) -> int:
    def merit(position: int) -> float:
        name = labels.field_named(headings[position])
        cells = [[stripper.bare(line) for line in row[position]] for row in sample if position < len(row)]
        best = [next(iter(candidates(cell, facts)), None) for cell in cells]
        own = mean([title.merit * (1.3 if title.way == "link" else 1) if title else 0 for title in best] or [0])
        is_paper = labels.link_field(headings[position]) == "url"
        return own * (5 if name == "title" else 1.5 if is_paper else 0.1 if name else 1)

    return max(range(len(headings)), key=merit)
