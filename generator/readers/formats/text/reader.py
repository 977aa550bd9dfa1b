"""Plain text: headings that give venue and year, over abstracts with blank lines between them."""

from collections.abc import Iterator
from itertools import pairwise

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.text.blocks import (
    LIST_MARK,
    LONGEST_HEADING,
    MARKDOWN_LINK,
    SENTENCE_END,
    WIDEST_WRAP,
    Block,
    is_labelled,
    label_of,
    labelled_fields,
    paragraphs_in,
    unmarked,
)
from generator.readers.formats.text.evidence import require_papers
from generator.readers.normalise.venues import Venue, telling_words, venue_in_context, venue_in_heading
from generator.readers.publication.verdicts import held_back_in
from generator.text.patterns import regex

_BETWEEN_NAMES = regex(r",? and |[,;] | & ")
_NAME = regex(r"[^\W\d_a-z][\w.'’-]*(?: (?:[^\W\d_a-z][\w.'’-]*|v[ao]n|de[lnr]?|d[aiu]|l[ae])){1,3}[*†]?")
_NOTES_HEADING = regex(r"(?i)\b(?:notes|reviews|reviewers?|reviewing|referees?|minutes|comments|to-?do)\b")
_UNMARKED = (
    "has no venue heading or 'Title:' or 'Abstract:' label, so it may be private notes; "
    "to publish it, add one, or name the file itself in the sources"
)
_AFTERTHOUGHT = regex(r"(?i)(our |the |source )?(code|project|data|website|https?://|www\.|keywords?\b)")


def read(document: Document) -> Iterator[Entry | Skipped]:
    """Text that was only found in a folder may be anyone's notes, so there each entry must be marked as a paper."""
    entries, unmarked_lines = [], []
    for entry in _entries(document):
        if document.is_scanned and not _is_marked_as_paper(entry.fields, document):
            unmarked_lines.append(entry.line)
        else:
            entries.append(entry)
    require_papers(document, entries, labelled=sum(entry.fields.pop("is_labelled", False) for entry in entries))
    if unmarked_lines:
        document.report(unmarked_lines[0], f"text was left out from here: it {_UNMARKED}")
    return iter([*entries, *(Skipped(line, f"this text {_UNMARKED}", "note") for line in unmarked_lines)])


def _is_marked_as_paper(fields: Fields, document: Document) -> bool:
    if fields.get("is_labelled"):
        return True
    heading = fields.get("heading", "")
    is_of_notes = _NOTES_HEADING.search(heading) and not document.venues.parse(heading).is_known
    return "venue" in fields and not is_of_notes


def _entries(document: Document) -> Iterator[Entry]:
    paragraphs = list(paragraphs_in(document.text))
    blocks = [part for block in paragraphs for part in _split(block, document, is_spaced=len(paragraphs) > 2)]
    headings = {block.line: venue for block in blocks if (venue := _heading(block, document))}
    body = [block for block in blocks if block.line not in headings]
    bylines = _bylines(body)
    body = [block for block in body if block.line not in bylines]
    has_titles = bool(bylines) or _has_titles(body, least=1 if headings and len(body) == 2 else 2)
    shared: Fields = {}
    entry: Entry | None = None
    for block in blocks:
        venue = headings.get(block.line)
        fields = {} if venue else labelled_fields(block, document)
        if block.line in bylines:
            fields = {"authors": block.text}
        is_bare_line = fields is None and block.is_short_line
        if entry and not venue and _continues(entry.fields, block, fields, is_bare_line):
            _extend(entry.fields, {"abstract": block.text} if fields is None else fields)
            continue
        if entry:
            yield entry
            entry = None
        if venue:
            shared = _under_heading(shared, venue, block.text)
        elif is_bare_line and not has_titles and (_is_subheading(block.text) or (block is blocks[0] and blocks[1:])):
            document.report(block.line, "a short line was taken for a subheading, not an abstract", "note")
        elif fields is None:
            entry = Entry(block.line, shared | (_title(block) if is_bare_line and has_titles else _abstract(block)))
        elif fields:
            entry = Entry(
                block.line, shared | fields | {"is_labelled": not fields.keys().isdisjoint(("title", "abstract"))}
            )
    if entry:
        yield entry


