"""OpenReview notes, from either version of its API."""

import re
from collections.abc import Iterator, Mapping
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

_REPLY = re.compile(r"(?i)/-/(.*/)?\w*(review|comment|decision|rebuttal)$")
_REPLY_KEYS = {"review", "rating", "comment", "decision", "metareview", "recommendation", "rebuttal"}
_BOOKKEEPING = {"paperhash", "authorids", "_bibtex"}
_GROUP = re.compile(r"(?:aclweb\.org/|thecvf\.com/)?([A-Za-z0-9]+)(?:\.\w+)?/((?:19|20)\d\d)/(?i:(workshop))?")
_FORUM_ID = re.compile(r"(?!\d+$)[\w-]{6,40}")  # Not a number, which MiniConf puts in notes of the same shape.
_SUBMITTED = re.compile(r"^Submitted to |\d Submitted$")
# In a note, "summary" is a review's, and "data" lists the data sets that a paper uses.
_MISLEADING_KEYS = ("summary", "data", "source")
_LONGEST_INVITATION = 300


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
            decision = _decision(reply)
            if decision and is_private(reply):
                # It still says what to leave out, but must not give a status such as Oral.
                decision = verdict_in(decision) or decision
            if decision:
                self._decisions[forum] = decision
        if _is_reply(note, content):
            self._found.append(Skipped(line, "a review, comment or decision, not a paper", "note"))
        elif is_private(note):
            self._found.append(Skipped(line, NOT_PUBLIC, "note"))
        elif note.get("ddate"):
            self._found.append(Skipped(line, "a deleted note", "note"))
        else:
            self._found.append(Entry(line, shared | _fields(note, content, forum, self._document.columns)))

    def entries(self) -> Iterator[Entry | Skipped]:
        """Give every note that was added, each submission with its decision."""
        papers = [entry.fields for entry in self._found if isinstance(entry, Entry)]
        for fields in papers:
            decision = self._decisions.get(fields.get("key", ""))
            if decision and "decision" not in fields:
                fields["decision"] = decision
                fields["cells"] += (("decision", "decision", decision),)
        # The first API leaves a rejected paper as "Submitted to ...", so that means rejected once others are accepted.
        any_accepted = any(map(_is_accepted, papers))
        for fields in papers:
            if fields.pop("is_only_submitted", False) and any_accepted and "decision" not in fields:
                fields["stage"] = REJECTED
        return iter(self._found)


def _fields(note: dict[str, Any], content: dict[str, Any], forum: str, columns: Mapping[str, str]) -> Fields:
    known: dict[str, Any] = {key: _text(note[key]) for key in ("title", "status") if key in note}
    known |= {key: value for key, value in content.items() if key not in _MISLEADING_KEYS}
    fields = plan_for(tuple(known), columns).pick(tuple(known.values()))
    mark_as_read(fields, _BOOKKEEPING)
    fields |= {"base_url": "https://openreview.net", "key": forum}
    readers = "everyone" if "everyone" in _as_list(note.get("readers")) else ""
    fields["cells"] = (*fields.get("cells", ()), ("readers", "", readers))
    if _FORUM_ID.fullmatch(forum):
        fields["openreview"] = forum
    for external_id in _as_list(note.get("externalIds")):
        scheme, _, value = _text(external_id).partition(":")
        if scheme in ("doi", "arxiv"):
            fields.setdefault(scheme, value)
    _add_venue_and_stage(note, content, fields, columns)
    return fields


def _add_venue_and_stage(
    note: dict[str, Any], content: dict[str, Any], fields: Fields, columns: Mapping[str, str]
) -> None:
    venue = _text(content.get("venue"))
    venue_id = _text(content.get("venueid"))
    invitations = _invitations(note)
    group = next(filter(None, map(_GROUP.match, (venue_id, *invitations))), None)
    date = note.get("pdate") or note.get("cdate")
    if group:
        fields["context"] = [" ".join(filter(None, group.groups()))]
    elif date and not re.search(r"\d{4}", venue):
        fields.setdefault("date", _text(date))

    refusal = refusal_in(invitations[0].rpartition("/")[2]) if invitations else None
    stage = refusal or stage_in(venue_id)
    if stage:
        fields["stage"] = stage
    if _SUBMITTED.search(venue):
        if not stage:
            fields |= {"stage": UNDECIDED, "is_only_submitted": True}
        if "venue" not in columns:
            fields["venue"] = venue.removeprefix(SUBMITTED_TO)


def _is_accepted(fields: Fields) -> bool:
    if "decision" in fields:
        return verdict_in(_text(fields["decision"])) == ACCEPTED
    return "stage" not in fields


def _public_content(note: dict[str, Any]) -> dict[str, Any]:
    """Unwrap a note's fields, leaving out those that only some may read, such as the authors during blind review."""
    return {key: _unwrapped(value) for key, value in note["content"].items() if not is_hidden(value)}


def is_hidden(field: object) -> bool:
    return isinstance(field, dict) and "readers" in field and "everyone" not in _as_list(field["readers"])


def _is_reply(note: dict[str, Any], content: dict[str, Any]) -> bool:
    if note.get("replyto") or (note.get("forum") and note.get("id") and note["forum"] != note["id"]):
        return True
    looks_like_one = _REPLY_KEYS & content.keys() or any(map(_REPLY.search, _invitations(note)[:1]))
    return bool(looks_like_one) and "abstract" not in content and "authors" not in content


def _replies(note: dict[str, Any]) -> list[dict[str, Any]]:
    replies = []
    for holder in (note, note.get("details")):
        if isinstance(holder, dict):
            replies += _as_list(holder.get("replies")) + _as_list(holder.get("directReplies"))
    return [reply for reply in replies if isinstance(reply, dict) and isinstance(reply.get("content"), dict)]


def _decision(note: dict[str, Any]) -> str:
    """Give the decision in a note. In the first API, a meta-review's recommendation is one."""
    decision = note["content"].get("decision") or note.get("decision")
    if not decision and "invitation" in note and any(name.endswith("Meta_Review") for name in _invitations(note)):
        return _text(note["content"].get("recommendation"))
    return _text(decision or None)


def _invitations(note: dict[str, Any]) -> list[str]:
    names = _as_list(note.get("invitations") or note.get("invitation"))
    return [_text(name)[:_LONGEST_INVITATION] for name in names]


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    return [value] if value else []


def _unwrapped(value: Any) -> Any:
    """Take a value out of the object in which the second API wraps it."""
    return value.get("value") if isinstance(value, dict) else value


def _text(value: Any) -> str:
    value = _unwrapped(value)
    return "" if isinstance(value, list | dict) else text_of(value)
