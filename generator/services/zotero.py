"""A public Zotero group. Its collections become categories."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any, TypedDict

from generator.model.addresses import NESTING
from generator.services.client import Reply, Request, Service, ServiceError, TransientError
from generator.services.session import Session
from generator.services.store import SourceStore

ZOTERO = Service("Zotero", 0.5)
PAGE = 100
_NOT_WORKS = ("note", "attachment", "annotation")

Item = dict[str, Any]


class _Listing(TypedDict):
    items: dict[str, Item]  # By key.
    total: int
    version: str  # The library's.


def fetch(store: SourceStore, session: Session) -> None:
    is_comparable = store.state.get("options") == store.options_digest and store.state.get("version")
    since = {"If-Modified-Since-Version": str(store.state["version"])} if is_comparable else {}
    try:
        listing = _listing(session, store, "items/top", since)
    except ServiceError as failure:
        if failure.status in (403, 404):
            raise ServiceError(f"{failure}; the group must exist, and its library must be public") from None
        raise
    if listing is None:
        return
    works = {key: item for key, item in sorted(listing["items"].items()) if item.get("itemType") not in _NOT_WORKS}
    others = len(listing["items"]) - len(works)
    if others:
        session.report(store.source, f"notes and attachments left out: {others:,}", is_warning=False)
    state = {"version": listing["version"], "options": store.options_digest}
    collections: dict[str, str] = {}
    if any(item.get("collections") for item in works.values()):
        try:
            collections = _collections(session, store)
        except ServiceError as failure:
            store.report_failed_part(f"for the collections, {failure}", "categories")
            state = {}  # So that the next fetch asks again, even if the library is unchanged.
    items = [_with_categories(item, collections) for item in works.values()]
    store.replace(session.records(items, "reply.json", store.source), state)


def _listing(session: Session, store: SourceStore, path: str, condition: Mapping[str, str]) -> _Listing | None:
    """Reads all the pages of a listing. Returns None if the library has not changed."""
    url = session.address("zotero", f"groups/{store.live.target}/{path}")
    items: dict[str, Item] = {}
    version = None
    while True:
        headers = {"Zotero-API-Version": "3"}
        if not items:
            headers.update(condition)
        request = Request(url, {"format": "json", "start": len(items), "limit": PAGE}, headers, expected=[304])
        page = store.page_cache.ask(ZOTERO, request, partial(_read_page, len(items)))
        if page is None:
            return None
        if version not in (None, page["version"]) or page["items"].keys() & items.keys():
            raise ServiceError("the library changed while it was being read; fetch again")
        items, version = items | page["items"], page["version"]
        store.show_progress(len(items), page["total"])
        if len(items) >= page["total"]:
            return page | {"items": items}


def _read_page(start: int, reply: Reply) -> _Listing | None:
    if reply.status == 304:
        return None
    items = {str(item["key"]): dict(item["data"]) for item in json.loads(reply.content)}
    total = int(reply.headers["total-results"])
    if not items and (start or total):
        raise TransientError("Zotero sent an empty page where there are more items")
    return _Listing(items=items, total=total, version=reply.headers.get("last-modified-version", ""))


def _collections(session: Session, store: SourceStore) -> dict[str, str]:
    """Returns the whole path of each collection, by its key."""
    listing = _listing(session, store, "collections", {})
    known = listing["items"] if listing else {}
    if not known and not session.refresh:
        raise ServiceError("Zotero listed none, though items are in some (if they are gone, use `--refresh`)")

    def names(key: str, below: tuple[str, ...]) -> list[str]:
        if key not in known or key in below or known[key].get("deleted"):
            return []
        return [*names(str(known[key].get("parentCollection")), (*below, key)), str(known[key].get("name", ""))]

    return {key: NESTING.join(names(key, ())) for key in known}


def _with_categories(item: Item, collections: Mapping[str, str]) -> Item:
    paths = sorted(filter(None, (collections.get(str(key)) for key in item.get("collections") or ())))
    return item | {"categories": paths}
