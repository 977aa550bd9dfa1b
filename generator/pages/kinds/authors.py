"""The list of authors, which the browser fills from the search index."""

from collections.abc import Iterator

from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind
from generator.search.names import author_count

ADDRESS = "authors.html"


class AuthorsKind(PageKind):
    def header_link(self) -> HeaderLink | None:
        """A lab has its People in this place."""
        is_wanted = any(paper.authors for paper in self.catalog.papers) and not self.catalog.team.people
        return HeaderLink(self.text("nav.authors"), ADDRESS) if is_wanted else None

    def outputs(self) -> Iterator[Output]:
        yield single_page(ADDRESS, self.text("nav.authors"), "authors.html")

    def figure(self) -> Figure:
        return Figure("authors", author_count(self.catalog.papers), ADDRESS)
