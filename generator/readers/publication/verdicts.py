"""What one value says about a submission or an event. A value that is not understood gives no verdict."""

import re
from functools import lru_cache

from generator.readers.entry import Fields
from generator.readers.normalise.by_type import as_flag
from generator.readers.normalise.status import HONOUR, STATUS_WORDS
from generator.readers.normalise.texts import short_text
from generator.readers.normalise.values import is_true
from generator.text.patterns import regex

ACCEPTED = "Accepted"
REJECTED = "Rejected"
WITHDRAWN = "Withdrawn"
RETRACTED = "Retracted"
UNDECIDED = "Undecided"
REFUSALS = (REJECTED, WITHDRAWN, RETRACTED)

UNDER_REVIEW = "Under review"  # The status of an undecided paper that is published.
SUBMITTED_TO = "Submitted to "

_LETTER = "[a-zà-ɏа-я]"  # Scripts that are written without spaces need no word boundary.


def _any_of(*lists: str) -> re.Pattern[str]:
    """A pattern for any of these comma-separated phrases, as whole words in lower case."""
    phrases = [phrase.strip() for each in lists for phrase in each.split(",")]
    longest_first = "|".join(sorted(phrases, key=len, reverse=True))
    return regex(rf"(?<!{_LETTER})(?:{longest_first})(?!{_LETTER})")


# These words mean a verdict under any heading.
_ACCEPTING = """accept, accepted, angenommen, akzeptiert, annehmen, accepté?e?s?, aceptad[oa]s?, aceptar, aceit[oa]s?,
    accettat[oa], geaccepteerd, przyjęt[yae], zaakceptowan[yae], kabul(?: edildi)?, принят[аоы]?, [录錄][用取],
    接[收受], 採[択録], 채택"""
_NEGATION = "not?, non, nicht, não, niet, nie, не, un, 不予?, 未被?, 미, 불"
_NEGATED = rf"(?:{_NEGATION.replace(', ', '|')}) ?(?:{'|'.join(each.strip() for each in _ACCEPTING.split(','))})"
_REJECTING = rf"""{_NEGATED}, accept(?:ed)?\W+(?:no?|false), (?:desk ?)?reject(?:ed)?, declined, abgelehnt, ablehnen,
    rejetée?s?, refusée?s?, rechazad[oa]s?, rechazar, rejeitad[oa]s?, recusad[oa]s?, rifiutat[oa], respint[oa],
    afgewezen, odrzucon[yae], reddedildi, отклон[её]н[аоы]?, 拒[稿绝絕收], 退稿, 却下, 거절, 탈락"""
_WITHDRAWING = """withdrawn?, withdrew, zurückgezogen, retirée, retiré, retirad[oa], ritirat[oa], ingetrokken,
    wycofan[yae], отозван[аоы]?, 撤[稿回], 取り?下げ, 철회"""
_WAITING = "wait ?list(?:ed)?, waiting list, warteliste, liste d'attente, lista de espera, undecided, no decision, 候补"

# These have other meanings too, so they count only where decisions are expected.
_ALSO_ACCEPTING = "acceptance, acc, approved?, included?, admitted, confirmed, retenue?, aprovad[oa], zusage, 通过"
_ALSO_REJECTING = """rejections?, rej, decline, refused, denied, excluded?, unsuccessful, not selected, ablehnung,
    absage, [不未]通过"""
_ALSO_WITHDRAWING = "withdrawal, cancell?ed, abgesagt, storniert, annulée?, cancelad[oa], 取消"
_ALSO_WAITING = """tb[acd], to be (?:decided|determined|confirmed), pending, on hold, borderline, maybe, active,
    awaiting decision, not yet(?: accepted| decided)?, offen, ausstehend, en attente, pendiente, 待定, 保留"""

# What authors say of their own papers, and readers of their reading.
_REVIEWING = """submitted, submission$, (?:under|in) review, revis(?:e|ions?), resubmit(?:ted)?, eingereicht,
    in begutachtung, soumise?, en revisión, 审稿中, 在审, 在投"""
_APPEARING = (
    "published, in press, to appear, forthcoming, veröffentlicht, erschienen, publiée?, publicad[oa], 发表, 见刊"
)
_WORKING = "in prep(?:aration)?, in progress, preprint, draft, working paper, (?:to |un)?read, reading, done, to ?do"

# Words that may stand beside a verdict without changing it.
_DETAILS = r"""\d+(?:st|nd|rd|th)?, a, an, as, at, by, for, in, to, the, and, or, with, als, como, comme, paper, papers,
    full, regular, extended, abstract, presentation, track, session, conference, journal, proceedings, submission,
    lightning, flash, plenary, keynote, contributed, invited?, award, nominee, candidate, research, student, position,
    (?:non ?)?archival, virtual, online, person, camera ready, top, min, minutes, vortrag, 已被?, 被, 为, 论文, 口头,
    海报, 报告"""

_ACCEPTS = _any_of(_ACCEPTING, _ALSO_ACCEPTING, _APPEARING)
_REJECTS = _any_of(_REJECTING, _ALSO_REJECTING)
_WITHDRAWS = _any_of(_WITHDRAWING, _ALSO_WITHDRAWING)
_WAITS = _any_of(_WAITING, _ALSO_WAITING, _REVIEWING)
_NEGATES = _any_of(_NEGATION)
_PRESENTS = _any_of(*STATUS_WORDS, "keynote", "vortrag")
_IS_DETAIL = _any_of(_DETAILS, *STATUS_WORDS)
_TELLING = {
    REJECTED: _any_of(_REJECTING),
    WITHDRAWN: _any_of(_WITHDRAWING),
    UNDECIDED: _any_of(_WAITING),
    ACCEPTED: _any_of(_ACCEPTING),
}
_OWN_WORDS = _any_of(_APPEARING, _WORKING)
_IN_REVIEW = _any_of(_REVIEWING)
_VENUE_NAME = regex(r"\b[A-Z]\w*[A-Z]\w*(?=\W*\d)|(?:(?<= by )|(?<= at )|(?<= to ))[A-Z].*")
_REMARK = regex(r"(?<=\w)\s*(?:[(（,，;:–—]| - ).*")
_OPENREVIEW_STATE = regex(r"(?i)(?:under review for|decision pending for|rejected by|withdrawn by|retracted by) ")


