"""An abstract as sentences of tagged words, with its bracketed short forms set aside."""

import re
from dataclasses import dataclass, field

from generator.enrich.titles.words import KINDS, base_form, tag_of

_URL = re.compile(r"https?://\S+|\b(?:www\.|github\.com/)\S+")
_SENTENCE_END = re.compile(
    r"[.?!](?<!\b[A-Z]\.)(?<!e\.g\.)(?<!i\.e\.)(?<!\bal\.)(?<!\bvs\.)[\"”’]?(?: +(?![a-z]+ )|(?<=[a-z)]{2}\.)(?=[A-Z][a-z ]))|\n+"
)
_LABEL = re.compile(
    r"^(?:abstract|summary|background|purpose|objectives?|aims?|motivation|methods?|results?)\s*[:.—–-]\s*", re.I
)
_TOKEN = re.compile(
    r"(?<![\w)])[(\[](?:[^()\[\]]|\([^()]*+\)){0,300}+[)\]](?!-)|\([A-Z][\w-]{1,15}\)(?!-)"
    r"|i\.e\.|e\.g\.|etc\.|vs\.|(?:\w|\([^() ]{1,12}\)(?=-))(?:[\w+*#%^√]|[-‐–/.'’&@:](?=[\w(])|,(?=\d{3})|(?<=s)['’](?= [a-z])"
    r"|\((?![A-Z][\w-]+\)(?!-))[^()]{1,20}\))*+|[^\s\"“”‘’'`]"
)
_SHORT_FORM = re.compile(
    r"\((?:(?:called|named|dubbed|termed|namely|or|i\.e\.|abbreviated|denoted|short)(?: as| for)?,? )?"
    r"[\"“]?([^\s,;()\"“”]{2,25})[\"”]?(?: for short)?(?:[,;] [^()]*)?\)"
)
_NOMINAL = "NnJgvs"


@dataclass(slots=True)
class Sentence:
    words: list[str]
    lower: list[str]
    tags: str
    asides: dict[int, str] = field(default_factory=dict)  # What stood in brackets after the word at an index.

    def short_form(self, index: int) -> str | None:
        found = _SHORT_FORM.fullmatch(self.asides.get(index, ""))
        return found[1] if found and found[1] != found[1].lower() else None

    def long_form(self, index: int) -> int | None:
        """Where the words start that the short form after `index` stands for."""
        letters = [letter for letter in (self.short_form(index) or "").removesuffix("s").lower() if letter.isalpha()]
        for start in range(index, max(-1, index - len(letters) - 4), -1) if letters else ():
            if self.tags[start] in "X,wAW":
                break
            spelt = iter("".join(self.lower[start : index + 1]))
            fits = self.lower[start][0] == letters[0] and all(letter in spelt for letter in letters)
            initials = re.findall(r"\b\w", " ".join(self.lower[start : index + 1]))
            is_partial = len(initials) < len(letters) and start and self.lower[start - 1][0] == letters[0]
            if fits and self.tags[start] not in "DITOC" and not (is_partial and self.tags[start - 1] in "NJ"):
                return start
        return None


def split_sentences(text: str) -> list[Sentence]:
    text = _URL.sub("; ", text) if "/" in text else text
    sentences = [_sentence(_LABEL.sub("", part)) for part in _SENTENCE_END.split(text)]
    return [sentence for sentence in sentences if sentence.words]


def _sentence(text: str) -> Sentence:
    words: list[str] = _TOKEN.findall(text)
    asides = {}
    if "(" in text or "[" in text:
        tokens, words = words, []
        for token in tokens:
            if token[0] in "([" and token[-1] in ")]" and len(token) > 1:
                asides.setdefault(len(words) - 1, token)
            else:
                words.append(token)
    lower = [word.lower() for word in words]
    return Sentence(words, lower, _in_context(words, lower), asides)


def _in_context(words: list[str], lower: list[str]) -> str:
    """Settle each word that could be of two classes by its neighbours."""
    tags = [*map(tag_of, words), "."]
    before = "."  # The last class that is not an adverb.
    verb_form = ""  # Of the last verb, which "and" may repeat.
    for index, tag in enumerate(tags):
        if tag in "vsVSgGEJNn":
            after = tags[index + 1]
            if before != "." and words[index][0].isupper():  # Part of a name.
                tag = "J" if tag in "JE" and after in "NnJgGvsVSE" else "n" if tag in "nsS" else "N"
            elif tag in "vsVS":
                repeats = before in "C," and verb_form == tag.upper() and after in "DpPJ"
                tag = _verb_or_noun(tag, before, after, words[index - 1], repeats)
            elif tag in "gGEJ":
                ends_noun = before == "n" or (before == "N" and lower[index - 1] in KINDS)
                tag = _modifier(tag, before, after, ends_noun)
            elif before in "wM" or (before in "TW" and after in "Dp"):
                tag = "V" if tag == "N" else "S"
            elif tag == "n" and before == "W" and after in "JNnE" and base_form(lower[index - 2]) in KINDS:
                tag = "S"
            tags[index] = tag
            verb_form = tag if tag in "VS" else verb_form
        before = before if tag == "R" else tag
    return "".join(tags)


def _verb_or_noun(tag: str, before: str, after: str, previous: str, repeats: bool) -> str:
    verb, noun = ("V", "N") if tag in "vV" else ("S", "n")
    if before in "DJOIp" or (before in "G." and tag in "vs"):
        return noun
    if tag in "VS" or before in "wM" or repeats or after in "DpPH":
        return verb
    if tag == "v":
        return verb if before in "nW" or (before == "T" and after not in ".,O") else noun
    is_subject = before == "N" and (
        previous.lower() in KINDS or not previous[1:].islower() or previous.lower() == "paper"
    )
    return verb if before in "WP" or (is_subject and after in "JNnQEgGRv") else noun


def _modifier(tag: str, before: str, after: str, ends_noun: bool) -> str:
    has_noun_after = after in _NOMINAL or after in "EG"
    if tag == "J":
        return "N" if before == "D" and after in "IOTW." else "J"
    if tag == "E":
        return "J" if has_noun_after and not ends_noun and before not in "wA" else "E"
    if after in "DpPQH" or before == "A" or (ends_noun and has_noun_after and tag == "G"):
        return "G"
    if tag == "g" or before in "NJD":
        return "N"
    return "G" if before in "IO,.CVn" or not has_noun_after else "J"
