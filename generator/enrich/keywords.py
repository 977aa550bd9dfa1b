"""Giving each of the authors' keywords the one spelling that the whole collection shares."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from generator.enrich.words.forms import LONGEST_ACRONYM, acronym_in, base_form

_WORD = re.compile(r"[^\s\-‐‑–_]+")
_DEFINITION = re.compile(r"(?P<long>[^()]+ [^()]+) \((?P<short>[^\s()]{2,10})\)")  # As in "barn owl (BO)".


def shared_spellings(keyword_lists: Iterable[Sequence[str]], synonyms: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The spelling to show for each keyword. Case, hyphens and plurals are ignored, and acronyms join long forms."""
    uses = Counter(keyword for keywords in keyword_lists for keyword in keywords)
    meanings: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for short, long in synonyms:
        meanings[_key(short)].add((short, _key(long)))
    spelling_of: dict[str, str] = {}
    for keyword in uses:
        spelling, acronym = _without_acronym(" ".join(keyword.split()).rstrip(".,;") or keyword)
        spelling_of[keyword] = spelling
        if acronym:
            meanings[_key(acronym)].add((acronym, _key(spelling)))

    key_of = {spelling: _key(spelling) for spelling in set(spelling_of.values())}
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for keyword, spelling in spelling_of.items():
        votes[key_of[spelling]][spelling] += uses[keyword]
    favourites = {key: _favourite(spellings) for key, spellings in votes.items()}

    shown = {}
    for keyword, spelling in spelling_of.items():
        key = key_of[spelling]
        # An acronym joins a long form only if the collection has that, and just one.
        long_keys = {long for short, long in meanings.get(key, ()) if long in favourites and _spells(spelling, short)}
        if len(long_keys) == 1:
            key = long_keys.pop()
        shown[keyword] = favourites[key]
    return shown


def _without_acronym(keyword: str) -> tuple[str, str | None]:
    """Part a keyword from the acronym that it defines, if it defines one."""
    defined = keyword.endswith(")") and _DEFINITION.fullmatch(keyword)
    if defined:
        acronym = acronym_in(defined["short"])
        if acronym and acronym[0].lower() == keyword[0].lower():
            return defined["long"], acronym
    return keyword, None


def _spells(spelling: str, acronym: str) -> bool:
    """Whether a keyword's capitals let it be this acronym: gan may be GAN, but GaN is not."""
    return spelling.islower() or spelling.istitle() or acronym_in(spelling) == acronym_in(acronym)


def _key(keyword: str) -> str:
    """What all spellings of a keyword share. Signs such as + and # stay, so C, C++ and C# differ."""
    is_shouted = " " in keyword and keyword.isupper()
    words = _WORD.findall(keyword.lower() if is_shouted else keyword)
    return "".join(map(base_form, words)) or keyword


def _favourite(spellings: Counter[str]) -> str:
    """The commonest, but one all in capitals only if it is short enough for an acronym or there is no other."""

    def rank(spelling: str) -> tuple[bool, int, str]:
        is_shouted = spelling.isupper() and len(spelling) > LONGEST_ACRONYM
        return is_shouted, -spellings[spelling], spelling

    return min(spellings, key=rank)
