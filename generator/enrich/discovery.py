"""Topics for papers that the vocabulary does not cover, named after their own keywords and key phrases."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from generator.enrich.key_phrases import CENTRAL, KeyPhrase
from generator.enrich.similarity import Pairs
from generator.enrich.tagging import SIMILAR_PAPERS, Evidence
from generator.enrich.topic_names import topic_name
from generator.enrich.vocabulary.definition import spellings
from generator.enrich.words import base_form

MAX_TOPICS_EACH = 3
MAX_SHARED_TOPICS = 150
PAPERS_PER_MEMBER = 400  # The smallest topic has two papers, and one more for each time this many are to be covered.
TOO_BROAD = 0.5  # Of the collection: "systematic review" says nothing in a collection of them.
REDUNDANT = 0.7  # Of a topic's papers, already together under another.
CLOSE_ENOUGH = 0.15  # The cosine from which a paper may borrow another's topic.
# How good a name is, by its form, for one word and for several.
_NAME_QUALITY = ((0, 0.2, 0.35, 0.75), (0.1, 0.55, 0.75, 1.0))


@dataclass(slots=True)
class _Candidate:
    key: str
    form: int = 0
    members: list[int] = field(default_factory=list)  # The papers to which it is central.

    @property
    def quality(self) -> float:
        return _NAME_QUALITY[" " in self.key][self.form]


def discover(
    phrases: Mapping[int, Sequence[KeyPhrase]], pairs: Pairs, total: int, taken: Iterable[str], allow_single: bool
) -> dict[int, Evidence]:
    """Topics for the papers whose key phrases are given, out of `total`. None is named like a `taken` phrase."""
    banned = {" ".join(map(base_form, words)) for phrase in taken for words in spellings(phrase)}
    candidates: dict[str, _Candidate] = {}
    for paper, own in phrases.items():
        for key, _, form, strength in own:
            if key not in banned:
                candidate = candidates.get(key) or candidates.setdefault(key, _Candidate(key))
                candidate.form = max(candidate.form, form)
                if strength >= CENTRAL:
                    candidate.members.append(paper)

    shared = _cover(candidates.values(), len(phrases), total)
    keys = {
        paper: _distinct([key for key, _, _, strength in own if key in shared and strength >= CENTRAL])
        for paper, own in phrases.items()
    }
    borrowed = _borrowed({paper for paper, own in keys.items() if not own}, keys, pairs)
    for paper, own in phrases.items():
        if keys[paper]:
            continue
        nameable = [phrase for phrase in own if phrase.key in candidates]
        if paper in borrowed:
            keys[paper] = [borrowed[paper]]
        elif allow_single and nameable:
            keys[paper] = [max(nameable, key=lambda phrase: phrase.strength * candidates[phrase.key].quality).key]
    return _named(keys, phrases)


def _cover(candidates: Iterable[_Candidate], count: int, total: int) -> set[str]:
    """Greedy set cover: next comes the good name that reaches most papers with no topic yet."""
    smallest, largest = 2 + count // PAPERS_PER_MEMBER, max(10, TOO_BROAD * total)
    topics_of: defaultdict[int, list[str]] = defaultdict(list)

    def gain(candidate: _Candidate) -> float:
        return candidate.quality * sum(0.3 ** len(topics_of[paper]) for paper in candidate.members)

    sized = {each.key: each for each in candidates if smallest <= len(each.members) <= largest}
    queue = [(-gain(candidate), key) for key, candidate in sized.items()]
    heapq.heapify(queue)
    chosen: set[str] = set()
    while queue and len(chosen) < MAX_SHARED_TOPICS:
        candidate = sized[heapq.heappop(queue)[1]]
        # Gains only fall, so one that is still the best after an update is the best.
        entry = -gain(candidate), candidate.key
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
            continue
        if -entry[0] < 0.3 * smallest:
            break
        overlaps = Counter(key for paper in candidate.members for key in topics_of[paper])
        if max(overlaps.values(), default=0) < REDUNDANT * len(candidate.members):
            chosen.add(candidate.key)
            for paper in candidate.members:
                topics_of[paper].append(candidate.key)
    return chosen


def _distinct(keys: list[str]) -> list[str]:
    return keys[:MAX_TOPICS_EACH]


def _borrowed(lacking: set[int], keys: Mapping[int, list[str]], pairs: Pairs) -> dict[int, str]:
    """For papers with no topic, the one that their nearest papers have most."""
    votes: defaultdict[int, dict[str, float]] = defaultdict(dict)
    for paper, other, cosine in zip(*(column.tolist() for column in pairs.best(5)), strict=True):
        if paper in lacking and cosine >= CLOSE_ENOUGH:
            for key in keys.get(other, ()):
                votes[paper][key] = votes[paper].get(key, 0) + cosine
    return {paper: max(own, key=own.__getitem__) for paper, own in votes.items()}


def _named(keys: Mapping[int, list[str]], phrases: Mapping[int, Sequence[KeyPhrase]]) -> dict[int, Evidence]:
    wordings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    quotes: dict[tuple[int, str], str] = {}
    for paper, own in keys.items():
        for key, wording, _, _ in phrases[paper]:
            if key in own:
                wordings[key][wording] += 1
                quotes[paper, key] = wording
    names = {key: topic_name(counts) for key, counts in wordings.items()}
    return {
        paper: {names[key]: (quotes.get((paper, key), SIMILAR_PAPERS),) for key in own} for paper, own in keys.items()
    }
