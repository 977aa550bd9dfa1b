"""An abstract as sentences of tagged words, with what stood in brackets set aside."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from generator.enrich.titles.words import CONNECTIVES, OFFERS, tags_of

_URL = re.compile(r"https?://\S+|www\.\S+|github\.com/\S+")
_GLUED_NAME = re.compile(r"[A-Z](?<=ropose.|resent.|roduce.|e call.|called.)")
_COUNT = re.compile(  # "A dataset of over 5,000 owls" is a dataset of owls.
    r" (of|and) (?:over |more than |about |nearly )?(?!(?:19|20)\d\d )\d(?:[\d,]{2,12}|[\d.]{0,4}[kKM])\+? "
    r"(?=[a-z]{3})(?!million|billion|hours|param|times)"
)
_BROKEN_WORD = re.compile(r"\b([A-Za-z]{2,30})- (?!and\b|or\b|to\b|vs\b)([a-z]{2,30})\b")
_WORD_ENDING = re.compile(r"[a-z]{0,3}(?:(?:[ts]ion|ing|ment|[ae]nce|tive|ture)s?|ally|ity|ties|ical|able)|.{2,3}")
_SHORT_FORM_IN_COMPOUND = re.compile(r" \([A-Z]\w{1,8}\)-(?=[a-z])")

_SENTENCE_END = re.compile(
    r"[.!?\n。！？](?<!\b[A-Z]\.)(?<!e\.g\.|i\.e\.)(?<!\bal\.|\bvs\.)[\"”’]?"
    r"(?: +(?![a-z]+ )|(?<=[\w)][a-z)]\.)(?=[A-Z][a-z ])|$|(?<=[?\n。！？])|(?<=\?[\"”’]))"
)
_FULL_STOP = re.compile(r"[.!][\"”’]?$")
_LABEL = re.compile(r"^(?:abstract|summary|background|purpose|objectives?|aims?|methods?|results?) ?[:.—–] ?", re.I)
_ASIDE = r"(?<![\w)])[(\[](?:[^()\[\]]|\([^()]*+\)){0,300}+[)\]](?!-)|\([A-Z][\w-]{1,15}\)(?!-)"
_INSIDE_WORD = (
    r"[\w+*#%^√]++|[-‐–/.'’&@:](?=[\w(])|-(?=,? )|,(?=\d{3})|(?<=s)['’](?= [a-z])|\((?![A-Z][\w-]+\)(?!-))[^()]{1,20}\)"
)
_TOKEN = re.compile(
    rf" *+([A-Za-z]++(?= )|{_ASIDE}|i\.e\.|e\.g\.|etc\.|vs\.|(?:\w|\([^() ]{{1,12}}\)(?=-))(?:{_INSIDE_WORD})*+"
    r"|[^\s\"“”‘’'`])"
)
_SHORT_FORM = re.compile(
    r"\((?:(?:called|named|dubbed|termed|namely|or|i\.e\.|abbreviated|denoted|short)(?: as| for)?,? )?"
    r"[\"“]?([^\s,;()\"“”]{2,25})[\"”]?(?: for short)?(?:[,;] [^()]*)?\)"
)
_AUTHORS_WORDS = frozenset(("we", "i", "our", "here", "proposed", "presented", "introduced", "authors"))
_THIS_PAPER = re.compile(r"this (?:\w+ )?(?:paper|work|study|article|report)")
_VERB = re.compile("[VSGE]")
_NOT_IN_LONG_FORM = "X,wAW"
_MOST_SKIPPED_WORDS = 4  # Of a long form, that give its short form no letter.


class ShortForm(NamedTuple):
    text: str
    start: int | None  # Of the words that it stands for, when its letters can be found in them.


@dataclass(slots=True)
class Sentence:
    words: list[str]
    lower: list[str]
    tags: str
    asides: dict[int, str]  # What stood in brackets after the word at an index.
    text: str = ""  # As it was written.
    short_forms: dict[int, ShortForm] = field(init=False)  # Those asides that are one.
    by_authors: bool = field(init=False)  # Whether it tells of their own work.
    offers: list[int] = field(init=False)  # Where they propose, introduce or present something.

    def __post_init__(self) -> None:
        self.short_forms = {}
        for index, aside in self.asides.items():
            found = _SHORT_FORM.fullmatch(aside)
            if found and found[1] != found[1].lower():
                self.short_forms[index] = ShortForm(found[1], self._start_of_long_form(found[1], index))
        self.by_authors = not _AUTHORS_WORDS.isdisjoint(self.lower) or bool(_THIS_PAPER.search(" ".join(self.lower)))
        verbs = _VERB.finditer(self.tags if self.by_authors else self.tags[:1])
        self.offers = [verb.start() for verb in verbs if self.lower[verb.start()] in OFFERS]

    def without(self, start: int, end: int) -> "Sentence":
        words = self.words[:start] + self.words[end:]
        lower = self.lower[:start] + self.lower[end:]
        return Sentence(words, lower, self.tags[:start] + self.tags[end:], {}, self.text)

    def before(self, index: int, count: int) -> list[str]:
        """Up to this many words before an index, in lower case."""
        return self.lower[max(0, index - count) : index]

    def word_at(self, index: int) -> str:
        """A word in lower case, or an empty one past the end."""
        return self.lower[index] if index < len(self.lower) else ""

    def offer_before(self, index: int) -> int | None:
        """Where the authors last proposed, introduced or presented something."""
        earlier = [offer for offer in self.offers if offer < index]
        return earlier[-1] if earlier else None

    def _start_of_long_form(self, short: str, last: int) -> int | None:
        letters = [letter for letter in short.removesuffix("s").lower() if letter.isalpha()]
        if not letters:
            return None
        earliest = max(0, last + 1 - len(letters) - _MOST_SKIPPED_WORDS)
        for start in reversed(range(earliest, last + 1)):
            if self.tags[start] in _NOT_IN_LONG_FORM:
                break
            if self.lower[start][0] != letters[0] or self.tags[start] == "D" or self.tags[start] in CONNECTIVES:
                continue
            long = " ".join(self.lower[start : last + 1])
            unread = iter(long)
            has_letters_in_order = all(letter in unread for letter in letters)
            is_too_short = long.count(" ") + long.count("-") + 1 < len(letters)
            may_start_earlier = start and self.lower[start - 1][0] == letters[0] and self.tags[start - 1] in ("N", "J")
            if has_letters_in_order and not (is_too_short and may_start_earlier):
                return start
        return None


def written_sentences(text: str) -> list[str]:
    """The sentences word for word, less a label such as "Methods:"."""
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    parts = [text[start:end].strip() for start, end in pairwise(ends)]
    return [_LABEL.sub("", part) for part in parts if part]


def split_sentences(text: str) -> list[Sentence]:
    sentences = []
    for written in written_sentences(text):
        sentence = tagged(_FULL_STOP.sub("", _repaired(written, text)), written)
        if sentence.words:
            sentences.append(sentence)
    return sentences


def tagged(text: str, written: str = "") -> Sentence:
    words: list[str] = _TOKEN.findall(text)
    asides: dict[int, str] = {}
    if "(" in text or "[" in text:
        tokens, words = words, []
        for token in tokens:
            if token[0] not in "([" or token[-1] not in ")]":
                words.append(token)
            elif words:
                asides.setdefault(len(words) - 1, token)
    lower = list(map(str.lower, words))
    return Sentence(words, lower, tags_of(words, lower), asides, written)


def _repaired(text: str, abstract: str) -> str:
    if "/" in text:
        text = _URL.sub("; ", text)
    if ")-" in text:
        text = _SHORT_FORM_IN_COMPOUND.sub("-", text)
    if "- " in text:
        text = _BROKEN_WORD.sub(lambda broken: _mended(broken, abstract), text)
    return _COUNT.sub(r" \1 ", _GLUED_NAME.sub(r" \g<0>", text))


def _mended(broken: re.Match[str], abstract: str) -> str:
    """Join a word that was split at the end of a line, keeping the hyphen if it is a compound."""
    whole = broken[1] + broken[2]
    if _WORD_ENDING.fullmatch(broken[2]) or whole in abstract:
        return whole
    return f"{broken[1]}-{broken[2]}"
