"""What a list shows of a paper. Each is worked out once, and only if a page that needs it has changed."""

from functools import lru_cache
from typing import Any

from generator.model.addresses import topic_path, venue_label, venue_path
from generator.model.paper import Paper
from generator.runtime import digest

AUTHORS_SHOWN = 12
NOTABLE_STATUS = ("oral", "spotlight", "highlight", "best", "outstanding", "notable")


@lru_cache(maxsize=4096)
def edition(venue: str | None, year: int | None) -> tuple[str, str]:
    """The label and the path of a venue's year."""
    return venue_label(venue, year), venue_path(venue, year)


class Rows:
    def __init__(self, papers: list[Paper]) -> None:
        self.keys = {paper.id: digest(paper.id, paper.digest, paper.topics, paper.former_ids) for paper in papers}
        self._mentions: dict[str, dict[str, Any]] = {}
        self._rows: dict[str, dict[str, Any]] = {}

    def mention(self, paper: Paper) -> dict[str, Any]:
        """Title and venue only, as among related papers."""
        if paper.id not in self._mentions:
            self._mentions[paper.id] = _filled(
                id=paper.id,
                title_html=paper.title.html(links=False),
                venue=edition(paper.venue, paper.year)[0],
                derived=paper.title_derived,
                former_ids=" ".join(paper.former_ids),
            )
        return self._mentions[paper.id]

    def row(self, paper: Paper, with_abstract: bool) -> dict[str, Any]:
        if paper.id not in self._rows:
            self._rows[paper.id] = self.mention(paper) | _filled(
                authors=[name.text for name in paper.authors[:AUTHORS_SHOWN]],
                more_authors=max(0, len(paper.authors) - AUTHORS_SHOWN),
                venue_path=edition(paper.venue, paper.year)[1],
                status=paper.status if (paper.status or "").lower().startswith(NOTABLE_STATUS) else None,
                topics=[(name, topic_path(name)) for name in paper.topics],
                code=paper.code_url,
                has_abstract=bool(paper.abstract),
            )
        row = self._rows[paper.id]
        return row | {"abstract_html": paper.abstract.html()} if with_abstract and paper.abstract else row


def _filled(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
