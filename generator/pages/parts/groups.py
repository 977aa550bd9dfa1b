"""The papers, newest first, and grouped by venue and by topic."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

from generator.model.addresses import venue_path
from generator.model.paper import Paper
from generator.pages.locale.strings import Locale
from generator.pages.parts.field_values import in_query

PAPERS_AN_EDITION = 3


class Edition(NamedTuple):
    """A venue in one year."""

    venue: str | None
    year: int | None

    @property
    def filters(self) -> dict[str, object]:
        """Those that give just its papers on the search page."""
        return {name: value or "(none)" for name, value in self._asdict().items()}


def search_path(filters: dict[str, object]) -> str:
    query = "&".join([f"{in_query(name)}={in_query(str(value))}" for name, value in filters.items() if value])
    return f"search.html?{query}" if query else "search.html"


def recency(paper: Paper) -> tuple[int, str]:
    """Within a year, a paper with no date counts as older than those with one."""
    return paper.year or 0, paper.date or ""


def coming_first(papers: list[Paper]) -> list[Paper]:
    """Move the papers that have a state such as "in press" in the place of a year to the front."""
    coming = [paper for paper in papers if paper.publication_state and not paper.year]
    coming.sort(key=lambda paper: paper.publication_state or "")
    return coming + [paper for paper in papers if paper.year or not paper.publication_state]


def year_heading(paper: Paper, text: Locale) -> str:
    if paper.year:
        return str(paper.year)
    return (paper.publication_state or "").capitalize() or text("listing.no_year")


class Groups:
    def __init__(self, papers: list[Paper]) -> None:
        self.papers = sorted(sorted(papers, key=_filing_title), key=recency, reverse=True)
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

    @cached_property
    def additions(self) -> list[Paper]:
        """The papers that came after the site's first ones, the latest first."""
        first = min((paper.arrival for paper in self.papers), default=None)
        later = [paper for paper in self.papers if paper.arrival != first]
        return sorted(later, key=lambda paper: paper.arrival, reverse=True)

    @cached_property
    def venues_matter(self) -> bool:
        """Whether most papers that have a venue share its year with others. A lab's papers seldom do."""
        sizes = [len(papers) for edition, papers in self.by_edition.items() if edition.venue]
        return 2 * sum(size for size in sizes if size >= PAPERS_AN_EDITION) > sum(sizes)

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
