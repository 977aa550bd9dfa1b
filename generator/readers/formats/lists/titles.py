"""Finds the stretches of an entry that could be its title, and scores them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.readers.formats.lists.bylines import KIND_OF_WORK, byline_at, names_filling, person_in
from generator.readers.formats.lists.decorations import PlainLine
from generator.readers.formats.lists.places import HAN, PlaceParser
from generator.readers.formats.markup.blocks import GAP, UNFINISHED, Span, word_count

# How far each way of setting off a title is trusted, other things being equal. A cited title follows its authors,
# and a named one follows a method's name and a colon.
_TRUST = {"quoted": 1.0, "link": 0.98, "bold": 0.96, "italic": 0.85, "cited": 0.82, "plain": 0.8, "named": 0.78}
_LABELLED = 1.5  # For one that follows "Title:".
TitlePattern = tuple[str, bool, bool]
_NAMED, _PLAIN = ("named", False, False), ("plain", False, False)
_BY_LENGTH = (0.0, 0.35, 0.6, 0.85)  # The score of a title of so many words. More make it 1.
_QUOTED = re.compile(
    r"""(?<!\w)(?:["“]|'')(.{3,400}?)(?:["”]|'')(?!\w)|《([^《》]{2,200})》|(?<=\) )['‘](.{3,400}?)['’](?=[,.])"""
)
_NAME_AND_COLON = re.compile(r"[^:]{1,30}: +")
_NOTHING_MORE = re.compile(rf"[ .]*(?:$|[(\[{GAP}])")
_GOES_ON = re.compile(r" ?[a-z]{2}|:? [A-Za-z]+ [A-Za-z]")
_REMARK = re.compile(
    r"^(?:(?:This|These|It|Here|There) (?:is|are|was|\w+ (?:is|are|\w+s))|We|I|Please|If you|Feel free|Note|Also"
    r"|In this|See also|Thanks|For more|Check out"
    r"|(?:\w+ )?(?:[Vv]ersion|[Pp]ublished|[Aa]ppeared) (?:in|at|as|of))"
    r" [a-z\d]| (?:in|the|an?|of|at|by|and|see)$| can be found (?:at|in|here)|^Welcome to "
)

_OPENING = re.compile(
    rf"(?:[\s,.:;|/–—>*+《-]|\[\d{{1,4}}\]|\(?\d{{1,4}}[.)、](?!\d)|\[[ xX]\]|\d{{4}} (?=[(\[])|{GAP})*"
)
_TAG = re.compile(r"\[[^\[\]]{1,80}\]|【[^【】]{1,60}】|\([^()]{1,40}\)(?=[\s:,.(\[])")
_CHINESE_REMARK = re.compile(r"(?=[^：]*[\u4e00-\u9fff])[^：\[]{2,60}：(?= ?[A-Za-z])")
_FIRST_WORDS = re.compile(r"[^:,|]{2,24}?(?=[:,|] | [-–—|] )|\d[\d./-]{5,9}(?= )")
# "ICML'20 Finding Mice" opens with its venue, but "ICDAR 2019 Competition on Owls" with its subject.
DATED_VENUE = re.compile(
    r"(?:\d{6,8} |and )?(?:IEEE |ACM )?(?P<venue>[A-Za-z&]+(?:['’-]| ?20)\d\d)(?: (?i:workshop|oral|spotlight))?"
    r"(?= (?!(?i:task|shared|challenge|competition|track|tutorial|workshop)\b))"
)
_NAME_AND_YEAR = re.compile(r" [A-Z][^.:]{1,60} \((?:19|20)\d\d\)")
_AFTER_NAME = re.compile(r"""\s*[-–—|,]\s+\S|:?\s+["“]|\s+[A-Z]\S* \S+ \S""")
_BOUNDARY = re.compile(rf"{GAP}|[.?!](?= |$)|[。，（]|[,;](?= )|[(\[【]| [-–—|·/]+ | by (?![a-z])| (?=[\u4e00-\u9fff])")
_ABBREVIATION = re.compile(r"(?i)(?:\b(?:vs?|e\.g|i\.e|etc|no|st|dr|mr|mrs|inc|vol|[a-z])|\.\.)$")
_CLAUSE = re.compile(
    rf"[\s(\[（【]*((?:[^{GAP}()\[\]（）【】,;|.]|\.(?! )|(?<=\bJ)\.|(?<=\b\w\w\w)\.(?=,? \d)){{0,200}})"
)
_IN_BRACKETS = re.compile(rf"(?P<inside>[^)\]）】]*).?(?P<beyond>[^.,(\[{GAP}]*)")
_YEAR_NEXT = re.compile(r"\s*[(,]\s*(?:19|20)\d\d\b")
_IN_VENUE = re.compile(r" (?:[a-z]+ ){0,2}(?:in|at) [A-Z][^,.:]{0,90}\b(?:19|20)\d\d\b")
_LONGEST_TITLE = 600
_MOST_TAGS = 8
_MOST_USUAL_WORDS, _MOST_WORDS = 27, 45