def _split(block: Block, document: Document, is_spaced: bool) -> Iterator[Block]:
    """Cuts a paragraph at the line breaks that wrapping cannot explain. A spaced file uses blank lines."""
    lines = block.lines
    if len(lines) == 1 or is_labelled(block, document):
        yield block
        return
    width = max(map(len, lines))
    is_list = all(map(LIST_MARK.match, lines)) or _are_titles(lines)
    long_lines = [line for line in lines if len(line) > WIDEST_WRAP]
    # With an abstract on each line, as against a sentence or two, every long line is a paragraph's length.
    is_unwrapped = bool(long_lines) and sorted(map(len, long_lines))[(len(long_lines) - 1) // 2] > 450
    is_unwrapped = is_unwrapped and (len(lines) > 6 or not is_spaced)
    start = 0
    for index, (line, following) in enumerate(pairwise(lines), 1):
        alone = Block(block.line + index - 1, [line])
        ends_early = len(line) + len(following.split()[0]) < 0.7 * width and not following[0].islower()
        is_own_line = index - 1 == start and alone.is_short_line and (ends_early or _is_plain_heading(line, document))
        is_finished = bool(SENTENCE_END.search(line[-320:]))
        is_own_line = is_own_line or (index - 1 == start and alone.is_short_line and _is_byline(following, 2))
        starts_anew = following.startswith("#") or (is_finished and _is_plain_heading(following, document))
        if is_list or is_own_line or starts_anew or (is_unwrapped and (is_finished or following[0].isupper())):
            yield Block(block.line + start, lines[start:index])
            start = index
    yield Block(block.line + start, lines[start:])


def _are_titles(lines: list[str]) -> bool:
    """Wrapped prose has lines that start in lower case, and ends with a full stop."""
    starts_anew = sum(line[0].isupper() or line[0].isdigit() for line in lines) >= 0.9 * len(lines)
    return len(lines) > 2 and starts_anew and sum(Block(0, [line]).is_short_line for line in lines) >= 0.9 * len(lines)


def _is_plain_heading(line: str, document: Document) -> bool:
    if len(line) > 60 or line.endswith((".", ",")) or len(line.split()) > 4:
        return False
    venue = venue_in_context(line, document.venues)
    return bool(venue.name and venue.year) and sum(word.isascii() for word in telling_words(line)) <= 1


def _heading(block: Block, document: Document) -> Venue | None:
    text = block.lines[0].strip("#*=_-[]【】 :：")
    if len(block.lines) > 1 or len(text) > LONGEST_HEADING or LIST_MARK.match(block.lines[0]):
        return None
    if (label := label_of(text, document)) and label[0] != "venue":
        return None
    words = len(text.split())
    if not block.is_short_line and (words > 4 or not _is_plain_heading(text.rstrip(".。"), document)):
        return None
    venue = venue_in_heading(text, document.venues)
    if venue.year and (words <= 8 or block.line == 1 or document.venues.parse(text).is_known):
        return venue
    if venue.name and (words <= 4 or document.venues.parse(text).is_known):
        return venue
    is_section = words <= 3 and (venue_in_context(text, document.venues).status or held_back_in(text))
    return Venue(status=venue.status) if is_section else None


def _is_subheading(line: str) -> bool:
    """As against an abstract that was cut short."""
    words = line.split()
    return line.startswith("#") or len(words) < 4 or sum(word[0].islower() for word in words) * 2 < len(words)


def _under_heading(shared: Fields, venue: Venue, text: str) -> Fields:
    """A heading that only says "Orals" or "2023" keeps the venue of the one before."""
    year = venue.year or (None if venue.name else shared.get("year"))
    status = held_back_in(text) or venue.status
    fields = {"venue": venue.name or shared.get("venue"), "year": year, "status": status}
    fields["heading"] = text if venue.name else shared.get("heading")
    return {name: value for name, value in fields.items() if value}


def _is_byline(line: str, least: int) -> bool:
    names = _BETWEEN_NAMES.split(line)
    return len(names) >= least and all(map(_NAME.fullmatch, names))


def _bylines(body: list[Block]) -> set[int]:
    """The lines of authors under titles, if the file has that habit. One name alone could as well be a title."""
    found: dict[int, str] = {}
    for above, block in pairwise(body):
        if above.is_short_line and above.line not in found and _is_byline(block.text, 1):
            found[block.line] = block.text
    sure = sum(_is_byline(text, 2) for text in found.values())
    return set(found) if 5 * sure > sum(block.is_short_line for block in body) else set()


def _has_titles(body: list[Block], least: int) -> bool:
    """Short lines are titles when most abstracts have one above them, or when there is nothing else."""
    short = sum(block.is_short_line for block in body)
    return short >= least and short >= 0.75 * (len(body) - short) and (short > 1 or body[0].is_short_line)


def _continues(so_far: Fields, block: Block, labelled: Fields | None, is_bare_line: bool) -> bool:
    if labelled is not None:
        return "title" not in labelled and not labelled.keys() & so_far.keys() & {"abstract", "authors"}
    if "abstract" not in so_far:
        return not is_bare_line
    # "Code is at https://..." on its own belongs to the abstract above it.
    is_afterthought = len(block.text) < 200 and _AFTERTHOUGHT.match(block.text) and "/" in block.text
    return bool(is_afterthought) and len(so_far["abstract"]) > 200


def _extend(fields: Fields, more: Fields) -> None:
    if "abstract" in fields and "abstract" in more:
        more = more | {"abstract": f"{fields['abstract']}\n\n{more['abstract']}"}
    links = [*fields.get("links", ()), *more.get("links", ())]
    fields.update(more, links=links, cells=(*fields.get("cells", ()), *more.get("cells", ())))


def _abstract(block: Block) -> Fields:
    return {"abstract": unmarked(block.text)}


def _title(block: Block) -> Fields:
    text = unmarked(block.text.lstrip("# "))
    text = text[2:-2] if text.startswith("**") and text.endswith("**") else text
    link = MARKDOWN_LINK.fullmatch(text)
    return {"title": link[1], "links": [("url", link[2])]} if link else {"title": text}
