"""Finds the entries in the outline, and what the headings above each one say about it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from generator.readers.entry import Fields, Skipped
from generator.readers.formats.lists.decorations import EMOJI, PlainLine, field_named, is_link_label
from generator.readers.formats.lists.details import EntryDetails, details_of
from generator.readers.formats.lists.outline import OutlineNode
from generator.readers.formats.lists.places import Place, PlaceParser
from generator.readers.formats.lists.recognition import NAMES_PAPERS
from generator.readers.formats.lists.titles import TitleSpan, title_candidates
from generator.readers.formats.markup.blocks import word_count
from generator.readers.normalise.venues import venue_in_context

_NUMBERING = re.compile(
    r"^(?:\d{1,2}_|\d{1,2}(?:\.\d{1,2})+\.?\s|\d{1,2}[.)、](?!\d)|\d{1,2} (?=[A-Z])"
    r"|[IVX]{1,4}\. |[A-H][.)] |[一二三四五六七八九十]+、)\s*"
)
_NAVIGATION = re.compile(r"(?i)\W*(?:(?:go )?back(?: to .*)?|(?:to )?top|toc|contents?|返回.*)?\W*")
_LEFT_OVER = re.compile(r"[(\[]\s*(?:\d{1,3}(?: papers?)?)?\s*[)\]]")
_HOUSEKEEPING = re.compile(
    r"(?i)(?:table of )?contents?(?: list)?|toc|(?:latest |recent )?(?:news|updates?)(?: (?:and|&) \w+)?|what'?s new"
    r"|(?:change|update) ?(?:logs?|history)|(?:how to )?contribut(?:e|ing|ions?|ors?)(?: guide(?:lines)?)?|maintainers?"
    r"|licen[cs]e|citations?|citing|(?:how to )?cite(?: us| this.*)?|bibtex|acknowledge?ments?|credits|thanks"
    r"|contact(?: us)?|star history|stargazers.*|to-? ?do(?: list)?|sponsors?|call for \w+|shar(?:e|ing)"
    r"|cited by|glossary|dictionary|(?:acronyms|abbreviations)(?: used)?"
    r"|目录|更新(?:日志)?|新闻|致谢|引用|贡献者?"
)
RESOURCES = re.compile(
    r"(?i)\b(?:blogs?|posts?|videos|lectures?|courses?|tutorials?|talks|tools?|toolkits?|toolboxe?s|librar(?:y|ies)"
    r"|software|frameworks|implementations|codebases|repos?|repositories|projects|products?|resources|links|lists"
    r"|awesome|conferences|workshops?|journals|people|researchers|groups|labs|websites|podcasts?|competitions"
    r"|teams?|twitter|tweets|slides|presentations|demos|challenges|leaderboards?|datasets?|blogroll|communit(?:y|ies))\b"
)
_ANY_LIST = re.compile(
    r"(?i)(?:the |all |awesome |full |main |research |related )?(?:papers?|publications?|list)(?: ?lists?| of papers)?"
    r"|论文(?:列表)?"
)
_YEAR_AT_END = re.compile(r"\D(?:: | [-–] | \()((?:19|20)\d\d)\)?$")
LIST_NAME = re.compile(r"(?i)awesome|\bpapers?\b|\blist\b|reading|论文")
_LIST_WORDS = re.compile(r"(?i)\b(?:accepted|papers?|publications?|venues|year)\b|论文")


class ListSection(NamedTuple):
    """All that the headings above an entry say."""

    headings: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()  # The nearest first.
    is_housekeeping: bool = False
    is_for_resources: bool = False  # Such as tools or courses, among which a paper has to show that it is one.
    is_called_papers: bool = False


class FoundEntry(NamedTuple):
    line: int
    headings: tuple[str, ...]
    outcome: Fields | Skipped


def heading_name(node: OutlineNode) -> str:
    """A heading without its number, emoji, badges and link back to the top."""
    if not node.block.lines:
        return ""
    line = node.block.lines[0]
    text = line.text
    for link in reversed(line.styled("link")):
        rest = text[: link.start] + text[link.end :]
        is_decoration = not node.lines[0].text_of(link).strip()
        is_navigation = _NAVIGATION.fullmatch(EMOJI.sub("", text[link.start : link.end]))
        if (is_decoration or is_navigation) and word_count(EMOJI.sub("", rest)):
            text = rest
    text = " ".join(_LEFT_OVER.sub("", EMOJI.sub(" ", text).replace("\ufffc", "")).split())
    return _NUMBERING.sub("", text).strip(" :：|-–—#*").removesuffix(".")


def is_housekeeping(name: str) -> bool:
    """Whether a heading is about the repository itself, as "Contents", "News" and "Licence" are."""
    return bool(_HOUSEKEEPING.fullmatch(name.strip("!?")))


def is_contents(name: str) -> bool:
    return bool(re.search("(?i)content|toc|目录", name))


def is_any_list(name: str) -> bool:
    return bool(_ANY_LIST.fullmatch(name))


def place_in(name: str, parser: PlaceParser) -> Place | None:
    """Reads a heading that names a year, a venue or a status. Returns None for one that names a subject."""
    place = parser.place(_LIST_WORDS.sub(" ", name))
    if place and not place.date and RESOURCES.search(name):
        return None  # "Talks" is no status here, and "Workshops" no venue.
    if not (place and place.is_sure) or len(re.findall(r"\d{4}", name)) > 1:
        return None
    return place


def are_venues(names: Sequence[str], parser: PlaceParser) -> bool:
    """Whether most sibling headings are places. Among subjects, "AutoML" is a subject and not the conference."""
    return 2 * sum(place_in(name, parser) is not None for name in names) > len(names)


def inner_section(
    section: ListSection, name: str, parser: PlaceParser, among_venues: bool, is_title: bool = False
) -> ListSection:
    """Adds what one more heading says to its parent section: a place, a category, or that it holds no papers."""
    place = place_in(name, parser)
    if not place and among_venues and re.fullmatch(r"[A-Z][\w&-]*[A-Z]", name):
        place = Place(name)
    # The years under "News" are news. Those under "Contents" are the list itself, one level too deep.
    is_news = section.is_housekeeping and not is_contents(section.headings[-1]) and place is not None
    inner = section._replace(headings=(*section.headings, name), is_housekeeping=is_news or is_housekeeping(name))
    if place and (place.date or not place.venue or among_venues or place.venue.lower() == "arxiv"):
        return inner._replace(places=(place, *section.places))
    is_for_resources = section.is_for_resources or bool(RESOURCES.search(name))
    names_papers = bool(NAMES_PAPERS.search(name))
    inner = inner._replace(
        is_for_resources=is_for_resources and not (is_title or "paper" in name.lower()),
        is_called_papers=section.is_called_papers or names_papers,
    )
    mentioned = venue_in_context(name.replace(" for ", " "), parser.venues)
    year = _YEAR_AT_END.search(name)
    if mentioned.name and mentioned.year and (mentioned.is_known or names_papers):
        inner = inner._replace(places=(Place(mentioned.name, str(mentioned.year)), *section.places))
        if names_papers:
            return inner
    elif year and not is_title:
        inner = inner._replace(places=(Place(date=year[1]), *section.places))
    is_repeated = name.casefold() == "".join(section.headings[-1:]).casefold()
    is_category = bool(name) and not (is_title or is_repeated or is_housekeeping(name))
    categories = (*section.categories, name) if is_category else section.categories
    return inner._replace(categories=categories)


@dataclass(slots=True, eq=False)
class ListEntry:
    """An entry, which may not be a paper."""

    node: OutlineNode
    section: ListSection
    lines: list[PlainLine]
    titles: list[TitleSpan]
    details: EntryDetails


def find_entries(root: OutlineNode, parser: PlaceParser) -> list[ListEntry]:
    return list(_EntryFinder(root, parser).under(root.children, ListSection()))


class _EntryFinder:
    """Finds entries from the leaves up, since what a node is depends on whether there are papers under it."""

    def __init__(self, root: OutlineNode, parser: PlaceParser) -> None:
        self._parser = parser
        self._read = cache(self._read_with_details)
        self._separate_children = cache(self._entries_among_children)
        self._is_paper = cache(self._shows_a_paper)
        self._papers_under = cache(self._count_papers_under)
        headings = [child for child in root.children if child.block.kind == "heading" and not child.block.given]
        self._title = headings[0] if headings and self._is_title(*headings[:2]) else None

    def under(self, nodes: Sequence[OutlineNode], section: ListSection) -> Iterator[ListEntry]:
        # Where most headings are papers, so are the others, however little is said of them.
        leaves = [node for node in nodes if node.block.kind == "heading" and not self._papers_under(node)]
        are_entries = 2 * sum(map(self._is_paper, leaves)) > len(leaves)
        entries = {node for node in leaves if are_entries and node.score > 0.6}
        names = {node: heading_name(node) for node in nodes if node not in entries and self._is_group(node)}
        among_venues = are_venues(list(names.values()), self._parser)
        outer = section
        for node in nodes:
            if node not in names:
                if node.lines or node.children or node.block.kind == "code":
                    yield ListEntry(node, section, *self._read(node))
                    yield from self.under(self._separate_children(node), section)
            elif node.block.kind == "heading" or _is_caption(node, names[node]):
                inner = inner_section(section, names[node], self._parser, among_venues, node is self._title)
                yield from self.under(node.children, inner)
                # The list's title, and a year with nothing under it, speak for the headings beside them.
                if node is self._title:
                    section = outer = outer._replace(places=inner.places, is_called_papers=inner.is_called_papers)
                elif inner.places != section.places:
                    section = outer if node.children else outer._replace(places=(inner.places[0], *outer.places))
            else:
                yield from self.under(node.children, section)

    def _is_title(self, first: OutlineNode, second: OutlineNode | None = None) -> bool:
        """Whether the first heading names the list, as against being one of several that hold papers."""
        if second is None:
            return first.block.tag == "h1" or any(child.block.kind == "heading" for child in first.children)
        if first.block.tag == "h1" and re.search("(?i)awesome|(?:reading|paper).list", first.text):
            return True
        return first.block.tag < second.block.tag or not (self._papers_under(first) or self._is_paper(first))

    def _is_group(self, node: OutlineNode) -> bool:
        if node is not self._title and self._is_paper(node):
            return False
        if node.block.kind == "heading" or self._papers_under(node):
            return True
        # Its children may be papers of which the list says too little.
        entries = sum(child.block.kind in ("item", "row") and bool(child.titles) for child in node.children)
        could_be_entry = node.block.kind == "item" or node.is_set_off
        fewest = 2 if could_be_entry else 1
        return entries >= fewest and not (node.own.targets or (node.titles and node.own.evidence))

    def _entries_among_children(self, node: OutlineNode) -> list[OutlineNode]:
        """Returns the children that stand in their own right, and are not details of this node."""
        are_several = sum(map(self._is_paper, node.children)) > 1
        return [child for child in node.children if self._stands_alone(child, node, are_several)]

    def _stands_alone(self, child: OutlineNode, parent: OutlineNode, are_several: bool) -> bool:
        if child.block.kind == "row" or child.block.given or self._papers_under(child):
            return True
        if child.block.kind == "heading":
            name = heading_name(child)
            return not (field_named(name) or is_link_label(name))
        if are_several and child.block.kind == "item" and parent.block.kind != "item" and not parent.own.has_paper_link:
            return True
        if not self._is_paper(child):
            return are_several and child.block.kind == "item" and child.own.is_dated and child.score > 0.7
        if child is not parent.children[0] and _titles_in_citation(child, parent) and child.own.authors:
            return True
        if parent.own.shows_paper and parent.score > 0.2:
            details = self._read(child)[2]
            is_linked = details.has_paper_link and bool(details.targets or not parent.own.targets)
            least_score = 0.3 if details.places and parent.own.places else 0.65
            return is_linked and child.score > least_score
        return (
            (are_several and child.score > 0.2)
            or child.score >= min(parent.score, 0.65)
            or (child.is_set_off and parent.score < 0.9)
        )

    def _count_papers_under(self, node: OutlineNode) -> int:
        return sum(self._is_paper(child) + self._papers_under(child) for child in self._separate_children(node))

    def _shows_a_paper(self, node: OutlineNode) -> bool:
        if node.block.given:
            return True
        _, titles, details = self._read(node)
        if not titles or not details.shows_paper:
            return False
        if node.block.kind == "heading":
            return self._is_entry_heading(node)
        if self._papers_under(node) and not node.own.evidence:
            return False
        return titles[0].score > 0.2 or details.has_paper_link

    def _is_entry_heading(self, node: OutlineNode) -> bool:
        name = heading_name(node)
        if is_housekeeping(name) or is_any_list(name) or field_named(name) or "accepted" in name.lower().split():
            return False
        if node.own.has_paper_link:
            return self._papers_under(node) < 2
        details = self._read(node)[2]
        has_entries = _linked_entries_under(node) > 1 or any(
            child.block.kind != "heading" or child.children for child in self._separate_children(node)
        )
        # A heading of a word or two is a subject, unless the details under it are plainly one paper's.
        is_described = details.authors or details.abstract or any(is_link_label(t.label) for t in details.targets)
        is_title = node.score > 0.7 or (is_described and not RESOURCES.search(name))
        return bool(is_title) and not has_entries

    def _read_with_details(self, node: OutlineNode) -> tuple[list[PlainLine], list[TitleSpan], EntryDetails]:
        if not node.children:
            return node.lines, node.titles, node.own
        apart = set(self._separate_children(node))
        lines = [*node.lines, *(line for child in node.children if child not in apart for line in _as_detail(child))]
        # A method's name or a date may stand above the title.
        is_name = node.score < 0.4 and not (apart or node.own.has_paper_link or node.block.kind == "heading")
        is_labelled = any(line.field_name == "title" for line in lines)
        titles = title_candidates(lines, self._parser) if is_name or is_labelled else node.titles
        # A citation in full says more than the nickname above it.
        first = node.children[0]
        cited = _titles_in_citation(first, node)
        if cited and first not in apart:
            titles = [title._replace(line=title.line + len(node.lines)) for title in cited]
        return lines, titles, details_of(lines, next(iter(titles), None), self._parser)


def _linked_entries_under(node: OutlineNode) -> int:
    def is_entry(child: OutlineNode) -> bool:
        if child.is_set_off:
            return child.titles[0].marking == "link"
        return child.block.kind == "item" and child.score > 0.5 and bool(child.own.targets)

    return sum(is_entry(child) or _linked_entries_under(child) for child in node.children)


def _titles_in_citation(node: OutlineNode, parent: OutlineNode) -> list[TitleSpan]:
    """Returns the titles of a bullet that cites a paper in full, under one that may give only its nickname."""
    is_titled = parent.own.authors or parent.is_set_off or (parent.score > 0.7 and parent.text.endswith("."))
    if is_titled or node.block.kind != "item" or node.own.notes:
        return []
    has_venue = any(place.venue for place in node.own.places)
    is_fuller = word_count(parent.own.title) < 4 < word_count(node.own.title) and node.score > 0.7
    if has_venue and is_fuller and parent.block.kind == "item":
        return node.titles
    cited = [title for title in node.titles if title.marking in ("cited", "quoted") and title.score > 0.4]
    return cited if has_venue or (is_fuller and node.own.authors) else []


def _as_detail(node: OutlineNode) -> list[PlainLine]:
    if node.block.kind != "heading":
        return node.all_lines()
    lines = node.all_lines()[len(node.lines) :]
    for line in lines:
        line.field_name = line.field_name or field_named(heading_name(node))
    return lines


def _is_caption(node: OutlineNode, name: str) -> bool:
    """Whether a bullet, a summary or a paragraph above some papers names them, as against introducing them."""
    most_words = 12 if node.is_set_off or node.block.kind == "item" else 5
    is_sentence = node.text.endswith((".", "!", "。")) or word_count(name) > most_words
    is_prompt = any(word in name.lower() for word in ("click", "expand", "show ", "more", "following", "below"))
    return not (is_sentence or is_prompt)
