"""Which column, key or field means what. Anything not named here or by the owner is never published."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.fields import Field, FieldTable
from generator.model.paper import WORK_FIELDS
from generator.model.problem import suggestion
from generator.readers.entry import Fields

# The prefix of the owner's own fields. A file need not have such a column, and its heading keeps its usual meaning.
OWN = "fields."

_TABLE = tomllib.loads(Path(__file__).with_name("headings.toml").read_text("utf-8"))
_HEADINGS = {field.name: field.headings for field in WORK_FIELDS} | _TABLE["ingredients"] | _TABLE["links"]
LINK_FIELDS = frozenset(_TABLE["links"])
_TELLING_LAST_WORDS = {"title", "abstract", "authors", "keywords", "doi", "venue"}
_OTHER_SUBJECTS = re.compile(r"(?i)session|book|series|short|job|track|review|conference|journal|source|has|num|count")
# Headings that people word in many ways.
_APPEARED = "(?:first |online )?(?:pub|publ|publish|published|publishing|publication|issued?|released?|online)"
_OUTLET = "(?:conference|conf|journal|workshop|venue|proceedings|book)"
_WORDINGS = {
    "date": f"{_APPEARED} (?:date|time|on|at)|date (?:of )?{_APPEARED}",
    "year": f"{_APPEARED} year|year (?:of )?{_APPEARED}|{_OUTLET} year",
    "venue": f"{_OUTLET}(?: (?:or )?{_OUTLET})+(?: name| title)?|name of (?:the )?(?:conference|journal)",
}
# These headings mean a field only in a file that has no better one for it.
_STAND_INS = {"name": "title", "summary": "abstract"}
_FOLLOW_VENUE = {field.name for field in WORK_FIELDS if field.follows == "venue"}
FIELD_NAMES = tuple(name for name in _HEADINGS if name not in (*_STAND_INS, "fields", "source", "venue_id"))
_EMPTY: tuple[object, ...] = (None, "", [], {})
# Decisions may stand in these fields, in the owner's own, and in any column that is not read.
_MAY_HOLD_DECISIONS = {"decision", "withdrawn", "status", "kind", "categories", "sessions", "award", "note"}
_DECISION_KEYS = ("decision", "outcome", "status", "value", "name")
_LONGEST_DECISION = 120
_LONGEST_HEADING = 80
_ON_GITHUB = ("github", "repo")
_REPOSITORY = re.compile(r"(?!(?i:n/a)$)[A-Za-z\d][A-Za-z\d-]{0,38}/[\w-][\w.-]{0,99}(?<!\.zip)", re.ASCII)
# The codes under which a record may give one value in several languages.
LANGUAGES = frozenset((
    "en", "ja", "jp", "zh", "cn", "ko", "de", "fr", "es", "pt", "it", "nl", "ru", "uk", "pl", "cs", "sv", "da",
    "fi", "nb", "tr", "ar", "fa", "he", "vi", "th", "el", "hu", "ro", "ca",
))  # fmt: skip
_CHOSEN, _GUESSED = -1, 1000  # The ranks of a heading that the owner names, and of one that is only like a known one.


@lru_cache(maxsize=4096)
def squash(heading: str) -> str:
    """Give a heading without case, accents, spacing or punctuation, and without OpenReview's wrapping."""
    bare = heading.strip().removeprefix("content.").removesuffix(".value")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare).lower()))


def _meanings_by_heading() -> dict[str, list[tuple[str, int]]]:
    """List each heading's fields and its rank there. "Journal" feeds both the venue and the citation."""
    meanings: dict[str, list[tuple[str, int]]] = {}
    for field, headings in _HEADINGS.items():
        for rank, heading in enumerate(headings):
            meanings.setdefault(squash(heading), []).append((field, rank))
    return meanings


_MEANINGS = _meanings_by_heading()


class _Match(NamedTuple):
    """A heading that feeds a field. Among those for one field, the lowest rank wins."""

    rank: int
    position: int
    field: str


