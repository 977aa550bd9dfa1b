"""Where a phrase may end without sounding cut off. The patterns run over word classes (see words.py)."""

import re
from collections.abc import Iterator

from generator.enrich.titles.sentences import Sentence
from generator.enrich.titles.words import UNFINISHED, base_form

CORE = r"(?:R*J(?:,?C(?=R*J)|,(?=R*J))?|N(?:C(?=NN|Nn|JN))?|n(?=N)){0,9}[Nn]"
_NOUN = rf"(?:Q?[Dp]|Q)?{CORE}"
_NOUNS = rf"{_NOUN}(?:(?:,{_NOUN}){{1,4}},?C{_NOUN}(?![VSAM]))?"
_ACTION = rf"R?G(?:CR?G)?(?:[IT]?{_NOUNS})?"
_PREDICATE = rf"R?[VS](?:CR?[VS])?(?:TR?V)?[IOT]?{_NOUNS}"
NOUN_PHRASE = re.compile(rf"{_NOUNS}")
ACTION = re.compile(_ACTION)
PREDICATE = re.compile(_PREDICATE)
_TAIL = re.compile(
    rf"(?:R?[EJ])?(?:[IOT](?:{_NOUNS}|{_ACTION})|T{_PREDICATE})|R?G[IT]?{_NOUNS}|WM?{_PREDICATE}|C(?:{_NOUN}|{_ACTION})"
)
_NEEDS = {
    **dict.fromkeys(("impact", "effect", "influence"), ("on", "in")),
    "between": ("and",),
    **dict.fromkeys(("transform", "convert", "translate", "turn", "map", "decompose", "divide"), ("into", "to")),
    **dict.fromkeys(("treat", "cast", "view", "formulate", "reformulate", "frame", "regard", "recast"), ("as",)),
    **dict.fromkeys(("allow", "encourage", "force", "teach", "apply", "extend", "adapt"), ("to", "for")),
    **dict.fromkeys(("replace", "equip", "endow", "combine", "integrate"), ("with", "and", "into", "by")),
    **dict.fromkeys(("make", "let", "help", "take", "bring"), ()),
}
_NEEDING = {
    form: needs for word, needs in _NEEDS.items() for form in (word, word + "s", word.removesuffix("e") + "ing")
}
_FILLERS = re.compile(
    r"\b(?:in (?:order|terms|addition|particular|contrast|practice|turn)|as well|with respect|as a (?:result|means|way)"
    r"|at the same|on the (?:one|other)|in an? (?:\S+ ){1,4}(?:way|manner|fashion)|et al)\b"
)
LONGEST = 20


def endings(
    sentence: Sentence, start: int, head: re.Pattern[str], is_subject: bool = False
) -> Iterator[tuple[int, float]]:
    """Each place where the phrase at `start` can stop, and how much is lost by stopping there (0 to 1)."""
    tags, lower = sentence.tags, sentence.lower
    step = head.match(tags, start)
    needs: tuple[str, ...] | None = None
    while step and step.end() - start <= LONGEST:
        end = step.end()
        if _FILLERS.match(" ".join(lower[step.start() : step.start() + 7])) or lower[step.start()] in ("but", "than"):
            return
        for index in range(step.start(), end):
            if needs and lower[index] in needs:
                needs = None
            elif lower[index] in _NEEDING and (tags[index] in "VSGI" or tags[index + 1] == "O"):
                needs = _NEEDING[lower[index]]
        if needs is None and (loss := _loss(sentence, end, is_subject)) is not None:
            yield end, loss
        step = _TAIL.match(tags, end)


def _loss(sentence: Sentence, end: int, is_subject: bool) -> float | None:
    following = sentence.tags[end]
    last, word = sentence.lower[end - 1], sentence.lower[end] if following != "." else ""
    if base_form(last) in UNFINISHED and not (sentence.tags[end - 2] == "N" and following in ".,"):
        return None
    if (
        following in "ODpNnQ"
        or word in ("into", "than", "between")
        or last.endswith(("'s", "’s"))
        or not last.islower()
        and not last[0].isalpha()
    ):
        return None
    if re.match("R*[VSAM]", sentence.tags[end:]):
        return 0 if is_subject else None
    if sentence.tags[end - 1] == "G" and following not in ".,":
        return None
    if following in ".,X":
        return 0
    return {"C": 0.6, "T": 0.5, "J": 0.7, "E": 0.5, "P": 1, "w": 1, "H": 1}.get(
        following, 0.8 if word == "as" else 0.25
    )
