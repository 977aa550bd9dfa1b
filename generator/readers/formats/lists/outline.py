"""Works out what belongs under what: blocks under their headings and leading paragraphs, and rows of tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import mean

from generator.readers.formats.lists.decorations import (
    DecorationStripper,
    PlainLine,
    field_named,
    is_link_label,
    link_field,
    without_pictures,
    words_in,
)
from generator.readers.formats.lists.details import EntryDetails, details_of
from generator.readers.formats.lists.markup import Line, MarkdownBlock, word_count
from generator.readers.formats.lists.places import PlaceParser
from generator.readers.formats.lists.titles import TitleSpan, title_candidates
from generator.readers.headings import plan_for

_JOINT = re.compile(r"(?: \([^()]{1,30}\))?(?P<word>,? and (?:[Tt]he )?|; )")
_NUMBERED = re.compile(r"\s*(?:\[\d+\]|\(?\d+[.)])")

SCORES = "scores"  # The tag of a row in a table of results.
_SCORE = re.compile(r"(?![12]\d\.(?:0\d|1[0-2])$)\d{1,3}\.\d+(?![\w.])")  # But not a date, as in 23.05.
UNNAMED = "?"  # The label of a column that has no heading.
_COPIED = ("doi", "arxiv", "status", "decision", "volume", "issue", "pages", "publisher", "sessions", "selected")
_LONGEST_CAPTION = 12  # words
_WIDEST = 60
_SAMPLE = 30
Row = list[list[Line]]


@dataclass(slots=True, eq=False)
class OutlineNode:
    """A block that may prove to be a paper, a group of papers, a detail of a paper, or none of these."""

    block: MarkdownBlock
    lines: list[PlainLine]
    titles: list[TitleSpan]
    own: EntryDetails  # What its own lines say.
    children: list["OutlineNode"] = field(default_factory=list)

    @property
    def score(self) -> float:
        return self.titles[0].score if self.titles else 0

    @property
    def text(self) -> str:
        return " ".join(" ".join(line.text for line in self.lines).split())

    @property
    def is_set_off(self) -> bool:
        return bool(self.titles) and self.titles[0].marking in ("bold", "link", "quoted") and self.score > 0.3

    def all_lines(self) -> list[PlainLine]:
        return [*self.lines, *(line for child in self.children for line in child.all_lines())]


def outline(root: MarkdownBlock, parser: PlaceParser, columns: Mapping[str, str]) -> OutlineNode:
    return _Outliner(DecorationStripper(parser, root.all_lines()), parser, columns).outline(root)


class _Outliner:
    def __init__(self, stripper: DecorationStripper, parser: PlaceParser, columns: Mapping[str, str]) -> None:
        self._stripper, self._parser, self._columns = stripper, parser, columns

    def outline(self, block: MarkdownBlock) -> OutlineNode:
        node = self._node(block, [self._plain_line(line) for line in block.lines])
        node.children = _nested([child for inner in block.children for child in self._nodes(inner)], block.kind)
        # Under a summary or a bullet that says only "Abstract", everything is the abstract.
        name = field_named(node.text) if node.text else next((line.field_name for line in node.lines), None)
        is_detail = node.children and not any(child.own.has_paper_link and child.titles for child in node.children)
        if name in ("abstract", "note", "authors") and block.kind in ("details", "item") and is_detail:
            _assign(node, name)
        return node

    def _plain_line(self, line: Line) -> PlainLine:
        result = self._stripper.plain_line(line)
        if line.label not in ("", UNNAMED) and not result.field_name:
            # In a column of unknown meaning, only links, venues and dates count.
            is_place = self._parser.is_place(result.text) and not result.text.strip().isdecimal()
            result.field_name = "venue" if is_place else "ignored"
        return result

    def _node(self, block: MarkdownBlock, lines: list[PlainLine]) -> OutlineNode:
        titles = title_candidates(lines, self._parser)
        return OutlineNode(block, lines, titles, details_of(lines, next(iter(titles), None), self._parser))

    def _nodes(self, block: MarkdownBlock) -> Iterator[OutlineNode]:
        if block.kind == "table":
            yield from map(self.outline, rows_of(block, self._stripper, self._parser, self._columns))
        elif block.kind == "paragraph" and len(block.lines) > 1:
            yield from self._split(block)
        elif block.kind == "item" and len(block.lines) == 1 and not block.children:
            yield from (self.outline(replace(block, lines=[line])) for line in _split_linked_titles(block.lines[0]))
        elif block.kind == "details" and any(child.kind == "heading" for child in block.children):
            yield from (node for child in block.children for node in self._nodes(child))
        else:
            yield self.outline(block)

    def _split(self, block: MarkdownBlock) -> Iterator[OutlineNode]:
        """A paragraph holds several entries when later lines open as its first entry does."""
        lines = [self._plain_line(line) for line in block.lines]
        openings = [_opening(self._node(block, [line])) for line in lines]
        usual = next(filter(None, openings), None)
        starts = [index for index, opening in enumerate(openings) if opening and opening == usual]
        starts = [0, *starts[len(starts) < 2 or starts[0] == 0 :]]
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
            yield self._node(MarkdownBlock("paragraph", lines[start].number, block.lines[start:end]), lines[start:end])


def _split_linked_titles(line: Line) -> Iterator[Line]:
    """One bullet may hold several linked titles: "[Owls](...) (2003) and [Bats](...) (2006): both are good"."""
    links = [link for link in line.styled("link")[:20] if word_count(line.text[link.start : link.end]) > 3]
    start = 0
    for before, link in pairwise(links):
        joint = _JOINT.fullmatch(line.text, before.end, link.start)
        if not joint or (before is links[0] and word_count(line.text[: before.start]) > 3):
            break
        yield line.part(start, joint.start("word"))
        start = link.start
    yield line.part(start, len(line.text)) if start else line


def _opening(node: OutlineNode) -> str | None:
    if node.score < 0.3:
        return None
    if _NUMBERED.match(node.lines[0].text):
        return "number"
    return (
        node.titles[0].marking if node.is_set_off and node.score > 0.5 else "paper" if node.own.evidence > 1 else None
    )


def _assign(node: OutlineNode, name: str) -> None:
    for line in node.lines:
        line.field_name = "ignored"
    for child in node.children:
        for line in child.all_lines():
            line.field_name = name
    node.lines, node.titles, node.children = node.all_lines(), [], []


def _nested(nodes: list[OutlineNode], container: str) -> list[OutlineNode]:
    top: list[OutlineNode] = []
    headings: list[OutlineNode] = []
    lead: OutlineNode | None = None  # The paragraph that what follows belongs to.
    item: OutlineNode | None = None  # What follows a list item often belongs to it, though it is not indented enough.
    for node in nodes:
        kind = node.block.kind
        if kind == "heading":
            while headings and headings[-1].block.tag >= node.block.tag:
                headings.pop()
        if kind in ("heading", "rule", "comment") or (kind == "paragraph" and _starts_group(node, lead or item)):
            lead = item = None
        elif item and (kind == "row" or (kind == "item" and _is_next_item(node, item))):
            item = None
        parent = item or lead or (headings[-1] if headings else None)
        (parent.children if parent else top).append(node)
        if kind == "heading":
            headings.append(node)
        elif container != "item" and not item:
            item = node if kind == "item" else None
            lead = node if kind == "paragraph" and not lead and _starts_group(node, None) else lead
    return top


def _is_next_item(node: OutlineNode, lead: OutlineNode) -> bool:
    """An item that is indented too little for CommonMark was still meant to be nested, if the two are unlike."""
    is_alike = bool(node.own.targets) == bool(lead.own.targets) and (node.own.evidence > 1) == (lead.own.evidence > 1)
    return node.block.indent <= lead.block.indent or (is_alike and bool(node.titles))


def _starts_group(node: OutlineNode, current: OutlineNode | None) -> bool:
    """Whether a paragraph starts something, as against continuing what is above it."""
    first = node.lines[0]
    is_bold = any(
        word_count(first.text[span.start : span.end]) == word_count(first.text) > 0 for span in first.styled("bold")
    )
    if not node.titles:  # A year or a venue on a line of its own.
        is_complete = (
            current is None or current.block.kind == "item" or current.own.evidence > 1 or bool(current.children)
        )
        return is_bold and is_complete and not first.field_name and not node.own.authors and not node.own.targets
    if is_bold or (node.is_set_off and node.score > 0.6) or (node.own.evidence > 1 and node.score > 0.4):
        return not node.own.abstract or node.is_set_off
    is_short_line = word_count(first.text) < 25 and not first.text.rstrip().endswith(".")
    is_plain_run = current is None or (current.block.kind == "paragraph" and not current.is_set_off)
    return is_short_line and node.score > 0.4 and is_plain_run


def rows_of(
    table: MarkdownBlock, stripper: DecorationStripper, parser: PlaceParser, columns: Mapping[str, str]
) -> list[MarkdownBlock]:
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
    if "title" not in map(field_named, meanings):
        meanings = [
            "title" if name.lower().endswith(" title") else each for name, each in zip(headings, meanings, strict=True)
        ]
    copied = [
        (position, name) for position, name in plan if name in _COPIED or (name in columns and not _is_read(name))
    ]
    body = list(zip(blocks, grid, strict=True))[has_header:]
    first = _title_column(meanings, [row for _, row in body[:_SAMPLE]], stripper, parser)
    tag = SCORES if any(map(_holds_scores, zip(*(row for _, row in body[:_SAMPLE]), strict=False))) else ""
    read = {first, *(position for position, _ in copied)}
    unread = tuple(
        heading
        for at, heading in enumerate(headings)
        if at not in read
        and words_in(heading)
        and _gives_nothing(meanings[at], [row[at] for _, row in body[:_SAMPLE] if at < len(row)], parser)
    )
    rows: list[MarkdownBlock] = []
    siblings = rows
    for block, row in body:
        filled = [cell for cell in row if cell]
        is_one_cell = len(filled) == 1 < len(headings) and not any(line.styled("link") for line in filled[0])
        if is_one_cell and siblings and word_count(_text(filled[0])) > _LONGEST_CAPTION:
            siblings[-1].lines += filled[0]
        elif is_one_cell and (
            len(block.children) == 1 or filled[0][0].styled("bold") or row[first : first + 1] != filled
        ):
            rows.append(MarkdownBlock("item", block.number, filled[0]))
            siblings = rows[-1].children
        else:
            lines = [line for cell in row[first : first + 1] for line in cell]
            if len(lines) == 1 and field_named(meanings[first]) == "title":
                lines = [replace(lines[0], label=meanings[first])]
            lines += [
                replace(line, label=meanings[at] or UNNAMED)
                for at, cell in enumerate(row)
                if at != first
                for line in cell
            ]
            values = {name: _text(row[at]) for at, name in reversed(copied) if at < len(row) and row[at]}
            cells = whole_plan.cells([_text(cell) for cell in row] + [""] * (len(headings) - len(row)))
            siblings.append(
                MarkdownBlock("row", block.number, lines, tag=tag, attributes=values, unread=unread, cells=cells)
            )
    return rows


def _gives_nothing(meaning: str, column: Sequence[list[Line]], parser: PlaceParser) -> bool:
    """Links, pictures, venues and dates are read under any heading."""
    if _is_read(meaning) and field_named(meaning) != "ignored":
        return False
    has_links = any(span.url for cell in column for line in cell for span in line.spans)
    return not (has_links or any(parser.is_place(text) and not text.isdecimal() for text in map(_text, column)))


def _holds_scores(column: Sequence[list[Line]]) -> bool:
    return 2 * sum(bool(_SCORE.match(_text(cell))) for cell in column) > len(column)


def _text(cell: list[Line]) -> str:
    return without_pictures(" ".join(line.text for line in cell))


def _is_read(heading: str) -> bool:
    return bool(field_named(heading) or is_link_label(heading))


def _grid(rows: list[MarkdownBlock]) -> list[Row]:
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


def _span(cell: MarkdownBlock, name: str) -> int:
    given = cell.attributes.get(name, "")
    return max(int(given), 1) if given.isdecimal() and len(given) < 6 else 1


def _is_header(block: MarkdownBlock, row: Row) -> bool:
    """Markdown wants a header, so a table that has none puts its first paper there."""
    lines = [line for cell in row for line in cell]
    if any(link.url.startswith("http") and word_count(line.text) > 3 for line in lines for link in line.styled("link")):
        return False
    is_named = any(field_named(line.text) == "title" for line in lines)
    return is_named or all(cell.tag == "th" for cell in block.children)


def _meaning(heading: str, planned: list[str], columns: Mapping[str, str]) -> str:
    """The owner's word for a column, then its own heading, then the field that any table's would give."""
    chosen = [name for name in planned if name in columns]
    if heading.lower() == "name":  # As often a method's or a data set's, so its cells must show that it is the title.
        planned = []
    opening = [word for word in words_in(heading)[:1] if field_named(word) in ("title", "venue", "date")]
    return next(filter(_is_read, (*chosen, heading, *planned, *opening)), heading)


def _title_column(headings: list[str], sample: list[Row], stripper: DecorationStripper, parser: PlaceParser) -> int:
    def score(position: int) -> float:
        name = field_named(headings[position])
        cells = [[stripper.plain_line(line) for line in row[position]] for row in sample if position < len(row)]
        best = [next(iter(title_candidates(cell, parser)), None) for cell in cells]
        own = mean([title.score * (1.3 if title.marking == "link" else 1) if title else 0 for title in best] or [0])
        is_paper = link_field(headings[position]) == "url"
        return own * (5 if name == "title" else 1.5 if is_paper else 0.1 if name else 1)

    return max(range(len(headings)), key=score)
