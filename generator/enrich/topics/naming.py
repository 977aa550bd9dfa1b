"""Turning a phrase, as papers wrote it, into a topic's name."""

import re
from collections import Counter

_SMALL_WORDS = frozenset({"a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with"})
_LONGEST_ACRONYM = 5


def topic_name(wordings: Counter[str]) -> str:
    """The commonest wording, in title case. Capitals inside a word stay, as in "fMRI"."""
    wording = min(wordings, key=lambda wording: (_is_shouted(wording), -wordings[wording], -len(wording), wording))
    if _is_shouted(wording):
        wording = wording.lower()

    def capitalised(match: re.Match[str]) -> str:
        word = match[0]
        if match.start() and word.lower() in _SMALL_WORDS and len(word) > 1:
            return word.lower()
        return word.capitalize() if word.islower() else word

    return re.sub(r"[^\s-]+", capitalised, wording)


def _is_shouted(wording: str) -> bool:
    return wording.isupper() and any(len(word) > _LONGEST_ACRONYM for word in re.findall(r"[^\W\d]+", wording))
