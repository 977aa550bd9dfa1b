"""Everything that tagging and comparing need from one paper's text. This is the cached, per-paper part."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.enrich.topics.matching import FIELD, HINT, PHRASE, PhraseMatcher, PhraseMatches
from generator.enrich.topics.vocabulary import TopicDefinition, Vocabulary
from generator.enrich.words.arrays import Flags, Numbers, changes, first_places, paired, tally, unpaired
from generator.enrich.words.corpus import Corpus, Lexicon, Words, cached_batches
from generator.enrich.words.forms import FULL_STOP, hashed, is_telling, join_words
from generator.enrich.words.texts import PaperText, SplitTexts
from generator.model.paper import Paper
from generator.runtime import Workers

_FEWEST_WORDS = 40  # A very short text is measured as if it had this many, so that no one word decides.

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

# What a mention in an abstract is multiplied by, for the sentence that it stands in.
IN_CONTRIBUTION, IN_OPENING, IN_BODY, IN_RESULTS, IN_EXAMPLES = 1.5, 1.2, 1.0, 0.8, 0.5
_OWN_WORK = ("we", "paper", "article")  # The first of these that a text has marks its contribution.
_EXAMPLE_OPENERS = ("such", "including", "like", "unlike", "e")  # The last is from "e.g.".
_EXAMPLE_REACH = 7  # Words.

BEYOND_DOUBT, ONLY_HINTED = 0, -1  # In place of the number of the phrase whose sense is in doubt.
CUES_BEYOND_DOUBT = 3  # So many different cues in one paper bear each other out.

TITLE_REPEATS = 3  # When papers are compared.
PHRASE_AS_FIELD_SIGN = 0.5
MAX_EVIDENCE = 4
# A paper's texts. The abstract comes first, so that evidence is quoted in ordinary case where possible.
ABSTRACT, KEYWORDS, TITLE = PARTS = range(3)

Floats = NDArray[np.float64]


class WordVectors(NamedTuple):
    """Papers as vectors: the root of each word's count, over the root of the number of different words."""

    papers: Numbers
    bases: Words
    values: NDArray[np.float64]

    @classmethod
    def of(cls, bases: Words, papers: Numbers) -> "WordVectors":
        """`papers` says whose each word is."""
        telling = bases.where(is_telling)
        entries, counts = tally(paired(papers[telling], bases.numbers[telling]))
        papers, numbers = unpaired(entries)
        different = np.maximum(np.bincount(papers), _FEWEST_WORDS)
        return cls(papers, Words(bases.lexicon, numbers), np.sqrt(counts / different[papers]))


class LearntWording:
    """Says how much a paper's wording as a whole resembles that of papers whose titles name a topic."""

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


class Profile(NamedTuple):
    words: bytes  # A 32-bit hash of each, and 0 after each text.
    topics: bytes  # 32-bit topic numbers.
    scores: bytes  # A 32-bit float for each of those topics.
    doubts: bytes  # A 32-bit number for each of those topics, from `_Mentions.doubts`.
    evidence: str  # A line for each of those topics, of phrases parted by tabs.
    field_signs: float  # How many signs it shows of being a paper that the built-in topics were written for.
    length: int  # Of its abstract, in words.


