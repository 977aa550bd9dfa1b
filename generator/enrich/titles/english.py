"""Choosing the title of an English abstract."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from generator.enrich.titles.candidates import any_phrases, candidates
from generator.enrich.titles.clues import evidence, holding
from generator.enrich.titles.names import Name
from generator.enrich.titles.phrases import Phrase
from generator.enrich.titles.phrasing import title_case
from generator.enrich.titles.subject import Subject
from generator.enrich.titles.wordings import BACKGROUND, Wording, joined, with_terms, wordings
from generator.enrich.titles.words import says_something
from generator.text import fold

SHORTEST, LONGEST = 10, 120
_FIT_WEIGHT = 28  # What a phrase says, against the clues from where it was found.
_GOOD_ENOUGH = 4.5
_TERMS_TRIED, _TERMS_KNOWN = 4, 12
_MOST_EXTENDED = 6  # Only the best phrases are worth the time that it takes to add to them.


class Option(NamedTuple):
    score: float
    fit: float
    wording: Wording


def english_title(subject: Subject, name: Name | None, preferred: str = "") -> str | None:
    """The best title, unless the preferred one could be derived too."""
    wanted = _letters(preferred)
    for words in _every_wording(subject, name) if preferred else ():
        if _letters(title := _title(words, subject)) == wanted:
            return title
    best = max(options(subject, name), key=_score, default=None)
    return _title(best.wording.words, subject) if best else None


def options(subject: Subject, name: Name | None) -> list[Option]:
    """The promising wordings that make a title of a fitting length."""
    terms = subject.terms(_TERMS_TRIED)
    plain = _worded(candidates(subject.sentences, name, terms), subject)
    if max(map(_score, plain), default=0) < _GOOD_ENOUGH:
        plain += _worded(any_phrases(subject.sentences), subject)
    ranked = [option.wording for option in sorted(plain, key=_score, reverse=True)]
    extended = [longer for wording in ranked[:_MOST_EXTENDED] for longer in with_terms(wording, terms, subject)]
    return [*plain, *_scored([*extended, *joined(ranked, subject)], subject)]


def _every_wording(subject: Subject, name: Name | None) -> Iterator[list[str]]:
    """Also those that today's rules turn down, since an earlier release may have chosen one."""
    terms = subject.terms(_TERMS_KNOWN)
    yield from (option.wording.words for option in options(subject, name))
    for phrase in chain(candidates(subject.sentences, name, terms), any_phrases(subject.sentences)):
        for _, words, _ in wordings(phrase, subject):
            yield words
            yield from ([*words, link, *subject.spelt_out(term.words)] for term in terms for link in ("for", "in"))


def _title(words: list[str], subject: Subject) -> str:
    phrase = title_case(words, subject.name)
    return f"{subject.name}: {phrase}" if subject.name else phrase


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, fold(title)))


def _score(option: Option) -> float:
    return option.score


def _worded(phrases: Iterable[Phrase], subject: Subject) -> list[Option]:
    return list(_scored((wording for phrase in phrases for wording in wordings(phrase, subject)), subject))


def _scored(found: Iterable[Wording], subject: Subject) -> Iterator[Option]:
    for phrase, words, clues in found:
        text = " ".join(words)
        length = len(text) + (len(subject.name) + 2 if subject.name else 0)
        if SHORTEST + 2 <= length < LONGEST - 2 and not (subject.name and _repeats(subject.name, text)):
            size = len(words) + text.count("-")
            said = sum(map(says_something, text.replace("-", " ").split()))
            shape = {
                "one or two words": size < 3,
                "three words": size == 3,
                "says little": said < 3,
                "bare": not subject.name and (size < 5 or said < 4),
                "under five words": len(words) + bool(subject.name) < 5,
                "very bare": not subject.name and size < 4,
                "only a topic": said < 5 and not BACKGROUND.isdisjoint(clues),
                "long": length > 85,
                "very long": length > 100,
            }
            fit, clues = subject.fit(words), clues + holding(shape)
            yield Option(_FIT_WEIGHT * fit + evidence("phrases", clues), fit, Wording(phrase, words, clues))


def _repeats(name: str, phrase: str) -> bool:
    if " " in name:
        return name.lower() in phrase.lower()
    return name in phrase.split() or (len(name) > 3 and not name.istitle() and name in phrase)
