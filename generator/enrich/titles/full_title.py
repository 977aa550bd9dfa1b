"""From the short title to the full one. Each change has a cost, which the words that it brings must repay."""

from collections.abc import Iterator
from functools import partial

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.alternatives import MEANS_LINKS, PRECISE, TitleCandidate, alternatives
from generator.enrich.titles.key_terms import KeyTerm, WordOdds, key_terms
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.short_title import ShortTitle, fitting_length
from generator.enrich.titles.words import (
    PHRASE_ENDERS,
    PREPOSITIONS,
    SETTINGS,
    Clues,
    base_form,
    is_vague,
    tag_of,
    telling_words,
    total_weight,
    true_clues,
)

_FIT_WEIGHT = 100  # So that the weights are in points of F1.
_ALTERNATIVES_EXTENDED = 2
_FULL_ENOUGH, _BARE, _VERY_BARE = 9, 4, 3  # Telling words.
_LONG, _VERY_LONG = 90, 105  # Characters.
_MACHINERY = frozenset(("network", "net", "autoencoder"))


def full_title_words(abstract: ParsedAbstract, gist: Sentence, titles: list[ShortTitle]) -> list[str]:
    """The full title. The first of the short titles stays unless something is clearly better."""
    short = TitleCandidate(titles[0].words, titles[0].phrase.form)
    if telling_words(short.words, abstract.name) >= _FULL_ENOUGH:
        return short.words
    odds = WordOdds(abstract, gist, [title.words for title in titles])
    terms = list(key_terms(abstract, gist, odds, short.words))
    score = partial(_score, abstract.name, odds)

    def extended(title: TitleCandidate) -> TitleCandidate:
        for addition in (_with_whole_term, _with_field, _with_means):
            longer = list(addition(title, terms, abstract))
            if longer:
                title = max(title, *longer, key=score)
        return title

    others = sorted(alternatives(abstract, titles), key=score, reverse=True)[:_ALTERNATIVES_EXTENDED]
    return max(map(extended, [short, *others]), key=score).words


def _score(name: str, odds: WordOdds, title: TitleCandidate) -> float:
    length = fitting_length(title.words, name)
    if not length:
        return float("-inf")
    telling = telling_words(title.words, name)
    shape = {
        "bare": telling < _BARE,
        "very bare": telling < _VERY_BARE,
        "only a topic": telling < _BARE and title.form == "subject" and not name,
        "long": length > _LONG,
        "very long": length > _VERY_LONG,
    }
    return _FIT_WEIGHT * odds.fit([name, *title.words]) + total_weight("fuller", title.clues + true_clues(shape))


def _with_whole_term(title: TitleCandidate, terms: list[KeyTerm], abstract: ParsedAbstract) -> Iterator[TitleCandidate]:
    """Put "barn owl calls" for "owl calls", if that is what the abstract speaks of."""
    if title.form == "claim":
        return
    bases = [base_form(word.lower()) for word in title.words]
    for term in terms:
        if term.head not in bases or term.words[0] == "a" or "and" in term.words:
            continue
        # Go back from the term's head for as long as the title has the term's words.
        end = bases.index(term.head) + 1
        start, missing = end, list(term.words)
        while start and missing and bases[start - 1] == base_form(missing[-1].lower()):
            start -= 1
            missing.pop()
        if not missing or tag_of(missing[0]) == "G" or not _is_whole_noun_phrase(title, start, end):
            continue
        if set(abstract.stems(missing)).isdisjoint(abstract.stems(title.words)):
            clues = true_clues({"term made whole": True, "a passing term": "comes again" not in term.clues})
            yield title.reworded([*title.words[:start], *missing, *title.words[start:]], clues)


def _is_whole_noun_phrase(title: TitleCandidate, start: int, end: int) -> bool:
    if end < len(title.words) and tag_of(title.words[end]) not in PHRASE_ENDERS:
        return False
    if start == 0:
        return title.form != "action"
    before = tag_of(title.words[start - 1])
    return before == "D" or before in PREPOSITIONS


