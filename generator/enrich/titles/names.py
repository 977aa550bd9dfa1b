"""The name that an abstract gives to its own method, data set or system."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from generator.enrich.titles.clues import Clues, total_weight, true_clues
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import KINDS, NAMING, OFFERS, WELL_KNOWN, base_form, is_weak

LOOKS_COINED = re.compile(r".[A-Z]|[A-Za-z]\d|\d[A-Za-z]{2}|\w\+|[^\x00-\u024f]")
_NAMING_BEFORE = re.compile(
    r"(?:\b(?:called|named|dubbed|termed|coined|entitled|titled|denoted|referred(?: to)?|abbreviated|namely)(?: as)?"
    r"|\bwe (?:\w+ )?(?:call|name|term|dub|coin|denote)(?: it| them| (?:this|our|the|these)(?: [\w-]+){0,3}?)?(?: as)?"
    r"|\brefer to (?:[\w-]+ ){0,4}as)(?: the| a| an| :| ,)?$"
)
_RIVALS_BEFORE = re.compile(
    r"\b(?:such as|like|than|including|e\.g\.(?: ,)?|outperforms?|compared (?:to|with)|based on)$"
)
_LONE_WORD = re.compile("[XVS][NnJ](?=[,.WITX])")
_OURS = frozenset(("our", "proposed", "resulting", "resultant", "new", "novel"))


@dataclass(slots=True)
class Mention:
    sentence: Sentence
    start: int
    end: int
    in_brackets: bool = False  # It stands after the word before `end`, and `start` begins its long form.

    def clues(self) -> Iterator[str]:
        sentence, start, end = self.sentence, self.start, self.end
        after = sentence.tags[end : end + 2]
        heads_kind = after[0] in "Nn" and base_form(sentence.lower[end]) in KINDS
        if self.in_brackets:
            yield "short for capitals" if sentence.words[start] != sentence.lower[start] else "short for lower case"
        elif heads_kind:
            yield "before a kind"
        elif after[0] in "NnJ":
            yield "before a noun"
        elif sentence.asides.get(end - 1, "")[1:2].lower() == sentence.lower[start][0]:
            yield "spelt out after"
        if after in (",D", "XD") or sentence.lower[end : end + 2] == [",", "our"]:
            yield "defined after a comma"
        elif after == "AD":
            yield "defined by is"
        elif after.lstrip("R")[:1] in ("S", "M") and (not start or sentence.tags[start - 1] in ",W"):
            yield "subject of a verb"
        elif after[0] == "A" and " ".join(sentence.lower[end + 1 : end + 2]) in OFFERS:
            yield "offered in the passive"
        if sentence.by_authors:
            yield "in the authors' words"
        if claim := self._claim():
            yield claim

    def _claim(self) -> str | None:
        sentence, start = self.sentence, self.start
        before = sentence.lower[max(0, start - 7) : start]
        if _RIVALS_BEFORE.search(" ".join(before[-2:])):
            return "an example or rival"
        aside = sentence.asides[self.end - 1] if self.in_brackets else ""
        if _NAMING_BEFORE.search(" ".join(before)) or aside[1:].partition(" ")[0] in NAMING:
            return "named by the authors" if sentence.by_authors else "named"
        if before[-2:] == ["we", "provide"]:
            return "offered"
        offers = [index for index in sentence.offers if index < start]
        between = sentence.tags[offers[-1] + 1 : start] if offers else None
        if between is not None:
            if not between.strip("X,"):
                return "offered"
            if (re.fullmatch(r"D?[JNRC,E]*", between) and between[-1] != ",") or (
                self.in_brackets and re.fullmatch(r"D?[JNnRCE]*", between)
            ):
                return "offered with modifiers"
            if between.rstrip("D")[-1:] in (",", "X") and (sentence.tags[self.end] in ",.XWTIE" or self.in_brackets):
                return "beside the offer" if len(between) < 13 else "far beside the offer"
            if self.in_brackets:
                return "later in the offer"
        modifiers = len(before) - len(sentence.tags[start - len(before) : start].rstrip("J"))
        if not _OURS.isdisjoint(before[-1 - modifiers :]):
            return "after our"
        follows_our_noun = "our" in before and re.search(r"P[JN]{0,3}N[,X]?$", sentence.tags[max(0, start - 6) : start])
        if follows_our_noun or (not _OURS.isdisjoint(before[-5:]) and not KINDS.isdisjoint(before[-2:])):
            return "after our method"
        if not KINDS.isdisjoint(before[-2:]) and (self.in_brackets or before[-1] in KINDS or before[-1] in ",—:"):
            return "after a kind"
        return "after on or from" if before[-1:] in (["on"], ["from"]) or before[-2:] == ["on", "the"] else None


def mentions_in(sentence: Sentence) -> Iterator[tuple[str, Mention]]:
    words, lower, tags, end = sentence.words, sentence.lower, sentence.tags, 0
    spelt = {
        index
        for last, short in sentence.short_forms.items()
        if short.start is not None and short.start < last
        for index in range(short.start, last + 1)
    }
    capitalised = compress(count(), map(ne, words, lower))
    for start in sorted({*capitalised, *_set_off(sentence)}) if sentence.by_authors else capitalised:
        word = words[start]
        if start < end or start in spelt or tags[start] in "DwP,OTIC":
            continue
        is_coined = LOOKS_COINED.search(word)
        if start == 0 and not is_coined and (tags[0] not in "NJ" or tags[1] not in "SAMR," or is_weak(word)):
            continue
        end = start + 1
        while end < len(words) and end - 1 not in sentence.asides and _continues_name(words[end], tags[end]):
            end += 1
        end -= end - start > 1 and lower[end - 1] in KINDS and bool(is_coined)
        is_long_form = end - 1 in sentence.short_forms and end - start > 1
        if not is_long_form and end - start <= 3 and not words[end - 1].endswith(("-based", "-like", "-style")):
            yield (
                " ".join(words[start:end]).replace("’", "'").removesuffix("'s").removesuffix("'"),
                Mention(sentence, start, end),
            )
    for last, (short, first) in sentence.short_forms.items():
        start = len(tags[:last].rstrip("NJ")) if first is None else first
        mention = Mention(sentence, start, last + 1, in_brackets=True)
        yield short, mention


def _continues_name(word: str, tag: str) -> bool:
    return tag in "NnJ" and (word[0].isupper() or bool(re.fullmatch(r"\d(?:\.\d)?|v\d", word)))


def _set_off(sentence: Sentence) -> Iterator[int]:
    """Where a word stands that can only be a name, even in lower case."""
    for found in _LONE_WORD.finditer(sentence.tags):
        index = found.start()
        is_named = sentence.lower[index] in NAMING and sentence.lower[index] != "namely"
        if is_named or (index in sentence.offers and sentence.tags.startswith((",D", "XD"), index + 2)):
            yield index + 1


_REPOSITORY = re.compile(r"github\.(?:com/[\w-]+|io)/([A-Za-z][\w+-]{0,40})(?:\.git)?/?(?: |$)")
_REPOSITORY_SUFFIX = re.compile(
    r"(?i:[-_](?:pytorch|torch|tf|jax|code|official|release|public|main)|[-_][a-z]{0,7}(?:20)?\d\d)+$"
)
_VENUE_AND_YEAR = re.compile(r"(?i:cvpr|iccv|eccv|iclr|icml|nips|neurips|aaai|acl|emnlp|wacv|ijcai|20\d\d)")
_NAMED = frozenset(("named by the authors", "beside the offer"))
_OFFERED_BY_NAME = _NAMED | {"offered"}
_OFFERED = _OFFERED_BY_NAME | {"offered with modifiers", "offered in the passive"}
_NOT_A_NAME = re.compile(r"[=^/√]|\)[^-]|\)$|['’]\d|^[\d.,%-]+[KMBx]?$")


class WorkName(NamedTuple):
    text: str
    mentions: list[Mention]
    clues: Clues


def find_name(sentences: list[Sentence], urls: str) -> WorkName | None:
    """The best-attested name, if the evidence is that it is the paper's own."""
    best = max(possible_names(sentences, urls), key=lambda name: total_weight("names", name.clues), default=None)
    return best if best and total_weight("names", best.clues) > 0 else None


