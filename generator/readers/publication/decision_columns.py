"""Finding the columns that hold decisions, and reading them.

A column's heading is of one `Heading` kind, and its values give some kinds of `Evidence`. Two tables say which
evidence each kind of heading needs: one for a list of submissions, and a stricter one for a bibliography.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, IntEnum, auto
from typing import NamedTuple

from generator.readers.headings import OWN, squash
from generator.readers.normalise.status import status_in
from generator.readers.normalise.values import as_flag
from generator.readers.publication.verdicts import (
    ACCEPTED,
    PRIVATE,
    REJECTED,
    UNDECIDED,
    WITHDRAWN,
    bare_verdict_in,
    is_in_review,
    is_marked_private,
    is_own_word,
    plain_verdict_in,
    says_accepted,
    says_refused,
    verdict_in,
)


class TableKind(Enum):
    """What the rows of a table are."""

    ONE_EVENT = auto()  # All have the same venue and year.
    BIBLIOGRAPHY = auto()  # A lab's or a reader's papers, from many places.
    UNKNOWN = auto()


class Heading(IntEnum):
    """How surely a heading names the decision. Only the surest of a table's decision columns count."""

    REVIEWER = auto()  # One person's advice.
    OTHER = auto()
    REMARKS = auto()  # Such as "Notes" or "Session": about the paper, but not meant for its decision.
    MENTION = auto()  # It has a word for a decision, but may be about something else, as "Ethics approved" is.
    STATUS = auto()
    OUTCOME = auto()  # Such as "Result", which may as well hold measurements.
    DECISION = auto()
    FINAL = auto()
    CHOSEN = auto()  # The owner has named it.


class Evidence(Flag):
    """What a column's values show."""

    NONE = 0
    COMMITTEE = auto()  # "Accept", where an author would write "Accepted".
    VERDICTS = auto()  # Both an acceptance and a rejection, in words that mean nothing else.
    OPPOSITES = auto()  # Both, in words that have other uses: Approved and Denied, or A and R.
    CONTRAST = auto()  # Accepted beside Pending, or Poster beside Waitlist.
    ACCEPTANCE = auto()  # Some rows say that they are accepted, or some are presented while others wait.
    OUTCOMES = auto()  # Mostly verdicts or ways of presenting.
    ANSWERS = auto()  # Both yes and no, which could answer any question.
    CODES = auto()  # A few words that recur, none of which we know.


class _Needs(NamedTuple):
    sure: Evidence  # Any of this makes it a column of decisions.
    doubtful: Evidence = Evidence.NONE  # With only this, the owner must say what its values mean.


_PLAIN = Evidence.COMMITTEE | Evidence.VERDICTS | Evidence.CONTRAST
_WORDED = _PLAIN | Evidence.OPPOSITES
_AMONG_SUBMISSIONS = {
    Heading.REVIEWER: _Needs(_PLAIN, Evidence.OPPOSITES),
    Heading.OTHER: _Needs(_PLAIN, Evidence.OPPOSITES),
    Heading.REMARKS: _Needs(_WORDED),
    Heading.MENTION: _Needs(_WORDED, Evidence.ANSWERS),
    Heading.STATUS: _Needs(_WORDED | Evidence.ACCEPTANCE, Evidence.ANSWERS),
    Heading.OUTCOME: _Needs(_WORDED | Evidence.ACCEPTANCE | Evidence.OUTCOMES, Evidence.ANSWERS | Evidence.CODES),
}
_IN_A_BIBLIOGRAPHY = {
    Heading.REVIEWER: _Needs(Evidence.COMMITTEE),
    Heading.OTHER: _Needs(Evidence.COMMITTEE),
    Heading.REMARKS: _Needs(Evidence.COMMITTEE),
    Heading.MENTION: _Needs(Evidence.COMMITTEE, Evidence.VERDICTS),
    Heading.STATUS: _Needs(Evidence.COMMITTEE),
    Heading.OUTCOME: _Needs(_PLAIN, Evidence.OPPOSITES),
}

