"""One topic of a vocabulary, and how its phrases are written."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from generator.enrich.analysis.words import split_words


class Definition(NamedTuple):
    name: str
    area: str
    description: str = ""
    phrases: tuple[str, ...] = ()
    title_phrases: tuple[str, ...] = ()  # Common words that name the topic only in a title or keyword.
    hints: tuple[str, ...] = ()  # Weaker than phrases: they count in support of other evidence.
    acronyms: tuple[tuple[str, str], ...] = ()  # Each with its long form, which may be empty.
    exclude: tuple[str, ...] = ()  # A match inside one of these does not count.
    weight: float = 1.0  # Of mentions in an abstract: low for a topic that papers often name in passing.
    needs_field: bool = False  # Given only to papers in the fields that the built-in vocabulary covers.
    wording: tuple[tuple[str, int], ...] = ()  # Learnt weights of words, for and against the topic.
    usual_wording: float = 0.0  # What those weights come to for a borderline paper.


def spellings(phrase: str) -> Iterator[list[str]]:
    """The word sequences a phrase stands for: "a|b" is either word, and a hyphen may be left out."""
    for words in product(*(word.split("|") for word in phrase.split())):
        first, *rest = " ".join(words).split("-")
        for parts in product(*((f"-{part}", part) for part in rest)):
            if spelling := split_words(first + "".join(parts)):
                yield spelling


def most_spellings(phrase: str) -> int:
    """An upper limit on how many `spellings` gives, found without listing them."""
    return prod(sum(2 ** choice.count("-") for choice in word.split("|")) for word in phrase.split())
