"""The named regions of the map: patches in which most papers share a category, a topic or a phrase."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components

from generator.enrich.map.layout import Points
from generator.enrich.map.phrases import HeadingPhrases
from generator.enrich.topics.key_phrases import topic_name
from generator.enrich.words.arrays import changes
from generator.enrich.words.forms import COMMON_WORDS, base_forms, stem

FEWEST_PAPERS = 5
AGREEING = 0.5  # A paper is inside a patch when this share of its neighbours bear the name too.

LEAST_SUPPORT = 0.45  # The mean over a patch's papers, its rim included.
# The share of a subject's papers that makes a patch its main one, and that lets it be named there at all.
MAIN_REACH, SUBJECT_REACH = 0.4, 0.1
# The share of a phrase's users that must be in a patch. A word that is used all over says nothing of one place.
PHRASE_REACH, WORD_REACH = 0.04, 0.2
# A phrase that this share and number of all papers use, such as "machine learning", names only its main patch.
EVERYDAY, FEWEST_EVERYDAY = 0.06, 50
PERVASIVE = 0.5  # A topic or phrase that more of the papers have describes the collection, and no part of it.
WORD_MERIT = 0.4  # Beside a phrase of several words, which says more.
FEWEST_HEADINGS, HEADING_SHARE = 2, 0.1  # How many of a patch's titles or keyword lists must have its phrase.
SAME = 0.6  # Two patches are the same when each has this share of its papers in the other.
WITHIN = 0.6  # A patch lies within another that has this share of its papers.
_AROUND = np.array([0, 0.2j, -0.2j, 0.35j, -0.35j, 0.3, -0.3])  # In breadths of a region.


class Patch(NamedTuple):
    name: int  # Its column.
    papers: NDArray[np.intp]  # Those that bear the name: the ones inside, and their neighbours.
    support: NDArray[np.float32]  # For each of those, the share of its neighbours that do.
    bearers: int  # How many papers bear the name, anywhere.

    @property
    def reach(self) -> float:
        """The share of the name's bearers that are here."""
        return len(self.papers) / self.bearers


def patches(bearers: csr_matrix, near: NDArray[np.intp]) -> Iterator[Patch]:
    """The patches in which most papers bear one name. `bearers` is papers by names, and `near` their neighbours."""
    entries = bearers.tocoo()
    papers, names = entries.row.astype(np.intp), entries.col
    if not len(papers):
        return
    # Each name of each paper is a node. It is linked to the same name's node at each neighbour, or else to -1.
    numbered = csr_matrix((np.arange(1, len(papers) + 1), (papers, names)), shape=bearers.shape)
    linked = np.full((len(papers), near.shape[1]), -1, np.int32)
    for place, neighbours in enumerate(near.T):
        theirs = numbered[neighbours]
        own_nodes = numbered.multiply(theirs.sign()).data - 1
        linked[own_nodes, place] = theirs.multiply(numbered.sign()).data - 1
    support = (linked >= 0).mean(axis=1, dtype=np.float32)
    inner, places = np.nonzero((linked >= 0) & (support >= AGREEING)[:, None])
    links = csr_matrix((np.ones(len(inner)), (inner, linked[inner, places])), shape=(len(papers), len(papers)))
    _, patch_of = connected_components(links, directed=False)

    nodes = np.flatnonzero(np.bincount(patch_of)[patch_of] >= FEWEST_PAPERS)
    nodes = nodes[np.argsort(patch_of[nodes], kind="stable")]
    totals = np.bincount(names)
    for own in np.split(nodes, np.flatnonzero(changes(patch_of[nodes])))[1:]:
        name = int(names[own[0]])
        yield Patch(name, papers[own], support[own], int(totals[name]))


class MapRegion(NamedTuple):
    name: str
    spots: list[int]  # The papers at which its name may be written, the best first.
    parent: int  # The number of the region that it lies within, which comes before it, or -1.
    papers: list[int]


class RegionCandidate(NamedTuple):
    name: str
    patch: Patch


def in_order_of_claim(
    categories: Iterable[RegionCandidate],
    topics: Iterable[RegionCandidate],
    phrases: Iterable[RegionCandidate],
    papers: int,
) -> list[RegionCandidate]:
    """Put the curator's categories first, and the pieces of a scattered topic last, since phrases tell those apart."""
    categories = list(categories)
    topics = [each for each in topics if each.patch.bearers <= PERVASIVE * papers]
    phrases = [each for each in phrases if each.patch.bearers <= PERVASIVE * papers]
    taken = {_stems(each.name) for each in (*categories, *topics)}
    return [
        *categories,
        *(each for each in topics if each.patch.reach >= MAIN_REACH),
        *(each for each in phrases if _stems(each.name) not in taken),
        *(each for each in topics if each.patch.reach < MAIN_REACH),
    ]


def subject_candidates(found: Iterable[Patch], names: Sequence[str]) -> Iterator[RegionCandidate]:
    for patch in sorted(found, key=lambda patch: (-len(patch.papers), names[patch.name])):
        if patch.reach >= SUBJECT_REACH and patch.support.mean() >= LEAST_SUPPORT:
            yield RegionCandidate(names[patch.name], patch)


