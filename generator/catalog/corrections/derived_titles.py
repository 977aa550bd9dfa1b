"""Finding a paper by a title that was derived for it, by this release or by an earlier one."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import Protocol

from generator.catalog.merging.comparable import letters, main_words
from generator.model.paper import Paper
from generator.runtime import Workers
from generator.text import fold

_STEM_LENGTH = 4  # A title may have "Mining" where its abstract has "mine", so not every word need be found.
_SHARE_FOUND = 0.7


class TitleDeriver(Protocol):
    def __call__(self, papers: Sequence[Paper], workers: Workers, preferred: str = "") -> None: ...


class DerivedTitles:
    """Answers with positions in a list of papers that have no title."""

    def __init__(self, papers: Sequence[Paper], workers: Workers, derive: TitleDeriver) -> None:
        self.papers, self.workers, self.derive = papers, workers, derive
        self.titles = self._titles(papers)

    def current(self, title: str) -> list[int]:
        return self._by_letters.get(letters(title), [])

    def reworded(self, title: str) -> list[int]:
        """The paper that could have had this title instead, if there is just one."""
        likely, wanted = self._likely(title), letters(title)
        titles = self._titles([self.papers[at] for at in likely], title) if likely else []
        found = [at for at, other in zip(likely, titles, strict=True) if letters(other) == wanted]
        return found if len(found) == 1 else []

    def nearest(self, title: str) -> str | None:
        """The title of the paper whose abstract most clearly has these words."""
        wanted = main_words(title)
        likeness = {
            at: (len(wanted & main_words(self._abstracts[at])), len(wanted & main_words(self.titles[at])))
            for at in self._likely(title)
        }
        return self.titles[max(likeness, key=likeness.__getitem__)] if likeness else None

    def _titles(self, papers: Sequence[Paper], preferred: str = "") -> list[str]:
        copies = [copy(paper) for paper in papers]
        self.derive(copies, self.workers, preferred)
        return [paper.title.readable() for paper in copies]

    def _likely(self, title: str) -> list[int]:
        """The papers whose abstracts have most of the title's words."""
        stems = {word[:_STEM_LENGTH] for word in main_words(title)}
        shares = (sum(stem in abstract for stem in stems) / max(2, len(stems)) for abstract in self._abstracts)
        return [at for at, share in enumerate(shares) if share >= _SHARE_FOUND]

    @cached_property
    def _abstracts(self) -> list[str]:
        return [fold(paper.abstract.readable()) for paper in self.papers]

    @cached_property
    def _by_letters(self) -> dict[bytes, list[int]]:
        index: dict[bytes, list[int]] = {}
        for at, title in enumerate(self.titles):
            index.setdefault(letters(title), []).append(at)
        return index
