"""Which records a name in the corrections points at."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import TypeVar

from generator.catalog.corrections.file import ANY, PaperName
from generator.catalog.ledger import ids
from generator.catalog.ledger.assignment import Ledger
from generator.catalog.ledger.file import LedgerEntry
from generator.catalog.ledger.fingerprints import HIDING_NAME, Fingerprint, key_of, pack_fingerprint
from generator.catalog.ledger.matching import AddressMatcher
from generator.catalog.ledger.resemblance import CurrentPaper
from generator.catalog.merging.comparable import TextSignature, letters, likeness, main_words, text_hash
from generator.catalog.merging.precedence import combine
from generator.model.identifiers import ID_ADDRESSES, find_arxiv, find_doi, find_openreview
from generator.model.paper import Paper, Record
from generator.model.problem import nearest_choice
from generator.model.project import Project
from generator.runtime import Workers, digest
from generator.text import RichText

Key = TypeVar("Key")
Value = TypeVar("Value")
TitleDeriver = Callable[[list[Paper], Workers], None]

_SHORTEST_OPENING = 20  # Letters. Less than this, given as plain text, is more likely a mistyped title.
_INDEXED_OPENING = 120  # Letters.
_ADDRESS = re.compile(rf"(?:\S*/)?({ids.ID_PATTERN})(?:\.html|\.md|/)?(?:[?#]\S*)?")


def hiding_key(name: PaperName) -> str:
    """What the ledger records of a name that hides a paper."""
    return key_of(HIDING_NAME, repr(sorted((kind, letters(text)) for kind, text in name.terms)))


class RecordLookup:
    """Finds the distinct records that fit a name, by their positions. Each index is built only if a name needs it."""

    def __init__(
        self,
        copies: Sequence[Sequence[Record]],
        signatures: Sequence[TextSignature],
        groups: Sequence[Sequence[int]],
        project: Project,
        workers: Workers,
        derive_titles: TitleDeriver | None,
    ) -> None:
        """`copies` has each distinct record with its repeats. `groups` are the papers, before any correction."""
        self.project = project
        self._copies, self._signatures, self._groups = copies, signatures, groups
        self._records = [each[0] for each in copies]
        self._workers, self._derive_titles = workers, derive_titles
        self._other_texts: dict[bytes, set[int]] = defaultdict(set)

    def add_name(self, text: RichText, positions: set[int]) -> None:
        """Make a title or abstract from elsewhere a name of these records, and so the id that is made from it."""
        if text:
            self._other_texts[_hash_of(text)] |= positions

    def find(self, name: PaperName) -> set[int]:
        finders = {
            ANY: self._by_any,
            "id": self._by_id,
            "title": self._by_title,
            "abstract": self._by_abstract,
            "doi": self._by_doi,
            "arxiv": self._by_arxiv,
            "openreview": self._by_openreview,
            "author": self._by_author,
            "venue": self._by_venue,
            "year": self._by_year,
            "file": self._by_file,
        }
        found = [finders[kind](text) for kind, text in name.terms]
        # Where no one record has it all, a merged paper may: the title from one source and the venue from another.
        return set.intersection(*found) or set.intersection(*map(self.whole_groups, found))

    def hidden_before(self, name: PaperName) -> set[int]:
        """The records of the papers that this name hid in earlier builds, whatever they say now."""
        found: set[int] = set()
        for entry in self._hidden_entries.get(hiding_key(name), ()):
            found |= self._published[entry.id]
            for number in self._matcher.parts_of(entry):
                found.update(self._groups[number])
        return found

    def published_id(self, name: PaperName) -> str | None:
        """The id that this name is, if the ledger has it, with or without a paper today."""
        (kind, text), *others = name.terms
        if others or kind not in (ANY, "id"):
            return None
        paper_id = _id_in(text)
        return paper_id if paper_id and paper_id in self._published else None

    def whole_groups(self, positions: set[int]) -> set[int]:
        return {member for position in positions for member in self._group_of[position]}

    def count_papers(self, positions: set[int]) -> int:
        return len({self._group_of[position][0] for position in positions})

    def nearest_title(self, name: PaperName) -> str | None:
        """A title that the name may be a misspelling of."""
        text = next((text for kind, text in name.terms if kind in (ANY, "title")), "")
        wanted = main_words(text)
        scores = {title: likeness(wanted, words) for title, words in self._title_words.items()}
        similar = sorted((title for title, score in scores.items() if score >= 0.3), key=lambda title: -scores[title])
        if text in similar:  # The title is right, so another of the name's terms is at fault.
            return None
        return nearest_choice(text, similar[:50], cutoff=0.7)

    def _by_any(self, text: str) -> set[int]:
        found: set[int] = set()
        if " " not in text:
            found = self._by_id(text) or self._by_openreview(text)
        if not found and len(text.split()) <= 2:
            found = self._by_doi(text) or self._by_arxiv(text)
        if not found:
            found = self._by_title(text)
        if not found and len(_letters(text)) >= _SHORTEST_OPENING:
            found = self._by_abstract(text)
        return found

    def _by_id(self, text: str) -> set[int]:
        paper_id = _id_in(text)
        if not paper_id:
            return set()
        if paper_id in self._published:
            return self._published[paper_id]
        # The id may be one that only a preview has shown, so look for the records that would get it.
        code = ids.code_in(paper_id)[: ids.CODE_LENGTH]
        extension = ids.code_in(paper_id)[ids.CODE_LENGTH :][: ids.EXTENSION_LENGTH]
        found = set(self._codes.get(code, ()))
        for hashed, positions in self._other_texts.items():
            if ids.code(hashed) == code:
                found |= positions
        if extension:
            found = {at for at in found if ids.extension(self._records[at]) == extension}
        namesakes = {at for at in found if ids.id_stem(self._records[at].title.readable()) == ids.stem_in(paper_id)}
        return namesakes or found

    def _by_title(self, text: str) -> set[int]:
        key = text_hash(_letters(text))
        return self._titles.get(key) or self._other_texts.get(key) or self._derived_titles.get(key, set())

    def _by_abstract(self, text: str) -> set[int]:
        start = _letters(text.rstrip(". …"))
        if not start:
            return set()
        head = start[:_INDEXED_OPENING]
        found = set()
        for at in range(bisect_left(self._openings, (head, 0)), len(self._openings)):
            opening, position = self._openings[at]
            if not opening.startswith(head):
                break
            if letters(self._records[position].abstract.readable()).startswith(start):
                found.add(position)
        return found

    def _by_doi(self, text: str) -> set[int]:
        return self._identifiers.get(("doi", find_doi(text)), set())

    def _by_arxiv(self, text: str) -> set[int]:
        return self._identifiers.get(("arxiv", find_arxiv(text)), set())

    def _by_openreview(self, text: str) -> set[int]:
        return self._identifiers.get(("openreview", find_openreview(text) or text), set())

    def _by_author(self, text: str) -> set[int]:
        wanted = letters(text)

        def has_author(record: Record) -> bool:
            return any(wanted in (letters(name.text), letters(name.western)) for name in record.authors)

        return self._where(has_author)

    def _by_venue(self, text: str) -> set[int]:
        return self._where(lambda record: (record.venue or "").casefold() == text.casefold())

    def _by_year(self, text: str) -> set[int]:
        return self._where(lambda record: str(record.year) == text)

    def _by_file(self, text: str) -> set[int]:
        ending = "/" + text.replace("\\", "/").removeprefix("./").lstrip("/")
        return self._where(lambda record: f"/{record.origin.file}".endswith(ending))

    def _where(self, fits: Callable[[Record], bool]) -> set[int]:
        return {position for position, each in enumerate(self._copies) if any(map(fits, each))}

    @cached_property
    def _group_of(self) -> dict[int, Sequence[int]]:
        return {position: group for group in self._groups for position in group}

    @cached_property
    def _titles(self) -> dict[bytes, set[int]]:
        return _index((each.title, at) for at, each in enumerate(self._signatures) if each.title)

    @cached_property
    def _title_words(self) -> dict[str, set[str]]:
        return {record.title.plain: main_words(record.title.readable()) for record in self._records}

    @cached_property
    def _codes(self) -> dict[str, set[int]]:
        return _index((ids.code(each.title or each.abstract), at) for at, each in enumerate(self._signatures))

    @cached_property
    def _identifiers(self) -> dict[tuple[str, str | None], set[int]]:
        found: dict[tuple[str, str | None], set[int]] = {}
        for position, record in enumerate(self._records):
            for kind in ID_ADDRESSES:
                value = getattr(record, kind)
                if value:
                    found.setdefault((kind, value), set()).add(position)
        return found

    @cached_property
    def _openings(self) -> list[tuple[bytes, int]]:
        """The first letters of each abstract, sorted, with its record's position."""
        starts = (record.abstract.readable()[: 4 * _INDEXED_OPENING] for record in self._records)
        return sorted((letters(start)[:_INDEXED_OPENING], at) for at, start in enumerate(starts))

    @cached_property
    def _derived_titles(self) -> dict[bytes, set[int]]:
        groups = [group for group in self._groups if not any(self._signatures[at].title for at in group)]
        if not (self._derive_titles and groups):
            return {}
        papers = [self._paper(group) for group in groups]
        self._derive_titles(papers, self._workers)
        full: dict[bytes, set[int]] = defaultdict(set)
        short: dict[bytes, set[int]] = defaultdict(set)
        for paper, group in zip(papers, groups, strict=True):
            full[_hash_of(paper.title)].update(group)
            short[_hash_of(paper.short_title or paper.title)].update(group)
        # Where one paper's full title is another's short one, the name means the second.
        return full | short

    @cached_property
    def _ledgers(self) -> list[list[LedgerEntry]]:
        return Ledger.load(self.project).copies

    @cached_property
    def _hidden_entries(self) -> dict[str, set[LedgerEntry]]:
        return _index((key, entry) for ledger in self._ledgers for entry in ledger for key in entry.hidden_as)

    @cached_property
    def _matcher(self) -> AddressMatcher:
        keys = [digest([self._records[at].digest for at in sorted(group)]) for group in self._groups]
        alone = Workers(1, self._workers.cache)
        fingerprints = alone.cached_map("Finding ids", self._fingerprint, keys, self._groups.__getitem__)
        papers = [
            CurrentPaper("", fingerprint, partial(self._paper, group))
            for fingerprint, group in zip(fingerprints, self._groups, strict=True)
        ]
        return AddressMatcher(self._ledgers, papers)

    @cached_property
    def _published(self) -> dict[str, set[int]]:
        """The records behind each id in the ledger. Where several ids lead to one paper, each gets its own."""
        if not any(self._ledgers):
            return {}
        entries = {entry.id: entry for ledger in reversed(self._ledgers) for entry in ledger}
        ids_by_group = _index((number, paper_id) for paper_id, number in self._matcher.match().items())
        records: dict[str, set[int]] = {paper_id: set() for paper_id in entries}
        for number, paper_ids in ids_by_group.items():
            group = self._groups[number]
            if len(paper_ids) > 1:
                rivals = [entries[paper_id] for paper_id in sorted(paper_ids)]
                for position in group:
                    records[self._likest(position, rivals).id].add(position)
            for paper_id in paper_ids:
                records[paper_id] = records[paper_id] or set(group)
        return records

    def _likest(self, position: int, entries: list[LedgerEntry]) -> LedgerEntry:
        keys = Fingerprint.unpack(self._fingerprint([position])).keys
        return max(entries, key=lambda entry: likeness(keys, Fingerprint.unpack(entry.fingerprint).keys))

    def _fingerprint(self, group: Sequence[int]) -> str:
        signatures = {self._records[at].digest: self._signatures[at] for at in group}
        paper = self._paper(group)
        sources = [(record, signatures[record.digest]) for record in paper.records]
        return pack_fingerprint(sources, paper.title.readable())

    def _paper(self, group: Sequence[int]) -> Paper:
        return combine([self._records[at] for at in group], self.project.fields)


def _id_in(text: str) -> str | None:
    """The id, if the text is an id or the address of a paper's page."""
    address = _ADDRESS.fullmatch(text)
    return address[1] if address else None


def _letters(typed: str) -> bytes:
    return letters(RichText.parse(typed).readable())


def _hash_of(text: RichText) -> bytes:
    return text_hash(letters(text.readable()))


def _index(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, set[Value]]:
    index: dict[Key, set[Value]] = {}
    for key, value in pairs:
        index.setdefault(key, set()).add(value)
    return index
