"""Keeping a paper's text from the Markdown extensions and macros that the owner has turned on.

One character of whatever they would take for their syntax is written as an entity. Its number starts with a zero,
which tells it from every other entity.
"""

import re

_MARKUP = r"<[^>]*>|`[^`]*`|\]\([^)]*\)|&#?\w+;"
_SYNTAX = (
    r"[\"'^~$@]",  # Quotes, superscripts, subscripts, maths and mentions.
    r":(?=[-+\w])",  # Emoji.
    r"=(?=[=/])|\+(?=[+/])|-(?=-)|\.(?= ?\.)",  # Marks, keys, arrows, dashes and ellipses.
    r"\((?=(?i:c|r|tm)\))|/(?<=[\dc]/)(?=[\do])|[snrt](?<=\d.)(?=[tdh])",  # (c), 1/2, c/o and 1st.
    r"\#(?=\d)|\.(?<=www\.)",  # Issues and addresses.
    r"[%#](?<=\{.)",  # Jinja.
)
_RISKY = re.compile(rf"{_MARKUP}|(?P<character>{'|'.join(_SYNTAX)})")
_GUARDED = re.compile(r"&#0(\d+);")


def guarded(markdown: str) -> str:
    return _RISKY.sub(lambda found: f"&#0{ord(found[0])};" if found["character"] else found[0], markdown)


def unguarded(markdown: str) -> str:
    return _GUARDED.sub(lambda found: chr(int(found[1])), markdown)
