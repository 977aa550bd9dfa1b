"""Give every paper its topics, tags and related papers."""

from collections.abc import Iterable

from generator.enrich.discovery import discover
from generator.enrich.key_phrases import KeyPhrase, key_phrases
from generator.enrich.keywords import shared_spellings
from generator.enrich.paper_text import PaperText
from generator.enrich.profiles import Profile, Profiler
from generator.enrich.related import related_papers
from generator.enrich.similarity import Pairs, similar_pairs
from generator.enrich.tagging import Evidence, tag
from generator.enrich.vocabulary import Vocabulary
from generator.enrich.vocabulary.file import DEFAULT_AREA
from generator.model import Paper, Topic
from generator.work import Workers

DISCOVERED_AREA = "Found in This Collection"
# Shares of the collection left without a topic. A few strays in a large one are not worth topics of their own.
WORTH_DISCOVERY = 0.005
WORTH_SINGLE_TOPICS = 0.02


def add_topics_and_related(papers: list[Paper], vocabulary: Vocabulary, workers: Workers) -> list[Topic]:
    """Set `topics`, `evidence`, `tags` and `related` on papers that are in order of id. Gives the topics in use."""
    if not papers:
        return []
    keys = [paper.digest + vocabulary.digest for paper in papers]
    found = workers.cached_map("Finding topics", Profiler(vocabulary), keys, lambda index: PaperText.of(papers[index]))
    profiles = list(map(Profile._make, found))
    pairs = similar_pairs([profile.words for profile in profiles])
    evidence, scores = tag(profiles, pairs, vocabulary)

    topics = {topic.name.casefold(): Topic(topic.name, topic.area, topic.description) for topic in vocabulary.topics}
    discovered = _discovered(papers, evidence, pairs, vocabulary, workers) if vocabulary.discover else {}
    for name in sorted({name for own in discovered.values() for name in own}):
        description = f"Papers whose keywords or key phrases include “{name}”, and those closest to them."
        topics.setdefault(name.casefold(), Topic(name, DISCOVERED_AREA, description, discovered=True))
    for name in sorted({name for paper in papers for name in (*paper.added_topics, *(paper.fixed_topics or ()))}):
        topics.setdefault(name.casefold(), Topic(name, DEFAULT_AREA, ""))

    tags = shared_spellings((paper.keywords for paper in papers), vocabulary.synonyms)
    for number, paper in enumerate(papers):
        _set_topics(paper, evidence[number] or discovered.get(number, {}), topics)
        paper.tags = tuple(dict.fromkeys([tags[keyword] for keyword in paper.keywords]))
    for paper, others in zip(papers, related_papers(pairs, scores, [paper.topics for paper in papers]), strict=True):
        paper.related = tuple([papers[other].id for other in others])
    used = {name for paper in papers for name in paper.topics}
    return [topic for topic in topics.values() if topic.name in used]


def _discovered(
    papers: list[Paper], evidence: list[Evidence], pairs: Pairs, vocabulary: Vocabulary, workers: Workers
) -> dict[int, Evidence]:
    lacking = [number for number, paper in enumerate(papers) if not evidence[number] and paper.fixed_topics is None]
    share = len(lacking) / len(papers)
    if share < WORTH_DISCOVERY:
        return {}
    keys = [papers[number].digest for number in lacking]
    found = workers.cached_map("Finding key phrases", key_phrases, keys, lambda at: PaperText.of(papers[lacking[at]]))
    phrases = {number: list(map(KeyPhrase._make, own)) for number, own in zip(lacking, found, strict=True)}
    taken = [*(topic.name for topic in vocabulary.topics), *vocabulary.ignore]
    return discover(phrases, pairs, len(papers), taken, allow_single=share >= WORTH_SINGLE_TOPICS)


def _set_topics(paper: Paper, evidence: Evidence, topics: dict[str, Topic]) -> None:
    """What was found, as the owner corrected it."""

    def spelt(names: Iterable[str]) -> list[str]:
        return [topics[name.casefold()].name for name in names if name.casefold() in topics]

    evidence = dict(zip(spelt(evidence), evidence.values(), strict=True))
    names = dict.fromkeys([*(evidence if paper.fixed_topics is None else spelt(paper.fixed_topics))])
    names |= dict.fromkeys(spelt(paper.added_topics))
    removed = spelt(paper.removed_topics)
    paper.topics = tuple([name for name in names if name not in removed])
    paper.evidence = {name: evidence[name] for name in paper.topics if name in evidence}
