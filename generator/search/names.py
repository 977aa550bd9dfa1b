"""The tables that find papers by a name: an id, a keyword, an author or a filter's value."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import numpy as np

from generator.model.name import Name
from generator.model.paper import Paper
from generator.search.tables import Table, list_table
from generator.search.tokens import in_browser_order, name_key, name_words
from generator.text import fold


def names_by_table(papers: Sequence[Paper]) -> dict[str, Sequence[Sequence[Any]]]:
    """For each table, the names of each paper, as plain data."""
    return {
        "ids": [(paper.id, *paper.former_ids) for paper in papers],
        "keywords": [paper.shown_keywords for paper in papers],
        "authors": [[name.text for name in paper.authors] for paper in papers],
        "families": [list(map(tuple, paper.authors)) for paper in papers],
    }


def name_table(table: str, names: Sequence[Sequence[Any]]) -> Table:
    if table == "families":
        return _family_table(names)
    key_of: Callable[[str], str] = fold if table == "keywords" else _author_key if table == "authors" else str
    keys = {name: key_of(name).replace("\n", " ") for name in set(chain.from_iterable(names))}
    lists = defaultdict(list)
    for number, own in enumerate(names):
        for key in set(map(keys.__getitem__, own)):
            lists[key].append(number)
    return list_table(lists)


def _author_key(text: str) -> str:
    """An address gives a name as text, so this key must come from the text alone."""
    return _with_spelling(name_key(text), text)


def _with_spelling(filed: str, text: str) -> str:
    """The filed name, a tab, and the name as written unless capitals and word order alone give it."""
    first, _, rest = filed.partition(" ")
    is_regular = text.isascii() and f"{rest} {first}".title() == text
    return f"{filed}\t{'' if is_regular else text}"


def _family_table(authors: Sequence[Sequence[Any]]) -> Table:
    """How many papers each author has, in the order of the A-Z: by family name."""
    names = {parts: Name._make(parts) for parts in set(chain.from_iterable(authors))}
    person = {parts: name_key(name.text) for parts, name in names.items()}
    # Sources may divide one name differently. The longest family name is the least likely to be a guess.
    fullest = {person[parts]: names[parts] for parts in sorted(names, key=lambda of: (len(names[of].family), of))}
    filed = {key: _filed(name) for key, name in fullest.items()}
    keys = {parts: _with_spelling(filed[person[parts]], name.text) for parts, name in names.items()}
    counts = Counter(key for own in authors for key in set(map(keys.__getitem__, own)))
    ordered = in_browser_order(counts)
    return Table(ordered, np.array([counts[key] for key in ordered], np.int64))


def _filed(name: Name) -> str:
    """Beethoven, Ludwig van: a particle does not decide the letter."""
    return " ".join(name_words(f"{name.family} {name.given} {name.particle} {name.suffix}"))
