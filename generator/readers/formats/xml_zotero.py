"""Zotero RDF. Its notes, attachments and "Extra" field are private, and are not read."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.services import without_html
from generator.readers.formats.xml_elements import all_texts, entry_at, first_text, line_of

_NOT_WORKS = ("note", "attachment", "annotation")
_AUTHOR_LISTS = ("authors", "presenters", "programmers", "inventors")


def read_zotero(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    resources = {about: element for element in root.iter() if (about := element.get("about"))}
    for item in root.iter():
        kind = first_text(item, "itemType")
        if kind in _NOT_WORKS:
            yield Skipped(line_of(item), "a note or attachment, not a paper", "note")
        elif kind:
            yield _work(item, kind, resources)


def _work(item: Element, kind: str, resources: dict[str, Element]) -> Entry:
    # Zotero files the volume, the issue and even the DOI under the journal.
    containers = [part for part in _linked(item, "isPartOf", resources) if part.tag not in ("Series", "Part")]

    def anywhere(path: str) -> list[str]:
        return [text for holder in (item, *containers) for text in all_texts(holder, path) if text]

    def people(*lists: str) -> list[dict[str, str]]:
        found = [person for name in lists for person in item.iterfind(f"{name}/Seq/li/Person")]
        return [_person(person) for person in found]

    events = _linked(item, "presentedAt", resources)
    return entry_at(
        item,
        title=without_html(first_text(item, "title")),
        abstract=without_html(first_text(item, "abstract")),
        authors=people(*_AUTHOR_LISTS),
        editors=people("editors"),
        venue=[first_text(container, "title") for container in containers],
        event=[first_text(event, "title") for event in events],
        date=first_text(item, "date"),
        kind=kind,
        keywords=all_texts(item, "subject"),
        doi=[text.removeprefix("DOI ") for text in anywhere("identifier") if text.startswith("DOI ")],
        volume=anywhere("volume"),
        issue=kind == "journalArticle" and anywhere("number"),
        pages=first_text(item, "pages"),
        publisher=first_text(item, "publisher/Organization/name"),
        cite_as=first_text(item, "citationKey"),
        links=[("url", address) for address in all_texts(item, "identifier/URI/value")],
    )


def _linked(item: Element, relation: str, resources: dict[str, Element]) -> list[Element]:
    """RDF writes a related thing in place, or elsewhere under an address."""
    found = (next(iter(link), resources.get(link.get("resource", ""))) for link in item.iterfind(relation))
    return [element for element in found if element is not None]


def _person(person: Element) -> dict[str, str]:
    given, family = first_text(person, "givenName", "givenname"), first_text(person, "surname")
    return {"given": given, "family": family} if given else {"literal": family}
