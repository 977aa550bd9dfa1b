"""The tables that find papers by an id, a keyword, an author or a filter's value, and topics by a word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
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


def names_by_kind(papers: Sequence[Paper]) -> dict[str, Names]:
    return {
        "ids": [(paper.id, *paper.former_ids) for paper in papers],
        "keywords": [paper.shown_keywords for paper in papers],
        "authors": [list(map(tuple, paper.authors)) for paper in papers],
    }


def name_tables(kind: str, names: Names) -> dict[str, Table]:
    if kind == "authors":
        return _author_tables(names)
    if kind == "keywords":
        return {kind: _papers_by_key(names, _keyword_keys(names))}
    return {kind: _papers_by_key(names, {name: name for name in chain.from_iterable(names)})}


def _keyword_keys(keywords: Names) -> dict[str, str]:
    """Each keyword folded, then a tab, and the commonest spelling of that if it has capitals or accents."""
    uses = Counter(chain.from_iterable(keywords))
    keys: dict[str, str] = {}
    key_of = {}
    for keyword in sorted(uses, key=lambda keyword: (-uses[keyword], keyword)):
        folded = fold(keyword)
        spelling = "" if keyword == folded else keyword
        key_of[keyword] = keys.setdefault(folded, f"{folded}\t{spelling}")
    return key_of


def author_count(papers: Sequence[Paper]) -> int:
    """How many entries the A-Z has. Spellings that differ only in accents, capitals or dots share one."""
    _, filed_under = _filing({name for paper in papers for name in paper.authors})
    return len(set(filed_under.values()))


def _papers_by_key(names: Names, keys: Mapping[Any, str]) -> Table:
    lists = defaultdict(list)
    for number, own in enumerate(names):
        for key in {keys[name].replace("\n", " ") for name in own}:
            lists[key].append(number)
    return list_table(lists)


def _author_tables(authors: Names) -> dict[str, Table]:
    """Each author's papers; the names that are nearly the same; and each author's count, in the order of the A-Z."""
    mentions = Counter(chain.from_iterable(authors))
    person_of, filed_under = _filing(map(Name._make, mentions))
    spellings: Counter[str] = Counter()
    lookup_keys, family_keys = {}, {}
    for name, person in person_of.items():
        text = name.text
        spellings[text] += mentions[name]
        lookup_keys[name] = family_keys[name] = _with_spelling(person, text)
        if filed_under[person] != person:
            family_keys[name] = _with_spelling(filed_under[person], text)
    counts = Counter(chain.from_iterable({family_keys[name] for name in own} for own in authors))
    return {
        "authors": _papers_by_key(authors, lookup_keys),
        "namesakes": _namesake_table(spellings),
        "families": counted_table(counts),
    }


def _filing(names: Iterable[Name]) -> tuple[dict[Name, str], dict[str, str]]:
    """Each name's person, which is its `name_key`, and what each person is filed under in the A-Z."""
    person_of: dict[Name, str] = {}
    fullest: dict[str, Name] = {}
    filed_under: dict[str, str] = {}
    for name in names:
        if _is_two_plain_words(name):
            person = filed = f"{name.family} {name.given}".lower()
        else:
            person, filed = name_key(name.text), _filed(name)
        person_of[name] = person
        # Sources may divide one name differently. The longest family name is the least likely to be a guess.
        rival = fullest.get(person)
        if not rival or (len(name.family), name) > (len(rival.family), rival):
            fullest[person] = name
            filed_under[person] = filed
    return person_of, filed_under


def _is_two_plain_words(name: Name) -> bool:
    """Whether a name has nothing to fold or to put in order. Most have not, which saves time."""
    family, given, particle, suffix, _, script, _ = name
    return family.isalpha() and given.isalpha() and (family + given).isascii() and not (particle or suffix or script)


def _filed(name: Name) -> str:
    """A name in the order of the A-Z, where a particle comes late: Beethoven, Ludwig van."""
    return " ".join(name_words(f"{name.family} {name.given} {name.particle} {name.suffix}"))


def _with_spelling(filed: str, text: str) -> str:
    """The filed name, a tab, and the name as written unless capitals and word order alone give it."""
    first, _, rest = filed.partition(" ")
    is_regular = text.isascii() and f"{rest} {first}".title() == text
    return f"{filed}\t{'' if is_regular else text}"


def _namesake_table(spellings: Counter[str]) -> Table:
    """Names that differ in hyphens, spaces or a spelt-out umlaut. A key is one's `name_key`, a tab and the other."""
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for text in spellings:
        alike[_letters_of(text)].append(text)
        if not text.isascii():
            alike[_letters_of(text.lower().translate(_SPELT_OUT))].append(text)
    links: dict[str, int] = {}
    for letters, texts in alike.items():
        if letters and len(texts) > 1:
            texts.sort(key=lambda text: (spellings[text], text))
            commonest = {name_key(text): text for text in texts}
            for key, other in permutations(commonest, 2):
                links[f"{key}\t{commonest[other]}"] = 1
    return counted_table(links)


def _letters_of(name: str) -> str:
    joined = fold(name).replace(" ", "")
    if joined.isalpha():
        return joined
    return "".join(filter(str.isalpha, joined))


def cue_table(catalog: Catalog) -> Table:
    """The words that describe each topic, so that a query can be offered the topic that it describes.

    A key is a stem, a tab and a topic's name. Its count says how strongly the one points to the other.
    """
    strengths = {}
    for topic in catalog.topics:
        name = " ".join(topic.name.splitlines())
        weakest_first = {
            IN_PHRASE: " ".join(catalog.topic_phrases.get(topic.name, ())),
            IN_DESCRIPTION: "" if topic.discovered else topic.description,
            IN_NAME: topic.name,
        }
        for strength, text in weakest_first.items():
            for word in set(tokenize(text)) - STOP_WORDS:
                for cue in (word, *_EVERYDAY.get(word, "").split()):
                    strengths[f"{stem(cue)}\t{name}"] = strength
    return counted_table(strengths)
