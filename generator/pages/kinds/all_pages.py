"""The whole navigation on one page, for what the header's menus have no room for."""

from collections.abc import Iterator

from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import PageKind


class AllPages(PageKind):
    def outputs(self) -> Iterator[Output]:
        yield single_page("all-pages.html", self.text("menu.all_pages"), "all-pages.html")
