"""Work that is cached item by item, but done on arrays of many papers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from generator.enrich.analysis.corpus import Corpus, Splits
from generator.runtime import Workers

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
) -> list[tuple[list[Result], Splits]]:
    before, starts = len(corpus), range(0, len(items), PAPERS_AT_ONCE)
    results = [result for start in starts for result in job(corpus, items[start : start + PAPERS_AT_ONCE])]
    return [(results, corpus.splits_after(before))]
