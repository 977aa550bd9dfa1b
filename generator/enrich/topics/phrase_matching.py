"""Finding a vocabulary's phrases among the words of a text."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.enrich.analysis.word_reader import Reader, Reading
from generator.enrich.analysis.words import acronym_in, base_form, positions
from generator.enrich.topics.vocabulary import Vocabulary
from generator.enrich.topics.vocabulary.definition import spellings

FIELD = -1  # Stands for a topic's number when a phrase shows only that a paper is in the vocabulary's fields.
HINT, TITLE_PHRASE, PHRASE, EXCLUSION = range(4)

_LONGEST_EXACT_ACRONYM = 4  # Longer ones are no ordinary word in any case.
_MOST_DEFINITIONS = 20  # Each takes a pass over the text.


@dataclass(slots=True)
class Cue:
    """One spelling of one of a topic's phrases."""

    topic: int
    kind: int
    phrase: str
    length: int  # In words.
    acronym: str | None  # If set, the capitals that the word must have.


Match = tuple[Cue, int]  # With the index of its first word.


class _Node(dict[str, "_Node"]):
    """A point in the tree of phrases. It leads on by the next word."""

    __slots__ = ("cues",)

    def __init__(self) -> None:
        self.cues: tuple[Cue, ...] = ()  # Those that end here or on the way here, longest first.

    def inherit(self, shorter: tuple[Cue, ...]) -> None:
        self.cues += shorter
        for child in self.values():
            child.inherit(self.cues)


class Matcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._root = _Node()
        for phrase in vocabulary.field_phrases:
            self._add(FIELD, HINT, phrase)
        for number, topic in enumerate(vocabulary.topics):
            phrases = [*topic.phrases, *(form for pair in topic.acronyms for form in pair)]
            for kind, texts in enumerate((topic.hints, topic.title_phrases, phrases, topic.exclude)):
                for text in texts:
                    self._add(number, kind, text)
        self._root.inherit(())
        self.read = Reader(self._root).read

    def _add(self, topic: int, kind: int, phrase: str) -> None:
        """A phrase added later overrules the same one added earlier."""
        for words in spellings(phrase):
            node, bases = self._root, list(map(base_form, words))
            for base in bases:
                node = node.setdefault(base, _Node())
            acronym = acronym_in(words[0]) if len(words) == 1 and len(words[0]) <= _LONGEST_EXACT_ACRONYM else None
            node.cues = (Cue(topic, kind, sys.intern(" ".join(bases)), len(words), acronym), *node.cues)

    def find(self, text: Reading, lower_case_too: bool = False) -> list[Match]:
        """Within a topic the longest phrase wins, and no match lies inside one of the topic's exclusions."""
        words, bases, _, starts = text
        matches: list[Match] = []
        reached: dict[int, int] = {}
        root, ahead = self._root, (*bases, " ")  # No phrase has a space for a word.
        for start in starts:
            node, end = root[ahead[start]], start + 1
            while ahead[end] in node:
                node = node[ahead[end]]
                end += 1
            for cue in node.cues:
                end, acronym = start + cue.length, cue.acronym
                if end <= reached.get(cue.topic, 0):
                    continue
                if acronym and acronym_in(words[start]) != acronym and not (lower_case_too and words[start].islower()):
                    continue
                reached[cue.topic] = end
                if cue.kind != EXCLUSION:
                    matches.append((cue, start))
        for bracket in positions(bases, "(")[:_MOST_DEFINITIONS]:
            if ")" in bases[bracket + 2 : bracket + 3]:
                matches = _with_own_acronym(matches, words, bases, bracket + 1)
        return matches


def _with_own_acronym(matches: list[Match], words: list[str], bases: Sequence[str], at: int) -> list[Match]:
    """After "federated learning (FL)", FL counts as that phrase. After "rule lists (RL)", RL does not count."""
    acronym, base = acronym_in(words[at]), bases[at]
    if not acronym:
        return matches
    before = range(max(0, at - len(acronym) - 2), at - 2)
    first = next((index for index in reversed(before) if bases[index][:1] == base[:1]), None)
    if first is None:
        return matches
    meant = {cue.topic: cue for cue, start in matches if first < start + cue.length < at and cue.topic != FIELD}
    known = {cue.topic for cue, start in matches if start == at}
    uses = [index for index in positions(bases, base) if index > at and acronym_in(words[index])]
    kept = [(cue, start) for cue, start in matches if cue.phrase != base or (cue.topic in meant and start != at)]
    return kept + [(replace(cue, length=1), use) for cue in meant.values() if cue.topic not in known for use in uses]
