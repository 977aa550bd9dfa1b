"""Checking what was read from a file against the file. A misread seldom fails: it gives papers that make no sense."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.model.collection import SourceFile
from generator.model.name import Name, names_a_group
from generator.model.options import is_reserved
from generator.model.paper import Record
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.headings import squash
from generator.readers.publication.private_text import fit_for_logs, shown
from generator.text.urls import DOI_PREFIX

_SAMPLE = 500  # The records that are judged.
_FIRST_AUTHORS = 10  # The names that are judged in each.

# What is plausible, in characters unless it says otherwise.
_LONGEST_TITLE = 400
_LONGEST_VENUE = 300
_LONGEST_BLURB = 300  # A longer abstract is a sign of a paper.
_MOST_WORDS_OF_PERSON = 7
_MOST_WORDS_OF_GROUP = 20
_MOST_WORDS_OF_JOB_TITLE = 4
_MOST_WORDS_OF_LABEL = 3  # Such as "Journal Article", in a column that was taken for titles.
_MOST_REPEATS = 4
_LEAST_LETTER_SHARE = 1 / 4
_MOST_GARBLED_SHARE = 1 / 5

# When to ask whether most of a file went unread.
_SMALLEST_FILE = 4000
_SMALLEST_RECORD = 100
_FEW_RECORDS = 3
_LEAST_READ_SHARE = 1 / 10

_MOST_HEADINGS_NAMED = 30

_CODE = re.compile(r"\\\w+|[\w-]*\d[\w-]*\d[\w-]{12,}")
_ADDRESS_OR_FILE = re.compile(rf"(?i)(?:https?://|www\.|{DOI_PREFIX})\S+|.*\w\.(?:pdf|docx?|html?|png|jpe?g|txt|py)")
_TIMES = re.compile(r"(?:dt)?(start|begin|end|finish)s?(?:at|date|time|datetime)?")
_SETTINGS = {"dependencies", "devdependencies", "lockfileversion", "permissions", "baseurl", "plugins", "remotetheme"}
_PERSONAL = {"email", "photo", "avatar", "role", "position", "affiliation", "office"}
_NO_TALK = re.compile(
    r"(?i)(?:coffee|tea|lunch|dinner|break|welcome|opening|closing|registration|reception|keynote|panel"
    r"|(?:poster |oral )?session)(?: \w+)?"
)


class _Doubt(NamedTuple):
    field: str
    line: int | None
    message: str


def check_plausibility(file: SourceFile, size: int, unread: Collection[str], columns: Mapping[str, str]) -> None:
    """Refuse a file that holds something other than papers, and warn of one that seems misread.

    `size` is the length of its text, and `unread` the headings that meant nothing to us.
    """
    if not file.records:
        return
    records = file.records[:: 1 + len(file.records) // _SAMPLE]
    what = _something_else(records, {squash(str(heading)) for heading in unread})
    if what and "title" not in columns:
        advice = "take it out of the sources, or if it does hold papers, name its title in the source's columns option"
        file.error = Problem(file.file, None, f"looks like {what}, not a list of papers; {advice}", "error")
        file.records = []
        return
    for field, line, message in (*_implausible_fields(records), *_mostly_unread(file, size)):
        # An owner who has named that column has looked at it.
        file.problems.append(Problem(file.file, line, message, "note" if field in columns else "warning"))


def _something_else(records: Sequence[Record], headings: set[str]) -> str | None:
    """Name the data, if it has titles but no sign of a paper, and its unread columns give it away."""
    first = records[0]
    if headings & _SETTINGS and len(records) == 1 and not (first.doi or first.venue or first.year):
        return "a program's settings"
    if any(each.authors or each.doi or each.arxiv or len(each.abstract.plain) > _LONGEST_BLURB for each in records):
        return None
    if _is_calendar(records, headings):
        return "a calendar"
    if "name" in headings and headings & _PERSONAL and all(map(_may_be_job_title, records)):
        return "a list of people"
    return None


def _is_calendar(records: Sequence[Record], headings: set[str]) -> bool:
    times = {found[1] for found in map(_TIMES.fullmatch, headings) if found}
    if times & {"start", "begin"} and (len(times) > 1 or headings & {"location", "room"}):
        return True
    breaks = [record for record in records if _NO_TALK.fullmatch(record.title.plain)]
    return len(breaks) > 1 and len(breaks) > len(records) / 2


def _may_be_job_title(record: Record) -> bool:
    return len(record.title.plain.split()) <= _MOST_WORDS_OF_JOB_TITLE and not (record.venue or record.year)


def _implausible_fields(records: Sequence[Record]) -> Iterator[_Doubt]:
    titles = Counter(record.title.plain for record in records)
    most_repeats = max(_MOST_REPEATS, len(records) / 2)

    def has_odd_title(record: Record) -> bool:
        title = record.title.plain
        is_label = titles[title] > most_repeats and len(title.split()) <= _MOST_WORDS_OF_LABEL
        return is_label or _is_odd_text(title, _LONGEST_TITLE)

    yield from _mostly_odd("title", records, lambda record: record.title.plain, has_odd_title)
    yield from _mostly_odd("authors", records, _first_authors, _has_odd_authors)
    yield from _mostly_odd("venue", records, lambda record: record.venue or "", _has_odd_venue)


def _mostly_odd(
    field: str, records: Sequence[Record], text_of: Callable[[Record], str], is_odd: Callable[[Record], bool]
) -> Iterator[_Doubt]:
    filled = list(filter(text_of, records))
    odd = list(filter(is_odd, filled))
    if len(odd) > len(filled) / 2:
        advice = "check the file's headings, or name the right one in the source's columns option"
        doubt = f"most of what was read as {field} does not look like it, such as this{shown(text_of(odd[0]))}"
        yield _Doubt(field, odd[0].origin.line, f"{doubt}; {advice}")


def _first_authors(record: Record) -> str:
    return ", ".join(name.text for name in record.authors[:5])


def _has_odd_authors(record: Record) -> bool:
    names = record.authors[:_FIRST_AUTHORS]
    return sum(map(_is_odd_name, names)) >= len(names) / 2


def _has_odd_venue(record: Record) -> bool:
    return _is_odd_text(record.venue or "", _LONGEST_VENUE)


def _is_odd_text(text: str, longest: int) -> bool:
    letters = sum(map(str.isalpha, text))
    is_garbled = text.count("\ufffd") + text.count("?") > 2 + len(text) * _MOST_GARBLED_SHARE
    is_code = text.startswith(("{'", '{"', "['", '["')) or bool(_CODE.fullmatch(text))
    is_wordless = letters < len(text) * _LEAST_LETTER_SHARE or text.lower() in ("true", "false", "yes")
    return len(text) > longest or is_wordless or is_garbled or is_code or bool(_ADDRESS_OR_FILE.fullmatch(text))


def _is_odd_name(name: Name) -> bool:
    text = name.text
    is_initials = not name.script and bool(re.fullmatch(r"(?:[A-Z]\.[ -]?)+|[A-Z]", text))
    most_words = _MOST_WORDS_OF_GROUP if names_a_group(text) else _MOST_WORDS_OF_PERSON
    return is_initials or len(text.split()) > most_words or bool(re.search(r"\d\d|[=<>{}\ufffd]|\?\?|://", text))


def _mostly_unread(file: SourceFile, size: int) -> Iterator[_Doubt]:
    """Doubt a file of which little was read, if its papers are bare or few. Exports rightly hold much else."""
    records = file.records
    if size < _SMALLEST_FILE or file.skipped or size < _SMALLEST_RECORD * len(records):
        return
    described = [record for record in records if record.authors or record.abstract]
    are_bare = len(described) < len(records) / 2
    are_few = len(records) <= _FEW_RECORDS and not any(each.doi or each.arxiv or each.openreview for each in records)
    has_front_matter = file.format == "markdown"  # The text under it is not meant to be read.
    if not (are_bare or (are_few and not has_front_matter)):
        return
    if sum(map(_size_of, records)) < size * _LEAST_READ_SHARE:
        found = "1 paper" if len(records) == 1 else f"{len(records):,} papers"
        advice = "check that it is the right file, and name its columns in the source's columns option"
        yield _Doubt("title", None, f"most of this file went unread: read as {file.format}, it gave {found}; {advice}")


def _size_of(record: Record) -> int:
    texts = [record.title.plain, record.abstract.plain, record.venue or "", *record.keywords, *record.categories]
    texts += [name.text for name in record.authors]
    texts += [link.url for link in record.links]
    texts += map(str, record.fields.values())
    return sum(map(len, texts))


def note_unread_columns(file: SourceFile, headings: Iterable[str]) -> None:
    """Name the columns that stay private, and show the option that would publish one."""
    names = [fit_for_logs(str(heading))[:60] for heading in headings]
    names = [name for name in names if name.strip()]
    if not names:
        return
    listed = ", ".join(names[:_MOST_HEADINGS_NAMED])
    if len(names) > _MOST_HEADINGS_NAMED:
        listed += f" and {len(names) - _MOST_HEADINGS_NAMED} more"
    example = next((name for name in names if name.lower() != "id"), names[0])
    line = f"fields: {{{_field_name_for(example)}: {{from: {json.dumps(example, ensure_ascii=False)}, type: text}}}}"
    message = f"these columns are not read, and stay private: {listed}. To publish one, add an option such as {line}"
    file.problems.append(Problem(file.file, None, message, "note"))


def _field_name_for(heading: str) -> str:
    word = re.sub(r"\W+", "_", heading.lower())
    word = re.sub(r"^[\d_]+|_$", "", word)[:30] or "extra"
    return f"our_{word}" if is_reserved(word) else word


def unfilled_fields(files: Sequence[SourceFile], unread: Iterable[str], project: Project) -> list[Problem]:
    """Report the owner's fields that no source fills. A misspelt heading would otherwise go unnoticed."""
    filled = {name for file in files for record in file.records for name in record.fields}
    problems = []
    for field in project.fields.own:
        if field.name in filled:
            continue
        message = f"no source has a value under '{field.headings[0]}' for the field '{field.name}'"
        hint = suggestion(field.headings[0], map(str, unread))
        if hint.endswith("?"):
            problems.append(project.option_problem(f"{message}; {hint}", field.name))
        elif not project.corrections_file:  # Corrections may be what fills it.
            problems.append(project.option_problem(message, field.name))
    return problems