def _words(text: str) -> str:
    return " ".join(re.sub("[_-]", " ", text.casefold()).split())


@lru_cache(maxsize=4096)
def verdict_in(decision: str) -> str | None:
    """Reads a value that is known to be a decision. An acceptance is understood only if all its words are."""
    words = _words(decision)
    if _WITHDRAWS.search(words):
        return WITHDRAWN
    if "retracted" in words:
        return RETRACTED
    if _REJECTS.search(words):
        rest = _REJECTS.sub(" ", words)
        is_contradicted = _TELLING[ACCEPTED].search(rest) or _NEGATES.match(rest)
        return None if is_contradicted else REJECTED
    if _WAITS.search(words):
        return None if _ACCEPTS.search(_WAITS.sub(" ", words)) else UNDECIDED
    is_positive = _ACCEPTS.search(words) or _PRESENTS.search(words) or HONOUR.search(decision)
    return ACCEPTED if is_positive and _says_only(decision, _ACCEPTS) else None


@lru_cache(maxsize=4096)
def plain_verdict_in(text: str) -> str | None:
    """Reads a value that could be anything. "Reject (too long)" has a verdict, but "We reject H0" has none."""
    opening = _REMARK.sub("", text)
    for verdict, pattern in _TELLING.items():
        if pattern.search(_words(opening)) and _says_only(opening, pattern):
            return verdict
    return None


def bare_verdict_in(text: str) -> str | None:
    """As `plain_verdict_in`, but "Rejected by CVPR" has none, since a lab may note that of a published paper."""
    return plain_verdict_in(text) if _REMARK.sub("", text).count(" ") < 2 else None


def _says_only(text: str, verdict: re.Pattern[str]) -> bool:
    """Whether nothing is left of a text without its verdict, its venue and details such as "as a poster"."""
    words = _words(HONOUR.sub(" ", _VENUE_NAME.sub(" ", text)))
    rest = _IS_DETAIL.sub(" ", verdict.sub(" ", words))
    return not re.search(r"[\w?？]", re.sub(r"\b[a-e]\b", "", rest))  # A lone letter names a track.


def refusal_in(text: str) -> str | None:
    """Either REJECTED or WITHDRAWN, if a status, a heading or a venue says so."""
    words = _words(text)
    if _WITHDRAWS.search(words):
        return WITHDRAWN
    return REJECTED if _TELLING[REJECTED].search(words) else None


def held_back_in(text: str) -> str | None:
    """A refusal, or UNDECIDED for a waiting list. An author's own "Under review" holds nothing back."""
    if plain_verdict_in(text) == UNDECIDED:
        return UNDECIDED
    return refusal_in(text)


def verdict_in_names(*names: str) -> str | None:
    """A refusal or UNDECIDED, if that is all that the name of a file or its folder says."""
    return weightiest([verdict for verdict in map(plain_verdict_in, names) if verdict != ACCEPTED])


def stage_in(venue_id: str) -> str | None:
    """A refusal or UNDECIDED, if OpenReview's id for a venue ends in one."""
    stage = verdict_in(venue_id.rpartition("/")[2]) if "/" in venue_id else None
    return None if stage == ACCEPTED else stage


def is_own_word(text: str) -> bool:
    """Whether only an author or a reader would say this of a paper, as with "In press" or "To read"."""
    return bool(_OWN_WORDS.search(_words(text)))


def is_in_review(text: str) -> bool:
    return bool(_IN_REVIEW.search(_words(text)))


def stated_verdict(fields: Fields) -> str | None:
    """A refusal or UNDECIDED that a record states outside any decision column: in its status, venue or group."""
    if is_true(fields.get("withdrawn")):
        return WITHDRAWN
    status, venue = short_text(fields, "status"), short_text(fields, "venue")
    stated = [fields.get("stage"), held_back_in(status), stage_in(short_text(fields, "venue_id"))]
    stated += [held_back_in(group) for group in fields.get("context", ()) if len(group.split()) < 3]
    if re.search(r"(?i)submission|\d{4}\W+(desk.)?(reject|withdraw)", venue):
        stated.append(refusal_in(venue))
    # Only OpenReview's wording counts here. A lab's own word on its paper is published.
    is_cited = "journal" in fields or "booktitle" in fields
    if not is_cited and (_OPENREVIEW_STATE.match(venue) or re.search(r"\d{4} .*Submission$|\d{4} Submitted$", venue)):
        stated.append(verdict_in(venue))
    if re.match(r"(?i)submitted to .*\d{4}", status):
        stated.append(UNDECIDED)
    return weightiest([verdict for verdict in stated if verdict != ACCEPTED])


def weightiest(verdicts: list[str | None]) -> str | None:
    """Of several verdicts on one paper, the one that keeps it most private."""
    in_order = (WITHDRAWN, RETRACTED, REJECTED, UNDECIDED, ACCEPTED)
    return next((verdict for verdict in in_order if verdict in verdicts), None)


def is_marked_private(mark: str) -> bool:
    """Whether an event's Private cell, or its class in a calendar, holds anything but a clear "no"."""
    word = mark.strip().casefold()
    return word not in ("", "public", "not private") and as_flag(word) is not False
