"""English words: their classes, their forms, and how much they say.

A word's class is a tag of one letter, so a sentence's grammar is a string that a regular expression can match.

    N noun        n plural noun       J adjective     R adverb        E participle (-ed)    G participle (-ing)
    V verb        S verb in -s        A auxiliary     M can, may      D a, an, the          Q two, any, each
    O of          T to                I preposition   C and, or       W that, which         H how, whether
    p its, their  P this, our, it     w we            , comma         X anything else that ends a phrase

A full stop ends the string. Before context decides, v is a verb or a noun, s the same in -s, and g a noun in -ing.

Names and phrases are chosen by adding up the weights of their clues, which are kept in weights.yml.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, compress
from pathlib import Path
from typing import Any

import yaml

Clues = tuple[str, ...]

# Sets of tags.
NOUNS = "Nn"
NOUNS_AND_ADJECTIVES = "NnJ"
FINITE_VERBS = "VS"
VERBS = FINITE_VERBS + "G"
PREPOSITIONS = "IOT"
CONNECTIVES = PREPOSITIONS + "C"
PHRASE_ENDERS = PREPOSITIONS + "W"  # A noun phrase has had its head when one of these comes.
MAY_BE_VERB_IN_S = "sS"

# These serve to settle a tag by its context.
_OPEN_TO_CONTEXT = "vsVSgGEJNn"
_VERB_LIKE = "vsVS"
_MODIFIER_LIKE = "gGEJ"
_MAY_BE_MODIFIED = "NnJgvsEG"
_BEFORE_VERB = "wM"
_MAY_BE_BEFORE_VERB = _BEFORE_VERB + "TW"
_BEFORE_NOUN = "DJOIp"
_BEFORE_GERUND = "IO,.CVn"
_OPENS_OBJECT = "DpPH"
_MAY_OPEN_OBJECT = "JNnQEgGRv"
_AFTER_SECOND_VERB = _OPENS_OBJECT + "JW"

_CONTENT_WORDS = "NJEgVv"
_FEWEST_TELLING_WORDS = 5  # A title with fewer is vague.
_STEM_LENGTH = 7


def read_table(file_name: str) -> Any:
    """A YAML file of this folder, with every value as a string."""
    text = Path(__file__).with_name(file_name).read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


_LISTS = read_table("lexicon.yml")


_WEIGHTS = {
    choice: {clue: float(weight) for clue, weight in weights.items()}
    for choice, weights in read_table("weights.yml").items()
}


def total_weight(choice: str, clues: Iterable[str]) -> float:
    """The sum of the clues' weights in one section of weights.yml."""
    return sum(map(_WEIGHTS[choice].__getitem__, clues))


def true_clues(conditions: Mapping[str, object]) -> Clues:
    """The clues whose conditions hold."""
    return tuple(compress(conditions, conditions.values()))


def word_list(name: str) -> frozenset[str]:
    return frozenset(_LISTS[name].split())


EMPTY_KINDS = word_list("empty_kinds")
KINDS = EMPTY_KINDS | word_list("kinds")
HYPE = word_list("hype")
UNFINISHED = word_list("unfinished")
WELL_KNOWN = word_list("well_known")
FAMILIAR = word_list("familiar")
SETTINGS = word_list("settings")
FIRM_HEADS = word_list("firm_heads")
NAMING = frozenset(("called", "named", "dubbed", "termed", "coined", "namely"))
_DOUBLING = word_list("double_last_letter")
_VERBS = word_list("verbs")
_VERBS_OR_NOUNS = word_list("verbs_or_nouns")

_FUNCTION_WORDS = {
    "D": "a an the",
    "Q": "two three four five six seven eight ten any each every all both some several many various no one",
    "O": "of",
    "T": "to",
    "I": "for in on with from by via using through under over without across between among at into as against within "
    "towards toward beyond during about along around upon onto per than versus vs. throughout behind after before",
    "C": "and or & but yet",
    "W": "that which",
    "H": "how whether why what",
    "A": "is are was were be been being has have had do does did will would should must cannot",
    "M": "can could may might",
    "p": "its their",
    "P": "you your this these those our ours it they them us such other another itself themselves ones said",
    "w": "we i",
    "R": "also more most less further very well often even only then now still thus here just much always",
    ",": ",",
    "X": "where when while whereas whose who whom if because since although though however so not nor either neither "
    "i.e. e.g. etc. namely called named dubbed termed coined including like unlike instead rather despite due there "
    "thereby therefore hence wherein whereby up out off down together according given especially particularly et al. "
    "moreover furthermore once until unless whilst regardless plus",
}
_TAGS = {
    **dict.fromkeys(word_list("adjectives"), "J"),
    **dict.fromkeys(word_list("irregular_participles"), "E"),
    **dict.fromkeys(word_list("ing_nouns"), "g"),
    **dict.fromkeys(word_list("nouns"), "N"),
    **dict.fromkeys(_VERBS, "V"),
    **dict.fromkeys(_VERBS_OR_NOUNS, "v"),
    **{word: tag for tag, words in _FUNCTION_WORDS.items() for word in words.split()},
}
_ADJECTIVE = re.compile(
    r"(?:..al|..ive|ous|[ai]ble|.ic|.ar(?<!year)(?<!ear)(?<!mar)(?<!dar)|ful|less|wise|-(?:free|aware|like|art|end|play|shot|scale|time))$"
)
_PART = re.compile(r"\w\w+")
_ENDING = re.compile(r"(?:ations?|ions?|ing|ed|ies|es|e|s|y)$")


