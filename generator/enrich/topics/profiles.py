"""Everything that tagging and comparing need from one paper's text. This is the cached, per-paper part."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.topics.matching import FIELD, HINT, PHRASE, PhraseMatcher, PhraseMatches
from generator.enrich.topics.vocabulary import TopicDefinition, Vocabulary
from generator.enrich.words.arrays import Flags, Numbers, changes, grouped, tally
from generator.enrich.words.corpus import Corpus, Lexicon, Words, cached_batches
from generator.enrich.words.forms import FULL_STOP, hashed, is_telling, join_words
from generator.enrich.words.texts import PaperText, SplitTexts
from generator.model.paper import Paper
from generator.runtime import Workers

_FEWEST_WORDS = 40  # A very short text is measured as if it had this many, so that no one word decides.


class WordVectors(NamedTuple):
    """Papers as vectors: the root of each word's count, over the root of the number of different words."""

    papers: Numbers
    bases: Words
    values: NDArray[np.float64]

    @classmethod
    def of(cls, bases: Words, papers: Numbers) -> "WordVectors":
        """`papers` says whose each word is."""
        telling = bases.where(is_telling)
        entries, counts = tally(papers[telling] << 32 | bases.numbers[telling])
        papers = entries >> 32
        different = np.maximum(np.bincount(papers), _FEWEST_WORDS)
        return cls(papers, Words(bases.lexicon, entries & 0xFFFFFFFF), np.sqrt(counts / different[papers]))


class LearntWording:
    def __init__(self, topics: Sequence[TopicDefinition]) -> None:
        self._words = Lexicon()
        shape = len(topics), max((len(topic.wording) for topic in topics), default=0)
        self._columns, self._weights = np.zeros(shape, np.int64), np.zeros(shape)
        for number, topic in enumerate(topics):
            self._columns[number, : len(topic.wording)] = [self._words[word] for word, _ in topic.wording]
            self._weights[number, : len(topic.wording)] = [weight for _, weight in topic.wording]
        self._usual = np.array([topic.usual_wording for topic in topics])
        self.is_known = np.array([bool(topic.wording) for topic in topics], np.bool_)

    def _column(self, base: str) -> int:
        return self._words.get(base, 0)

    def odds(self, wordings: WordVectors, papers: Numbers, topics: Numbers) -> NDArray[np.float64]:
        """For each pair of a paper and a topic, the log odds beyond those of a borderline paper."""
        vectors = np.zeros((max(papers.max(initial=0), wordings.papers.max(initial=0)) + 1, len(self._words)))
        vectors[wordings.papers, wordings.bases.values(self._column)] = wordings.values
        products = vectors[papers[:, None], self._columns[topics]] * self._weights[topics]
        return np.asarray(products.sum(axis=1) - self._usual[topics])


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

    def __init__(self, matches: PhraseMatches, reading: SplitTexts) -> None:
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

    def in_abstract(self, reading: SplitTexts) -> Floats:
        kinds, there = self.matches.kinds, self.parts == ABSTRACT
        phrases = self.total(there * emphasis_at(self.matches.starts, reading) * AS_MENTIONS[kinds])
        hints = self.total(there & (kinds == HINT))
        variety = HINT_VARIETY.take(self.total(self.is_new & (kinds != PHRASE)).astype(np.int64), mode="clip")
        return np.asarray(PHRASES_IN_ABSTRACT * np.log1p(phrases) + HINTS_IN_ABSTRACT * np.log1p(hints) + variety)

    def evidence(self, reading: SplitTexts) -> list[str]:
        """For each subject, its strongest phrases."""
        cues, subjects = self.matches.only(self.is_new), self.subjects[self.is_new]
        cues = cues.only(np.lexsort((-cues.kinds, subjects)))
        quotes = reading.words.joined(cues.starts, cues.ends, join_words)
        cuts = np.searchsorted(subjects, np.arange(len(self.papers) + 1)).tolist()
        return ["\t".join(quotes[start:end][:MAX_EVIDENCE]) for start, end in pairwise(cuts)]


_last_matcher = lru_cache(maxsize=1)(PhraseMatcher)  # The preview needs it again after every edit.