def possible_names(sentences: list[Sentence], urls: str) -> Iterator[WorkName]:
    names = _mentioned(sentences)
    linked = set(re.split(r"[/. ]", re.sub(r"[^a-z0-9/. ]", "", urls.lower()))) - {""}
    place = {id(sentence): index for index, sentence in enumerate(sentences)}
    turn = next((index for index, sentence in enumerate(sentences) if sentence.by_authors), 0)
    ending = max(turn + 1, len(sentences) - 2)
    renamed = {id(name.mentions[0].sentence) for name in names if not _NAMED.isdisjoint(name.clues)}
    offered = 0
    for name in names:
        text, mentions, said = name
        first = mentions[0]
        # In "a new GAN model, called OWL", the second name is the one.
        yields = _NAMED.isdisjoint(said) and "offered" not in said and id(first.sentence) in renamed
        is_known = place[id(first.sentence)] < turn
        is_offered = not yields and _is_offered(name, is_known)
        offered += is_offered
        traits = {
            "first to be offered": is_offered and offered == 1,
            "offered later": is_offered and offered > 1,
            "yields to another": yields,
            "used twice": len(mentions) > 1,
            "used three times": len(mentions) > 2,
            "names a link": len(text) > 2 and re.sub(r"[^a-z0-9]", "", text.lower()) in linked,
            "in the background": is_known,
            "opens the abstract": not place[id(first.sentence)] and not first.start and "defined by is" in said,
            "in the results": place[id(mentions[-1].sentence)] >= ending,
            "only in the results": place[id(first.sentence)] >= ending,
        }
        yield WorkName(text, mentions, said + true_clues(traits) + _looks(text))
    if (repository := _repository_name(urls)) and all(name.text != repository for name in names):
        yield WorkName(repository, [], ("only a repository",))


