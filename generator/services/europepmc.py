"""Europe PMC, which has PubMed and the preprints of the life sciences. A query's papers accumulate."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any, TypedDict

from generator.readers.formats.conventions import without_full_stop, without_html
from generator.readers.formats.fetched import CONCERN, CORRECTED, RETRACTED, WITHDRAWN, gravest
from generator.services.client import Reply, Request, Service, ServiceError, TransientError
from generator.services.session import Session
from generator.services.store import SourceStore

EUROPE_PMC = Service("Europe PMC", 0.5)
DEFAULT_LIMIT = 500
PAGE = 250  # A record has about 10 kB.

# These let anyone republish. Whether a site is commercial, we cannot know.
_OPEN_LICENCE = re.compile(r"(?i)cc[ -]?(?:0|by(?:[ -](?:sa|nd))?)(?: \d\.\d)?")
_SECTION_HEADING = re.compile(r"<h\d>([^<]*?):?\s*</h\d>")
# By a type of publication, or of a link to another.
_NOTICES = {
    "retracted publication": RETRACTED,
    "retraction in": RETRACTED,
    "preprint-withdrawal": WITHDRAWN,
    "preprint-removal": WITHDRAWN,
    "expression of concern in": CONCERN,
    "erratum in": CORRECTED,
}

Result = dict[str, Any]


class _Page(TypedDict):
    papers: list[Result]
    total: int
    cursor: str  # For the next page.


def fetch(store: SourceStore, session: Session) -> None:
    """Reads the newest `limit` papers again each time, which also brings their retractions and new licences."""
    limit = store.live.limit or DEFAULT_LIMIT
    papers, total = _newest(limit, store, session)
    received = {row["key"]: row for row in map(store.row_of, session.records(papers, "reply.json", store.source))}
    saved = {str(row.get("key", line)): row for line, row in enumerate(store.rows)}
    if total > limit and not saved:
        session.report(store.source, f"took the newest {limit:,} of {total:,} papers", is_warning=False)
    elif total > limit and saved.keys().isdisjoint(received):
        session.report(store.source, f"the newest {limit:,} papers are all new, so some may be missed; raise 'limit'")
    elif saved and not total:
        session.report(store.source, "the query now finds nothing; the papers that it found before are kept")
    rows = saved | received
    store.save([rows[key] for key in sorted(rows)], {})


def _newest(limit: int, store: SourceStore, session: Session) -> tuple[list[Result], int]:
    papers: dict[str, Result] = {}
    cursor = "*"
    while True:
        params: dict[str, str | int] = {
            "query": store.live.target,
            "format": "json",
            "resultType": "core",
            "sort": "P_PDATE_D desc",
            "pageSize": min(PAGE, limit),
            "cursorMark": cursor,
        }
        request = Request(session.address("europepmc", "search"), params)
        page = store.page_cache.ask(EUROPE_PMC, request, partial(_read_page, cursor))
        before = len(papers)
        papers |= {paper["key"]: paper for paper in page["papers"]}
        wanted = min(limit, page["total"])
        store.show_progress(min(len(papers), wanted), wanted)
        # The total may count a few papers that never come.
        if len(papers) >= wanted or len(papers) == before or page["cursor"] in ("", cursor):
            return list(papers.values())[:limit], page["total"]
        cursor = page["cursor"]


def _read_page(cursor: str, reply: Reply) -> _Page:
    body = json.loads(reply.content)
    if "errMsg" in body:
        raise ServiceError(f"Europe PMC refused the request: {' '.join(str(body['errMsg']).split())[:200]}")
    results, total = body["resultList"]["result"], int(body["hitCount"])
    following = str(body.get("nextCursorMark") or "")
    if total and not results and (cursor == "*" or following not in ("", cursor)):
        raise TransientError("Europe PMC sent an empty page where there are more papers")
    return _Page(papers=list(map(_paper, results)), total=total, cursor=following)


def _paper(result: Result) -> Result:
    """Gives a result our own headings. An abstract that we may not publish goes no further than this."""
    journal = result.get("journalInfo", {})
    paper = {
        "key": f"{result['source']}:{result['id']}",
        "title": without_full_stop(without_html(result.get("title", ""))),
        "authors": list(_authors(result)) or result.get("authorString", "").removesuffix("."),
        "year": result.get("pubYear"),
        "keywords": result.get("keywordList", {}).get("keyword"),
        "doi": result.get("doi"),
        "pmid": result.get("pmid"),
        "url": f"https://europepmc.org/article/{result['source']}/{result['id']}",
        "volume": journal.get("volume"),
        "issue": journal.get("issue"),
        "pages": result.get("pageInfo"),
    }
    if result["source"] == "PPR":
        paper |= {"kind": "preprint", "venue": result.get("bookOrReportDetails", {}).get("publisher")}
    elif journal:
        paper |= {"kind": "journal", "journal": journal.get("journal", {}).get("title")}
    day = result.get("firstPublicationDate", "")
    if day.startswith(str(paper["year"])):
        paper["date"] = day
    if _OPEN_LICENCE.fullmatch(result.get("license") or ""):
        paper["abstract"] = without_html(_SECTION_HEADING.sub(r" \1: ", result.get("abstractText", "")))
    paper |= gravest(_notices(result)) or {}
    return {name: value for name, value in paper.items() if value}


def _authors(result: Result) -> Iterator[dict[str, str]]:
    for author in result.get("authorList", {}).get("author", ()):
        if "lastName" in author:
            yield {"given": author.get("firstName") or author.get("initials", ""), "family": author["lastName"]}
        elif author.get("collectiveName") or author.get("fullName"):
            yield {"literal": author.get("collectiveName") or author["fullName"]}


def _notices(result: Result) -> Iterator[dict[str, str]]:
    links = result.get("commentCorrectionList", {}).get("commentCorrection", ())
    for kind in (*result.get("pubTypeList", {}).get("pubType", ()), *(link.get("type", "") for link in links)):
        if kind.lower() in _NOTICES:
            yield {"editorial_notice": _NOTICES[kind.lower()]}
