"""Which nodes of the outline are entries, and under which headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from generator.readers.formats.markdown_list import labels, sections
from generator.readers.formats.markdown_list.details import Details
from generator.readers.formats.markdown_list.entry_lines import details_of
from generator.readers.formats.markdown_list.facts import Facts
from generator.readers.formats.markdown_list.furniture import Bare
from generator.readers.formats.markdown_list.lines import size
from generator.readers.formats.markdown_list.outline import Node
from generator.readers.formats.markdown_list.sections import Section
from generator.readers.formats.markdown_list.titles import Title, candidates


@dataclass(slots=True, eq=False)
class Draft:
    """An entry, which may not be a paper."""

    node: Node
    section: Section
    lines: list[Bare]
    titles: list[Title]
    details: Details


def drafts_in(root: Node, facts: Facts) -> list[Draft]:
    return list(_Finder(root, facts).under(root.children, Section()))


class _Finder:
    """Works from the leaves up: what a node is depends on whether there are papers under it."""

    def __init__(self, root: Node, facts: Facts) -> None:
        self._facts = facts
        self._read = cache(self._read_with_details)
        self._apart = cache(self._entries_among_children)
        self._is_paper = cache(self._shows_a_paper)
        self._count = cache(self._count_papers_under)
        headings = [child for child in root.children if child.block.kind == "heading"]
        self._title = headings[0] if headings and self._is_title(*headings[:2]) else None

    def under(self, nodes: Sequence[Node], section: Section) -> Iterator[Draft]:
        # Where most headings are papers, so are the others, however little is said of them.
        leaves = [node for node in nodes if node.block.kind == "heading" and not self._count(node)]
        are_entries = 2 * sum(map(self._is_paper, leaves)) > len(leaves)
        entries = {node for node in leaves if are_entries and node.merit > 0.6}
        names = {node: sections.name_of(node) for node in nodes if node not in entries and self._is_group(node)}
        among_venues = sections.are_venues(list(names.values()), self._facts)
        for node in nodes:
            if node not in names:
                if node.lines or node.children or node.block.kind == "code":
                    yield Draft(node, section, *self._read(node))
                    yield from self.under(self._apart(node), section)
            elif node.block.kind == "heading" or _is_caption(node, names[node]):
                inner = sections.within(section, names[node], self._facts, among_venues, node is self._title)
                yield from self.under(node.children, inner)
            else:
                yield from self.under(node.children, section)

    def _is_title(self, first: Node, second: Node | None = None) -> bool:
        """The first heading names the list, unless it is one of several that hold papers."""
        if second is None:
            return first.block.tag == "h1" or any(child.block.kind == "heading" for child in first.children)
        if first.block.tag == "h1" and re.search("(?i)awesome|reading list", first.text):
            return True
        return first.block.tag < second.block.tag or not (self._count(first) or self._is_paper(first))

    def _is_group(self, node: Node) -> bool:
        if node is not self._title and self._is_paper(node):
            return False
        if node.block.kind == "heading" or self._count(node):
            return True
        # Its children may be papers of which the list says too little.
        entries = sum(child.block.kind in ("item", "row") and bool(child.titles) for child in node.children)
        is_entry = node.block.kind == "item" or node.is_set_off
        return entries > is_entry and not (node.own.targets or (node.titles and node.own.evidence))

    def _entries_among_children(self, node: Node) -> list[Node]:
        """Those that stand in their own right, and are not details of this one."""
        are_several = sum(map(self._is_paper, node.children)) > 1
        return [child for child in node.children if self._stands_alone(child, node, are_several)]

    def _stands_alone(self, child: Node, parent: Node, are_several: bool) -> bool:
        if child.block.kind == "row" or self._count(child):
            return True
        if child.block.kind == "heading":
            name = sections.name_of(child)
            return not (labels.field_named(name) or labels.is_link_label(name))
        if are_several and child.block.kind == "item" and parent.block.kind != "item" and not parent.own.has_paper_link:
            return True
        if not self._is_paper(child):
            return False
        if child is not parent.children[0] and _titles_in_citation(child, parent) and child.own.authors:
            return True
        if parent.own.evidence > 1 and parent.merit > 0.2:
            details = self._read(child)[2]
            is_linked = details.has_paper_link and bool(details.targets or not parent.own.targets)
            return is_linked and child.merit > (0.3 if details.places and parent.own.places else 0.65)
        return (
            (are_several and child.merit > 0.2)
            or child.merit >= min(parent.merit, 0.65)
            or (child.is_set_off and parent.merit < 0.9)
        )

    def _count_papers_under(self, node: Node) -> int:
        return sum(self._is_paper(child) + self._count(child) for child in self._apart(node))

    def _shows_a_paper(self, node: Node) -> bool:
        _, titles, details = self._read(node)
        if not titles or details.evidence < 2:
            return False
        if node.block.kind == "heading":
            return self._is_entry_heading(node)
        if self._count(node) and not node.own.evidence:
            return False
        return titles[0].merit > 0.2 or details.has_paper_link

    def _is_entry_heading(self, node: Node) -> bool:
        name = sections.name_of(node)
        if sections.is_housekeeping(name) or sections.is_any_list(name) or labels.field_named(name):
            return False
        if node.own.has_paper_link:
            return self._count(node) < 2
        details = self._read(node)[2]
        has_entries = _linked_entries_under(node) > 1 or any(
            child.block.kind != "heading" or child.children for child in self._apart(node)
        )
        # A heading of a word or two is a subject, unless the details under it are plainly one paper's.
        is_described = (
            details.authors or details.abstract or any(labels.is_link_label(t.label) for t in details.targets)
        )
        is_title = node.merit > 0.7 or (is_described and not sections.RESOURCES.search(name))
        return bool(is_title) and not has_entries

    def _read_with_details(self, node: Node) -> tuple[list[Bare], list[Title], Details]:
        if not node.children:
            return node.lines, node.titles, node.own
        apart = set(self._apart(node))
        lines = [*node.lines, *(line for child in node.children if child not in apart for line in _as_detail(child))]
        # A method's name or a date may stand above the title.
        is_name = node.merit < 0.4 and not (apart or node.own.has_paper_link or node.block.kind == "heading")
        is_labelled = any(line.field_name == "title" for line in lines)
        titles = candidates(lines, self._facts) if is_name or is_labelled else node.titles
        # A citation in full says more than the nickname above it.
        first = node.children[0]
        if first not in apart and (cited := _titles_in_citation(first, node)):
            titles = [title._replace(line=title.line + len(node.lines)) for title in cited]
        return lines, titles, details_of(lines, next(iter(titles), None), self._facts)


def _linked_entries_under(node: Node) -> int:
    def is_entry(child: Node) -> bool:
        if child.is_set_off:
            return child.titles[0].way == "link"
        return child.block.kind == "item" and child.merit > 0.5 and bool(child.own.targets)

    return sum(is_entry(child) or _linked_entries_under(child) for child in node.children)


def _titles_in_citation(node: Node, parent: Node) -> list[Title]:
    """Of a bullet that cites a paper in full, under one that may give only its nickname."""
    is_titled = parent.own.authors or parent.is_set_off or (parent.merit > 0.7 and parent.text.endswith("."))
    if is_titled or node.block.kind != "item" or node.own.notes:
        return []
    has_venue = any(place.venue for place in node.own.places)
    is_fuller = size(parent.own.title) < 4 < size(node.own.title) and node.merit > 0.7
    if has_venue and is_fuller and parent.block.kind == "item":
        return node.titles
    cited = [title for title in node.titles if title.way in ("cited", "quoted") and title.merit > 0.4]
    return cited if has_venue or (is_fuller and node.own.authors) else []


def _as_detail(node: Node) -> list[Bare]:
    if node.block.kind != "heading":
        return node.all_lines()
    lines = node.all_lines()[len(node.lines) :]
    for line in lines:
        line.field_name = line.field_name or labels.field_named(sections.name_of(node))
    return lines


def _is_caption(node: Node, name: str) -> bool:
    """Whether a bullet, a summary or a paragraph above some papers names them, as against introducing them."""
    is_sentence = node.text.endswith((".", "!", "。")) or size(name) > (
        12 if node.is_set_off or node.block.kind == "item" else 5
    )
    is_prompt = any(word in name.lower() for word in ("click", "expand", "show ", "more", "following", "below"))
    return not (is_sentence or is_prompt)
