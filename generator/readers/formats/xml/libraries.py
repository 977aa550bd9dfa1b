"""The XML of PubMed, DBLP, EndNote, DataCite, ORCID, Zotero and the ACL Anthology, and Atom and RSS feeds."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.conventions import note_withdrawal, without_full_stop, without_html
from generator.readers.formats.records.nested import RecordFinder
from generator.readers.formats.records.services import datacite_fields
from generator.readers.formats.xml.tree import (
    all_texts,
    entry_at,
    first_text,
    line_of,
    person_in,
    plain_fields,
    text_in,
)

_DBLP_TYPES = {"article", "inproceedings", "incollection", "book", "phdthesis", "mastersthesis"}
_ZOTERO_NOT_WORKS = ("note", "attachment", "annotation")
_ZOTERO_AUTHOR_LISTS = ("authors", "presenters", "programmers", "inventors")
_ORCID_LISTS = ("work-summary", "external-id", "contributor")
_ANTHOLOGY = "https://aclanthology.org"
_ATTACHMENT_KINDS = {"software": "code", "dataset": "data"}
_ANNOUNCEMENT = re.compile(r"^arXiv:\S+\s+Announce Type: \S+\s+Abstract: ?")
_ID_IN_TITLE = re.compile(r"\.? \(arXiv:\S+ \[([\w.-]+)\][A-Z ]*\)$")  # In arXiv's RSS before 2024.


def read_pubmed(articles: Element, document: Document) -> Iterator[Entry]:
    for article in articles:
        if article.tag == "DeleteCitation":
            continue
        kind = "book"
        venue = first_text(article, ".//Journal/Title")
        if article.tag == "PubmedArticle":
            kind = "journal"
        elif article.find("BookDocument/ArticleTitle") is not None:
            kind = "chapter"
            venue = venue or first_text(article, ".//BookTitle")
        yield entry_at(
            article,
            title=without_full_stop(first_text(article, ".//ArticleTitle", ".//BookTitle")),
            abstract=" ".join(map(_pubmed_section, article.iterfind(".//Abstract/AbstractText"))),
            authors=_pubmed_people(article, "authors"),
            editors=_pubmed_people(article, "editors"),
            venue=venue,
            date=first_text(article, ".//PubDate/Year", ".//PubDate/MedlineDate"),
            month=first_text(article, ".//PubDate/Month"),
            day=first_text(article, ".//PubDate/Day"),
            kind=kind,
            keywords=all_texts(article, ".//Keyword") or all_texts(article, ".//MeshHeading/DescriptorName"),
            volume=first_text(article, ".//JournalIssue/Volume"),
            issue=first_text(article, ".//JournalIssue/Issue"),
            pages=first_text(article, ".//MedlinePgn"),
            doi=first_text(article, "*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
            pmid=first_text(article, "*/PMID"),
        )


def _pubmed_section(section: Element) -> str:
    label = section.get("Label")
    text = text_in(section)
    return f"{label}: {text}" if label else text


def _pubmed_people(article: Element, role: str) -> list[dict[str, str]]:
    """List the authors or the editors. A chapter's own list comes before that of its book."""
    for people in [*article.iterfind("BookDocument/AuthorList"), *article.iterfind(".//AuthorList")]:
        if people.get("Type", "authors") == role:
            return [person_in(person, "ForeName", "LastName") for person in people]
    return []


