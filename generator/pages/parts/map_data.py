"""The map as files for the browser, which scripts/pages/map/data.js reads, and as a small picture."""

from collections.abc import Iterator
from html import escape
from math import ceil, sqrt
from textwrap import wrap
from unicodedata import east_asian_width

import numpy as np

from generator.enrich.map.drawing import Colouring, colourings, draw_map
from generator.enrich.map.layout import Points
from generator.model.collection import Catalog
from generator.pages.assets import map_colours
from generator.runtime import Workers
from generator.search.facets import Numbering
from generator.search.tables import as_json, shard

STEPS_BETWEEN_NEIGHBOURS = 10
LANDMARKS = 4
# Of the picture, in pixels.
WIDTH, HEIGHT, MARGIN = 352, 280, 10
LETTER_WIDTH, LINE_HEIGHT = 7.5, 14
MOST_DOTS, MOST_NAMES, LETTERS_A_LINE = 2500, 7, 16
_PICTURE_STYLE = (
    "path{fill:none;stroke-linecap:round;opacity:.85}"
    "text{font:600 12px system-ui,sans-serif;text-anchor:middle;fill:light-dark(#1e2126,#f3f1ec);"
    "stroke:light-dark(#fff,#16181c);stroke-width:4;stroke-linejoin:round;paint-order:stroke}"
)


def map_files(catalog: Catalog, workers: Workers) -> list[bytes]:
    """The map, the papers' ids, and the picture.

    Papers have their numbers in the search index, so that results light up without their ids. Those are most of the
    bytes, and are a second file.
    """
    points, regions = draw_map(catalog, workers)
    papers = Numbering(catalog.papers).papers
    numbers = {paper.id: number for number, paper in enumerate(papers)}
    number_of = np.array([numbers[paper.id] for paper in catalog.papers])
    steps = points[np.argsort(number_of)] * STEPS_BETWEEN_NEIGHBOURS
    ways = colourings(catalog, papers)
    content = {
        "spacing": STEPS_BETWEEN_NEIGHBOURS,
        "x": np.rint(steps.real).astype(int).tolist(),
        "y": np.rint(steps.imag).astype(int).tolist(),
        "colourings": [colouring._asdict() for colouring in ways],
        "regions": [
            [name, number_of[spots].tolist(), parent, np.diff(np.sort(number_of[members]), prepend=0).tolist()]
            for name, spots, parent, members in regions
        ],
        "landmarks": {paper.id: numbers[paper.id] for paper in papers[:: -len(papers) // LANDMARKS]},
    }
    largest = sorted(regions, key=lambda region: (region.parent >= 0, -len(region.papers)))
    names = [(region.name, int(number_of[region.spots[0]])) for region in largest]
    return [shard(as_json(content)), shard(as_json(list(numbers))), _picture(steps, ways[0], names)]


def _picture(points: Points, colouring: Colouring, names: list[tuple[str, int]]) -> bytes:
    """An SVG file of a sample of the papers. Each name comes with the paper at which it is written."""
    across = np.interp(points.real, [points.real.min(), points.real.max()], [MARGIN, WIDTH - MARGIN]).tolist()
    down = np.interp(points.imag, [points.imag.min(), points.imag.max()], [MARGIN, HEIGHT - MARGIN]).tolist()
    sample = range(0, len(points), ceil(len(points) / MOST_DOTS))
    dots: dict[int, list[str]] = {group: [] for group in sorted(set(colouring.groups), reverse=True)}
    for paper in sample:
        dots[colouring.groups[paper]].append(f"M{across[paper]:.0f} {down[paper]:.0f}h0")
    paths = [
        f'<path style="stroke:var(--pi-map-{group if group < len(colouring.names) else "other"})" d="{"".join(own)}"/>'
        for group, own in dots.items()
    ]
    labels = _labels([(name, across[paper], down[paper]) for name, paper in names])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f"<style>svg{{color-scheme:light dark;{map_colours()}}}{_PICTURE_STYLE}</style>"
        f'<g stroke-width="{min(7, 150 / sqrt(len(sample))):.1f}">{"".join(paths)}</g>{"".join(labels)}</svg>'
    ).encode()


def _labels(names: list[tuple[str, float, float]]) -> Iterator[str]:
    """The first names that fit on two lines and keep clear of each other."""
    taken: list[tuple[float, float, float]] = []  # The middle of each, and half its width.
    for name, x, y in names:
        lines = wrap("".join(filter(str.isprintable, name)), LETTERS_A_LINE, break_long_words=False)
        half = LETTER_WIDTH * max(map(_letters_wide, lines), default=0) / 2
        x, y = min(max(x, half), WIDTH - half), min(max(y, 2 * LINE_HEIGHT), HEIGHT - 2 * LINE_HEIGHT)
        is_crowded = any(abs(x - at) < half + other and abs(y - level) < 3 * LINE_HEIGHT for at, level, other in taken)
        if is_crowded or len(lines) > 2 or 2 * half > WIDTH:
            continue
        taken.append((x, y, half))
        for row, line in enumerate(lines):
            yield f'<text x="{x:.0f}" y="{y + (row + 0.8 - len(lines) / 2) * LINE_HEIGHT:.0f}">{escape(line)}</text>'
        if len(taken) == MOST_NAMES:
            return


def _letters_wide(line: str) -> int:
    return sum(2 if east_asian_width(letter) == "W" else 1 for letter in line)
