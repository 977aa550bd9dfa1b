"""Topics for papers that the vocabulary does not cover, named after their own keywords and key phrases."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from math import sqrt

from generator.enrich.related.pairs import Pairs
from generator.enrich.topics.key_phrases import CENTRAL, FRAGMENT, KEYWORD, KeyPhrase, phrase_key, topic_name
from generator.enrich.topics.tagging import SIMILAR_PAPERS, VOTERS, Evidence
from generator.enrich.topics.vocabulary import spellings
from generator.enrich.words.forms import base_form

MAX_TOPICS_EACH = 3
MAX_SHARED_TOPICS = 150
MAX_SINGLE_TOPICS = 60  # With more papers left over than this, they borrow from their neighbours instead.
PAPERS_PER_MEMBER = 400  # The smallest topic has two papers, and one more for each time this many are to be covered.
REDUNDANT = 0.7  # Of a topic's papers, already together under another of about its size.
LEAST_GAIN = 0.2  # For each paper of the smallest topic.
NEARLY_CENTRAL = 0.55  # Enough for a paper that has no other topic.
# How good a name is, by its form, for one word and for several.
_NAME_QUALITY = ((0, 0.3, 0.36, 0.6), (0.1, 0.55, 0.75, 1.0))
# For a topic of one paper, nothing else vouches for the name, so the author's own choice counts for more.
LONE_KEYWORD, LONE_WORD_KEYWORD = 1.2, 1.05


@dataclass(slots=True)
class _Candidate:
    key: str
    forms: list[int] = field(default_factory=list)
    members: dict[int, float] = field(default_factory=dict)  # The papers to which it is central, and how much.

    @property
    def quality(self) -> float:
        """A phrase that is mostly the start of a longer one makes a poor name, unless an author chose it."""
        form = max(self.forms)
        if form != KEYWORD and self.forms.count(FRAGMENT) > 0.7 * len(self.forms):
            form = FRAGMENT
        return _NAME_QUALITY[" " in self.key][form]


def discover(
    phrases: Mapping[int, Sequence[KeyPhrase]], pairs: Pairs, total: int, taken: Iterable[str], must_tag: Set[int]
) -> dict[int, Evidence]:
    """Topics for the papers whose key phrases are given, out of `total`. None is named like a `taken` phrase.

    A paper in `must_tag` that shares no topic with others gets one to itself.
    """
    banned = {phrase_key(map(base_form, words)) for phrase in taken for words in spellings(phrase)}
    candidates: dict[str, _Candidate] = {}
    for paper, own in phrases.items():
        for key, _, form, strength in own:
            if key not in banned:
                candidate = candidates.get(key) or candidates.setdefault(key, _Candidate(key))
                candidate.forms.append(form)
                if strength >= CENTRAL:
                    candidate.members[paper] = min(strength / (2 * CENTRAL), 1)

    shared = _cover(candidates.values(), len(phrases), total)
    keys = {paper: _strongest([phrase for phrase in own if phrase.key in shared]) for paper, own in phrases.items()}
    lacking = {paper for paper in must_tag if not keys[paper]}
    if len(lacking) > MAX_SINGLE_TOPICS:
        keys |= _borrowed(lacking, keys, pairs)
    else:
        for paper in lacking:
            keys[paper] = _best_name(phrases[paper], candidates, _largest(total))
    return _named(keys, phrases)


def _strongest(own: list[KeyPhrase]) -> list[str]:
    central = [phrase.key for phrase in own[:MAX_TOPICS_EACH] if phrase.strength >= CENTRAL]
    return central or [phrase.key for phrase in own[:1] if phrase.strength >= NEARLY_CENTRAL]


def _largest(total: int) -> float:
    """The most papers that a topic may have: "systematic review" says nothing in a collection of them."""
    return max(10, min(total / 2, 6 * sqrt(total)))


def _best_name(own: Sequence[KeyPhrase], candidates: Mapping[str, _Candidate], largest: float) -> list[str]:
    ranked = [
        (len(candidate.members) > largest, -phrase.strength * _lone_quality(phrase, candidate), phrase.key)
        for phrase in own
        if (candidate := candidates.get(phrase.key))
    ]
    return [min(ranked)[2]] if ranked else []


def _lone_quality(phrase: KeyPhrase, candidate: _Candidate) -> float:
    if phrase.form != KEYWORD or phrase.wording.isupper():
        return candidate.quality
    return LONE_KEYWORD if " " in phrase.key else LONE_WORD_KEYWORD


def _cover(candidates: Iterable[_Candidate], count: int, total: int) -> set[str]:
    """Greedy set cover: next comes the good name that reaches most papers with no topic yet."""
    smallest = 2 + count // PAPERS_PER_MEMBER
    sized = {each.key: each for each in candidates if smallest <= len(each.members) <= _largest(total)}
    topics_of: defaultdict[int, list[str]] = defaultdict(list)

    def gain(candidate: _Candidate) -> float:
        reach = sum([share * 0.4 ** len(topics_of[paper]) for paper, share in candidate.members.items()])
        return candidate.quality * reach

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
        if -entry[0] < LEAST_GAIN * smallest:
            break
        size = len(candidate.members)
        overlaps = Counter(key for paper in candidate.members for key in topics_of[paper])
        if not any(both >= REDUNDANT * size and len(sized[key].members) < 3 * size for key, both in overlaps.items()):
            chosen.add(candidate.key)
            for paper in candidate.members:
                topics_of[paper].append(candidate.key)
    return chosen


def _borrowed(lacking: Set[int], keys: Mapping[int, list[str]], pairs: Pairs) -> dict[int, list[str]]:
    """For papers with no topic, the one that their nearest papers have most."""
    votes: defaultdict[int, dict[str, float]] = defaultdict(dict)
    papers, others, cosines = (column.tolist() for column in pairs.best(VOTERS))
    for paper, other, cosine in zip(papers, others, cosines, strict=True):
        if paper in lacking:
            for key in keys.get(other, ()):
                votes[paper][key] = votes[paper].get(key, 0) + cosine
    return {paper: [max(own, key=own.__getitem__)] for paper, own in votes.items()}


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
