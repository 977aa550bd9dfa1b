"""XML, parsed with no entities of its own and no outside request."""

from collections.abc import Callable, Iterator
from html.entities import html5
from pyexpat import ErrorString, XMLParserType
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from generator.readers import limits
from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.xml_anthology import read_anthology
from generator.readers.formats.xml_elements import LINE
from generator.readers.formats.xml_feeds import read_atom, read_rss
from generator.readers.formats.xml_libraries import read_datacite, read_dblp, read_endnote, read_pubmed
from generator.readers.formats.xml_plain import read_plain_records
from generator.readers.formats.xml_zotero import read_zotero
from generator.readers.strangers import EXPORT_INSTEAD

_CHARACTER_NAMES = {name[:-1]: character for name, character in html5.items() if name.endswith(";")}
# The root's tag, a path that must lead somewhere from it, and the dialect's name and reader.
_DIALECTS: tuple[tuple[str, str, str, Callable[[Element, Document], Iterator[Entry | Skipped]]], ...] = (
    ("feed", ".", "atom", read_atom),
    ("entry", ".", "atom", read_atom),
    ("rss", ".", "rss", read_rss),
    ("RDF", "channel", "rss", read_rss),
    ("RDF", "*/itemType", "zotero-rdf", read_zotero),
    ("collection", "volume", "acl-anthology", read_anthology),
    ("volume", "paper", "acl-anthology", read_anthology),
    ("PubmedArticleSet", ".", "pubmed", read_pubmed),
    ("dblp", ".", "dblp", read_dblp),
    ("dblpperson", ".", "dblp", read_dblp),
    ("result", "hits", "dblp", read_dblp),
    ("xml", "records", "endnote", read_endnote),
    ("resource", "creators", "datacite", read_datacite),
)
# These have titles, but not one for each paper. Each is a root's tag and a path, as above.
_NOT_READ = {
    ("modsCollection", "."): "MODS",
    ("mods", "."): "MODS",
    ("collection", "record/datafield"): "MARC",
    ("RDF", "UserItem"): "Bibliontology RDF",
    ("Sources", "Source"): "a Word bibliography",
    ("doi_records", "."): "Crossref's XML",
    ("crossref_result", "."): "Crossref's XML",
    ("doi_batch", "."): "Crossref's XML",
    ("article", "front"): "the full text of an article",
    ("pmc-articleset", "."): "the full text of articles",
    ("TEI", "."): "the full text of an article",
    ("svg", "."): "a drawing",
    ("Workbook", "."): "a spreadsheet in Excel's 2003 XML",
}


def read(document: Document) -> Iterator[Entry | Skipped]:
    root = parse(document.text, document)
    for (tag, path), what in _NOT_READ.items():
        if root.tag == tag and root.find(path) is not None:
            raise document.refusal(None, f"looks like {what}, which is not read; {EXPORT_INSTEAD}")
    for tag, path, name, read_dialect in _DIALECTS:
        if root.tag == tag and root.find(path) is not None:
            document.format = name
            return read_dialect(root, document)
    return read_plain_records(root, document)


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
