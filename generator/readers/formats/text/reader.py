"""Plain text: headings that give venue and year, over abstracts with blank lines between them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.private_notes import is_venue_heading
from generator.readers.formats.text.blocks import (
    LIST_MARK,
    LONGEST_HEADING,
    MARKDOWN_LINK,
    SENTENCE_END,
    WIDEST_WRAP,
    Paragraph,
    is_labelled,
    is_short_line,
    label_of,
    labelled_fields,
    paragraphs_in,
    without_list_mark,
)
from generator.readers.formats.text.evidence import require_papers
from generator.readers.normalise.venues import Venue, telling_words, venue_in_context, venue_in_heading
from generator.readers.publication.verdicts import held_back_in

_BETWEEN_NAMES = re.compile(r",? and |[,;] | & ")
_NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*(?: (?:[^\W\d_a-z][\w.'’-]*|v[ao]n|de[lnr]?|d[aiu]|l[ae])){1,3}[*†]?")
_NOT_MARKED_AS_PAPER = (
    "has no venue heading or 'Title:' or 'Abstract:' label, so it may be private notes; "
    "to publish it, add one, or name the file itself in the sources"
)
_AFTERTHOUGHT = re.compile(r"(?i)(our |the |source )?(code|project|data|website|https?://|www\.|keywords?\b)")
_LONGEST_AFTERTHOUGHT = 200
# What a heading may be, in words unless it says otherwise.
_PLAIN_HEADING_CHARACTERS = 60
_PLAIN_HEADING_WORDS = 4
_DATED_HEADING_WORDS = 8
_STATUS_HEADING_WORDS = 3
# Signs that a paragraph's lines were not made by wrapping.
_SHORTEST_UNWRAPPED_ABSTRACT = 450  # Characters.
_MOST_UNWRAPPED_LINES_IN_ABSTRACT = 6
_MOST_FINDINGS = 6  # The lines that an abstract may list.
_EARLY_END_SHARE = 0.7  # Of the widest line.
_TITLE_LINES_SHARE = 0.9
_SENTENCE_END_CHARACTERS = 320  # Room for the longest match of SENTENCE_END.
# Signs that a file gives titles, and authors under them.
_TITLES_PER_ABSTRACT = 0.75
_SHORT_LINES_PER_BYLINE = 5


def read(document: Document) -> Iterator[Entry | Skipped]:
    """Read the papers in text. A file that was only found in a folder may be notes, so it must mark each paper."""
    entries = []
    left_out = []
    labelled = 0
    for entry in _entries(document):
        has_label = entry.fields.pop("is_labelled", False)
        if document.is_scanned and not has_label and not _is_under_venue(entry.fields, document):
            left_out.append(Skipped(entry.line, f"this text {_NOT_MARKED_AS_PAPER}", "note"))
        else:
            entries.append(entry)
            labelled += has_label
    require_papers(document, entries, labelled)
    if left_out:
        document.report(left_out[0].line, f"text was left out from here: it {_NOT_MARKED_AS_PAPER}")
    return iter([*entries, *left_out])


def _is_under_venue(fields: Fields, document: Document) -> bool:
    """Tell whether an entry has a venue, and not from a heading such as "ICML 2024 reviews"."""
    if "heading" in fields:
        return is_venue_heading(fields["heading"], fields["venue"], document)
    return "venue" in fields


class _Layout(NamedTuple):
    """A file's paragraphs, and the roles that can be told only by looking at them all."""

    paragraphs: list[Paragraph]
    headings: dict[int, Venue]  # By line.
    byline_lines: set[int]
    has_titles: bool


def _layout(document: Document) -> _Layout:
    whole = list(paragraphs_in(document.text))
    paragraphs: list[Paragraph] = []
    for paragraph in whole:
        paragraphs += _split(paragraph, document, uses_blank_lines=len(whole) > 2)
    headings = {}
    body = []
    for paragraph in paragraphs:
        venue = _heading(paragraph, document)
        if venue:
            headings[paragraph.line] = venue
        else:
            body.append(paragraph)
    byline_lines = _bylines(body)
    is_one_paper = bool(headings) and len(body) == 2
    has_titles = bool(byline_lines) or _has_titles(body, least=1 if is_one_paper else 2)
    return _Layout(paragraphs, headings, byline_lines, has_titles)


def _entries(document: Document) -> list[Entry]:
    layout = _layout(document)
    entries: list[Entry] = []
    shared: Fields = {}  # What the headings so far say about the papers under them.
    current: Fields | None = None  # The entry that the next paragraph may continue.
    for paragraph in layout.paragraphs:
        if paragraph.line in layout.headings:
            shared = _under_heading(shared, layout.headings[paragraph.line], paragraph.text)
            current = None
            continue
        labelled = labelled_fields(paragraph, document)
        if paragraph.line in layout.byline_lines:
            labelled = {"authors": paragraph.text}
        if current is not None and _continues(current, paragraph, labelled):
            _extend(current, {"abstract": paragraph.text} if labelled is None else labelled)
            continue
        current = None
        own = _opening_fields(paragraph, labelled, layout, document)
        if own:
            current = shared | own
            entries.append(Entry(paragraph.line, current))
    return entries


