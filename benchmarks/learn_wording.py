"""Learn which words of an abstract show that a paper is about each built-in topic.

    python benchmarks/learn_wording.py PAPERS.jsonl > wording.yml

Each line needs a title and an abstract. The titles are the labels: a paper is an example of each topic that its title
names. The result replaces generator/enrich/topics/builtin/wording.yml.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from generator.enrich.topics.matching import FIELD, HINT, PhraseMatcher
from generator.enrich.topics.profiles import Profile, Profiler, WordVectors
from generator.enrich.topics.vocabulary import Vocabulary, builtin_vocabulary
from generator.enrich.words.corpus import PAPERS_AT_ONCE, Corpus
from generator.enrich.words.texts import PaperText, SplitTexts
from generator.model.problem import InputError
from generator.text import RichText

FEWEST_USES, FEWEST_EXAMPLES = 20, 40
SCREENED_WORDS, MOST_WORDS, LEAST_WEIGHT = 300, 25, 1.5
PENALTY = 1.4  # For each unit of weight on a word of usual rarity.
USUAL_RARITY = 4
UNRELATED_STEP = 7  # Of the papers that never mention a topic, one in this many serves as a counter-example.
BORDERLINE = 0.4, 1.2  # Papers with a score in this range set the topic's `usual`.
HEADING = "# Written by benchmarks/learn_wording.py, and explained in docs/topics.md.\n"

Floats = NDArray[np.float64]


def learn(texts: Iterable[PaperText], vocabulary: Vocabulary) -> dict[str, dict[str, Any]]:
    papers, corpus = list(texts), Corpus()
    labels, scores = _named_in_titles(papers, vocabulary, corpus), _scores_without_wording(papers, vocabulary, corpus)
    abstracts = _wordings([[paper.abstract] for paper in papers], corpus)
    uses = Counter(abstracts.bases.strings())
    words = sorted(word for word, count in uses.items() if count >= FEWEST_USES and word[0].isalpha() and word[1:])
    wholes = _wordings([[paper.title, paper.abstract] for paper in papers], corpus)
    by_abstract, by_whole = _matrix(abstracts, len(papers), words), _matrix(wholes, len(papers), words)
    rarity = np.log(1 + len(papers) / np.array([uses[word] for word in words])) / USUAL_RARITY
    sampled = np.arange(len(papers)) % UNRELATED_STEP == 0

    learnt = {}
    for topic, named, own in zip(vocabulary.topics, labels.T, scores.T, strict=True):
        borderline = (own > BORDERLINE[0]) & (own < BORDERLINE[1])
        if named.sum() < FEWEST_EXAMPLES or not borderline.any():
            continue
        rows = sampled | (own > 0)
        weights = _sparse_logistic_regression(by_abstract[rows].multiply(rarity).tocsc(), named[rows]) * rarity
        kept = [at for at in np.argsort(-abs(weights), kind="stable")[:MOST_WORDS] if abs(weights[at]) >= LEAST_WEIGHT]
        if kept:
            usual = (by_whole[borderline][:, kept] @ weights[kept].round()).mean()
            learnt[topic.name] = {
                "usual": round(float(usual), 1),
                "words": {words[at]: round(weights[at]) for at in kept},
            }
    return learnt


def _named_in_titles(papers: list[PaperText], vocabulary: Vocabulary, corpus: Corpus) -> NDArray[np.bool_]:
    titles = SplitTexts.of([paper.title.readable() for paper in papers], corpus)
    found = PhraseMatcher(vocabulary).find(titles)
    found = found.only((found.topics != FIELD) & (found.kinds != HINT))
    named = np.zeros((len(papers), len(vocabulary.topics)), np.bool_)
    named[titles.words.texts[found.starts], found.topics] = True
    return named


def _scores_without_wording(papers: list[PaperText], vocabulary: Vocabulary, corpus: Corpus) -> NDArray[np.float32]:
    topics = tuple(topic._replace(wording=()) for topic in vocabulary.topics)
    profiler, scores = (
        Profiler(replace(vocabulary, topics=topics)),
        np.zeros((len(papers), len(topics)), np.float32),
    )
    for start in range(0, len(papers), PAPERS_AT_ONCE):
        for number, profile in enumerate(
            map(Profile._make, profiler(corpus, papers[start : start + PAPERS_AT_ONCE])), start
        ):
            scores[number, np.frombuffer(profile.topics, np.int32)] = np.frombuffer(profile.scores, np.float32)
    return scores


def _wordings(papers: list[list[RichText]], corpus: Corpus) -> WordVectors:
    """Each paper has as many texts."""
    words, bases = SplitTexts.of([text.readable() for texts in papers for text in texts], corpus)
    return WordVectors.of(bases, words.texts // len(papers[0]))


def _matrix(wordings: WordVectors, papers: int, words: list[str]) -> csr_matrix:
    numbers = {word: number for number, word in enumerate(words)}
    columns = [numbers.get(word, len(words)) for word in wordings.bases.strings()]  # The last column is dropped.
    return csr_matrix((wordings.values, (wordings.papers, columns)), shape=(papers, len(words) + 1))[:, :-1]


def _sparse_logistic_regression(features: csr_matrix, labels: NDArray[np.bool_]) -> Floats:
    """With an L1 penalty. Each weight is the difference of two that are never negative, which makes it smooth."""
    screened = np.argsort(-abs(features.T @ (labels - labels.mean())), kind="stable")[:SCREENED_WORDS]
    chosen, count = features[:, screened], len(screened)

    def loss(point: Floats) -> tuple[float, Floats]:
        odds = chosen @ (point[:count] - point[count:-1]) + point[-1] / 10
        errors = expit(odds) - labels
        slope = chosen.T @ errors
        value = (np.logaddexp(0, odds) - labels * odds).sum() + PENALTY * point[:-1].sum()
        return value, np.concatenate([PENALTY + slope, PENALTY - slope, [errors.sum() / 10]])

    bounds = [(0, None)] * (2 * count) + [(None, None)]
    best = minimize(loss, np.zeros(2 * count + 1), jac=True, bounds=bounds, method="L-BFGS-B", tol=1e-7).x
    weights = np.zeros(features.shape[1])
    weights[screened] = best[:count] - best[count:-1]
    return weights


def _read(file: Path) -> Iterable[PaperText]:
    with file.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                record = json.loads(line)
                yield PaperText(RichText.parse(record["title"]), RichText.parse(record["abstract"]), ())
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise InputError(str(file), number, "expected a JSON object with a title and an abstract") from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("papers", type=Path, metavar="PAPERS.jsonl")
    try:
        texts = list(_read(parser.parse_args().papers))
    except (InputError, OSError) as error:
        sys.exit(str(error))
    learnt = learn(texts, builtin_vocabulary()) if len(texts) >= FEWEST_EXAMPLES else {}
    if not learnt:
        sys.exit(f"nothing was learnt: a topic needs {FEWEST_EXAMPLES} titles that name it")
    print(HEADING + yaml.safe_dump(learnt, sort_keys=False, default_flow_style=None, width=110), end="")


if __name__ == "__main__":
    main()
