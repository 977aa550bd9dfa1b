"""Choosing each paper's vocabulary topics from its own evidence and that of similar papers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from generator.enrich.related.similarity import Pairs
from generator.enrich.topics.profiles import Profile
from generator.enrich.topics.vocabulary import Vocabulary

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
WORDS_PER_SIGN, SURE_SIGNS = 50, 5  # How many signs of the vocabulary's fields a paper in them shows.

Evidence = dict[str, tuple[str, ...]]  # A paper's topics, strongest first, with the phrases that earned each.


class Tagging(NamedTuple):
    evidence: list[Evidence]
    scores: csr_matrix  # Papers by topics, including topics that were not earned.


def tag(profiles: Sequence[Profile], pairs: Pairs, vocabulary: Vocabulary) -> Tagging:
    voters = _voters(pairs, len(profiles))
    own, lines = _own_scores(profiles, len(vocabulary.topics))
    needs_field = _needs_field(vocabulary)
    fit, usual = _field_fit(profiles, voters)
    in_field = fit >= max(0.4, 0.95 - 0.75 * usual)  # The less usual the fields are here, the plainer a paper must be.

    def without_foreign_topics(scores: csr_matrix) -> csr_matrix:
        scores.data[np.repeat(~in_field, np.diff(scores.indptr)) & needs_field[scores.indices]] = 0
        scores.eliminate_zeros()
        return scores

    scores = without_foreign_topics(_with_votes(without_foreign_topics(own), voters, needs_field))
    entries = scores.tocoo()
    # The further a paper or its collection is from the vocabulary's fields, the less a guess is worth.
    guess = np.clip(LAST_RESORT + 2 * (0.8 - np.minimum(usual, fit + 0.15)), LAST_RESORT, 1)
    likely = entries.data >= np.where(needs_field[entries.col], guess[entries.row], OWN_LAST_RESORT)
    best = Pairs(entries.row[likely], entries.col[likely], entries.data[likely]).best(MAX_TOPICS)
    return Tagging(_earned(best, lines, profiles, vocabulary), scores)


def _with_votes(own: csr_matrix, voters: csr_matrix, needs_field: NDArray[np.bool_]) -> csr_matrix:
    votes = voters @ (own / FULL_VOTER).minimum(1)
    scores = own.copy()
    scores.data *= np.repeat(1 + ALONE * _absent(voters), np.diff(own.indptr))
    scores += VOTE * votes
    if own.shape[0] >= ENOUGH_FOR_DOUBT:
        mentioned = own.sign()
        unseconded = (mentioned - mentioned.multiply((votes / SECONDED).minimum(1))).tocsr()
        unseconded.data *= needs_field[unseconded.indices]
        scores -= DOUBT * unseconded
    return scores


def _earned(best: Pairs, lines: csr_matrix, profiles: Sequence[Profile], vocabulary: Vocabulary) -> list[Evidence]:
    """Each paper's first topic, and any other that scores enough and that the paper itself mentions."""
    evidence: list[Evidence] = [{} for _ in profiles]
    if not len(best.papers):
        return evidence
    line_numbers = np.asarray(lines[best.papers, best.others]).ravel()
    places = np.arange(len(best.papers)) - np.searchsorted(best.papers, best.papers)
    needed = np.where(_needs_field(vocabulary)[best.others], NEEDED[places], 1)
    chosen = (places == 0) | ((best.scores >= needed) & (line_numbers > 0))
    columns = (column[chosen].tolist() for column in (best.papers, best.others, line_numbers))
    for paper, topic, line in zip(*columns, strict=True):
        phrases = profiles[paper].evidence.split("\n")[line - 1].split("\t") if line else [SIMILAR_PAPERS]
        evidence[paper][vocabulary.topics[topic].name] = tuple(phrases)
    return evidence


def _needs_field(vocabulary: Vocabulary) -> NDArray[np.bool_]:
    return np.array([topic.needs_field for topic in vocabulary.topics], np.bool_)


def _absent(voters: csr_matrix) -> NDArray[np.float64]:
    """The share of each paper's vote that is not cast, for want of similar papers."""
    return np.asarray(1 - voters @ np.ones(voters.shape[0]))


def _voters(pairs: Pairs, count: int) -> csr_matrix:
    """For each paper, the shares in which its nearest papers vote."""
    papers, others, cosines = pairs.best(VOTERS)
    turnout = np.maximum(np.bincount(papers, cosines, count), FULL_TURNOUT).astype(np.float32)
    return csr_matrix((cosines / turnout[papers], (papers, others)), shape=(count, count))


def _own_scores(profiles: Sequence[Profile], topic_count: int) -> tuple[csr_matrix, csr_matrix]:
    """Papers by topics: the score, and the line of the paper's evidence, counted from 1."""
    topics = np.frombuffer(b"".join([profile.topics for profile in profiles]), np.int32)
    scores = np.frombuffer(b"".join([profile.scores for profile in profiles]), np.float32)
    offsets = np.cumsum([0] + [len(profile.topics) // 4 for profile in profiles])
    lines = np.arange(len(topics)) - np.repeat(offsets[:-1], np.diff(offsets)) + 1
    shape = len(profiles), topic_count
    return csr_matrix((scores, topics, offsets), shape, copy=True), csr_matrix(
        (lines, topics, offsets), shape, copy=True
    )


def _field_fit(profiles: Sequence[Profile], voters: csr_matrix) -> tuple[NDArray[np.float64], float]:
    """From 0 to 1, how plainly each paper is in the built-in topics' fields, and how plainly the usual one is."""
    signs = np.array([profile.field_signs for profile in profiles])
    expected = np.minimum(1 + np.array([profile.length for profile in profiles]) / WORDS_PER_SIGN, SURE_SIGNS)
    usual = np.average(np.minimum(signs / expected, 1), weights=expected).round(1)
    # A short text has no room for many signs, so the collection speaks for the part that is missing.
    own = np.minimum((signs + usual * (SURE_SIGNS - expected)) / SURE_SIGNS, 1)
    neighbours = voters @ own + _absent(voters) * own
    return np.asarray(0.55 * own + 0.45 * neighbours), float(usual)
