"""The figures that the charts of topics show."""

from collections import Counter, defaultdict

from generator.model.addresses import venue_label
from generator.model.paper import Paper
from generator.pages import charts
from generator.pages.charts import Mark
from generator.pages.groups import Edition, Groups, search_path, topic_counts
from generator.pages.locale import Locale

HEAT_MAP_TOPICS, HEAT_MAP_VENUES, TREND_YEARS = 25, 12, 40


def shares(papers: list[Paper], most: int, root: str, filters: dict[str, object], text: Locale) -> str:
    marks = [
        Mark(topic, count, len(papers), root + search_path({"topic": topic} | filters))
        for topic, count in _leading(topic_counts(papers), most)
    ]
    return charts.bars(marks, text("charts.shares"), text) if marks else ""


def trend(groups: Groups, topic: str, text: Locale) -> str:
    counts = Counter(paper.year for paper in groups.by_topic[topic])
    years = sorted(groups.years)[-TREND_YEARS:]
    if len(years) < 2 or not any(counts[year] for year in years):
        return ""
    marks = [
        Mark(str(year), counts[year], groups.years[year], "../" + search_path({"topic": topic, "year": year}))
        for year in years
    ]
    return charts.columns(marks, text("charts.trend", topic=topic), text)


def heat_map(groups: Groups, text: Locale) -> str:
    """Topics against venues; against each venue's years too, while those fit."""
    named = {edition: papers for edition, papers in groups.by_edition.items() if edition.venue}
    by_column: dict[Edition, list[Paper]] = defaultdict(list)
    for edition, papers in named.items():
        by_column[edition if len(named) <= HEAT_MAP_VENUES else Edition(edition.venue, None)] += papers
    labels = {column: venue_label(*column) for column in by_column}
    largest = sorted(by_column, key=lambda column: (-len(by_column[column]), labels[column]))[:HEAT_MAP_VENUES]
    counts = {column: topic_counts(by_column[column]) for column in sorted(largest, key=labels.__getitem__)}
    rows = {
        topic: [
            Mark(
                f"{topic}, {labels[column]}",
                counts[column][topic],
                len(by_column[column]),
                "../" + search_path({"topic": topic} | column._asdict()),
            )
            for column in counts
        ]
        for topic, _ in _leading(sum(counts.values(), Counter()), HEAT_MAP_TOPICS)
    }
    if len(counts) < 2 or not rows:
        return ""
    return charts.heat_map(rows, [labels[column] for column in counts], text("charts.heat_map"), text)


def _leading(counts: Counter[str], most: int) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:most]
