"""Spelling differences that comparisons ignore."""

import re
import unicodedata

# Letters that Unicode does not decompose into a base and an accent.
FOLDED_LETTERS = {
    "ø": "o",
    "ß": "ss",
    "ł": "l",
    "đ": "d",
    "ð": "d",
    "þ": "th",
    "æ": "ae",
    "œ": "oe",
    "ı": "i",
    "ħ": "h",
    "ŧ": "t",
}
_FOLDED = re.compile(f"[\u0300-\u036f{''.join(FOLDED_LETTERS)}]")


def fold(text: str) -> str:
    """Lower case without accents, so that Zoë is zoe and Sørensen is sorensen. Other scripts keep their marks."""
    if text.isascii():
        return text.lower()
    bare = _FOLDED.sub(lambda found: FOLDED_LETTERS.get(found[0], ""), unicodedata.normalize("NFKD", text).lower())
    return unicodedata.normalize("NFC", bare)
