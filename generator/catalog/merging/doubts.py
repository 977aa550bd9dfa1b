"""Telling the owner of records that were kept apart although they share an id, a title or an abstract."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.catalog.merging.evidence import NEAR_IDENTICAL, OUTWEIGHED_TITLE, Comparison
from generator.catalog.merging.grouping import Grouper
from generator.catalog.merging.publication import differ, identifiers
from generator.model.paper import Paper, Record
from generator.model.problem import Problem

_OPENING_WORDS = 12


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


def _doubt(pair: Comparison, first: Paper, second: Paper) -> _Doubt | None:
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
