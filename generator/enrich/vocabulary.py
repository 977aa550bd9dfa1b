"""The topics that papers can be given."""

from dataclasses import dataclass

from generator.config import Project
from generator.model import Topic


@dataclass(frozen=True)
class Vocabulary:
    topics: list[Topic]
    synonyms: list[tuple[str, str]]


def load_vocabulary(project: Project) -> Vocabulary:
    names = {
        "Machine Learning": ["Reinforcement Learning", "Federated Learning", "Diffusion Models", "Transformers"],
        "Language": ["Language Models", "Translation", "Reasoning"],
        "Vision": ["Segmentation", "Images", "Videos"],
    }
    topics = [Topic(name, area, f"Papers about {name.lower()}.") for area in names for name in names[area]]
    return Vocabulary(topics, [("LLM", "large language model"), ("RL", "reinforcement learning")])
