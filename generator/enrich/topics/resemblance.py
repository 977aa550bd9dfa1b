"""How much a paper's wording as a whole resembles that of papers whose titles name a topic."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt

from generator.enrich.analysis.common_words import COMMON_WORDS

_FEWEST_WORDS = 40  # A very short text is measured as if it had this many, so that no one word decides.


class Wording:
    """A text as a vector: the root of each word's count, over the root of the number of different words."""

    def __init__(self, bases: Iterable[str]) -> None:
        self.counts = Counter(bases)
        different = len(self.counts) - len(COMMON_WORDS.intersection(self.counts))
        self.scale = 1 / sqrt(max(different, _FEWEST_WORDS))

    def values(self) -> dict[str, float]:
        return {word: self.scale * sqrt(self.counts[word]) for word in sorted(self.counts.keys() - COMMON_WORDS)}

    def dot(self, weights: Iterable[tuple[str, int]]) -> float:
        counts = self.counts
        return self.scale * sum([weight * sqrt(counts[word]) for word, weight in weights if word in counts])