class Plan(NamedTuple):
    """Where each field is among some headings: pairs of position and field, the best heading first."""

    steps: tuple[tuple[int, str], ...]
    fields: frozenset[str]  # What each heading chiefly means.
    constants: Fields  # What holds for every record under these headings.
    watched: tuple[tuple[int, str, str], ...]  # The position, heading and field of each possible decision column.
    unread: tuple[tuple[int, str], ...]  # The position and heading of each column that feeds no field.
    repositories: frozenset[int]  # The positions at which "owner/name" is a repository on GitHub.

    def spare(self, values: Sequence[Any]) -> dict[str, Any]:
        """Give a row's unread values, which column_contents.py may recognise."""
        return {heading: values[position] for position, heading in self.unread if values[position] not in _EMPTY}

    def cells(self, values: Sequence[Any]) -> tuple[tuple[str, str, str], ...]:
        """Give the cells of a row in which the gate looks for its decision."""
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
                if position in self.repositories and _REPOSITORY.fullmatch(str(value)):
                    value = f"https://github.com/{value}"
                fields.setdefault("links", []).append((field, value))
            elif field not in fields:
                fields[field] = value
        return fields


def _cell_value(value: Any) -> str:
    """Give the start of a value, or of the part of a list or an object that is likeliest to be a decision."""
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
def _plan(headings: tuple[str, ...], column_items: tuple[tuple[str, str], ...]) -> Plan:
    columns = {field: heading for field, heading in column_items if heading}  # An empty one only stops a guess.
    is_our_export = any(squash(heading) == "titlederived" for heading in headings)
    matches = []
    for position, heading in enumerate(headings):
        exported = _exported_meaning(heading, headings, columns) if is_our_export else []
        for field, rank in exported or _meanings(heading, columns):
            matches.append(_Match(rank, position, field))
    matches = _without_doubtful(matches)
    chief_fields = {match.position: match.field for match in reversed(matches)}

    constants: Fields = {}
    if is_our_export or "status" in columns:
        constants["exact_status"] = True
    unread = {
        position: heading for position, heading in enumerate(headings) if heading and position not in chief_fields
    }
    if is_our_export:
        unread = {}
    if unread:
        constants["unread"] = tuple(unread.values())

    matches.sort(key=lambda match: (match.rank, headings[match.position]))
    steps = tuple((match.position, match.field) for match in matches)
    watched = () if is_our_export else tuple(_watched(headings, steps))  # What we export has passed the gate.
    repositories = frozenset(position for position, _ in steps if squash(headings[position]).startswith(_ON_GITHUB))
    return Plan(steps, frozenset(chief_fields.values()), constants, watched, tuple(unread.items()), repositories)


def _without_doubtful(matches: list[_Match]) -> list[_Match]:
    """Drop the guesses and stand-ins that a better heading makes needless, and vague headings that lack support."""
    sure = {match.field for match in matches if match.rank < _GUESSED}
    # Many things have a name or a source. They mean a title and a venue only beside other signs of a paper.
    vague = set()
    if not sure & {"abstract", "summary", "authors"}:
        vague.add("name")
    if "venue" in sure or "authors" not in sure or not sure & {"year", "date"}:
        vague.add("source")
    present = {match.field for match in matches} - vague

    kept = []
    for match in matches:
        is_needless_guess = match.rank >= _GUESSED and match.field in sure
        is_needless_stand_in = _STAND_INS.get(match.field) in present
        if not (match.field in vague or is_needless_guess or is_needless_stand_in):
            kept.append(match._replace(field=_STAND_INS.get(match.field, match.field)))
    return kept


def _watched(headings: Sequence[str], steps: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str, str]]:
    read = {position for position, _ in steps}
    telling = {position: field for position, field in steps if field in _MAY_HOLD_DECISIONS or field.startswith(OWN)}
    telling |= {position: field for position, field in steps if field in ("decision", "status")}
    for position, heading in enumerate(headings):
        if position in telling or position not in read:
            yield position, str(heading) or f"column {position + 1}", telling.get(position, "")


