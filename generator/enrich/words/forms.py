"""Splitting text into words, and the forms in which words are compared: base forms, stems and hashes."""

import re
from functools import cache
from pathlib import Path
from zlib import crc32

import Stemmer

from generator.text import fold

FULL_STOP = "."
PUNCTUATION = frozenset(".,;:()")

_ADDRESS = re.compile(r"(?:https?://|www\.|github\.com/)\S+")
_IDEOGRAPH = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_PLAIN_PUNCTUATION = dict(zip("‐‑–。，、；：（）？！—", "---.,,;:()..,", strict=True))
_OTHER_PUNCTUATION = re.compile(f"[{''.join(_PLAIN_PUNCTUATION)}]")
# A word keeps the hyphen after it, so that a phrase can be quoted as it was written.
_TOKEN = re.compile(r"[0-9A-Za-z\w\u0300-\u036f\u0900-\u0e7f]++(?:-|\+\+|#(?!\w)|['’]s\b)?|[,;:()]|\.(?! ?[a-z\d,])")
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
    if text.isascii() and text.isalnum():
        return [text]
    if "/" in text or "www." in text:
        text = _ADDRESS.sub(",", text)
    if not text.isascii():
        text = _OTHER_PUNCTUATION.sub(lambda mark: _PLAIN_PUNCTUATION[mark[0]], _IDEOGRAPH.sub(r" \g<0> ", text))
    return _TOKEN.findall(text.replace("?", FULL_STOP))


def ends_in_stop(text: str) -> bool:
    return text[-1] in ".?。？！"


def continues_sentence(text: str) -> bool:
    """Whether a stop before this text would be an abbreviation's."""
    return split_words(f". {text}")[:1] != [FULL_STOP]


def join_words(words: list[str]) -> str:
    text = " ".join(words).replace("- ", "-").rstrip("-")
    return text if text.isascii() else re.sub(rf"(?<={_IDEOGRAPH.pattern}) (?={_IDEOGRAPH.pattern})", "", text)


def is_ideograph(word: str) -> bool:
    return bool(_IDEOGRAPH.match(word))


def base_forms(text: str) -> list[str]:
    return list(map(base_form, split_words(text)))


@cache
def base_form(word: str) -> str:
    """Lower case, singular and American. Not a stem: "transformer" and "transform" stay apart."""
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
    return word if not word[1:].islower() and sum(map(str.isupper, word)) > 1 else None


def _singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")) or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


def read_word_list(name: str) -> frozenset[str]:
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return frozenset(base_form(word) for line in lines if not line.startswith("#") for word in line.split())


COMMON_WORDS = read_word_list("common_words.txt") | PUNCTUATION
GENERIC_WORDS = read_word_list("generic_words.txt")  # These may be part of a name, but make none by themselves.


def is_telling(base: str) -> bool:
    return base not in COMMON_WORDS


_STEMMER = Stemmer.Stemmer("english", 0)


@cache
def stem(base: str) -> str:
    return str(_STEMMER.stemWord(base))


def hashed(base: str) -> int:
    """A 31-bit hash of a base form's stem. It is 0 for a common word, as for the end of a text."""
    if base in COMMON_WORDS or base.isdecimal():
        return 0
    return crc32(_STEMMER.stemWord(base).encode()) % (2**31 - 1) + 1
