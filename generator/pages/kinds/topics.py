"""A listing and a feed for each topic, their index, and the charts of topics beside other listings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from generator.enrich.topics.discovery import repeats_category
from generator.model.addresses import topic_path, venue_label
from generator.model.collection import Topic
from generator.model.paper import Paper
from generator.pages.locale.strings import Locale
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts import charts
from generator.pages.parts.charts import ChartMark
from generator.pages.parts.feeds import listing_feed
from generator.pages.parts.groups import Edition, Groups, search_path, topic_counts
from generator.pages.parts.listings import Listing

INDEX = "topics/index.html"
ON_HOME_PAGE, BESIDE_A_LISTING = 8, 10

HEAT_MAP_TOPICS, TREND_YEARS = 20, 40
EDITIONS_THAT_FIT, FEWEST_FOR_A_SHARE = 12, 5


class TopicsKind(PageKind):
    folder = "topics"
    always_answers = (INDEX,)
    leaves_feeds = True

    def exists(self) -> bool:
        return self.options.topics or bool(self.groups.by_topic)

    def header_link(self) -> HeaderLink | None:
        return HeaderLink(self.text("nav.topics"), INDEX) if self.groups.by_topic else None

    def listings(self) -> Iterator[Listing]:
        for topic in self.topics:
            path, papers = topic_path(topic.name), self.groups.by_topic[topic.name]
            yield Listing(path, topic.name, papers, {"topic": topic.name}, INDEX, topic.description, has_feed=True)

    def outputs(self) -> Iterator[Output]:
        areas = defaultdict(list)
        singles = []
        for topic in self.indexed:
            if len(self.groups.by_topic[topic.name]) == 1:
                singles.append(self._link(topic.name))
            else:
                # A discovered topic's description only repeats its name.
                description = "" if topic.discovered else topic.description
                areas[topic.area].append(self._link(topic.name) | {"description": description})
        singles.sort(key=lambda link: link["name"].casefold())
        listed = [{"name": area, "topics": topics} for area, topics in areas.items()]
        yield single_page(INDEX, self.text("nav.topics"), "topics.html", areas=listed, singles=singles)
        for listing in self.listings():
            yield listing_feed(listing, self.identity, self.rows)

    def figure(self) -> Figure:
        return Figure("topics", len(self.indexed), INDEX)

    def home_sections(self) -> Iterator[PageSection]:
        chart = self._shares(self.catalog.papers, ON_HOME_PAGE, "", {})
        if chart:
            yield PageSection("topics.html", {"chart": chart}, "side")

    def listing_sections(self, listing: Listing) -> Iterator[PageSection]:
        if listing.section == INDEX:
            yield from self._chart("topics.trend", _trend(self.groups, listing.title, self.text))
            neighbours = [self._link(name) for name in self.groups.neighbours(listing.title)]
            if neighbours:
                yield PageSection("neighbours.html", {"neighbours": neighbours}, "side")
        elif "/" in listing.path:
            filters = listing.filters if len(listing.papers) < len(self.catalog.papers) else {}
            chart = self._shares(listing.papers, BESIDE_A_LISTING, "../", filters)
            yield from self._chart("topics.leading", chart)

    @cached_property
    def topics(self) -> list[Topic]:
        return [topic for topic in self.catalog.topics if topic.name in self.groups.by_topic]

    @cached_property
    def indexed(self) -> list[Topic]:
        """The topics that the index shows. One that only repeats a category still has its page."""
        return [topic for topic in self.topics if not repeats_category(topic.name, self.groups.by_topic[topic.name])]

    def _shares(self, papers: list[Paper], most: int, root: str, filters: dict[str, object]) -> str:
        counts = topic_counts(papers)
        shown = Counter({topic.name: counts[topic.name] for topic in self.indexed if topic.name in counts})
        return _share_bars(shown, len(papers), most, root, filters, self.text)

    def _chart(self, heading: str, chart: str) -> Iterator[PageSection]:
        if chart:
            yield PageSection("chart.html", {"chart_title": self.text(heading), "chart": chart}, "side")

    def _link(self, name: str) -> dict[str, str]:
        return {"name": name, "path": topic_path(name), "count": self.text.number(len(self.groups.by_topic[name]))}


def _share_bars(
    counts: Counter[str], total: int, most: int, root: str, filters: dict[str, object], text: Locale
) -> str:
    """Without filters, each bar leads to its topic's own page, which needs no script."""
    marks = [
        ChartMark(
            topic,
            count,
            total,
            root + (search_path({"topic": topic} | filters) if filters else topic_path(topic)),
        )
        for topic, count in _leading(counts, most)
    ]
    return charts.bars(marks, text("charts.shares"), text) if marks else ""


def _trend(groups: Groups, topic: str, text: Locale) -> str:
    counts = Counter(paper.year for paper in groups.by_topic[topic])
    years = range(min(groups.years, default=0), max(groups.years, default=0) + 1)[-TREND_YEARS:]
    if len(years) < 2 or not any(counts[year] for year in years):
        return ""
    marks = [
        ChartMark(str(year), counts[year], groups.years[year], "../" + search_path({"topic": topic, "year": year}))
        for year in years
    ]
    return charts.columns(marks, text("charts.trend", topic=topic), text)


def heat_map(groups: Groups, text: Locale) -> str:
    """Venues against topics. While there are few, each year of a venue has its own row."""
    named = {edition: papers for edition, papers in groups.by_edition.items() if edition.venue}
    by_row: dict[Edition, list[Paper]] = defaultdict(list)
    for edition, papers in named.items():
        by_row[edition if len(named) <= EDITIONS_THAT_FIT else Edition(edition.venue, None)] += papers
    large = [row for row, papers in by_row.items() if len(papers) >= FEWEST_FOR_A_SHARE]
    counts = {row: topic_counts(by_row[row]) for row in sorted(large, key=lambda row: (-len(by_row[row]), str(row)))}
    topics = [topic for topic, _ in _leading(sum(counts.values(), Counter()), HEAT_MAP_TOPICS)]
    if len(counts) < 2 or not topics:
        return ""
    rows = {
        venue_label(*row): [
            ChartMark(
                topic, counts[row][topic], len(by_row[row]), "../" + search_path({"topic": topic} | row._asdict())
            )
            for topic in topics
        ]
        for row in counts
    }
    small = len(by_row) - len(large)
    remark = text("highlights.small_venues", count=small, fewest=FEWEST_FOR_A_SHARE) if small else ""
    return charts.heat_map(
        rows, {topic: "../" + topic_path(topic) for topic in topics}, text("charts.heat_map"), remark
    )


def _leading(counts: Counter[str], most: int) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:most]
