"""A generated page's HTML, outside MkDocs' serial loop but with its templates and classes."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import jinja2
import markdown
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import PluginCollection
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import get_build_date

from generator.engines.mkdocs.plain_pages import PlainPages
from generator.pages import front_matter
from generator.pages.assets import THEME
from generator.pages.markdown_pages import as_html
from generator.pages.outputs import MarkdownPage, built_path
from generator.pages.template_errors import blamed_on_templates
from generator.runtime import digest
from generator.runtime.resources import folder_digest
from generator.site.source_tree import PendingFile

_RELATIVE_LINK = re.compile(r'="(?:(?<= href=")|(?<= src="))(?!https?://|#)')


def settings_of(config: MkDocsConfig) -> dict[str, Any]:
    settings = {name: value for name, value in config.items() if name not in ("plugins", "hooks")}
    settings["extra"] = {name: value for name, value in config.extra.items() if name != "overview"}
    return settings


class PageBuilder:
    """A spawned worker makes its own templates from the settings."""

    def __init__(
        self, config: MkDocsConfig, nav: Navigation, templates: jinja2.Environment, sources: Collection[str] | None
    ) -> None:
        """`sources` are the files that a page may link to. Only the owner's page templates need them."""
        self.settings, self.outline, self.sources = settings_of(config), _outline(nav.items), sources
        self.templates = templates

    def __getstate__(self) -> dict[str, object]:
        return {"settings": self.settings, "outline": self.outline, "sources": self.sources}

    def key(self) -> bytes:
        """Covers all that shapes a page, other than its Markdown."""
        ignored = ("site_dir", "strict", "dev_addr", "watch", "exclude_docs", "draft_docs", "not_in_nav", "theme")
        theme = self.settings["theme"]
        settings = repr([dict(theme), *(item for item in self.settings.items() if item[0] not in ignored)])
        # An override may print the date.
        overrides = (folder_digest(Path(theme.custom_dir)), get_build_date()) if theme.custom_dir else None
        return digest(re.sub(r" at 0x\w+", "", settings), repr(self.outline), folder_digest(THEME), overrides)

    @cached_property
    def config(self) -> MkDocsConfig:
        config = MkDocsConfig()
        config.data.update(self.settings, plugins=PluginCollection())
        return config

    @cached_property
    def templates(self) -> jinja2.Environment:
        return self.config.theme.get_env()

    @cached_property
    def nav(self) -> Navigation:
        return Navigation(_items(self.outline), [])

    def built(self, draft: PendingFile) -> bytes | Path:
        """What goes into the site."""
        if isinstance(content := draft.content, MarkdownPage):
            return self._html(draft, content).encode(errors="xmlcharrefreplace")
        return content

    def _html(self, draft: PendingFile, content: MarkdownPage) -> str:
        values = content.values
        with blamed_on_templates():
            template = self.templates.get_template(values["template"])
            if self._plain:
                return self._plain.render(template, built_path(draft.path), values, as_html(content)[0])
            return template.render(get_context(self.nav, [], self.config, self._page(draft, content)))

    @cached_property
    def _plain(self) -> PlainPages | None:
        if self.settings["theme"].custom_dir or self.sources is not None:
            return None
        # MkDocs' own objects are slow to look anything up in.
        config = SimpleNamespace(**self.settings | {"theme": dict(self.settings["theme"])})
        variables = {**get_context(self.nav, [], self.config), "config": config}
        return PlainPages(variables, self.settings["site_url"], set(_addresses(self.outline)))

    def _page(self, draft: PendingFile, content: MarkdownPage) -> Page:
        """All that MkDocs would give a template, since the owner's could use any of it."""
        page = Page(None, _file(draft.path, self.config), self.config)
        page.meta, page.markdown, page.active = front_matter.as_read(content.values), draft.markdown.lstrip("\n"), True
        if self.sources is None:
            page.content, headings = as_html(content)
        else:
            page.content, headings = self._converter.reset().convert(page.markdown), self._converter.toc_tokens
        page.toc = get_toc(headings)
        if self.sources is not None and _RELATIVE_LINK.search(page.content or ""):
            page.render(self.config, _KnownFiles(self.sources, self.config))
        return page

    @cached_property
    def _converter(self) -> Any:
        return markdown.Markdown(extensions=self.config.markdown_extensions, extension_configs=self.config.mdx_configs)


def _outline(items: Iterable[StructureItem]) -> list[Any]:
    """The navigation without the pages' contents."""
    return [
        (item.title, _outline(item.children) if isinstance(item, Section) else getattr(item, "url", ""))
        for item in items
    ]


def _items(outline: list[Any]) -> list[Any]:
    return [Link(title, to) if isinstance(to, str) else Section(title, _items(to)) for title, to in outline]


def _addresses(outline: list[Any]) -> Iterator[str]:
    for _, to in outline:
        yield from [to] if isinstance(to, str) else _addresses(to)


class _KnownFiles(Files):
    """Answers MkDocs' link checks without an object for every file."""

    def __init__(self, paths: Collection[str], config: MkDocsConfig) -> None:
        super().__init__([])
        self.paths, self.config = paths, config

    def get_file_from_path(self, path: str) -> File | None:
        return _file(path, self.config) if path in self.paths else None


def _file(path: str, config: MkDocsConfig) -> File:
    return File(path, config.docs_dir, config.site_dir, False, inclusion=InclusionLevel.NOT_IN_NAV)
