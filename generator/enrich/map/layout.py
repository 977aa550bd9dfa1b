"""Giving every paper a place on the map."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Final
from zlib import crc32

import numpy as np
from numpy import fft
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, triu

from generator.enrich.related.pairs import Pairs
from generator.enrich.related.similarity import boosted, shared_topics
from generator.enrich.words.arrays import Numbers, ranges
from generator.model.addresses import lineage
from generator.model.collection import Topic

Points = NDArray[np.complex64]
NORM: Final = "ortho"  # With its default scaling, NumPy transforms in double precision, which takes twice as long.


class GridShares:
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


def fast_size(least: int) -> int:
    """A size of grid with only small factors, which is transformed fastest."""
    return next(size for size in count(least) if (2 * 3 * 5 * 7 * 11) ** size.bit_length() % size == 0)


def plane(axis: NDArray[np.floating]) -> Points:
    """Every point whose two coordinates are on this axis."""
    return np.asarray(axis[:, None] + 1j * axis, np.complex64)


def with_radius(points: Points, radius: float) -> Points:
    """Centred, and scaled to this root mean square distance from the centre."""
    centred = points - points.mean()
    return np.asarray(centred * (radius / (np.sqrt(np.mean(np.abs(centred) ** 2)) or 1)), np.complex64)


TIES_EACH = 20
TOPIC_POWER = 3  # Higher than for related papers: a place can be near only one group, so it should be the main one.
SHARED_CATEGORY = 0.5  # What it counts for, where a shared central topic is 1.


def ties_between(pairs: Pairs, topic_scores: Pairs, categories: csr_matrix) -> csr_matrix:
    """How hard each two papers pull at each other, as a symmetric matrix. Each paper hands out the same weight."""
    count = categories.shape[0]
    filed = categories.tocoo()
    shared = shared_topics(pairs, topic_scores)
    shared += SHARED_CATEGORY * (Pairs(filed.row, filed.col, filed.data).dot_products(pairs) > 0)
    papers, others, weights = boosted(pairs, shared, TOPIC_POWER).best(TIES_EACH)
    shares = weights / np.bincount(papers, weights, count)[papers]
    ties = csr_matrix((shares, (papers, others)), shape=(count, count), dtype=np.float32)
    return ((ties + ties.T) / 2).astype(np.float32)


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


STEPS, MOMENTUM = 140, 0.8
REPULSION = 0.5  # Half of t-SNE's, which keeps a subject in one piece.
# These two are scaled by the root of the number of papers, as the map's width is.
STARTING_RADIUS, SPRING = 0.1, 0.2
WIDEST_START = 7  # Attraction weakens with distance, so a wider start would leave subjects in pieces.
FEWEST_NODES = 64  # Along one side of the grid.


def gathered(homes: Points, ties: csr_matrix) -> Points:
    width = len(homes) ** 0.5
    homes = with_radius(homes, min(STARTING_RADIUS * width, WIDEST_START))
    pull, push = _Attraction(ties), _Repulsion(fast_size(max(FEWEST_NODES, int(0.65 * width))))
    agility = 1 / np.maximum(ties @ np.ones(len(homes), np.float32), 0.5)  # A paper with many ties would overshoot.
    points, velocity = homes.copy(), np.zeros_like(homes)
    for _ in range(STEPS):
        force = pull(points) + REPULSION * push(points) + SPRING / width * (homes - points)
        velocity = MOMENTUM * velocity + agility * force
        points += velocity
    return points


def _closeness(offsets: Points) -> Points:
    return np.asarray(1 / (1 + offsets.real**2 + offsets.imag**2))


class _Attraction:
    def __init__(self, ties: csr_matrix) -> None:
        each = triu(ties, format="coo")
        self.first, self.second = each.row.astype(np.intp), each.col.astype(np.intp)
        ends = np.concatenate([self.first, self.second]), np.tile(np.arange(each.nnz), 2)
        self.on_papers = csr_matrix((np.concatenate([each.data, -each.data]), ends), shape=(ties.shape[0], each.nnz))

    def __call__(self, points: Points) -> Points:
        offsets = points.take(self.second) - points.take(self.first)
        across, down = offsets.real.copy(), offsets.imag.copy()  # Arithmetic is quicker on unbroken arrays.
        distances = 1 + across * across + down * down
        return np.asarray(self.on_papers @ (across / distances) + 1j * (self.on_papers @ (down / distances)))


class _Repulsion:
    def __init__(self, size: int) -> None:
        self.size = size
        self.cell = 0.0

    def __call__(self, points: Points) -> Points:
        size = self.size
        needed = 2 * float(np.abs(points.view(np.float32)).max()) / (size - 2)
        if needed >= self.cell:
            self._widen(1.05 * needed or 1)
        footprints = GridShares(points / self.cell + (size - 1) * (0.5 + 0.5j), size)
        # Padded to twice the size, so that one edge does not push at the other.
        spectrum = fft.fft2(footprints.counts(), (2 * size, 2 * size), norm=NORM)
        total_closeness = float(np.sum(np.abs(spectrum) ** 2 * self.closeness))
        return footprints.read(fft.ifft2(spectrum * self.force, norm=NORM)[:size, :size]) * (
            len(points) / total_closeness
        )

    def _widen(self, cell: float) -> None:
        offsets = plane(fft.fftfreq(2 * self.size) * 2 * self.size * cell)
        closeness = _closeness(offsets)
        self.cell, self.closeness, self.force = cell, fft.fft2(closeness).real, fft.fft2(offsets * closeness**2)


LAND = 0.45  # Roughly the share of the map that papers cover.
SWELLINGS, SWELLING = 24, 0.5
CELL, BLUR = 0.7, 0.8
NUDGES, NUDGE, NUDGED_BY = 10, 0.4, 6


def spaced(points: Points) -> Points:
    radius = (len(points) / LAND / (2 * np.pi)) ** 0.5
    return _nudged(_swollen(with_radius(points, radius), 4.5 * radius))


def _swollen(points: Points, width: float) -> Points:
    """Crowded places swell like a liquid, which moves their surroundings aside and keeps everything in order."""
    size = fast_size(int(width / CELL))
    waves = plane(2 * np.pi * fft.fftfreq(size, CELL))
    squares = np.abs(waves) ** 2
    blur = np.exp(-squares[:, : size // 2 + 1] * BLUR**2 / 2) / CELL**2
    outflow = -1j * waves / np.where(squares, squares, 1)  # Turns a rate of swelling into the flow that it causes.
    points = points.copy()
    for _ in range(SWELLINGS):
        footprints = GridShares(points / CELL, size)
        density = fft.irfft2(fft.rfft2(footprints.counts(), norm=NORM) * blur, (size, size), norm=NORM)
        swelling = SWELLING * np.log(np.maximum(density, 1))
        points += footprints.read(fft.ifft2(fft.fft2(swelling, norm=NORM) * outflow, norm=NORM))
    return points


def _nudged(points: Points) -> Points:
    """Papers that still touch step away from each other."""
    for step in range(NUDGES):
        if step % 4 == 0:  # They move little, so their neighbours seldom change.
            near = nearest(points, NUDGED_BY)
        offsets = points[:, None] - points[near]
        distances = np.abs(offsets)
        points = points + NUDGE * (offsets * np.maximum(1 - distances, 0) / (distances + 1e-6)).sum(axis=1)
    return points


_FIRST_REACH = 0.7  # Times the root of the number of neighbours: enough for most points, when they are about 1 apart.
_POINTS_AT_ONCE = 1000


def nearest(points: Points, count: int) -> NDArray[np.intp]:
    """A row of other points' numbers for each point, nearest first."""
    count = min(count, len(points) - 1)
    near, waiting = np.zeros((len(points), count), np.intp), np.arange(len(points))
    reach = _FIRST_REACH * count**0.5
    while count and len(waiting):
        cells, short = _Cells(points, reach), []
        for start in range(0, len(waiting), _POINTS_AT_ONCE):
            asking = waiting[start : start + _POINTS_AT_ONCE]
            places, others, _ = cells.around(asking).best(count)
            has_enough = np.bincount(places, minlength=len(asking)) == count
            near[asking[has_enough]] = others[has_enough[places]].reshape(-1, count)
            short.append(asking[~has_enough])
        waiting, reach = np.concatenate(short), 2 * reach
    return near


