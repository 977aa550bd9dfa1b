"""Crossref, which registers most publishers' DOIs."""

import json
from collections.abc import Sequence
from urllib.parse import quote

from generator.model.paper import Record, Work
from generator.services.client import Reply, Request, Service, ServiceError
from generator.services.session import Session, contact_header

CROSSREF = Service("Crossref", 0.2)
DOIS_AT_ONCE = 20
_HITS = 5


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


def _works(session: Session, params: dict[str, str | int]) -> list[Record]:
    def read(reply: Reply) -> list[Record]:
        items = json.loads(reply.content)["message"]["items"]
        return session.records(items, "reply.json")

    url = session.address("crossref", "works")
    return session.client.ask(CROSSREF, Request(url, params, private_headers=contact_header()), read)
