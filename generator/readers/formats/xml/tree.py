"""XML as a tree, parsed with no entities of its own and no outside request, and the text in its elements."""

import re
from collections.abc import Iterable
from html import escape
from html.entities import html5
from pyexpat import ErrorString, XMLParserType, errors
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator.readers import limits
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import emphasised
from generator.readers.headings import plan_for
from generator.readers.normalise.values import one_line

_CHARACTER_NAMES = {name[:-1]: character for name, character in html5.items() if name.endswith(";")}
_LINE = "source line"  # No real attribute's name has a space.
_PARAGRAPHS = ("par", "p", "br")
_BREAK = "\0"  # Marks the end of a paragraph, since XML cannot hold this character.
_LIST_FIELDS = ("authors", "editors", "keywords", "categories")


def parse(text: str | bytes, document: Document) -> Element:
    """Parse XML into a tree with no namespaces, in which `line_of` knows each element's line."""
    stripped = text.lstrip()  # The parser allows nothing before the declaration.
    blank_lines = 0
    if isinstance(text, str):
        blank_lines = text.count("\n", 0, len(text) - len(stripped))
    builder = _LineTreeBuilder(document, blank_lines)
    parser = DefusedXMLParser(target=builder)
    builder.expat = parser.parser
    parser.entity.update(_CHARACTER_NAMES)  # DBLP's DTD, which is never fetched, defines these.
    try:
        parser.feed(stripped)
        root: Element = parser.close()
    except ParseError as error:
        cause = ErrorString(error.code)
        if cause == errors.XML_ERROR_NO_ELEMENTS:
            cause = "it ends early, as if cut off"
        raise document.refusal(error.position[0] + blank_lines, f"is not valid XML: {cause}") from None
    except DefusedXmlException:
        line = builder.expat.CurrentLineNumber + blank_lines
        raise document.refusal(line, "declares XML entities, which are never expanded; remove them") from None
    return root


class _LineTreeBuilder(TreeBuilder):
    expat: XMLParserType

    def __init__(self, document: Document, lines_before: int) -> None:
        super().__init__()
        self._document = document
        self._lines_before = lines_before
        self._depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        line = self.expat.CurrentLineNumber + self._lines_before
        self._depth += 1
        if self._depth > limits.NESTING:
            raise self._document.refusal(line, limits.TOO_DEEP)
        plain = {name.rpartition("}")[2]: value for name, value in attributes.items()}
        return super().start(tag.rpartition("}")[2], plain | {_LINE: str(line)})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])


def text_in(element: Element | None) -> str:
    """Give all the text in an element, with its paragraphs, emphasis and formulas."""
    if element is None:
        return ""
    paragraphs = map(one_line, _inner_text(element).split(_BREAK))
    return "\n\n".join(filter(None, paragraphs))


def _inner_text(element: Element) -> str:
    if element.tag == "CopyrightInformation":
        return ""
    text = element.text or ""
    for child in element:
        text += _inner_text(child) + (child.tail or "")
    if element.tag == "tex-math":
        return f"${text.strip().strip('$')}$"
    if element.tag in _PARAGRAPHS:
        return _BREAK + text + _BREAK
    if element.tag == "a" and element.get("href", "").startswith("http"):
        return _as_link(element.attrib["href"], text)
    if element.tag in ("i", "b"):
        return emphasised(text, bold=element.tag == "b")
    return text


def _as_link(address: str, label: str) -> str:
    """Write a link as `RichText` reads it. Its label can have no markup."""
    label = re.sub(r"\\(?:emph|textbf)\{([^{}]*)\}|[<>]", r"\1", label)
    return f'<a href="{escape(address)}">{label}</a>'


def first_text(element: Element, *paths: str) -> str:
    """Give the text at the first of the paths that has any."""
    for path in paths:
        text = text_in(element.find(path))
        if text:
            return text
    return ""


def all_texts(element: Element, path: str) -> list[str]:
    return [text_in(child) for child in element.iterfind(path)]


def person_in(element: Element, given: str, family: str) -> dict[str, str]:
    return {
        "given": first_text(element, given),
        "family": first_text(element, family),
        "suffix": first_text(element, "Suffix"),
        "group": first_text(element, "CollectiveName"),
    }


def entry_at(element: Element, /, **fields: Any) -> Entry:
    """Make an entry on the element's line, from those fields that are not empty."""
    return Entry(line_of(element), {name: value for name, value in fields.items() if value})


def plain_fields(element: Element, document: Document) -> Fields:
    """Read an element's children as the cells of a row, with their tags as headings."""
    children: dict[str, list[Element]] = {}
    for child in element:
        children.setdefault(child.tag, []).append(child)
    plan = plan_for(list(children), document.columns)
    if not plan.fields & {"title", "abstract"}:
        return {}
    wanted = {position: field for position, _, field in plan.watched} | dict(plan.steps)
    groups = list(children.values())
    values: list[str | list[str]] = [""] * len(groups)
    for position, field in wanted.items():
        values[position] = _field_value(groups[position], field)
    fields = plan.pick(values)
    attributes = {name: value for name, value in element.attrib.items() if name != _LINE}
    fields["spare"] = attributes | plan.spare(values)
    if attributes:  # They are not published, but one may be the decision.
        cells = plan_for(list(attributes), document.columns).cells(list(attributes.values()))
        fields["cells"] = (*fields.get("cells", ()), *cells)
    return fields


def _field_value(elements: Iterable[Element], field: str) -> str | list[str]:
    """Give the text of elements that share a tag. Lists may be wrapped, as in <authors><author>."""
    texts: list[str] = []
    for element in elements:
        if field in _LIST_FIELDS and len(element):
            texts.extend(map(text_in, element))
        else:
            texts.append(text_in(element))
    return texts if len(texts) > 1 else texts[0]