class _Cells:
    """The points in order of square cells, so that all within reach of one are in three stretches."""

    def __init__(self, points: Points, reach: float) -> None:
        self.points, self.reach = points, reach
        columns, rows = ((axis - axis.min()) // reach + 1 for axis in (points.real, points.imag))
        self.height = int(rows.max()) + 2
        self.cells = columns.astype(np.int64) * self.height + rows.astype(np.int64)
        self.order = np.argsort(self.cells)
        self.offsets = np.cumsum(np.bincount(self.cells + 1, minlength=(int(columns.max()) + 2) * self.height + 1))

    def around(self, asking: Numbers) -> Pairs:
        """Each place in `asking` with the other points within its reach. The nearer score higher."""
        middles = self.cells[asking, None] + np.array([-self.height, 0, self.height])
        starts, sizes = self.offsets[middles - 1], self.offsets[middles + 2] - self.offsets[middles - 1]
        others = self.order[ranges(starts.ravel(), sizes.ravel())]
        places = np.repeat(np.arange(len(asking)), sizes.sum(axis=1))
        distances = np.abs(self.points[others] - self.points[asking][places])
        close = np.flatnonzero((distances <= self.reach) & (others != asking[places]))
        return Pairs(places[close].astype(np.int32), others[close].astype(np.int32), 1 / (1 + distances[close]))
