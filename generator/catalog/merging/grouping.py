"""Records gathered into one group for each paper, and the close calls that the owner should hear of."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, combinations, product
from typing import NamedTuple, Self, TypeVar

from generator.catalog.merging.candidates import NEIGHBOURS, Pair, find_candidates
from generator.catalog.merging.comparable import TextSignature, signature_of
from generator.catalog.merging.evidence import (
    NEAR_IDENTICAL,
    OUTWEIGHED_TITLE,
    EvidenceStrength,
    MergeVerdict,
    RecordPair,
)
from generator.catalog.merging.pairs import RecordFeatures
from generator.catalog.merging.publication import differ, identifiers, publisher_doi
from generator.model.paper import Paper, Record, Work
from generator.model.problem import Problem

Found = TypeVar("Found", bound=Work)

_OPENING_WORDS = 12


@dataclass
class Rulings:
    """What the corrections and the services say. Records are given by their positions."""

    together: list[set[int]] = field(default_factory=list)
    apart: list[list[set[int]]] = field(default_factory=list)  # No two sets of one list may share a paper.
    versions: list[Pair] = field(default_factory=list)  # Preprints with their published versions.


@dataclass(slots=True, eq=False)
class _Group:
    members: list[int]
    titled: bool
    doi: str | None
    arxiv: str | None
    sides: dict[int, int]  # For each ruling that keeps records apart, which of its sets these are from.

    def is_ruled_apart_from(self, other: Self) -> bool:
        return any(other.sides.get(ruling, side) != side for ruling, side in self.sides.items())


class Grouper:
    """Groups distinct records: strongest evidence first, and never across a contradiction.

    Given the records in order of digest, its result does not depend on the order of the sources.
    """

    def __init__(
        self, records: Sequence[Work], signatures: Sequence[TextSignature], files: Sequence[Iterable[str]]
    ) -> None:
        """`files` has the names of the files that hold each record."""
        self.signatures = signatures
        self.candidates = find_candidates(records, signatures)
        self.reasons: dict[int, str] = {}  # Why each record is in a group with others.
        self._records = records
        self._files_by_text: dict[bytes, set[str]] = defaultdict(set)
        for position in set(chain(*self.candidates.pairs)):
            self._files_like(position).update(files[position])
        self._features: dict[int, RecordFeatures] = {}
        self._verdicts: dict[Pair, MergeVerdict] = {}
        self._groups: dict[int, _Group] = {}  # Only for the records that have been looked at.

    def group(self, rulings: Rulings) -> list[list[int]]:
        """Give the positions of each paper's records."""
        self._groups, self.reasons = {}, {}
        for number, parts in enumerate(rulings.apart):
            for side, part in enumerate(parts):
                for position in part:
                    self._group_of(position).sides[number] = side

        tiers: dict[tuple[EvidenceStrength, int], list[Pair]] = defaultdict(list)
        for pair in self.candidates.pairs:
            titles = sum(bool(self.signatures[position].title) for position in pair)
            tiers[self._verdict(*pair).strength, titles].append(pair)
        for (strength, _), pairs in sorted(tiers.items()):
            if strength < EvidenceStrength.NONE:
                self._join_all(pairs, strength)

        for pair in rulings.versions:
            if self._can_join(self._group_of(pair[0]), self._group_of(pair[1]), EvidenceStrength.ID):
                self._join(*pair, "a preprint and its published version")

        for part in rulings.together:
            for position in sorted(part):
                if not self.are_ruled_apart(min(part), position):
                    self._join(min(part), position, "as the corrections ask")

        groups = []
        for position in range(len(self._records)):
            group = self._groups.get(position)
            if not group:
                groups.append([position])
            elif group.members[0] == position:
                groups.append(group.members)
        return groups

    def compare(self, first: int, second: int) -> RecordPair:
        return RecordPair(self._features_of(first), self._features_of(second), self.candidates.crowded_ids)

    def are_ruled_apart(self, first: int, second: int) -> bool:
        return self._group_of(first).is_ruled_apart_from(self._group_of(second))

    def _join_all(self, pairs: list[Pair], strength: EvidenceStrength) -> None:
        """Join pairs whose evidence is equally strong. A record that fits two different papers joins neither."""
        partners: dict[_Group, dict[_Group, None]] = defaultdict(dict)  # The inner dict is an ordered set.
        for pair in pairs:
            first, second = map(self._group_of, pair)
            if first is not second and self._can_join(first, second, strength):
                partners[first][second] = None
                partners[second][first] = None
        torn = set()
        for group, others in partners.items():
            rivals = combinations(list(others)[:NEIGHBOURS], 2)
            if not all(self._can_join(one, other, strength) for one, other in rivals):
                torn.update(group.members)
        for pair in pairs:
            # Two torn records may still join each other, as two copies of one record do.
            if (pair[0] in torn) != (pair[1] in torn):
                continue
            first, second = map(self._group_of, pair)
            if first is not second and self._can_join(first, second, strength):
                self._join(*pair, self._verdict(*pair).reason)

    def _can_join(self, first: _Group, second: _Group, strength: EvidenceStrength) -> bool:
        if differ(first.doi, second.doi) or differ(first.arxiv, second.arxiv) or first.is_ruled_apart_from(second):
            return False
        if strength == EvidenceStrength.ID:
            return True
        if strength >= EvidenceStrength.SAME_ABSTRACT and first.titled and second.titled:
            return False
        pairs = product(first.members[:NEIGHBOURS], second.members[:NEIGHBOURS])
        return all(self._verdict(*sorted(pair)).strength != EvidenceStrength.APART for pair in pairs)

    def _join(self, one: int, other: int, reason: str) -> None:
        smaller, larger = sorted((self._group_of(one), self._group_of(other)), key=lambda group: len(group.members))
        if smaller is larger:
            return
        self.reasons.setdefault(one, reason)
        self.reasons.setdefault(other, reason)
        larger.members += smaller.members
        larger.titled |= smaller.titled
        larger.doi = larger.doi or smaller.doi
        larger.arxiv = larger.arxiv or smaller.arxiv
        larger.sides |= smaller.sides
        self._groups.update(dict.fromkeys(smaller.members, larger))

    def _group_of(self, position: int) -> _Group:
        if position not in self._groups:
            record = self._records[position]
            self._groups[position] = _Group([position], bool(record.title), publisher_doi(record), record.arxiv, {})
        return self._groups[position]

    def _verdict(self, first: int, second: int) -> MergeVerdict:
        if (first, second) not in self._verdicts:
            self._verdicts[first, second] = self.compare(first, second).verdict()
        return self._verdicts[first, second]

    def _features_of(self, position: int) -> RecordFeatures:
        if position not in self._features:
            record, signature = self._records[position], self.signatures[position]
            is_boilerplate = position in self.candidates.boilerplate
            self._features[position] = RecordFeatures(record, signature, self._files_like(position), is_boilerplate)
        return self._features[position]

    def _files_like(self, position: int) -> set[str]:
        """The files that hold a record with this one's title, or with its abstract if it has no title."""
        signature = self.signatures[position]
        return self._files_by_text[signature.title or signature.abstract]


