"""Joining the segments into the tables of words, their places and their spellings."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np

from generator.enrich.words.arrays import IntLookup, Numbers, changes, offsets_of, paired, tally, unpaired
from generator.enrich.words.corpus import Lexicon
from generator.search.segments import LEVELS, Postings, Segment, implied_key, stem_in, word_in
from generator.search.tables import Table, counted_table, gaps
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, in_browser_order

COMMON_WORDS = 1500
COMMON = " "  # Under this prefix the commonest words stand again, to complete a single letter.
TURNED = "!"  # Under this one, words stand with their first letter last, for a typo in that letter.


_SHORTEST_CORRECTED = 4  # Letters in a word that stands under those two prefixes.


def word_tables(segments: Sequence[Segment], block_starts: Sequence[int]) -> dict[str, Table]:
    lexicon = Lexicon()
    postings = _all_postings(segments, block_starts, lexicon)
    keys = in_browser_order(compress(lexicon.words, np.bincount(postings.keys).tolist()))
    ranks = np.zeros(len(lexicon), np.int64)
    ranks[lexicon.numbers_of(keys)] = np.arange(len(keys))

    def by_key(counts: Numbers, *columns: Numbers) -> tuple[Numbers, list[Numbers]]:
        """Move each segment's run of rows for a key next to the other segments' runs for that key."""
        key_ranks = ranks[postings.keys[: len(counts)]]  # Compounds come last, and have no places.
        _, order = unpaired(np.sort(paired(key_ranks, np.arange(len(counts)))))  # A quick stable argsort.
        moves = offsets_of(counts)[order] - offsets_of(counts[order])[:-1]
        rows = np.repeat(moves.astype(np.int32), counts[order])
        rows += np.arange(len(rows), dtype=np.int32)
        totals = np.bincount(key_ranks, counts, len(keys)).astype(np.int64)
        return totals, [column[rows] for column in columns]

    paper_counts, (papers, codes) = by_key(postings.counts, postings.papers, postings.codes)
    place_counts, places = by_key(
        np.frombuffer(b"".join(segment.place_counts for segment in segments), np.int32),
        np.frombuffer(b"".join(segment.places for segment in segments), np.int32),
        np.frombuffer(b"".join(segment.marks for segment in segments), np.uint8),
    )
    is_written = place_counts > 0
    written_keys = list(compress(keys, is_written.tolist()))
    return {
        "words": Table(keys, paper_counts, [gaps(papers, offsets_of(paper_counts)[:-1]), codes]),
        "places": Table(written_keys, place_counts[is_written], places),
        "spellings": _spellings(written_keys, paper_counts[is_written]),
    }


def _all_postings(segments: Sequence[Segment], block_starts: Sequence[int], lexicon: Lexicon) -> Postings:
    """The segments' own postings end to end, then those of compounds."""
    own = [segment.postings(lexicon, start) for segment, start in zip(segments, block_starts, strict=True)]
    compounds = map(_Compounds(lexicon).postings, segments, own)
    empty = Postings(*np.zeros((4, 0), np.uint16))  # For a collection with no papers.
    return Postings(*map(np.concatenate, zip(empty, *own, *compounds, strict=True)))


def _spellings(keys: Sequence[str], paper_counts: Numbers) -> Table:
    """Every word in alphabetical order, with how many papers have it: for completions and typos."""
    words = list(map(word_in, keys))
    counts = dict(zip(words, paper_counts.tolist(), strict=True))
    for word in words:
        if len(word) >= _SHORTEST_CORRECTED and word.isalpha():
            counts[TURNED + word[1:] + word[0]] = counts[word]
    for at in np.argsort(-paper_counts, kind="stable")[:COMMON_WORDS].tolist():
        if len(words[at]) >= _SHORTEST_CORRECTED:
            counts[COMMON + words[at]] = counts[words[at]]
    return counted_table(counts)


class _Compounds:
    """Finds two neighbouring words that some paper writes as one: "flash attention" and "FlashAttention"."""

    def __init__(self, keys: Lexicon) -> None:
        """`keys` are those of all the segments. The keys of compounds are added to them."""
        self._keys = keys
        self._divisions = list(_divisions(keys))
        self._pairs = IntLookup([first << 32 | second for first, second, _ in self._divisions])
        self._implied = np.zeros(len(self._divisions), np.int64)  # A division gets its key when it first occurs.

    def postings(self, segment: Segment, own: Postings) -> Postings:
        text = np.frombuffer(segment.text, np.int32).astype(np.int64)
        rows, in_title = text >> 1, text & 1
        words = np.append(np.repeat(own.keys, own.counts), 0)[rows]  # A row of -1 is no word.
        at, divisions = self._pairs.among(paired(words[:-1], words[1:]))
        keys = self._implied_keys(divisions)
        papers = own.papers[rows[at]]

        # A compound weighs as much as its lighter half.
        first, second = own.codes[rows[at]], own.codes[rows[at + 1]]
        levels = np.minimum(first % LEVELS, second % LEVELS)
        title_lengths = in_title[at] * (first // (2 * LEVELS))
        codes = levels + 2 * LEVELS * title_lengths

        order = np.lexsort((-codes, papers, keys))
        best = order[changes(keys[order]) | changes(papers[order])]  # One for each key in each paper.
        return Postings(*tally(keys[best]), papers[best], codes[best].astype(np.uint16))

    def _implied_keys(self, divisions: Numbers) -> Numbers:
        for new in set(divisions[self._implied[divisions] == 0].tolist()):
            *halves, whole = (stem_in(self._keys.words[key]) for key in self._divisions[new])
            self._implied[new] = self._keys[implied_key(whole, halves)]
        return self._implied[divisions]


def _divisions(keys: Lexicon) -> Iterator[tuple[int, int, int]]:
    """The keys of two words, and of a third that they make up."""
    words = enumerate(map(word_in, keys.words))
    key_of = {word: key for key, word in words if word.isalpha() and word not in STOP_WORDS}
    beginnings: list[str] = []  # In alphabetical order, the words that begin a word come before it.
    for word in sorted(key_of):
        while beginnings and not word.startswith(beginnings[-1]):
            beginnings.pop()
        for first in beginnings:
            rest = word[len(first) :]
            # A bound prefix implies the joined word already, whether or not any paper has that.
            if rest in key_of and len(rest) > 1 and first not in BOUND_PREFIXES:
                yield key_of[first], key_of[rest], key_of[word]
        beginnings.append(word)
