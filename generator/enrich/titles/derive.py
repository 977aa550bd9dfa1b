"""A title and a gist from an abstract alone."""

import re
from typing import NamedTuple

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.full_title import full_title_words
from generator.enrich.titles.gist import gist_sentence, shortened
from generator.enrich.titles.names import find_name
from generator.enrich.titles.other_languages import is_english, offered_title, offering_sentence, opening_words
from generator.enrich.titles.sentences import split_sentences, written_sentences
from generator.enrich.titles.short_title import LONGEST, SHORTEST, short_titles
from generator.enrich.titles.wording import as_title, title_case, without_loose_end
from generator.enrich.titles.words import says_something
from generator.text import RichText

_CHARACTERS_READ = 4000
_UNTITLED = "Untitled Paper"


class DerivedTitle(NamedTuple):
    title: str  # 10 to 120 characters of ordinary text.
    short_title: str  # The same, or what it was made from.
    gist: str  # The abstract's own sentence about what the paper does.


def derive(abstract: RichText) -> DerivedTitle:
    text = abstract.readable()[:_CHARACTERS_READ]
    in_english = is_english(text)
    sentences = split_sentences(text) if in_english else []
    if not sentences:
        title = offered_title(text) or _opening_title(text, in_english)
        return DerivedTitle(title, title, shortened(offering_sentence(written_sentences(text))))

    name = find_name(sentences, " ".join(url for url, _ in abstract.links()))
    gist = gist_sentence(sentences, name)
    parsed = ParsedAbstract(sentences, name.text if name else "")
    titles = short_titles(parsed, name)
    if titles:
        short = as_title(titles[0].words, parsed.name)
        full = as_title(full_title_words(parsed, gist, titles), parsed.name)
    else:
        short = full = _opening_title(text, in_english)
    return DerivedTitle(full, short, shortened(gist.text))


def _opening_title(text: str, in_english: bool) -> str:
    """The last resort: the abstract's first words."""
    title = opening_words(re.sub(r"https?://\S+", "", text))
    if in_english:
        title = title_case(without_loose_end(title.split()))[:LONGEST]
        has_content = any(map(says_something, title.split()))
    else:
        has_content = any(map(str.isalnum, title))
    if not has_content:
        return _UNTITLED
    return title if len(title) >= SHORTEST else f"{_UNTITLED}: {title}"