class _Mentions:
    """The matches in some papers, by subject. A subject is one topic in one paper."""

    def __init__(self, matches: PhraseMatches, texts: SplitTexts) -> None:
        papers, parts = np.divmod(texts.words.texts[matches.starts], len(PARTS))
        subjects = paired(papers, matches.topics)
        order = np.lexsort((matches.starts, subjects))
        is_first = changes(subjects[order])
        # These have an entry for each match.
        self.matches = matches.only(order)
        self.parts = parts[order]
        self.subjects = np.cumsum(is_first) - 1
        self.is_new = np.zeros(len(order), np.bool_)  # Whether it is its subject's first of that phrase.
        self.is_new[first_places(paired(self.subjects, self.matches.phrases))] = True
        # These have an entry for each subject, as have the results of the methods.
        self.papers = papers[order][is_first]
        self.topics = self.matches.topics[is_first]

    def total(self, values: Floats | Flags) -> Floats:
        return np.asarray(np.bincount(self.subjects, values, len(self.papers)), np.float64)

    def best_in(self, part: int, worth: Floats) -> Floats:
        best = np.zeros(len(self.papers))
        there = self.parts == part
        np.maximum.at(best, self.subjects[there], worth[self.matches.kinds[there]])
        return best

    def in_abstract(self, texts: SplitTexts) -> Floats:
        kinds, there = self.matches.kinds, self.parts == ABSTRACT
        phrases = self.total(there * _emphasis_at(self.matches.starts, texts) * AS_MENTIONS[kinds])
        hints = self.total(there & (kinds == HINT))
        weaker_cues = self.total(self.is_new & (kinds != PHRASE)).astype(np.int64)
        variety = HINT_VARIETY.take(weaker_cues, mode="clip")
        return np.asarray(PHRASES_IN_ABSTRACT * np.log1p(phrases) + HINTS_IN_ABSTRACT * np.log1p(hints) + variety)

    def doubts(self, ambiguous: Numbers) -> Numbers:
        """The phrase that the subject rests on, if that may be meant in another sense."""
        kinds, phrases = self.matches.kinds, self.matches.phrases
        doubts = np.full(len(self.papers), ONLY_HINTED)
        np.maximum.at(doubts, self.subjects[kinds != HINT], phrases[kinds != HINT])
        is_named = self.total((kinds == PHRASE) & ~np.isin(phrases, ambiguous)) > 0
        doubts[is_named | (self.total(self.is_new) >= CUES_BEYOND_DOUBT)] = BEYOND_DOUBT
        return doubts

    def evidence(self, texts: SplitTexts) -> list[str]:
        """The strongest phrases, parted by tabs."""
        cues, subjects = self.matches.only(self.is_new), self.subjects[self.is_new]
        cues = cues.only(np.lexsort((-cues.kinds, subjects)))
        quotes = texts.words.joined(cues.starts, cues.ends, join_words)
        return ["\t".join(quotes[own][:MAX_EVIDENCE]) for own in _slices(subjects, len(self.papers))]


def profile_papers(papers: list[Paper], vocabulary: Vocabulary, corpus: Corpus, workers: Workers) -> list[Profile]:
    keys = [paper.digest + vocabulary.digest for paper in papers]
    job = Profiler(vocabulary)
    found = cached_batches(workers, "Finding topics", job, keys, lambda at: PaperText.of(papers[at]), corpus)
    return list(map(Profile._make, found))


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

    def __call__(self, corpus: Corpus, papers: Sequence[PaperText]) -> list[tuple[Any, ...]]:
        parts: list[str] = []
        for title, abstract, keywords in map(PaperText.texts, papers):
            parts += (abstract, keywords, title)
        texts = SplitTexts.of(parts, corpus)
        lengths = (texts.words.ends - texts.words.starts).reshape(-1, len(PARTS))
        is_keywords = np.arange(len(parts)) % len(PARTS) == KEYWORDS
        matches = self._matcher.find(texts, lower_case_too=is_keywords)

        mentions = _Mentions(matches.only(matches.topics != FIELD), texts)
        topics = mentions.topics.astype(np.int32)
        scores = self._scores(mentions, texts, lengths).astype(np.float32)
        doubts = mentions.doubts(self._matcher.ambiguous).astype(np.int32)
        evidence = mentions.evidence(texts)
        rows = zip(
            _hashed_words(texts),
            _slices(mentions.papers, len(papers)),
            _field_signs(matches, texts),
            lengths[:, ABSTRACT].tolist(),
            strict=True,
        )
        return [
            (
                words,
                *(each[own].tobytes() for each in (topics, scores, doubts)),
                "\n".join(evidence[own]),
                signs,
                length,
            )
            for words, own, signs, length in rows
        ]

    def _scores(self, mentions: _Mentions, texts: SplitTexts, lengths: Numbers) -> Floats:
        papers, topics = mentions.papers, mentions.topics
        named = mentions.best_in(TITLE, IN_TITLE) + mentions.best_in(KEYWORDS, IN_KEYWORDS)
        weights = np.array([topic.weight for topic in self.vocabulary.topics])[topics]
        in_abstract = np.where(lengths[papers, TITLE], 1, WITHOUT_TITLE) * weights * mentions.in_abstract(texts)

        # The wording of the whole title and abstract then adds a little, or takes a little.
        weighed = self._wording.is_known[topics] & (lengths[papers, ABSTRACT] > 0) & (named + in_abstract > STRAY_HINT)
        paper_of_word, part_of_word = np.divmod(texts.words.texts, len(PARTS))
        is_prose = part_of_word != KEYWORDS
        vectors = WordVectors.of(texts.bases[is_prose], paper_of_word[is_prose])
        odds = self._wording.odds(vectors, papers[weighed], topics[weighed])
        change = np.clip(WORDING * odds, -MOST_WORDING, MOST_WORDING)
        in_abstract[weighed] = np.maximum(in_abstract[weighed] + change, LEAST_MENTION)
        return np.asarray(named + in_abstract)


