"""Everything that tagging and comparing need from one paper's text. This is the cached, per-paper part."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.analysis.arrays import Flags, Numbers, changes, grouped
from generator.enrich.analysis.batches import cached_batches
from generator.enrich.analysis.corpus import Corpus
from generator.enrich.analysis.paper_text import PaperText
from generator.enrich.analysis.reading import Reading
from generator.enrich.analysis.terms import hashed
from generator.enrich.analysis.words import join_words
from generator.enrich.topics.emphasis import emphasis_at
from generator.enrich.topics.matches import FIELD, HINT, PHRASE, Matches
from generator.enrich.topics.phrase_matching import Matcher
from generator.enrich.topics.resemblance import LearntWording, Wordings
from generator.enrich.topics.vocabulary import Vocabulary
from generator.model.paper import Paper
from generator.runtime import Workers

# What evidence is worth, where 1 earns a topic. Triples are for a hint, a title phrase and a phrase.
IN_TITLE = np.array([0.41, 0.84, 1.03])
IN_KEYWORDS = np.array([0.35, 0.84, 1.0])
AS_MENTIONS = np.array([0, 0.42, 1])  # In an abstract.
PHRASES_IN_ABSTRACT, HINTS_IN_ABSTRACT = 0.62, 0.03  # Times the logarithm of the number of mentions.
HINT_VARIETY = np.array([0, 0.04, 0.09, 0.18, 0.3, 0.42])  # By the number of different cues weaker than a phrase.
WITHOUT_TITLE = 1.45  # An abstract that stands alone counts for more.
WORDING, MOST_WORDING = 0.12, 0.2  # What the whole text's wording adds or takes for each unit of log odds, and at most.
STRAY_HINT = 0.1  # Up to this score a topic is too far from being earned for its wording to be worth weighing.
LEAST_MENTION = 0.01  # Wording never cancels a mention, nor takes from a title or keyword.

TITLE_REPEATS = 3  # When papers are compared.
PHRASE_AS_FIELD_SIGN = 0.5
MAX_EVIDENCE = 4
# A paper's texts. The abstract comes first, so that evidence is quoted in ordinary case where possible.
ABSTRACT, KEYWORDS, TITLE = PARTS = range(3)

Floats = NDArray[np.float64]


class Profile(NamedTuple):
    words: bytes  # A 32-bit hash of each, and 0 after each text.
    topics: bytes  # 32-bit topic numbers.
    scores: bytes  # A 32-bit float for each of those topics.
    evidence: str  # A line for each of those topics, of phrases parted by tabs.
    field_signs: float  # How many signs it shows of being a paper that the built-in topics were written for.
    length: int  # Of its abstract, in words.


class _Mentions:
    """The matches in some papers, by subject. A subject is one topic in one paper."""

    def __init__(self, matches: Matches, reading: Reading) -> None:
        papers = reading.words.texts[matches.starts] // len(PARTS)
        subjects = papers << 32 | matches.topics
        order = np.lexsort((matches.starts, subjects))
        self.matches, is_first = matches.only(order), changes(subjects[order])
        self.parts = reading.words.texts[self.matches.starts] % len(PARTS)
        self.subjects = np.cumsum(is_first) - 1  # For each match.
        self.papers, self.topics = papers[order][is_first], self.matches.topics[is_first]  # For each subject.
        self.is_new = np.zeros(len(order), np.bool_)  # Whether a match is its subject's first of that phrase.
        self.is_new[grouped(self.subjects << 32 | self.matches.phrases)[0]] = True

    def total(self, values: Floats | Flags) -> Floats:
        return np.asarray(np.bincount(self.subjects, values, len(self.papers)), np.float64)

    def best_in(self, part: int, worth: Floats) -> Floats:
        best, there = np.zeros(len(self.papers)), self.parts == part
        np.maximum.at(best, self.subjects[there], worth[self.matches.kinds[there]])
        return best

    def in_abstract(self, reading: Reading) -> Floats:
        kinds, there = self.matches.kinds, self.parts == ABSTRACT
        phrases = self.total(there * emphasis_at(self.matches.starts, reading) * AS_MENTIONS[kinds])
        hints = self.total(there & (kinds == HINT))
        variety = HINT_VARIETY.take(self.total(self.is_new & (kinds != PHRASE)).astype(np.int64), mode="clip")
        return np.asarray(PHRASES_IN_ABSTRACT * np.log1p(phrases) + HINTS_IN_ABSTRACT * np.log1p(hints) + variety)

    def evidence(self, reading: Reading) -> list[str]:
        """For each subject, its strongest phrases."""
        cues, subjects = self.matches.only(self.is_new), self.subjects[self.is_new]
        cues = cues.only(np.lexsort((-cues.kinds, subjects)))
        quotes = reading.words.joined(cues.starts, cues.ends, join_words)
        cuts = np.searchsorted(subjects, np.arange(len(self.papers) + 1)).tolist()
        return ["\t".join(quotes[start:end][:MAX_EVIDENCE]) for start, end in pairwise(cuts)]


_last_matcher = lru_cache(maxsize=1)(Matcher)  # The preview needs it again after every edit.


class Profiler:
    """A job for the workers. It gives each `Profile` as a plain tuple."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    @cached_property
    def _matcher(self) -> Matcher:
        return _last_matcher(self.vocabulary)

    @cached_property
    def _wording(self) -> LearntWording:
        return LearntWording(self.vocabulary.topics)

    def __call__(
        self, corpus: Corpus, papers: Sequence[PaperText]
    ) -> list[tuple[bytes, bytes, bytes, str, float, int]]:
        texts = [text for title, *others in map(PaperText.texts, papers) for text in (*others, title)]
        reading = Reading.of(texts, corpus)
        lengths = (reading.words.ends - reading.words.starts).reshape(-1, len(PARTS))
        matches = self._matcher.find(reading, np.arange(len(texts)) % len(PARTS) == KEYWORDS)
        mentions = _Mentions(matches.only(matches.topics != FIELD), reading)
        topics, scores = mentions.topics.astype(np.int32), self._scores(mentions, reading, lengths).astype(np.float32)
        evidence = mentions.evidence(reading)
        cuts = starmap(slice, pairwise(np.searchsorted(mentions.papers, np.arange(len(papers) + 1)).tolist()))
        rows = zip(_terms(reading), cuts, _field_signs(matches, reading), lengths[:, ABSTRACT].tolist(), strict=True)
        return [
            (terms, topics[own].tobytes(), scores[own].tobytes(), "\n".join(evidence[own]), signs, length)
            for terms, own, signs, length in rows
        ]

    def _scores(self, mentions: _Mentions, reading: Reading, lengths: Numbers) -> Floats:
        papers, topics = mentions.papers, mentions.topics
        named = mentions.best_in(TITLE, IN_TITLE) + mentions.best_in(KEYWORDS, IN_KEYWORDS)
        weights = np.array([topic.weight for topic in self.vocabulary.topics])[topics]
        in_abstract = np.where(lengths[papers, TITLE], 1, WITHOUT_TITLE) * weights * mentions.in_abstract(reading)

        weighed = self._wording.is_known[topics] & (lengths[papers, ABSTRACT] > 0) & (named + in_abstract > STRAY_HINT)
        prose = np.repeat(np.tile(np.array(PARTS) != KEYWORDS, len(lengths)), lengths.ravel() + 1)
        wordings = Wordings.of(reading.bases[prose], reading.words.texts[prose] // len(PARTS))
        change = WORDING * self._wording.odds(wordings, papers[weighed], topics[weighed])
        in_abstract[weighed] = np.maximum(
            in_abstract[weighed] + change.clip(-MOST_WORDING, MOST_WORDING), LEAST_MENTION
        )
        return np.asarray(named + in_abstract)


def _terms(reading: Reading) -> list[bytes]:
    packed = reading.bases.values(hashed, np.uint32).tobytes()
    starts, ends = (4 * places.reshape(-1, len(PARTS)) for places in (reading.words.starts, reading.words.ends + 1))
    cuts = np.column_stack([starts[:, ABSTRACT], starts[:, TITLE], ends[:, TITLE]]).tolist()
    return [packed[title:end] * TITLE_REPEATS + packed[start:title] for start, title, end in cuts]


def _field_signs(matches: Matches, reading: Reading) -> list[float]:
    """Each different phrase counts once."""
    is_field = matches.topics == FIELD
    is_long_phrase = (matches.kinds == PHRASE) & (matches.ends - matches.starts > 1)
    signs = np.append(np.flatnonzero(is_field), np.flatnonzero(is_long_phrase))
    papers = reading.words.texts[matches.starts[signs]] // len(PARTS)
    firsts, _ = grouped(papers << 32 | matches.phrases[signs])
    worth = np.where(is_field[signs[firsts]], 1, PHRASE_AS_FIELD_SIGN)
    return list(np.bincount(papers[firsts], worth, len(reading.words.ends) // len(PARTS)).tolist())


def profile_papers(papers: list[Paper], vocabulary: Vocabulary, corpus: Corpus, workers: Workers) -> list[Profile]:
    keys, job = [paper.digest + vocabulary.digest for paper in papers], Profiler(vocabulary)
    found = cached_batches(workers, "Finding topics", job, keys, lambda at: PaperText.of(papers[at]), corpus)
    return list(map(Profile._make, found))
