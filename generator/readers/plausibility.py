"""A last look at what was read from a file. A misread seldom fails: it gives papers that make no sense."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from generator.model.collection import SourceFile
from generator.model.name import Name, names_a_group
from generator.model.options import is_reserved
from generator.model.paper import Record
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.headings import squash
from generator.readers.publication.private_text import fit_for_logs, shown
from generator.text.patterns import regex

_MOST_NAMED = 30
_SAMPLE = 500
_SMALLEST_FILE = 4000  # characters
_ADDRESS_OR_FILE = regex(r"(?i)(?:https?://|www\.|10\.\d{4,9}/)\S+|.*\w\.(?:pdf|docx?|html?|png|jpe?g|txt|py)")
_TIMES = regex(r"(?:dt)?(start|begin|end|finish)s?(?:at|date|time|datetime)?")
_SETTINGS = {"dependencies", "devdependencies", "lockfileversion", "permissions", "baseurl", "plugins", "remotetheme"}
_PERSONAL = {"email", "photo", "avatar", "role", "position", "affiliation", "office"}
_NO_TALK = regex(
    r"(?i)(?:coffee|tea|lunch|dinner|break|welcome|opening|closing|registration|reception|keynote|panel"
    r"|(?:poster |oral )?session)(?: \w+)?"
)


def check_plausibility(file: SourceFile, size: int, unread: Collection[str], columns: Mapping[str, str]) -> None:
    """`size` is the length of the file's text. May add warnings to the file, or refuse it."""
    if not file.records:
        return
    records = file.records[:: 1 + len(file.records) // _SAMPLE]
    headings = {squash(str(heading)) for heading in unread}
    if "title" not in columns and (what := _something_else(records, headings)):
        advice = "take it out of the sources, or if it does hold papers, name its title in the source's columns option"
        file.error = Problem(file.file, None, f"looks like {what}, not a list of papers; {advice}", "error")
        file.records = []
        return
    for field, line, doubt in (*_implausible(records), *_mostly_unread(file, size)):
        # Whoever has named that column has looked at it.
        file.problems.append(Problem(file.file, line, doubt, "note" if field in columns else "warning"))


def _something_else(records: Sequence[Record], headings: set[str]) -> str | None:
    """Other data has titles too, but no sign of a paper, and columns that give it away."""
    if headings & _SETTINGS and len(records) == 1 and not (records[0].doi or records[0].venue or records[0].year):
        return "a program's settings"
    if any(each.authors or each.doi or each.arxiv or len(each.abstract.plain) > 300 for each in records):
        return None
    times = {found[1] for found in map(_TIMES.fullmatch, headings) if found}
    is_timed = bool(times & {"start", "begin"}) and (len(times) > 1 or bool(headings & {"location", "room"}))
    if is_timed or 2 * sum(bool(_NO_TALK.fullmatch(each.title.plain)) for each in records) > max(len(records), 2):
        return "a calendar"
    are_short = all(len(each.title.plain.split()) < 5 and not (each.venue or each.year) for each in records)
    return "a list of people" if are_short and "name" in headings and headings & _PERSONAL else None


def _implausible(records: Sequence[Record]) -> Iterator[tuple[str, int | None, str]]:
    titles = Counter(record.title.plain for record in records)

    def is_odd_title(record: Record) -> bool:
        title = record.title.plain
        is_repeated = titles[title] > max(4, len(records) / 2) and len(title.split()) < 4
        return is_repeated or _is_odd_text(title, longest=400)

    tests: dict[str, tuple[Callable[[Record], str], Callable[[Record], bool]]] = {
        "title": (lambda record: record.title.plain, is_odd_title),
        "authors": (
            lambda record: ", ".join(name.text for name in record.authors[:5]),
            lambda record: 2 * sum(map(_is_odd_name, record.authors[:10])) >= len(record.authors[:10]),
        ),
        "venue": (lambda record: record.venue or "", lambda record: _is_odd_text(record.venue or "", longest=300)),
    }
    for field, (text_of, is_odd) in tests.items():
        filled = [record for record in records if text_of(record)]
        odd = list(filter(is_odd, filled))
        if 2 * len(odd) > len(filled):
            advice = "check the file's headings, or name the right one in the source's columns option"
            doubt = f"most of what was read as {field} does not look like it, such as this{shown(text_of(odd[0]))}"
            yield field, odd[0].origin.line, f"{doubt}; {advice}"


def _is_odd_text(text: str, longest: int) -> bool:
    letters = sum(map(str.isalpha, text))
    is_garbled = text.count("\ufffd") + text.count("?") > 2 + len(text) / 5
    is_code = text.startswith(("{'", '{"', "['", '["')) or bool(re.fullmatch(r"\\\w+|[\w-]*\d[\w-]*\d[\w-]{12,}", text))
    is_wordless = letters < len(text) / 4 or text.lower() in ("true", "false", "yes")
    return len(text) > longest or is_wordless or is_garbled or is_code or bool(_ADDRESS_OR_FILE.fullmatch(text))


def _is_odd_name(name: Name) -> bool:
    text = name.text
    is_initials = not name.script and bool(re.fullmatch(r"(?:[A-Z]\.[ -]?)+|[A-Z]", text))
    is_too_long = len(text.split()) > (20 if names_a_group(text) else 7)
    return is_initials or is_too_long or bool(re.search(r"\d\d|[=<>{}\ufffd]|\?\?|://", text))


def _mostly_unread(file: SourceFile, size: int) -> Iterator[tuple[str, int | None, str]]:
    """Exports carry references and reviews too, so little read is a bad sign only if the papers are bare or few."""
    records = file.records
    if size < _SMALLEST_FILE or file.skipped or size < 100 * len(records):
        return
    are_bare = 2 * sum(bool(record.authors or record.abstract) for record in records) < len(records)
    are_few = len(records) < 4 and not any(record.doi or record.arxiv or record.openreview for record in records)
    if are_bare or (are_few and file.format != "markdown"):  # The text under front matter is not meant to be read.
        read = sum(map(_size_of, records))
        if read < size / 10:
            found = f"{len(records):,} paper{'s' * (len(records) > 1)}"
            advice = "check that it is the right file, and name its columns in the source's columns option"
            yield "title", None, f"most of this file went unread: read as {file.format}, it gave {found}; {advice}"


def _size_of(record: Record) -> int:
    texts = (record.title.plain, record.abstract.plain, record.venue or "", *record.keywords, *record.categories)
    names, links = (name.text for name in record.authors), (link.url for link in record.links)
    return sum(map(len, (*texts, *names, *links, *map(str, record.fields.values()))))


def unread_note(file: str, headings: Iterable[str]) -> Problem | None:
    names = [name for name in (fit_for_logs(str(heading))[:60] for heading in headings) if name.strip()]
    if not names:
        return None
    listed = ", ".join(names[:_MOST_NAMED]) + (f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else "")
    example = next((name for name in names if name.lower() != "id"), names[0])
    word = re.sub(r"^[\d_]+|_$", "", re.sub(r"\W+", "_", example.lower()))[:30] or "extra"
    word = f"our_{word}" if is_reserved(word) else word
    line = f"fields: {{{word}: {{from: {json.dumps(example, ensure_ascii=False)}, type: text}}}}"
    message = f"these columns are not read, and stay private: {listed}. To publish one, add an option such as {line}"
    return Problem(file, None, message, "note")


def unfilled_fields(files: Sequence[SourceFile], unread: Iterable[str], project: Project) -> list[Problem]:
    """A misspelt heading in the `fields` option would otherwise cost every paper its value, without a word."""
    filled = {name for file in files for record in file.records for name in record.fields}
    problems = []
    for field in project.fields.own:
        hint = suggestion(field.headings[0], map(str, unread))
        if field.name not in filled and (hint.endswith("?") or not project.corrections_file):
            message = f"no source has a value under '{field.headings[0]}' for the field '{field.name}'"
            problems.append(project.option_problem(message + (f"; {hint}" if hint.endswith("?") else ""), field.name))
    return problems
