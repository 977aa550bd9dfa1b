"""Give every paper its topics, shared keywords and related papers."""

from typing import NamedTuple

from generator.enrich.keywords import shared_spellings
from generator.enrich.related.pairs import Pairs
from generator.enrich.related.similarity import related_papers, similar_pairs
from generator.enrich.topics.discovery import discover
from generator.enrich.topics.key_phrases import KeyPhrase, key_phrases
from generator.enrich.topics.profiles import profile_papers
from generator.enrich.topics.tagging import Evidence, tag_papers
from generator.enrich.topics.vocabulary import DEFAULT_AREA, Vocabulary
from generator.enrich.words.corpus import Corpus, cached_batches
from generator.enrich.words.texts import PaperText
from generator.model.collection import Likeness, Topic
from generator.model.paper import Paper
from generator.runtime import Workers

DISCOVERED_AREA = "Found in This Collection"
# A few strays in a large collection have too little in common to be worth topics of their own.
LARGE_COLLECTION, FEW_STRAYS = 1000, 0.02


class Subjects(NamedTuple):
    topics: list[Topic]  # Those in use.
    likeness: Likeness | None


def add_topics_and_related(
    papers: list[Paper], vocabulary: Vocabulary, workers: Workers, automatic: bool = True
) -> Subjects:
    """Enrich papers that are in order of id. Without `automatic`, they get only the topics that corrections name."""
    if not papers:
        return Subjects([], None)
    corpus = Corpus()
    profiles = profile_papers(papers, vocabulary, corpus, workers)
    words = [profile.words for profile in profiles]
    pairs = similar_pairs(words, [paper.id for paper in papers], workers)
    evidence, scores = tag_papers(profiles, pairs, vocabulary)
    discovered = {}
    if automatic and vocabulary.discover:
        discovered = _discovered(papers, evidence, pairs, vocabulary, corpus, workers)

    vocabulary_topics = [Topic(topic.name, topic.area, topic.description) for topic in vocabulary.topics]
    topics = _all_topics(vocabulary_topics, discovered, papers)
    for number, own in discovered.items():
        evidence[number] = {topics[name.casefold()].name: phrases for name, phrases in own.items()}
    for paper, own in zip(papers, evidence, strict=True):
        paper.evidence = own if automatic else {}
        paper.topics = tuple(paper.evidence)
        if paper.added_topics or paper.removed_topics or paper.fixed_topics is not None:
            _correct_topics(paper, topics)

    spellings = shared_spellings((paper.keywords for paper in papers), vocabulary.synonyms)
    related = related_papers(pairs, scores, [paper.topics for paper in papers])
    for paper, others in zip(papers, related, strict=True):
        paper.shown_keywords = tuple(dict.fromkeys(spellings[keyword] for keyword in paper.keywords))
        paper.related = tuple(papers[other].id for other in others)

    used = {name for paper in papers for name in paper.topics}
    likeness = Likeness(words, pairs, scores, vocabulary_topics, vocabulary.digest, corpus)
    return Subjects([topic for topic in topics.values() if topic.name in used], likeness)


def _discovered(
    papers: list[Paper],
    evidence: list[Evidence],
    pairs: Pairs,
    vocabulary: Vocabulary,
    corpus: Corpus,
    workers: Workers,
) -> dict[int, Evidence]:
    """Topics for the papers that the vocabulary gave none, by the papers' numbers."""
    lacking = [number for number, paper in enumerate(papers) if not evidence[number] and paper.fixed_topics is None]
    if not lacking or (len(papers) >= LARGE_COLLECTION and len(lacking) < FEW_STRAYS * len(papers)):
        return {}
    keys = [papers[number].digest for number in lacking]
    found = cached_batches(
        workers, "Finding key phrases", key_phrases, keys, lambda at: PaperText.of(papers[lacking[at]]), corpus
    )
    phrases = {number: list(map(KeyPhrase._make, own)) for number, own in zip(lacking, found, strict=True)}
    taken = [*(topic.name for topic in vocabulary.topics), *vocabulary.ignore]
    # A bare title is too little to name a topic after.
    must_tag = {number for number in lacking if papers[number].abstract or papers[number].keywords}
    return discover(phrases, pairs, len(papers), taken, must_tag)


def _all_topics(known: list[Topic], discovered: dict[int, Evidence], papers: list[Paper]) -> dict[str, Topic]:
    """The vocabulary's topics, the discovered ones and those that corrections name, by their case-folded names."""
    topics = {topic.name.casefold(): topic for topic in known}
    for name in sorted({name for own in discovered.values() for name in own}):
        description = f"Papers whose keywords or key phrases include “{name}”, and those closest to them."
        topics.setdefault(name.casefold(), Topic(name, DISCOVERED_AREA, description, discovered=True))
    corrected: set[str] = set()
    for paper in papers:
        corrected.update(paper.added_topics, paper.fixed_topics or ())
    for name in sorted(corrected):
        topics.setdefault(name.casefold(), Topic(name, DEFAULT_AREA, ""))
    return topics


def _correct_topics(paper: Paper, topics: dict[str, Topic]) -> None:
    names = paper.topics if paper.fixed_topics is None else paper.fixed_topics
    keys = dict.fromkeys(name.casefold() for name in (*names, *paper.added_topics))
    removed = {name.casefold() for name in paper.removed_topics}
    paper.topics = tuple(topics[key].name for key in keys if key not in removed)
    paper.evidence = {name: paper.evidence[name] for name in paper.topics if name in paper.evidence}
