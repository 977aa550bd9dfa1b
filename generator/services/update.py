"""`paperindex fetch`: each live source, then bare ids, then gaps."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.catalog import assemble
from generator.catalog.completion import to_search_for
from generator.catalog.corrections.lookup import TitleDeriver
from generator.model.live import FETCHED, LOOKUPS
from generator.model.options import Source
from generator.model.paper import has_gaps, ids_of
from generator.model.problem import InputError, Problem
from generator.model.project import Project
from generator.readers.discovery import is_fetched, source_files
from generator.readers.reading import read_sources
from generator.runtime import Cache, Workers
from generator.services import arxiv, openreview, orcid, web_file, zotero
from generator.services.client import ServiceError
from generator.services.finder import PaperFinder
from generator.services.session import Session
from generator.services.store import SourceStore

_FOLLOWERS: dict[str, Callable[[SourceStore, Session], None]] = {
    "arxiv": arxiv.fetch,
    "openreview": openreview.fetch,
    "zotero": zotero.fetch,
    "orcid": orcid.fetch,
    "url": web_file.fetch,
}


def reading_workers(project: Project) -> Workers:
    return Workers(1, Cache(project.cache_dir, read_only=True))


def has_anything_live(project: Project) -> bool:
    if project.options.complete or any(source.live for source in project.options.sources):
        return True
    return any(file.ids_to_look_up for file in read_sources(project, reading_workers(project)))


def update(session: Session, derive_titles: TitleDeriver | None = None) -> Iterator[str]:
    """Yields a line for each step that succeeds. Those that fail are in the session's problems."""
    first_of: dict[str, Source] = {}
    for source in session.project.options.sources:
        if not source.live:
            continue
        try:
            if first_of.setdefault(source.path, source) is not source:
                raise ServiceError(
                    f"an earlier source is saved as {source.path} too; give this one a 'name' of its own"
                )
            yield _follow(source, session)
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


def _follow(source: Source, session: Session) -> str:
    store = SourceStore(source, session)
    before = store.rows
    with store.page_cache.in_use():
        _FOLLOWERS[store.live.service](store, session)
    if not store.rows:
        session.report(source, "found no papers; check how it is written")
    change = "unchanged" if store.rows == before else f"was {len(before):,}" if before else "all new"
    return f"{store.live.label}: {len(store.rows):,} {'paper' if len(store.rows) == 1 else 'papers'} ({change})"


def _look_up(session: Session, derive_titles: TitleDeriver | None) -> Iterator[str]:
    project, finder = session.project, PaperFinder(session)
    workers = reading_workers(project)
    files = read_sources(project, workers)
    wanted = [each for file in files for each in file.ids_to_look_up]
    try:
        finder.look_up(wanted)
        if project.options.complete:
            finder.save()
            files = read_sources(project, workers) if wanted else files
            as_given = replace(project, options=replace(project.options, complete=False))
            papers = assemble(files, as_given, workers, derive_titles).papers
            ids = [each for paper in papers if has_gaps(paper) for each in ids_of(paper)]
            if project.corrections_file:  # A correction may give an id to a paper that it names by a fetched title.
                corrected = assemble(files, project, workers, derive_titles).papers
                ids += [each for paper in corrected if paper.corrected & {"doi", "arxiv"} for each in ids_of(paper)]
            searches = to_search_for(papers)
            finder.look_up([*ids, *finder.found_by(searches)])
            finder.search(searches)
            wanted += [*ids, *searches, *finder.found_by(searches)]
        if not any(file.error for file in files):  # A file that cannot be read today may want its look-ups tomorrow.
            finder.keep_only(wanted)
    finally:
        finder.save()
    for each in dict.fromkeys(each for file in files for each in file.ids_to_look_up):
        if "missing" in finder.rows.get(each, ()):
            session.problems.append(Problem("", None, f"no service knows {each}"))
    if any(tally := finder.tally()):
        yield "Look-ups: {:,} found, {:,} not found".format(*tally)


def _unused_files(project: Project) -> list[Problem]:
    used = {*source_files(project), project.root / LOOKUPS}
    files = sorted(path for path in (project.root / FETCHED).glob("*.jsonl") if path not in used and is_fetched(path))
    message = "no source reads this any more; delete it, or list its path under sources to keep its papers"
    return [Problem(project.display(path), None, message) for path in files]
