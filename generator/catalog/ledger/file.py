"""The ledger as text: a heading, one sorted line for each address, and a last line that shows it is whole.

The site publishes this text, so an id that leads to no page is masked: ids hold words of titles.
"""

import re
from collections.abc import Collection, Mapping, Sequence, Set
from datetime import date, datetime
from hashlib import shake_128
from pathlib import Path
from typing import NamedTuple

from generator.catalog.ledger import fingerprints
from generator.catalog.ledger.ids import CODE_PATTERN, ID_PATTERN
from generator.model.problem import InputError

# Version 2 added a column for the word `full`, which is read past.
# Version 3 added masked ids, hidden papers and the witnesses of listings.
# Version 4 added the batch after a date, as in 2027-01-02+1, and the lines of events and of rooms.
VERSION = 4
LIVE, GONE = "live", "gone"

_HEADING = "# paperindex addresses, version "
_ADVICE = "# Written by each build. Keep this file: it is how old links go on working."
_END = "# end"
_HIDDEN = "hidden"
_NOTHING = fingerprints.NOTHING
_MASK_SIGN = "~"
_ID = rf"{ID_PATTERN}|{_MASK_SIGN}(?:[0-9a-f]{{2}})+-{CODE_PATTERN}"
_KEYS = rf"(?: [A-Za-z0-9+/]{{{fingerprints.KEY_WIDTH}}})+"
_PAPER = re.compile(
    rf"({_ID})\t({LIVE}|{GONE}|{_HIDDEN}|{_ID})\t({fingerprints.PATTERN})\t(\d{{4}}-\d\d-\d\d|\.)"
    rf"(?:\+(\d{{1,9}}))?(?:\tfull)?(?:\tas({_KEYS}))?"
)
_NAME = r"\w[\w.-]*"  # It cannot be "..", so no path leads out of the site.
_LISTING = re.compile(rf"((?:{_NAME}/)*{_NAME}\.html)(?:\t(\.|{CODE_PATTERN}(?: {CODE_PATTERN})*))?")
_HASH = rf"[A-Za-z0-9+/]{{{fingerprints.KEY_WIDTH - 1}}}"
_EVENT = re.compile(
    rf"([0-9a-f]{{10}}@\d+\.[a-z0-9-]*\.paperindex)\t(\d{{1,9}})\t([\dT:+-]+)\t((?:{_HASH}|\.)(?: (?:{_HASH}|\.)){{7}})"
    r"(?:\t(.+))?"
)
_ROOMS_LABEL = "rooms"
_ROOMS = re.compile(rf"{_ROOMS_LABEL}\t({_HASH}(?: {_HASH})*)")
_CONFLICT = re.compile(r"<{7}|={7}|>{7}|\|{7}")


class LedgerEntry(NamedTuple):
    """The line of one id."""

    id: str
    state: str  # LIVE while the paper is in the sources, even if it is hidden. Else GONE, or the id that it leads to.
    fingerprint: str
    added: str  # Empty if the paper has always been hidden. Its id is then no address.
    hidden_as: tuple[str, ...] = ()  # Keys of the names that hide the paper, and of its former titles.
    batch: int = 0  # How many earlier builds added papers on the day that it was added.

    @property
    def arrival(self) -> tuple[str, int]:
        return self.added, self.batch

    @property
    def redirects(self) -> bool:
        return self.state not in (LIVE, GONE)


class ListingLine(NamedTuple):
    """The line of a page other than a paper's."""

    path: str
    witnesses: frozenset[str] | None  # The codes of a few of its papers' ids. None before version 3.


class EventTraits(NamedTuple):
    """Hashes of what an event is known by. Each is empty if the event has no such thing."""

    own_id: str
    subject: str  # Its session, or the id of the paper whose talk it is.
    papers: str
    name: str
    speakers: str
    description: str
    room: str
    content: str  # All that a calendar shows of it. Empty once the event is gone.


class EventLine(NamedTuple):
    """The line of an event that is or was in the programme."""

    uid: str
    sequence: int
    start: date  # A datetime, unless the event takes whole days.
    traits: EventTraits
    title: str  # Only while the programme shows it.

    @property
    def key(self) -> str:
        return self.uid.partition("@")[0]

    @property
    def is_gone(self) -> bool:
        return not self.traits.content


class LedgerContents(NamedTuple):
    """An id or a path may repeat, where both sides of a merge conflict were kept."""

    entries: list[LedgerEntry]
    listings: list[ListingLine]
    events: list[EventLine]
    rooms: list[str]  # Hashes, from left to right.


def read_ledger(path: Path, shown_as: str) -> LedgerContents:
    contents = LedgerContents([], [], [], [])
    try:
        lines = path.read_text("utf-8-sig", errors="replace").rstrip().split("\n")
    except FileNotFoundError:
        return contents
    except OSError as error:
        raise InputError(shown_as, None, f"cannot read the address ledger: {error.strerror}") from error

    def damaged(line: int, fault: str) -> InputError:
        if _CONFLICT.match(lines[line - 1]):
            advice = "keep the lines of both sides and delete the markers"
            return InputError(shown_as, line, f"the address ledger has a merge conflict; {advice}")
        advice = "restore it from version control or from the published site's addresses.tsv"
        return InputError(shown_as, line, f"the address ledger {fault}; {advice}")

    heading = re.fullmatch(rf"{_HEADING}([1-9]\d{{0,8}})\s*", lines[0])
    if not heading:
        raise damaged(1, f"should start '{_HEADING}{VERSION}', or name an earlier version")
    if int(heading[1]) > VERSION:
        raise InputError(shown_as, 1, f"this address ledger is version {heading[1]}, which needs a newer paperindex")
    for number, line in enumerate(lines, 1):
        if line.startswith("#") or not line.strip():
            continue
        try:
            first_cell = line.partition("\t")[0]
            if first_cell.endswith(".html"):
                contents.listings.append(_read_listing(line))
            elif "@" in first_cell:
                contents.events.append(_read_event(line))
            elif first_cell == _ROOMS_LABEL:
                contents.rooms.extend(_read_rooms(line))
            else:
                contents.entries.append(_read_entry(line))
        except ValueError:
            raise damaged(number, "has a damaged line") from None
    if _END not in lines:
        raise damaged(len(lines), "is cut off")
    return contents


