"""Writes a paper as a list's entry, by putting its values in the place of a neighbouring entry's own.

While an entry is reworked, each finished piece of it stands in the text as one private character. What is left
between those stays only if most entries have it, so a neighbour's remarks and ratings are not copied.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from generator.inbox.waiting import date_of, links_of
from generator.model.identifiers import find_arxiv
from generator.model.link import make_link, place_of
from generator.model.name import Name
from generator.model.paper import Paper, Record
from generator.readers.formats.lists.layout import LINK_NAMES
from generator.readers.formats.markup.markdown import TAG
from generator.text.gfm import escaped, escaped_in_html, safe_address
from generator.text.months import MONTH_ABBREVIATIONS, MONTH_NAMES

NUMBER = re.compile(r"(?:[\s|#*\[(+-]|<\w+[^<>]*>)*(\d{1,3})(?=[.)\]、](?!\d)|\s*\||</td>)")  # As in "**[12]**".

_USUAL = 0.6  # The share of entries that must have a word or a badge for it to be part of the layout.
_GONE, _FIRST_PIECE = "\U000f0000", 0xF0001  # The first stands for something that the new paper lacks.
_PIECE = "[\U000f0001-\U000ffffd]"
_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]*\])*"
_TARGET = r"\( ?<?(?P<url>(?:[^()\s<>]|\([^()\s]*\))*)>?(?P<tip>\s+\"[^\"]*\")? ?\)"
_LINKS = (
    re.compile(r"(?is)<a\s[^<>]*?href\s*=\s*[\"']?(?P<url>[^\"'\s>]*)[^<>]*>(?P<label>.*?)</a>(?P<tip>)"),
    re.compile(rf"(?<!!)\[(?P<label>{_BRACKETED})\]{_TARGET}"),
    re.compile(rf"(?<!!)\[(?P<label>{_BRACKETED})\](?P<tip>\[[\w. -]+\])(?![(\[])(?P<url>)"),
)
_PICTURE = re.compile(r"(?i)!\[[^\]]*\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])|<img\s[^<>]*>")
_ANCHOR = re.compile(r"(?i)<a (?:name|id)=[^<>]*>\s*</a>")
_ADDRESS = re.compile(r"<?(https?://[^\s<>|\]\U000f0000-\U000ffffd]*[\w/])>?")
_ANY_PAPER_LINK = re.compile(r"(?i)\W*(?:(?:paper|pdf|link|url|article|abs|to|the|full|text|论文|链接)\W*)*")
_WORD = re.compile(r":\w+:|&\w+;|[^\W_]+(?:['’/.+-][^\W_]+)*|[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\u200d]*")
_TOKEN = re.compile(rf"(?i)(?P<tag>{TAG.pattern})|<!--.*?-->|{_WORD.pattern}")
_PART_OF_A_NAME = re.compile(
    rf"\b(?:[A-Z][a-z]+ (?:of )?)+{_GONE}|{_GONE}(?: [A-Z][a-z]+\b(?![*:：]))+"
)  # "University".
_PRAISE = re.compile(r"[⭐★☆🌟🔥🏆👍✨❤]|:(?:star|fire|trophy)\w*:")
_FILLER = r"(?:[\W_]|</?\w{1,6}>|&\w+;){0,12}?"  # What may stand between two letters of a value.
_MONTHS = "|".join((*MONTH_NAMES, "Sept", *MONTH_ABBREVIATIONS))
_SEPARATOR = r"(?:[ \t]*(?:[,;:·•/&]|\\?\|(?#bar)|\.| [-–—] |<br ?/?>))+[ \t]*"
_AROUND = ((r"\\?\[", r"\\?\]"), (r"\(", r"\)"), ("（", "）"), ("【", "】"), ("`", "`"), ('"', '"'), ("“", "”"),
           (r"\*\*", r"\*\*"), (r"\*", r"\*"), ("_", "_"),
           ("<(?:b|i|em|strong|su[bp]|font[^<>]*)>", r"</\w+>"))  # fmt: skip
_EMPTIED = re.compile("|".join(rf"{start}(?:[ ,.:;@#，：-]*{_GONE})+[ ,.:;!?，。；-]*{end}" for start, end in _AROUND))


class Neighbour(NamedTuple):
    record: Record
    text: str  # Its entry as typed, with plain line ends.


def entries_like(neighbours: Sequence[Neighbour], paper: Paper, number: int | None, markup: str) -> list[str]:
    """Ways to write the paper, best first: what most neighbours lead to, and says most. `markup` is the format."""
    spread = Counter(word for each in neighbours for word in set(_WORD.findall(each.text.lower())))
    if paper.arxiv and not paper.venue and any(each.record.venue == "arXiv" for each in neighbours):
        paper = replace(paper, venue="arXiv")
    votes: Counter[str] = Counter()
    facts: dict[str, set[str]] = {}
    for neighbour in neighbours:
        entry = _Entry(neighbour, paper, markup, spread, len(neighbours))
        text = entry.rewritten(number)
        if text:
            bare = re.sub(r"[ \t]+", " ", text)  # A table's padding is no reason to split the vote.
            first = next((other for other in votes if re.sub(r"[ \t]+", " ", other) == bare), text)
            votes[first] += 1 / (1 + entry.removed) ** 0.5
            facts[first] = entry.facts
    # Few entries may have code, and yet they show how it is written.
    return sorted(votes, key=lambda text: ("code" not in facts[text], -votes[text] * 3.0 ** len(facts[text])))


def _loosely(text: str) -> str:
    """A pattern for this text, whatever punctuation and markup stand within it."""
    return _FILLER.join(map(re.escape, filter(str.isalnum, text)))


def _host(url: str) -> str:
    return url.partition("://")[2].partition("/")[0].removeprefix("www.")


def _repository(url: str) -> str:
    """The "owner/name" of an address on GitHub."""
    return "/".join(urlsplit(url).path.split("/")[1:3]) if _host(url) == "github.com" else ""


class _Entry:
    """One neighbour's entry, on its way to being the new paper's."""

    def __init__(self, neighbour: Neighbour, paper: Paper, markup: str, spread: Counter[str], total: int) -> None:
        self._old, self._source, self._new = neighbour.record, neighbour.text, paper
        self._spread, self._total = spread, total  # In how many neighbours each word stands, and of how many.
        typed = neighbour.text.lstrip()
        self._is_row = bool(re.fullmatch(r"\|.*|(?![-+*] |\d+\. ).*\|.*\|.*", typed))
        self._is_html = bool(re.match(r"<(?:tr|td|li|p|div|d[dt])\b", typed))
        self._has_links = markup != "text-list"
        self._escape: Callable[[str], str] = escaped if self._has_links else str
        if self._is_html:
            self._escape = escaped_in_html
        self._pieces: list[str] = []
        self._values: set[str] = set()  # The pieces that tell of the new paper.
        self._addresses: dict[str, str] = {}  # The new one for each old one.
        self._title = ""
        self.facts: set[str] = set()  # The fields that were written.
        self.removed = 0

    def rewritten(self, number: int | None) -> str | None:
        """None if the neighbour's title cannot be found in its text."""
        text = self._with_title(self._source)
        if not self._title:
            return None
        numbered = NUMBER.match(text)
        if numbered:
            digits = str(number or numbered[1]).zfill(len(numbered[1]) * numbered[1].startswith("0"))
            text = text[: numbered.start(1)] + self._piece(digits) + text[numbered.end(1) :]
        text = _ANCHOR.sub(_GONE, self._with_abstract(text))
        for pattern in _LINKS:
            text = pattern.sub(self._link, text)
        text = _PICTURE.sub(partial(self._picture, share=_USUAL), text)
        text = _ADDRESS.sub(self._bare_address, text)
        text = self._with_place(self._with_authors(text))
        text = _PART_OF_A_NAME.sub(_GONE, _TOKEN.sub(self._if_usual, text))
        if self._has_links and not self.facts & {"link", "id"} and links_of(self._new):
            url = safe_address(links_of(self._new)[0].url)  # The layout has no place for it, so the title takes it.
            linked = f'<a href="{url}">{self._title}</a>' if self._is_html else f"[{self._title}]({url})"
            text = text.replace(self._title, self._piece(self._expanded(linked), "title"))
        self.removed = len(re.findall(rf"{_GONE}(?:\W*{_GONE})*", text))
        return self._padded(self._expanded(self._tidied(text)))

    def _piece(self, text: str, field: str = "") -> str:
        if not text:
            return _GONE
        self._pieces.append(text)
        mark = chr(_FIRST_PIECE + len(self._pieces) - 1)
        if field:
            self.facts.add(field)
            self._values.add(mark)
        return mark

    def _expanded(self, text: str) -> str:
        """Only this entry's own marks are expanded, and only once, since a title may hold any character."""
        pieces = {_FIRST_PIECE + position: piece for position, piece in enumerate(self._pieces)}
        return text.translate(pieces | {ord(_GONE): ""})

    def _with_title(self, text: str) -> str:
        title = self._old.title.readable()
        addresses = [found.span() for found in _ADDRESS.finditer(text)]
        for found in re.finditer(rf"(?i)(?<![^\W_]){_loosely(title)}[?!]*", text):
            if found[0] and not any(start <= found.start() < end for start, end in addresses):
                start, end = found.span()
                ending = re.search(r"[^\w\s]*$", title)
                if ending and text.startswith(ending[0], end):
                    end += len(ending[0])
                self._title = self._piece(self._escape(self._new.title.plain), "title")
                after = text[end:]
                if self._new.title.plain.endswith(("?", "!", ".")):
                    after = re.sub(r"^([*_]*)[.,]", r"\1", after)
                return text[:start] + self._title + _unclosed(found[0]) + after
        return text

    def _with_abstract(self, text: str) -> str:
        words = self._old.abstract.readable().split()
        found = words and re.search(rf"(?is){_loosely(''.join(words[:4]))}.*{_loosely(''.join(words[-1:]))}[.)]*", text)
        if not found:
            return text
        piece = self._piece(self._escape(" ".join(self._new.abstract.plain.split())), "abstract")
        return text[: found.start()] + piece + text[found.end() :]

    def _link(self, found: re.Match[str]) -> str:
        label, old_url = found["label"], found["url"]
        if old_url.startswith("#") and self._title not in label:
            return _GONE
        seen = " ".join([_PICTURE.sub(" ", label), *re.findall(r"badge/([^-.?]*)", label)])
        if self._title in label:
            url = self._address_for(old_url, "paper")
            label = _TOKEN.sub(self._if_usual, self._with_place(self._with_authors(label)))
            if not url:
                return label
            label = self._tidied(label)
        elif label == old_url:
            label = url = self._address_for(old_url, "")
            if not url:
                return _GONE
        else:
            label = self._with_place(self._with_authors(_PICTURE.sub(self._picture, label)))
            is_place = bool(re.search(_PIECE, label)) and not _PICTURE.search(found["label"])
            url = self._address_for(old_url, "paper" if is_place or self._is_dated(found["label"]) else seen)
            if not url or not label.strip(f"{_GONE} \n"):
                return label if is_place else _GONE
            label = self._label_for(label, old_url, url)
        if not old_url:  # A reference, whose address is defined elsewhere in the file.
            return self._piece(f"[{self._expanded(label)}]({url})", "link")
        parts = {"label": self._expanded(label), "url": url, "tip": ""}
        text, start = found[0], found.start()
        for name in sorted(parts, key=found.start, reverse=True):
            if found.start(name) >= 0:
                text = text[: found.start(name) - start] + parts[name] + text[found.end(name) - start :]
        return self._piece(text, "code" if url == self._new.code_url else "link")

    def _is_dated(self, label: str) -> bool:
        """Whether a link's badge names the paper's year, and so is the paper's own link."""
        return bool(self._old.year) and str(self._old.year) in label

    def _label_for(self, label: str, old_url: str, url: str) -> str:
        """A label stays if other entries have its words. Otherwise it names the neighbour's own project."""
        name = _repository(old_url).partition("/")[2]
        if name and name.lower() in label.lower() and _repository(url):
            whole = self._piece(self._escape(_repository(url)))
            label = re.sub(rf"(?i){re.escape(_repository(old_url))}", whole, label)
            return re.sub(rf"(?i){re.escape(name)}", self._piece(self._escape(_repository(url).split("/")[1])), label)
        label = re.sub(r"(?<=\w) ?\([\w ]+\)", "", label)  # A remark, such as "(not yet)".
        words = _WORD.findall(TAG.sub("", label).lower())
        fewest = max([min(2, self._total), *(self._spread[word] / 2 for word in words)])

        def if_shared(word: re.Match[str]) -> str:
            return word[0] if word["tag"] or self._spread[word[0].lower()] >= fewest else _GONE

        shared = _closed_up(_EMPTIED.sub(_GONE, _TOKEN.sub(if_shared, label)), _SEPARATOR)
        is_told = re.search("(?i)code|git|repo|link|代码" if url == self._new.code_url else rf"\w|{_PIECE}", shared)
        if "github" in shared.lower() and not _repository(url):
            is_told = None
        if is_told or not any(map(str.isalnum, words)):
            return shared if is_told else label
        kind = next(link.kind for link in links_of(self._new) if safe_address(link.url) == url)
        return f"[{LINK_NAMES[kind].lower()}]" if label.startswith("[") else LINK_NAMES[kind]

    def _address_for(self, old_url: str, label: str) -> str:
        """The new paper's link for the place of one of the neighbour's, if it has one that suits the label."""
        typed = make_link(old_url)
        known = next((link for link in self._old.links if place_of(link.url) == place_of(old_url)), typed)
        is_pdf = bool(typed and typed.kind == "pdf")
        takes_any = bool(_ANY_PAPER_LINK.fullmatch(label))
        links = links_of(self._new)
        if known and known.kind not in ("paper", "pdf") and not (takes_any and re.search("(?i)paper|pdf|论文", label)):
            suited = [link for link in links if link.kind == known.kind != "other"]
        else:
            wants_pdf = is_pdf or "pdf" in label.lower()
            suited = [link for link in links if link.kind in ("paper", "pdf")]
            suited.sort(key=lambda link: ((link.kind == "pdf") != wants_pdf, _host(link.url) != _host(old_url)))
            if not takes_any:  # A label such as "arXiv" or "ACM" is true only of that site.
                site = _host(old_url).split(".")[-2:][0]
                is_true = bool(site) and site in label.lower()
                suited = [link for link in suited if is_true and _host(link.url) == _host(old_url)]
        taken = [url for old, url in self._addresses.items() if old != old_url]
        url = next((safe_address(link.url) for link in suited if safe_address(link.url) not in taken), "")
        if url:
            self._addresses[old_url] = url
        return url

    def _bare_address(self, found: re.Match[str]) -> str:
        label = re.search(r"(\w*)\W*$", found.string[: found.start()].rpartition("\n")[2])
        is_named = label and found.string[: found.start()].rstrip(" *").endswith((":", "："))
        url = self._address_for(found[1], label[1] if label and is_named else "")
        return self._piece(url and found[0].replace(found[1], url), "code" if url == self._new.code_url else "link")

    def _picture(self, found: re.Match[str], share: float = 0) -> str:
        """A badge or an icon is kept, with the new paper's values. A neighbour's own picture is not."""
        text, old, new = found[0], self._old, self._new
        venue = quote(new.venue or "").replace("-", "--")
        repositories = filter(None, (_repository(link.url) for link in old.links))
        swaps = [(name, _repository(new.code_url or "")) for name in repositories]
        swaps += [(old.arxiv or "", new.arxiv or ""), (str(old.year or ""), date_of(new)[:4])]
        if (old.venue or "").lower() != "arxiv" or not find_arxiv(self._source) or self._is_dated(text):
            swaps.append((old.venue or "", venue))
        if share and new.venue != "arXiv" and not (old.arxiv and old.arxiv in text):
            swaps.append(("arxiv", venue))  # Outside a link, this badge names the venue.
        for before, after in swaps:
            if before and before.lower() in text.lower():
                if not after:
                    return _GONE
                text = re.sub(rf"(?i)(?<![^\W_]){re.escape(before)}(?![^\W_])", self._piece(after), text)
        fewest = max(min(2, self._total), share * self._total)
        if text == found[0] and any(self._spread[word] < fewest for word in _WORD.findall(text.lower())):
            return _GONE
        return self._piece(self._expanded(text))

    def _with_authors(self, text: str) -> str:
        """Finds the byline from its first name to its last, and writes the new names as it wrote those."""
        old = self._old.authors or tuple(map(Name, re.findall(r"\b([A-Z][\w-]+),? et\.? al\b", text)[:1]))
        spans: list[tuple[int, int]] = []
        for name in old:
            parts = list(filter(None, map(_loosely, (name.given, name.particle + name.family))))
            pattern = re.compile(rf"(?<![^\W_])(?:{_FILLER.join(parts)}|{_FILLER.join(parts[::-1])})(?![^\W_])")
            found = pattern.search(text, spans[-1][1] if spans else 0)
            if found:
                spans.append(found.span())
        if not spans:
            return text
        start, end = spans[0][0], spans[-1][1]
        if re.search(_PIECE, text[start:end]):
            return text
        others = re.compile(r"[.*]*?(,? et\.? al)\b").match(text, end)
        names = [_name_like(name, old[0], text[start : spans[0][1]]) for name in self._new.authors]
        shown = names[: len(old)] if others else names
        joints = [re.sub(r"[^\w ,;&]|\d|</?\w+>", "", text[one[1] : two[0]]) for one, two in pairwise(spans)]
        joints = [joint if re.fullmatch(r"[,;]? ?(?:and |& )?", joint) and joint.strip() else ", " for joint in joints]
        joint = joints[0] if len(joints) > 1 else ", "
        is_cut = len(shown) < len(names) or bool(self._new.et_al_after)
        last_joint = joints[-1] if joints and not is_cut else joint
        if len(shown) == 2 and "and" in last_joint and "," not in shown[0]:
            last_joint = " and "
        byline = last_joint.join(filter(None, [joint.join(shown[:-1]), *shown[-1:]]))
        if is_cut and byline:
            byline += others[1] if others else " et al"
        after = text[others.end() if others else end :]
        if byline.endswith(".") or (others and not is_cut and after.startswith((".,", ".)", ".;"))):
            after = after.removeprefix(".")
        return text[:start] + self._piece(self._escape(byline), "authors") + _unclosed(text[start:end]) + after

    def _with_place(self, text: str) -> str:
        """Puts in the arXiv id, the venue and the date."""
        old, new = self._old, self._new
        year, month, day = [*date_of(new).split("-"), "", ""][:3]
        venue = self._escape(new.venue or "")
        if old.arxiv:
            cited = rf"(?i)((?:arxiv preprint |corr,? )?(?:arxiv: ?|abs/))?{re.escape(old.arxiv)}(?:v\d+)?"
            is_preprint = venue.lower() in ("arxiv", "") and bool(new.arxiv)

            def citation(found: re.Match[str]) -> str:
                if found[1] and not is_preprint and (old.venue or "arxiv").lower() == "arxiv":
                    return self._piece(venue, "venue")
                return self._piece((found[1] or "") + new.arxiv if new.arxiv else "", "id")

            text = re.sub(cited, citation, text)
        old_year = str(old.year or date_of(old)[:4])
        for name in filter(None, (old.booktitle, old.journal, old.venue)):
            found = re.search(rf"(?i)(?<![^\W_]){_loosely(name)}(?:([ '’-]{{0,2}}){old_year[2:]}\b|(?![^\W\d_]))", text)
            if found and "venue" not in self.facts:
                short_year = found[1] + year[2:] if found[1] is not None and year and venue else ""
                piece = self._piece(venue + short_year, "venue")
                text = text[: found.start()] + piece + _unclosed(found[0]) + text[found.end() :]
        if not old_year:
            return text

        def numeric(found: re.Match[str]) -> str:
            parts = [year[-len(found[1]) :] if month else year, month, day if found[3] else ""]
            return self._piece(found[2].join(filter(None, parts)), "year")

        def named(found: re.Match[str]) -> str:
            if not month:
                return self._piece(year, "year")
            name = MONTH_NAMES[int(month) - 1]
            is_short = found[2].title() not in MONTH_NAMES or "." in found[3]
            return self._piece(f"{name[:3] if is_short else name}{re.sub(r' [0-9]+', '', found[3])}{year}", "year")

        def month_first(found: re.Match[str]) -> str:
            return self._piece(found[1].join(filter(None, (month, year))), "year")

        text = re.sub(rf"(?<![\d.])({old_year}|{old_year[2:]})([-./])[01]?\d(\2\d\d?)?(?!\d)", numeric, text)
        text = re.sub(rf"(?i)\b(\d\d? )?({_MONTHS})(\.?(?: \d\d?)?,? ){old_year}\b", named, text)
        text = re.sub(rf"\b[01]?\d([./]){old_year}\b", month_first, text)
        return re.sub(rf"(?<!\d){old_year}(?!\d)", lambda _: self._piece(year, "year"), text)

    def _if_usual(self, found: re.Match[str]) -> str:
        """Keeps a tag, and a word that most entries have, such as "Authors"."""
        if found["tag"]:
            return re.sub(r"""\s(?:id|name)=(?:"[^"]*"|'[^']*')""", "", found[0])
        word = found[0].lower()
        is_usual = self._spread[word] >= max(2, _USUAL * self._total) and not word.isdigit()
        is_label = word.isalnum() and found.string.startswith(
            (":", "：", "**:", "</b></summary>", "</summary>"), found.end()
        )
        is_kept = is_usual or (is_label and self._spread[word] >= min(2, self._total))
        is_value = self._stands_alone(found) or _PRAISE.match(word) or word in self._own_words()
        return found[0] if is_kept and (is_label or not is_value) else _GONE

    def _own_words(self) -> list[str]:
        """Words that the reader took for facts about the neighbour, however many others share them."""
        facts = [self._old.note.plain, self._old.status, self._old.award, self._old.venue, *self._old.keywords]
        facts += ["et al", "proceedings of the" * (self._new.kind != "conference")]
        return _WORD.findall(" ".join(filter(None, facts)).lower())

    def _stands_alone(self, found: re.Match[str]) -> bool:
        """Whether a word fills a table's cell, where it is a value and not a label."""
        before, after = found.string[: found.start()].rstrip(" `*"), found.string[found.end() :].lstrip(" `*")
        return found[0].isalnum() and before.endswith(("|", "<td>")) and after.startswith(("|", "</td>"))

    def _tidied(self, text: str) -> str:
        """Takes out the brackets, separators and lines that only served what is gone."""
        separator = _SEPARATOR.replace(r"\\?\|(?#bar)|", "") if self._is_row else _SEPARATOR
        text = re.sub(
            r"(?is)\n?[ \t]*<details\b.*?</details>", lambda found: found[0] if self._tells(found[0]) else _GONE, text
        )
        before = None
        while before != text:
            before = text
            text = _EMPTIED.sub(_GONE, text)
            text = re.sub(rf"{_GONE}(?:[ :'’\"!?#+=@%()-]*|{separator}){_GONE}", _balanced_gap, text)
            text = re.sub(rf"(?<![^\W_])[^\W_]+\**[:：][* ]*{_GONE}(?![ ]*{_PIECE})", _balanced_gap, text)
        lines = []
        for line in text.split("\n"):
            has_tags = any(tag[2].lower() != "br" for tag in TAG.finditer(line))
            if _GONE not in line or self._tells(line) or has_tags:
                lines.append(_closed_up(line, separator))
        return re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", "\n".join(lines)).rstrip("\n").removesuffix("\\")

    def _tells(self, text: str) -> bool:
        return not self._values.isdisjoint(text)

    def _padded(self, text: str) -> str:
        """Keeps the columns of a table that is lined up with spaces."""
        old, new = (re.split(r"(?<!\\)\|", each) for each in (self._source, text))
        if not self._is_row or len(old) != len(new) or not any(cell.endswith("   ") for cell in old[:-1]):
            return text
        cells = [f"{cell.rstrip()} ".ljust(len(model)) for cell, model in zip(new[1:-1], old[1:-1], strict=True)]
        return "|".join([new[0], *cells, new[-1]])