def _slices(owners: Numbers, count: int) -> list[slice]:
    """Where each number below `count` stands in a sorted array."""
    cuts = np.searchsorted(owners, np.arange(count + 1)).tolist()
    return [slice(start, end) for start, end in pairwise(cuts)]


def _hashed_words(texts: SplitTexts) -> list[bytes]:
    """Each paper's `Profile.words`: its title several times, then its other texts."""
    packed = texts.bases.values(hashed, np.uint32).tobytes()
    starts = 4 * texts.words.starts.reshape(-1, len(PARTS))
    ends = 4 * (texts.words.ends + 1).reshape(-1, len(PARTS))
    cuts = np.column_stack([starts[:, ABSTRACT], starts[:, TITLE], ends[:, TITLE]]).tolist()
    return [packed[title:end] * TITLE_REPEATS + packed[start:title] for start, title, end in cuts]


def _field_signs(matches: PhraseMatches, texts: SplitTexts) -> list[float]:
    """Each paper's `Profile.field_signs`. Each different phrase counts once."""
    is_field = matches.topics == FIELD
    is_long_phrase = (matches.kinds == PHRASE) & (matches.ends - matches.starts > 1)
    signs = np.append(np.flatnonzero(is_field), np.flatnonzero(is_long_phrase))
    papers = texts.words.texts[matches.starts[signs]] // len(PARTS)
    firsts = first_places(paired(papers, matches.phrases[signs]))
    worth = np.where(is_field[signs[firsts]], 1, PHRASE_AS_FIELD_SIGN)
    return list(np.bincount(papers[firsts], worth, len(texts.words.ends) // len(PARTS)).tolist())


def _emphasis_at(places: Numbers, texts: SplitTexts) -> Floats:
    """How much a mention at each place counts, by where it stands in its abstract."""
    words, bases = texts
    is_inner_stop = (words.numbers[:-1] == words.lexicon.get(FULL_STOP, -1)) & (words.numbers[1:] != 0)
    sentences = np.append(0, np.cumsum(is_inner_stop | (words.numbers[:-1] == 0)))  # Counted through all the texts.
    text, sentence = words.texts[places], sentences[places]

    out_of_reach = [-_EXAMPLE_REACH - 1]  # So that every place has an opener before it.
    openers = np.sort(np.concatenate([out_of_reach, *map(bases.places_of, _EXAMPLE_OPENERS)]))
    opener = openers[np.searchsorted(openers, places) - 1]
    in_examples = (places - opener <= _EXAMPLE_REACH) & (sentences[np.maximum(opener, 0)] == sentence)
    in_contribution = sentence == sentences[_contributions(texts)][text]
    in_opening = sentence == sentences[words.starts][text]
    in_results = sentence >= sentences[words.ends][text] - 1
    return np.select(
        [in_examples, in_contribution, in_opening, in_results],
        [IN_EXAMPLES, IN_CONTRIBUTION, IN_OPENING, IN_RESULTS],
        IN_BODY,
    )


def _contributions(texts: SplitTexts) -> Numbers:
    """For each text, where it first speaks of its own work, or else its start."""
    words, bases = texts
    found = words.starts.copy()
    for base in reversed(_OWN_WORK):
        places = bases.places_of(base)
        firsts = places[changes(words.texts[places])]
        found[words.texts[firsts]] = firsts
    return found
