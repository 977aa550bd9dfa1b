"""The words of one block of papers, inverted. Blocks are done in parallel and cached, then joined in postings.py."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.search.lexicon import BOUND_PREFIX, STOP_WORD, UNWRITTEN, Lexicon
from generator.search.passages import ABSTRACT, AUTHOR, LABEL, TEX_TITLE, TEXT, TITLE, TOPIC, VENUE, Searched, passages
from generator.search.shards import Numbers
from generator.search.tables import gaps
from generator.search.tokens import STOP_WORDS

IN_OTHER, IN_TITLE, IN_AUTHOR = range(3)  # The fields that a query can name.
LEVELS = 16  # A weight is stored as one of these, on a logarithmic scale that match.js undoes.
LOWEST_WEIGHT = 0.4
LEVELS_PER_DOUBLING = 2.5
LONGEST_TITLE = 63

Synonyms = tuple[tuple[str, tuple[str, ...]], ...]  # A short form, and the stems of its long form.


class Segment(NamedTuple):
    """Keys are "stem word", in any order. The bytes are arrays of numbers, in the order of those keys, then paper."""

    keys: str
    paper_counts: bytes
    place_counts: bytes
    papers: bytes
    codes: bytes  # Weight level, whether it is an author's name, and the title's length if it is in the title.
    places: bytes  # Gaps between its positions in one paper.
    marks: bytes  # For each place: its field, and whether it is the paper's first.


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


class Inverter:
    """A job for the workers. It gives a `Segment` as a plain tuple."""

    def __init__(self, synonyms: Synonyms) -> None:
        self.synonyms = synonyms

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon()

    def _long_forms(self, text: Numbers) -> Iterator[tuple[int, int]]:
        """Where each begins, and the number of its acronym."""
        stem_numbers, stems = self.lexicon.stem_numbers, np.array(self.lexicon.stems)[text]
        first_stems = np.array([stem_numbers[long[0]] for _, long in self.synonyms], np.int64)
        openings = np.flatnonzero(np.isin(stems, first_stems, kind="table"))
        opening_stems = stems[openings]
        for short, long in self.synonyms:
            starts = openings[opening_stems == stem_numbers[long[0]]]
            for offset, part in enumerate(long[1:], 1):
                starts = starts[stems[starts + offset] == stem_numbers[part]]
            if len(starts):
                acronym = self.lexicon.implied(short, long)
                yield from ((start, acronym) for start in starts.tolist())

    def _compounds(self, text: Numbers, word_kinds: Numbers) -> Iterator[tuple[int, int]]:
        """Where each split compound begins, and the number of its spelling as one word."""
        keys = self.lexicon.keys_by_number
        starts = np.flatnonzero(word_kinds == BOUND_PREFIX)
        for start, first, second in zip(starts.tolist(), text[starts].tolist(), text[starts + 1].tolist(), strict=True):
            (prefix_stem, prefix), (rest_stem, rest) = keys[first].split(" "), keys[second].split(" ")
            if len(rest) > 2 and rest not in STOP_WORDS:
                yield start, self.lexicon.implied(prefix + rest, (prefix_stem, rest_stem))

    def _occurrences(self, text: Numbers, word_kinds: Numbers) -> tuple[Numbers, Numbers]:
        """The number and position of every word, written or implied, in order of number, then position."""
        at = np.flatnonzero(text)
        implied = [word << 32 | start for start, word in (*self._long_forms(text), *self._compounds(text, word_kinds))]
        both = np.concatenate((text[at].astype(np.int64) << 32 | at, np.array(implied, np.int64)))
        both.sort()
        return both >> 32, both & 0xFFFFFFFF

    def __call__(self, papers: Sequence[Searched]) -> tuple[object, ...]:
        found = [passage for paper in papers for passage in passages(paper)]
        kinds = np.array([kind for kind, _ in found])
        text = self.lexicon.numbered([words for _, words in found])
        word_kinds = np.array(self.lexicon.kinds)[text]
        word, at = self._occurrences(text, word_kinds)

        sizes = np.diff(np.flatnonzero(text == 0), prepend=-1)  # With the zero that ends each passage.
        passage = np.repeat(np.arange(len(kinds)), sizes)[at]
        paper_starts = (np.cumsum(sizes) - sizes)[kinds == ABSTRACT]
        paper, field = (np.cumsum(kinds == ABSTRACT) - 1)[passage], _FIELDS[kinds][passage]
        is_new_word = np.diff(word, prepend=-1) > 0
        is_first = is_new_word | (np.diff(paper, prepend=-1) > 0)
        firsts, word_starts = np.flatnonzero(is_first), np.flatnonzero(is_new_word)
        posting = np.cumsum(is_first) - 1

        def found_in(wanted: NDArray[np.bool_]) -> NDArray[np.bool_]:
            """For each word of each paper, whether it stands in one of these passages."""
            return np.bincount(posting[wanted[passage]], minlength=len(firsts)) > 0

        kind, holder = np.array(self.lexicon.kinds)[word], paper[firsts]
        is_written = kind != UNWRITTEN
        counted = found_in(kinds == TITLE) & is_written[firsts] & (kind[firsts] != STOP_WORD)
        title_lengths = np.bincount(holder[counted], minlength=len(papers)).clip(1, LONGEST_TITLE)
        title_length = found_in(_FIELDS[kinds] == IN_TITLE) * title_lengths[holder]
        weights = np.add.reduceat(_weights(kinds, sizes - 1)[passage], firsts)
        levels = (np.log2(weights / LOWEST_WEIGHT) * LEVELS_PER_DOUBLING).round().clip(0, LEVELS - 1)
        codes = levels + LEVELS * (found_in(kinds == AUTHOR) + 2 * title_length)
        segment = Segment(
            "\n".join(map(self.lexicon.keys_by_number.__getitem__, word[word_starts].tolist())),
            np.diff(posting[word_starts], append=len(firsts)).astype(np.int32).tobytes(),
            (np.diff(word_starts, append=len(word)) * is_written[word_starts]).astype(np.int32).tobytes(),
            holder.astype(np.uint16).tobytes(),
            codes.astype(np.uint16).tobytes(),
            gaps(at - paper_starts[paper], firsts)[is_written].astype(np.int32).tobytes(),
            (2 * field + is_first)[is_written].astype(np.uint8).tobytes(),
        )
        return tuple(segment)
