"""The XML of PubMed, DBLP, EndNote and DataCite."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats import datacite
from generator.readers.formats.services import without_full_stop
from generator.readers.formats.xml_elements import all_texts, entry_at, first_text, line_of, person_in, text_in

_DBLP_TYPES = {"article", "inproceedings", "incollection", "book", "phdthesis", "mastersthesis", "proceedings", "www"}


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
    yield entry_at(resource, **datacite.fields_of(record))
