"""The ways to word a phrase: alone, with a leading term, or with another phrase that says what it is for."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from generator.enrich.titles.clues import Clues, holding
from generator.enrich.titles.phrases import Phrase
from generator.enrich.titles.phrasing import without_empty_head, without_hype
from generator.enrich.titles.subject import Subject, Term
from generator.enrich.titles.words import is_weak, says_something

BACKGROUND = frozenset(("leading term", "any phrase", "opening words"))
_OFFERED = frozenset(("long form", "defined", "described before its name", "offered", "offered in the passive"))
_AIMS = frozenset(
    ("in order to", "what it is for", "intended", "what it does", "without a vague head", "without its head")
)
_MATHS = re.compile(r"[=^_<>|∈≤≥]|\w\(")
_MOST_JOINED = 3


class Wording(NamedTuple):
    phrase: Phrase
    words: list[str]
    clues: Clues


def wordings(phrase: Phrase, subject: Subject) -> Iterator[Wording]:
    short = without_hype(phrase.words())
    words = subject.spelt_out(short)
    if not any(map(says_something, words)):
        return
    tags, stems, text = phrase.tags, subject.stems(words), " ".join(words)
    traits = {
        phrase.form: True,
        "from the gist": phrase.sentence.text == subject.gist.text,
        "has a that clause": "W" in tags,
        "has a purpose": "for" in words,
        "has a count": "Q" in tags[1:] or "p" in tags or any(word[0].isdigit() and word[-1] != "D" for word in words),
        "has the": "the" in words,
        "has maths": _MATHS.search(text),
        "repeats a word": len(set(stems)) < len(stems),
        "ends on a weak word": is_weak(words[-1]),
    }
    clues = phrase.clues + holding(traits)
    yield Wording(phrase, words, clues)
    if words != short and len(text) > 75:
        yield Wording(phrase, short, (*clues, "keeps a short form"))
    if phrase.form == "thing" and (technique := without_empty_head(words)):
        yield Wording(phrase, technique, (*clues, "named as a technique"))


def with_terms(wording: Wording, terms: list[Term], subject: Subject) -> Iterator[Wording]:
    """Followed by a leading term, if the phrase does not yet say what it is for."""
    phrase, words, clues = wording
    tags = phrase.tags
    if phrase.form == "claim" or "W" in tags or "T" in tags or tags.count("I") > 1 or not BACKGROUND.isdisjoint(clues):
        return
    said = set(subject.stems(words))
    # Where the sentence itself goes on to a term, its own way of joining them is already among the phrases.
    left_out = set(subject.stems(phrase.sentence.words[phrase.end : phrase.end + 5]))
    for term in terms:
        is_purpose = phrase.form == "thing" or (phrase.form == "action" and term.is_task)
        link = "for" if is_purpose and "for" not in words else "in"
        may_follow = term.is_field or (phrase.form == "thing" and link == "for" and term.may_be_purpose)
        is_new = said.isdisjoint(term.head_stems) and not left_out.issuperset(term.head_stems)
        if may_follow and is_new and link not in (*words, *phrase.sentence.lower[phrase.end : phrase.end + 1]):
            spelt = subject.spelt_out(term.words)
            added = {
                f"term added with {link}": True,
                "term added late": "I" in tags,
                "term is no field": not term.is_field,
                "term from later on": term.sentence is not subject.sentences[0],
                "term repeats a word": not said.isdisjoint(subject.stems(spelt)),
            }
            yield Wording(phrase, [*words, link, *spelt], clues + holding(added))


def joined(ranked: list[Wording], subject: Subject) -> Iterator[Wording]:
    """What is offered, then "for" and what the same sentence says that it is meant to do."""
    offers, aims = (list(islice(filter(fits, ranked), _MOST_JOINED)) for fits in (_is_offer, _is_aim))
    for offer, aim in product(offers, aims):
        together = aim.phrase.sentence.text == offer.phrase.sentence.text
        if together and set(subject.stems(offer.words)).isdisjoint(subject.stems(aim.words)):
            traits = {"aim added": True, "aim stops early": "ends with its clause" not in aim.clues}
            flaws = tuple(clue for clue in aim.clues if clue in ("has a count", "has maths", "ends on a weak word"))
            yield Wording(offer.phrase, [*offer.words, "for", *aim.words], offer.clues + flaws + holding(traits))


def _is_offer(wording: Wording) -> bool:
    phrase = wording.phrase
    return phrase.form == "thing" and not _OFFERED.isdisjoint(phrase.clues) and not re.search("[WTIGEX]", phrase.tags)


def _is_aim(wording: Wording) -> bool:
    phrase, words, clues = wording
    is_whole = "for" not in words and "W" not in phrase.tags
    return phrase.form == "action" and is_whole and not _AIMS.isdisjoint(clues) and says_something(words[0])
