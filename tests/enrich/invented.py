"""Invented papers, and running them through tagging."""

from generator.enrich.subjects import add_topics_and_related
from generator.enrich.topics.vocabulary import builtin_vocabulary, load_vocabulary
from generator.model.paper import Paper
from generator.model.project import Project
from generator.runtime import Workers, digest
from generator.text import RichText

IN_FIELD = "Our method is a neural network that outperforms the state of the art on every benchmark dataset."


def paper(title, abstract="", keywords=(), **more):
    return Paper(
        id=title,
        title=RichText.parse(title),
        abstract=RichText.parse(abstract),
        keywords=tuple(keywords),
        digest=digest(title, abstract, tuple(keywords)),
        **more,
    )


def enrich(papers, vocabulary=None, workers=None):
    in_order = sorted(papers, key=lambda each: each.id)
    return add_topics_and_related(in_order, vocabulary or builtin_vocabulary(), workers or Workers()).topics


def tagged(title, abstract="", keywords=(), vocabulary=None, **more):
    one = paper(title, abstract, keywords, **more)
    enrich([one], vocabulary)
    return one


def vocabulary_from(folder, text):
    (folder / "topics.yml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_vocabulary(Project(folder))


def learning_papers():
    subjects = {
        "Federated learning": ["client drift", "straggler selection"],
        "Reinforcement learning": ["sparse rewards", "option discovery"],
    }
    return [
        paper(f"{field} with {problem} {word}", f"We study {problem} in {field.lower()}, using {word}. {IN_FIELD}")
        for field, problems in subjects.items()
        for problem in problems
        for word in ("anchors", "buckets", "ladders")
    ]


def field_biology_papers():
    places = ("Fenwick", "Harlow", "Istria", "Jura")
    subjects = {
        "Barn owl": "Barn owls were ringed at the nest. Barn owl chicks fed more protein fledged sooner.",
        "Coral bleaching": "Coral bleaching followed warm summers. Diffusion of oxygen slowed in coral bleaching.",
        "Apple orchard": "Pruning each apple orchard early raised the yield. Pruning an apple orchard late did not.",
    }
    return [paper(f"{name} records from {place}", text) for name, text in subjects.items() for place in places]
