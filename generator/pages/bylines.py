"""The marks beside authors' names, and what they mean."""

from collections import Counter
from collections.abc import Iterable

from generator.model.name import Name
from generator.pages.locale import Locale

_MARKS = {"*": "asterisk", "∗": "asterisk", "†": "dagger", "‡": "double_dagger", "✉": "envelope"}


def legend(bylines: Iterable[tuple[Name, ...]], text: Locale) -> list[tuple[str, str]]:
    """Each mark in these bylines, with its meaning. An asterisk on one name alone cannot mean equal contribution."""
    meanings: dict[tuple[str, str], None] = {}
    for names in bylines:
        if marked := [name.marks for name in names if name.marks]:
            for mark, bearers in Counter(mark for marks in marked for mark in dict.fromkeys(marks)).items():
                name = _MARKS.get(mark, "unknown")
                meanings[mark, text(f"legend.{'lone_asterisk' if name == 'asterisk' and bearers == 1 else name}")] = (
                    None
                )
    return list(meanings)
