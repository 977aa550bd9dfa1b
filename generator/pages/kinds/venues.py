"""A listing for each year of each venue, and their index."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator.model.addresses import venue_label, venue_path
from generator.model.paper import Paper
from generator.pages.kinds.topics import heat_map
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts.groups import Edition
from generator.pages.parts.listings import Listing

INDEX = "venues/index.html"
ON_HOME_PAGE = 5
LONGEST_SITE_NAME = 32


class VenuesKind(PageKind):
    folder = "venues"

    def header_link(self) -> HeaderLink | None:
        return HeaderLink(self.text("nav.venues"), INDEX) if self._are_worth_browsing else None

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
        if self._are_worth_browsing:
            yield PageSection("venues.html", {"venues": self.venues[:ON_HOME_PAGE]}, "side")

    @property
    def _are_worth_browsing(self) -> bool:
        return self.groups.venues_matter and len(self.groups.by_edition) > 1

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
                        "count": text("counts.papers", count=size),
                        "path": venue_path(*edition),
                    }
                    for edition, size in sizes[venue].items()
                ],
            }
            for venue in sorted(sizes, key=lambda venue: (not venue, -sum(sizes[venue].values()), venue))
        ]


def name_after_venues(papers: list[Paper]) -> str:
    """A name for a site that was given none, such as "ICLR and ICML 2024". Such a site is in English."""
    sizes = Counter(paper.venue for paper in papers if paper.venue)
    if 2 * sizes.total() < len(papers) or not sizes:
        return "Research papers"
    venues = sorted(sizes, key=lambda venue: (-sizes[venue], venue))
    named = venues[:1]
    for venue in venues[1:]:
        if len(", ".join([*named, venue])) > LONGEST_SITE_NAME:
            return f"{', '.join(named)} and more"
        named.append(venue)
    name = " and ".join(filter(None, [", ".join(named[:-1]), named[-1]]))
    years = {paper.year for paper in papers}
    return venue_label(name, years.pop() if len(years) == 1 else None)
