"""What differs between two versions of a collection, as the reviewer of a pull request wants to know."""

from collections import Counter
from dataclasses import dataclass

from generator.catalog.assembly import Assembly
from generator.model.fields import FieldTable
from generator.model.paper import Origin, Paper


@dataclass
class Changes:
    added: list[Paper]
    changed: list[tuple[Paper, list[str]]]  # With the names of the fields that differ.
    removed: list[Paper]
    repeats: list[tuple[Origin, Paper]]  # A new entry for a paper that another entry gives too.
    new_categories: list[str]


def compare(before: Assembly, after: Assembly, table: FieldTable) -> Changes:
    """List what differs. One ledger must have given ids to both, in this order, to follow papers through edits."""
    old = {paper.id: paper for paper in before.papers}
    changes = Changes([], [], [], [], [name for name in after.categories if name not in before.categories])
    for paper in sorted(after.papers, key=lambda paper: min(record.origin for record in paper.records)):
        earlier = [old.pop(paper_id) for paper_id in (paper.id, *paper.former_ids) if paper_id in old]
        if earlier:
            names = [field.name for field in table.given if field.of(earlier[0]) != field.of(paper)]
            if names:
                changes.changed.append((paper, names))
        else:
            changes.added.append(paper)
        changes.repeats += [(origin, paper) for origin in _extra_entries(paper, earlier)]
    changes.removed = list(old.values())
    return changes


def _extra_entries(paper: Paper, earlier: list[Paper]) -> list[Origin]:
    """Where the records are that a paper has gained, beyond the one that a new paper needs."""
    known = Counter(record.digest for each in earlier for record in each.records)
    gained = len(paper.records) - max(1, known.total())
    fresh = []
    for record in sorted(paper.records, key=lambda record: record.origin):
        known[record.digest] -= 1
        if known[record.digest] < 0:
            fresh.append(record.origin)
    return fresh[-gained:] if gained > 0 else []
