"""Finding a vocabulary's phrases among the words of many texts."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from generator.enrich.topics.vocabulary import Vocabulary, spellings
from generator.enrich.words.arrays import Flags, IntLookup, Numbers, changes, first_places, paired, ranges
from generator.enrich.words.corpus import Lexicon, PhraseFinder
from generator.enrich.words.forms import acronym_in, base_form
from generator.enrich.words.texts import SplitTexts

FIELD = -1  # Stands for a topic's number when a phrase shows only that a paper is in the vocabulary's fields.
HINT, TITLE_PHRASE, PHRASE, EXCLUSION = range(4)

_LONGEST_EXACT_ACRONYM = 4  # Longer ones are no ordinary word in any case.


class PhraseMatches(NamedTuple):
    starts: Numbers
    ends: Numbers
    topics: Numbers
    kinds: Numbers
    phrases: Numbers  # Equal for matches of the same base forms.

    def only(self, chosen: Numbers | Flags) -> "PhraseMatches":
        return PhraseMatches(*(column[chosen] for column in self))


class PhraseMatcher:
    """Finds cues in texts. A cue is one spelling of one of a topic's phrases."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        # Of equal cues the first wins, and a phrase that is listed later should overrule the same one listed earlier.
        cues = list(_cues(vocabulary))[::-1]
        bases = [list(map(base_form, words)) for _, _, words in cues]
        self._finder = PhraseFinder(bases)
        self._acronyms = Lexicon()
        # These have an entry for each cue.
        self._lengths = np.array([len(words) for _, _, words in cues], np.int64)
        self._topics = np.array([topic for topic, _, _ in cues], np.int64)
        self._kinds = np.array([kind for _, kind, _ in cues], np.int64)
        phrases = Lexicon()
        self._phrases = phrases.numbers_of(map(" ".join, bases))
        self._capitals = self._acronyms.numbers_of(_exact_acronym(words) for _, _, words in cues)
        self._ranks = np.argsort(np.argsort(-self._lengths, kind="stable"))  # The longest first.
        ambiguous = chain.from_iterable(map(spellings, vocabulary.ambiguous))
        self.ambiguous = phrases.numbers_of(" ".join(map(base_form, words)) for words in ambiguous)

    def find(self, texts: SplitTexts, lower_case_too: Flags | None = None) -> PhraseMatches:
        """The matches. Within a topic the longest phrase wins, and none lies inside one of the topic's exclusions.

        `lower_case_too` says for each text whether an acronym may lack its capitals there.
        """
        starts, cues = self._finder.find(texts.bases)
        first_words, capitals = texts.words[starts], self._capitals[cues]
        fits = (capitals == 0) | (capitals == first_words.values(self._acronym_number))
        if lower_case_too is not None:
            fits |= lower_case_too[texts.words.texts[starts]] & first_words.where(str.islower)
        starts, cues = starts[fits], cues[fits]

        # Lay the topics' matches out one topic after another. A match counts if it ends later than all before it.
        along = self._topics[cues] * len(texts.words) + starts
        order = np.argsort(along * len(self._ranks) + self._ranks[cues])
        starts, cues = starts[order], cues[order]
        furthest_ends = np.maximum.accumulate(along[order] + self._lengths[cues])
        kept = changes(furthest_ends) & (self._kinds[cues] != EXCLUSION)
        starts, cues = starts[kept], cues[kept]

        ends = starts + self._lengths[cues]
        matches = PhraseMatches(starts, ends, self._topics[cues], self._kinds[cues], self._phrases[cues])
        return _with_own_acronyms(matches, texts)

    def _acronym_number(self, word: str) -> int:
        return self._acronyms.get(acronym_in(word) or "", 0)


def _cues(vocabulary: Vocabulary) -> Iterator[tuple[int, int, list[str]]]:
    """The topic, kind and words of each cue."""
    lists: list[tuple[int, int, Iterable[str]]] = [(FIELD, HINT, vocabulary.field_phrases)]
    for number, topic in enumerate(vocabulary.topics):
        lists.append((number, HINT, topic.hints))
        lists.append((number, TITLE_PHRASE, topic.title_phrases))
        lists.append((number, PHRASE, chain(topic.phrases, *topic.acronyms)))
        lists.append((number, EXCLUSION, topic.exclude))
    for number, kind, phrases in lists:
        for phrase in phrases:
            for words in spellings(phrase):
                yield number, kind, words


