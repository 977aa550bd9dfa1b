"""Checking what was read from a file against the file. A misread seldom fails: it gives papers that make no sense."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.model.collection import SourceFile
from generator.model.name import Name, names_a_group
from generator.model.options import Source, is_reserved
from generator.model.paper import Record
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.headings import squash
from generator.readers.normalise.venues import YEAR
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

# When to doubt a file of which entries or their details were lost, and when to stop.
_FEWEST_TO_DOUBT = 3
_FEWEST_LOST_TO_STOP = 10
_MOST_LOST_QUIETLY = 0.02
_MOST_LOST = 1 / 2
_MOST_SKIPPED_PER_PAPER = 20
_MOST_UNSPLIT = 1 / 10

_MOST_HEADINGS_NAMED = 30
_MOST_LINES_NAMED = 5

_WRITTEN_OUT = ("markdown-list", "html-list", "text-list", "text")  # Formats whose entries have no named fields.
_PERSON = r"[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){1,2}"
_BYLINE = re.compile(rf"\bet\.? ?al\b|^{_PERSON}(?:[,;] | and | \([^()]+\)[,;] ){_PERSON}|^{_PERSON}, (?:[A-Z]\.)")
_DETAIL_IN_TITLE = re.compile(
    rf"\bet\.? ?al\b|https?://|[(\[][^()\[\]]*\b(?:19|20)\d\d[)\]]|[,.] \w*[A-Z]\w*[ ,]*(?:19|20)\d\d\b"
    rf"|^[A-Z]\w*[A-Z][-'’]\d\d [A-Z]|\b[A-Z]\. ?[A-Z][a-z]+, |(?:{_PERSON}, ){{3}}{_PERSON}"
)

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


def check_plausibility(file: SourceFile, size: int, unread: Collection[str], source: Source) -> None:
    """Refuse a file that holds something other than papers, and warn of one that seems misread.

    `size` is the length of its text, and `unread` the headings that meant nothing to us.
    """
    if not file.records:
        return
    records = file.records[:: 1 + len(file.records) // _SAMPLE]
    what = _something_else(records, {squash(str(heading)) for heading in unread})
    if what and "title" not in source.columns:
        advice = "take it out of the sources, or if it does hold papers, name its title in the source's columns option"
        file.error = Problem(file.file, None, f"looks like {what}, not a list of papers; {advice}", "error")
        file.records = []
        return
    remedy = _remedy(file)
    doubts = [*_implausible_fields(records, remedy), *_mostly_unread(file, size, remedy)]
    if file.format in _WRITTEN_OUT:
        doubts += _unsplit_details(records, remedy)
    elif source.patterns:
        doubts.append(_Doubt("", None, f"is read as {file.format}, so the source's pattern does not apply to it"))
    for field, line, message in doubts:
        # An owner who has named that column, or given a pattern, has looked at it.
        is_known = field in source.columns or bool(field and source.patterns)
        file.problems.append(Problem(file.file, line, message, "note" if is_known else "warning"))


def check_losses(file: SourceFile, read: int, unread_lines: Collection[int], source: Source) -> bool:
    """Compare the entries that were read with those that were not. Give False, and an error, if most are lost.

    `unread_lines` look like papers to the file's reader, which made none of them. Faulty entries have each been
    reported already. What the gate or the owner leaves out is no loss.
    """
    faulty = [problem for problem in file.skipped if problem.severity != "note"]
    lost = {*unread_lines, *(problem.line or 0 for problem in faulty)}
    if file.error or not read or file.format == "fetched":
        return True
    count = max(len(lost), len(faulty))
    share = count / (count + read)
    counted = f"{count:,} of {count + read:,} entries ({share:.0%})"
    if count >= _FEWEST_LOST_TO_STOP and share > _MOST_LOST:
        cause = faulty[0].message if len(faulty) > count / 2 else "it looks like a paper, but gave none"
        message = f"most of this file would be lost: {counted}, such as this one ({cause}); {_remedy(file)}"
        file.error = Problem(file.file, min(lost), message, "error")
        return False
    if len(unread_lines) >= _FEWEST_TO_DOUBT and share > _MOST_LOST_QUIETLY:
        lines = ", ".join(map(str, sorted(unread_lines)[:_MOST_LINES_NAMED]))
        message = f"{counted} look like papers but were not read as such, as on lines {lines}; {_remedy(file)}"
        file.problems.append(Problem(file.file, min(unread_lines), message))
    elif len(file.skipped) > max(_FEWEST_LOST_TO_STOP, _MOST_SKIPPED_PER_PAPER * read) and not _chooses(source):
        message = f"only {read:,} of {read + len(file.skipped):,} entries were taken for papers; {_remedy(file)}"
        file.problems.append(Problem(file.file, file.skipped[0].line, message))
    return True


def _chooses(source: Source) -> bool:
    return bool(source.sections or source.skip_sections or source.patterns)


def _remedy(file: SourceFile) -> str:
    if file.format not in _WRITTEN_OUT:
        return "check the file's headings, or name the right ones in the source's columns option"
    sections = "" if file.format == "text" else ", or choose headings with sections or skip_sections"
    return f"say how an entry is written in the source's pattern option{sections}"


def _unsplit_details(records: Sequence[Record], remedy: str) -> Iterator[_Doubt]:
    """Doubt a list whose titles or notes plainly hold what should be fields."""
    signs: dict[str, Callable[[Record], object]] = {
        "the title seems to hold authors, a venue or a link": lambda each: _DETAIL_IN_TITLE.search(each.title.plain),
        "the authors were not recognised": lambda each: not each.authors and _BYLINE.search(each.note.plain[:200]),
        "the year was not recognised": lambda each: not each.year and YEAR.search(each.note.plain[:80]),
    }
    for sign, is_shown_by in signs.items():
        odd = list(filter(is_shown_by, records))
        share = len(odd) / len(records)
        if len(odd) >= _FEWEST_TO_DOUBT and share > _MOST_UNSPLIT:
            yield _Doubt("title", odd[0].origin.line, f"in {share:.0%} of the entries, such as this, {sign}; {remedy}")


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


def _implausible_fields(records: Sequence[Record], remedy: str) -> Iterator[_Doubt]:
    titles = Counter(record.title.plain for record in records)
    most_repeats = max(_MOST_REPEATS, len(records) / 2)

    def has_odd_title(record: Record) -> bool:
        title = record.title.plain
        is_label = titles[title] > most_repeats and len(title.split()) <= _MOST_WORDS_OF_LABEL
        return is_label or _is_odd_text(title, _LONGEST_TITLE)

    tests: dict[str, tuple[Callable[[Record], str], Callable[[Record], bool]]] = {
        "title": (lambda record: record.title.plain, has_odd_title),
        "authors": (_first_authors, _has_odd_authors),
        "venue": (lambda record: record.venue or "", _has_odd_venue),
    }
    for field, (text_of, is_odd) in tests.items():
        filled = list(filter(text_of, records))
        odd = list(filter(is_odd, filled))
        if len(odd) > len(filled) / 2:
            doubt = f"most of what was read as {field} does not look like it, such as this{shown(text_of(odd[0]))}"
            yield _Doubt(field, odd[0].origin.line, f"{doubt}; {remedy}")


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


def _mostly_unread(file: SourceFile, size: int, remedy: str) -> Iterator[_Doubt]:
    """Doubt a file of which little was read, if its papers are bare or few. Exports rightly hold much else."""
    records = file.records
    if size < _SMALLEST_FILE or file.skipped or file.format == "orcid" or size < _SMALLEST_RECORD * len(records):
        return
    described = [record for record in records if record.authors or record.abstract or record.doi]
    are_bare = len(described) < len(records) / 2
    are_few = len(records) <= _FEW_RECORDS and not any(each.doi or each.arxiv or each.openreview for each in records)
    has_front_matter = file.format == "markdown"  # The text under it is not meant to be read.
    if not (are_bare or (are_few and not has_front_matter)):
        return
    if sum(map(_size_of, records)) < size * _LEAST_READ_SHARE:
        found = "1 paper" if len(records) == 1 else f"{len(records):,} papers"
        yield _Doubt("title", None, f"most of this file went unread: read as {file.format}, it gave {found}; {remedy}")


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
