"""How likely each word of an abstract is to be in the paper's true title."""

import math
from collections.abc import Iterable
from itertools import chain

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.clues import Clues, read_table
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import is_weak, stems_of

_FITTED = read_table("word_odds.yml")
_CLUES = {clue: float(odds) for clue, odds in _FITTED["clues"].items()}
_LEANINGS = {stem: float(odds) for odds, stems in _FITTED["stems"].items() for stem in stems.split()}
_USES = ("used once", "used once", "used twice", "used 3 times", "used 4 times", *["used 5 or 6 times"] * 2)
_USUAL_LENGTH = 7.5  # Words in a title, less the function words.


def stems_in(words: Iterable[str]) -> set[str]:
    return set(chain.from_iterable(map(stems_of, words)))


class WordOdds:
    def __init__(self, subject: ParsedAbstract, gist: Sentence, wordings: Iterable[list[str]]) -> None:
        """`wordings` are those that the short title was chosen from, best first."""
        sentences, (best, *others) = subject.sentences, wordings
        turn = sentences.index(gist)
        self.uses = subject.uses
        self.places = {
            "in the opening": subject.opening,
            "in the first words": stems_in(sentences[0].words[:5]),
            "in the gist": stems_in(subject.in_full(gist.words)),
            "after the gist": stems_in(word for each in sentences[turn + 1 : turn + 2] for word in each.words),
            "in an offer": stems_in(
                word for each in sentences for at in each.offers for word in each.words[at : at + 9]
            ),
            "in the last sentence": stems_in(sentences[-1].words),
            "in a long form": stems_in(chain.from_iterable(subject.long_forms.values())),
            "in the short title": stems_in(best),
            "in a close rival": stems_in(chain.from_iterable(others[:3])),
        }
        self._chances: dict[str, dict[str, float]] = {}

    def clues(self, stem: str, word: str) -> Clues:
        uses = self.uses[stem]
        clues = [place for place, stems in self.places.items() if stem in stems]
        if "-" in word:
            clues.append("hyphenated")
        elif word[1:2].isupper():
            clues.append("short form")
        elif is_weak(word):
            clues.append("weak")
        return (_USES[uses] if uses < len(_USES) else "used more", *clues)

    def chances(self, words: Iterable[str]) -> dict[str, float]:
        """For each stem of these words."""
        found: dict[str, float] = {}
        for word in words:
            if (known := self._chances.get(word)) is None:
                known = self._chances[word] = {stem: self._chance(stem, word) for stem in stems_of(word)}
            found |= known
        return found

    def fit(self, words: Iterable[str]) -> float:
        """The share of its words that a title can be expected to have in common with the true one."""
        chances = self.chances(words)
        return 2 * sum(chances.values()) / (len(chances) + _USUAL_LENGTH)

    def _chance(self, stem: str, word: str) -> float:
        odds = sum(map(_CLUES.__getitem__, self.clues(stem, word))) + _LEANINGS.get(stem, 0)
        return 1 / (1 + math.exp(-odds))
