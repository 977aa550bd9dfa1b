"""Giving each of the authors' keywords the one spelling that the whole collection shares."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from generator.enrich.words.forms import acronym_in, base_form

_WORD = re.compile(r"[^\s\-‐‑–_]+")
_DEFINITION = re.compile(r"(?P<long>[^()]+ [^()]+) \((?P<short>[^\s()]{2,10})\)")


def shared_spellings(keyword_lists: Iterable[Sequence[str]], synonyms: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each keyword's tag. Case, hyphens and plurals are ignored, and an acronym joins its long form."""
    uses = Counter(keyword for keywords in keyword_lists for keyword in keywords)
    meanings: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for short, long in synonyms:
        meanings[_key(short)].add((short, _key(long)))
    spelling_of: dict[str, str] = {}
    for keyword in uses:
        spelling = " ".join(keyword.split()).rstrip(".,;") or keyword
        defined = _DEFINITION.fullmatch(spelling) if spelling.endswith(")") else None
        if defined and (acronym := acronym_in(defined["short"])) and acronym[0].lower() == spelling[0].lower():
            spelling = defined["long"]
            meanings[_key(acronym)].add((acronym, _key(spelling)))
        spelling_of[keyword] = spelling

    key_of = {spelling: _key(spelling) for spelling in set(spelling_of.values())}
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for keyword, count in uses.items():
        votes[key_of[spelling_of[keyword]]][spelling_of[keyword]] += count
    tags = {key: _favourite(spellings) for key, spellings in votes.items()}

    def tag(spelling: str) -> str:
        # An acronym joins a long form only if the collection has that, and just one. GaN is not GAN.
        key = key_of[spelling]
        long_forms = {
            long
            for short, long in meanings.get(key, ())
            if long in tags and (spelling.islower() or spelling.istitle() or acronym_in(spelling) == acronym_in(short))
        }
        return tags[long_forms.pop() if len(long_forms) == 1 else key]

    return {keyword: tag(spelling) for keyword, spelling in spelling_of.items()}


def _key(keyword: str) -> str:
    """Signs such as + and # stay, so C, C++ and C# have different keys."""
    words = _WORD.findall(keyword.lower() if " " in keyword and keyword.isupper() else keyword)
    return "".join(map(base_form, words)) or keyword


def _favourite(spellings: Counter[str]) -> str:
    """The commonest, but one all in capitals only if it is short enough for an acronym or there is no other."""
    if len(spellings) == 1:
        return next(iter(spellings))
    return min(
        spellings, key=lambda spelling: (spelling.isupper() and len(spelling) > 5, -spellings[spelling], spelling)
    )
