"""Give every paper its topics, tags and related papers."""

from generator.enrich.vocabulary import Vocabulary
from generator.model import Paper, Topic
from generator.work import Workers


def add_topics_and_related(papers: list[Paper], vocabulary: Vocabulary, workers: Workers) -> list[Topic]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for paper in papers:
        text = f"{paper.title.plain} {paper.abstract.plain}".lower()
        paper.topics = tuple(t.name for t in vocabulary.topics if t.name.lower().rstrip("s") in text)[:4]
        paper.evidence = {name: (name.lower(),) for name in paper.topics}
        paper.tags = tuple(dict.fromkeys(keyword.lower() for keyword in paper.keywords))
        groups.setdefault(paper.topics, []).append(paper.id)
    for paper in papers:
        paper.related = tuple(other for other in groups[paper.topics][:6] if other != paper.id)[:5]
    used = {name for paper in papers for name in paper.topics}
    return [topic for topic in vocabulary.topics if topic.name in used]
