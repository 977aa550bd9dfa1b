"""Joining the segments into the tables of words, their places and their spellings."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np
from numpy.typing import DTypeLike

from generator.enrich.words.arrays import IntLookup, Numbers, changes, offsets_of, tally
from generator.enrich.words.corpus import Lexicon
from generator.search.segments import LEVELS, Postings, Segment, implied_key, stem_in, word_in
from generator.search.tables import Table, counted_table, gaps
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, in_browser_order

COMMON_WORDS = 1500
COMMON = " "  # Under this prefix the commonest words stand again, to complete a single letter.
TURNED = "!"  # Under this one, words stand with their first letter last, for a typo in that letter.


def word_tables(segments: Sequence[Segment], block_starts: Sequence[int]) -> dict[str, Table]:
    lexicon = Lexicon()
    own = [segment.postings(lexicon, start) for segment, start in zip(segments, block_starts, strict=True)]
    implied = map(Compounds(lexicon).postings, segments, own)
    nothing = Postings(*np.zeros((4, 0), np.uint16))
    postings = Postings(*map(np.concatenate, zip(nothing, *own, *implied, strict=True)))

    keys = in_browser_order(compress(lexicon.words, np.bincount(postings.keys).tolist()))
    ranks = np.zeros(len(lexicon), np.int64)
    ranks[list(map(lexicon.__getitem__, keys))] = np.arange(len(keys))

    def by_key(counts: Numbers, *columns: Numbers) -> tuple[Numbers, list[Numbers]]:
        """Move each segment's run of rows for a key next to the other segments' runs for that key."""
        key_ranks = ranks[postings.keys[: len(counts)]]  # Compounds come last, and have no places.
        order = np.sort(key_ranks << 32 | np.arange(len(counts))) & 0xFFFFFFFF
        moves = offsets_of(counts)[order] - offsets_of(counts[order])[:-1]
        rows = np.repeat(moves.astype(np.int32), counts[order])
        rows += np.arange(len(rows), dtype=np.int32)
        return np.bincount(key_ranks, counts, len(keys)).astype(np.int64), [column[rows] for column in columns]

    def joined(part: str, dtype: DTypeLike) -> Numbers:
        return np.frombuffer(b"".join(getattr(segment, part) for segment in segments), dtype)

    paper_counts, (papers, codes) = by_key(postings.counts, postings.papers, postings.codes)
    place_counts, places = by_key(
        joined("place_counts", np.int32), joined("places", np.int32), joined("marks", np.uint8)
    )
    written = place_counts > 0
    written_keys = list(compress(keys, written.tolist()))
    return {
        "words": Table(keys, paper_counts, [gaps(papers, offsets_of(paper_counts)[:-1]), codes]),
        "places": Table(written_keys, place_counts[written], places),
        "spellings": _spellings(written_keys, paper_counts[written]),
    }


def _spellings(keys: Sequence[str], paper_counts: Numbers) -> Table:
    """Every word in alphabetical order, with how many papers have it: for completions and typos."""
    words = list(map(word_in, keys))
    counts = dict(zip(words, paper_counts.tolist(), strict=True))
    commonest = np.argsort(-paper_counts, kind="stable")[:COMMON_WORDS].tolist()
    counts.update({TURNED + word[1:] + word[0]: counts[word] for word in words if len(word) > 3 and word.isalpha()})
    counts.update({COMMON + words[at]: counts[words[at]] for at in commonest if len(words[at]) > 3})
    return counted_table(counts)


class Compounds:
    """Where two neighbouring words spell one that is written whole anywhere in the collection."""

    def __init__(self, keys: Lexicon) -> None:
        """`keys` are those of all the segments. The keys of compounds are added to them."""
        self._keys, self._divisions = keys, list(_divisions(keys))
        self._pairs = IntLookup([first << 32 | second for first, second, _ in self._divisions])
        self._implied = np.zeros(len(self._divisions), np.int64)  # Few divisions occur, so their keys wait until then.

    def _implied_keys(self, divisions: Numbers) -> Numbers:
        for new in set(divisions[self._implied[divisions] == 0].tolist()):
            *halves, whole = (stem_in(self._keys.words[key]) for key in self._divisions[new])
            self._implied[new] = self._keys[implied_key(whole, halves)]
        return self._implied[divisions]

    def postings(self, segment: Segment, own: Postings) -> Postings:
        text = np.frombuffer(segment.text, np.int32).astype(np.int64)
        rows, in_title = text >> 1, text & 1
        words = np.append(np.repeat(own.keys, own.counts), 0)[rows]  # A row of -1 is no word.
        at, divisions = self._pairs.among(words[:-1] << 32 | words[1:])
        first, second = own.codes[rows[at]], own.codes[rows[at + 1]]
        codes = np.minimum(first % LEVELS, second % LEVELS) + in_title[at] * (first // (2 * LEVELS) * (2 * LEVELS))
        keys, papers = self._implied_keys(divisions), own.papers[rows[at]]
        order = np.lexsort((-codes, papers, keys))
        best = order[changes(keys[order]) | changes(papers[order])]
        return Postings(*tally(keys[best]), papers[best], codes[best].astype(np.uint16))


def _divisions(keys: Lexicon) -> Iterator[tuple[int, int, int]]:
    """The keys of two words, and of a third that they make up."""
    words = enumerate(map(word_in, keys.words))
    key_of = {word: key for key, word in words if word.isalpha() and word not in STOP_WORDS}
    beginnings: list[str] = []  # In alphabetical order, the words that begin a word come before it.
    for word in sorted(key_of):
        while beginnings and not word.startswith(beginnings[-1]):
            beginnings.pop()
        for first in beginnings:
            # A bound prefix implies the joined word already, whether or not any paper has that.
            if (rest := word[len(first) :]) in key_of and len(rest) > 1 and first not in BOUND_PREFIXES:
                yield key_of[first], key_of[rest], key_of[word]
        beginnings.append(word)
