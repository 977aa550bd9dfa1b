"""An abstract as sentences of tagged words, with its bracketed short forms set aside."""

import re
from dataclasses import dataclass, field

from generator.enrich.titles.words import KINDS, OFFERS, base_form, tag_of

_URL = re.compile(r"https?://\S+|\b(?:www\.|github\.com/)\S+")
_SENTENCE_END = re.compile(
    r"(?:[.!]|(?<=\?))(?<!\b[A-Z]\.)(?<!e\.g\.)(?<!i\.e\.)(?<!\bal\.)(?<!\bvs\.)[\"”’]?(?: +(?![a-z]+ )|(?<=[\w)][a-z)]\.)(?=[A-Z][a-z ]))|\n+"
)
_GLUED_NAME = re.compile(r"(?:propose|present|introduce|we call|called)(?=[A-Z])")
_COUNT = re.compile(  # "A dataset of over 5,000 owls" is a dataset of owls.
    r"( of| and) (?:over |more than |about |nearly )?(?!(?:19|20)\d\d )\d(?:[\d,]{2,12}|[\d.]{0,4}[kKM])\+? "
    r"(?=[a-z]{3})(?!million|billion|hours|param|times)"
)
_BROKEN_WORD = re.compile(r"\b([A-Za-z]{2,30})- (?!and\b|or\b|to\b|vs\b)([a-z]{2,30})\b")
_WORD_ENDING = re.compile(
    r"[a-z]{0,3}(?:tions?|sions?|ings?|ments?|ally|ity|ties|ances?|ences?|tives?|tures?|ical|able)|.{2,3}"
)
_SHORT_FORM_IN_COMPOUND = re.compile(r" \([A-Z]\w{1,8}\)-(?=[a-z])")
_LABEL = re.compile(
    r"^(?:abstract|summary|background|purpose|objectives?|aims?|motivation|methods?|results?)\s*[:.—–-]\s*", re.I
)
_TOKEN = re.compile(
    r"(?<![\w)])[(\[](?:[^()\[\]]|\([^()]*+\)){0,300}+[)\]](?!-)|\([A-Z][\w-]{1,15}\)(?!-)"
    r"|i\.e\.|e\.g\.|etc\.|vs\.|(?:\w|\([^() ]{1,12}\)(?=-))(?:[\w+*#%^√]|[-‐–/.'’&@:](?=[\w(])|-(?=,? )|,(?=\d{3})|(?<=s)['’](?= [a-z])"
    r"|\((?![A-Z][\w-]+\)(?!-))[^()]{1,20}\))*+|[^\s\"“”‘’'`]"
)
_SHORT_FORM = re.compile(
    r"\((?:(?:called|named|dubbed|termed|namely|or|i\.e\.|abbreviated|denoted|short)(?: as| for)?,? )?"
    r"[\"“]?([^\s,;()\"“”]{2,25})[\"”]?(?: for short)?(?:[,;] [^()]*)?\)"
)
_AUTHORS = re.compile(
    r"\b(?:our|this (?:\w+ )?(?:paper|work|study|article|report)|the authors|here|proposed|is (?:presented|introduced))\b"
)
_VERB = re.compile("[VSGE]")
_NOMINAL = "NnJgvs"


@dataclass(slots=True)
class Sentence:
    words: list[str]
    lower: list[str]
    tags: str
    asides: dict[int, str]  # What stood in brackets after the word at an index.
    by_authors: bool = field(init=False)  # Whether it tells of their own work.
    offers: list[int] = field(init=False)  # Where they propose, introduce or present something.

    def __post_init__(self) -> None:
        self.by_authors = "w" in self.tags or bool(_AUTHORS.search(" ".join(self.lower)))
        verbs = _VERB.finditer(self.tags if self.by_authors else self.tags[:1])
        self.offers = [verb.start() for verb in verbs if OFFERS.fullmatch(self.lower[verb.start()])]

    def without(self, start: int, end: int) -> "Sentence":
        words, lower = self.words[:start] + self.words[end:], self.lower[:start] + self.lower[end:]
        return Sentence(words, lower, self.tags[:start] + self.tags[end:], {})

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
    if ")-" in text:
        text = _SHORT_FORM_IN_COMPOUND.sub("-", text)
    if "- " in text:
        text = _BROKEN_WORD.sub(_mended, text)
    text = _COUNT.sub(r"\1 ", _GLUED_NAME.sub(r"\g<0> ", text))
    sentences = [tagged(_LABEL.sub("", part)) for part in _SENTENCE_END.split(text)]
    return [sentence for sentence in sentences if sentence.words]


def _mended(broken: re.Match[str]) -> str:
    """A word that was split at the end of a line."""
    whole = broken[1] + broken[2]
    return whole if _WORD_ENDING.fullmatch(broken[2]) or whole in broken.string else f"{broken[1]}-{broken[2]}"


def tagged(text: str) -> Sentence:
    words: list[str] = _TOKEN.findall(text)
    asides = {}
    if "(" in text or "[" in text:
        tokens, words = words, []
        for token in tokens:
            if token[0] in "([" and token[-1] in ")]" and len(token) > 1:
                if words:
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
            if lower[index] == "first" and (before in "w." or after in "VS,"):
                tag = "R"
            elif before != "." and words[index][0].isupper():  # Part of a name.
                tag = "J" if tag in "JE" and after in "NnJgGvsVSE" else "n" if tag in "nsS" else "N"
            elif tag in "vsVS":
                repeats = before in "C," and verb_form == tag.upper() and after in "DpPJWH"
                tag = _verb_or_noun(tag, before, after, words[index - 1], repeats)
            elif tag in "gGEJ":
                ends_noun = before == "n" or (before == "N" and lower[index - 1] in KINDS)
                tag = _modifier(tag, before, after, ends_noun)
            elif before in "wM" or (before in "TW" and after in "Dp"):
                tag = "V" if tag == "N" else "S"
            elif tag == "n" and lower[index - 2 : index] in (["this", "paper"], ["our", "work"], ["this", "work"]):
                tag = "S"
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
    if tag in "VS" or before in "wM" or repeats or after in "DpPH" or (before == "C" and after == "W"):
        return verb
    if tag == "v":
        return verb if before in "nW" or (before == "T" and after not in ".,O") else noun
    is_subject = before == "N" and (previous.lower() in KINDS or not previous[1:].islower())
    if previous.lower() in ("paper", "work", "article", "analysis", "study") and after not in ".,OC":
        return verb
    return verb if before in "WP" or (is_subject and after in "JNnQEgGRv") else noun


def _modifier(tag: str, before: str, after: str, ends_noun: bool) -> str:
    has_noun_after = after in _NOMINAL or after in "EG"
    if tag == "J":
        return "N" if before == "D" and after in "IOTW." else "J"
    if tag == "E":
        has_noun_after = has_noun_after or (after in ",C" and before in "DJ")
        return "J" if has_noun_after and not ends_noun and before not in "wA" else "E"
    if after in "DpPQH" or before == "A" or (ends_noun and has_noun_after and tag == "G"):
        return "G"
    if tag == "g" or (before in "NJD" and not (ends_noun and after in "IT")):
        return "N"
    return "G" if before in "IO,.CVn" or not has_noun_after else "J"
