"""What an abstract is about: the weight of each word, its short forms, and its leading terms."""

import re
from collections import Counter
from itertools import chain, pairwise
from typing import NamedTuple

from generator.enrich.titles.phrases import CORE
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import (
    CONNECTIVES,
    FAMILIAR,
    KINDS,
    SETTINGS,
    UNFINISHED,
    base_form,
    is_weak,
    stems_in,
    stems_of,
    tag_of,
)

_TERM = re.compile(CORE)
_TASK = re.compile(r"(?:[ts]ion|ing|sis|ment|ference|overy|ieval|search|transfer|control|vision|ility|ness|privacy)$")
_BEFORE_FIELD = re.compile(r"\b(?:in|for|(?:task|problem|field|goal|development|success|capabilities) of)$")
_CONTRASTS = ("compared to", "compared with", "unlike", "than", "instead of", "contrast to", "without")
_TOO_WIDE = ("machine learning", "computer vision", "artificial intelligence", "learning model")
_WRAPPING_HEADS = ("method", "approach", "technique", "task")
_WEIGHT_BY_USES = (0.1, 0.14, 0.27, 0.38, 0.46, 0.52, 0.57)  # Roughly how often such a word is in the true title.
_IN_OPENING = 0.12  # What a word gains by standing in the first sentence.
_WEAK_WORD = 0.25  # What its weight is multiplied by.
_FUNCTION_WORD = 0.3  # What it adds to a phrase's length.
_USUAL_LENGTH = 6  # Words in a title, less the function words.
_LEADING_SENTENCES, _LEADING_TERMS = 4, 3
# A leading term scores 1 for each use up to a limit, loses for each sentence before it, and gains by its fit.
_MOST_USES, _EACH_SENTENCE, _FIT_WEIGHT = 4, 0.7, 4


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
        """`name` is the one that the abstract gives to its own work, or empty."""
        self.sentences = sentences
        self.name = name
        self.lower_text = " ".join(" ".join(sentence.lower) for sentence in sentences)
        self.long_forms = _long_forms(sentences)
        words = list(chain.from_iterable(sentence.words for sentence in sentences))
        self.counts = Counter(words)
        for short, long in self.long_forms.items():
            if short != name:
                words += long * self.counts[short]
        self.uses = Counter(chain.from_iterable(map(stems_of, words)))  # Of each stem, also within a short form.
        self.opening = stems_in(sentences[0].words)
        self._weights: dict[str, dict[str, float]] = {}

    def spelt_out(self, words: list[str]) -> list[str]:
        """The words as a title would have them, with the abstract's own short forms written in full."""
        if self.long_forms.keys().isdisjoint(words):
            return words
        spelt = []
        has_article = False
        for word, after in pairwise([*words, ","]):
            has_article = word in ("a", "an", "the") or (has_article and tag_of(word) not in CONNECTIVES)
            if word not in self.long_forms or word.removesuffix("s") in FAMILIAR or word == self.name:
                spelt.append(word)
                continue
            *modifiers, head = self.long_forms[word]
            stands_alone = not has_article and (after == "," or tag_of(after) in CONNECTIVES)
            if word.endswith("s") or (stands_alone and base_form(head.lower()) + "s" in SETTINGS):
                head = head.removesuffix("s") + "s"
            elif word + "s" in self.counts or head.lower() in SETTINGS:
                head = base_form(head)
            spelt += (*modifiers, head)
        # "LLM models" would now end in "model models".
        return [word for word, after in pairwise([*spelt, ""]) if base_form(word.lower()) != base_form(after)]

    def in_full(self, words: list[str]) -> list[str]:
        """The words with every short form replaced, for counting and not for showing."""
        if self.long_forms.keys().isdisjoint(words):
            return words
        return [part for word in words for part in self.long_forms.get(word, (word,))]

    def stems(self, words: list[str]) -> list[str]:
        parts = " ".join(words).replace("-", " ").split()
        return list(chain.from_iterable(map(stems_of, self.in_full(parts))))

    def fit(self, words: list[str]) -> float:
        """The share of its words that a phrase can be expected to have in common with the true title."""
        weights: dict[str, float] = {}
        size = 0.0
        for word in self.in_full(words):
            if word not in self._weights:
                self._weights[word] = self._weigh(word)
            own = self._weights[word]
            weights |= own
            size += len(own) or _FUNCTION_WORD
        return 2 * sum(weights.values()) / (size + _USUAL_LENGTH)

    def _weigh(self, word: str) -> dict[str, float]:
        scale = _WEAK_WORD if is_weak(word) else 1
        weights = {}
        for stem in stems_of(word):
            by_uses = _WEIGHT_BY_USES[min(self.uses[stem], len(_WEIGHT_BY_USES) - 1)]
            weights[stem] = scale * (by_uses + _IN_OPENING * (stem in self.opening))
        return weights

    def leading_terms(self) -> list[LeadingTerm]:
        """The few terms from the first sentences that the abstract most returns to."""
        scored: dict[tuple[str, ...], tuple[float, LeadingTerm]] = {}
        for rank, sentence in enumerate(self.sentences[:_LEADING_SENTENCES]):
            for order, noun in enumerate(_TERM.finditer(sentence.tags)):
                opens_abstract = rank == 0 and order == 0
                found = self._term_at(sentence, *noun.span(), opens_abstract)
                if found:
                    term, uses = found
                    score = min(uses, _MOST_USES) + opens_abstract + term.is_field - _EACH_SENTENCE * rank
                    scored.setdefault(term.head_stems, (score + _FIT_WEIGHT * self.fit(term.words), term))
        best_first = sorted(scored.values(), key=lambda entry: -entry[0])
        return [term for _, term in best_first[:_LEADING_TERMS]]

    def _term_at(
        self, sentence: Sentence, start: int, end: int, opens_abstract: bool
    ) -> tuple[LeadingTerm, int] | None:
        """The term in a noun phrase, if it could lead, and how often the abstract uses it."""
        if end - start == 1 and "-" not in sentence.words[start]:
            return None
        introduction = " ".join(sentence.before(start, 2))
        if introduction.endswith(_CONTRASTS):
            return None
        start, end = _trimmed(sentence, start, end)
        short, long_start = sentence.short_forms.get(end - 1, ("", None))
        if long_start is not None:
            start = long_start
        words = sentence.words[start:end]
        is_own_name = self.name in words or (short and short == self.name)
        if not _is_term(words) or sentence.tags[end] == "O" or is_own_name:
            return None
        head = sentence.lower[end - 1]
        last_two = f"{sentence.lower[end - 2]} {base_form(head)}"
        if last_two in _TOO_WIDE:
            return None

        uses = self.lower_text.count(last_two) if len(words) > 1 else self.counts[words[0]]
        if short:
            uses += sum(self.counts[form] for form in _singular_and_plural(short))
        is_task = bool(_TASK.search(head))
        is_field = (is_task or head in SETTINGS) and (opens_abstract or bool(_BEFORE_FIELD.search(introduction)))
        if uses > 1 or (is_field and sentence is self.sentences[0] and self._is_echoed(words)):
            return LeadingTerm(sentence, start, words, is_task, is_field, tuple(self.stems(words[-2:]))), uses
        return None

    def _is_echoed(self, words: list[str]) -> bool:
        return sum(self.uses[stem] > 1 for stem in self.stems(words)) >= len(words) / 2


