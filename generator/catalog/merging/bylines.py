"""Whether two lists of authors name the same people."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import product

from generator.catalog.merging.comparable import words
from generator.model.name import Name
from generator.text.patterns import regex

_NOT_NAMES = frozenset(("anonymous", "anon", "author", "authors", "unknown", "others", "al", "et", "jr", "sr", "iii"))
_SMALL_TEAM = 3
_RUN_OF_INITIALS = regex(r"\b[A-Z]{2,3}\b")
_SPELT_OUT_ACCENT = regex("(?<=[aou])e|(?<=a)a")


def _name_words(name: Name) -> tuple[str, ...]:
    """Empty for a placeholder such as "Anonymous"."""
    parts = words(name.western)
    while parts and parts[-1] in _NOT_NAMES:
        parts.pop()
    return tuple(parts)


def family_names(authors: Iterable[Name]) -> list[str]:
    found: list[str] = []
    for name in authors:
        last = name.western.rpartition(" ")[2].lower()
        found += [last] if last.isascii() and last.isalpha() and last not in _NOT_NAMES else _name_words(name)[-1:]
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
    def __init__(self, authors: Iterable[Name]) -> None:
        self.people = [parts for parts in map(_comparable_name, authors) if parts]
        # Any word may be the family name, since some lists put it first.
        self.beside: dict[str, set[str]] = {}
        for parts in self.people:
            for word in parts:
                self.beside.setdefault(word, set()).update(other for other in parts if other != word)

    def kinship(self, other: "ComparableByline") -> Kinship:
        if not (self.people and other.people):
            return Kinship.UNKNOWN
        if not (self._traces_in(other) or other._traces_in(self)):
            return Kinship.STRANGERS
        return max(self._found_in(other), other._found_in(self))

    def _found_in(self, other: "ComparableByline") -> Kinship:
        found = [kinship for person in self.people if (kinship := other._has(person)) != Kinship.STRANGERS]
        if len(self.people) == 1:
            return max(found, default=Kinship.TRACE)
        # Beside a name that does fit, Tom may be Thomas.
        is_team = len(found) > 1 and 2 * len(found) >= len(self.people) and max(found) > Kinship.TRACE
        return Kinship.TEAM if is_team else Kinship.TRACE

    def _has(self, person: tuple[str, ...]) -> Kinship:
        if (ours := self.beside.get(person[-1])) is None:
            return Kinship.STRANGERS
        theirs = set(person) - {person[-1]}
        if not (ours and theirs):
            return Kinship.INITIAL
        return max(_given_names(*sorted(pair, key=len)) for pair in product(ours, theirs))

    def _traces_in(self, other: "ComparableByline") -> bool:
        """One name somewhere in a long list may be chance, or a member of the team writing about its paper."""
        shared = [person[-1] for person in self.people if person[-1] in other.beside]
        if len(shared) == 1 and max(len(self.people), len(other.people)) > _SMALL_TEAM:
            return shared[0] in self.people[0] and shared[0] in other.people[0]
        return len(shared) >= 0.3 * len(self.people)


def _comparable_name(name: Name) -> tuple[str, ...]:
    """Müller, Mueller and Muller give the same, and the BC of "BC Dam" is two initials."""
    parts = _name_words(name)
    initials = set() if name.western.isupper() else {run.lower() for run in _RUN_OF_INITIALS.findall(name.given)}
    spelt = (_SPELT_OUT_ACCENT.sub("", word) if len(word) > 3 else word for word in parts)
    return tuple(part for word in spelt for part in (word if word in initials else [word]))


def _given_names(shorter: str, longer: str) -> Kinship:
    if longer.startswith(shorter):
        return Kinship.PERSON if len(shorter) > 1 else Kinship.INITIAL
    return Kinship.TRACE if shorter[0] == longer[0] else Kinship.STRANGERS
