"""From the short title to the full one. Each change has a cost, which the words that it brings must repay."""

from collections.abc import Iterator

from generator.enrich.titles.abstract import ParsedAbstract
from generator.enrich.titles.alternatives import MEANS_LINKS, TitleCandidate, alternatives
from generator.enrich.titles.clues import Clues, total_weight, true_clues
from generator.enrich.titles.key_terms import KeyTerm, key_terms
from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.short_title import ShortTitle, fitting_length
from generator.enrich.titles.word_odds import WordOdds
from generator.enrich.titles.words import SETTINGS, base_form, is_vague, tag_of, telling_words

_FIT_WEIGHT = 100  # So that the weights are in points of F1.
_RIVALS_EXTENDED = 2
_FULL_ENOUGH = 9  # Words that say something.


def full_title_words(subject: ParsedAbstract, gist: Sentence, options: list[ShortTitle]) -> list[str]:
    """The first of the options is the short title, and it stays unless something is clearly better."""
    if telling_words(options[0].words, subject.name) >= _FULL_ENOUGH:
        return options[0].words
    odds = WordOdds(subject, gist, [option.words for option in options])
    short = TitleCandidate(options[0].words, options[0].phrase.form)
    terms = list(key_terms(subject, gist, odds, short.words))

    def rated(draft: TitleCandidate) -> tuple[float, TitleCandidate]:
        return _score(draft, subject.name, odds), draft

    def extended(best: tuple[float, TitleCandidate]) -> tuple[float, TitleCandidate]:
        for step in (with_whole_term, with_field, with_means):
            best = max([best, *map(rated, step(best[1], terms, subject))], key=_points)
        return best

    others = sorted(map(rated, alternatives(subject, options)), key=_points, reverse=True)[:_RIVALS_EXTENDED]
    best = max(map(extended, [rated(short), *others]), key=_points)[1]
    return best.words


def _points(rated: tuple[float, TitleCandidate]) -> float:
    return rated[0]


def _score(draft: TitleCandidate, name: str, odds: WordOdds) -> float:
    if not (length := fitting_length(draft.words, name)):
        return float("-inf")
    telling = telling_words(draft.words, name)
    shape = {
        "bare": telling < 4,
        "very bare": telling < 3,
        "only a topic": telling < 4 and draft.form == "subject" and not name,
        "long": length > 90,
        "very long": length > 105,
    }
    return _FIT_WEIGHT * odds.fit([name, *draft.words]) + total_weight("fuller", draft.clues + true_clues(shape))


_MACHINERY = frozenset(("network", "net", "autoencoder"))


def with_whole_term(draft: TitleCandidate, terms: list[KeyTerm], subject: ParsedAbstract) -> Iterator[TitleCandidate]:
    """With "barn owl calls" for "owl calls", if that is what the abstract speaks of."""
    words = [base_form(word.lower()) for word in draft.words]
    for term in terms if draft.form != "claim" else ():
        if term.head not in words or term.words[0] == "a" or "and" in term.words:
            continue
        wanted, end = [base_form(word.lower()) for word in term.words], words.index(term.head) + 1
        size = max(size for size in range(1, min(end, len(wanted)) + 1) if words[end - size : end] == wanted[-size:])
        start, missing = end - size, term.words[:-size]
        starts_phrase = tag_of(draft.words[start - 1]) in "DITO" if start else draft.form != "action"
        ends_phrase = end == len(words) or tag_of(draft.words[end]) in "ITOW"
        is_new = missing and set(subject.stems(missing)).isdisjoint(subject.stems(draft.words))
        if starts_phrase and ends_phrase and is_new and tag_of(missing[0]) != "G":
            clues = true_clues({"term made whole": True, "a passing term": "comes again" not in term.clues})
            yield draft.reworded([*draft.words[:start], *missing, *draft.words[start:]], clues)


