"""Markdown to HTML as MkDocs does it, with one converter for many pages and a shortcut for simple ones."""

import re
from typing import Any, Self

import markdown
from markdown.extensions.toc import slugify, unique

from generator.pages.guard import unguarded

# Only the owner's page templates write these, and MkDocs has to resolve them.
RELATIVE_LINK = re.compile(r'="(?:(?<= href=")|(?<= src="))(?!https?://|#)')
_HARMLESS = ("toc", "tables", "fenced_code", "admonition")  # MkDocs always has the first three.

# Nearly every paper is a plain heading over one paragraph. Python-Markdown would take longer over that than the
# rest of the page does, so the few constructs that RichText writes are converted here. Anything else goes to it.
_TEXT = r"[^\\`*_\[\]<>&|\x00-\x1f]++|& |(?<=[A-Za-z0-9])_(?=[A-Za-z0-9])"
_MATHS = "math|m[ino]|mrow|msu[bp]|msubsup|mfrac|msqrt|mroot|mtext|mover|munder|munderover|mspace|mpadded|mstyle"
_TAG = rf'</?(?:{_MATHS}|a|br|code|em|strong|su[bp]|u)(?: [a-z]+="(?:[A-Za-z0-9 .:;%/-]|&#\d+;)*")*+/?>'
_UNCHANGED = rf"{_TEXT}|&(?:#\d+|[A-Za-z]+);|{_TAG}"
_CHANGED = re.compile(
    r"\\(?P<escaped>[\\*_\[\]{}])"
    r"|<(?P<address>https?://[\w./~?=%:+#-]++)>"
    r"|\*(?<![^ (]\*)(?P<strong>\*?)(?P<stressed>[^\W_][A-Za-z0-9 ,.'’-]*+)(?<=[^\W_])(?P=strong)\*(?![^ .,;:)])"
)
_HEADING = rf"[^\W_](?:{_TEXT})*+(?<![\s#])"
_PARAGRAPH = rf"(?:[^\W\d_]|\d++(?![.)])|[\"“(])(?:{_UNCHANGED}|{_CHANGED.pattern})*+(?<!\s)"
_SIMPLE_PAGE = re.compile(rf"# ({_HEADING})\n\n({_PARAGRAPH})\n")


class Converter:
    def __init__(self, extensions: list[Any], options: dict[str, Any], needs_guard: bool = True) -> None:
        self._markdown = markdown.Markdown(extensions=extensions, extension_configs=options)
        self._is_stock = all(name in _HARMLESS for name in extensions) and not any(options.values())
        self._needs_guard = needs_guard

    @classmethod
    def for_our_pages(cls) -> Self:
        """What our own page templates write needs none of the owner's extensions."""
        return cls(list(_HARMLESS), {}, needs_guard=False)

    def convert(self, text: str) -> tuple[str, list[Any]]:
        """The HTML, and the table of contents."""
        text = text if self._needs_guard else unguarded(text)
        if self._is_stock and (simple := _SIMPLE_PAGE.fullmatch(text)):
            name = " ".join(simple[1].split())
            anchor = unique(slugify(name, "-"), set())
            title, paragraph = (part.replace("& ", "&amp; ") for part in simple.group(1, 2))
            html = f'<h1 id="{anchor}">{title}</h1>\n<p>{_CHANGED.sub(_as_html, paragraph)}</p>'
            return html, [{"level": 1, "id": anchor, "name": name.replace("& ", "&amp; "), "children": []}]
        html = self._markdown.reset().convert(text)
        return html, getattr(self._markdown, "toc_tokens", [])


def _as_html(found: re.Match[str]) -> str:
    if address := found["address"]:
        return f'<a href="{address}">{address}</a>'
    tag = "strong" if found["strong"] else "em"
    return found["escaped"] or f"<{tag}>{found['stressed']}</{tag}>"
