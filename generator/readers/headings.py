"""Which column, key or field means what. Anything not named here or by the owner is never published."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.fields import FieldTable
from generator.model.paper import WORK_FIELDS
from generator.model.problem import suggestion
from generator.readers.entry import Fields
from generator.text.patterns import regex

# Before a name in `columns`, this marks a column that a file need not have, and whose heading keeps its usual meaning.
OWN = "fields."

_TABLE = tomllib.loads(Path(__file__).with_name("headings.toml").read_text("utf-8"))
_HEADINGS = {field.name: field.headings for field in WORK_FIELDS} | _TABLE["ingredients"] | _TABLE["links"]
LINK_FIELDS = frozenset(_TABLE["links"])
_TELLING_LAST_WORDS = {"title", "abstract", "authors", "keywords", "doi", "venue"}
_OTHER_SUBJECTS = regex(r"(?i)session|book|series|short|job|track|review|conference|journal|source|has|num|count")
# Headings that people word in many ways.
_APPEARED = "(?:first |online )?(?:pub|publ|publish|published|publishing|publication|issued?|released?|online)"
_OUTLET = "(?:conference|conf|journal|workshop|venue|proceedings|book)"
_WORDINGS = {
    "date": f"{_APPEARED} (?:date|time|on|at)|date (?:of )?{_APPEARED}",
    "year": f"{_APPEARED} year|year (?:of )?{_APPEARED}|{_OUTLET} year",
    "venue": f"{_OUTLET}(?: (?:or )?{_OUTLET})+(?: name| title)?|name of (?:the )?(?:conference|journal)",
}
_STAND_INS = {"name": "title", "summary": "abstract"}
_FOLLOW_VENUE = {field.name for field in WORK_FIELDS if field.follows == "venue"}
FIELD_NAMES = tuple(name for name in _HEADINGS if name not in (*_STAND_INS, "fields", "source", "venue_id"))
_EMPTY: tuple[object, ...] = (None, "", [], {})
# Decisions may stand in these fields, in the owner's own, and in any column that is not read.
_MAY_HOLD_DECISIONS = {"decision", "withdrawn", "status", "kind", "categories", "sessions", "award", "note"}
_DECISION_KEYS = ("decision", "outcome", "status", "value", "name")
_LONGEST_DECISION = 120
_CHOSEN, _GUESSED = -1, 1000  # The ranks of a heading that the owner names, and of one that is only like a known one.


@lru_cache(maxsize=4096)
def squash(heading: str) -> str:
    """A heading without case, accents, spacing or punctuation, and without OpenReview's wrapping."""
    bare = heading.strip().removeprefix("content.").removesuffix(".value")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare).lower()))


# A heading may feed several fields, as "journal" does the venue and the citation.
_MEANINGS: dict[str, list[tuple[str, int]]] = {}
for _field, _headings in _HEADINGS.items():
    for _rank, _heading in enumerate(_headings):
        _MEANINGS.setdefault(squash(_heading), []).append((_field, _rank))


class Plan(NamedTuple):
    """Where each field is among some headings: pairs of position and field, the best heading first."""

    steps: tuple[tuple[int, str], ...]
    fields: frozenset[str]  # What each heading chiefly means.
    constants: Fields  # What holds for every record under these headings.
    watched: tuple[tuple[int, str, str], ...]  # The position, heading and field of each possible decision column.

    def cells(self, values: Sequence[Any]) -> tuple[tuple[str, str, str], ...]:
        """What the gate needs of a row to find its decision."""
        return tuple((heading, field, _cell_value(values[position])) for position, heading, field in self.watched)

    def pick(self, values: Sequence[Any]) -> Fields:
        fields = self.constants.copy()
        if self.watched:
            fields["cells"] = self.cells(values)
        for position, field in self.steps:
            value = values[position]
            if value in _EMPTY:
                continue
            # A column called "paper" holds either the paper's title or its address.
            if field in ("paper", "title") and _is_address(value) != (field == "paper"):
                continue
            if field in LINK_FIELDS:
                fields.setdefault("links", []).append((field, value))
            elif field not in fields:
                fields[field] = value
        return fields


def _cell_value(value: Any) -> str:
    """The start of a value, or of the part of a list or an object that is likeliest to be a decision."""
    while isinstance(value, list | dict):
        if isinstance(value, dict):
            value = [value[key] for key in _DECISION_KEYS if key in value] or list(value.values())
        value = value[0] if value else None
    return "" if value is None else str(value)[:_LONGEST_DECISION]


def _is_address(value: object) -> bool:
    return isinstance(value, str) and value.startswith(("https://", "http://")) and " " not in value.strip()


def plan_for(headings: Sequence[str], columns: Mapping[str, str]) -> Plan:
    return _plan(tuple(headings), tuple(columns.items()))


