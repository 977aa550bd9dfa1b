"""Separates a line's wording from its decorations: links such as [code], badges, pictures, emoji and field labels."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from urllib.parse import parse_qs, unquote

from generator.readers.formats.lists.places import PlaceParser
from generator.readers.formats.markup.blocks import GAP, Line, Span, StyledText, word_count

# Each is the name of a link field. The first that a label names wins.
_LINK_WORDS = {
    "other": "slides? posters? blog(?:post)? supp\\w* appendix bib(?:tex)? cite citations? reviews? notes?\\d? summary "
    "docs? documentation leaderboard tweet twitter thread press news models? weights checkpoints? huggingface "
    "hf zhihu 解读 笔记 博客 中文",
    "code": "codes? github git gitlab repo repository implementations? impl software stars? pytorch torch7? tensorflow "
    "tf keras caffe2? mxnet jax matlab python theano chainer paddle(?:paddle)? colab artifacts? 代码 源码 开源代码",
    "video": "videos? youtube talk presentation recording bilibili 视频",
    "data": "data datasets? 数据集?",
    "project": "projects? proj website web site homepage home webpage demo 项目(?:主页)? 主页",
    "pdf": "pdf",
    "url": "papers? arxiv preprint openreview doi abs html publication article acmdl acm ieee springer biorxiv ssrn "
    "eprint report journal book 论文(?:链接|地址|下载链接)? 原文",
    "links": "links? url here page download official unofficial source 链接 地址",
}
_LINK_RULES = {name: re.compile(words.replace(" ", "|")) for name, words in _LINK_WORDS.items()}
_FILLERS = re.compile(
    r"and|or|the|with|version|authors?|3rd|third|party|original|full|short|long|extended|online|open|access|free|v?\d+|"
    r"coming|soon|tech|technical|view|read|on|reading|material|chinese|english|conference|my|our|[a-z]"
)
_FIELD_WORDS = {
    "title": "(?:paper )?title|标题|题目|论文(?:标题|题目|名称)",
    "authors": r"(?:first )?authors?(?:\(s\))?|作者",
    "venue": r"venues?|conference|conf\.?|journal|publisher|published(?: in| at)?|publication|pub\.?|"
    "accepted(?: by| at)?|source|proceedings|会议|期刊|发表|来源",
    "date": r"(?:publish(?:ed)? |publication |release |pub\.? )?(?:date|year|time)|released?|时间|日期|年份",
    "abstract": "abstract|摘要",
    "note": r"notes?|comments?|tl;? ?dr|summary|description|remarks?|highlights?|introduction|intro|takeaways?|"
    "(?:key |main )?(?:ideas?|contributions?)|简介|备注|说明|总结",
    "keywords": "key ?words?|tags?|关键词",
    "categories": "categor(?:y|ies)|类别|分类",
    "topic": "topics?|area|tasks?",
    "award": "awards?",
    "ignored": "ignored|affiliations?|institutes?|institutions?|organi[sz]ations?|机构|单位",
}
_FIELD_RULES = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _FIELD_WORDS.items()), re.I)
_BADGE_HOST = re.compile(r"shields\.io|badgen\.net|badge|awesome\.re|star-history")

EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u2300-\u23ff\u25a0-\u25ff\ufe0f\u200b\u200d\u20e3©•↩]"
    r"|[\u2190-\u21ff\u203c\u2049\u2139]\ufe0f|(?<![A-Za-z0-9]):(?:[a-z][a-z0-9_+-]{1,40}|\+1|100):"
    r"|:[a-z][a-z0-9_]{2,30}:(?![A-Za-z0-9])"
)
_ADDRESS = re.compile(r"https?://(?:[^\s<>()\[\]|，。）\ufffc]|\([^\s()]{0,100}\))++")
_LABEL = re.compile(r"[\s\[(-]{0,9}([^\W\d][\w ;.()/]{0,24}?)[\] ]{0,2}[:：](?!//|\s?\d{4}\.\d{4})")
_WORDS_BEFORE = re.compile(r"(?:^|(?<=[\s\[(|]))(\w+(?: \w+)?)(?: ?[:：]|\]\(?)[\s<]{0,3}$")
_BRACKETED = re.compile(r"[\[(【]([^\[\]()【】]{0,300})[\])】]")
_ICON = re.compile(r"(?i)icon|logo|emoji|\d\dpx|\bnew\.gif|\.svg\b")
_IDENTIFIER = re.compile(r"(?:https?://|www\.|10\.\d{4}|(?i:arxiv|doi):)\S+|\d{4}\.\d{4,5}(?:v\d+)?")
_MID_SENTENCE = re.compile(r"\b(?:in|the|an?|this|of|on|to|by|from|[Ss]ee|with|our|its) $")
_MOST_SPANS = 200  # In one line. Each costs time in proportion to the line's length.


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text)


@lru_cache(maxsize=4096)
def link_field(label: str) -> str | None:
    """The kind of link that any word of a label names."""
    found = words_in(label.lower().replace("hugging face", "huggingface"))
    return next((name for name, rule in _LINK_RULES.items() if any(map(rule.fullmatch, found))), None)


@lru_cache(maxsize=4096)
def is_link_label(text: str) -> bool:
    """Whether it says nothing but what a link is: "Paper", "PyTorch (official)", "Project Page"."""
    named = re.sub(r"(?<=\S) ?\([^()]{0,30}\)?$", "", text)
    found = words_in(named.lower().replace("hugging face", "huggingface"))
    if len(found) > 4 or not (link_field(named) or found[-1:] == ["version"]):
        return False
    is_qualified = len(found) < 4 and found[0] != "the" and found[-1] in ("paper", "pdf", "homepage")
    if found[-1] == "version" or (is_qualified and not named.endswith(".pdf")):
        return True
    return all(link_field(word) or _FILLERS.fullmatch(word) for word in found)


def field_named(label: str) -> str | None:
    found = _FIELD_RULES.fullmatch(label.strip())
    return found.lastgroup if found else None


def is_badge(url: str) -> bool:
    return bool(_BADGE_HOST.search(url))


def badge_texts(url: str) -> list[str]:
    """What a shields.io badge shows, which its address spells as LABEL-MESSAGE-COLOUR."""
    path, _, query = url.partition("?")
    if "/github/stars/" in path:
        return ["GitHub"]
    if "/badge/" not in path or "/badge/dynamic" in path:
        options = parse_qs(query)
        return [*options.get("label", ()), *options.get("message", ())]
    parts = re.split(r"(?<!-)-(?!-)", path.partition("/badge/")[2].removesuffix(".svg"))
    return [unquote(part).replace("--", "-").replace("_", " ") for part in parts[:-1] or parts if part]


class LinkTarget(NamedTuple):
    field: str  # A link field of `headings`.
    url: str
    label: str = ""


@dataclass(slots=True)
class PlainLine(StyledText):
    """A line's wording, with gaps where its decorations were, and what those said."""

    field_name: str | None = None  # What its label or its column says that it holds.
    targets: list[LinkTarget] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # What its badges and links say, which may be a venue or a date.
    images: list[str] = field(default_factory=list)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalnum, self.text))


