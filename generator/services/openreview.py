"""The accepted papers of a venue on OpenReview, through the second version of its API."""

import json
import os
import re
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict

from generator.readers.formats.records.openreview import is_hidden
from generator.services.client import Reply, Request, Service, ServiceError, TransientError
from generator.services.session import Session
from generator.services.store import SourceStore

OPENREVIEW = Service("OpenReview", 1.0)
PAGE = 1000
USERNAME, PASSWORD = "OPENREVIEW_USERNAME", "OPENREVIEW_PASSWORD"

Note = dict[str, Any]
# Papers that are not accepted have the venue's id with one of these endings.
_NOT_ACCEPTED = re.compile(r"(?i)/(\w*Submission|Submitted|Under_Review|Decision_Pending|\w*Rejected|Retracted\w*)$")


class _Page(TypedDict):
    notes: dict[str, Note]  # By id.
    count: int | None  # Of all pages.


def fetch(store: SourceStore, session: Session) -> None:
    venue = store.live.target.rstrip("/")
    if _NOT_ACCEPTED.search(venue):
        raise ServiceError(f"only accepted papers are fetched; name the venue itself, {venue.rpartition('/')[0]}")
    login = _log_in(session)
    request = Request(session.address("openreview", "notes"), {"content.venueid": venue}, private_headers=login)
    try:
        notes = _notes(session, request, store)
    except ServiceError as failure:
        if failure.status in (401, 403) and not login:
            raise ServiceError(f"{failure}; it needs a login, so set {USERNAME} and {PASSWORD}") from None
        raise
    public = [note for note in notes if _venue_id(note) == venue]
    if len(public) < len(notes):
        session.report(store.source, f"notes left out as private or not accepted: {len(notes) - len(public):,}", False)
    project = session.project
    options = replace(project.options, include_rejected=False, include_undecided=False)
    accepted_only = replace(session, project=replace(project, options=options))
    store.replace(accepted_only.records({"notes": public}, "reply.json", store.source) if public else [])


def _log_in(session: Session) -> dict[str, str]:
    """Returns the header that proves a login, or none if the environment names no account."""
    username, password = os.environ.get(USERNAME), os.environ.get(PASSWORD)
    if not (username or password):
        return {}
    if not (username and password):
        raise ServiceError(f"set both {USERNAME} and {PASSWORD}, or neither")

    def read(reply: Reply) -> dict[str, str]:
        if reply.status != 200:
            raise ServiceError(f"OpenReview refused the login; check {USERNAME} and {PASSWORD}")
        token = json.loads(reply.content).get("token")
        if not token:
            raise ServiceError("OpenReview wants more than a password; use an account with no second factor")
        return {"Authorization": f"Bearer {token}"}

    url = session.address("openreview", "login")
    request = Request(url, private_json={"id": username, "password": password}, expected=[400, 401, 403])
    return session.client.ask(OPENREVIEW, request, read)


def _notes(session: Session, request: Request, store: SourceStore) -> list[Note]:
    """Reads all the notes, in order of id. Only the first page tells how many there are."""
    notes: dict[str, Note] = {}
    count: int | None = None
    while count is None or len(notes) < count:
        place = {"after": next(reversed(notes))} if notes else {"count": "true"}
        paged = request._replace(params={**request.params, "sort": "id", "limit": PAGE, **place})
        page = store.page_cache.ask(OPENREVIEW, paged, partial(_read_page, count))
        if not page["notes"] and notes:  # With no count to go by, one empty page does not prove the end.
            page = session.client.ask(OPENREVIEW, paged, partial(_read_page, count))
        if not page["notes"]:
            break
        if page["notes"].keys() <= notes.keys():
            raise ServiceError("OpenReview sent the same page twice")
        if not notes:
            count = page["count"]
        notes |= page["notes"]
        store.show_progress(len(notes), count or 0)
    return [notes[each] for each in sorted(notes)]


def _read_page(expected: int | None, reply: Reply) -> _Page:
    body = json.loads(reply.content)
    count = int(body["count"]) if "count" in body else None
    if not body["notes"] and (expected or count):
        raise TransientError("OpenReview sent an empty page where there are more notes")
    return _Page(notes={str(note["id"]): _public_part(note) for note in body["notes"]}, count=count)


def _public_part(note: Note) -> Note:
    """Drops the private notes and fields that a chair is sent, and authors' ids, which may be e-mail addresses."""
    readers = note.get("readers")
    is_public = isinstance(readers, list) and "everyone" in readers
    if not is_public or note.get("nonreaders") or not isinstance(note.get("content"), dict):
        return {"content": {}}
    content = {name: field for name, field in note["content"].items() if name != "authorids" and not is_hidden(field)}
    return note | {"content": content}


def _venue_id(note: Note) -> object:
    value = note["content"].get("venueid")
    return value.get("value") if isinstance(value, dict) else value
