"""The phrases of a sentence that can stand as a title, and where each may end. Patterns run over tags: see words.py."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import (
    EMPTY_KINDS,
    FINITE_VERBS,
    KINDS,
    NOUNS_AND_ADJECTIVES,
    OFFERS,
    UNFINISHED,
    VERBS,
    Clues,
    base_form,
    gerund,
    is_weak,
    verb_forms,
    word_list,
)

# Modifiers and their noun, as in "fast and robust nest detection".
CORE = r"(?:R{0,2}J(?:,?C(?=R?J)|,(?=R?J))?|N(?:C(?=NN|Nn|JN)|,(?=JN[^,C]))?|n(?=N)){0,9}[Nn]"
_NOUN = rf"(?:Q?[Dp]|Q)?{CORE}"
_NOUNS = rf"{_NOUN}(?:(?:,{_NOUN}){{1,4}},?C{_NOUN}(?![VSAM]))?"
_ACTION = rf"R?G(?:CR?G)?(?:[IT]?{_NOUNS})?"
_PREDICATE = rf"R?[VS](?:CR?[VS])?(?:TR?V)?[IOT]?{_NOUNS}"
NOUN_PHRASE = re.compile(_NOUNS)
ACTION = re.compile(_ACTION)
PREDICATE = re.compile(_PREDICATE)
CLAUSE = re.compile(r"[DJNnGR][DJNnGROITC]{0,10}?(?<=[Nn])R?[MA]?R?[VSA][DJNnGREOITCVQ]{0,12}[NnJER](?=\.|,[GW])")
# One more piece that a phrase can go on with, such as "for X", "using X" or "that does X".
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
_LONGEST_CLAIM = 15
_LONGEST_FILLER = 7
_MOST_UNWRAPPINGS = 2
_MOST_CLUES = 6  # With this many, a phrase has been cut down enough.
_TAKES_A_PARTNER = VERBS + "IQ"

_WRAPPERS = word_list("wrappers")
_MEANS = verb_forms("means")
_EMPTY_VERBS = verb_forms("empty_verbs")
_TELLING_HEADS = ("study", "analysis", "survey", "perspective")
_VAGUE_HEADS = ("challenge", "issue", "gap", "limitation", "result", "alternative", "question")
_LINK = re.compile(r",?(?:WM?|R?[EJ]?T|E[IT]|JO|I|WA[EJ][TOI]|W?ST)(?=R?[VSG])|(?=R?G)")
_LEADING_VERBS = re.compile(r"R?[VS](?:CR?[VS])?")
_ONE_VERB = re.compile("R?[VSG]")
_MORE_MODIFIERS = re.compile(",R?J[Nn,C]|C[JN]")
_BARE_SUBJECT = re.compile("D[Nn][VSAM]")

Form = Literal["thing", "subject", "action", "claim"]  # What is offered, what is studied, what is done, what is found.


class SentencePhrase(NamedTuple):
    sentence: Sentence
    start: int
    end: int
    form: Form
    clues: Clues
    lead: tuple[str, ...] = ()  # Words of our own, such as "a survey of".

    @property
    def tags(self) -> str:
        return self.sentence.tags[self.start : self.end]

    def words(self) -> list[str]:
        """Its words, with a leading verb in its -ing form."""
        words, tags = self.sentence.words[self.start : self.end], self.tags
        verbs = self.form == "action" and _LEADING_VERBS.match(tags)
        if verbs:
            for index in range(verbs.end()):
                if tags[index] in FINITE_VERBS:
                    words[index] = gerund(words[index])
            return words[1:] if tags[0] == "R" else words
        if "question" in self.clues and words[-1] != "?":
            words.append("?")
        return [*self.lead, *words]


def noun_phrases(
    sentence: Sentence, start: int, form: Form, clues: Clues, is_subject: bool = False
) -> Iterator[SentencePhrase]:
    """The noun phrase at `start`, at each length that it can have. Only a subject may stop before a verb."""
    head = ACTION if sentence.tags[start] == "G" else NOUN_PHRASE
    for end, ending in _endings(sentence, start, head, is_subject):
        yield SentencePhrase(sentence, start, end, form, (*clues, ending))


def description(sentence: Sentence, start: int, form: Form, clues: Clues) -> Iterator[SentencePhrase]:
    """A noun phrase, and what is left of it without "the problem of" or "a method for"."""
    noun = NOUN_PHRASE.match(sentence.tags, start)
    if not noun:
        if sentence.tags.startswith(("G", "RG"), start):
            yield from action(sentence, start, clues)
        return
    end = noun.end()
    head = base_form(sentence.lower[end - 1])
    content = [sentence.words[at] for at in range(start, end) if sentence.tags[at] in NOUNS_AND_ADJECTIVES]
    is_bare = all(map(is_weak, content)) and head not in _TELLING_HEADS
    if head not in KINDS and ("given" in clues or "used" in clues) and sentence.tags[end - 1] == "n":
        form = "subject"
    if sentence.tags[end] == "O" and head in _WRAPPERS and clues.count("unwrapped") < _MOST_UNWRAPPINGS:
        yield from description(sentence, end + 1, form, (*clues, "unwrapped"))
        if is_bare:
            return
    if head in _VAGUE_HEADS:
        clues = (*clues, "vague head", "vague head")
    yield from noun_phrases(sentence, start, form, (*clues, "vague head") if is_bare else clues)
    if head in EMPTY_KINDS and len(clues) < _MOST_CLUES:
        yield from purpose(sentence, end, (*clues, "without a vague head" if is_bare else "without its head"))


def purpose(sentence: Sentence, start: int, clues: Clues) -> Iterator[SentencePhrase]:
    """What follows "a method" or a name: "that learns X", "for learning X", "for X"."""
    word = sentence.word_at(start)
    link = _LINK.match(sentence.tags, start)
    if link and (sentence.tags[start] != "I" or word in ("for", "by")):
        phrases = action(sentence, link.end(), clues)
    elif not link and word in ("for", "to"):
        phrases = description(sentence, start + 1, "subject", clues)
    else:
        return
    # In "a method for X that does Y", the clause is about the method and cannot stay with X.
    yield from (phrase for phrase in phrases if "W" not in phrase.tags)


def action(sentence: Sentence, start: int, clues: Clues) -> Iterator[SentencePhrase]:
    """A verb with its object. A verb that says nothing of the work is passed over."""
    verb = _ONE_VERB.match(sentence.tags, start)
    if not verb:
        return
    after = verb.end()
    word = sentence.lower[after - 1]
    if word in _MEANS or (word in OFFERS and word not in ("designing", "constructing", "building")):
        if sentence.tags[after] == "G":
            yield from action(sentence, after, clues)
            return
        if sentence.tags[after] == "O" or sentence.word_at(after) == "on":
            after += 1
        yield from noun_phrases(sentence, after, "subject", (*clues, "without its verb"))
    elif word in _EMPTY_VERBS:
        if sentence.tags.startswith("TV", after):
            yield from action(sentence, after + 1, clues)
    else:
        head = ACTION if verb[0].endswith("G") else PREDICATE
        for end, ending in _endings(sentence, start, head):
            yield SentencePhrase(sentence, start, end, "action", (*clues, ending))


def claim(sentence: Sentence, start: int, clues: Clues) -> Iterator[SentencePhrase]:
    """A whole clause, since cutting a finding short could change it."""
    opens_with_how = sentence.tags[start] == "H"
    clause = CLAUSE.match(sentence.tags, start + opens_with_how)
    if not clause or len(clause[0]) > _LONGEST_CLAIM:
        return
    refers_back = sentence.word_at(start) == "the" and _BARE_SUBJECT.match(sentence.tags, start)
    if not refers_back and POINTS_ELSEWHERE.isdisjoint(sentence.lower[start : clause.end()]):
        yield SentencePhrase(sentence, start, clause.end(), "claim", clues)


def _endings(
    sentence: Sentence, start: int, head: re.Pattern[str], is_subject: bool = False
) -> Iterator[tuple[int, str]]:
    """Each place where the phrase at `start` can stop, with a clue to how natural a stop it is."""
    tags, lower = sentence.tags, sentence.lower
    step = head.match(tags, start)
    needs: list[str] | None = None  # The partners that are awaited.
    while step and step.end() - start <= _MOST_WORDS:
        begin, end = step.span()
        if _spoils_phrase(sentence, begin, end) or (begin == start and "p" in step[0]):
            return
        for index in range(begin, end):
            word = lower[index]
            if needs and word in needs:
                needs = None
            elif word in _NEEDS:
                is_by_making = word == "making" and index == begin + 1
                if tags[index] in _TAKES_A_PARTNER or tags[index + 1] == "O" or is_by_making:
                    needs = _NEEDS[word]
        if needs is None:
            ending = _ending(sentence, end, is_subject)
            if ending:
                yield end, ending
        step = _TAIL.match(tags, end)


def _spoils_phrase(sentence: Sentence, begin: int, end: int) -> bool:
    """Whether these words are filler, lean on another part of the abstract, or run on into a name."""
    tags, words, lower = sentence.tags, sentence.words, sentence.lower
    if tags[begin] in ("I", "C") and _FILLER.match(" ".join(lower[begin : begin + _LONGEST_FILLER])):
        return True
    for index in range(begin, end):
        word = lower[index]
        if word in POINTS_ELSEWHERE or (word == "following" and tags[index - 1] == "D"):
            return True
        if word in KINDS and word == words[index] and index + 1 < end and words[index + 1].istitle():
            return True
    return _refers_back(sentence, end) and tags[end] != "O"


def _refers_back(sentence: Sentence, end: int) -> bool:
    """Whether the last words are like "the problem": something that the abstract has already told of."""
    return sentence.lower[end - 2] == "the" and is_weak(sentence.lower[end - 1])


def _ending(sentence: Sentence, end: int, is_subject: bool) -> str | None:
    """The clue for stopping here, or None if that would sound cut off."""
    tags, last = sentence.tags, sentence.lower[end - 1]
    following = tags[end]
    if base_form(last) in UNFINISHED and not (tags[end - 2] == "N" and following in (".", ",")):
        return None
    if last.endswith(("-", "'s", "’s")) or len(last) == 1 or not last[0].isalpha():
        return None
    if _refers_back(sentence, end) or sentence.word_at(end) in ("into", "than", "between"):
        return None
    if _VERB.match(tags, end):
        return "ends before its verb" if is_subject else None
    if tags[end - 1] == "G" and following != ".":
        return None
    if _MORE_MODIFIERS.match(tags, end) and ("-" in last or tags[end - 2] == "D"):
        return None
    return _ENDINGS.get(following)
