"""Recognising a column by what it holds, where its heading is not one that we know.

An unknown column is private, so only public facts that a paper lacks are taken from one, and never free text. A heading
that announces the fact, as "journal_full" does, needs only values that fit. Under any other, the values must prove what
they are, and that they are the paper's own. Where they prove only the first, the owner is warned.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize

from generator.model.identifiers import bare_id
from generator.model.link import make_link
from generator.model.name import has_common_part
from generator.readers.entry import Document, Entry, Fields
from generator.readers.formats.conventions import fill_gaps_of, id_fields, mark_as_read
from generator.readers.headings import LANGUAGES, chooses
from generator.readers.normalise.dates import take_date
from generator.readers.normalise.names import people_in
from generator.readers.normalise.values import as_flag, as_list, filled, without_zero_decimal
from generator.readers.normalise.venues import names_a_publisher, names_a_venue, venue_and_volume, year_in_name
from generator.readers.publication.private_text import fit_for_logs
from generator.readers.publication.verdicts import plain_verdict_in
from generator.readers.reference_columns import may_be_reference, read_own_references, split_references

Item = TypeVar("Item")

_SAMPLE = 100  # The values by which a column is judged.
_FIRST_LOOK = 20  # It is passed over if none of this many fits.
_FITTING_SHARE = 1 / 2  # Of those, under a heading that announces the fact.
_PROVING_SHARE = 4 / 5  # Under any other.
_VENUE_SHARE = 1 / 2  # Many a journal's name has no word that gives it away.
_LONGEST_VALUE = 200
_FEWEST_YEARS_OF_DATES = 3  # Dates within fewer years may be those on which the rows were added.

# In headings. A column with one of these words is about something other than the paper.
_ABOUT_SOMETHING_ELSE = re.compile(
    r"""(?x) \b(?:
        review\w* | referees? | assign\w* | chairs? | shepherds? | contacts? | owners? | supervis\w+ | advis\w+
      | mentors? | members? | students? | judges? | examiners? | conflicts? | committee | pc | ac
      | suggest\w+ | recommend\w+ | read\w* | add(?:ed)? | creat(?:ed|ion) | updat\w+ | modif\w+ | edit\w*
      | access(?:ed)? | retriev\w+ | index\w* | check\w+ | timestamp | urldate | lastmod | start | end | due
      | deadline | submi\w+ | receiv\w+ | revis\w+ | accept\w* | reject\w* | withdr\w+ | target\w* | plan\w* | next
      | previous\w* | prior | former\w* | old | cit(?:e[sd]|ing|ations) | references | relat\w+ | similar | see
      | parent | based | extends | baselines? | data\w* | errat\w+ | correct\w+ | affiliat\w+ | institut\w+
      | organi[sz]\w+ | fund\w+ | grants? | awards? | series | sessions? | licen[cs]e | bib\w* | bdsk
    )\b | 审 | 評 | 评 | 查 | 査 | 添加 | 更新 | 导师 | gutacht | betreu | revisor | relect"""
)
# Such a column is never read, whatever it holds.
_PRIVATE = re.compile(
    r"\b(?:notes?|annote|comments?|remarks?|private|internal|secret|hidden|confidential|drafts?|my|extra"
    r"|co ?authors?|collaborators?|with)\b|备注|備考"
)
_NOT_THE_OWNERS_CHOICE = re.compile(
    r"\b(?:ref(?:s|erence[sd]?)?|cit\w+|bib\w*|review\w*|repl\w+|recommend\w+|similar|submi\w+|versions?|history"
    r"|media|press|news|coverage|blogs?|talks?|events?|data\w*|software|code|supp\w*|errat\w+|correct\w+|book|container)\b"
)
_COUNTS = re.compile(
    r"\b(?:\w*id|no|nr|num\w*|count|key|code|rank|order|score|size|pages?|words|stars|weight|room)\b|^$"
)
# These leave a heading's meaning as it is.
_FILLERS = LANGUAGES | {
    "full", "short", "long", "abbr", "abbrev", "abbreviation", "acronym", "iso", "name", "names", "title", "list",
    "text", "str", "string", "raw", "display", "html", "value", "all", "first", "main", "original", "official",
    "version", "page", "of", "the", "to", "paper", "article", "pub", "publication", "published", "url", "urls", "link",
    "links", "external", "by", "meta", "metadata", "info", "details",
}  # fmt: skip

# In values.
_ADDRESS = re.compile(r"https?://([^/\s?#]+)\S*")
_SHARED_BY_LINK = re.compile(r"(?:docs|drive)\.google\.|dropbox|overleaf|sharepoint|onedrive|1drv\.|notion\.|box\.com")
_MIDNIGHT = re.compile(r"[T ]00:00\S*$")
_BYLINE = re.compile(r"\w, [A-Z]\.|\bet al\b|[\"“]|\(\d{4}\)\. \w")  # Or another sign of a whole reference.
_VENUE_FIELDS = ("venue", "event", "abbr")
# Their fields mean what the format says, so a guess by values alone is only ever a warning there.
_FORMATS_WITH_A_GRAMMAR = ("ris", "medline", "wos", "endnote", "refworks", "csl-json")


class _Certainty(Enum):
    """Whether a column's facts are the papers' own."""

    SURE = auto()
    DOUBTFUL = auto()  # The owner is warned.
    UNLIKELY = auto()


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """Give a sample from all over a list."""
    return items[:: 1 + len(items) // _SAMPLE]


class _Gap:
    """The papers that lack some fact but have a value in one unread column."""

    def __init__(self, heading: str, entries: list[Entry], everyone: Sequence[Entry], document: Document) -> None:
        self.heading, self.entries, self.everyone, self.document = heading, entries, everyone, document
        self.words = _words_of(heading)
        self.values = [entry.fields["spare"][heading] for entry in spread(entries)]

    @cached_property
    def texts(self) -> list[str]:
        return [_text(value) for value in self.values]

    @property
    def is_distinct(self) -> bool:
        return len(set(self.texts)) >= len(self.texts) * _PROVING_SHARE

    def share(self, test: Callable[[Any], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / len(self.values)

    def has_verdicts(self) -> bool:
        """Tell whether the file may be a list of submissions, whose other columns are the committee's business."""
        sample = [entry.fields for entry in spread(self.everyone)]
        cells = {cell[2] for fields in sample for cell in fields.get("cells", ())}
        return any("decision" in fields for fields in sample) or any(map(plain_verdict_in, cells))


