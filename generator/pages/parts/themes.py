"""A topic's sub-themes: phrases that its titles keep using, and other titles seldom do."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from generator.enrich.words.arrays import Numbers, grouped, ranges
from generator.enrich.words.corpus import Corpus, Words, corpus_of
from generator.enrich.words.forms import COMMON_WORDS, GENERIC_WORDS, base_form
from generator.model.collection import Catalog
from generator.model.paper import Paper
from generator.runtime import Workers, digest
from generator.search.tokens import BOUND_PREFIXES, STOP_WORDS, stem, tokenize

LONGEST = 3
BREAK = ";"
_CLAUSE_END = re.compile(r"[:;,.?!()\"“”]|^[-–—]+$")
_BASE, _MODULUS = 0x9E3779B97F4A7C15, 2**64

_parts = cache(tokenize)
FEWEST_TITLES, MOST_THEMES = 4, 12
LEAST_LIFT = 4  # How many times commoner a phrase is in the topic's titles than in the others.
WHOLE_TOPIC = 0.3  # A phrase in more of its titles than this is another name for the topic.
_ENDINGS_OF_WORD, _ENDINGS_OF_PHRASE = 0.7, 0.4  # The share of its uses in which a noun ends a run of telling words.
_PHRASE_BONUS = 4  # A theme of several words is worth this many times one of a single word.
_MOSTLY = 0.7


class Phrase(NamedTuple):
    """A phrase, as some titles use it."""

    name: str  # Its commonest spelling.
    spellings: list[str]
    titles: int
    titles_in_all: int
    endings: int  # In how many it ends a run of telling words, as a noun does.


class TitlePhrases:
    """Every phrase of up to three words in every title. "In-Context" is one word.

    Two phrases are one if their stems have the same letters, as "Code-Switching" and "Codeswitching" do.
    """

    def __init__(self, titles: Sequence[str], corpus: Corpus) -> None:
        self._words = words = corpus.runs(titles).divided(_words_and_breaks)
        is_telling = words.where(_is_telling)
        starts, ends, hashes = _spans(words)
        phrases = grouped(hashes)[1]
        last_uses = len(starts) - 1 - grouped((words.texts[starts] << 32 | phrases)[::-1])[0]
        self._starts, self._ends, self._phrases = starts[last_uses], ends[last_uses], phrases[last_uses]
        self._is_ending = ~is_telling[self._ends]
        self._totals = np.bincount(self._phrases)
        self._cuts = np.searchsorted(words.texts[self._starts], np.arange(len(titles) + 1))

    def shared_by(self, titles: Numbers, fewest: int) -> list[Phrase]:
        """Those that at least so many of these titles use."""
        uses = ranges(self._cuts[titles], self._cuts[titles + 1] - self._cuts[titles])
        groups = grouped(self._phrases[uses])[1]
        uses = uses[np.bincount(groups)[groups] >= fewest]
        spellings = self._words.joined(self._starts[uses], self._ends[uses], " ".join)
        written: defaultdict[int, list[str]] = defaultdict(list)
        for phrase, spelling in zip(self._phrases[uses].tolist(), spellings, strict=True):
            written[phrase].append(spelling)
        endings = np.bincount(self._phrases[uses], self._is_ending[uses])
        return [
            Phrase(_commonest(own), sorted(set(own)), len(own), int(self._totals[each]), int(endings[each]))
            for each, own in written.items()
        ]


def _commonest(spellings: list[str]) -> str:
    return max(sorted(set(spellings)), key=spellings.count)


def _spans(words: Words) -> tuple[Numbers, Numbers, Numbers]:
    """Start, end and hash of each run of telling words, with "of" inside it or not, that has a specific one."""
    is_telling, is_specific, is_of = words.where(_is_telling), words.where(_is_specific), words.where(_is_of)
    letters, shifts = words.values(_hash, np.uint64), words.values(_shift, np.uint64)
    starts = np.flatnonzero(is_telling)
    hashes, specific, found = np.zeros(len(starts), np.uint64), np.zeros(len(starts), np.bool_), []
    for length in range(1, LONGEST + 1):
        last = starts + length - 1
        hashes, specific = hashes * shifts[last] + letters[last], specific | is_specific[last]
        whole = is_telling[last] & specific
        found.append((starts[whole], last[whole] + 1, hashes[whole]))
        going = (is_telling | is_of)[last]
        starts, hashes, specific = starts[going], hashes[going], specific[going]
    starts, ends, hashes = map(np.concatenate, zip(*found, strict=True))
    return starts, ends, hashes


@cache
def stems_of(written: str) -> tuple[str, ...]:
    """The same for "Pre-trained" as for "Pretrained", and for "Vision-and-Language" as for "Vision-Language"."""
    parts = _parts(written)
    if len(parts) > 1 and parts[0] in BOUND_PREFIXES:
        parts = [parts[0] + parts[1], *parts[2:]]
    return tuple([stem(part) for part in parts if part != "and" or len(parts) == 1])


def _words_and_breaks(run: str) -> list[str]:
    return [run] if run.isalnum() else _CLAUSE_END.sub(f" {BREAK} ", run).split()


@cache
def _telling_parts(written: str) -> list[str]:
    return [part for part in _parts(written) if part not in STOP_WORDS and base_form(part) not in COMMON_WORDS]


def _is_telling(written: str) -> bool:
    return bool(_telling_parts(written))


def _is_specific(written: str) -> bool:
    """Whether it can be a theme alone."""
    parts = _telling_parts(written)
    return any(len(part) > 2 and not part.isdigit() and base_form(part) not in GENERIC_WORDS for part in parts)


def _is_of(written: str) -> bool:
    return _parts(written) == ["of"]


def _hash(written: str) -> int:
    """With `_shift`, the hash of several words' letters follows from those of each."""
    hashed = 0
    for letter in "".join(stems_of(written)):
        hashed = (hashed * _BASE + ord(letter)) % _MODULUS
    return hashed