def with_field(draft: TitleCandidate, terms: list[KeyTerm], subject: ParsedAbstract) -> Iterator[TitleCandidate]:
    """What the work is for: after "for" or "in", or else before a colon."""
    for term, clues in _unsaid(terms, draft, subject):
        is_purpose = draft.form == "thing" or (draft.form == "action" and term.is_activity)
        link = "for" if is_purpose and "for" not in draft.links else "in"
        if draft.can_go_on and link not in draft.links and _reads_well_after(link, term, draft):
            yield _followed_by(draft, link, term, clues)
        elif not subject.name and ":" not in draft.words and _can_head(term, clues, draft):
            yield draft.reworded([*term.words, ":", *draft.words], (*clues, "topic before a colon"))


def with_means(draft: TitleCandidate, terms: list[KeyTerm], subject: ParsedAbstract) -> Iterator[TitleCandidate]:
    """How the work is done, after "via" or "with"."""
    if draft.can_go_on and MEANS_LINKS.isdisjoint(draft.links):
        for term, clues in _unsaid([term for term in terms if term.role == "means"], draft, subject):
            yield _followed_by(draft, "via" if term.is_activity or "with" in draft.links else "with", term, clues)


def _unsaid(terms: list[KeyTerm], draft: TitleCandidate, subject: ParsedAbstract) -> Iterator[tuple[KeyTerm, Clues]]:
    """The terms that would add something. A long one may share a word with the title."""
    if not terms:
        return
    said, last = set(subject.stems([subject.name, *draft.words])), base_form(draft.words[-1].lower())
    is_specific = not is_vague(draft.words, subject.name)
    for term in terms:
        shared = said & term.stems
        if not shared or (len(shared) == 1 and len(term.stems) > 2 and term.head != last):
            traits = {"term repeats a word": shared, "a passing term": is_specific and "comes again" not in term.clues}
            yield term, term.clues + true_clues(traits)


def _reads_well_after(link: str, term: KeyTerm, draft: TitleCandidate) -> bool:
    if term.role == "means":
        return False
    if term.is_setting and draft.words[-1].lower() in SETTINGS and link == "in":
        return False  # "For language models in neural networks"
    if term.head in _MACHINERY and (term.role == "topic" or base_form(draft.words[-1].lower()) in _MACHINERY):
        return False  # The work is more likely done with it than for it.
    if term.role == "topic":
        is_central = (
            "from the opening" in term.clues
            or "comes often" in term.clues
            or {"from the gist", "comes again"}.issubset(term.clues)
        )
        has_room = not draft.links or telling_words(draft.words) < 6
        return (
            is_central
            and has_room
            and (term.is_setting or (term.is_activity and link == "for" and draft.form == "thing"))
        )
    if term.is_setting or (f"after {link}" in term.clues and term.is_plural):
        return True
    if link == "for":
        return term.is_activity or "opens the abstract" in term.clues
    return term.is_activity and {"after on", "after to"}.isdisjoint(term.clues)


def _can_head(term: KeyTerm, clues: Clues, draft: TitleCandidate) -> bool:
    """One word before a colon would be taken for the paper's own name."""
    if len(term.words) < 2 or term.words[0] == "a":
        return False
    if term.role != "field":
        is_bare_topic = draft.form == "subject" and is_vague(draft.words, "")  # Nothing would relate the two.
        is_prominent = term.is_activity or "offered too" in clues or "from the opening" in clues
        if is_bare_topic or term.is_setting or not is_prominent:
            return False
    if "comes often" in clues:
        return True
    if "term repeats a word" in clues or {"from the opening", "from the gist"}.isdisjoint(clues):
        return False
    if "opens the abstract" in clues or "after the task of" in clues:
        return term.is_activity or term.is_setting or "comes again" in clues
    return "comes again" in clues and is_vague(draft.words, "")


def _followed_by(draft: TitleCandidate, link: str, term: KeyTerm, clues: Clues) -> TitleCandidate:
    links = len(draft.links)
    traits = {f"joined by {link}": True, "a second link": links == 1, "a third link": links > 1}
    return draft.reworded([*draft.words, link, *term.words], clues + true_clues(traits))
