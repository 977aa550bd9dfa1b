"""What is done to the pages that go through MkDocs' own loop: the owner's, and those of ours that they name."""

from pathlib import Path
from typing import Any

from mkdocs.structure.pages import Page

from generator.mkdocs_site.conversion import RELATIVE_LINK, Converter
from generator.mkdocs_site.embedded_lists import EmbeddedLists
from generator.pages.kinds.home import HOME_TEMPLATE
from generator.pages.site import Generated


class LoopPages:
    def __init__(self, generated: Generated, docs_dir: Path, has_every_page: bool) -> None:
        self.lists = EmbeddedLists(generated.materials, docs_dir)
        self._ours = generated.tree.generated.keys() - {"index.md"}
        self._converter = None if generated.materials.project.options.page_templates else Converter.for_our_pages()
        self._has_every_page = has_every_page
        self._markdown = ""
        self._hidden: dict[str, Any] = {}

    def before_plugins(self, markdown: str, page: Page) -> None:
        if page.file.dest_uri == "index.html":
            page.meta.setdefault("template", HOME_TEMPLATE)
        self._markdown, self._hidden = markdown, {}
        if page.file.src_uri not in self._ours:
            return
        page.meta["glightbox"] = False  # Its script needs Material's.
        # Otherwise the tags plugin would list just those papers that happen to come this way.
        if not self._has_every_page and "tags" in page.meta:
            self._hidden = {"tags": page.meta.pop("tags")}

    def content(self, html: str, page: Page) -> str:
        """One of our pages comes out as on the fast path, unless a plugin or hook has added to it."""
        page.meta.update(self._hidden)
        is_untouched = page.file.src_uri in self._ours and (page.markdown or "").strip() == self._markdown.strip()
        if self._converter and is_untouched:
            ours = self._converter.convert(self._markdown)[0]
            return html if RELATIVE_LINK.search(ours) else ours
        self.lists.note(html, page.file.src_uri)
        return html
