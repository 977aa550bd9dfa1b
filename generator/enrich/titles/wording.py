"""A phrase from a sentence, worded and capitalised as a title."""

import re
from itertools import pairwise

from generator.enrich.titles.words import HYPE, KINDS, PHRASE_ENDERS, PREPOSITIONS, tag_of, word_list

_SMALL_WORDS = word_list("small_words")
_LEADING_WORDS = word_list("leading_words")
_COUNTABLE = word_list("countable")
_PADDING = re.compile(r"(?<= )the (?:task|problem) of |(?<=^the )first(?: known| ever)? (?=\S)|(?<=^a )first (?=\S)")
_TASK_AS_PROBLEM = re.compile(
    r"^the ((?:\S+ ){1,4}\S+(?:ion|ing)) (?:problem|task)(?= (?:for|in|with|via|under|from)\b|$)"
)
_JOINERS = (",", "and", "yet", "but")
_VOWEL_SOUND = re.compile(
    r"(?!uni(?!n|m[ap]|d[e])|us[ea]|uti|ub|eu|one\b|u-)[aeiouαεℓ]|hour|honest|8|1[18]\b|[fhlmnrsx]-", re.I
)
_SPELT_WITH_VOWEL = re.compile(r"[AEIO]|[FHLMNRSX](?:[A-Z]{1,2}|[B-DF-HJ-NP-TV-Z]{2,})s?\b")
_ACROSTIC = re.compile(r"[A-Z]{0,3}[a-z]*[A-Z]+[a-z]*(?:[A-Z]+[a-z]*)*")
_NOT_ACROSTICS = ("LiDAR", "NeRF")
_BEFORE_MODIFIERS = "DQ" + PREPOSITIONS


def without_hype(words: list[str]) -> list[str]:
    """A phrase without praise, padding, or a leading "the" or count."""
    kept = words if HYPE.isdisjoint(words) else _without_praise(words)
    text = _PADDING.sub("", " ".join(kept))
    kept = _TASK_AS_PROBLEM.sub(r"\1", text).split() or kept
    first = kept[0].lower()
    if len(kept) < 2 or first not in _LEADING_WORDS:
        return kept
    head = _head_of(kept)
    if first in ("a", "an"):
        return kept[1:] if head.lower() == "learning" else kept
    if head == "problem":
        return kept
    needs_article = first in ("the", "one") and (head in KINDS or head in _COUNTABLE) and kept[1].islower()
    return ["a", *kept[1:]] if needs_article else kept[1:]


def _head_of(words: list[str]) -> str:
    for word, after in pairwise(words):
        if after == "," or tag_of(after) in PHRASE_ENDERS:
            return word
    return words[-1]


def _without_praise(words: list[str]) -> list[str]:
    """Turn "a simple yet effective method" into "a simple method"."""
    kept: list[str] = []
    for word, following in pairwise([*words, ""]):
        is_praise = word in HYPE and following and tag_of(following) not in PREPOSITIONS
        if is_praise and kept[-1:] not in (["more"], ["most"], ["less"]):
            while tag_of(word) == "J" and len(kept) > 1 and kept[-1] in _JOINERS and tag_of(kept[-2]) in ("J", ","):
                kept.pop()
            continue
        has_something_to_join = kept and tag_of(kept[-1]) not in _BEFORE_MODIFIERS and kept[-1] != "first"
        if word not in _JOINERS or has_something_to_join:
            kept.append(word)
    return kept or words


def without_loose_end(words: list[str]) -> list[str]:
    """Drop small words from the end, where an abstract was itself cut off."""
    while words and words[-1] in _SMALL_WORDS:
        words = words[:-1]
    return words


def as_title(words: list[str], name: str) -> str:
    if ":" in words:
        colon = words.index(":")
        return f"{as_title(words[:colon], name)}: {title_case(words[colon + 1 :])}"
    phrase = title_case(words, name)
    return f"{name}: {phrase}" if name else phrase


def title_case(words: list[str], name: str = "") -> str:
    cased = []
    for index, (word, following) in enumerate(pairwise([*words, ""])):
        is_article = word.lower() == "an" or word == "a" or (word == "A" and index == 0)
        if is_article and following:  # The word that followed it may have been dropped.
            word = _article_before(following)
        at_edge = index in (0, len(words) - 1)
        cased.append(_capitalised(_without_acrostic(word, name), at_edge))
    return " ".join(cased).replace(" ,", ",").replace(" ?", "?")


def _article_before(word: str) -> str:
    is_said_as_letters = word[:2].isupper() and len(word.partition("-")[0]) <= 4
    vowel = _SPELT_WITH_VOWEL if is_said_as_letters else _VOWEL_SOUND
    return "an" if vowel.match(word) else "a"


def _without_acrostic(word: str, name: str) -> str:
    """Lower the capitals that only show where the letters of a name come from, as in "LEarning"."""
    return "-".join([part.lower() if _is_acrostic(part, name) else part for part in word.split("-")])


def _is_acrostic(word: str, name: str) -> bool:
    if len(word) <= 3 or word[1:] == word[1:].lower() or word in name or word in _NOT_ACROSTICS:
        return False
    looks_like_a_word = word[-2:].islower() or word[0].islower() or len(word) > 7
    capitals = "".join(filter(str.isupper, word))
    return looks_like_a_word and capitals in name.upper() and bool(_ACROSTIC.fullmatch(word))


def _capitalised(word: str, at_edge: bool) -> str:
    if word.lower() in _SMALL_WORDS and not at_edge and (word[1:].islower() or word == "a"):
        return word.lower()
    parts = re.split("([-‐–/])", word)
    for index, part in enumerate(parts):
        is_inner_small_word = 0 < index < len(parts) - 1 and part in _SMALL_WORDS
        if part.islower() and not _is_symbol(part) and not is_inner_small_word:
            parts[index] = part[0].upper() + part[1:]
    return "".join(parts)


def _is_symbol(word: str) -> bool:
    """Whether it is mathematics, whose case has a meaning: k, ℓ1 or f(x)."""
    if len(word) == 1:
        return word != "a"
    return (not word[0].isascii() and len(word) < 3) or "(" in word[:4] or "α" <= word[0] <= "ω"
