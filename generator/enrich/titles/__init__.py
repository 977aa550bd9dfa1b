"""Titles for papers that have only an abstract."""

from collections.abc import Sequence

from generator.model import Paper
from generator.text import RichText
from generator.work.workers import Workers


def add_titles(papers: Sequence[Paper], workers: Workers) -> None:
    for paper in papers:
        if not paper.title:
            paper.title = RichText.parse(paper.abstract.readable()[:100].rpartition(" ")[0] or "Untitled Paper")
            paper.title_derived = True
