"""OpenAlex, which counts citations. A list costs one of the day's 1,000 free requests, so ids are asked for in bulk."""

import json
import os
from collections.abc import Sequence
from typing import Any

from generator.catalog.merging.publication import is_preprint_doi
from generator.model.identifiers import ARXIV_DOI, bare_id
from generator.readers.formats.fetched import RETRACTED, Row
from generator.readers.lookups import identity
from generator.services.client import Reply, Request, Service, TransientError
from generator.services.session import Session

OPENALEX = Service("OpenAlex", 0.1)
DOIS_AT_ONCE = 50
ARXIV_IDS_AT_ONCE = 33  # Each is asked for under two addresses, and a request may have only 4,094 bytes.
_PAGE = 100
_SELECTED = "id,doi,title,type,authorships,cited_by_count,referenced_works,is_retracted"

OpenAlexWork = dict[str, Any]


def citations(session: Session, ids: Sequence[str]) -> dict[str, Row]:
    """Says what is known of each id, as fetched/citations.jsonl keeps it. The ids are all DOIs, or all arXiv's."""
    values = [each.partition(":")[2] for each in ids]
    if ids[0].startswith("doi:"):
        return _ask(session, ids, "doi", values)
    pages = [f"{scheme}://arxiv.org/abs/{value}" for value in values for scheme in ("http", "https")]
    found = _ask(session, ids, "locations.landing_page_url", pages)
    left = [each for each in ids if each not in found]
    if left:
        found |= _ask(session, left, "doi", [ARXIV_DOI + each.partition(":")[2] for each in left])
    return found


def _ask(session: Session, ids: Sequence[str], attribute: str, values: Sequence[str]) -> dict[str, Row]:
    def read(reply: Reply) -> dict[str, Row]:
        body = json.loads(reply.content)
        works = body["results"]
        if not works and body["meta"]["count"]:
            raise TransientError("OpenAlex sent an empty page where there are more works")
        found = {}
        for work in sorted(works, key=lambda work: work["cited_by_count"]):  # Of duplicates, the most cited stays.
            for identifier in _ids_of(work).intersection(ids):
                found[identifier] = _row(work, identifier, session.today)
        return found

    selected = _SELECTED if attribute == "doi" else f"{_SELECTED},locations"
    params: dict[str, str | int] = {"filter": f"{attribute}:{'|'.join(values)}", "per_page": _PAGE, "select": selected}
    key = os.environ.get("OPENALEX_API_KEY", "").strip()
    login = {"Authorization": f"Bearer {key}"} if key else {}
    request = Request(session.address("openalex", "works"), params, private_headers=login)
    return session.client.ask(OPENALEX, request, read)


def _ids_of(work: OpenAlexWork) -> set[str]:
    addresses = [work.get("doi"), *(place.get("landing_page_url") for place in work.get("locations") or ())]
    return {bare_id(address) or "" for address in addresses if address}


def _row(work: OpenAlexWork, identifier: str, today: str) -> Row:
    people = work.get("authorships") or ()
    names = [person.get("raw_author_name") or (person.get("author") or {}).get("display_name") for person in people]
    row = identity(work.get("title") or work.get("display_name"), names)
    row |= {"work": _number(work["id"]), "count": int(work["cited_by_count"]), "counted": today}
    references = sorted(set(map(_number, work.get("referenced_works") or ())))
    if references:
        row["references"] = references
    if work.get("is_retracted"):
        row["notice"] = {"editorial_notice": RETRACTED}
    own = bare_id(work.get("doi") or "") or ""
    is_published = own.startswith("doi:") and not is_preprint_doi(own[4:]) and work.get("type") != "preprint"
    if is_published and own != identifier:
        row["published"] = own
    return row


def _number(address: str) -> int:
    return int(address.rpartition("W")[2])
