"""arXiv's query API: pages of a search, papers by id, and searches for given papers."""

import re
from collections.abc import Sequence, Set
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple, TypeVar

from defusedxml.ElementTree import ParseError, fromstring

from generator.catalog.merging.comparable import MINOR_WORDS
from generator.model.identifiers import bare_id
from generator.model.paper import Record, Work, ids_of
from generator.services.client import Reply, Request
from generator.services.failure import Failure, Passing
from generator.services.pace import Service
from generator.services.session import Session
from generator.text import RichText

Item = TypeVar("Item")

ARXIV = Service("arXiv", 3.0)
IDS_AT_ONCE = 100
SEARCHES_AT_ONCE = 8

_HITS = 100
_TITLE_WORDS, _PHRASE_WORDS, _SHORTEST_PHRASE = 10, 8, 4
# Whole words of plain letters. How arXiv indexes hyphens, accents and formulas is not documented.
_WORD = r"(?<![^\s(“\"])[A-Za-z]+(?=[.,:;?!)”\"]*(?:\s|$))"
_RUN = re.compile(rf"{_WORD}(?: {_WORD})*")
_FORMULA = re.compile(r"\$+[^$]*\$+")


class Page(NamedTuple):
    total: int  # Of all pages.
    submitted: dict[str, str]  # Each entry's id and time, as ISO text.
    records: dict[str, Record]  # By id.


def page(
    session: Session, params: dict[str, str | int], must_have_entries: bool = False, seen: Set[str] = frozenset()
) -> Page:
    """Ask for one page of results. `seen` has the ids on the pages before it, since arXiv may send one again."""
    request = Request(session.project.options.services.arxiv, params, expected=[400, 406])
    read = partial(_read, session, int(params.get("start", 0)), must_have_entries, seen)
    return session.client.ask(ARXIV, request, read)


def _read(session: Session, start: int, must_have_entries: bool, seen: Set[str], reply: Reply) -> Page:
    if reply.status == 406:  # arXiv turns good requests away like this now and then.
        raise Passing("arXiv answered 406 Not Acceptable", 406)
    try:
        feed = fromstring(reply.content)
    except ParseError:
        if reply.status == 400:
            raise Failure("arXiv refused the request") from None
        raise ValueError from None
    submitted = {}
    for entry in feed.iterfind("{*}entry"):
        address = entry.findtext("{*}id", "").strip()
        if "/api/errors" in address:
            raise Failure(f"arXiv refused the request: {' '.join(entry.findtext('{*}summary', '').split())[:200]}", 400)
        submitted[bare_id(address) or address] = iso_text(
            datetime.fromisoformat(entry.findtext("{*}published", "").strip())
        )
    total = int(feed.findtext("{*}totalResults", ""))
    if not submitted and (must_have_entries or total > start):
        raise Passing("arXiv sent an empty page where there are more papers")
    if submitted and submitted.keys() <= seen:
        raise Passing("arXiv sent the same page twice")
    records = session.records(reply.content, "reply.atom") if submitted else []
    return Page(total, submitted, {ids_of(record)[-1]: record for record in records if record.arxiv})


def iso_text(time: datetime) -> str:
    """In one form, so that text compares as time does."""
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def by_ids(session: Session, ids: Sequence[str]) -> dict[str, Record]:
    """arXiv leaves out in silence what it does not know, and sometimes what it does, so those are asked for again."""
    found = _ask_for(session, ids)
    while (missing := [each for each in ids if each not in found]) and (more := _ask_for(session, missing)):
        found |= more
    return found


def _ask_for(session: Session, ids: Sequence[str]) -> dict[str, Record]:
    id_list = ",".join(each.partition(":")[2] for each in ids)
    try:
        received = page(session, {"id_list": id_list, "max_results": len(ids)}).records
    except Failure as failure:
        if failure.status != 400:
            raise
        # One malformed id spoils the whole request.
        return {each: record for half in _halves(ids) for each, record in _ask_for(session, half).items()}
    if received and received.keys().isdisjoint(ids):
        raise Failure("arXiv sent other papers than those asked for")
    return {each: received[each] for each in ids if each in received}


def search(session: Session, papers: Sequence[Work]) -> list[Record]:
    """Candidates for any of the papers. One request serves several, unless they have too many between them."""
    queries = list(filter(None, map(_query, papers)))
    if not queries:
        return []
    result = page(session, {"search_query": " OR ".join(queries), "max_results": _HITS})
    if result.total > len(result.submitted) and (halves := _halves(papers)):
        return list({hit.arxiv: hit for half in halves for hit in search(session, half)}.values())
    return list(result.records.values())


def _halves(items: Sequence[Item]) -> list[Sequence[Item]]:
    """A single item has none."""
    return [items[: len(items) // 2], items[len(items) // 2 :]] if items[1:] else []


def _query(paper: Work) -> str:
    if not paper.title:
        return " OR ".join(f'abs:"{phrase}"' for phrase in _phrases(paper.abstract))
    words = [word for run in _runs(paper.title) for word in run if word not in MINOR_WORDS]
    return f"({' AND '.join(f'ti:{word}' for word in words[:_TITLE_WORDS])})" if words else ""


def _phrases(abstract: RichText) -> list[str]:
    """The longest of each half, so that a revised abstract is likely to have kept one."""
    pieces = (run[at : at + _PHRASE_WORDS] for run in _runs(abstract) for at in range(0, len(run), _PHRASE_WORDS))
    phrases = [" ".join(piece) for piece in pieces if len(piece) >= _SHORTEST_PHRASE]
    return [max(half, key=len) for half in _halves(phrases)] or phrases


def _runs(text: RichText) -> list[list[str]]:
    return [run.lower().split() for run in _RUN.findall(_FORMULA.sub("$", text.plain))]
