"""Papers by the day they were added. scripts/pages/last-visit.js tells a returning reader which are new to them."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import orjson

from generator.model.paper import Paper
from generator.pages.assets import page_script
from generator.pages.outputs import Output
from generator.pages.page_kind import HeaderLink, PageKind, PageSection
from generator.pages.parts.listings import ListHeading, Listing, listed

ADDRESS = "new.html"
MOST_LISTED, PAPERS_A_PAGE, ON_HOME_PAGE = 1000, 100, 5
DAYS_COUNTED = 400


class NewPapersKind(PageKind):
    def header_link(self) -> HeaderLink | None:
        return HeaderLink(self.text("nav.new"), ADDRESS) if self.groups.additions else None

    def listings(self) -> Iterator[Listing]:
        """A large first batch is not news, so it gets a page at most."""
        total = len(self.papers)
        most = total if self.rows.is_bibliography else min(MOST_LISTED, len(self.groups.additions) + PAPERS_A_PAGE)
        description = self.text("new.latest_only", count=most) if most < total else self.text("new.description")
        listing = Listing(ADDRESS, self.text("new.title"), self.papers[:most], {}, ADDRESS, description)
        listing.heading_of, listing.page_size = self._day, PAPERS_A_PAGE
        listing.new_ids = self.latest_ids
        listing.values = {"feed": "feed.xml", "search_path": None}
        yield listing

    def outputs(self) -> Iterator[Output]:
        yield page_script("news")

    def listing_sections(self, listing: Listing) -> Iterator[PageSection]:
        if listing.path == ADDRESS:
            yield PageSection("last-visit.html", {"added": self.counts})

    def home_sections(self) -> Iterator[PageSection]:
        """It is there from the first day, though empty, so that the reader's visit is noted."""
        papers = self.groups.additions[:ON_HOME_PAGE]
        latest = listed(papers, self.rows, "plain", with_abstracts=True, heading_of=self._day, new_ids=self.latest_ids)
        yield PageSection("new.html", {"latest": latest, "added": self.counts})

    @cached_property
    def papers(self) -> list[Paper]:
        return sorted(self.groups.papers, key=lambda paper: paper.arrival, reverse=True)

    @cached_property
    def latest_ids(self) -> frozenset[str]:
        """The additions of the last day that had any."""
        additions = self.groups.additions
        return frozenset(paper.id for paper in additions if paper.added == additions[0].added)

    @cached_property
    def counts(self) -> str:
        """How many papers each day brought, as JSON."""
        days = Counter(paper.added for paper in self.papers if paper.added)
        return orjson.dumps(dict(list(days.items())[:DAYS_COUNTED])).decode()

    def _day(self, paper: Paper) -> ListHeading:
        assert paper.added
        additions = self.groups.additions
        if additions and paper.added == additions[-1].added and paper.arrival < additions[-1].arrival:
            return ListHeading(self.text("new.first"), "first-papers")  # Their day is the heading above.
        return ListHeading(self.text.date(paper.added), f"added-{paper.added}")
