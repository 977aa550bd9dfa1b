"""Building the generated files on every core, and reusing those that the previous site already has.

The pages come from the same Markdown, templates and MkDocs classes as in MkDocs' own serial loop.
"""

import os
import pickle
import re
import shutil
from collections.abc import Iterable
from functools import cached_property, partial
from itertools import compress
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import PluginCollection
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import get_build_date

from generator.mkdocs_site.conversion import RELATIVE_LINK, Converter
from generator.mkdocs_site.paper_frame import PaperFrame
from generator.model.options import Options
from generator.pages import front_matter
from generator.pages.assets import THEME
from generator.pages.markdown_pages import template_problem
from generator.pages.paper_page import PAPER_TEMPLATE
from generator.runtime import Workers, digest
from generator.runtime.files import Stamp, read_file, stamp, write_file
from generator.runtime.resources import folder_digest

_LISTING_WEIGHT = 4  # A listing takes about as long as this many paper pages.


def can_be_sent_to_workers(config: MkDocsConfig) -> bool:
    try:
        pickle.loads(pickle.dumps(_settings(config)))
    except Exception:  # Any object can turn up in the options of a Markdown extension.
        return False
    return True


def built_path(source: str) -> str:
    return source[:-3] + ".html" if source.endswith(".md") else source


def build_generated(
    sources: dict[str, bytes], previous: Path, builder: "Builder", workers: Workers, memory: str
) -> None:
    """Build `sources` (path -> key) into site_dir. `memory` names the cache of what the previous site has."""
    docs_dir, site_dir = builder.settings["docs_dir"], builder.settings["site_dir"]
    for folder in {source.rpartition("/")[0] for source in sources}:
        Path(site_dir, folder).mkdir(parents=True, exist_ok=True)
    shared = builder.key()
    keys = {source: key + shared if source.endswith(".md") else key for source, key in sources.items()}
    known: dict[str, tuple[bytes, Stamp]] = workers.cache.load(memory)
    unchanged = [(source, known[source][1]) for source in sources if known.get(source, (None,))[0] == keys[source]]
    reused = workers.map("Reusing pages", partial(_reuse, str(previous), site_dir), unchanged)
    stamps = dict(compress(unchanged, reused))

    stale = [source for source in sources if source not in stamps]
    pages = [source for source in stale if source.endswith(".md")]
    others = [source for source in stale if not source.endswith(".md")]
    copied = workers.meanwhile(
        lambda: [stamp(shutil.copyfile(f"{docs_dir}/{path}", f"{site_dir}/{path}")) for path in others]
    )
    papers = [source for source in pages if source.startswith("papers/")]
    listings = [source for source in pages if not source.startswith("papers/")]
    for label, group, weight in (("Building lists", listings, _LISTING_WEIGHT), ("Building pages", papers, 1)):
        stamps.update(zip(group, workers.map(label, builder, group, weight), strict=True))
    stamps.update(zip(others, copied.result(), strict=True))
    workers.cache.save(memory, {source: (key, stamps[source]) for source, key in keys.items()})


def _reuse(previous: str, site_dir: str, item: tuple[str, Stamp]) -> bool:
    """Take a file from the previous site, unless it has been touched since we wrote it."""
    path = built_path(item[0])
    old, new = f"{previous}/{path}", f"{site_dir}/{path}"
    if stamp(old) != item[1]:
        return False
    try:
        os.link(old, new)
    except FileExistsError:  # MkDocs has put one of the owner's files there.
        return False
    except OSError:  # Some file systems have no hard links.
        shutil.copy2(old, new)
    return True


def _settings(config: MkDocsConfig) -> dict[str, Any]:
    settings = {name: value for name, value in config.items() if name not in ("plugins", "hooks")}
    settings["extra"] = {name: value for name, value in config.extra.items() if name != "overview"}
    return settings


def _outline(items: Iterable[StructureItem]) -> list[Any]:
    """The navigation without the pages' contents."""
    return [
        (item.title, _outline(item.children) if isinstance(item, Section) else getattr(item, "url", ""))
        for item in items
    ]


def _items(outline: list[Any]) -> list[Any]:
    return [Link(title, to) if isinstance(to, str) else Section(title, _items(to)) for title, to in outline]


class _FilesOnDisk(Files):
    """Answers MkDocs' link checks without listing the folder."""

    def __init__(self, config: MkDocsConfig) -> None:
        super().__init__([])
        self.config = config

    def get_file_from_path(self, path: str) -> File | None:
        return _file(path, self.config) if Path(self.config.docs_dir, path).is_file() else None


def _file(path: str, config: MkDocsConfig) -> File:
    return File(path, config.docs_dir, config.site_dir, False, inclusion=InclusionLevel.NOT_IN_NAV)


class Builder:
    """A job for the workers, which make their own converter and templates from the settings."""

    def __init__(self, config: MkDocsConfig, nav: Navigation, templates: jinja2.Environment, options: Options) -> None:
        self.settings: dict[str, Any] = _settings(config) | {"page_templates": options.page_templates}
        self.outline = _outline(nav.items)
        self.templates = templates

    def __getstate__(self) -> dict[str, object]:
        return {"settings": self.settings, "outline": self.outline}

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
    def converter(self) -> Converter:
        if not self.settings["page_templates"]:
            return Converter.for_our_pages()
        return Converter(self.config.markdown_extensions, self.config.mdx_configs or {})

    @cached_property
    def templates(self) -> jinja2.Environment:
        return self.config.theme.get_env()

    def __call__(self, source: str) -> Stamp:
        html = self.render(source, read_file(f"{self.settings['docs_dir']}/{source}"))
        return write_file(f"{self.settings['site_dir']}/{built_path(source)}", html.encode(errors="xmlcharrefreplace"))

    @cached_property
    def paper_frame(self) -> PaperFrame | None:
        if self.config.theme.custom_dir:
            return None
        template = self.templates.get_template(PAPER_TEMPLATE)
        return PaperFrame(template, self.config, lambda source, values: self.context(self.page(source, values)))

    def page(self, source: str, values: dict[str, Any]) -> Page:
        page = Page(None, _file(source, self.config), self.config)
        page.meta, page.active = values, True
        return page

    @cached_property
    def nav(self) -> Navigation:
        return Navigation(_items(self.outline), [])

    def context(self, page: Page) -> Any:
        return get_context(self.nav, [], self.config, page)

    def render(self, source: str, text: bytes) -> str:
        body, values = front_matter.load(text)
        content, headings = self.converter.convert(body)
        has_relative_link = RELATIVE_LINK.search(content)
        if values["template"] == PAPER_TEMPLATE and self.paper_frame and not has_relative_link:
            return self.paper_frame.fill(values, content)
        page = self.page(source, values)
        page.markdown, page.content, page.toc = body, content, get_toc(headings)
        if has_relative_link:
            page.render(self.config, _FilesOnDisk(self.config))
        try:
            return self.templates.get_template(values["template"]).render(self.context(page))
        except jinja2.TemplateError as error:
            raise template_problem(error) from None
