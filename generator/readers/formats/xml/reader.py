"""Tells the dialects of XML apart, and reads XML of no known dialect as a table."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from generator.readers.column_contents import may_hold_papers
from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import under_paper
from generator.readers.formats.xml.libraries import (
    read_anthology,
    read_atom,
    read_datacite,
    read_dblp,
    read_endnote,
    read_orcid,
    read_pubmed,
    read_rss,
    read_zotero,
)
from generator.readers.formats.xml.tree import entry_at, line_of, parse, plain_fields
from generator.readers.unsupported_files import EXPORT_INSTEAD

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
    ("record", "orcid-identifier", "orcid", read_orcid),
    ("activities-summary", ".", "orcid", read_orcid),
    ("works", "group/work-summary", "orcid", read_orcid),
    ("bulk", "work[@put-code]", "orcid", read_orcid),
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
    return _read_plain_records(root, document)


def _read_plain_records(parent: Element, document: Document) -> Iterator[Entry | Skipped]:
    """Find the elements, at any depth, whose children are named as a table's columns would be."""
    titled = [child for child in parent if child.find("title") is not None]
    fields = plain_fields(parent, document)
    is_wrapper = bool(titled) and not fields.keys() & {"authors", "abstract"}
    if _has_title_or_abstract(fields) and not is_wrapper:
        yield entry_at(parent, **fields)
        yield from _further_papers(parent, fields, document)
        return
    for child in parent:
        is_meant_as_record = bool(titled) and child.tag == titled[0].tag
        if is_meant_as_record and not _has_title_or_abstract(plain_fields(child, document)):
            yield Skipped(line_of(child), "no title or abstract")
        else:
            yield from _read_plain_records(child, document)


def _further_papers(paper: Element, fields: Fields, document: Document) -> Iterator[Entry | Skipped]:
    """Find the papers under a paper: elements with its own tag, or in an unread element that lists such."""
    for child in paper:
        if child.tag not in fields.get("unread", ()) or "decision" in fields or not may_hold_papers(child.tag):
            continue
        if child.tag == paper.tag or child.find(paper.tag) is not None:
            for entry in _read_plain_records(child, document):
                yield under_paper(entry, fields, child.tag)


def _has_title_or_abstract(fields: Fields) -> bool:
    return "title" in fields or "abstract" in fields
