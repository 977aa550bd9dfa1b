"""A lab's members: reading people.yml, and finding their names in bylines. docs/lab.md describes both."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from yaml import Node

from generator.catalog.merging.bylines import RUN_OF_INITIALS
from generator.model.collection import Person, Team
from generator.model.name import Name, guess_name, name_of_parts
from generator.model.paper import Paper
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.publication.meetings import refuse_meeting_details
from generator.runtime.strict_yaml import YamlFile, is_blank, line_of
from generator.text.urls import web_url

_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""})
_ACCENTS = re.compile("[\u0300-\u036f]")

VERSION = 1
_KEYS = ("role", "group", "alumni", "about", "photo", "url", "email", "links", "aliases", "namesakes")
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")


class _UnclearName(NamedTuple):
    spelling: str
    person: Person
    rival: str  # Who else it could be.


class MemberMatches(NamedTuple):
    sure: dict[str, Person]
    doubts: list[_UnclearName]


class _FoldedName(NamedTuple):
    """A name as folded words."""

    text: str
    words: tuple[str, ...]
    family_length: int
    suffix: str


def load_team(project: Project, papers: Sequence[Paper]) -> Team:
    """Read the members, if the project has any, and find their names in the papers' bylines."""
    path = project.people_file
    if not path:
        return Team()
    people = read_people(path, project)
    matches = match(people, {name for paper in papers for name in paper.authors})
    remarks = _remarks(people, matches, project.display(path), project.options.remote_images)
    return Team(people, matches.sure, list(remarks))


def _remarks(people: list[Person], matches: MemberMatches, file: str, remote_images: bool) -> Iterator[Problem]:
    for spelling, person, rival in matches.doubts:
        advice = "list it under someone's 'aliases' or 'namesakes'"
        message = f"'{spelling}' is not highlighted, since it could be {person.name} or {rival}; {advice}"
        yield Problem(file, person.line, message, "note")
    authors = set(matches.sure.values())
    for person in people:
        if person not in authors:
            message = f"no paper names {person.name}; if one should, add its spelling to 'aliases'"
            yield Problem(file, person.line, message, "note")
        if isinstance(person.photo, str) and not remote_images:
            advice = "copy it into the project, or set 'remote_images: true'"
            yield Problem(file, person.line, f"the photo of {person.name} is on another site and is left out; {advice}")


def read_people(path: Path, project: Project) -> list[Person]:
    file = YamlFile(path, project.display(path), VERSION)
    refuse_meeting_details(file, project.options)
    listed = file.table(file.root, ("version", "people"), "the file").get("people")
    people: list[Person] = []
    owners: dict[str, Person] = {}
    for name, key, node in file.pairs(listed, "'people'"):
        person = _person(file, name, key, node, path.parent, project.root)
        for spelling in (person.name, *person.aliases):
            owner = owners.setdefault(identity(spelling), person)
            if owner is not person:
                file.refuse(key, f"'{spelling}' already names {owner.name}, on line {owner.line}")
        for namesake in person.namesakes:
            if owners.get(identity(namesake)) is person:
                file.refuse(key, f"'{namesake}' cannot be both a name of {person.name} and a namesake")
        people.append(person)
    return people


def _person(file: YamlFile, name: str, key: Node, node: Node, folder: Path, root: Path) -> Person:
    given = {each: value for each, value in file.table(node, _KEYS, f"'{name}'").items() if not is_blank(value)}

    def text(each: str) -> str:
        return file.text(given[each], f"'{each}'") if each in given else ""

    def names(each: str) -> tuple[str, ...]:
        return tuple(_name(file, file.text(item, f"'{each}'"), item) for item in file.items(given.get(each)))

    if text("email") and not _EMAIL.fullmatch(text("email")):
        file.refuse(given["email"], f"'email' must be an address such as ann@example.org, not '{text('email')}'")
    links = file.pairs(given.get("links"), "'links'")
    return Person(
        _name(file, name, key),
        line_of(key),
        role=text("role"),
        group=text("group"),
        is_alumnus=file.switch(given.get("alumni"), "'alumni'"),
        about=file.paragraphs(given["about"], "'about'") if "about" in given else "",
        photo=_photo(file, given["photo"], folder, root) if "photo" in given else None,
        url=_address(file, given["url"], "'url'") if "url" in given else "",
        email=text("email"),
        links=tuple((label, _address(file, value, f"the link '{label}'")) for label, _, value in links),
        aliases=names("aliases"),
        namesakes=names("namesakes"),
    )


