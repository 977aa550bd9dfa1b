"""Choosing the short title of an English abstract. Ids are made from it, so what is chosen must not change."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from generator.enrich.titles.abstract import LeadingTerm, ParsedAbstract
from generator.enrich.titles.clues import Clues, total_weight, true_clues
from generator.enrich.titles.names import Mention, WorkName
from generator.enrich.titles.phrases import (
    NOUN_PHRASE,
    SentencePhrase,
    action,
    claim,
    description,
    noun_phrases,
    purpose,
)
from generator.enrich.titles.sentences import Sentence, tagged
from generator.enrich.titles.wording import title_case, without_hype
from generator.enrich.titles.words import KINDS, NAMING, OFFERS, STUDIES, is_weak, says_something, verb_forms, word_list

SHORTEST, LONGEST = 10, 120
_FIT_WEIGHT = 10  # What a phrase says, against the clues from where it was found.
_GOOD_ENOUGH = 2

BACKGROUND = frozenset(("leading term", "any phrase", "opening words"))

Wording = tuple[list[str], Clues]


class ShortTitle(NamedTuple):
    score: float
    words: list[str]
    clues: Clues
    phrase: SentencePhrase


def short_titles(subject: ParsedAbstract, name: WorkName | None, terms: list[LeadingTerm]) -> list[ShortTitle]:
    """Every wording that makes a title of a fitting length, best first."""
    options = scored(candidates(subject.sentences, name, terms), subject, terms)
    if all(option.score < _GOOD_ENOUGH for option in options):
        options += scored(any_phrases(subject.sentences), subject, terms)
    return sorted(options, key=lambda option: (option.score, option.words), reverse=True)


def as_title(words: list[str], name: str) -> str:
    if ":" in words:
        colon = words.index(":")
        return f"{as_title(words[:colon], name)}: {title_case(words[colon + 1 :])}"
    phrase = title_case(words, name)
    return f"{name}: {phrase}" if name else phrase


def fitting_length(words: list[str], name: str) -> int | None:
    """The length of the title, unless it is too short or too long, or says the name twice."""
    text = " ".join(words)
    length = len(text) + (len(name) + 2 if name else 0)
    return length if SHORTEST + 2 <= length < LONGEST - 2 and not (name and _repeats(name, text)) else None


def scored(phrases: Iterable[SentencePhrase], subject: ParsedAbstract, terms: list[LeadingTerm]) -> list[ShortTitle]:
    options = []
    for phrase in phrases:
        for words, clues in _wordings(phrase, subject, terms):
            if length := fitting_length(words, subject.name):
                text = " ".join(words)
                size = len(words) + text.count("-")
                shape = {
                    "one or two words": size < 3,
                    "three words": size == 3,
                    "says little": sum(map(says_something, text.replace("-", " ").split())) < 3,
                    "long": length > 85,
                    "very long": length > 100,
                }
                score = _FIT_WEIGHT * subject.fit(words) + total_weight("phrases", clues + true_clues(shape))
                options.append(ShortTitle(score, words, clues, phrase))
    return options


def _repeats(name: str, phrase: str) -> bool:
    if " " in name:
        return name.lower() in phrase.lower()
    return name in phrase.split() or (len(name) > 3 and not name.istitle() and name in phrase)


def _wordings(phrase: SentencePhrase, subject: ParsedAbstract, terms: list[LeadingTerm]) -> Iterator[Wording]:
    """The phrase alone, and followed by a leading term if it does not yet say what it is for."""
    short = without_hype(phrase.words())
    words = subject.spelt_out(short)
    if not any(map(says_something, words)):
        return
    tags = phrase.sentence.tags[phrase.start : phrase.end]
    stems = subject.stems(words)
    said = set(stems)
    traits = {
        phrase.form: True,
        "has a that clause": "W" in tags,
        "has a purpose": "for" in words,
        "has a count": "Q" in tags[1:] or "p" in tags or any(word[0].isdigit() and word[-1] != "D" for word in words),
        "has the": "the" in words,
        "repeats a word": len(said) < len(stems),
        "ends on a weak word": is_weak(words[-1]),
    }
    clues = phrase.clues + true_clues(traits)
    yield words, clues
    if words != short and len(" ".join(words)) > 75:
        yield short, (*clues, "keeps a short form")
    if phrase.form == "claim" or "W" in tags or "T" in tags or tags.count("I") > 1 or not BACKGROUND.isdisjoint(clues):
        return
    for term in terms:
        is_purpose = phrase.form == "thing" or (phrase.form == "action" and term.is_task)
        link = "for" if is_purpose and "for" not in words else "in"
        may_follow = term.is_field or (phrase.form == "thing" and link == "for" and term.may_be_purpose)
        if (
            may_follow
            and link not in (*words, *phrase.sentence.lower[phrase.end : phrase.end + 1])
            and said.isdisjoint(term.head_stems)
        ):
            added = {
                f"term added with {link}": True,
                "term added late": "I" in tags,
                "term is no field": not term.is_field,
                "term from later on": term.sentence is not subject.sentences[0],
            }
            yield [*words, link, *subject.spelt_out(term.words)], clues + true_clues(added)


_REPORTS = verb_forms("reports")
_GIVES = verb_forms("gives")
_USES = verb_forms("uses")
_TESTS = verb_forms("tests")
_INTENDS = verb_forms("intends")
_OVERVIEWS = {"survey": "survey", "surveys": "survey", "review": "review", "reviews": "review"}
_PAPER = word_list("paper")
_AUTHORS_VERB = re.compile(r"(?:w|PJ{0,2}[Nn],?w?)R*(?:[AM]R*)?(?:[VS]CR?)?[VSE]")
_QUESTION = re.compile(r"[HAM][DJNnGREOITCVSAMQw]{3,14}(?:X(?=\.)|(?=,C))")
_BY_DOING = re.compile("IR?G")
_RANKS = ("first statement", "second statement", "third statement", "later statement")


def candidates(sentences: list[Sentence], name: WorkName | None, terms: list[LeadingTerm]) -> Iterator[SentencePhrase]:
    for rank, mention in enumerate(name.mentions[:3] if name else ()):
        yield from _around_name(mention, ("later mention",) if rank else ())
    rank = 0
    for sentence in sentences:
        clues = (_RANKS[rank], "statement beside a name") if name else (_RANKS[rank],)
        if found := list(_statements(sentence, clues)):
            yield from found
            rank += 1
            if rank == (2 if name and name.mentions else len(_RANKS)):
                break
        if sentence.words[-1] == "?" and (question := _QUESTION.search(sentence.tags)):
            start = question.start()
            if sentence.words[start].istitle() or sentence.words[start - 1] == ":":
                yield SentencePhrase(sentence, start, question.end(), "claim", ("question",))
    for term in terms:
        for phrase in islice(noun_phrases(term.sentence, term.start, "subject", ("leading term",), is_subject=True), 2):
            if not re.search("[GTWC]", term.sentence.tags[term.start + len(term.words) : phrase.end]):
                yield phrase
    for sentence in sentences[:2]:
        for noun in re.finditer("(?<=[DJ])NO", "" if sentence.by_authors else sentence.tags):
            if sentence.lower[noun.start()] in ("problem", "task"):
                yield from noun_phrases(sentence, noun.end(), "subject", ("the problem of",), is_subject=True)
    yield from _opening(sentences[0])


def any_phrases(sentences: list[Sentence]) -> Iterator[SentencePhrase]:
    """For when the abstract has no statement that we can use."""
    for sentence in sentences[:4]:
        for noun in islice(NOUN_PHRASE.finditer(sentence.tags), 12):
            phrases = noun_phrases(sentence, noun.start(), "subject", ("any phrase",), is_subject=True)
            yield from (
                phrase
                for phrase in islice(phrases, 3)
                if not re.search("[GTW]", sentence.tags[noun.end() : phrase.end])
            )


def _opening(sentence: Sentence) -> Iterator[SentencePhrase]:
    start = clause.end() if (clause := re.match(r"[RIX][^,]{0,8},", sentence.tags)) else 0
    passive = re.search(r"AR?E[.ITC,]", sentence.tags)
    verb = sentence.lower[passive.end() - 2] if passive and sentence.lower[passive.start()] in ("is", "are") else ""
    if verb in OFFERS or verb in STUDIES:
        yield from noun_phrases(sentence, start, "thing", ("offered in the passive",), is_subject=True)
    else:
        yield from noun_phrases(sentence, start, "subject", ("opening words",), is_subject=True)


def _statements(sentence: Sentence, clues: Clues) -> Iterator[SentencePhrase]:
    """What "we", "this paper" or "our method" does."""
    if not sentence.by_authors:
        return
    tags, lower = sentence.tags, sentence.lower
    for found in _AUTHORS_VERB.finditer(tags):
        subject = lower[found.start() : found.end() - 1]
        if "w" in found[0] or not _PAPER.isdisjoint(subject):
            yield from _after_verb(sentence, found.end() - 1, clues)
            if second := re.search("CR?V", tags[found.end() :]):
                yield from _after_verb(sentence, found.end() + second.end() - 1, (*clues, "second verb"))
        elif subject[0] == "our" and not KINDS.isdisjoint(subject):
            yield from action(sentence, found.end() - 1, (*clues, "what our method does"))
    authors = next((index for index, word in enumerate(lower) if word in ("we", "our", "this")), len(lower))
    for found in _BY_DOING.finditer(tags, authors):
        if lower[found.start()] == "by" and found.end() - 1 in sentence.offers:
            yield from description(sentence, found.end(), "thing", (*clues, "offered"))
        elif lower[found.start()] == "by":
            yield from action(sentence, found.start() + 1, (*clues, "by doing"))
    if tags[0] == "T":
        yield from action(sentence, 1, (*clues, "in order to"))
    for found in re.finditer("X(?=[JN])", tags):
        if lower[found.start()] in NAMING and sentence.words[found.end()].islower():
            yield from noun_phrases(sentence, found.end(), "subject", (*clues, "called"))


def _after_verb(sentence: Sentence, verb: int, clues: Clues) -> Iterator[SentencePhrase]:
    word, tags, start = sentence.lower[verb], sentence.tags, verb + 1
    if tags.startswith("HT", start):
        yield from action(sentence, start + 2, (*clues, "intended"))
    elif tags[start] == "T" and word in _INTENDS:
        yield from action(sentence, start + 1, (*clues, "intended"))
    elif tags[start] == "H" and sentence.lower[start] != "whether":
        yield from claim(sentence, start, (*clues, "how or why"))
    elif tags[start] == "W" and word in _REPORTS:
        yield from claim(sentence, start + 1, (*clues, "shown"))
    elif word in _OVERVIEWS:
        for phrase in description(sentence, start, "subject", (*clues, "studied")):
            yield phrase._replace(lead=("a", _OVERVIEWS[word], "of"))
    elif word in OFFERS:
        start += tags.startswith("TD", start)
        yield from description(sentence, start, "thing", (*clues, "offered"))
        if renamed := re.match(r"D?[JNn]+[,X](?=D)", tags[start:]):
            yield from description(sentence, start + renamed.end(), "thing", (*clues, "offered", "described again"))
    elif word in STUDIES:
        start += tags[start] in "IT" and word.startswith(("focus", "deal", "concern"))
        yield from description(sentence, start, "subject", (*clues, "studied"))
    elif word in _GIVES:
        yield from description(sentence, start, "thing", (*clues, "given"))
    elif word in _USES:
        yield from description(sentence, start, "thing", (*clues, "used"))
    elif tags[verb] != "E":
        yield from action(sentence, verb, (*clues, "tested" if word in _TESTS else "done"))


def _around_name(mention: Mention, clues: Clues) -> Iterator[SentencePhrase]:
    sentence, start, end = mention.sentence, mention.start, mention.end
    tags = sentence.tags
    if mention.in_brackets:
        phrases = noun_phrases(sentence, start, "thing", (*clues, "long form"), is_subject=True)
        yield from (phrase for phrase in phrases if phrase.end >= end)
    elif (aside := sentence.asides.get(end - 1)) and aside[1].lower() == sentence.lower[start][0]:
        spelt = tagged(aside[1:-1])
        phrases = noun_phrases(spelt, 0, "thing", (*clues, "long form"))
        yield from (phrase for phrase in phrases if phrase.end == len(spelt.words))
    if definition := re.match(r"(?:[,X]|,?WA|A)(?=D)|[,X](?=R?[JN])", tags[end:]):
        how = "defined" if tags[end + definition.end()] == "D" else "defined without an article"
        yield from description(sentence, end + definition.end(), "thing", (*clues, how))
        for aim in re.finditer("(?<=C)R?ET(?=R?V)", tags[end:]):  # "..., a benchmark built on X and designed to Y"
            yield from action(sentence, end + aim.end(), (*clues, "what it is for"))
    elif tags[end] in "SMR":
        yield from action(sentence, end + (tags[end] == "M"), (*clues, "what it does"))
    yield from purpose(sentence, end + (tags[end : end + 2] in (",T", ",I")), (*clues, "what it is for"))
    offers = [index for index in sentence.offers if index < start]
    if offers and (naming := re.search(r",?(?:W?[wA]R?[VE][IT]?|X)I?D?$|,D?$|(?<=N)$", tags[offers[-1] + 1 : start])):
        # "A method, called OWL, for X" is read as "a method for X".
        rest = sentence.without(offers[-1] + 1 + naming.start(), end + (tags[end] == ","))
        yield from description(rest, offers[-1] + 1, "thing", (*clues, "described before its name"))
