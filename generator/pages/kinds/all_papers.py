"""Every paper by year, as a lab lists its publications, and the home page's choice of them."""

from collections.abc import Iterator

from generator.model.paper import Paper
from generator.pages.page_kind import HeaderLink, PageKind, PageSection
from generator.pages.parts.listings import ListHeading, Listing, listed
from generator.pages.parts.rows import BIBLIOGRAPHY_UP_TO

ADDRESS = "all.html"
FULL_ROWS_A_PAGE, BRIEF_ROWS_A_PAGE = 200, 1000
SELECTED_ON_HOME_PAGE, RECENT_ON_HOME_PAGE = 20, 5


class AllPapersKind(PageKind):
    def header_link(self) -> HeaderLink | None:
        """A large collection is searched, not read through."""
        return HeaderLink(self.text("nav.all"), ADDRESS) if self.rows.is_bibliography else None

    def listings(self) -> Iterator[Listing]:
        listing = Listing(ADDRESS, self.text("nav.all"), self.groups.by_date, {}, ADDRESS)
        listing.heading_of, listing.has_contents = lambda paper: ListHeading.of_year(paper, self.text), True
        if self.rows.every_abstract:
            listing.style = "full"
            listing.page_size = BIBLIOGRAPHY_UP_TO if self.rows.is_bibliography else FULL_ROWS_A_PAGE
        else:
            listing.style, listing.page_size = "brief", BRIEF_ROWS_A_PAGE
        yield listing

    def home_sections(self) -> Iterator[PageSection]:
        selected = [paper for paper in self.groups.by_date if paper.selected]
        if selected:
            choice = self._choice("selected", selected[:SELECTED_ON_HOME_PAGE])
            if len(selected) > SELECTED_ON_HOME_PAGE:
                choice["more"] = self.text("home.all_selected", count=len(selected))
            yield PageSection("chosen.html", {"chosen": choice})
        elif not self.groups.additions:  # Otherwise the latest additions are there.
            newest = sorted(self.groups.by_date, key=lambda paper: (-(paper.year or 0), not paper.award))
            name = "recent" if newest and newest[0].year else "some"
            yield PageSection("chosen.html", {"chosen": self._choice(name, newest[:RECENT_ON_HOME_PAGE])}, "foot")

    def _choice(self, name: str, papers: list[Paper]) -> dict[str, object]:
        return {"title": self.text(f"home.{name}"), **listed(papers, self.rows, "full", with_abstracts=True)}