# Words that leave a heading's meaning as it is, and a tail such as "for OwlConf".
_QUALIFIERS = re.compile(
    r"\b(?:final|overall|current|paper|submission|abstract|pc|tpc|program(?:me)?|committee|chairs?|editors?|editorial"
    r"|meta|review|ac|our|the|is|was|round|phase|flag|y n|yes no|\d+)\b|\b(?:for|to|at|in|as)\b.*"
    r"|是否|最终|审稿|评审|论文"
)
_DECISION_WORDS = (
    r"decisions?|accept(?:ed|ance)?|approv(?:ed?|al)|admitted|entscheidung|décision|decisión|decisão|decisione"
    r"|beslissing|besluit|beslut|decyzja|rozhodnutí|решение"
)
_OUTCOME_WORDS = "outcome|result|verdict|ergebnis|résultat|resultado|esito|результат"
_HEADINGS = {
    Heading.DECISION: re.compile(
        rf"(?:{_DECISION_WORDS})(?: status| decision| result)?|acc(?:ept(?:ed|ance)?)? (?:or )?(?:rej\w*|not)|a r"
        r"|[录錄]用(?:结果|情况|状态)|决定|採否"
    ),
    Heading.OUTCOME: re.compile(rf"(?:{_OUTCOME_WORDS})s?|结果|結果|결과"),
    Heading.STATUS: re.compile(
        "status|state|stage|stand|statut|état|estado|situação|stato|stav|статус|状态|狀態|状態|상태"
    ),
    Heading.REMARKS: re.compile("(?:note|comment|remark|type|session|track|presentation|format|column)s?|备注"),
}
_MENTION = re.compile(rf"\b(?:{_DECISION_WORDS}|{_OUTCOME_WORDS}|include|keep)\b|结果|結果|결과")
_REVIEWER = re.compile(r"\b(?:reviewers?|referees?|recommendations?|r\d|gutachter)\b|\breview \d")
_SECRECY = re.compile("private?|confidential|hidden|hide|embargo(?:ed)?|do not publish|not public|vertraulich|保密")
_PERMISSION = re.compile(
    r"(?:(?:ok|consent|permission) to |may |make |is )?(?:publish|public|visible|visibility|öffentlich|公开)"
    r"(?: online| on (?:the )?(?:web ?)?site| y n| yes no)?"
)
_DATE_OR_RATE = re.compile(r".*(?:\b(?:19|20)\d\d\b|\d ?\\?%).*|\d\d?[-/.]\w{1,3}[-/.]\d\d|0\.\d+|\d+ ?/ ?\d+")
_LETTERS = {"a": ACCEPTED, "r": REJECTED, "w": WITHDRAWN, "?": UNDECIDED}
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "nan", "none", "null")
_MOST_CODES = 4
_MOST_WORDS_OF_VERDICT = 5


