"""Which names in bylines are a member's. A name that could be someone else's is nobody's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.model.name import Name, guess_name
from generator.model.person import Person

_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""})
_ACCENTS = re.compile("[\u0300-\u036f]")
_RUN_OF_INITIALS = re.compile(r"\b[A-Z]{2,3}\b")


class Doubt(NamedTuple):
    spelling: str
    person: Person
    rival: str


class Matches(NamedTuple):
    sure: dict[str, Person]
    doubts: list[Doubt]


class _Form(NamedTuple):
    """A name as folded words."""

    text: str
    words: tuple[str, ...]
    family_length: int
    suffix: str


def identity(text: str) -> str:
    """Equal for names that differ only in case, accents, spaces and punctuation."""
    return "".join(_words(text))


def match(people: Sequence[Person], authors: Iterable[Name]) -> Matches:
    named = {identity(text): person for person in people for text in (person.name, *person.aliases)}
    members: dict[str, list[tuple[_Form, Person]]] = defaultdict(list)
    for person in people:
        for form in map(_form, map(guess_name, (person.name, *person.aliases))):
            members[form.words[-1]].append((form, person))

    matches = Matches({}, [])
    others: dict[str, list[_Form]] = defaultdict(list)  # By last word, where a member's name ends in it too.
    for name in sorted(authors):
        if owner := named.get(identity(name.text)):
            matches.sure[name.text] = owner
        elif not name.is_group and (form := _form(name)).words[-1] in members:
            others[form.words[-1]].append(form)
    for last_word, forms in others.items():
        for form in forms:
            _settle(form, members[last_word], forms, matches)
    return Matches(dict(sorted(matches.sure.items())), list(dict.fromkeys(matches.doubts)))


def _settle(form: _Form, members: list[tuple[_Form, Person]], others: list[_Form], matches: Matches) -> None:
    fitting = [(known, person) for known, person in members if _fits(form, known) and not _disowns(person, form)]
    if not fitting:
        return
    person = fitting[0][1]
    # An alias such as "A. Roe" must not let in every Adam Roe, so the fullest of the member's names decides.
    own = [known for known, owner in members if owner is person]
    if _is_contradicted(form, own):
        return
    rivals = [owner.name for _, owner in fitting if owner is not person]
    fullest = max((known for known, owner in fitting if owner is person), key=lambda known: len(known.text))
    for other in others:
        if other.words == form.words:
            continue
        could_be_them = _fits(other, fullest) and not _disowns(person, other)
        is_ruled_out = _disowns(person, other) and not _fits(form, other)
        if not is_ruled_out and _fits(form, other) != could_be_them:
            rivals.append(other.text)
    if rivals:
        matches.doubts.append(Doubt(form.text, person, rivals[0]))
    else:
        matches.sure[form.text] = person


def _is_contradicted(form: _Form, own: list[_Form]) -> bool:
    """Whether it fits only a shortening of one of these names, and not that name itself."""
    fitting = [known for known in own if _fits(form, known)]
    unfitting = [known for known in own if known not in fitting]
    return all(any(_fits(known, full) and len(full.text) > len(known.text) for full in unfitting) for known in fitting)


def _disowns(person: Person, form: _Form) -> bool:
    return identity(form.text) in map(identity, person.namesakes)


def _fits(one: _Form, other: _Form) -> bool:
    """The same family name, and given names that agree as far as both go, in full or by initial."""
    length = max(one.family_length, other.family_length)
    given, other_given = one.words[:-length], other.words[:-length]
    if one.words[-length:] != other.words[-length:] or one.suffix != other.suffix or not (given and other_given):
        return False
    return all(a == b or a == b[0] or b == a[0] for a, b in zip(given, other_given, strict=False))


def _form(name: Name) -> _Form:
    given = name.given if name.family.isupper() else _RUN_OF_INITIALS.sub(lambda run: " ".join(run[0]), name.given)
    family = _words(f"{name.particle} {name.family}") or [name.text]
    # In "H. Roe, Ann", the initial is no part of the family name.
    initials = next(at for at, word in enumerate(family) if len(word) > 1 or at == len(family) - 1)
    return _Form(name.text, (*_words(given), *family), len(family) - initials, identity(name.suffix))


def _words(text: str) -> list[str]:
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_UNACCENTED)
    return re.sub(r"[\s.,()\"“”\u2010-\u2015-]+", " ", folded).split()
