"""One name as its source wrote it, and the cleaning that makes a `Name` of it."""

import html
import re
from typing import Literal, NamedTuple

from generator.model.name import SUFFIX, Name, guess_name, name_of_parts, names_a_group
from generator.readers.normalise.values import one_line, text_of
from generator.readers.publication.private_text import without_private
from generator.text import RichText

INITIALS = re.compile(r"(?:[^\W\d_a-z]\.[ -]?){1,4}[A-Z]?|[A-Z](?:-?[A-Z]){0,2}")
_SPACED_INITIALS = re.compile(r"(?: [A-Z]\.?){1,3}$")
_CLEAN = re.compile(r"(?!Prof|Dr )[A-Z][A-Za-z-]+(?: [A-Z][A-Za-z-]*)+")
_NOBODY = re.compile(r"(?i)others|et\.? ?al\.?|and|等|\W*")
_HONORIFIC = re.compile(r"^(?:(?:Prof|Dr|Mrs?|Ms)\.(?:-Ing\.)? ?|(?:Professor|Prof|Dr) )+(?=\w)")
_NO_GIVEN_NAME = ("null", "undefined")  # What some exporters print for one that is missing.
_ALWAYS_A_GROUP = ("Team", "Consortium", "Collaboration", "Group", "Committee")

# What stands around a name and is no part of it: footnote marks, numbers and markup.
_SYMBOLS = "*∗＊†‡§¶✉⋆★☆♦♠♣♥◊"
_TEX_SYMBOLS = {
    "dagger": "†", "dag": "†", "textdagger": "†", "ddagger": "‡", "ddag": "‡", "textdaggerdbl": "‡", "ast": "*",
    "textasteriskcentered": "*", "star": "⋆", "S": "§", "P": "¶", "Letter": "✉",
}  # fmt: skip
_TEX_SYMBOL = re.compile(rf"\\({'|'.join(_TEX_SYMBOLS)})(?![A-Za-z])(?:\{{\}})?")
_RAISED = re.compile(r"\$\{?\}?\^[^$]{1,30}\$|\$[*†‡⋆]{1,3}\$|\\textsuperscript\{[^{}]{0,20}\}|<sup>[^<>]{0,20}</sup>")
# Signs that have other uses are marks only at the end of a word.
_MARK = re.compile(rf"[{_SYMBOLS}]|(?<=[\w.{_SYMBOLS}])(?:\^|\\?[&#+])+(?=\}}?$)")
# Affiliation numbers, DBLP's numbers for namesakes, and the dots with which Google Scholar cuts a list short.
_NOISE = re.compile(r"[\u200e\u200f\ufe0f¹²³⁰⁴-⁹˒…]|\.{3}|(?<=[a-z.]) (?:\d{1,4}|[a-d])$| \d{4}$|(?<=[a-z]{2})\d$")
_HTML_TAG = re.compile(r"(?i)</?(?:b|strong|i|em|u|ins|a|span|font|mark|small)(?: [^<>]{0,500})?>")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{0,500}\)")
_EMPHASIS = re.compile(r"(?<![\w*.)])(\*{1,3}|_{1,2})(?=[^\W_])([^*_]{1,2000}?)(?<![\s,])(\\?\*)??\1(?!\w)")
_TEX_STYLE = re.compile(
    r"(?:\\(?:textbf|textit|textsc|emph|underline|uline|(?:href|textcolor)\{[^{}]{0,300}\})\{"
    r"|\{\\(?:bf|it|em|bfseries) )"
    r"((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}"
)


class RawName(NamedTuple):
    """One name in the parts that its source gives, not yet cleaned."""

    family: str  # The whole name, if there is no given name.
    given: str = ""
    suffix: str = ""
    kept_whole: Literal["", "as a literal", "as a group"] = ""


def cleaned_names(raw_names: list[RawName]) -> tuple[Name, ...]:
    kept, marks_of_each = [], []
    for raw, marks in map(_cleaned, raw_names):
        if not _NOBODY.fullmatch(raw.family + raw.given):
            kept.append(raw)
            marks_of_each.append(marks)
    kept = _initials_first(kept)
    # Some tools write every author as a literal. One among names in parts, or alone, is an organisation.
    literals_are_people = len(kept) > 1 and all(raw.kept_whole == "as a literal" for raw in kept)
    names = []
    for raw, marks in zip(kept, marks_of_each, strict=True):
        name = _name(raw, literals_are_people)
        names.append(name._replace(marks=marks) if marks else name)
    return tuple(names)


def is_family_then_initials(text: str) -> bool:
    family, initials = _family_and_initials(text)
    has_initials = bool(initials) and not SUFFIX.fullmatch(initials)
    return has_initials and bool(family) and not any("." in word or len(word) == 1 for word in family.split())


