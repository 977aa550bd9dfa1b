"""Finding a vocabulary's phrases among the words of many texts."""

from typing import NamedTuple

import numpy as np

from generator.enrich.topics.vocabulary import Vocabulary, spellings
from generator.enrich.words.arrays import Flags, IntLookup, Numbers, grouped, ranges
from generator.enrich.words.corpus import Lexicon
from generator.enrich.words.forms import acronym_in, base_form
from generator.enrich.words.phrase_finder import PhraseFinder
from generator.enrich.words.texts import SplitTexts

FIELD = -1  # Stands for a topic's number when a phrase shows only that a paper is in the vocabulary's fields.
HINT, TITLE_PHRASE, PHRASE, EXCLUSION = range(4)


class PhraseMatches(NamedTuple):
    starts: Numbers
    ends: Numbers
    topics: Numbers
    kinds: Numbers
    phrases: Numbers  # Equal for matches of the same base forms.

    def only(self, chosen: Numbers | Flags) -> "PhraseMatches":
        return PhraseMatches(*(column[chosen] for column in self))


_LONGEST_EXACT_ACRONYM = 4  # Longer ones are no ordinary word in any case.


class PhraseMatcher:
    """A cue is one spelling of one of a topic's phrases."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        listed = [(FIELD, HINT, phrase) for phrase in vocabulary.field_phrases]
        for number, topic in enumerate(vocabulary.topics):
            phrases = [*topic.phrases, *(form for pair in topic.acronyms for form in pair)]
            for kind, texts in enumerate((topic.hints, topic.title_phrases, phrases, topic.exclude)):
                listed += [(number, kind, text) for text in texts]
        # Of equal cues the first wins, and a phrase that is listed later overrules the same one listed earlier.
        cues = [(topic, kind, words) for topic, kind, phrase in listed for words in spellings(phrase)][::-1]
        bases = [list(map(base_form, words)) for _, _, words in cues]
        self._finder, self._acronyms, phrase_numbers = PhraseFinder(bases), Lexicon(), Lexicon()
        rows = [
            (len(words), topic, kind, phrase_numbers[" ".join(own)], self._acronyms[_exact_acronym(words)])
            for (topic, kind, words), own in zip(cues, bases, strict=True)
        ]
        self._lengths, self._topics, self._kinds, self._phrases, self._capitals = (
            np.array(rows, np.int64).reshape(-1, 5).T
        )
        self._ranks = np.argsort(np.argsort(-self._lengths, kind="stable"))

    def _acronym_number(self, word: str) -> int:
        return self._acronyms.get(acronym_in(word) or "", 0)

    def find(self, reading: SplitTexts, lower_case_too: Flags | None = None) -> PhraseMatches:
        """Within a topic the longest phrase wins, and no match lies inside one of the topic's exclusions.

        `lower_case_too` says for each text whether an acronym may lack its capitals there.
        """
        starts, cues = self._finder.find(reading.bases)
        first_words, capitals = reading.words[starts], self._capitals[cues]
        fits = (capitals == 0) | (capitals == first_words.values(self._acronym_number))
        if lower_case_too is not None:
            fits |= lower_case_too[reading.words.texts[starts]] & first_words.where(str.islower)
        starts, cues = starts[fits], cues[fits]

        # With each topic's matches on a line of their own, one counts if it reaches further than all before it.
        along = self._topics[cues] * len(reading.words) + starts
        order = np.argsort(along * len(self._ranks) + self._ranks[cues])
        starts, cues = starts[order], cues[order]
        reach = np.maximum.accumulate(along[order] + self._lengths[cues])
        counts = (np.diff(reach, prepend=reach[:1] - 1) > 0) & (self._kinds[cues] != EXCLUSION)
        starts, cues = starts[counts], cues[counts]
        topics, kinds, phrases = self._topics[cues], self._kinds[cues], self._phrases[cues]
        return with_own_acronyms(PhraseMatches(starts, starts + self._lengths[cues], topics, kinds, phrases), reading)


def _exact_acronym(words: list[str]) -> str:
    """The capitals that a word must have to match this spelling, if any."""
    return (len(words) == 1 and len(words[0]) <= _LONGEST_EXACT_ACRONYM and acronym_in(words[0])) or ""


class _Definitions(NamedTuple):
    starts: Numbers  # Of the long forms.
    places: Numbers  # Of the acronyms, in their brackets.
    of_word: Numbers  # For each word, the number of its definition in the same text, or -1.


def with_own_acronyms(matches: PhraseMatches, reading: SplitTexts) -> PhraseMatches:
    definitions = _definitions(reading)
    meant, defined_by = _meanings(definitions, matches.only(matches.topics != FIELD))
    senses = defined_by << 32 | meant.topics

    # The vocabulary's own match of an acronym stays only where it is used in a sense that the text gave it.
    on_acronym = np.flatnonzero(definitions.of_word[matches.starts] >= 0)
    own = matches.only(on_acronym)
    own_senses = (definitions.of_word[own.starts] << 32) + own.topics
    is_defining = own.starts == definitions.places[definitions.of_word[own.starts]]
    kept = np.ones(len(matches.starts), np.bool_)
    kept[on_acronym] = (own.ends - own.starts > 1) | (IntLookup(senses).includes(own_senses) & ~is_defining)

    # In a sense that the vocabulary lacks, each later use becomes a match.
    is_new = ~IntLookup(own_senses[is_defining]).includes(senses)
    meant, defined_by = meant.only(is_new), defined_by[is_new]
    uses = np.flatnonzero(definitions.of_word >= 0)
    uses = uses[(uses > definitions.places[definitions.of_word[uses]]) & reading.words[uses].where(acronym_in)]
    low, high = (np.searchsorted(defined_by, definitions.of_word[uses], side) for side in ("left", "right"))
    starts = np.repeat(uses, high - low)
    added = meant.only(ranges(low, high - low))._replace(starts=starts, ends=starts + 1)
    return PhraseMatches(*map(np.concatenate, zip(matches.only(kept), added, strict=True)))


def _definitions(reading: SplitTexts) -> _Definitions:
    """A text's first for each acronym. The long form starts at a word shortly before that has the same initial."""
    words, bases = reading
    bracketed = np.intersect1d(words.places_of("(") + 1, words.places_of(")") - 1, assume_unique=True)
    openings, found = words.starts[words.texts[bracketed]].tolist(), []
    for at, word, opening in zip(bracketed.tolist(), words[bracketed].strings(), openings, strict=True):
        if acronym := acronym_in(word):
            earliest = max(opening, at - len(acronym) - 2)
            initials = [base[:1] for base in bases[earliest : at + 1].strings()]
            fitting = [start for start, initial in enumerate(initials[:-3], earliest) if initial == initials[-1]]
            found += [(start, at) for start in fitting[-1:]]
    starts, places = np.array(found, np.int64).reshape(-1, 2).T
    word_in_text = words.texts << 32 | bases.numbers
    firsts, _ = grouped(word_in_text[places])
    uses, defined_by = IntLookup(word_in_text[places[firsts]]).among(word_in_text)
    of_word = np.full(len(words), -1)
    of_word[uses] = defined_by
    return _Definitions(starts[firsts], places[firsts], of_word)


def _meanings(definitions: _Definitions, matches: PhraseMatches) -> tuple[PhraseMatches, Numbers]:
    """For each definition in turn, each topic's last match that ends within the long form, with that definition."""
    matches = matches.only(np.argsort(-matches.ends, kind="stable"))
    low = np.searchsorted(-matches.ends, -definitions.places, "right")
    sizes = np.searchsorted(-matches.ends, -definitions.starts) - low
    meant, defined_by = matches.only(ranges(low, sizes)), np.repeat(np.arange(len(sizes)), sizes)
    lasts, _ = grouped(defined_by << 32 | meant.topics)
    return meant.only(lasts), defined_by[lasts]
