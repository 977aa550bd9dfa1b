"""Records gathered into one group for each paper: strongest evidence first, and never across a contradiction."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, product

from generator.catalog.merging.candidates import NEIGHBOURS, Pair, find_candidates
from generator.catalog.merging.evidence import Comparison, Strength, Verdict
from generator.catalog.merging.pairs import Side
from generator.catalog.merging.publication import differ, publisher_doi
from generator.catalog.merging.signatures import Signature
from generator.model.paper import Work


@dataclass
class Rulings:
    """What the corrections say. Records are given by their positions."""

    together: list[set[int]] = field(default_factory=list)
    apart: list[list[set[int]]] = field(default_factory=list)  # No two sets of one list may share a paper.


@dataclass(slots=True, eq=False)
class _Group:
    members: list[int]
    titled: bool
    doi: str | None
    arxiv: str | None
    sides: dict[int, int]  # For each ruling that keeps records apart, which of its sets these are from.


class Grouper:
    """Groups distinct records. Given them in order of digest, its result does not depend on the sources' order."""

    def __init__(
        self, records: Sequence[Work], signatures: Sequence[Signature], files: Sequence[Iterable[str]]
    ) -> None:
        self.records, self.signatures = records, signatures
        self.candidates = find_candidates(records, signatures)
        self.files_by_text: dict[bytes, set[str]] = defaultdict(set)
        for index in {index for pair in self.candidates.pairs for index in pair}:
            self.files_by_text[signatures[index].title or signatures[index].abstract].update(files[index])
        self.sides: dict[int, Side] = {}
        self.verdicts: dict[Pair, Verdict] = {}
        self.groups: dict[int, _Group] = {}
        self.reasons: dict[int, str] = {}  # Why each record is in a group with others.

    def group(self, rulings: Rulings) -> list[list[int]]:
        self.groups, self.reasons = {}, {}
        for number, parts in enumerate(rulings.apart):
            for side, part in enumerate(parts):
                for index in part:
                    self.group_of(index).sides[number] = side
        links = sorted((self.verdict(*pair).strength, self.titles_in(pair), pair) for pair in self.candidates.pairs)
        for (strength, _), tier in groupby(links, lambda link: link[:2]):
            if strength < Strength.NONE:
                self.join_all([pair for *_, pair in tier], strength)
        for part in rulings.together:
            for index in sorted(part):
                if not self.ruled_apart(self.group_of(min(part)), self.group_of(index)):
                    self.join(min(part), index, "as the corrections ask")
        groups = [self.groups[index].members if index in self.groups else [index] for index in range(len(self.records))]
        return [members for index, members in enumerate(groups) if members[0] == index]

    def titles_in(self, pair: Pair) -> int:
        return sum(bool(self.signatures[index].title) for index in pair)

    def join_all(self, pairs: list[Pair], strength: Strength) -> None:
        """A record that fits two different papers equally well joins neither."""
        suitors: dict[_Group, dict[_Group, None]] = defaultdict(dict)
        for pair in pairs:
            first, second = map(self.group_of, pair)
            if first is not second and self.can_join(first, second, strength):
                suitors[first][second] = suitors[second][first] = None
        torn = {
            group.members[0]
            for group, others in suitors.items()
            if not all(self.can_join(*rivals, strength) for rivals in combinations(list(others)[:NEIGHBOURS], 2))
        }
        # Two copies of a torn record are still one record.
        usable = [pair for pair in pairs if len({self.group_of(index).members[0] in torn for index in pair}) == 1]
        for pair in usable:
            first, second = map(self.group_of, pair)
            if first is not second and self.can_join(first, second, strength):
                self.join(*pair, self.verdict(*pair).reason)

    def can_join(self, first: _Group, second: _Group, strength: Strength) -> bool:
        if differ(first.doi, second.doi) or differ(first.arxiv, second.arxiv) or self.ruled_apart(first, second):
            return False
        if strength == Strength.ID:
            return True
        if strength >= Strength.SAME_ABSTRACT and first.titled and second.titled:
            return False
        pairs = product(first.members[:NEIGHBOURS], second.members[:NEIGHBOURS])
        return all(self.verdict(*sorted(pair)).strength != Strength.APART for pair in pairs)

    @staticmethod
    def ruled_apart(first: _Group, second: _Group) -> bool:
        return any(second.sides.get(ruling, side) != side for ruling, side in first.sides.items())

    def join(self, one: int, other: int, reason: str) -> None:
        smaller, larger = sorted((self.group_of(one), self.group_of(other)), key=lambda group: len(group.members))
        if smaller is larger:
            return
        self.reasons.setdefault(one, reason)
        self.reasons.setdefault(other, reason)
        larger.members += smaller.members
        larger.titled |= smaller.titled
        larger.doi, larger.arxiv = larger.doi or smaller.doi, larger.arxiv or smaller.arxiv
        larger.sides |= smaller.sides
        self.groups.update(dict.fromkeys(smaller.members, larger))

    def group_of(self, index: int) -> _Group:
        if index not in self.groups:
            record = self.records[index]
            self.groups[index] = _Group([index], bool(record.title), publisher_doi(record), record.arxiv, {})
        return self.groups[index]

    def verdict(self, first: int, second: int) -> Verdict:
        if (first, second) not in self.verdicts:
            self.verdicts[first, second] = self.comparison(first, second).verdict()
        return self.verdicts[first, second]

    def comparison(self, first: int, second: int) -> Comparison:
        return Comparison(self.side(first), self.side(second), self.candidates.crowded_ids)

    def side(self, index: int) -> Side:
        if index not in self.sides:
            signatures = self.signatures[index]
            files = self.files_by_text[signatures.title or signatures.abstract]
            self.sides[index] = Side(self.records[index], signatures, files, index in self.candidates.boilerplate)
        return self.sides[index]
