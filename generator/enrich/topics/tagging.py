"""Choosing each paper's vocabulary topics from its own evidence and that of similar papers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.related.pairs import Pairs
from generator.enrich.topics.profiles import BEYOND_DOUBT, ONLY_HINTED, Profile
from generator.enrich.topics.vocabulary import Vocabulary
from generator.enrich.words.arrays import Flags, grouped, paired, paper_of_each

SIMILAR_PAPERS = "similar papers"
# The score that a built-in topic needs, by its place among a paper's: a third or fourth is more often incidental.
NEEDED = np.array([0, 0.95, 1.05, 1.15])
MAX_TOPICS = len(NEEDED)
VOTERS = 10
VOTE = 0.95  # What the unanimous vote of the voters is worth, where 1 earns a topic.
FULL_VOTER = 1.3  # A paper with this score for a topic gives it a whole vote.
FULL_TURNOUT = 0.8  # Voters whose cosines add up to less are too unlike the paper to count in full.
ALONE = 0.25  # With no voters at all, a paper's own evidence counts this much more.
# In a large collection, a topic that no similar paper has is likely a word used in another sense.
DOUBT, SECONDED, ENOUGH_FOR_DOUBT = 0.25, 0.05, 1000
LAST_RESORT = 0.25  # A paper that earns no topic gets its best, if that has this score.
OWN_LAST_RESORT = 0.7  # The same for the owner's topics, which need not cover every paper.
# An ambiguous phrase is meant in a topic's sense if at most so many papers rest on it for each that is beyond doubt.
DOUBTFUL_PER_SURE = 4
# A paper's fit says, from 0 to 1, how plainly it is in the fields that the built-in topics were written for.
WORDS_PER_SIGN, SURE_SIGNS = 50, 5  # How many signs of those fields a paper in them shows.
OWN_SHARE, VOTERS_SHARE = 0.55, 0.45  # Of a paper's fit.
# The fit that a paper needs for a built-in topic. It falls as the collection's usual fit rises.
STRICTEST_FIT, LEAST_FIT, FIT_SLOPE = 0.95, 0.4, 0.75
# Below this fit, of the collection or of a paper with its allowance, a last resort needs a higher score.
SAFE_FIT, FIT_ALLOWANCE = 0.8, 0.15
_SCORES_AT_ONCE = 100_000

Evidence = dict[str, tuple[str, ...]]  # A paper's topics, strongest first, with the phrases that earned each.


class Tagging(NamedTuple):
    evidence: list[Evidence]
    scores: Pairs  # Papers with topics, including topics that were not earned.
    usual_fit: float


def tag_papers(profiles: Sequence[Profile], pairs: Pairs, vocabulary: Vocabulary) -> Tagging:
    voters = _voters(pairs, len(profiles))
    mentioned = _own_scores(profiles)
    needs_field = _needs_field(vocabulary)
    # The share of each paper's vote that is not cast, for want of similar papers.
    absent = 1 - np.bincount(voters.papers, voters.scores, len(profiles)).astype(np.float64)
    fit, usual_fit = _field_fit(profiles, voters, absent)
    in_field = fit >= max(LEAST_FIT, STRICTEST_FIT - FIT_SLOPE * usual_fit)

    def without_foreign_topics(scores: Pairs) -> Pairs:
        return scores.only(in_field[scores.papers] | ~needs_field[scores.others])

    is_meant = _is_meant(mentioned, profiles, voters) | ~needs_field[mentioned.others]
    voted = _with_votes(without_foreign_topics(mentioned.only(is_meant)), voters, absent, needs_field)
    scores = without_foreign_topics(voted)

    shortfall = SAFE_FIT - np.minimum(usual_fit, fit + FIT_ALLOWANCE)
    last_resort = np.clip(LAST_RESORT + 2 * shortfall, LAST_RESORT, 1)
    least_scores = np.where(needs_field[scores.others], last_resort[scores.papers], OWN_LAST_RESORT)
    best = scores.only(scores.scores >= least_scores).best(MAX_TOPICS)
    return Tagging(_earned(best, mentioned, profiles, vocabulary), scores, usual_fit)


def _is_meant(mentioned: Pairs, profiles: Sequence[Profile], voters: Pairs) -> Flags:
    """For each mention of a topic, whether the collection shows that its words are meant in the topic's sense.

    An ambiguous phrase needs enough papers that name the topic beyond doubt. A hint also needs one among the voters.
    """
    doubts = np.frombuffer(b"".join([profile.doubts for profile in profiles]), np.int32)
    is_sure = doubts == BEYOND_DOUBT
    sure = mentioned.only(is_sure)
    sure_papers = np.bincount(mentioned.others, is_sure)[mentioned.others]
    _, groups = grouped(paired(doubts, mentioned.others))
    is_borne_out = np.bincount(groups)[groups] <= DOUBTFUL_PER_SURE * sure_papers

    ballot, theirs = sure.of_each(voters.others, sure.offsets(len(profiles)))
    is_seconded = np.zeros(len(doubts), np.bool_)
    is_seconded[mentioned.places_of(voters.papers[ballot], theirs.others)[1]] = True
    return np.asarray(is_sure | (is_borne_out & (is_seconded | (doubts != ONLY_HINTED))))


def _with_votes(own: Pairs, voters: Pairs, absent: NDArray[np.float64], needs_field: Flags) -> Pairs:
    """Add the voters' votes to each paper's own scores, in a flat table of a few papers by all topics at a time."""
    total, topics = len(absent), max(len(needs_field), 1)
    step = max(_SCORES_AT_ONCE // topics, 1)
    offsets = own.offsets(total)
    found = []
    for first in range(0, total, step):
        ballots = voters.within(first, first + step)
        ballot, theirs = own.of_each(ballots.others, offsets)
        shares = ballots.scores[ballot] * np.minimum(theirs.scores / FULL_VOTER, 1)
        voted_cells = (ballots.papers[ballot] - first) * topics + theirs.others
        votes = np.bincount(voted_cells, shares, min(step, total - first) * topics)
        scores = VOTE * votes

        mentions = own.within(first, first + step)
        own_cells = (mentions.papers - first) * topics + mentions.others
        scores[own_cells] += mentions.scores * (1 + ALONE * absent[mentions.papers])
        if total >= ENOUGH_FOR_DOUBT:
            unseconded = np.maximum(1 - votes[own_cells] / SECONDED, 0)
            scores[own_cells] -= DOUBT * needs_field[mentions.others] * unseconded

        cells = np.flatnonzero(scores != 0).astype(np.int32)
        found.append(Pairs(first + cells // topics, cells % topics, scores[cells].astype(np.float32)))
    return Pairs.joined(found)


def _earned(best: Pairs, mentioned: Pairs, profiles: Sequence[Profile], vocabulary: Vocabulary) -> list[Evidence]:
    """Each paper's first topic, and any other that scores enough and that the paper itself mentions."""
    lines = np.full(len(best.papers), -1)  # Each topic's line in its paper's `Profile.evidence`, if it has one.
    own, mentions = mentioned.places_of(best.papers, best.others)
    lines[own] = mentions - np.searchsorted(mentioned.papers, best.papers[own])
    ranks = np.arange(len(best.papers)) - np.searchsorted(best.papers, best.papers)
    needed = np.where(_needs_field(vocabulary)[best.others], NEEDED[ranks], 1)
    chosen = (ranks == 0) | ((best.scores >= needed) & (lines >= 0))

    evidence: list[Evidence] = [{} for _ in profiles]
    columns = (column[chosen].tolist() for column in (best.papers, best.others, lines))
    for paper, topic, line in zip(*columns, strict=True):
        phrases = [SIMILAR_PAPERS]
        if line >= 0:
            phrases = profiles[paper].evidence.split("\n")[line].split("\t")
        evidence[paper][vocabulary.topics[topic].name] = tuple(phrases)
    return evidence


