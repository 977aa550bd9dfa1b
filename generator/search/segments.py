"""The inverted index of one block of papers, called a segment. Segments are cached, and postings.py joins them."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.words.arrays import changes
from generator.enrich.words.corpus import Corpus, Lexicon, Words
from generator.enrich.words.phrase_finder import PhraseFinder
from generator.model.addresses import venue_label
from generator.model.fields import CODECS, Field
from generator.model.paper import Paper
from generator.runtime import digest
from generator.search.tables import Numbers, gaps
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, stem, tokenize
from generator.text import RichText

IMPLIED = "~"  # Marks a word that the text does not hold but spells out: llm for "large language model".
PLAIN, STOP_WORD, BOUND_PREFIX, UNWRITTEN = range(4)

_KINDS = dict.fromkeys(STOP_WORDS, STOP_WORD) | dict.fromkeys(BOUND_PREFIXES, BOUND_PREFIX)


def key_of(word: str) -> str:
    return f"{stem(word)} {word}"


def implied_key(short_stem: str, long_stems: Iterable[str]) -> str:
    """For a short spelling, where the text has only the long one."""
    return f"{short_stem} {IMPLIED}{' '.join(long_stems)}"


def stem_in(key: str) -> str:
    return key.partition(" ")[0]


def word_in(key: str) -> str:
    return key.partition(" ")[2]


def kind_of(key: str) -> int:
    word = word_in(key)
    return UNWRITTEN if word.startswith(IMPLIED) else _KINDS.get(word, PLAIN)


# The kinds of passage. segments.py gives each its weight.
ABSTRACT, TITLE, TEX_TITLE, AUTHOR, LABEL, TOPIC, VENUE, TEXT = range(8)

_KIND_BY_NAME = {"authors": AUTHOR, "topics": TOPIC}
_KIND_BY_TYPE = {"choice": LABEL, "choices": LABEL}
_PLACED = ("title", "abstract", "venue", "year")  # These are always searched, each in a way of its own.


class SearchedTexts(NamedTuple):
    """One paper, as a worker gets it."""

    title: RichText
    abstract: RichText
    others: list[tuple[int, str]]  # Each passage's kind and text.


def searched_texts(fields: Sequence[Field], papers: Sequence[Paper]) -> list[SearchedTexts]:
    kinds = [
        (field, _KIND_BY_NAME.get(field.name, _KIND_BY_TYPE.get(field.type, TEXT)))
        for field in fields
        if field.name not in _PLACED
    ]

    def others(paper: Paper) -> list[tuple[int, str]]:
        found = [(kind, text) for field, kind in kinds if field.is_known(paper) for text in _texts(field, paper)]
        return [*found, (VENUE, venue_label(paper.venue, paper.year))]

    return [SearchedTexts(paper.title, paper.abstract, others(paper)) for paper in papers]


def _texts(field: Field, paper: Paper) -> Sequence[str]:
    if field.type == "rich":
        return [field.of(paper).readable()]
    value = field.as_json(paper)
    return list(map(str, value)) if CODECS[field.type].empty == () else [str(value)]


def passages(paper: SearchedTexts) -> list[tuple[int, str]]:
    """They begin with the abstract, even an empty one."""
    plain, readable = paper.title.plain, paper.title.readable()
    # So that a title pasted from BibTeX is found.
    with_tex = [(TEX_TITLE, plain)] if plain != readable and tokenize(plain) != tokenize(readable) else []
    return [(ABSTRACT, paper.abstract.readable()), (TITLE, readable), *with_tex, *paper.others]


IN_OTHER, IN_TITLE, IN_AUTHOR = range(3)  # The fields that a query can name.
LEVELS = 16  # A weight is stored as one of these, on a logarithmic scale that match.js undoes.
LOWEST_WEIGHT = 0.4
LEVELS_PER_DOUBLING = 2.5
LONGEST_TITLE = 63

Synonyms = tuple[tuple[str, tuple[str, ...]], ...]  # A short form, and the stems of its long form.


class Postings(NamedTuple):
    """Which papers have each of some keys."""

    keys: Numbers
    counts: Numbers  # How many rows of the other two belong to each key.
    papers: Numbers
    codes: Numbers


class Segment(NamedTuple):
    """Keys are "stem word", in any order. The bytes are arrays of numbers, in the order of those keys, then paper."""

    keys: str
    paper_counts: bytes
    place_counts: bytes
    papers: bytes
    codes: bytes  # Weight level, whether it is an author's name, and the title's length if it is in the title.
    places: bytes  # Gaps between its positions in one paper.
    marks: bytes  # For each place: its field, and whether it is the paper's first.
    text: bytes  # For each word in turn, twice its row of `papers`, plus 1 in a title. Names and passages' ends are -1.
    digest: bytes  # Of the passages that it was made from.

    def postings(self, keys: Lexicon, first_paper: int) -> Postings:
        return Postings(
            np.fromiter(map(keys.__getitem__, self.keys.splitlines()), np.int64),
            np.frombuffer(self.paper_counts, np.int32),
            np.frombuffer(self.papers, np.uint16).astype(np.int32) + first_paper,
            np.frombuffer(self.codes, np.uint16),
        )


# For each kind of passage, the field that a query can name it by, and the weight of a word in it.
_TRAITS = {
    ABSTRACT: (IN_OTHER, 1),
    TITLE: (IN_TITLE, 5),
    TEX_TITLE: (IN_TITLE, 0.1),
    AUTHOR: (IN_AUTHOR, 4),
    LABEL: (IN_OTHER, 1.5),
    TOPIC: (IN_OTHER, LOWEST_WEIGHT),  # "Bandits and Online Learning" is also given to papers without bandits.
    VENUE: (IN_OTHER, 2),
    TEXT: (IN_OTHER, 1),
}
_FIELDS = np.array([_TRAITS[kind][0] for kind in sorted(_TRAITS)], np.uint8)
_BOOSTS = np.array([_TRAITS[kind][1] for kind in sorted(_TRAITS)])


def _weights(kinds: Numbers, lengths: Numbers) -> NDArray[np.float64]:
    """BM25F's weight for a word of each passage. The usual lengths are fixed, so that no paper depends on another."""
    dilutions = [0.4 + 0.6 * np.maximum(lengths, 80) / 170, 0.4 + 0.6 * lengths / 10]
    return np.asarray(_BOOSTS[kinds] / np.select([kinds == ABSTRACT, kinds == TITLE], dilutions, 1))


