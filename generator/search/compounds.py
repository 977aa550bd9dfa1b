"""Words that some papers write as one and others as two: "FlashAttention" and "flash attention"."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from generator.search.lexicon import IMPLIED
from generator.search.segments import IN_AUTHOR, IN_TITLE, LEVELS, Segment
from generator.search.shards import Numbers
from generator.search.tables import offsets_of
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS

_PAPER_SHIFT = 32  # A place is a paper's number in the high bits, and a position in the low ones.


def compound_segments(segments: Sequence[Segment]) -> list[Segment]:
    """For each block, where two neighbouring words spell one that is written whole anywhere in the collection."""
    keys = [segment.keys.split("\n") if segment.keys else [] for segment in segments]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(chain.from_iterable(keys)))}
    implied = {numbers[first] * len(numbers) + numbers[second]: key for first, second, key in _divisions(list(numbers))}
    pairs = np.array(sorted(implied), np.int64)
    names = [implied[pair] for pair in pairs.tolist()]
    return [
        _compounds_in(segment, np.fromiter(map(numbers.__getitem__, own), np.int64), len(numbers), pairs, names)
        for segment, own in zip(segments, keys, strict=True)
    ]


def _divisions(keys: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """The keys of two words that make up a third, and the key under which they imply it."""
    key_of = {word: key for key in keys if (word := key.partition(" ")[2]).isalpha() and word not in STOP_WORDS}
    for word, key in key_of.items():
        for cut in range(1, len(word) - 1):
            # A bound prefix implies the joined word already, whether or not any paper has that.
            if word[cut:] in key_of and word[:cut] in key_of and word[:cut] not in BOUND_PREFIXES:
                first, second = key_of[word[:cut]], key_of[word[cut:]]
                whole, *halves = (each.partition(" ")[0] for each in (key, first, second))
                yield first, second, f"{whole} {IMPLIED}{' '.join(halves)}"


def _compounds_in(segment: Segment, numbers: Numbers, word_count: int, pairs: Numbers, names: list[str]) -> Segment:
    """`numbers` are those of the segment's keys. A pair is first × `word_count` + second, and has a name."""
    paper_counts, place_counts = (
        np.frombuffer(part, np.int32) for part in (segment.paper_counts, segment.place_counts)
    )
    marks, steps = np.frombuffer(segment.marks, np.uint8), np.frombuffer(segment.places, np.int32)
    # For each place: the row of `papers` and `codes` that it belongs to, its word, and where it is.
    run = np.cumsum(marks & 1, dtype=np.int64) - 1
    rows = np.flatnonzero(np.repeat(place_counts > 0, paper_counts))[run]
    words, walked = np.repeat(numbers, place_counts), offsets_of(steps)
    papers = np.frombuffer(segment.papers, np.uint16)[rows].astype(np.int64)
    places = (papers << _PAPER_SHIFT) + walked[1:] - walked[np.flatnonzero(marks & 1)][run]

    order = np.argsort(places)
    first, second = order[:-1], order[1:]
    codes = words[first] * word_count + words[second]
    found = np.flatnonzero(
        (places[second] - places[first] == 1) & (marks[first] >> 1 != IN_AUTHOR) & np.isin(codes, pairs)
    )
    first, second = first[found], second[found]
    weights = np.frombuffer(segment.codes, np.uint16)
    levels = np.minimum(weights[rows[first]] % LEVELS, weights[rows[second]] % LEVELS)
    in_title = (marks[first] >> 1 == IN_TITLE) * (weights[rows[first]] // (2 * LEVELS) * (2 * LEVELS))

    postings: dict[str, dict[int, int]] = {}
    named = map(names.__getitem__, np.searchsorted(pairs, codes[found]).tolist())
    for name, paper, code in zip(named, papers[first].tolist(), (levels + in_title).tolist(), strict=True):
        own = postings.setdefault(name, {})
        own[paper] = max(code, own.get(paper, 0))
    return _without_places(postings)


def _without_places(postings: dict[str, dict[int, int]]) -> Segment:
    return Segment(
        keys="\n".join(postings),
        paper_counts=np.array(list(map(len, postings.values())), np.int32).tobytes(),
        place_counts=np.zeros(len(postings), np.int32).tobytes(),
        papers=np.array([paper for own in postings.values() for paper in own], np.uint16).tobytes(),
        codes=np.array([code for own in postings.values() for code in own.values()], np.uint16).tobytes(),
        places=b"",
        marks=b"",
    )
