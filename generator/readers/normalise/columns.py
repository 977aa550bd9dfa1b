"""What can be told of a column only by seeing all of it: how it writes lists and numbers, and whether it was read."""

from collections import Counter
from collections.abc import Sequence

from generator.model.collection import SourceFile
from generator.model.fields import FieldTable
from generator.model.problem import Problem
from generator.readers.entry import Entry, Fields
from generator.readers.headings import OWN
from generator.readers.normalise.by_type import SEPARATORS, compact, is_ambiguous, readings
from generator.readers.normalise.values import as_list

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
    cells = [(entry, compact(entry.fields[key])) for entry in entries if isinstance(entry.fields.get(key), str)]
    doubtful = [(entry, text) for entry, text in cells if is_ambiguous(text)]
    if not doubtful:
        return
    possible_marks = (readings(text) for _, text in cells)
    marks = {mark for possible in possible_marks if len(possible) == 1 for mark in possible}
    with_point = [(entry, text) for entry, text in doubtful if "." in text]
    if with_point and file.format in _FORMATS_WITH_NUMBERS:
        marks.add(".")

    if len(marks) == 1:
        (mark,) = marks
        for entry, text in doubtful:
            entry.fields[key] = readings(text)[mark]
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
