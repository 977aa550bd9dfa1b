"""What might stand in place of a short title: another phrase, a whole clause, or the title joined with one."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.clues import Clues, true_clues
from generator.enrich.titles.phrases import POINTS_ELSEWHERE, Form, SentencePhrase
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.short_title import BACKGROUND, ShortTitle
from generator.enrich.titles.words import (
    is_vague,
    tag_of,
    telling_words,
    verb_forms,
    word_list,
)

MEANS_LINKS = frozenset(("via", "using", "by", "through", "based"))
_LINKS = MEANS_LINKS | {"for", "in", "with", "on", "from", "under", "to", "of", "across"}
_CLOSING = frozenset(("that", "which", ":"))


class TitleCandidate(NamedTuple):
    words: list[str]  # Without the name.
    form: Form
    clues: Clues = ()  # What has been done to the short title.

    @property
    def links(self) -> list[str]:
        return [word for word in self.words if word in _LINKS]

    @property
    def can_go_on(self) -> bool:
        """Whether more words at its end would be read as being about the whole."""
        return self.form != "claim" and _CLOSING.isdisjoint(self.words) and len(self.links) < 3

    def reworded(self, words: list[str], clues: Iterable[str]) -> "TitleCandidate":
        return TitleCandidate(words, self.form, (*self.clues, *clues))


_TALKS = verb_forms("talks")
_MOST_TRIED = 15
_FURTHEST_BEHIND = 3.5  # In the scores that chose the short title.
_PRECISE = 6  # Words that say something.
_LONGEST_SPELT_OUT = 95
_FLAWS = ("has a that clause", "has a count", "ends on a weak word", "repeats a word", "term is no field")
_AIMS = frozenset(
    ("in order to", "what it is for", "intended", "what it does", "without a vague head", "without its head")
)
_UNFIT_TO_JOIN = BACKGROUND | {"vague head", "without its verb", "has a count", "has a that clause"}


def alternatives(subject: ParsedAbstract, options: list[ShortTitle]) -> Iterator[TitleCandidate]:
    short, others = options[0], options[1 : _MOST_TRIED + 1]
    vague, said = is_vague(short.words, subject.name), set(subject.stems(short.words))
    if vague and not subject.name:
        yield from _clauses(short, said, subject)
    for other in others:
        behind = short.score - other.score
        if behind > _FURTHEST_BEHIND or not _is_sound(other):
            continue
        stems = set(subject.stems(other.words))
        flaws = tuple(clue for clue in other.clues if clue in _FLAWS)
        flaws += true_clues({"stops early": "ends with its clause" not in other.clues})
        if said.isdisjoint(stems) and (joined := _joined(short, other, subject.name)):
            yield joined.reworded(joined.words, flaws + ("each point behind",) * round(behind / 2))
        if _may_replace(short, said, other, stems, subject.name):
            change = _change(short, other, says_as_much=said <= stems, vague=vague)
            yield TitleCandidate(
                other.words, other.phrase.form, change + flaws + ("each point behind",) * round(behind)
            )


def _is_sound(option: ShortTitle) -> bool:
    """Not if it counts things, stops inside a description, tells of the writing, or takes a verb for a noun."""
    phrase = option.phrase
    if phrase.sentence.tags[phrase.start] == "Q" or phrase.sentence.tags[phrase.end] in "ER":
        return False
    if "tested" in option.clues or option.words[0].lower() in _TALKS:
        return False
    verbs = (tag_of(word) in "sS" and tag_of(after) in "TD" for word, after in pairwise(option.words))
    return phrase.form != "subject" or not any(verbs)


def _may_replace(short: ShortTitle, said: set[str], other: ShortTitle, stems: set[str], name: str) -> bool:
    """It must say more, or as much of something else. A precise title stays, as does a name's meaning."""
    gain = telling_words(other.words) - telling_words(short.words)
    if said <= stems:
        return gain > 0 and said != stems
    if "long form" in short.clues or telling_words(short.words, name) >= _PRECISE:
        return False
    return gain >= 0 or "has a that clause" in short.clues


def _change(short: ShortTitle, other: ShortTitle, says_as_much: bool, vague: bool) -> Clues:
    if other.words[: len(short.words)] == short.words:
        return ("goes on",)
    return true_clues(
        {
            "says more": says_as_much,
            "says otherwise": not says_as_much,
            "replaces a specific title": not says_as_much and not vague,
            "from the background": not BACKGROUND.isdisjoint(other.clues),
        }
    )


