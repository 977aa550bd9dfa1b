"""Score topics and related papers against the keywords that authors gave their own papers.

    python benchmarks/quality.py SOURCE... [--rules FILE] [--vocabulary FILE]

Only papers with an abstract and keywords are used, and the keywords are hidden while they are tagged.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np

from generator.enrich.subjects import add_topics_and_related, shared_spellings
from generator.enrich.topics.matching import FIELD, HINT, PhraseMatcher
from generator.enrich.topics.vocabulary import Vocabulary, load_vocabulary
from generator.enrich.words.corpus import Corpus
from generator.enrich.words.texts import PaperText, SplitTexts
from generator.model.fields import NO_TEXT
from generator.model.options import Options, Source
from generator.model.paper import Paper
from generator.model.problem import InputError
from generator.model.project import Project
from generator.pipeline import take_in
from generator.runtime import Workers

FEWEST_EXAMPLES = 8  # A topic that fewer authors name has too noisy a score to count.
SPECIFIC_KEYWORD = 0.01  # The largest share of the papers that a keyword may have and still name one problem.

Reference = Callable[[Sequence[str]], set[str]]  # From a paper's keywords to its true topics.


@dataclass
class Scores:
    f1_by_topic: dict[str, float]
    sharing_a_topic: float
    sharing_a_keyword: float
    topics_each: float
    untagged: float


def vocabulary_reference(vocabulary: Vocabulary) -> Reference:
    """A topic is true of a paper when a keyword holds one of the topic's phrases."""
    matcher, corpus = PhraseMatcher(vocabulary), Corpus()

    def topics(keywords: Sequence[str]) -> set[str]:
        _, _, text = PaperText(NO_TEXT, NO_TEXT, tuple(keywords)).texts()
        found = matcher.find(SplitTexts.of([text], corpus), lower_case_too=np.array([True]))
        return {
            vocabulary.topics[topic].name for topic in found.topics[(found.topics != FIELD) & (found.kinds != HINT)]
        }

    return topics


def rules_reference(file: Path) -> Reference:
    """From a JSON object that maps topic names to regular expressions for lower-case keywords."""
    try:
        rules = {name: re.compile(rule) for name, rule in json.loads(file.read_bytes()).items()}
    except (OSError, ValueError, AttributeError, TypeError, re.error) as error:
        raise InputError(str(file), None, f"expected a JSON object of topic names and patterns: {error}") from error
    return lambda keywords: {name for name, rule in rules.items() if any(rule.search(k.lower()) for k in keywords)}


def measure(keyworded: list[Paper], vocabulary: Vocabulary, reference: Reference, workers: Workers) -> Scores:
    papers = [replace(paper, id=f"{number:07}", keywords=()) for number, paper in enumerate(keyworded)]
    add_topics_and_related(papers, vocabulary, workers)
    truth = [reference(paper.keywords) for paper in keyworded]

    named = Counter(name for names in truth for name in names)
    given = Counter(name for paper in papers for name in paper.topics)
    right = Counter(name for paper, names in zip(papers, truth, strict=True) for name in names & set(paper.topics))
    spellings = shared_spellings([paper.keywords for paper in keyworded], vocabulary.synonyms)
    tags = [{spellings[keyword] for keyword in paper.keywords} for paper in keyworded]
    uses = Counter(tag for own in tags for tag in own)
    specific = [{tag for tag in own if 1 < uses[tag] <= max(2, SPECIFIC_KEYWORD * len(papers))} for own in tags]
    return Scores(
        {name: 2 * right[name] / (count + given[name]) for name, count in named.items() if count >= FEWEST_EXAMPLES},
        precision_at_five(papers, truth),
        precision_at_five(papers, specific),
        fmean(len(paper.topics) for paper in papers),
        fmean(not paper.topics for paper in papers),
    )


def precision_at_five(papers: list[Paper], labels: list[set[str]]) -> float:
    """Of a labelled paper's five related papers, the share that have one of its labels."""
    labels_of = {paper.id: own for paper, own in zip(papers, labels, strict=True)}
    shares = [
        sum(bool(own & labels_of[other]) for other in paper.related) / 5
        for paper, own in zip(papers, labels, strict=True)
        if own
    ]
    return fmean(shares) if shares else float("nan")


def report(count: int, scores: Scores) -> str:
    f1 = scores.f1_by_topic
    weakest = ", ".join(f"{name} {f1[name]:.2f}" for name in sorted(f1, key=lambda name: (f1[name], name))[:5])
    return "\n".join([
        f"{count} papers, {scores.topics_each:.2f} topics each, {scores.untagged:.1%} with none",
        f"topic macro-F1: {fmean(f1.values()):.3f} over {len(f1)} topics (weakest: {weakest})"
        if f1
        else f"topic macro-F1: no topic is named by {FEWEST_EXAMPLES} papers' keywords",
        f"related precision@5, by topic: {scores.sharing_a_topic:.3f}",
        f"related precision@5, by specific keyword: {scores.sharing_a_keyword:.3f}",
    ])  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", nargs="+", metavar="SOURCE")
    parser.add_argument("--rules", type=Path, help="JSON that maps topic names to patterns for keywords")
    parser.add_argument("--vocabulary", help="your own vocabulary file")
    arguments = parser.parse_args()
    options = Options(sources=tuple(map(Source, arguments.sources)), vocabulary=arguments.vocabulary)
    project = Project(Path.cwd(), options)
    try:
        vocabulary = load_vocabulary(project)
        reference = rules_reference(arguments.rules) if arguments.rules else vocabulary_reference(vocabulary)
        with Workers(None) as workers:
            intake = take_in(project, workers)
            if errors := [str(problem) for problem in intake.problems if problem.severity == "error"]:
                sys.exit("\n".join(errors))
            papers = [paper for paper in intake.papers if paper.abstract and paper.keywords]
            if not papers:
                sys.exit("no paper has both an abstract and keywords")
            print(report(len(papers), measure(papers, vocabulary, reference, workers)))
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
