"""Everything that tagging and comparing need from one paper's text. This is the cached, per-paper part."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import log1p
from operator import itemgetter
from typing import NamedTuple

from generator.enrich.analysis.paper_text import PaperText
from generator.enrich.analysis.words import FULL_STOP, join_words, positions
from generator.enrich.topics.phrase_matching import FIELD, HINT, PHRASE, Matcher
from generator.enrich.topics.resemblance import Wording
from generator.enrich.topics.vocabulary import Vocabulary
from generator.model.paper import Paper
from generator.runtime import Workers

# What evidence is worth, where 1 earns a topic. Triples are for a hint, a title phrase and a phrase.
IN_TITLE = (0.41, 0.84, 1.03)
IN_KEYWORDS = (0.35, 0.84, 1.0)
PHRASES_IN_ABSTRACT, HINTS_IN_ABSTRACT = 0.62, 0.03  # Times the logarithm of the number of mentions.
HINT_VARIETY = (0, 0.04, 0.09, 0.18, 0.3, 0.42)  # By the number of different hints.
WITHOUT_TITLE = 1.45  # An abstract that stands alone counts for more.
# How many mentions one counts as, by where it stands in the abstract.
IN_CONTRIBUTION, IN_OPENING, IN_BODY, IN_RESULTS, IN_EXAMPLES = 1.5, 1.2, 1.0, 0.8, 0.5
TITLE_PHRASE_IN_ABSTRACT = 0.42
WORDING, MOST_WORDING = 0.12, 0.2  # What the whole text's wording adds or takes for each unit of log odds, and at most.
STRAY_HINT = 0.1  # Up to this score a topic is too far from being earned for its wording to be worth weighing.
LEAST_MENTION = 0.01  # Wording never cancels a mention, nor takes from a title or keyword.

TITLE_REPEATS = 3  # When papers are compared.
PHRASE_AS_FIELD_SIGN = 0.5
MAX_EVIDENCE = 4
_OWN_WORK = ("we", "paper", "article")
_EXAMPLE_OPENERS = frozenset({"such", "including", "like", "unlike", "e"})
_EXAMPLE_REACH = 7


class Profile(NamedTuple):
    words: bytes  # As in `Reading.terms`.
    topics: bytes  # 32-bit topic numbers.
    scores: bytes  # A 32-bit float for each of those topics.
    evidence: str  # A line for each of those topics, of phrases parted by tabs.
    field_signs: float  # How many signs it shows of being a paper that the built-in topics were written for.
    length: int  # Of its abstract, in words.


class _Mentions:
    """Of one topic in one paper."""

    __slots__ = ("cues", "hints", "in_keywords", "in_title", "phrases", "variety")

    def __init__(self) -> None:
        self.in_title = self.in_keywords = self.phrases = self.hints = 0.0
        self.cues: dict[str, tuple[int, str]] = {}  # Each phrase's kind, and its words in this paper.
        self.variety = 0  # How many of those are weaker than a phrase.

    def in_abstract(self) -> float:
        repetition = PHRASES_IN_ABSTRACT * log1p(self.phrases) + HINTS_IN_ABSTRACT * log1p(self.hints)
        return repetition + HINT_VARIETY[min(self.variety, len(HINT_VARIETY) - 1)]

    def evidence(self) -> str:
        if len(self.cues) == 1:
            [(_, quoted)] = self.cues.values()
            return quoted
        strongest = sorted(self.cues.values(), key=itemgetter(0), reverse=True)[:MAX_EVIDENCE]
        return "\t".join([quoted for _, quoted in strongest])


class Profiler:
    """A job for the workers. It gives a `Profile` as a plain tuple."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.vocabulary)

    def _score(self, number: int, mentions: _Mentions, emphasis: float, wording: Wording | None) -> float:
        topic = self.vocabulary.topics[number]
        named, in_abstract = mentions.in_title + mentions.in_keywords, emphasis * topic.weight * mentions.in_abstract()
        if wording and topic.wording and named + in_abstract > STRAY_HINT:
            change = WORDING * (wording.dot(topic.wording) - topic.usual_wording)
            in_abstract = max(in_abstract + max(-MOST_WORDING, min(change, MOST_WORDING)), LEAST_MENTION)
        return named + in_abstract

    def __call__(self, text: PaperText) -> tuple[bytes, bytes, bytes, str, float, int]:
        title, abstract, keywords = map(self.matcher.read, text.texts())
        topics: defaultdict[int, _Mentions] = defaultdict(_Mentions)
        signs: dict[str, float] = {}
        places = _Places(abstract.bases)
        # The abstract comes first, so that evidence is quoted in ordinary case where possible.
        for part in (abstract, keywords, title):
            for cue, start in self.matcher.find(part, part is keywords) if part.starts else ():
                kind, phrase = cue.kind, cue.phrase
                if cue.topic == FIELD:
                    signs[phrase] = 1
                    continue
                mentions = topics[cue.topic]
                if phrase not in mentions.cues:
                    mentions.cues[phrase] = kind, join_words(part.words[start : start + cue.length])
                    if kind != PHRASE:
                        mentions.variety += 1
                    elif cue.length > 1:
                        signs.setdefault(phrase, PHRASE_AS_FIELD_SIGN)
                if part is title:
                    mentions.in_title = max(mentions.in_title, IN_TITLE[kind])
                elif part is keywords:
                    mentions.in_keywords = max(mentions.in_keywords, IN_KEYWORDS[kind])
                elif kind == HINT:
                    mentions.hints += 1
                else:
                    mentions.phrases += places.weight(start) * (1 if kind == PHRASE else TITLE_PHRASE_IN_ABSTRACT)

        emphasis = 1 if title.words else WITHOUT_TITLE
        wording = Wording((*title.bases, *abstract.bases)) if abstract.words else None
        scores = [self._score(topic, mentions, emphasis, wording) for topic, mentions in topics.items()]
        return (
            title.terms * TITLE_REPEATS + abstract.terms + keywords.terms,
            array("i", topics).tobytes(),
            array("f", scores).tobytes(),
            "\n".join([mentions.evidence() for mentions in topics.values()]),
            sum(signs.values()),
            len(abstract.words),
        )


def profile_papers(papers: list[Paper], vocabulary: Vocabulary, workers: Workers) -> dict[bytes, Profile]:
    """By each paper's digest. This is the slow part, and it needs no ids."""
    keys = [paper.digest + vocabulary.digest for paper in papers]
    found = workers.cached_map("Finding topics", Profiler(vocabulary), keys, lambda index: PaperText.of(papers[index]))
    return {paper.digest: Profile._make(profile) for paper, profile in zip(papers, found, strict=True)}


class _Places:
    """How much a mention counts at each place in an abstract."""

    def __init__(self, bases: Sequence[str]) -> None:
        self.bases = bases
        self.stops = positions(bases[:-1], FULL_STOP)
        own_work = next((bases.index(word) for word in _OWN_WORK if word in bases), 0)
        self.contribution = bisect_left(self.stops, own_work)

    def weight(self, index: int) -> float:
        sentence = bisect_left(self.stops, index)
        sentence_start = self.stops[sentence - 1] if sentence else 0
        if not _EXAMPLE_OPENERS.isdisjoint(self.bases[max(sentence_start, index - _EXAMPLE_REACH) : index]):
            return IN_EXAMPLES
        if sentence == self.contribution:
            return IN_CONTRIBUTION
        if sentence == 0:
            return IN_OPENING
        return IN_RESULTS if sentence >= len(self.stops) - 1 else IN_BODY
