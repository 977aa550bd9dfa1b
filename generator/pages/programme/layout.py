"""Setting out a day: events that overlap form a block, in which each room has a column and time runs downwards."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from generator.model.collection import Slot

LONG = timedelta(hours=5)  # A desk or an exhibition that is open so long would tie the whole day into one block.
MOST_COLUMNS = 5


class Place(NamedTuple):
    """In a block's grid, counted from 1."""

    column: int
    row: int
    rows: int


def blocks_of(slots: Sequence[Slot]) -> list[list[Slot]]:
    """`slots` are one day's, in order of time."""
    all_day = [slot for slot in slots if slot.event.all_day]
    timed = [slot for slot in slots if not slot.event.all_day]
    long = [slot for slot in timed if slot.event.end - slot.event.start >= LONG]
    short = [slot for slot in timed if slot.event.end - slot.event.start < LONG]
    blocks = sorted([*_overlapping(long), *_overlapping(short)], key=lambda block: block[0].event.start)
    return [all_day, *blocks] if all_day else blocks


def _end(slot: Slot) -> datetime:
    """An event with no length still needs room."""
    return max(slot.event.end, slot.event.start + timedelta(minutes=1))


def _overlapping(slots: Sequence[Slot]) -> Iterator[list[Slot]]:
    block: list[Slot] = []
    for slot in slots:
        if block and slot.event.start >= max(map(_end, block)):
            yield block
            block = []
        block.append(slot)
    if block:
        yield block


def places_in(block: Sequence[Slot], rooms: Sequence[str]) -> list[Place] | None:
    """None if there are too many columns to read side by side."""
    lanes: list[list[Slot]] = []
    for slot in block:
        free = (lane for lane in lanes if lane[-1].event.room == slot.event.room and _end(lane[-1]) <= slot.event.start)
        if lane := next(free, None):
            lane.append(slot)
        else:
            lanes.append([slot])
    if len(lanes) > MOST_COLUMNS:
        return None
    lanes.sort(key=lambda lane: [*rooms, ""].index(lane[0].event.room))
    columns = {slot: column for column, lane in enumerate(lanes, 1) for slot in lane}
    starts = sorted({slot.event.start for slot in block})
    spans = {slot: sum(slot.event.start <= start < _end(slot) for start in starts) for slot in block}
    return [Place(columns[slot], starts.index(slot.event.start) + 1, spans[slot]) for slot in block]
