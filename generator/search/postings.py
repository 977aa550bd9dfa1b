"""Joining the blocks' segments into the tables of words, their places and their spellings."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, compress, count

import numpy as np
from numpy.typing import DTypeLike

from generator.search.compounds import compound_segments
from generator.search.segments import Segment
from generator.search.shards import Numbers
from generator.search.tables import Table, counted_table, gaps, offsets_of
from generator.search.tokens import in_browser_order

COMMON_WORDS = 1500
COMMON = " "  # Under this prefix the commonest words stand again, to complete a single letter.
TURNED = "!"  # Under this one, words stand with their first letter last, for a typo in that letter.


def word_tables(segments: Sequence[Segment], block_starts: Sequence[int]) -> dict[str, Table]:
    segments, block_starts = [*segments, *compound_segments(segments)], [*block_starts, *block_starts]

    def joined(part: str, dtype: DTypeLike) -> Numbers:
        return np.frombuffer(b"".join(getattr(segment, part) for segment in segments), dtype)

    listed = list(chain.from_iterable(segment.keys.split("\n") for segment in segments if segment.keys))
    first_seen = defaultdict[str, int](count().__next__)
    seen_numbers = np.fromiter(map(first_seen.__getitem__, listed), np.int32, len(listed))
    keys = in_browser_order(first_seen)
    key_numbers = np.argsort(np.fromiter(map(first_seen.__getitem__, keys), np.int32))[seen_numbers]
    order = np.argsort(key_numbers, kind="stable")

    def by_key(counts: Numbers, *columns: Numbers) -> tuple[Numbers, list[Numbers]]:
        """Move each segment's run of rows for a key next to the other segments' runs for that key."""
        moves = offsets_of(counts)[order] - offsets_of(counts[order])[:-1]
        rows = np.repeat(moves.astype(np.int32), counts[order])
        rows += np.arange(len(rows), dtype=np.int32)
        return np.bincount(key_numbers, counts).astype(np.int64), [column[rows] for column in columns]

    first_papers = np.repeat(np.array(block_starts, np.int32), [len(segment.papers) // 2 for segment in segments])
    paper_counts, (papers, codes) = by_key(
        joined("paper_counts", np.int32), joined("papers", np.uint16) + first_papers, joined("codes", np.uint16)
    )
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
    words = [key.partition(" ")[2] for key in keys]
    counts = dict(zip(words, paper_counts.tolist(), strict=True))
    commonest = np.argsort(-paper_counts, kind="stable")[:COMMON_WORDS].tolist()
    counts.update({TURNED + word[1:] + word[0]: counts[word] for word in words if len(word) > 3 and word.isalpha()})
    counts.update({COMMON + words[at]: counts[words[at]] for at in commonest if len(words[at]) > 3})
    return counted_table(counts)
