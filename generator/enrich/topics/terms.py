"""A collection's own terms: the key phrases that are whole noun phrases, each with all the ways of writing it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from generator.enrich.topics.key_phrases import (
    CENTRAL,
    ENDING,
    FRAGMENT,
    KEYWORD,
    LONGEST_PHRASE,
    WHOLE,
    KeyPhrase,
    ends_like_an_adjective,
    is_generic,
    is_plural,
    term_key,
    topic_name,
)
from generator.enrich.words.forms import BROAD_WORDS, COMMON_WORDS, acronym_in, base_forms, is_ideograph

# Shares of a term's papers.
AS_NOUN, MODIFIER_AS_NOUN = 0.1, 0.6  # In which it must end a noun phrase: more, if it looks like "year-round".
CLEAR_START = 0.25  # In which Chinese characters must follow a break.
LEAST_CENTRAL = 0.12  # That must be about it, since "inclusion criteria" is common but only said in passing.
MOSTLY_WITHIN = 0.6  # That have one longer term, if it is only a piece of that.
CHOSEN_BY_AUTHORS = 0.2  # That give it as a keyword, if it is the authors' own.
# How good a name a term is, for one word and for several.
KEYWORD_MERIT, PLAIN_MERIT, VAGUE_MERIT = (0.6, 1.5), (0.4, 1.0), (0, 0.6)
USUAL_ACRONYM = 3  # An acronym that is so many times commoner than its long form is the term's name.
# Votes for the wording of a name, where others have 1. Databases put keywords all in one case, acronym or not.
ONE_CASE_VOTE, PLURAL_VOTE = 0.25, 1.5

# At either end of a term, these add nothing to it.
_FILLERS = frozenset({
    "accurate", "algorithm", "analysis", "application", "approach", "case", "data", "effect", "efficient", "fast",
    "framework", "group", "impact", "investigation", "method", "model", "patient", "report", "robust", "role",
    "simple", "strategy", "technique", "tool", "unified",
})  # fmt: skip
_SPELLING_MARKS = re.compile(r"(?<=o)u(?=r)|[ao](?=e)")  # As in "harbour", "anaemia" and "oestrogen".


@dataclass(eq=False)
class Term:
    """A name is chosen from the term's own uses. It may gain those of other spellings later."""

    key: str
    uses: dict[int, KeyPhrase] = field(default_factory=dict)  # By the numbers of the papers.

    @cached_property
    def forms(self) -> Counter[int]:
        return Counter([use.form for use in self.uses.values()])

    @cached_property
    def name(self) -> str:
        votes: dict[str, float] = {}
        for key, wording, form, _ in self.uses.values():
            if key == self.key and form != FRAGMENT:
                vote = PLURAL_VOTE if is_plural(wording.split()[-1]) else 1.0
                spelling = wording.lower() if wording.istitle() else wording
                if form == KEYWORD and (wording.isupper() or wording.islower()):
                    vote *= ONE_CASE_VOTE
                votes[spelling] = votes.get(spelling, 0) + vote
        return topic_name(votes)

    @cached_property
    def bases(self) -> list[str]:
        return base_forms(self.name)

    @property
    def central(self) -> list[int]:
        """The papers that are about it."""
        return [paper for paper, use in self.uses.items() if use.strength >= CENTRAL]

    def share(self, least_form: int) -> float:
        return sum(count for form, count in self.forms.items() if form >= least_form) / self.forms.total()

    def is_noun_phrase(self) -> bool:
        if len(self.key.split()) == LONGEST_PHRASE and not self.share(WHOLE):
            return False  # It is the end of a term that is too long for us.
        as_noun = self.share(ENDING)
        if as_noun < AS_NOUN:
            return False
        is_compound = "-" in self.name and " " not in self.name
        return as_noun >= MODIFIER_AS_NOUN or not (is_compound or ends_like_an_adjective(self.name.split()[-1]))

    @cached_property
    def merit(self) -> float:
        """How good a name it is. It is 0 for words that any paper could have."""
        is_phrase = " " in self.key
        if self.share(KEYWORD) >= CHOSEN_BY_AUTHORS:
            return KEYWORD_MERIT[is_phrase]
        if is_ideograph(self.key):  # With no spaces to go by, only authors or a clear start vouch for a word.
            is_whole = len(self.bases) >= LONGEST_PHRASE and self.share(WHOLE) >= CLEAR_START
            return VAGUE_MERIT[is_whole or self.forms[KEYWORD] > 1]
        if all(map(_is_vague, self.bases)):
            return VAGUE_MERIT[is_phrase and _FILLERS.isdisjoint(self.bases)]
        return (VAGUE_MERIT if is_generic(self.bases[-1]) else PLAIN_MERIT)[is_phrase]

    def absorb(self, other: "Term") -> None:
        for paper, use in other.uses.items():
            if paper not in self.uses or use.strength > self.uses[paper].strength:
                self.uses[paper] = use


