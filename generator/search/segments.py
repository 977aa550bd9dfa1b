"""The inverted index of one block of papers, called a segment. Segments are cached, and postings.py joins them."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.words.arrays import Flags, Numbers, changes, paired, unpaired
from generator.enrich.words.corpus import Corpus, Lexicon, PhraseFinder, Words
from generator.model.addresses import venue_label
from generator.model.fields import Field
from generator.model.paper import Paper
from generator.runtime import digest
from generator.search.facets import values_of
from generator.search.tables import gaps
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, stem, tokenize
from generator.text import RichText

# The index files a word under a key: its stem, a space, and the word.
IMPLIED = "~"  # Marks a word that the text does not hold but spells out: llm for "large language model".
PLAIN, STOP_WORD, BOUND_PREFIX, UNWRITTEN = range(4)
_KEY_KINDS = dict.fromkeys(STOP_WORDS, STOP_WORD) | dict.fromkeys(BOUND_PREFIXES, BOUND_PREFIX)

# A passage is a text that a phrase can run through. These are its kinds.
ABSTRACT, TITLE, TEX_TITLE, AUTHOR, LABEL, TOPIC, VENUE, TEXT = range(8)
_KIND_BY_NAME = {"authors": AUTHOR, "topics": TOPIC}
_KIND_BY_TYPE = {"choice": LABEL, "choices": LABEL}
_ALWAYS_SEARCHED = ("title", "abstract", "venue", "year")  # Each in a way of its own.

IN_OTHER, IN_TITLE, IN_AUTHOR = range(3)  # The fields that a query can name.
LEVELS = 16  # A weight is stored as one of these, on a logarithmic scale that match.js undoes.
LOWEST_WEIGHT = 0.4
LEVELS_PER_DOUBLING = 2.5
LONGEST_TITLE = 63
# In words. They are fixed, and not measured, so that no paper's weights depend on another paper.
_USUAL_TITLE, _USUAL_ABSTRACT, _SHORTEST_ABSTRACT = 10, 170, 80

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

Passage = tuple[int, str]  # Its kind and its text.
Synonyms = tuple[tuple[str, tuple[str, ...]], ...]  # A short form, and the stems of its long form.


def key_of(word: str) -> str:
    return f"{stem(word)} {word}"


def implied_key(short_stem: str, long_stems: Iterable[str]) -> str:
    """The key of a short spelling, where the text has only the long one."""
    return f"{short_stem} {IMPLIED}{' '.join(long_stems)}"


def stem_in(key: str) -> str:
    return key.partition(" ")[0]


def word_in(key: str) -> str:
    return key.partition(" ")[2]


def _kind_of(key: str) -> int:
    word = word_in(key)
    if word.startswith(IMPLIED):
        return UNWRITTEN
    return _KEY_KINDS.get(word, PLAIN)


@cache
def _unhyphenated_key(prefix_key: str, rest_key: str) -> str:
    """The key that "pre-training" implies, if the rest is a word that can take a prefix."""
    rest = word_in(rest_key)
    if len(rest) <= 2 or rest in STOP_WORDS:
        return ""
    return implied_key(stem(word_in(prefix_key) + rest), (stem_in(prefix_key), stem_in(rest_key)))


class SearchedTexts(NamedTuple):
    """The texts of one paper that a query is matched against, as a worker gets them."""

    title: RichText
    abstract: RichText
    others: list[Passage]

    def passages(self) -> list[Passage]:
        """They begin with the abstract, even an empty one, which shows where a paper starts."""
        plain, readable = self.title.plain, self.title.readable()
        passages = [(ABSTRACT, self.abstract.readable()), (TITLE, readable)]
        if plain != readable and tokenize(plain) != tokenize(readable):
            passages.append((TEX_TITLE, plain))  # So that a title pasted from BibTeX is found.
        return passages + self.others


def searched_texts(fields: Sequence[Field], papers: Sequence[Paper]) -> list[SearchedTexts]:
    kinds = [(field, _passage_kind(field)) for field in fields if field.name not in _ALWAYS_SEARCHED]
    found = []
    for paper in papers:
        others = []
        for field, kind in kinds:
            if field.is_known(paper):
                others += [(kind, text) for text in _texts(field, paper)]
        others.append((VENUE, venue_label(paper.venue, paper.year)))
        found.append(SearchedTexts(paper.title, paper.abstract, others))
    return found


def _passage_kind(field: Field) -> int:
    return _KIND_BY_NAME.get(field.name, _KIND_BY_TYPE.get(field.type, TEXT))


def _texts(field: Field, paper: Paper) -> Sequence[str]:
    if field.type == "rich":
        return [field.of(paper).readable()]
    return list(map(str, values_of(field, paper)))


class Postings(NamedTuple):
    """Which papers have each of some keys. A posting is one key in one paper."""

    keys: Numbers
    counts: Numbers  # How many rows of the other two belong to each key.
    papers: Numbers
    codes: Numbers


class Segment(NamedTuple):
    """The index of one block. Its bytes are arrays of numbers, in the order of its keys, then of papers."""

    keys: str  # One on each line, in any order.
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
            keys.numbers_of(self.keys.splitlines()),
            np.frombuffer(self.paper_counts, np.int32),
            np.frombuffer(self.papers, np.uint16).astype(np.int32) + first_paper,
            np.frombuffer(self.codes, np.uint16),
        )


class BlockIndexer:
    """A job for the workers, which gives a block's `Segment` as a plain tuple."""

    def __init__(self, synonyms: Synonyms, corpus: Corpus) -> None:
        self.synonyms = synonyms
        self.corpus = corpus

    def __call__(self, papers: Sequence[SearchedTexts]) -> tuple[object, ...]:
        passages = [passage for paper in papers for passage in paper.passages()]
        kinds = np.array([kind for kind, _ in passages])
        text = self.corpus.runs([words for _, words in passages]).divided(tokenize).mapped(key_of)

        # These arrays have an entry for each occurrence of a key.
        keys, position = self._occurrences(text)
        passage = text.texts[position]
        paper = (np.cumsum(kinds == ABSTRACT) - 1)[passage]
        place = position - text.starts[kinds == ABSTRACT][paper]
        field = _FIELDS[kinds][passage]
        key_kind = keys.values(_kind_of, np.int8)
        is_written = key_kind != UNWRITTEN
        starts_key = changes(keys.numbers)
        starts_posting = starts_key | changes(paper)
        posting = np.cumsum(starts_posting) - 1
        key_starts = np.flatnonzero(starts_key)
        posting_starts = np.flatnonzero(starts_posting)

        def found_in(wanted: Flags) -> Flags:
            """For each posting, whether it stands in one of these passages."""
            stands = np.zeros(len(posting_starts), np.bool_)
            stands[posting[wanted[passage]]] = True
            return stands

        # These have an entry for each posting.
        holder = paper[posting_starts]
        adds_to_title = found_in(kinds == TITLE) & is_written[posting_starts] & (key_kind[posting_starts] != STOP_WORD)
        title_length = np.bincount(holder[adds_to_title], minlength=len(papers)).clip(1, LONGEST_TITLE)[holder]
        title_length *= found_in(_FIELDS[kinds] == IN_TITLE)
        weight = np.bincount(posting, _weights(kinds, text.ends - text.starts)[passage])
        level = (np.log2(weight / LOWEST_WEIGHT) * LEVELS_PER_DOUBLING).round().clip(0, LEVELS - 1)
        code = level + LEVELS * (found_in(kinds == AUTHOR) + 2 * title_length)

        is_prose = is_written & (field != IN_AUTHOR)
        rows = np.full(len(text), -1, np.int32)
        rows[position[is_prose]] = (2 * posting + (field == IN_TITLE))[is_prose]
        paper_counts = np.diff(posting[key_starts], append=len(posting_starts))
        place_counts = np.diff(key_starts, append=len(keys)) * is_written[key_starts]
        segment = Segment(
            keys="\n".join(keys[key_starts].strings()),
            paper_counts=paper_counts.astype(np.int32).tobytes(),
            place_counts=place_counts.astype(np.int32).tobytes(),
            papers=holder.astype(np.uint16).tobytes(),
            codes=code.astype(np.uint16).tobytes(),
            places=gaps(place, posting_starts)[is_written].astype(np.int32).tobytes(),
            marks=(2 * field + starts_posting)[is_written].astype(np.uint8).tobytes(),
            text=rows.tobytes(),
            digest=digest(passages, self.synonyms),
        )
        return tuple(segment)

    def _occurrences(self, text: Words) -> tuple[Words, Numbers]:
        """The key and position of every word, written or implied, in order of key number, then position."""
        long_starts, synonyms = self._long_form_finder.find(text.mapped(stem_in))
        implied = [self._short_form_keys[synonym] for synonym in synonyms.tolist()]
        prefixes = np.flatnonzero(text.values(_kind_of, np.int8) == BOUND_PREFIX)
        implied += map(_unhyphenated_key, text[prefixes].strings(), text[prefixes + 1].strings())

        numbers = np.append(text.numbers, text.lexicon.numbers_of(implied))
        positions = np.concatenate([np.arange(len(text)), long_starts, prefixes])
        both = paired(numbers, positions)
        both.sort()
        numbers, positions = unpaired(both[np.searchsorted(both, 1 << 32) :])  # Number 0 is no word.
        return Words(text.lexicon, numbers), positions

    @cached_property
    def _long_form_finder(self) -> PhraseFinder:
        return PhraseFinder([long for _, long in self.synonyms])

    @cached_property
    def _short_form_keys(self) -> list[str]:
        return [implied_key(stem(short), long) for short, long in self.synonyms]


def _weights(kinds: Numbers, lengths: Numbers) -> NDArray[np.float64]:
    """BM25F's weight for a word of each passage. A word counts for less in a long title or abstract."""
    in_abstract = 0.4 + 0.6 * np.maximum(lengths, _SHORTEST_ABSTRACT) / _USUAL_ABSTRACT
    in_title = 0.4 + 0.6 * lengths / _USUAL_TITLE
    dilution = np.select([kinds == ABSTRACT, kinds == TITLE], [in_abstract, in_title], 1)
    return np.asarray(_BOOSTS[kinds] / dilution)
