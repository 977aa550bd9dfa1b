"""A chart of how many papers each quarter or year has brought, for the home page and for each category."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from generator.model.addresses import NESTING, category_path, leaf_of, lineage
from generator.model.paper import Paper
from generator.pages.kinds import categories
from generator.pages.page_kind import PageKind, PageSection
from generator.pages.parts.charts import ColumnStack, stacked_columns
from generator.pages.parts.groups import search_path
from generator.pages.parts.listings import Listing

FEWEST_PAPERS, FEWEST_PERIODS = 12, 3
MOST_QUARTERS, MOST_YEARS = 24, 30
STRAGGLERS = 0.02  # So few of the oldest papers may be left out, so that one classic does not flatten the chart.
ENOUGH_DATED = 0.8  # With this share of the papers dated to a month, the chart may go by quarters.
MOST_SERIES = 12  # As many as the stylesheet has colours.
DOMINANT = 0.8  # A category with this share of the papers is shown by its subcategories.


class Period(NamedTuple):
    year: int
    quarter: int = 0  # From 1 to 4, or 0 for the whole year.

    def following(self) -> "Period":
        if self.quarter == 0:
            return Period(self.year + 1)
        if self.quarter == 4:
            return Period(self.year + 1, 1)
        return Period(self.year, self.quarter + 1)


class GrowthKind(PageKind):
    def home_sections(self) -> Iterator[PageSection]:
        chart = self._chart(self.catalog.papers, "", "")
        if chart:
            yield PageSection("growth.html", {"growth": chart})

    def listing_sections(self, listing: Listing) -> Iterator[PageSection]:
        if listing.section == categories.INDEX:
            chart = self._chart(listing.papers, str(listing.filters["category"]), "../")
            if chart:
                yield PageSection("category-growth.html", {"growth": chart}, "side")

    def _chart(self, papers: list[Paper], category: str, root: str) -> dict[str, object] | None:
        """The chart of these papers, if they have enough to show. `root` leads from its page to the site's root."""
        by_period = _by_quarter(papers) or _by_year(papers)
        shown = [paper for own in by_period.values() for paper in own]
        if len(shown) < FEWEST_PAPERS or sum(map(bool, by_period.values())) < FEWEST_PERIODS:
            return None
        series_of = _series(papers, category)
        in_use = set(series_of.values())
        series = [name for name in self.catalog.categories if name in in_use]
        stacks = []
        for period, own in by_period.items():
            sizes = Counter(series_of.get(paper.id) for paper in own)
            address = root + search_path({"category": category, "year": period.year})
            tick = str(period.year) if period.quarter <= 1 else ""
            stacks.append(ColumnStack(self._name(period), tick, [sizes[name] for name in (*series, None)], address))
        title = self.text("growth.by_quarter" if next(iter(by_period)).quarter else "growth.by_year")
        drawn = {series_of.get(paper.id) for paper in shown}
        left_out = len(papers) - len(shown)
        return {
            "title": title,
            "chart": stacked_columns(stacks, title, self.text),
            "series": [
                {"name": leaf_of(name), "path": category_path(name), "colour": colour}
                for colour, name in enumerate(series)
                if name in drawn
            ],
            "has_others": bool(series) and None in drawn,
            "remark": self.text("growth.left_out", count=left_out) if left_out else "",
        }

    def _name(self, period: Period) -> str:
        if period.quarter:
            return self.text("growth.quarter", year=period.year, quarter=period.quarter)
        return str(period.year)


def _by_quarter(papers: list[Paper]) -> dict[Period, list[Paper]]:
    """Empty unless most papers have a month, and their quarters fit the chart."""
    dated = [(paper.date, paper) for paper in papers if paper.date and "-" in paper.date]
    if len(dated) < ENOUGH_DATED * len(papers):
        return {}
    quarters = _spread([(Period(int(date[:4]), (int(date[5:7]) + 2) // 3), paper) for date, paper in dated])
    return quarters if len(quarters) <= MOST_QUARTERS else {}


def _by_year(papers: list[Paper]) -> dict[Period, list[Paper]]:
    years = _spread([(Period(paper.year), paper) for paper in papers if paper.year])
    return dict(list(years.items())[-MOST_YEARS:])


def _spread(placed: list[tuple[Period, Paper]]) -> dict[Period, list[Paper]]:
    """The papers of every period up to the last, including the periods that have none."""
    if not placed:
        return {}
    grouped = defaultdict(list)
    for period, paper in placed:
        grouped[period].append(paper)
    in_order = sorted(period for period, _ in placed)
    periods = [in_order[int(STRAGGLERS * len(in_order))]]
    while periods[-1] < in_order[-1]:
        periods.append(periods[-1].following())
    return {period: grouped[period] for period in periods}


def _series(papers: list[Paper], parent: str) -> dict[str, str]:
    """By id, the first of a paper's categories right below `parent`. Only the largest categories count."""
    below = {}
    for paper in papers:
        names = (name for category in paper.categories for name in lineage(category))
        child = next((name for name in names if name.rpartition(NESTING)[0] == parent), None)
        if child:
            below[paper.id] = child
    largest = dict(Counter(below.values()).most_common(MOST_SERIES))
    for name, size in largest.items():
        parts = _series(papers, name) if size >= DOMINANT * len(papers) else {}
        if parts:
            return parts
    return {paper_id: name for paper_id, name in below.items() if name in largest and len(largest) > 1}
