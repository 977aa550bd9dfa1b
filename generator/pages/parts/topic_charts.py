"""The figures that the charts of topics show."""

from collections import Counter, defaultdict

from generator.model.addresses import topic_path, venue_label
from generator.model.paper import Paper
from generator.pages.locale.strings import Locale
from generator.pages.parts import charts
from generator.pages.parts.charts import ChartMark
from generator.pages.parts.groups import Edition, Groups, search_path, topic_counts

HEAT_MAP_TOPICS, TREND_YEARS = 20, 40
EDITIONS_THAT_FIT, FEWEST_FOR_A_SHARE = 12, 5


def shares(counts: Counter[str], total: int, most: int, root: str, filters: dict[str, object], text: Locale) -> str:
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


def trend(groups: Groups, topic: str, text: Locale) -> str:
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