class _Fact(NamedTuple):
    noun: str
    words: str  # Those by which a heading announces it.
    is_lacking: Callable[[Fields], bool] | None  # None for a link, which a paper may have any number of.
    read: Callable[[Any], Fields]  # Gives nothing for a value that does not fit.
    judge: Callable[[_Gap], _Certainty]  # By the values alone.

    def wanted_by(self, entries: Sequence[Entry]) -> list[Entry]:
        return [entry for entry in entries if not self.is_lacking or self.is_lacking(entry.fields)]


@lru_cache(maxsize=4096)
def _words_of(heading: str) -> str:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading.replace("arXiv", "arxiv").replace("GitHub", "github"))
    return " ".join(re.findall(r"[^\W\d_]+", spaced.lower()))


def _text(value: Any) -> str:
    """Give a value that is one short line, and nothing for any other."""
    items = as_list(value) or [value]
    if len(items) > 1 or isinstance(items[0], list | dict):
        return ""
    text = without_zero_decimal(filled(items[0]))
    return text if len(text) <= _LONGEST_VALUE and "\n" not in text else ""


def _read_id(value: Any) -> Fields:
    """Read an id. A page that has one in its address is a link, and gives the id as any link does."""
    text = _text(value)
    return {} if "://" in text and "doi.org/" not in text else id_fields(text)


def _judge_ids(gap: _Gap) -> _Certainty:
    have_ids = any(entry.fields.get("arxiv") for entry in gap.entries)
    if have_ids or gap.share(_read_id) < _FITTING_SHARE or not gap.is_distinct:
        return _Certainty.UNLIKELY
    return _Certainty.SURE if gap.share(_read_id) >= _PROVING_SHARE else _Certainty.DOUBTFUL


def _host(value: Any) -> str:
    address = _ADDRESS.fullmatch(_text(value))
    return address[1].lower() if address and not _SHARED_BY_LINK.search(address[1]) else ""


def _read_link(field: str) -> Callable[[Any], Fields]:
    return lambda value: {field: _text(value)} if _host(value) else {}


def _is_on_paper_host(value: Any) -> bool:
    link = make_link(f"https://{_host(value)}/")
    return link is not None and link.kind == "paper"


def _judge_links(gap: _Gap) -> _Certainty:
    """Beside the papers' own links, others may lead to other papers, unless the heading only names their site."""
    if gap.share(_is_on_paper_host) < _PROVING_SHARE:
        return _Certainty.UNLIKELY
    site = "".join(word for word in gap.words.split() if word not in _FILLERS)
    names_the_site = gap.share(lambda value: site in _host(value)) >= _PROVING_SHARE
    if names_the_site or not any(entry.fields.get("links") for entry in gap.entries):
        return _Certainty.SURE
    return _Certainty.UNLIKELY


def _lacks_year(fields: Fields) -> bool:
    if filled(fields.get("year")) or filled(fields.get("date")):
        return False
    return not any(year_in_name(filled(fields.get(name))) for name in _VENUE_FIELDS)


