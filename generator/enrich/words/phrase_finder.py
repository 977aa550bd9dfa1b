"""Finding many phrases in many texts at once."""

from collections.abc import Sequence

import numpy as np

from generator.enrich.words.arrays import IntLookup, Numbers, paired, ranges
from generator.enrich.words.corpus import Lexicon, Words


class PhraseFinder:
    """The phrases form a tree, and every place in the texts goes down it together, a word at a time."""

    def __init__(self, phrases: Sequence[Sequence[str]]) -> None:
        self._words = Lexicon()
        steps: dict[int, int] = {}  # From a node and a word to the next node. The root is 0, and step n leads to n + 1.
        last_nodes = []
        for phrase in phrases:
            node = 0
            for word in phrase:
                node = steps.setdefault(node << 32 | self._words[word], len(steps) + 1)
            last_nodes.append(node)
        self._steps = IntLookup(list(steps))
        self._first_nodes = np.array([0, *(steps.get(word, 0) for word in range(1, len(self._words)))])
        # The phrases that end at each node.
        self._by_node = np.argsort(last_nodes, kind="stable")
        self._counts = np.bincount(np.array(last_nodes, np.int64), minlength=len(steps) + 1)
        self._offsets = np.cumsum(self._counts) - self._counts

    def _number(self, word: str) -> int:
        return self._words.get(word, 0)

    def find(self, words: Words) -> tuple[Numbers, Numbers]:
        """Where each match starts and the number of its phrase, in no particular order."""
        text = np.append(words.values(self._number), 0)
        nodes = self._first_nodes[text]
        starts = np.flatnonzero(nodes)
        nodes = nodes[starts]
        reached = [(starts, nodes)]  # After one word, after two, and so on.
        while len(starts):
            following = text[starts + len(reached)]
            known = np.flatnonzero(following)
            going_on, steps = self._steps.among(paired(nodes[known], following[known]))
            starts, nodes = starts[known[going_on]], steps + 1
            reached.append((starts, nodes))
        starts, nodes = map(np.concatenate, zip(*reached, strict=True))
        counts = self._counts[nodes]
        return np.repeat(starts, counts), self._by_node[ranges(self._offsets[nodes], counts)]
