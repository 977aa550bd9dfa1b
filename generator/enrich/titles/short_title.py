"""Choosing the short title of an English abstract. Ids are made from it, so what is chosen must not change."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from generator.enrich.titles.abstract import LeadingTerm, ParsedAbstract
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
from generator.enrich.titles.wording import without_hype
from generator.enrich.titles.words import (
    GIVES,
    KINDS,
    NAMING,
    OFFERS,
    REPORTS,
    STUDIES,
    TESTS,
    Clues,
    base_form,
    is_weak,
    says_something,
    total_weight,
    true_clues,
    verb_forms,
    word_list,
)

SHORTEST, LONGEST = 10, 120  # Characters in a title.
_LONG, _VERY_LONG = 85, 100
_LONG_WHEN_SPELT_OUT = 75  # Beyond this, a phrase is also tried with its short forms.
_FIT_WEIGHT = 10  # What a phrase says, against the clues from where it was found.
_GOOD_ENOUGH = 2  # If no phrase scores this, any noun phrase is tried.

BACKGROUND = frozenset(("leading term", "any phrase", "opening words"))  # Clues of a phrase that is no statement.
_STATEMENT_RANKS = ("first statement", "second statement", "third statement", "later statement")

_USES = verb_forms("uses")
_INTENDS = verb_forms("intends")
_OVERVIEWS = ("survey", "surveys", "review", "reviews")
_PAPER = word_list("paper")
_AUTHORS_VERB = re.compile(r"(?:w|PJ{0,2}[Nn],?w?)R*(?:[AM]R*)?(?:[VS]CR?)?[VSE]")
_SECOND_VERB = re.compile("CR?V")
_QUESTION = re.compile(r"[HAM][DJNnGREOITCVSAMQw]{3,14}(?:X(?=\.)|(?=,C))")
_BY_DOING = re.compile("IR?G")
_INTRODUCTORY_WORDS = re.compile(r"[RIX][^,]{0,8},")
_PASSIVE = re.compile(r"AR?E[.ITC,]")
_DESCRIBED_AGAIN = re.compile(r"D?[JNn]+[,X](?=D)")  # "OWL, a method"
_DEFINITION = re.compile(r"(?:[,X]|,?WA|A)(?=D)|[,X](?=R?[JN])")
_AND_DESIGNED_TO = re.compile("(?<=C)R?ET(?=R?V)")
_LEAD_IN_TO_NAME = re.compile(r",?(?:W?[wA]R?[VE][IT]?|X)I?D?$|,D?$|(?<=N)$")  # ", which we call"


class ShortTitle(NamedTuple):
    score: float
    words: list[str]  # Without the name.
    clues: Clues
    phrase: SentencePhrase


def short_titles(abstract: ParsedAbstract, name: WorkName | None) -> list[ShortTitle]:
    """Every wording that makes a title of a fitting length, best first."""
    terms = abstract.leading_terms()
    titles = _scored(_likely_phrases(abstract.sentences, name, terms), abstract, terms)
    if all(title.score < _GOOD_ENOUGH for title in titles):
        titles += _scored(_any_phrases(abstract.sentences), abstract, terms)
    return sorted(titles, key=lambda title: (title.score, title.words), reverse=True)


def fitting_length(words: list[str], name: str) -> int | None:
    """The length of the title, unless it is too short or too long, or says the name twice."""
    text = " ".join(words)
    length = len(f"{name}: {text}" if name else text)
    if not SHORTEST + 2 <= length < LONGEST - 2 or (name and _repeats(name, text)):
        return None
    return length


def _repeats(name: str, phrase: str) -> bool:
    if " " in name:
        return name.lower() in phrase.lower()
    return name in phrase.split() or (len(name) > 3 and not name.istitle() and name in phrase)


def _scored(phrases: Iterable[SentencePhrase], abstract: ParsedAbstract, terms: list[LeadingTerm]) -> list[ShortTitle]:
    titles = []
    for phrase in phrases:
        for words, clues in _wordings(phrase, abstract, terms):
            length = fitting_length(words, abstract.name)
            if not length:
                continue
            text = " ".join(words)
            size = len(words) + text.count("-")
            shape = {
                "one or two words": size < 3,
                "three words": size == 3,
                "says little": sum(map(says_something, text.replace("-", " ").split())) < 3,
                "long": length > _LONG,
                "very long": length > _VERY_LONG,
            }
            score = _FIT_WEIGHT * abstract.fit(words) + total_weight("phrases", clues + true_clues(shape))
            titles.append(ShortTitle(score, words, clues, phrase))
    return titles


def _wordings(
    phrase: SentencePhrase, abstract: ParsedAbstract, terms: list[LeadingTerm]
) -> Iterator[tuple[list[str], Clues]]:
    """The phrase alone, and followed by a leading term if it does not yet say what it is for."""
    with_short_forms = without_hype(phrase.words())
    words = abstract.spelt_out(with_short_forms)
    if not any(map(says_something, words)):
        return
    tags = phrase.tags
    stems = abstract.stems(words)
    said = set(stems)
    has_number = any(word[0].isdigit() and word[-1] != "D" for word in words)  # "3D" is none.
    traits = {
        phrase.form: True,
        "has a that clause": "W" in tags,
        "has a purpose": "for" in words,
        "has a count": "Q" in tags[1:] or "p" in tags or has_number,
        "has the": "the" in words,
        "repeats a word": len(said) < len(stems),
        "ends on a weak word": is_weak(words[-1]),
    }
    clues = phrase.clues + true_clues(traits)
    yield words, clues
    if words != with_short_forms and len(" ".join(words)) > _LONG_WHEN_SPELT_OUT:
        yield with_short_forms, (*clues, "keeps a short form")

    if phrase.form == "claim" or "W" in tags or "T" in tags or tags.count("I") > 1 or not BACKGROUND.isdisjoint(clues):
        return
    for term in terms:
        link = _link_to(term, phrase, words)
        if link and said.isdisjoint(term.head_stems):
            added = {
                f"term added with {link}": True,
                "term added late": "I" in tags,
                "term is no field": not term.is_field,
                "term from later on": term.sentence is not abstract.sentences[0],
            }
            yield [*words, link, *abstract.spelt_out(term.words)], clues + true_clues(added)


def _link_to(term: LeadingTerm, phrase: SentencePhrase, words: list[str]) -> str | None:
    """The preposition with which a term can follow a phrase, if it can."""
    is_purpose = phrase.form == "thing" or (phrase.form == "action" and term.is_task)
    link = "for" if is_purpose and "for" not in words else "in"
    if link in words or link == phrase.sentence.word_at(phrase.end):
        return None
    if term.is_field or (phrase.form == "thing" and link == "for" and term.may_be_purpose):
        return link
    return None


def _likely_phrases(
    sentences: list[Sentence], name: WorkName | None, terms: list[LeadingTerm]
) -> Iterator[SentencePhrase]:
    """The phrases in an abstract that could be its title."""
    if name:
        for rank, mention in enumerate(name.mentions[:3]):
            yield from _around_name(mention, ("later mention",) if rank else ())
    yield from _statements_and_questions(sentences, name)
    for term in terms:
        phrases = noun_phrases(term.sentence, term.start, "subject", ("leading term",), is_subject=True)
        yield from (phrase for phrase in islice(phrases, 2) if not re.search("[GTWC]", phrase.tags[len(term.words) :]))
    for sentence in sentences[:2]:
        if not sentence.by_authors:
            yield from _problems(sentence)
    yield from _opening(sentences[0])


def _any_phrases(sentences: list[Sentence]) -> Iterator[SentencePhrase]:
    """Early noun phrases, for an abstract that has no statement that we can use."""
    for sentence in sentences[:4]:
        for noun in islice(NOUN_PHRASE.finditer(sentence.tags), 12):
            phrases = noun_phrases(sentence, noun.start(), "subject", ("any phrase",), is_subject=True)
            yield from (phrase for phrase in islice(phrases, 3) if not re.search("[GTW]", phrase.tags[len(noun[0]) :]))


def _statements_and_questions(sentences: list[Sentence], name: WorkName | None) -> Iterator[SentencePhrase]:
    most_statements = 2 if name and name.mentions else len(_STATEMENT_RANKS)
    beside_name = ("statement beside a name",) if name else ()
    rank = 0
    for sentence in sentences:
        found = list(_statements(sentence, (_STATEMENT_RANKS[rank], *beside_name)))
        if found:
            yield from found
            rank += 1
            if rank == most_statements:
                return
        question = sentence.words[-1] == "?" and _QUESTION.search(sentence.tags)
        if question:
            start, end = question.span()
            if sentence.words[start].istitle() or sentence.words[start - 1] == ":":
                yield SentencePhrase(sentence, start, end, "claim", ("question",))


def _problems(sentence: Sentence) -> Iterator[SentencePhrase]:
    """What follows "the problem of" or "the task of"."""
    for noun in re.finditer("(?<=[DJ])NO", sentence.tags):
        if sentence.lower[noun.start()] in ("problem", "task"):
            yield from noun_phrases(sentence, noun.end(), "subject", ("the problem of",), is_subject=True)


def _opening(sentence: Sentence) -> Iterator[SentencePhrase]:
    """The subject of the first sentence."""
    introduction = _INTRODUCTORY_WORDS.match(sentence.tags)
    start = introduction.end() if introduction else 0
    passive = _PASSIVE.search(sentence.tags)
    if passive and sentence.lower[passive.start()] in ("is", "are"):
        verb = sentence.lower[passive.end() - 2]
        if verb in OFFERS or verb in STUDIES:
            return noun_phrases(sentence, start, "thing", ("offered in the passive",), is_subject=True)
    return noun_phrases(sentence, start, "subject", ("opening words",), is_subject=True)


def _statements(sentence: Sentence, clues: Clues) -> Iterator[SentencePhrase]:
    """What "we", "this paper" or "our method" does."""
    if not sentence.by_authors:
        return
    tags, lower = sentence.tags, sentence.lower
    for found in _AUTHORS_VERB.finditer(tags):
        verb = found.end() - 1
        subject = lower[found.start() : verb]
        if "w" in found[0] or not _PAPER.isdisjoint(subject):
            yield from _after_verb(sentence, verb, clues)
            second = _SECOND_VERB.search(tags, verb + 1)
            if second:
                yield from _after_verb(sentence, second.end() - 1, (*clues, "second verb"))
        elif subject[0] == "our" and not KINDS.isdisjoint(subject):
            yield from action(sentence, verb, (*clues, "what our method does"))

    authors = next((index for index, word in enumerate(lower) if word in ("we", "our", "this")), len(lower))
    for found in _BY_DOING.finditer(tags, authors):
        if lower[found.start()] != "by":
            continue
        if found.end() - 1 in sentence.offers:
            yield from description(sentence, found.end(), "thing", (*clues, "offered"))
        else:
            yield from action(sentence, found.start() + 1, (*clues, "by doing"))
    if tags[0] == "T":
        yield from action(sentence, 1, (*clues, "in order to"))
    for found in re.finditer("X(?=[JN])", tags):
        if lower[found.start()] in NAMING and sentence.words[found.end()].islower():
            yield from noun_phrases(sentence, found.end(), "subject", (*clues, "called"))


def _after_verb(sentence: Sentence, verb: int, clues: Clues) -> Iterator[SentencePhrase]:
    """What follows one of the authors' verbs, read as that verb requires."""
    word, tags, start = sentence.lower[verb], sentence.tags, verb + 1
    if tags.startswith("HT", start):
        yield from action(sentence, start + 2, (*clues, "intended"))
    elif tags[start] == "T" and word in _INTENDS:
        yield from action(sentence, start + 1, (*clues, "intended"))
    elif tags[start] == "H" and sentence.lower[start] != "whether":
        yield from claim(sentence, start, (*clues, "how or why"))
    elif tags[start] == "W" and word in REPORTS:
        yield from claim(sentence, start + 1, (*clues, "shown"))
    elif word in _OVERVIEWS:
        for phrase in description(sentence, start, "subject", (*clues, "studied")):
            yield phrase._replace(lead=("a", base_form(word), "of"))
    elif word in OFFERS:
        if tags.startswith("TD", start):
            start += 1
        yield from description(sentence, start, "thing", (*clues, "offered"))
        again = _DESCRIBED_AGAIN.match(tags, start)
        if again:
            yield from description(sentence, again.end(), "thing", (*clues, "offered", "described again"))
    elif word in STUDIES:
        if tags[start] in ("I", "T") and word.startswith(("focus", "deal", "concern")):
            start += 1
        yield from description(sentence, start, "subject", (*clues, "studied"))
    elif word in GIVES:
        yield from description(sentence, start, "thing", (*clues, "given"))
    elif word in _USES:
        yield from description(sentence, start, "thing", (*clues, "used"))
    elif tags[verb] != "E":
        yield from action(sentence, verb, (*clues, "tested" if word in TESTS else "done"))


