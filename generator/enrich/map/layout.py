"""Giving every paper a place on the map: start it at a home, gather like papers, then give each one room.

Nothing depends on chance or on a paper's place in the list, so a few more papers make a small change to the map.
A point is a complex number throughout, which makes it one array element and not two.
"""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Final
from zlib import crc32

import numpy as np
from numpy import fft
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, triu
from scipy.spatial import KDTree

from generator.enrich.related.pairs import Pairs
from generator.enrich.related.similarity import boosted, shared_topics
from generator.enrich.words.arrays import offsets_of
from generator.model.addresses import lineage
from generator.model.collection import Likeness, Topic

Points = NDArray[np.complex64]

# Ties: which papers pull at each other.
TIES_EACH = 17
TOPIC_POWER = 3  # Higher than for related papers: a place can be near only one group, so it should be the main one.
SHARED_CATEGORY = 0.5  # What it counts for, where a shared central topic is 1.

# Homes. Areas stand round a circle of radius 1, and these are how far each other thing moves a paper.
BY_TOPIC, BY_CATEGORY, BY_WORDS, BY_ID = 0.5, 2.0, 0.15, 0.02
SMOOTHING_ROUNDS = 10

# Gathering.
STEPS, MOMENTUM = 140, 0.8
REPULSION = 0.5  # Half of t-SNE's, which keeps a subject in one piece.
# These three are scaled by the root of the number of papers, as the map's width is.
STARTING_RADIUS, SPRING, NODES_ACROSS = 0.1, 0.2, 0.65
WIDEST_START = 7  # Attraction weakens with distance, so a wider start would leave subjects in pieces.
FEWEST_NODES = 64  # Along one side of the grid.

# Spacing.
LAND = 0.45  # Roughly the share of the map that papers cover.
SWELLING_ROUNDS, SWELLING_RATE = 24, 0.5
CELL, BLUR = 0.7, 0.8  # The width of a grid's cell, and how far a paper's share of the density is spread.
NUDGE_ROUNDS, NUDGE_RATE, NUDGING_NEIGHBOURS = 10, 0.4, 6

_NORM: Final = "ortho"  # With its default scaling, NumPy transforms in double precision, which takes twice as long.
# A point for each 16-bit hash, spread evenly over a disc from its centre outwards.
_SEEDS = np.arange(1 << 16)
_SUNFLOWER: Points = (np.sqrt(_SEEDS / len(_SEEDS)) * np.exp(1j * np.pi * (3 - 5**0.5) * _SEEDS)).astype(np.complex64)


def place_papers(likeness: Likeness, ids: Sequence[str], categories: Sequence[str], filed: csr_matrix) -> Points:
    """Each paper's place, with neighbours about 1 apart. `filed` is papers by `categories`."""
    topic_scores = Pairs(*likeness.topic_scores)
    ties = _ties(Pairs(*likeness.pairs), topic_scores, filed)
    papers, topics, scores = topic_scores
    topic_weights = csr_matrix((scores**2, (papers, topics)), (len(ids), len(likeness.scored_topics)))
    by_topic = _mean_place(topic_weights, _topic_places(likeness.scored_topics))
    by_category = _mean_place(filed, _category_places(categories))
    homes = _homes(by_topic + by_category, likeness.words, ids, ties)
    return _nudged(_swollen(_gathered(homes, ties)))


def _ties(pairs: Pairs, topic_scores: Pairs, filed: csr_matrix) -> csr_matrix:
    """How hard each two papers pull at each other, as a symmetric matrix. Each paper hands out the same weight."""
    total = filed.shape[0]
    entries = filed.tocoo()
    shared = shared_topics(pairs, topic_scores)
    shared += SHARED_CATEGORY * (Pairs(entries.row, entries.col, entries.data).dot_products(pairs) > 0)
    papers, others, weights = boosted(pairs, shared, TOPIC_POWER).best(TIES_EACH)
    shares = weights / np.bincount(papers, weights, total)[papers]
    ties = csr_matrix((shares, (papers, others)), shape=(total, total), dtype=np.float32)
    return ((ties + ties.T) / 2).astype(np.float32)


def _homes(by_subject: Points, words: Sequence[bytes], ids: Sequence[str], ties: csr_matrix) -> Points:
    """Where papers start. Words place those that have no subjects, and ids part those that have the same words."""
    places = by_subject + BY_WORDS * _word_places(words)
    is_tied = ties @ np.ones(len(ids)) > 0
    for _ in range(SMOOTHING_ROUNDS):
        places = np.where(is_tied, (places + _mean_place(ties, places)) / 2, places)
    return np.asarray(places + BY_ID * _name_places(ids), np.complex64)