def _shift(written: str) -> int:
    return pow(_BASE, sum(map(len, stems_of(written))), _MODULUS)


class Theme(NamedTuple):
    name: str
    papers: int
    query: str  # Finds just those papers: a quoted phrase matches words as written, so it names each spelling.


def themes_by_topic(
    catalog: Catalog, topics: Mapping[str, Sequence[Paper]], workers: Workers
) -> dict[str, list[Theme]]:
    """A topic's themes are kept until its papers change, or any title does: they are measured against all titles."""
    numbers = {paper.id: number for number, paper in enumerate(catalog.papers)}
    members = [(topic, [numbers[paper.id] for paper in papers]) for topic, papers in topics.items()]
    titles = digest([paper.title.source for paper in catalog.papers])
    keys = [digest(titles, each) for each in members]
    finder = cache(lambda: _ThemeFinder([paper.title.readable() for paper in catalog.papers], corpus_of(catalog)))
    here = Workers(1, workers.cache)  # Most of the work is reading the titles, which each worker would repeat.
    found = here.cached_map("Finding themes", lambda each: finder().themes(*each), keys, members.__getitem__)
    return {topic: list(map(Theme._make, own)) for topic, own in zip(topics, found, strict=True)}


class _ThemeFinder:
    """Here a phrase or a title is its stems or words, each between spaces, so that `in` finds one in the other."""

    def __init__(self, titles: list[str], corpus: Corpus) -> None:
        self._phrases, runs = TitlePhrases(titles, corpus), corpus.runs(titles)
        self._stems = list(map(_spaced, runs.divided(stems_of).by_text()))
        self._written = list(map(_spaced, runs.divided(tokenize).by_text()))

    def themes(self, topic: str, papers: list[int]) -> list[tuple[str, int, str]]:
        name = {*_stems(topic).split(), *map(stem, tokenize(topic))}
        shared = {_stems(each.name): each for each in self._phrases.shared_by(np.array(papers), FEWEST_TITLES)}
        phrases = {stems: each for stems, each in sorted(shared.items()) if not name.issuperset(stems.split())}
        merits = {stems: self._merit(each, len(papers)) for stems, each in phrases.items()}
        titles, written = [self._stems[paper] for paper in papers], [self._written[paper] for paper in papers]
        themes: dict[tuple[str, int, str], set[int]] = {}
        for part in sorted(filter(merits.get, merits), key=lambda stems: -merits[stems]):
            # "Chain" gives way to "Chain-of-Thought", if that is what most titles with it say.
            enough = _MOSTLY * len([title for title in titles if part in title])
            longer = [each for each in phrases if part in each and phrases[each].titles >= enough]
            phrase = phrases[max(longer, key=len, default=part)]
            spellings = sorted({_spaced(tokenize(spelling)) for spelling in phrase.spellings})
            users = {at for spelling in spellings for at, title in enumerate(written) if spelling in title}
            is_new = all(2 * len(users & other) < min(len(users), 3 * len(other)) for other in themes.values())
            if is_new and len(users) <= WHOLE_TOPIC * len(papers):
                query = " OR ".join(f'title:"{each.strip()}"' for each in spellings)
                themes[phrase.name[0].upper() + phrase.name[1:], len(users), query] = users
            if len(themes) == MOST_THEMES:
                break
        return sorted(themes, key=lambda theme: -theme[1])

    def _merit(self, phrase: Phrase, size: int) -> float:
        uses, total = phrase.titles, len(self._stems)
        lift = uses / size / ((phrase.titles_in_all - uses + 1) / (total - size + 1))
        if 2 * size > total:  # In a collection about one topic, there are no other titles to compare with.
            lift = max(lift, LEAST_LIFT)
        is_one_word = len(tokenize(phrase.name)) == 1
        is_noun_phrase = phrase.endings >= (_ENDINGS_OF_WORD if is_one_word else _ENDINGS_OF_PHRASE) * uses
        if not is_noun_phrase or lift < LEAST_LIFT:
            return 0
        return uses * log(lift) * (1 if is_one_word else _PHRASE_BONUS)


def _spaced(words: list[str]) -> str:
    return f" {' '.join(words)} "


def _stems(text: str) -> str:
    return _spaced([each for written in text.split() for each in stems_of(written)])
