"""Invented papers that fall into subjects, and into themes within those, as real ones do."""

import random
from itertools import product
from typing import Any, NamedTuple

from generator.enrich.topics.vocabulary import builtin_vocabulary

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"]
_WORDS = random.Random(0).sample(["".join(parts) for parts in product(_SYLLABLES, repeat=3)], 6000)
_IN_FIELD = "Our method is a neural network that outperforms the state of the art on every benchmark dataset."
THEMES_EACH = 4
MIXED = 0.45  # The share of papers that touch a second subject.


class Subject(NamedTuple):
    name: str
    area: str
    themes: list[str]


def subjects(count: int) -> list[Subject]:
    """Built-in topics, with some of their phrases as themes."""
    every = [
        Subject(topic.name, topic.area, [" ".join(word.split("|")[0] for word in each.split()) for each in themes])
        for topic in builtin_vocabulary().topics
        if len(themes := [phrase for phrase in topic.phrases if " " in phrase][:THEMES_EACH]) == THEMES_EACH
    ]
    return random.Random(0).sample(every, count)


def themed_papers(count: int, among: list[Subject]) -> list[dict[str, Any]]:
    return [_paper(number, among) for number in range(count)]


def _paper(number: int, among: list[Subject]) -> dict[str, Any]:
    chance = random.Random(number)
    [subject] = chance.choices(among, [1 / (rank + 4) for rank in range(len(among))])
    other = chance.choice([each for each in among if each.area == subject.area or chance.random() < 0.05])
    theme = chance.choice(subject.themes)
    second = chance.choice(other.themes) if chance.random() < MIXED else theme

    def jargon(of: str, count: int) -> str:
        return " and ".join(chance.sample(random.Random(of).sample(_WORDS, 30), count))

    name = chance.choice(_WORDS).capitalize() + chance.choice(_WORDS[:40])
    return {
        "title": f"{name}: {theme[0].upper()}{theme[1:]} with {chance.choice(_WORDS)}",
        "authors": [" ".join(chance.sample(_WORDS[:200], 2)).title() for _ in range(2)],
        "venue": f"Invented {'AB'[number % 2]}",
        "year": 2023 + number % 3,
        "abstract": f"This invented paper is on {theme}. We study {theme} by {jargon(theme, 5)}, and {second} by "
        f"{jargon(second, 3)}. It needs {jargon(subject.name, 6)}, with {jargon(name, 12)}. {_IN_FIELD}",
    }