def _read_date(value: Any) -> Fields:
    text = _MIDNIGHT.sub("", normalize("NFKC", _text(value)))
    rest, date = take_date(text)
    if not date or re.search(r"\w", rest) or (text.isdecimal() and text != date):
        return {}
    return {"year" if text == date[:4] else "date": text}


def _judge_dates(gap: _Gap) -> _Certainty:
    if _COUNTS.search(gap.words) or gap.share(_read_date) < _FITTING_SHARE:
        return _Certainty.UNLIKELY
    if gap.share(_read_date) < _PROVING_SHARE or " " in gap.words:  # As in "year founded".
        return _Certainty.DOUBTFUL
    are_years = all("date" not in _read_date(value) for value in gap.values)
    years = {take_date(text)[1][:4] for text in gap.texts}
    return _Certainty.SURE if are_years or len(years) >= _FEWEST_YEARS_OF_DATES else _Certainty.DOUBTFUL


def _lacks_venue(fields: Fields) -> bool:
    return not any(filled(fields.get(name)) for name in _VENUE_FIELDS)


def _read_venue(value: Any) -> Fields:
    """Take what is written as a name, unlike a remark, an address or a yes."""
    text = _text(value)
    words = re.findall(r"[^\W\d_]{4,}", text)
    is_prose = sum(map(str.islower, words)) > max(1, len(words) / 2)
    has_letters = re.search(r"[^\W\d_]{2}", text)
    if not has_letters or is_prose or "://" in text or as_flag(text) is not None or bare_id(text):
        return {}
    found = venue_and_volume(text)
    return {} if _BYLINE.search(found["venue"]) and may_be_reference(text) else found


def _is_venue(value: Any, document: Document) -> bool:
    found = _read_venue(value)
    return "pages" in found or (bool(found) and names_a_venue(found["venue"], document.venues))


def _judge_venues(gap: _Gap) -> _Certainty:
    if gap.share(lambda value: _is_venue(value, gap.document)) < _VENUE_SHARE:
        return _Certainty.UNLIKELY
    return _Certainty.SURE if gap.share(_read_venue) >= _PROVING_SHARE else _Certainty.DOUBTFUL


def _read_authors(value: Any) -> Fields:
    return {"authors": value} if any(not name.is_group for name in people_in(value)) else {}


def _judge_authors(gap: _Gap) -> _Certainty:
    """Topics are written like names too, and reviewers are people too, but come in twos or threes at one event."""
    lists = [people_in(value) for value in gap.values]
    bylines = [names for names in lists if len(names) > 1 and any(map(has_common_part, names))]
    if sum(map(bool, lists)) < len(lists) * _PROVING_SHARE or len(bylines) < len(lists) * _FITTING_SHARE:
        return _Certainty.UNLIKELY
    places = {(filled(entry.fields.get("year")), filled(entry.fields.get("venue"))) for entry in spread(gap.entries)}
    if len(places) > 1 and len(set(map(len, lists))) > 1:
        return _Certainty.SURE
    return _Certainty.DOUBTFUL


def _lacks(field: str) -> Callable[[Fields], bool]:
    return lambda fields: not fields.get(field) or (isinstance(fields[field], str) and not filled(fields[field]))


_IDS = _Fact("ids", "id ids identifier identifiers doi dois arxiv eprint", _lacks("doi"), _read_id, _judge_ids)
_LINKS = _Fact(
    "links",
    "url link href preprint postprint eprint reprint fulltext pdf journal publisher publication proceedings",
    None,
    _read_link("url"),
    _judge_links,
)
# A repository under any other heading may be private.
_CODE = _Fact("code", "code github gitlab repo repository", None, _read_link("code"), lambda _: _Certainty.UNLIKELY)
_YEARS = _Fact("years", "year date published", _lacks_year, _read_date, _judge_dates)
_VENUES = _Fact(
    "venues", "venue journal conference conf booktitle proceedings", _lacks_venue, _read_venue, _judge_venues
)
_AUTHORS = _Fact(
    "names", "author authors writer writers written byline", _lacks("authors"), _read_authors, _judge_authors
)
_FACTS = (_IDS, _LINKS, _CODE, _YEARS, _VENUES, _AUTHORS)


def announces_authors(heading: str) -> bool:
    return _announces(heading, _AUTHORS)


def is_private_heading(heading: str) -> bool:
    return bool(_PRIVATE.search(_words_of(heading)))


def may_hold_papers(key: str) -> bool:
    """Tell whether papers under this key of a paper are the owner's choice, and not private, cited or in the press."""
    words = _words_of(key)
    return not (_PRIVATE.search(words) or _NOT_THE_OWNERS_CHOICE.search(words))


