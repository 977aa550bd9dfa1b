"""What can be told of a column only by seeing all of it: how its cells list things, and whether it was read."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from generator.model.collection import SourceFile
from generator.model.fields import FieldTable
from generator.model.own_fields import is_reserved
from generator.model.problem import Problem, suggestion
from generator.model.project import Project
from generator.readers.entry import Fields
from generator.readers.headings import OWN
from generator.readers.normalise.by_type import SEPARATORS
from generator.readers.normalise.privacy import without_private
from generator.readers.normalise.values import as_list

_MOST_NAMED = 30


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


def unread_note(file: str, headings: Iterable[str]) -> Problem | None:
    names = [name for name in (without_private(str(heading))[:60] for heading in headings) if name.strip()]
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
