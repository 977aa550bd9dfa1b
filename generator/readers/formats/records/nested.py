"""Finding the records in parsed JSON or YAML, however they are wrapped."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.model.identifiers import find_arxiv, find_doi
from generator.readers import limits
from generator.readers.column_contents import may_hold_papers, spread
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import NOT_PUBLIC, add_spare, is_private, mark_as_read, under_paper
from generator.readers.formats.records.lab_sites import (
    adjust_for_lab_site,
    in_one_language,
    is_keyed_by_language,
    is_manubot,
    is_orcid_item,
    is_undisclosed,
    orcid_works,
)
from generator.readers.formats.records.openreview import Forums, is_note
from generator.readers.formats.records.services import adjust_for_service, datacite_fields, is_csl, is_datacite
from generator.readers.headings import missing_column, plan_for, squash
from generator.readers.normalise.values import as_list, filled, is_too_deep, shallow_text, text_of
from generator.readers.reference_columns import may_be_reference, parse_references, take_reference_as_title

_LIST_KEYS = {
    "papers", "publications", "items", "results", "records", "entries", "notes", "articles", "submissions", "data",
}  # fmt: skip
_OWN_LISTS = ("papers", "publications")  # Beside these, a title and an author are a site's.
# What hangs from a record is not the list of papers.
_ATTACHMENTS = {
    "references", "reference", "citations", "reviews", "replies", "comments", "authors", "author", "facets", "included",
    "meta", "relationships", "funder", "license", "link", "locations",
}  # fmt: skip
_NESTED_KEYS = {"externalids", "journal", "biblio", "primarylocation", "custom"}
_INHERITED = ("venue", "year")
_ESSENTIAL = ("title", "decision", "withdrawn", "status")
_FACTS_OF_A_PAPER = {"authors", "year", "date", "venue", "doi", "arxiv"}


class RecordFinder:
    """Walks parsed values and gives an entry for each record. Where lines are not known, records are numbered."""

    def __init__(self, document: Document, lines: Mapping[int, int] | None = None) -> None:
        self._document = document
        self._lines = lines or {}  # By the id() of a mapping.
        self._count = 0
        self._line: int | None = None
        self._forums = Forums(document)
        self._keys_seen: set[str] = set()

    def entries(self, value: Any, line: int | None = None) -> Iterator[Entry | Skipped]:
        """Find the records in a value. `line` is given where the whole value stands on one."""
        self._line = line
        before = self._count
        yield from self._walk(value, {}, 0)
        if line and self._count == before:
            yield Skipped(line, "no title or abstract")

    def finish(self) -> Iterator[Entry | Skipped]:
        """Check the `columns` option, and give the OpenReview notes, which had to wait for their decisions."""
        if self._count:
            self._check_columns()
        yield from self._forums.entries()

    def _check_columns(self) -> None:
        """Warn of a key that no record has yet. One that decides what is published must be there."""
        keys = sorted(self._keys_seen)
        for field, heading in self._document.columns.items():
            message = missing_column({field: heading}, keys)
            if message and field in _ESSENTIAL:
                raise self._document.refusal(None, message)
            if message:
                self._document.report(None, message)

    def _count_record(self, value: Any) -> int:
        """Count one more record, and give its line or else its number."""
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
            self._remember_keys(value["content"])
            self._forums.add(self._count_record(value), value, shared)
        elif is_datacite(value) and not is_too_deep(value, limits.NESTING - depth):
            self._document.format = "datacite"
            yield Entry(self._count_record(value), datacite_fields(value))
        elif is_orcid_item(value):
            self._document.format = "orcid"
            yield from self._in_list(orcid_works(value), {}, depth)
        else:
            yield from self._in_object(value, shared, depth)

    def _in_object(self, value: dict[Any, Any], shared: Fields, depth: int) -> Iterator[Entry | Skipped]:
        rows = _rows_of_frame(value, self._document.columns)
        if rows:
            yield from self._in_list(rows, shared, depth)
            return
        record, fields = self._fields(value)
        if not _is_record(value, fields):
            yield from self._in_wrapper(value, fields, shared, depth)
            return
        line = self._count_record(value)
        if is_private(value):
            yield Skipped(line, NOT_PUBLIC, "note")
        elif is_undisclosed(value):
            yield Skipped(line, "its owner has not made it public", "note")
        elif is_too_deep(fields, limits.NESTING - depth):
            yield Skipped(line, f"the record {limits.TOO_DEEP}")
        else:
            self._remember_keys(record)
            adjust_for_service(record, fields, self._document.columns)
            adjust_for_lab_site(record, fields, self._document.columns)
            if self._document.format == "json" and is_csl(record):
                self._document.format = "csl-json"
            further = self._further_papers(record, fields)
            mark_as_read(fields, further)
            add_spare(fields, record)
            yield Entry(line, shared | fields)
            for key, papers in further.items():
                for entry in self._in_list(papers, {}, depth + 1):
                    yield under_paper(entry, shared | fields, key)

    def _further_papers(self, record: dict[Any, Any], fields: Fields) -> dict[str, list[Any]]:
        """Find the lists of papers under a paper, by their keys. A submission's are not the committee's to publish."""
        further = {}
        for key in fields.get("unread", ()):
            items = record.get(key)
            if isinstance(items, dict):
                items = [items]
            if not isinstance(items, list) or "decision" in fields or not may_hold_papers(key):
                continue
            if any(isinstance(item, dict) and self._is_described_like(item, fields) for item in items):
                further[key] = items
        return further

    def _is_described_like(self, item: dict[Any, Any], paper: Fields) -> bool:
        """Tell a paper from a talk or a news story, which has a title and a date too, but no authors or id."""
        fields = self._fields(item)[1]
        if not shallow_text(fields.get("title")) or fields["title"] == paper.get("title"):
            return False
        facts = fields.keys() & _FACTS_OF_A_PAPER
        if facts & {"authors", "doi", "arxiv"}:
            return True
        return "authors" not in paper and bool(facts) and facts == paper.keys() & _FACTS_OF_A_PAPER

    def _in_list(self, items: list[Any], shared: Fields, depth: int) -> Iterator[Entry | Skipped]:
        """Find the records in a list. If it has any, its other items are reported as skipped."""
        start = self._count
        without_records = []
        are_references = self._are_references(items, shared)
        for item in items:
            before = self._count
            if are_references and may_be_reference(item):
                yield Entry(self._count_record(item), shared | {"title": item, "spare": {}})
            elif isinstance(item, str) and depth == 0 and (len(item.split()) > 1 or _is_id(item)):
                field = "abstract" if item.rstrip().endswith(".") else "title"
                yield Entry(self._count_record(item), {field: item})
            else:
                yield from self._walk(item, shared, depth + 1)
            if self._count == before and item != []:
                without_records.append(Skipped(self._count_record(item), "no title or abstract"))
        has_records = self._count - start > len(without_records)
        if depth == 0 or has_records or self._lack_only_titles(items):
            yield from without_records
        else:
            self._count = start

    def _are_references(self, items: list[Any], shared: Fields) -> bool:
        """Tell whether a list is one of whole references, under no key that makes them private or someone else's."""
        if not items or not isinstance(items[0], str) or not all(map(may_hold_papers, shared.get("context", ()))):
            return False
        sample = spread(items)
        texts = list(filter(may_be_reference, sample))
        return len(texts) > len(sample) / 2 and sum(map(bool, parse_references(texts))) > len(sample) / 2

    def _lack_only_titles(self, items: list[Any]) -> bool:
        """Tell whether a list is one of papers whose titles are under a key that we do not know."""
        if not items or not isinstance(items[0], dict):
            return False
        facts = self._fields(items[0])[1].keys() & _FACTS_OF_A_PAPER
        return "authors" in facts and len(facts) > 1

    def _in_wrapper(
        self, wrapper: dict[Any, Any], fields: Fields, shared: Fields, depth: int
    ) -> Iterator[Entry | Skipped]:
        """Find the records under an object, which passes its venue, year and name down to them."""
        for name in _INHERITED:
            text = filled(fields.get(name))
            if text:
                shared = shared | {name: text}
        label = text_of([fields.get("title"), wrapper.get("name")])
        for key, child in wrapper.items():
            if isinstance(child, list | dict) and key.lower() not in _ATTACHMENTS:
                yield from self._walk(child, _shared_under(key, child, label, shared), depth + 1)

    def _fields(self, value: dict[Any, Any]) -> tuple[dict[Any, Any], Fields]:
        """Give an object with its known inner objects flattened, and the fields in that."""
        record = value
        if dict in map(type, value.values()):
            record = _flattened(in_one_language(value), self._document.columns)
        fields = plan_for(tuple(record), self._document.columns).pick(tuple(record.values()))
        take_reference_as_title(fields, record)
        if len(record) > len(value):
            inner_keys = record.keys() - value.keys()
            outer_keys = {key.partition(".")[0] for key in inner_keys}
            mark_as_read(fields, inner_keys | outer_keys | {"paper"})
        return record, fields

    def _remember_keys(self, record: dict[Any, Any]) -> None:
        if self._document.columns:
            self._keys_seen.update(record)


