"""What an abstract is about: the weight of each word, its short forms, and its leading terms."""

import re
from collections import Counter

from generator.enrich.titles.grammar import CORE
from generator.enrich.titles.names import speaks_for_authors
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import FAMILIAR, KINDS, UNFINISHED, base_form, is_weak, stems_of

_TERM = re.compile(CORE)
_WEIGHT_BY_USES = (0.1, 0.14, 0.27, 0.38, 0.46, 0.52, 0.57)  # Roughly how often such a word is in the true title.


class Subject:
    def __init__(self, sentences: list[Sentence], name: str) -> None:
        self.sentences = sentences
        self.name = name
        self.long_forms: dict[str, list[str]] = {}
        for sentence in sentences:
            for index in sentence.asides:
                if index >= 0 and (start := sentence.long_form(index)) is not None:
                    short = (sentence.short_form(index) or "").removesuffix("s")
                    self.long_forms.setdefault(short, sentence.words[start : index + 1])
        self.uses: Counter[str] = Counter()
        for word, count in Counter(word for sentence in sentences for word in sentence.words).items():
            short = word.removesuffix("s")
            for part in self.long_forms.get(short, (word,)):
                for stem in stems_of(part):
                    self.uses[stem] += 1 if short == name else count
        self.opening = {stem for word in sentences[0].words for stem in stems_of(word)}

    def spelt_out(self, words: list[str]) -> list[str]:
        """With the abstract's own short forms written in full."""
        spelt = []
        for word in words:
            short = word.removesuffix("s")
            long = self.long_forms.get(short)
            if not long or short in FAMILIAR or short == self.name:
                spelt.append(word)
            else:
                last = base_form(long[-1]) if word == short and not long[-1].endswith("ics") else long[-1]
                spelt += (*long[:-1], last if word == short or last.endswith("s") else last + "s")
        return spelt

    def in_full(self, words: list[str]) -> list[str]:
        return [part for word in words for part in self.long_forms.get(word.removesuffix("s"), (word,))]

    def weight(self, words: list[str]) -> float:
        """About how many of these words a true title would have. Between 0 and 1, relative to their number."""
        weights: dict[str, float] = {}
        size = 0.0
        for word in self.in_full(words):
            stems = stems_of(word)
            size += len(stems) or 0.3
            for stem in stems:
                weight = _WEIGHT_BY_USES[min(self.uses[stem], 6)] + 0.12 * (stem in self.opening)
                weights[stem] = weight * (0.25 if is_weak(word) else 1)
        return 2 * sum(weights.values()) / (size + 6)

    def terms(self) -> list[list[str]]:
        """The two terms from the opening that the abstract most returns to."""
        text = " ".join(" ".join(sentence.lower) for sentence in self.sentences)
        scored: dict[str, tuple[float, list[str]]] = {}
        for rank, sentence in enumerate(self.sentences[:2]):
            if rank and speaks_for_authors(sentence):
                break
            for order, found in enumerate(_TERM.finditer(sentence.tags)):
                start, end = found.span()
                while start < end and (is_weak(sentence.words[start]) or sentence.tags[start] in "C,"):
                    start += 1
                short = sentence.short_form(end - 1)
                if short and (long_start := sentence.long_form(end - 1)) is not None:
                    start = long_start
                words = sentence.words[start:end]
                if not _is_term(words) or sentence.tags[end] == "O" or self.name in (short, *words):
                    continue
                uses = text.count(base_form(" ".join(sentence.lower[max(start, end - 2) : end])))
                uses += text.count(f" {short.lower().removesuffix('s')}") if short else 0
                leads = not rank and order == 0
                if uses + leads >= 2:
                    scored.setdefault(" ".join(words).lower(), (min(uses, 4) + 1.5 * leads - rank, words))
        return [words for _, words in sorted(scored.values(), key=lambda entry: -entry[0])[:2]]


def _is_term(words: list[str]) -> bool:
    if not 2 <= len(words) + "".join(words).count("-") <= 6 or "," in words:
        return False
    head = words[-1].lower()
    is_countable = head in KINDS  # "For neural network" would need an article.
    return not is_countable and base_form(head) not in UNFINISHED and (not is_weak(head) or base_form(head) == "model")
