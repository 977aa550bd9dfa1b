"""Topics that the vocabulary lacks, chosen from the collection's own terms and grouped into areas."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import chain
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from generator.enrich.related.pairs import Pairs
from generator.enrich.topics.key_phrases import CENTRAL, KEYWORD, WHOLE, KeyPhrase, term_key
from generator.enrich.topics.tagging import MAX_TOPICS, SIMILAR_PAPERS, VOTERS, Evidence
from generator.enrich.topics.terms import Term, shared_terms
from generator.enrich.topics.vocabulary import spellings
from generator.enrich.words.forms import base_form, telling_stems
from generator.model.paper import Paper

MAX_SINGLE_TOPICS = 60  # With more papers left over than this, none gets a topic to itself.
# These two are multiplied by the root of the number of papers that are read.
SMALLEST_TOPIC, MOST_TOPICS = 0.08, 6
MAX_SHARED_TOPICS = 200
FEW_PAPERS = 100
OWN_SUBJECT, FEWEST_FOR_SUBJECT = 0.35, 10  # A term of more than this share and number of papers describes them all.
LEAST_LACKING = 0.25  # The share of a term's papers that must lack a topic, or else the vocabulary covers the term.
MOSTLY_LABELLED = 0.6  # A topic repeats a category or venue that says its name for this share of its papers.
# What a paper adds to a topic's gain: for its first topic, or to the power of the number that it has already.
FIRST_TOPIC, COVERED_AGAIN = 1.5, 0.8
LEAST_GAIN = 0.55  # For each paper of the smallest topic.
# A topic is redundant when this share of its papers are together under another that is less than so many times larger.
REDUNDANT, MUCH_LARGER = 0.8, 1.5
LEAST_KEPT = 0.35  # A topic is dropped if better ones leave it less than this share of the papers that are about it.
LEAST_VOTE = 0.3  # The share of the nearest papers' vote with which a paper borrows a topic.
REPEATED = 0.8  # The strength of a title's word that the abstract repeats.

Phrases = Mapping[int, Sequence[KeyPhrase]]  # By the numbers of the papers.

AREAS, MOST_AREAS = 0.8, 10  # The first is multiplied by the root of the number of topics.
FEWEST_TOPICS, LEAST_REACH = 8, 0.2  # Fewer topics, or topics of a smaller share of the papers, make one area.
NEAREST = 5  # Titles have few topics each, so those of a paper's nearest papers count too, and as much in all.
ONE_AREA = "Found in This Collection"


def discover(
    papers: Sequence[Paper], phrases: Phrases, lacking: Set[int], pairs: Pairs, taken: Iterable[str]
) -> dict[int, Evidence]:
    """Topics for the papers whose phrases are given, chosen to reach the `lacking` ones. None is a `taken` phrase."""
    banned = {term_key(map(base_form, words)) for phrase in taken for words in spellings(phrase)}
    sizes = Counter([phrase.key for own in phrases.values() for phrase in own])
    smallest = max(2, round(SMALLEST_TOPIC * sqrt(len(phrases))))
    largest = max(FEWEST_FOR_SUBJECT, OWN_SUBJECT * len(papers))

    def is_new(term: Term) -> bool:
        own = [papers[number] for number in term.uses]
        if max(len(own), sizes[term.key]) > largest or not banned.isdisjoint([use.key for use in term.uses.values()]):
            return False
        is_needed = len(lacking & term.uses.keys()) >= LEAST_LACKING * len(own)
        return is_needed and not repeats_category(term.name, own) and not _names_venue(term.name, own)

    terms = list(filter(is_new, shared_terms(phrases, sizes, smallest)))
    most = min(MAX_SHARED_TOPICS, round(MOST_TOPICS * sqrt(len(phrases))))
    chosen = _cover(terms, lacking, LEAST_GAIN * smallest, most)
    kept = Counter(chain.from_iterable(_assigned(chosen, phrases).values()))
    chosen = [term for term in chosen if kept[term] >= max(smallest, LEAST_KEPT * len(term.central))]
    terms_of = _assigned(chosen, phrases)
    for number, term in _borrowed({at for at in lacking if not terms_of[at]}, terms_of, pairs).items():
        # Titles can be alike by chance, so a bare one must have a word of the topic's name.
        if papers[number].abstract or telling_stems(papers[number].title.plain) & telling_stems(term.name):
            terms_of[number] = [term]

    # A bare title is too little to name a topic after.
    left = [at for at in lacking if not terms_of[at] and (papers[at].abstract or papers[at].keywords)]
    is_few = len(phrases) <= FEW_PAPERS
    if len(left) <= MAX_SINGLE_TOPICS:
        for number in left:
            own = [Term(phrase.key, {number: phrase}) for phrase in phrases[number] if _can_stand_alone(phrase, is_few)]
            terms_of[number] = _ranked(number, [term for term in own if term.merit and is_new(term)])[:1]
    return {number: {term.name: (_quote(term, number),) for term in own} for number, own in terms_of.items()}


def repeats_category(name: str, papers: Sequence[Paper]) -> bool:
    """Whether most of a topic's papers are in a category that says as much, as Birds > Owls does of "Owls"."""
    stems = telling_stems(name)
    labelled = sum(any(stems <= telling_stems(category) for category in paper.categories) for paper in papers)
    return labelled >= MOSTLY_LABELLED * len(papers)