def _shared_under(key: str, child: list[Any] | dict[Any, Any], label: str, shared: Fields) -> Fields:
    """Add what a key says about the records under it. It may be a title, an id, or a group such as "ICLR 2024"."""
    if isinstance(child, dict) and "abstract" in child and len(key.split()) > 2:
        return shared | {"title": key}
    context = list(shared.get("context", ()))
    if label:
        context.append(label)
    if key and _is_group(child):
        context.append(key)
    if not context:
        return shared
    return shared | {"context": context}


def _is_group(child: list[Any] | dict[Any, Any]) -> bool:
    if isinstance(child, list):
        return True
    if child.keys() & {"title", "abstract", "content"}:
        return False
    return any(isinstance(item, list) for item in child.values())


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
        return not any(_is_list_of_papers(key, value[key]) for key in _OWN_LISTS if isinstance(value.get(key), list))
    # {"title": "Our reading list", "papers": [...]} is a wrapper, and so is {"summary": {...}, "data": [...]}.
    if not shallow_text(fields.get("title")) and not shallow_text(fields.get("abstract")):
        return False
    return not any(_is_list_of_papers(key, child) for key, child in value.items() if isinstance(child, list | dict))


def _names_a_paper(value: dict[Any, Any], fields: Fields) -> bool:
    """Tell whether a flat object gives a paper by its id alone, for `paperindex fetch` to look up."""
    if is_manubot(value) and _is_id(shallow_text(value.get("id"))):
        return True
    for child in value.values():
        if any(isinstance(item, dict) for item in as_list(child) or [child]):
            return False
    addresses = [address for _, address in fields.get("links", ())]
    given = [fields.get("doi"), fields.get("arxiv"), *addresses]
    return any(isinstance(text, str) and _is_id(text) for text in given)


