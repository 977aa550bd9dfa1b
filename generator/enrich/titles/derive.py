"""A title, and a gist: the sentence in which an abstract says what the paper does."""

import re
from typing import NamedTuple

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.full_title import full_title_words
from generator.enrich.titles.names import WorkName, find_name
from generator.enrich.titles.other_languages import is_english, offered_title, offering_sentence, opening_words
from generator.enrich.titles.sentences import Sentence, split_sentences, written_sentences
from generator.enrich.titles.short_title import LONGEST, SHORTEST, short_titles
from generator.enrich.titles.wording import as_title, title_case, without_loose_end
from generator.enrich.titles.words import (
    GIVES,
    OFFERS,
    REPORTS,
    STUDIES,
    TESTS,
    Clues,
    says_something,
    total_weight,
    true_clues,
)
from generator.text import RichText

_CHARACTERS_READ = 4000
_UNTITLED = "Untitled Paper"

LONGEST_GIST = 300
_SHORTEST_CUT = 150


_AUTHORS_VERB = re.compile(r"(?:w|PJ{0,2}[Nn],?w?)R*(?:[AM]R*)?[VSE]")
_THIS_PAPER = re.compile(r"\b(?:(?:this|our|the present) (?:\w+ )?(?:paper|work|study|article)|here,? we)\b", re.I)
_FOLLOWS_ON = re.compile(
    r"(?:Further|Moreover|Additionally|In addition|Finally|Lastly|Second|Third|Next|Then|Also)"
    r"|.{0,40}\b[Ww]e (?:also|further|then)\b"
)
_POINTS_BACK = re.compile(r"\b(?:this|these|such|it|them)\b(?! (?:paper|work|study|article|as)\b)")
_LINK = re.compile(r"https?://|github\.|\b(?:[Cc]odes?|data) (?:\w+ ){0,4}(?:available|released)")
_STOPS = [  # Best first.
    re.compile(r"[;:，；]| ?[—–] |,? (?=(?:which|while|where|whereas|without|thereby) )|, (?=\w+ing )"),
    re.compile(r",(?!\d)| (?=(?:that|by|and) )"),
    re.compile(" "),
]
_BRACKETS = re.compile(r"\([^()]*\)?")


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


def gist_sentence(sentences: list[Sentence], name: WorkName | None) -> Sentence:
    """The sentence that best says what the paper does. It is the first if the authors never speak of their work."""
    introducing = _introducing_sentence(name)
    scores = []
    statements = 0
    for sentence in sentences:
        clues = _clues(sentence) + true_clues({"introduces the name": sentence is introducing})
        scores.append(total_weight("gists", clues + ("each earlier statement",) * statements))
        statements += "says what they do" in clues
    return sentences[scores.index(max(scores))]


def _introducing_sentence(name: WorkName | None) -> Sentence | None:
    if not name or not name.mentions:
        return None
    naming = [mention.sentence for mention in name.mentions]
    return next((sentence for sentence in naming if sentence.by_authors), naming[0])


def _clues(sentence: Sentence) -> Clues:
    if not sentence.by_authors:
        return true_clues({"gives a link": _LINK.search(sentence.text)})
    verb_ends = [found.end() for found in _AUTHORS_VERB.finditer(sentence.tags) if _is_authors(sentence, found)]
    verbs = [sentence.lower[end - 1] for end in verb_ends]
    said = sentence.words[min(verb_ends, default=0) :]
    offers = sentence.offers or any(verb in OFFERS or verb in STUDIES for verb in verbs)
    return true_clues(
        {
            "by the authors": True,
            "says what they do": verbs,
            "offers or studies": offers,
            "reports": not offers and any(verb in REPORTS or verb in GIVES for verb in verbs),
            "tests": not offers and not TESTS.isdisjoint(verbs),
            "in this paper": _THIS_PAPER.search(sentence.text),
            "follows on": _FOLLOWS_ON.match(sentence.text),
            "says little": sum(map(says_something, said)) < 3,
            "points back": _POINTS_BACK.search(" ".join(said[:6])),
            "gives a link": _LINK.search(sentence.text),
        }
    )


def _is_authors(sentence: Sentence, clause: re.Match[str]) -> bool:
    subject = " ".join(sentence.lower[clause.start() : clause.end() - 1])
    return "w" in clause[0] or subject.startswith("our ") or bool(_THIS_PAPER.match(subject))


def shortened(sentence: str) -> str:
    """Cut a long sentence where a clause ends, outside any brackets, or failing that after a word."""
    sentence = " ".join(sentence.split())
    if len(sentence) <= LONGEST_GIST:
        return sentence
    room = sentence[: LONGEST_GIST - 1]
    masked = _BRACKETS.sub(lambda aside: "_" * len(aside[0]), room)
    for pattern in _STOPS:
        stops = [found.start() for found in pattern.finditer(masked, _SHORTEST_CUT)]
        if stops:
            return room[: stops[-1]].rstrip(" ,;:") + "…"
    return room + "…"
