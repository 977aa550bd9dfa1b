"""An id where a title should be is an id, and is never published as a title."""

from generator.model.identifiers import bare_id
from generator.readers.entry import Fields


def with_bare_id(fields: Fields) -> Fields:
    name = "title" if "title" in fields else "abstract"
    if not (isinstance(text := fields.get(name), str) and (found := bare_id(text))):
        return fields
    kind, _, identifier = found.partition(":")
    return {kind: identifier} | {other: value for other, value in fields.items() if other != name}
