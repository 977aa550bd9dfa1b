"""Records gathered into one group for each paper, and the close calls that the owner should hear of."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, groupby, product
from typing import NamedTuple, TypeVar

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
        self, records: Sequence[Work], signatures: Sequence[TextSignature], files: Sequence[Iterable[str]]
    ) -> None:
        self.records, self.signatures = records, signatures
        self.candidates = find_candidates(records, signatures)
        self.files_by_text: dict[bytes, set[str]] = defaultdict(set)
        for index in {index for pair in self.candidates.pairs for index in pair}:
            self.files_by_text[signatures[index].title or signatures[index].abstract].update(files[index])
        self.sides: dict[int, RecordFeatures] = {}
        self.verdicts: dict[Pair, MergeVerdict] = {}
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
            if strength < EvidenceStrength.NONE:
                self.join_all([pair for *_, pair in tier], strength)
        for part in rulings.together:
            for index in sorted(part):
                if not self.ruled_apart(self.group_of(min(part)), self.group_of(index)):
                    self.join(min(part), index, "as the corrections ask")
        groups = [self.groups[index].members if index in self.groups else [index] for index in range(len(self.records))]
        return [members for index, members in enumerate(groups) if members[0] == index]

    def titles_in(self, pair: Pair) -> int:
        return sum(bool(self.signatures[index].title) for index in pair)

    def join_all(self, pairs: list[Pair], strength: EvidenceStrength) -> None:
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

    def can_join(self, first: _Group, second: _Group, strength: EvidenceStrength) -> bool:
        if differ(first.doi, second.doi) or differ(first.arxiv, second.arxiv) or self.ruled_apart(first, second):
            return False
        if strength == EvidenceStrength.ID:
            return True
        if strength >= EvidenceStrength.SAME_ABSTRACT and first.titled and second.titled:
            return False
        pairs = product(first.members[:NEIGHBOURS], second.members[:NEIGHBOURS])
        return all(self.verdict(*sorted(pair)).strength != EvidenceStrength.APART for pair in pairs)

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

    def verdict(self, first: int, second: int) -> MergeVerdict:
        if (first, second) not in self.verdicts:
            self.verdicts[first, second] = self.comparison(first, second).verdict()
        return self.verdicts[first, second]

    def comparison(self, first: int, second: int) -> RecordPair:
        return RecordPair(self.side(first), self.side(second), self.candidates.crowded_ids)

    def side(self, index: int) -> RecordFeatures:
        if index not in self.sides:
            signatures = self.signatures[index]
            files = self.files_by_text[signatures.title or signatures.abstract]
            self.sides[index] = RecordFeatures(
                self.records[index], signatures, files, index in self.candidates.boilerplate
            )
        return self.sides[index]


def matches(paper: Work, results: Sequence[Found]) -> list[Found]:
    """The results that merging would join to the paper, in their order. Where two different ones fit it, none."""
    works: list[Work] = [paper, *results]
    files = [[str(position)] for position in range(len(works))]
    grouper = Grouper(works, [signature_of(work) for work in works], files)
    group = next(members for members in grouper.group(Rulings()) if 0 in members)
    # In one person's list, a short title is one paper's. In the whole literature it is many papers'.
    if all(grouper.comparison(0, position).rests_on_a_short_title for position in group if position):
        return []
    return [results[position - 1] for position in sorted(group) if position]


class _Doubt(NamedTuple):
    shared: str
    is_close: bool  # Whether they may be one paper after all. If not, a source has a slip or a stock text.


def doubts(grouper: Grouper, records: Sequence[Record], papers: Mapping[int, Paper], corrections: str) -> list[Problem]:
    """`papers` has the published paper of each record, by position. `corrections` is that file's name."""
    pairs = (
        sorted(pair, key=lambda position: records[position].origin)
        for pair in grouper.candidates.pairs
        if all(position in papers for position in pair)
        and papers[pair[0]] is not papers[pair[1]]
        and not grouper.ruled_apart(*map(grouper.group_of, pair))
    )
    found: dict[tuple[int, str], tuple[int, int, _Doubt]] = {}
    for first, second in sorted(pairs, key=lambda pair: [records[position].origin for position in pair]):
        if doubt := _doubt(grouper.comparison(first, second), papers[first], papers[second]):
            found.setdefault((id(papers[second]), doubt.shared), (first, second, doubt))

    namesakes: dict[bytes, list[int]] = defaultdict(list)
    for position, signature in enumerate(grouper.signatures if found else ()):
        namesakes[signature.title or signature.opening].append(position)

    def name(position: int) -> str:
        signature = grouper.signatures[position]
        others = (
            at for at in namesakes[signature.title or signature.opening] if papers.get(at) is not papers[position]
        )
        return _name(records[position], [records[at] for at in others])

    problems, told = [], set()
    for first, second, doubt in found.values():
        if (couple := frozenset((id(papers[first]), id(papers[second])))) in told:
            continue
        told.add(couple)
        other = records[first].origin
        message = f"has the same {doubt.shared} as {other.file}:{other.line}, but seems to be another paper"
        if doubt.is_close:
            message += (
                f", so both are published. Put the source right, or add `- [{name(first)}, {name(second)}]` to "
                f"{corrections}: under 'merge' if they are one paper, or under 'separate' if they are two"
            )
        problems.append(Problem(*records[second].origin, message, "warning" if doubt.is_close else "note"))
    return problems


