"""What the Markdown export and its reader agree on, and the part of a README that a build may rewrite."""

import re
from typing import NamedTuple

from generator.model.link import LinkKind
from generator.model.problem import InputError

VERSION = 1
LIST_MARK = "paperindex:list"  # In a comment, before the version.
START, END = "<!-- paperindex:start -->", "<!-- paperindex:end -->"
LINK_NAMES: dict[LinkKind, str] = {
    "paper": "Paper", "pdf": "PDF", "code": "Code", "project": "Project", "data": "Data", "video": "Video",
    "other": "Link",
}  # fmt: skip
SEPARATOR, AWARD, SELECTED, KEYWORDS, OTHERS = " · ", "🏆 ", "⭐", "Keywords: ", " et al."
NOTICE = "⚠️ "  # Before "Retracted" and the like.

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_MARKER = re.compile(r"\ufeff? {0,3}<!--\s*paperindex:(start|end)\s*-->\s*")
_FENCE = re.compile(r" {0,3}(`{3,}(?!.*`)|~{3,})(.*)")


class Region(NamedTuple):
    """The whole lines between the two markers."""

    line: int  # That of the first marker.
    start: int
    end: int


def region_in(text: str, file: str) -> Region:
    """Finds the region between the markers. One counts only on a line of its own, and outside a block of code."""
    markers: list[tuple[str, int, re.Match[str]]] = []
    fence = ""
    for number, line in enumerate(_LINE.finditer(text), 1):
        edge = _FENCE.match(line[0])
        marker = _MARKER.fullmatch(line[0])
        if edge and not fence:
            fence = edge[1]
        elif edge and edge[1].startswith(fence) and not edge[2].strip():
            fence = ""
        elif marker and not fence:
            markers.append((marker[1], number, line))

    message = f"the readme option needs one line {START} and, below it, one line {END}"
    expected = ["start", "end"]
    for name, number, _ in markers:
        if not expected or name != expected.pop(0):
            raise InputError(file, number, message)
    if expected:
        raise InputError(file, markers[0][1] if markers else None, message)
    (_, number, first), (_, _, last) = markers
    return Region(number, first.end(), last.start())
