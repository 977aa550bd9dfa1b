"""The papers that wait to join the collection, in the order of the keeper's taste, and the decisions on them.

How well a paper fits and where it belongs are both ridge regressions on TF-IDF. docs/inbox.md gives their accuracy.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.linalg import lsqr

from generator.catalog import assemble
from generator.catalog.ledger.assignment import Ledger
from generator.catalog.ledger.ids import extension, id_stem, text_code
from generator.catalog.merging.comparable import letters
from generator.catalog.merging.grouping import matches
from generator.enrich.titles import add_titles
from generator.enrich.words.forms import PUNCTUATION, base_forms, is_telling, stem
from generator.model.addresses import NESTING, categories_named, leaf_of, names_in
from generator.model.identifiers import arxiv_month, bare_id, id_address
from generator.model.link import Link
from generator.model.paper import Paper, Work, ids_of
from generator.model.problem import InputError, nearest_choice, suggestion
from generator.model.project import Project
from generator.readers.reading import read_sources
from generator.runtime import Workers
from generator.runtime.clock import today
from generator.runtime.encodings import decode

VERSION = 1
_MARK = "paperindex_decisions"
_MOST_CATEGORIES = 3

Matrix = Any  # SciPy's sparse arrays have no types.

_FIT_PENALTY, _FILING_PENALTY = 3.0, 1.0
_REJECTION_WEIGHT = 2.0  # A waiting paper is only probably unwanted, and a rejected one surely.
_TITLE_WEIGHT = 2  # How often a word of the title counts.
_FRAGMENT_SIZES = (3, 4, 5)
_NAME_BONUS = 0.3  # For a title that is wholly a category's name.
_MOST_EXAMPLES = 4000  # For filing, whose time grows with their cube.
_MOST_LIKE = 3
_BATCH = 500
_DIGITS = 4  # Further digits may differ between machines, and must not change an order.

# A paper is "proposed" by the daily pull request, and "declined" if that is closed unmerged.
Outcome = Literal["accepted", "rejected", "proposed", "declined"]


class Decision(NamedTuple):
    """A line of the decisions file. Whatever its outcome, the paper is not offered again."""

    outcome: Outcome
    title: str
    ids: list[str]

    @classmethod
    def about(cls, paper: Paper, outcome: Outcome) -> "Decision":
        return cls(outcome, paper.title.readable(), ids_of(paper))


def read_decisions(path: Path, shown_as: str) -> list[Decision]:
    if not path.exists():
        return []
    decisions = []
    for number, line in enumerate(decode(path.read_bytes(), shown_as, "utf-8").text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        match row:
            case {"paperindex_decisions": int(version)} if version > VERSION:
                raise InputError(shown_as, number, f"is version {version}, which needs a newer paperindex")
            case {"paperindex_decisions": int()}:
                pass
            case {"outcome": outcome, "title": str(title), "ids": list(ids)} if outcome in get_args(Outcome):
                decisions.append(Decision(outcome, title, list(map(str, ids))))
            case _:
                raise InputError(shown_as, number, "this line is damaged, perhaps by a merge; mend it or delete it")
    return decisions


def with_decisions(content: bytes, decisions: Iterable[Decision]) -> bytes:
    """The content of the decisions file, with more lines."""
    rows = [decision._asdict() for decision in decisions]
    if not content.strip():
        content, rows = b"", [{_MARK: VERSION}, *rows]
    line_end = b"\r\n" if b"\r\n" in content else b"\n"
    if content and not content.endswith(b"\n"):
        content += line_end
    return content + b"".join(json.dumps(row, ensure_ascii=False).encode(errors="replace") + line_end for row in rows)


class _Register:
    """Papers, known by their ids or else by their titles."""

    def __init__(self, titles_and_ids: Iterable[tuple[str, Sequence[str]]]) -> None:
        self._ids: set[str] = set()
        self._ids_by_title: dict[bytes, list[Sequence[str]]] = {}
        for title, ids in titles_and_ids:
            self._ids.update(ids)
            self._ids_by_title.setdefault(letters(title), []).append(ids)

    def has(self, title: str, ids: Sequence[str]) -> bool:
        if not self._ids.isdisjoint(ids):
            return True
        # Two ids of one kind that differ make two papers of one title.
        kinds = {each.partition(":")[0] for each in ids}
        namesakes = self._ids_by_title.get(letters(title), [])
        return any(kinds.isdisjoint(each.partition(":")[0] for each in others) for others in namesakes)


class Example(NamedTuple):
    title: str
    abstract: str


class Suggestion(NamedTuple):
    paper: Paper
    score: float  # From 0 to 1. It orders one inbox, and is no probability.
    categories: list[str]  # Best first.
    like: list[Paper]  # In the collection.


class Inbox:
    """A project as its sources are now. Reading it changes no file."""

    def __init__(self, project: Project, workers: Workers) -> None:
        self.project, self.workers = project, workers
        self.files = read_sources(project, workers)
        self.assembly = assemble(self.files, project, workers, add_titles)
        self.papers = self.assembly.papers
        add_titles([*self.papers, *self.assembly.hidden], workers)
        self.categories = list(dict.fromkeys([*project.options.categories, *self.assembly.categories]))

    @cached_property
    def decisions(self) -> list[Decision]:
        path = self.project.decisions_file
        return read_decisions(path, self.project.display(path))

    def require_sources(self) -> None:
        """Raises InputError if a source cannot be read, since its papers would be taken for new."""
        for file in self.files:
            if file.error:
                raise InputError(file.error.file, file.error.line, file.error.message)

    def own_copy(self, paper: Paper, by_id: Mapping[str, Paper]) -> Paper | None:
        """The collection's paper that has one of this one's ids, or that merging would join to it."""
        namesakes = [own for own in self.papers if letters(own.title.readable()) == letters(paper.title.readable())]
        return next(chain(filter(None, map(by_id.get, ids_of(paper))), matches(paper, namesakes)), None)

    def category_named(self, name: str, may_be_new: bool = True) -> str:
        """The whole path of the only category that has this name, or else the name as a new category."""
        names = [" ".join(part.split()) for part in names_in(name)]
        if not all(names):
            raise InputError("", None, "a category needs a name")
        name = NESTING.join(names)
        namesakes = categories_named(name, self.categories)
        if len(namesakes) > 1:
            raise InputError("", None, f"several categories are called '{name}'; write {_either(namesakes)}")
        if namesakes:
            return namesakes[0]
        if self.project.options.categories or not may_be_new:
            known = {*self.categories, *map(leaf_of, self.categories)}
            raise InputError("", None, f"unknown category '{name}'; {suggestion(name, known)}")
        parents = categories_named(NESTING.join(names[:-1]), self.categories)
        return f"{parents[0]}{NESTING}{names[-1]}" if len(parents) == 1 else name

    def waiting_papers(self, names: Sequence[str]) -> list[Paper]:
        """Finds papers by the ids that the inbox gives them, or by their arXiv ids or DOIs."""
        by_id = {each: paper for paper in self.waiting for each in (paper.id, *ids_of(paper))}
        found = {}
        for name in names:
            paper = by_id.get(bare_id(name) or name)
            if not paper:
                nearest = nearest_choice(name[:200], by_id, cutoff=0.8)
                hint = f"did you mean '{nearest}'?" if nearest else "`paperindex inbox --format jsonl` lists them"
                raise InputError("", None, f"no waiting paper has the id {name[:200]!r}; {hint}")
            found[paper.id] = paper
        return list(found.values())

    @cached_property
    def waiting(self) -> list[Paper]:
        """The papers that are neither in the collection nor decided on, in order of id."""
        decided = _Register((decision.title, decision.ids) for decision in self.decisions)
        return [paper for paper in self._offered if not decided.has(paper.title.readable(), ids_of(paper))]

    def ranked(self) -> list[Suggestion]:
        """The waiting papers, likeliest first."""
        if not self.waiting:
            return []
        # This gives the papers the ids that a build would, and sorts them by those.
        Ledger.load(self.project).assign(self.papers, today(), self.workers, self.assembly.hidden)
        kept, waiting = list(map(_example, self.papers)), list(map(_example, self.waiting))
        scores = rate_fit(kept, waiting, self._turned_down())
        categories = self.categories_for(self.waiting)
        like = ([self.papers[position] for position in positions] for positions in likest(kept, waiting))
        suggestions = map(Suggestion, self.waiting, scores, categories, like)
        return sorted(suggestions, key=lambda each: (-each.score, each.paper.id))

    def categories_for(self, works: Sequence[Work]) -> list[list[str]]:
        """Up to three of the keeper's categories for each. Those that its source gives it come before our guesses."""
        filed = sorted((paper for paper in self.papers if paper.categories), key=lambda paper: paper.digest)
        labels = [paper.categories for paper in filed]
        guesses = suggest_categories(list(map(_example, filed)), labels, list(map(_example, works)), _MOST_CATEGORIES)
        return [
            list(dict.fromkeys([*self.given_categories(work), *guessed]))[:_MOST_CATEGORIES]
            for work, guessed in zip(works, guesses, strict=True)
        ]

    def given_categories(self, work: Work) -> list[str]:
        """Those of a waiting paper's own categories that are the keeper's, in the collection or in the options."""
        named = [name for source in self.project.options.sources for name in source.categories]
        given = []
        for name in work.categories:
            namesakes = categories_named(name, self.categories) or categories_named(name, named)
            if len(namesakes) == 1:
                given += namesakes
        return given

    @cached_property
    def _held(self) -> _Register:
        return _Register((paper.title.readable(), ids_of(paper)) for paper in (*self.papers, *self.assembly.hidden))

    @cached_property
    def _offered(self) -> list[Paper]:
        """The papers that only sources with `review` have. Merging tells which those are."""
        under_review = {file.file for file in self.files if file.for_review}
        if not under_review:
            return []
        together = assemble([file.for_review or file for file in self.files], self.project, self.workers, add_titles)
        papers = [paper for paper in together.papers if all(each.origin.file in under_review for each in paper.records)]
        name_papers(papers, self.workers)
        papers = [paper for paper in papers if not self._held.has(paper.title.readable(), ids_of(paper))]
        return sorted(papers, key=lambda paper: (paper.id, paper.digest))

    def _turned_down(self) -> list[Example]:
        """The papers that were decided on and are not in the collection, with the abstracts that sources still have."""
        offered = {letters(paper.title.readable()): paper for paper in self._offered}
        examples = []
        for _, title, ids in self.decisions:
            if not self._held.has(title, ids):
                paper = offered.get(letters(title))
                examples.append(_example(paper) if paper else Example(title, ""))
        return sorted(examples)


