"""One paper made from its records, field by field. docs/merging.md states these rules."""

import re
from collections.abc import Callable, Sequence
from itertools import chain, permutations
from operator import attrgetter, itemgetter
from typing import Any

from generator.catalog.merging.bylines import family_names
from generator.catalog.merging.comparable import letters, notice, overlap, words
from generator.catalog.merging.publication import (
    differ,
    is_preprint,
    is_preprint_doi,
    is_workshop,
    published_venue,
    publisher_doi,
)
from generator.model.fields import CODECS, FieldTable, MergeRule
from generator.model.identifiers import arxiv_month
from generator.model.link import links_in, unique_links
from generator.model.name import Name
from generator.model.paper import Paper, Record, Work, pack_values, work_values
from generator.runtime import digest
from generator.text import RichText

_FRAGMENT = 0.5  # An abstract this much shorter than another record's is a fragment or a placeholder.
_SAME_TEXT = 0.7  # The overlap of two copies of one abstract.
_TRAILS_OFF = re.compile(r"(?:…|\.\.\.)\W*$")
# A space before a word. One that follows a hyphen is more likely a PDF's line break.
_WORD_GAP = re.compile(r"(?<=[\w.,;:!?)])\s+(?=[^\W\d_])")
_LOST_LETTER = "\ufffd"

# The record that fills most of these gives the title, and so the id. Counting a new field would change ids.
_ranked_values = attrgetter(
    "title", "abstract", "authors", "venue", "year", "status", "kind", "keywords", "links", "doi", "arxiv",
    "openreview", "volume", "issue", "pages", "publisher",
)  # fmt: skip


def combine(records: Sequence[Record], table: FieldTable) -> Paper:
    """Make one paper of its records, which it keeps in order of precedence."""
    if len(records) > 1:
        records = sorted(records, key=_rank)
    paper = Paper(**work_values(records[0]), records=tuple(records), digest=records[0].digest)
    if records[0].digest != records[-1].digest:
        _merge_fields(paper, records, table)
    return paper


def _merge_fields(paper: Paper, records: Sequence[Record], table: FieldTable) -> None:
    publication = _same_publication(records)
    for field in table.given:
        givers = publication if field.merge == "publication" else records
        if field.merge == "all" and field.type == "rich":  # The keeper's comments read best as they were written.
            givers = sorted(records, key=attrgetter("origin"))
        if field.follows:  # It only makes sense beside the value that it spells out.
            followed = getattr(paper, field.follows)
            givers = [record for record in givers if getattr(record, field.follows) == followed]
        values = [field.of(record) for record in givers if field.is_known(record)]
        field.set(paper, _RULES[field.merge](values) if values else CODECS[field.type].empty)
    cut = _cut_links(records)
    paper.links = tuple(link for link in paper.links if link.url not in cut)
    paper.digest = work_digest(paper)


def date_by_arxiv_id(paper: Paper) -> None:
    """Give a paper that is still undated the month of its arXiv id. In a record, that would prevent merges.

    A paper from a conference or a journal must not get its preprint's year.
    """
    if paper.year or not paper.arxiv or published_venue(paper) or "year" in paper.corrected:
        return
    month = arxiv_month(paper.arxiv)
    if month:
        paper.year = int(month[:4])
        if not paper.date and "date" not in paper.corrected:
            paper.date = month
        paper.digest = digest(paper.digest, month)


def work_digest(work: Work) -> bytes:
    return digest(pack_values(work_values(work).items()))


def _rank(record: Record) -> tuple[object, ...]:
    return (
        not record.title,
        bool(notice(record.title.readable())),
        is_preprint(record),
        is_workshop(record),
        not record.venue,
        not publisher_doi(record),
        "abstract)" in record.title.plain[-12:].lower(),  # "(Extended Abstract)" retells a paper published elsewhere.
        -sum(map(bool, _ranked_values(record))),
        -(record.year or 0),
        # The abstract comes last, so that editing it does not change which title, and so which id, wins.
        record.title.plain,
        -len(record.abstract.plain),
        record.digest,
        record.origin,
    )


def _same_publication(records: Sequence[Record]) -> list[Record]:
    """The records of the best venue, so that a journal never gets its preprint's year or a workshop's pages."""
    lead = min(records, key=lambda record: (not published_venue(record), is_workshop(record), not record.venue))
    if not published_venue(lead):
        published = [record for record in records if publisher_doi(record)]
        return published or list(records)

    def agrees(record: Record) -> bool:
        elsewhere = differ(published_venue(record), published_venue(lead)) or differ(record.year, lead.year)
        return not (elsewhere or is_preprint(record) or (is_workshop(record) and not is_workshop(lead)))

    return [lead, *filter(agrees, records)]


