"""The marks in fingerprints: which papers have them, and which are rare enough to tell a paper by."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property

from generator.catalog.ledger.file import LIVE, Entry
from generator.catalog.ledger.fingerprints import Fingerprint, count_marks, count_shingles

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
    def __init__(self, ledgers: Sequence[Sequence[Entry]], todays: Sequence[str]) -> None:
        self.ledgers, self.todays = ledgers, todays

    def is_rare(self, mark: str) -> bool:
        """Whether it is one paper's alone, today and in each ledger."""
        return all(counts[mark] <= 1 for counts in self._mark_counts)

    def are_stock_phrases(self, shingles: Set[str]) -> bool:
        # A sketch has few bits, so in a large collection each of its values is on some papers by chance.
        by_chance = 2 + len(self.todays) // 10_000
        return sum(self._shingle_counts[shingle] > by_chance for shingle in shingles) > len(shingles) / 2

    @cached_property
    def _mark_counts(self) -> list[Counter[str]]:
        live = [{entry.id: entry.fingerprint for entry in ledger if entry.state == LIVE} for ledger in self.ledgers]
        return [count_marks(self.todays), *(count_marks(by_id.values()) for by_id in live)]

    @cached_property
    def _shingle_counts(self) -> Counter[str]:
        return count_shingles(self.todays)
