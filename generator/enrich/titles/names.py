"""The name that an abstract gives to its own method, data set or system."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import (
    CONNECTIVES,
    KINDS,
    NAMING,
    NOUNS,
    NOUNS_AND_ADJECTIVES,
    OFFERS,
    WELL_KNOWN,
    Clues,
    base_form,
    is_weak,
    total_weight,
    true_clues,
)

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
_NEVER_A_NAME = "DwP," + CONNECTIVES
_AFTER_OPENING_NAME = "SAMR,"
_AFTER_APPOSITION = ",.XWTIE"
_LONGEST_NAME = 3  # Words.
_FAR_FROM_OFFER = 13  # Words.
_MENTIONS_READ = 5

_REPOSITORY = re.compile(r"github\.(?:com/[\w-]+|io)/([A-Za-z][\w+-]{0,40})(?:\.git)?/?(?: |$)")
_REPOSITORY_SUFFIX = re.compile(
    r"(?i:[-_](?:pytorch|torch|tf|jax|code|official|release|public|main)|[-_][a-z]{0,7}(?:20)?\d\d)+$"
)
_VENUE_AND_YEAR = re.compile(r"(?i:cvpr|iccv|eccv|iclr|icml|nips|neurips|aaai|acl|emnlp|wacv|ijcai|20\d\d)")
_NOT_A_NAME = re.compile(r"[=^/√]|\)[^-]|\)$|['’]\d|^[\d.,%-]+[KMBx]?$")
# Sets of clues.
_NAMED = frozenset(("named by the authors", "beside the offer"))
_OFFERED_BY_NAME = _NAMED | {"offered"}
_OFFERED = _OFFERED_BY_NAME | {"offered with modifiers", "offered in the passive"}


@dataclass(slots=True)
class Mention:
    """A place where a possible name stands."""

    sentence: Sentence
    start: int
    end: int
    in_brackets: bool = False  # It stands after the word before `end`, and `start` begins its long form.

    def clues(self) -> Iterator[str]:
        """What the words around it say about whose name it is."""
        voice = "in the authors' words" if self.sentence.by_authors else None
        return filter(None, (self._what_follows(), self._role(), voice, self._what_precedes()))

    def is_spelt_out_after(self) -> bool:
        aside = self.sentence.asides.get(self.end - 1, "")
        return aside[1:2].lower() == self.sentence.lower[self.start][0]

    def _what_follows(self) -> str | None:
        sentence, start, end = self.sentence, self.start, self.end
        if self.in_brackets:
            return "short for capitals" if sentence.words[start] != sentence.lower[start] else "short for lower case"
        if sentence.tags[end] in NOUNS and base_form(sentence.lower[end]) in KINDS:
            return "before a kind"
        if sentence.tags[end] in NOUNS_AND_ADJECTIVES:
            return "before a noun"
        if self.is_spelt_out_after():
            return "spelt out after"
        return None

    def _role(self) -> str | None:
        sentence, start, end = self.sentence, self.start, self.end
        after = sentence.tags[end : end + 2]
        if after in (",D", "XD") or sentence.lower[end : end + 2] == [",", "our"]:
            return "defined after a comma"
        if after == "AD":
            return "defined by is"
        opens_clause = not start or sentence.tags[start - 1] in (",", "W")
        if opens_clause and after.lstrip("R").startswith(("S", "M")):
            return "subject of a verb"
        if after[0] == "A" and sentence.word_at(end + 1) in OFFERS:
            return "offered in the passive"
        return None

    def _what_precedes(self) -> str | None:
        sentence = self.sentence
        before = sentence.before(self.start, 7)
        if _RIVALS_BEFORE.search(" ".join(before[-2:])):
            return "an example or rival"
        aside = sentence.asides[self.end - 1] if self.in_brackets else ""
        if _NAMING_BEFORE.search(" ".join(before)) or aside[1:].partition(" ")[0] in NAMING:
            return "named by the authors" if sentence.by_authors else "named"
        if before[-2:] == ["we", "provide"]:
            return "offered"
        return self._place_in_offer() or self._owner(before)

    def _place_in_offer(self) -> str | None:
        tags = self.sentence.tags
        offer = self.sentence.offer_before(self.start)
        if offer is None:
            return None
        between = tags[offer + 1 : self.start]
        if not between.strip("X,"):
            return "offered"
        if re.fullmatch(r"D?[JNRC,E]*", between) and not between.endswith(","):
            return "offered with modifiers"
        if self.in_brackets and re.fullmatch(r"D?[JNnRCE]*", between):
            return "offered with modifiers"
        if between.rstrip("D").endswith((",", "X")) and (tags[self.end] in _AFTER_APPOSITION or self.in_brackets):
            return "beside the offer" if len(between) < _FAR_FROM_OFFER else "far beside the offer"
        if self.in_brackets:
            return "later in the offer"
        return None

    def _owner(self, before: list[str]) -> str | None:
        tags = self.sentence.tags[self.start - len(before) : self.start]
        adjectives = len(tags) - len(tags.rstrip("J"))
        if not _OURS.isdisjoint(before[-1 - adjectives :]):
            return "after our"
        follows_our_noun = "our" in before and re.search(r"P[JN]{0,3}N[,X]?$", tags)
        follows_kind = not KINDS.isdisjoint(before[-2:])
        if follows_our_noun or (follows_kind and not _OURS.isdisjoint(before[-5:])):
            return "after our method"
        if follows_kind and (self.in_brackets or before[-1] in KINDS or before[-1] in (",", "—", ":")):
            return "after a kind"
        if before[-1:] in (["on"], ["from"]) or before[-2:] == ["on", "the"]:
            return "after on or from"
        return None


class WorkName(NamedTuple):
    text: str
    mentions: list[Mention]
    clues: Clues


def find_name(sentences: list[Sentence], urls: str) -> WorkName | None:
    """The best-attested name, if the evidence is that it is the paper's own."""
    best = max(_possible_names(sentences, urls), key=lambda name: total_weight("names", name.clues), default=None)
    if best and total_weight("names", best.clues) > 0:
        return best
    return None


