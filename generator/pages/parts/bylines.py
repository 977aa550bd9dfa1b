"""What goes with authors' names: their marks, what those mean, and "et al."."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from generator.model.name import Name
from generator.model.paper import Paper
from generator.pages.locale.strings import Locale

# A collaboration has thousands of authors. Past this many, the paper's page folds them, and copies for machines stop.
LONGEST_BYLINE = 100

_MARKS = {"*": "asterisk", "∗": "asterisk", "†": "dagger", "‡": "double_dagger", "✉": "envelope"}


def et_al(paper: Paper, text: Locale) -> str:
    """The end of a byline whose source says that there are more authors."""
    return text("row.et_al") if paper.authors and paper.et_al_after == len(paper.authors) else ""


def fold_of(paper: Paper, text: Locale) -> dict[str, object] | None:
    """Where the paper's page folds its byline, and the label that unfolds it."""
    more = len(paper.authors) - LONGEST_BYLINE
    return {"after": LONGEST_BYLINE, "label": text("row.more_authors", count=more)} if more > 0 else None


def with_short_byline(paper: Paper) -> Paper:
    """For a citation, which then ends its authors with "and others"."""
    if len(paper.authors) <= LONGEST_BYLINE:
        return paper
    editors = paper.editors[:LONGEST_BYLINE] if paper.editors == paper.authors else paper.editors
    return replace(paper, authors=paper.authors[:LONGEST_BYLINE], editors=editors, et_al_after=LONGEST_BYLINE)


def legend(bylines: Iterable[tuple[Name, ...]], text: Locale) -> list[list[str]]:
    """Each mark in these bylines, with its meaning. An asterisk on one name alone cannot mean equal contribution."""
    meanings = []
    for names in bylines:
        marks = [mark for name in names if name.marks for mark in dict.fromkeys(name.marks)]
        if not marks:
            continue
        for mark, bearers in Counter(marks).items():
            meaning = _MARKS.get(mark, "unknown")
            if meaning == "asterisk" and bearers == 1:
                meaning = "lone_asterisk"
            meanings.append((mark, text(f"legend.{meaning}")))
    return [list(pair) for pair in dict.fromkeys(meanings)]
