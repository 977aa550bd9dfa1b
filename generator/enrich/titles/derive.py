"""A title from an abstract alone."""

import re

from generator.enrich.titles.english import LONGEST, SHORTEST, english_title
from generator.enrich.titles.other_languages import is_english, offered_title, opening_words
from generator.enrich.titles.phrasing import title_case, without_loose_end
from generator.enrich.titles.words import says_something
from generator.text import RichText

_CHARACTERS_READ = 4000
_UNTITLED = "Untitled Paper"


def derive_title(abstract: RichText) -> str:
    """10 to 120 characters of ordinary text."""
    text = abstract.readable()[:_CHARACTERS_READ]
    in_english = is_english(text)
    if (
        title := english_title(text, " ".join(url for url, _ in abstract.links()))
        if in_english
        else offered_title(text)
    ):
        return title
    opening = opening_words(re.sub(r"https?://\S+", "", text))
    title = (title_case(without_loose_end(opening.split())) if in_english else opening)[:LONGEST]
    if not any(map(says_something, title.split()) if in_english else map(str.isalnum, title)):
        return _UNTITLED
    return title if len(title) >= SHORTEST else f"{_UNTITLED}: {title}"