def _around_name(mention: Mention, clues: Clues) -> Iterator[SentencePhrase]:
    """What a name stands for, what it is said to be, and what it is said to do."""
    sentence, start, end = mention.sentence, mention.start, mention.end
    tags = sentence.tags
    if mention.in_brackets:
        phrases = noun_phrases(sentence, start, "thing", (*clues, "long form"), is_subject=True)
        yield from (phrase for phrase in phrases if phrase.end >= end)
    elif mention.is_spelt_out_after():
        spelt = tagged(sentence.asides[end - 1][1:-1])
        phrases = noun_phrases(spelt, 0, "thing", (*clues, "long form"))
        yield from (phrase for phrase in phrases if phrase.end == len(spelt.words))

    definition = _DEFINITION.match(tags, end)
    if definition:
        how = "defined" if tags[definition.end()] == "D" else "defined without an article"
        yield from description(sentence, definition.end(), "thing", (*clues, how))
        for aim in _AND_DESIGNED_TO.finditer(tags, end):
            yield from action(sentence, aim.end(), (*clues, "what it is for"))
    elif tags[end] == "M":
        yield from action(sentence, end + 1, (*clues, "what it does"))
    elif tags[end] in ("S", "R"):
        yield from action(sentence, end, (*clues, "what it does"))
    has_comma = tags.startswith((",T", ",I"), end)
    yield from purpose(sentence, end + has_comma, (*clues, "what it is for"))
    yield from _before_name(mention, clues)


def _before_name(mention: Mention, clues: Clues) -> Iterator[SentencePhrase]:
    """Read "we propose a method, called OWL, for X" as "we propose a method for X"."""
    sentence = mention.sentence
    offer = sentence.offer_before(mention.start)
    if offer is None:
        return
    lead_in = _LEAD_IN_TO_NAME.search(sentence.tags[offer + 1 : mention.start])
    if lead_in:
        has_comma = sentence.tags[mention.end] == ","
        rest = sentence.without(offer + 1 + lead_in.start(), mention.end + has_comma)
        yield from description(rest, offer + 1, "thing", (*clues, "described before its name"))
