"""A listing for each year of each venue, and their index."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator.model.addresses import venue_label, venue_path
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts.groups import Edition
from generator.pages.parts.listings import Listing
from generator.pages.parts.topic_charts import heat_map

INDEX = "venues/index.html"
ON_HOME_PAGE = 8


class VenuesKind(PageKind):
    folder = "venues"

    def header_link(self) -> HeaderLink | None:
        return HeaderLink(self.text("nav.venues"), INDEX) if self.groups.venues_matter else None

    def listings(self) -> Iterator[Listing]:
        for edition, papers in self.groups.by_edition.items():
            title = venue_label(edition.venue or self.text("venues.unknown"), edition.year)
            yield Listing(venue_path(*edition), title, papers, edition.filters, section=INDEX)

    def outputs(self) -> Iterator[Output]:
        chart = heat_map(self.groups, self.text)
        yield single_page(INDEX, self.text("nav.venues"), "venues.html", venues=self.venues, chart=chart)

    def figure(self) -> Figure:
        return Figure("venues", sum(venue["known"] for venue in self.venues), INDEX)

    def home_sections(self) -> Iterator[PageSection]:
        if self.groups.venues_matter:
            yield PageSection("venues.html", {"venues": self.venues[:ON_HOME_PAGE]}, "side")

    @cached_property
    def venues(self) -> list[dict[str, Any]]:
        """The largest first, each with its years, newest first."""
        text = self.text
        sizes: dict[str | None, dict[Edition, int]] = defaultdict(dict)
        for edition, papers in self.groups.by_edition.items():
            sizes[edition.venue][edition] = len(papers)
        return [
            {
                "name": venue or text("venues.unknown"),
                "known": bool(venue),
                "count": text("counts.papers", count=sum(sizes[venue].values())),
                "years": [
                    {
                        "year": str(edition.year or text("venues.no_year")),
                        "count": text.number(size),
                        "path": venue_path(*edition),
                    }
                    for edition, size in sizes[venue].items()
                ],
            }
            for venue in sorted(sizes, key=lambda venue: (not venue, -sum(sizes[venue].values()), venue))
        ]
