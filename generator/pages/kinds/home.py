"""The home page, the site's feed and the list of all pages. Other kinds supply the home page's sections."""

from collections.abc import Iterator

from generator.pages.outputs import MarkdownPage, Output, ready, single_page
from generator.pages.page_kind import PageKind
from generator.pages.parts.feeds import feed_output

HOME_TEMPLATE = "paperindex/home.html"
FEED_SIZE = 100


class HomeKind(PageKind):
    def outputs(self) -> Iterator[Output]:
        site = self.identity
        yield ready("index.md", MarkdownPage.of("home.md.j2", {"template": HOME_TEMPLATE}, {}))
        yield feed_output("feed.xml", site.name, "index.html", self.groups.papers, FEED_SIZE, site, self.rows)


class AllPagesKind(PageKind):
    def outputs(self) -> Iterator[Output]:
        yield single_page("all-pages.html", self.text("menu.all_pages"), "all-pages.html")