class TitleSpan(NamedTuple):
    score: float
    marking: str  # A key of _TRUST.
    line: int  # Its place among the entry's lines.
    start: int
    end: int
    is_han: bool  # In Chinese or Japanese.

    @property
    def pattern(self) -> TitlePattern:
        """How it is marked, whether it is below the entry's first line, and its script. Neighbours share this."""
        return self.marking, self.line > 0, self.is_han

    @property
    def position(self) -> tuple[int, int, int]:
        return self.line, self.start, self.end


def title_candidates(lines: Sequence[PlainLine], parser: PlaceParser) -> list[TitleSpan]:
    """Returns the possible titles in an entry's first three lines and in those labelled as titles, best first."""
    found = []
    weight = 1.0  # A good title in one line counts against those in later lines.
    worded = [(index, line) for index, line in enumerate(lines) if line.has_words]
    for position, (index, line) in enumerate(worded):
        is_labelled = line.field_name == "title"
        if not is_labelled and (line.field_name or position >= 3 or person_in(line.text)):
            continue
        best = 0.0
        for score, marking, start, end in _scored_stretches(line, parser):
            is_han = bool(HAN.search(line.text, start, end))
            found.append(TitleSpan(score * (_LABELLED if is_labelled else weight), marking, index, start, end, is_han))
            best = max(best, score * weight)
        weight *= 1 - 0.5 * min(best, 1)
    return sorted((title for title in found if title.score), reverse=True)


def best_title(titles: Sequence[TitleSpan], shares: dict[TitlePattern, float]) -> TitleSpan:
    return max(titles, key=lambda title: title.score * (0.15 + shares.get(title.pattern, 0)))


def stands_alone(title: TitleSpan, lines: Sequence[PlainLine]) -> bool:
    """Whether nothing follows it on its line but links and brackets."""
    return bool(_NOTHING_MORE.match(lines[title.line].text, title.end))


def with_subtitle(title: TitleSpan, lines: Sequence[PlainLine], parser: PlaceParser) -> TitleSpan:
    """Extends a title over a second sentence that fills its line: "Owls by Design. Calls in Old Forests"."""
    line = lines[title.line]
    if title.marking != "plain" or stands_alone(title, lines):
        return title
    whole = title._replace(end=end_of_title(line, title.start, len(line.text), parser, is_marked=True))
    rest = line.text[title.end : whole.end]
    words = re.findall(r"\w{5,}", rest)
    is_subtitle = len(words) > 1 and not any(map(str.islower, words)) and not names_filling(rest)
    return whole if is_subtitle and stands_alone(whole, lines) else title


def pattern_shares(best: Sequence[TitleSpan], wider: dict[TitlePattern, float]) -> dict[TitlePattern, float]:
    """Returns how often each pattern gave the best title. The whole file's shares count as two more entries."""
    votes = Counter(title.pattern for title in best)
    # "**OWL**: Finding Mice" could be one title. A few entries like "**OWL**: Hoot: Finding Mice" settle it for all.
    if votes[_NAMED] > 1 + len(best) / 20 or wider.get(_NAMED, 0) > 0.5:
        votes[_NAMED] += votes.pop(_PLAIN, 0)
    return {pattern: (votes[pattern] + 2 * wider.get(pattern, 0)) / (len(best) + 2) for pattern in {*votes, *wider}}