@lru_cache(maxsize=50_000)
def base_form(word: str) -> str:
    """A word without the -s of a plural or a verb."""
    if word.endswith("ies") and len(word) > 4 and word != "series":
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes", "goes", "focuses")):
        return word[:-2]
    if word.endswith(("ss", "us", "is", "series")):
        return word
    return word.removesuffix("s")


def gerund(verb: str) -> str:
    verb = base_form(verb.lower())
    if verb in _DOUBLING:
        return f"{verb}{verb[-1]}ing"
    if not verb.endswith("ee"):
        verb = verb.removesuffix("e")
    return verb + "ing"


def verb_forms(name: str) -> frozenset[str]:
    """Every regular form of the verbs in a list."""
    forms: list[str] = []
    for verb in word_list(name):
        forms += (verb + ending for ending in ("", "s", "es", "d", "ed"))
        forms += (gerund(verb), verb.removesuffix("y") + "ies", verb.removesuffix("y") + "ied")
    return frozenset(forms)


OFFERS = verb_forms("offers")
STUDIES = verb_forms("studies")
REPORTS = verb_forms("reports")
GIVES = verb_forms("gives")
TESTS = verb_forms("tests")
TRIALS = word_list("trials")
_WEAK = word_list("weak") | EMPTY_KINDS | HYPE


@lru_cache(maxsize=50_000)
def stems_of(word: str) -> tuple[str, ...]:
    """Rough stems of the parts of a word. A function word has none."""
    parts = _PART.findall(word.lower())
    return tuple(_stem(part) for part in parts if _TAGS.get(part, "N") in _CONTENT_WORDS)


def stems_in(words: Iterable[str]) -> set[str]:
    return set(chain.from_iterable(map(stems_of, words)))


def _stem(word: str) -> str:
    if len(word) > 4:
        return _ENDING.sub("", word)[:_STEM_LENGTH]
    return word.removesuffix("s").removesuffix("e")


@lru_cache(maxsize=50_000)
def is_weak(word: str) -> bool:
    """Whether a word could be said of any paper, as "novel" and "method" could."""
    word = word.lower()
    bare = word.removesuffix("ing").removesuffix("ed")
    return not _WEAK.isdisjoint((word, base_form(word), bare, bare + "e")) or tag_of(word) == "R"


@lru_cache(maxsize=50_000)
def says_something(word: str) -> bool:
    return bool(stems_of(word)) and not is_weak(word)


def telling_words(words: list[str], name: str = "") -> int:
    """How many of the words say something about the paper. A name counts as one."""
    return sum(map(_telling_parts, words)) + bool(name)


@lru_cache(maxsize=50_000)
def _telling_parts(word: str) -> int:
    parts = word.replace("-", " ").split()
    return sum(says_something(part) or base_form(part.lower()) in FIRM_HEADS for part in parts)


def is_vague(words: list[str], name: str = "") -> bool:
    return telling_words(words, name) < _FEWEST_TELLING_WORDS


@lru_cache(maxsize=50_000)
def tag_of(word: str) -> str:
    """A word's tag out of context, from the lexicon or else from its ending."""
    lower = word.lower()
    if not word[0].isalnum() and len(word) == 1:
        return _TAGS.get(word, "X")
    if word[1:] != lower[1:] and "-" not in word:  # An acronym or a coined name.
        return "n" if word[-1] == "s" and word[-2].isupper() else "N"
    if lower in _TAGS:
        return _TAGS[lower]
    last = lower.rpartition("-")[2]
    if "-" in lower and (not last or last.endswith("ed") or _TAGS.get(last) in ("J", "E")):
        return "J"
    if lower.endswith("ing") and len(lower) > 4:
        return "g" if "-" in lower else "G"
    if _TAGS.get(last) == "N":
        return "N"
    if lower.endswith("ly") and len(last) > 3:
        return "R"
    if lower.endswith("ed") and len(last) > 3:
        return "E"
    if lower.endswith("s") and not lower.endswith(("ss", "us", "is", "'s", "’s", "ics")):
        if base_form(lower) in _VERBS:
            return "S"
        return "s" if base_form(lower) in _VERBS_OR_NOUNS else "n"
    return "J" if _ADJECTIVE.search(lower) else "N"