def _is_id(text: str) -> bool:
    return bool(find_doi(text) or find_arxiv(text))


def _is_list_of_papers(key: str, child: list[Any] | dict[Any, Any]) -> bool:
    items = child.values() if isinstance(child, dict) else child
    first = next(iter(items), None)
    if not isinstance(first, dict) or key.lower() in _ATTACHMENTS:
        return False
    names = {name.lower() for name in first}
    if "papers" in names or "abstract" in names:
        return True
    if "title" not in names and not is_note(first):
        return False
    return key.lower() in _LIST_KEYS or "authors" in names


def _rows_of_frame(frame: dict[Any, Any], columns: Mapping[str, str]) -> list[dict[Any, Any]] | None:
    """Give the records of a table that pandas has written column by column, or as `columns` and `data`."""
    first = next(iter(frame.values()), None)
    if not isinstance(first, list | dict):
        return None
    headings, rows = frame.get("columns"), frame.get("data")
    if isinstance(headings, list) and isinstance(rows, list) and all(isinstance(row, list) for row in rows):
        return [dict(zip(map(str, headings), row, strict=False)) for row in rows]
    if not plan_for(tuple(frame), columns).fields & {"title", "abstract"}:
        return None
    if not all(type(column) is type(first) and len(column) == len(first) for column in frame.values()):
        return None
    if isinstance(first, list):
        if len(first) < 2:
            return None
        return [dict(zip(frame, row, strict=True)) for row in zip(*frame.values(), strict=True)]
    # As in OpenReview's {"title": {"value": "Owls"}}.
    is_wrapped_record = first.keys() == {"value"} or is_keyed_by_language(first)
    if is_wrapped_record or any(column.keys() != first.keys() for column in frame.values()):
        return None
    return [{heading: column[index] for heading, column in frame.items()} for index in first]