def _long_forms(sentences: list[Sentence]) -> dict[str, list[str]]:
    long_forms: dict[str, list[str]] = {}
    for sentence in sentences:
        for last, (short, start) in sentence.short_forms.items():
            if start is not None:
                for form in _singular_and_plural(short):
                    long_forms.setdefault(form, sentence.words[start : last + 1])
    return long_forms


def _singular_and_plural(short_form: str) -> tuple[str, str]:
    singular = short_form.removesuffix("s")
    return singular, singular + "s"


def _trimmed(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    """A noun phrase without the words at either end that say nothing."""
    while end > start + 1 and base_form(sentence.lower[end - 1]) in _WRAPPING_HEADS:
        end -= 1
    while start < end and _is_padding(sentence, start):
        start += 1
    return start, end


def _is_padding(sentence: Sentence, index: int) -> bool:
    tag, word = sentence.tags[index], sentence.lower[index]
    if tag == "R":  # The adverb belongs in "weakly supervised" and "differentially private".
        following = sentence.lower[index + 1]
        return not following.endswith("supervised") and following != "private"
    return tag in ("C", ",") or is_weak(word) or word.endswith("-based")


def _is_term(words: list[str]) -> bool:
    size = len(words) + "".join(words).count("-")
    if not 2 <= size <= 6 or "," in words:
        return False
    head = words[-1].lower()
    is_countable = head in KINDS or head + "s" in SETTINGS  # "For neural network" would need an article.
    return head in SETTINGS or not (is_countable or base_form(head) in UNFINISHED or is_weak(head))
