"""The papers grouped by venue and by topic, and the figures that the charts show."""

from collections import Counter, defaultdict
from typing import NamedTuple
from urllib.parse import urlencode

from generator.model.addresses import venue_label, venue_path
from generator.model.paper import Paper
from generator.pages import charts
from generator.pages.charts import Mark

HEAT_MAP_TOPICS, HEAT_MAP_VENUES, TREND_YEARS = 25, 12, 40


class Edition(NamedTuple):
    """A venue in one year."""

    venue: str | None
    year: int | None

    @property
    def label(self) -> str:
        return venue_label(self.venue, self.year) if self.venue else venue_label("Unknown venue", self.year)


def search_path(**filters: object) -> str:
    query = urlencode({name: value for name, value in filters.items() if value})
    return f"search.html?{query}" if query else "search.html"


class Groups:
    def __init__(self, papers: list[Paper]) -> None:
        self.papers = sorted(papers, key=lambda paper: (-(paper.year or 0), _filing_title(paper)))
        self.by_topic: dict[str, list[Paper]] = defaultdict(list)
        self.by_edition: dict[Edition, list[Paper]] = defaultdict(list)
        self.years = Counter(paper.year for paper in papers if paper.year)
        # Spellings that differ only in case share an address, so they share a page.
        editions: dict[str, Edition] = {}
        for paper in self.papers:
            edition = editions.setdefault(venue_path(paper.venue, paper.year), Edition(paper.venue, paper.year))
            self.by_edition[edition].append(paper)
            for topic in paper.topics:
                self.by_topic[topic].append(paper)

    def topic_shares(self, papers: list[Paper], most: int, root: str, edition: Edition | None = None) -> str:
        filters = edition._asdict() if edition else {}
        marks = [
            Mark(topic, count, len(papers), root + search_path(topic=topic, **filters))
            for topic, count in _leading(_topic_counts(papers), most)
        ]
        return charts.bars(marks, "Share of papers by topic") if marks else ""

    def trend(self, topic: str) -> str:
        counts = Counter(paper.year for paper in self.by_topic[topic])
        years = sorted(self.years)[-TREND_YEARS:]
        if len(years) < 2 or not any(counts[year] for year in years):
            return ""
        marks = [
            Mark(str(year), counts[year], self.years[year], "../" + search_path(topic=topic, year=year))
            for year in years
        ]
        return charts.columns(marks, f"Share of each year's papers on {topic}")

    def heat_map(self) -> str:
        """Topics against venues; against each venue's years too, while those fit."""
        named = {edition: papers for edition, papers in self.by_edition.items() if edition.venue}
        by_column: dict[Edition, list[Paper]] = defaultdict(list)
        for edition, papers in named.items():
            by_column[edition if len(named) <= HEAT_MAP_VENUES else Edition(edition.venue, None)] += papers
        largest = sorted(by_column, key=lambda column: (-len(by_column[column]), column.label))[:HEAT_MAP_VENUES]
        counts = {column: _topic_counts(by_column[column]) for column in sorted(largest, key=lambda c: c.label)}
        rows = {
            topic: [
                Mark(
                    f"{topic}, {column.label}",
                    counts[column][topic],
                    len(by_column[column]),
                    "../" + search_path(topic=topic, **column._asdict()),
                )
                for column in counts
            ]
            for topic, _ in _leading(sum(counts.values(), Counter()), HEAT_MAP_TOPICS)
        }
        if len(counts) < 2 or not rows:
            return ""
        return charts.heat_map(rows, [column.label for column in counts], "Share of each venue's papers by topic")

    def neighbours(self, topic: str, most: int = 6) -> list[str]:
        """The topics that share the most papers with this one, for their size."""
        shared = _topic_counts(self.by_topic[topic])
        del shared[topic]
        closeness = {other: count**2 / len(self.by_topic[other]) for other, count in shared.items()}
        return sorted(closeness, key=lambda other: (-closeness[other], other))[:most]


def _filing_title(paper: Paper) -> str:
    return paper.title.plain.lstrip("\"'“‘([$\\{#*").lower()


def _topic_counts(papers: list[Paper]) -> Counter[str]:
    return Counter([topic for paper in papers for topic in paper.topics])


def _leading(counts: Counter[str], most: int) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:most]
