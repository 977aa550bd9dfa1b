"""How likely each word of an abstract is to be in the paper's true title."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from generator.enrich.titles.clues import Clues, evidence, holding, read_table
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import is_weak, stems_of

_LEANINGS = {stem: float(odds) for odds, stems in read_table("leanings.yml").items() for stem in stems.split()}
_USES = ("used once", "used once", "used twice", "used 3 times", "used 4 times", *["used 5 or 6 times"] * 2)
_AFTER_PREPOSITION = re.compile("I[DG]?[NJ]*[Nn]")
_COMPOUND = re.compile("[NJ]+[Nn]")


def _stems(words: Iterable[str]) -> set[str]:
    return set(chain.from_iterable(map(stems_of, words)))


def _after_for(sentence: Sentence) -> Iterator[str]:
    for found in _AFTER_PREPOSITION.finditer(sentence.tags):
        if sentence.lower[found.start()] == "for":
            yield from sentence.words[found.start() : found.end()]


class WordOdds:
    def __init__(self, sentences: list[Sentence], gist: Sentence, long_forms: Iterable[list[str]], uses: Counter[str]):
        self.uses = uses
        spans = (each.lower[slice(*found.span())] for each in sentences for found in _COMPOUND.finditer(each.tags))
        pairs = Counter(chain.from_iterable(map(pairwise, spans)))
        turn = sentences.index(gist)
        self.places = {
            "in the opening": _stems(sentences[0].words),
            "in the gist": _stems(gist.words),
            "early in the gist": _stems(gist.words[(gist.offers or [0])[0] :][:12]),
            "in the next sentence": _stems(chain.from_iterable(each.words for each in sentences[turn + 1 : turn + 2])),
            "in an offer": _stems(word for each in sentences for at in each.offers for word in each.words[at : at + 9]),
            "after for": _stems(word for each in sentences[: turn + 1] for word in _after_for(each)),
            "in the last sentence": _stems(sentences[-1].words),
            "in a long form": _stems(chain.from_iterable(long_forms)),
            "in a compound": _stems(chain.from_iterable(pairs)),
            "in a repeated compound": _stems(chain.from_iterable(pair for pair, count in pairs.items() if count > 1)),
        }

    def clues(self, stem: str, word: str) -> Clues:
        uses = self.uses[stem]
        looks = {"weak": is_weak(word), "hyphenated": "-" in word, "short form": word[1:2].isupper()}
        places = [place for place, stems in self.places.items() if stem in stems]
        return (_USES[uses] if uses < len(_USES) else "used more", *places, *holding(looks))

    def chance(self, stem: str, word: str) -> float:
        return 1 / (1 + math.exp(-evidence("words", self.clues(stem, word)) - _LEANINGS.get(stem, 0)))
