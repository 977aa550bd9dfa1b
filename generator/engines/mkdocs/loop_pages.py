"""What is done to the pages that go through MkDocs' own loop: the owner's, and those of ours that they name."""

from typing import Any

from mkdocs.structure.pages import Page

from generator.pages.kinds.home import HOME_TEMPLATE
from generator.pages.markdown_pages import as_html
from generator.pages.outputs import MarkdownPage
from generator.site.embedded_lists import EmbeddedLists
from generator.site.source_tree import SourceTree


class LoopPages:
    def __init__(self, tree: SourceTree, has_every_page: bool) -> None:
        self.lists = EmbeddedLists(tree.plan.context, tree.folder)
        self._plan, self._ours = tree.plan, tree.generated - {"index.md"}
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
        path = page.file.src_uri
        is_untouched = path in self._ours and (page.markdown or "").strip() == self._markdown.strip()
        if is_untouched and not self._plan.project.options.page_templates:
            ours = output.make() if (output := self._plan.output_at(path)) else None
            assert isinstance(ours, MarkdownPage)
            return as_html(ours)[0]
        self.lists.note(html, path)
        return html
