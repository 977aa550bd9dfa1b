"""The words and terms of an abstract that a title might gain: how likely each is, and its part in the work."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.phrases import CORE, POINTS_ELSEWHERE
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.wording import without_hype
from generator.enrich.titles.words import (
    EMPTY_KINDS,
    FIRM_HEADS,
    KINDS,
    MAY_BE_VERB_IN_S,
    PREPOSITIONS,
    SETTINGS,
    TRIALS,
    UNFINISHED,
    VERBS,
    Clues,
    base_form,
    is_vague,
    is_weak,
    read_table,
    says_something,
    stems_in,
    stems_of,
    tag_of,
    true_clues,
    verb_forms,
    word_list,
)

_FITTED = read_table("word_odds.yml")
_CLUES = {clue: float(odds) for clue, odds in _FITTED["clues"].items()}
_LEANINGS = {stem: float(odds) for odds, stems in _FITTED["stems"].items() for stem in stems.split()}
_CLUE_BY_USES = ("used once", "used once", "used twice", "used 3 times", "used 4 times", *["used 5 or 6 times"] * 2)
_USUAL_LENGTH = 7.5  # Words in a title, less the function words.
_FIRST_WORDS, _OFFER_WORDS, _CLOSE_RIVALS = 5, 9, 3

Role = Literal["field", "means", "topic"]  # What the work is for, how it is done, or just what it speaks of.

_BEFORE_FIELD = re.compile(
    r"\b(?:(for|in|on|to)|(?:task|problem|field|goal|context|area|success|capabilities|performance|applications?) of)$"
)
_BEFORE_MEANS = re.compile(
    r"\b(?:using|via|through|(?:based|built|builds|building|relies) (?:up)?on|means of|benefits? from|grounded in"
    r"|(?:driven|powered|guided) by|equipped with)$"
)
_EMPLOYS = verb_forms("employs")
_RIVALRY = word_list("rivalry")
_RIVALRY_REACH = 7  # A term is a rival's when a word of rivalry comes within this many words before it.
_LEAST_CHANCE = 0.2  # Of a term's likeliest word. Below this, only a vague title could gain from it.
_AFTER_GIST = 4  # The sentences after these mostly give results.

_NOUN = re.compile(rf"(?P<article>D?)(?P<core>{CORE})")
_ACTIVITY = re.compile(
    r"(?:[ts]ion|ing|sis|ment|ference|overy|ieval|search|transfer|control|descent|transport|privacy|removal)$"
)
_AFTER_TERM = re.compile(r"[.XITWESVAMRGD]|,(?![JN][,C])|C(?![JNn])")
_WRAPPING = EMPTY_KINDS - FIRM_HEADS | {"task", "problem", "setting", "scenario", "application"}
_TOO_WIDE = re.compile(
    r"(?:machine learning|^deep learning|computer vision|artificial intelligence|learning model|language processing)$"
    r"|state.of.the.art"
)
# Tags that show the word in -s before them to be a verb. More do so after the words that open a sentence.
_AFTER_VERB = "TDW"
_AFTER_MAIN_VERB = _AFTER_VERB + "IRG"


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


class KeyTerm(NamedTuple):
    role: Role
    words: list[str]
    stems: set[str]
    head: str  # Its last word, in the singular.
    clues: Clues

    @property
    def is_activity(self) -> bool:
        """Such as "object detection"."""
        return "an activity" in self.clues

    @property
    def is_plural(self) -> bool:
        return self.head != self.words[-1].lower()

    @property
    def is_setting(self) -> bool:
        """Such as "language models"."""
        return self.words[-1].lower() in SETTINGS


def key_terms(abstract: ParsedAbstract, gist: Sentence, odds: WordOdds, title: list[str]) -> Iterator[KeyTerm]:
    """The terms that might add to the title. A vague title is worth a wider search."""
    vague = is_vague(title, abstract.name)
    said = stems_in(title)
    for sentence, noun, role, clues in _nouns(abstract.sentences, abstract.sentences.index(gist)):
        start, end = noun.span("core")
        written = sentence.words[start:end]
        if role == "topic" and "from the opening" not in clues and _uses(written, abstract) < 2:
            continue
        if not vague and said.issuperset(stems_in(written)):
            continue
        if (not vague or role == "topic") and max(odds.chances(written).values(), default=0) < _LEAST_CHANCE:
            continue
        if not _RIVALRY.isdisjoint(sentence.lower[max(0, start - _RIVALRY_REACH) : end]):
            continue
        words = _standing_alone(sentence, noun, abstract)
        if not words or (words[0] == "a" and role != "means"):
            continue

        uses = _uses(words, abstract)
        short = sentence.short_forms[end - 1].text if end - 1 in sentence.short_forms else written[-1]
        if short in abstract.long_forms:
            uses += abstract.counts[short]
        is_activity = _ACTIVITY.search(words[-1].lower())
        if is_activity and "offered too" in clues and abstract.opening.issuperset(abstract.stems(words[-2:])):
            role = "field"  # "We propose a nest detection method" names the task, if the opening did.
        clues += true_clues({"an activity": is_activity, "comes again": uses > 1, "comes often": uses > 2})
        yield KeyTerm(role, words, set(abstract.stems(words)), base_form(words[-1].lower()), clues)


def _uses(words: list[str], abstract: ParsedAbstract) -> int:
    return abstract.lower_text.count(base_form(" ".join(words[-2:]).lower()))


def _nouns(sentences: list[Sentence], gist: int) -> Iterator[tuple[Sentence, re.Match[str], Role, Clues]]:
    """The nouns of the background, and of the authors' account of their work, which starts at the gist."""
    for rank, sentence in enumerate(sentences[: gist + _AFTER_GIST + 1]):
        is_own = (rank >= gist or sentence.by_authors) and TRIALS.isdisjoint(sentence.lower)
        if not is_own and rank >= max(gist, 1):
            continue
        where = true_clues({"from the gist": rank == gist, "from later on": rank > gist, "from the opening": rank == 0})
        for order, noun in enumerate(_NOUN.finditer(sentence.tags)):
            if _is_specific(sentence.words[noun.start("core") : noun.end()]):
                role, how = _role(sentence, noun.start(), is_own, opens=rank == 0 and order == 0)
                if role == "field" and rank not in (0, 1, gist, gist + 1):
                    role, how = "topic", "only mentioned"
                yield sentence, noun, role, (how, *where)