def _joined(short: ShortTitle, other: ShortTitle, name: str) -> TitleCandidate | None:
    """The short title, then what it is for, how it is done, or what is offered for it."""
    draft, form = TitleCandidate(short.words, short.phrase.form), other.phrase.form
    has_room = draft.can_go_on and telling_words(short.words, name) < 6
    if not has_room or telling_words(other.words) < 2 or not _UNFIT_TO_JOIN.isdisjoint(other.clues):
        return None
    is_aim = not _AIMS.isdisjoint(other.clues) if form == "action" else form == "subject" and "studied" in other.clues
    if draft.form == "thing":
        has_purpose = "for" in other.words or not {"for", "to"}.isdisjoint(draft.links)
        return (
            draft.reworded([*short.words, "for", *other.words], ["aim added"]) if is_aim and not has_purpose else None
        )
    if "by doing" in other.clues and form == "action" and MEANS_LINKS.isdisjoint(draft.links):
        return draft.reworded([*short.words, "by", *other.words], ["manner added"])
    if draft.form == "subject" and not name and form in ("thing", "action"):
        return draft.reworded([*short.words, ":", *other.words], ["offer after a colon"])
    return None


def _clauses(short: ShortTitle, said: set[str], subject: ParsedAbstract) -> Iterator[TitleCandidate]:
    def spelt(words: list[str]) -> list[str]:
        in_full = subject.spelt_out(words)
        return in_full if len(" ".join(in_full)) < _LONGEST_SPELT_OUT else words

    for words in map(spelt, findings(subject.sentences)):
        shared = said.intersection(subject.stems(words))
        if len(shared) > len(said) / 2:
            yield TitleCandidate(words, "claim", ("a finding",))
        elif not shared and short.phrase.form == "subject":
            yield TitleCandidate([*short.words, ":", *words], "claim", ("a finding after a colon",))
    for words in map(spelt, explanations(short.phrase)):
        yield TitleCandidate([*short.words, ":", *words], "claim", ("an explanation after a colon",))


_REPORTS = verb_forms("reports")
_TRIALS = word_list("trials")
_DOUBTS = word_list("doubts")
_AUTHORS = frozenset(("we", "our"))
_ASIDES = frozenset(("indeed", "actually"))
_THAT = re.compile("[VSNG]R?W")
# It runs to the end of its sentence or to an afterthought, since cutting a finding short could change it.
_CLAUSE = re.compile(r"(?!D[Nn][VSAM])[DJNnGR][^.,Pw]{3,17}[NnJER](?=\.|,(?:[GW]|[RJ]I))")
_HAS_VERB = re.compile("[Nn]R*[VSAM]|[Nn][^IOT]*CS")


def findings(sentences: list[Sentence]) -> Iterator[list[str]]:
    """What follows "we show that" or "evidence that"."""
    for sentence in sentences:
        if sentence.by_authors and _TRIALS.isdisjoint(sentence.lower):
            for that in _THAT.finditer(sentence.tags):
                *before, word = sentence.lower[: that.start() + 1]
                reports = sentence.lower[that.end() - 1] == "that" and (word == "evidence" or word in _REPORTS)
                if reports and not _AUTHORS.isdisjoint(before):
                    yield from _clause(sentence, that.start(), that.end())


def explanations(phrase: SentencePhrase) -> Iterator[list[str]]:
    """What follows "we study X, whereby" or "in which"."""
    sentence = phrase.sentence
    start = phrase.end + (sentence.tags[phrase.end] == ",")
    for opener in (["whereby"], ["where"], ["wherein"], ["in", "which"]):
        if sentence.lower[start : start + len(opener)] == opener:
            yield from _clause(sentence, phrase.start, start + len(opener))


def _clause(sentence: Sentence, lead_in: int, start: int) -> Iterator[list[str]]:
    found = _CLAUSE.match(sentence.tags, start)
    if not found or not _DOUBTS.isdisjoint(sentence.lower[max(0, lead_in - 4) : lead_in]):
        return
    words = sentence.words[start : found.end()]
    is_plain = POINTS_ELSEWHERE.isdisjoint(words) and all(word[0].isalpha() for word in words)
    if is_plain and (sentence.tags[found.end()] == "." or _HAS_VERB.search(found[0])):
        yield [word for word in words[words[0] == "the" :] if word not in _ASIDES]