class Profiler:
    """A job for the workers. It gives each `Profile` as a plain tuple."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    @cached_property
    def _matcher(self) -> PhraseMatcher:
        return _last_matcher(self.vocabulary)

    @cached_property
    def _wording(self) -> LearntWording:
        return LearntWording(self.vocabulary.topics)

    def __call__(
        self, corpus: Corpus, papers: Sequence[PaperText]
    ) -> list[tuple[bytes, bytes, bytes, str, float, int]]:
        texts = [text for title, *others in map(PaperText.texts, papers) for text in (*others, title)]
        reading = SplitTexts.of(texts, corpus)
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

    def _scores(self, mentions: _Mentions, reading: SplitTexts, lengths: Numbers) -> Floats:
        papers, topics = mentions.papers, mentions.topics
        named = mentions.best_in(TITLE, IN_TITLE) + mentions.best_in(KEYWORDS, IN_KEYWORDS)
        weights = np.array([topic.weight for topic in self.vocabulary.topics])[topics]
        in_abstract = np.where(lengths[papers, TITLE], 1, WITHOUT_TITLE) * weights * mentions.in_abstract(reading)

        weighed = self._wording.is_known[topics] & (lengths[papers, ABSTRACT] > 0) & (named + in_abstract > STRAY_HINT)
        prose = np.repeat(np.tile(np.array(PARTS) != KEYWORDS, len(lengths)), lengths.ravel() + 1)
        wordings = WordVectors.of(reading.bases[prose], reading.words.texts[prose] // len(PARTS))
        change = WORDING * self._wording.odds(wordings, papers[weighed], topics[weighed])
        in_abstract[weighed] = np.maximum(
            in_abstract[weighed] + change.clip(-MOST_WORDING, MOST_WORDING), LEAST_MENTION
        )
        return np.asarray(named + in_abstract)


def _terms(reading: SplitTexts) -> list[bytes]:
    packed = reading.bases.values(hashed, np.uint32).tobytes()
    starts, ends = (4 * places.reshape(-1, len(PARTS)) for places in (reading.words.starts, reading.words.ends + 1))
    cuts = np.column_stack([starts[:, ABSTRACT], starts[:, TITLE], ends[:, TITLE]]).tolist()
    return [packed[title:end] * TITLE_REPEATS + packed[start:title] for start, title, end in cuts]


def _field_signs(matches: PhraseMatches, reading: SplitTexts) -> list[float]:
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


IN_CONTRIBUTION, IN_OPENING, IN_BODY, IN_RESULTS, IN_EXAMPLES = 1.5, 1.2, 1.0, 0.8, 0.5

_OWN_WORK = ("we", "paper", "article")  # The first of these that a text has marks its contribution.
_EXAMPLE_OPENERS = ("such", "including", "like", "unlike", "e")
_EXAMPLE_REACH = 7


def emphasis_at(places: Numbers, reading: SplitTexts) -> NDArray[np.float64]:
    words, bases = reading
    is_inner_stop = (words.numbers[:-1] == words.lexicon.get(FULL_STOP, -1)) & (words.numbers[1:] != 0)
    sentences = np.append(0, np.cumsum(is_inner_stop | (words.numbers[:-1] == 0)))  # Counted through all the texts.
    texts, sentence = words.texts[places], sentences[places]

    openers = np.sort(np.concatenate([[-_EXAMPLE_REACH - 1], *map(bases.places_of, _EXAMPLE_OPENERS)]))
    opener = openers[np.searchsorted(openers, places) - 1]
    conditions = [
        (places - opener <= _EXAMPLE_REACH) & (sentences[np.maximum(opener, 0)] == sentence),
        sentence == sentences[_contributions(words, bases)][texts],
        sentence == sentences[words.starts][texts],
        sentence >= sentences[words.ends][texts] - 1,
    ]
    return np.select(conditions, [IN_EXAMPLES, IN_CONTRIBUTION, IN_OPENING, IN_RESULTS], IN_BODY)


def _contributions(words: Words, bases: Words) -> Numbers:
    """For each text, where it first speaks of its own work, or else its start."""
    found = words.starts.copy()
    for base in reversed(_OWN_WORK):
        places = bases.places_of(base)
        firsts = places[changes(words.texts[places])]
        found[words.texts[firsts]] = firsts
    return found
