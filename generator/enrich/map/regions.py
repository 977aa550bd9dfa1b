"""The named regions of the map: patches in which most papers share a category, a topic or a phrase."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, vstack
from scipy.sparse.csgraph import connected_components

from generator.enrich.map.layout import Points
from generator.enrich.topics.key_phrases import ENDING, LONGEST_PHRASE, WHOLE, phrase_key, spans_in, topic_name
from generator.enrich.words.arrays import IntLookup, changes, paper_of_each
from generator.enrich.words.corpus import PAPERS_AT_ONCE, Corpus
from generator.enrich.words.forms import (
    COMMON_WORDS,
    GENERIC_WORDS,
    PUNCTUATION,
    base_form,
    base_forms,
    hashed,
    join_words,
    stem,
    telling_stems,
)
from generator.enrich.words.texts import PaperText, SplitTexts

FEWEST_TITLES = 3
MENTIONS_OF_A_WORD = 2  # One word alone may be a passing remark. A title's words count several times.
_JOINED_BY_OF = re.compile(r"(?<![\w-])([^\W\d]+)[ -]of[ -]([^\W\d]+)", re.IGNORECASE)
_VAGUE_WORDS = COMMON_WORDS | GENERIC_WORDS
_MIXER = 0x9E3779B1

HeadingPhrases = dict[str, str]  # A paper's phrases: each one's key, and how the paper writes it.


class PhraseUses(NamedTuple):
    keys: list[str]
    users: csr_matrix  # Papers by phrases: whether its title, abstract or keywords have it.


def heading_phrases(corpus: Corpus, papers: Sequence[PaperText]) -> list[HeadingPhrases]:
    """The phrases of each paper's title and keywords. An abstract's would take ten times as long to find."""
    titles = SplitTexts.of([paper.title.readable() for paper in papers], corpus)
    starts, ends, forms = spans_in(titles)
    least_form = np.where(ends - starts > 1, ENDING, WHOLE)
    usable = np.flatnonzero(forms >= least_form)
    best_first = usable[np.argsort(-forms[usable], kind="stable")]
    starts, ends = starts[best_first], ends[best_first]

    keys = titles.bases.joined(starts, ends, phrase_key)
    wordings = titles.words.joined(starts, ends, join_words)
    headings: list[HeadingPhrases] = [{} for _ in papers]
    for number, key, wording in zip(titles.words.texts[starts].tolist(), keys, wordings, strict=True):
        headings[number].setdefault(key, wording)
    for heading, paper in zip(headings, papers, strict=True):
        _join_at_of(heading, paper.title.plain)
    return [_keyword_phrases(paper) | heading for heading, paper in zip(headings, papers, strict=True)]


def _join_at_of(heading: HeadingPhrases, title: str) -> None:
    """Put "Mixture of Experts" in place of "Mixture"."""
    if "of" not in title.lower():
        return
    for joined in _JOINED_BY_OF.finditer(title):
        first, last = map(base_form, joined.groups())
        had_first = heading.pop(phrase_key([first]), None)
        if had_first and phrase_key([last]) in heading:
            heading[phrase_key([first, "of", last])] = joined[0]


def _keyword_phrases(paper: PaperText) -> HeadingPhrases:
    return {_keyword_key(keyword): keyword for keyword in paper.subjects() if _keyword_key(keyword)}


@cache
def _keyword_key(keyword: str) -> str:
    """It is empty for a keyword that could not name a region."""
    bases = base_forms(keyword)
    if len(bases) > LONGEST_PHRASE or not PUNCTUATION.isdisjoint(bases) or _VAGUE_WORDS.issuperset(bases):
        return ""
    return phrase_key(bases)


def shared_phrases(headings: Sequence[HeadingPhrases], words: Sequence[bytes]) -> PhraseUses:
    """The phrases that several headings have, and all the papers that use them."""
    uses = Counter(chain.from_iterable(headings))
    wordings = {key: wording for heading in headings for key, wording in heading.items()}
    shared = sorted(key for key, count in uses.items() if count >= FEWEST_TITLES)
    by_hash = {_hash_of(wordings[key]): key for key in shared}
    by_hash.pop(0, None)
    hashes = sorted(by_hash)
    keys = [by_hash[each] for each in hashes]

    lookup = IntLookup(hashes)
    batches = [words[start : start + PAPERS_AT_ONCE] for start in range(0, len(words), PAPERS_AT_ONCE)]
    mentions = vstack([_mentions(lookup, len(keys), batch) for batch in batches], "csr")
    needed = np.array([1 if " " in key else MENTIONS_OF_A_WORD for key in keys])
    mentions.data = (mentions.data >= needed[mentions.indices]).astype(np.float32)
    mentions.eliminate_zeros()
    return PhraseUses(keys, mentions)


def _hash_of(wording: str) -> int:
    """A phrase's hash, as `_mentions` works it out. It is 0 if the phrase starts or ends with a common word."""
    terms = list(map(hashed, base_forms(wording)))
    if not (terms and terms[0] and terms[-1]):
        return 0
    mixed = 0
    for term in terms:
        mixed = (mixed * _MIXER + term) % 2**32
    return mixed


def _mentions(hashes: IntLookup, phrase_count: int, words: Sequence[bytes]) -> csr_matrix:
    """How often each paper uses each phrase."""
    terms = np.frombuffer(b"".join([*words, bytes(4 * LONGEST_PHRASE)]), np.uint32)
    starts = np.flatnonzero(terms)
    papers = paper_of_each(words)[starts]
    mixed = terms[starts]
    found = []
    for length in range(1, LONGEST_PHRASE + 1):
        found.append(hashes.among(mixed))
        mixed = mixed * np.uint32(_MIXER) + terms[length:][starts]
    places, phrases = map(np.concatenate, zip(*found, strict=True))
    return csr_matrix((np.ones(len(places), np.float32), (papers[places], phrases)), shape=(len(words), phrase_count))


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
    taken = {telling_stems(each.name) for each in (*categories, *topics)}
    return [
        *categories,
        *(each for each in topics if each.patch.reach >= MAIN_REACH),
        *(each for each in phrases if telling_stems(each.name) not in taken),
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
        if parent >= 0 and (parent, telling_stems(name)) in named_within:
            continue
        named_within |= {(parent, telling_stems(name)), (len(regions), telling_stems(name))}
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
    return telling_stems(name) <= telling_stems(other) | {stem(initials)}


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
