"""The XML of arXiv, the ACL Anthology, PubMed, DBLP and EndNote, and plain lists of records."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Fields, Skipped
from generator.readers.formats.services import emphasised, without_full_stop, without_html
from generator.readers.headings import plan_for

LINE = "source line"  # No real attribute's name has a space.
_ANTHOLOGY = "https://aclanthology.org"
_DBLP_TYPES = {"article", "inproceedings", "incollection", "book", "phdthesis", "mastersthesis", "proceedings", "www"}


def _text(element: Element | None) -> str:
    return " ".join(_inner_text(element).split()) if element is not None else ""


def _inner_text(element: Element) -> str:
    text = (element.text or "") + "".join(_inner_text(child) + (child.tail or "") for child in element)
    if element.tag == "tex-math":
        return f"${text.strip()}$"
    return emphasised(text, bold=element.tag == "b") if element.tag in ("i", "b") else text


def _first(element: Element, *paths: str) -> str:
    return next(filter(None, (_text(element.find(path)) for path in paths)), "")


def _all(element: Element, path: str) -> list[str]:
    return [_text(child) for child in element.iterfind(path)]


def _entry(element: Element, **fields: Any) -> Entry:
    return Entry(int(element.attrib[LINE]), {name: value for name, value in fields.items() if value})


def _read_atom(feed: Element, document: Document) -> Iterator[Entry]:
    for entry in feed.iter("entry"):
        address = _first(entry, "id")
        if "arxiv.org/api/errors" in address:
            raise document.refusal(int(entry.attrib[LINE]), f"is arXiv's error message: {_first(entry, 'summary')}")
        is_arxiv = "arxiv.org" in address.lower()
        links = [link for link in entry.iterfind("link") if link.get("title") != "doi"]
        summary = re.sub(r"^arXiv:\S+ Announce Type: \S+ Abstract: ", "", _first(entry, "summary"))
        yield _entry(
            entry,
            title=_first(entry, "title"),
            abstract=without_html(summary),
            authors=_all(entry, "author/name") or _first(entry, "creator"),
            venue=is_arxiv and "arXiv",
            date=_first(entry, "published", "updated"),
            arxiv=is_arxiv and address,
            doi=_first(entry, "doi", "DOI"),
            keywords=[category.get("term", "") for category in entry.iterfind("category")],
            links=[("pdf" if "pdf" in link.get("type", "") else "url", link.get("href", "")) for link in links],
        )


def _read_anthology(collection: Element, document: Document) -> Iterator[Entry | Skipped]:
    for volume in collection.iter("volume"):
        name, short_name = _first(volume, "meta/booktitle"), _first(volume, "meta/venue")
        is_journal = volume.get("type") == "journal"
        known = document.venues.parse(name)
        # A workshop's long title changes every year, and the Anthology's short name for it does not.
        abbreviation = None if known.is_known or short_name in ("", "ws", "findings") else short_name.upper()
        for item in volume:
            if item.tag == "frontmatter":
                yield Skipped(int(item.attrib[LINE]), "a volume's front matter, not a paper", "note")
            elif item.tag == "paper" and item.find("removed") is not None:
                yield Skipped(int(item.attrib[LINE]), "removed from the Anthology", "note")
            elif item.tag == "paper":
                yield _entry(
                    item,
                    title=_first(item, "title"),
                    abstract=_first(item, "abstract"),
                    authors=[_person(author, "first", "last") for author in item.iterfind("author")],
                    venue=name,
                    abbr=abbreviation,
                    year=_first(item, "year") or _first(volume, "meta/year"),
                    kind="journal" if is_journal else "conference",
                    status=item.find("retracted") is not None and "Retracted",
                    exact_status=True,
                    volume=_first(volume, "meta/journal-volume"),
                    pages=_first(item, "pages"),
                    publisher=_first(volume, "meta/publisher"),
                    doi=_first(item, "doi"),
                    key=_first(item, "bibkey"),
                    links=list(_anthology_links(item)),
                    base_url=_ANTHOLOGY,
                )


def _anthology_links(paper: Element) -> Iterator[tuple[str, str]]:
    if "://" in (address := _first(paper, "url")):
        yield "url", address
    elif address:
        yield "url", f"{_ANTHOLOGY}/{address.removesuffix('.pdf')}/"
        yield "pdf", f"{_ANTHOLOGY}/{address.removesuffix('.pdf')}.pdf"
    yield from (("code", code.get("url", "")) for code in paper.iterfind("pwccode"))
    yield from (
        ("video", item.get("href", "")) for item in paper.iterfind("video") if item.get("permission") != "false"
    )
    for attachment in paper.iterfind("attachment"):
        kind = {"software": "code", "dataset": "data"}.get(attachment.get("type", "").lower(), "other")
        yield kind, name if "://" in (name := _text(attachment)) else f"attachments/{name}"


def _person(author: Element, given: str, family: str) -> dict[str, str]:
    return {
        "given": _first(author, given),
        "family": _first(author, family),
        "literal": _first(author, "CollectiveName"),
    }


def _read_pubmed(articles: Element, document: Document) -> Iterator[Entry]:
    for article in articles:
        sections = [(part.get("Label"), _text(part)) for part in article.iterfind(".//Abstract/AbstractText")]
        yield _entry(
            article,
            title=without_full_stop(_first(article, ".//ArticleTitle", ".//BookTitle")),
            abstract=" ".join(f"{label}: {text}" if label else text for label, text in sections),
            authors=[_person(author, "ForeName", "LastName") for author in article.iterfind(".//AuthorList/Author")],
            venue=_first(article, ".//Journal/Title"),
            date=_first(article, ".//PubDate/Year", ".//PubDate/MedlineDate"),
            kind="journal" if article.tag == "PubmedArticle" else "book",
            keywords=_all(article, ".//Keyword") or _all(article, ".//MeshHeading/DescriptorName"),
            volume=_first(article, ".//JournalIssue/Volume"),
            issue=_first(article, ".//JournalIssue/Issue"),
            pages=_first(article, ".//MedlinePgn"),
            doi=_first(article, "*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
            pmid=_first(article, "*/PMID"),
        )


def _read_dblp(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    for item in root.iter():
        if item.tag in ("proceedings", "www"):
            yield Skipped(int(item.attrib[LINE]), "a volume or home page, not a paper", "note")
        elif item.tag in _DBLP_TYPES or item.tag == "info":  # The second is a search result.
            yield _entry(
                item,
                title=without_full_stop(_first(item, "title")),
                authors=_all(item, ".//author"),
                venue=_first(item, "booktitle", "journal", "venue", "school"),
                kind=_first(item, "type") or item.tag,
                issue=_first(item, "number"),
                key=item.get("key"),
                links=[("url", address) for address in _all(item, "ee")],
                **{name: _first(item, name) for name in ("year", "volume", "pages", "publisher")},
            )


def _read_endnote(root: Element, document: Document) -> Iterator[Entry]:
    for record in root.iter("record"):
        kind = record.find("ref-type")
        yield _entry(
            record,
            title=_first(record, "titles/title"),
            abstract=_first(record, "abstract"),
            authors=_all(record, "contributors/authors/author"),
            inverted=True,
            venue=_first(record, "titles/secondary-title", "periodical/full-title"),
            date=_first(record, "dates/year"),
            kind=kind is not None and kind.get("name"),
            keywords=_all(record, "keywords/keyword"),
            issue=_first(record, "number"),
            doi=_first(record, "electronic-resource-num"),
            links=[("url", url) for url in _all(record, "urls/related-urls/url") + _all(record, "urls/web-urls/url")],
            **{name: _first(record, name) for name in ("volume", "pages", "publisher")},
        )


def read_plain_records(root: Element, document: Document) -> Iterator[Entry | Skipped]:
    """Any other XML whose records have children named as a table's columns would be, such as an RSS feed."""
    inner = [child for child in root if any(grandchild.tag == "title" for grandchild in child.iterfind("*"))]
    fields = _plain_fields(root, document)
    is_wrapper = root.tag == "channel" or (bool(inner) and not fields.keys() & {"authors", "abstract"})
    if fields.keys() & {"title", "abstract"} and not is_wrapper:
        yield _entry(root, **fields)
        return
    for child in root:
        if inner and child.tag == inner[0].tag and not {"title", "abstract"} & _plain_fields(child, document).keys():
            yield Skipped(int(child.attrib[LINE]), "no title or abstract")
        elif child.tag != "image":
            yield from read_plain_records(child, document)


