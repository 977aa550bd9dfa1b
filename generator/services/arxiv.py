"""arXiv's query API: papers by id, searches for given papers, and following a query as a live source."""

import re
from collections.abc import Sequence, Set
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple, TypeVar

from defusedxml.ElementTree import ParseError, fromstring

from generator.catalog.merging.comparable import MINOR_WORDS
from generator.model.identifiers import bare_id
from generator.model.paper import Record, Work, ids_of
from generator.readers.formats.fetched import Row, damaged
from generator.services.client import Reply, Request, Service, ServiceError, TransientError
from generator.services.session import Session
from generator.services.store import SourceStore, with_earlier_abstract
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

DEFAULT_LIMIT = 500
PAGE = 200
REACH = 10_000  # arXiv refuses to page further, whatever its manual says.
OVERLAP = timedelta(days=30)  # A paper held by the moderators appears weeks after others submitted with it.

_FIRST_MINUTE, _LAST_MINUTE = "190001010000", "299912312359"
_PHRASE_OR_JOINED_WORDS = re.compile(r'"[^"]*"|(?P<prefix>^\w+:|\bau:)(?P<words>[^\s()"_]+_[^\s()"]+)')


class ResultPage(NamedTuple):
    total: int  # Of all pages.
    submitted: dict[str, str]  # Each entry's id and time, as ISO text.
    records: dict[str, Record]  # By id.


def ask_for_page(
    session: Session, params: dict[str, str | int], must_have_entries: bool = False, seen: Set[str] = frozenset()
) -> ResultPage:
    """Ask for one page of results. `seen` has the ids on the pages before it, since arXiv may send one again."""
    request = Request(session.address("arxiv"), params, expected=[400, 406])
    read = partial(_read, session, int(params.get("start", 0)), must_have_entries, seen)
    return session.client.ask(ARXIV, request, read)


def _read(session: Session, start: int, must_have_entries: bool, seen: Set[str], reply: Reply) -> ResultPage:
    if reply.status == 406:  # arXiv turns good requests away like this now and then.
        raise TransientError("arXiv answered 406 Not Acceptable", 406)
    try:
        feed = fromstring(reply.content)
    except ParseError:
        if reply.status == 400:
            raise ServiceError("arXiv refused the request") from None
        raise ValueError from None
    submitted = {}
    for entry in feed.iterfind("{*}entry"):
        address = entry.findtext("{*}id", "").strip()
        if "/api/errors" in address:
            raise ServiceError(
                f"arXiv refused the request: {' '.join(entry.findtext('{*}summary', '').split())[:200]}", 400
            )
        published = datetime.fromisoformat(entry.findtext("{*}published", "").strip())
        submitted[bare_id(address) or address] = iso_text(published)
    total = int(feed.findtext("{*}totalResults", ""))
    if not submitted and (must_have_entries or total > start):
        raise TransientError("arXiv sent an empty page where there are more papers")
    if submitted and submitted.keys() <= seen:
        raise TransientError("arXiv sent the same page twice")
    records = session.records(reply.content, "reply.atom") if submitted else []
    return ResultPage(total, submitted, {ids_of(record)[-1]: record for record in records if record.arxiv})


def iso_text(time: datetime) -> str:
    """Writes a time in UTC and in one form, so that the texts compare as the times do."""
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def by_ids(session: Session, ids: Sequence[str]) -> dict[str, Record]:
    """Looks papers up by id. arXiv sometimes leaves out ids that it knows, so the missing ones are asked for again."""
    found = _ask_for(session, ids)
    while True:
        missing = [each for each in ids if each not in found]
        if not missing:
            return found
        more = _ask_for(session, missing)
        if not more:
            return found
        found |= more


