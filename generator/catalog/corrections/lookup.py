"""Which records a name in the corrections points at."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property, partial
from itertools import takewhile
from typing import TypeVar

from generator.catalog.corrections.file import ANY, PaperName
from generator.catalog.ledger import ids
from generator.catalog.ledger.assignment import Ledger
from generator.catalog.ledger.file import LedgerEntry
from generator.catalog.ledger.fingerprints import HIDING_NAME, Fingerprint, key_of, packed
from generator.catalog.ledger.matching import AddressMatcher
from generator.catalog.ledger.resemblance import CurrentPaper
from generator.catalog.merging.comparable import TextSignature, letters, likeness, main_words, text_hash
from generator.catalog.merging.precedence import combine
from generator.model.identifiers import find_arxiv, find_doi, find_openreview
from generator.model.paper import Paper, Record
from generator.model.project import Project
from generator.runtime import Workers, digest
from generator.text import RichText

Key = TypeVar("Key")
Value = TypeVar("Value")
TitleDeriver = Callable[[list[Paper], Workers], None]

SHORTEST_OPENING = 20  # Letters. Less than this, given as plain text, is more likely a mistyped title.
_OPENING_KEPT = 120
_ID_FIELDS = ("doi", "arxiv", "openreview")
_ADDRESS = re.compile(rf"(?:\S*/)?({ids.ID_PATTERN})(?:\.html|\.md|/)?(?:[?#]\S*)?")


def _letters(typed: str) -> bytes:
    return letters(RichText.parse(typed).readable())


def hiding_key(name: PaperName) -> str:
    """What the ledger records of a name that hides a paper."""
    return key_of(HIDING_NAME, repr(sorted((kind, letters(text)) for kind, text in name.terms)))


class RecordLookup:
    """Looks up distinct records by position. Each index is built only if some name needs it."""

    def __init__(
        self,
        copies: Sequence[Sequence[Record]],
        signatures: Sequence[TextSignature],
        groups: Sequence[Sequence[int]],
        project: Project,
        workers: Workers,
        derive_titles: TitleDeriver | None,
    ) -> None:
        self.copies, self.signatures, self.groups = copies, signatures, groups
        self.records = [each[0] for each in copies]
        self.project, self.workers, self.derive_titles = project, workers, derive_titles
        self.corrected: dict[bytes, set[int]] = defaultdict(set)

    def note_correction(self, text: RichText, positions: set[int]) -> None:
        """A title or abstract that a correction gives is a name too, and so is the id made from it."""
        if text:
            self.corrected[text_hash(letters(text.readable()))] |= positions

    def find(self, name: PaperName) -> set[int]:
        found = [getattr(self, f"by_{kind}")(text) for kind, text in name.terms]
        # Where no one record has it all, a merged paper may: the title from one source and the venue from another.
        return set.intersection(*found) or set.intersection(*map(self.whole_groups, found))

    def hidden_before(self, name: PaperName) -> set[int]:
        """The records of the papers that this name hid in earlier builds, whatever they say now."""
        found: set[int] = set()
        for entry in self.hidden_entries.get(hiding_key(name), ()):
            found |= self.published[entry.id]
            for number in self.matcher.parts_of(entry):
                found.update(self.groups[number])
        return found

    def published_id(self, name: PaperName) -> str | None:
        """The id that this name is, if the ledger has it, with or without a paper today."""
        (kind, text), *others = name.terms
        address = _ADDRESS.fullmatch(text) if kind in (ANY, "id") and not others else None
        return address[1] if address and address[1] in self.published else None

    def whole_groups(self, positions: set[int]) -> set[int]:
        return {member for position in positions for member in self.group_of[position]}

    def nearest_title(self, name: PaperName) -> str | None:
        text = next((text for kind, text in name.terms if kind in (ANY, "title")), "")
        wanted = main_words(text)
        similar = [title for title, words in self.title_words.items() if likeness(wanted, words) >= 0.3]
        similar.sort(key=lambda title: -likeness(wanted, self.title_words[title]))
        return next(iter(get_close_matches(text, similar[:50], n=1, cutoff=0.7)), None) if text not in similar else None

    def by_any(self, text: str) -> set[int]:
        if " " not in text and (found := self.by_id(text) or self.by_openreview(text)):
            return found
        if len(text.split()) <= 2 and (found := self.by_doi(text) or self.by_arxiv(text)):
            return found
        return self.by_title(text) or (self.by_abstract(text) if len(_letters(text)) >= SHORTEST_OPENING else set())

    def by_id(self, text: str) -> set[int]:
        if not (address := _ADDRESS.fullmatch(text)):
            return set()
        if address[1] in self.published:
            return self.published[address[1]]
        slug, _, tail = address[1].rpartition("-")
        code, extension = tail[: ids.CODE_LENGTH], tail[ids.CODE_LENGTH :][: ids.EXTENSION_LENGTH]
        found = self.codes.get(code, set()).union(*(at for key, at in self.corrected.items() if ids.code(key) == code))
        if extension:
            found = {at for at in found if ids.extension(self.records[at]) == extension}
        return {at for at in found if ids.slug(self.records[at].title.readable()) == slug} or found

    def by_title(self, text: str) -> set[int]:
        key = text_hash(_letters(text))
        return self.titles.get(key) or self.corrected.get(key) or self.derived_titles.get(key, set())

    def by_abstract(self, text: str) -> set[int]:
        start = _letters(text.rstrip(". …"))
        head = start[:_OPENING_KEPT]
        following = (self.openings[at] for at in range(bisect_left(self.openings, (head, 0)), len(self.openings)))
        found = (position for _, position in takewhile(lambda entry: entry[0].startswith(head), following))
        return {at for at in found if start and letters(self.records[at].abstract.readable()).startswith(start)}

    def by_doi(self, text: str) -> set[int]:
        return self.identifiers.get(("doi", find_doi(text)), set())

    def by_arxiv(self, text: str) -> set[int]:
        return self.identifiers.get(("arxiv", find_arxiv(text)), set())

    def by_openreview(self, text: str) -> set[int]:
        return self.identifiers.get(("openreview", find_openreview(text) or text), set())

    def by_author(self, text: str) -> set[int]:
        wanted = letters(text)
        return self.where(
            lambda record: any(wanted in (letters(name.text), letters(name.western)) for name in record.authors)
        )

    def by_venue(self, text: str) -> set[int]:
        return self.where(lambda record: (record.venue or "").casefold() == text.casefold())

    def by_year(self, text: str) -> set[int]:
        return self.where(lambda record: str(record.year) == text)

    def by_file(self, text: str) -> set[int]:
        ending = "/" + text.replace("\\", "/").removeprefix("./").lstrip("/")
        return self.where(lambda record: f"/{record.origin.file}".endswith(ending))

    def where(self, fits: Callable[[Record], bool]) -> set[int]:
        return {position for position, each in enumerate(self.copies) if any(map(fits, each))}

    @cached_property
    def group_of(self) -> dict[int, Sequence[int]]:
        return {position: group for group in self.groups for position in group}

    @cached_property
    def titles(self) -> dict[object, set[int]]:
        return _index((signatures.title, at) for at, signatures in enumerate(self.signatures) if signatures.title)

    @cached_property
    def title_words(self) -> dict[str, set[str]]:
        return {record.title.plain: main_words(record.title.readable()) for record in self.records}

    @cached_property
    def codes(self) -> dict[object, set[int]]:
        return _index(
            (ids.code(signatures.title or signatures.abstract), at) for at, signatures in enumerate(self.signatures)
        )

    @cached_property
    def identifiers(self) -> dict[object, set[int]]:
        named = (((kind, getattr(record, kind)), at) for at, record in enumerate(self.records) for kind in _ID_FIELDS)
        return _index((key, at) for key, at in named if key[1])

    @cached_property
    def openings(self) -> list[tuple[bytes, int]]:
        starts = (record.abstract.readable()[: 4 * _OPENING_KEPT] for record in self.records)
        return sorted((letters(start)[:_OPENING_KEPT], at) for at, start in enumerate(starts))

    @cached_property
    def derived_titles(self) -> dict[object, set[int]]:
        groups = [group for group in self.groups if not any(self.signatures[at].title for at in group)]
        if not (self.derive_titles and groups):
            return {}
        papers = [self.paper(group) for group in groups]
        self.derive_titles(papers, self.workers)

        def index_by(titles: Iterable[RichText]) -> dict[object, set[int]]:
            keys = (text_hash(letters(title.readable())) for title in titles)
            return _index((key, at) for key, group in zip(keys, groups, strict=True) for at in group)

        # Where one paper's full title is another's short one, the name goes on meaning the second.
        return index_by(each.title for each in papers) | index_by(each.short_title or each.title for each in papers)

    @cached_property
    def ledgers(self) -> list[list[LedgerEntry]]:
        return Ledger.load(self.project).copies

    @cached_property
    def hidden_entries(self) -> dict[str, set[LedgerEntry]]:
        return _index((key, entry) for ledger in self.ledgers for entry in ledger for key in entry.hidden_as)

    @cached_property
    def matcher(self) -> AddressMatcher:
        keys = [digest([self.records[at].digest for at in sorted(group)]) for group in self.groups]
        prints = Workers(1, self.workers.cache).cached_map("Finding ids", self.packed, keys, self.groups.__getitem__)
        pairs = zip(prints, self.groups, strict=True)
        return AddressMatcher(
            self.ledgers, [CurrentPaper("", each, partial(self.paper, group)) for each, group in pairs]
        )

    @cached_property
    def published(self) -> dict[str, set[int]]:
        """The records behind each id in the ledger. Where several ids lead to one paper, each gets its own."""
        if not any(self.ledgers):
            return {}
        found = self.matcher.follow()
        entries = {entry.id: entry for ledger in reversed(self.ledgers) for entry in ledger}
        records: dict[str, set[int]] = {paper_id: set() for paper_id in entries}
        for number, claimants in _index((number, paper_id) for paper_id, number in found.items()).items():
            group = self.groups[number]
            if len(claimants) > 1:
                known = {paper_id: Fingerprint.unpack(entries[paper_id].fingerprint).keys for paper_id in claimants}
                for at in group:
                    own = Fingerprint.unpack(self.packed([at])).keys
                    records[max(sorted(known), key=lambda paper_id: likeness(own, known[paper_id]))].add(at)
            for paper_id in claimants:
                records[paper_id] = records[paper_id] or set(group)
        return records

    def packed(self, group: Sequence[int]) -> str:
        signatures = {self.records[at].digest: self.signatures[at] for at in group}
        paper = self.paper(group)
        return packed([(record, signatures[record.digest]) for record in paper.records], paper.title.readable())

    def paper(self, group: Sequence[int]) -> Paper:
        return combine([self.records[at] for at in group], self.project.fields)


def _index(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, set[Value]]:
    index: dict[Key, set[Value]] = {}
    for key, value in pairs:
        index.setdefault(key, set()).add(value)
    return index