def matches(paper: Work, results: Sequence[Found]) -> list[Found]:
    """The results of a search that merging would join to the paper. Where two different ones fit it, none."""
    works: list[Work] = [paper, *results]
    files = [[str(position)] for position in range(len(works))]
    grouper = Grouper(works, [signature_of(work) for work in works], files)
    group = next(members for members in grouper.group(Rulings()) if 0 in members)
    found = sorted(position for position in group if position != 0)
    # In one person's list, a short title is one paper's. In the whole literature it is many papers'.
    if all(grouper.compare(0, position).rests_on_a_short_title for position in found):
        return []
    return [results[position - 1] for position in found]


class _Doubt(NamedTuple):
    shared: str
    is_close: bool  # Whether they may be one paper after all. If not, a source has a slip or a stock text.


def doubts(grouper: Grouper, records: Sequence[Record], papers: Mapping[int, Paper], corrections: str) -> list[Problem]:
    """Report records that were kept apart although they share an id, a title or an abstract.

    `papers` has the published paper of each record, by position. `corrections` is that file's name.
    """
    problems = []
    doubted: set[tuple[int, str]] = set()  # Each paper gets one message about each thing that it shares,
    told: set[frozenset[int]] = set()  # and each two papers get one message in all.
    namer = _RecordNamer(records, grouper.signatures, papers)
    for first, second in _kept_apart(grouper, records, papers):
        doubt = _doubt(grouper.compare(first, second), papers[first], papers[second])
        if not doubt or (id(papers[second]), doubt.shared) in doubted:
            continue
        doubted.add((id(papers[second]), doubt.shared))
        couple = frozenset((id(papers[first]), id(papers[second])))
        if couple in told:
            continue
        told.add(couple)
        other = records[first].origin
        message = f"has the same {doubt.shared} as {other.file}:{other.line}, but seems to be another paper"
        if doubt.is_close:
            entry = f"`- [{namer.name(first)}, {namer.name(second)}]`"
            message += (
                f", so both are published. Put the source right, or add {entry} to "
                f"{corrections}: under 'merge' if they are one paper, or under 'separate' if they are two"
            )
        problems.append(Problem(*records[second].origin, message, "warning" if doubt.is_close else "note"))
    return problems


