"""Reads what an entry says around its title (authors, venue, date, links, comments) and turns that into fields."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.model.addresses import NESTING
from generator.model.link import make_link
from generator.readers.entry import Fields
from generator.readers.formats.lists.bylines import OTHERS, byline_at, loose_names, names_filling
from generator.readers.formats.lists.decorations import LinkTarget, PlainLine, is_link_label, link_field
from generator.readers.formats.lists.markup import GAP, word_count
from generator.readers.formats.lists.places import Place, PlaceParser, venue_name
from generator.readers.formats.lists.titles import TitleSpan

_SCHOLARLY = re.compile(
    r"(?i)\.pdf$|/(?:doi|abs|papers?|articles?|publications?|pubs?|proceedings|presentation)/\w|eprint|citeseer|jstor"
)

_LINK_WORD = re.compile(r"(?i)^(?:paper|pdf)\W+")

_FILLER = re.compile(rf"""(?:[\s,.:;|/·•"“”《》)\]）】–—*\\{GAP}-]|[Bb]y |\[\d+\]|\[[ xX]\])*""")
_PHRASE = re.compile(
    rf"[(\[（【](?P<aside>(?:[^()\[\]（）【】]|\([^()]{{0,80}}\)){{0,400}})[)\]）】]"
    rf"|(?:(?! [-–—] )(?:[^{GAP}(\[（【|·;.]|\.(?! [^\d])|(?<=\b[A-Z])\.|(?<=Proc|Conf|rans|Tech)\.|(?<=Int)\.))+|."
)
_OWN_VOICE = re.compile(r"\b(?:[Ww]e|[Oo]ur)\b")
_MOST_PHRASES = 40
_ABSTRACT_WORDS = 50
NOTHING = re.compile(r"(?i)\W*(?:n/?a|none|null|tb[ad]|coming soon|and|in|etc|more)?\W*|\w+ ?:")


@dataclass(slots=True)
class EntryDetails:
    title: str = ""
    authors: list[str] | str = ""
    possible_authors: list[str] = field(default_factory=list)  # Names, if the neighbouring entries have authors.
    places: list[Place] = field(default_factory=list)
    targets: list[LinkTarget] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    abstract: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    others: dict[str, Any] = field(default_factory=dict)

    @property
    def has_paper_link(self) -> bool:
        return any(map(is_paper_link, self.targets)) or any(place.arxiv or place.doi for place in self.places)

    @property
    def evidence(self) -> int:
        """Two or more show a paper."""
        has_venue = any(place.venue and place.is_sure for place in self.places)
        is_dated = any(place.date for place in self.places)
        return 2 * self.has_paper_link + has_venue + is_dated + bool(self.authors) + 2 * bool(self.abstract)


def is_paper_link(target: LinkTarget) -> bool:
    if target.field not in ("url", "pdf", "links"):
        return False
    if target.label and link_field(target.label) in ("url", "pdf"):
        return True
    if "slides/" in target.url:
        return False
    link = make_link(target.url)
    is_page = link is not None and link.kind in ("paper", "pdf") and link.url.rstrip("/").count("/") > 2
    return is_page or bool(_SCHOLARLY.search(target.url))


def details_of(lines: Sequence[PlainLine], title: TitleSpan | None, parser: PlaceParser) -> EntryDetails:
    details = EntryDetails()
    for index, line in enumerate(lines):
        # A link called "arXiv" says where the paper can be had, not that it appeared nowhere else.
        asides = [
            _LINK_WORD.sub("", aside) for aside in line.asides if not is_link_label(aside) or re.search(r"\d", aside)
        ]
        details.places += [place for place in map(parser.place, asides) if place and place.is_sure]
        if line.images:
            details.others.setdefault("image", line.images[0])
        if title and index == title.line:
            details.title = " ".join(line.text[title.start : title.end].split())
            over = [link for link in line.styled("link") if link.start < title.end and link.end > title.start]
            details.targets[:0] = [LinkTarget("url", link.url) for link in over[:1] if link.url[:1] not in ("", "#")]
            read_phrases(details, line, 0, title.start, parser, comments=False)
            read_phrases(details, line, title.end, len(line.text), parser)
        elif line.has_words and line.field_name:
            _read_field(details, line, parser)
        elif details.abstract and word_count(line.text) > 8 and not line.targets and not line.styled("link"):
            details.abstract.append(wording(line))
        elif not details.authors and _is_italic(line) and (names := loose_names(line.text)):
            byline = byline_at(line.text, 0, len(line.text))
            if byline and byline.is_sure and byline.end >= len(line.text.rstrip(f" .{GAP}")):
                details.authors = byline.names
            else:
                details.possible_authors = names
        elif line.has_words:
            read_phrases(details, line, 0, len(line.text), parser, comments=not title or index > title.line)
        details.targets += line.targets
    return details


def _is_italic(line: PlainLine) -> bool:
    return any(word_count(line.text[span.start : span.end]) == word_count(line.text) for span in line.styled("italic"))


def _read_field(details: EntryDetails, line: PlainLine, parser: PlaceParser) -> None:
    name, text = line.field_name, " ".join(line.text.split())
    if NOTHING.fullmatch(text):
        return
    if name == "abstract":
        details.abstract.append(wording(line))
    elif name == "note" and parser.is_place(text.partition(". ")[0]):
        read_phrases(details, line, 0, len(line.text), parser)
    elif name == "note":
        details.notes.append(wording(line))
    elif name == "authors":
        byline = byline_at(text, 0, len(text))
        details.authors = byline.names if byline and byline.end >= len(text) - 1 else text
    elif name in ("venue", "date"):
        details.places.append(parser.labelled_place(text, is_venue=name == "venue"))
        details.targets += [LinkTarget("url", link.url) for link in line.styled("link") if link.url]
    elif name == "ignored":
        take_links(details, line, 0, len(line.text))
    elif name != "title":
        details.others.setdefault(str(name), text)


def wording(line: PlainLine, start: int = 0, end: int | None = None) -> str:
    """Part of a line, with its links written as in Markdown."""
    end = len(line.text) if end is None else end
    parts = []
    for link in line.styled("link"):
        if start <= link.start and link.end <= end and re.match("https?://", link.url):
            parts += [line.text[start : link.start], f"[{line.text[link.start : link.end].strip()}]({link.url})"]
            start = link.end
    return " ".join("".join([*parts, line.text[start:end]]).split()).strip(" ,;:|·")


def read_phrases(
    details: EntryDetails, line: PlainLine, start: int, end: int, parser: PlaceParser, comments: bool = True
) -> None:
    text = line.text
    edges = sorted({edge for span in line.spans for edge in span[:2] if span.style != "link"})
    for _ in range(_MOST_PHRASES):
        if (filler := _FILLER.match(text, start, end)) and (start := filler.end()) >= end:
            return
        phrase = _PHRASE.match(text, start, end)
        assert phrase
        stop = phrase.end() if phrase["aside"] else next((e for e in edges if start < e < phrase.end()), phrase.end())
        inner = phrase.span("aside") if phrase["aside"] else (start, stop)
        said = text[slice(*inner)].strip()
        place = parser.place(said)
        is_tag = text[start] == "[" and not comments and " et al" not in said
        if not (details.authors or is_tag or (place and place.is_sure and not re.search(r"et al|,.*,", said))):
            limit = inner[1] if phrase["aside"] else end
            after = _read_byline(details, text, inner, limit, is_alone=not place)
            if after:
                if phrase["aside"]:
                    read_phrases(details, line, after, limit, parser)
                start = stop if phrase["aside"] else after
                continue
        if place and _is_remark(place, details, bool(phrase["aside"]), parser):
            place = None
        if place or _is_venue_before_year(said, text[stop:end], details):
            details.places.append(place or Place(venue_name(said), is_sure=False))
            take_links(details, line, start, stop)
        elif _is_only_links(line, *inner):
            take_links(details, line, start, stop)
        elif not comments or NOTHING.fullmatch(said) or not any(map(str.isalpha, said)) or said.startswith("@"):
            pass
        elif any(span.start <= inner[0] < span.end for span in line.styled("code")):
            tags = [text[tag.start : tag.end] for tag in line.styled("code") if tag.start < stop and tag.end > start]
            details.keywords += tags
        elif phrase["aside"]:
            details.notes.append(wording(line, *inner))
        else:
            stop = _read_comment(details, line, start, stop, _start_of_closing_venue(line, stop, end, parser))
        start = stop
    details.notes += filter(None, [wording(line, start, end)])


def _read_byline(details: EntryDetails, text: str, phrase: tuple[int, int], end: int, is_alone: bool) -> int | None:
    """Where the authors end, if they start with this phrase."""
    byline = byline_at(text, phrase[0], end)
    said = text[slice(*phrase)]
    whole = names_filling(said) or names_filling(said.rpartition(",")[0] if said.rstrip()[-1:].isdigit() else "")
    if whole and (not byline or len(whole.names) > len(byline.names)):
        byline = whole._replace(end=phrase[0] + whole.end)
    if not byline:
        return None
    if byline.is_sure:
        details.authors = byline.names
        return byline.end
    if details.possible_authors or not (is_alone or text[byline.end : byline.end + 1] in ",."):
        return None
    details.possible_authors = byline.names
    return byline.end


def _is_venue_before_year(said: str, rest: str, details: EntryDetails) -> bool:
    """In a citation, whatever stands between the title and the year is the venue."""
    is_next = re.match(r"[\s.,]*(?:[\d.:() -]{0,20}[(, ])?(?:19|20)\d\d\b", rest)
    return bool(is_next) and said[:1].isupper() and word_count(said) < 16 and not any(p.venue for p in details.places)


def _is_remark(place: Place, details: EntryDetails, is_aside: bool, parser: PlaceParser) -> bool:
    """Once an entry has its date, other words beside a year are more likely a remark than a venue."""
    if not (place.venue and any(known.date for known in details.places)) or parser.venues.parse(place.venue).is_known:
        return False
    has_small_word = any(word.islower() and len(word) > 3 for word in place.venue.split())
    return (has_small_word and not place.is_sure) or (is_aside and any(known.venue for known in details.places))


def _start_of_closing_venue(line: PlainLine, start: int, end: int, parser: PlaceParser) -> int:
    """A venue in italics after a line's last sentence is no part of that sentence."""
    for span in line.styled("italic")[-1:]:
        is_last = start <= span.start < end and not word_count(line.text[span.end : end])
        if (
            is_last
            and line.text[: span.start].rstrip().endswith(".")
            and parser.is_place(line.text[span.start : span.end])
        ):
            return span.start
    return end


def _read_comment(details: EntryDetails, line: PlainLine, start: int, stop: int, end: int) -> int:
    """A sentence runs on to the line's end or its row of links, whatever years and names it mentions."""
    if word_count(line.text[start:stop]) > 4 or word_count(line.text[start:end].split(GAP)[0]) > 8:
        stop = end
    text = wording(line, start, stop)
    is_abstract = start == 0 and word_count(text) >= _ABSTRACT_WORDS and _OWN_VOICE.search(text)
    (details.abstract if is_abstract else details.notes).append(text)
    return stop


def _is_only_links(line: PlainLine, start: int, end: int) -> bool:
    links = [link for link in line.styled("link") if link.start < end and link.end > start]
    linked = sum(word_count(line.text[link.start : link.end]) for link in links)
    return bool(links) and linked >= word_count(line.text[start:end])


def take_links(details: EntryDetails, line: PlainLine, start: int, end: int) -> None:
    for link in line.styled("link"):
        is_new = link.url[:1] not in ("", "#") and all(link.url != known.url for known in details.targets)
        if link.start < end and link.end > start and is_new:
            label = line.text[link.start : link.end].strip(" []()")
            is_short = word_count(label) < 5
            details.targets.append(LinkTarget((is_short and link_field(label)) or "links", link.url, label * is_short))


def fields_of(details: EntryDetails, inherited: Sequence[Place], categories: Sequence[str]) -> Fields:
    places = [*details.places, *inherited]
    named = [place for place in details.places if place.venue] or [place for place in inherited if place.venue]
    venue = min(named, key=lambda place: (place.venue.lower().startswith("arxiv"), not place.is_sure), default=Place())
    dates = [place.date for place in (*[venue] * (venue in details.places), *places) if place.date]
    year = dates[0][:4] if dates else ""
    others = dict(details.others)
    topic = others.pop("topic", "")
    own = others.pop("categories", "" if categories else topic)
    paths = [NESTING.join(path) for path in (categories, (*categories, own) if own else ()) if path]
    fields: Fields = others | {
        "title": details.title,
        **byline_fields(details.authors),
        "abstract": re.sub(r"(?<![.!?。])\n\n", " ", "\n\n".join(details.abstract)),
        "note": _joined(details.notes),
        "venue": venue.venue,
        "year": year,
        "date": max((date for date in dates if len(date) > 4 and date.startswith(year)), key=len, default=""),
        "categories": paths,
        "in_prose": True,
        "links": [_link(target) for target in details.targets],
    }
    fields.setdefault("keywords", [*details.keywords, topic] if topic and topic != own else details.keywords)
    for name in ("status", "award", "arxiv", "doi"):
        fields.setdefault(name, next(filter(None, (getattr(place, name) for place in places)), ""))
    return {name: value for name, value in fields.items() if value}


def byline_fields(authors: list[str] | str) -> Fields:
    if isinstance(authors, list) and authors[-1:] == [OTHERS]:
        return {"authors": authors[:-1], "et_al_after": len(authors) - 1}
    return {"authors": authors}


def _joined(notes: Sequence[str]) -> str:
    """Separate remarks become sentences of one note."""
    ended = [note if re.search(r"[.!?。:]$", note) else f"{note}." for note in notes[:-1]]
    return " ".join([*ended, *notes[-1:]])


def _link(target: LinkTarget) -> tuple[str, object]:
    """A label is kept where it says more than the link's kind would."""
    if target.field in ("url", "links") and target.url.lower().endswith(".pdf"):
        return "pdf", target.url  # Also one that is kept on GitHub.
    label = target.label.strip()
    is_telling = (
        target.field == "other" or label.lower() == "demo" or (target.field == "links" and not link_field(label))
    )
    if label and is_telling:
        return target.field, [{"url": target.url, "label": label.capitalize() if label.islower() else label}]
    return target.field, target.url