def read_dblp(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    for item in root.iter():
        is_search_result = item.tag == "info"
        if item.tag in ("proceedings", "www"):
            yield Skipped(line_of(item), "a volume or home page, not a paper", "note")
        elif item.tag in _DBLP_TYPES or is_search_result:
            yield entry_at(
                item,
                title=without_full_stop(first_text(item, "title")),
                authors=all_texts(item, ".//author"),
                venue=first_text(item, "booktitle", "journal", "venue", "school"),
                kind=first_text(item, "type") or item.tag,
                entry_type=None if is_search_result else item.tag,
                editors=all_texts(item, "editor"),
                issue=first_text(item, "number"),
                key=item.get("key"),
                links=_urls(item, "ee"),
                **_named_texts(item, "year", "month", "volume", "pages", "publisher", "school"),
            )


def _urls(element: Element, path: str) -> list[tuple[str, str]]:
    return [("url", address) for address in all_texts(element, path)]


def _named_texts(element: Element, *names: str) -> dict[str, str]:
    return {name: first_text(element, name) for name in names}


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
            kind=None if kind is None else kind.get("name"),
            keywords=all_texts(record, "keywords/keyword"),
            issue=first_text(record, "number"),
            doi=first_text(record, "electronic-resource-num"),
            links=_urls(record, "urls/related-urls/url") + _urls(record, "urls/web-urls/url"),
            **_named_texts(record, "volume", "pages", "publisher"),
        )


def read_datacite(resource: Element, document: Document) -> Iterator[Entry]:
    """Rebuild the record as DataCite's JSON has it, and read that."""

    def listed(path: str, text_key: str) -> list[dict[str, str]]:
        return [{text_key: text_in(item), **item.attrib} for item in resource.iterfind(path)]

    def people(role: str) -> Iterator[dict[str, str]]:
        for person in resource.iterfind(f"{role}s/{role}"):
            parts = person_in(person, "givenName", "familyName")
            for name in person.iterfind(f"{role}Name"):
                yield {"name": text_in(name)} | name.attrib | person.attrib | parts

    record = {
        "doi": first_text(resource, "identifier"),
        "titles": listed("titles/title", "title"),
        "descriptions": listed("descriptions/description", "description"),
        "subjects": listed("subjects/subject", "subject"),
        "dates": listed("dates/date", "date"),
        "types": next(iter(listed("resourceType", "resourceType")), {}),
        "creators": list(people("creator")),
        "contributors": list(people("contributor")),
        **_named_texts(resource, "publisher", "publicationYear"),
    }
    yield entry_at(resource, **datacite_fields(record))


