from dataclasses import dataclass, field, fields

from generator.config import Project
from generator.model import Paper, SourceFile, Work
from generator.problems import Problem
from generator.work import Workers, digest


@dataclass(slots=True)
class Account:
    file: str
    format: str
    read: int = 0
    published: int = 0
    merged: int = 0
    skipped: int = 0
    details: list[Problem] = field(default_factory=list)


@dataclass(slots=True)
class Assembly:
    papers: list[Paper]
    problems: list[Problem]
    accounts: list[Account]


def assemble(files: list[SourceFile], project: Project, workers: Workers) -> Assembly:
    papers: dict[str, Paper] = {}
    accounts = []
    for file in files:
        account = Account(file.file, file.format, len(file.records) + len(file.skipped), 0, 0, len(file.skipped))
        account.details += file.skipped
        for record in file.records:
            key = (record.title or record.abstract).plain.lower()
            if key in papers:
                papers[key].records += (record,)
                account.merged += 1
            else:
                values = {f.name: getattr(record, f.name) for f in fields(Work)}
                papers[key] = Paper(**values, records=(record,), digest=record.digest or digest(repr(values)))
                account.published += 1
        accounts.append(account)
    return Assembly(list(papers.values()), [], accounts)
