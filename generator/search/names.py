"""The tables that find papers by an id, a keyword, an author or a filter's value, and topics by a word."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, permutations
from typing import Any

from generator.model.collection import Catalog
from generator.model.name import Name
from generator.model.paper import Paper
from generator.search.tables import Table, counted_table, list_table
from generator.search.tokens import STOP_WORDS, name_key, name_words, stem, tokenize
from generator.text import fold

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

Names = Sequence[Sequence[Any]]  # Those of each paper, as plain data.


def names_by_kind(papers: Sequence[Paper]) -> dict[str, Names]:
    return {
        "ids": [(paper.id, *paper.former_ids) for paper in papers],
        "keywords": [paper.shown_keywords for paper in papers],
        "authors": [list(map(tuple, paper.authors)) for paper in papers],
    }


def name_tables(kind: str, names: Names) -> dict[str, Table]:
    if kind == "authors":
        return _author_tables(names)
    key_of: Callable[[str], str] = fold if kind == "keywords" else str
    return {kind: _papers_by_key(names, {name: key_of(name) for name in set(chain.from_iterable(names))})}


def author_count(papers: Sequence[Paper]) -> int:
    """How many entries the A-Z has. Spellings that differ only in accents, capitals or dots share one."""
    _, filed = _filing({name for paper in papers for name in paper.authors})
    return len(set(filed.values()))


def _papers_by_key(names: Names, keys: Mapping[Any, str]) -> Table:
    lists = defaultdict(list)
    for number, own in enumerate(names):
        for key in {keys[name].replace("\n", " ") for name in own}:
            lists[key].append(number)
    return list_table(lists)


def _author_tables(authors: Names) -> dict[str, Table]:
    """Each author's papers; the names that are nearly the same; and each author's count, in the order of the A-Z."""
    mentions = Counter(chain.from_iterable(authors))
    person_of, filed = _filing(map(Name._make, mentions))
    spellings, lookup_keys, family_keys = Counter[str](), {}, {}
    for name, person in person_of.items():
        text = name.text
        spellings[text] += mentions[name]
        lookup_keys[name] = key = _with_spelling(person, text)
        family_keys[name] = key if filed[person] == person else _with_spelling(filed[person], text)
    counts = Counter(chain.from_iterable({family_keys[name] for name in own} for own in authors))
    return {
        "authors": _papers_by_key(authors, lookup_keys),
        "namesakes": _namesake_table(spellings),
        "families": counted_table(counts),
    }


def _filing(names: Iterable[Name]) -> tuple[dict[Name, str], dict[str, str]]:
    """Each name's `name_key`, which an address can give from the text alone, and what each of those is filed under."""
    person_of: dict[Name, str] = {}
    fullest: dict[str, Name] = {}
    filed: dict[str, str] = {}
    for name in names:
        is_usual = _is_two_plain_words(name)
        person = person_of[name] = f"{name.family} {name.given}".lower() if is_usual else name_key(name.text)
        # Sources may divide one name differently. The longest family name is the least likely to be a guess.
        rival = fullest.get(person)
        if not rival or (len(name.family), name) > (len(rival.family), rival):
            fullest[person], filed[person] = name, person if is_usual else _filed(name)
    return person_of, filed


def _is_two_plain_words(name: Name) -> bool:
    """Most names are, and have nothing to fold or to put in order."""
    family, given, particle, suffix, _, script, _ = name
    return family.isalpha() and given.isalpha() and (family + given).isascii() and not (particle or suffix or script)


def _filed(name: Name) -> str:
    """Beethoven, Ludwig van: a particle does not decide the letter."""
    return " ".join(name_words(f"{name.family} {name.given} {name.particle} {name.suffix}"))


def _with_spelling(filed: str, text: str) -> str:
    """The filed name, a tab, and the name as written unless capitals and word order alone give it."""
    first, _, rest = filed.partition(" ")
    is_regular = text.isascii() and f"{rest} {first}".title() == text
    return f"{filed}\t{'' if is_regular else text}"


def _namesake_table(spellings: Counter[str]) -> Table:
    """Names that differ in hyphens, spaces or a spelt-out umlaut. A key is one's `name_key`, a tab and the other."""
    alike = defaultdict[str, list[str]](list)
    for text in spellings:
        for form in (text,) if text.isascii() else (text, text.lower().translate(_SPELT_OUT)):
            joined = fold(form).replace(" ", "")
            alike[joined if joined.isalpha() else "".join(filter(str.isalpha, joined))].append(text)
    links: dict[str, int] = {}
    for texts in (texts for letters, texts in alike.items() if letters and len(texts) > 1):
        commonest = {name_key(text): text for text in sorted(texts, key=lambda text: (spellings[text], text))}
        links |= {f"{key}\t{commonest[other]}": 1 for key, other in permutations(commonest, 2)}
    return counted_table(links)


IN_PHRASE, IN_DESCRIPTION, IN_NAME = 2, 3, 4  # Quarters of a sure sign, as engine/topics.js reads them.
# What people say for a word that vocabularies use. Papers seldom do, so the collection cannot teach these.
_EVERYDAY = {
    "efficient": "affordable cheap cheaper cheaply costly expensive faster quicker",
    "inference": "run serve",
    "compression": "shrink smaller tiny",
    "image": "photo photograph picture",
    "adversarial": "fool trick",
    "privacy": "confidential private secret",
    "fairness": "fairer unfair",
    "interpretability": "explain understandable",
    "uncertainty": "confident unsure",
    "medicine": "doctor hospital illness",
    "speech": "spoken voice",
}


def cue_table(catalog: Catalog) -> Table:
    """A key is a stem, a tab and a topic's name. Its count says how strongly the one points to the other."""
    strengths = {
        f"{stem(said)}\t{' '.join(topic.name.splitlines())}": strength
        for topic in catalog.topics
        for strength, texts in (
            (IN_PHRASE, catalog.topic_phrases.get(topic.name, ())),
            (IN_DESCRIPTION, () if topic.discovered else (topic.description,)),
            (IN_NAME, (topic.name,)),
        )
        for word in tokenize(" ".join(texts))
        if word not in STOP_WORDS
        for said in (word, *_EVERYDAY.get(word, "").split())
    }
    return counted_table(strengths)
