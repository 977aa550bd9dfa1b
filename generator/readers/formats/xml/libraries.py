"""The XML of PubMed, DBLP, EndNote, DataCite, Zotero and the ACL Anthology."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.conventions import without_full_stop, without_html
from generator.readers.formats.records.services import datacite_fields
from generator.readers.formats.xml.tree import all_texts, entry_at, first_text, line_of, person_in, text_in

_DBLP_TYPES = {"article", "inproceedings", "incollection", "book", "phdthesis", "mastersthesis", "proceedings", "www"}
_NOT_WORKS = ("note", "attachment", "annotation")
_AUTHOR_LISTS = ("authors", "presenters", "programmers", "inventors")
_ANTHOLOGY = "https://aclanthology.org"


def read_pubmed(articles: Element, document: Document) -> Iterator[Entry]:
    for article in articles:
        if article.tag == "DeleteCitation":
            continue
        is_chapter = article.find("BookDocument/ArticleTitle") is not None
        sections = [(part.get("Label"), text_in(part)) for part in article.iterfind(".//Abstract/AbstractText")]
        yield entry_at(
            article,
            title=without_full_stop(first_text(article, ".//ArticleTitle", ".//BookTitle")),
            abstract=" ".join(f"{label}: {text}" if label else text for label, text in sections),
            authors=_pubmed_people(article, "authors"),
            editors=_pubmed_people(article, "editors"),
            venue=first_text(article, ".//Journal/Title") or (is_chapter and first_text(article, ".//BookTitle")),
            date=first_text(article, ".//PubDate/Year", ".//PubDate/MedlineDate"),
            month=first_text(article, ".//PubDate/Month"),
            day=first_text(article, ".//PubDate/Day"),
            kind="journal" if article.tag == "PubmedArticle" else "chapter" if is_chapter else "book",
            keywords=all_texts(article, ".//Keyword") or all_texts(article, ".//MeshHeading/DescriptorName"),
            volume=first_text(article, ".//JournalIssue/Volume"),
            issue=first_text(article, ".//JournalIssue/Issue"),
            pages=first_text(article, ".//MedlinePgn"),
            doi=first_text(article, "*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
            pmid=first_text(article, "*/PMID"),
        )


def _pubmed_people(article: Element, role: str) -> list[dict[str, str]]:
    """A chapter's own list comes before that of its book."""
    lists = [*article.iterfind("BookDocument/AuthorList"), *article.iterfind(".//AuthorList")]
    people = next((found for found in lists if found.get("Type", "authors") == role), ())
    return [person_in(author, "ForeName", "LastName") for author in people]


