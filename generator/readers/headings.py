"""Which column, key or field means what. Anything not named here is never published."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.problem import InputError, suggestion
from generator.readers.entry import Fields

_TABLE = tomllib.loads(Path(__file__).with_name("headings.toml").read_text("utf-8"))
LINK_FIELDS = frozenset(_TABLE["links"])
_TELLING_LAST_WORDS = {"title", "abstract", "authors", "keywords"}
_OTHER_SUBJECTS = re.compile(r"(?i)session|book|series|short|job|track|review|conference|journal|source|has|num|count")
_STAND_INS = {"name": "title", "summary": "abstract"}
FIELD_NAMES = tuple(name for name in (*_TABLE["fields"], *LINK_FIELDS) if name not in _STAND_INS)
_EMPTY: tuple[object, ...] = (None, "", [], {})


@lru_cache(maxsize=4096)
def squash(heading: str) -> str:
    """A heading without case, accents, spacing or punctuation, and without OpenReview's wrapping."""
    bare = heading.strip().removeprefix("content.").removesuffix(".value")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare).lower()))


_MEANINGS = {
    squash(heading): (field, rank)
    for section in (_TABLE["fields"], _TABLE["links"])
    for field, headings in section.items()
    for rank, heading in enumerate(headings)
}
_GUESSED = 1000  # The rank of a heading that is only like a known one.


class Plan(NamedTuple):
    """Where each field is among some headings: pairs of position and field, the best heading first."""

    steps: tuple[tuple[int, str], ...]
    exact_status: bool

    @property
    def fields(self) -> set[str]:
        return {field for _, field in self.steps}

    def pick(self, values: Sequence[Any]) -> Fields:
        fields: Fields = {"exact_status": True} if self.exact_status else {}
        for position, field in self.steps:
            value = values[position]
            if value in _EMPTY:
                continue
            if field in LINK_FIELDS:
                fields.setdefault("links", []).append((field, value))
            elif field not in fields:
                fields[field] = value
        return fields


def plan_for(headings: Sequence[str], columns: Mapping[str, str]) -> Plan:
    return _plan(tuple(headings), tuple(columns.items()))


@lru_cache(maxsize=2048)
def _plan(headings: tuple[str, ...], columns: tuple[tuple[str, str], ...]) -> Plan:
    chosen = {squash(heading) or heading: field for field, heading in columns}
    ranked = []
    for position, heading in enumerate(headings):
        if field := chosen.get(squash(heading) or heading):
            ranked.append((-1, position, field))
        elif (meaning := _meaning(heading)) and meaning[0] not in chosen.values():
            ranked.append((meaning[1], position, meaning[0]))
    sure = {field for rank, _, field in ranked if rank < _GUESSED}
    if not sure & {"abstract", "summary", "authors"}:
        ranked = [step for step in ranked if step[2] != "name"]  # Too many things have a name.
    present = {field for _, _, field in ranked}
    steps = tuple(
        (position, _STAND_INS.get(field, field))
        for rank, position, field in sorted(ranked, key=lambda step: (step[0], headings[step[1]]))
        if (rank < _GUESSED or field not in sure) and _STAND_INS.get(field) not in present
    )
    return Plan(steps, "title_derived" in sure or "status" in chosen.values())


def _meaning(heading: str) -> tuple[str, int] | None:
    if len(heading) > 80:
        return None
    if meaning := _MEANINGS.get(squash(heading)):
        return meaning
    # Forms add hints, as in "Abstract (250 words)", and people add a word, as in "Talk title".
    bare = re.sub(r"[(\[].*", "", heading).strip()
    if meaning := _MEANINGS.get(squash(bare)):
        return meaning[0], _GUESSED
    words = re.split(r"[ _]", bare.lower())
    if len(words) == 2 and words[1] in _TELLING_LAST_WORDS and not _OTHER_SUBJECTS.search(words[0]):
        return words[1], _GUESSED + 1
    return None


def check_columns(columns: Mapping[str, str], config_name: str) -> None:
    for field in columns:
        if field not in FIELD_NAMES:
            raise InputError(config_name, None, f"unknown field '{field}' in columns; {suggestion(field, FIELD_NAMES)}")


def missing_column(columns: Mapping[str, str], headings: Sequence[str]) -> str | None:
    """A message about the first heading in the `columns` option that a file lacks."""
    present = {squash(heading) or heading for heading in headings}
    for field, heading in columns.items():
        if (squash(heading) or heading) not in present:
            return f"has no column '{heading}' to read as {field}; {suggestion(heading, filter(None, headings))}"
    return None
