"""Choosing the title of an English abstract."""

from collections.abc import Iterator

from generator.enrich.titles.candidates import Candidate, candidates
from generator.enrich.titles.names import find_name
from generator.enrich.titles.sentences import split_sentences
from generator.enrich.titles.subject import Subject
from generator.enrich.titles.wording import title_case, without_hype
from generator.enrich.titles.words import is_weak, stems_of

SHORTEST, LONGEST = 10, 120
_COMFORTABLE = 85
_WORDS_COUNT = 4  # The weight of what a phrase says, against where it was found.


def english_title(text: str, urls: str) -> str | None:
    if not (sentences := split_sentences(text)):
        return None
    found = find_name(sentences, urls)
    name = found.text if found else ""
    subject = Subject(sentences, name)
    terms = subject.terms()
    prefix = f"{name}: " if name else ""
    options = [(0.0, term) for term in terms]
    for candidate in candidates(sentences, found):
        options += _wordings(candidate, subject, terms)
    best, most = None, float("-inf")
    for merit, words in options:
        length = len(prefix) + len(" ".join(words))
        if SHORTEST <= length <= LONGEST and name not in words:
            score = merit + _WORDS_COUNT * subject.weight(words) - 0.012 * max(0, length - _COMFORTABLE)
            score -= 0.25 * max(0, 4 - len(words))
            if score > most:
                best, most = words, score
    return prefix + title_case(best, name) if best else None


def _wordings(candidate: Candidate, subject: Subject, terms: list[list[str]]) -> Iterator[tuple[float, list[str]]]:
    """The phrase alone, and followed by a term from the opening if it does not yet say what it is for."""
    short = without_hype(candidate.words())
    words = subject.spelt_out(short)
    if all(is_weak(word) or not stems_of(word) for word in words):
        return
    yield candidate.merit, words
    if words != short:
        yield candidate.merit - 0.3, short
    tags = candidate.sentence.tags[candidate.start : candidate.end]
    if candidate.form == "claim" or "W" in tags or "T" in tags or tags.count("I") > 1:
        return
    said = {stem for word in subject.in_full(words) for stem in stems_of(word)}
    link = "for" if candidate.form == "thing" and "for" not in words else "in"
    for rank, term in enumerate(terms):
        stems = [stem for word in term for stem in stems_of(word)]
        if link not in words and said.isdisjoint(stems):
            yield candidate.merit - 0.2 - 0.1 * rank - 0.15 * ("I" in tags), [*words, link, *term]
