"""Asking about single papers. Their records are kept in fetched/lookups.jsonl, and the rest in citations.jsonl."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from urllib.parse import quote

from generator.catalog.completion import SEARCH
from generator.catalog.merging.grouping import matches
from generator.model.live import CITATIONS, LOOKUPS
from generator.model.paper import Paper, Record, ids_of
from generator.model.problem import Problem
from generator.readers.formats.fetched import Row, row_of
from generator.readers.lookups import as_allowed, read_citations, read_lookups
from generator.services import arxiv, crossref, datacite, openalex, store
from generator.services.client import AllowanceError, ServiceError
from generator.services.session import Session

# How long a fruitless look-up is remembered. A new id may take some days to become known.
ID_MEMORY, SEARCH_MEMORY = timedelta(days=7), timedelta(days=90)
MOST_FAILURES = 2  # Failures in a row, after which a kind of look-up is left for the next run.
_UNSAVED = 200  # Answers that a killed process may lose. Ctrl-C loses none.
CITATION_MEMORY = timedelta(days=7)
_LONGEST_FILTER = 3600  # Bytes of an address. OpenAlex allows 4,094 in all.
_BYTES_BETWEEN_IDS = 9


class PaperFinder:
    def __init__(self, session: Session) -> None:
        self._session, self._project = session, session.project
        self.rows = {each: as_allowed(row, self._project) for each, (_, row) in read_lookups(self._project).items()}
        self._answered: set[str] = set()
        self._failures: dict[str, int] = {}

    def look_up(self, ids: Iterable[str], despite_memory: bool = False) -> None:
        """Asks for each id that has no answer yet. `despite_memory` also asks for those lately found missing."""
        due = [each for each in dict.fromkeys(ids) if self._is_due(each, despite_memory)]
        self._look_up_arxiv_ids([each for each in due if each.startswith("arxiv:")])
        self._look_up_dois([each.removeprefix("doi:") for each in due if each.startswith("doi:")])

    def _look_up_arxiv_ids(self, ids: list[str]) -> None:
        for batch in self._batches("arXiv ids", ids, arxiv.IDS_AT_ONCE):
            with self._attempt("arXiv ids"):
                found = arxiv.by_ids(self._session, batch)
                for each in batch:
                    self._keep(each, found.get(each), "arxiv")

    def _look_up_dois(self, dois: list[str]) -> None:
        """Asks Crossref for many at once, then Crossref and DataCite for each that is left."""
        for batch in self._batches("DOIs", dois, crossref.DOIS_AT_ONCE):
            with self._attempt("DOIs"):
                for doi, record in crossref.by_dois(self._session, batch).items():
                    self._keep(f"doi:{doi}", record, "crossref")
        left = [doi for doi in dois if f"doi:{doi}" not in self._answered]
        for (doi,) in self._batches("DOIs", left, 1):
            with self._attempt("DOIs"):
                known = crossref.by_doi(self._session, doi)
                if known:
                    self._keep(f"doi:{doi}", known, "crossref")
                else:
                    self._keep(f"doi:{doi}", datacite.by_doi(self._session, doi), "datacite")

    def search(self, papers: Mapping[str, Paper]) -> None:
        """Searches for papers that have no id. arXiv comes first, since its abstracts are free to publish."""
        due = list(filter(self._is_due, papers))
        unfound: list[str] = []
        for batch in self._batches("titles and abstracts", due, arxiv.SEARCHES_AT_ONCE):
            with self._attempt("titles and abstracts"):
                hits = arxiv.search(self._session, [papers[name] for name in batch])
                unfound = [name for name in batch if not self._keep_matches(name, papers[name], hits, "arxiv")]
            while unfound and self._failures.get("titles", 0) < MOST_FAILURES:
                name = unfound.pop()
                with self._attempt("titles"):
                    hits = crossref.search(self._session, papers[name])
                    if not self._keep_matches(name, papers[name], hits, "crossref"):
                        self._keep(name, None, "crossref")

    def was_answered(self, identifier: str) -> bool:
        return identifier in self._answered

    def found_by(self, searches: Iterable[str]) -> list[str]:
        return [each for name in searches for each in self.rows.get(name, {}).get("found", ())]

    def keep_only(self, ids: Iterable[str]) -> None:
        self.rows = {each: self.rows[each] for each in ids if each in self.rows}

    def save(self) -> None:
        if self.rows or (self._project.root / LOOKUPS).exists():
            store.save(self._project, LOOKUPS, {}, (self.rows[each] for each in sorted(self.rows)))

    def tally(self) -> tuple[int, int]:
        """How many of this run's look-ups found a paper, and how many did not."""
        rows = [self.rows[each] for each in self._answered if each in self.rows]
        through_search = set(self.found_by(self._answered))
        missing = sum("missing" in row for row in rows)
        return sum(row["id"] not in through_search for row in rows) - missing, missing

    def _is_due(self, identifier: str, despite_memory: bool = False) -> bool:
        if identifier in self._answered:
            return False
        row = self.rows.get(identifier)
        if row is None or self._session.refresh:
            return True
        if "missing" in row:
            memory = SEARCH_MEMORY if identifier.startswith(SEARCH) else ID_MEMORY
            return despite_memory or bool(row["missing"] <= str(date.fromisoformat(self._session.today) - memory))
        return "abstract_withheld" in row and self._project.options.publisher_abstracts

    def _keep(self, identifier: str, record: Record | None, service: str) -> None:
        """Records an answer. A paper that was found before is kept, even if the service no longer knows it."""
        if record and (record.title or record.abstract):
            paper = row_of(record, self._project.fields)
            earlier = self.rows.get(identifier, {})
            if earlier.get("from") == service:  # Whether an abstract may be shown depends on where it came from.
                paper = store.with_earlier_abstract(paper, earlier.get("paper", {}))
            row = {"id": identifier, "from": service, "paper": paper}
            self.rows[identifier] = as_allowed(row, self._project)
        elif self.rows.get(identifier, {}).keys().isdisjoint(("paper", "found")):
            self.rows[identifier] = {"id": identifier, "missing": self._session.today}
        self._answered.add(identifier)
        if len(self._answered) % _UNSAVED == 0:
            self.save()

    def _keep_matches(self, name: str, paper: Paper, hits: list[Record], service: str) -> bool:
        """Records the hits that are this paper, and says whether there were any."""
        if not hits:
            return False
        found = {ids_of(hit)[-1]: hit for hit in matches(paper, hits) if ids_of(hit)}
        for identifier, record in found.items():
            self._keep(identifier, record, service)
        if found:  # The published version fills gaps before its preprint does.
            self.rows[name] = {"id": name, "found": sorted(found, key=lambda each: found[each].kind == "preprint")}
            self._answered.add(name)
        return bool(found)

    def _batches(self, what: str, items: Sequence[str], size: int) -> Iterator[Sequence[str]]:
        for start in range(0, len(items), size):
            if self._failures.get(what, 0) >= MOST_FAILURES:
                return
            yield items[start : start + size]
            self._session.progress(f"Looking up {what}"[:24], min(start + size, len(items)), len(items))

    @contextmanager
    def _attempt(self, what: str) -> Iterator[None]:
        """Counts and reports a failure. It is not saved as an answer, so the next run asks again."""
        try:
            yield
            self._failures[what] = 0
        except ServiceError as failure:
            self._failures[what] = self._failures.get(what, 0) + 1
            self._session.problems.append(Problem("", None, f"looking up {what}: {failure}", "error"))


