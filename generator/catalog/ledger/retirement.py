"""Telling the owner which published addresses a build leaves without a page, and what may have become of them."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from generator.catalog.ledger.file import Entry
from generator.catalog.ledger.fingerprints import Fingerprint
from generator.catalog.ledger.following import TURNOVER
from generator.catalog.ledger.marks import MarkIndex, Rarity
from generator.catalog.ledger.resemblance import IDS, Authors, Resemblance, Titles
from generator.catalog.ledger.sightings import Sighting
from generator.catalog.ledger.succession import closeness
from generator.catalog.merging.comparable import likeness
from generator.model.addresses import paper_path
from generator.model.paper import Paper
from generator.model.problem import Problem

MOST_NOTED = 20


class Retirement(NamedTuple):
    id: str
    successor: Paper | None = None
    is_likely: bool = False  # The successor is new, and enough like it for this to look like an edit.


def report(retired: Sequence[Retirement], ledger: str, corrections: str, separated_ids: Set[str]) -> list[Problem]:
    """A warning for each that looks like an edit, and a note for the first of the others."""
    warnings, notes = [], []
    for paper_id, successor, is_likely in sorted(retired, key=lambda each: not each.successor):
        message = f"{paper_path(paper_id)} no longer has a page"
        if not successor or paper_id in separated_ids:
            notes.append(f"{message}; its address is kept for the paper's return")
            continue
        message += f". If that paper is now '{successor.title.plain}', add `- [{paper_id}, {successor.id}]` to "
        if is_likely:
            advice = f"{corrections} under 'merge'; if not, under 'separate'"
            warnings.append(Problem(*successor.records[0].origin, message + advice))
        else:
            notes.append(f"{message}{corrections} under 'merge'")
    if len(notes) > MOST_NOTED + 1:
        notes[MOST_NOTED:] = [
            f"{len(notes) - MOST_NOTED:,} more addresses no longer have a page, and are marked 'gone'"
        ]
    return warnings + [Problem(ledger, None, note, "note") for note in notes]


def retirements(
    left: Sequence[Entry], papers: Sequence[Sighting], new: Sequence[int], rarity: Rarity
) -> Iterator[Retirement]:
    """`new` has the positions of the papers that had no page before."""
    if not left:
        return
    new = [at for at in new if not papers[at].paper.hidden_as]
    is_small_change = min(len(left), len(new)) <= TURNOVER
    newcomers = MarkIndex((at, papers[at].fingerprint) for at in new)
    everyone = MarkIndex((at, paper.fingerprint) for at, paper in enumerate(papers if len(left) <= TURNOVER else ()))
    arrived = set(new)
    for entry in sorted(left):
        old = Fingerprint.unpack(entry.fingerprint)
        candidates = newcomers.candidates(old) | everyone.candidates(old)
        if len(left) <= TURNOVER and len(new) <= TURNOVER:  # So few that each can be compared with each.
            candidates |= arrived
        found = sorted(at for at in candidates if not papers[at].paper.hidden_as)
        pairs = {at: Resemblance(entry.id, old, papers[at], rarity) for at in found}
        alike = [at for at, pair in pairs.items() if _is_like(pair, at in arrived)]
        if not alike and len(left) == len(new) == 1:
            yield Retirement(entry.id, papers[new[0]].paper)
        elif alike:
            best = max(alike, key=lambda at: (at in arrived, closeness(pairs[at])))
            is_likely = is_small_change and best in arrived and _looks_edited(pairs[best])
            yield Retirement(entry.id, papers[best].paper, is_likely)
        else:
            yield Retirement(entry.id)


def _is_like(pair: Resemblance, is_new: bool) -> bool:
    """A paper that already had a page may be a repeat of the one that left."""
    if pair.one_is_a_notice:
        return False
    if not is_new:
        return pair.titles >= Titles.CLOSE and pair.authors >= Authors.UNKNOWN and not pair.next_in_series
    return _shares_much(pair) or pair.authors >= Authors.MOST


def _shares_much(pair: Resemblance) -> bool:
    """For a mere suggestion, the words of a derived title count too."""
    titles_alike = pair.titles >= Titles.NEAR or likeness(pair.old.title_words, pair.new.title_words) >= 0.5
    return titles_alike or pair.shares(IDS) or pair.same_handle or (pair.abstract_share or 0) >= 0.2


def _looks_edited(pair: Resemblance) -> bool:
    plainly_another = pair.next_in_series or pair.abstracts_differ or pair.differs_in(IDS)
    if plainly_another or (pair.authors == Authors.STRANGERS and pair.titles != Titles.SAME):
        return False
    return _shares_much(pair) or ((pair.authors == Authors.SAME or pair.same_team) and pair.old.place == pair.new.place)
