"""The class of each word in a sentence, settled by its neighbours."""

from generator.enrich.titles.words import KINDS, base_form, tag_of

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