def without_pictures(text: str) -> str:
    return " ".join(EMOJI.sub(" ", text).replace("\ufffc", " ").split())


class DecorationStripper:
    def __init__(self, parser: PlaceParser, lines: Iterable[Line]) -> None:
        self._parser = parser
        # The same few words on links to many different addresses are a label, in any language.
        links = {(line.text_of(link), link.url) for line in lines for link in line.styled("link")}
        uses = Counter(shown.strip("[]() ") for shown, _ in links)
        self._repeated = {shown for shown, count in uses.items() if count > 3 and len(words_in(shown)) < 4}

    def plain_line(self, line: Line) -> PlainLine:
        text = EMOJI.sub(lambda emoji: " " * len(emoji[0]), line.text).replace("\ufffc", GAP).replace("｜", "|")
        line = replace(line, spans=line.spans[:_MOST_SPANS])
        result = PlainLine(line.number, text, [span for span in line.spans if span.style not in ("link", "image")])
        own_label = _take_label(result, line)
        label = own_label or line.label
        result.field_name = field_named(label)
        link_label = label if is_link_label(label) else ""
        for picture in line.styled("image"):
            if is_badge(picture.url):
                result.asides += badge_texts(picture.url)
            elif picture.url and not (result.has_words or _ICON.search(picture.url)):  # Beside words it is an icon.
                result.images.append(picture.url)
        self._take_links(result, line, link_label)
        if "://" in result.text:
            _take_addresses(result, link_label)
        for _ in range(2):  # Twice, for [[paper] (code)].
            result.text = _BRACKETED.sub(_without_empty_brackets, result.text)
        if own_label and not result.field_name and len(words_in(result.text)) < 4:
            result.field_name = "ignored"  # "Code: coming soon"
        return result

    def _take_links(self, result: PlainLine, line: Line, line_label: str) -> None:
        """Moves the links that are only labels, venues or addresses out of the wording, and into its targets."""
        pictures = line.styled("image")
        end_of_row = None  # Where the last link such as [code] ended.
        for link in line.styled("link"):
            shown = result.text_of(link).strip(f"[] {GAP}")
            count = word_count(shown)
            is_venue = 0 < count < 6 and self._parser.is_place(shown)
            is_address = bool(_IDENTIFIER.fullmatch(shown))
            follows_label = end_of_row is not None and not words_in(result.text[end_of_row : link.start])
            if not (is_venue or is_address or self._is_label(result.text, link, shown, line_label, follows_label)):
                result.spans.append(link)
                continue

            _blank(result, link.start, link.end)
            inside = [picture for picture in pictures if link.start <= picture.start < link.end]
            if is_venue:
                result.asides.append(shown)
            elif not count:
                shown = _label_in_pictures(inside)
            elif link_field(shown):
                end_of_row = link.end
            if not link.leaves_page or any(link.url == picture.url for picture in inside):
                continue
            own_field: str | None
            if is_venue:
                own_field, label = "url", line_label
            elif is_address or not shown or link_field(shown) == "links":
                own_field, label = None, line_label
            else:
                own_field, label = link_field(shown), shown
            result.targets.append(LinkTarget(_field_of(own_field, line_label), link.url, label))

    def _is_label(self, text: str, link: Span, shown: str, line_label: str, follows_label: bool) -> bool:
        """Whether a link's words only label it. The more the setting suggests a label, the longer one may be."""
        count = word_count(shown)
        is_bracketed = _is_bracketed(text, link)
        if count and not is_bracketed and _is_in_sentence(text, link):
            return False
        if follows_label or (is_bracketed and link_field(shown)):
            most_words = 8
        elif link_field(line_label) not in (None, "url", "pdf", "links"):
            most_words = 4
        elif is_bracketed:
            most_words = 3
        else:
            most_words = 0
        return count <= most_words or shown in self._repeated or is_link_label(shown)


