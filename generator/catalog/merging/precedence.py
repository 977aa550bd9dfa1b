"""One paper made from its records, field by field. docs/merging.md states these rules."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from operator import attrgetter
from typing import Any

from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import letters, words
from generator.catalog.merging.publication import differ, is_preprint, is_workshop, published_venue, publisher_doi
from generator.model.link import unique_links
from generator.model.paper import NO_TEXT, Paper, Record, Work
from generator.runtime import digest
from generator.text import RichText

WORK_FIELDS = tuple(field.name for field in fields(Work))
_PUBLICATION_FIELDS = ("venue", "year", "status", "kind", "volume", "issue", "pages", "publisher")
_CUT_OFF = 0.5  # An abstract this much shorter than another record's is a fragment or a placeholder.
_values = attrgetter(*WORK_FIELDS)


def combine(records: Sequence[Record]) -> Paper:
    """The paper's records are in order of precedence."""
    if len(records) > 1:
        records = sorted(records, key=_rank)
    paper = Paper(**dict(zip(WORK_FIELDS, _values(records[0]), strict=True)), records=tuple(records))
    if records[0].digest == records[-1].digest:
        paper.digest = records[0].digest
        return paper
    paper.title = min((record.title for record in records), key=lambda title: (not title, title.plain.isupper()))
    paper.abstract = _whole_abstract([record.abstract for record in records])
    paper.authors = _fullest_authors([record.authors for record in records])
    paper.keywords = _each_once(keyword for record in records for keyword in record.keywords)
    paper.links = unique_links(link for record in records for link in record.links)
    paper.doi = next(filter(None, map(publisher_doi, records)), _first(records, "doi"))
    paper.arxiv, paper.openreview = _first(records, "arxiv"), _first(records, "openreview")
    publication = _same_publication(records)
    for name in _PUBLICATION_FIELDS:
        setattr(paper, name, _first(publication, name))
    paper.digest = work_digest(paper)
    return paper


def work_digest(work: Work) -> bytes:
    return digest(repr(_values(work)))


def _rank(record: Record) -> tuple[object, ...]:
    return (
        not record.title,
        is_preprint(record),
        is_workshop(record),
        not record.venue,
        not publisher_doi(record),
        "abstract)" in record.title.plain[-12:].lower(),  # "(Extended Abstract)" retells a paper published elsewhere.
        -sum(map(bool, _values(record))),
        -(record.year or 0),
        # The abstract comes last, so that editing it does not change which title, and so which id, wins.
        record.title.plain,
        -len(record.abstract.plain),
        record.digest,
        record.origin,
    )


def _first(records: Iterable[Record], name: str) -> Any:
    return next(filter(None, map(attrgetter(name), records)), None)


def _same_publication(records: Sequence[Record]) -> list[Record]:
    """Those that describe the best venue, so that a journal never gets its preprint's year or a workshop's pages."""
    lead = min(records, key=lambda record: (not published_venue(record), is_workshop(record), not record.venue))
    if not published_venue(lead):
        published = [record for record in records if publisher_doi(record)]
        return published or list(records)

    def agrees(record: Record) -> bool:
        elsewhere = differ(published_venue(record), published_venue(lead)) or differ(record.year, lead.year)
        return not (elsewhere or is_preprint(record) or (is_workshop(record) and not is_workshop(lead)))

    return [lead, *filter(agrees, records)]


def _whole_abstract(abstracts: list[RichText]) -> RichText:
    """The first, unless it is cut off."""
    best = NO_TEXT
    for abstract in abstracts:
        if len(abstract.plain) > len(best.plain):
            held, offered = letters(best.readable()), letters(abstract.readable())
            if len(held) < _CUT_OFF * len(offered) or (offered.startswith(held) and offered != held):
                best = abstract
    return best


def _fullest_authors(lists: list[tuple[str, ...]]) -> tuple[str, ...]:
    """The first list, unless another goes on where it stops, or spells out its initials."""
    best: tuple[str, ...] = ()
    for authors in lists:
        held, offered = family_names(best), family_names(authors)
        if offered[: len(held)] == held and _fullness(authors) > _fullness(best):
            best = authors
    return best


def _fullness(authors: tuple[str, ...]) -> tuple[int, int, int]:
    spelt_out = sum(any(len(word) > 1 for word in words(name)[:-1]) for name in authors)
    return len(family_names(authors)), spelt_out, bool(authors)


def _each_once(keywords: Iterable[str]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for keyword in keywords:
        spellings.setdefault(keyword.casefold(), keyword)
    return tuple(spellings.values())
