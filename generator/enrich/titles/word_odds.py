"""How likely each word of an abstract is to be in the paper's true title."""

import math
from collections.abc import Iterable
from itertools import chain

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.clues import Clues, read_table
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import is_weak, stems_in, stems_of

_FITTED = read_table("word_odds.yml")
_CLUES = {clue: float(odds) for clue, odds in _FITTED["clues"].items()}
_LEANINGS = {stem: float(odds) for odds, stems in _FITTED["stems"].items() for stem in stems.split()}
_CLUE_BY_USES = ("used once", "used once", "used twice", "used 3 times", "used 4 times", *["used 5 or 6 times"] * 2)
_USUAL_LENGTH = 7.5  # Words in a title, less the function words.
_FIRST_WORDS, _OFFER_WORDS, _CLOSE_RIVALS = 5, 9, 3


class WordOdds:
    def __init__(self, abstract: ParsedAbstract, gist: Sentence, wordings: Iterable[list[str]]) -> None:
        """`wordings` are those that the short title was chosen from, best first."""
        sentences = abstract.sentences
        best, *others = wordings
        after_gist = sentences[sentences.index(gist) + 1 :]
        offers = [sentence.words[at : at + _OFFER_WORDS] for sentence in sentences for at in sentence.offers]
        self.uses = abstract.uses
        self.places = {
            "in the opening": abstract.opening,
            "in the first words": stems_in(sentences[0].words[:_FIRST_WORDS]),
            "in the gist": stems_in(abstract.in_full(gist.words)),
            "after the gist": stems_in(after_gist[0].words if after_gist else ()),
            "in an offer": stems_in(chain.from_iterable(offers)),
            "in the last sentence": stems_in(sentences[-1].words),
            "in a long form": stems_in(chain.from_iterable(abstract.long_forms.values())),
            "in the short title": stems_in(best),
            "in a close rival": stems_in(chain.from_iterable(others[:_CLOSE_RIVALS])),
        }
        self._chances: dict[str, dict[str, float]] = {}

    def clues(self, stem: str, word: str) -> Clues:
        uses = self.uses[stem]
        clues = [_CLUE_BY_USES[uses] if uses < len(_CLUE_BY_USES) else "used more"]
        clues += [place for place, stems in self.places.items() if stem in stems]
        if "-" in word:
            clues.append("hyphenated")
        elif word[1:2].isupper():
            clues.append("short form")
        elif is_weak(word):
            clues.append("weak")
        return tuple(clues)

    def chances(self, words: Iterable[str]) -> dict[str, float]:
        """For each stem of these words, the chance that the true title has it."""
        found: dict[str, float] = {}
        for word in words:
            if word not in self._chances:
                self._chances[word] = {stem: self._chance(stem, word) for stem in stems_of(word)}
            found |= self._chances[word]
        return found

    def fit(self, words: Iterable[str]) -> float:
        """The share of its words that a title can be expected to have in common with the true one."""
        chances = self.chances(words)
        return 2 * sum(chances.values()) / (len(chances) + _USUAL_LENGTH)

    def _chance(self, stem: str, word: str) -> float:
        odds = sum(map(_CLUES.__getitem__, self.clues(stem, word))) + _LEANINGS.get(stem, 0)
        return 1 / (1 + math.exp(-odds))
