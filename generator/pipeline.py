"""The whole flow: sources -> records -> papers -> addresses -> topics -> site_src/."""

import os
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from generator.catalog import Assembly, assemble
from generator.catalog.ledger.assignment import Ledger
from generator.enrich.titles import add_titles
from generator.enrich.topics.profiles import Profile, profile_papers
from generator.enrich.topics.vocabulary import Vocabulary, load_vocabulary
from generator.model.options import Project
from generator.model.paper import Catalog, Paper
from generator.model.problem import InputError, Problem
from generator.pages.outputs import SiteIdentity
from generator.pages.site import Site
from generator.pages.writer import SourceTree, write_sources
from generator.readers import read_sources
from generator.runtime import Workers


@dataclass
class Intake:
    """The papers as the sources give them, and everything there is to say about the sources."""

    assembly: Assembly
    problems: list[Problem]


@dataclass
class Generated:
    tree: SourceTree
    ledger: str
    overview: dict[str, object]
    summary: str


def take_in(project: Project, workers: Workers) -> Intake:
    files = read_sources(project, workers)
    assembly = assemble(files, project, workers, add_titles)
    problems = [file.error for file in files if file.error]
    problems += [problem for file in files for problem in file.problems]
    problems += [problem for account in assembly.accounts for problem in account.details]
    return Intake(assembly, problems + list(assembly.problems))


def make_catalog(intake: Intake, project: Project, workers: Workers) -> tuple[Catalog, Ledger]:
    papers = intake.assembly.papers
    titled = workers.meanwhile(partial(add_titles, papers, workers))
    vocabulary, ledger = load_vocabulary(project), Ledger.load(project)
    profiles = workers.meanwhile(partial(_profiles_once_titled, titled, papers.copy(), vocabulary, workers))
    from generator.enrich.subjects import add_topics_and_related  # SciPy loads while the workers are busy.

    titled.result()
    ledger.assign(papers, build_date(), workers)  # Also sorts them by id.
    topics = add_topics_and_related(papers, vocabulary, workers, profiles.result())
    return Catalog(papers, topics, vocabulary.synonyms), ledger


def _profiles_once_titled(
    titled: Future[None], papers: list[Paper], vocabulary: Vocabulary, workers: Workers
) -> dict[bytes, Profile]:
    titled.result()
    return profile_papers(papers, vocabulary, workers)


def generate(intake: Intake, project: Project, identity: SiteIdentity, folder: Path, workers: Workers) -> Generated:
    catalog, ledger = make_catalog(intake, project, workers)
    for paper in catalog.papers:
        paper.records = ()  # They name the owner's files, which no page may.
    site = Site(catalog, identity, project.options)
    data = [workers.meanwhile(partial(make, workers)) for make in (site.search_index, site.downloads)]
    gone = ledger.note_listings(site.listing_paths())
    ledger_text = ledger.text()
    tree = write_sources(site.outputs(gone, ledger_text), data, folder, project, workers)
    return Generated(tree, ledger_text, site.overview(), site.summary())


def build_date() -> str:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        moment = datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC)
    except (ValueError, OverflowError, OSError):
        raise InputError("SOURCE_DATE_EPOCH", None, f"expected seconds since 1970, found {epoch!r}") from None
    return moment.date().isoformat()