@cache
def _closed_up(prefix_key: str, rest_key: str) -> str:
    """The key that "pre-training" implies, if the rest is a word that can take a prefix."""
    rest = word_in(rest_key)
    if len(rest) <= 2 or rest in STOP_WORDS:
        return ""
    return implied_key(stem(word_in(prefix_key) + rest), (stem_in(prefix_key), stem_in(rest_key)))


class BlockIndexer:
    """A job for the workers. It gives a `Segment` as a plain tuple."""

    def __init__(self, synonyms: Synonyms, corpus: Corpus) -> None:
        self.synonyms, self.corpus = synonyms, corpus

    @cached_property
    def _long_forms(self) -> tuple[PhraseFinder, list[str]]:
        """With the key that each implies."""
        keys = [implied_key(stem(short), long) for short, long in self.synonyms]
        return PhraseFinder([long for _, long in self.synonyms]), keys

    def _occurrences(self, text: Words) -> tuple[Words, Numbers]:
        """The key and position of every word, written or implied, in order of number, then position."""
        finder, acronyms = self._long_forms
        long_starts, long_forms = finder.find(text.mapped(stem_in))
        prefixes = np.flatnonzero(text.values(kind_of, np.int8) == BOUND_PREFIX)
        implied = [
            *map(acronyms.__getitem__, long_forms.tolist()),
            *map(_closed_up, text[prefixes].strings(), text[prefixes + 1].strings()),
        ]
        numbers = np.append(text.numbers, np.fromiter(map(text.lexicon.__getitem__, implied), np.int64))
        both = numbers << 32 | np.concatenate([np.arange(len(text)), long_starts, prefixes])
        both.sort()
        both = both[np.searchsorted(both, 1 << 32) :]  # Number 0 is no word.
        return Words(text.lexicon, both >> 32), both & 0xFFFFFFFF

    def __call__(self, papers: Sequence[SearchedTexts]) -> tuple[object, ...]:
        found = [passage for paper in papers for passage in passages(paper)]
        kinds = np.array([kind for kind, _ in found])
        text = self.corpus.runs([words for _, words in found]).divided(tokenize).mapped(key_of)
        keys, at = self._occurrences(text)

        passage = text.texts[at]
        paper, field = (np.cumsum(kinds == ABSTRACT) - 1)[passage], _FIELDS[kinds][passage]
        is_new_word = changes(keys.numbers)
        is_first = is_new_word | changes(paper)
        firsts, word_starts = np.flatnonzero(is_first), np.flatnonzero(is_new_word)
        posting = np.cumsum(is_first) - 1

        def found_in(wanted: NDArray[np.bool_]) -> NDArray[np.bool_]:
            """For each word of each paper, whether it stands in one of these passages."""
            stands = np.zeros(len(firsts), np.bool_)
            stands[posting[wanted[passage]]] = True
            return stands

        kind, holder = keys.values(kind_of, np.int8), paper[firsts]
        is_written = kind != UNWRITTEN
        counted = found_in(kinds == TITLE) & is_written[firsts] & (kind[firsts] != STOP_WORD)
        title_lengths = np.bincount(holder[counted], minlength=len(papers)).clip(1, LONGEST_TITLE)
        title_length = found_in(_FIELDS[kinds] == IN_TITLE) * title_lengths[holder]
        weights = np.bincount(posting, _weights(kinds, text.ends - text.starts)[passage])
        levels = (np.log2(weights / LOWEST_WEIGHT) * LEVELS_PER_DOUBLING).round().clip(0, LEVELS - 1)
        codes = levels + LEVELS * (found_in(kinds == AUTHOR) + 2 * title_length)
        rows, is_prose = np.full(len(text), -1, np.int32), is_written & (field != IN_AUTHOR)
        rows[at[is_prose]] = (2 * posting + (field == IN_TITLE))[is_prose]
        segment = Segment(
            "\n".join(keys[word_starts].strings()),
            np.diff(posting[word_starts], append=len(firsts)).astype(np.int32).tobytes(),
            (np.diff(word_starts, append=len(keys)) * is_written[word_starts]).astype(np.int32).tobytes(),
            holder.astype(np.uint16).tobytes(),
            codes.astype(np.uint16).tobytes(),
            gaps(at - text.starts[kinds == ABSTRACT][paper], firsts)[is_written].astype(np.int32).tobytes(),
            (2 * field + is_first)[is_written].astype(np.uint8).tobytes(),
            rows.tobytes(),
            digest(found, self.synonyms),
        )
        return tuple(segment)