def read_dblp(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    for item in root.iter():
        if item.tag in ("proceedings", "www"):
            yield Skipped(line_of(item), "a volume or home page, not a paper", "note")
        elif item.tag in _DBLP_TYPES or item.tag == "info":  # The second is a search result.
            yield entry_at(
                item,
                title=without_full_stop(first_text(item, "title")),
                authors=all_texts(item, ".//author"),
                venue=first_text(item, "booktitle", "journal", "venue", "school"),
                kind=first_text(item, "type") or item.tag,
                entry_type=item.tag != "info" and item.tag,
                editors=all_texts(item, "editor"),
                issue=first_text(item, "number"),
                key=item.get("key"),
                links=[("url", address) for address in all_texts(item, "ee")],
                **{
                    name: first_text(item, name) for name in ("year", "month", "volume", "pages", "publisher", "school")
                },
            )


def read_endnote(root: Element, document: Document) -> Iterator[Entry]:
    for record in root.iter("record"):
        kind = record.find("ref-type")
        yield entry_at(
            record,
            title=first_text(record, "titles/title"),
            abstract=first_text(record, "abstract"),
            authors=all_texts(record, "contributors/authors/author"),
            inverted=True,
            venue=first_text(record, "titles/secondary-title", "periodical/full-title"),
            editors=all_texts(record, "contributors/secondary-authors/author"),
            year=first_text(record, "dates/year"),
            date=first_text(record, "dates/pub-dates/date"),
            kind=kind is not None and kind.get("name"),
            keywords=all_texts(record, "keywords/keyword"),
            issue=first_text(record, "number"),
            doi=first_text(record, "electronic-resource-num"),
            links=[
                ("url", url)
                for url in all_texts(record, "urls/related-urls/url") + all_texts(record, "urls/web-urls/url")
            ],
            **{name: first_text(record, name) for name in ("volume", "pages", "publisher")},
        )


def read_datacite(resource: Element, document: Document) -> Iterator[Entry]:
    """As the same record that DataCite's JSON would be."""

    def listed(path: str, text_key: str) -> list[dict[str, str]]:
        return [{text_key: text_in(item), **item.attrib} for item in resource.iterfind(path)]

    def people(role: str) -> list[dict[str, str]]:
        return [
            {"name": text_in(name), **name.attrib, **person.attrib, **person_in(person, "givenName", "familyName")}
            for person in resource.iterfind(f"{role}s/{role}")
            for name in person.iterfind(f"{role}Name")
        ]

    record = {
        "doi": first_text(resource, "identifier"),
        "titles": listed("titles/title", "title"),
        "descriptions": listed("descriptions/description", "description"),
        "subjects": listed("subjects/subject", "subject"),
        "dates": listed("dates/date", "date"),
        "types": next(iter(listed("resourceType", "resourceType")), {}),
        "creators": people("creator"),
        "contributors": people("contributor"),
        **{name: first_text(resource, name) for name in ("publisher", "publicationYear")},
    }
    yield entry_at(resource, **datacite_fields(record))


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


def read_anthology(collection: Element, document: Document) -> Iterator[Entry | Skipped]:
    for volume in collection.iter("volume"):
        name, short_name = first_text(volume, "meta/booktitle"), first_text(volume, "meta/venue")
        is_journal = volume.get("type") == "journal"
        known = document.venues.parse(name)
        # A workshop's long title changes every year, and the Anthology's short name for it does not.
        abbreviation = None if known.is_known or short_name in ("", "ws", "findings") else short_name.upper()
        for item in volume:
            if item.tag == "frontmatter":
                yield Skipped(line_of(item), "a volume's front matter, not a paper", "note")
            elif item.tag == "paper" and item.find("removed") is not None:
                yield Skipped(line_of(item), "removed from the Anthology", "note")
            elif item.tag == "paper":
                yield entry_at(
                    item,
                    title=first_text(item, "title"),
                    abstract=first_text(item, "abstract"),
                    authors=[person_in(author, "first", "last") for author in item.iterfind("author")],
                    editors=[person_in(editor, "first", "last") for editor in volume.iterfind("meta/editor")],
                    venue=first_text(volume, "meta/journal-title") or name,
                    month=first_text(item, "month") or first_text(volume, "meta/month"),
                    issue=first_text(item, "issue") or first_text(volume, "meta/journal-issue"),
                    award=first_text(item, "award/name", "award"),
                    abbr=abbreviation,
                    year=first_text(item, "year") or first_text(volume, "meta/year"),
                    kind="journal" if is_journal else "conference",
                    status=item.find("retracted") is not None and "Retracted",
                    exact_status=True,
                    volume=first_text(volume, "meta/journal-volume"),
                    pages=first_text(item, "pages"),
                    publisher=first_text(volume, "meta/publisher"),
                    doi=first_text(item, "doi"),
                    key=first_text(item, "bibkey"),
                    cite_as=first_text(item, "bibkey"),
                    links=list(_links(item, _paper_id(collection, volume, item))),
                    base_url=_ANTHOLOGY,
                )


def _paper_id(collection: Element, volume: Element, paper: Element) -> str:
    """Such as 2022.acl-long.3, or before 2020 P18-1003 and W18-6310. The current XML does not spell it out."""
    name, part, number = (element.get("id", "") for element in (collection, volume, paper))
    if collection is volume or not (name and part and number):
        return ""
    if name[0].isdigit():
        return f"{name}-{part}.{number}"
    has_many_volumes = name[0] == "W" or name == "C69" or (name == "D19" and part.isdecimal() and int(part) >= 5)
    return f"{name}-{part:0>2}{number:0>2}" if has_many_volumes else f"{name}-{part}{number:0>3}"


def _links(paper: Element, paper_id: str) -> Iterator[tuple[str, str]]:
    address = first_text(paper, "url")
    if "://" in address:
        yield "url", address
    elif name := address.removesuffix(".pdf") or paper_id:
        yield "url", f"{_ANTHOLOGY}/{name}/"
        if address or paper.find("pdf") is not None:
            yield "pdf", f"{_ANTHOLOGY}/{name}.pdf"
    yield from (("code", code.get("url", "")) for code in paper.iterfind("pwccode"))
    yield from (
        ("video", item.get("href", "")) for item in paper.iterfind("video") if item.get("permission") != "false"
    )
    for attachment in paper.iterfind("attachment"):
        kind = {"software": "code", "dataset": "data"}.get(attachment.get("type", "").lower(), "other")
        yield kind, name if "://" in (name := text_in(attachment)) else f"attachments/{name}"
