"""Our own Markdown export. Its layout is known, so nothing in it is guessed, and no title is mistaken for a venue."""

import re
from collections.abc import Iterator

from generator.model.addresses import NESTING
from generator.readers.entry import Document, Fields
from generator.readers.formats.markdown_list import layout
from generator.readers.formats.markdown_list.blocks import Block
from generator.readers.formats.markdown_list.lines import Line, Span
from generator.readers.formats.markdown_list.sections import Found
from generator.text.patterns import regex

_KIND_NAMED = {name: kind for kind, name in layout.LINK_NAMES.items()}
_LABEL_AND_KIND = regex(rf"(.+) \(({'|'.join(layout.LINK_NAMES)})\)")
_DATE = regex(r"\d{4}(?:-\d\d){0,2}")


def take_exported(root: Block, document: Document) -> Iterator[Found]:
    """Takes them out of the tree. Entries that someone has added in another layout stay, to be read like any list's."""
    kept: list[Block] = []
    headings: dict[str, Line] = {}
    is_ours = False
    for block in root.children:
        if block.kind == "comment":
            is_ours, headings = _opens_list(block, document), {}
        elif block.kind == "heading" and block.lines:
            headings = {tag: line for tag, line in headings.items() if tag < block.tag} | {block.tag: block.lines[0]}
        elif is_ours and block.kind == "item" and (fields := _fields(block)):
            names = tuple(line.text.strip() for line in headings.values())
            path = NESTING.join(line.text.strip() for line in headings.values() if not line.styled("italic"))
            yield Found(block.number, names, fields | ({"categories": [path]} if path else {}))
            continue
        kept.append(block)
    root.children = kept


def _opens_list(comment: Block, document: Document) -> bool:
    mark = re.match(rf"{layout.LIST_MARK} (\d{{1,6}})\b", comment.tag)
    if mark and int(mark[1]) > layout.VERSION:
        raise document.refusal(comment.number, f"this list is version {mark[1]}, which needs a newer paperindex")
    return mark is not None


def _fields(item: Block) -> Fields | None:
    if not item.lines or any(child.kind not in ("paragraph", "details") for child in item.children):
        return None
    first, *rest = item.lines
    whole = {span.style: span for span in first.spans if span.end - span.start == len(first.text.rstrip())}
    if whole.keys().isdisjoint(("bold", "italic")):
        return None
    fields: Fields = {"title": first.text, "title_derived": "bold" not in whole}
    links = [{"url": whole["link"].url, "kind": "paper"}] if "link" in whole else []
    for line in rest:
        if line.styled("link") and not _outside(line, line.styled("link")):
            links += [_link(line.text[span.start : span.end], span.url) for span in line.styled("link")]
        elif line.text.startswith(layout.KEYWORDS):
            fields["keywords"] = line.text.removeprefix(layout.KEYWORDS).split("; ")
        elif placement := _placement(line):
            fields |= placement
        elif line is rest[0] and not (line.spans or re.search(r"\b\d{4}\b", line.text)):
            fields |= _authors(line.text.strip())
        else:
            return None
    for child in item.children:
        name, lines = ("note", child.lines) if child.kind == "paragraph" else ("abstract", child.all_lines()[1:])
        fields[name] = "\n\n".join([*filter(None, [fields.get(name)]), *(line.text for line in lines)])
    return fields | {"links": [("links", links)], "in_prose": True}


def _outside(line: Line, spans: list[Span]) -> list[str]:
    """The parts of a line that are left between some of its spans."""
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(line.text)]
    text = layout.SEPARATOR.join(line.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [part for part in map(str.strip, text.split(layout.SEPARATOR.strip())) if part]


def _placement(line: Line) -> Fields | None:
    fields: Fields = {}
    award = line.text.find(layout.AWARD, max((span.end for span in line.spans), default=0))
    if award >= 0:
        fields["award"], line = line.text[award + len(layout.AWARD) :], Line(line.number, line.text[:award], line.spans)
    for span in line.spans:
        if span.style not in ("italic", "bold"):
            return None
        text = line.text[span.start : span.end]
        fields |= {"venue": text} if span.style == "italic" else {"status": text, "exact_status": True}
    for part in _outside(line, line.spans):
        if part == layout.SELECTED:
            fields["selected"] = "yes"
        elif _DATE.fullmatch(part):
            fields |= {"year": part[:4], "date": part}
        else:
            return None
    return fields


def _authors(text: str) -> Fields:
    listed = text.removesuffix(layout.OTHERS)
    names = listed[:-1].split("; ") if listed.endswith(";") else listed.split(", ")
    return {"authors": names} | ({} if listed == text else {"et_al_after": len(names)})


def _link(label: str, url: str) -> dict[str, str]:
    if label in _KIND_NAMED:
        return {"url": url, "kind": _KIND_NAMED[label]}
    both = _LABEL_AND_KIND.fullmatch(label)
    return {"url": url, "label": both[1] if both else label, "kind": both[2] if both else "other"}