def _role(sentence: Sentence, start: int, is_own: bool, opens: bool) -> tuple[Role, str]:
    """A term's role, from the words before it, and the clue for that."""
    tag_before = sentence.tags[start - 1]
    if tag_before in PREPOSITIONS:
        before = " ".join(sentence.before(start, 2))
        if is_own and _BEFORE_MEANS.search(before):
            return "means", "a stated means"
        found = _BEFORE_FIELD.search(before)
        if found:
            return "field", f"after {found[1] or 'the task of'}"
    elif is_own and tag_before in VERBS:
        if start - 1 in sentence.offers:
            return "means", "offered too"
        if sentence.lower[start - 1] in _EMPLOYS:
            return "means", "employed"
    if opens:
        return "field", "opens the abstract"
    return "topic", "only mentioned"


def _standing_alone(sentence: Sentence, noun: re.Match[str], abstract: ParsedAbstract) -> list[str] | None:
    """A noun worded for a title, with "a" where it needs that. None unless it makes sense away from its sentence."""
    start, end = noun.span("core")
    tags, lower = sentence.tags, sentence.lower
    if not _AFTER_TERM.match(tags, end) or "," in noun[0] or not POINTS_ELSEWHERE.isdisjoint(lower[start:end]):
        return None
    may_be_verb = tag_of(lower[end - 1]) in MAY_BE_VERB_IN_S and lower[end - 1] not in SETTINGS
    after_verb = _AFTER_MAIN_VERB if noun.start() == 0 else _AFTER_VERB
    if may_be_verb and tags[end] in after_verb:
        end -= 1  # "Nest detection aims to"
    if end - start > 1 and base_form(lower[end - 1]) in _WRAPPING and _ACTIVITY.search(lower[end - 2]):
        end -= 1  # "A pruning strategy" is pruning.
    while start < end and _is_padding(sentence, start):
        start += 1
    if start == end:
        return None

    words = abstract.spelt_out(without_hype(sentence.words[start:end]))
    short_form = sentence.short_forms.get(end - 1)
    if not _is_term(words) or abstract.name in words or (short_form and short_form.text == abstract.name):
        return None
    head = words[-1].lower()
    is_singular = head == base_form(head) and not _ACTIVITY.search(head) and head not in SETTINGS
    if is_singular and (noun["article"] or head in KINDS):
        return ["a", *words] if lower[noun.start()] in ("a", "an") else None
    return words


def _is_padding(sentence: Sentence, index: int) -> bool:
    tag, word = sentence.tags[index], sentence.lower[index]
    if tag == "R":
        return not sentence.lower[index + 1].endswith(("supervised", "private"))
    return tag == "C" or word == "nowadays" or (tag == "J" and is_weak(word) and word != "large")


def _is_term(words: list[str]) -> bool:
    if not 0 < len(words) < 6 or not all(word[0].isalpha() or word[1:2] == "D" for word in words):
        return False
    text, head = " ".join(words), base_form(words[-1].lower())
    if "'" in text or "’" in text or _TOO_WIDE.search(base_form(text.lower())) or len(head) < 2:
        return False
    ends_well = head in FIRM_HEADS or not (head in UNFINISHED or head == "perspective" or is_weak(head))
    return _is_specific(words) and ends_well and any(map(says_something, words))


def _is_specific(words: list[str]) -> bool:
    """Whether it is more than one ordinary word, such as "learning"."""
    return len(words) > 1 or "-" in words[0] or not words[0][1:].islower()
