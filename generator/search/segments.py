"""The words of one block of papers, inverted. Blocks are done in parallel and cached, then joined in postings.py."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, repeat
from typing import NamedTuple

import numpy as np

from generator.search.shards import Numbers
from generator.search.tables import gaps
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, stem, tokenize
from generator.text import RichText

OTHER, TITLE, AUTHOR = range(3)  # The fields that a query can name.
LEVELS = 16  # A weight is stored as one of these, on a logarithmic scale that match.js undoes.
LOWEST_WEIGHT = 0.4
LEVELS_PER_DOUBLING = 2.5
LONGEST_TITLE = 63
IMPLIED = "~"  # Marks a word that the text does not hold but spells out: llm for "large language model".

Synonyms = tuple[tuple[str, tuple[str, ...]], ...]  # A short form, and the stems of its long form.


class Fields(NamedTuple):
    title: RichText
    abstract: RichText
    authors: Sequence[str]
    keywords: Sequence[str]
    topics: Sequence[str]
    venue: str


class Segment(NamedTuple):
    """Keys are "stem word". The bytes are arrays of 32-bit or 16-bit numbers, in order of key, then paper."""

    keys: str
    paper_counts: bytes
    place_counts: bytes
    papers: bytes
    codes: bytes  # Weight level, whether it is an author's name, and the title's length if it is in the title.
    places: bytes  # Gaps between its positions in one paper.
    marks: bytes  # For each place: its field, and whether it is the paper's first.


class Passage(NamedTuple):
    """Words that a phrase can run through."""

    words: list[str]
    field: int
    weight: float


def _weight(boost: float, length: int, usual_length: int) -> float:
    """BM25F's weight for one occurrence. The usual lengths are fixed, so that no paper depends on another."""
    return boost / (0.4 + 0.6 * length / usual_length)


def _passages(paper: Fields) -> Iterator[Passage]:
    abstract = tokenize(paper.abstract.readable())
    yield Passage(abstract, OTHER, _weight(1, max(len(abstract), 80), 170))
    title = tokenize(paper.title.readable())
    yield Passage(title, TITLE, _weight(5, len(title), 10))
    if (with_tex := tokenize(paper.title.plain)) != title:
        yield Passage(with_tex, TITLE, 0.1)  # So that a title pasted from BibTeX is found.
    for author in paper.authors:
        yield Passage(tokenize(author), AUTHOR, 4)
    for keyword in paper.keywords:
        yield Passage(tokenize(keyword), OTHER, 1.5)
    for topic in paper.topics:  # Weak: "Bandits and Online Learning" is also given to papers without bandits.
        yield _label(topic, LOWEST_WEIGHT)
    yield _label(paper.venue, 2)


@cache
def _label(text: str, weight: float) -> Passage:
    return Passage(tokenize(text), OTHER, weight)


_known_stem = cache(stem)


def _implied(text: Numbers, words: list[str], stems: list[str], synonyms: Synonyms) -> Iterator[tuple[int, str]]:
    """Where a long form or a split compound begins, and the key of its short spelling. The text numbers the words."""
    stem_numbers = dict(zip(stems, count(), strict=False))
    stemmed = np.fromiter(map(stem_numbers.__getitem__, stems), np.int32)[text]
    for short, long in synonyms:
        if all(part in stem_numbers for part in long):
            starts = np.flatnonzero(stemmed == stem_numbers[long[0]])
            for offset, part in enumerate(long[1:], 1):
                starts = starts[stemmed[starts + offset] == stem_numbers[part]]
            yield from zip(starts.tolist(), repeat(f"{stem(short)} {IMPLIED}{' '.join(long)}"))
    starts = np.flatnonzero(np.fromiter(map(BOUND_PREFIXES.__contains__, words), bool)[text])
    for at, prefix, rest in zip(starts.tolist(), text[starts].tolist(), text[starts + 1].tolist(), strict=True):
        if len(words[rest]) > 2 and words[rest] not in STOP_WORDS:
            yield at, f"{_known_stem(words[prefix] + words[rest])} {IMPLIED}{stems[prefix]} {stems[rest]}"


def invert(papers: Sequence[Fields], synonyms: Synonyms) -> Segment:
    word_numbers = defaultdict(count(1).__next__, {"": 0})
    numbered: list[int] = []
    spans, title_lengths = [], []
    for number, fields in enumerate(papers):
        passages, first_word = list(_passages(fields)), len(numbered)
        for passage in passages:
            numbered += map(word_numbers.__getitem__, passage.words)
            numbered.append(0)  # No phrase runs from one passage into the next.
            spans.append((len(passage.words) + 1, number, passage.field, first_word, passage.weight))
        title_lengths.append(min(max(len(set(passages[1].words) - STOP_WORDS), 1), LONGEST_TITLE))

    text, words = np.array(numbered), list(word_numbers)
    stems = list(map(_known_stem, words))
    implied = list(_implied(text, words, stems, synonyms))
    word_keys = list(map(" ".join, zip(stems, words, strict=True)))
    keys = sorted({*word_keys, *(key for _, key in implied)})  # The empty word's comes first.
    key_numbers = dict(zip(keys, count(), strict=False))
    at = np.flatnonzero(text)
    occurrences = np.fromiter(map(key_numbers.__getitem__, word_keys), np.int64)[text[at]] * len(text) + at
    implied_occurrences = np.array([key_numbers[key] * len(text) + at for at, key in implied], np.int64)
    key, at = np.divmod(np.sort(np.concatenate((occurrences, implied_occurrences))), len(text))

    lengths, *columns = map(np.array, zip(*spans, strict=True))
    span = np.repeat(np.arange(len(spans)), lengths)[at]
    paper, field, start, weight = (column[span] for column in columns)
    is_first = np.diff(key * len(papers) + paper, prepend=-1) > 0
    firsts = np.flatnonzero(is_first)

    levels = np.log2(np.add.reduceat(weight, firsts) / LOWEST_WEIGHT) * LEVELS_PER_DOUBLING
    in_title, in_author = (np.logical_or.reduceat(field == wanted, firsts) for wanted in (TITLE, AUTHOR))
    title_length = in_title * np.array(title_lengths)[paper[firsts]]
    codes = levels.round().clip(0, LEVELS - 1) + LEVELS * (in_author + 2 * title_length)
    written = np.array([IMPLIED not in name for name in keys])[key]
    return Segment(
        "\n".join(keys[1:]),
        np.bincount(key[firsts], minlength=len(keys))[1:].astype(np.int32).tobytes(),
        np.bincount(key[written], minlength=len(keys))[1:].astype(np.int32).tobytes(),
        paper[firsts].astype(np.uint16).tobytes(),
        codes.astype(np.uint16).tobytes(),
        gaps(at - start, firsts)[written].astype(np.int32).tobytes(),
        (2 * field + is_first)[written].astype(np.uint8).tobytes(),
    )


def plain_segment(job: tuple[Sequence[Fields], Synonyms]) -> tuple[object, ...]:
    """`invert` for the worker pool, whose cache holds only exact tuples."""
    return tuple(invert(*job))