def _names_venue(name: str, papers: Sequence[Paper]) -> bool:
    """Whether a name is, for most of its papers, that of their venue or its initials, with or without a year."""
    name = re.sub(r"[\W\d]+$", "", name)
    labelled = 0
    for venue, count in Counter(paper.venue for paper in papers if paper.venue).items():
        initials = "".join(word[0] for word in venue.split() if word.istitle())
        if telling_stems(name) <= telling_stems(venue) or (len(name) > 2 and name.upper() in initials):
            labelled += count
    return labelled >= MOSTLY_LABELLED * len(papers)


def _cover(terms: Sequence[Term], lacking: Set[int], least_gain: float, most: int) -> list[Term]:
    """Choose topics by greedy set cover: next comes the good name that reaches most papers with few topics yet."""
    members = {term: term.central for term in terms}
    topics_of: defaultdict[int, list[Term]] = defaultdict(list)
    worth = defaultdict(lambda: COVERED_AGAIN, dict.fromkeys(lacking, FIRST_TOPIC))

    def gain(term: Term) -> float:
        return term.merit * sum([worth[paper] * min(use.strength, 1) ** 2 for paper, use in term.uses.items()])

    def is_redundant(term: Term) -> bool:
        size = len(members[term])
        overlaps = Counter(other for paper in members[term] for other in topics_of[paper])
        holders = [other for other, shared in overlaps.items() if shared >= REDUNDANT * size]
        return any(len(members[holder]) < MUCH_LARGER * size for holder in holders)

    queue = [(-gain(term), at) for at, term in enumerate(terms)]
    heapq.heapify(queue)
    chosen: list[Term] = []
    while queue and len(chosen) < most:
        _, at = heapq.heappop(queue)
        term = terms[at]
        # Gains only fall, so one that is still the best after an update is the best.
        updated = gain(term)
        if queue and (-updated, at) > queue[0]:
            heapq.heappush(queue, (-updated, at))
        elif updated < least_gain:
            break
        elif not is_redundant(term):
            chosen.append(term)
            for paper in members[term]:
                topics_of[paper].append(term)
                worth[paper] = COVERED_AGAIN * min(worth[paper], 1)
    return chosen


def _assigned(terms: Iterable[Term], papers: Iterable[int]) -> dict[int, list[Term]]:
    terms_of: dict[int, list[Term]] = {paper: [] for paper in papers}
    for term in terms:
        for paper in term.uses:
            terms_of[paper].append(term)
    return {paper: _best_for(paper, own) for paper, own in terms_of.items()}


def _best_for(paper: int, terms: list[Term]) -> list[Term]:
    """A paper's topics. One word is left out beside a longer term that has it."""
    in_longer = {stem for term in terms if " " in term.key for stem in term.key.split()}
    terms = _ranked(paper, [term for term in terms if term.key not in in_longer])
    clear = [term for term in terms if " " in term.key or term.uses[paper].strength >= CENTRAL]
    return clear[:MAX_TOPICS] or terms[:1]


def _ranked(paper: int, terms: list[Term]) -> list[Term]:
    """The authors' keywords first, and then the terms that the paper is most about."""
    return sorted(terms, key=lambda term: (term.uses[paper].form != KEYWORD, -term.uses[paper].strength * term.merit))


