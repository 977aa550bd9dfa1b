"""A phrase from a sentence, worded and capitalised as a title."""

import re

from generator.enrich.titles.words import HYPE, tag_of

_SMALL_WORDS = frozenset(
    "a an the and or but nor yet as at by for from in into of on onto over per than to via vs. with".split()
)
_VOWEL_SOUND = re.compile(
    r"(?!uni(?!n|m[ap]|d[e])|us[ea]|uti|ub|eu|one\b|u-)[aeiou]|hour|honest|8|1[18]\b|[fhlmnrsx]-", re.I
)
_SPELT_WITH_VOWEL = re.compile(r"[AEFHILMNORSX](?:[A-Z]{1,2}|[B-DF-HJ-NP-TV-Z]{2,})s?\b")
_ACROSTIC = re.compile(r"[A-Z]{0,3}[a-z]*[A-Z]+[a-z]*(?:[A-Z]+[a-z]*)*")


def without_hype(words: list[str]) -> list[str]:
    """Also without a leading "the" or count, and with "a" or "an" to suit what now follows."""
    kept: list[str] = []
    for index, word in enumerate(words):
        lower = word.lower()
        following = words[index + 1] if index + 1 < len(words) else ""
        if lower == "first" and kept[-1:] == ["the"] and len(kept) == 1:
            kept = ["a"]
        elif word in HYPE and following and (tag_of(following) not in "ITO" and kept[-1:] not in (["more"], ["most"])):
            if kept and kept[-1] in (",", "and", "yet", "but") and tag_of(following) != "J":
                kept = kept[:-2] if kept[-2:-1] == [","] else kept[:-1]
        elif not (
            lower in (",", "and", "yet", "but")
            and index
            and words[index - 1] in HYPE
            and (not kept or tag_of(kept[-1]) != "J")
        ):
            kept.append(word)
    if kept[1:] and (kept[0].lower() in ("the", "several", "some", "various", "two", "three", "four", "both")):
        del kept[0]
    if kept[1:] and words[:2] == ["the", "first"] and _head_is_plural(kept[1:]):
        del kept[0]
    for index, word in enumerate(kept[:-1]):
        if word in ("a", "an") and kept[index : index + 2] != words[index : index + 2]:
            following = kept[index + 1]
            is_spelt = following[:2].isupper() and len(following.partition("-")[0]) <= 4
            kept[index] = "an" if (_SPELT_WITH_VOWEL if is_spelt else _VOWEL_SOUND).match(following) else "a"
    return kept


def _head_is_plural(words: list[str]) -> bool:
    noun = re.match("[^ITOWE]*", "".join(map(tag_of, words)))
    return bool(noun and noun[0].endswith(("n", "s", "S")))


def title_case(words: list[str], name: str = "") -> str:
    cased = [
        _capitalised(_without_acrostic(word, name), index in (0, len(words) - 1)) for index, word in enumerate(words)
    ]
    return " ".join(cased).replace(" ,", ",")


def _without_acrostic(word: str, name: str) -> str:
    """Authors write "LEarning" to show where the letters of a name come from."""
    parts = word.split("-")
    for index, part in enumerate(parts):
        if len(part) > 3 and part[-2:].islower() | part[0].islower() and part[1:] != part[1:].lower():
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
        is_symbol = len(part) == 1 and part != "a" or not part[:1].isascii() and len(part) < 3 or "(" in part
        is_inner_small = 0 < index < len(parts) - 1 and part in _SMALL_WORDS
        if part.islower() and not is_symbol and not is_inner_small and not "α" <= part[0] <= "ω":
            parts[index] = part[0].upper() + part[1:]
    return "".join(parts)