@dataclass(eq=False)
class Column:
    """A column that may hold decisions."""

    heading: str
    read_as: str  # The field that it feeds, if any.
    mapped: Mapping[str, str]  # The verdicts that the owner has given to values, which are in lower case.
    is_chosen: bool = False
    is_from_openreview: bool = False  # Every row of its table leads to a paper there.
    values: Counter[str] = field(default_factory=Counter)  # Without the blanks.
    has_blanks: bool = False
    is_doubtful: bool = False

    def __post_init__(self) -> None:
        bare = re.sub(r"[(\[].*", "", self.heading.removeprefix("content.").removesuffix(".value"))
        spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", bare)
        self._words = " ".join(re.findall(r"[^\W_]+", spaced.casefold()))
        self._subject = " ".join(_QUALIFIERS.sub(" ", self._words).split())
        self._asks = self._question()
        self.rank = self._rank()

    def _question(self) -> str | None:
        """Give the verdict that a yes means, under a heading such as "Accepted?" or "Withdrawn"."""
        if self.read_as == "withdrawn" or self._subject in ("cancelled", "canceled"):
            return WITHDRAWN
        if self._subject == "withdraw" and self.is_from_openreview:
            return None  # Scraped lists note later withdrawals under this verb, of papers that anyone can still read.
        if " " in self._subject.removeprefix("not ").removeprefix("desk "):
            return None
        verdict = plain_verdict_in(self._subject)
        is_about_elsewhere = verdict != ACCEPTED and re.search(" (?:at|in|for) ", self._words)
        return None if is_about_elsewhere else verdict

    def _rank(self) -> Heading:
        if self.is_chosen:
            return Heading.CHOSEN
        if self.read_as != "decision" and _REVIEWER.search(self._words):
            return Heading.REVIEWER
        if self.read_as == "decision" or self._asks == ACCEPTED or _HEADINGS[Heading.DECISION].fullmatch(self._subject):
            return Heading.FINAL if "final" in self._words else Heading.DECISION
        for kind, pattern in _HEADINGS.items():
            if pattern.fullmatch(self._subject):
                return kind
        if self.read_as == "status":
            return Heading.STATUS
        if self.read_as in ("kind", "sessions", "note"):
            return Heading.REMARKS
        return Heading.MENTION if _MENTION.search(self._words) else Heading.OTHER

    @property
    def is_veto(self) -> bool:
        """Whether it only marks the papers to leave out, as a column headed "Rejected" does."""
        return self._asks not in (None, ACCEPTED)

    def private_values(self, kind: TableKind) -> set[str] | None:
        """Give the values that keep a paper private, under a heading such as "Private" or "Publish"; else None."""
        if self.is_chosen or self.read_as.startswith(OWN):
            return None
        if _SECRECY.fullmatch(self._subject) or _SECRECY.fullmatch(self._words):
            return set(filter(is_marked_private, self.values))
        answers = {value: _permits(value) for value in self.values}
        if not _PERMISSION.fullmatch(self._words) or set(answers.values()) <= {None}:
            return None
        withheld = {value for value, answer in answers.items() if not answer}
        if True in answers.values() and kind != TableKind.BIBLIOGRAPHY:
            withheld.add("")
        return withheld

    def holds_decisions(self, values: Counter[str], kind: TableKind) -> bool:
        """Judge by these values, which may include those under the same heading in the source's other files."""
        if self.rank >= Heading.DECISION:
            return self.is_chosen or not self._is_history(values, kind)
        needs = (_IN_A_BIBLIOGRAPHY if kind == TableKind.BIBLIOGRAPHY else _AMONG_SUBMISSIONS)[self.rank]
        evidence = self._evidence(values, kind)
        self.is_doubtful = not evidence & needs.sure and bool(evidence & needs.doubtful)
        return bool(evidence & (needs.sure | needs.doubtful))

    def _is_history(self, values: Collection[str], kind: TableKind) -> bool:
        """Tell whether a column such as "Accepted" only notes when a paper was accepted, or how few others were."""
        if not re.fullmatch(r"(?:accept|approv|admit)\w*", self._subject):
            return False
        if kind == TableKind.BIBLIOGRAPHY:
            return all(self.verdict(value) in (None, ACCEPTED) or is_in_review(value) for value in values)
        figures = {value for value in values if _DATE_OR_RATE.fullmatch(value) and verdict_in(value) is None}
        return bool(figures) and all(value in figures or is_own_word(value) for value in values)

    def _evidence(self, values: Counter[str], kind: TableKind) -> Evidence:
        verdicts = {value: self._known_verdict(value) for value in values}
        known = {value: verdict for value, verdict in verdicts.items() if verdict}
        found = self._evidence_of_form(values, known)
        if not known:
            return found
        said = set(known.values())
        plain = {self.mapped.get(value.casefold()) or plain_verdict_in(value) for value in known} - {None}
        is_mostly_known = 2 * len(known) >= len(values)
        is_all_known = len(known) == len(values)
        is_accepted = ACCEPTED in plain or any(map(says_accepted, known))
        is_presented = any(map(status_in, known))
        is_held = any(verdict != ACCEPTED and not is_in_review(value) for value, verdict in known.items())
        has_own_words = any(map(is_own_word, known))
        is_authors = has_own_words and kind != TableKind.ONE_EVENT

        if any(re.match(r"(?i)accept\b", value) for value in known):
            fits = is_all_known if kind == TableKind.BIBLIOGRAPHY else is_mostly_known
            if REJECTED in plain or (not is_authors and (fits or self.rank == Heading.STATUS)):
                found |= Evidence.COMMITTEE
        if {ACCEPTED, REJECTED} <= plain:
            found |= Evidence.VERDICTS
        if is_accepted and REJECTED in said and is_all_known:
            found |= Evidence.OPPOSITES
        if is_mostly_known and not is_authors:
            if (ACCEPTED in plain and is_held) or (is_presented and plain & {REJECTED, UNDECIDED}):
                found |= Evidence.CONTRAST
            if plain or is_presented:
                found |= Evidence.OUTCOMES
        # "Accepted" and "Under review", with nothing else, are what a small lab writes too.
        is_bare = is_all_known and UNDECIDED in said and not self.has_blanks and kind != TableKind.ONE_EVENT
        if is_accepted and (is_held or not (has_own_words or is_bare)):
            found |= Evidence.ACCEPTANCE
        if is_presented and any(verdict == UNDECIDED and not is_in_review(value) for value, verdict in known.items()):
            found |= Evidence.ACCEPTANCE
        return found

    def _evidence_of_form(self, values: Counter[str], known: Collection[str]) -> Evidence:
        """Give the evidence that needs no word to be understood."""
        lowered = {value.casefold() for value in values}
        if {"a", "r"} <= lowered <= _LETTERS.keys():
            return Evidence.OPPOSITES
        flags = [as_flag(value) for value in values if value not in known]
        if False in flags and (True in flags or known) and None not in flags:
            return Evidence.ANSWERS
        are_words = all(value.replace(" ", "").isalpha() and value.count(" ") < 2 for value in values)
        recur = values.total() > len(values) or all(len(value) == 1 for value in values)
        if 1 < len(values) <= _MOST_CODES and are_words and recur:
            return Evidence.CODES
        return Evidence.NONE

    def _known_verdict(self, value: str) -> str | None:
        """Read a value that could be anything. A sentence that mentions rejection is no verdict."""
        if value.casefold() in self.mapped:
            return self.mapped[value.casefold()]
        if value.count(" ") < _MOST_WORDS_OF_VERDICT:
            return verdict_in(value) or plain_verdict_in(value)
        return plain_verdict_in(value)

    def verdict(self, value: str) -> str | None:
        """Read a filled cell, or give None if it is not understood. A veto that is not used says ACCEPTED."""
        if value.casefold() in self.mapped:
            return self.mapped[value.casefold()]
        if self.is_doubtful:
            return None
        flag = as_flag(value)
        if self.is_veto:
            if flag is False:
                return ACCEPTED
            return self._asks if flag or _DATE_OR_RATE.fullmatch(value) or verdict_in(value) == self._asks else None
        if flag is None:
            return _LETTERS.get(value.casefold()) or verdict_in(value)
        if self.rank < Heading.DECISION or (value.casefold() == "x" and not self._is_ticked_with_x()):
            return None
        return ACCEPTED if flag else REJECTED

    def _is_ticked_with_x(self) -> bool:
        """An x is a tick under "Accepted", but beside another sign for yes it may be a cross."""
        return self._asks == ACCEPTED and all(value.casefold() == "x" for value in self.values)

    def stray_refusals(self, kind: TableKind, has_decisions: bool) -> dict[str, str | None]:
        """Give the values that hold a paper back although the column holds no decisions. None marks a doubt.

        In a bibliography, "Withdrawn" under "Patent" is about the patent, and under "Notes" it may be about the past.
        """
        if kind == TableKind.BIBLIOGRAPHY and self.rank < Heading.REMARKS:
            return {}
        # Beside a decision, a "Reject" may be one reviewer's.
        heeded = (WITHDRAWN, PRIVATE) if has_decisions else (WITHDRAWN, PRIVATE, REJECTED, UNDECIDED)
        refusals: dict[str, str | None] = {}
        for value in self.values:
            verdict = bare_verdict_in(value)
            if self.rank == Heading.STATUS and value.casefold() in ("private", "confidential", "hidden"):
                verdict = PRIVATE
            elif self.rank == Heading.STATUS and says_refused(value):
                verdict = REJECTED
            if verdict not in heeded or (kind == TableKind.BIBLIOGRAPHY and self.rank == Heading.MENTION):
                continue
            is_plain = verdict == PRIVATE or (self.rank != Heading.REMARKS and plain_verdict_in(value))
            if kind == TableKind.BIBLIOGRAPHY and not is_plain:
                verdict = None
            refusals[value] = self.mapped.get(value.casefold(), verdict)
        return {value: verdict for value, verdict in refusals.items() if verdict != ACCEPTED}


def _permits(value: str) -> bool | None:
    return {"public": True, "private": False, "hidden": False}.get(value.casefold(), as_flag(value))


def is_blank(value: str) -> bool:
    return value.casefold() in _NOTHING


def decision_columns(
    columns: Sequence[Column], values_in_source: Mapping[str, Counter[str]], kind: TableKind
) -> list[Column]:
    """Pick those of a table's columns that hold its decisions. `values_in_source` goes by squashed heading."""
    found = []
    for column in columns:
        if column.is_veto:
            continue
        # A file of rejections alone, or of blanks, shows what it is only beside the others.
        elsewhere = values_in_source[squash(column.heading)]
        may_follow = column.read_as != "status" and elsewhere != column.values and all(map(verdict_in, column.values))
        if column.holds_decisions(column.values, kind) or (may_follow and column.holds_decisions(elsewhere, kind)):
            found.append(column)
    found = [column for column in found if not column.is_doubtful] or found
    found = [column for column in found if column.values or column.is_chosen] or found
    surest = max((column.rank for column in found), default=None)
    return [column for column in found if column.rank == surest]
