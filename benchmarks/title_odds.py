"""Fit the odds that a word of an abstract is in the true title, and print them as word_odds.yml.

Usage: python -m benchmarks.title_odds PAPERS.jsonl [--limit N] > FILE

PAPERS.jsonl is as for titles.py. Measure the result on other papers than these.
"""

import argparse
import textwrap
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from benchmarks.titles import titled_papers
from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.derive import gist_sentence
from generator.enrich.titles.key_terms import WordOdds
from generator.enrich.titles.names import find_name
from generator.enrich.titles.sentences import split_sentences
from generator.enrich.titles.short_title import short_titles
from generator.enrich.titles.words import stems_in, stems_of
from generator.text import RichText

STEM = "stem "
PENALTY = 3.0  # On each squared weight, which keeps those of rare stems small.
FEWEST_PAPERS = 60  # That a stem must be in to be listed.
STEP = 0.5
HEADING = """\
# The log-odds that a word of an abstract is in the true title: the sum for its clues, plus the figure for its stem.
# Written by benchmarks/title_odds.py, from {:,} papers.
"""


def examples(title: RichText, abstract: RichText) -> Iterator[tuple[list[str], bool]]:
    """Each stem's features, and whether the title has it."""
    if not (sentences := split_sentences(abstract.readable())):
        return
    name = find_name(sentences, " ".join(url for url, _ in abstract.links()))
    parsed = ParsedAbstract(sentences, name.text if name else "")
    titles = short_titles(parsed, name)
    if titles:
        odds = WordOdds(parsed, gist_sentence(sentences, name), [each.words for each in titles])
        wanted = stems_in(title.readable().split())
        words = {stem: word for word in parsed.counts if word != parsed.name for stem in stems_of(word)}
        for stem, word in words.items():
            yield [*odds.clues(stem, word), STEM + stem], stem in wanted


def fitted(papers: list[tuple[RichText, RichText]]) -> dict[str, float]:
    """By logistic regression, for the features that enough papers have."""
    numbers: dict[str, int] = {}
    columns, row_ends, answers = array("i"), array("i", [0]), array("b")
    for paper in papers:
        for features, answer in examples(*paper):
            columns.extend(numbers.setdefault(feature, len(numbers)) for feature in features)
            row_ends.append(len(columns))
            answers.append(answer)
    table, truth = csr_array((np.ones(len(columns)), columns, row_ends)), np.array(answers)
    counts = Counter(columns)
    scale = 1 / np.sqrt(0.1 * table.sum(axis=0) + PENALTY)  # It converges far sooner with like curvatures.

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        weights = scaled * scale
        odds = table @ weights
        value = (np.logaddexp(0, odds) - truth * odds).sum() + PENALTY * weights @ weights / 2
        return value, scale * ((expit(odds) - truth) @ table + PENALTY * weights)

    weights = scale * minimize(loss, np.zeros(len(numbers)), jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    return {feature: weights[at] for feature, at in sorted(numbers.items()) if counts[at] >= FEWEST_PAPERS}


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the word odds of derived titles.")
    parser.add_argument("papers", type=Path, help="JSON Lines records with a title and an abstract")
    parser.add_argument("--limit", type=int, help="read only the first N records")
    options = parser.parse_args()
    papers = titled_papers(options.papers, options.limit)
    stems = defaultdict(list)
    print(HEADING.format(len(papers)), "clues:", sep="\n")
    for feature, weight in fitted(papers).items():
        if not feature.startswith(STEM):
            print(f"  {feature}: {weight:.2f}")
        elif rounded := round(weight / STEP) * STEP:
            stems[rounded].append(feature.removeprefix(STEM))
    print("\nstems:")
    for weight, names in sorted(stems.items(), reverse=True):
        print(f'  "{weight}": >-', textwrap.indent(textwrap.fill(" ".join(names), 116), "    "), sep="\n")


if __name__ == "__main__":
    main()
