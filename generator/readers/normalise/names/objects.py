"""Names that a source gives as objects: CSL, Crossref, DataCite, Zotero, OpenAlex and the like."""

import re
from typing import Any

from generator.model.name import names_a_group
from generator.readers.normalise.names.commas import at_commas
from generator.readers.normalise.names.drafts import Draft
from generator.readers.normalise.values import text_of

_AUTHOR_ROLES = ("author", "presenter", "programmer", "inventor")


def in_object(person: dict[Any, Any]) -> list[Draft]:
    parts = {re.sub(r"[\W_]", "", str(key)).lower(): value for key, value in person.items()}
    if parts.get("creatortype", "author") not in _AUTHOR_ROLES:
        return []
    if isinstance(parts.get("author"), dict):
        return [Draft(text_of(parts["author"]))]

    def first_of(*keys: str) -> str:
        return text_of([parts.get(key) for key in keys])

    given = first_of("given", "first", "firstname", "givenname", "givennames", "forename")
    family = first_of("family", "last", "lastname", "familyname", "familynames", "surname")
    if family:
        given = f"{given} {first_of('middle', 'middlename')} {first_of('droppingparticle')}".strip()
        family = with_particle(first_of("nondroppingparticle", "particle"), family) + first_of("marks")
        return [Draft(family, given, first_of("suffix"), "as a group" if parts.get("isgroup") is True else "")]
    whole = first_of("literal", "fullname", "name", "displayname", "text") or given
    # Crossref, whose authors have a sequence, gives a `name` to organisations only.
    if first_of("nametype") == "Organizational" or "sequence" in parts or first_of("group"):
        return [Draft(first_of("group") or whole, kept_whole="as a group")]
    if first_of("literal") or "creatortype" in parts:
        return [Draft(whole, kept_whole="as a literal")]
    return [Draft(whole)] if names_a_group(whole) else at_commas(whole, inverted=True)


def with_particle(particle: str, family: str) -> str:
    """No space follows the particle of "d'Alembert" or "al-Farabi"."""
    return particle + family if particle.endswith(("'", "’", "-")) else f"{particle} {family}".strip()
