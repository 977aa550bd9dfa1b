"""The name that an abstract gives to its own method, data set or system."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.enrich.titles.clues import Clues, evidence, holding
from generator.enrich.titles.mentions import LOOKS_COINED, Mention, mentions_in
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import WELL_KNOWN

_REPOSITORY = re.compile(r"github\.(?:com/[\w-]+|io)/([A-Za-z][\w+-]*)(?:\.git)?/?(?: |$)")
_REPOSITORY_SUFFIX = re.compile(
    r"(?i:[-_](?:pytorch|torch|tf|jax|code|official|release|public|main)|[-_][a-z]{0,7}(?:20)?\d\d)+$"
)
_VENUE_AND_YEAR = re.compile(r"(?i:cvpr|iccv|eccv|iclr|icml|nips|neurips|aaai|acl|emnlp|wacv|ijcai|20\d\d)")
_OFFERED = frozenset(
    ("offered", "offered with modifiers", "offered in the passive", "beside the offer", "named by the authors")
)
_NOT_A_NAME = re.compile(r"[=^/√]|\)[^-]|\)$|['’]\d|^[\d.,%-]+[KMBx]?$")


class Name(NamedTuple):
    text: str
    mentions: list[Mention]
    clues: Clues


def find_name(sentences: list[Sentence], urls: str) -> Name | None:
    """The best-attested name, if the evidence is that it is the paper's own."""
    best = max(possible_names(sentences, urls), key=lambda name: evidence("names", name.clues), default=None)
    return best if best and evidence("names", best.clues) > 0 else None


def possible_names(sentences: list[Sentence], urls: str) -> Iterator[Name]:
    mentions: dict[str, list[Mention]] = {}
    for sentence in sentences:
        for text, mention in mentions_in(sentence):
            is_plural = text.endswith("s") and text[:-1] in mentions
            mentions.setdefault(text[:-1] if is_plural else text + "s" if text + "s" in mentions else text, []).append(
                mention
            )
    addresses = set(re.split(r"[/. ]", re.sub(r"[^a-z0-9/. ]", "", urls.lower())))
    turn = next((index for index, sentence in enumerate(sentences) if sentence.by_authors), 0)
    background = {id(sentence) for sentence in sentences[:turn]}
    ending = {id(sentence) for sentence in sentences[max(turn + 1, len(sentences) - 2) :]}
    is_first_offer = True
    for text, found in mentions.items():
        if not _may_be_name(text):
            continue
        said = dict.fromkeys(clue for mention in found[:8] for clue in mention.clues())
        is_offered = not _OFFERED.isdisjoint(said) and "before a noun" not in found[0].clues()
        squashed = re.sub(r"[^a-z0-9]", "", text.lower())
        traits = {
            "any name": True,
            "used twice": len(found) > 1,
            "used three times": len(found) > 2,
            "used five times": len(found) > 4,
            "mixed case": LOOKS_COINED.search(text) and not text.removesuffix("s").isupper() and " " not in text,
            "ordinary word": not LOOKS_COINED.search(text),
            "several words": " " in text,
            "plain short form": text.removesuffix("s").isupper()
            and "short for lower case" in said
            and "offered" not in said,
            "two letters": len(text.removesuffix("s")) < 3,
            "three letters": len(text.removesuffix("s")) == 3,
            "plural": text.endswith("s") and text[-2].isupper(),
            "names a link": len(squashed) > 2
            and any(step.rstrip("0123456789") == squashed or step == squashed for step in addresses),
            "in the background": id(found[0].sentence) in background,
            "opens the abstract": found[0].sentence is sentences[0]
            and found[0].start == 0
            and "defined by is" in said
            and not found[0].in_brackets,
            "in the results": id(found[-1].sentence) in ending,
            "only in the results": id(found[0].sentence) in ending,
            "first to be offered": is_offered and is_first_offer,
            "extends another name": any(other != text and other in text for other in mentions if len(other) > 2),
        }
        is_first_offer = is_first_offer and not is_offered
        yield Name(text, found, (*said, *holding(traits)))
    if repository := _REPOSITORY.search(urls):
        text = _REPOSITORY_SUFFIX.sub("", repository[1])
        is_phrase = len(re.findall("[A-Z][a-z]{3}|[-_]", text)) > 2 or "_" in text or len(text) > 16
        if text not in mentions and LOOKS_COINED.search(text) and _may_be_name(text):
            yield from () if is_phrase or _VENUE_AND_YEAR.search(text) else [Name(text, [], ("only a repository",))]


def _may_be_name(text: str) -> bool:
    return (
        2 <= len(text) <= 40 and WELL_KNOWN.isdisjoint((text, text.removesuffix("s"))) and not _NOT_A_NAME.search(text)
    )