def _possible_names(sentences: list[Sentence], urls: str) -> Iterator[WorkName]:
    names = _mentioned(sentences)
    link_parts = set(re.split(r"[/. ]", re.sub(r"[^a-z0-9/. ]", "", urls.lower()))) - {""}
    place_of = {id(sentence): index for index, sentence in enumerate(sentences)}
    own_work_starts = next((index for index, sentence in enumerate(sentences) if sentence.by_authors), 0)
    results_start = max(own_work_starts + 1, len(sentences) - 2)
    naming_places = {place_of[id(name.mentions[0].sentence)] for name in names if not _NAMED.isdisjoint(name.clues)}
    offered = 0
    for name in names:
        text, mentions, clues = name
        first_place, last_place = place_of[id(mentions[0].sentence)], place_of[id(mentions[-1].sentence)]
        # In "a new GAN model, called OWL", the second name is the one.
        gives_way = _OFFERED_BY_NAME.isdisjoint(clues) and first_place in naming_places
        in_background = first_place < own_work_starts
        is_offered = not gives_way and _is_offered(name, in_background)
        offered += is_offered
        traits = {
            "first to be offered": is_offered and offered == 1,
            "offered later": is_offered and offered > 1,
            "yields to another": gives_way,
            "used twice": len(mentions) > 1,
            "used three times": len(mentions) > 2,
            "names a link": len(text) > 2 and re.sub(r"[^a-z0-9]", "", text.lower()) in link_parts,
            "in the background": in_background,
            "opens the abstract": first_place == 0 and mentions[0].start == 0 and "defined by is" in clues,
            "in the results": last_place >= results_start,
            "only in the results": first_place >= results_start,
        }
        yield WorkName(text, mentions, clues + true_clues(traits) + _spelling_clues(text))
    repository = _repository_name(urls)
    if repository and all(name.text != repository for name in names):
        yield WorkName(repository, [], ("only a repository",))


def _mentioned(sentences: list[Sentence]) -> list[WorkName]:
    """The names in the text, with the clues from the words around them. A plural goes with its singular."""
    mentions: dict[str, list[Mention]] = {}
    for sentence in sentences:
        for text, mention in _mentions_in(sentence):
            known = next((form for form in (text.removesuffix("s"), text + "s") if form in mentions), text)
            mentions.setdefault(known, []).append(mention)
    names = []
    for text, found in mentions.items():
        if _may_be_name(text):
            clues = [clue for mention in found[:_MENTIONS_READ] for clue in mention.clues()]
            names.append(WorkName(text, found, tuple(dict.fromkeys(clues))))
    return names


