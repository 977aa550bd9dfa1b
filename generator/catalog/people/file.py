"""Reading people.yml. docs/lab.md describes it."""

import os
import re
from pathlib import Path

from yaml import Node

from generator.catalog.people.matching import identity
from generator.model.name import guess_name, name_of_parts
from generator.model.person import Person
from generator.model.project import Project
from generator.readers.publication.meetings import refuse_meeting_details
from generator.runtime.strict_yaml import YamlFile, is_blank, line_of
from generator.text.urls import web_url

VERSION = 1
_KEYS = ("role", "group", "alumni", "about", "photo", "url", "email", "links", "aliases", "namesakes")
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")


def read_people(path: Path, project: Project) -> list[Person]:
    file = YamlFile(path, project.display(path), VERSION)
    refuse_meeting_details(file, project.options)
    listed = file.table(file.root, ("version", "people"), "the file").get("people")
    people: list[Person] = []
    owners: dict[str, Person] = {}
    for name, key, node in file.pairs(listed, "'people'"):
        person = _person(file, name, key, node, path.parent, project.root)
        for spelling in (person.name, *person.aliases):
            if (owner := owners.setdefault(identity(spelling), person)) is not person:
                file.refuse(key, f"'{spelling}' already names {owner.name}, on line {owner.line}")
        if both := [each for each in person.namesakes if owners.get(identity(each)) is person]:
            file.refuse(key, f"'{both[0]}' cannot be both a name of {person.name} and a namesake")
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
    """As bylines show it. It may be written "Roe, Ann", as in BibTeX."""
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
