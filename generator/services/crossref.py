"""Crossref, which registers most publishers' DOIs."""

import json
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

from generator.model.identifiers import bare_id
from generator.model.paper import Record, Work
from generator.readers.formats.fetched import Row
from generator.readers.formats.records.services import crossref_notice, is_reinstatement
from generator.readers.lookups import identity
from generator.services.client import Reply, Request, Result, Service, ServiceError
from generator.services.session import Session, contact_header

CROSSREF = Service("Crossref", 0.2)
DOIS_AT_ONCE = 20
CHECKS_AT_ONCE = 50  # These replies have only a few fields.
_HITS = 5
_MOST_ROWS = 1000

Item = dict[str, Any]


def by_dois(session: Session, dois: Sequence[str]) -> dict[str, Record]:
    """Looks several DOIs up in one request. The rest may still be known to `by_doi`."""
    listed = [doi for doi in dois if "," not in doi]
    if len(listed) < 2:
        return {}
    try:
        records = _works(session, {"filter": ",".join(f"doi:{doi}" for doi in listed), "rows": len(listed)})
    except ServiceError as failure:
        if failure.status not in (400, 404):
            raise
        return {}
    return {record.doi: record for record in records if record.doi and record.doi in listed}


def by_doi(session: Session, doi: str) -> Record | None:
    def read(reply: Reply) -> Record | None:
        if reply.status == 404:
            return None
        work = json.loads(reply.content)["message"]
        # A DOI that was replaced redirects to its successor.
        if work["DOI"].lower() != doi and not reply.was_redirected:
            raise ServiceError(f"Crossref sent another work than {doi}")
        return next(iter(session.records([work], "reply.json")), None)

    url = session.address("crossref", f"works/{quote(doi, safe='')}")
    return session.client.ask(CROSSREF, Request(url, private_headers=contact_header(), expected=[404]), read)


def search(session: Session, paper: Work) -> list[Record]:
    """Finds candidates by title and first author. Crossref cannot search abstracts."""
    if not paper.title:
        return []
    words = " ".join((paper.title.readable()[:300], *(name.family for name in paper.authors[:1])))
    return _works(session, {"query.bibliographic": words, "rows": _HITS})


def citations(session: Session, ids: Sequence[str]) -> dict[str, Row]:
    """Gives each DOI's notices and other versions, as fetched/citations.jsonl keeps them.

    A work's own record may lack a notice, so the notices that name it are asked for too.
    """
    dois = [each.removeprefix("doi:") for each in ids]

    def read_notices(items: list[Item]) -> dict[str, list[Item]]:
        updates: dict[str, list[Item]] = {}
        for item in items:
            for update in item.get("update-to", ()):
                updates.setdefault(update["DOI"].lower(), []).append(update | {"DOI": item["DOI"]})
        return updates

    def read_works(items: list[Item]) -> dict[str, Row]:
        works = {item["DOI"].lower(): item for item in items}
        return {f"doi:{doi}": _row(works[doi], updates.get(doi, [])) for doi in dois if doi in works}

    def params(name: str, selected: str) -> dict[str, str | int]:
        return {"filter": ",".join(f"{name}:{doi}" for doi in dois), "select": selected, "rows": _MOST_ROWS}

    updates = _list(session, params("updates", "DOI,update-to"), read_notices)
    return _list(session, params("doi", "DOI,title,subtitle,author,updated-by,relation"), read_works)


def _row(work: Item, more_updates: list[Item]) -> Row:
    people = work.get("author", ())
    names = [person.get("name") or f"{person.get('given', '')} {person.get('family', '')}" for person in people]
    row = identity(": ".join([*work.get("title", [])[:1], *work.get("subtitle", [])[:1]]), names)
    updates = [*work.get("updated-by", ()), *more_updates]
    published = [each for each in _related(work, "is-preprint-of") if each.startswith("doi:")]
    details = {
        "notice": crossref_notice(updates),
        "reinstated": any(map(is_reinstatement, updates)),
        "published": min(published, default=None),
        "preprints": _related(work, "has-preprint"),
    }
    return row | {name: value for name, value in details.items() if value}


def _related(work: Item, relation: str) -> list[str]:
    ids = {bare_id(other.get("id", "")) for other in (work.get("relation") or {}).get(relation, ())}
    return sorted(filter(None, ids))


def _works(session: Session, params: dict[str, str | int]) -> list[Record]:
    return _list(session, params, lambda items: session.records(items, "reply.json"))


def _list(session: Session, params: dict[str, str | int], read_items: Callable[[list[Item]], Result]) -> Result:
    def read(reply: Reply) -> Result:
        return read_items(json.loads(reply.content)["message"]["items"])

    url = session.address("crossref", "works")
    return session.client.ask(CROSSREF, Request(url, params, private_headers=contact_header()), read)
