"""Splitting text into words, and the form in which two words count as the same."""

import re
import sys
from collections.abc import Sequence
from functools import cache

from generator.text import fold

FULL_STOP = "."
PUNCTUATION = frozenset(".,;:()")

_ADDRESS = re.compile(r"(?:https?://|www\.|github\.com/)\S+")
_IDEOGRAPH = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_PLAIN_PUNCTUATION = dict(zip("‐‑–。，、；：（）？！—", "---.,,;:()..,", strict=True))
_OTHER_PUNCTUATION = re.compile(f"[{''.join(_PLAIN_PUNCTUATION)}]")
# A word keeps the hyphen after it, so that a phrase can be quoted as it was written.
_TOKEN = re.compile(r"[0-9A-Za-z\w\u0300-\u036f\u0900-\u0e7f]++(?:-|\+\+|#(?!\w)|['’]s\b)?|[,;:()]|\.(?! ?[a-z\d,])")
_INNER_STOP = re.compile(rb"\.(?= ?[a-z\d,])")
_SPACED = bytes(code if chr(code).isalnum() or code in b"_-.,;:()" else 32 for code in range(256))
_SET_APART = [*((mark.encode(), f" {mark} ".encode()) for mark in PUNCTUATION), (b"-", b"- "), (b" -", b" ")]
_BRITISH_ENDINGS = ("se", "sed", "ser", "sing", "sation")
_BRITISH = re.compile(r"(?<=\w{3}[il])s(?=(?:e|ed|er|ing|ation)$)")
_SAME_WORD = {
    "analyses": "analysis", "atlases": "atlas", "automata": "automaton", "biases": "bias", "caches": "cache",
    "children": "child", "corpora": "corpus", "criteria": "criterion", "diagnoses": "diagnosis",
    "equilibria": "equilibrium", "gases": "gas", "gpus": "gpu", "hypotheses": "hypothesis", "indices": "index",
    "lenses": "lens", "matrices": "matrix", "mice": "mouse", "movies": "movie", "niches": "niche",
    "stimuli": "stimulus", "vertices": "vertex", "viruses": "virus", "women": "woman",
    "ageing": "aging", "analyse": "analyze", "behaviour": "behavior", "behavioural": "behavioral", "centre": "center",
    "colour": "color", "defence": "defense", "labelled": "labeled", "labelling": "labeling", "modelling": "modeling",
    "neighbour": "neighbor", "neighbourhood": "neighborhood", "travelling": "traveling", "tumour": "tumor",
    "unlabelled": "unlabeled",
}  # fmt: skip
_NOT_PLURAL = frozenset({
    "aids", "analytics", "atlas", "bayes", "bias", "diabetes", "dynamics", "economics", "electronics", "ethics",
    "genetics", "graphics", "kinetics", "lens", "linguistics", "mechanics", "news", "optics", "physics", "politics",
    "pragmatics", "robotics", "semantics", "series", "species", "statistics",
})  # fmt: skip


def split_words(text: str) -> list[str]:
    """Words as written, and the punctuation that ends a phrase. Each Chinese or Japanese character is a word."""
    if "/" in text or "www." in text:
        text = _ADDRESS.sub(",", text)
    if not text.isascii():
        text = _OTHER_PUNCTUATION.sub(lambda mark: _PLAIN_PUNCTUATION[mark[0]], _IDEOGRAPH.sub(r" \g<0> ", text))
    text = text.replace("?", FULL_STOP)
    is_simple = text.isascii() and "'" not in text and "++" not in text and "#" not in text
    return _split_simple(text) if is_simple else _TOKEN.findall(text)


def _split_simple(text: str) -> list[str]:
    """What `_TOKEN` would find, in half the time."""
    spaced = b" " + _INNER_STOP.sub(b" ", text.encode()).translate(_SPACED)
    for mark, apart in _SET_APART:
        spaced = spaced.replace(mark, apart)
    return spaced.decode().split()


def join_words(words: list[str]) -> str:
    text = " ".join(words).replace("- ", "-").rstrip("-")
    return text if text.isascii() else re.sub(rf"(?<={_IDEOGRAPH.pattern}) (?={_IDEOGRAPH.pattern})", "", text)


def positions(words: Sequence[str], word: str) -> list[int]:
    found, index = [], -1
    try:
        while True:
            found.append(index := words.index(word, index + 1))
    except ValueError:
        return found


def is_ideograph(word: str) -> bool:
    return bool(_IDEOGRAPH.match(word))


@cache
def base_form(word: str) -> str:
    """Lower case, singular and American. Not a stem: "transformer" and "transform" stay apart."""
    return sys.intern(_base_form(word))  # Equal forms are then one object, which makes every later look-up faster.


def _base_form(word: str) -> str:
    word = word.rstrip("-").removesuffix("'s").removesuffix("’s")
    if word.endswith("s") and not word.islower() and acronym_in(word):
        return fold(word[:-1])
    word = fold(word)
    if word not in _SAME_WORD:
        word = _singular(word)
    return _SAME_WORD.get(word) or (_BRITISH.sub("z", word) if word.endswith(_BRITISH_ENDINGS) else word)


@cache
def acronym_in(word: str) -> str | None:
    """A word with two or more capitals, without its plural ending."""
    word = word.rstrip("-").removesuffix("'s").removesuffix("’s").removesuffix("s")
    return word if sum(map(str.isupper, word)) > 1 else None


def _singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")) or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]
