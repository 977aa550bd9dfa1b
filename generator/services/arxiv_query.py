"""Following an arXiv query. Papers accumulate, and each fetch asks only for those since the last."""

import re
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from generator.readers.formats.fetched import Row, damaged
from generator.services import arxiv
from generator.services.failure import Failure
from generator.services.session import Session
from generator.services.store import SourceStore, with_earlier_abstract

DEFAULT_LIMIT = 500
PAGE = 200
REACH = 10_000  # arXiv refuses to page further, whatever its manual says.
OVERLAP = timedelta(days=30)  # A paper held by the moderators appears weeks after others submitted with it.

_FIRST_MINUTE, _LAST_MINUTE = "190001010000", "299912312359"
_PHRASE_OR_JOINED_WORDS = re.compile(r'"[^"]*"|(?P<prefix>^\w+:|\bau:)(?P<words>[^\s()"_]+_[^\s()"]+)')


@dataclass
class _State:
    """Times are those of submission, as ISO text."""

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
        return max(self.oldest, arxiv.iso_text(datetime.fromisoformat(self.newest) - OVERLAP))


def follow(store: SourceStore, session: Session) -> None:
    query, limit = store.live.target, store.live.limit or DEFAULT_LIMIT
    try:
        state = _State(**store.state) if store.state else _State(query, limit)
        _params(state)
        if state.query != query or limit > state.limit or state.resume_at < 0:
            state = _State(query, limit)
    except (TypeError, ValueError):
        raise damaged(store.source.path, 1) from None
    state.limit = limit
    if state.resume_at:
        _walk(state, store, session)
    _walk(state, store, session)


def _walk(state: _State, store: SourceStore, session: Session) -> None:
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
        page = arxiv.page(session, _params(state), must_have_entries, seen)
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
        session.progress(store.live.label[:24], state.resume_at, max(1, state.resume_at, end))
        is_done = not times or state.resume_at >= end or len(wanted) < len(times)
        if is_done:
            _finish(state, store, session)
        if is_news or is_done:
            progress = {name: value for name, value in asdict(state).items() if value}
            store.save([rows[each] for each in sorted(rows)], progress)


def _params(state: _State) -> dict[str, str | int]:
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


def _begin_earlier_range(state: _State) -> None:
    """Go on from the first page of the papers that are no newer than the last one read."""
    until = ""
    if state.oldest_so_far:  # A range is given in whole minutes, so this is rounded up.
        until = arxiv.iso_text(datetime.fromisoformat(state.oldest_so_far) + timedelta(minutes=1))
    if until and until == state.until:
        raise Failure("arXiv did not keep to the dates that were asked for")
    state.until, state.resume_at = until, 0


def _take(ids: list[str], page: arxiv.Page, rows: dict[str, Row], store: SourceStore, session: Session) -> bool:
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


def _finish(state: _State, store: SourceStore, session: Session) -> None:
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