@lru_cache(maxsize=2048)
def _plan(headings: tuple[str, ...], columns: tuple[tuple[str, str], ...]) -> Plan:
    is_our_export = any(squash(heading) == "titlederived" for heading in headings)
    ranked = [
        (rank, position, field)
        for position, heading in enumerate(headings)
        for field, rank in (is_our_export and _exported_meaning(heading, headings, dict(columns)))
        or _meanings(heading, dict(columns))
    ]
    sure = {field for rank, _, field in ranked if rank < _GUESSED}
    if not sure & {"abstract", "summary", "authors"}:
        ranked = [step for step in ranked if step[2] != "name"]  # Too many things have a name.
    if "venue" in sure or "authors" not in sure or not sure & {"year", "date"}:
        ranked = [step for step in ranked if step[2] != "source"]  # And a source.
    present = {field for _, _, field in ranked}
    ranked = [
        (rank, position, _STAND_INS.get(field, field))
        for rank, position, field in ranked
        if (rank < _GUESSED or field not in sure) and _STAND_INS.get(field) not in present
    ]
    chief = {position: field for _, position, field in reversed(ranked)}
    constants: Fields = {"exact_status": True} if is_our_export or "status" in dict(columns) else {}
    unread = tuple(heading for position, heading in enumerate(headings) if heading and position not in chief)
    if unread and not is_our_export:
        constants["unread"] = unread
    ranked.sort(key=lambda step: (step[0], headings[step[1]]))
    steps = tuple((position, field) for _, position, field in ranked)
    watched = () if is_our_export else tuple(_watched(headings, steps))  # What we export has passed the gate.
    return Plan(steps, frozenset(chief.values()), constants, watched)


def _watched(headings: Sequence[str], steps: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str, str]]:
    read = {position for position, _ in steps}
    telling = {position: field for position, field in steps if field in _MAY_HOLD_DECISIONS or field.startswith(OWN)}
    telling |= {position: field for position, field in steps if field in ("decision", "status")}
    for position, heading in enumerate(headings):
        if position in telling or position not in read:
            yield position, str(heading) or f"column {position + 1}", telling.get(position, "")


def _exported_meaning(heading: str, headings: Sequence[str], columns: dict[str, str]) -> list[tuple[str, int]]:
    """In our own exports each field goes by its name, and means nothing else, unless the owner says otherwise."""
    if any(wanted == heading and not field.startswith(OWN) for field, wanted in columns.items()):
        return []
    if heading.startswith(OWN) and heading in columns:
        return [(heading, 0)]
    if OWN + heading in columns and OWN + heading not in headings:
        return [(OWN + heading, 0)]
    return [(heading, 1)] if heading in _HEADINGS and heading not in columns else []  # After "category paths".


def _meanings(heading: str, columns: dict[str, str]) -> Iterator[tuple[str, int]]:
    """The fields that a heading feeds, with its rank among each one's headings."""
    named = [field for field, wanted in columns.items() if (squash(wanted) or wanted) == (squash(heading) or heading)]
    chosen = [field for field in named if not field.startswith(OWN)]
    yield from ((field, _CHOSEN) for field in chosen)
    for field, rank in _usual_meanings(heading):
        is_replaced = field in columns or (field in _FOLLOW_VENUE and "venue" in columns)
        is_taken = (chosen and (field, chosen) != ("keywords", ["categories"])) or (named and field in LINK_FIELDS)
        if not (is_replaced or is_taken):
            yield field, rank
    yield from ((field, _CHOSEN) for field in named if field not in chosen)


def _usual_meanings(heading: str) -> list[tuple[str, int]]:
    if len(heading) > 80:
        return []
    if meanings := _MEANINGS.get(squash(heading)):
        return meanings
    # Forms add hints, as in "Abstract (250 words)", and people add a word, as in "Talk title".
    bare = re.sub(r"[(\[].*", "", heading).strip()
    if meanings := _MEANINGS.get(squash(bare)):
        return [(field, _GUESSED) for field, _ in meanings]
    words = re.split(r"[ _]", bare.lower())
    if len(words) == 2 and words[1] in _TELLING_LAST_WORDS and not _OTHER_SUBJECTS.search(words[0]):
        return [(words[1], _GUESSED + 1)]
    spelt = " ".join(re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).lower()))
    return [(field, _GUESSED + 1) for field, wording in _WORDINGS.items() if re.fullmatch(wording, spelt)]


def with_own_fields(columns: Mapping[str, str], table: FieldTable) -> dict[str, str]:
    """A `columns` option, with the owner's fields added. Raises ValueError if it names no field."""
    own = {field.name: field.headings[0] for field in table.own}
    for name in columns:
        if name not in FIELD_NAMES and name not in own:
            raise ValueError(f"unknown field '{name}' in columns; {suggestion(name, (*FIELD_NAMES, *own))}")
    return {OWN + name if name in own else name: heading for name, heading in {**own, **columns}.items()}


def missing_column(columns: Mapping[str, str], headings: Sequence[str]) -> str | None:
    """A message about the first heading in the `columns` option that a file lacks."""
    present = {squash(heading) or heading for heading in headings}
    for field, heading in columns.items():
        if not field.startswith(OWN) and (squash(heading) or heading) not in present:
            return f"has no column '{heading}' to read as {field}; {suggestion(heading, filter(None, headings))}"
    return None