def _name(file: YamlFile, text: str, node: Node) -> str:
    """A name as bylines show it. It may be written "Roe, Ann", as in BibTeX."""
    if not identity(text):
        file.refuse(node, f"'{text}' is not a name")
    family, _, given = map(str.strip, text.partition(","))
    is_inverted = family and given and "," not in given and not guess_name(text).suffix
    return name_of_parts(family, given).text if is_inverted else text


def _address(file: YamlFile, node: Node, what: str) -> str:
    text = file.text(node, what)
    return web_url(text) or file.refuse(node, f"{what} must be an http(s) address, not '{text}'")


def _photo(file: YamlFile, node: Node, folder: Path, root: Path) -> Path | str:
    text = file.text(node, "'photo'")
    if "://" in text:
        return _address(file, node, "'photo'")
    photo = folder / text
    if not os.path.isfile(photo):  # noqa: PTH113 - unlike Path's, this never raises
        file.refuse(node, f"there is no photo '{text}'; give its path from the folder of this file")
    if not any(photo.resolve().is_relative_to(allowed.resolve()) for allowed in (root, folder)):
        file.refuse(node, f"the photo '{text}' is outside the project; copy it in")
    return photo


def identity(text: str) -> str:
    """A key that is equal for names that differ only in case, accents, spaces and punctuation."""
    return "".join(_words(text))


def match(people: Sequence[Person], authors: Iterable[Name]) -> MemberMatches:
    """Find the names that are surely a member's. A name that could be someone else's is nobody's."""
    named = {identity(text): person for person in people for text in (person.name, *person.aliases)}
    members: dict[str, list[tuple[_FoldedName, Person]]] = defaultdict(list)
    for person in people:
        for form in map(_folded, map(guess_name, (person.name, *person.aliases))):
            members[form.words[-1]].append((form, person))

    matches = MemberMatches({}, [])
    others: dict[str, list[_FoldedName]] = defaultdict(list)  # By last word, where a member's name ends in it too.
    for name in sorted(authors):
        owner = named.get(identity(name.text))
        if owner:
            matches.sure[name.text] = owner
        elif not name.is_group:
            form = _folded(name)
            if form.words[-1] in members:
                others[form.words[-1]].append(form)
    for last_word, forms in others.items():
        for form in forms:
            _settle(form, members[last_word], forms, matches)
    return MemberMatches(dict(sorted(matches.sure.items())), list(dict.fromkeys(matches.doubts)))


def _settle(
    form: _FoldedName, members: list[tuple[_FoldedName, Person]], others: list[_FoldedName], matches: MemberMatches
) -> None:
    """Add one name to the matches, as sure or unclear, if it fits a member. All these names end in the same word."""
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
        # The name is unclear if it fits someone who cannot be the member, or if the member could be someone else.
        if not is_ruled_out and _fits(form, other) != could_be_them:
            rivals.append(other.text)
    if rivals:
        matches.doubts.append(_UnclearName(form.text, person, rivals[0]))
    else:
        matches.sure[form.text] = person


def _is_contradicted(form: _FoldedName, own: list[_FoldedName]) -> bool:
    """Whether it fits only a shortening of one of these names, and not that name itself."""
    fitting = [known for known in own if _fits(form, known)]
    unfitting = [known for known in own if known not in fitting]

    def is_shortening(known: _FoldedName) -> bool:
        return any(_fits(known, full) and len(full.text) > len(known.text) for full in unfitting)

    return all(map(is_shortening, fitting))


def _disowns(person: Person, form: _FoldedName) -> bool:
    return identity(form.text) in map(identity, person.namesakes)


def _fits(one: _FoldedName, other: _FoldedName) -> bool:
    """Whether the family names are the same, and the given names agree as far as both go, in full or by initial."""
    length = max(one.family_length, other.family_length)
    given, other_given = one.words[:-length], other.words[:-length]
    if one.words[-length:] != other.words[-length:] or one.suffix != other.suffix or not (given and other_given):
        return False
    return all(a == b or a == b[0] or b == a[0] for a, b in zip(given, other_given, strict=False))


def _folded(name: Name) -> _FoldedName:
    given = name.given
    if not name.family.isupper():
        given = RUN_OF_INITIALS.sub(lambda run: " ".join(run[0]), given)
    family = _words(f"{name.particle} {name.family}") or [name.text]
    # In "H. Roe, Ann", the initial is no part of the family name.
    initials = next(at for at, word in enumerate(family) if len(word) > 1 or at == len(family) - 1)
    return _FoldedName(name.text, (*_words(given), *family), len(family) - initials, identity(name.suffix))


def _words(text: str) -> list[str]:
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_UNACCENTED)
    return re.sub(r"[\s.,()\"“”\u2010-\u2015-]+", " ", folded).split()
