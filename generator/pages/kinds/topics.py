"""A listing and a feed for each topic, their index, and the charts of topics beside other listings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from generator.enrich.topics.discovery import repeats_category
from generator.model.addresses import topic_path
from generator.model.collection import Topic
from generator.model.paper import Paper
from generator.pages.outputs import Output, single_page
from generator.pages.page_kind import Figure, HeaderLink, PageKind, PageSection
from generator.pages.parts import topic_charts
from generator.pages.parts.feeds import listing_feed
from generator.pages.parts.groups import topic_counts
from generator.pages.parts.listings import Listing

INDEX = "topics/index.html"
ON_HOME_PAGE, BESIDE_A_LISTING = 8, 10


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
            yield from self._chart("topics.trend", topic_charts.trend(self.groups, listing.title, self.text))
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
        return topic_charts.shares(shown, len(papers), most, root, filters, self.text)

    def _chart(self, heading: str, chart: str) -> Iterator[PageSection]:
        if chart:
            yield PageSection("chart.html", {"chart_title": self.text(heading), "chart": chart}, "side")

    def _link(self, name: str) -> dict[str, str]:
        return {"name": name, "path": topic_path(name), "count": self.text.number(len(self.groups.by_topic[name]))}
