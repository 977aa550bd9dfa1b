"""What can be told of a column only by seeing all of it: how it writes lists and numbers, and whether it was read."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from generator.model.collection import SourceFile
from generator.model.fields import FieldTable
from generator.model.options import is_reserved
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.entry import Entry, Fields
from generator.readers.headings import OWN
from generator.readers.normalise import numbers
from generator.readers.normalise.by_type import SEPARATORS
from generator.readers.normalise.values import as_list
from generator.readers.publication.private_text import fit_for_logs

_MOST_NAMED = 30
_FORMATS_WITH_NUMBERS = ("xlsx", "xls", "ods", "yaml", "markdown")  # Theirs reach us as text, with a decimal point.


def split_at_commas(records: Sequence[Fields], table: FieldTable) -> None:
    """A cell such as "Law, Ethics" is one category, unless the column has its parts in other company too."""
    for field in table.given:
        if field.type == "choices" and field.name != "keywords":  # Those are always split.
            name = OWN + field.name if field.own else field.name
            holders = [each for each in records if isinstance(each.get(name), str) and as_list(each[name]) is None]
            cells = {each[name] for each in holders}
            parts = Counter(part for cell in cells for part in set(_parts(cell)))
            recurring = sum(parts[part] > 1 for cell in cells if "," in cell for part in _parts(cell))
            alone = sum(parts[part] == 1 for cell in cells if "," in cell for part in _parts(cell))
            if recurring >= max(alone, 1) and not any(map(SEPARATORS.search, cells)):
                for each in holders:
                    each[name] = _parts(each[name])


def _parts(cell: str) -> list[str]:
    return [part.strip() for part in cell.split(",")]


def settle_numbers(entries: Sequence[Entry], table: FieldTable, file: SourceFile) -> None:
    """Read a number such as 1.200 by the decimal mark that the rest of its column has."""
    for field in table.own:
        if field.type == "number":
            _settle_column(entries, field.name, file)


def _settle_column(entries: Sequence[Entry], name: str, file: SourceFile) -> None:
    key = OWN + name
    cells = [(entry, numbers.compact(entry.fields[key])) for entry in entries if isinstance(entry.fields.get(key), str)]
    doubtful = [(entry, text) for entry, text in cells if numbers.is_ambiguous(text)]
    if not doubtful:
        return
    possible_marks = (numbers.readings(text) for _, text in cells)
    marks = {mark for possible in possible_marks if len(possible) == 1 for mark in possible}
    with_point = [(entry, text) for entry, text in doubtful if "." in text]
    if with_point and file.format in _FORMATS_WITH_NUMBERS:
        marks.add(".")

    if len(marks) == 1:
        (mark,) = marks
        for entry, text in doubtful:
            entry.fields[key] = numbers.readings(text)[mark]
    elif marks or len(with_point) < len(doubtful):
        for entry, text in doubtful:
            del entry.fields[key]
            message = f"the {name} '{text}' could have a decimal comma or point, or a thousands separator"
            advice = "write the whole column in one way, without separators. It was left out"
            file.problems.append(Problem(file.file, entry.line, f"{message}; {advice}"))
    else:
        entry, text = doubtful[0]
        message = f"the {name} '{text}' was read with a decimal point, though nothing in its column confirms that"
        advice = f"write it as {text}0 if that is right, and otherwise remove the column's thousands separators"
        file.problems.append(Problem(file.file, entry.line, f"{message}; {advice}"))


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
