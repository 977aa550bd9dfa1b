"""The class of each word in a sentence, settled by its neighbours."""

import re
from functools import lru_cache

from generator.enrich.titles.clues import read_table

_LISTS = read_table("lexicon.yml")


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
def tag_of(word: str) -> str:
    lower = word.lower()
    if not word[0].isalnum() and len(word) == 1:
        return _TAGS.get(word, "X")
    if word[1:] != lower[1:] and "-" not in word:
        return "n" if word[-1] == "s" and word[-2].isupper() else "N"
    if lower in _TAGS:
        return _TAGS[lower]
    last = lower.rpartition("-")[2]
    if "-" in lower and (not last or last.endswith("ed") or _TAGS.get(last) in ("J", "E")):
        return "J"
    if lower.endswith("ing") and len(lower) > 4:
        return "g" if "-" in lower else "G"
    if lower.endswith(("ly", "ed")) and len(last) > 3 and _TAGS.get(last) != "N":
        return "R" if lower.endswith("ly") else "E"
    if lower.endswith("s") and not lower.endswith(("ss", "us", "is", "'s", "’s", "ics")) and _TAGS.get(last) != "N":
        base = base_form(lower)
        return "S" if base in _VERBS else "s" if base in _VERBS_OR_NOUNS else "n"
    return "J" if _ADJECTIVE.search(lower) and _TAGS.get(last) != "N" else "N"


@lru_cache(maxsize=50_000)
def base_form(word: str) -> str:
    """Without the -s of a plural or a verb."""
    if word.endswith("ies") and len(word) > 4 and word != "series":
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes", "goes", "focuses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "is", "series")) else word


def gerund(verb: str) -> str:
    verb = base_form(verb.lower())
    if verb in _DOUBLING:
        return f"{verb}{verb[-1]}ing"
    return (verb[:-1] if verb.endswith("e") and not verb.endswith("ee") else verb) + "ing"


def verb_forms(name: str) -> frozenset[str]:
    """Every regular form of the verbs in a list."""
    forms: list[str] = []
    for verb in word_list(name):
        forms += (verb + ending for ending in ("", "s", "es", "d", "ed"))
        forms += (gerund(verb), verb.removesuffix("y") + "ies", verb.removesuffix("y") + "ied")
    return frozenset(forms)


OFFERS = verb_forms("offers")
STUDIES = verb_forms("studies")


def _stem(word: str) -> str:
    return _ENDING.sub("", word)[:7] if len(word) > 4 else word.removesuffix("s").removesuffix("e")


@lru_cache(maxsize=50_000)
def stems_of(word: str) -> tuple[str, ...]:
    """Rough stems of the parts of a word. A function word has none."""
    return tuple([_stem(part) for part in _PART.findall(word.lower()) if _TAGS.get(part, "N") in "NJEgVv"])


_WEAK = word_list("weak") | EMPTY_KINDS | HYPE


@lru_cache(maxsize=50_000)
def is_weak(word: str) -> bool:
    word = word.lower()
    bare = word.removesuffix("ing").removesuffix("ed")
    return not {word, base_form(word), bare, bare + "e"}.isdisjoint(_WEAK) or tag_of(word) == "R"


@lru_cache(maxsize=50_000)
def says_something(word: str) -> bool:
    return bool(stems_of(word)) and not is_weak(word)


_NOMINAL = "NnJgvs"


def tags_of(words: list[str], lower: list[str]) -> str:
    """One letter for each word, then a full stop."""
    tags = [*map(tag_of, words), "."]
    before = "."  # The last class that is not an adverb.
    verb_form = ""  # Of the last verb, which "and" may repeat.
    for index, tag in enumerate(tags):
        if tag == "N" and before not in "wMTW":  # The commonest case, and nothing can change it.
            pass
        elif tag in "vsVSgGEJNn":
            after = tags[index + 1]
            if lower[index] == "first" and (before in "w." or after in "VS,"):
                tag = "R"
            elif before != "." and words[index][0].isupper():  # Part of a name.
                tag = "J" if tag in "JE" and after in "NnJgGvsVSE" else "n" if tag in "nsS" else "N"
            elif tag in "vsVS":
                repeats = before in "C," and verb_form == tag.upper() and after in "DpPJWH"
                tag = _verb_or_noun(tag, before, after, words[index - 1], repeats)
            elif tag in "gGEJ":
                ends_noun = before == "n" or (before == "N" and lower[index - 1] in KINDS)
                tag = _modifier(tag, before, after, ends_noun)
            elif before in "wM" or (before in "TW" and after in "Dp"):
                tag = "V" if tag == "N" else "S"
            elif tag == "n" and _is_after_subject(lower[max(0, index - 2) : index], after):
                tag = "S"
            tags[index] = tag
            verb_form = tag if tag in "VS" else verb_form
        before = before if tag == "R" else tag
    return "".join(tags)


def _is_after_subject(previous: list[str], after: str) -> bool:
    """Whether an unknown word in -s is a verb, as after "this paper" or "a method that"."""
    match previous:
        case ["this" | "our", "paper" | "work"]:
            return True
        case [noun, "that" | "which"]:
            return after in "JNnE" and base_form(noun) in KINDS
    return False


def _verb_or_noun(tag: str, before: str, after: str, previous: str, repeats: bool) -> str:
    verb, noun = ("V", "N") if tag in "vV" else ("S", "n")
    if before in "DJOIp" or (before in "G." and tag in "vs"):
        return noun
    if tag in "VS" or before in "wM" or repeats or after in "DpPH" or (before == "C" and after == "W"):
        return verb
    if tag == "v":
        return verb if before in "nW" or (before == "T" and after not in ".,O") else noun
    is_subject = before == "N" and (previous.lower() in KINDS or not previous[1:].islower())
    if previous.lower() in ("paper", "work", "article", "analysis", "study") and after not in ".,OC":
        return verb
    return verb if before in "WP" or (is_subject and after in "JNnQEgGRv") else noun


def _modifier(tag: str, before: str, after: str, ends_noun: bool) -> str:
    has_noun_after = after in _NOMINAL or after in "EG"
    if tag == "J":
        return "N" if before == "D" and after in "IOTW." else "J"
    if tag == "E":
        has_noun_after = has_noun_after or (after in ",C" and before in "DJ")
        return "J" if has_noun_after and not ends_noun and before not in "wA" else "E"
    if after in "DpPQH" or before == "A" or (ends_noun and has_noun_after and tag == "G"):
        return "G"
    if tag == "g" or (before in "NJD" and not (ends_noun and after in "IT")):
        return "N"
    return "G" if before in "IO,.CVn" or not has_noun_after else "J"


def telling_words(words: list[str], name: str = "") -> int:
    """How many of them say something about the paper. A name counts as one."""
    return sum(map(_telling_parts, words)) + bool(name)


@lru_cache(maxsize=50_000)
def _telling_parts(word: str) -> int:
    return sum(says_something(part) or base_form(part.lower()) in FIRM_HEADS for part in word.replace("-", " ").split())


def is_vague(words: list[str], name: str) -> bool:
    return telling_words(words, name) < 5
