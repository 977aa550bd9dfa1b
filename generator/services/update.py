"""`paperindex fetch`: each live source, then bare ids, then gaps."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from generator.catalog import assemble
from generator.catalog.completion import to_search_for
from generator.catalog.corrections.lookup import TitleDeriver
from generator.model.collection import SourceFile
from generator.model.live import FETCHED, LOOKUPS
from generator.model.options import Source
from generator.model.paper import has_gaps, ids_of
from generator.model.problem import InputError, Problem
from generator.model.project import Project
from generator.readers.discovery import is_fetched, source_files
from generator.readers.reading import read_sources
from generator.runtime import Cache, Workers
from generator.services.client import ServiceError
from generator.services.finder import PaperFinder
from generator.services.session import Session
from generator.services.store import SourceStore


def reading_workers(project: Project) -> Workers:
    return Workers(1, Cache(project.cache_dir, read_only=True))


def has_anything_live(project: Project) -> bool:
    if project.options.complete or any(source.live for source in project.options.sources):
        return True
    return any(file.ids_to_look_up for file in read_sources(project, reading_workers(project)))


def update(session: Session, derive_titles: TitleDeriver | None = None) -> Iterator[str]:
    """Fetches everything, and yields a line for each step that succeeds. Failures go into the session's problems."""
    first_of: dict[str, Source] = {}
    for source in session.project.options.sources:
        if not source.live:
            continue
        try:
            if first_of.setdefault(source.path, source) is not source:
                raise ServiceError(
                    f"an earlier source is saved as {source.path} too; give this one a 'name' of its own"
                )
            yield _fetch_source(source, session)
        except ServiceError as failure:
            message = f"{source.live.label}: {failure}. Nothing that was fetched before is lost"
            session.problems.append(Problem("", None, message, "error"))
        except InputError as error:
            session.problems.append(error.problem)
    try:
        yield from _look_up(session, derive_titles)
    except InputError as error:
        session.problems.append(error.problem)
    session.problems += _unused_files(session.project)


def _fetch_source(source: Source, session: Session) -> str:
    """Brings one live source up to date, and returns a line that says what changed."""
    store = SourceStore(source, session)
    before = store.rows
    service = import_module(f"generator.services.{store.live.entry.module}")
    with store.page_cache.in_use():
        service.fetch(store, session)
    if not store.rows:
        session.report(source, "found no papers; check how it is written")
    if store.rows == before:
        change = "unchanged"
    elif before:
        change = f"was {len(before):,}"
    else:
        change = "all new"
    noun = "paper" if len(store.rows) == 1 else "papers"
    return f"{store.live.label}: {len(store.rows):,} {noun} ({change})"


def _look_up(session: Session, derive_titles: TitleDeriver | None) -> Iterator[str]:
    project, finder = session.project, PaperFinder(session)
    workers = reading_workers(project)
    files = read_sources(project, workers)
    wanted = _bare_ids(files)
    try:
        finder.look_up(wanted)
        if project.options.complete:
            finder.save()
            if wanted:  # Read again, so that the bare ids have become papers.
                files = read_sources(project, workers)
            wanted += _fill_gaps(finder, files, project, derive_titles)
        if not any(file.error for file in files):  # A file that cannot be read today may want its look-ups tomorrow.
            finder.keep_only(wanted)
    finally:
        finder.save()
    for identifier in dict.fromkeys(_bare_ids(files)):
        if "missing" in finder.rows.get(identifier, ()):
            session.problems.append(Problem("", None, f"no service knows {identifier}"))
    found, missing = finder.tally()
    if found or missing:
        yield f"Look-ups: {found:,} found, {missing:,} not found"


def _bare_ids(files: list[SourceFile]) -> list[str]:
    return [identifier for file in files for identifier in file.ids_to_look_up]


def _fill_gaps(
    finder: PaperFinder, files: list[SourceFile], project: Project, derive_titles: TitleDeriver | None
) -> list[str]:
    """Looks up the papers that lack a field, and returns the keys of all the look-ups that they need."""
    workers = reading_workers(project)
    as_given = replace(project, options=replace(project.options, complete=False))
    papers = assemble(files, as_given, workers, derive_titles).papers
    ids: list[str] = []
    for paper in filter(has_gaps, papers):
        ids += ids_of(paper)
    if project.corrections_file:  # A correction may give an id to a paper that it names by a fetched title.
        for paper in assemble(files, project, workers, derive_titles).papers:
            if paper.corrected & {"doi", "arxiv"}:
                ids += ids_of(paper)
    searches = to_search_for(papers)
    finder.look_up([*ids, *finder.found_by(searches)])
    finder.search(searches)
    return [*ids, *searches, *finder.found_by(searches)]


def _unused_files(project: Project) -> list[Problem]:
    used = {*source_files(project), project.root / LOOKUPS}
    files = sorted(path for path in (project.root / FETCHED).glob("*.jsonl") if path not in used and is_fetched(path))
    message = "no source reads this any more; delete it, or list its path under sources to keep its papers"
    return [Problem(project.display(path), None, message) for path in files]