def _plain_fields(element: Element, document: Document) -> Fields:
    tags = list(dict.fromkeys(child.tag for child in element))
    plan = plan_for(tags, document.columns)
    if not plan.fields & {"title", "abstract"}:
        return {}
    wanted = {tags[position]: field for position, field in plan.steps}
    return plan.pick(
        [_values((c for c in element if c.tag == tag), wanted[tag]) if tag in wanted else "" for tag in tags]
    )


def _values(elements: Iterable[Element], field: str) -> str | list[str]:
    is_list = field in ("authors", "keywords")
    texts = [_text(item) for element in elements for item in (element if is_list and len(element) else [element])]
    return texts if len(texts) > 1 else "".join(texts)


DIALECTS: dict[str, tuple[str, Callable[[Element, Document], Iterator[Entry | Skipped]]]] = {
    "feed": ("atom", _read_atom),
    "entry": ("atom", _read_atom),
    "collection": ("acl-anthology", _read_anthology),
    "volume": ("acl-anthology", _read_anthology),
    "PubmedArticleSet": ("pubmed", _read_pubmed),
    "dblp": ("dblp", _read_dblp),
    "dblpperson": ("dblp", _read_dblp),
    "result": ("dblp", _read_dblp),
    "xml": ("endnote", _read_endnote),
}