def _needs_field(vocabulary: Vocabulary) -> Flags:
    return np.array([topic.needs_field for topic in vocabulary.topics], np.bool_)


def _voters(pairs: Pairs, count: int) -> Pairs:
    """For each paper, the shares in which its nearest papers vote."""
    papers, others, cosines = pairs.best(VOTERS)
    turnout = np.maximum(np.bincount(papers, cosines, count), FULL_TURNOUT).astype(np.float32)
    return Pairs(papers, others, cosines / turnout[papers])


def _own_scores(profiles: Sequence[Profile]) -> Pairs:
    topics = [profile.topics for profile in profiles]
    scores = [profile.scores for profile in profiles]
    return Pairs(
        paper_of_each(topics), np.frombuffer(b"".join(topics), np.int32), np.frombuffer(b"".join(scores), np.float32)
    )


def _field_fit(
    profiles: Sequence[Profile], voters: Pairs, absent: NDArray[np.float64]
) -> tuple[NDArray[np.float64], float]:
    """Each paper's fit, and the collection's usual fit."""
    signs = np.array([profile.field_signs for profile in profiles])
    lengths = np.array([profile.length for profile in profiles])
    expected = np.minimum(1 + lengths / WORDS_PER_SIGN, SURE_SIGNS)
    usual = np.average(np.minimum(signs / expected, 1), weights=expected).round(1)
    # A short text has no room for many signs, so the usual fit stands in for the part that is missing.
    own = np.minimum((signs + usual * (SURE_SIGNS - expected)) / SURE_SIGNS, 1)
    of_voters = np.bincount(voters.papers, voters.scores * own[voters.others], len(own)) + absent * own
    return np.asarray(OWN_SHARE * own + VOTERS_SHARE * of_voters), float(usual)
