"""Markdown to HTML as MkDocs does it, with one converter for many pages."""

import re
from typing import Any

import markdown
from markdown.extensions.toc import slugify, unique

_BUILT_IN = ["toc", "tables", "fenced_code"]
# A heading and one paragraph, with nothing in either that Markdown would act on. Most papers are this.
_TEXT = r"[^\W\d_][^\\`*_\[\]<>&|#\x00-\x1f]*(?<!\s)"
_PLAIN_PAGE = re.compile(rf"# ({_TEXT})\n\n({_TEXT})\n")


class Converter:
    def __init__(self, extensions: list[Any], options: dict[str, Any]) -> None:
        self._markdown = markdown.Markdown(extensions=extensions, extension_configs=options)
        self._is_stock = extensions == _BUILT_IN and not any(options.values())

    def convert(self, text: str) -> tuple[str, list[Any]]:
        """The HTML, and the table of contents."""
        if self._is_stock and (plain := _PLAIN_PAGE.fullmatch(text)):
            title, paragraph = plain.groups()
            anchor = unique(slugify(title, "-"), set())
            heading = {"level": 1, "id": anchor, "name": " ".join(title.split()), "children": []}
            return f'<h1 id="{anchor}">{title}</h1>\n<p>{paragraph}</p>', [heading]
        html = self._markdown.reset().convert(text)
        return html, getattr(self._markdown, "toc_tokens", [])