def phrase_candidates(
    found: Iterable[Patch], keys: Sequence[str], headings: Sequence[HeadingPhrases]
) -> list[RegionCandidate]:
    """The patches that a phrase may name, best first. Each is worded as its own papers word it."""
    ranked = []
    for patch in found:
        key = keys[patch.name]
        if patch.reach < _least_reach(patch, key, len(headings)) or patch.support.mean() < LEAST_SUPPORT:
            continue
        own = [headings[paper] for paper in patch.papers.tolist() if key in headings[paper]]
        if len(own) < max(FEWEST_HEADINGS, HEADING_SHARE * len(patch.papers)) or _is_cut(key, own):
            continue
        merit = len(own) * patch.reach**0.5
        if " " not in key:
            merit *= WORD_MERIT
        name = topic_name(Counter(heading[key] for heading in own))
        ranked.append((-merit, key, RegionCandidate(name, patch)))
    ranked.sort(key=lambda entry: entry[:2])
    return [candidate for _, _, candidate in ranked]


def _least_reach(patch: Patch, key: str, papers: int) -> float:
    if patch.bearers > max(EVERYDAY * papers, FEWEST_EVERYDAY):
        return MAIN_REACH
    return PHRASE_REACH if " " in key else WORD_REACH


def _is_cut(key: str, headings: list[HeadingPhrases]) -> bool:
    """Whether most papers use a phrase as the end of a longer one, as with "(Support) Vector Machines"."""
    longer = Counter(other for heading in headings for other in heading if other.endswith(f" {key}"))
    return max(longer.values(), default=0) >= SAME * len(headings)


def regions_from(candidates: Iterable[RegionCandidate], points: Points) -> list[MapRegion]:
    """The regions, largest first. A candidate is dropped if an earlier one says the same."""
    chosen = sorted(_distinct(candidates, len(points)), key=lambda each: -len(each.patch.papers))
    holders = _Holders(len(points))
    regions: list[MapRegion] = []
    named_within: set[tuple[int, frozenset[str]]] = set()
    for name, patch in chosen:
        around = [other for other, shared in holders.sharing(patch).items() if shared >= WITHIN * len(patch.papers)]
        parent = max(around, default=-1)
        if parent >= 0 and (parent, _stems(name)) in named_within:
            continue
        named_within |= {(parent, _stems(name)), (len(regions), _stems(name))}
        regions.append(MapRegion(name, _spots(patch, points), parent, patch.papers.tolist()))
        holders.add(patch)
    return regions


class _Holders:
    """The patches that each paper is in, numbered as they are added."""

    def __init__(self, papers: int) -> None:
        self.of_paper: list[list[int]] = [[] for _ in range(papers)]
        self.count = 0

    def add(self, patch: Patch) -> None:
        for paper in patch.papers.tolist():
            self.of_paper[paper].append(self.count)
        self.count += 1

    def sharing(self, patch: Patch) -> Counter[int]:
        return Counter(chain.from_iterable(self.of_paper[paper] for paper in patch.papers.tolist()))


def _distinct(candidates: Iterable[RegionCandidate], papers: int) -> list[RegionCandidate]:
    chosen: list[RegionCandidate] = []
    holders = _Holders(papers)
    for candidate in candidates:
        sharing = holders.sharing(candidate.patch)
        if not any(_repeats(candidate, chosen[other], shared) for other, shared in sharing.items()):
            chosen.append(candidate)
            holders.add(candidate.patch)
    return chosen


def _repeats(new: RegionCandidate, old: RegionCandidate, shared: int) -> bool:
    size = len(new.patch.papers)
    if shared >= SAME * max(size, len(old.patch.papers)):
        return True
    return shared >= WITHIN * size / 2 and _says_no_more(new.name, old.name)


def _says_no_more(name: str, other: str) -> bool:
    """Whether a name adds nothing to another, as "Language Models" or "LLMs" to "Large Language Models"."""
    if " and " in other and name != other:  # "Bandits" is narrower than "Bandits and Online Learning".
        return False
    initials = "".join(re.findall(r"\b\w", other)).lower()
    return _stems(name) <= _stems(other) | {stem(initials)}


@cache
def _stems(name: str) -> frozenset[str]:
    return frozenset(stem(base) for base in base_forms(name) if base not in COMMON_WORDS)


def _spots(patch: Patch, points: Points) -> list[int]:
    """The papers nearest the patch's middle and some places round it, preferring those whose neighbours agree."""
    places = points[patch.papers]
    breadth = len(patch.papers) ** 0.5
    penalties = 2 * breadth * (1 - patch.support)
    centre = np.average(places, weights=patch.support + 0.01)
    middle = places[np.argmin(np.abs(places - centre) + penalties)]
    targets = middle + breadth * _AROUND
    nearest = np.argmin(np.abs(places - targets[:, None]) + penalties / 2, axis=1)
    return list(dict.fromkeys(patch.papers[nearest].tolist()))
