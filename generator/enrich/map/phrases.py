"""The phrases that might name a region, and the papers that use each."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, vstack

from generator.enrich.analysis.common_words import COMMON_WORDS, read_word_list
from generator.enrich.analysis.paper_text import PaperText, Part
from generator.enrich.analysis.terms import NO_TERM, hashed
from generator.enrich.analysis.words import PUNCTUATION, base_form
from generator.enrich.topics.key_phrases import ENDING, WHOLE, key_phrases, phrase_key
from generator.model.fields import NO_TEXT

FEWEST_TITLES = 3
LONGEST = 4
MENTIONS_OF_A_WORD = 2  # One word alone may be a passing remark. A title's words count several times.
_JOINED_BY_OF = re.compile(r"(?<![\w-])([^\W\d]+)[ -]of[ -]([^\W\d]+)", re.IGNORECASE)
_VAGUE_WORDS = COMMON_WORDS | read_word_list("generic_words.txt")
_MIXER = np.uint32(0x9E3779B1)
_SIEVE_MASK = 2**20 - 1
_PAPERS_AT_ONCE = 2000

Wordings = dict[str, str]  # A paper's phrases: each one's key, and how the paper writes it.


class Phrases(NamedTuple):
    keys: list[str]
    users: csr_matrix  # Papers by phrases: whether its title, abstract or keywords have it.


def heading_phrases(text: PaperText) -> Wordings:
    """A job for the workers. It reads the title and keywords: an abstract's phrases take ten times as long to find."""
    in_title = key_phrases(PaperText(text.title, NO_TEXT, ()))
    found = {key: wording for key, wording, form, _ in in_title if form >= (ENDING if " " in key else WHOLE)}
    for joined in _JOINED_BY_OF.finditer(text.title.plain):  # Such as "Mixture of Experts", which is no "Mixture".
        first, last = map(base_form, joined.groups())
        if found.pop(phrase_key([first]), None) and phrase_key([last]) in found:
            found[phrase_key([first, "of", last])] = joined[0]
    return {key: keyword for keyword in text.subjects() if (key := _keyword_key(keyword))} | found


@cache
def _keyword_key(keyword: str) -> str:
    bases = Part.of(keyword).bases
    is_name = len(bases) <= LONGEST and PUNCTUATION.isdisjoint(bases) and not _VAGUE_WORDS.issuperset(bases)
    return phrase_key(bases) if is_name else ""


def shared_phrases(headings: Sequence[Wordings], words: Sequence[bytes]) -> Phrases:
    uses = Counter(key for own in headings for key in own)
    wordings = {key: wording for own in headings for key, wording in own.items() if uses[key] >= FEWEST_TITLES}
    by_hash = {_hash_of(wordings[key]): key for key in sorted(wordings)}
    by_hash.pop(0, None)
    hashes = np.array(sorted(by_hash), np.uint32)
    keys = [by_hash[each] for each in hashes.tolist()]
    starts = range(0, len(words), _PAPERS_AT_ONCE)
    mentions = vstack([_mentions(hashes, words[start : start + _PAPERS_AT_ONCE]) for start in starts], "csr")
    needed = np.array([1 if " " in key else MENTIONS_OF_A_WORD for key in keys])
    mentions.data = (mentions.data >= needed[mentions.indices]).astype(np.float32)
    mentions.eliminate_zeros()
    return Phrases(keys, mentions)


def _hash_of(wording: str) -> int:
    """As `_mentions` would reach it, or 0 for a phrase that starts or ends with a word that has no hash."""
    terms = np.frombuffer(b"".join(map(hashed, Part.of(wording).bases)), np.uint32).tolist()
    mixed = 0
    for term in terms:
        mixed = (mixed * int(_MIXER) + term) % 2**32
    return mixed if terms and terms[0] and terms[-1] else 0


def _mentions(hashes: NDArray[np.uint32], words: Sequence[bytes]) -> csr_matrix:
    """Papers by phrases: how often."""
    terms = np.frombuffer(b"".join([*words, NO_TERM * LONGEST]), np.uint32)
    ends = np.cumsum([len(own) // 4 for own in words])
    sieve = np.zeros(_SIEVE_MASK + 1, np.bool_)  # Many times quicker than searching for every stretch of words.
    sieve[hashes & _SIEVE_MASK] = True
    at = np.flatnonzero(terms)
    mixed = terms[at]
    papers, phrases = [], []
    for length in range(1, LONGEST + 1):
        likely = np.flatnonzero(sieve[mixed & _SIEVE_MASK])
        found = np.searchsorted(hashes[:-1], mixed[likely])
        right = hashes[found] == mixed[likely]
        papers.append(np.searchsorted(ends, at[likely[right]], side="right"))
        phrases.append(found[right])
        mixed = mixed * _MIXER + terms[length:][at]
    rows, columns = np.concatenate(papers), np.concatenate(phrases)
    return csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), shape=(len(words), len(hashes)))
