"""The phrases of a sentence that can stand as a title, and where each may end. Patterns run over tags: see words.py."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.enrich.titles.clues import Clues
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import (
    EMPTY_KINDS,
    KINDS,
    OFFERS,
    UNFINISHED,
    base_form,
    gerund,
    is_weak,
    verb_forms,
    word_list,
)

CORE = r"(?:R{0,2}J(?:,?C(?=R?J)|,(?=R?J))?|N(?:C(?=NN|Nn|JN)|,(?=JN[^,C]))?|n(?=N)){0,9}[Nn]"
_NOUN = rf"(?:Q?[Dp]|Q)?{CORE}"
_NOUNS = rf"{_NOUN}(?:(?:,{_NOUN}){{1,4}},?C{_NOUN}(?![VSAM]))?"
_ACTION = rf"R?G(?:CR?G)?(?:[IT]?{_NOUNS})?"
_PREDICATE = rf"R?[VS](?:CR?[VS])?(?:TR?V)?[IOT]?{_NOUNS}"
NOUN_PHRASE = re.compile(_NOUNS)
ACTION = re.compile(_ACTION)
PREDICATE = re.compile(_PREDICATE)
CLAUSE = re.compile(r"[DJNnGR][DJNnGROITC]{0,10}?(?<=[Nn])R?[MA]?R?[VSA][DJNnGREOITCVQ]{0,12}[NnJER](?=\.|,[GW])")
_TAIL = re.compile(
    rf"(?:(?:WM?A)?R?[EJ])?R?(?:[IOT](?:{_NOUNS}|{_ACTION})|T{_PREDICATE})"
    rf"|R?G[IT]?{_NOUNS}|WM?{_PREDICATE}|C(?:{_NOUN}|{_ACTION})"
)
_VERB = re.compile("R*[VSAM]")
# Once one of these words is in a phrase, it cannot end until one of its partners has come.
_PARTNERS = {
    "impact effect influence": "on in",
    "between both": "and",
    "transform convert translate turn map decompose divide split partition": "into to",
    "treat cast view formulate reformulate frame regard recast": "as",
    "allow encourage force teach apply extend adapt application": "to for",
    "replace equip endow combine integrate supplement augment": "with and into by",
    "make let help take bring": "",
}
_NEEDS = {
    form: partners.split()
    for words, partners in _PARTNERS.items()
    for word in words.split()
    for form in (word, word + "s", gerund(word))
}
_FILLER = re.compile(
    r"in (?:order|terms|addition|particular|contrast|practice|turn)\b|as well|with respect"
    r"|as a (?:result|means|way|solution)"
    r"|at the same|on the (?:one|other)|in an? (?:\S+ ){1,4}(?:way|manner|fashion)|but |than |by up|at least|at most"
    r"|from an? \S+ (?:perspective|angle|viewpoint)|\S+ the following"
)
POINTS_ELSEWHERE = frozenset(
    ["above", "aforementioned", "former", "latter", "previous", "existing", "proposed", "resulting", "said", "same"]
)
_ENDINGS = {
    **dict.fromkeys(".,X", "ends with its clause"),
    **dict.fromkeys("WG", "ends before a clause"),
    **dict.fromkeys("EJR", "ends before a modifier"),
    "I": "ends before a preposition",
    "T": "ends before to",
    "C": "ends before and",
}
_MOST_WORDS = 20


def endings(
    sentence: Sentence, start: int, head: re.Pattern[str], is_subject: bool = False
) -> Iterator[tuple[int, str]]:
    """Each place where the phrase at `start` can stop, with a clue to how natural a stop it is."""
    tags, lower = sentence.tags, sentence.lower
    step = head.match(tags, start)
    needs: list[str] | None = None
    while step and step.end() - start <= _MOST_WORDS:
        begin, end = step.span()
        if tags[begin] in "IC" and _FILLER.match(" ".join(lower[begin : begin + 7])):
            return
        for index in range(begin, end):
            word = lower[index]
            runs_into_name = (
                word in KINDS
                and word == sentence.words[index]
                and index + 1 < end
                and sentence.words[index + 1].istitle()
            )
            if (
                word in POINTS_ELSEWHERE
                or (word == "following" and tags[index - 1] == "D")
                or runs_into_name
                or (tags[index] == "p" and begin == start)
            ):
                return
            if needs and word in needs:
                needs = None
            elif word in _NEEDS and (
                tags[index] in "VSGIQ" or tags[index + 1] == "O" or (word == "making" and begin + 1 == index)
            ):
                needs = _NEEDS[word]
        if lower[end - 2] == "the" and is_weak(lower[end - 1]) and tags[end] != "O":
            return  # "The problem" is one that the abstract has already told of.
        if needs is None and (ending := _ending(sentence, end, is_subject)):
            yield end, ending
        step = _TAIL.match(tags, end)


def _ending(sentence: Sentence, end: int, is_subject: bool) -> str | None:
    tags, last = sentence.tags, sentence.lower[end - 1]
    following, word = tags[end], sentence.lower[end] if tags[end] != "." else ""
    if base_form(last) in UNFINISHED and not (tags[end - 2] == "N" and following in ".,"):
        return None
    if last.endswith("-") or (sentence.lower[end - 2] == "the" and is_weak(last)):
        return None
    if word in ("into", "than", "between") or last.endswith(("'s", "’s")) or len(last) == 1 or not last[0].isalpha():
        return None
    if _VERB.match(tags, end):
        return "ends before its verb" if is_subject else None
    if tags[end - 1] == "G" and following != ".":
        return None
    if re.match(",R?J[Nn,C]|C[JN]", tags[end : end + 4]) and ("-" in last or tags[end - 2] == "D"):
        return None  # Inside a list of modifiers.
    return _ENDINGS.get(following)


Form = Literal["thing", "subject", "action", "claim"]  # What is offered, what is studied, what is done, what is found.

_WRAPPERS = word_list("wrappers")
_MEANS = verb_forms("means")
_EMPTY_VERBS = verb_forms("empty_verbs")
_LINK = re.compile(r",?(?:WM?|R?[EJ]?T|E[IT]|JO|I|WA[EJ][TOI]|W?ST)(?=R?[VSG])|(?=R?G)")
_LEADING_VERBS = re.compile(r"R?[VS](?:CR?[VS])?")


class SentencePhrase(NamedTuple):
    sentence: Sentence
    start: int
    end: int
    form: Form
    clues: Clues
    lead: tuple[str, ...] = ()  # Words of our own, such as "a survey of".

    def words(self) -> list[str]:
        """With a leading verb as its -ing form."""
        words, tags = self.sentence.words[self.start : self.end], self.sentence.tags[self.start : self.end]
        if self.form == "action" and (verbs := _LEADING_VERBS.match(tags)):
            for index in range(verbs.end()):
                words[index] = gerund(words[index]) if tags[index] in "VS" else words[index]
            return words[tags[0] == "R" :]
        return [*self.lead, *words, *(["?"] if "question" in self.clues and words[-1] != "?" else [])]


def noun_phrases(
    sentence: Sentence, start: int, form: Form, clues: Clues, is_subject: bool = False
) -> Iterator[SentencePhrase]:
    head = ACTION if sentence.tags[start] == "G" else NOUN_PHRASE
    for end, ending in endings(sentence, start, head, is_subject):
        yield SentencePhrase(sentence, start, end, form, (*clues, ending))


def description(sentence: Sentence, start: int, form: Form, clues: Clues) -> Iterator[SentencePhrase]:
    """A noun phrase, and what is left of it without "the problem of" or "a method for"."""
    if not (noun := NOUN_PHRASE.match(sentence.tags, start)):
        if sentence.tags.startswith(("G", "RG"), start):
            yield from action(sentence, start, clues)
        return
    end, head = noun.end(), base_form(sentence.lower[noun.end() - 1])
    is_bare = all(is_weak(word) for word, tag in zip(sentence.words[start:end], noun[0], strict=True) if tag in "NnJ")
    is_bare = is_bare and head not in ("study", "analysis", "survey", "perspective")
    if head not in KINDS and ("given" in clues or "used" in clues) and sentence.tags[end - 1] == "n":
        form = "subject"
    if sentence.tags[end] == "O" and head in _WRAPPERS and clues.count("unwrapped") < 2:
        yield from description(sentence, end + 1, form, (*clues, "unwrapped"))
        if is_bare:
            return
    if head in ("challenge", "issue", "gap", "limitation", "result", "alternative", "question"):
        clues = (*clues, "vague head", "vague head")
    yield from noun_phrases(sentence, start, form, (*clues, "vague head") if is_bare else clues)
    if head in EMPTY_KINDS and len(clues) < 6:
        yield from purpose(sentence, end, (*clues, "without a vague head" if is_bare else "without its head"))


def purpose(sentence: Sentence, start: int, clues: Clues) -> Iterator[SentencePhrase]:
    """What follows "a method" or a name: "that learns X", "for learning X", "for X"."""
    word = sentence.lower[start] if start < len(sentence.lower) else ""
    if link := _LINK.match(sentence.tags, start):
        if sentence.tags[start] != "I" or word in ("for", "by"):
            yield from _without_clause(action(sentence, link.end(), clues))
    elif word in ("for", "to"):
        yield from _without_clause(description(sentence, start + 1, "subject", clues))


def _without_clause(phrases: Iterator[SentencePhrase]) -> Iterator[SentencePhrase]:
    """In "a method for X that does Y", the clause is about the method and cannot stay with X."""
    return (phrase for phrase in phrases if "W" not in phrase.sentence.tags[phrase.start : phrase.end])


def action(sentence: Sentence, start: int, clues: Clues) -> Iterator[SentencePhrase]:
    if not (verb := re.match("R?[VSG]", sentence.tags[start : start + 2])):
        return
    word, after = sentence.lower[start + verb.end() - 1], start + verb.end()
    if word in _MEANS or (word in OFFERS and word not in ("designing", "constructing", "building")):
        if sentence.tags[after] == "G":
            yield from action(sentence, after, clues)
            return
        after += sentence.tags[after] == "O" or sentence.lower[after : after + 1] == ["on"]
        yield from noun_phrases(sentence, after, "subject", (*clues, "without its verb"))
    elif word in _EMPTY_VERBS:
        if sentence.tags.startswith("TV", after):
            yield from action(sentence, after + 1, clues)
    else:
        for end, ending in endings(sentence, start, ACTION if verb[0][-1] == "G" else PREDICATE):
            yield SentencePhrase(sentence, start, end, "action", (*clues, ending))


def claim(sentence: Sentence, start: int, clues: Clues) -> Iterator[SentencePhrase]:
    """Only a whole clause will do, since cutting a finding short could change it."""
    clause = CLAUSE.match(sentence.tags, start + (sentence.tags[start] == "H"))
    refers_back = sentence.lower[start : start + 1] == ["the"] and re.match("D[Nn][VSAM]", sentence.tags[start:])
    if (
        clause
        and not refers_back
        and len(clause[0]) <= 15
        and POINTS_ELSEWHERE.isdisjoint(sentence.lower[start : clause.end()])
    ):
        yield SentencePhrase(sentence, start, clause.end(), "claim", clues)
