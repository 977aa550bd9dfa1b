"""OpenReview notes, from either version of its API."""

import re
from collections.abc import Iterator
from typing import Any

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import NOT_PUBLIC, is_private, mark_as_read
from generator.readers.headings import plan_for
from generator.readers.normalise.values import text_of
from generator.readers.publication.verdicts import (
    ACCEPTED,
    REJECTED,
    SUBMITTED_TO,
    UNDECIDED,
    refusal_in,
    stage_in,
    verdict_in,
)
from generator.text.patterns import regex

_REPLY = regex(r"(?i)/-/(.*/)?\w*(review|comment|decision|rebuttal)$")
_REPLY_KEYS = {"review", "rating", "comment", "decision", "metareview", "recommendation", "rebuttal"}
_BOOKKEEPING = {"paperhash", "authorids", "_bibtex"}
_GROUP = regex(r"(?:aclweb\.org/|thecvf\.com/)?([A-Za-z0-9]+)(?:\.\w+)?/((?:19|20)\d\d)/(?i:(workshop))?")


def is_note(value: dict[str, Any]) -> bool:
    content = value.get("content")
    if not isinstance(content, dict):
        return False
    return "title" in content or "abstract" in content or "forum" in value or "invitation" in value


class Forums:
    """Submissions, and the decisions on them wherever in the file those stand."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._found: list[Entry | Skipped] = []
        self._decisions: dict[str, str] = {}

    def add(self, line: int, note: dict[str, Any], shared: Fields) -> None:
        self._document.format = "openreview"
        content = _public_content(note)
        forum = _text(note.get("forum")) or _text(note.get("id"))
        for reply in (note, *_replies(note)):
            if decision := _decision(reply):
                # One that is not public still says what to leave out, but gives no status such as Oral.
                self._decisions[forum] = (verdict_in(decision) or decision) if is_private(reply) else decision
        if _is_reply(note, content):
            self._found.append(Skipped(line, "a review, comment or decision, not a paper", "note"))
        elif is_private(note):
            self._found.append(Skipped(line, NOT_PUBLIC, "note"))
        elif note.get("ddate"):
            self._found.append(Skipped(line, "a deleted note", "note"))
        else:
            self._found.append(Entry(line, shared | self._fields(note, content, forum)))

    def entries(self) -> Iterator[Entry | Skipped]:
        papers = [entry.fields for entry in self._found if isinstance(entry, Entry)]
        for fields in papers:
            decision = _text(fields.get("decision")) or self._decisions.get(fields.get("key", ""))
            if decision and "decision" not in fields:
                fields["decision"] = decision
                fields["cells"] += (("decision", "decision", decision),)
        any_accepted = any(map(_is_accepted, papers))
        for fields in papers:
            if fields.pop("was_passed_over", False) and any_accepted and "decision" not in fields:
                fields["stage"] = REJECTED
        return iter(self._found)

    def _fields(self, note: dict[str, Any], content: dict[str, Any], forum: str) -> Fields:
        # "summary" is a review's, and "data" lists the data sets that a paper uses.
        content = {key: _text(note[key]) for key in ("title", "status") if key in note} | content
        known = {key: value for key, value in content.items() if key not in ("summary", "data", "source")}
        fields = plan_for(tuple(known), self._document.columns).pick(tuple(known.values()))
        mark_as_read(fields, _BOOKKEEPING)
        fields |= {"base_url": "https://openreview.net", "key": forum}
        readers = "everyone" if "everyone" in _listed(note.get("readers")) else ""
        fields["cells"] = (*fields.get("cells", ()), ("readers", "", readers))
        if re.fullmatch(r"(?!\d+$)[\w-]{6,40}", forum):  # MiniConf uses this shape with its own paper numbers.
            fields["openreview"] = forum
        venue, venue_id = _text(content.get("venue")), _text(content.get("venueid"))
        invitations = _invitations(note)
        if group := next(filter(None, map(_GROUP.match, (venue_id, *invitations))), None):
            fields["context"] = [" ".join(filter(None, group.groups()))]
        if not re.search(r"\d{4}", venue) and not group and (date := note.get("pdate") or note.get("cdate")):
            fields.setdefault("date", _text(date))
        for external in _listed(note.get("externalIds")):
            scheme, _, value = _text(external).partition(":")
            if scheme in ("doi", "arxiv"):
                fields.setdefault(scheme, value)

        # The first API leaves a rejected paper as "Submitted to ...", as both call it during review.
        is_submitted = bool(re.search(r"^Submitted to |\d Submitted$", venue))
        refusal = refusal_in(invitations[0].rpartition("/")[2]) if invitations else None
        if stage := refusal or stage_in(venue_id):
            fields["stage"] = stage
        elif is_submitted:
            fields |= {"stage": UNDECIDED, "was_passed_over": True}
        if is_submitted and "venue" not in self._document.columns:
            fields["venue"] = venue.removeprefix(SUBMITTED_TO)
        return fields


def _is_accepted(fields: Fields) -> bool:
    if "decision" in fields:
        return verdict_in(_text(fields["decision"])) == ACCEPTED
    return "stage" not in fields


def _public_content(note: dict[str, Any]) -> dict[str, Any]:
    """Fields unwrapped, less those that only some people may read, such as the authors during blind review."""
    content = {}
    for key, value in note["content"].items():
        if not is_hidden(value):
            content[key] = value.get("value") if isinstance(value, dict) else value
    return content


def is_hidden(field: object) -> bool:
    return isinstance(field, dict) and "readers" in field and "everyone" not in _listed(field["readers"])


def _is_reply(note: dict[str, Any], content: dict[str, Any]) -> bool:
    if note.get("replyto") or (note.get("forum") and note.get("id") and note["forum"] != note["id"]):
        return True
    looks_like_one = _REPLY_KEYS & content.keys() or any(map(_REPLY.search, _invitations(note)[:1]))
    return bool(looks_like_one) and "abstract" not in content and "authors" not in content


def _replies(note: dict[str, Any]) -> list[dict[str, Any]]:
    holders = [holder for holder in (note, note.get("details")) if isinstance(holder, dict)]
    replies = [
        reply for holder in holders for key in ("replies", "directReplies") for reply in _listed(holder.get(key))
    ]
    return [reply for reply in replies if isinstance(reply, dict) and isinstance(reply.get("content"), dict)]


def _decision(note: dict[str, Any]) -> str:
    is_meta_review = any(name.endswith("Meta_Review") for name in _invitations(note)) and "invitation" in note
    decision = note["content"].get("decision") or note.get("decision")
    return _text(decision or (note["content"].get("recommendation") if is_meta_review else None))


def _invitations(note: dict[str, Any]) -> list[str]:
    return [_text(name)[:300] for name in _listed(note.get("invitations") or note.get("invitation"))]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _text(value: Any) -> str:
    value = value.get("value") if isinstance(value, dict) else value
    return "" if isinstance(value, list | dict) else text_of(value)
