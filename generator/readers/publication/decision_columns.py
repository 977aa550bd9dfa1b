"""Finding the columns that hold decisions, by their headings and their values, and reading them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from generator.readers.headings import squash
from generator.readers.normalise.by_type import as_flag
from generator.readers.normalise.status import status_in
from generator.readers.publication.verdicts import (
    ACCEPTED,
    REJECTED,
    UNDECIDED,
    WITHDRAWN,
    is_in_review,
    is_own_word,
    plain_verdict_in,
    verdict_in,
)
from generator.text.patterns import regex

_DECISION = regex(
    r"(?:(?:final|paper|pc|chairs?|committee|editors?|editorial|meta|review|ac|our) )*"
    r"(?:decisions?|acceptance)(?: status)?"
    r"|accept(?:ed|ance)? (?:or )?(?:reject(?:ed|ion)?|decision|status|not)|a r"
    r"|entscheidung|décision|decisión|decisão|decisione|beslissing|decyzja|решение|[录錄]用(?:结果|情况|状态)|决定|採否"
)
_QUESTION = regex(r"\b(?:is|was|paper|submission) |是否| (?:y n|yes no|1 0|flag|for publication|for presentation)$")
_OUTCOME = regex(
    r"\b(?:outcome|result|verdict|decision|ergebnis|résultat|resultado|esito|результат)s?\b|结果|結果|결과"
)
_DATE = regex(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}.*|(?:\d\d? )?[A-Za-z]{3,9}\.? (?:\d\d?, )?\d{4}|\d{4}(?:-\d\d)?")
_RATE = regex(r".*\d ?\\?%.*|0\.\d+|\d+ ?/ ?\d+")
_REVIEWER = regex(r"\b(?:reviewers?|referees?|recommendations?|r\d|gutachter)\b|\breview \d")
_LETTERS = {"a": ACCEPTED, "r": REJECTED, "w": WITHDRAWN, "?": UNDECIDED}
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "nan", "none", "null")


class Heading(IntEnum):
    """How surely a heading names the decision. Only the surest of a file's decision columns count."""

    REVIEWER = 0  # One person's advice.
    OTHER = 1  # Its values alone must show it.
    OUTCOME = 2  # Such as "Result", which may as well hold measurements.
    DECISION = 3
    FINAL = 4
    CHOSEN = 5  # The owner has named it.