def _opening_fields(paragraph: Paragraph, labelled: Fields | None, layout: _Layout, document: Document) -> Fields:
    """Give the fields with which a paragraph starts an entry, or none if it starts no entry."""
    if labelled is not None:
        if "title" in labelled or "abstract" in labelled:
            return labelled | {"is_labelled": True}
        return labelled
    if paragraph.is_short_line:
        if layout.has_titles:
            return _title(paragraph)
        is_caption = paragraph is layout.paragraphs[0] and len(layout.paragraphs) > 1
        if is_caption or _is_subheading(paragraph.text):
            document.report(paragraph.line, "a short line was taken for a subheading, not an abstract", "note")
            return {}
    document.unread_lines += _lines_of_a_list(paragraph)
    return {"abstract": without_list_mark(paragraph.text)}


def _split(paragraph: Paragraph, document: Document, uses_blank_lines: bool) -> Iterator[Paragraph]:
    """Cut a paragraph at the line breaks that wrapping cannot explain."""
    lines = paragraph.lines
    if len(lines) == 1 or is_labelled(paragraph, document):
        yield paragraph
        return
    width = max(map(len, lines))
    are_titles = _are_titles(lines)
    has_items = _has_items(lines)
    is_unwrapped = _has_an_abstract_on_each_line(lines, uses_blank_lines)
    start = 0
    for index, (line, following) in enumerate(pairwise(lines)):
        is_finished = bool(SENTENCE_END.search(line[-_SENTENCE_END_CHARACTERS:]))
        stands_alone = index == start and _stands_alone(line, following, width, document)
        heading_follows = following.startswith("#") or (is_finished and _is_plain_heading(following, document))
        ends_abstract = is_unwrapped and (is_finished or following[0].isupper())
        is_list = are_titles or (has_items and LIST_MARK.match(following))
        if is_list or stands_alone or heading_follows or ends_abstract:
            yield Paragraph(paragraph.line + start, lines[start : index + 1])
            start = index + 1
    yield Paragraph(paragraph.line + start, lines[start:])


def _has_items(lines: list[str]) -> bool:
    """Tell a list from an abstract that goes on to list its findings, or has a number at the start of a line."""
    marked = [index for index, line in enumerate(lines) if LIST_MARK.match(line)]
    if not marked:
        return False
    is_introduced = sum(map(len, lines[: marked[0]])) > LONGEST_HEADING
    is_wrapped = len(marked) == 1 and marked[0] < len(lines) - 1
    return len(marked) > _MOST_FINDINGS or not (is_introduced or is_wrapped)


def _lines_of_a_list(paragraph: Paragraph) -> range:
    """Give the later lines of a long paragraph, if they read as a list and not as wrapped sentences."""
    lines = paragraph.lines
    running_on = sum(" " in line and (line[0].islower() or not line[0].isascii()) for line in lines)
    width = max(map(len, lines))
    ragged = sum(len(line) < _EARLY_END_SHARE * width and not SENTENCE_END.search(line) for line in lines)
    is_list = len(lines) > _MOST_FINDINGS and running_on < len(lines) / 5 and ragged > len(lines) / 3
    return range(paragraph.line + 1, paragraph.line + len(lines) if is_list else 0)


