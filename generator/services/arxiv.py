"""arXiv's query API: pages of a search, papers by id, and searches for given papers."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from defusedxml.ElementTree import ParseError, fromstring

from generator.catalog.merging.comparable import MINOR_WORDS
from generator.model.bare_id import bare_id, ids_of
from generator.model.paper import Record, Work
from generator.services.client import Reply, Request
from generator.services.failure import Failure, Passing
from generator.services.pace import Service
from generator.services.session import Session

ARXIV = Service("arXiv", 3.0)
IDS_AT_ONCE = 100
SEARCHES_AT_ONCE = 8

_HITS = 100
_TITLE_WORDS, _PHRASE_WORDS, _SHORTEST_PHRASE = 10, 8, 4
# Whole words of plain letters. How arXiv indexes hyphens, accents and formulas is not documented.
_WORD = r"(?<![^\s(“\"])[A-Za-z]+(?=[.,:;?!)”\"]*(?:\s|$))"
_RUN = re.compile(rf"{_WORD}(?: {_WORD})*")


class Page(NamedTuple):
    total: int  # Of all pages.
    submitted: dict[str, str]  # Each entry's id and time, as ISO text.
    records: dict[str, Record]  # By id.


def page(session: Session, params: dict[str, str | int], must_have_entries: bool = False) -> Page:
    request = Request(session.project.options.services.arxiv, params, expected=[400])
    return session.client.ask(ARXIV, request, partial(_read, session, int(params.get("start", 0)), must_have_entries))


def _read(session: Session, start: int, must_have_entries: bool, reply: Reply) -> Page:
    try:
        feed = fromstring(reply.content)
    except ParseError:
        if reply.status == 400:
            raise Failure("arXiv refused the request", 400) from None
        raise ValueError from None
    submitted = {}
    for entry in feed.iterfind("{*}entry"):
        address = entry.findtext("{*}id", "").strip()
        if "/api/errors" in address:
            raise Failure(f"arXiv refused the request: {' '.join(entry.findtext('{*}summary', '').split())[:200]}", 400)
        submitted[bare_id(address) or address] = entry.findtext("{*}published", "").strip()
    total = int(feed.findtext("{*}totalResults", ""))
    if not submitted and (must_have_entries or total > start):
        raise Passing("arXiv sent an empty page where there are more papers")
    records = session.records(reply.content, "reply.atom") if submitted else []
    return Page(total, submitted, {ids_of(record)[-1]: record for record in records if record.arxiv})


def by_ids(session: Session, ids: Sequence[str]) -> dict[str, Record]:
    """arXiv leaves out in silence what it does not know, and sometimes what it does, so those are asked for again."""
    found: dict[str, Record] = {}
    missing = list(ids)
    for is_repeat in (False, *[True] * len(ids)):
        id_list = ",".join(each.partition(":")[2] for each in missing)
        try:
            received = page(session, {"id_list": id_list, "max_results": len(missing)}).records
        except Failure as failure:
            if failure.status != 400:
                raise
            for half in _halves(missing) if missing[1:] else ():  # One malformed id spoils the whole request.
                found |= by_ids(session, half)
            break
        if received and received.keys().isdisjoint(missing):
            raise Failure("arXiv sent other papers than those asked for")
        found |= {each: received[each] for each in missing if each in received}
        missing = [each for each in missing if each not in found]
        if not missing or (is_repeat and not received):
            break
    return found


def search(session: Session, papers: Sequence[Work]) -> list[Record]:
    """Candidates for any of the papers. One request serves several, unless they have too many between them."""
    queries = list(filter(None, map(_query, papers)))
    if not queries:
        return []
    result = page(session, {"search_query": " OR ".join(queries), "max_results": _HITS})
    if result.total > len(result.submitted) and papers[1:]:
        return [
            hit for part in (papers[: len(papers) // 2], papers[len(papers) // 2 :]) for hit in search(session, part)
        ]
    return list(result.records.values())


def _halves(ids: list[str]) -> tuple[list[str], list[str]]:
    return ids[: len(ids) // 2], ids[len(ids) // 2 :]


def _query(paper: Work) -> str:
    if not paper.title:
        return " OR ".join(f'abs:"{phrase}"' for phrase in _phrases(paper.abstract.readable()))
    words = [word for word in re.findall(_WORD, paper.title.readable().lower()) if word not in MINOR_WORDS]
    return f"({' AND '.join(f'ti:{word}' for word in words[:_TITLE_WORDS])})" if words else ""


def _phrases(abstract: str) -> Iterator[str]:
    """The most telling of each half, so that a revised abstract is likely to have kept one."""
    runs = [(run.start(), run[0].lower().split()[:_PHRASE_WORDS]) for run in _RUN.finditer(abstract)]
    for is_first_half in (True, False):
        half = [run for at, run in runs if len(run) >= _SHORTEST_PHRASE and (at < len(abstract) / 2) == is_first_half]
        if half:
            yield max((" ".join(run) for run in half), key=len)
