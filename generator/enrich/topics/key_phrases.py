"""A paper's key phrases, from which topics are discovered. This is the cached, per-paper part."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from math import log2
from typing import NamedTuple

from generator.enrich.analysis.common_words import COMMON_WORDS, read_word_list
from generator.enrich.analysis.paper_text import PaperText, Part
from generator.enrich.analysis.terms import stem
from generator.enrich.analysis.words import PUNCTUATION, acronym_in, is_ideograph, join_words

# How well a phrase would serve as a name, from "only as part of a longer one" to "an author chose it".
FRAGMENT, ENDING, WHOLE, KEYWORD = range(4)
CENTRAL = 1.0  # The strength at which a paper is about a phrase.

_MOST_PHRASES = 20
_LONGEST_PHRASE = 4
_LONGEST_KEYWORD = 6
_SHORT_LIST = 7
_GENERIC_WORDS = read_word_list("generic_words.txt")
# A medical subject heading has qualifiers, as in "Neoplasms/diagnosis".
_QUALIFIER = re.compile(r"(?<=\w{4})/.*|\([^()]*\)")
_NOT_A_NOUN = re.compile(r".*(?:[^e]ed|ly|ive|ous|ful|less|[ai]ble|ical|ional|ular|etic|ific|ize|ify)")


class KeyPhrase(NamedTuple):
    key: str  # From `phrase_key`.
    wording: str
    form: int
    strength: float


def phrase_key(bases: Iterable[str]) -> str:
    return " ".join(map(stem, bases))


def key_phrases(text: PaperText) -> list[tuple[str, str, int, float]]:
    """A job for the workers. It gives each `KeyPhrase` as a plain tuple, strongest first."""
    title, abstract, _ = text.parts()
    keywords = [Part.of(_QUALIFIER.sub("", keyword)) for keyword in text.subjects()]
    wordings: dict[str, list[str]] = {}
    forms: dict[str, int] = {}

    def count(parts: list[Part]) -> Counter[str]:
        keys = []
        for part in parts:
            for start, end, form in _spans(part):
                keys.append(key := phrase_key(part.bases[start:end]))
                if form > forms.get(key, -1):
                    forms[key], wordings[key] = form, part.words[start:end]
        return Counter(keys)

    in_abstract, in_title, in_keywords = count([abstract]), count([title]), count(keywords)
    for words, bases in keywords:
        if 0 < len(words) <= _LONGEST_KEYWORD and PUNCTUATION.isdisjoint(bases) and not all(map(_is_generic, bases)):
            key = phrase_key(bases)
            in_keywords[key], forms[key] = 1, KEYWORD
            if not any(map(acronym_in, wordings.get(key, ()))):
                wordings[key] = words

    # Databases add broad headings such as "Medicine" to long lists, so there the text has to bear a keyword out.
    keyword_strength = CENTRAL if len(keywords) <= _SHORT_LIST else 0.55
    phrases = []
    for key, form in forms.items():
        strength = log2(1 + in_abstract[key]) * (0.6 if " " in key else 0.35)
        if key in in_title:  # A single word of a title may be only a turn of phrase, unless the abstract repeats it.
            strength += CENTRAL if " " in key or not abstract.words else 0.3
        if key in in_keywords:
            strength += keyword_strength if form == KEYWORD else 0.4
        phrases.append((-strength, -form, key))
    strongest = sorted(phrases)[:_MOST_PHRASES]
    return [(key, join_words(wordings[key]), -form, -strength) for strength, form, key in strongest]


def _reads_as_a_name(words: list[str], bases: list[str]) -> bool:
    """Not "hampers synthesis", whose plural is a verb, nor an adjective such as "non-cephalic"."""
    if all(word.endswith("-") for word in words[:-1]) and bases[-1].endswith(("al", "ic", "ary")):
        return False
    return not any(map(_ends_like_a_verb, words[:-1], bases))


@cache
def _ends_like_a_verb(word: str, base: str) -> bool:
    return word.endswith("s") and word.isalpha() and not base.endswith("s") and not acronym_in(word)


def _spans(part: Part) -> Iterator[tuple[int, int, int]]:
    """Start, end and form of each short stretch without a common word."""
    words, bases = part
    stop = 0
    for is_content, run in groupby(bases, _is_content):
        first, stop = stop, stop + len(list(run))
        if not is_content:
            continue
        ends = [index + 1 for index in range(first, stop) if _can_end_name(words[index], bases[index])]
        for end in ends:
            specific = False
            for start in range(end - 1, max(first, end - _LONGEST_PHRASE) - 1, -1):
                specific = specific or not _is_generic(bases[start])
                if not specific or (start and words[start - 1].endswith("-")):
                    continue
                if not bases[start].isascii() and is_ideograph(bases[start]):
                    if end - start > 1:
                        yield start, end, WHOLE if end - start == _LONGEST_PHRASE else ENDING
                elif end < ends[-1] or not _reads_as_a_name(words[start:end], bases[start:end]):
                    yield start, end, FRAGMENT
                else:
                    yield start, end, WHOLE if start == first else ENDING


@cache
def _is_content(base: str) -> bool:
    return base not in COMMON_WORDS and any(map(str.isalpha, base))


@cache
def _is_generic(base: str) -> bool:
    return base in _GENERIC_WORDS or not _is_content(base)


@cache
def _can_end_name(word: str, base: str) -> bool:
    if word.endswith("-"):
        return False
    if acronym_in(word) or is_ideograph(word):
        return True
    return len(base) > 2 and not _NOT_A_NOUN.fullmatch(base)
