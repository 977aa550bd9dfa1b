"""The public works on a person's ORCID record."""

import json
from typing import Any

from generator.readers.formats.records.lab_sites import flat_orcid_work, preferred_orcid_work
from generator.services.client import Reply, Request, Service, ServiceError
from generator.services.session import Session
from generator.services.store import SourceStore

ORCID = Service("ORCID", 0.2)
WORKS_AT_ONCE = 100
_REFUSALS = {404: "ORCID has no such iD", 409: "this ORCID record is locked or deactivated"}

OrcidWork = dict[str, Any]


def fetch(store: SourceStore, session: Session) -> None:
    url = session.address("orcid", f"{store.live.target}/works")
    request = Request(url, headers={"Accept": "application/json"}, expected=_REFUSALS)
    works = store.page_cache.ask(ORCID, request, _read_summaries)
    # A summary has no authors. Works with an id get them from its service, and the others from their full entries.
    codes = [code for code, work in works.items() if not (work["doi"] or work["arxiv"])]
    for start in range(0, len(codes), WORKS_AT_ONCE):
        batch = codes[start : start + WORKS_AT_ONCE]
        bulk = Request(f"{url}/{','.join(batch)}", headers=request.headers)
        try:
            full = store.page_cache.ask(ORCID, bulk, _read_works)
        except ServiceError as failure:
            store.report_failed_part(f"for the full entries, {failure}", "authors")
            break
        if not full.keys() >= set(batch):
            store.report_failed_part("ORCID left out the full entries of some works", "authors")
        works |= {code: full[code] for code in batch if code in full}
        store.show_progress(start + len(batch), len(codes))
    rows = [works[code] for code in sorted(works, key=int)]
    store.replace(session.records(rows, "reply.json", store.source))


def _read_summaries(reply: Reply) -> dict[str, OrcidWork]:
    """Reads the person's preferred version of each work."""
    if reply.status in _REFUSALS:
        raise ServiceError(_REFUSALS[reply.status])
    works = {}
    for group in json.loads(reply.content)["group"]:
        preferred = preferred_orcid_work(group)
        works[_code(preferred)] = flat_orcid_work(preferred, group)
    return works


def _read_works(reply: Reply) -> dict[str, OrcidWork]:
    works = [item["work"] for item in json.loads(reply.content)["bulk"] if item.get("work")]
    return {_code(work): flat_orcid_work(work) for work in works}


def _code(work: OrcidWork) -> str:
    """Returns a work's put-code. It goes into an address, so it must be a number."""
    return str(int(work["put-code"]))
