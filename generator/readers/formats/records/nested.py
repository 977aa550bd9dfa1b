"""Finding the records in parsed JSON or YAML, however they are wrapped."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.model.identifiers import find_arxiv, find_doi
from generator.readers import limits
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import NOT_PUBLIC, is_private, mark_as_read
from generator.readers.formats.records.openreview import Forums, is_note
from generator.readers.formats.records.services import adjust, datacite_fields, is_csl, is_datacite
from generator.readers.headings import missing_column, plan_for, squash
from generator.readers.normalise.values import as_list, filled, is_too_deep, text_of

_LIST_KEYS = {"papers", "publications", "items", "results", "records", "entries", "notes", "articles", "submissions"}
# What hangs from a record is not the list of papers.
_ATTACHMENTS = {
    "references", "reference", "citations", "reviews", "replies", "comments", "authors", "author", "facets", "included",
    "meta", "relationships", "funder", "license", "link", "locations",
}  # fmt: skip
_NESTED_KEYS = {"externalids", "journal", "biblio", "primarylocation", "custom"}
_INHERITED = ("venue", "year")


class RecordFinder:
    """Entries are numbered as they are found, unless their lines are known."""

    def __init__(self, document: Document, lines: Mapping[int, int] | None = None) -> None:
        self._document = document
        self._lines = lines or {}  # By the id() of a mapping.
        self._count = 0
        self._line: int | None = None
        self._forums = Forums(document)
        self._keys_seen: set[str] = set()

    def entries(self, value: Any, line: int | None = None) -> Iterator[Entry | Skipped]:
        self._line, before = line, self._count
        yield from self._walk(value, {}, 0)
        if line and self._count == before:
            yield Skipped(line, "no title or abstract")

    def finish(self) -> Iterator[Entry | Skipped]:
        """OpenReview notes wait until the end, since a decision may follow its submission."""
        if self._count and (message := missing_column(self._document.columns, sorted(self._keys_seen))):
            raise self._document.refusal(None, message)
        yield from self._forums.entries()

    def _place(self, value: Any) -> int:
        self._count += 1
        if self._count > limits.ENTRIES:
            raise self._document.refusal(self._line, f"has more than the limit of {limits.ENTRIES:,} records")
        return self._line or self._lines.get(id(value), self._count)

    def _walk(self, value: Any, shared: Fields, depth: int) -> Iterator[Entry | Skipped]:
        if depth > limits.NESTING:
            raise self._document.refusal(self._line, limits.TOO_DEEP)
        if isinstance(value, list):
            yield from self._in_list(value, shared, depth)
        elif not isinstance(value, dict):
            return
        elif is_note(value):
            self._note_keys(value["content"])
            self._forums.add(self._place(value), value, shared)
        elif is_datacite(value) and not is_too_deep(value, limits.NESTING - depth):
            self._document.format = "datacite"
            yield Entry(self._place(value), datacite_fields(value))
        elif rows := _rows_of_frame(value, self._document.columns):
            yield from self._in_list(rows, shared, depth)
        else:
            record, fields = self._fields(value)
            if not _is_record(value, fields):
                yield from self._in_wrapper(value, fields, shared, depth)
            elif is_private(value):
                yield Skipped(self._place(value), NOT_PUBLIC, "note")
            elif is_too_deep(fields, limits.NESTING - depth):
                yield Skipped(self._place(value), f"the record {limits.TOO_DEEP}")
            else:
                self._note_keys(record)
                adjust(record, fields, self._document.columns)
                if self._document.format == "json" and is_csl(record):
                    self._document.format = "csl-json"
                yield Entry(self._place(value), shared | fields if shared else fields)

    def _in_list(self, items: list[Any], shared: Fields, depth: int) -> Iterator[Entry | Skipped]:
        """Once one item is a record, every other is meant to be."""
        start = self._count
        barren = []
        for item in items:
            before = self._count
            if isinstance(item, str) and depth == 0 and (len(item.split()) > 1 or _is_id(item)):
                yield Entry(self._place(item), {"abstract" if item.rstrip().endswith(".") else "title": item})
            else:
                yield from self._walk(item, shared, depth + 1)
            if self._count == before and item != []:
                barren.append(Skipped(self._place(item), "no title or abstract"))
        if depth == 0 or self._count - start > len(barren):
            yield from barren
        else:
            self._count = start

    def _in_wrapper(
        self, wrapper: dict[Any, Any], fields: Fields, shared: Fields, depth: int
    ) -> Iterator[Entry | Skipped]:
        shared = shared | {name: text for name in _INHERITED if (text := filled(fields.get(name)))}
        label = text_of([fields.get("title"), wrapper.get("name")])
        groups = [(str(key), child) for key, child in wrapper.items() if isinstance(child, list | dict)]
        for key, child in groups:
            if key.lower() in _ATTACHMENTS:
                continue
            is_keyed_by_title = isinstance(child, dict) and len(key.split()) > 2 and "abstract" in child
            if is_keyed_by_title:
                yield from self._walk(child, shared | {"title": key}, depth + 1)
                continue
            # The key of a single record is its id, but that of a group may be "ICLR 2024" or "rejected".
            is_group = isinstance(child, list) or any(isinstance(item, list) for item in child.values())
            is_group = is_group and not (isinstance(child, dict) and child.keys() & {"title", "abstract", "content"})
            context = [*shared.get("context", ()), *filter(None, (label, key if is_group else ""))]
            yield from self._walk(child, shared | {"context": context} if context else shared, depth + 1)

    def _fields(self, value: dict[Any, Any]) -> tuple[dict[Any, Any], Fields]:
        record = _flattened(value, self._document.columns) if dict in map(type, value.values()) else value
        fields = plan_for(tuple(record), self._document.columns).pick(tuple(record.values()))
        if len(record) > len(value):
            inner = record.keys() - value.keys()
            mark_as_read(fields, inner | {key.partition(".")[0] for key in inner} | {"paper"})
        return record, fields

    def _note_keys(self, record: dict[Any, Any]) -> None:
        if self._document.columns:
            self._keys_seen.update(record)


def _flattened(record: dict[str, Any], columns: Mapping[str, str]) -> dict[str, Any]:
    """Adds "journal.volume" beside "journal", for the few keys whose insides we know or the user names."""
    flat = dict(record)
    inner = record.get("paper")
    if isinstance(inner, dict) and "title" in inner and "title" in record:
        flat |= inner
    wanted = _NESTED_KEYS | {squash(heading.partition(".")[0]) for heading in columns.values()}
    for key, child in record.items():
        if isinstance(child, dict) and squash(key) in wanted:
            flat.update({f"{key}.{name}": item for name, item in child.items()})
    return flat


def _is_record(value: dict[Any, Any], fields: Fields) -> bool:
    if "title" not in fields and "abstract" not in fields:
        return _names_a_paper(value, fields)
    if "authors" in fields:
        return True
    # {"title": "Our reading list", "papers": [...]} is a wrapper, and so is {"summary": {...}, "data": [...]}.
    if not any(text_of(fields.get(name)) for name in ("title", "abstract") if not is_too_deep(fields.get(name), 9)):
        return False
    return not any(_is_list_of_papers(key, child) for key, child in value.items() if isinstance(child, list | dict))


def _names_a_paper(value: dict[Any, Any], fields: Fields) -> bool:
    """By its id alone, for `paperindex fetch` to look up."""
    given = (fields.get("doi"), fields.get("arxiv"), *(url for _, url in fields.get("links", ())))
    is_flat = not any(isinstance(item, dict) for child in value.values() for item in as_list(child) or [child])
    return is_flat and any(isinstance(text, str) and _is_id(text) for text in given)


def _is_id(text: str) -> bool:
    return bool(find_doi(text) or find_arxiv(text))


def _is_list_of_papers(key: str, child: list[Any] | dict[Any, Any]) -> bool:
    first = next(iter(child.values() if isinstance(child, dict) else child), None)
    if not isinstance(first, dict) or key.lower() in _ATTACHMENTS:
        return False
    names = {name.lower() for name in first}
    is_paper = bool(names & {"title", "abstract"}) or is_note(first)
    return "papers" in names or (
        is_paper and (key.lower() in {*_LIST_KEYS, "data"} or bool(names & {"abstract", "authors"}))
    )


def _rows_of_frame(frame: dict[Any, Any], columns: Mapping[str, str]) -> list[dict[Any, Any]] | None:
    """The records of a table that pandas has written column by column, or as `columns` and `data`."""
    if not isinstance(next(iter(frame.values()), None), list | dict):
        return None
    headings, rows = frame.get("columns"), frame.get("data")
    if isinstance(headings, list) and isinstance(rows, list) and all(isinstance(row, list) for row in rows):
        return [dict(zip(map(str, headings), row, strict=False)) for row in rows]
    if not plan_for(tuple(frame), columns).fields & {"title", "abstract"}:
        return None
    cells = list(frame.values())
    if all(isinstance(column, list) and len(column) == len(cells[0]) > 1 for column in cells):
        return [dict(zip(frame, row, strict=True)) for row in zip(*cells, strict=True)]
    if all(isinstance(column, dict) and column.keys() == cells[0].keys() != {"value"} for column in cells):
        return [{heading: column[index] for heading, column in frame.items()} for index in cells[0]]
    return None
