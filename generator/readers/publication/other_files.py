"""Holding back a paper that another file of the project rejects, withdraws or keeps private."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from generator.model.paper import Record, ids_of
from generator.model.problem import Problem
from generator.readers.headings import squash
from generator.readers.publication.verdicts import ACCEPTED, PRIVATE, UNDECIDED, Candidate, verdict_in_group

# Two tables may both number their rows from 1, so a shared key needs titles that are at least this alike.
_LEAST_LIKENESS = 0.7


def heed_other_files(candidates: Sequence[Candidate], held: Sequence[Candidate]) -> None:
    """Give each candidate the verdict of a `held` record of the same submission, if another file has one."""
    held_by_name = defaultdict(list)
    for other in held:
        for name in _names(other.record):
            held_by_name[name].append(other)
    for candidate in candidates:
        others = (other for name in _names(candidate.record) for other in held_by_name.get(name, ()))
        for other in others:
            if other.file is not candidate.file and _is_same_paper(candidate, other) and _overrules(other, candidate):
                _hold_back(candidate, other)
                break


def _names(record: Record) -> Iterator[str]:
    yield from ids_of(record)
    if record.openreview:
        yield f"openreview:{record.openreview}"
    if record.source_key:
        yield f"key:{record.source_key}"
    title = _title(record)
    if title:
        yield title


def _title(record: Record) -> str:
    return squash(record.title.plain) if record.title else ""


def _is_same_paper(candidate: Candidate, other: Candidate) -> bool:
    one, two = candidate.record, other.record
    if one.openreview and two.openreview:
        return one.openreview == two.openreview
    if set(ids_of(one)) & set(ids_of(two)):
        return True
    if SequenceMatcher(None, _title(one), _title(two)).ratio() < _LEAST_LIKENESS:
        return False
    families = [{squash(name.family) for name in record.authors} for record in (one, two)]
    return not all(families) or bool(families[0] & families[1])


def _overrules(other: Candidate, candidate: Candidate) -> bool:
    """A paper that one venue turned down may have appeared at another, or in another year."""
    if other.verdict == PRIVATE:
        return True
    one, two = candidate.record, other.record
    if one.year and two.year and one.year != two.year:
        return False
    if one.venue and two.venue:
        if squash(one.venue) != squash(two.venue):
            return False
    elif candidate.is_in_bibliography:
        return False
    if other.verdict == UNDECIDED:
        return not (_is_accepted(candidate) or one.doi)
    return not candidate.is_listed


def _is_accepted(candidate: Candidate) -> bool:
    if candidate.verdict == ACCEPTED or candidate.is_listed or candidate.record.status:
        return True
    return ACCEPTED in map(verdict_in_group, (*candidate.groups, *candidate.file_names))


def _hold_back(candidate: Candidate, other: Candidate) -> None:
    file, line = other.record.origin
    reason = f"the same paper is {str(other.verdict).lower()} in {file}:{line}, so it is left out"
    if _is_accepted(candidate) and other.verdict != PRIVATE:
        advice = "if these are two submissions, give each its venue or year"
        candidate.held_by = Problem(*candidate.record.origin, f"{reason}; {advice}", "warning")
    else:
        candidate.held_by = Problem(*candidate.record.origin, reason, "note")
    candidate.verdicts.append(other.verdict)
