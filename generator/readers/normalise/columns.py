"""What can be told of a column only by seeing all of it: how it writes lists and numbers."""

from collections import Counter
from collections.abc import Sequence

from generator.model.collection import SourceFile
from generator.model.fields import FieldTable
from generator.model.problem import Problem
from generator.readers.entry import Entry, Fields
from generator.readers.headings import OWN, entry_key
from generator.readers.normalise.by_type import SEPARATORS, compact_number, is_ambiguous_number, number_readings
from generator.readers.normalise.values import as_list

_FORMATS_WITH_NUMBERS = ("xlsx", "xls", "ods", "yaml", "markdown")  # Theirs reach us as text, with a decimal point.


def split_at_commas(records: Sequence[Fields], table: FieldTable) -> None:
    """Split the cells of each column of labels in which commas separate them."""
    for field in table.given:
        if field.type != "choices" or field.name == "keywords":  # Keywords are always split.
            continue
        key = entry_key(field)
        with_text = [each for each in records if isinstance(each.get(key), str) and as_list(each[key]) is None]
        if _commas_separate({each[key] for each in with_text}):
            for each in with_text:
                each[key] = _parts(each[key])


def _commas_separate(cells: set[str]) -> bool:
    """Tell whether "Law, Ethics" is two labels. It is, if at least half of such parts occur in other cells too."""
    if any(map(SEPARATORS.search, cells)):
        return False
    cells_with: Counter[str] = Counter()
    parts = []
    for cell in cells:
        cells_with.update(set(_parts(cell)))
        if "," in cell:
            parts += _parts(cell)
    recurring = [part for part in parts if cells_with[part] > 1]
    return bool(recurring) and len(recurring) >= len(parts) / 2


def _parts(cell: str) -> list[str]:
    return [part.strip() for part in cell.split(",")]


def settle_numbers(entries: Sequence[Entry], table: FieldTable, file: SourceFile) -> None:
    """Read a number such as 1.200 by the decimal mark that the rest of its column has."""
    for field in table.own:
        if field.type == "number":
            _settle_column(entries, field.name, file)


def _settle_column(entries: Sequence[Entry], name: str, file: SourceFile) -> None:
    key = OWN + name
    doubtful = []
    marks: set[str] = set()  # The decimal marks that the column is known to have.
    for entry in entries:
        if not isinstance(entry.fields.get(key), str):
            continue
        text = compact_number(entry.fields[key])
        readings = number_readings(text)
        if len(readings) == 1:
            marks.update(readings)
        elif is_ambiguous_number(text):
            doubtful.append((entry, text))
    if not doubtful:
        return
    have_point = ["." in text for _, text in doubtful]
    if any(have_point) and file.format in _FORMATS_WITH_NUMBERS:
        marks.add(".")

    if len(marks) == 1:
        (mark,) = marks
        for entry, text in doubtful:
            entry.fields[key] = number_readings(text)[mark]
    elif marks or not all(have_point):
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