def _scored_stretches(line: PlainLine, parser: PlaceParser) -> Iterator[tuple[float, str, int, int]]:
    """Yields the score, marking, start and end of each stretch of a line that could be a title."""
    text = line.text
    first = start_of_title(line, 0, len(text), parser)
    byline = byline_at(text, first, len(text))
    cited = start_of_title(line, byline.end, len(text), parser) if byline else first
    stretches = [("plain", first, len(text))]
    if byline and (byline.is_sure or text[byline.end : byline.end + 3].strip()[:1] in (".", "(", ":", ",")):
        stretches.append(("cited", cited, len(text)))
    name = _NAME_AND_COLON.match(text, first)
    after_name = None
    if name and any(span.start <= first and -3 <= span.end - name.end() <= 0 for span in line.spans):
        stretches.append(("named", name.end(), len(text)))
        after_name = byline_at(text, name.end(), len(text))
    stretches += _marked_stretches(line, first)

    for marking, start, end in stretches:
        is_marked = marking not in ("plain", "cited", "named")
        if is_marked:
            start = start_of_title(line, start, end, parser, is_marked)
        limit = end + text.startswith(".", end)
        end = end_of_title(line, start, end, parser, is_marked or line.field_name == "title")
        score = _score_words(text, start, end, limit, is_marked, parser) * _TRUST[marking]
        if start > cited and word_count(text[cited:start]) > (0 if marking == "italic" else 2):
            score *= 0.6  # Something else was said first.
        if is_marked and word_count(text[start:end]) < 4 and _GOES_ON.match(text, end):
            score *= 0.8  # It is only the first words.
        if not is_marked and any(start < link.start < end for link in line.styled("link")):
            score *= 0.5  # A sentence that mentions something.
        if not is_marked and re.search('(?:^|, )["“].{12,}(?:["”]$|[.,]["”] )', text[start:end]):
            score *= 0.1  # What is quoted is the title.
        if marking == "plain" and after_name and after_name.is_sure and after_name.end >= end - 1:
            score *= 0.3  # A method's name, then the authors.
        if marking == "named" and _NAME_AND_COLON.match(text, start):
            score *= 1.1  # The title brings a name of its own, so the first is the keeper's.
        if marking == "cited" and byline and not byline.is_sure:
            score *= 0.9
        yield score, marking, start, end


def _marked_stretches(line: PlainLine, first: int) -> Iterator[tuple[str, int, int]]:
    """Yields the first few quotations, links, bold and italic spans, but none that ends long before `first`."""
    for quote in islice(_QUOTED.finditer(line.text, 0, 2000), 2):
        yield "quoted", *quote.span(quote.lastindex or 0)
    for style in ("link", "bold", "italic"):
        spans = [span for span in line.styled(style) if span.end > first - 40]
        for span in spans[:4]:
            yield style, span.start, span.end


def _score_words(text: str, start: int, end: int, limit: int, is_marked: bool, parser: PlaceParser) -> float:
    """Scores how much a stretch reads like a title. Names that start with it may run on to `limit`."""
    title = text[start:end]
    count, place = word_count(title), parser.place(title)
    if not any(map(str.isalpha, title)) or count > _MOST_WORDS or (place and place.is_sure):
        return 0
    if _REMARK.search(title):
        return 0.4 if is_marked else 0.1
    score = 1.0
    if count < len(_BY_LENGTH):
        score = _BY_LENGTH[count]
    elif count > _MOST_USUAL_WORDS:
        score = 0.5
    byline = byline_at(text, start, limit)
    if byline:
        is_all_names = byline.end >= end - 1
        if byline.is_sure and is_all_names:
            return 0 if re.search("[,.]", title) else 0.05  # "Owl Calls and Mouse Trails" could be two names.
        if byline.is_sure and re.search("[.:]", text[byline.end - 1 : byline.end + 1]):
            return 0
        opens_with_names = text.startswith(",", byline.end)
        if is_all_names or (opens_with_names and byline.is_sure):
            score *= 0.7
        elif opens_with_names and not is_marked:
            score *= 0.85
    if title.split()[0].islower():
        score *= 0.6
    if place:
        score *= 0.7
    return score


def start_of_title(line: PlainLine, start: int, end: int, parser: PlaceParser, is_marked: bool = False) -> int:
    """Finds where a title starts, past any number, date, venue or short name in brackets."""
    text = line.text
    for _ in range(_MOST_TAGS):
        opening = _OPENING.match(text, start, end)
        if opening:
            start = opening.end()
        tag = _TAG.match(text, start, end) or _CHINESE_REMARK.match(text, start, min(end, start + 80))
        lead = _FIRST_WORDS.match(text, start, end)
        span = venue = None
        if not is_marked:
            venue = DATED_VENUE.match(text, start, end)
            span = next((span for span in line.spans if span.start <= start < span.end), None)
        if tag and (word_count(tag[0]) < 5 or word_count(text[tag.end() : end][:80]) > 2):
            start = tag.end()
        elif span and _is_tag(span, text[start : span.end], text[span.end : min(end, span.end + 80)], parser):
            start = min(span.end, end)
        elif venue and parser.is_opening_venue(venue["venue"]):
            start = venue.end()
        elif lead and _is_dated_tag(lead[0], parser):
            start = lead.end()
        else:
            break
    return start


