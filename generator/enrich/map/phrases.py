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
from generator.enrich.words.arrays import IntLookup, paper_of_each
from generator.enrich.words.corpus import PAPERS_AT_ONCE, Corpus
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

HeadingPhrases = dict[str, str]  # A paper's phrases: each one's key, and how the paper writes it.


class PhraseUses(NamedTuple):
    keys: list[str]
    users: csr_matrix  # Papers by phrases: whether its title, abstract or keywords have it.


def heading_phrases(corpus: Corpus, papers: Sequence[PaperText]) -> list[HeadingPhrases]:
    """The phrases of each paper's title and keywords. An abstract's would take ten times as long to find."""
    titles = SplitTexts.of([paper.title.readable() for paper in papers], corpus)
    starts, ends, forms = spans_in(titles)
    least_form = np.where(ends - starts > 1, ENDING, WHOLE)
    usable = np.flatnonzero(forms >= least_form)
    best_first = usable[np.argsort(-forms[usable], kind="stable")]
    starts, ends = starts[best_first], ends[best_first]

    keys = titles.bases.joined(starts, ends, phrase_key)
    wordings = titles.words.joined(starts, ends, join_words)
    headings: list[HeadingPhrases] = [{} for _ in papers]
    for number, key, wording in zip(titles.words.texts[starts].tolist(), keys, wordings, strict=True):
        headings[number].setdefault(key, wording)
    for heading, paper in zip(headings, papers, strict=True):
        _join_at_of(heading, paper.title.plain)
    return [_keyword_phrases(paper) | heading for heading, paper in zip(headings, papers, strict=True)]


def _join_at_of(heading: HeadingPhrases, title: str) -> None:
    """Put "Mixture of Experts" in place of "Mixture"."""
    if "of" not in title.lower():
        return
    for joined in _JOINED_BY_OF.finditer(title):
        first, last = map(base_form, joined.groups())
        had_first = heading.pop(phrase_key([first]), None)
        if had_first and phrase_key([last]) in heading:
            heading[phrase_key([first, "of", last])] = joined[0]


def _keyword_phrases(paper: PaperText) -> HeadingPhrases:
    return {_keyword_key(keyword): keyword for keyword in paper.subjects() if _keyword_key(keyword)}


@cache
def _keyword_key(keyword: str) -> str:
    """It is empty for a keyword that could not name a region."""
    bases = base_forms(keyword)
    if len(bases) > LONGEST_PHRASE or not PUNCTUATION.isdisjoint(bases) or _VAGUE_WORDS.issuperset(bases):
        return ""
    return phrase_key(bases)


def shared_phrases(headings: Sequence[HeadingPhrases], words: Sequence[bytes]) -> PhraseUses:
    """The phrases that several headings have, and all the papers that use them."""
    uses = Counter(chain.from_iterable(headings))
    wordings = {key: wording for heading in headings for key, wording in heading.items()}
    shared = sorted(key for key, count in uses.items() if count >= FEWEST_TITLES)
    by_hash = {_hash_of(wordings[key]): key for key in shared}
    by_hash.pop(0, None)
    hashes = sorted(by_hash)
    keys = [by_hash[each] for each in hashes]

    lookup = IntLookup(hashes)
    batches = [words[start : start + PAPERS_AT_ONCE] for start in range(0, len(words), PAPERS_AT_ONCE)]
    mentions = vstack([_mentions(lookup, len(keys), batch) for batch in batches], "csr")
    needed = np.array([1 if " " in key else MENTIONS_OF_A_WORD for key in keys])
    mentions.data = (mentions.data >= needed[mentions.indices]).astype(np.float32)
    mentions.eliminate_zeros()
    return PhraseUses(keys, mentions)


def _hash_of(wording: str) -> int:
    """A phrase's hash, as `_mentions` works it out. It is 0 if the phrase starts or ends with a common word."""
    terms = list(map(hashed, base_forms(wording)))
    if not (terms and terms[0] and terms[-1]):
        return 0
    mixed = 0
    for term in terms:
        mixed = (mixed * _MIXER + term) % 2**32
    return mixed


def _mentions(hashes: IntLookup, phrase_count: int, words: Sequence[bytes]) -> csr_matrix:
    """How often each paper uses each phrase."""
    terms = np.frombuffer(b"".join([*words, bytes(4 * LONGEST_PHRASE)]), np.uint32)
    starts = np.flatnonzero(terms)
    papers = paper_of_each(words)[starts]
    mixed = terms[starts]
    found = []
    for length in range(1, LONGEST_PHRASE + 1):
        found.append(hashes.among(mixed))
        mixed = mixed * np.uint32(_MIXER) + terms[length:][starts]
    places, phrases = map(np.concatenate, zip(*found, strict=True))
    return csr_matrix((np.ones(len(places), np.float32), (papers[places], phrases)), shape=(len(words), phrase_count))