def _is_vague(base: str) -> bool:
    return base in BROAD_WORDS or is_generic(base)


def shared_terms(phrases: Mapping[int, Sequence[KeyPhrase]], sizes: Counter[str], smallest: int) -> list[Term]:
    """The terms of at least so many papers that could name a topic. `sizes` has each key's number of papers."""
    central = {phrase.key for own in phrases.values() for phrase in own if phrase.strength >= CENTRAL}
    terms = {key: Term(key) for key in sorted(central) if 2 * sizes[key] >= smallest}  # Two spellings may add up.
    for paper, own in phrases.items():
        for phrase in own:
            if phrase.key in terms:
                terms[phrase.key].uses[paper] = phrase
    terms = {key: term for key, term in terms.items() if term.is_noun_phrase()}
    _join_spellings(terms)
    _join_acronyms(terms)
    shared = [term for term in terms.values() if len(term.uses) >= smallest and not _is_padded(term, terms)]
    pieces = set(_pieces(shared, terms))
    whole = [term for term in shared if term not in pieces and term.merit]
    return [term for term in whole if len(term.central) >= LEAST_CENTRAL * len(term.uses)]


def _join_spellings(terms: dict[str, Term]) -> None:
    """Make one term of "sound-scape" and "soundscapes", and of "harbour seal" and "harbor seal"."""
    commonest: dict[str, Term] = {}
    for term in sorted(terms.values(), key=lambda term: -len(term.uses)):
        letters = _SPELLING_MARKS.sub("", "".join(term.bases))
        if commonest.setdefault(letters, term) is not term:
            commonest[letters].absorb(terms.pop(term.key))


def _join_acronyms(terms: dict[str, Term]) -> None:
    """Make one term of "LHC" or "pp collisions" and the long form that shares most papers with it."""
    long_forms: dict[Term, list[Term]] = {}
    for long in terms.values():
        for key, is_plain in _abbreviations(long.bases):
            short = terms.get(key)
            if not short or key in long.key.split() or short is long or not (" " in key or acronym_in(short.name)):
                continue
            # Initials can agree by chance, so a paper must have both, or else the long form must recur.
            if _shared(short, long) or (is_plain and len(key) > 2 and len(long.uses) > 1):
                long_forms.setdefault(short, []).append(long)
    for short, fitting in long_forms.items():
        long = max(fitting, key=lambda long: (_shared(short, long), len(long.uses)))
        if short.key in terms and long.key in terms:
            kept, merged = (short, long) if len(short.uses) > USUAL_ACRONYM * len(long.uses) else (long, short)
            kept.absorb(terms.pop(merged.key))


def _shared(first: Term, second: Term) -> int:
    return len(first.uses.keys() & second.uses.keys())


def _abbreviations(bases: list[str]) -> Iterator[tuple[str, bool]]:
    """The keys of a term with some of its words cut to an acronym, and whether that has only their initials."""
    words = [base for base in bases if base and base not in COMMON_WORDS]
    for start, last_word in combinations(range(len(words)), 2):
        initials = "".join(word[0] for word in words[start : last_word + 1])
        yield term_key([*words[:start], initials, *words[last_word + 1 :]]), True
    if len(words) == 2:  # One of them may give two letters, as in "quantum chromodynamics".
        first, last = words
        yield from ((first[0] + letter + last[0], False) for letter in first[1:])
        yield from ((first[0] + last[0] + letter, False) for letter in last[1:])


def _is_padded(term: Term, terms: Mapping[str, Term]) -> bool:
    """Whether it is a commoner term with a word that adds little, as "properties of water" is."""
    if len(term.bases) < 2 or term.share(KEYWORD) >= CHOSEN_BY_AUTHORS:
        return False
    first, *middle, last = term.bases
    cores = []
    if first in _FILLERS or (middle[:1] == ["of"] and _is_vague(first)):
        cores.append(terms.get(term_key([*middle, last])))
    if last in _FILLERS or (middle and _is_vague(last)):
        cores.append(terms.get(term_key([first, *middle])))
    return any(core and core.merit and not _is_piece(core, term) for core in cores)


def _pieces(longer: Iterable[Term], terms: Mapping[str, Term]) -> Iterator[Term]:
    for term in longer:
        stems = term.key.split()
        for length in range(1, len(stems)):
            for part in combinations(stems, length):
                piece = terms.get(" ".join(part))
                if piece and _is_piece(piece, term):
                    yield piece


def _is_piece(short: Term, long: Term) -> bool:
    """Whether most papers have a term only within a longer one, as with "layer" and "boundary layer"."""
    within = [paper for paper in long.uses.keys() & short.uses.keys() if short.uses[paper].form < WHOLE]
    return len(within) >= MOSTLY_WITHIN * len(short.uses)
