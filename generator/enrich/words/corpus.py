"""Texts as arrays of word numbers.

A collection has millions of words but few different ones. So each text is split once, and whatever is asked about a
word is worked out once for all its uses.

Numbers are given in order of first use, which differs from build to build. No result may depend on their order.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from generator.enrich.words.arrays import Flags, IntLookup, Numbers, paired, ranges, unpaired
from generator.model.collection import Catalog
from generator.runtime import Workers

END = ""  # Follows each text. Its number is always 0.


PAPERS_AT_ONCE = 500
# Papers for one worker. Each worker meets the common words anew, so its share should be large.
SMALLEST_SHARE, LARGEST_SHARE = 1000, 10_000

Item = TypeVar("Item")
Result = TypeVar("Result")


class Lexicon(dict[str, int]):
    """Gives each new word the next number, and remembers the results of functions of the words."""

    def __init__(self) -> None:
        super().__init__({END: 0})
        self.words = [END]
        self.results: dict[object, tuple[NDArray[Any], Flags]] = {}  # For each word, with whether it is known yet.
        self.derived: defaultdict[object, Lexicon] = defaultdict(Lexicon)  # Of the forms that functions give.
        self.parts = array("q", [0])  # If derived by division: the parts of each divided word, end to end.

    def __missing__(self, word: str) -> int:
        number = self[word] = len(self.words)
        self.words.append(word)
        return number

    def numbers_of(self, words: Iterable[str]) -> Numbers:
        return np.fromiter(map(self.__getitem__, words), np.int64)

    def apply(self, key: object, function: Callable[[str], Any], numbers: Numbers, dtype: DTypeLike) -> Any:
        """The function's value for each of these words, remembered under `key`. It is 0 for `END`."""
        values, known = self.results.get(key) or (np.zeros(1, dtype), np.ones(1, np.bool_))
        if len(known) < len(self.words):
            room = len(self.words) * 5 // 4 - len(known)
            values = np.append(values, np.zeros(room, dtype))
            known = np.append(known, np.zeros(room, np.bool_))
            self.results[key] = values, known
        wanted = np.zeros(len(known), np.bool_)
        wanted[numbers] = True
        new = np.flatnonzero(wanted & ~known)
        new_words = map(self.words.__getitem__, new.tolist())
        values[new] = np.fromiter(map(function, new_words), dtype, len(new))
        known[new] = True
        return values[numbers]


@dataclass(frozen=True)
class Words:
    """Texts end to end, each followed by `END`.

    Results are kept under the function that gave them, so pass a lasting function or method, and never a lambda.
    """

    lexicon: Lexicon
    numbers: Numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, places: Numbers | Flags | slice) -> "Words":
        return Words(self.lexicon, self.numbers[places])

    def strings(self) -> list[str]:
        return list(map(self.lexicon.words.__getitem__, self.numbers.tolist()))

    def by_text(self) -> list[list[str]]:
        strings = self.strings()
        return [strings[start:end] for start, end in zip(self.starts.tolist(), self.ends.tolist(), strict=True)]

    def joined(self, starts: Numbers, ends: Numbers, join: Callable[[list[str]], str]) -> list[str]:
        """Each of these stretches of words as one string. Stretches are cut as bytes, so each is joined only once."""
        packed, words = self.numbers.astype(np.int32).tobytes(), self.lexicon.words
        cuts = zip((4 * starts).tolist(), (4 * ends).tolist(), strict=True)
        stretches = [packed[start:end] for start, end in cuts]
        strings = {each: join([words[number] for number in array("i", each)]) for each in set(stretches)}
        return [strings[stretch] for stretch in stretches]

    def places_of(self, word: str) -> Numbers:
        return np.flatnonzero(self.numbers == self.lexicon.get(word, -1))

    @cached_property
    def ends(self) -> Numbers:
        """The place of each text's `END`."""
        return self.places_of(END)

    @cached_property
    def starts(self) -> Numbers:
        return np.append(0, self.ends + 1)[:-1]

    @cached_property
    def texts(self) -> Numbers:
        """For each place, the number of its text."""
        return np.repeat(np.arange(len(self.ends)), self.ends + 1 - self.starts)

    def where(self, test: Callable[[str], object]) -> Flags:
        return self.values(test, np.bool_)

    def values(self, function: Callable[[str], Any], dtype: DTypeLike = np.int64) -> NDArray[Any]:
        return np.asarray(self.lexicon.apply((function, dtype), function, self.numbers, dtype))

    def mapped(self, function: Callable[[str], str]) -> "Words":
        """Each word in another form."""
        forms = self.lexicon.derived[function]
        numbers = self.lexicon.apply(function, lambda word: forms[function(word)], self.numbers, np.int64)
        return Words(forms, numbers)

    def divided(self, function: Callable[[str], Iterable[str]]) -> "Words":
        """Each word replaced by its parts, of which it may have none."""
        lexicon = self.lexicon.derived[function]
        parts, number_of = lexicon.parts, lexicon.__getitem__

        def divide(word: str) -> int:
            """Store a word's parts, and give their start paired with their number."""
            start = len(parts)
            parts.extend(map(number_of, function(word)))
            return start << 32 | len(parts) - start

        starts, sizes = unpaired(self.lexicon.apply(function, divide, self.numbers, np.int64))
        sizes = sizes + (self.numbers == 0)  # `END` is its own one part.
        return Words(lexicon, np.frombuffer(parts, np.int64)[ranges(starts, sizes)])


