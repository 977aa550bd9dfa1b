"""From the sources' records to papers, with an account of what became of every record."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.catalog.categories import CategoryTree
from generator.catalog.citations import CitationRecord
from generator.catalog.completion import Completion, combine_by_rank
from generator.catalog.corrections.corrector import Corrector
from generator.catalog.corrections.file import Corrections, read_corrections
from generator.catalog.corrections.lookup import RecordLookup, TitleDeriver
from generator.catalog.merging.comparable import signatures_of
from generator.catalog.merging.grouping import Grouper, Rulings, doubts
from generator.catalog.merging.precedence import date_by_arxiv_id
from generator.model.collection import SourceFile
from generator.model.paper import Paper, Record
from generator.model.problem import Problem
from generator.model.project import Project
from generator.readers.local_files import addresses_in
from generator.runtime import Workers

_BIBTEX_KEY = re.compile(r"[^\s,{}()\"#%~\\=]{1,200}")


@dataclass(slots=True)
class Account:
    """What became of one source file's entries. Always, read == published + merged + skipped."""

    file: str
    format: str
    read: int = 0
    published: int = 0
    merged: int = 0
    skipped: int = 0
    details: list[Problem] = field(default_factory=list)  # One for each merged or skipped record, by line.
    source: str = ""  # The path or glob that led to it.
    records: list[Record] = field(default_factory=list)  # Those that are published or merged.
    wordings: dict[int, str] = field(default_factory=dict)  # Of a list's entries, by line.


@dataclass(slots=True)
class Assembly:
    """The papers as the sources and corrections give them, before they have addresses or topics."""

    papers: list[Paper]
    problems: list[Problem]  # All that there is to say about the sources and the corrections.
    accounts: list[Account]
    categories: dict[str, list[Paper]]
    files: dict[str, Path]
    separated_ids: frozenset[str] = frozenset()  # The published ids that the corrections name under `separate`.
    hidden: list[Paper] = field(default_factory=list)  # Only the ledger and the programme may look at these.
    refused: list[Record] = field(default_factory=list)  # Held back by the gate. Only the programme may look at these.
    refusal_keys: set[str] = field(default_factory=set)  # Stand for those that `fetch` held back.
    waiting: list[Record] = field(default_factory=list)  # All that the sources under review have.


def assemble(
    files: Sequence[SourceFile], project: Project, workers: Workers, derive_titles: TitleDeriver | None = None
) -> Assembly:
    """Merge, correct and fill gaps. With `derive_titles`, a correction can name a paper by the title made for it."""
    path = project.corrections_file
    corrections = read_corrections(path, project) if path else Corrections()
    completion = Completion(project, workers) if project.options.complete else None

    # Group the records. The corrections name papers as they are without them, and may then regroup those.
    copies = _identical_records(files)
    records = [each[0] for each in copies]
    signatures = signatures_of(records, workers)
    grouper = Grouper(records, signatures, [[record.origin.file for record in each] for each in copies])
    groups = grouper.group(Rulings())
    lookup = RecordLookup(copies, signatures, groups, project, workers, derive_titles)
    if completion and path:
        for title, position in completion.found_titles(records):
            lookup.add_name(title, {position})
    corrector = Corrector(corrections, lookup)
    rulings = corrector.rulings()
    citations = CitationRecord(project, workers)
    rulings.versions = citations.versions(records, corrector.records_to_hide())
    if rulings.together or rulings.apart or rulings.versions:
        groups = grouper.group(rulings)

    # Make a paper of each group, and correct it.
    every_paper = []
    for group in groups:
        members = [record for position in group for record in copies[position]]
        every_paper.append(combine_by_rank(members, project.fields))
    if path:
        corrector.apply(every_paper, groups, rulings)
    papers = [paper for paper in every_paper if not paper.hidden_as]
    paper_of = {}  # By the position of each published record.
    for paper, group in zip(every_paper, groups, strict=True):
        if not paper.hidden_as:
            for position in group:
                paper_of[position] = paper

    reasons = {records[position].digest: reason for position, reason in grouper.reasons.items()}
    accounts = _accounts(files, every_paper, corrector.hidden, reasons)
    problems = [file.error for file in files if file.error]
    problems += [problem for file in files for problem in file.problems]
    problems += [problem for account in accounts for problem in account.details]
    problems += sorted(corrector.problems, key=lambda problem: problem.line or 0)
    problems += doubts(grouper, records, paper_of, project.corrections_name)

    # Finish the papers that are published.
    if completion:
        problems += completion.apply(papers)
    hidden = [paper for paper in every_paper if paper.hidden_as]
    problems += citations.apply(papers, hidden)
    for paper in papers:
        date_by_arxiv_id(paper)
    categories = CategoryTree(files, project.options.categories)
    problems += categories.settle(papers)
    if project.options.citation_keys == "source":
        problems += _use_source_keys(papers)
    under_review = [file.for_review for file in files if file.for_review]
    return Assembly(
        papers,
        problems,
        accounts,
        categories.papers_in_each(papers),
        _files_named_by(papers, files, corrections, project),
        corrector.separated_ids(),
        hidden=hidden,
        refused=[record for file in files for record in file.refused],
        refusal_keys={key for file in files for key in file.refusal_keys},
        waiting=[record for file in under_review for record in (*file.records, *file.refused)],
    )