def _ask_for(session: Session, ids: Sequence[str]) -> dict[str, Record]:
    id_list = ",".join(each.partition(":")[2] for each in ids)
    try:
        received = ask_for_page(session, {"id_list": id_list, "max_results": len(ids)}).records
    except ServiceError as failure:
        if failure.status != 400:
            raise
        # One malformed id spoils the whole request.
        found: dict[str, Record] = {}
        for half in _halves(ids):
            found |= _ask_for(session, half)
        return found
    if received and received.keys().isdisjoint(ids):
        raise ServiceError("arXiv sent other papers than those asked for")
    return {each: received[each] for each in ids if each in received}


def search(session: Session, papers: Sequence[Work]) -> list[Record]:
    """Finds candidates for any of the papers. One request serves several, unless they have too many between them."""
    queries = list(filter(None, map(_query, papers)))
    if not queries:
        return []
    page = ask_for_page(session, {"search_query": " OR ".join(queries), "max_results": _HITS})
    if page.total <= len(page.submitted) or len(papers) == 1:
        return list(page.records.values())
    hits = {}
    for half in _halves(papers):
        for hit in search(session, half):
            hits[hit.arxiv] = hit
    return list(hits.values())


def _halves(items: Sequence[Item]) -> list[Sequence[Item]]:
    """Splits a list in two. A single item gives no halves."""
    if len(items) < 2:
        return []
    middle = len(items) // 2
    return [items[:middle], items[middle:]]


def _query(paper: Work) -> str:
    if not paper.title:
        return " OR ".join(f'abs:"{phrase}"' for phrase in _phrases(paper.abstract))
    words = [word for run in _runs(paper.title) for word in run if word not in MINOR_WORDS]
    return f"({' AND '.join(f'ti:{word}' for word in words[:_TITLE_WORDS])})" if words else ""


def _phrases(abstract: RichText) -> list[str]:
    """Picks the longest phrase of each half of an abstract, so that a revised one is likely to have kept one."""
    phrases = []
    for run in _runs(abstract):
        for start in range(0, len(run), _PHRASE_WORDS):
            words = run[start : start + _PHRASE_WORDS]
            if len(words) >= _SHORTEST_PHRASE:
                phrases.append(" ".join(words))
    return [max(half, key=len) for half in _halves(phrases)] or phrases


def _runs(text: RichText) -> list[list[str]]:
    return [run.lower().split() for run in _RUN.findall(_FORMULA.sub("$", text.plain))]


@dataclass
class _QueryState:
    """How far a query has been read. Times are those of submission, as ISO text."""

    query: str
    limit: int
    newest: str = ""
    oldest: str = ""  # Where the limit stopped the first fetch. Nothing earlier is taken.
    # The rest are set while a fetch is unfinished.
    resume_at: int = 0
    newest_so_far: str = ""
    oldest_so_far: str = ""
    until: str = ""  # Ends the range that is asked for, once the papers after it have used up arXiv's reach.
    past_limit: int = 0  # How many of the oldest papers the limit leaves out.

    @property
    def since(self) -> str:
        """The start of the range that is asked for. The first fetch has none."""
        if not self.newest:
            return ""
        return max(self.oldest, iso_text(datetime.fromisoformat(self.newest) - OVERLAP))


def fetch(store: SourceStore, session: Session) -> None:
    """Follows a query. Papers accumulate, and each fetch asks only for those since the last."""
    query, limit = store.live.target, store.live.limit or DEFAULT_LIMIT
    try:
        state = _QueryState(**store.state) if store.state else _QueryState(query, limit)
        _params(state)  # Raises if a saved value is damaged.
        if state.query != query or limit > state.limit or state.resume_at < 0:
            state = _QueryState(query, limit)
    except (TypeError, ValueError):
        raise damaged(store.source.path, 1) from None
    state.limit = limit
    if state.resume_at:  # Finish the interrupted fetch first.
        _walk(state, store, session)
    _walk(state, store, session)


