"""The home page and the site's feed. The other kinds supply the page's figures and sections."""

from collections.abc import Iterator

from generator.pages.feeds import feed_output
from generator.pages.outputs import MarkdownPage, Output, ready
from generator.pages.page_kind import PageKind

HOME_TEMPLATE = "paperindex/home.html"
FEED_SIZE = 100


class Home(PageKind):
    def outputs(self) -> Iterator[Output]:
        site = self.identity
        yield ready("index.md", MarkdownPage.of("home.md.j2", {"template": HOME_TEMPLATE}, {}))
        yield feed_output("feed.xml", site.name, "index.html", self.groups.papers, FEED_SIZE, site, self.rows)
