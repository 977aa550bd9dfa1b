"""The name that an abstract gives to its own method, data set or system."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import KINDS, WELL_KNOWN, base_form, is_weak

OFFERS = re.compile(
    r"(?:propos|introduc|present|develop|design|releas|devis|creat|construct|describ|contribut|curat|unveil|build|offer)"
    r"(?:e|es|s|ed|ing)?|built"
)
NAMING = frozenset(("called", "named", "dubbed", "termed", "coined", "namely", "entitled", "titled", "christened"))
_NAMING_BEFORE = re.compile(
    r"(?:\b(?:called|named|dubbed|termed|coined|entitled|titled|denoted|referred to|abbreviated)(?: as)?"
    r"|\bwe (?:\w+ )?(?:call|name|term|dub|coin|denote)(?: it| them| (?:this|our|the|these)(?: [\w-]+){0,3}?)?(?: as)?"
    r"|\brefer to (?:[\w-]+ ){0,4}as)(?: the| a| an| :)?$"
)
_OURS_BEFORE = re.compile(
    rf"\b(?:our|proposed|resulting|resultant|new|this)(?: [\w-]+){{0,2}} (?:{'|'.join(sorted(KINDS))})(?: ,| :| —| -| –)?$"
)
_RIVALS_BEFORE = re.compile(
    r"\b(?:such as|like|than|including|e\.g\.(?: ,)?|outperforms?|compared (?:to|with)|based on)$"
)
_AUTHORS = re.compile(r"\b(?:we|our|i|this (?:\w+ )?(?:paper|work|study|article|report)|here|proposed)\b")
_LOOKS_COINED = re.compile(r".[A-Z]|[A-Za-z]\d|\d[A-Za-z]{2}|\w\+|[^\x00-\u024f]")
ENOUGH_EVIDENCE = 4.5


@dataclass(slots=True)
class Mention:
    sentence: Sentence
    start: int
    end: int
    in_brackets: bool = False  # It stands after the word before `end`, and `start` begins its long form.


@dataclass(slots=True)
class Name:
    text: str
    mentions: list[Mention]


def speaks_for_authors(sentence: Sentence) -> bool:
    return "w" in sentence.tags or bool(_AUTHORS.search(" ".join(sentence.lower)))


def find_name(sentences: list[Sentence], urls: str) -> Name | None:
    """The best-attested name, if the abstract claims it as its own."""
    mentions: dict[str, list[Mention]] = {}
    known_before: set[str] = set()  # Names from the background, which are other people's.
    in_background = True
    for sentence in sentences:
        in_background = in_background and not speaks_for_authors(sentence)
        for text, mention in _mentions(sentence):
            mentions.setdefault(text, []).append(mention)
            if in_background:
                known_before.add(text)
    counts = Counter(word.removesuffix("s").rstrip("'’") for sentence in sentences for word in sentence.words)
    addresses = re.sub(r"[^a-z0-9/.]", "", urls.lower())
    best, most = None, ENOUGH_EVIDENCE
    for text, found in mentions.items():
        if text in WELL_KNOWN or text.removesuffix("s") in WELL_KNOWN or not 2 <= len(text) <= 40:
            continue
        claims = sorted(map(_claim, found), reverse=True)
        evidence = claims[0] + 0.3 * sum(claims[1:4])
        uses = max(len(found), counts[text.removesuffix("s")])
        evidence += min(uses - 1, 5) * 0.5 + (0.5 if _LOOKS_COINED.search(text) else -0.5) - 0.7 * text.count(" ")
        squashed = re.sub(r"[^a-z0-9]", "", text.lower())
        if len(squashed) > 2 and squashed in addresses:
            evidence += 3 if re.search(rf"[/.]{squashed}(?![a-z])", addresses) else 1
        if text in known_before and not _opens_abstract(found[0], sentences):
            evidence -= 3
        if evidence > most:
            best, most = Name(text, found), evidence
    return best


def _mentions(sentence: Sentence) -> Iterator[tuple[str, Mention]]:
    words, tags, end = sentence.words, sentence.tags, 0
    for start, word in enumerate(words):
        if (
            start < end
            or tags[start] in "DwP,OTIC"
            or (word == sentence.lower[start] and not _is_set_off(sentence, start))
        ):
            continue
        if (
            start == 0
            and not _LOOKS_COINED.search(word)
            and (tags[0] not in "NJ" or tags[1] not in "SAMR," or is_weak(word))
        ):
            continue
        end = start + 1
        while end < len(words) and end - 1 not in sentence.asides and _continues_name(words[end], tags[end]):
            end += 1
        if sentence.short_form(end - 1) and not (end - start == 1 and _LOOKS_COINED.search(word) and "-" not in word):
            continue
        if end - start <= 3 and not words[end - 1].endswith(("-based", "-like", "-style")):
            yield re.sub("['’]s$", "", " ".join(words[start:end])), Mention(sentence, start, end)
    for index in sentence.asides:
        if index >= 0 and (short := sentence.short_form(index)):
            long_start = sentence.long_form(index)
            yield short, Mention(sentence, index if long_start is None else long_start, index + 1, in_brackets=True)


def _continues_name(word: str, tag: str) -> bool:
    return tag in "NnJ" and (word[0].isupper() or bool(re.fullmatch(r"\d(?:\.\d)?|v\d", word)))


def _is_set_off(sentence: Sentence, index: int) -> bool:
    """Whether a lower-case word stands where only a name can."""
    if not index or sentence.tags[index] not in "NnJ":
        return False
    if sentence.lower[index - 1] in NAMING:
        return sentence.tags[index + 1] in ",.WIT" and sentence.lower[index - 1] != "namely"
    return sentence.tags[index + 1 : index + 3] in (",D", "XD") and bool(OFFERS.fullmatch(sentence.lower[index - 1]))


def _opens_abstract(mention: Mention, sentences: list[Sentence]) -> bool:
    """As in "Owlet is a library for ..."."""
    following = mention.sentence.lower[mention.end : mention.end + 2]
    is_first = mention.sentence is sentences[0] and mention.start == 0 and not mention.in_brackets
    return is_first and following in (["is", "a"], ["is", "an"])


def _claim(mention: Mention) -> float:
    """How strongly the words around one mention claim the name for this paper."""
    sentence, start, end = mention.sentence, mention.start, mention.end
    before = " ".join(sentence.lower[max(0, start - 7) : start])
    after = sentence.tags[end : end + 2]
    is_defined = after in (",D", "XD") or (after == "AD" and start == 0)
    is_modifier = after[0] in "NnJ" and not mention.in_brackets and base_form(sentence.lower[end]) not in KINDS
    if _RIVALS_BEFORE.search(before):
        return -2
    if _NAMING_BEFORE.search(before):
        return (6.5 if speaks_for_authors(sentence) else 4) - 2 * is_modifier
    offer = next((at for at in range(start - 1, -1, -1) if _is_offer(sentence, at)), None)
    if offer is not None:
        between = sentence.tags[offer + 1 : start]
        if not between.strip("X,"):
            return 6 + is_defined - 3 * is_modifier
        if re.fullmatch(r"D?[JNRC,E]*", between) and between[-1] != ",":
            is_adjective = after[0] in "NnJ" and not mention.in_brackets and sentence.lower[offer + 1] != "the"
            return 5 + is_defined - 2 * is_modifier - 2 * is_adjective
        if between.rstrip("D")[-1:] in (",", "X") and (after[0] in ",.XWTI" or mention.in_brackets):
            return 4.5 + is_defined - 1.5 * ("w" in between or len(between) > 14)
        if mention.in_brackets:
            return 2.5 + 2 * is_defined + 1.5 * sentence.words[start][0].isupper() * (len(between) < 8)
    if _OURS_BEFORE.search(before):
        return 5 - 3 * is_modifier
    if before.endswith(("our", "proposed")):
        return 3.5 - is_modifier
    if is_defined:
        return 3.5
    return 1.5 if after.lstrip("R")[:1] in ("S", "M") and (not start or sentence.tags[start - 1] in ",W") else 0


def _is_offer(sentence: Sentence, index: int) -> bool:
    if sentence.tags[index] not in "VSGE" or not OFFERS.fullmatch(sentence.lower[index]):
        return False
    return index == 0 or speaks_for_authors(sentence)