def _mentioned(sentences: list[Sentence]) -> list[WorkName]:
    """With the clues from the words around them. A plural goes with its singular."""
    mentions: dict[str, list[Mention]] = {}
    for sentence in sentences:
        for text, mention in mentions_in(sentence):
            known = next((form for form in (text.removesuffix("s"), text + "s") if form in mentions), text)
            mentions.setdefault(known, []).append(mention)
    return [
        WorkName(text, found, tuple(dict.fromkeys(clue for mention in found[:5] for clue in mention.clues())))
        for text, found in mentions.items()
        if _may_be_name(text)
    ]


def _is_offered(name: WorkName, is_known: bool) -> bool:
    if "named by the authors" in name.clues:
        return True
    if "before a noun" in name.clues and "before a noun" in name.mentions[0].clues():
        return False
    is_coined = LOOKS_COINED.search(name.text.split()[0])
    return not (_OFFERED if is_coined and not is_known else _OFFERED_BY_NAME).isdisjoint(name.clues)


def _looks(text: str) -> Clues:
    is_coined, letters = LOOKS_COINED.search(text), len(text.removesuffix("s"))
    return true_clues(
        {
            "any name": True,
            "ordinary word": not is_coined,
            "long and coined": is_coined and letters > 4 and " " not in text and not text.rpartition("-")[2].islower(),
            "several words": " " in text,
            "two letters": letters < 3,
            "three letters": letters == 3,
            "plural": text.endswith("s") and text[-2].isupper(),
        }
    )


def _repository_name(urls: str) -> str | None:
    if not (repository := _REPOSITORY.search(urls)):
        return None
    text = _REPOSITORY_SUFFIX.sub("", repository[1])
    is_phrase = len(re.findall("[A-Z][a-z]{3}|[-_]", text)) > 2 or "_" in text or len(text) > 16
    is_name = LOOKS_COINED.search(text) and _may_be_name(text) and not _VENUE_AND_YEAR.search(text)
    return text if is_name and not is_phrase else None


def _may_be_name(text: str) -> bool:
    is_common = not WELL_KNOWN.isdisjoint((text, text.removesuffix("s"))) or text.lower() in KINDS
    return 2 <= len(text) <= 40 and not is_common and not _NOT_A_NAME.search(text)
