"""XML as a tree, parsed with no entities of its own and no outside request, and the text in its elements."""

from collections.abc import Iterable
from html.entities import html5
from pyexpat import ErrorString, XMLParserType
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator.readers import limits
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import emphasised
from generator.readers.headings import plan_for

_CHARACTER_NAMES = {name[:-1]: character for name, character in html5.items() if name.endswith(";")}
LINE = "source line"  # No real attribute's name has a space.
_PARAGRAPHS = ("par", "p", "br")
_BREAK = "\0"  # XML cannot hold it.


def parse(text: str | bytes, document: Document) -> Element:
    """The tree, with namespaces dropped and each element's line in its LINE attribute."""
    # A declaration must come first, and the text is already decoded.
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n") if isinstance(text, str) else 0
    builder = _Builder(document, blank_lines)
    parser = DefusedXMLParser(target=builder)
    builder.expat = parser.parser
    parser.entity.update(_CHARACTER_NAMES)  # DBLP's DTD, which is never fetched, defines these.
    try:
        parser.feed(text.lstrip())
        root: Element = parser.close()
    except ParseError as error:
        cause = ErrorString(error.code) if error.code != 3 else "it ends early, as if cut off"
        raise document.refusal(error.position[0] + blank_lines, f"is not valid XML: {cause}") from None
    except DefusedXmlException:
        line = builder.expat.CurrentLineNumber + blank_lines
        raise document.refusal(line, "declares XML entities, which are never expanded; remove them") from None
    return root


class _Builder(TreeBuilder):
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
        return super().start(tag.rpartition("}")[2], plain | {LINE: str(line)})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def line_of(element: Element) -> int:
    return int(element.attrib[LINE])


def text_in(element: Element | None) -> str:
    paragraphs = _inner_text(element).split(_BREAK) if element is not None else []
    return "\n\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))


def _inner_text(element: Element) -> str:
    text = (element.text or "") + "".join(_inner_text(child) + (child.tail or "") for child in element)
    if element.tag == "tex-math":
        return f"${text.strip().strip('$')}$"
    if element.tag in _PARAGRAPHS:
        return _BREAK + text + _BREAK
    return emphasised(text, bold=element.tag == "b") if element.tag in ("i", "b") else text


def first_text(element: Element, *paths: str) -> str:
    return next(filter(None, (text_in(element.find(path)) for path in paths)), "")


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
    return Entry(line_of(element), {name: value for name, value in fields.items() if value})


def plain_fields(element: Element, document: Document) -> Fields:
    tags = list(dict.fromkeys(child.tag for child in element))
    plan = plan_for(tags, document.columns)
    if not plan.fields & {"title", "abstract"}:
        return {}
    wanted = {tags[position]: field for position, _, field in plan.watched}
    wanted |= {tags[position]: field for position, field in plan.steps}
    return plan.pick(
        [_values((c for c in element if c.tag == tag), wanted[tag]) if tag in wanted else "" for tag in tags]
    )


def _values(elements: Iterable[Element], field: str) -> str | list[str]:
    is_list = field in ("authors", "editors", "keywords", "categories")
    texts = [text_in(item) for element in elements for item in (element if is_list and len(element) else [element])]
    return texts if len(texts) > 1 else "".join(texts)
