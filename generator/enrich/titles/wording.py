"""A phrase from a sentence, worded and capitalised as a title."""

import re
from itertools import pairwise

from generator.enrich.titles.words import HYPE, KINDS, tag_of, word_list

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


def without_hype(words: list[str]) -> list[str]:
    """Also without a leading "the" or count."""
    kept = words if HYPE.isdisjoint(words) else _modest(words)
    kept = _TASK_AS_PROBLEM.sub(r"\1", _PADDING.sub("", " ".join(kept))).split() or kept
    first = kept[0].lower()
    if len(kept) < 2 or first not in _LEADING_WORDS:
        return kept
    head = next((word for word, after in pairwise([*kept, ","]) if tag_of(after) in "ITOW,"), "")
    if first in ("a", "an"):
        return kept[1:] if head.lower() == "learning" else kept
    if head == "problem":
        return kept
    needs_article = first in ("the", "one") and (head in KINDS or head in _COUNTABLE) and kept[1].islower()
    return ["a", *kept[1:]] if needs_article else kept[1:]


def _modest(words: list[str]) -> list[str]:
    """Without its praise, "a simple yet effective method" is "a simple method"."""
    kept: list[str] = []
    for word, following in pairwise([*words, ""]):
        is_praise = word in HYPE and following and tag_of(following) not in "ITO"
        if is_praise and kept[-1:] not in (["more"], ["most"], ["less"]):
            while tag_of(word) == "J" and kept and kept[-1] in _JOINERS and kept[1:] and tag_of(kept[-2]) in "J,":
                kept.pop()
        elif word not in _JOINERS or (kept and tag_of(kept[-1]) not in "DITOQ" and kept[-1] != "first"):
            kept.append(word)
    return kept or words


def without_loose_end(words: list[str]) -> list[str]:
    """An abstract may itself have been cut off."""
    while words and words[-1] in _SMALL_WORDS:
        words = words[:-1]
    return words


def title_case(words: list[str], name: str = "") -> str:
    words = [*words]
    for index, (word, following) in enumerate(pairwise(words)):
        if word.lower() == "an" or word == "a" or (word == "A" and not index):  # What follows may have changed.
            is_spelt = following[:2].isupper() and len(following.partition("-")[0]) <= 4
            words[index] = "an" if (_SPELT_WITH_VOWEL if is_spelt else _VOWEL_SOUND).match(following) else "a"
    cased = [
        _capitalised(_without_acrostic(word, name), index in (0, len(words) - 1)) for index, word in enumerate(words)
    ]
    return " ".join(cased).replace(" ,", ",").replace(" ?", "?")


def _without_acrostic(word: str, name: str) -> str:
    """Authors write "LEarning" to show where the letters of a name come from."""
    parts = word.split("-")
    for index, part in enumerate(parts):
        if (
            len(part) > 3
            and part[1:] != part[1:].lower()
            and (part[-2:].islower() or part[0].islower() or len(part) > 7)
        ):
            capitals = "".join(filter(str.isupper, part))
            if (
                capitals in name.upper()
                and _ACROSTIC.fullmatch(part)
                and part not in name
                and part not in ("LiDAR", "NeRF")
            ):
                parts[index] = part.lower()
    return "-".join(parts)


def _capitalised(word: str, at_edge: bool) -> str:
    if word.lower() in _SMALL_WORDS and not at_edge and (word[1:].islower() or word == "a"):
        return word.lower()
    parts = re.split("([-‐–/])", word)
    for index, part in enumerate(parts):
        is_symbol = (len(part) == 1 and part != "a") or (not part[:1].isascii() and len(part) < 3) or "(" in part[:4]
        is_inner_small = 0 < index < len(parts) - 1 and part in _SMALL_WORDS
        if part.islower() and not is_symbol and not is_inner_small and not "α" <= part[0] <= "ω":
            parts[index] = part[0].upper() + part[1:]
    return "".join(parts)
