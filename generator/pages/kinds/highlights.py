"""Sections for other kinds' pages: what stands out at a venue, and the sub-themes of a large topic."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from math import exp, lgamma
from typing import Any, NamedTuple

from generator.model.addresses import topic_path, venue_label
from generator.model.paper import Paper
from generator.pages.kinds import topics, venues
from generator.pages.page_kind import PageKind, PageSection
from generator.pages.parts.field_values import label_of
from generator.pages.parts.groups import Edition, search_path, topic_counts
from generator.pages.parts.listings import Listing
from generator.pages.parts.rows import is_notable
from generator.pages.parts.themes import Theme, themes_by_topic

FALSE_ALARMS = 0.05  # At most this share of comparisons between two like sets shows any topic at all.
FEWEST_PAPERS = 5
LEAST_RATIO = 1.25  # In very large sets, even a slight difference is beyond chance.

SMALLEST_VENUE, LARGE_TOPIC = 12, 60  # Papers. A shorter list is its own overview.
ENOUGH_TO_COMPARE = 100
PAPERS_SHOWN, TOPICS_SHOWN, FEWEST_THEMES = 5, 5, 3


class Tally(NamedTuple):
    papers: int
    topics: Counter[str]

    def share(self, topic: str) -> float:
        return self.topics[topic] / self.papers


def commoner_in(here: Tally, there: Tally) -> list[str]:
    """The clearest case first."""
    tags_here, tags_there = here.topics.total(), there.topics.total()
    if not (tags_here and tags_there):
        return []
    limit = FALSE_ALARMS / 2 / len(here.topics.keys() | there.topics.keys())  # For every topic, in both directions.
    chances = {}
    for topic, count in here.topics.items():
        # Papers with abstracts or keywords get more topics of every kind, so its share of the tags must be higher too.
        sizes = ((here.papers, there.papers), (tags_here, tags_there))
        other = there.topics[topic]
        if count >= FEWEST_PAPERS and all(count / ours >= LEAST_RATIO * other / theirs for ours, theirs in sizes):
            chances[topic] = max(chance_of_as_many(count, ours, other, theirs) for ours, theirs in sizes)
    return sorted((topic for topic in chances if chances[topic] < limit), key=lambda topic: (chances[topic], topic))


def chance_of_as_many(count: int, size: int, other_count: int, other_size: int) -> float:
    """Fisher's exact test, one-sided. SciPy's takes longer to import than a small site takes to build."""
    total = count + other_count
    term = exp(_log_ways(size, count) + _log_ways(other_size, other_count) - _log_ways(size + other_size, total))
    chance = term
    for ours in range(count, min(size, total)):
        term *= (size - ours) * (total - ours) / ((ours + 1) * (other_size - total + ours + 1))
        chance += term
    return chance


def _log_ways(among: int, chosen: int) -> float:
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)


class HighlightsKind(PageKind):
    def listing_sections(self, listing: Listing) -> Iterator[PageSection]:
        if listing.section == venues.INDEX and len(listing.papers) >= SMALLEST_VENUE:
            first = listing.papers[0]
            picks = list(self._picks(listing.papers))
            contrasts = list(self._contrasts(Edition(first.venue, first.year)))
            if picks or contrasts:
                yield PageSection("highlights.html", {"picks": picks, "contrasts": contrasts})
        elif listing.section == topics.INDEX:
            themes = self._themes(listing)
            if len(themes) >= FEWEST_THEMES:
                yield PageSection("themes.html", {"themes": themes})

    def _picks(self, papers: list[Paper]) -> Iterator[dict[str, Any]]:
        """The papers that a jury, a committee or the owner's numbers have singled out."""
        awarded = [(paper, paper.award) for paper in papers if paper.award]
        if awarded:
            yield self._pick(self.text("highlights.awards"), awarded, is_open=len(awarded) <= 2 * PAPERS_SHOWN)
        by_status = defaultdict(list)
        for paper in papers:
            if paper.status and is_notable(paper):
                by_status[paper.status].append((paper, None))
        for status, listed in sorted(by_status.items(), key=lambda item: (len(item[1]), item[0])):
            if 2 * len(listed) < len(papers):  # Where most papers are orals, none stands out.
                yield self._pick(status, listed, is_open=False)
        for field in (field for field in self.catalog.fields.own if field.type == "number"):
            known = [paper for paper in papers if field.is_known(paper)]
            if len({field.of(paper) for paper in known}) > 1:
                best = [(paper, self.text.number(field.of(paper))) for paper in nlargest(PAPERS_SHOWN, known, field.of)]
                heading = self.text("highlights.highest", field=label_of(field, self.text))
                yield self._pick(heading, best, is_open=True) | {"count": ""}

    def _pick(self, heading: str, papers: list[tuple[Paper, Any]], is_open: bool) -> dict[str, Any]:
        listed = [
            {"path": paper.path, "title_html": self.rows.mention(paper)["title_html"], "note": note or ""}
            for paper, note in papers
        ]
        return {"heading": heading, "count": self.text.number(len(papers)), "open": is_open, "papers": listed}

    def _contrasts(self, edition: Edition) -> Iterator[dict[str, Any]]:
        if not edition.venue:
            return
        here = self._tallies[edition]
        # Fashions change, so other venues are taken from the same year where there are enough of their papers.
        rest = self._of_other_venues(edition, same_year=True)
        against = self.text("highlights.against_year", year=str(edition.year))
        if rest.papers < ENOUGH_TO_COMPARE or not edition.year:
            rest, against = self._of_other_venues(edition, same_year=False), self.text("highlights.against_all")
        groups = [("highlights.common", against, commoner_in(here, rest), rest)]
        years = [other.year for other in self._tallies if other.venue == edition.venue and other.year]
        last = max((year for year in years if year < (edition.year or 0)), default=None)
        if last:
            before = self._tallies[Edition(edition.venue, last)]
            against = self.text("highlights.against_edition", edition=venue_label(edition.venue, last))
            groups += [("highlights.rose", against, commoner_in(here, before), before)]
            groups += [("highlights.fell", against, commoner_in(before, here), before)]
        for heading, against, found, there in groups:
            if found:
                listed = [self._contrast(topic, edition, here, there) for topic in found[:TOPICS_SHOWN]]
                yield {"heading": self.text(heading), "against": against, "topics": listed}

    def _contrast(self, topic: str, edition: Edition, here: Tally, there: Tally) -> dict[str, str]:
        path = search_path({"topic": topic} | edition.filters) if here.topics[topic] else topic_path(topic)
        return {"name": topic, "path": path, "here": f"{here.share(topic):.1%}", "there": f"{there.share(topic):.1%}"}

    def _of_other_venues(self, edition: Edition, same_year: bool) -> Tally:
        others = [
            tally
            for other, tally in self._tallies.items()
            if other.venue not in (None, edition.venue) and (other.year == edition.year or not same_year)
        ]
        counts = topic_counts([])
        for tally in others:
            counts.update(tally.topics)
        return Tally(sum(tally.papers for tally in others), counts)

    def _themes(self, listing: Listing) -> list[dict[str, str]]:
        return [
            {
                "name": name,
                "count": self.text.number(count),
                "path": search_path({"q": query, "match": "all"} | listing.filters),
            }
            for name, count, query in self._themes_by_topic.get(listing.title, ())
        ]

    @cached_property
    def _tallies(self) -> dict[Edition, Tally]:
        return {edition: Tally(len(own), topic_counts(own)) for edition, own in self.groups.by_edition.items()}

    @cached_property
    def _themes_by_topic(self) -> dict[str, list[Theme]]:
        large = {topic: papers for topic, papers in self.groups.by_topic.items() if len(papers) >= LARGE_TOPIC}
        return themes_by_topic(self.catalog, large, self.context.workers)
