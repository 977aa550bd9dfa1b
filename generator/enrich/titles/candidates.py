"""Phrases in an abstract that could be its title."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.enrich.titles.grammar import ACTION, NOUN_PHRASE, PREDICATE, endings
from generator.enrich.titles.names import NAMING, OFFERS, Mention, Name
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import EMPTY_KINDS, base_form, gerund, is_weak

_STUDIES = re.compile(
    r"(?:stud(?:y|ie)|investigat|consider|explor|examin|address|tackl|analy[sz]|focus|revisit|review|survey|discuss|deal"
    r"|concern|initiat|conduct|perform|provid|giv|deriv|establish|obtain|prov|report|formulat|identif(?:y|ie)|demonstrat"
    r"|show|tak|mak|advocat|defin|formaliz|us|employ|leverag|utiliz|adopt|aim|seek|attempt|argu|find|observ)(?:e|es|s|d|ed)?"
)
_SHOWS = re.compile(r"(?:show|prove|demonstrate|find|argue|reveal|establish|discover)s?")
_PURPOSE = re.compile(r"(?:propose|aim|seek|attempt|strive|try|want|learn|how|is)s?")
_WRAPPER = re.compile(
    r"(?:problem|task|question|issue|challenge|concept|notion|idea|use|possibility|setting|case|family|class|set|series"
    r"|type|kind|topic|context|framework|study|suite|number|variety|range)s?"
)
_MEANS = frozenset(("use", "employ", "utilize", "adopt", "aim", "seek", "try", "attempt", "consist", "achieve", "outperform", "require", "contain", "include", "comprise", "provide", "work", "rely", "offer", "show", "yield", "involve", "lead", "obtain", "perform", "allow", "address", "overcome", "surpass", "result", "focus"))  # fmt: skip
_AUTHORS_VERB = re.compile(r"(?:w|PJ?N,?w?)R*(?:[AM]R*)?(?:[VS]CR?)?[VSE]")
_LINK = re.compile(r",?(?:WM?|R?[EJ]?T|E[IT]|JO|I|WA[EJ][TOI])(?=R?[VSG])|R?(?=G)")
_CLAUSE = re.compile(r"[DJNnGR][DJNnGROIC]*?[Nn]R?[MA]?R?[VSA][DJNnGREOITCVQ]*[NnJER](?=\.|,[GWCX]|X)")
_PAPER = frozenset(
    ("paper", "work", "study", "article", "report", "thesis", "chapter", "research", "survey", "note", "review")
)


class Candidate(NamedTuple):
    sentence: Sentence
    start: int
    end: int
    form: str  # "thing", "subject", "action" or "claim"
    merit: float  # Of where it was found and where it stops, before its words are weighed.

    def words(self) -> list[str]:
        """With a leading verb as its -ing form."""
        words, tags = self.sentence.words[self.start : self.end], self.sentence.tags[self.start : self.end]
        if verbs := re.match(r"R?[VS](?:CR?[VS])?", tags):
            for index in range(verbs.end()):
                words[index] = gerund(words[index]) if tags[index] in "VS" else words[index]
        return words


def candidates(sentences: list[Sentence], name: Name | None) -> Iterator[Candidate]:
    for rank, mention in enumerate(name.mentions[:3] if name else ()):
        yield from _around_name(mention, 1 - 0.25 * rank)
    rank = 0
    for sentence in sentences:
        for verb in _authors_verbs(sentence):
            if found := list(_after_verb(sentence, verb, (0.6 if name else 0.9) - 0.15 * rank)):
                yield from found
                rank += 1
        if rank > 3:
            break
    opening = sentences[0]
    start = clause.end() if (clause := re.match(r"[RIX][^,]{0,8},", opening.tags)) else 0
    yield from _phrases(opening, start, "subject", -0.2, is_subject=True)
    if passive := re.search(r"AR?E[.ITC,]", opening.tags):
        verb = opening.lower[passive.end() - 2]
        if OFFERS.fullmatch(verb) or _STUDIES.fullmatch(verb):
            yield from _phrases(opening, start, "thing", 0.7, is_subject=True)


def _authors_verbs(sentence: Sentence) -> Iterator[int]:
    """Where "we" or "this paper" does something."""
    for found in _AUTHORS_VERB.finditer(sentence.tags):
        if "w" in found[0] or not _PAPER.isdisjoint(sentence.lower[found.start() : found.start() + 3]):
            yield found.end() - 1
    for found in re.finditer("IR?G", sentence.tags):
        if sentence.lower[found.start()] == "by" and OFFERS.fullmatch(sentence.lower[found.end() - 1]):
            yield found.end() - 1


def _after_verb(sentence: Sentence, verb: int, merit: float) -> Iterator[Candidate]:
    word, tags, start = sentence.lower[verb], sentence.tags, verb + 1
    if tags[start] == "H" and tags[start + 1] == "T":
        yield from _action(sentence, start + 2, merit)
    elif tags[start] == "T" and _PURPOSE.fullmatch(word):
        yield from _action(sentence, start + 1, merit - 0.1)
    elif tags[start] == "H" or (tags[start] == "W" and _SHOWS.fullmatch(word)):
        if (clause := _CLAUSE.match(tags, start + 1)) and len(clause[0]) <= 15 and sentence.lower[start] != "whether":
            yield Candidate(sentence, start + (tags[start] == "W"), clause.end(), "claim", merit - 0.1)
    elif OFFERS.fullmatch(word):
        yield from _description(sentence, start, merit)
        if renamed := re.match(r"D?[JNn]+[,X](?=D)", tags[start:]):
            yield from _description(sentence, start + renamed.end(), merit - 0.1)
    elif _STUDIES.fullmatch(word):
        start += tags[start] in "IT" and word.startswith(("focus", "deal", "concern", "aim", "report"))
        is_means = word.startswith(("us", "employ", "leverag", "utiliz", "adopt", "tak", "mak", "show", "demonstr"))
        yield from _description(sentence, start, merit - (0.5 if is_means else 0.05), "subject")
    elif tags[verb] != "E":
        yield from _action(
            sentence,
            verb,
            merit - (0.6 if word.startswith(("evaluat", "validat", "test", "compar", "verif", "appl")) else 0.2),
        )


def _around_name(mention: Mention, merit: float) -> Iterator[Candidate]:
    sentence, start, end = mention.sentence, mention.start, mention.end
    tags = sentence.tags
    if mention.in_brackets:
        yield from (found for found in _phrases(sentence, start, "thing", merit + 0.1, True) if found.end >= end)
    elif (aside := sentence.asides.get(end - 1)) and (spelt := _spelt_out(aside, sentence.words[start])):
        yield Candidate(spelt, 0, len(spelt.words), "thing", merit)
    if definition := re.match(r"(?:[,X]|,?WA|A|,?I)(?=D)|[,X](?=[JN])", tags[end:]):
        if "I" not in definition[0] or sentence.lower[end + definition.end() - 1] == "as":
            yield from _description(
                sentence, end + definition.end(), merit - (0 if tags[end + definition.end()] == "D" else 0.3)
            )
    elif tags[end : end + 1] in "SMR":
        yield from _action(sentence, end + (tags[end] == "M"), merit - 0.45)
    yield from _purpose(sentence, end + (tags[end : end + 2] in (",T", ",I")), merit - 0.15)
    if start and (sentence.lower[start - 1] in NAMING or tags[start - 1] == ","):
        for verb in _authors_verbs(sentence):
            if verb < start and OFFERS.fullmatch(sentence.lower[verb]):
                yield from _description(sentence, verb + 1, merit)


def _spelt_out(aside: str, name: str) -> Sentence | None:
    """The long form in "OWL (Online Weight Learning)"."""
    words = re.sub(r"^(?:short for|for|stands for) ", "", aside[1:-1]).split()
    is_long_form = 2 <= len(words) <= 10 and words[0][0].lower() == name[0].lower()
    if is_long_form and all(re.fullmatch(r"[\w'’&-]+,?", word) for word in words):
        return Sentence(words, [word.lower() for word in words], "N" * len(words) + ".")
    return None


def _description(sentence: Sentence, start: int, merit: float, form: str = "thing") -> Iterator[Candidate]:
    """A noun phrase, and what is left of it without "the problem of" or "a method for"."""
    if not (noun := NOUN_PHRASE.match(sentence.tags, start)):
        yield from _action(sentence, start, merit - 0.1) if sentence.tags[start] == "G" else ()
        return
    end, head = noun.end(), sentence.lower[noun.end() - 1]
    is_bare = all(is_weak(word) for word, tag in zip(sentence.words[start:end], noun[0], strict=True) if tag in "NnJ")
    if sentence.tags[end] == "O" and _WRAPPER.fullmatch(head):
        yield from _description(sentence, end + 1, merit + 0.05, form)
        if is_bare:
            return
    yield from _phrases(sentence, start, form, merit - (0.3 if is_bare else 0))
    if base_form(head) in EMPTY_KINDS:
        yield from _purpose(sentence, end, merit - (0.05 if is_bare else 0.25))


def _purpose(sentence: Sentence, start: int, merit: float) -> Iterator[Candidate]:
    """What follows "a method" or a name: "that learns X", "for learning X", "for X"."""
    word = sentence.lower[start] if start < len(sentence.lower) else ""
    if link := _LINK.match(sentence.tags, start):
        yield from (
            _action(sentence, link.end(), merit - (0.2 if word in ("by", "without", "using") else 0))
            if word != "without"
            else ()
        )
    elif word in ("for", "to"):
        yield from _description(sentence, start + 1, merit, "subject")


def _action(sentence: Sentence, start: int, merit: float) -> Iterator[Candidate]:
    if not (verb := re.match("R?[VSG]", sentence.tags[start:])):
        return
    word = base_form(sentence.lower[start + verb.end() - 1])
    if word in _MEANS or word in map(gerund, _MEANS) or OFFERS.fullmatch(word):
        yield from _phrases(sentence, start + verb.end(), "subject", merit - 0.4)
        return
    for end, loss in endings(sentence, start, ACTION if verb[0][-1] == "G" else PREDICATE):
        yield Candidate(sentence, start, end, "action", merit - 0.3 * loss)


def _phrases(sentence: Sentence, start: int, form: str, merit: float, is_subject: bool = False) -> Iterator[Candidate]:
    head = ACTION if sentence.tags[start] == "G" else NOUN_PHRASE
    for end, loss in endings(sentence, start, head, is_subject):
        yield Candidate(sentence, start, end, form, merit - 0.3 * loss)
