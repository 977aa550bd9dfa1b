"""The phrases that might name a region, and the papers that use each."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, vstack

from generator.enrich.topics.key_phrases import ENDING, LONGEST_PHRASE, WHOLE, phrase_key, spans_in
from generator.enrich.words.arrays import IntLookup
from generator.enrich.words.corpus import Corpus
from generator.enrich.words.forms import (
    COMMON_WORDS,
    GENERIC_WORDS,
    PUNCTUATION,
    base_form,
    base_forms,
    hashed,
    join_words,
)
from generator.enrich.words.texts import PaperText, SplitTexts

FEWEST_TITLES = 3
MENTIONS_OF_A_WORD = 2  # One word alone may be a passing remark. A title's words count several times.
_JOINED_BY_OF = re.compile(r"(?<![\w-])([^\W\d]+)[ -]of[ -]([^\W\d]+)", re.IGNORECASE)
_VAGUE_WORDS = COMMON_WORDS | GENERIC_WORDS
_MIXER = 0x9E3779B1
_PAPERS_AT_ONCE = 500

HeadingPhrases = dict[str, str]  # A paper's phrases: each one's key, and how the paper writes it.


class PhraseUses(NamedTuple):
    keys: list[str]
    users: csr_matrix  # Papers by phrases: whether its title, abstract or keywords have it.


def heading_phrases(corpus: Corpus, papers: Sequence[PaperText]) -> list[HeadingPhrases]:
    """Those of each title and list of keywords. An abstract's phrases would take ten times as long to find."""
    words, bases = reading = SplitTexts.of([paper.title.readable() for paper in papers], corpus)
    starts, ends, forms = spans_in(reading)
    names = np.flatnonzero(forms >= np.where(ends - starts > 1, ENDING, WHOLE))
    names = names[np.argsort(-forms[names], kind="stable")]
    starts, ends = starts[names], ends[names]
    in_titles: list[HeadingPhrases] = [{} for _ in papers]
    keys, wordings = bases.joined(starts, ends, phrase_key), words.joined(starts, ends, join_words)
    for paper, key, wording in zip(words.texts[starts].tolist(), keys, wordings, strict=True):
        in_titles[paper].setdefault(key, wording)
    return list(map(_completed, in_titles, papers))


def _completed(found: HeadingPhrases, paper: PaperText) -> HeadingPhrases:
    title = paper.title.plain
    # Such as "Mixture of Experts", which is no "Mixture".
    for joined in _JOINED_BY_OF.finditer(title) if "of" in title.lower() else ():
        first, last = map(base_form, joined.groups())
        if found.pop(phrase_key([first]), None) and phrase_key([last]) in found:
            found[phrase_key([first, "of", last])] = joined[0]
    return {key: keyword for keyword in paper.subjects() if (key := _keyword_key(keyword))} | found


@cache
def _keyword_key(keyword: str) -> str:
    bases = base_forms(keyword)
    is_name = len(bases) <= LONGEST_PHRASE and PUNCTUATION.isdisjoint(bases) and not _VAGUE_WORDS.issuperset(bases)
    return phrase_key(bases) if is_name else ""


def shared_phrases(headings: Sequence[HeadingPhrases], words: Sequence[bytes]) -> PhraseUses:
    uses, wordings = Counter(chain.from_iterable(headings)), dict(chain.from_iterable(map(dict.items, headings)))
    by_hash = {_hash_of(wordings[key]): key for key in sorted(key for key in uses if uses[key] >= FEWEST_TITLES)}
    by_hash.pop(0, None)
    hashes = sorted(by_hash)
    keys, wanted = [by_hash[each] for each in hashes], IntLookup(hashes)
    starts = range(0, len(words), _PAPERS_AT_ONCE)
    mentions = vstack([_mentions(wanted, len(keys), words[start : start + _PAPERS_AT_ONCE]) for start in starts], "csr")
    needed = np.array([1 if " " in key else MENTIONS_OF_A_WORD for key in keys])
    mentions.data = (mentions.data >= needed[mentions.indices]).astype(np.float32)
    mentions.eliminate_zeros()
    return PhraseUses(keys, mentions)


def _hash_of(wording: str) -> int:
    """As `_mentions` would reach it, or 0 for a phrase that starts or ends with a word that has no hash."""
    terms = list(map(hashed, base_forms(wording)))
    mixed = 0
    for term in terms:
        mixed = (mixed * _MIXER + term) % 2**32
    return mixed if terms and terms[0] and terms[-1] else 0


def _mentions(hashes: IntLookup, phrase_count: int, words: Sequence[bytes]) -> csr_matrix:
    """Papers by phrases: how often."""
    terms = np.frombuffer(b"".join([*words, bytes(4 * LONGEST_PHRASE)]), np.uint32)
    at = np.flatnonzero(terms)
    mixed, papers = terms[at], np.repeat(np.arange(len(words)), [len(own) // 4 for own in words])[at]
    found = []
    for length in range(1, LONGEST_PHRASE + 1):
        found.append(hashes.among(mixed))
        mixed = mixed * np.uint32(_MIXER) + terms[length:][at]
    places, phrases = map(np.concatenate, zip(*found, strict=True))
    return csr_matrix((np.ones(len(places), np.float32), (papers[places], phrases)), shape=(len(words), phrase_count))
