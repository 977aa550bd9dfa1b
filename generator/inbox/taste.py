"""Learns a keeper's taste from their own list: how well a new paper fits, and where they would file it.

Both are ridge regressions on TF-IDF. docs/inbox.md gives their accuracy.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.linalg import lsqr

from generator.enrich.words.forms import PUNCTUATION, base_forms, is_telling, stem
from generator.model.addresses import leaf_of

Matrix = Any  # SciPy's sparse arrays have no types.

_FIT_PENALTY, _FILING_PENALTY = 3.0, 1.0
_REJECTION_WEIGHT = 2.0  # A waiting paper is only probably unwanted, and a rejected one surely.
_TITLE_WEIGHT = 2  # How often a word of the title counts.
_FRAGMENT_SIZES = (3, 4, 5)
_NAME_BONUS = 0.3  # For a title that is wholly a category's name.
_MOST_EXAMPLES = 4000  # For filing, whose time grows with their cube.
_MOST_LIKE = 3
_BATCH = 500
_DIGITS = 4  # Further digits may differ between machines, and must not change an order.


class Example(NamedTuple):
    title: str
    abstract: str


def rate_fit(kept: Sequence[Example], waiting: Sequence[Example], rejected: Sequence[Example]) -> list[float]:
    """Scores each waiting paper from 0 to 1, by what sets the kept papers apart from the waiting and rejected ones."""
    examples = [*kept, *waiting, *rejected]
    with_abstracts = sum(bool(example.abstract) for example in kept)
    if with_abstracts < len(kept) / 2:  # Otherwise having an abstract would be what sets the waiting papers apart.
        examples = [Example(example.title, "") for example in examples]
    both = [*examples, *waiting]
    vectors = _side_by_side(_tf_idf(both, _terms), _tf_idf(both, _fragments) * 0.5)
    sizes = [len(kept), len(waiting), len(rejected)]
    targets = np.repeat([1.0, 0.0, -0.5], sizes)
    weights = np.sqrt(np.repeat([1.0, 1.0, _REJECTION_WEIGHT], sizes))
    weighted = sparse.diags(weights) @ vectors[: len(examples)]
    slopes = lsqr(weighted, weights * (targets - targets.mean()), damp=_FIT_PENALTY**0.5, atol=1e-9, btol=1e-9)[0]
    scores = vectors[len(examples) :] @ slopes  # What is learnt from titles holds for an abstract's words too.
    squashed = 1 / (1 + np.exp(-4 * scores))
    return [round(float(score), _DIGITS) for score in squashed]


def suggest_categories(
    filed: Sequence[Example], labels: Sequence[Sequence[str]], new: Sequence[Example], count: int
) -> list[list[str]]:
    """Gives the likeliest categories of each new paper. `labels` has the categories of each filed one."""
    step = 1 + len(filed) // _MOST_EXAMPLES
    filed, labels = filed[::step], labels[::step]
    names = sorted({name for own in labels for name in own})
    if not names:
        return [[] for _ in new]
    # A category's name is one more paper in it.
    examples = [*filed, *(Example(leaf_of(name), "") for name in names), *new]
    labels = [*labels, *([name] for name in names)]
    vectors = _side_by_side(_tf_idf(examples, _terms), _tf_idf(examples, _fragments))
    known, unknown = vectors[: len(labels)], vectors[len(labels) :]
    targets = np.array([[name in own for name in names] for own in labels], float)
    usual = targets.mean(axis=0)
    kernel = (known @ known.T).toarray() + _FILING_PENALTY * np.eye(len(labels))
    shares = linalg.solve(kernel, targets - usual, assume_a="pos")
    suggested = []
    for cosines in _cosines(unknown, known):
        scores = cosines @ shares + usual + _NAME_BONUS * cosines[:, len(filed) :]
        suggested += [[names[position] for position in _best(row, count)] for row in scores]
    return suggested


def likest(kept: Sequence[Example], waiting: Sequence[Example]) -> list[list[int]]:
    """Gives the positions of the kept papers that each waiting one is most like. They share at least a word."""
    vectors = _tf_idf([*kept, *waiting], _terms)
    rows = (row for cosines in _cosines(vectors[len(kept) :], vectors[: len(kept)]) for row in cosines)
    return [[position for position in _best(row, _MOST_LIKE) if row[position] > 0] for row in rows]


def _best(scores: Matrix, count: int) -> list[int]:
    return list(map(int, np.argsort(-scores.round(_DIGITS), kind="stable")[:count]))


def _cosines(rows: Matrix, columns: Matrix) -> Iterator[Matrix]:
    """A few rows at a time, since all at once may not fit in memory."""
    transposed = columns.T.tocsr()
    for start in range(0, rows.shape[0], _BATCH):
        yield (rows[start : start + _BATCH] @ transposed).toarray()


@cache
def _stem_of(base: str) -> str:
    return stem(base)


@lru_cache(maxsize=4 * _MOST_EXAMPLES)
def _stems(text: str) -> list[str]:
    return [_stem_of(base) for base in base_forms(text) if base not in PUNCTUATION and is_telling(base)]


def _terms(example: Example) -> list[str]:
    """Stems, and the title's pairs of them."""
    title = _stems(example.title)
    return [*title * _TITLE_WEIGHT, *map(" ".join, pairwise(title)), *_stems(example.abstract)]


def _fragments(example: Example) -> list[str]:
    """Runs of letters in the title's words, by which "PruneNet" is like "pruning"."""
    return [fragment for base in base_forms(example.title) for fragment in _fragments_of(base)]


@cache
def _fragments_of(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + size] for size in _FRAGMENT_SIZES for start in range(len(padded) - size + 1)]


def _tf_idf(examples: Sequence[Example], features_of: Callable[[Example], Iterable[str]]) -> Matrix:
    """A row of length 1 for each example."""
    numbers: dict[str, int] = {}
    columns: list[int] = []
    counts: list[int] = []
    starts = [0]
    for example in examples:
        found = Counter(features_of(example))
        columns += [numbers.setdefault(feature, len(numbers)) for feature in found]
        counts += found.values()
        starts.append(len(columns))
    positions = np.array(columns, int)
    rarity = 1 + np.log((1 + len(examples)) / (1 + np.bincount(positions)))
    values = (1 + np.log(counts)) * rarity[positions]
    return _of_length_one(sparse.csr_matrix((values, positions, starts), shape=(len(examples), len(numbers) + 1)))


def _side_by_side(*parts: Matrix) -> Matrix:
    return _of_length_one(sparse.hstack(parts, format="csr"))


def _of_length_one(rows: Matrix) -> Matrix:
    lengths = np.sqrt(np.asarray(rows.multiply(rows).sum(axis=1)).ravel())
    return (sparse.diags(1 / np.maximum(lengths, 1e-9)) @ rows).tocsr()