def name_papers(papers: Sequence[Paper], workers: Workers) -> None:
    """Gives titles and ids to papers that are not in the collection, and so have no address."""
    add_titles(papers, workers)
    for paper in papers:
        paper.id = f"{id_stem(paper.title.readable())}-{text_code(paper.title)}"
    counts = Counter(paper.id for paper in papers)
    for paper in papers:
        if counts[paper.id] > 1:
            paper.id += extension(paper)


def date_of(work: Work) -> str:
    """A work's date, as exactly as it or its arXiv id tells, as in "2024-05"."""
    month = arxiv_month(work.arxiv or "") or ""
    year = str(work.year or "")
    return work.date or (month if month.startswith(year) else "") or year


def links_of(paper: Paper) -> list[Link]:
    """A paper's links on the web, with those that its ids stand for."""
    links = [link for link in paper.links if "://" in link.url]
    for kind, identifier in (("doi", paper.doi), ("arxiv", paper.arxiv), ("openreview", paper.openreview)):
        if identifier:
            links.append(Link(id_address(kind, identifier), "paper"))
    if paper.arxiv:
        links.append(Link(f"https://arxiv.org/pdf/{paper.arxiv}", "pdf"))
    return links


def _example(work: Work) -> Example:
    return Example(work.title.readable(), " ".join([work.abstract.readable(), *work.keywords]).strip())