def _topic_places(topics: Sequence[Topic]) -> Points:
    areas = list(dict.fromkeys(topic.area for topic in topics))
    turns = np.array([areas.index(topic.area) / len(areas) for topic in topics])
    within_area = _name_places(topic.name for topic in topics)
    return np.asarray(np.exp(2j * np.pi * turns) + BY_TOPIC * within_area, np.complex64)


def _category_places(categories: Sequence[str]) -> Points:
    """A place for each category, with a subcategory near its parent."""
    places = []
    for category in categories:
        steps = _name_places(lineage(category))
        places.append(sum(step / 2**depth for depth, step in enumerate(steps)))
    return BY_CATEGORY * np.array(places, np.complex64)


def _word_places(words: Sequence[bytes]) -> Points:
    hashes = np.frombuffer(b"".join(words), np.uint32)  # A common word's is 0, which is the centre.
    lengths = np.array([len(own) // 4 for own in words])
    sums = np.add.reduceat(_SUNFLOWER[hashes.astype(np.uint16)], offsets_of(lengths)[:-1])
    return np.asarray(sums / np.sqrt(lengths), np.complex64)


def _name_places(names: Iterable[str]) -> Points:
    hashes = np.array([crc32(name.encode()) for name in names], np.uint32)
    return _SUNFLOWER[hashes.astype(np.uint16)]


def _mean_place(weights: csr_matrix, places: Points) -> Points:
    """The mean of the places for each row of weights, or the centre for an empty row."""
    totals = np.maximum(weights @ np.ones(len(places)), 1e-3)
    return np.asarray(weights @ places / totals, np.complex64)


def _gathered(homes: Points, ties: csr_matrix) -> Points:
    """Gather like papers with the forces of t-SNE, while a weak spring holds each to its home.

    Every force is summed whole. Sampling them, as quick methods do, would let a small change move everything.
    """
    width = len(homes) ** 0.5
    homes = _with_radius(homes, min(STARTING_RADIUS * width, WIDEST_START))
    pull = _Attraction(ties)
    push = _Repulsion(_fast_size(max(FEWEST_NODES, int(NODES_ACROSS * width))))
    agility = 1 / np.maximum(ties @ np.ones(len(homes), np.float32), 0.5)  # A paper with many ties would overshoot.
    points, velocity = homes.copy(), np.zeros_like(homes)
    for _ in range(STEPS):
        force = pull(points) + REPULSION * push(points) + SPRING / width * (homes - points)
        velocity = MOMENTUM * velocity + agility * force
        points += velocity
    return points


class _Attraction:
    """The pull along every tie."""

    def __init__(self, ties: csr_matrix) -> None:
        each = triu(ties, format="coo")
        self.first, self.second = each.row.astype(np.intp), each.col.astype(np.intp)
        # Papers by ties: a tie pulls its two papers in opposite directions.
        ends = np.concatenate([self.first, self.second]), np.tile(np.arange(each.nnz), 2)
        self.on_papers = csr_matrix((np.concatenate([each.data, -each.data]), ends), shape=(ties.shape[0], each.nnz))

    def __call__(self, points: Points) -> Points:
        offsets = points.take(self.second) - points.take(self.first)
        across, down = offsets.real.copy(), offsets.imag.copy()  # Arithmetic is quicker on unbroken arrays.
        distances = 1 + across * across + down * down
        return np.asarray(self.on_papers @ (across / distances) + 1j * (self.on_papers @ (down / distances)))


class _Repulsion:
    """The push between all papers, summed on a square grid by a Fourier transform."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cell = 0.0

    def __call__(self, points: Points) -> Points:
        size = self.size
        needed_cell = 2 * float(np.abs(points.view(np.float32)).max()) / (size - 2)
        if needed_cell >= self.cell:
            self._widen(1.05 * needed_cell or 1)
        shares = _GridShares(points / self.cell + (size - 1) * (0.5 + 0.5j), size)
        # Padded to twice the size, so that one edge does not push at the other.
        spectrum = fft.fft2(shares.counts(), (2 * size, 2 * size), norm=_NORM)
        total_closeness = float(np.sum(np.abs(spectrum) ** 2 * self.closeness))
        field = fft.ifft2(spectrum * self.force, norm=_NORM)[:size, :size]
        return shares.read(field) * (len(points) / total_closeness)

    def _widen(self, cell: float) -> None:
        offsets = _plane(fft.fftfreq(2 * self.size) * 2 * self.size * cell)
        closeness = 1 / (1 + offsets.real**2 + offsets.imag**2)
        self.cell = cell
        self.closeness = fft.fft2(closeness).real
        self.force = fft.fft2(offsets * closeness**2)


def _swollen(points: Points) -> Points:
    """Let crowded places swell like a liquid, which moves their surroundings aside and keeps everything in order."""
    radius = (len(points) / LAND / (2 * np.pi)) ** 0.5
    points = _with_radius(points, radius)
    size = _fast_size(int(4.5 * radius / CELL))
    waves = _plane(2 * np.pi * fft.fftfreq(size, CELL))
    squares = np.abs(waves) ** 2
    blur = np.exp(-squares[:, : size // 2 + 1] * BLUR**2 / 2) / CELL**2
    outflow = -1j * waves / np.where(squares, squares, 1)  # Turns a rate of swelling into the flow that it causes.
    for _ in range(SWELLING_ROUNDS):
        shares = _GridShares(points / CELL, size)
        density = fft.irfft2(fft.rfft2(shares.counts(), norm=_NORM) * blur, (size, size), norm=_NORM)
        swelling = SWELLING_RATE * np.log(np.maximum(density, 1))
        points += shares.read(fft.ifft2(fft.fft2(swelling, norm=_NORM) * outflow, norm=_NORM))
    return points


def _nudged(points: Points) -> Points:
    """Let papers that still touch step away from each other."""
    for step in range(NUDGE_ROUNDS):
        if step % 4 == 0:  # They move little, so their neighbours seldom change.
            near = nearest(points, NUDGING_NEIGHBOURS)
        offsets = points[:, None] - points[near]
        distances = np.abs(offsets)
        overlaps = np.maximum(1 - distances, 0)
        points = points + NUDGE_RATE * (offsets * overlaps / (distances + 1e-6)).sum(axis=1)
    return points


class _GridShares:
    """Each point's share in the four nodes around it. The grid has nodes at whole numbers, and wraps round."""

    def __init__(self, points: Points, size: int) -> None:
        left, top = np.floor(points.real), np.floor(points.imag)
        across, down = points.real - left, points.imag - top
        columns = (left.astype(np.intp) + np.array([[0], [1]])) % size
        rows = (top.astype(np.intp) + np.array([[0], [1]])) % size
        self.size = size
        self.nodes = (columns[:, None] * size + rows).reshape(4, -1)
        self.shares = (np.array([1 - across, across])[:, None] * np.array([1 - down, down])).reshape(4, -1)

    def counts(self) -> NDArray[np.float32]:
        """How many points each node has."""
        counts = np.bincount(self.nodes.ravel(), self.shares.ravel(), self.size**2)
        return counts.reshape(self.size, self.size).astype(np.float32)

    def read(self, field: NDArray[np.complexfloating]) -> Points:
        """A field's value at each point."""
        return np.asarray((field.take(self.nodes) * self.shares).sum(axis=0), np.complex64)


def _fast_size(least: int) -> int:
    """A size of grid with only small factors, which is transformed fastest."""
    return next(size for size in count(least) if (2 * 3 * 5 * 7 * 11) ** size.bit_length() % size == 0)


def _plane(axis: NDArray[np.floating]) -> Points:
    """Every point whose two coordinates are on this axis."""
    return np.asarray(axis[:, None] + 1j * axis, np.complex64)


def _with_radius(points: Points, radius: float) -> Points:
    """The points centred, and scaled to this root mean square distance from the centre."""
    centred = points - points.mean()
    present = np.sqrt(np.mean(np.abs(centred) ** 2))
    return np.asarray(centred * (radius / (present or 1)), np.complex64)


def nearest(points: Points, count: int) -> NDArray[np.intp]:
    """A row of other points' numbers for each point, nearest first."""
    count = min(count, len(points) - 1)
    coordinates = np.column_stack([points.real, points.imag])
    _, found = KDTree(coordinates).query(coordinates, range(1, count + 2))
    # A point finds itself too, but need not come first, or at all, among points in the very same place.
    is_itself = found == np.arange(len(points))[:, None]
    others_first = np.argsort(is_itself, axis=1, kind="stable")
    return np.asarray(np.take_along_axis(found, others_first[:, :count], axis=1))
