"""What might stand in place of a short title: another phrase, a whole clause, or the title joined with one."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.phrases import POINTS_ELSEWHERE, Form, SentencePhrase
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.short_title import BACKGROUND, ShortTitle
from generator.enrich.titles.words import (
    MAY_BE_VERB_IN_S,
    REPORTS,
    TRIALS,
    Clues,
    is_vague,
    tag_of,
    telling_words,
    true_clues,
    verb_forms,
    word_list,
)

MEANS_LINKS = frozenset(("via", "using", "by", "through", "based"))
_LINKS = MEANS_LINKS | {"for", "in", "with", "on", "from", "under", "to", "of", "across"}
_CLOSING = frozenset(("that", "which", ":"))
_MOST_LINKS = 3

PRECISE = 6  # A title with this many telling words is neither replaced nor joined to another phrase.
_MOST_TRIED = 15
_FURTHEST_BEHIND = 3.5  # In the scores that chose the short title.
_LONGEST_SPELT_OUT = 95

# Sets of clues.
_FLAWS = ("has a that clause", "has a count", "ends on a weak word", "repeats a word", "term is no field")
_AIMS = frozenset(
    ("in order to", "what it is for", "intended", "what it does", "without a vague head", "without its head")
)
_UNFIT_TO_JOIN = BACKGROUND | {"vague head", "without its verb", "has a count", "has a that clause"}

_TALKS = verb_forms("talks")
_DOUBTS = word_list("doubts")
_AUTHORS = frozenset(("we", "our"))
_ASIDES = frozenset(("indeed", "actually"))
_THAT = re.compile("[VSNG]R?W")
# It runs to the end of its sentence or to an afterthought, since cutting a finding short could change it.
_CLAUSE = re.compile(r"(?!D[Nn][VSAM])[DJNnGR][^.,Pw]{3,17}[NnJER](?=\.|,(?:[GW]|[RJ]I))")
_HAS_VERB = re.compile("[Nn]R*[VSAM]|[Nn][^IOT]*CS")


class TitleCandidate(NamedTuple):
    """A title on its way from the short one to the full one."""

    words: list[str]  # Without the name.
    form: Form
    clues: Clues = ()  # What has been done to the short title.

    @property
    def links(self) -> list[str]:
        return [word for word in self.words if word in _LINKS]

    @property
    def can_go_on(self) -> bool:
        """Whether more words at its end would be read as being about the whole."""
        return self.form != "claim" and _CLOSING.isdisjoint(self.words) and len(self.links) < _MOST_LINKS

    def reworded(self, words: list[str], clues: Iterable[str]) -> "TitleCandidate":
        return TitleCandidate(words, self.form, (*self.clues, *clues))


def alternatives(abstract: ParsedAbstract, titles: list[ShortTitle]) -> Iterator[TitleCandidate]:
    """What might replace the first of the titles."""
    short, *others = titles
    vague = is_vague(short.words, abstract.name)
    said = set(abstract.stems(short.words))
    if vague and not abstract.name:
        yield from _with_clauses(short, said, abstract)
    for other in others[:_MOST_TRIED]:
        behind = short.score - other.score
        if behind > _FURTHEST_BEHIND or not _is_sound(other):
            continue
        stems = set(abstract.stems(other.words))
        flaws = tuple(clue for clue in other.clues if clue in _FLAWS)
        flaws += true_clues({"stops early": "ends with its clause" not in other.clues})
        joined = said.isdisjoint(stems) and _joined(short, other, abstract.name)
        if joined:
            yield joined.reworded(joined.words, flaws + ("each point behind",) * round(behind / 2))
        if _may_replace(short, said, other, stems, abstract.name):
            clues = _change(short, other, says_as_much=said <= stems, vague=vague) + flaws
            yield TitleCandidate(other.words, other.phrase.form, clues + ("each point behind",) * round(behind))


def _is_sound(title: ShortTitle) -> bool:
    """A title is unsound if it counts things, stops in a description, tells of the writing, or hides a verb."""
    phrase = title.phrase
    if phrase.tags[0] == "Q" or phrase.sentence.tags[phrase.end] in ("E", "R"):
        return False
    if "tested" in title.clues or title.words[0].lower() in _TALKS:
        return False
    if phrase.form != "subject":
        return True
    tags = map(tag_of, title.words)
    return not any(tag in MAY_BE_VERB_IN_S and after in ("T", "D") for tag, after in pairwise(tags))


def _may_replace(short: ShortTitle, said: set[str], other: ShortTitle, stems: set[str], name: str) -> bool:
    """The other must say more, or as much of something else. A precise title stays, as does a name's meaning."""
    gain = telling_words(other.words) - telling_words(short.words)
    if said <= stems:
        return gain > 0 and said != stems
    if "long form" in short.clues or telling_words(short.words, name) >= PRECISE:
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
    title = TitleCandidate(short.words, short.phrase.form)
    form = other.phrase.form
    has_room = title.can_go_on and telling_words(short.words, name) < PRECISE
    if not has_room or telling_words(other.words) < 2 or not _UNFIT_TO_JOIN.isdisjoint(other.clues):
        return None
    if title.form == "thing":
        is_aim = form == "action" and not _AIMS.isdisjoint(other.clues)
        is_studied = form == "subject" and "studied" in other.clues
        has_purpose = "for" in other.words or "for" in title.links or "to" in title.links
        if (is_aim or is_studied) and not has_purpose:
            return title.reworded([*short.words, "for", *other.words], ["aim added"])
    elif "by doing" in other.clues and form == "action" and MEANS_LINKS.isdisjoint(title.links):
        return title.reworded([*short.words, "by", *other.words], ["manner added"])
    elif title.form == "subject" and not name and form in ("thing", "action"):
        return title.reworded([*short.words, ":", *other.words], ["offer after a colon"])
    return None


