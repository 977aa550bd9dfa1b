"""A title and a gist from an abstract alone."""

import re
from typing import NamedTuple

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.full_title import full_title_words
from generator.enrich.titles.gist import gist_sentence, shortened
from generator.enrich.titles.names import WorkName, find_name
from generator.enrich.titles.other_languages import is_english, offered_title, offering_sentence, opening_words
from generator.enrich.titles.sentences import Sentence, split_sentences, written_sentences
from generator.enrich.titles.short_title import LONGEST, SHORTEST, as_title, short_titles
from generator.enrich.titles.wording import title_case, without_loose_end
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
    if in_english and (sentences := split_sentences(text)):
        name = find_name(sentences, " ".join(url for url, _ in abstract.links()))
        gist = gist_sentence(sentences, name)
        (title, short), said = _english_titles(sentences, name, gist), gist.text
    else:
        title, short, said = None, offered_title(text), offering_sentence(written_sentences(text))
    short = short or _opening_title(text, in_english)
    return DerivedTitle(title or short, short, shortened(said))


def _english_titles(sentences: list[Sentence], name: WorkName | None, gist: Sentence) -> tuple[str | None, str | None]:
    """The full one and the short one."""
    subject = ParsedAbstract(sentences, name.text if name else "")
    if not (options := short_titles(subject, name, subject.terms())):
        return None, None
    return as_title(full_title_words(subject, gist, options), subject.name), as_title(options[0].words, subject.name)


def _opening_title(text: str, in_english: bool) -> str:
    opening = opening_words(re.sub(r"https?://\S+", "", text))
    title = (title_case(without_loose_end(opening.split())) if in_english else opening)[:LONGEST]
    if not any(map(says_something, title.split()) if in_english else map(str.isalnum, title)):
        return _UNTITLED
    return title if len(title) >= SHORTEST else f"{_UNTITLED}: {title}"