def _soundest_abstract(abstracts: list[RichText]) -> RichText:
    """The first, unless another is the same text with less damage."""
    best = abstracts[0]
    for abstract in abstracts[1:]:
        if _mends(best, abstract):
            best = abstract
    return best


def _mends(held: RichText, offered: RichText) -> bool:
    """Whether the offered abstract is a better copy of the one that is held."""
    ours, theirs = held.readable(), offered.readable()
    our_letters, their_letters = letters(ours), letters(theirs)
    if our_letters == their_letters:  # Lost line breaks glue words together.
        return len(_WORD_GAP.findall(theirs)) > len(_WORD_GAP.findall(ours))
    if len(our_letters) < _FRAGMENT * len(their_letters) or their_letters.startswith(our_letters):
        return True
    if _TRAILS_OFF.search(ours) and len(their_letters) > len(our_letters):
        return True
    is_sounder = theirs.count(_LOST_LETTER) < ours.count(_LOST_LETTER) or bool(_cut_in(held, offered))
    return is_sounder and overlap(our_letters, their_letters) >= _SAME_TEXT


def _cut_links(records: Sequence[Work]) -> set[str]:
    """The addresses in one record's abstract that are only the start of one in another record."""
    cut: set[str] = set()
    if not any(record.abstract for record in records):
        return cut
    distinct = {(record.abstract, record.links): record for record in records}.values()
    for record, other in permutations(distinct, 2):
        cut |= _cut_in(record.abstract, other.abstract)
        longer = {link.url for link in other.links} - {link.url for link in record.links}
        for url in _urls(record.abstract):
            if record.abstract.plain.rstrip("…").endswith(url) and any(_goes_on(url, each) for each in longer):
                cut.add(url)
    return cut


def _cut_in(text: RichText, other: RichText) -> set[str]:
    ours, theirs = _urls(text), _urls(other)
    return {url for url in ours - theirs if any(_goes_on(url, longer) for longer in theirs - ours)}


def _goes_on(url: str, longer: str) -> bool:
    """Whether an address is a longer one, cut within a name. A page below another is a different page."""
    return longer.startswith(url) and longer[len(url) :][:1] not in "/?#" and not url.endswith("/")


def _urls(text: RichText) -> set[str]:
    return {link.url for link in links_in(text)}


def _fullest_authors(lists: list[tuple[Name, ...]]) -> tuple[Name, ...]:
    """The first list, unless another goes on where it stops, spells out its initials or adds marks."""
    best: tuple[Name, ...] = ()
    for authors in lists:
        held, offered = family_names(best), family_names(authors)
        if offered[: len(held)] == held and _fullness(authors) > _fullness(best):
            best = authors
    return best


def _fullness(authors: tuple[Name, ...]) -> tuple[int, int, bool, bool]:
    spelt_out = sum(any(len(word) > 1 for word in words(name.western)[:-1]) for name in authors)
    return len(family_names(authors)), spelt_out, bool(authors), any(name.marks for name in authors)


def _all_of(values: list[Any]) -> Any:
    return _one_after_another(values) if isinstance(values[0], RichText) else _each_once(values)


def _one_after_another(texts: list[RichText]) -> RichText:
    """A paragraph for each text that is not part of another."""
    distinct = list(dict.fromkeys(texts))
    kept = [text for text in distinct if not any(_is_part(text.plain, other.plain) for other in distinct)]
    return RichText("\n\n".join(text.source for text in kept), "\n\n".join(text.plain for text in kept))


def _is_part(text: str, whole: str) -> bool:
    return text != whole and text in whole


def _each_once(lists: list[tuple[str, ...]]) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for item in chain.from_iterable(lists):
        spellings.setdefault(item.casefold(), item)
    return tuple(spellings.values())


# Each takes the values that the records have, in order of precedence.
_RULES: dict[MergeRule, Callable[[list[Any]], Any]] = {
    "first": itemgetter(0),
    "publication": itemgetter(0),
    "all": _all_of,
    "title": lambda titles: min(titles, key=lambda title: title.plain.isupper()),
    "abstract": _soundest_abstract,
    "names": _fullest_authors,
    "links": lambda lists: unique_links(chain.from_iterable(lists)),
    "doi": lambda dois: min(dois, key=is_preprint_doi),
}
