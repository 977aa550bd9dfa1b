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
# A topic is redundant when this share of its papers are together under another that is less than so many times larger.
REDUNDANT, MUCH_LARGER = 0.7, 3
LEAST_GAIN = 0.2  # For each paper of the smallest topic.
COVERED_AGAIN = 0.4  # What a paper adds to a topic's gain is multiplied by this for each topic that it has already.
MOSTLY_A_FRAGMENT = 0.7  # The share of a phrase's uses.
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
        """How good a name it makes: a poor one if it mostly starts a longer phrase, unless an author chose it."""
        form = max(self.forms)
        if form != KEYWORD and self.forms.count(FRAGMENT) > MOSTLY_A_FRAGMENT * len(self.forms):
            form = FRAGMENT
        return _NAME_QUALITY[" " in self.key][form]


def discover(
    phrases: Mapping[int, Sequence[KeyPhrase]], pairs: Pairs, total: int, taken: Iterable[str], must_tag: Set[int]
) -> dict[int, Evidence]:
    """Topics for the papers whose key phrases are given, out of `total`. None is named like a `taken` phrase.

    A paper in `must_tag` that shares no topic with others gets one to itself.
    """
    candidates = _candidates(phrases, taken)
    largest = max(10, min(total / 2, 6 * sqrt(total)))  # "Systematic review" says nothing in a collection of them.
    shared = _cover(candidates.values(), 2 + len(phrases) // PAPERS_PER_MEMBER, largest)
    keys = {paper: _strongest([phrase for phrase in own if phrase.key in shared]) for paper, own in phrases.items()}
    lacking = {paper for paper in must_tag if not keys[paper]}
    if len(lacking) > MAX_SINGLE_TOPICS:
        keys |= _borrowed(lacking, keys, pairs)
    else:
        for paper in lacking:
            keys[paper] = _best_name(phrases[paper], candidates, largest)
    return _named(keys, phrases)


def _candidates(phrases: Mapping[int, Sequence[KeyPhrase]], taken: Iterable[str]) -> dict[str, _Candidate]:
    banned = {phrase_key(map(base_form, words)) for phrase in taken for words in spellings(phrase)}
    candidates: dict[str, _Candidate] = {}
    for paper, own in phrases.items():
        for key, _, form, strength in own:
            if key in banned:
                continue
            if key not in candidates:
                candidates[key] = _Candidate(key)
            candidates[key].forms.append(form)
            if strength >= CENTRAL:
                candidates[key].members[paper] = min(strength / (2 * CENTRAL), 1)
    return candidates


def _strongest(own: list[KeyPhrase]) -> list[str]:
    central = [phrase.key for phrase in own[:MAX_TOPICS_EACH] if phrase.strength >= CENTRAL]
    return central or [phrase.key for phrase in own[:1] if phrase.strength >= NEARLY_CENTRAL]


def _best_name(own: Sequence[KeyPhrase], candidates: Mapping[str, _Candidate], largest: float) -> list[str]:
    """The one phrase, if any, that best names a topic for this paper alone."""

    def rank(phrase: KeyPhrase) -> tuple[bool, float, str]:
        candidate = candidates[phrase.key]
        return len(candidate.members) > largest, -phrase.strength * _lone_quality(phrase, candidate), phrase.key

    ranked = sorted((phrase for phrase in own if phrase.key in candidates), key=rank)
    return [phrase.key for phrase in ranked[:1]]


def _lone_quality(phrase: KeyPhrase, candidate: _Candidate) -> float:
    if phrase.form != KEYWORD or phrase.wording.isupper():
        return candidate.quality
    return LONE_KEYWORD if " " in phrase.key else LONE_WORD_KEYWORD


def _cover(candidates: Iterable[_Candidate], smallest: int, largest: float) -> set[str]:
    """Choose topics by greedy set cover: next comes the good name that reaches most papers with no topic yet."""
    sized = {each.key: each for each in candidates if smallest <= len(each.members) <= largest}
    topics_of: defaultdict[int, list[str]] = defaultdict(list)

    def gain(candidate: _Candidate) -> float:
        reach = sum([share * COVERED_AGAIN ** len(topics_of[paper]) for paper, share in candidate.members.items()])
        return candidate.quality * reach

    def is_redundant(candidate: _Candidate) -> bool:
        size = len(candidate.members)
        overlaps = Counter(key for paper in candidate.members for key in topics_of[paper])
        holders = [sized[key] for key, shared in overlaps.items() if shared >= REDUNDANT * size]
        return any(len(holder.members) < MUCH_LARGER * size for holder in holders)

    queue = [(-gain(candidate), key) for key, candidate in sized.items()]
    heapq.heapify(queue)
    chosen: set[str] = set()
    while queue and len(chosen) < MAX_SHARED_TOPICS:
        _, key = heapq.heappop(queue)
        candidate = sized[key]
        # Gains only fall, so one that is still the best after an update is the best.
        updated = gain(candidate)
        if queue and (-updated, key) > queue[0]:
            heapq.heappush(queue, (-updated, key))
        elif updated < LEAST_GAIN * smallest:
            break
        elif not is_redundant(candidate):
            chosen.add(key)
            for paper in candidate.members:
                topics_of[paper].append(key)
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
