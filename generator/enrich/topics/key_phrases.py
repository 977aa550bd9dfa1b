"""A paper's key phrases, from which topics are discovered and regions of the map are named."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice, pairwise
from math import log2
from typing import NamedTuple

import numpy as np

from generator.enrich.titles.words import gerund, tag_of, word_list
from generator.enrich.words.arrays import Numbers
from generator.enrich.words.corpus import Corpus
from generator.enrich.words.forms import (
    COMMON_WORDS,
    GENERIC_WORDS,
    LONGEST_ACRONYM,
    PUNCTUATION,
    acronym_in,
    base_form,
    is_ideograph,
    join_words,
    stem,
)
from generator.enrich.words.texts import PaperText, SplitTexts

# How well a phrase would serve as a name, from "only as part of a longer one" to "an author chose it".
FRAGMENT, ENDING, WHOLE, KEYWORD = range(4)
LONGEST_PHRASE = 4

_NOT_A_NOUN = re.compile(r".*(?:[^e]ed|ly|ive|ous|ful|less|[ai]ble|ical|ional|ular|etic|ize|ify)")

MENTIONED, CENTRAL = 0.55, 0.95  # The strengths at which a paper speaks of a phrase, and is about it.
# What adds to a phrase's strength. Those for an abstract are multiplied by the logarithm of the number of uses.
_PHRASE_IN_ABSTRACT, _WORD_IN_ABSTRACT = 0.6, 0.35
_WORD_IN_TITLE = 0.3  # It may be only a turn of phrase, unless the abstract repeats it.
_PART_OF_KEYWORD = 0.4
# Databases add broad headings such as "Medicine" to long lists, so there the text has to bear a keyword out.
_SHORT_LIST, _IN_LONG_LIST = 7, 0.55

_MOST_PHRASES = 60
_LONGEST_KEYWORD = 6
# A medical subject heading has qualifiers, as in "Neoplasms/diagnosis".
_QUALIFIER = re.compile(r"(?<=\w{4})/.*|\([^()]*\)")

_IN_NAMES = "NnJEGgRvs"  # The tags of all but verbs and function words.
# Words such as "estimating", but not those such as "learning", which also name fields.
_GERUNDS = set(map(gerund, word_list("verbs") | word_list("verbs_or_nouns"))) - word_list("ing_nouns")
_ADJECTIVES = word_list("adjectives") - {"binary", "light"}
# Prepositions and pieces of Latin, which would be tagged as nouns.
_NOT_IN_NAMES = {
    "amid",
    "below",
    "beneath",
    "inside",
    "near",
    "outside",
    "posteriori",
    "priori",
    "situ",
    "vitro",
    "vivo",
}
_ARTICLES = frozenset({"a", "an", "the"})
_COPYRIGHT = re.compile(r"(?:©|\([Cc]\) \d{4}|Copyright[ :]+\W*\d{4}).{0,200}$")
_GREEK = "αβγδεζηθικλμνξπρστυφχψω"
_NOT_IN_KEYS = frozenset({"of", "the"})
_SMALL_WORDS = frozenset({"a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with"})


class Spans(NamedTuple):
    starts: Numbers
    ends: Numbers
    forms: Numbers


def spans_in(texts: SplitTexts) -> Spans:
    """The short stretches of words that might name something, in order of their ends, the shortest first."""
    words, bases = texts
    hyphens = words.where(_ends_in_hyphen)
    plurals = words.where(is_plural)
    can_open = words.where(_can_open_name) | hyphens
    # Any word can be part of a compound, as in "COVID-19". After "habitat", "monitoring" and "use" are no verbs.
    goes_on = np.roll(hyphens, 1) & bases.where(str.isalnum)
    goes_on |= np.roll(can_open & ~plurals, 1) & bases.where(_is_noun_or_verb)
    has_object = (bases.where(_ends_like_a_gerund) | plurals) & np.roll(bases.where(_ARTICLES.__contains__), -1)
    is_content = (can_open | goes_on) & ~has_object
    lasts = np.flatnonzero(is_content & (words.where(_can_end_name) | bases.where(str.isdecimal)))
    # A span lies within a stretch that has no common word or verb. This is where each last word's stretch opens.
    openings = np.maximum.accumulate(np.where(is_content, 0, np.arange(len(words)) + 1))[lasts]
    is_last = np.diff(openings, append=-1) != 0  # No later word of its stretch could end a name.

    # A row for each last word. The columns go back from it, so each stands for a span one word longer.
    lengths = np.arange(1, LONGEST_PHRASE + 1)
    is_several = lengths > 1
    starts = lasts[:, None] + 1 - lengths
    fits = starts >= openings[:, None]
    starts = np.maximum(starts, 0)

    # Neither "hampers synthesis", whose plural is a verb, nor an adjective such as "non-cephalic" is a name.
    has_verb = np.logical_or.accumulate(plurals[starts] & is_several, axis=1)
    is_one_word = np.logical_and.accumulate(hyphens[starts] | ~is_several, axis=1)
    is_adjective = is_one_word & words[lasts].where(ends_like_an_adjective)[:, None]
    is_final = is_last[:, None] | (plurals[lasts, None] & is_several)
    is_name = is_final & ~has_verb & ~is_adjective
    ideographs = bases.where(is_ideograph)[starts]
    is_whole = (starts == openings[:, None]) & (is_last[:, None] | ideographs)
    forms = np.where(ideographs | is_name, np.where(is_whole, WHOLE, ENDING), FRAGMENT)

    is_specific = np.logical_or.accumulate(~bases.where(is_generic)[starts], axis=1)
    chosen = fits & is_specific & can_open[starts] & ~hyphens[starts - 1] & (is_several | ~ideographs)
    return Spans(starts[chosen], (starts + lengths)[chosen], forms[chosen])


def _with_spans_across_of(spans: Spans, texts: SplitTexts) -> Spans:
    """Add those such as "quality of life": one noun, "of" and a short noun phrase."""
    starts, ends, forms = spans
    words, bases = texts
    tails = np.flatnonzero((forms == WHOLE) & (ends - starts <= 2) & np.isin(starts - 1, bases.places_of("of")))
    heads = words[starts[tails] - 2]
    tails = tails[heads.where(_can_open_name) & heads.where(_can_end_name)]
    added = starts[tails] - 2, ends[tails], np.full(len(tails), ENDING)
    starts, ends, forms = map(np.append, spans, added)
    order = np.argsort(ends, kind="stable")
    return Spans(starts[order], ends[order], forms[order])


def is_generic(base: str) -> bool:
    return base in GENERIC_WORDS or not _is_content(base)


def _is_content(base: str) -> bool:
    return base not in COMMON_WORDS and any(map(str.isalpha, base))


def _can_open_name(word: str) -> bool:
    base = base_form(word)
    if not _is_content(base):
        return False
    is_fitting = tag_of(base) in _IN_NAMES and base not in _GERUNDS and base not in _NOT_IN_NAMES
    return is_fitting or bool(acronym_in(word))


def _is_noun_or_verb(base: str) -> bool:
    return base == "use" or (base in _GERUNDS and base not in COMMON_WORDS)


def _ends_like_a_gerund(base: str) -> bool:
    return base.endswith("ing")


def _ends_in_hyphen(word: str) -> bool:
    return word.endswith("-")


def is_plural(word: str) -> bool:
    return word.endswith("s") and word.isalpha() and not base_form(word).endswith("s") and not acronym_in(word)


def ends_like_an_adjective(word: str) -> bool:
    return not acronym_in(word) and (tag_of(word.lower()) == "J" or word.endswith("ary"))


def _can_end_name(word: str) -> bool:
    if word.endswith(("-", "'s", "’s")):
        return False
    if acronym_in(word) or is_ideograph(word) or is_plural(word):
        return True
    base = base_form(word)
    return len(base) > 2 and base not in _ADJECTIVES and not _NOT_A_NOUN.fullmatch(base)


class KeyPhrase(NamedTuple):
    key: str  # From `term_key`.
    wording: str
    form: int
    strength: float


class _Text(NamedTuple):
    words: list[str]
    spans: list[tuple[str, int, int, int]]  # The key, start, end and form of each.


def phrase_key(bases: Iterable[str]) -> str:
    return " ".join(map(stem, bases))


def term_key(bases: Iterable[str]) -> str:
    """What the endings and word orders of a term share, as "tagging of jets" and "jet tagging" do."""
    return " ".join(sorted([stem(base) for base in bases if base not in _NOT_IN_KEYS]))


def key_phrases(corpus: Corpus, papers: Sequence[PaperText]) -> list[list[tuple[str, str, int, float]]]:
    """For each paper, each `KeyPhrase` as a plain tuple for the cache, strongest first."""
    parts = []
    for paper in papers:
        keywords = [_QUALIFIER.sub("", keyword) for keyword in paper.subjects()]
        parts.append([paper.title.readable(), _COPYRIGHT.sub("", paper.abstract.readable()), *keywords])
    texts = iter(_read(list(chain.from_iterable(parts)), corpus))
    return [_strongest(*islice(texts, len(own))) for own in parts]


def _read(texts: list[str], corpus: Corpus) -> list[_Text]:
    words, bases = split = SplitTexts.of(texts, corpus)
    starts, ends, forms = _with_spans_across_of(spans_in(split), split)
    keys = bases.joined(starts, ends, term_key)
    openings = words.starts[words.texts[starts]]
    spans = list(zip(keys, (starts - openings).tolist(), (ends - openings).tolist(), forms.tolist(), strict=True))
    cuts = pairwise(np.searchsorted(ends, np.append(0, words.ends), "right").tolist())
    return [_Text(own, spans[first:last]) for own, (first, last) in zip(words.by_text(), cuts, strict=True)]


def _strongest(title: _Text, abstract: _Text, *keywords: _Text) -> list[tuple[str, str, int, float]]:
    # Each phrase's best form, and its wording there.
    forms: dict[str, int] = {}
    wordings: dict[str, list[str]] = {}
    for words, spans in (abstract, title, *keywords):
        for key, start, end, form in spans:
            if form > forms.get(key, -1):
                forms[key], wordings[key] = form, words[start:end]
    for words, _ in keywords:
        bases = list(map(base_form, words))
        is_specific = not all(map(is_generic, bases)) and (len(words) > 1 or _can_end_name(words[0]))
        if is_specific and len(words) <= _LONGEST_KEYWORD and PUNCTUATION.isdisjoint(bases):
            key = term_key(bases)
            forms[key] = KEYWORD
            wordings.setdefault(key, words)  # The text knows better where capitals and hyphens belong.

    in_abstract = Counter([key for key, _, _, _ in abstract.spans])
    in_title = {key for key, _, _, _ in title.spans}
    in_keywords = {key for keyword in keywords for key, _, _, _ in keyword.spans}
    keyword_strength = 1 if len(keywords) <= _SHORT_LIST else _IN_LONG_LIST
    ranked = []
    for key, form in forms.items():
        is_phrase = " " in key
        strength = log2(1 + in_abstract[key]) * (_PHRASE_IN_ABSTRACT if is_phrase else _WORD_IN_ABSTRACT)
        if key in in_title:
            strength += 1 if is_phrase or not abstract.words else _WORD_IN_TITLE
        if form == KEYWORD:
            strength += keyword_strength
        elif key in in_keywords:
            strength += _PART_OF_KEYWORD
        if strength >= MENTIONED:
            ranked.append((-strength, -form, key))
    ranked.sort()
    return [(key, join_words(wordings[key]), -form, -strength) for strength, form, key in ranked[:_MOST_PHRASES]]


def topic_name(wordings: Mapping[str, float]) -> str:
    """The commonest wording, in title case. Capitals inside a word stay, as in "fMRI"."""
    wording = min(wordings, key=lambda wording: (_is_shouted(wording), -wordings[wording], -len(wording), wording))
    if _is_shouted(wording):
        wording = wording.lower()

    def capitalised(match: re.Match[str]) -> str:
        word = match[0]
        if match.start() and word.lower() in _SMALL_WORDS and len(word) > 1:
            return word.lower()
        return word.capitalize() if word.islower() and word[0] not in _GREEK else word

    return re.sub(r"[^\s-]+", capitalised, wording)


def _is_shouted(wording: str) -> bool:
    lengths = [len(word) for word in re.findall(r"[^\W\d]+", wording)]
    return wording.isupper() and (max(lengths) > LONGEST_ACRONYM or sum(lengths) > LONGEST_ACRONYM + 2)