def _read_entry(line: str) -> LedgerEntry:
    match = _PAPER.fullmatch(line)
    if not match:
        raise ValueError(line)
    paper_id, state, fingerprint, added, batch, hidden_as = match.groups("")
    if state == _HIDDEN:
        if not hidden_as:
            raise ValueError(line)
        state = LIVE
    added = added.removeprefix(_NOTHING)
    keys = tuple(hidden_as.split())
    return LedgerEntry(_unmasked(paper_id), _unmasked(state), fingerprint, added, keys, int(batch or 0))


def _read_listing(line: str) -> ListingLine:
    match = _LISTING.fullmatch(line)
    if not match:
        raise ValueError(line)
    path, witnesses = match.groups()
    if witnesses is None:
        return ListingLine(path, None)
    return ListingLine(path, frozenset(witnesses.removeprefix(_NOTHING).split()))


def _read_event(line: str) -> EventLine:
    match = _EVENT.fullmatch(line)
    if not match:
        raise ValueError(line)
    uid, sequence, written, hashes, title = match.groups("")
    start = datetime.fromisoformat(written) if "T" in written else date.fromisoformat(written)
    if isinstance(start, datetime) and not start.tzinfo:
        raise ValueError(line)
    traits = EventTraits._make(each.removeprefix(_NOTHING) for each in hashes.split())
    return EventLine(uid, int(sequence), start, traits, title)


def _read_rooms(line: str) -> list[str]:
    match = _ROOMS.fullmatch(line)
    if not match:
        raise ValueError(line)
    return match[1].split()


def ledger_text(
    entries: Mapping[str, LedgerEntry],
    listings: Collection[ListingLine],
    events: Collection[EventLine] = (),
    rooms: Sequence[str] = (),
) -> str:
    """Write the ledger. `entries` are by id."""
    public = ids_with_pages(entries)
    papers = sorted(_entry_line(entry, public) for entry in entries.values())
    lines = [f"{_HEADING}{VERSION}", _ADVICE, *papers, *sorted(map(_listing_line, listings))]
    lines += sorted(map(_event_line, events))
    if rooms:
        lines.append(f"{_ROOMS_LABEL}\t{' '.join(rooms)}")
    return "\n".join([*lines, _END]) + "\n"


def ids_with_pages(entries: Mapping[str, LedgerEntry]) -> set[str]:
    """The ids that have a page, or that redirect to one."""
    found = {entry.id for entry in entries.values() if entry.state == LIVE and not entry.hidden_as}
    redirects = [entry for entry in entries.values() if entry.redirects]
    while True:
        reached = {entry.id for entry in redirects if entry.state in found} - found
        if not reached:
            return found
        found |= reached


def _entry_line(entry: LedgerEntry, public: Set[str]) -> str:
    paper_id, state = entry.id, entry.state
    if paper_id not in public:
        paper_id = _masked(paper_id)
        if state == LIVE:
            state = _HIDDEN
        elif state != GONE:
            state = _masked(state)
    columns = [paper_id, state, entry.fingerprint, entry.added or _NOTHING]
    if entry.batch:
        columns[-1] += f"+{entry.batch}"
    if entry.hidden_as:
        columns.append(" ".join(["as", *entry.hidden_as]))
    return "\t".join(columns)


def _listing_line(listing: ListingLine) -> str:
    if listing.witnesses is None:
        return listing.path
    return f"{listing.path}\t{' '.join(sorted(listing.witnesses)) or _NOTHING}"


def _event_line(event: EventLine) -> str:
    hashes = " ".join(each or _NOTHING for each in event.traits)
    return "\t".join(filter(None, [event.uid, str(event.sequence), event.start.isoformat(), hashes, event.title]))


def _masked(paper_id: str) -> str:
    """Make an id's words unreadable. A later build must undo this with nothing but the site's ledger to go on."""
    words, _, code = paper_id.rpartition("-")
    return f"{_MASK_SIGN}{_scramble(words.encode(), code).hex()}-{code}"


def _unmasked(cell: str) -> str:
    if not cell.startswith(_MASK_SIGN):
        return cell
    scrambled, _, code = cell.removeprefix(_MASK_SIGN).partition("-")
    words = _scramble(bytes.fromhex(scrambled), code).decode()
    paper_id = f"{words}-{code}"
    if not re.fullmatch(ID_PATTERN, paper_id):
        raise ValueError(cell)
    return paper_id


def _scramble(data: bytes, code: str) -> bytes:
    """Scrambling twice with one code gives the data back."""
    pad = shake_128(code.encode()).digest(len(data))
    return bytes(byte ^ mask for byte, mask in zip(data, pad, strict=True))
