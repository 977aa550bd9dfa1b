"""Marked text: what a parse leaves, and every rendering starts from.

It is the visible text with control characters around styles, formulae and links. Input loses its own control
characters first, so nothing typed can pass for a mark, and text without markup is its own marked text.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Style(NamedTuple):
    start: str
    end: str
    tag: str
    command: str


EMPHASIS = Style("\x01", "\x02", "em", "emph")
STRONG = Style("\x03", "\x04", "strong", "textbf")
CODE = Style("\x05", "\x06", "code", "texttt")
UNDERLINE = Style("\x07", "\x08", "u", "underline")
SUPERSCRIPT = Style("\x0e", "\x0f", "sup", "textsuperscript")
SUBSCRIPT = Style("\x10", "\x11", "sub", "textsubscript")
STYLES = (EMPHASIS, STRONG, CODE, UNDERLINE, SUPERSCRIPT, SUBSCRIPT)

INLINE_MATHS, DISPLAY_MATHS, MATHS_END = "\x12", "\x13", "\x14"  # Around TeX.
LINK, LINK_LABEL, LINK_END = "\x15", "\x16", "\x17"  # Before the URL, before the label, after the label.
PARAGRAPH = "\n\n"

STYLE_MARKS = re.compile("[\x01-\x08\x0e-\x11]+")
FORMULA = re.compile("([\x12\x13])([^\x14]*)\x14")
LINKED = re.compile("\x15([^\x16]*)\x16([^\x17]*)\x17")

_BOUNDARY = re.compile("([\x01-\x08\x0e-\x11\x17]|\x15[^\x16]*\x16)")
_STARTS = {style.start: style for style in STYLES}
_ENDS = {style.end: style for style in STYLES}
_STYLE_CHARACTERS = "".join([*_STARTS, *_ENDS])
_STRUCTURE = "".join(["\n", MATHS_END, LINK, *_STARTS])


def holds_any(text: str, strings: Iterable[str]) -> bool:
    """Whether a text has any of these characters or strings. For a few rare ones, this is far quicker than a regex."""
    for string in strings:  # noqa: SIM110 - a generator would cost more than the searches
        if string in text:
            return True
    return False


def has_styles(marked: str) -> bool:
    return holds_any(marked, _STYLE_CHARACTERS)


def is_one_run(marked: str) -> bool:
    """Whether well-nested text is a single paragraph with no style, formula or link."""
    return not holds_any(marked, _STRUCTURE)


def without_links(marked: str) -> str:
    """The text with each link reduced to its label."""
    return LINKED.sub(lambda link: link[2], marked) if LINK in marked else marked


def unstyled(marked: str) -> str:
    return STYLE_MARKS.sub("", marked) if has_styles(marked) else marked


def formula(tex: str, display: bool = False) -> str:
    return f"{DISPLAY_MATHS if display else INLINE_MATHS}{tex}{MATHS_END}"


def link(url: str, label: str) -> str:
    return f"{LINK}{url}{LINK_LABEL}{label}{LINK_END}"


def styled(style: Style, marked: str) -> str:
    return f"{style.start}{marked}{style.end}"


def well_nested(marked: str) -> str:
    """Styles that overlap, repeat or never end become properly nested ones, with spaces left outside them."""
    if not has_styles(marked):
        return marked
    depth = dict.fromkeys(STYLES, 0)  # How often the input has opened each style.
    opened: list[Style] = []  # Those that are open in the output, the innermost last.
    pieces: list[str] = []
    space = ""  # It is held back until we know which styles end before it.
    for piece in _BOUNDARY.split(marked):
        words = piece.strip()
        if piece in _STARTS:
            depth[_STARTS[piece]] += 1
        elif piece in _ENDS:
            depth[_ENDS[piece]] = max(0, depth[_ENDS[piece]] - 1)
        elif not words:
            space += piece
        else:
            is_edge_of_link = piece[0] in (LINK, LINK_END)
            wanted = [style for style in STYLES if depth[style] and not is_edge_of_link]
            while any(style not in wanted for style in opened):
                pieces.append(opened.pop().end)
            space_before, _, space_after = piece.partition(words)
            pieces.append(space + space_before)
            for style in wanted:
                if style not in opened:
                    opened.append(style)
                    pieces.append(style.start)
            pieces.append(words)
            space = space_after
    pieces += (style.end for style in reversed(opened))
    return "".join(pieces) + space
