"""Invented papers, and a project that is taken as far as its addresses."""

import json
import random
import shutil

from generator.catalog import assemble
from generator.catalog.ledger.assignment import Ledger
from generator.enrich.titles import add_titles
from generator.model.options import Options, Source
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Cache, Workers

ANN, BO, CY, DI = "Ann Lee", "Bo van Dam", "Cy Roe", "Di Okafor"
OWLS = "Counting Barn Owls from Night Recordings"
BATS = "A Map of Bat Roosts under Bridges"
NOTICE = (
    "The abstract of this article is shown only to subscribers. Sign in through your library, or buy the issue "
    "from the publisher. All rights are reserved, including those for text and data mining."
)


def prose(seed, sentences=8):
    """Nonsense of an abstract's size. Two seeds share no phrase, and one seed always starts the same way."""
    chance = random.Random(seed)

    def word():
        return "".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(chance.randint(2, 4)))

    return " ".join(" ".join(word() for _ in range(12)).capitalize() + "." for _ in range(sentences))


def revised(seed, kept):
    """prose(seed), with all but its last `kept` sentences written anew."""
    return f"{prose(f'new {seed}', 8 - kept)} {'. '.join(prose(seed).split('. ')[-kept:])}"


def paper(seed, **fields):
    title, given, family = prose(f"title {seed}", 1)[:40].title(), *prose(f"name {seed}", 1).title().split()[:2]
    return {"title": title.strip(), "authors": [f"{given} {family}"], "abstract": prose(seed)} | fields


class Library:
    def __init__(self, root):
        root.mkdir(exist_ok=True)
        self.root = root
        self.project = Project(root, Options(sources=(Source("papers"),), ledger="addresses.tsv"))
        self.workers = Workers(cache=Cache(self.project.cache_dir))

    def correct(self, text):
        (self.root / "corrections.yml").write_text(text, "utf-8")

    def assemble(self, *files):
        """Each argument is one file's records."""
        shutil.rmtree(self.root / "papers", ignore_errors=True)
        (self.root / "papers").mkdir()
        for name, records in zip("abcdef", files, strict=False):
            (self.root / f"papers/{name}.jsonl").write_text("".join(json.dumps(r) + "\n" for r in records), "utf-8")
        assembly = assemble(read_sources(self.project, self.workers), self.project, self.workers, add_titles)
        for account in assembly.accounts:
            assert account.read == account.published + account.merged + account.skipped
            assert len(account.details) == account.merged + account.skipped
        assert sum(account.published for account in assembly.accounts) == len(assembly.papers)
        self.problems = [str(problem) for problem in assembly.problems if problem.file == "corrections.yml"]
        self.errors = [str(problem) for problem in assembly.problems if problem.severity == "error"]
        return assembly

    def build(self, *files, today="2031-01-01", save=True):
        assembly = self.assemble(*files)
        papers = assembly.papers
        add_titles([*papers, *assembly.hidden], self.workers)
        self.ledger = Ledger.load(self.project)
        self.ledger.assign(papers, today, self.workers, assembly.hidden)
        self.retired = self.ledger.retirement_problems(self.project, assembly.separated_ids)
        if save:
            self.project.ledger_file.write_text(self.ledger.text(), "utf-8")
        return papers


def addresses(papers):
    """Every id that leads somewhere, and the title that it leads to."""
    return {key: paper.title.plain for paper in papers for key in (paper.id, *paper.former_ids)}


def id_of(title, papers):
    (found,) = (paper.id for paper in papers if paper.title.plain == title)
    return found


def names(work):
    return tuple(name.text for name in work.authors)
