"""Whether two lists of authors name the same people."""

from collections.abc import Iterable

from generator.catalog.merging.comparable import words
from generator.model.name import Name

_NOT_NAMES = frozenset(("anonymous", "anon", "author", "authors", "unknown", "others", "al", "et", "jr", "sr", "iii"))
_SMALL_TEAM = 3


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


class Byline:
    """Two lists may neither agree nor contradict each other, as when one is empty."""

    def __init__(self, authors: Iterable[Name]) -> None:
        self.people = [parts for parts in map(_name_words, authors) if parts]
        # Any word may be the family name, since some lists put it first.
        self.initials: dict[str, set[str]] = {}
        for parts in self.people:
            for word in parts:
                self.initials.setdefault(word, set()).update(_initials_beside(word, parts))

    def agrees_with(self, other: "Byline") -> bool:
        """Half of one list is in the other, by family name and initial."""
        return not self.contradicts(other) and (self._half_in(other) or other._half_in(self))

    def contradicts(self, other: "Byline") -> bool:
        return bool(self.people and other.people) and not (self._traces_in(other) or other._traces_in(self))

    def _half_in(self, other: "Byline") -> bool:
        return bool(self.people) and 2 * sum(map(other._has, self.people)) >= len(self.people)

    def _has(self, person: tuple[str, ...]) -> bool:
        theirs, ours = _initials_beside(person[-1], person), self.initials.get(person[-1])
        return ours is not None and (not (theirs and ours) or bool(theirs & ours))

    def _traces_in(self, other: "Byline") -> bool:
        """One name somewhere in a long list may be chance, or a member of the team writing about its paper."""
        shared = [person[-1] for person in self.people if person[-1] in other.initials]
        if len(shared) == 1 and max(len(self.people), len(other.people)) > _SMALL_TEAM:
            return shared[0] in self.people[0] and shared[0] in other.people[0]
        return len(shared) >= 0.3 * len(self.people)


def _initials_beside(word: str, name: tuple[str, ...]) -> set[str]:
    return {other[0] for other in name if other != word}