def _has_an_abstract_on_each_line(lines: list[str], uses_blank_lines: bool) -> bool:
    """Tell an abstract on each line from a sentence or two on each."""
    if uses_blank_lines and len(lines) <= _MOST_UNWRAPPED_LINES_IN_ABSTRACT:
        return False
    lengths = sorted(len(line) for line in lines if len(line) > WIDEST_WRAP)
    if not lengths:
        return False
    median = lengths[(len(lengths) - 1) // 2]
    return median > _SHORTEST_UNWRAPPED_ABSTRACT


def _stands_alone(line: str, following: str, width: int, document: Document) -> bool:
    """Tell whether a paragraph's first line is a title or a heading above the rest."""
    if not is_short_line(line):
        return False
    next_word = following.split()[0]
    ends_early = len(line) + len(next_word) < _EARLY_END_SHARE * width and not next_word[0].islower()
    return ends_early or _is_plain_heading(line, document) or _is_byline(following, least_names=2)


def _are_titles(lines: list[str]) -> bool:
    """Tell a title on each line from wrapped prose, whose lines often start in lower case."""
    enough = _TITLE_LINES_SHARE * len(lines)
    capitalised = sum(line[0].isupper() or line[0].isdigit() for line in lines)
    return len(lines) > 2 and capitalised >= enough and sum(map(is_short_line, lines)) >= enough


def _is_plain_heading(line: str, document: Document) -> bool:
    """Tell whether a line gives a venue and a year, and little else."""
    if len(line) > _PLAIN_HEADING_CHARACTERS or len(line.split()) > _PLAIN_HEADING_WORDS or line.endswith((".", ",")):
        return False
    venue = venue_in_context(line, document.venues)
    return bool(venue.name and venue.year) and sum(word.isascii() for word in telling_words(line)) <= 1


def _heading(paragraph: Paragraph, document: Document) -> Venue | None:
    """Give the venue, year or status that a paragraph announces, if it is a heading."""
    text = paragraph.lines[0].strip("#*=_-[]【】 :：")
    if len(paragraph.lines) > 1 or len(text) > LONGEST_HEADING or LIST_MARK.match(paragraph.lines[0]):
        return None
    label = label_of(text, document)
    if label and label[0] != "venue":
        return None
    words = len(text.split())
    is_brief = words <= _PLAIN_HEADING_WORDS
    if not paragraph.is_short_line and not (is_brief and _is_plain_heading(text.rstrip(".。"), document)):
        return None
    venue = venue_in_heading(text, document.venues)
    if venue.year and (words <= _DATED_HEADING_WORDS or paragraph.line == 1 or document.venues.parse(text).is_known):
        return venue
    if venue.name and (is_brief or document.venues.parse(text).is_known):
        return venue
    if words <= _STATUS_HEADING_WORDS and (venue_in_context(text, document.venues).status or held_back_in(text)):
        return Venue(status=venue.status)
    return None


def _is_subheading(line: str) -> bool:
    """Tell a subheading from an abstract that was cut short."""
    words = line.split()
    if line.startswith("#") or len(words) < _PLAIN_HEADING_WORDS:
        return True
    return sum(word[0].islower() for word in words) < len(words) / 2


def _under_heading(shared: Fields, venue: Venue, text: str) -> Fields:
    """Give the fields of the papers under a heading. One that only says "Orals" or "2023" keeps the last venue."""
    fields: Fields
    if venue.name:
        fields = {"venue": venue.name, "year": venue.year, "heading": text}
    else:
        fields = shared | {"year": venue.year or shared.get("year")}
    fields["status"] = held_back_in(text) or venue.status
    return {name: value for name, value in fields.items() if value}


def _is_byline(line: str, least_names: int) -> bool:
    names = _BETWEEN_NAMES.split(line)
    return len(names) >= least_names and all(map(_NAME.fullmatch, names))


def _bylines(body: list[Paragraph]) -> set[int]:
    """Find the lines of authors under titles, if the file has that habit. One name alone could as well be a title."""
    found: dict[int, str] = {}
    for above, paragraph in pairwise(body):
        if above.is_short_line and above.line not in found and _is_byline(paragraph.text, least_names=1):
            found[paragraph.line] = paragraph.text
    sure = sum(_is_byline(text, least_names=2) for text in found.values())
    if sure * _SHORT_LINES_PER_BYLINE > sum(paragraph.is_short_line for paragraph in body):
        return set(found)
    return set()


def _has_titles(body: list[Paragraph], least: int) -> bool:
    """Tell whether short lines are titles. They are when most abstracts have one, or when there is nothing else."""
    short = sum(paragraph.is_short_line for paragraph in body)
    abstracts = len(body) - short
    if short < least or short < _TITLES_PER_ABSTRACT * abstracts:
        return False
    return short > 1 or body[0].is_short_line


def _continues(so_far: Fields, paragraph: Paragraph, labelled: Fields | None) -> bool:
    """Tell whether a paragraph belongs to the entry above it."""
    if labelled is not None:
        repeats_a_field = any(name in labelled and name in so_far for name in ("abstract", "authors"))
        return "title" not in labelled and not repeats_a_field
    if "abstract" not in so_far:
        return not paragraph.is_short_line
    # "Code is at https://..." on its own belongs to the abstract above it.
    text = paragraph.text
    is_afterthought = bool(_AFTERTHOUGHT.match(text)) and "/" in text
    return is_afterthought and len(text) < _LONGEST_AFTERTHOUGHT < len(so_far["abstract"])


def _extend(fields: Fields, more: Fields) -> None:
    if "abstract" in fields and "abstract" in more:
        more = more | {"abstract": f"{fields['abstract']}\n\n{more['abstract']}"}
    links = [*fields.get("links", ()), *more.get("links", ())]
    cells = (*fields.get("cells", ()), *more.get("cells", ()))
    fields.update(more, links=links, cells=cells)


def _title(paragraph: Paragraph) -> Fields:
    text = without_list_mark(paragraph.text.lstrip("# "))
    if text.startswith("**") and text.endswith("**"):
        text = text[2:-2]
    link = MARKDOWN_LINK.fullmatch(text)
    if link:
        return {"title": link[1], "links": [("url", link[2])]}
    return {"title": text}