def _either(names: Iterable[str]) -> str:
    return " or ".join(map(repr, names))


def rate_fit(kept: Sequence[Example], waiting: Sequence[Example], rejected: Sequence[Example]) -> list[float]:
    """Scores each waiting paper from 0 to 1, by what sets the kept papers apart from the waiting and rejected ones."""
    examples = [*kept, *waiting, *rejected]
    with_abstracts = sum(bool(example.abstract) for example in kept)
    if with_abstracts < len(kept) / 2:  # Otherwise having an abstract would be what sets the waiting papers apart.
        examples = [Example(example.title, "") for example in examples]
    both = [*examples, *waiting]
    vectors = _side_by_side(_tf_idf(both, _terms), _tf_idf(both, _fragments) * 0.5)
    sizes = [len(kept), len(waiting), len(rejected)]
    targets = np.repeat([1.0, 0.0, -0.5], sizes)
    weights = np.sqrt(np.repeat([1.0, 1.0, _REJECTION_WEIGHT], sizes))
    weighted = sparse.diags(weights) @ vectors[: len(examples)]
    slopes = lsqr(weighted, weights * (targets - targets.mean()), damp=_FIT_PENALTY**0.5, atol=1e-9, btol=1e-9)[0]
    scores = vectors[len(examples) :] @ slopes  # What is learnt from titles holds for an abstract's words too.
    squashed = 1 / (1 + np.exp(-4 * scores))
    return [round(float(score), _DIGITS) for score in squashed]