def read_orcid(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    """Rebuild the works as ORCID's JSON has them, and read those."""
    finder = RecordFinder(document)
    for item in (*root.iterfind(".//group[work-summary]"), *root.iterfind("work")):
        yield from finder.entries(_as_orcid_json(item), line_of(item))


def _as_orcid_json(element: Element) -> dict[str, Any]:
    parts: dict[str, Any] = dict(element.attrib)
    for child in element:
        if child.tag in _ORCID_LISTS:
            parts.setdefault(child.tag, []).append(_as_orcid_json(child))
        else:
            parts[child.tag] = _as_orcid_json(child) if len(child) else text_in(child)
    return parts


def read_zotero(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    """Read Zotero RDF, without its notes, attachments and "Extra" field, which are private."""
    resources = {element.attrib["about"]: element for element in root.iter() if element.get("about")}
    for item in root.iter():
        kind = first_text(item, "itemType")
        if kind in _ZOTERO_NOT_WORKS:
            yield Skipped(line_of(item), "a note or attachment, not a paper", "note")
        elif kind:
            yield _zotero_work(item, kind, resources)


def _zotero_work(item: Element, kind: str, resources: dict[str, Element]) -> Entry:
    containers = [part for part in _linked(item, "isPartOf", resources) if part.tag not in ("Series", "Part")]

    def anywhere(path: str) -> list[str]:
        """Look in the containers too, since Zotero files the volume, the issue and even the DOI under the journal."""
        texts: list[str] = []
        for holder in (item, *containers):
            texts += filter(None, all_texts(holder, path))
        return texts

    def people(*lists: str) -> Iterator[dict[str, str]]:
        for name in lists:
            yield from map(_zotero_person, item.iterfind(f"{name}/Seq/li/Person"))

    return entry_at(
        item,
        title=without_html(first_text(item, "title")),
        abstract=without_html(first_text(item, "abstract")),
        authors=list(people(*_ZOTERO_AUTHOR_LISTS)),
        editors=list(people("editors")),
        venue=[first_text(container, "title") for container in containers],
        event=[first_text(event, "title") for event in _linked(item, "presentedAt", resources)],
        date=first_text(item, "date"),
        kind=kind,
        keywords=all_texts(item, "subject"),
        doi=[text.removeprefix("DOI ") for text in anywhere("identifier") if text.startswith("DOI ")],
        volume=anywhere("volume"),
        issue=anywhere("number") if kind == "journalArticle" else None,
        pages=first_text(item, "pages"),
        publisher=first_text(item, "publisher/Organization/name"),
        cite_as=first_text(item, "citationKey"),
        links=_urls(item, "identifier/URI/value"),
    )


def _linked(item: Element, relation: str, resources: dict[str, Element]) -> Iterator[Element]:
    """Find the things that an item is related to. RDF writes each in place, or elsewhere under an address."""
    for link in item.iterfind(relation):
        if len(link):
            yield link[0]
        elif link.get("resource") in resources:
            yield resources[link.attrib["resource"]]


def _zotero_person(person: Element) -> dict[str, str]:
    given = first_text(person, "givenName", "givenname")
    family = first_text(person, "surname")
    return {"given": given, "family": family} if given else {"literal": family}


def read_anthology(collection: Element, document: Document) -> Iterator[Entry | Skipped]:
    for volume in collection.iter("volume"):
        abbreviation = _anthology_abbreviation(volume, document)
        for item in volume:
            if item.tag == "frontmatter":
                yield Skipped(line_of(item), "a volume's front matter, not a paper", "note")
            elif item.tag == "paper" and item.find("removed") is not None:
                yield Skipped(line_of(item), "removed from the Anthology", "note")
            elif item.tag == "paper":
                links = list(_anthology_links(item, _anthology_id(collection, volume, item)))
                yield entry_at(item, abbr=abbreviation, links=links, **_anthology_fields(item, volume))


def _anthology_abbreviation(volume: Element, document: Document) -> str:
    """Give the short name of a venue that we do not know. A workshop's title changes every year, and this does not."""
    short_name = first_text(volume, "meta/venue")
    if short_name in ("ws", "findings") or document.venues.parse(first_text(volume, "meta/booktitle")).is_known:
        return ""
    return short_name.upper()


def _anthology_fields(paper: Element, volume: Element) -> Fields:
    return {
        **_named_texts(paper, "title", "abstract", "pages", "doi"),
        "authors": [person_in(author, "first", "last") for author in paper.iterfind("author")],
        "editors": [person_in(editor, "first", "last") for editor in volume.iterfind("meta/editor")],
        "venue": first_text(volume, "meta/journal-title", "meta/booktitle"),
        "year": first_text(paper, "year") or first_text(volume, "meta/year"),
        "month": first_text(paper, "month") or first_text(volume, "meta/month"),
        "issue": first_text(paper, "issue") or first_text(volume, "meta/journal-issue"),
        "award": first_text(paper, "award/name", "award"),
        "kind": "journal" if volume.get("type") == "journal" else "conference",
        "status": None if paper.find("retracted") is None else "Retracted",
        "exact_status": True,
        "volume": first_text(volume, "meta/journal-volume"),
        "publisher": first_text(volume, "meta/publisher"),
        "key": first_text(paper, "bibkey"),
        "cite_as": first_text(paper, "bibkey"),
        "base_url": _ANTHOLOGY,
    }


def _anthology_id(collection: Element, volume: Element, paper: Element) -> str:
    """Build an id such as 2022.acl-long.3, or before 2020 P18-1003 or W18-6310. The XML has only its parts."""
    name, part, number = (element.get("id", "") for element in (collection, volume, paper))
    if collection is volume or not (name and part and number):
        return ""
    if name[0].isdigit():
        return f"{name}-{part}.{number}"
    has_many_volumes = name[0] == "W" or name == "C69" or (name == "D19" and part.isdecimal() and int(part) >= 5)
    if has_many_volumes:
        return f"{name}-{part:0>2}{number:0>2}"
    return f"{name}-{part}{number:0>3}"


def _anthology_links(paper: Element, paper_id: str) -> Iterator[tuple[str, str]]:
    address = first_text(paper, "url")
    name = address.removesuffix(".pdf") or paper_id
    if "://" in address:
        yield "url", address
    elif name:
        yield "url", f"{_ANTHOLOGY}/{name}/"
        if address or paper.find("pdf") is not None:
            yield "pdf", f"{_ANTHOLOGY}/{name}.pdf"
    for code in paper.iterfind("pwccode"):
        yield "code", code.get("url", "")
    for video in paper.iterfind("video"):
        if video.get("permission") != "false":
            yield "video", video.get("href", "")
    for attachment in paper.iterfind("attachment"):
        address = text_in(attachment)
        if "://" not in address:
            address = f"attachments/{address}"
        yield _ATTACHMENT_KINDS.get(attachment.get("type", "").lower(), "other"), address


def read_atom(feed: Element, document: Document) -> Iterator[Entry]:
    """Read a feed such as arXiv's. Its categories are its own classes, so they become keywords."""
    for entry in feed.iter("entry"):
        address = first_text(entry, "id")
        if "arxiv.org/api/errors" in address:
            raise document.refusal(line_of(entry), f"is arXiv's error message: {first_text(entry, 'summary')}")
        paper = entry_at(
            entry,
            title=first_text(entry, "title"),
            abstract=_abstract(first_text(entry, "summary")),
            authors=all_texts(entry, "author/name") or first_text(entry, "creator"),
            date=first_text(entry, "published", "updated"),
            doi=first_text(entry, "doi", "DOI"),
            keywords=[category.get("term", "") for category in entry.iterfind("category")],
            links=list(_atom_links(entry)),
        )
        if "arxiv.org" in address.lower():
            paper.fields.update(venue="arXiv", arxiv=address)
            note_withdrawal(paper.fields, first_text(entry, "comment"))
        yield paper


def _atom_links(entry: Element) -> Iterator[tuple[str, str]]:
    for link in entry.iterfind("link"):
        if link.get("title") != "doi":
            kind = "pdf" if "pdf" in link.get("type", "") else "url"
            yield kind, link.get("href", "")


def read_rss(feed: Element, document: Document) -> Iterator[Entry]:
    for item in feed.iter("item"):
        # Journals add volume, pages and DOI under their usual names, and the owner may name other elements.
        plain = plain_fields(item, document)
        chosen = {name: plain[name] for name in document.columns if name in plain}
        yield entry_at(item, **(plain | _rss_fields(item, feed) | chosen))


def _rss_fields(item: Element, feed: Element) -> Fields:
    """Read the elements that RSS itself defines. None cancels what `plain_fields` finds under that name."""
    creators = all_texts(item, "creator") or all_texts(item, "author")
    title = first_text(item, "title")
    fields: Fields = {
        "title": title,
        "abstract": _abstract(first_text(item, "abstract", "description")),
        "authors": creators[0] if len(creators) == 1 else creators,  # A lone element may list everyone.
        "venue": first_text(item, "publicationName"),
        "date": first_text(item, "pubDate", "date", "publicationDate") or first_text(feed, "channel/date"),
        "keywords": all_texts(item, "category") or all_texts(item, "subject"),
        "categories": None,
    }
    id_in_title = _ID_IN_TITLE.search(title)
    if id_in_title:
        fields["title"] = title[: id_in_title.start()]
        fields["keywords"] = [id_in_title[1]]
    if "arxiv.org/abs/" in first_text(item, "link"):
        fields["venue"] = "arXiv"
        note_withdrawal(fields)
        fields["abstract"] = fields["abstract"] or None  # The description may be nothing but the notice.
    return {name: value for name, value in fields.items() if value != ""}


def _abstract(summary: str) -> str:
    return without_html(_ANNOUNCEMENT.sub("", summary))