def _exported_meaning(heading: str, headings: Sequence[str], columns: dict[str, str]) -> list[tuple[str, int]]:
    """Read a heading of our own export as the field of that name alone, unless the owner says otherwise."""
    if any(wanted == heading and not field.startswith(OWN) for field, wanted in columns.items()):
        return []
    if heading.startswith(OWN) and heading in columns:
        return [(heading, 0)]
    if OWN + heading in columns and OWN + heading not in headings:
        return [(OWN + heading, 0)]
    if heading in _HEADINGS and heading not in columns:
        return [(heading, 1)]  # Rank 0 is left for "category paths", which says more than "categories".
    return []


def _meanings(heading: str, columns: dict[str, str]) -> Iterator[tuple[str, int]]:
    """Give the fields that a heading feeds, with its rank among each one's headings."""
    named = [field for field, wanted in columns.items() if _comparable(wanted) == _comparable(heading)]
    chosen = [field for field in named if not field.startswith(OWN)]
    for field in chosen:
        yield field, _CHOSEN
    for field, rank in _usual_meanings(heading):
        has_other_column = field in columns or (field in _FOLLOW_VENUE and "venue" in columns)
        stays_keywords = field == "keywords" and chosen == ["categories"]
        has_other_use = (chosen and not stays_keywords) or (named and field in LINK_FIELDS)
        if not (has_other_column or has_other_use):
            yield field, rank
    for field in named:
        if field not in chosen:
            yield field, _CHOSEN


def _comparable(heading: str) -> str:
    """Squash a heading, unless it is all signs, such as "#"."""
    return squash(heading) or heading


def _usual_meanings(heading: str) -> list[tuple[str, int]]:
    if len(heading) > _LONGEST_HEADING:
        return []
    if squash(heading) in _MEANINGS:
        return _MEANINGS[squash(heading)]
    # Forms add hints, as in "Abstract (250 words)", and people add a word, as in "Talk title".
    bare = re.sub(r"[(\[].*", "", heading).strip()
    if squash(bare) in _MEANINGS:
        return [(field, _GUESSED) for field, _ in _MEANINGS[squash(bare)]]
    words = re.split(r"[ _]", bare.lower())
    if len(words) == 2 and words[1] in LANGUAGES:  # English is preferred, as it is among values keyed by language.
        return [(field, _GUESSED + (words[1] != "en")) for field, _ in _MEANINGS.get(words[0], ())]
    if len(words) == 2 and words[1] in _TELLING_LAST_WORDS and not _OTHER_SUBJECTS.search(words[0]):
        return [(words[1], _GUESSED + 1)]
    without_camel_case = re.sub("(?<=[a-z])(?=[A-Z])", " ", bare).lower()
    spelt = " ".join(re.findall("[a-z]+", without_camel_case))
    return [(field, _GUESSED + 1) for field, wording in _WORDINGS.items() if re.fullmatch(wording, spelt)]


def with_own_fields(columns: Mapping[str, str], table: FieldTable) -> dict[str, str]:
    """Add the owner's fields to a `columns` option. Raises ValueError if the option names an unknown field."""
    own = {field.name: field.headings[0] for field in table.own}
    for name in columns:
        if name not in FIELD_NAMES and name not in own:
            raise ValueError(f"unknown field '{name}' in columns; {suggestion(name, (*FIELD_NAMES, *own))}")
    own_columns = {OWN + name: columns.get(name, heading) for name, heading in own.items()}
    return own_columns | {name: heading for name, heading in columns.items() if name not in own}


def chooses(columns: Mapping[str, str], field: str) -> bool:
    """Tell whether the owner has named a field in `columns`, even with no heading, so that we must not guess it."""
    if field in ("year", "date"):
        return "year" in columns or "date" in columns
    return field in columns


def entry_key(field: Field) -> str:
    """Give the name under which an entry holds a field's value."""
    return OWN + field.name if field.own else field.name


def missing_column(columns: Mapping[str, str], headings: Sequence[str]) -> str | None:
    """Describe the first heading in the `columns` option that a file lacks."""
    present = set(map(_comparable, headings))
    for field, heading in columns.items():
        if heading and not field.startswith(OWN) and _comparable(heading) not in present:
            return f"has no column '{heading}' to read as {field}; {suggestion(heading, filter(None, headings))}"
    return None
