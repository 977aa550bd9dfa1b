"""What an abstract is about: the weight of each word, its short forms, and its leading terms."""

import re
from collections import Counter
from itertools import chain, pairwise
from typing import NamedTuple

from generator.enrich.titles.phrases import CORE
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import FAMILIAR, KINDS, SETTINGS, UNFINISHED, base_form, is_weak, stems_of, tag_of

_TERM = re.compile(CORE)
_TASK = re.compile(r"(?:[ts]ion|ing|sis|ment|ference|overy|ieval|search|transfer|control|vision|ility|ness|privacy)$")
_BEFORE_FIELD = re.compile(r"\b(?:in|for|(?:task|problem|field|goal|development|success|capabilities) of)$")
_CONTRASTS = ("compared to", "compared with", "unlike", "than", "instead of", "contrast to", "without")
_TOO_WIDE = ("machine learning", "computer vision", "artificial intelligence", "learning model")
_WEIGHT_BY_USES = (0.1, 0.14, 0.27, 0.38, 0.46, 0.52, 0.57)  # Roughly how often such a word is in the true title.
_USUAL_LENGTH = 6  # Words in a title, less the function words.


class LeadingTerm(NamedTuple):
    sentence: Sentence
    start: int
    words: list[str]
    is_task: bool  # Such as "object detection".
    is_field: bool  # Whether a title may say that the paper is "in" or "for" it.
    head_stems: tuple[str, ...]

    @property
    def may_be_purpose(self) -> bool:
        return len(self.words) > 1 and "and" not in self.words and (self.is_task or self.words[-1].lower() in SETTINGS)