class CitationFinder:
    """Asks OpenAlex and Crossref about every paper, in weekly rounds.

    All rows fall due on the same day, whenever they were added, so the file changes once a week and not every day.
    """

    def __init__(self, session: Session, withheld: Collection[str]) -> None:
        """Nothing is asked or saved about the `withheld` ids."""
        self._session, self._withheld = session, withheld
        state, rows = read_citations(session.project)
        self._rows = {(row["id"], row["from"]): row for row in rows}
        self._saved_round = str(state.get("round", ""))
        last_week = str(date.fromisoformat(session.today) - CITATION_MEMORY)
        is_current = last_week < self._saved_round <= session.today
        self._round = self._saved_round if is_current else session.today
        self._failures = {"openalex": 0, "crossref": 0}
        self.answered: set[tuple[str, str]] = set()

    def look_up(self, ids: Iterable[str]) -> None:
        # A filter has no way to quote its separators.
        askable = [each for each in dict.fromkeys(ids) if each not in self._withheld and not set(each) & set(",|")]
        dois = [each for each in askable if each.startswith("doi:")]
        arxiv_ids = [each for each in askable if each.startswith("arxiv:")]
        self._ask("openalex", openalex.citations, dois, openalex.DOIS_AT_ONCE)
        self._ask("openalex", openalex.citations, arxiv_ids, openalex.ARXIV_IDS_AT_ONCE)
        self._ask("crossref", crossref.citations, dois, crossref.CHECKS_AT_ONCE)

    def keep_only(self, ids: Collection[str]) -> None:
        self._rows = {key: row for key, row in self._rows.items() if row["id"] in ids}

    def save(self) -> None:
        project = self._session.project
        if self._rows or (project.root / CITATIONS).exists():
            state = {"round": self._round if self.answered else self._saved_round}
            rows = (self._without_withheld(self._rows[key]) for key in sorted(self._rows))
            store.save(project, CITATIONS, {"state": state}, rows)

    @property
    def has_failed(self) -> bool:
        return any(self._failures.values())

    def tally(self) -> tuple[int, int]:
        """How many of the ids in this run's answers a service knows, and how many neither does."""
        asked = {identifier for identifier, _ in self.answered}
        known = {row["id"] for row in self._rows.values() if "title" in row}
        return len(asked & known), len(asked - known)

    def _ask(
        self, service: str, ask: Callable[[Session, Sequence[str]], dict[str, Row]], ids: list[str], size: int
    ) -> None:
        due = [each for each in ids if self._is_due((each, service))]
        due.sort(key=lambda each: self._rows.get((each, service), {}).get("asked", ""))  # The longest wait first.
        done = 0
        for batch in _short_batches(due, size):
            if self._failures[service] >= MOST_FAILURES:
                return
            try:
                found = ask(self._session, batch)
                self._keep(service, batch, found)
                self._failures[service] = 0
            except AllowanceError as failure:
                self._failures[service] = MOST_FAILURES
                self._session.problems.append(Problem("", None, f"citations: {failure}; the next fetch does the rest"))
            except ServiceError as failure:
                self._failures[service] += 1
                message = f"citations: {failure}. Nothing that was fetched before is lost"
                self._session.problems.append(Problem("", None, message, "error"))
            done += len(batch)
            self._session.progress(f"Citations: {service}", done, len(due))

    def _is_due(self, key: tuple[str, str]) -> bool:
        if key in self.answered:
            return False
        return self._session.refresh or self._rows.get(key, {}).get("asked", "") < self._round

    def _keep(self, service: str, ids: Sequence[str], found: Mapping[str, Row]) -> None:
        """Records the answers. What was known of an id stays, with its date, if the service has now forgotten it."""
        for identifier in ids:
            key = identifier, service
            answer = found.get(identifier) or self._rows.get(key, {})
            heading = {"id": identifier, "from": service, "asked": self._session.today}
            self._rows[key] = heading | answer | heading
            self.answered.add(key)

    def _without_withheld(self, row: Row) -> Row:
        kept = dict(row)
        if kept.get("published") in self._withheld:
            del kept["published"]
        if "preprints" in kept:
            kept["preprints"] = [each for each in kept["preprints"] if each not in self._withheld]
        return kept


def _short_batches(ids: Sequence[str], size: int) -> Iterator[list[str]]:
    """Splits ids into batches of up to `size`, each short enough for an address."""
    batch: list[str] = []
    length = 0
    for identifier in ids:
        needed = len(quote(identifier, safe="")) + _BYTES_BETWEEN_IDS
        if batch and (len(batch) == size or length + needed > _LONGEST_FILTER):
            yield batch
            batch, length = [], 0
        batch.append(identifier)
        length += needed
    if batch:
        yield batch
