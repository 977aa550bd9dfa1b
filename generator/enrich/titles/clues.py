"""Names and phrases are chosen by adding up the weights of their clues, which are kept in weights.yml."""

from collections.abc import Iterable, Mapping
from itertools import compress
from pathlib import Path
from typing import Any

import yaml

Clues = tuple[str, ...]


def read_table(file_name: str) -> Any:
    """A YAML file of this folder, with every value as a string."""
    text = Path(__file__).with_name(file_name).read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


_WEIGHTS = {
    choice: {clue: float(weight) for clue, weight in weights.items()}
    for choice, weights in read_table("weights.yml").items()
}


def total_weight(choice: str, clues: Iterable[str]) -> float:
    """The sum of the clues' weights in one section of weights.yml."""
    return sum(map(_WEIGHTS[choice].__getitem__, clues))


def true_clues(conditions: Mapping[str, object]) -> Clues:
    """The clues whose conditions hold."""
    return tuple(compress(conditions, conditions.values()))