def _with_clauses(short: ShortTitle, said: set[str], abstract: ParsedAbstract) -> Iterator[TitleCandidate]:
    """Whole clauses that can make a bare title say something: what was found, and what a term means."""

    def spelt_out(words: list[str]) -> list[str]:
        in_full = abstract.spelt_out(words)
        return in_full if len(" ".join(in_full)) < _LONGEST_SPELT_OUT else words

    for words in map(spelt_out, _findings(abstract.sentences)):
        shared = said.intersection(abstract.stems(words))
        if len(shared) > len(said) / 2:
            yield TitleCandidate(words, "claim", ("a finding",))
        elif not shared and short.phrase.form == "subject":
            yield TitleCandidate([*short.words, ":", *words], "claim", ("a finding after a colon",))
    for words in map(spelt_out, _explanations(short.phrase)):
        yield TitleCandidate([*short.words, ":", *words], "claim", ("an explanation after a colon",))


def _findings(sentences: list[Sentence]) -> Iterator[list[str]]:
    """What follows "we show that" or "evidence that"."""
    for sentence in sentences:
        if not sentence.by_authors or not TRIALS.isdisjoint(sentence.lower):
            continue
        for that in _THAT.finditer(sentence.tags):
            *before, word = sentence.lower[: that.start() + 1]
            reports = sentence.lower[that.end() - 1] == "that" and (word == "evidence" or word in REPORTS)
            if reports and not _AUTHORS.isdisjoint(before):
                yield from _clause(sentence, that.start(), that.end())


def _explanations(phrase: SentencePhrase) -> Iterator[list[str]]:
    """What follows "we study X, whereby" or "in which"."""
    sentence, start = phrase.sentence, phrase.end
    if sentence.tags[start] == ",":
        start += 1
    for opener in (["whereby"], ["where"], ["wherein"], ["in", "which"]):
        if sentence.lower[start : start + len(opener)] == opener:
            yield from _clause(sentence, phrase.start, start + len(opener))


def _clause(sentence: Sentence, lead_in: int, start: int) -> Iterator[list[str]]:
    """The clause at `start`, if it is plain and the words before `lead_in` cast no doubt on it."""
    found = _CLAUSE.match(sentence.tags, start)
    if not found or not _DOUBTS.isdisjoint(sentence.before(lead_in, 4)):
        return
    words = sentence.words[start : found.end()]
    is_plain = POINTS_ELSEWHERE.isdisjoint(words) and all(word[0].isalpha() for word in words)
    if is_plain and (sentence.tags[found.end()] == "." or _HAS_VERB.search(found[0])):
        if words[0] == "the":
            del words[0]
        yield [word for word in words if word not in _ASIDES]
