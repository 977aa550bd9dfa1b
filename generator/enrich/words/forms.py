"""Splitting text into words, and the forms in which words are compared: base forms, stems and hashes."""

import re
from functools import cache
from pathlib import Path
from zlib import crc32

import Stemmer

from generator.text import fold

FULL_STOP = "."
PUNCTUATION = frozenset(".,;:()")
LONGEST_ACRONYM = 5  # A longer word in capitals is taken to be shouted.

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
        text = _IDEOGRAPH.sub(r" \g<0> ", text)
        text = _OTHER_PUNCTUATION.sub(lambda mark: _PLAIN_PUNCTUATION[mark[0]], text)
    return _TOKEN.findall(text.replace("?", FULL_STOP))


def ends_in_stop(text: str) -> bool:
    return text[-1] in ".?。？！"


def continues_sentence(text: str) -> bool:
    """Whether a stop before this text would be an abbreviation's."""
    return split_words(f". {text}")[:1] != [FULL_STOP]


def join_words(words: list[str]) -> str:
    text = " ".join(words).replace("- ", "-").rstrip("-")
    if text.isascii():
        return text
    return re.sub(rf"(?<={_IDEOGRAPH.pattern}) (?={_IDEOGRAPH.pattern})", "", text)


def is_ideograph(word: str) -> bool:
    return bool(_IDEOGRAPH.match(word))


def base_forms(text: str) -> list[str]:
    return list(map(base_form, split_words(text)))


@cache
def base_form(word: str) -> str:
    """A word in lower case, singular and American. It is not a stem: "transformer" and "transform" stay apart."""
    word = _bare(word)
    if word.endswith("s") and not word.islower() and acronym_in(word):
        return fold(word[:-1])
    word = fold(word)
    if word not in _SAME_WORD:
        word = _singular(word)
    if word in _SAME_WORD:
        return _SAME_WORD[word]
    if word.endswith(_BRITISH_ENDINGS):
        return _BRITISH.sub("z", word)
    return word


@cache
def acronym_in(word: str) -> str | None:
    """The word without its plural ending, if it has two or more capitals."""
    word = _bare(word).removesuffix("s")
    if not word[1:].islower() and sum(map(str.isupper, word)) > 1:
        return word
    return None


def _bare(word: str) -> str:
    return word.rstrip("-").removesuffix("'s").removesuffix("’s")


def _singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")) or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes")):
        return word[:-2]
    return word[:-1]


def _read_word_list(name: str) -> frozenset[str]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    words = " ".join(line for line in lines if not line.startswith("#")).split()
    return frozenset(map(base_form, words))


COMMON_WORDS = _read_word_list("common_words.txt") | PUNCTUATION  # Too common to describe a paper.
GENERIC_WORDS = _read_word_list("generic_words.txt")  # These may be part of a name, but make none by themselves.
BROAD_WORDS = _read_word_list("broad_words.txt")  # These make a name with any other word, but not alone.


def is_telling(base: str) -> bool:
    return base not in COMMON_WORDS


STEMMER = Stemmer.Stemmer("english", 0)  # Without a cache of its own, since callers ask once for each word.


@cache
def stem(base: str) -> str:
    return str(STEMMER.stemWord(base))


@cache
def telling_stems(name: str) -> frozenset[str]:
    return frozenset(stem(base) for base in base_forms(name) if is_telling(base))


def hashed(base: str) -> int:
    """A 31-bit hash of a base form's stem. It is 0 for a common word, as for the end of a text."""
    if base in COMMON_WORDS or base.isdecimal():
        return 0
    return crc32(STEMMER.stemWord(base).encode()) % (2**31 - 1) + 1
