"""The XML in which the ACL Anthology keeps its volumes."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.xml_elements import entry_at, first_text, line_of, person_in, text_in

_ANTHOLOGY = "https://aclanthology.org"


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
