"""Charts as inline SVG. Every mark is a labelled link, and colours come from the stylesheet.

Widths are percentages, not a viewBox, so that text keeps its size on a phone.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from generator.pages.locale import Locale

_BAR_ROW = 36
_COLUMN_HEIGHT = 110
_CELL_WIDTH, _CELL_HEIGHT, _ROW_LABELS, _COLUMN_LABELS = 58, 28, 240, 84


class Mark(NamedTuple):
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


def bars(marks: list[Mark], name: str, text: Locale) -> str:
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


def columns(marks: list[Mark], name: str, text: Locale) -> str:
    tallest, width = max(mark.share for mark in marks), 100 / len(marks)
    label_every = -(-len(marks) // 7)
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


def heat_map(rows: dict[str, list[Mark]], headings: list[str], name: str, text: Locale) -> str:
    hottest = max(mark.share for marks in rows.values() for mark in marks)
    shapes = [
        f'<text transform="translate({_ROW_LABELS + place * _CELL_WIDTH + 22} {_COLUMN_LABELS - 8}) rotate(-35)">'
        f"{_clipped(heading, 16)}</text>"
        for place, heading in enumerate(headings)
    ]
    for row, (label, marks) in enumerate(rows.items()):
        top = _COLUMN_LABELS + row * _CELL_HEIGHT
        shapes.append(f'<text x="{_ROW_LABELS - 8}" y="{top + 18}" text-anchor="end">{_clipped(label, 34)}</text>')
        for place, mark in enumerate(marks):
            left = _ROW_LABELS + place * _CELL_WIDTH
            box = f'x="{left}" y="{top}" width="{_CELL_WIDTH - 2}" height="{_CELL_HEIGHT - 2}" rx="3"'
            if not mark.papers:
                shapes.append(f'<rect class="pi-empty" {box}/>')
                continue
            # Capped, so that the figure stays legible on the hottest cell.
            cell = f'<rect {box} fill-opacity="{0.06 + 0.5 * (mark.share / hottest) ** 0.7:.2f}"/>'
            figure = f'<text x="{left + 28}" y="{top + 18}" text-anchor="middle">{escape(mark.percent)}</text>'
            shapes.append(_link(mark, cell + figure, text))
    width = _ROW_LABELS + len(headings) * _CELL_WIDTH + 70
    return _svg(name, str(width), _COLUMN_LABELS + len(rows) * _CELL_HEIGHT, shapes)


def _svg(name: str, width: str, height: int, shapes: Iterable[str]) -> str:
    attributes = f'class="pi-chart" width="{width}" height="{height}" role="group" aria-label="{escape(name)}"'
    return f"<svg {attributes}>{''.join(shapes)}</svg>"


def _link(mark: Mark, shapes: str, text: Locale) -> str:
    said = escape(
        text("charts.mark", label=mark.label, part=text.number(mark.papers), count=mark.out_of, percent=mark.percent)
    )
    return f'<a href="{escape(mark.href)}"><title>{said}</title>{shapes}</a>'


def _clipped(text: str, length: int) -> str:
    return escape(text if len(text) <= length else text[: length - 1].rstrip() + "…")
