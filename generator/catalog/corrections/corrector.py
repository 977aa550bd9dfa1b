"""Applying the corrections, and reporting each that finds no paper or more than one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from generator.catalog.corrections.file import AuthorAlias, Corrections, PaperEdit, PaperName
from generator.catalog.corrections.lookup import RecordLookup, hiding_key
from generator.catalog.merging.grouping import Rulings
from generator.catalog.merging.precedence import work_digest
from generator.model.fields import CODECS, FieldTable
from generator.model.identifiers import ID_ADDRESSES, id_address
from generator.model.link import Link, links_in, make_link, unique_links
from generator.model.name import Name, guess_name
from generator.model.paper import Paper
from generator.model.problem import Problem, Severity


class Corrector:
    def __init__(self, corrections: Corrections, lookup: RecordLookup) -> None:
        self.corrections, self.lookup = corrections, lookup
        self.problems: list[Problem] = []
        self.hidden: dict[int, int] = {}  # A hidden paper's position -> the line that hides it.
        for edit in corrections.edits:
            for field in edit.values.keys() & {"title", "abstract"}:
                lookup.note_correction(edit.values[field], lookup.find(edit.name))

    def rulings(self) -> Rulings:
        rulings = Rulings()
        for names in self.corrections.separations:
            if len(parts := self.parts(names)) > 1:
                rulings.apart.append(parts)
            elif parts and len(names) == 1:
                self.report(names[0].line, f"{names[0]} is not a merged paper, so there is nothing to separate")
        for names in self.corrections.merges:
            found = self.records_of_each(names)
            counts = [len({self.lookup.group_of[at][0] for at in records}) for records in found]
            unclear = [name for name, count in zip(names, counts, strict=True) if self.is_unclear(name, count)]
            rulings.together.append(set() if unclear else set().union(*found))
        return rulings

    def is_unclear(self, name: PaperName, papers: int, other_way: str = "", severity: Severity = "warning") -> bool:
        if papers > 1:
            advice = f"name one by its id, or add a venue, year or author{other_way}"
            self.report(name.line, f"{name} matches {papers} papers, so none is changed; {advice}", severity)
        return papers > 1

    def parts(self, names: list[PaperName]) -> list[set[int]]:
        """One name takes its page apart. Of several, each keeps the records that no narrower one names."""
        found = self.records_of_each(names)
        if len(names) == 1:
            return [{position} for position in sorted(self.lookup.whole_groups(found[0]))]
        parts = [part.difference(*(other for other in found if other < part)) for part in found]
        for at, (name, part) in enumerate(zip(names, parts, strict=True)):
            if found[at] and (not part or any(part & earlier for earlier in parts[:at])):
                self.report(name.line, f"{name} is the same record as another here; add a file, venue, year or author")
                return []
        return [part for part in parts if part]

    def records_of_each(self, names: list[PaperName]) -> list[set[int]]:
        """Beside a paper, an address that has lost its page may be named too."""
        found = [self.lookup.find(name) for name in names]
        for name, records in zip(names, found, strict=True):
            if not records and not (any(found) and self.lookup.published_id(name)):
                self.report_no_match(name)
        return found

    def published_ids(self, names: Iterable[PaperName]) -> tuple[str, ...]:
        return tuple(filter(None, map(self.lookup.published_id, names)))

    def report_no_match(self, name: PaperName, severity: Severity = "warning") -> None:
        message = f"no paper matches {name}"
        if severity == "error":
            message += (
                ", so what this entry hides might be published. Name the paper as the sources now give it, "
                "or delete the entry if the paper has left them"
            )
        nearest = self.lookup.nearest_title(name)
        if nearest:
            message += f"; did you mean '{nearest}'?"
        self.report(name.line, message, severity)

    def apply(self, papers: Sequence[Paper], groups: Sequence[Sequence[int]], rulings: Rulings) -> None:
        """Each paper is made from the group at its position."""
        paper_of = {record: position for position, group in enumerate(groups) for record in group}
        for names, records in zip(self.corrections.merges, rulings.together, strict=True):
            if len({paper_of[record] for record in records}) > 1:
                self.report(names[0].line, "these are not merged, since an entry of 'separate' keeps them apart")
            elif records:
                papers[paper_of[min(records)]].former_ids += self.published_ids(names)
        shown: set[int] = set()
        for edit in self.corrections.edits:
            if edit.hide is False:
                shown.update(paper_of[record] for record in self.lookup.find(edit.name))
        for edit in self.corrections.edits:
            for position in self.papers_for(edit, paper_of, shown):
                self.edit(papers[position], edit)
                if edit.hide:
                    papers[position].hidden_as += (hiding_key(edit.name),)
                    self.hidden.setdefault(position, edit.name.line)
        self.rename_authors(papers)

    def papers_for(self, edit: PaperEdit, paper_of: Mapping[int, int], shown: set[int]) -> list[int]:
        """The papers that an entry names, and those that it hid before they were edited, unless they are `shown`."""
        name = edit.name
        # Going on without an entry that takes something off the site might publish that.
        severity: Severity = "error" if edit.withholds else "warning"
        positions = {paper_of[record] for record in self.lookup.find(name)}
        if not edit.every_match and self.is_unclear(name, len(positions), ", or say 'all: true'", severity):
            return []
        if edit.hide:
            positions |= {paper_of[record] for record in self.lookup.hidden_before(name)} - shown
        if not positions:
            self.report_no_match(name, severity)
        return sorted(positions)

    def edit(self, paper: Paper, edit: PaperEdit) -> None:
        values = dict(edit.values)
        if not (values.get("title", paper.title) or values.get("abstract", paper.abstract)):
            self.report(edit.name.line, "this would leave neither a title nor an abstract; use 'hide: true'")
            return
        if "topics" in values:
            paper.fixed_topics = values.pop("topics")
        paper.added_topics = _with(paper.added_topics, edit.add_topics, edit.remove_topics)
        paper.removed_topics = _with(paper.removed_topics, edit.remove_topics, edit.add_topics)
        paper.corrected = paper.corrected.union(values, ["links"] if edit.remove_links else [])
        implied = _implied_links(paper)
        _set_values(paper, values, self.lookup.project.fields)
        if "links" not in values:
            now = _implied_links(paper)
            outdated = [link for link in implied if link not in now]
            paper.links = (*_without(paper.links, outdated), *(link for link in now if link not in implied))
        for link in edit.remove_links:
            if _without(paper.links, [link]) == paper.links and not edit.every_match:
                self.report(edit.name.line, f"this paper has no link to {link.url}")
        kept = _without(paper.links, [*edit.remove_links, *edit.add_links])
        paper.links = unique_links((*edit.add_links, *kept))
        paper.digest = work_digest(paper)

    def rename_authors(self, papers: Sequence[Paper]) -> None:
        aliases = {alias.spelling.casefold(): alias for alias in self.corrections.aliases}
        unused = set(aliases)
        for paper in papers if aliases else ():
            keys = {spelling.casefold() for name in paper.authors for spelling in (name.text, name.western)}
            if not aliases.keys().isdisjoint(keys):
                unused.difference_update(keys)
                paper.authors = tuple(_renamed(name, aliases) for name in paper.authors)
                paper.digest = work_digest(paper)
        for key, alias in aliases.items():
            if key in unused:
                self.report(alias.line, f"no paper has an author named '{alias.spelling}'")

    def report(self, line: int, message: str, severity: Severity = "warning") -> None:
        self.problems.append(Problem(self.corrections.file, line, message, severity))


def _set_values(paper: Paper, values: dict[str, Any], table: FieldTable) -> None:
    """A field that only spells out a replaced one goes with it, so that no citation names the old venue."""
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


def _with(topics: tuple[str, ...], added: tuple[str, ...], removed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*(topic for topic in topics if topic not in removed), *added)))


def _implied_links(paper: Paper) -> list[Link]:
    """Those that come from the abstract and the ids, and so change with them."""
    addresses = (id_address(kind, value) for kind in ID_ADDRESSES if (value := getattr(paper, kind)))
    return [*links_in(paper.abstract), *filter(None, (make_link(address, "paper") for address in addresses))]


def _without(links: tuple[Link, ...], unwanted: Sequence[Link]) -> tuple[Link, ...]:
    return tuple(link for link in links if all(len(unique_links((link, other))) == 2 for other in unwanted))
