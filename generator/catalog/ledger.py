import re
from collections.abc import Iterable

from generator.config import Project
from generator.model import Paper
from generator.work import Workers, digest


class Ledger:
    @classmethod
    def load(cls, project: Project) -> "Ledger":
        return cls()

    def assign(self, papers: list[Paper], today: str, workers: Workers) -> None:
        for paper in papers:
            slug = "-".join(re.findall("[a-z0-9]+", paper.title.plain.lower()))[:16].strip("-")
            paper.id = f"{slug or 'paper'}-{digest(paper.title.plain).hex()[:6]}"
            paper.added = today
        papers.sort(key=lambda paper: paper.id)

    def note_listings(self, paths: Iterable[str]) -> list[str]:
        return []

    def text(self) -> str:
        return "# paperindex addresses, version 1\n"
