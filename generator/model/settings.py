"""Declaring a table of settings, each with its default and the way to read it in one place."""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, field, fields
from typing import Any, TypeVar

from generator.model.problem import suggestion

Shape = TypeVar("Shape")
Reader = Callable[[Any], Any]  # Gives the setting's value, or raises Unexpected or BadSetting.


class Unexpected(Exception):
    """A value of the wrong sort. The argument says what was expected."""


class BadSetting(Exception):
    """A setting that cannot be used. `trail` has the names that lead to it, outermost first."""

    def __init__(self, message: str, *trail: str) -> None:
        self.message, self.trail = message, trail


def setting(read: Reader, default: Any = MISSING, written: str | None = None) -> Any:
    """Declare a dataclass's attribute as a setting. `written` is its name in the file, if Python reserves that."""
    metadata = {"read": read, "written": written}
    if isinstance(default, dict):
        return field(default_factory=dict, metadata=metadata)
    return field(default=default, metadata=metadata)


def read_settings(shape: type[Shape], table: object, what: str) -> Shape:
    """Read a table into a dataclass of settings. `what` is how messages speak of one, as in "source option"."""
    if not isinstance(table, Mapping):
        raise BadSetting(f"expected {what}s as 'name: value' lines, found {table!r}")
    known = {each.metadata["written"] or each.name: each for each in fields(shape) if each.metadata}  # type: ignore[arg-type]
    values = {}
    for name, value in table.items():
        if name not in known:
            raise BadSetting(f"unknown {what} '{name}'; {suggestion(str(name), known)}", str(name))
        try:
            if value is not None:
                values[known[name].name] = known[name].metadata["read"](value)
        except Unexpected as expected:
            raise BadSetting(f"{what} '{name}' must be {expected}, not {value!r}", name) from None
        except BadSetting as inner:
            raise BadSetting(inner.message, name, *inner.trail) from None
    for name, each in known.items():
        if each.default is MISSING and each.default_factory is MISSING and each.name not in values:
            raise BadSetting(f"a {what.removesuffix(' option')} needs a '{name}'")
    return shape(**values)


def expecting(expected: str, is_valid: Callable[[Any], object]) -> Reader:
    def read(value: Any) -> Any:
        if not is_valid(value):
            raise Unexpected(expected)
        return value

    return read


def one_of(*words: str) -> Reader:
    return expecting(f"{', '.join(words[:-1])} or {words[-1]}", lambda value: value in words)


def each_of(read: Reader) -> Reader:
    """A list. A single value stands for a list of one."""
    return lambda value: tuple(map(read, value if isinstance(value, list) else [value]))


def table_of(read: Reader, expected: str) -> Reader:
    def read_table(table: Any) -> dict[str, Any]:
        if not (isinstance(table, dict) and all(map(is_text, table))):
            raise Unexpected(expected)
        try:
            return {name: read(value) for name, value in table.items()}
        except Unexpected:
            raise Unexpected(expected) from None

    return read_table


def is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_address(value: Any) -> bool:
    return is_text(value) and bool(re.match("https?://", value))


def _is_encoding(value: Any) -> bool:
    try:
        return is_text(value) and "a".encode(value).decode(value, "replace") == "a"
    except (LookupError, ValueError):
        return False


TEXT = expecting("text", is_text)
PATH = expecting("a path", is_text)
SWITCH = expecting("true or false", lambda value: isinstance(value, bool))
COUNT = expecting("a whole number above 0", lambda value: type(value) is int and value > 0)
ENCODING = expecting("the name of an encoding, such as cp1250, mac_roman or shift_jis", _is_encoding)
ADDRESS = expecting("an http(s) address", _is_address)
# The host comes before the first {}, so that no value can choose it.
URL_PATTERN = expecting(
    "an http(s) address with {} after its host, such as https://example.org/{}",
    lambda value: is_text(value) and re.match(r"https?://[^/{}\s]+/\S*\{\}\S*$", value),
)
