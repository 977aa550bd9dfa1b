import random
from itertools import chain

import pytest

from generator.runtime.chunks import stable_chunks


def chunks_of(names):
    return list(map(tuple, stable_chunks(names, names, 20)))


def some_names(count):
    chance = random.Random(count)
    return [f"paper-{chance.random()}" for _ in range(count)]


@pytest.mark.parametrize("count", [0, 1, 10, 21, 22, 2000])
def test_every_item_is_in_one_chunk_and_none_is_empty(count):
    chunks = chunks_of(names := some_names(count))
    assert list(chain.from_iterable(chunks)) == names
    assert all(chunks)


def test_chunks_are_of_similar_sizes():
    sizes = list(map(len, chunks_of(some_names(2000))))
    assert 10 <= min(sizes) <= max(sizes) <= 60


@pytest.mark.parametrize("place", [0, 7, 1000, 2000])
def test_a_new_item_leaves_the_other_chunks_alone(place):
    names = some_names(2000)
    changed = set(chunks_of([*names[:place], "new", *names[place:]])) - set(chunks_of(names))
    assert 1 <= len(changed) <= 3