def tags_of(words: list[str], lower: list[str]) -> str:
    """A sentence's tags, each settled by its neighbours, then a full stop."""
    tags = [*map(tag_of, words), "."]
    before = "."  # The last tag that is not an adverb's.
    verb_form = ""  # The tag of the last verb, which "and" may repeat.
    for index, tag in enumerate(tags):
        is_plain_noun = tag == "N" and before not in _MAY_BE_BEFORE_VERB  # The commonest case, so it is tried first.
        if not is_plain_noun and tag in _OPEN_TO_CONTEXT:
            after = tags[index + 1]
            if lower[index] == "first" and (before in ("w", ".") or after in FINITE_VERBS or after == ","):
                tag = "R"
            elif before != "." and words[index][0].isupper():
                tag = _part_of_name(tag, after)
            elif tag in _VERB_LIKE:
                repeats = before in ("C", ",") and verb_form == tag.upper() and after in _AFTER_SECOND_VERB
                tag = _verb_or_noun(tag, before, after, words[index - 1], repeats)
            elif tag in _MODIFIER_LIKE:
                follows_head = before == "n" or (before == "N" and lower[index - 1] in KINDS)
                tag = _modifier(tag, before, after, follows_head)
            elif before in _BEFORE_VERB or (before in _MAY_BE_BEFORE_VERB and after in ("D", "p")):
                tag = "V" if tag == "N" else "S"  # A verb that the lexicon lacks.
            elif tag == "n" and _is_after_subject(lower[max(0, index - 2) : index], after):
                tag = "S"
            tags[index] = tag
            if tag in FINITE_VERBS:
                verb_form = tag
        if tag != "R":
            before = tag
    return "".join(tags)


def _part_of_name(tag: str, after: str) -> str:
    if tag in ("J", "E") and after in _OPEN_TO_CONTEXT:
        return "J"
    if tag == "n" or tag in MAY_BE_VERB_IN_S:
        return "n"
    return "N"


def _is_after_subject(previous: list[str], after: str) -> bool:
    """Whether an unknown word in -s is a verb, as after "this paper" or "a method that"."""
    match previous:
        case ["this" | "our", "paper" | "work"]:
            return True
        case [noun, "that" | "which"]:
            return (after in NOUNS_AND_ADJECTIVES or after == "E") and base_form(noun) in KINDS
    return False


def _verb_or_noun(tag: str, before: str, after: str, previous: str, repeats: bool) -> str:
    """Settle a word such as "model" or "models". `repeats` is for the second verb in "trains X and models Y"."""
    verb, noun = ("S", "n") if tag in MAY_BE_VERB_IN_S else ("V", "N")
    is_only_verb = tag in FINITE_VERBS
    if before in _BEFORE_NOUN or (before in ("G", ".") and not is_only_verb):
        return noun
    if is_only_verb or before in _BEFORE_VERB or repeats or after in _OPENS_OBJECT or (before, after) == ("C", "W"):
        return verb
    ends_noun = after in (".", ",", "O")
    if tag == "v":
        is_verb = before in ("n", "W") or (before == "T" and not ends_noun)
    elif previous.lower() in ("paper", "work", "article", "analysis", "study") and not ends_noun and after != "C":
        is_verb = True
    else:
        follows_subject = before == "N" and (previous.lower() in KINDS or not previous[1:].islower())
        is_verb = before in ("W", "P") or (follows_subject and after in _MAY_OPEN_OBJECT)
    return verb if is_verb else noun


def _modifier(tag: str, before: str, after: str, follows_head: bool) -> str:
    """Settle an adjective or a participle, which may also act as a noun or a verb."""
    has_noun_after = after in _MAY_BE_MODIFIED
    if tag == "J":
        stands_alone = before == "D" and (after in PHRASE_ENDERS or after == ".")
        return "N" if stands_alone else "J"
    if tag == "E":
        is_in_list = after in (",", "C") and before in ("D", "J")
        is_adjective = (has_noun_after or is_in_list) and not follows_head and before not in ("w", "A")
        return "J" if is_adjective else "E"
    if after in _OPENS_OBJECT or after == "Q" or before == "A" or (follows_head and has_noun_after and tag == "G"):
        return "G"
    if tag == "g" or (before in ("N", "J", "D") and not (follows_head and after in ("I", "T"))):
        return "N"
    return "G" if before in _BEFORE_GERUND or not has_noun_after else "J"
