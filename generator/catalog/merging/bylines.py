"""Whether two lists of authors name the same people."""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import product
from typing import Self

from generator.catalog.merging.comparable import words
from generator.model.name import Name

_NOT_NAMES = frozenset(("anonymous", "anon", "author", "authors", "unknown", "others", "al", "et", "jr", "sr", "iii"))
_SMALL_TEAM = 3
_LEAST_SHARED = 0.3  # Of a list's family names.
RUN_OF_INITIALS = re.compile(r"\b[A-Z]{2,3}\b")
_SPELT_OUT_ACCENT = re.compile("(?<=[aou])e|(?<=a)a")


def _name_words(name: Name) -> tuple[str, ...]:
    """A name's folded words. There are none for a placeholder such as "Anonymous"."""
    parts = words(name.western)
    while parts and parts[-1] in _NOT_NAMES:
        parts.pop()
    return tuple(parts)


def family_names(authors: Iterable[Name]) -> list[str]:
    """The last word of each name, folded. Placeholders are left out."""
    found: list[str] = []
    for name in authors:
        last = name.western.rpartition(" ")[2].lower()
        if last.isascii() and last.isalpha() and last not in _NOT_NAMES:  # Most names need no folding.
            found.append(last)
        else:
            found += _name_words(name)[-1:]
    return found


class Kinship(IntEnum):
    """How much two lists of authors have in common."""

    STRANGERS = 0
    TRACE = 1  # A family name or so, among people who differ.
    UNKNOWN = 2  # One list is empty.
    INITIAL = 3  # One list is a single person, whom the other has by family name and initial.
    PERSON = 4  # The same, with the given name spelt out in both.
    TEAM = 5  # Two or more people, who are at least half of one list.


class ComparableByline:
    """A list of authors, as the words of their names."""

    def __init__(self, authors: Iterable[Name]) -> None:
        self.people = [parts for parts in map(_comparable_name, authors) if parts]
        # Each word, with the others in its name. Any word may be the family name, since some lists put it first.
        self.other_words: dict[str, set[str]] = {}
        for parts in self.people:
            for word in parts:
                self.other_words.setdefault(word, set()).update(other for other in parts if other != word)

    def kinship(self, other: Self) -> Kinship:
        if not (self.people and other.people):
            return Kinship.UNKNOWN
        if not (self._shares_family_names(other) or other._shares_family_names(self)):
            return Kinship.STRANGERS
        return max(self._found_in(other), other._found_in(self))

    def _found_in(self, other: Self) -> Kinship:
        found = [kinship for kinship in map(other._has, self.people) if kinship != Kinship.STRANGERS]
        if len(self.people) == 1:
            return max(found, default=Kinship.TRACE)
        # One name must fit properly. The others need only the initial, since Tom may be Thomas.
        is_team = len(found) > 1 and 2 * len(found) >= len(self.people) and max(found) > Kinship.TRACE
        return Kinship.TEAM if is_team else Kinship.TRACE

    def _has(self, person: tuple[str, ...]) -> Kinship:
        """How surely this list has the person."""
        family = person[-1]
        if family not in self.other_words:
            return Kinship.STRANGERS
        ours, theirs = self.other_words[family], set(person) - {family}
        if not (ours and theirs):
            return Kinship.INITIAL
        return max(_compare_given_names(*pair) for pair in product(ours, theirs))

    def _shares_family_names(self, other: Self) -> bool:
        shared = [person[-1] for person in self.people if person[-1] in other.other_words]
        # One name in a long list may be chance, so it counts only as the first author of both.
        if len(shared) == 1 and max(len(self.people), len(other.people)) > _SMALL_TEAM:
            return shared[0] in self.people[0] and shared[0] in other.people[0]
        return len(shared) >= _LEAST_SHARED * len(self.people)


def _comparable_name(name: Name) -> tuple[str, ...]:
    """A name's words. Müller, Mueller and Muller give the same, and the BC of "BC Dam" is two initials."""
    initials = set()
    if not name.western.isupper():
        initials = {run.lower() for run in RUN_OF_INITIALS.findall(name.given)}
    parts: list[str] = []
    for word in _name_words(name):
        if len(word) > 3:
            word = _SPELT_OUT_ACCENT.sub("", word)
        if word in initials:
            parts.extend(word)
        else:
            parts.append(word)
    return tuple(parts)


def _compare_given_names(one: str, other: str) -> Kinship:
    shorter, longer = sorted((one, other), key=len)
    if longer.startswith(shorter):
        return Kinship.PERSON if len(shorter) > 1 else Kinship.INITIAL
    return Kinship.TRACE if shorter[0] == longer[0] else Kinship.STRANGERS
