"""Where a phrase may end without sounding cut off. The patterns run over word classes (see words.py)."""

import re
from collections.abc import Iterator

from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import KINDS, UNFINISHED, base_form, gerund, is_weak

CORE = r"(?:R{0,2}J(?:,?C(?=R?J)|,(?=R?J))?|N(?:C(?=NN|Nn|JN)|,(?=JN[^,C]))?|n(?=N)){0,9}[Nn]"
_NOUN = rf"(?:Q?[Dp]|Q)?{CORE}"
_NOUNS = rf"{_NOUN}(?:(?:,{_NOUN}){{1,4}},?C{_NOUN}(?![VSAM]))?"
_ACTION = rf"R?G(?:CR?G)?(?:[IT]?{_NOUNS})?"
_PREDICATE = rf"R?[VS](?:CR?[VS])?(?:TR?V)?[IOT]?{_NOUNS}"
NOUN_PHRASE = re.compile(_NOUNS)
ACTION = re.compile(_ACTION)
PREDICATE = re.compile(_PREDICATE)
CLAUSE = re.compile(r"[DJNnGR][DJNnGROITC]{0,10}?(?<=[Nn])R?[MA]?R?[VSA][DJNnGREOITCVQ]{0,12}[NnJER](?=\.|,[GW])")
_TAIL = re.compile(
    rf"(?:(?:WM?A)?R?[EJ])?R?(?:[IOT](?:{_NOUNS}|{_ACTION})|T{_PREDICATE})"
    rf"|R?G[IT]?{_NOUNS}|WM?{_PREDICATE}|C(?:{_NOUN}|{_ACTION})"
)
_VERB = re.compile("R*[VSAM]")
# Once one of these words is in a phrase, it cannot end until one of its partners has come.
_PARTNERS = {
    "impact effect influence": "on in",
    "between both": "and",
    "transform convert translate turn map decompose divide split partition": "into to",
    "treat cast view formulate reformulate frame regard recast": "as",
    "allow encourage force teach apply extend adapt application": "to for",
    "replace equip endow combine integrate supplement augment": "with and into by",
    "make let help take bring": "",
}
_NEEDS = {
    form: partners.split()
    for words, partners in _PARTNERS.items()
    for word in words.split()
    for form in (word, word + "s", gerund(word))
}
_FILLER = re.compile(
    r"in (?:order|terms|addition|particular|contrast|practice|turn)\b|as well|with respect"
    r"|as a (?:result|means|way|solution)"
    r"|at the same|on the (?:one|other)|in an? (?:\S+ ){1,4}(?:way|manner|fashion)|but |than |by up|at least|at most"
    r"|from an? \S+ (?:perspective|angle|viewpoint)|\S+ the following"
)
POINTS_ELSEWHERE = frozenset(
    ["above", "aforementioned", "former", "latter", "previous", "existing", "proposed", "resulting", "said", "same"]
)
_ENDINGS = {
    **dict.fromkeys(".,X", "ends with its clause"),
    **dict.fromkeys("WG", "ends before a clause"),
    **dict.fromkeys("EJR", "ends before a modifier"),
    "I": "ends before a preposition",
    "T": "ends before to",
    "C": "ends before and",
}
_MOST_WORDS = 20


def endings(
    sentence: Sentence, start: int, head: re.Pattern[str], is_subject: bool = False
) -> Iterator[tuple[int, str]]:
    """Each place where the phrase at `start` can stop, with a clue to how natural a stop it is."""
    tags, lower = sentence.tags, sentence.lower
    step = head.match(tags, start)
    needs: list[str] | None = None
    while step and step.end() - start <= _MOST_WORDS:
        begin, end = step.span()
        if tags[begin] in "IC" and _FILLER.match(" ".join(lower[begin : begin + 7])):
            return
        for index in range(begin, end):
            word = lower[index]
            runs_into_name = (
                word in KINDS
                and word == sentence.words[index]
                and index + 1 < end
                and sentence.words[index + 1].istitle()
            )
            if (
                word in POINTS_ELSEWHERE
                or (word == "following" and tags[index - 1] == "D")
                or runs_into_name
                or (tags[index] == "p" and begin == start)
            ):
                return
            if needs and word in needs:
                needs = None
            elif word in _NEEDS and (
                tags[index] in "VSGIQ" or tags[index + 1] == "O" or (word == "making" and begin + 1 == index)
            ):
                needs = _NEEDS[word]
        if lower[end - 2] == "the" and is_weak(lower[end - 1]) and tags[end] != "O":
            return  # "The problem" is one that the abstract has already told of.
        if needs is None and (ending := _ending(sentence, end, is_subject)):
            yield end, ending
        step = _TAIL.match(tags, end)


def _ending(sentence: Sentence, end: int, is_subject: bool) -> str | None:
    tags, last = sentence.tags, sentence.lower[end - 1]
    following, word = tags[end], sentence.lower[end] if tags[end] != "." else ""
    if base_form(last) in UNFINISHED and not (tags[end - 2] == "N" and following in ".,"):
        return None
    if last.endswith("-") or (sentence.lower[end - 2] == "the" and is_weak(last)):
        return None
    if word in ("into", "than", "between") or last.endswith(("'s", "’s")) or len(last) == 1 or not last[0].isalpha():
        return None
    if _VERB.match(tags, end):
        return "ends before its verb" if is_subject else None
    if tags[end - 1] == "G" and following != ".":
        return None
    if re.match(",R?J[Nn,C]|C[JN]", tags[end : end + 4]) and ("-" in last or tags[end - 2] == "D"):
        return None  # Inside a list of modifiers.
    return _ENDINGS.get(following)