@dataclass(eq=False)
class Column:
    """A column that may hold decisions."""

    heading: str
    field: str  # What it is read as, if anything.
    values: set[str]  # Without the blanks.
    mapped: Mapping[str, str]  # The verdicts that the owner has given to values, which are in lower case.
    is_chosen: bool = False

    def __post_init__(self) -> None:
        spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", re.sub(r"[(\[].*", "", self.heading.removeprefix("content.")))
        self._words = " ".join(re.findall(r"[^\W_]+", spaced.removesuffix(".value").casefold()))
        self._asks = self._question()
        self.rank = self._rank()

    def _question(self) -> str | None:
        """The verdict that a yes means, under a heading such as "Accepted?" or "Withdrawn"."""
        if self.field == "withdrawn":
            return WITHDRAWN
        subject = _QUESTION.sub("", self._words)
        # Scraped lists of submissions note later withdrawals under this verb, and are meant to be published whole.
        if subject == "withdraw" or len(subject.removeprefix("not ").removeprefix("desk ").split()) != 1:
            return None
        return WITHDRAWN if subject in ("cancelled", "canceled") else plain_verdict_in(subject)

    def _rank(self) -> Heading:
        if self.is_chosen:
            return Heading.CHOSEN
        if self.field == "decision" or self._asks == ACCEPTED or _DECISION.fullmatch(self._words):
            return Heading.FINAL if "final" in self._words else Heading.DECISION
        if _REVIEWER.search(self._words):
            return Heading.REVIEWER
        return Heading.OUTCOME if _OUTCOME.search(self._words) else Heading.OTHER

    @property
    def is_veto(self) -> bool:
        """Whether it only marks the papers to leave out, as a column headed "Rejected" does."""
        return self._asks not in (None, ACCEPTED)

    def holds_decisions(self, values: Collection[str], is_bibliography: bool) -> bool:
        """Judges by these values, which may include those under the same heading in the source's other files."""
        if self.rank >= Heading.DECISION:
            return self.is_chosen or not self._is_about_acceptance(values)
        lowered = {value.casefold() for value in values}
        if {"a", "r"} <= lowered <= _LETTERS.keys():
            return True
        if values and all(as_flag(value) is not None for value in values):
            # Under "Outcome" these may be decisions, so the owner is asked.
            return bool(_OUTCOME.fullmatch(self._words)) and len(set(map(as_flag, values))) == 2
        return self._reads_as_decisions(values, is_bibliography)

    def _reads_as_decisions(self, values: Collection[str], is_bibliography: bool) -> bool:
        """Judges by words. Under most headings they must be those of a committee, not of an author or a reader."""
        plain = {self.mapped.get(value.casefold()) or plain_verdict_in(value) for value in values} - {None}
        if not plain and self.rank != Heading.OUTCOME:
            return False
        known = [value for value in values if value.casefold() in self.mapped or _is_known(value)]
        is_mostly_known = 2 * len(known) >= len(values)
        has_presentations = any(map(status_in, known))
        if {ACCEPTED, REJECTED} <= plain and self.rank == Heading.OUTCOME:
            return True
        if self.rank == Heading.OUTCOME:
            return is_mostly_known and bool(plain or has_presentations)
        # A committee writes "Accept", where an author writes "Accepted".
        if any(re.match(r"(?i)accept\b", value) for value in values):
            return is_mostly_known or REJECTED in plain or self.field == "status"
        if is_bibliography or any(map(is_own_word, values)):
            return False
        if {ACCEPTED, REJECTED} <= plain:
            return True
        if ACCEPTED in plain:
            held_back = (UNDECIDED,) if self.field == "status" else (UNDECIDED, REJECTED, WITHDRAWN)
            return is_mostly_known and any(verdict_in(each) in held_back and not is_in_review(each) for each in known)
        return is_mostly_known and has_presentations and not plain.isdisjoint((REJECTED, UNDECIDED))

    def _is_about_acceptance(self, values: Collection[str]) -> bool:
        """Bibliographies give the day on which a paper was accepted, and its venue's rate of acceptance."""
        are_figures = all(_DATE.fullmatch(value) or _RATE.fullmatch(value) for value in values)
        return "accept" in self._words and bool(values) and are_figures

    def verdict(self, value: str) -> str | None:
        """What a filled cell says, or None if that is not understood. A veto that is not used says ACCEPTED."""
        if value.casefold() in self.mapped:
            return self.mapped[value.casefold()]
        flag = as_flag(value)
        if self.is_veto:
            if flag is False:
                return ACCEPTED
            return self._asks if flag or _DATE.fullmatch(value) or verdict_in(value) == self._asks else None
        if flag is None:
            return _LETTERS.get(value.casefold()) or verdict_in(value)
        if self.rank < Heading.DECISION or (value.casefold() == "x" and not self._is_ticked_with_x()):
            return None
        return ACCEPTED if flag else REJECTED

    def _is_ticked_with_x(self) -> bool:
        """An x is a tick under "Accepted", but beside another sign for yes it may be a cross."""
        return self._asks == ACCEPTED and all(value.casefold() == "x" for value in self.values)


def _is_known(value: str) -> bool:
    return bool(plain_verdict_in(value)) or (len(value.split()) < 6 and verdict_in(value) is not None)


def is_blank(value: str) -> bool:
    return value.casefold() in _NOTHING


def decision_columns(
    columns: Sequence[Column], values_in_source: Mapping[str, set[str]], is_bibliography: bool
) -> list[Column]:
    """Those of a file's columns that hold its decisions. `values_in_source` goes by squashed heading."""
    found = []
    for column in columns:
        if column.is_veto:
            continue
        # A file of rejections alone, or of blanks, shows what it is only beside the others.
        elsewhere = values_in_source[squash(column.heading)]
        may_follow = column.field != "status" and elsewhere != column.values and all(map(_is_known, column.values))
        if column.holds_decisions(column.values, is_bibliography) or (
            may_follow and column.holds_decisions(elsewhere, is_bibliography)
        ):
            found.append(column)
    found = [column for column in found if column.values or column.is_chosen] or found
    surest = max((column.rank for column in found), default=None)
    return [column for column in found if column.rank == surest]
