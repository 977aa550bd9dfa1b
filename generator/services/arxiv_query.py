"""Following an arXiv query. Papers accumulate, and each fetch asks only for those since the last."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from generator.readers.formats.fetched import Row, damaged
from generator.services import arxiv
from generator.services.session import Session
from generator.services.store import SourceStore

DEFAULT_LIMIT = 500
PAGE = 200
REACH = 30_000  # arXiv refuses to page further.
OVERLAP = timedelta(days=7)  # A paper held by the moderators appears days after others submitted with it.


@dataclass
class _State:
    """Times are those of submission, as ISO text."""

    query: str
    limit: int
    newest: str = ""
    oldest: str = ""  # Where the limit stopped the first fetch. Nothing earlier is taken.
    # These two are set while a fetch is unfinished.
    resume_at: int = 0
    newest_so_far: str = ""


def follow(store: SourceStore, session: Session) -> None:
    query, limit = store.live.target, store.live.limit or DEFAULT_LIMIT
    try:
        state = _State(**store.state) if store.state else _State(query, limit)
        _since(state)
        if state.query != query or limit > state.limit or state.resume_at < 0:
            state = _State(query, limit)
    except (TypeError, ValueError):
        raise damaged(store.source.path, 1) from None
    state.limit = limit
    if state.resume_at:
        _walk(state, store, session)
    _walk(state, store, session)


def _walk(state: _State, store: SourceStore, session: Session) -> None:
    """From the newest paper down. Each page is saved with the place to go on from."""
    rows = {_id(row): row for row in store.rows}
    since = _since(state)
    query = f"({state.query}) AND submittedDate:[{_minute(since)} TO 299912312359]" if since else state.query
    end = REACH if since else min(state.limit, REACH)
    start, total, is_done = state.resume_at if state.resume_at < end else 0, 0, False
    while not is_done:
        params: dict[str, str | int] = {"search_query": query, "sortBy": "submittedDate", "sortOrder": "descending"}
        page = arxiv.page(session, params | {"start": start, "max_results": min(PAGE, end - start)}, total > start)
        if start and not page.submitted:  # The place to go on from is past the end, or so this page claims.
            start, total = 0, 0
            continue
        times = dict(list(page.submitted.items())[: end - start])
        wanted = [each for each, time in times.items() if time >= since]
        received = {each: store.row_of(page.records[each]) for each in wanted if each in page.records}
        for each in wanted - received.keys():
            session.report(store.source, f"the entry for {each} could not be read, and is left out")
        is_news = any(rows.get(each) != row for each, row in received.items())
        rows |= received
        start, total = start + len(times), page.total
        state.resume_at, state.newest_so_far = start, max([state.newest_so_far, *times.values()])
        session.progress(store.live.label[:24], start, max(1, start, min(total, end)))
        is_done = not times or start >= min(total, end) or len(wanted) < len(times)
        if is_done:
            if start >= end < total:
                state.oldest = state.oldest if since else min(times.values())
                session.report(store.source, f"took the newest {end:,} of {total:,} papers", is_warning=bool(since))
            state.newest, state.resume_at, state.newest_so_far = max(state.newest, state.newest_so_far), 0, ""
        if is_news or is_done:
            store.save([rows[each] for each in sorted(rows)], {k: v for k, v in asdict(state).items() if v})


def _id(row: Row) -> str:
    return f"arxiv:{row.get('arxiv')}"


def _since(state: _State) -> str:
    if not state.newest:
        return ""
    return max(state.oldest, arxiv.iso_text(datetime.fromisoformat(state.newest) - OVERLAP))


def _minute(time: str) -> str:
    return f"{datetime.fromisoformat(time):%Y%m%d%H%M}"