def suggest_categories(
    filed: Sequence[Example], labels: Sequence[Sequence[str]], new: Sequence[Example], count: int
) -> list[list[str]]:
    """Gives the likeliest categories of each new paper. `labels` has the categories of each filed one."""
    step = 1 + len(filed) // _MOST_EXAMPLES
    filed, labels = filed[::step], labels[::step]
    names = sorted({name for own in labels for name in own})
    if not names:
        return [[] for _ in new]
    # A category's name is one more paper in it.
    examples = [*filed, *(Example(leaf_of(name), "") for name in names), *new]
    labels = [*labels, *([name] for name in names)]
    vectors = _side_by_side(_tf_idf(examples, _terms), _tf_idf(examples, _fragments))
    known, unknown = vectors[: len(labels)], vectors[len(labels) :]
    targets = np.array([[name in own for name in names] for own in labels], float)
    usual = targets.mean(axis=0)
    kernel = (known @ known.T).toarray() + _FILING_PENALTY * np.eye(len(labels))
    shares = linalg.solve(kernel, targets - usual, assume_a="pos")
    suggested = []
    for cosines in _cosines(unknown, known):
        scores = cosines @ shares + usual + _NAME_BONUS * cosines[:, len(filed) :]
        suggested += [[names[position] for position in _best(row, count)] for row in scores]
    return suggested


def likest(kept: Sequence[Example], waiting: Sequence[Example]) -> list[list[int]]:
    """Gives the positions of the kept papers that each waiting one is most like. They share at least a word."""
    vectors = _tf_idf([*kept, *waiting], _terms)
    rows = (row for cosines in _cosines(vectors[len(kept) :], vectors[: len(kept)]) for row in cosines)
    return [[position for position in _best(row, _MOST_LIKE) if row[position] > 0] for row in rows]


def _best(scores: Matrix, count: int) -> list[int]:
    return list(map(int, np.argsort(-scores.round(_DIGITS), kind="stable")[:count]))


def _cosines(rows: Matrix, columns: Matrix) -> Iterator[Matrix]:
    """A few rows at a time, since all at once may not fit in memory."""
    transposed = columns.T.tocsr()
    for start in range(0, rows.shape[0], _BATCH):
        yield (rows[start : start + _BATCH] @ transposed).toarray()


@cache
def _stem_of(base: str) -> str:
    return stem(base)


@lru_cache(maxsize=4 * _MOST_EXAMPLES)
def _stems(text: str) -> list[str]:
    return [_stem_of(base) for base in base_forms(text) if base not in PUNCTUATION and is_telling(base)]


def _terms(example: Example) -> list[str]:
    """Stems, and the title's pairs of them."""
    title = _stems(example.title)
    return [*title * _TITLE_WEIGHT, *map(" ".join, pairwise(title)), *_stems(example.abstract)]


def _fragments(example: Example) -> list[str]:
    """Runs of letters in the title's words, by which "PruneNet" is like "pruning"."""
    return [fragment for base in base_forms(example.title) for fragment in _fragments_of(base)]


@cache
def _fragments_of(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + size] for size in _FRAGMENT_SIZES for start in range(len(padded) - size + 1)]


def _tf_idf(examples: Sequence[Example], features_of: Callable[[Example], Iterable[str]]) -> Matrix:
    """A row of length 1 for each example."""
    numbers: dict[str, int] = {}
    columns: list[int] = []
    counts: list[int] = []
    starts = [0]
    for example in examples:
        found = Counter(features_of(example))
        columns += [numbers.setdefault(feature, len(numbers)) for feature in found]
        counts += found.values()
        starts.append(len(columns))
    positions = np.array(columns, int)
    rarity = 1 + np.log((1 + len(examples)) / (1 + np.bincount(positions)))
    values = (1 + np.log(counts)) * rarity[positions]
    return _of_length_one(sparse.csr_matrix((values, positions, starts), shape=(len(examples), len(numbers) + 1)))


def _side_by_side(*parts: Matrix) -> Matrix:
    return _of_length_one(sparse.hstack(parts, format="csr"))


def _of_length_one(rows: Matrix) -> Matrix:
    lengths = np.sqrt(np.asarray(rows.multiply(rows).sum(axis=1)).ravel())
    return (sparse.diags(1 / np.maximum(lengths, 1e-9)) @ rows).tocsr()