class CorpusPart(NamedTuple):
    """Texts that a corpus has split, for one in another process."""

    runs: list[str]
    texts: dict[str, bytes]  # The 32-bit numbers of each one's runs.


class Corpus:
    """The texts of one build, split at spaces. Topics, the map, themes and search each divide these runs further."""

    def __init__(self) -> None:
        self._runs = Lexicon()
        self._texts: dict[str, bytes] = {}

    def __reduce__(self) -> tuple[type["Corpus"], tuple[()]]:
        return Corpus, ()  # A spawned process gets an empty one, since splitting texts is quicker than sending them.

    def __len__(self) -> int:
        return len(self._texts)

    def part_after(self, count: int) -> CorpusPart:
        """The texts that were split since the corpus had this many."""
        texts = dict(islice(self._texts.items(), count, None))
        return CorpusPart(self._runs.words if texts else [], texts)

    def adopt(self, part: CorpusPart) -> None:
        if part.runs is self._runs.words:  # The worker was this very process.
            return
        numbers = self._runs.numbers_of(part.runs).astype(np.int32)
        for text, packed in part.texts.items():
            self._texts[text] = numbers.take(np.frombuffer(packed, np.int32)).tobytes()

    def runs(self, texts: Iterable[str]) -> Words:
        packed = b"".join([self._texts.get(text) or self._split(text) for text in texts])
        return Words(self._runs, np.frombuffer(packed, np.int32).astype(np.int64))

    def _split(self, text: str) -> bytes:
        packed = self._texts[text] = array("i", [*map(self._runs.__getitem__, text.split()), 0]).tobytes()
        return packed


def corpus_of(catalog: Catalog) -> Corpus:
    """The corpus that finding topics left, in which titles and abstracts may be split already."""
    return catalog.likeness.corpus if catalog.likeness else Corpus()


def cached_batches(
    workers: Workers,
    label: str,
    job: Callable[[Corpus, list[Item]], Sequence[Result]],
    keys: Sequence[bytes],
    item_at: Callable[[int], Item],
    corpus: Corpus,
) -> list[Result]:
    """Run a job on batches of items, and cache its result for each item.

    The texts that workers split are added to the corpus, for later steps.
    """

    def make(missing: list[int]) -> list[Result]:
        total = len(missing)
        rounds = 1 + total // (workers.count * LARGEST_SHARE)
        count = max(1, min(workers.count * rounds, total // SMALLEST_SHARE))
        shares = [missing[total * at // count : total * (at + 1) // count] for at in range(count)]
        fresh: list[Result] = []
        for results, part in workers.map_batches(label, partial(_do_share, job, corpus), shares, total, item_at):
            fresh += results
            corpus.adopt(part)
        return fresh

    return workers.cache.results(label, keys, make)


def _do_share(
    job: Callable[[Corpus, list[Item]], Sequence[Result]], corpus: Corpus, items: list[Item]
) -> list[tuple[list[Result], CorpusPart]]:
    texts_before = len(corpus)
    results: list[Result] = []
    for start in range(0, len(items), PAPERS_AT_ONCE):
        results += job(corpus, items[start : start + PAPERS_AT_ONCE])
    return [(results, corpus.part_after(texts_before))]


class PhraseFinder:
    """Finds many phrases in many texts at once. The phrases form a tree, which all places go down word by word."""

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