def _borrowed(lacking: Set[int], terms_of: Mapping[int, list[Term]], pairs: Pairs) -> dict[int, Term]:
    """For papers with no topic, the one that their nearest papers agree on."""
    votes: defaultdict[int, dict[Term, float]] = defaultdict(dict)
    turnout: defaultdict[int, float] = defaultdict(float)
    for paper, other, cosine in zip(*(column.tolist() for column in pairs.best(VOTERS)), strict=True):
        if paper in lacking:
            turnout[paper] += cosine
            for term in terms_of.get(other, ()):
                votes[paper][term] = votes[paper].get(term, 0) + cosine
    needed = {paper: LEAST_VOTE * max(turnout[paper], 1) for paper in votes}
    return {paper: max(own, key=own.__getitem__) for paper, own in votes.items() if max(own.values()) >= needed[paper]}


def _can_stand_alone(phrase: KeyPhrase, is_few: bool) -> bool:
    """Whether it may name a topic for one paper: a keyword may, and among few papers a prominent phrase."""
    return phrase.form == KEYWORD or (is_few and phrase.form == WHOLE and phrase.strength > REPEATED)


def _quote(term: Term, paper: int) -> str:
    return term.uses[paper].wording if paper in term.uses else SIMILAR_PAPERS


def group_into_areas(topics_of_papers: Sequence[Collection[str]], pairs: Pairs) -> dict[str, str]:
    """Each topic's area. The largest area comes first, and in each area the largest topic."""
    sizes = Counter(chain.from_iterable(topics_of_papers))
    names = sorted(sizes, key=lambda name: (-sizes[name], name))
    shared = [name for name in names if sizes[name] > 1]
    if len(shared) < FEWEST_TOPICS or sum(map(bool, topics_of_papers)) < LEAST_REACH * len(topics_of_papers):
        return dict.fromkeys(names, ONE_AREA)
    count = min(MOST_AREAS, round(AREAS * sqrt(len(shared))))
    groups = _communities(_links(shared, topics_of_papers, pairs), count)
    groups.sort(key=lambda group: -sum(sizes[names[topic]] for topic in group))
    areas: dict[str, str] = {}
    for group in groups:
        own = [names[topic] for topic in sorted(group)]
        areas |= dict.fromkeys(own, _area_name(own))
    strays = [name for name in names if name not in areas]
    return areas | dict.fromkeys(strays, ONE_AREA)


def _area_name(topics: Sequence[str]) -> str:
    """The largest topic, and the next that is not just a wider or narrower form of it."""
    stems = telling_stems(topics[0])
    others = [name for name in topics[1:] if not (telling_stems(name) <= stems or stems <= telling_stems(name))]
    return " & ".join([topics[0], *others[:1]])


def _links(names: Sequence[str], topics_of_papers: Sequence[Collection[str]], pairs: Pairs) -> NDArray[np.float64]:
    """For each two topics, how many papers have both, and a little for each two like papers that have one each."""
    total, numbers = len(topics_of_papers), {name: number for number, name in enumerate(names)}
    entries = [(paper, numbers[name]) for paper, own in enumerate(topics_of_papers) for name in own if name in numbers]
    papers, topics = np.array(entries, np.int32).T
    tags = Pairs(papers, topics, np.ones(len(papers), np.float32))
    everyone = np.arange(total, dtype=np.int32)
    nearest = pairs.best(NEAREST)
    links = np.zeros((len(names), len(names)))
    for firsts, seconds, worth in ((everyone, everyone, NEAREST), (nearest.papers, nearest.others, 1)):
        pair, ours = tags.of_each(firsts, tags.offsets(total))
        tag, theirs = tags.of_each(seconds[pair], tags.offsets(total))
        np.add.at(links, (ours.others[tag], theirs.others), worth)
    np.fill_diagonal(links, 0)
    return links + links.T


def _communities(links: NDArray[np.float64], count: int) -> list[list[int]]:
    """Keep joining the lightest group to the one that its links favour most, until so many are left.

    A topic with no links joins none.
    """
    groups = {topic: [topic] for topic in np.flatnonzero(links.any(axis=1)).tolist()}
    weights = links.sum(axis=1)
    while len(groups) > count:
        lightest = min(groups, key=lambda group: weights[group] * len(groups[group]))
        topics = groups.pop(lightest)
        closest = max(groups, key=lambda group: links[lightest, group] / weights[group])
        groups[closest] += topics
        links[closest] += links[lightest]
        links[:, closest] += links[:, lightest]
        weights[closest] += weights[lightest]
    return list(groups.values())