def _label_in_pictures(pictures: list[Span]) -> str:
    for picture in pictures:
        for text in (*badge_texts(picture.url), picture.alt):
            if is_link_label(text):
                return text
    return ""


def _is_bracketed(text: str, link: Span) -> bool:
    shown = text[link.start : link.end].strip()
    is_enclosed = text[: link.start][-1:] == "[" and text[link.end : link.end + 1] in ("]", ",")
    return is_enclosed or (shown.startswith("[") and shown.endswith("]"))


def _is_in_sentence(text: str, link: Span) -> bool:
    before = text[max(link.start - 20, 0) : link.start]
    goes_on = re.search(r" [a-z]+ $", before) and re.match(r",? [a-z]+ ", text[link.end : link.end + 20])
    return bool(goes_on or _MID_SENTENCE.search(before))


def _take_label(result: PlainLine, line: Line) -> str:
    """Takes a label such as "Authors:" from the start of a line, and returns it."""
    found = _LABEL.match(result.text)
    if not found:
        bold = next(iter(line.styled("bold")), None)
        if not bold:
            return ""
        name = result.text[: bold.end].strip()
        if field_named(name) not in ("authors", "abstract", "keywords"):
            return ""
        _blank(result, 0, bold.end)
        return name
    name = found[1]
    if any(span.start < found.end() < span.end for span in line.styled("link")):
        return ""
    is_first_word = any(span.start < found.end() < span.end - 3 for span in line.styled("bold"))
    if is_first_word or not (field_named(name) or is_link_label(name)):
        return ""
    end = min((link.start for link in line.styled("link")), default=len(result.text))
    is_long = word_count(_ADDRESS.sub("", result.text[found.end() : end])) > 4
    is_acronym = name.isupper() and field_named(name) in ("topic", "date", "venue", "keywords") and len(name) < 7
    if is_long and (is_acronym or not (field_named(name) or link_field(name) == "url")):
        return ""  # As in "Theano: A Framework for ...".
    _blank(result, 0, found.end())
    return name


def _field_of(own_field: str | None, line_label: str) -> str:
    """Chooses a link's field: the one that its own words name, unless the line's label is more exact."""
    named = link_field(line_label)
    if named and (own_field is None or (named, own_field) == ("code", "other")):
        return named
    return own_field or "links"


def _take_addresses(result: PlainLine, line_label: str) -> None:
    for found in islice(_ADDRESS.finditer(result.text), _MOST_SPANS):
        start, label = found.start(), line_label
        before = result.text[max(start - 40, 0) : start]
        lead = _WORDS_BEFORE.search(before)
        if lead and is_link_label(lead[1]):
            start, label = start - len(before) + lead.start(), lead[1]
        elif len(words_in(result.text[:start][-600:])) > 45 or result.field_name in ("abstract", "note"):
            continue  # It is part of a sentence.
        result.targets.append(LinkTarget(link_field(label) or "links", found[0].rstrip(".,;:"), label))
        _blank(result, start, found.end())


def _without_empty_brackets(found: re.Match[str]) -> str:
    is_empty = not words_in(found[1]) and (GAP in found[1] or not found[1].strip())
    is_label = is_link_label(found[1]) and found[0][0] == "[" and "arxiv" not in found[1].lower()
    return GAP * len(found[0]) if is_empty or is_label else found[0]


def _blank(result: PlainLine, start: int, end: int) -> None:
    result.text = result.text[:start] + GAP * (end - start) + result.text[end:]
