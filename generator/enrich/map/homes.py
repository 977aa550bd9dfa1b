"""Where each paper starts. That follows from its own subjects and words and its neighbours', never from chance or from
its place in the list, so a collection with a few more papers starts almost as this one does.
"""

from collections.abc import Iterable, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from generator.enrich.map.grid import Points
from generator.model.category import lineage
from generator.model.collection import Topic

# Areas stand round a circle of radius 1. These are how far each other thing moves a paper.
BY_TOPIC, BY_CATEGORY, BY_WORDS, BY_ID = 0.5, 2.0, 0.15, 0.02
SMOOTHING_ROUNDS = 10
# A point for each 16-bit hash, spread evenly over a disc from its centre outwards.
_SEEDS = np.arange(1 << 16)
_SUNFLOWER: Points = (np.sqrt(_SEEDS / len(_SEEDS)) * np.exp(1j * np.pi * (3 - 5**0.5) * _SEEDS)).astype(np.complex64)


def topic_places(topics: Sequence[Topic]) -> Points:
    areas = list(dict.fromkeys(topic.area for topic in topics))
    turns = np.array([areas.index(topic.area) / len(areas) for topic in topics])
    return np.asarray(np.exp(2j * np.pi * turns) + BY_TOPIC * _named(topic.name for topic in topics), np.complex64)


def category_places(categories: Sequence[str]) -> Points:
    """A subcategory is near its parent."""
    places = [sum(place / 2**depth for depth, place in enumerate(_named(lineage(each)))) for each in categories]
    return BY_CATEGORY * np.array(places, np.complex64)


def mean_place(weights: csr_matrix, places: Points) -> Points:
    """For each row of weights. It is the centre when there are none."""
    return np.asarray(weights @ places / np.maximum(weights @ np.ones(len(places)), 1e-3), np.complex64)


def homes(by_subject: Points, words: Sequence[bytes], ids: Sequence[str], ties: csr_matrix) -> Points:
    """Words place the papers that have no subjects, and ids part those that have the same words."""
    places = by_subject + BY_WORDS * _by_words(words)
    shared = ties @ np.ones(len(ids)) > 0
    for _ in range(SMOOTHING_ROUNDS):
        places = np.where(shared, (places + mean_place(ties, places)) / 2, places)
    return np.asarray(places + BY_ID * _named(ids), np.complex64)


def _by_words(words: Sequence[bytes]) -> Points:
    hashes = np.frombuffer(b"".join(words), np.uint32)  # A common word's is 0, which is the centre.
    lengths = np.array([len(own) // 4 for own in words])
    return np.asarray(np.add.reduceat(_in_disc(hashes), np.cumsum(lengths) - lengths) / np.sqrt(lengths), np.complex64)


def _named(names: Iterable[str]) -> Points:
    return _in_disc(np.array([crc32(name.encode()) for name in names], np.uint32))


def _in_disc(hashes: NDArray[np.uint32]) -> Points:
    return _SUNFLOWER[hashes.astype(np.uint16)]
