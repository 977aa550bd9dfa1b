"""The papers in their usual order, and grouped by venue and by topic."""

from collections import Counter, defaultdict
from typing import NamedTuple
from urllib.parse import urlencode

from generator.model.addresses import venue_path
from generator.model.paper import Paper


class Edition(NamedTuple):
    """A venue in one year."""

    venue: str | None
    year: int | None


def search_path(filters: dict[str, object]) -> str:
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

    def neighbours(self, topic: str, most: int = 6) -> list[str]:
        """The topics that share the most papers with this one, for their size."""
        shared = topic_counts(self.by_topic[topic])
        del shared[topic]
        closeness = {other: count**2 / len(self.by_topic[other]) for other, count in shared.items()}
        return sorted(closeness, key=lambda other: (-closeness[other], other))[:most]


def topic_counts(papers: list[Paper]) -> Counter[str]:
    return Counter([topic for paper in papers for topic in paper.topics])


def _filing_title(paper: Paper) -> str:
    return paper.title.plain.lstrip("\"'“‘([$\\{#*").lower()
