"""From the sources' records to papers, with an account of what became of every record."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from generator.catalog.categories import CategoryTree
from generator.catalog.completion import Completion, combine_by_rank
from generator.catalog.corrections.corrector import Corrector
from generator.catalog.corrections.file import read_corrections
from generator.catalog.corrections.lookup import RecordLookup, TitleDeriver
from generator.catalog.merging.comparable import signatures_of
from generator.catalog.merging.grouping import Grouper, Rulings, doubts
from generator.model.collection import SourceFile
from generator.model.paper import Paper, Record
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.local_files import addresses_in
from generator.runtime import Workers

_USABLE = re.compile(r"[^\s,{}()\"#%~\\=]{1,200}")


@dataclass(slots=True)
class Account:
    """One source file. Always, read == published + merged + skipped."""

    file: str
    format: str
    read: int = 0
    published: int = 0
    merged: int = 0
    skipped: int = 0
    details: list[Problem] = field(default_factory=list)  # One for each merged or skipped record, by line.


@dataclass(slots=True)
class Assembly:
    papers: list[Paper]
    problems: list[Problem]  # All that there is to say about the sources and the corrections.
    accounts: list[Account]
    categories: dict[str, list[Paper]]
    files: dict[str, Path]
    separated_ids: frozenset[str] = frozenset()  # The published ids that the corrections name under `separate`.
    hidden: list[Paper] = field(default_factory=list)  # Only the ledger and the programme may look at these.


def assemble(
    files: Sequence[SourceFile], project: Project, workers: Workers, derive_titles: TitleDeriver | None = None
) -> Assembly:
    """Merge, correct, fill gaps. With `derive_titles`, a correction can name a paper by the title made for it."""
    path = project.corrections_file
    corrections = read_corrections(path, project) if path else None
    copies = _identical_records(files)
    records = [each[0] for each in copies]
    signatures = signatures_of(records, workers)
    grouper = Grouper(records, signatures, [[record.origin.file for record in each] for each in copies])
    groups = grouper.group(rulings := Rulings())

    completion = Completion(project, workers) if project.options.complete else None
    corrector = None
    if corrections:
        lookup = RecordLookup(copies, signatures, groups, project, workers, derive_titles)
        for title, positions in completion.found_titles(records) if completion else ():
            lookup.note_correction(title, positions)
        corrector = Corrector(corrections, lookup)
        if (rulings := corrector.rulings()) != Rulings():
            groups = grouper.group(rulings)
    papers = [
        combine_by_rank([record for position in group for record in copies[position]], project.fields)
        for group in groups
    ]
    hidden: dict[int, str] = {}
    if corrector:
        corrector.apply(papers, groups, rulings)
        hidden = {at: f"hidden by {corrector.corrections.file}:{line}" for at, line in corrector.hidden.items()}

    reasons = {records[position].digest: reason for position, reason in grouper.reasons.items()}
    accounts = _accounts(files, papers, hidden, reasons)
    paper_of = {record: papers[at] for at, group in enumerate(groups) if at not in hidden for record in group}
    hidden_papers = [paper for paper in papers if paper.hidden_as]
    papers = [paper for paper in papers if not paper.hidden_as]

    problems = [file.error for file in files if file.error]
    problems += [problem for file in files for problem in file.problems]
    problems += [problem for account in accounts for problem in account.details]
    problems += sorted(corrector.problems, key=lambda problem: problem.line or 0) if corrector else []
    problems += doubts(grouper, records, paper_of, project.corrections_name)
    problems += completion.apply(papers) if completion else []
    categories = CategoryTree(files, project.options.categories)
    problems += categories.settle(papers)
    if project.options.citation_keys == "source":
        problems += use_source_keys(papers)
    on_disk = {path: found for each in (*files, corrections) if each for path, found in each.files.items()}
    separated = frozenset(corrector.published_ids(chain(*corrector.corrections.separations)) if corrector else ())
    in_categories = categories.papers_in_each(papers)
    return Assembly(
        papers, problems, accounts, in_categories, _named(papers, on_disk, project), separated, hidden_papers
    )


def _named(papers: Sequence[Paper], on_disk: Mapping[str, Path], project: Project) -> dict[str, Path]:
    """Only the files of papers that are published."""
    addresses = {url for paper in papers for url in addresses_in(paper, project.fields)} if on_disk else set()
    return {path: file for path, file in sorted(on_disk.items()) if path in addresses}


def _identical_records(files: Sequence[SourceFile]) -> list[list[Record]]:
    """In order of digest, so that nothing after this depends on the order of the input."""
    copies: dict[bytes, list[Record]] = {}
    for file in files:
        for record in () if file.error else file.records:
            copies.setdefault(record.digest, []).append(record)
    return [copies[key] for key in sorted(copies)]


def _accounts(
    files: Sequence[SourceFile], papers: Sequence[Paper], hidden: dict[int, str], reasons: dict[bytes, str]
) -> list[Account]:
    skipped: dict[int, str] = {}  # By the record's id(), since two records can be equal in every field.
    merged: dict[int, str] = {}
    for position, paper in enumerate(papers):
        if position in hidden:
            skipped.update((id(record), hidden[position]) for record in paper.records)
            continue
        lead = paper.records[0]
        for record in paper.records[1:]:
            reason = "an exact repeat" if record.digest == lead.digest else reasons[record.digest]
            merged[id(record)] = f"merged with {lead.origin.file}:{lead.origin.line} ({reason})"

    accounts = [Account(file.file, file.format) for file in files]
    for file, account in zip(files, accounts, strict=True):
        if file.error:
            continue
        account.read = len(file.records) + len(file.skipped)
        account.merged = sum(id(record) in merged for record in file.records)
        account.skipped = sum(id(record) in skipped for record in file.records) + len(file.skipped)
        account.published = sum(id(record) not in merged and id(record) not in skipped for record in file.records)
        fates = ((record, merged.get(id(record)) or skipped.get(id(record))) for record in file.records)
        notes = [Problem(*record.origin, fate, "note") for record, fate in fates if fate]
        account.details = sorted([*file.skipped, *notes], key=lambda problem: problem.line or 0)
    return accounts


def use_source_keys(papers: Iterable[Paper]) -> list[Problem]:
    """A paper that gets no key here is cited by its id."""
    problems = []
    holders: dict[str, Paper] = {}  # BibTeX takes keys that differ only in case for the same.
    for paper in sorted((each for each in papers if each.cite_as), key=lambda each: each.records[0].origin):
        key, origin = str(paper.cite_as), paper.records[0].origin
        if not _USABLE.fullmatch(key):
            problems.append(Problem(*origin, f"BibTeX cannot take {key[:60]!r} as a key, so the paper's id is used"))
        elif (first := holders.setdefault(key.casefold(), paper)) is not paper:
            place = ":".join(map(str, first.records[0].origin))
            problems.append(Problem(*origin, f"another paper ({place}) has the key '{key}', so this one's id is used"))
        else:
            paper.citation_key = key
            others = (record for record in paper.records if record.cite_as not in (None, key))
            problems += [Problem(*each.origin, f"'{each.cite_as}' is now cited as '{key}'", "note") for each in others]
    return problems
