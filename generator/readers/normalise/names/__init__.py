"""Author lists in any style become names, in the parts that the source gives or else in guessed ones."""

import re
from functools import lru_cache
from typing import Any

from generator.model.name import Name, guess_name, names_a_group
from generator.readers import limits
from generator.readers.normalise.names.cleaning import RawName, cleaned_names
from generator.readers.normalise.names.splitting import in_bibtex, in_object, in_text, is_turned_round
from generator.readers.normalise.values import as_flag, as_list, filled, is_too_deep, one_line

# Most names need no cleaning: words of letters, the last of them not in capitals.
_SIMPLE_NAME = re.compile(r"(?:(?:[A-Z]\.|[A-Z][a-zß-öø-ɏA-Z-]*+) )+[A-Z][a-zß-öø-ɏA-Z-]*[a-zß-öø-ɏ]")
_BETWEEN_NAMES = re.compile(r"[;|] ?| and ")
_NOT_SIMPLE = re.compile(" AND |Ã|^Prof(?:essor)? |^Dr ")
_LONGEST_LIST = 40_000  # In characters.
_MOST_WORDS_OF_NAME = 5


def split_authors(value: Any, inverted: bool = False, latex: bool = False) -> tuple[Name, ...]:
    """Read a list of names from a value of any shape.

    `inverted` says that the format writes "Family, Given", which settles the cases that could be two people.
    """
    if isinstance(value, dict) and "author" in value:
        value = value["author"]
    items = as_list(value)
    if items is None and isinstance(value, dict) and "value" not in value:
        items = [value]
    if items is not None:
        return _all_simple(items) or _in_items(items, inverted or len(items) > 1)
    if isinstance(value, str):
        value = value.replace("\xa0", " ")
        pieces = value.split(", ") if value.count(",") > 1 else _BETWEEN_NAMES.split(value)
        names = _all_simple(pieces) if len(pieces) > 1 else ()
        if names:
            return names
    if latex:
        return cleaned_names(in_bibtex(filled(value)))
    return cleaned_names(in_text(filled(value), inverted))


def people_in(value: Any) -> tuple[Name, ...]:
    """Give the names in a value that holds nothing else."""
    if is_too_deep(value, limits.NESTING) or len(str(value)) > _LONGEST_LIST or as_flag(filled(value)) is not None:
        return ()
    names = split_authors(value)
    for name in names:
        is_written_as_name = not (name.family.islower() or name.given.islower() or re.search(r"[\d:/!?]", name.text))
        if not name.is_group and (not is_written_as_name or len(name.text.split()) > _MOST_WORDS_OF_NAME):
            return ()
    return names


def _all_simple(items: list[Any]) -> tuple[Name, ...]:
    """Give the names, if none of them needs splitting or cleaning."""
    names = []
    for item in items:
        name = type(item) is str and _simple(item)
        if not name:
            return ()
        names.append(name)
    return tuple(names)


@lru_cache(maxsize=1 << 16)
def _simple(text: str) -> Name | None:
    if _SIMPLE_NAME.fullmatch(text) and not _NOT_SIMPLE.search(text):
        return guess_name(text)
    return None


def _in_items(items: list[Any], inverted: bool) -> tuple[Name, ...]:
    raw_names = []
    for item in items:
        raw_names += _in_item(item, inverted)
    return cleaned_names(raw_names)


def _in_item(item: Any, inverted: bool) -> list[RawName]:
    if isinstance(item, dict):
        return in_object(item)
    text = filled(item)
    if _simple(text) or (names_a_group(text) and not re.search("[(;；]", text)):
        return [RawName(text)]
    return in_text(one_line(text), inverted or is_turned_round(text), is_item=True)