def _files_named_by(
    papers: Sequence[Paper], sources: Sequence[SourceFile], corrections: Corrections, project: Project
) -> dict[str, Path]:
    """The local files that these papers link to, by path in the site."""
    on_disk = {path: file for source in sources for path, file in source.files.items()} | corrections.files
    if not on_disk:
        return {}
    addresses = {url for paper in papers for url in addresses_in(paper, project.fields)}
    return {path: file for path, file in sorted(on_disk.items()) if path in addresses}


def _identical_records(files: Sequence[SourceFile]) -> list[list[Record]]:
    """Gather exact repeats, in order of digest, so that nothing after this depends on the order of the input."""
    copies: dict[bytes, list[Record]] = {}
    for file in files:
        if not file.error:
            for record in file.records:
                copies.setdefault(record.digest, []).append(record)
    return [copies[key] for key in sorted(copies)]


def _accounts(
    files: Sequence[SourceFile], papers: Sequence[Paper], hidden: dict[int, str], reasons: dict[bytes, str]
) -> list[Account]:
    """Say what became of each file's records. `hidden` is by a paper's position, and `reasons` by a record's digest."""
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
    return [_account(file, merged, skipped) for file in files]


def _account(file: SourceFile, merged: dict[int, str], skipped: dict[int, str]) -> Account:
    account = Account(file.file, file.format, source=file.source, wordings=file.wordings)
    if file.error:
        return account
    account.read = len(file.records) + len(file.skipped)
    account.skipped = len(file.skipped)
    account.details = list(file.skipped)
    account.records = [record for record in file.records if id(record) not in skipped]
    for record in file.records:
        if id(record) in merged:
            account.merged += 1
            account.details.append(Problem(*record.origin, merged[id(record)], "note"))
        elif id(record) in skipped:
            account.skipped += 1
            account.details.append(Problem(*record.origin, skipped[id(record)], "note"))
        else:
            account.published += 1
    account.details.sort(key=lambda problem: problem.line or 0)
    return account


def _use_source_keys(papers: Iterable[Paper]) -> list[Problem]:
    """Cite papers by their sources' own keys, so that documents go on compiling. Any other is cited by its id."""
    problems = []
    holders: dict[str, Paper] = {}  # BibTeX takes keys that differ only in case for the same.
    keyed = [paper for paper in papers if paper.cite_as]
    for paper in sorted(keyed, key=lambda paper: paper.records[0].origin):
        key, origin = str(paper.cite_as), paper.records[0].origin
        if not _BIBTEX_KEY.fullmatch(key):
            problems.append(Problem(*origin, f"BibTeX cannot take {key[:60]!r} as a key, so the paper's id is used"))
            continue
        holder = holders.setdefault(key.casefold(), paper)
        if holder is not paper:
            file, line = holder.records[0].origin
            message = f"another paper ({file}:{line}) has the key '{key}', so this one's id is used"
            problems.append(Problem(*origin, message))
            continue
        paper.citation_key = key
        for record in paper.records:
            if record.cite_as not in (None, key):
                problems.append(Problem(*record.origin, f"'{record.cite_as}' is now cited as '{key}'", "note"))
    return problems