def _with_field(title: TitleCandidate, terms: list[KeyTerm], abstract: ParsedAbstract) -> Iterator[TitleCandidate]:
    """Add what the work is for: after "for" or "in", or else before a colon."""
    for term, clues in _unsaid(terms, title, abstract):
        is_purpose = title.form == "thing" or (title.form == "action" and term.is_activity)
        link = "for" if is_purpose and "for" not in title.links else "in"
        if title.can_go_on and link not in title.links and _reads_well_after(link, term, title):
            yield _followed_by(title, link, term, clues)
        elif not abstract.name and ":" not in title.words and _can_stand_before_colon(term, clues, title):
            yield title.reworded([*term.words, ":", *title.words], (*clues, "topic before a colon"))


def _with_means(title: TitleCandidate, terms: list[KeyTerm], abstract: ParsedAbstract) -> Iterator[TitleCandidate]:
    """Add how the work is done, after "via" or "with"."""
    if not title.can_go_on or not MEANS_LINKS.isdisjoint(title.links):
        return
    means = [term for term in terms if term.role == "means"]
    for term, clues in _unsaid(means, title, abstract):
        link = "via" if term.is_activity or "with" in title.links else "with"
        yield _followed_by(title, link, term, clues)


def _unsaid(terms: list[KeyTerm], title: TitleCandidate, abstract: ParsedAbstract) -> Iterator[tuple[KeyTerm, Clues]]:
    """The terms that would add something. A long one may share a word with the title."""
    if not terms:
        return
    said = set(abstract.stems([abstract.name, *title.words]))
    last = base_form(title.words[-1].lower())
    is_specific = not is_vague(title.words, abstract.name)
    for term in terms:
        shared = said & term.stems
        if not shared or (len(shared) == 1 and len(term.stems) > 2 and term.head != last):
            traits = {"term repeats a word": shared, "a passing term": is_specific and "comes again" not in term.clues}
            yield term, term.clues + true_clues(traits)


def _reads_well_after(link: str, term: KeyTerm, title: TitleCandidate) -> bool:
    last, clues = title.words[-1].lower(), term.clues
    if term.role == "means":
        return False
    if term.is_setting and last in SETTINGS and link == "in":
        return False  # "For language models in neural networks"
    if term.head in _MACHINERY and (term.role == "topic" or base_form(last) in _MACHINERY):
        return False  # The work is more likely done with it than for it.
    if term.role == "topic":
        recurs = "comes often" in clues or ("from the gist" in clues and "comes again" in clues)
        has_room = not title.links or telling_words(title.words) < PRECISE
        suits_link = term.is_setting or (term.is_activity and link == "for" and title.form == "thing")
        return ("from the opening" in clues or recurs) and has_room and suits_link
    if term.is_setting or (f"after {link}" in clues and term.is_plural):
        return True
    if link == "for":
        return term.is_activity or "opens the abstract" in clues
    return term.is_activity and "after on" not in clues and "after to" not in clues


def _can_stand_before_colon(term: KeyTerm, clues: Clues, title: TitleCandidate) -> bool:
    if len(term.words) < 2 or term.words[0] == "a":  # One word there would be taken for the paper's own name.
        return False
    if term.role != "field":
        is_bare_topic = title.form == "subject" and is_vague(title.words)  # Nothing would relate the two.
        is_prominent = term.is_activity or "offered too" in clues or "from the opening" in clues
        if is_bare_topic or term.is_setting or not is_prominent:
            return False
    if "comes often" in clues:
        return True
    if "term repeats a word" in clues or not ("from the opening" in clues or "from the gist" in clues):
        return False
    if "opens the abstract" in clues or "after the task of" in clues:
        return term.is_activity or term.is_setting or "comes again" in clues
    return "comes again" in clues and is_vague(title.words)


def _followed_by(title: TitleCandidate, link: str, term: KeyTerm, clues: Clues) -> TitleCandidate:
    links = len(title.links)
    traits = {f"joined by {link}": True, "a second link": links == 1, "a third link": links > 1}
    return title.reworded([*title.words, link, *term.words], clues + true_clues(traits))