def _is_dated_tag(text: str, parser: PlaceParser) -> bool:
    """Whether opening words give a date, or a known venue with its year. Those of "Owl GAN (2017)" do not."""
    if re.fullmatch(r"(?:19|20)\d\d-[A-Z]\S+", text):
        return True
    name, bracket, _ = text.partition(" (")
    return bool(re.search(r"\d\d", text)) and parser.is_place(name if bracket else text)


def _is_tag(span: Span, text: str, after: str, parser: PlaceParser) -> bool:
    """Whether styled words are a venue or a method's name, set before the title: "**OWL** - Finding Mice"."""
    is_name = word_count(text) < 3 and not text.rstrip().endswith(":") and bool(_AFTER_NAME.match(after))
    return is_name or parser.is_place(text) or (span.style == "code" and not after.startswith(":"))


def end_of_title(line: PlainLine, start: int, end: int, parser: PlaceParser, is_marked: bool) -> int:
    """Finds where a title ends. A marked one, as by bold type, ends early only at a clear venue, date or byline."""
    text, end = line.text, min(end, start + _LONGEST_TITLE)
    marks = {span.start: "" for span in line.spans if start < span.start < end and not text[span.start - 1].isalnum()}
    styled = set(marks)
    marks |= {found.start(): found[0] for found in _BOUNDARY.finditer(text, start + 1, end)}
    for position, mark in sorted(marks.items()):
        before, after = text[start:position], text[position + len(mark) : end]
        is_styled_aside = mark == "(" and position + 1 in styled
        ends_plain = not is_marked and (is_styled_aside or _ends_plain_title(before, mark, after))
        if mark == GAP or ends_plain or _details_begin(before, mark, after, parser):
            end = position + (mark in ("?", "!"))
            break
    return start + len(text[start:end].rstrip(f" .,;:-–—|([》{GAP}").removesuffix(".pdf"))


def _ends_plain_title(before: str, mark: str, after: str) -> bool:
    if mark in (".", "。"):
        return not _ABBREVIATION.search(before[-6:])
    if mark in ("[", "【"):
        return before.endswith(" ")
    if mark == ",":  # A venue that the table lacks, then its year: ", Applied Owl Science, 2019".
        clause = _clause(after)
        is_short = clause.startswith("J. ") or (word_count(clause) < 4 < word_count(before))
        return bool(_IN_VENUE.match(after) or (is_short and _YEAR_NEXT.match(after, len(clause) + 1)))
    words = after.split(GAP)[0].split()
    is_comment = len(words) > 3 and sum(word.islower() for word in words) > 0.6 * len(words) and word_count(before) > 2
    return mark.strip() in ("|", "·") or (is_comment and mark.strip() in ("-", "–", "—", "--"))


def _details_begin(before: str, mark: str, after: str, parser: PlaceParser) -> bool:
    if mark in (".", "?", "!") and _NAME_AND_YEAR.match(after) and not _ABBREVIATION.search(before[-6:]):
        return True
    is_translation = mark == " " and word_count(before) > 3 and len(HAN.findall(after)) > 5 and not HAN.search(before)
    if is_translation or re.match(KIND_OF_WORK, mark + after[:6]):
        return True
    clause = _clause(after)
    brackets = mark in ("(", "（", "[", "【") and _IN_BRACKETS.match(after)
    if brackets:
        inside = brackets["inside"]
        is_translation = bool(HAN.search(inside)) and not HAN.search(before)
        is_aside = is_translation or inside.startswith("@") or inside.lower() in ("paper", "pdf")
        if is_aside or (re.search(r"\d{4}", inside) and (parser.place(inside) or parser.leading_place(inside))):
            return True
        if word_count(brackets["beyond"]) > 1 and not re.search(r"\d\d", clause):
            return False  # The title goes on.
    place = parser.place(clause)
    if place and (place.is_sure or (word_count(clause) < 6 and mark not in ("?", "!", "", " by "))):
        return True
    byline = byline_at(after, len(after) - len(after.lstrip()), len(after))
    if not byline or byline.is_sure:
        return bool(byline)
    # Two capitalised words are a sole author only before a date, or as a line's last words in another style.
    rest = after[byline.end :]
    is_dated = rest[:2] in (", ", " (") and re.search(r"\d\d", _clause(rest[1:])) and parser.place(_clause(rest[1:]))
    is_apart = is_dated or not (mark or rest.strip() or UNFINISHED.search(before))
    return word_count(before) > 2 and [name.count(" ") for name in byline.names] == [1] and bool(is_apart)


def _clause(text: str) -> str:
    found = _CLAUSE.match(text)
    return found[1].strip() if found else ""
