"""The `pattern` option: the keeper says how an entry is written, and entries are read by that with no guessing.

A pattern is parsed as the list is, and both are then spelt in one way. So `**` matches `__` and `<b>`, and a style
that the pattern does not use is ignored.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.model.options import PATTERN_FIELD
from generator.readers.entry import Fields
from generator.readers.formats.lists.bylines import byline_at, family_names, may_be_names, names_filling
from generator.readers.formats.lists.decorations import is_link_label, without_pictures
from generator.readers.formats.markup.blocks import Line, Style, TextBlock, word_count
from generator.readers.formats.markup.markdown import parse_markdown
from generator.readers.headings import LINK_FIELDS, OWN
from generator.readers.normalise.venues import full_year

# Characters for private use stand at the edges of styles. A link's address follows its words.
_EDGES: dict[Style, tuple[str, str]] = {
    "link": ("\ue000", "\ue001{url}\ue002"), "bold": ("\ue003", "\ue004"), "italic": ("\ue005", "\ue006"),
    "code": ("\ue007", "\ue008"),
}  # fmt: skip
_ADDRESS_OR_EDGE = re.compile("\ue001[^\ue002]*\ue002|[\ue000-\ue008]")
_STAND_IN = "PATTERNFIELD"  # For a field, while its pattern is parsed.
_PUNCTUATION = " .,;:|·[(-–—"
_OTHERS = re.compile(r",? et\.? ?al\b\.?$")
_LONGEST_ENTRY = 5000
_MOST_TRIES = 2000  # At the end of a field, in one entry.
_LEAST_SHARE_OF_KIND = 0.1  # Of the matches. A few paragraphs among many bullets fit only by chance.

Values = dict[str, str]


class _Leeway(NamedTuple):
    may_go_on: bool  # After the pattern's end.
    any_names: bool  # Otherwise each author needs a given name and a family name.


_LEEWAYS = [_Leeway(may_go_on, any_names) for may_go_on in (False, True) for any_names in (False, True)]


class _Pattern:
    def __init__(self, written: str) -> None:
        self._names = PATTERN_FIELD.findall(written)
        lines = parse_markdown(PATTERN_FIELD.sub(_STAND_IN, written).replace("\n", "  \n")).all_lines()
        self.length = len(lines)
        self._styles = {span.style for line in lines for span in line.spans} & _EDGES.keys()
        self._links = len(lines[-1].styled("link")) if lines else 0
        self._texts = _spelt(lines, self._styles).rstrip(" .").split(_STAND_IN)
        self._between = [re.compile(_loosely(text)) for text in self._texts]
        self._tries = 0

    def match(self, lines: Sequence[Line]) -> Values | None:
        """Gives the fields of an entry that fits. Words after the pattern's end are the keeper's note."""
        if len(self._texts) != len(self._names) + 1:
            return None
        text = _spelt([*lines[:-1], self._before_further_links(lines[-1])], self._styles).rstrip(_PUNCTUATION)
        start = self._between[0].match(text)
        if not start or len(text) > _LONGEST_ENTRY:
            return None
        self._tries = 0
        attempts = (self._fields_from(text, start.end(), 0, leeway) for leeway in _LEEWAYS)
        return next(filter(None, attempts), None)

    def _before_further_links(self, line: Line) -> Line:
        """Cuts off the links such as [code] that the pattern does not ask for. They are read as in any list."""
        for link in line.styled("link")[self._links :]:
            words = without_pictures(line.text_of(link))
            if not word_count(words) or is_link_label(words):
                return line.part(0, link.start)
        return line

    def _fields_from(self, text: str, start: int, index: int, leeway: _Leeway) -> Values | None:
        if index == len(self._names):
            rest = _plain(text[start:]).strip(_PUNCTUATION)
            if not word_count(rest):
                return {}
            return {"note": rest} if leeway.may_go_on else None
        name = self._names[index]
        for end, following in self._possible_ends(text, start, index):
            self._tries += 1
            if self._tries > _MOST_TRIES:
                break
            value = _plain(text[start:end])
            if not _fits(name, value, self._texts[index], leeway):
                continue
            later = self._fields_from(text, following, index + 1, leeway)
            if later is not None:
                return later | {name: value}
        return None

    def _possible_ends(self, text: str, start: int, index: int) -> list[tuple[int, int]]:
        """Lists where a field may end and the next begin, nearest first. Authors do not end at a middle initial."""
        if not self._texts[index + 1]:
            return [(len(text), len(text))]
        ends = [found.span() for found in self._between[index + 1].finditer(text, start + 1)]
        byline = byline_at(text, start, len(text)) if self._names[index] == "authors" else None
        if byline and byline.is_sure:
            ends.sort(key=lambda span: abs(span[0] - byline.end) > 1)
        return ends


def _spelt(lines: Sequence[Line], styles: Collection[Style]) -> str:
    spelt = []
    for line in lines:
        marks = [""] * (len(line.text) + 1)
        for span in sorted(line.spans, key=lambda span: (span.start, -span.end, span.style)):
            if span.style in styles:
                opening, closing = _EDGES[span.style]
                marks[span.start] += opening
                marks[span.end] = closing.format(url=span.url) + marks[span.end]
        spelt.append(without_pictures("".join(map(str.__add__, marks, f"{line.text} "))))
    return "\n".join(spelt)


def _loosely(text: str) -> str:
    """A regular expression for a pattern's own text, which allows a space at the edge of a style."""
    return _ADDRESS_OR_EDGE.sub(lambda edge: f" ?{edge[0]} ?", re.escape(text))


