"""Getting text, people and entries out of XML elements."""

from typing import Any
from xml.etree.ElementTree import Element

from generator.readers.entry import Entry
from generator.readers.formats.services import emphasised

LINE = "source line"  # No real attribute's name has a space.
_PARAGRAPHS = ("par", "p", "br")
_BREAK = "\0"  # XML cannot hold it.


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
