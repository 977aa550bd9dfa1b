"""Citing papers by their sources' own keys, so that documents which cite them go on compiling."""

import re
from collections.abc import Iterable

from generator.model.paper import Paper
from generator.model.problem import Problem

_USABLE = re.compile(r"[^\s,{}()\"#%~\\=]{1,200}")


def use_source_keys(papers: Iterable[Paper]) -> list[Problem]:
    """A paper that gets no key here is cited by its id."""
    problems = []
    holders: dict[str, Paper] = {}  # BibTeX takes keys that differ only in case for the same.
    for paper in sorted((each for each in papers if each.cite_as), key=lambda each: each.records[0].origin):
        key, origin = str(paper.cite_as), paper.records[0].origin
        if not _USABLE.fullmatch(key):
            problems.append(Problem(*origin, f"BibTeX cannot take {key[:60]!r} as a key, so the paper's id is used"))
        elif (first := holders.setdefault(key.casefold(), paper)) is not paper:
            place = ":".join(map(str, first.records[0].origin))
            problems.append(Problem(*origin, f"another paper ({place}) has the key '{key}', so this one's id is used"))
        else:
            paper.citation_key = key
            others = (record for record in paper.records if record.cite_as not in (None, key))
            problems += [Problem(*each.origin, f"'{each.cite_as}' is now cited as '{key}'", "note") for each in others]
    return problems
