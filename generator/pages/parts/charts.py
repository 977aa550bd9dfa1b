"""Charts as inline SVG. Every mark is a labelled link, and colours come from the stylesheet.

Widths are percentages, not a viewBox, so that text keeps its size on a phone.
"""

from collections.abc import Iterable
from html import escape
from math import ceil
from typing import NamedTuple

from generator.pages.locale.strings import Locale

_BAR_ROW = 36
_COLUMN_HEIGHT, _STACK_HEIGHT = 110, 160
_MOST_LABELS = 7  # Under a chart of columns.


class ChartMark(NamedTuple):
    label: str
    papers: int
    out_of: int
    href: str

    @property
    def share(self) -> float:
        return self.papers / self.out_of if self.out_of else 0.0

    @property
    def percent(self) -> str:
        return "<1%" if 0 < self.share < 0.005 else f"{self.share:.0%}"


class ColumnStack(NamedTuple):
    label: str
    tick: str  # What may be written under it.
    sizes: list[int]  # Of each series. The last is that of the papers in none.
    href: str


def bars(marks: list[ChartMark], name: str, text: Locale) -> str:
    longest = max(mark.share for mark in marks)
    shapes = []
    for row, mark in enumerate(marks):
        top = row * _BAR_ROW
        shapes.append(
            _link(
                mark,
                f'<rect class="pi-hit" y="{top}" width="100%" height="{_BAR_ROW - 2}"/>'
                f'<text y="{top + 16}">{_clipped(mark.label, 36)}</text>'
                f'<text class="pi-figure" x="100%" y="{top + 16}" text-anchor="end">'
                f"{text.number(mark.papers)} · {escape(mark.percent)}</text>"
                f'<rect y="{top + 23}" width="{100 * mark.share / longest:.1f}%" height="6" rx="3"/>',
                text,
            )
        )
    return _svg(name, "100%", len(marks) * _BAR_ROW, shapes)


def columns(marks: list[ChartMark], name: str, text: Locale) -> str:
    tallest, width = max(mark.share for mark in marks), 100 / len(marks)
    label_every = ceil(len(marks) / _MOST_LABELS)
    shapes = []
    for place, mark in enumerate(marks):
        height = max(2, round(_COLUMN_HEIGHT * mark.share / tallest))
        top, middle = 20 + _COLUMN_HEIGHT - height, f'x="{(place + 0.5) * width:.2f}%" text-anchor="middle"'
        if mark.papers:
            column = f'<rect x="{(place + 0.15) * width:.2f}%" y="{top}" width="{0.7 * width:.2f}%" height="{height}"/>'
            if len(marks) <= 10 or mark.share == tallest:
                column += f'<text class="pi-figure" {middle} y="{top - 5}">{escape(mark.percent)}</text>'
            shapes.append(_link(mark, column, text))
        if (len(marks) - 1 - place) % label_every == 0:
            shapes.append(f'<text class="pi-figure" {middle} y="{_COLUMN_HEIGHT + 38}">{escape(mark.label)}</text>')
    shapes.append(f'<rect class="pi-axis" y="{_COLUMN_HEIGHT + 20}" width="100%" height="1"/>')
    return _svg(name, "100%", _COLUMN_HEIGHT + 44, shapes)


def stacked_columns(stacks: list[ColumnStack], name: str, text: Locale) -> str:
    tallest, width = max(sum(stack.sizes) for stack in stacks), 100 / len(stacks)
    ticks = [place for place, stack in enumerate(stacks) if stack.tick]
    ticks = ticks[:: -ceil(len(ticks) / _MOST_LABELS) or -1]
    foot = _STACK_HEIGHT + 20
    shapes = []
    for place, stack in enumerate(stacks):
        total, middle = sum(stack.sizes), f'x="{(place + 0.5) * width:.2f}%" text-anchor="middle"'
        if place in ticks:
            shapes.append(f'<text class="pi-figure" {middle} y="{foot + 18}">{escape(stack.tick)}</text>')
        if not total:
            continue
        across = f'x="{(place + 0.12) * width:.2f}%" width="{0.76 * width:.2f}%"'
        column, top = "", float(foot)
        for series, size in enumerate(stack.sizes):
            height = _STACK_HEIGHT * size / tallest
            top -= height
            if size:
                colour = _series_colour(series, len(stack.sizes))
                column += f'<rect {across} y="{top:.1f}" height="{height:.1f}" style="fill:var(--pi-{colour})"/>'
        if len(stacks) <= 12 or total == tallest:
            column += f'<text class="pi-figure" {middle} y="{top - 5:.0f}">{text.number(total)}</text>'
        said = escape(text("row.fact", label=stack.label, value=text("counts.papers", count=total)))
        shapes.append(f'<a href="{escape(stack.href)}"><title>{said}</title>{column}</a>')
    shapes.append(f'<rect class="pi-axis" y="{foot}" width="100%" height="1"/>')
    return _svg(name, "100%", foot + 24, shapes)


def _series_colour(series: int, count: int) -> str:
    if count == 1:
        return "accent"
    return "map-other" if series == count - 1 else f"map-{series}"


def heat_map(rows: dict[str, list[ChartMark]], headings: dict[str, str], name: str, remark: str) -> str:
    """A table, so that its headings stay in view however many rows scroll past. `headings` has each one's address."""
    hottest = max(mark.share for marks in rows.values() for mark in marks)

    def cell(mark: ChartMark) -> str:
        if not mark.papers:
            return "<td></td>"
        heat = 6 + 38 * (mark.share / hottest) ** 0.7  # Capped, so that the figure stays legible on the hottest cell.
        return f'<td style="--heat:{heat:.0f}%"><a href="{escape(mark.href)}">{escape(mark.percent)}</a></td>'

    head = "".join(f'<th scope="col"><a href="{to}">{escape(label)}</a></th>' for label, to in headings.items())
    body = "".join(
        f'<tr><th scope="row">{escape(label)}</th>{"".join(map(cell, marks))}</tr>' for label, marks in rows.items()
    )
    table = f'<table class="pi-heat" aria-label="{escape(name)}"><thead><tr><td></td>{head}</tr></thead>{body}</table>'
    return table + (f'<p class="pi-facts">{escape(remark)}</p>' if remark else "")


def _svg(name: str, width: str, height: int, shapes: Iterable[str]) -> str:
    attributes = f'class="pi-chart" width="{width}" height="{height}" role="group" aria-label="{escape(name)}"'
    return f"<svg {attributes}>{''.join(shapes)}</svg>"


def _link(mark: ChartMark, shapes: str, text: Locale) -> str:
    said = escape(
        text("charts.mark", label=mark.label, part=text.number(mark.papers), count=mark.out_of, percent=mark.percent)
    )
    return f'<a href="{escape(mark.href)}"><title>{said}</title>{shapes}</a>'


def _clipped(text: str, length: int) -> str:
    return escape(text if len(text) <= length else text[: length - 1].rstrip() + "…")
