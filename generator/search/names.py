"""The tables that find papers by a name: an id, a keyword, an author or a filter's value."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, permutations
from typing import Any

from generator.model.name import Name
from generator.model.paper import Paper
from generator.search.tables import Table, counted_table, list_table
from generator.search.tokens import name_key, name_words
from generator.text import fold

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def names_by_table(papers: Sequence[Paper]) -> dict[str, Sequence[Sequence[Any]]]:
    """For each table, the names of each paper, as plain data."""
    authors = [[name.text for name in paper.authors] for paper in papers]
    return {
        "ids": [(paper.id, *paper.former_ids) for paper in papers],
        "keywords": [paper.shown_keywords for paper in papers],
        "authors": authors,
        "namesakes": authors,
        "families": [list(map(tuple, paper.authors)) for paper in papers],
    }


def name_table(table: str, names: Sequence[Sequence[Any]]) -> Table:
    if table == "families":
        return _family_table(names)
    if table == "namesakes":
        return _namesake_table(names)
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


def author_count(papers: Sequence[Paper]) -> int:
    """How many entries the A-Z has. Spellings that differ only in accents, capitals or dots share one."""
    return len(set(_filed_names(name for paper in papers for name in paper.authors).values()))


def _filed_names(names: Iterable[Name]) -> dict[Name, str]:
    person = {name: name_key(name.text) for name in set(names)}
    # Sources may divide one name differently. The longest family name is the least likely to be a guess.
    fullest = {person[name]: name for name in sorted(person, key=lambda name: (len(name.family), name))}
    filed = {key: _filed(name) for key, name in fullest.items()}
    return {name: filed[key] for name, key in person.items()}


def _family_table(authors: Sequence[Sequence[Any]]) -> Table:
    """How many papers each author has, in the order of the A-Z: by family name."""
    filed = _filed_names(map(Name._make, set(chain.from_iterable(authors))))
    keys = {name: _with_spelling(key, name.text) for name, key in filed.items()}
    return counted_table(Counter(key for own in authors for key in set(map(keys.__getitem__, own))))


def _namesake_table(authors: Sequence[Sequence[str]]) -> Table:
    """Names that differ in hyphens, spaces or a spelt-out umlaut. A key is one's `name_key`, a tab and the other."""
    spellings = Counter(chain.from_iterable(authors))
    alike = defaultdict[str, list[str]](list)
    for text in spellings:
        for form in (text,) if text.isascii() else (text, text.lower().translate(_SPELT_OUT)):
            alike["".join(filter(str.isalpha, fold(form)))].append(text)
    links: dict[str, int] = {}
    for texts in (texts for letters, texts in alike.items() if letters and len(set(texts)) > 1):
        commonest = {name_key(text): text for text in sorted(texts, key=lambda text: (spellings[text], text))}
        links |= {f"{key}\t{commonest[other]}": 1 for key, other in permutations(commonest, 2)}
    return counted_table(links)


def _filed(name: Name) -> str:
    """Beethoven, Ludwig van: a particle does not decide the letter."""
    return " ".join(name_words(f"{name.family} {name.given} {name.particle} {name.suffix}"))