def read_by_contents(entries: Sequence[Entry], document: Document) -> None:
    """Fill the entries' gaps from their `spare` values, and report what is read or doubted."""
    filled_by: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for heading in entry.fields.get("spare", ()):
            filled_by[heading].append(entry)
    columns = {name: rows for name, rows in filled_by.items() if not _ABOUT_SOMETHING_ELSE.search(_words_of(name))}
    split_references(entries, document)
    for heading in list(columns):
        if not is_private_heading(heading) and read_own_references(heading, columns[heading], document):
            del columns[heading]
    for fact in _FACTS:
        # Announced columns come first, and may leave no gap for the others.
        for heading in sorted(columns, key=lambda heading: not _announces(heading, fact)):
            if _read_column(heading, columns[heading], fact, entries, document):
                del columns[heading]
    if document.format not in _FORMATS_WITH_A_GRAMMAR:
        _read_publisher_as_venue(entries, document)


def _announces(heading: str, fact: _Fact) -> bool:
    words, own = set(_words_of(heading).split()), set(fact.words.split())
    return bool(words & own) and words <= own | _FILLERS


def _read_column(heading: str, rows: list[Entry], fact: _Fact, everyone: Sequence[Entry], document: Document) -> bool:
    """Read a column as this fact, or warn that it may hold it. Tell whether either was done."""
    sample = spread(rows)
    lacking = [entry.fields["spare"][heading] for entry in fact.wanted_by(sample)]
    if len(lacking) <= len(sample) / 2 or not any(map(fact.read, lacking[:_FIRST_LOOK])):
        return False
    gap = _Gap(heading, fact.wanted_by(rows), everyone, document)
    certainty = _certainty(gap, fact)
    if certainty == _Certainty.UNLIKELY:
        return False
    found = [(entry, fact.read(entry.fields["spare"][heading])) for entry in gap.entries]
    found = [(entry, values) for entry, values in found if values]
    if not found:
        return False
    first, values = found[0]
    field = next(iter(values))
    if chooses(document.columns, field):
        return False
    name = fit_for_logs(heading)[:60]
    if certainty == _Certainty.SURE:
        for entry, values in found:
            fill_gaps_of(entry.fields, values)
            mark_as_read(entry.fields, (heading, heading.partition(".")[0]))
        _note_guess(name, field, first.line, document)
    elif fact.is_lacking:
        share = f"{len(found):,} of {len(everyone):,} papers"
        option = f"columns: {{{field}: {json.dumps(name, ensure_ascii=False)}}}"
        advice = f"give the source the option {option}, or if they are not the papers' own, {_no_column(field)}"
        document.report(first.line, f"'{name}' is not read, but holds {fact.noun} for {share}; {advice}")
    return True


def _certainty(gap: _Gap, fact: _Fact) -> _Certainty:
    has_grammar = gap.document.format in _FORMATS_WITH_A_GRAMMAR
    is_link = fact.is_lacking is None
    if is_link and (has_grammar or "author" in gap.words or not gap.is_distinct):
        return _Certainty.UNLIKELY  # It may be a journal's or a person's page.
    if _announces(gap.heading, fact):
        return _Certainty.SURE if gap.share(fact.read) >= _FITTING_SHARE else _Certainty.UNLIKELY
    if not is_link and len(gap.entries) < len(gap.everyone) / 2:
        return _Certainty.UNLIKELY
    certainty = fact.judge(gap)
    if certainty == _Certainty.UNLIKELY or gap.has_verdicts():
        return _Certainty.UNLIKELY
    if _PRIVATE.search(gap.words) or has_grammar:
        return _Certainty.DOUBTFUL
    return certainty


def _no_column(field: str) -> str:
    return f'columns: {{{field}: ""}}'


def _note_guess(heading: str, field: str, line: int, document: Document) -> None:
    advice = f"if that is wrong, give the source the option {_no_column(field)}"
    document.report(line, f"'{heading}' is read as {field}, going by what it holds; {advice}", "note")


def _read_publisher_as_venue(entries: Sequence[Entry], document: Document) -> None:
    """Move the publisher to the venue, where the papers have none and it names more venues than publishing houses."""
    if chooses(document.columns, "venue") or chooses(document.columns, "publisher"):
        return
    published = [entry for entry in entries if "publisher" in entry.fields and "spare" in entry.fields]
    lacking = [entry for entry in published if _lacks_venue(entry.fields)]
    if len(lacking) <= len(published) / 2 or document.format == "bibtex":
        return
    names = [_text(entry.fields["publisher"]) for entry in spread(lacking)]
    venues = [name for name in names if _is_venue(name, document)]
    houses = [name for name in names if names_a_publisher(name) and name not in venues]
    if len(venues) <= max(len(houses), len(names) / 10):
        return
    for entry in lacking:
        name = _text(entry.fields["publisher"])
        if _read_venue(name) and (_is_venue(name, document) or not names_a_publisher(name)):
            entry.fields["venue"] = entry.fields.pop("publisher")
    _note_guess("publisher", "venue", lacking[0].line, document)
