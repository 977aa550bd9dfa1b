"""A search elsewhere, for a paper that has no link to itself. scripts/pages/look-ups.js adds two more services."""

import re
from itertools import islice

from generator.model.paper import Paper
from generator.pages.field_values import in_query

SCHOLAR = "https://scholar.google.com/scholar?q="
PHRASE_WORDS, FEWEST_WORDS = 10, 5
_UNSPACED_LENGTH = 30  # Characters of a script that has no spaces.
_MATHS = re.compile(r"\$[^$]*\$")
# A run of words with no formula, address or punctuation, any of which another site may write differently.
_PLAIN_RUN = re.compile(r"(?<![^\s，。；：、(“\"])[^\W_][\w'’-]*+(?: [^\W_][\w'’-]*+)*(?![\w/]|[.:]\S)")


def look_up(paper: Paper) -> str | None:
    """The address of a search on Google Scholar. Nobody else knows a derived title, so a phrase stands for it."""
    if any(link.kind in ("paper", "pdf") and not link.label for link in paper.links):
        return None
    if paper.title_derived and (phrase := _phrase(paper.abstract.plain)):
        return SCHOLAR + in_query(f'"{phrase}"')
    title = paper.title.plain
    return SCHOLAR + in_query(" ".join(_MATHS.sub(" ", title).replace('"', " ").split()) or title)


def _phrase(abstract: str) -> str:
    """The first run that is long enough to name one paper, or else the longest."""
    runs = [run[0].split() for run in islice(_PLAIN_RUN.finditer(_MATHS.sub(" ; ", abstract)), 40)]
    words = next((run for run in runs if len(run) >= PHRASE_WORDS), None) or max(runs, key=_length, default=[])
    phrase = " ".join(words[:PHRASE_WORDS])
    return phrase if len(words) >= FEWEST_WORDS or phrase.isascii() else phrase[:_UNSPACED_LENGTH]


def _length(words: list[str]) -> int:
    return sum(map(len, words))
