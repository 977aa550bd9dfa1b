"""Everything in an entry besides its title: authors, venue, date, links, and the keeper's comment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.model.link import make_link
from generator.readers.formats.markdown_list import labels
from generator.readers.formats.markdown_list.bylines import byline_at, names_filling
from generator.readers.formats.markdown_list.facts import Facts, Place, venue_name
from generator.readers.formats.markdown_list.furniture import Bare, Target
from generator.readers.formats.markdown_list.lines import GAP, size
from generator.readers.formats.markdown_list.titles import Title

_FILLER = re.compile(rf"""(?:[\s,.:;|/·•"“”《》)\]）】–—*\\{GAP}-]|[Bb]y |\[\d+\]|\[[ xX]\])*""")
_PHRASE = re.compile(
    rf"[(\[（【](?P<aside>(?:[^()\[\]（）【】]|\([^()]{{0,80}}\)){{0,400}})[)\]）】]"
    rf"|(?:(?! [-–—] )(?:[^{GAP}(\[（【|·;.]|\.(?! [^\d])|(?<=\b[A-Z])\.|(?<=Proc|Conf|rans|Tech)\.|(?<=Int)\.))+|."
)
_OWN_VOICE = re.compile(r"\b(?:[Ww]e|[Oo]ur)\b")
_SCHOLARLY = re.compile(
    r"(?i)\.pdf$|/(?:doi|abs|papers?|articles?|publications?|pubs?|proceedings|presentation)/\w|eprint|citeseer|jstor"
)
_LINK_WORD = re.compile(r"(?i)^(?:paper|pdf)\W+")
_MOST_PHRASES = 40
_ABSTRACT_WORDS = 50
_NOTHING = re.compile(r"(?i)\W*(?:n/?a|none|null|tb[ad]|coming soon|and|in|etc)?\W*")


@dataclass(slots=True)
class Details:
    title: str = ""
    authors: list[str] | str = ""
    possible_authors: list[str] = field(default_factory=list)  # Names, if the neighbouring entries have authors.
    places: list[Place] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    abstract: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    others: dict[str, Any] = field(default_factory=dict)

    @property
    def has_paper_link(self) -> bool:
        return any(map(_is_paper_link, self.targets)) or any(place.arxiv or place.doi for place in self.places)

    @property
    def evidence(self) -> int:
        """Two or more show a paper."""
        has_venue = any(place.venue and place.is_sure for place in self.places)
        is_dated = any(place.date for place in self.places)
        return 2 * self.has_paper_link + has_venue + is_dated + bool(self.authors) + 2 * bool(self.abstract)


def details_of(lines: Sequence[Bare], title: Title | None, facts: Facts) -> Details:
    details = Details()
    for index, line in enumerate(lines):
        # A link called "arXiv" says where the paper can be had, not that it appeared nowhere else.
        asides = [
            _LINK_WORD.sub("", aside)
            for aside in line.asides
            if not labels.is_link_label(aside) or re.search(r"\d", aside)
        ]
        details.places += [place for place in map(facts.place, asides) if place and place.is_sure]
        if line.images:
            details.others.setdefault("image", line.images[0])
        if title and index == title.line:
            details.title = " ".join(line.text[title.start : title.end].split())
            over = [link for link in line.styled("link") if link.start < title.end and link.end > title.start]
            details.targets[:0] = [Target("url", link.url) for link in over[:1] if link.url[:1] not in ("", "#")]
            _read_phrases(details, line, 0, title.start, facts, comments=False)
            _read_phrases(details, line, title.end, len(line.text), facts)
        elif line.has_words and line.field_name:
            _read_field(details, line, facts)
        elif details.abstract and size(line.text) > 8 and not line.targets and not line.styled("link"):
            details.abstract.append(wording(line))
        elif line.has_words:
            _read_phrases(details, line, 0, len(line.text), facts, comments=not title or index > title.line)
        details.targets += line.targets
    return details


def wording(line: Bare, start: int = 0, end: int | None = None) -> str:
    """Part of a line, with its links written as in Markdown."""
    end = len(line.text) if end is None else end
    parts = []
    for link in line.styled("link"):
        if start <= link.start and link.end <= end and re.match("https?://", link.url):
            parts += [line.text[start : link.start], f"[{line.text[link.start : link.end].strip()}]({link.url})"]
            start = link.end
    return " ".join("".join([*parts, line.text[start:end]]).split()).strip(" ,;:|·")


def _read_field(details: Details, line: Bare, facts: Facts) -> None:
    name, text = line.field_name, " ".join(line.text.split())
    if _NOTHING.fullmatch(text):
        return
    if name == "abstract":
        details.abstract.append(wording(line))
    elif name == "note" and facts.is_place(text.partition(". ")[0]):
        _read_phrases(details, line, 0, len(line.text), facts)
    elif name == "note":
        details.notes.append(wording(line))
    elif name == "authors":
        byline = byline_at(text, 0, len(text))
        details.authors = byline.names if byline and byline.end >= len(text) - 1 else text
    elif name in ("venue", "date"):
        details.places.append(facts.labelled_place(text, is_venue=name == "venue"))
        details.targets += [Target("url", link.url) for link in line.styled("link") if link.url]
    elif name == "ignored":
        _take_links(details, line, 0, len(line.text))
    elif name != "title":
        details.others.setdefault(str(name), text)


def _read_phrases(details: Details, line: Bare, start: int, end: int, facts: Facts, comments: bool = True) -> None:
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
        place = facts.place(said)
        if not (details.authors or (place and place.is_sure and not re.search(r"et al|,.*,", said))):
            limit = inner[1] if phrase["aside"] else end
            after = _read_byline(details, text, inner, limit, is_alone=not place)
            if after:
                if phrase["aside"]:
                    _read_phrases(details, line, after, limit, facts)
                start = stop if phrase["aside"] else after
                continue
        if place and not place.is_sure and any(known.date for known in details.places) and _has_small_word(said):
            place = None  # A remark that mentions a year.
        if place or _is_venue_before_year(said, text[stop:end], details):
            details.places.append(place or Place(venue_name(said), is_sure=False))
            _take_links(details, line, start, stop)
        elif _is_only_links(line, *inner):
            _take_links(details, line, start, stop)
        elif not comments or _NOTHING.fullmatch(said) or not any(map(str.isalpha, said)) or said.startswith("@"):
            pass
        elif any(span.start <= inner[0] < span.end for span in line.styled("code")):
            tags = [text[tag.start : tag.end] for tag in line.styled("code") if tag.start < stop and tag.end > start]
            details.keywords += tags
        elif phrase["aside"]:
            details.notes.append(wording(line, *inner))
        else:
            stop = _read_comment(details, line, start, stop, end)
        start = stop
    details.notes += filter(None, [wording(line, start, end)])


def _read_byline(details: Details, text: str, phrase: tuple[int, int], end: int, is_alone: bool) -> int | None:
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


def _is_venue_before_year(said: str, rest: str, details: Details) -> bool:
    """In a citation, whatever stands between the title and the year is the venue."""
    is_next = re.match(r"[\s.,]*(?:[\d.:() -]{0,20}[(, ])?(?:19|20)\d\d\b", rest)
    return bool(is_next) and said[:1].isupper() and size(said) < 16 and not any(p.venue for p in details.places)


def _has_small_word(text: str) -> bool:
    return any(word.islower() and len(word) > 3 for word in text.split())


def _read_comment(details: Details, line: Bare, start: int, stop: int, end: int) -> int:
    """A sentence runs on to the line's end or its row of links, whatever years and names it mentions."""
    if size(line.text[start:stop]) > 4 or size(line.text[start:end].split(GAP)[0]) > 8:
        stop = end
    text = wording(line, start, stop)
    is_abstract = start == 0 and size(text) >= _ABSTRACT_WORDS and _OWN_VOICE.search(text)
    (details.abstract if is_abstract else details.notes).append(text)
    return stop


def _is_only_links(line: Bare, start: int, end: int) -> bool:
    links = [link for link in line.styled("link") if link.start < end and link.end > start]
    linked = sum(size(line.text[link.start : link.end]) for link in links)
    return bool(links) and linked >= size(line.text[start:end])


def _take_links(details: Details, line: Bare, start: int, end: int) -> None:
    for link in line.styled("link"):
        is_new = link.url[:1] not in ("", "#") and all(link.url != known.url for known in details.targets)
        if link.start < end and link.end > start and is_new:
            label = line.text[link.start : link.end].strip(" []()")
            is_short = size(label) < 5
            details.targets.append(
                Target((is_short and labels.link_field(label)) or "links", link.url, label * is_short)
            )


def _is_paper_link(target: Target) -> bool:
    if target.field not in ("url", "pdf", "links"):
        return False
    if target.label and labels.link_field(target.label) in ("url", "pdf"):
        return True
    link = make_link(target.url)
    is_page = link is not None and link.kind in ("paper", "pdf") and link.url.rstrip("/").count("/") > 2
    return is_page or bool(_SCHOLARLY.search(target.url))
