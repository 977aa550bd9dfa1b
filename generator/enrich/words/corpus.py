"""Work that is cached item by item, but done on arrays of many papers."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from generator.enrich.words.arrays import Flags, Numbers, ranges
from generator.model.collection import Catalog
from generator.runtime import Workers

END = ""  # Follows each text. Its number is always 0.


class Lexicon(dict[str, int]):
    """Gives each new word the next number, and keeps what functions have said of the words."""

    def __init__(self) -> None:
        super().__init__({END: 0})
        self.words = [END]
        self.answers: dict[object, tuple[NDArray[Any], Flags]] = {}  # With whether each is known yet.
        self.derived: dict[object, Lexicon] = {}
        self.parts = array("q", [0])  # If derived by division: the parts of each divided word, end to end.

    def __missing__(self, word: str) -> int:
        number = self[word] = len(self.words)
        self.words.append(word)
        return number

    def answer(self, question: object, function: Callable[[str], Any], numbers: Numbers, dtype: DTypeLike) -> Any:
        """The function's value for each of these words. It is 0 for `END`."""
        values, known = self.answers.get(question) or (np.zeros(1, dtype), np.ones(1, np.bool_))
        if len(known) < len(self.words):
            room = len(self.words) * 5 // 4 - len(known)
            values, known = np.append(values, np.zeros(room, dtype)), np.append(known, np.zeros(room, np.bool_))
            self.answers[question] = values, known
        wanted = np.zeros(len(known), np.bool_)
        wanted[numbers] = True
        new = np.flatnonzero(wanted & ~known)
        values[new] = np.fromiter(map(function, map(self.words.__getitem__, new.tolist())), dtype, len(new))
        known[new] = True
        return values[numbers]


@dataclass(frozen=True)
class Words:
    """Texts end to end, each followed by `END`.

    Answers are kept under the function that gave them, so pass a lasting function or method, and never a lambda.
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
        """Each of these stretches of words as one string."""
        packed, words = self.numbers.astype(np.int32).tobytes(), self.lexicon.words
        stretches = [packed[start:end] for start, end in zip((4 * starts).tolist(), (4 * ends).tolist(), strict=True)]
        strings = {each: join([words[number] for number in array("i", each)]) for each in set(stretches)}
        return list(map(strings.__getitem__, stretches))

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
        return np.asarray(self.lexicon.answer((function, dtype), function, self.numbers, dtype))

    def mapped(self, function: Callable[[str], str]) -> "Words":
        """Each word in another form."""
        forms = self._derived(function)
        return Words(forms, self.lexicon.answer(function, lambda word: forms[function(word)], self.numbers, np.int64))

    def divided(self, function: Callable[[str], Iterable[str]]) -> "Words":
        """Each word replaced by its parts, of which it may have none."""
        lexicon = self._derived(function)
        parts, number_of = lexicon.parts, lexicon.__getitem__

        def divide(word: str) -> int:
            start = len(parts)
            parts.extend(map(number_of, function(word)))
            return start << 32 | len(parts) - start

        spans = self.lexicon.answer(function, divide, self.numbers, np.int64)
        sizes = (spans & 0xFFFFFFFF) + (self.numbers == 0)
        return Words(lexicon, np.frombuffer(parts, np.int64)[ranges(spans >> 32, sizes)])

    def _derived(self, function: object) -> Lexicon:
        return self.lexicon.derived.get(function) or self.lexicon.derived.setdefault(function, Lexicon())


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
        return Corpus, ()  # It only saves time, and a spawned process splits what it needs sooner than it is sent.

    def __len__(self) -> int:
        return len(self._texts)

    def splits_after(self, count: int) -> CorpusPart:
        texts = dict(islice(self._texts.items(), count, None))
        return CorpusPart(self._runs.words if texts else [], texts)

    def adopt(self, splits: CorpusPart) -> None:
        if splits.runs is not self._runs.words:
            numbers = np.fromiter(map(self._runs.__getitem__, splits.runs), np.int32)
            for text, packed in splits.texts.items():
                self._texts[text] = numbers.take(np.frombuffer(packed, np.int32)).tobytes()

    def runs(self, texts: Iterable[str]) -> Words:
        packed = b"".join([self._texts.get(text) or self._split(text) for text in texts])
        return Words(self._runs, np.frombuffer(packed, np.int32).astype(np.int64))

    def _split(self, text: str) -> bytes:
        packed = self._texts[text] = array("i", [*map(self._runs.__getitem__, text.split()), 0]).tobytes()
        return packed


def corpus_of(catalog: Catalog) -> Corpus:
    """The one in which finding topics has already split the titles and abstracts that it had to read."""
    return catalog.likeness.corpus if catalog.likeness else Corpus()


Item = TypeVar("Item")
Result = TypeVar("Result")

PAPERS_AT_ONCE = 500
# Each worker meets the common words anew, so its share should be large.
SMALLEST_SHARE, LARGEST_SHARE = 1000, 10_000


def cached_batches(
    workers: Workers,
    label: str,
    job: Callable[[Corpus, list[Item]], Sequence[Result]],
    keys: Sequence[bytes],
    item_at: Callable[[int], Item],
    corpus: Corpus,
) -> list[Result]:
    """Like `Workers.cached_map`. The texts that workers split are added to the corpus, for later steps."""

    def make(missing: list[int]) -> list[Result]:
        total = len(missing)
        rounds = 1 + total // (workers.count * LARGEST_SHARE)
        count = max(1, min(workers.count * rounds, total // SMALLEST_SHARE))
        shares = [missing[total * at // count : total * (at + 1) // count] for at in range(count)]
        fresh: list[Result] = []
        for results, splits in workers.map_batches(label, partial(_do_share, job, corpus), shares, total, item_at):
            fresh += results
            corpus.adopt(splits)
        return fresh

    return workers.cache.results(label, keys, make)


def _do_share(
    job: Callable[[Corpus, list[Item]], Sequence[Result]], corpus: Corpus, items: list[Item]
) -> list[tuple[list[Result], CorpusPart]]:
    before, starts = len(corpus), range(0, len(items), PAPERS_AT_ONCE)
    results = [result for start in starts for result in job(corpus, items[start : start + PAPERS_AT_ONCE])]
    return [(results, corpus.splits_after(before))]
