"""Applying the corrections, and reporting each that finds no paper or more than one."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from generator.catalog.corrections.file import AuthorAlias, Corrections, PaperEdit, PaperName
from generator.catalog.corrections.lookup import RecordLookup, hiding_key
from generator.catalog.merging.grouping import Rulings
from generator.catalog.merging.precedence import work_digest
from generator.model.fields import CODECS, FieldTable
from generator.model.identifiers import ID_ADDRESSES, id_address
from generator.model.link import Link, links_in, make_link, place_of, unique_links
from generator.model.name import Name, guess_name
from generator.model.paper import Paper
from generator.model.problem import Problem, Severity


class Corrector:
    """Works in two steps: `rulings` says how to group the records, and `apply` changes the papers that result."""

    def __init__(self, corrections: Corrections, lookup: RecordLookup) -> None:
        self._corrections, self._lookup = corrections, lookup
        self.problems: list[Problem] = []
        self.hidden: dict[int, str] = {}  # Why each paper is hidden, by its position.
        for edit in corrections.edits:
            for field in edit.values.keys() & {"title", "abstract"}:
                lookup.add_name(edit.values[field], lookup.find(edit.name))

    def rulings(self) -> Rulings:
        rulings = Rulings()
        for names in self._corrections.separations:
            parts = self._parts(names)
            if len(parts) > 1:
                rulings.apart.append(parts)
            elif parts and len(names) == 1:
                self._report(names[0].line, f"{names[0]} is not a merged paper, so there is nothing to separate")
        for names in self._corrections.merges:
            rulings.together.append(self._records_to_merge(names))
        return rulings

    def apply(self, papers: Sequence[Paper], groups: Sequence[Sequence[int]], rulings: Rulings) -> None:
        """Change the papers. Each was made from the group of records at its position."""
        paper_of = {record: position for position, group in enumerate(groups) for record in group}
        for names, records in zip(self._corrections.merges, rulings.together, strict=True):
            positions = {paper_of[record] for record in records}
            if len(positions) > 1:
                self._report(names[0].line, "these are not merged, since an entry of 'separate' keeps them apart")
            elif positions:
                papers[positions.pop()].former_ids += self._published_ids(names)
        shown: set[int] = set()
        for edit in self._corrections.edits:
            if edit.hide is False:
                shown.update(paper_of[record] for record in self._lookup.find(edit.name))
        for edit in self._corrections.edits:
            for position in self._papers_for(edit, paper_of, shown):
                self._edit(papers[position], edit)
                if edit.hide:
                    papers[position].hidden_as += (hiding_key(edit.name),)
                    self.hidden.setdefault(position, f"hidden by {self._corrections.file}:{edit.name.line}")
        self._rename_authors(papers)

    def records_to_hide(self) -> set[int]:
        """The records of every paper that an entry may hide."""
        named: set[int] = set()
        for edit in self._corrections.edits:
            if edit.hide:
                named.update(self._lookup.find(edit.name), self._lookup.hidden_before(edit.name))
        return set(self._lookup.whole_groups(named))

    def separated_ids(self) -> frozenset[str]:
        """The published ids that are named under `separate`."""
        return frozenset(self._published_ids(chain(*self._corrections.separations)))

    def _records_to_merge(self, names: list[PaperName]) -> set[int]:
        found = self._records_of_each(names)
        is_clear = True
        for name, records in zip(names, found, strict=True):
            count = self._lookup.count_papers(records)
            if count > 1:
                self._report(name.line, _too_many(name, count))
                is_clear = False
        return set(chain(*found)) if is_clear else set()

    def _parts(self, names: list[PaperName]) -> list[set[int]]:
        """Give the sets of records that an entry of `separate` keeps apart.

        One name takes its page apart. Of several, each keeps the records that no narrower one names.
        """
        found = self._records_of_each(names)
        if len(names) == 1:
            return [{position} for position in sorted(self._lookup.whole_groups(found[0]))]
        parts: list[set[int]] = []
        for name, records in zip(names, found, strict=True):
            if not records:
                continue
            narrower = [other for other in found if other < records]
            part = records.difference(*narrower)
            if not part or any(part & earlier for earlier in parts):
                self._report(name.line, f"{name} is the same record as another here; add a file, venue, year or author")
                return []
            parts.append(part)
        return parts

    def _records_of_each(self, names: list[PaperName]) -> list[set[int]]:
        found = [self._lookup.find(name) for name in names]
        for name, records in zip(names, found, strict=True):
            # Beside a paper, an address that has lost its page may be named too.
            if not records and not (any(found) and self._lookup.published_id(name)):
                self._report_no_match(name, "warning")
        return found

    def _published_ids(self, names: Iterable[PaperName]) -> tuple[str, ...]:
        return tuple(filter(None, map(self._lookup.published_id, names)))

    def _papers_for(self, edit: PaperEdit, paper_of: Mapping[int, int], shown: set[int]) -> list[int]:
        """The papers that an entry names, and those that it hid before they were edited, unless they are `shown`."""
        name = edit.name
        # Going on without an entry that takes something off the site might publish that.
        severity: Severity = "error" if edit.withholds else "warning"
        positions = {paper_of[record] for record in self._lookup.find(name)}
        if len(positions) > 1 and not edit.every_match:
            self._report(name.line, f"{_too_many(name, len(positions))}, or say 'all: true'", severity)
            return []
        if edit.hide:
            positions |= {paper_of[record] for record in self._lookup.hidden_before(name)} - shown
        if not positions:
            self._report_no_match(name, severity)
        return sorted(positions)

    def _edit(self, paper: Paper, edit: PaperEdit) -> None:
        values = dict(edit.values)
        if not (values.get("title", paper.title) or values.get("abstract", paper.abstract)):
            self._report(edit.name.line, "this would leave neither a title nor an abstract; use 'hide: true'")
            return
        if "topics" in values:
            paper.fixed_topics = values.pop("topics")
        paper.added_topics = _changed_topics(paper.added_topics, edit.add_topics, edit.remove_topics)
        paper.removed_topics = _changed_topics(paper.removed_topics, edit.remove_topics, edit.add_topics)
        paper.corrected = paper.corrected.union(values)
        if edit.remove_links:
            paper.corrected |= {"links"}

        implied_before = _implied_links(paper)
        _set_values(paper, values, self._lookup.project.fields)
        if "links" not in values:
            implied = _implied_links(paper)
            outdated = [link for link in implied_before if link not in implied]
            gained = [link for link in implied if link not in implied_before]
            paper.links = (*_without(paper.links, outdated), *gained)
        for link in edit.remove_links:
            if _without(paper.links, [link]) == paper.links and not edit.every_match:
                self._report(edit.name.line, f"this paper has no link to {link.url}")
        kept = _without(paper.links, [*edit.remove_links, *edit.add_links])
        paper.links = unique_links((*edit.add_links, *kept))
        paper.digest = work_digest(paper)

    def _rename_authors(self, papers: Sequence[Paper]) -> None:
        aliases = {alias.spelling.casefold(): alias for alias in self._corrections.aliases}
        if not aliases:
            return
        unused = set(aliases)
        for paper in papers:
            spellings = {spelling.casefold() for name in paper.authors for spelling in (name.text, name.western)}
            if not spellings.isdisjoint(aliases):
                unused -= spellings
                paper.authors = tuple(_renamed(name, aliases) for name in paper.authors)
                paper.digest = work_digest(paper)
        for spelling, alias in aliases.items():
            if spelling in unused:
                self._report(alias.line, f"no paper has an author named '{alias.spelling}'")

    def _report_no_match(self, name: PaperName, severity: Severity) -> None:
        message = f"no paper matches {name}"
        if severity == "error":
            message += (
                ", so what this entry hides might be published. Name the paper as the sources now give it, "
                "or delete the entry if the paper has left them"
            )
        nearest = self._lookup.nearest_title(name)
        if nearest:
            message += f"; did you mean '{nearest}'?"
        self._report(name.line, message, severity)

    def _report(self, line: int, message: str, severity: Severity = "warning") -> None:
        self.problems.append(Problem(self._corrections.file, line, message, severity))


def _too_many(name: PaperName, count: int) -> str:
    return f"{name} matches {count} papers, so none is changed; name one by its id, or add a venue, year or author"


def _set_values(paper: Paper, values: dict[str, Any], table: FieldTable) -> None:
    """Set fields. One that only spells out a replaced field is cleared, so that no citation names the old venue."""
    if values.get("date"):
        values = {"year": int(values["date"][:4]), **values}
    replaced = {name for name, value in values.items() if value != table[name].of(paper)}
    for field in table.given:
        if field.name in values:
            field.set(paper, values[field.name])
        elif field.follows in replaced:
            field.set(paper, CODECS[field.type].empty)


def _renamed(name: Name, aliases: dict[str, AuthorAlias]) -> Name:
    alias = aliases.get(name.text.casefold()) or aliases.get(name.western.casefold())
    return guess_name(alias.right_name)._replace(marks=name.marks) if alias else name


def _changed_topics(topics: tuple[str, ...], added: tuple[str, ...], removed: tuple[str, ...]) -> tuple[str, ...]:
    kept = [topic for topic in topics if topic not in removed]
    return tuple(dict.fromkeys([*kept, *added]))


def _implied_links(paper: Paper) -> list[Link]:
    """The links that come from the abstract and the ids, and so change with them."""
    links: list[Link | None] = list(links_in(paper.abstract))
    for kind in ID_ADDRESSES:
        identifier = getattr(paper, kind)
        if identifier:
            links.append(make_link(id_address(kind, identifier), "paper"))
    return [link for link in links if link]


def _without(links: tuple[Link, ...], unwanted: Sequence[Link]) -> tuple[Link, ...]:
    places = {place_of(link.url) for link in unwanted}
    return tuple(link for link in links if place_of(link.url) not in places)