def _exact_acronym(words: list[str]) -> str:
    """The capitals that a word must have to match this spelling, if any."""
    if len(words) > 1 or len(words[0]) > _LONGEST_EXACT_ACRONYM:
        return ""
    return acronym_in(words[0]) or ""


class _Definitions(NamedTuple):
    """The acronyms that texts define for themselves."""

    starts: Numbers  # Of the long forms.
    places: Numbers  # Of the acronyms, in their brackets.
    of_word: Numbers  # For each word, the number of its definition in the same text, or -1.


def _with_own_acronyms(matches: PhraseMatches, texts: SplitTexts) -> PhraseMatches:
    """Make each acronym mean what its own text says.

    After "federated learning (FL)", FL counts as that phrase. After "rule lists (RL)", RL does not count.
    A sense is a definition paired with a topic.
    """
    definitions = _definitions(texts)
    meant, defined_by = _meanings(definitions, matches.only(matches.topics != FIELD))
    senses = paired(defined_by, meant.topics)

    # The vocabulary's own match of an acronym stays only where it is used in a sense that the text gave it.
    on_acronym = np.flatnonzero(definitions.of_word[matches.starts] >= 0)
    own = matches.only(on_acronym)
    own_definitions = definitions.of_word[own.starts]
    own_senses = (own_definitions << 32) + own.topics  # Not `paired`, since FIELD is negative.
    is_defining = own.starts == definitions.places[own_definitions]
    kept = np.ones(len(matches.starts), np.bool_)
    kept[on_acronym] = (own.ends - own.starts > 1) | (IntLookup(senses).includes(own_senses) & ~is_defining)

    # In a sense that the vocabulary lacks, each later use becomes a match.
    is_new = ~IntLookup(own_senses[is_defining]).includes(senses)
    meant, defined_by = meant.only(is_new), defined_by[is_new]
    uses = np.flatnonzero(definitions.of_word >= 0)
    is_later = uses > definitions.places[definitions.of_word[uses]]
    uses = uses[is_later & texts.words[uses].where(acronym_in)]
    firsts = np.searchsorted(defined_by, definitions.of_word[uses], "left")
    sizes = np.searchsorted(defined_by, definitions.of_word[uses], "right") - firsts
    starts = np.repeat(uses, sizes)
    added = meant.only(ranges(firsts, sizes))._replace(starts=starts, ends=starts + 1)
    return PhraseMatches(*map(np.concatenate, zip(matches.only(kept), added, strict=True)))


def _definitions(texts: SplitTexts) -> _Definitions:
    """Each text's first definition of each acronym."""
    words, bases = texts
    bracketed = np.intersect1d(words.places_of("(") + 1, words.places_of(")") - 1, assume_unique=True)
    openings = words.starts[words.texts[bracketed]].tolist()
    found = []
    for at, word, opening in zip(bracketed.tolist(), words[bracketed].strings(), openings, strict=True):
        acronym = acronym_in(word)
        if not acronym:
            continue
        # The long form has two or more words. It starts at the nearest word with the acronym's initial.
        earliest = max(opening, at - len(acronym) - 2)
        initials = [base[:1] for base in bases[earliest : at + 1].strings()]
        fitting = [start for start, initial in enumerate(initials[:-3], earliest) if initial == initials[-1]]
        if fitting:
            found.append((fitting[-1], at))
    starts, places = np.array(found, np.int64).reshape(-1, 2).T

    word_in_text = paired(words.texts, bases.numbers)
    firsts = first_places(word_in_text[places])
    uses, defined_by = IntLookup(word_in_text[places[firsts]]).among(word_in_text)
    of_word = np.full(len(words), -1)
    of_word[uses] = defined_by
    return _Definitions(starts[firsts], places[firsts], of_word)


def _meanings(definitions: _Definitions, matches: PhraseMatches) -> tuple[PhraseMatches, Numbers]:
    """For each definition in turn, each topic's last match that ends within the long form, with that definition."""
    matches = matches.only(np.argsort(-matches.ends, kind="stable"))
    firsts = np.searchsorted(-matches.ends, -definitions.places, "right")
    sizes = np.searchsorted(-matches.ends, -definitions.starts) - firsts
    meant = matches.only(ranges(firsts, sizes))
    defined_by = np.repeat(np.arange(len(sizes)), sizes)
    lasts = first_places(paired(defined_by, meant.topics))
    return meant.only(lasts), defined_by[lasts]