def _family_and_initials(text: str) -> tuple[str, str]:
    """Split off the initials at the end of a name, which may have spaces between them, as in "Oakes T P"."""
    family, _, last = text.rpartition(" ")
    if not INITIALS.fullmatch(last):
        return text, ""
    spaced = _SPACED_INITIALS.search(family)
    if spaced:
        return family[: spaced.start()], f"{spaced[0].strip()} {last}"
    return family, last


def _name(raw: RawName, literals_are_people: bool) -> Name:
    family, given, suffix, kept_whole = raw
    # Google Scholar turns a group's name round too: "Team, Owl".
    if family and given and family not in _ALWAYS_A_GROUP and not names_a_group(suffix):
        return name_of_parts(family, given, suffix)
    whole = " ".join(filter(None, (given, family, suffix)))
    guess = guess_name(whole)
    is_person = guess.script or (kept_whole == "as a literal" and (literals_are_people or "." in guess.given))
    return Name(whole, is_group=True) if kept_whole and not is_person else guess


def _cleaned(raw: RawName) -> tuple[RawName, str]:
    """Give a name without honorifics and marks, and those marks."""
    if not (raw.given or raw.suffix) and _CLEAN.fullmatch(raw.family):
        return raw, ""
    given, given_marks = _clean_part(raw.given)
    family, family_marks = _clean_part(raw.family)
    suffix, suffix_marks = _clean_part(raw.suffix)
    if given in _NO_GIVEN_NAME:
        given = ""
    given = _HONORIFIC.sub("", given)
    if not (given or raw.kept_whole):
        family = _HONORIFIC.sub("", family).removeprefix("null ")
    return RawName(family, given, suffix, raw.kept_whole), given_marks + family_marks + suffix_marks


def _clean_part(text: str) -> tuple[str, str]:
    """Give the clean text, and the marks that it had."""
    if not text or (text.isascii() and text.isalpha()):
        return text, ""
    text, marks = without_marks(visible_text(text))
    if "\\" in text:
        text = RichText.from_latex(text).readable()
    # TeX's \'{\i} is often converted to a dotless i and a loose accent.
    text = re.sub("ı(?=[\u0300-\u030f])", "i", text)
    return one_line(text_of(text)).strip(" ,;"), marks


def _initials_first(raw_names: list[RawName]) -> list[RawName]:
    """Turn round "Lee AB", as PubMed and Scopus write it. Only a whole list is turned, so that "Zhe XU" is not."""
    turned = {}
    for raw in raw_names:
        if raw.kept_whole == "as a group" or names_a_group(raw.family):
            continue
        if raw.given or not is_family_then_initials(raw.family):
            return raw_names
        family, initials = _family_and_initials(raw.family)
        if " " in initials and len(raw_names) == 1:
            return raw_names  # Alone, "Prasad L A" may be written as its bearer writes it.
        turned[raw] = RawName(family, initials, raw.suffix)
    if all(_may_be_family_name(raw.given) for raw in turned.values()):
        return raw_names
    last = raw_names[-1]
    if len(turned) > 1 and last in turned and "".join(raw.given for raw in turned.values()).count(".") == 1:
        turned[last] = turned[last]._replace(given=turned[last].given.removesuffix("."))  # It only ends the list.
    return [turned.get(raw, raw) for raw in raw_names]


def _may_be_family_name(capitals: str) -> bool:
    return len(capitals) > 1 and not re.search("[. ]", capitals) and bool(re.search("[AEIOUY]", capitals))


def without_markup(text: str) -> str:
    """Remove the bold type and links that people give to names, and bring raised marks down to the line."""
    if "\\" in text or "$" in text or "<" in text:
        text = _HTML_TAG.sub("", text)
        text = _TEX_SYMBOL.sub(lambda symbol: _TEX_SYMBOLS[symbol[1]], text)
        text = _RAISED.sub(lambda raised: "".join(sign for sign in raised[0] if sign in _SYMBOLS), text)
        text = _TEX_STYLE.sub(r"\1", _TEX_STYLE.sub(r"\1", text))  # One style may be inside another.
        text = re.sub(r"(?i)<br ?/?>", "\n", text)
    if "](" in text:
        text = _MARKDOWN_LINK.sub(r"\1", text)
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2\3", text).replace("\\*", "*")
    return text


def visible_text(text: str) -> str:
    """Remove the entities, private addresses and markup from one name or a list of them."""
    return without_markup(without_private(html.unescape(text)))


def without_marks(text: str) -> tuple[str, str]:
    """Split a name from its footnote marks."""
    marks = "".join(_MARK.findall(text)).replace("\\", "").replace("∗", "*").replace("＊", "*")
    bare = _MARK.sub("", text).replace("()", "") if marks else text
    return _NOISE.sub("", bare.strip()), marks