def _doubt(pair: RecordPair, first: Paper, second: Paper) -> _Doubt | None:
    """A correction that takes the shared id or abstract from either paper ends the doubt."""
    for identifier in pair.shared_ids:
        # A conference paper and its journal version may have one preprint.
        if identifier in identifiers(first) & identifiers(second) and not (pair.ids_differ and pair.titles_alike):
            return _Doubt(identifier, identifier not in pair.crowded_ids)
    # One paper is hardly ever on arXiv twice, so one of two ids is more likely a slip.
    two_preprints = pair.same_title and differ(first.arxiv, second.arxiv)
    if pair.verdict() == OUTWEIGHED_TITLE or (two_preprints and not (pair.short_title or pair.authors_disagree)):
        return _Doubt("title", True)
    is_shown = first.abstract == pair.a.abstract and second.abstract == pair.b.abstract
    if pair.same_title or pair.first.notice or pair.second.notice or not (pair.a.title and pair.b.title):
        return None
    if is_shown and pair.full_abstracts and pair.overlap >= NEAR_IDENTICAL:
        is_plain = pair.authors_disagree or pair.ids_differ or pair.first.numbering != pair.second.numbering
        return _Doubt("abstract", not (is_plain or pair.first.boilerplate or pair.second.boilerplate))
    return None


def _name(record: Record, namesakes: Sequence[Record]) -> str:
    """The shortest way for the corrections to name this record and none of the others, as YAML."""
    opening = " ".join(record.abstract.plain.split()[:_OPENING_WORDS])
    terms = {"title": record.title.plain} if record.title else {"abstract": opening}
    for kind, value in _marks(record):
        left = [other for other in namesakes if (kind, value) in _marks(other)]
        if len(left) < len(namesakes) and kind not in terms:
            terms[kind], namesakes = value, left
    quoted = {kind: json.dumps(value, ensure_ascii=False) for kind, value in terms.items()}
    if list(quoted) == ["title"]:
        return quoted["title"]
    return "{" + ", ".join(f"{kind}: {value}" for kind, value in quoted.items()) + "}"


def _marks(record: Record) -> Iterator[tuple[str, str]]:
    for kind in ("year", "venue", "doi", "arxiv", "openreview"):
        if value := getattr(record, kind):
            yield kind, str(value)
    yield from (("author", name.text) for name in record.authors)
    if record.abstract:
        yield "abstract", " ".join(record.abstract.plain.split()[:_OPENING_WORDS])
    yield "file", record.origin.file