def _unclosed(replaced: str) -> str:
    """The marks in a replaced stretch whose partners stand outside it."""
    marks = "**" * (replaced.count("**") % 2)
    return marks + "(" * (replaced.count("(") - replaced.count(")"))


def _balanced_gap(found: re.Match[str]) -> str:
    closing = ")" * (found[0].count(")") - found[0].count("("))
    return _unclosed(found[0]) + _GONE + closing


def _closed_up(line: str, separator: str) -> str:
    """A gap takes one of its separators with it."""
    line = re.sub(rf"(^[\s>*+-]*|[(\[|] ?|<td>|\s[*_]+){_GONE}(?:{separator}| )", r"\1", line)
    line = re.sub(rf"(?<=[.,;])([*_\"]*) *{_GONE}[.,;]", r"\1", line)
    line = re.sub(rf"{separator}{_GONE}(?= *[,;.·•/|)\]]|\s*$)", lambda found: "." * found[0].startswith("."), line)
    return re.sub(rf" {_GONE}(?=[\s.,;:)\]]|$)", "", line).replace(_GONE, "")


def _name_like(name: Name, model: Name, typed: str) -> str:
    """A name in the form in which the model's was typed: either part first, and with initials or without."""
    if not name.given or name.script or name.suffix:
        return name.text
    family, given = f"{name.particle} {name.family}".strip(), name.given
    if not model.given:
        return family
    if not any(map(str.islower, model.given)):
        mark = "." if "." in model.given else ""
        given = " ".join(part[0] + mark for part in re.findall(r"[^\s.-]+", given))
    if not typed.startswith((model.family, model.particle or model.family)):
        return f"{given} {family}"
    return f"{family}, {given}" if "," in typed else f"{family} {given}"
