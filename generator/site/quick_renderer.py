"""A generated page's HTML, made by plain Jinja from the engine's templates, in any worker process.

tests/site/test_rebuilding.py holds it equal to what the engine's own loop makes of the page's Markdown file.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol
from urllib.parse import quote

import jinja2

from generator.pages.markdown_pages import as_html
from generator.pages.outputs import MarkdownPage, built_path
from generator.pages.template_errors import blamed_on_templates


class EngineTheme(Protocol):
    """The engine's templates, and what it gives them. It is pickled for workers that are spawned."""

    @property
    def key(self) -> bytes:
        """Changes with anything that shapes a page, other than its Markdown."""

    @property
    def custom_dir(self) -> str | None:
        """The folder of the owner's templates."""

    @property
    def templates(self) -> jinja2.Environment: ...

    @property
    def header_addresses(self) -> Collection[str]:
        """The addresses in the navigation."""

    def site_variables(self) -> dict[str, Any]:
        """What our own templates read on every page. `config` is among them."""

    def page_variables(self, path: str, page: MarkdownPage, markdown: str) -> dict[str, Any]:
        """All that the engine's loop would give this page's template."""


@dataclass(slots=True)
class _Page:
    """What our templates use of the engine's page object, which takes a third as long to make as to render."""

    url: str
    canonical_url: str | None
    meta: dict[str, Any]
    content: str


class QuickRenderer:
    def __init__(self, theme: EngineTheme) -> None:
        self.theme = theme
        self.key = theme.key
        self._frames: dict[tuple[str, str | None], dict[str, str]] = {}

    def html(self, path: str, page: MarkdownPage, markdown: str) -> bytes:
        theme = self.theme
        with blamed_on_templates(theme.custom_dir):
            # The owner's templates may read anything, and may print something else in each page's header.
            variables = theme.page_variables(path, page, markdown) if theme.custom_dir else self._variables(path, page)
            html = theme.templates.get_template(page.values["template"]).render(variables)
        return html.encode(errors="xmlcharrefreplace")

    @cached_property
    def _site_variables(self) -> dict[str, Any]:
        return self.theme.site_variables()

    def _variables(self, path: str, page: MarkdownPage) -> dict[str, Any]:
        """Just what our own templates read, with the header and the footer already rendered."""
        url, site_url = quote(built_path(path)), self._site_variables["config"].site_url
        root = "../" * path.count("/")
        variables = self._site_variables | {
            "page": _Page(url, site_url and site_url + url, page.values, as_html(page)[0]),
            "base_url": root.removesuffix("/") or ".",
        }
        # Pages share a frame if they are as deep in the site, and stand under the same link of the header.
        place = root, page.values.get("section") or (url if url in self.theme.header_addresses else None)
        if place not in self._frames:
            self._frames[place] = self._frame(variables, root)
        variables["rendered"] = self._frames[place]
        return variables

    def _frame(self, variables: dict[str, Any], root: str) -> dict[str, str]:
        """Render the header and the footer, with the variables that base.html would have set for them."""
        config = variables["config"]
        from_base = {"root": root, "theme": config.theme, "extra": config.extra, "meta": variables["page"].meta}
        templates = self.theme.templates
        return {
            part: templates.get_template(f"partials/{part}.html").render(variables | from_base)
            for part in ("header", "footer")
        }