def _walk(state: _QueryState, store: SourceStore, session: Session) -> None:
    """Read the results from the newest paper down. Each page is saved with the place to go on from."""
    rows = {_id(row): row for row in store.rows}
    since = state.since
    seen: set[str] = set()
    total, is_done = 0, False
    while not is_done:
        if state.resume_at >= REACH:
            _begin_earlier_range(state)
            seen.clear()
        start = state.resume_at
        must_have_entries = total > start or bool(state.until and not start)
        page = ask_for_page(session, _params(state), must_have_entries, seen)
        if start and not seen and not any(time < state.oldest_so_far for time in page.submitted.values()):
            state.resume_at = 0  # This page does not go on from where the last run stopped.
            continue

        if not (start or since or state.until):
            state.past_limit = max(0, page.total - state.limit)
        end = page.total - state.past_limit
        times = dict(list(page.submitted.items())[: max(0, end - start)])
        wanted = [each for each, time in times.items() if time >= since]
        is_news = _take(wanted, page, rows, store, session)

        # New papers push the others down. Any other repeat has taken the place of a paper that is still to come.
        state.resume_at += len(times) if page.total > total else len(times.keys() - seen)
        state.newest_so_far = max([state.newest_so_far, *times.values()])
        state.oldest_so_far = min(times.values(), default=state.oldest_so_far)
        seen.update(times)
        total = page.total
        store.show_progress(state.resume_at, end)
        is_done = not times or state.resume_at >= end or len(wanted) < len(times)
        if is_done:
            _finish(state, store, session)
        if is_news or is_done:
            progress = {name: value for name, value in asdict(state).items() if value}
            store.save([rows[each] for each in sorted(rows)], progress)


def _params(state: _QueryState) -> dict[str, str | int]:
    query = _PHRASE_OR_JOINED_WORDS.sub(_as_phrase, state.query)
    if state.since or state.until:
        first = _minute(state.since) if state.since else _FIRST_MINUTE
        last = _minute(state.until) if state.until else _LAST_MINUTE
        query = f"({query}) AND submittedDate:[{first} TO {last}]"
    size = min(PAGE, REACH - state.resume_at)
    return {
        "search_query": query,
        "sortBy": "submittedDate",
        "sortOrder": "descending",
        "start": state.resume_at,
        "max_results": size if state.since else min(size, state.limit),
    }


def _as_phrase(term: re.Match[str]) -> str:
    """Write au:van_dam as au:"van dam". arXiv does that too, but only at the very start of a query."""
    if not term["words"]:
        return term[0]
    words = term["words"].replace("_", " ")
    return f'{term["prefix"]}"{words}"'


def _begin_earlier_range(state: _QueryState) -> None:
    """Go on from the first page of the papers that are no newer than the last one read."""
    until = ""
    if state.oldest_so_far:  # A range is given in whole minutes, so this is rounded up.
        until = iso_text(datetime.fromisoformat(state.oldest_so_far) + timedelta(minutes=1))
    if until and until == state.until:
        raise ServiceError("arXiv did not keep to the dates that were asked for")
    state.until, state.resume_at = until, 0


def _take(ids: list[str], page: ResultPage, rows: dict[str, Row], store: SourceStore, session: Session) -> bool:
    """Put some of a page's papers among the rows. True if that changed any."""
    has_changed = False
    for each in ids:
        if each not in page.records:
            session.report(store.source, f"the entry for {each} could not be read, and is left out")
            continue
        row = with_earlier_abstract(store.row_of(page.records[each]), rows.get(each, {}))
        has_changed |= rows.get(each) != row
        rows[each] = row
    return has_changed


def _finish(state: _QueryState, store: SourceStore, session: Session) -> None:
    if state.past_limit:
        state.oldest = state.oldest_so_far
        message = f"took the newest {state.limit:,} of {state.limit + state.past_limit:,} papers"
        session.report(store.source, message, is_warning=False)
    state.newest = max(state.newest, state.newest_so_far)
    state.resume_at = state.past_limit = 0
    state.newest_so_far = state.oldest_so_far = state.until = ""


def _id(row: Row) -> str:
    return f"arxiv:{row.get('arxiv')}"


def _minute(time: str) -> str:
    return f"{datetime.fromisoformat(time):%Y%m%d%H%M}"