def _mentions_in(sentence: Sentence) -> Iterator[tuple[str, Mention]]:
    """The words that look like names, each with its text."""
    words, lower = sentence.words, sentence.lower
    starts = {index for index, word in enumerate(words) if word != lower[index]}
    if sentence.by_authors:
        starts.update(_lower_case_names(sentence))
    for last, (_, first) in sentence.short_forms.items():
        if first is not None and first < last:
            starts -= set(range(first, last + 1))

    end = 0
    for start in sorted(starts):
        if start < end or not _may_start_name(sentence, start):
            continue
        end = _end_of_name(sentence, start)
        is_long_form = end - 1 in sentence.short_forms and end - start > 1
        is_adjective = words[end - 1].endswith(("-based", "-like", "-style"))
        if end - start <= _LONGEST_NAME and not is_long_form and not is_adjective:
            text = " ".join(words[start:end]).replace("’", "'")
            yield text.removesuffix("'s").removesuffix("'"), Mention(sentence, start, end)

    for last, (short, first) in sentence.short_forms.items():
        if first is None:
            first = len(sentence.tags[:last].rstrip("NJ"))
        yield short, Mention(sentence, first, last + 1, in_brackets=True)


def _lower_case_names(sentence: Sentence) -> Iterator[int]:
    """Where a word stands that can only be a name, even without a capital."""
    for found in _LONE_WORD.finditer(sentence.tags):
        index = found.start()
        is_named = sentence.lower[index] in NAMING and sentence.lower[index] != "namely"
        if is_named or (index in sentence.offers and sentence.tags.startswith((",D", "XD"), index + 2)):
            yield index + 1


def _may_start_name(sentence: Sentence, start: int) -> bool:
    word, tags = sentence.words[start], sentence.tags
    if tags[start] in _NEVER_A_NAME:
        return False
    if start or LOOKS_COINED.search(word):
        return True
    # Any first word has a capital, so it must also stand as a subject does.
    return tags[0] in ("N", "J") and tags[1] in _AFTER_OPENING_NAME and not is_weak(word)


def _end_of_name(sentence: Sentence, start: int) -> int:
    words = sentence.words
    end = start + 1
    while sentence.tags[end] in NOUNS_AND_ADJECTIVES and end - 1 not in sentence.asides:
        if not (words[end][0].isupper() or re.fullmatch(r"\d(?:\.\d)?|v\d", words[end])):
            break
        end += 1
    if end - start > 1 and sentence.lower[end - 1] in KINDS and LOOKS_COINED.search(words[start]):
        return end - 1  # "OwlNet Model" is OwlNet.
    return end


def _is_offered(name: WorkName, in_background: bool) -> bool:
    if "named by the authors" in name.clues:
        return True
    if "before a noun" in name.clues and "before a noun" in name.mentions[0].clues():
        return False
    if LOOKS_COINED.search(name.text.split()[0]) and not in_background:
        return not _OFFERED.isdisjoint(name.clues)
    return not _OFFERED_BY_NAME.isdisjoint(name.clues)


def _spelling_clues(text: str) -> Clues:
    is_coined = LOOKS_COINED.search(text)
    letters = len(text.removesuffix("s"))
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
    repository = _REPOSITORY.search(urls)
    if not repository:
        return None
    text = _REPOSITORY_SUFFIX.sub("", repository[1])
    is_phrase = len(re.findall("[A-Z][a-z]{3}|[-_]", text)) > 2 or "_" in text or len(text) > 16
    is_name = LOOKS_COINED.search(text) and _may_be_name(text) and not _VENUE_AND_YEAR.search(text)
    return text if is_name and not is_phrase else None


def _may_be_name(text: str) -> bool:
    is_common = not WELL_KNOWN.isdisjoint((text, text.removesuffix("s"))) or text.lower() in KINDS
    return 2 <= len(text) <= 40 and not is_common and not _NOT_A_NAME.search(text)
