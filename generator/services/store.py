"""Saves a live source's papers in fetched/, and the pages that an interrupted fetch had read."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import Any, TypeVar, cast

from generator.model.options import Source
from generator.model.paper import Record
from generator.model.project import Project
from generator.readers.formats import fetched
from generator.readers.formats.fetched import Row
from generator.runtime.files import write_atomically
from generator.runtime.resources import software_digest
from generator.services.client import Reply, Request, Service, ServiceError
from generator.services.session import Session

Page = TypeVar("Page")

_FEW = 2  # So many papers may always go at once.
_MAIN_FIELDS = ("authors", "abstract", "categories")


class PageCache:
    """The pages that an interrupted run had read. The next run takes the same steps, and skips those requests."""

    def __init__(self, source: Source, session: Session) -> None:
        self._session = session
        self._file = session.project.work_dir / "interrupted" / f"{PurePosixPath(source.path).stem}.json"
        self._pages: dict[str, Any] = {}

    def ask(self, service: Service, request: Request, read: Callable[[Reply], Page]) -> Page:
        """Asks for a page that is not yet known. `read` must return plain JSON with nothing private, as it is saved."""
        key = hashlib.sha256(repr((request.url, request.params, request.headers)).encode()).hexdigest()
        if key not in self._pages:
            self._pages[key] = self._session.client.ask(service, request, read)
        return cast(Page, self._pages[key])

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Loads the saved pages, and saves them on Ctrl-C. A failure saves none: an old page may have caused it."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            saved = json.loads(self._file.read_bytes())
            if saved["valid_for"] == self._circumstances():
                self._pages = dict(saved["pages"])
        self._file.unlink(missing_ok=True)
        try:
            yield
        except KeyboardInterrupt:
            if self._pages:
                saved = {"valid_for": self._circumstances(), "pages": self._pages}
                write_atomically(self._file, json.dumps(saved).encode())
            raise

    def _circumstances(self) -> dict[str, object]:
        return {"version": software_digest(), "day": self._session.today, "refresh": self._session.refresh}


def save(project: Project, file: str, header: Row, rows: Iterable[Row]) -> None:
    """Writes a file of fetched/ in one step, if it has changed. Git may have given the file Windows' line ends."""
    path, content = project.root / file, fetched.file_content(header, rows)
    if not (path.is_file() and path.read_bytes().replace(b"\r\n", b"\n") == content):
        write_atomically(path, content, durable=True)


def with_earlier_abstract(row: Row, earlier: Row) -> Row:
    """Keep the abstract that was saved before, if the service now sends none, as for a withdrawn paper."""
    if "abstract" in row or "abstract" not in earlier:
        return row
    return row | {"abstract": earlier["abstract"]}


class SourceStore:
    """A live source's papers, and the `state` from which its next fetch goes on."""

    def __init__(self, source: Source, session: Session) -> None:
        assert source.live
        self.source, self.live, self._session = source, source.live, session
        header, rows = fetched.load(session.project.root / source.path, source.path)
        self.rows = [row for _, row in rows]
        self.saved_state = fetched.state_of(header)  # Even a refresh heeds this.
        self.state: Row = {} if session.refresh else self.saved_state
        self.page_cache = PageCache(source, session)

    @property
    def options_digest(self) -> str:
        """A digest that changes when the same reply would be read differently, or another would be asked for."""
        options, source = self._session.project.options, self.source
        parts = (self.live.target, source.columns, source.urls, source.base_url, options.fields, options.venues)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]

    def show_progress(self, done: int, total: int) -> None:
        self._session.progress(self.live.label[:24], done, max(1, done, total))

    def row_of(self, record: Record) -> Row:
        return fetched.row_of(record, self._session.project.fields)

    def save(self, rows: list[Row], state: Row) -> None:
        header: Row = {"source": self.live.label}
        if state:
            header["state"] = state
        save(self._session.project, self.source.path, header, rows)
        self.rows, self.state = rows, state

    def report_failed_part(self, cause: str, field: str) -> None:
        """Fail if going on without a part of the reply would lose saved values of a field. Otherwise warn."""
        if any(field in row for row in self.rows):
            raise ServiceError(cause)
        self._session.report(self.source, f"{cause}, so some papers have no {field} yet")

    def replace(self, records: list[Record], state: Row | None = None) -> None:
        """Replaces all the papers, unless most would be lost: that is more often a fault than an edit."""
        rows = list(map(self.row_of, records))
        loss = _collapse(self.rows, rows)
        if loss and not self._session.refresh:
            raise ServiceError(f"{loss}; if that is right, run `paperindex fetch --refresh`")
        self.save(rows, state or {})


def _collapse(saved: list[Row], received: list[Row]) -> str | None:
    """Say what is gone, if that is most of the papers or the whole of a main field."""
    before, now = len(saved), len(received)
    if before and (not now or (now < before / 2 and before - now > _FEW)):
        return f"the reply has {now:,} of the {before:,} papers that there were"
    for field in _MAIN_FIELDS:
        holders = sum(field in row for row in saved)
        if holders > _FEW and not any(field in row for row in received):
            return f"the reply has no {field}, which {holders:,} papers had"
    return None
