"""Cutting a long list into chunks that can be cached one by one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar
from zlib import crc32

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

Item = TypeVar("Item")


def stable_chunks(items: Sequence[Item], names: Sequence[str], usual_size: int) -> list[Sequence[Item]]:
    """A chunk starts at each name that hashes lower than those around it.

    So chunks are of similar sizes, and adding or removing an item leaves all but the nearest as they were.
    """
    if not items:
        return []
    hashes, reach = np.array([crc32(name.encode()) for name in names], np.int64), usual_size // 2
    # The padding is lower than any hash, which keeps cuts away from the ends.
    lowest_nearby = sliding_window_view(np.pad(hashes, reach, constant_values=-1), 2 * reach + 1).min(axis=1)
    cuts = [0, *np.flatnonzero(hashes == lowest_nearby).tolist(), len(items)]
    return [items[start:end] for start, end in pairwise(cuts)]
