"""The marks in fingerprints: which papers have them, and which are rare enough to tell a paper by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property

from generator.catalog.ledger.file import LIVE, LedgerEntry
from generator.catalog.ledger.fingerprints import Fingerprint, count_marks, count_shingles, place_in, places_by_title

COMMON = 25  # A mark on more papers than this finds no candidates.


class MarkIndex:
    """Finds the few papers that a line of the ledger is worth comparing with."""

    def __init__(self, fingerprints: Iterable[tuple[int, Fingerprint]]) -> None:
        self.holders: dict[str, dict[int, int]] = defaultdict(dict)
        for position, fingerprint in fingerprints:
            for mark, weight in _weights(fingerprint).items():
                self.holders[mark][position] = weight

    def candidates(self, old: Fingerprint) -> set[int]:
        hits: Counter[int] = Counter()
        for mark, weight in _weights(old).items():
            if len(found := self.holders.get(mark, {})) <= COMMON:
                hits.update(found if weight == 1 else dict.fromkeys(found, weight))
        return {position for position, count in hits.items() if count > 1}


def _weights(fingerprint: Fingerprint) -> dict[str, int]:
    """A key or a byline finds a candidate by itself. Shingles do in twos, and so do the words of a longer title."""
    weights = dict.fromkeys(fingerprint.sketch, 1)
    weights |= dict.fromkeys(fingerprint.title_words, 1 if len(fingerprint.title_words) > 2 else 2)
    return weights | dict.fromkeys(filter(None, (*fingerprint.keys, fingerprint.byline)), 2)


class Rarity:
    def __init__(self, ledgers: Sequence[Sequence[LedgerEntry]], todays: Sequence[str]) -> None:
        self.ledgers, self.todays = ledgers, todays

    def is_rare(self, mark: str) -> bool:
        """Whether it is one paper's alone, today and in each ledger."""
        return all(counts[mark] <= 1 for counts in self._mark_counts)

    def are_stock_phrases(self, shingles: Set[str]) -> bool:
        # A sketch has few bits, so in a large collection each of its values is on some papers by chance.
        by_chance = 2 + len(self.todays) // 10_000
        return sum(self._shingle_counts[shingle] > by_chance for shingle in shingles) > len(shingles) / 2

    def is_replaced(self, old_place: str, new_place: str) -> bool:
        """Whether one venue has left the collection just as the other has come."""
        before, today = self._places
        return old_place not in today and new_place not in before

    def titles_moved(self, old_place: str, new_place: str) -> set[str]:
        """The keys of the titles that were at one place and are now at the other."""
        return self._moves.get((old_place, new_place), set())

    @cached_property
    def _live(self) -> list[list[str]]:
        """Each ledger's fingerprints, of the papers that its last build had."""
        by_id = [{entry.id: entry.fingerprint for entry in ledger if entry.state == LIVE} for ledger in self.ledgers]
        return [list(each.values()) for each in by_id]

    @cached_property
    def _latest(self) -> list[str]:
        """The live fingerprints of the ledger that is trusted most."""
        return next(filter(None, self._live), [])

    @cached_property
    def _places(self) -> tuple[set[str], set[str]]:
        return set(map(place_in, self._latest)), set(map(place_in, self.todays))

    @cached_property
    def _moves(self) -> dict[tuple[str, str], set[str]]:
        before, today = set(self._latest), set(self.todays)
        old_places, new_places = places_by_title(before - today), places_by_title(today - before)
        moves = defaultdict(set)
        for key in old_places.keys() & new_places.keys():
            if self.is_rare(key):
                moves[old_places[key], new_places[key]].add(key)
        return moves

    @cached_property
    def _mark_counts(self) -> list[Counter[str]]:
        return [count_marks(each) for each in (self.todays, *self._live)]

    @cached_property
    def _shingle_counts(self) -> Counter[str]:
        return count_shingles(self.todays)
