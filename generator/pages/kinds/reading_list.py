"""The reader's own list, which the browser fills from its storage."""

from collections.abc import Iterator

from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import HeaderLink, PageKind

ADDRESS = "reading-list.html"


class ReadingList(PageKind):
    def header_link(self) -> HeaderLink:
        return HeaderLink(self.text("nav.reading_list"), ADDRESS)

    def outputs(self) -> Iterator[Output]:
        yield single_page(ADDRESS, self.text("nav.reading_list"), "reading-list.html")