def _plain(text: str) -> str:
    return " ".join(_ADDRESS_OR_EDGE.sub("", text).split())


def _fits(name: str, value: str, text_before: str, leeway: _Leeway) -> bool:
    if name == "year":
        return bool(re.fullmatch(r"\d{4}[a-z]?|['’]?\d\d", value))
    if name == "authors":
        return may_be_names(value) if leeway.any_names else bool(names_filling(value))
    if name == "venue" and text_before == ", ":
        return ", " not in value  # A title is likelier to have commas.
    return name not in LINK_FIELDS or " " not in value


def apply_patterns(root: TextBlock, patterns: Sequence[str], own_fields: Collection[str]) -> None:
    """Makes a block, with its fields in `given`, of each entry that fits a pattern."""
    matches = list(_matches(list(_lines_in(root)), [_Pattern(written) for written in patterns]))
    kinds = Counter(kind for kind, _, _ in matches)
    matches = [match for match in matches if kinds[match[0]] >= _LEAST_SHARE_OF_KIND * len(matches)]
    cites_families = _cite_families([values.get("authors", "") for _, _, values in matches])
    entries: dict[int, TextBlock | None] = {}  # By the id of a line. Only an entry's first line has its block.
    for _, lines, values in matches:
        entries |= dict.fromkeys(map(id, lines))
        entries[id(lines[0])] = _entry(lines, values, own_fields, cites_families)
    _rewritten(root, entries)


def _lines_in(block: TextBlock) -> Iterator[tuple[str, Line]]:
    if block.kind != "table":
        yield from ((block.kind, line) for line in block.lines)
        for child in block.children:
            yield from _lines_in(child)


def _matches(lines: list[tuple[str, Line]], patterns: list[_Pattern]) -> Iterator[tuple[str, list[Line], Values]]:
    """Yields the kind of block, the lines and the fields of each entry. The pattern that leaves least over wins."""
    start = 0
    while start < len(lines):
        fitting = []
        for pattern in patterns:
            taken = [line for _, line in lines[start : start + pattern.length]]
            values = pattern.match(taken) if taken else None
            if values and word_count(values["title"]):
                fitting.append((taken, values))
        if not fitting:
            start += 1
            continue
        taken, values = min(fitting, key=lambda match: "note" in match[1])
        yield lines[start][0], taken, values
        start += len(taken)


def _cite_families(bylines: Sequence[str]) -> bool:
    """Whether "Lee, Dam" is two people. It is where most bylines are single words, and not always two of them."""
    lists = [names for names in (family_names(_OTHERS.sub("", byline)) for byline in bylines) if names]
    return len(lists) > len(bylines) / 2 and any(len(names) != 2 for names in lists)


def _entry(lines: list[Line], values: Values, own_fields: Collection[str], cites_families: bool) -> TextBlock:
    """The title, venue and date become labelled lines, as a table's cells do. The entry's own give only their links."""
    number = lines[0].number
    entry = TextBlock("item", number, [Line(number, values["title"], label="title")])
    given: Fields = {"links": []}
    for name, value in values.items():
        if name == "year" and len(value) < 4:
            value = str(full_year(value[-2:]))
        if name in ("venue", "year", "date"):
            entry.lines.append(Line(number, value, label=name))
        elif name in LINK_FIELDS:
            given["links"].append((name, value))
        elif name:
            given[OWN + name if OWN + name in own_fields else name] = value
    listed = _OTHERS.sub("", values.get("authors", ""))
    if cites_families and family_names(listed):
        given["authors"] = family_names(listed)
        if listed != values["authors"]:
            given["et_al_after"] = len(given["authors"])
    given["title"] = values["title"].rstrip(" .,")
    entry.lines += [replace(line, label="ignored") for line in lines]
    entry.given = given
    return entry


def _rewritten(block: TextBlock, entries: dict[int, TextBlock | None]) -> list[TextBlock]:
    """Splits a block at each line that opens an entry. The lines and blocks below an entry stay its details."""
    block.children = [piece for child in block.children for piece in _rewritten(child, entries)]
    if not any(id(line) in entries for line in block.lines):
        return [block]
    pieces = [replace(block, lines=[], children=[])]
    for line in block.lines:
        entry = entries.get(id(line))
        if entry:
            kind = "item" if block.kind == "paragraph" else block.kind
            pieces.append(replace(entry, kind=kind, tag=block.tag, indent=block.indent))
        elif id(line) not in entries:
            pieces[-1].lines.append(line)
    pieces[-1].children = block.children
    return [piece for piece in pieces if piece.lines or piece.children]