class ParsedAbstract:
    def __init__(self, sentences: list[Sentence], name: str) -> None:
        self.sentences = sentences
        self.name = name
        self.long_forms: dict[str, list[str]] = {}
        for sentence in sentences:
            for last, (short, start) in sentence.short_forms.items():
                for form in (short.removesuffix("s"), short.removesuffix("s") + "s") if start is not None else ():
                    self.long_forms.setdefault(form, sentence.words[start : last + 1])
        words = list(chain.from_iterable(sentence.words for sentence in sentences))
        self.counts = Counter(words)
        spelt = [part for form, long in self.long_forms.items() if form != name for part in long * self.counts[form]]
        self.uses = Counter(chain.from_iterable(map(stems_of, words + spelt)))
        self.opening = set(chain.from_iterable(map(stems_of, sentences[0].words)))
        self._weights: dict[str, dict[str, float]] = {}

    def spelt_out(self, words: list[str]) -> list[str]:
        """With the abstract's own short forms written in full."""
        if self.long_forms.keys().isdisjoint(words):
            return words
        spelt = []
        has_article = False
        for word, after in pairwise([*words, ","]):
            has_article = word in ("a", "an", "the") or (has_article and tag_of(word) not in "IOTC")
            short, long = word.removesuffix("s"), self.long_forms.get(word)
            if not long or short in FAMILIAR or word == self.name:
                spelt.append(word)
            elif word == short and (
                has_article or tag_of(after) not in ",IOTC" or base_form(long[-1].lower()) + "s" not in SETTINGS
            ):
                spelt += (
                    *long[:-1],
                    base_form(long[-1]) if short + "s" in self.counts or long[-1].lower() in SETTINGS else long[-1],
                )
            else:
                spelt += (*long[:-1], long[-1] if long[-1].endswith("s") else long[-1] + "s")
        return [word for word, after in pairwise([*spelt, ""]) if base_form(word.lower()) != base_form(after)]

    def in_full(self, words: list[str]) -> list[str]:
        if self.long_forms.keys().isdisjoint(words):
            return words
        return [part for word in words for part in self.long_forms.get(word, (word,))]

    def stems(self, words: list[str]) -> list[str]:
        return list(chain.from_iterable(map(stems_of, self.in_full(" ".join(words).replace("-", " ").split()))))

    def fit(self, words: list[str]) -> float:
        """The share of its words that a phrase can be expected to have in common with the true title."""
        weights: dict[str, float] = {}
        size = 0.0
        for word in self.in_full(words):
            if (known := self._weights.get(word)) is None:
                known = self._weights[word] = self._weigh(word)
            weights |= known
            size += len(known) or 0.3
        return 2 * sum(weights.values()) / (size + _USUAL_LENGTH)

    def _weigh(self, word: str) -> dict[str, float]:
        scale = 0.25 if is_weak(word) else 1
        return {
            stem: scale * (_WEIGHT_BY_USES[min(self.uses[stem], 6)] + 0.12 * (stem in self.opening))
            for stem in stems_of(word)
        }

    def _is_echoed(self, words: list[str]) -> bool:
        return sum(self.uses[stem] > 1 for stem in self.stems(words)) >= len(words) / 2

    def terms(self) -> list[LeadingTerm]:
        """The three terms from the first sentences that the abstract most returns to."""
        text = " ".join([" ".join(sentence.lower) for sentence in self.sentences])
        scored: dict[str, tuple[float, LeadingTerm]] = {}
        for rank, sentence in enumerate(self.sentences[:4]):
            for order, found in enumerate(_TERM.finditer(sentence.tags)):
                start, end = found.span()
                if end - start == 1 and "-" not in sentence.words[start]:
                    continue
                while end > start + 1 and base_form(sentence.lower[end - 1]) in (
                    "method",
                    "approach",
                    "technique",
                    "task",
                ):
                    end -= 1
                while start < end and _is_padding(sentence, start):
                    start += 1
                if " ".join(sentence.lower[max(0, found.start() - 2) : found.start()]).endswith(_CONTRASTS):
                    continue
                short, long_start = sentence.short_forms.get(end - 1, ("", None))
                start = start if long_start is None else long_start
                words = sentence.words[start:end]
                if not _is_term(words) or sentence.tags[end] == "O" or self.name in (short or None, *words):
                    continue
                before, head = sentence.lower[end - 2], base_form(sentence.lower[end - 1])
                uses = text.count(f"{before} {head}") if len(words) > 1 else self.counts[words[0]]
                uses += (
                    self.counts[short.removesuffix("s")] + self.counts[short.removesuffix("s") + "s"] if short else 0
                )
                leads, is_task = not rank and not order, bool(_TASK.search(sentence.lower[end - 1]))
                introduced = " ".join(sentence.lower[max(0, found.start() - 2) : found.start()])
                is_field = (is_task or words[-1].lower() in SETTINGS) and (
                    leads or bool(_BEFORE_FIELD.search(introduced))
                )
                if (
                    uses > 1 or (is_field and not rank and self._is_echoed(words))
                ) and f"{before} {head}" not in _TOO_WIDE:
                    term = LeadingTerm(sentence, start, words, is_task, is_field, tuple(self.stems(words[-2:])))
                    score = min(uses, 4) + leads + is_field - 0.7 * rank + 4 * self.fit(words)
                    scored.setdefault(" ".join(term.head_stems), (score, term))
        return [term for _, term in sorted(scored.values(), key=lambda entry: -entry[0])[:3]]


def _is_padding(sentence: Sentence, index: int) -> bool:
    if sentence.tags[index] == "R":
        return not sentence.lower[index + 1].endswith("supervised") and sentence.lower[index + 1] != "private"
    return sentence.tags[index] in "C," or is_weak(sentence.words[index]) or sentence.lower[index].endswith("-based")


def _is_term(words: list[str]) -> bool:
    if not 2 <= len(words) + "".join(words).count("-") <= 6 or "," in words:
        return False
    head = words[-1].lower()
    is_countable = head in KINDS or head + "s" in SETTINGS  # "For neural network" would need an article.
    return head in SETTINGS or not (is_countable or base_form(head) in UNFINISHED or is_weak(head))
