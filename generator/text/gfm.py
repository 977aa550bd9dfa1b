"""Text as GitHub's Markdown needs it, which differs from what Python-Markdown needs."""

import html
import re
from urllib.parse import quote

# GitHub shows these as maths, so nothing inside one is escaped.
FORMULA = re.compile(r"\$(?![\s$])(?:(?!\]\()[^$\n<|`\[\]]){1,300}(?<![\s\\])\$(?!\d)")
_SPECIAL = re.compile(rf"({FORMULA.pattern})|[\\`*\[\]<>|~$#]|&(?=[\w#])|!$|(?<![^\W_])_|_(?![^\W_])|:(?=\w+:)")
_BLOCK_START = re.compile(r"[-+=]|\d+[.)](?=\s|$)")


def escaped(text: str) -> str:
    """One line that shows as this text. Paragraphs are parted by <br>."""
    lines = [_SPECIAL.sub(lambda found: found[1] or f"\\{found[0]}", line) for line in text.split("\n") if line]
    line = "<br><br>".join(lines)
    start = _BLOCK_START.match(line)
    if not start:
        return line
    marker = start.end() - 1
    return f"{line[:marker]}\\{line[marker:]}"


def escaped_in_html(text: str) -> str:
    """Markdown's marks are escaped too, since a README's HTML may be read for those."""
    return re.sub(r"[*_`\[\]\\~]", lambda mark: f"&#{ord(mark[0])};", html.escape(text, quote=False))


def safe_address(url: str) -> str:
    """An address that no kind of markup ends early."""
    return re.sub(r"""[\s"'<>()\[\]|\\`]""", lambda found: quote(found[0]), url)


def link(label: str, url: str) -> str:
    """A link with a label that is Markdown already."""
    address = re.sub(r"[\\()<>]|&(?=#?\w+;)", r"\\\g<0>", url).replace(" ", "%20")
    return f"[{label}]({address})"


def anchor(heading: str) -> str:
    """The anchor that GitHub gives a heading, before it numbers any repeats."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
