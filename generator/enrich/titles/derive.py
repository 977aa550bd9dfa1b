"""A title and a gist from an abstract alone."""

import re
from typing import NamedTuple

from generator.enrich.titles.english import LONGEST, SHORTEST, english_title
from generator.enrich.titles.gist import shortened, telling_sentence
from generator.enrich.titles.names import find_name
from generator.enrich.titles.other_languages import is_english, offered_title, offering_sentence, opening_words
from generator.enrich.titles.phrasing import title_case, without_loose_end
from generator.enrich.titles.sentences import split_sentences, written_sentences
from generator.enrich.titles.subject import Subject
from generator.enrich.titles.words import says_something
from generator.text import RichText

_CHARACTERS_READ = 4000
_UNTITLED = "Untitled Paper"


class Derived(NamedTuple):
    title: str  # 10 to 120 characters of ordinary text.
    gist: str  # The abstract's own sentence about what the paper does.


def derive(abstract: RichText) -> Derived:
    text = abstract.readable()[:_CHARACTERS_READ]
    in_english = is_english(text)
    if in_english and (sentences := split_sentences(text)):
        name = find_name(sentences, " ".join(url for url, _ in abstract.links()))
        gist = telling_sentence(sentences, name)
        title, said = english_title(Subject(sentences, name.text if name else ""), name), gist.text
    else:
        title, said = offered_title(text), offering_sentence(written_sentences(text))
    return Derived(title or _opening_title(text, in_english), shortened(said))


def _opening_title(text: str, in_english: bool) -> str:
    opening = opening_words(re.sub(r"https?://\S+", "", text))
    title = (title_case(without_loose_end(opening.split())) if in_english else opening)[:LONGEST]
    if not any(map(says_something, title.split()) if in_english else map(str.isalnum, title)):
        return _UNTITLED
    return title if len(title) >= SHORTEST else f"{_UNTITLED}: {title}"
