"""The name that an abstract gives to its own method, data set or system."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.enrich.titles.clues import Clues, evidence, holding
from generator.enrich.titles.mentions import LOOKS_COINED, Mention, mentions_in
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import KINDS, WELL_KNOWN

_REPOSITORY = re.compile(r"github\.(?:com/[\w-]+|io)/([A-Za-z][\w+-]{0,40})(?:\.git)?/?(?: |$)")
_REPOSITORY_SUFFIX = re.compile(
    r"(?i:[-_](?:pytorch|torch|tf|jax|code|official|release|public|main)|[-_][a-z]{0,7}(?:20)?\d\d)+$"
)
_VENUE_AND_YEAR = re.compile(r"(?i:cvpr|iccv|eccv|iclr|icml|nips|neurips|aaai|acl|emnlp|wacv|ijcai|20\d\d)")
_NAMED = frozenset(("named by the authors", "beside the offer"))
_OFFERED_BY_NAME = _NAMED | {"offered"}
_OFFERED = _OFFERED_BY_NAME | {"offered with modifiers", "offered in the passive"}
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
        yield Name(text, mentions, said + holding(traits) + _looks(text))
    if (repository := _repository_name(urls)) and all(name.text != repository for name in names):
        yield Name(repository, [], ("only a repository",))


def _mentioned(sentences: list[Sentence]) -> list[Name]:
    """With the clues from the words around them. A plural goes with its singular."""
    mentions: dict[str, list[Mention]] = {}
    for sentence in sentences:
        for text, mention in mentions_in(sentence):
            known = next((form for form in (text.removesuffix("s"), text + "s") if form in mentions), text)
            mentions.setdefault(known, []).append(mention)
    return [
        Name(text, found, tuple(dict.fromkeys(clue for mention in found[:5] for clue in mention.clues())))
        for text, found in mentions.items()
        if _may_be_name(text)
    ]


def _is_offered(name: Name, is_known: bool) -> bool:
    if "named by the authors" in name.clues:
        return True
    if "before a noun" in name.clues and "before a noun" in name.mentions[0].clues():
        return False
    is_coined = LOOKS_COINED.search(name.text.split()[0])
    return not (_OFFERED if is_coined and not is_known else _OFFERED_BY_NAME).isdisjoint(name.clues)


def _looks(text: str) -> Clues:
    is_coined, letters = LOOKS_COINED.search(text), len(text.removesuffix("s"))
    return holding(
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