def _kept_apart(grouper: Grouper, records: Sequence[Record], papers: Mapping[int, Paper]) -> list[Pair]:
    """The candidate pairs that are on two pages without the corrections saying so, in the order of the sources."""
    pairs = []
    for first, second in grouper.candidates.pairs:
        if first not in papers or second not in papers or papers[first] is papers[second]:
            continue
        if not grouper.are_ruled_apart(first, second):
            is_in_order = records[first].origin <= records[second].origin
            pairs.append((first, second) if is_in_order else (second, first))
    return sorted(pairs, key=lambda pair: (records[pair[0]].origin, records[pair[1]].origin))


def _doubt(pair: RecordPair, first: Paper, second: Paper) -> _Doubt | None:
    """What two records share, if their papers still do. A correction that takes it from either ends the doubt."""
    # A conference paper and its journal version may have one preprint.
    are_versions = pair.ids_differ and pair.titles_alike
    for identifier in pair.shared_ids:
        if identifier in identifiers(first) & identifiers(second) and not are_versions:
            return _Doubt(identifier, identifier not in pair.crowded_ids)
    # One paper is hardly ever on arXiv twice, so one of two ids is more likely a slip.
    two_preprints = pair.same_title and differ(first.arxiv, second.arxiv)
    if pair.verdict() == OUTWEIGHED_TITLE or (two_preprints and not (pair.short_title or pair.authors_disagree)):
        return _Doubt("title", True)
    if pair.same_title or pair.first.notice or pair.second.notice or not pair.both_titled:
        return None
    is_shown = first.abstract == pair.a.abstract and second.abstract == pair.b.abstract
    if is_shown and pair.full_abstracts and pair.overlap >= NEAR_IDENTICAL:
        plainly_differ = pair.authors_disagree or pair.ids_differ or pair.first.numbering != pair.second.numbering
        return _Doubt("abstract", not (plainly_differ or pair.first.boilerplate or pair.second.boilerplate))
    return None


@dataclass
class _RecordNamer:
    """Writes the shortest name under which the corrections find one record, and none of another paper."""

    records: Sequence[Record]
    signatures: Sequence[TextSignature]
    papers: Mapping[int, Paper]

    def name(self, position: int) -> str:
        """The name, as YAML."""
        record, signature = self.records[position], self.signatures[position]
        namesakes = self._by_text[signature.title or signature.opening]
        rivals = [self.records[other] for other in namesakes if self.papers.get(other) is not self.papers[position]]
        terms = {"title": record.title.plain} if record.title else {"abstract": _opening_words(record)}
        for kind, value in _terms_of(record):
            left = [rival for rival in rivals if (kind, value) in _terms_of(rival)]
            if len(left) < len(rivals) and kind not in terms:
                terms[kind] = value
                rivals = left
        quoted = {kind: json.dumps(value, ensure_ascii=False) for kind, value in terms.items()}
        if list(quoted) == ["title"]:
            return quoted["title"]
        return "{" + ", ".join(f"{kind}: {value}" for kind, value in quoted.items()) + "}"

    @cached_property
    def _by_text(self) -> dict[bytes, list[int]]:
        positions = defaultdict(list)
        for position, signature in enumerate(self.signatures):
            positions[signature.title or signature.opening].append(position)
        return positions


def _terms_of(record: Record) -> Iterator[tuple[str, str]]:
    """All that a name in the corrections could say of a record besides its title, the plainest first."""
    for kind in ("year", "venue", "doi", "arxiv", "openreview"):
        value = getattr(record, kind)
        if value:
            yield kind, str(value)
    for name in record.authors:
        yield "author", name.text
    if record.abstract:
        yield "abstract", _opening_words(record)
    yield "file", record.origin.file


def _opening_words(record: Record) -> str:
    return " ".join(record.abstract.plain.split()[:_OPENING_WORDS])
