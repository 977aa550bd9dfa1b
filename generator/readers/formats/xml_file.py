"""XML, parsed with no entities of its own and no outside request."""

from collections.abc import Iterator
from html.entities import html5
from pyexpat import ErrorString, XMLParserType
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator.readers import limits
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.xml_dialects import DIALECTS, LINE, read_plain_records

_CHARACTER_NAMES = {name[:-1]: character for name, character in html5.items() if name.endswith(";")}


def read(document: Document) -> Iterator[Entry | Skipped]:
    if document.text.lstrip()[:14].lower().startswith(("<!doctype html", "<html")):
        raise document.refusal(None, "is a web page; download the export itself, such as its BibTeX or CSV")
    root = parse(document.text, document)
    document.format, read_dialect = DIALECTS.get(root.tag, ("xml", read_plain_records))
    return read_dialect(root, document)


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
